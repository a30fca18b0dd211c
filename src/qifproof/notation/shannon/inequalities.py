"""Which of Shannon's inequalities a certificate draws on.

Each is true of any law, so a mistake here can only make a proof longer, or leave it unfound.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from qifproof.checker.arguments import is_general
from qifproof.checker.embedded import embedded, read_node, read_statement
from qifproof.lemmas.domains import Independence
from qifproof.lemmas.marginals import Marginals
from qifproof.logic.instances import instantiated
from qifproof.logic.statement import NodeTable, Statement, Step
from qifproof.notation.shannon.forms import Form, Forms, as_quantity, combined


class Inequalities(NamedTuple):
    """The `quantities` are not negative, and each `bounded` set has H(X) ≤ log |X|."""

    quantities: list[Independence]
    bounded: list[int]


def inequalities_in(statement: Statement, law: int, proofs: Any) -> Inequalities | None:
    """None if the proofs never use Shannon's method. `law` is the number of that parameter."""
    lemmas = list(_hypotheses(statement, law, proofs))
    forms = [form for lemma in lemmas for form in lemma]
    entropies = ([(u.of, c) for u, c in form.items() if u.kind == "entropy"] for form in forms)
    bounded = (each[0][0] for each in entropies if len(each) == 1 and each[0][1] < 0)
    quantities = filter(None, map(as_quantity, forms))
    found = Inequalities(list(dict.fromkeys(quantities)), list(dict.fromkeys(bounded)))
    return found if lemmas else None


def _hypotheses(statement: Statement, law: int, proofs: Any) -> Iterator[list[Form]]:
    """For each use of that method, the forms that it takes to be at least 0."""
    if is_general(proofs):
        (statement, _), proofs = embedded(statement, proofs), proofs["proofs"]
    if not isinstance(proofs, dict):
        return
    nodes, theorems = statement.argued.nodes, proofs.get("theorems", [])
    further = (read_node(k, *each) for k, each in enumerate(proofs.get("terms", []), len(nodes)))
    table = NodeTable([*nodes, *further])
    forms = Forms(Marginals(table, statement, law))
    for entry in proofs.get("laws", []):
        cited = entry.get("cite")
        if isinstance(cited, int) and theorems[cited].get("move") == "shannon":
            step = Step("use", 0, read_statement(theorems[cited]), tuple(entry["at"]))
            *given, _ = instantiated(table, statement.sizes, step)
            conditions = (table.nodes[each.condition] for each in given)
            sides = (args for op, args, _ in conditions if op == "le")
            yield [combined((1, forms.of(more)), (-1, forms.of(less))) for less, more in sides]
    for theorem in theorems:
        if "lemma" not in theorem and theorem.get("move") != "shannon":
            own = read_statement(theorem)
            if own.sizes and own.shapes == statement.shapes:
                yield from _hypotheses(own, law, theorem["proofs"])
