"""Sums, maxima and quantifiers over an axis.

On a fixed axis the function runs for each index. On a named one it runs once, on an index that
stands for them all.
"""

import itertools
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, cast

from qifproof.logic.axes import Axis, Index, Pick, Position, parts_on, require_room
from qifproof.logic.decisions import watch_conditions
from qifproof.logic.expressions import GUARDED, Expression, Formula, IndexTerm, Settled
from qifproof.logic.guards import SKIPPED, is_open, under_guard
from qifproof.logic.operations import (
    Condition,
    Exact,
    Scalar,
    exact,
    joined,
    maximum,
    minimum,
    oblige,
    spare,
    total,
)
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import caller, is_authors, misuse
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import Term, as_formula, as_term

Axes = Axis | tuple[Axis, ...]
Guard = Callable[..., Condition]
_EXTREMES = {"max_over": maximum, "min_over": minimum}


class Cases(NamedTuple):
    """What a function gave for each combination of fixed indices, with `variables` for the rest."""

    variables: tuple[IndexTerm, ...]
    results: list[Any]


def cases(over: Axes, function: Callable[..., Any]) -> Cases:
    """Run the function over an axis, or with an index from each of several."""
    log = active_recording()
    if not log and type(over) is Axis and over.places and callable(function):
        return Cases((), list(map(function, over.places)))
    axes = _axes_of(over, function)
    if not log:
        return Cases((), list(itertools.starmap(function, itertools.product(*axes))))
    require_room(axes)
    function = watched(axes, function)
    options = [
        [[IndexTerm("bound", value=f)] if isinstance(f, str) else range(f) for f in axis.factors]
        for axis in axes
    ]
    variables = tuple(each[0] for parts in options for each in parts if isinstance(each, list))
    outer, log.binding, results = log.binding, (*log.binding, *variables), []
    log.depth += 1
    try:
        for parts in itertools.product(*(itertools.product(*each) for each in options)):
            results.append(function(*(indices := list(map(_index, axes, parts)))))
            for index in indices:
                index.live = False
    finally:
        log.binding, log.depth = outer, log.depth - 1
    return Cases(variables, results)


def _axes_of(over: Axes, function: object) -> tuple[Axis, ...]:
    axes = over if isinstance(over, tuple) else (over,)
    if not (axes and all(isinstance(axis, Axis) for axis in axes) and callable(function)):
        raise misuse(
            "expected an axis and a function of an index, as in sum_over(xs, lambda x: prior[x]) "
            "after (xs,) = prior.axes. That of a random variable is X.axis"
        )
    return axes


def watched(axes: Sequence[Axis], function: Callable[..., Any]) -> Callable[..., Any]:
    """One run of an author's function stands for all only if a second would change nothing.

    Tracing finds out by asking for the second.
    """
    log = active_recording()
    if not (
        log and any(a.names for a in axes) and is_authors(getattr(function, "__globals__", {}))
    ):
        return function
    log.lambdas[line := caller()] = None

    def twice(*indices: Any) -> Any:
        with log.table_of_variables.forgetting():
            function(*indices)
        return function(*indices)

    return twice if line in log.repeated else function


def _index(axis: Axis, parts: Sequence[Any]) -> Any:
    if axis.names:
        return Index(axis, parts)
    position = Position(parts[0])
    position.axis, position.ends = axis, (0, len(axis) - 1)
    return position


def bound(op: str, variables: Sequence[IndexTerm], body: Expression) -> Any:
    """The body under a binder for each variable."""
    for variable in reversed(variables):
        body = body.under(op, variable)
    return body


class _Case(NamedTuple):
    """What the function gave at some indices, and the guard there unless that is known to hold."""

    guard: Formula | None
    result: Any


def _restricted(
    over: Axes, f: Callable[..., Any], where: Guard | None, if_undefined: object
) -> tuple[tuple[IndexTerm, ...], list[_Case]]:
    """As `cases`, without those that are known to fail `where`."""
    if where is None:
        variables, results = cases(over, f)
        return variables, [_Case(None, result) for result in results]
    if not callable(where):
        raise misuse("`where` is a function of the indices, as in where=lambda x: prior[x] > 0")
    axes = _axes_of(over, f)
    body, test = watched(axes, f), watched(axes, where)

    def case(*indices: Any) -> _Case:
        guard = test(*indices)
        watch_conditions("where", [guard])
        result = under_guard(guard, lambda: body(*indices), if_undefined)
        return _Case(as_formula(guard) if is_open(guard) else None, result)

    variables, results = cases(over, case)
    return variables, [each for each in results if each.result is not SKIPPED]


