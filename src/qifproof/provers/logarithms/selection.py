"""Which instances of laws an obligation of fixed size needs: z3's unsat core. z3 only chooses."""

from collections.abc import Sequence
from dataclasses import replace

from qifproof.checker.facts import Translation
from qifproof.logic.functions import LAWS
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import Step, beneath
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.terms import Terms
from qifproof.provers.smt.direct import Encoding, unknown
from qifproof.provers.unsat_cores import Query, new_context

_FOR_A_QUERY, _FOR_A_SMALLER_CORE, _WORK_FOR_A_NODE = 150_000, 30_000, 15


def needed(terms: Terms, step: int, laws: Sequence[LawData]) -> list[LawData] | None:
    """Few of the laws that imply the step, given the earlier ones. None if z3 finds none."""
    statement, add = terms.statement, terms.table.add
    facts = [_said_by(terms, law) for law in laws]
    earlier = [each.condition for each in statement.steps[:step]]
    denied = add("and", *earlier, add("not", statement.steps[step].condition))
    steps = tuple(Step("assume", condition) for condition in (*facts, denied))
    whole = replace(statement, nodes=tuple(terms.table.nodes), steps=steps)
    terms.work.spend(_WORK_FOR_A_NODE * len(whole.nodes))
    encoding, values = Encoding(whole, {}), Translation(whole).value
    parts = beneath(whole.nodes, [*facts, denied])
    # The checker has one unknown for calls whose arguments are equal polynomials.
    calls = (node for node in parts if whole.nodes[node].op in IRRATIONAL)
    shared = (f"(= {unknown(node)} {unknown(same)})" for node in calls for (same,) in values[node])
    asserted = [*encoding.definitions(range(len(steps))), *shared, f"step{len(facts)}"]
    lines = [*encoding.lines, *(f"(assert {condition})" for condition in asserted)]
    query = Query(new_context(), terms.work, lines, {k: f"step{k}" for k in range(len(facts))})
    if (core := query.core_of(range(len(facts)), _FOR_A_QUERY)) is None:
        return None
    for fact in core[::-1]:
        others = [other for other in core if other != fact]
        if fact in core and (smaller := query.core_of(others, _FOR_A_SMALLER_CORE)) is not None:
            core = smaller
    return [laws[k] for k in core]


def _said_by(terms: Terms, entry: LawData) -> int:
    law, add = LAWS[entry["cite"]], terms.table.add
    result: int = law.result.built(add, entry["at"])
    if law.premise is None or not entry.get("conditional"):
        return result
    return add("or", add("not", law.premise.built(add, entry["at"])), result)
