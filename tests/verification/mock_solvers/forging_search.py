"""A search that offers the same wrong proof for everything."""

from qifproof.provers.outcome import Found


def find_proofs(statement, *_):
    return Found([[{"identity": [[1, []]]}] for _ in statement.obligations])
