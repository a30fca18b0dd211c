"""Any condition on a claim's variables, in one line of plain text, for a message."""

from collections.abc import Sequence
from dataclasses import replace

from qifproof.checker.arguments import translated
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.naming import retraces, trace_for
from qifproof.lemmas.tracing import Trace
from qifproof.logic.statement import Statement, Step
from qifproof.notation.proofs.instances import Instances
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.values import Values
from qifproof.notation.proofs.vocabulary import Vocabulary
from qifproof.notation.text import text


def condition(
    traced: Trace, statement: Statement, node: int, citations: Sequence[tuple[Claim, Step]] = ()
) -> str:
    """The statement is on the claim's variables, perhaps with names for its fixed sizes."""
    if statement.sizes and not traced.statement.sizes:
        general = next(retraces(traced.claim, statement.shapes), None)
        traced = general or trace_for(traced.claim, statement)
    vocabulary = Vocabulary(traced, field=False, stated=False)
    domains = tuple(step for step in statement.steps if step.kind == "domain")
    notation = Notation(
        vocabulary, Values(translated(replace(statement.argued, steps=domains)), ())
    )
    Instances(notation, citations)
    said = text(notation.node(node).layout)
    needed: list[str] = []
    for definition in map(text, reversed(vocabulary.definitions)):
        name = definition.partition(" ")[0].partition("(")[0].partition("[")[0]
        if any(name in line for line in (said, *needed)):
            needed.insert(0, definition)
    return f"{said}, where {'; '.join(needed)}" if needed else said
