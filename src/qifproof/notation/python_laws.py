"""Reading calls of P and E back from the sums that they left, so that python.py can write them."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from qifproof.kernel.laws import RandomVariable, variables_in
from qifproof.kernel.random_variables import E
from qifproof.logic.expressions import Call, Expression


class Mean(NamedTuple):
    """Of a function that E was given: its `values` at the `outcomes`, if the sizes are fixed.

    If they are named, it has one value, in terms of the `indices`.
    """

    variables: Sequence[RandomVariable]
    given: Any
    values: Sequence[Expression]
    indices: Sequence[Expression] = ()
    outcomes: Sequence[tuple[int, ...]] = ()


def _under_sums(term: Expression) -> tuple[list[Expression], Expression]:
    indices = []
    while term.op == "sum_over":
        indices.append(term.value)
        [term] = term.args
    return indices, term


def mean_in(value: object) -> Mean | None:
    if not (isinstance(value, Expression) and isinstance(call := value.value, Call)):
        return None
    if call.function is not E:
        return None
    variables, given = variables_in(call.args[1:]), call.options.get("given")
    [whole] = value.args
    indices, body = _under_sums(whole.args[0] if whole.op == "div" else whole)
    # Each term is a probability times a value.
    terms = body.args if body.op == "add" else [body]
    if any(term.op != "mul" for term in terms):
        return None
    values = [term.args[1] for term in terms]
    if len(indices) == len(variables):
        return Mean(variables, given, values, indices=indices)
    if indices:
        return None
    outcomes = list(itertools.product(*(range(len(each.axis)) for each in variables)))
    return (
        Mean(variables, given, values, outcomes=outcomes) if len(outcomes) == len(terms) else None
    )


def events_of(term: Expression, laws: Mapping[str, Sequence[str]]) -> list[tuple[str, Any]]:
    """Of an entry of a law, or its sum over whole axes: each variable that it fixes, and where.

    `laws` has the names of each law's random variables. Any other term has no events.
    """
    summed, entry = _under_sums(term)
    if entry.op == "var" and not summed:
        name, _, at = entry.value.removesuffix("]").partition("[")
        return list(zip(laws[name], map(int, at.split(",")), strict=True)) if name in laws else []
    if entry.op != "at" or entry.args[0].value not in laws:
        return []
    bound = sorted(map(id, summed))
    pairs = list(zip(laws[entry.args[0].value], entry.args[1:], strict=True))
    if sorted(id(index) for _, index in pairs if not index.free.isdisjoint(bound)) != bound:
        return []
    return [(label, index) for label, index in pairs if index.free.isdisjoint(bound)]