def _number(
    op: str,
    fold: Callable[..., Scalar],
    variables: Sequence[IndexTerm],
    each: Sequence[_Case],
    elsewhere: Exact = 0,
) -> Scalar:
    """Where a guard fails, the term is `elsewhere`."""

    def term(guard: Formula | None, result: Exact) -> Exact:
        if guard is None:
            return result
        return Term("where", guard, as_term(exact(result)), as_term(elsewhere), value=GUARDED)

    whole = fold(*itertools.starmap(term, each)) if each else Fraction(0)
    return cast(Scalar, bound(op, variables, as_term(whole))) if variables else whole


def _sum(*values: Exact) -> Scalar:
    return total(map(exact, values))


def sum_over(axis: Axes, f: Callable[..., Exact], *, where: Guard | None = None) -> Scalar:
    """Σ_x f(x), over the x that meet `where`."""
    return _number("sum_over", _sum, *_restricted(axis, f, where, if_undefined=0))


def max_over(axis: Axes, f: Callable[..., Exact], *, where: Guard | None = None) -> Scalar:
    """max_x f(x), over the x that meet `where`. Undefined if none does."""
    return _extreme("max_over", "min_over", *_restricted(axis, f, where, if_undefined=0))


def min_over(axis: Axes, f: Callable[..., Exact], *, where: Guard | None = None) -> Scalar:
    """min_x f(x), over the x that meet `where`. Undefined if none does."""
    return _extreme("min_over", "max_over", *_restricted(axis, f, where, if_undefined=0))


def _extreme(
    op: str, opposite: str, variables: Sequence[IndexTerm], each: Sequence[_Case]
) -> Scalar:
    """The other indices get a value that is past all that count, so they never decide it."""
    guards = [guard for guard, _ in each if guard is not None]
    if len(guards) == len(each):
        is_met = bool(guards) and bound("for_some", variables, Formula("or", *guards))
        oblige(DEFINEDNESS, is_met, "some index meets `where`", implicit=True)
    past_all = _number(opposite, _EXTREMES[opposite], variables, each) if guards else 0
    return _number(op, _EXTREMES[op], variables, each, past_all)


def argmax_over(axis: Axis, f: Callable[..., Exact]) -> Any:
    """The first index at which f is largest."""
    if not isinstance(axis, Axis):
        raise misuse("argmax_over() takes one axis, as from `secrets, outputs = channel.axes`")
    if len(axis.factors) > 1:
        return _first_best_pair(axis, watched([axis], f))
    variables, results = cases(axis, f)
    values: list[Any] = list(map(exact, results))
    if variables:
        return Index(axis, [IndexTerm("argmax_over", as_term(values[0]), value=variables[0])])
    if not any(isinstance(value, Term) for value in values) or len(values) == 1:
        spare(*values)
        best = values.index(max(values)) if len(values) > 1 else 0
        return _index(axis, [best]) if active_recording() else best
    top = maximum(*values)
    spare(*(guards := tuple(as_term(top) <= value for value in values[:-1])))
    return Index(axis, [Pick(guards)])


def _first_best_pair(axis: Axis, f: Callable[..., Exact]) -> Index:
    """Pairs are in the order of a dictionary."""
    left, right = Axis(axis.factors[:1]), Axis(axis.factors[1:])

    def pair(i: Any, j: Any) -> Index:
        return Index(axis, parts_on(left, i) + parts_on(right, j))

    best = argmax_over(left, lambda i: max_over(right, lambda j: f(pair(i, j))))
    return pair(best, argmax_over(right, lambda j: f(pair(best, j))))


def _condition(
    op: str, fold: str, over: Axes, f: Callable[..., Condition], where: Guard | None
) -> Condition:
    variables, each = _restricted(over, f, where, if_undefined=False)
    if not each:
        return Settled(op == "for_all") if active_recording() else op == "for_all"
    if op == "for_all" and all(result is None for _, result in each):
        spare(*(guard for guard, _ in each))
        return None  # type: ignore[return-value]
    connective = "implies" if op == "for_all" else "and"
    results = [
        result if guard is None else Formula(connective, guard, as_formula(result), value=GUARDED)
        for guard, result in each
    ]
    whole = joined(fold, results, name=op)
    return cast(Formula, bound(op, variables, as_formula(whole))) if variables else whole


def for_all(axis: Axes, f: Callable[..., Condition], *, where: Guard | None = None) -> Condition:
    """f(x) holds for each x that meets `where`. An f that only takes steps takes them for each."""
    return _condition("for_all", "and", axis, f, where)


def for_some(axis: Axes, f: Callable[..., Condition], *, where: Guard | None = None) -> Condition:
    """f(x) holds for at least one x that meets `where`."""
    return _condition("for_some", "or", axis, f, where)
