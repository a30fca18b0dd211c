"""The rule that puts an instance of a theorem into a certificate.

The theorem is a function's law, by its name; or one whose statement the certificate carries, by
its place among those. certificate.py demands a `Theorem` for each that is carried. Formulas may
take the place of its convex functions, as logic/substitution.py explains. The theorem's
hypotheses at the arguments become an obligation, and only then is the rest of it a fact. A
conditional citation has no obligation, and its fact is that the hypotheses imply the rest.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from qifproof.checker.embedded import MAX_NODES, Sorts, is_below, read_formula
from qifproof.checker.polynomials import insist, read_number
from qifproof.logic.functions import LAWS
from qifproof.logic.functions.convex import CONVEX, JENSEN, Interval
from qifproof.logic.functions.patterns import A
from qifproof.logic.instances import MAX_CELLS, entries_wanted, instance, instantiated
from qifproof.logic.statement import HYPOTHESES, NodeTable, Parameter, Size, Statement, Step
from qifproof.logic.substitution import SHAPE, at_functions, entries_of


class Inference(NamedTuple):
    """If the premise holds, so does the result. Both are conditions, as nodes."""

    premise: int | None
    result: int


@cache
def statement_of_law(name: str) -> Statement:
    law, table = LAWS[name], NodeTable()
    variables = [table.add("var", value=number) for number in range(law.arity)]
    steps = [] if law.premise is None else [Step("assume", law.premise.built(table.add, variables))]
    steps.append(Step("conclusion", law.result.built(table.add, variables)))
    parameters = tuple(map(Parameter, "abcd"[: law.arity]))
    return Statement(parameters, tuple(table.nodes), tuple(steps))


@cache
def jensen(interval: Interval) -> Statement:
    """The law of a convex function on this interval: W·f(m) ≤ Σ w·f(t), where W is Σ w.

    Each weight w is at least 0, each t with a positive weight is in the interval, and W·m = Σ w·t.
    """
    shapes: dict[str, tuple[Size, ...]] = {"w": ("n",), "t": ("n",), "m": (), "f": SHAPE}
    empty, table = Statement(tuple(map(Parameter, shapes, shapes.values())), (), ()), NodeTable()
    node = table.add
    weights, points, mean, _ = (node("var", value=number) for number in range(len(shapes)))
    zero, w, t = node("const"), *(node("at", each, node("bound")) for each in (weights, points))
    ends = [node("const", value=number) for number in interval.numbers]
    at_t, at_mean = (node(CONVEX.name, x, *ends, *entries_of(table, empty, 3)) for x in (t, mean))
    total = node("sum_over", w)
    each = [node("le", zero, w)]
    each += (node("or", node("le", w, zero), c.built(node, [t])) for c in interval.conditions(A))
    steps = [Step("assume", node("for_all", condition)) for condition in each]
    is_mean = node("eq", node("mul", total, mean), node("sum_over", node("mul", w, t)))
    result = node("le", node("mul", total, at_mean), node("sum_over", node("mul", w, at_t)))
    steps += Step("assume", is_mean), Step("conclusion", result)
    return Statement(empty.parameters, tuple(table.nodes), tuple(steps))


def read_citation(data: Any, sizes: Sequence[str], carried: Sequence[Statement]) -> Step:
    """As a `use` step, in a statement that has these named sizes."""
    cited = data["cite"]
    if cited == JENSEN:
        ends = (None if end is None else Fraction(read_number(end)) for end in data["on"])
        theorem = jensen(Interval(*ends))
    elif isinstance(cited, str):
        insist(cited in LAWS, "cite: there is no such law")
        theorem = statement_of_law(cited)
    else:
        insist(is_below(cited, len(carried)), "cite: the certificate carries no such theorem")
        theorem = carried[cited]
    formulas = (None if each is None else read_formula(each) for each in data.get("functions", []))
    theorem = at_functions(theorem, tuple(formulas))
    axes = tuple(_factors(factors, sizes) for factors in data.get("sizes", []))
    insist(len(axes) == len(theorem.sizes), "cite: there is not one size for each of the theorem's")
    within = tuple(_named(axis, sizes) for axis in data.get("for", []))
    return Step("use", 0, theorem, tuple(data["at"]), axes, within)


def _named(axis: Any, sizes: Sequence[str]) -> str:
    insist(is_below(axis, len(sizes)), "cite: there is no such axis")
    return str(sizes[axis])


def _factors(data: Any, sizes: Sequence[str]) -> tuple[Size, ...]:
    """A size is a product of whole numbers, and of the claim's own sizes, as {"axis": 0}."""
    factors = [_named(each["axis"], sizes) if isinstance(each, dict) else each for each in data]
    fixed = [each for each in data if not isinstance(each, dict)]
    positive = bool(factors) and all(type(n) is int and n > 0 for n in fixed)
    insist(positive, "cite: a size is no product of positive sizes")
    insist(math.prod(fixed) <= MAX_CELLS, "limit: a theorem is cited at too large a size")
    return tuple(factors)


def cite(table: NodeTable, sorts: Sorts, citation: Step, *, conditional: bool) -> Inference:
    """The premise and the result still have a free index for each axis that it is `within`."""
    _check_arguments(sorts, citation)
    if conditional:
        insist(not citation.within, "cite: a conditional citation is for no axis")
        return Inference(None, instance(table, sorts.sizes, citation))
    steps = instantiated(table, sorts.sizes, citation)
    hypotheses = [step.condition for step in steps if step.kind in HYPOTHESES]
    obligations = [step.condition for step in steps if step.kind not in HYPOTHESES]
    premise = _conjunction(table, hypotheses) if hypotheses else None
    return Inference(premise, _conjunction(table, obligations))


def _check_arguments(sorts: Sorts, citation: Step) -> None:
    """Each is a number, with no free index but its own. A binder would capture any other."""
    assert citation.lemma is not None
    wanted = entries_wanted(citation.lemma, citation.axes)
    insist(len(citation.arguments) <= MAX_NODES, "limit: a citation has too many arguments")
    for argument in citation.arguments:
        own = next(wanted, None)
        insist(own is not None, "cite: there are more arguments than the theorem has entries")
        around = [sorts.sizes.index(name) for name in (*citation.within, *(own or ()))]
        insist(sorts.is_number(argument, around), "cite: an argument is no number at its indices")
    insist(next(wanted, None) is None, "cite: an entry of the theorem has no argument")


def _conjunction(table: NodeTable, conditions: Sequence[int]) -> int:
    return conditions[0] if len(conditions) == 1 else table.add("and", *conditions)
