"""Sums, maxima and quantifiers over an axis.

On a fixed axis the function runs for each index. On a named one it runs once, on an index that
stands for them all.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

from qifproof.logic.axes import Axis, Index, Pick, Position, parts_on, require_room
from qifproof.logic.expressions import Expression, Formula, IndexTerm
from qifproof.logic.operations import (
    Condition,
    Exact,
    Scalar,
    exact,
    joined,
    maximum,
    minimum,
    spare,
    total,
)
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import caller, is_authors, misuse
from qifproof.logic.terms import Term, as_formula, as_term

Axes = Axis | tuple[Axis, ...]


class Cases(NamedTuple):
    """What a function gave for each combination of fixed indices, with `variables` for the rest."""

    variables: tuple[IndexTerm, ...]
    results: list[Any]


def cases(over: Axes, function: Callable[..., Any]) -> Cases:
    """Run the function over an axis, or with an index from each of several."""
    log = active_recording()
    if not log and type(over) is Axis and over.places and callable(function):
        return Cases((), list(map(function, over.places)))
    axes = over if isinstance(over, tuple) else (over,)
    if not (axes and all(isinstance(axis, Axis) for axis in axes) and callable(function)):
        raise misuse(
            "expected an axis and a function of an index, as in "
            "sum_over(xs, lambda x: prior[x]) after (xs,) = prior.axes"
        )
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


def _number(op: str, fold: Callable[..., Scalar], over: Axes, f: Callable[..., Exact]) -> Scalar:
    variables, results = cases(over, f)
    whole = fold(*results)
    return cast(Scalar, bound(op, variables, as_term(whole))) if variables else whole


def _sum(*values: Exact) -> Scalar:
    return total(map(exact, values))


def sum_over(axis: Axes, f: Callable[..., Exact]) -> Scalar:
    """Σ_x f(x)."""
    return _number("sum_over", _sum, axis, f)


def max_over(axis: Axes, f: Callable[..., Exact]) -> Scalar:
    """max_x f(x)."""
    return _number("max_over", maximum, axis, f)


def min_over(axis: Axes, f: Callable[..., Exact]) -> Scalar:
    """min_x f(x)."""
    return _number("min_over", minimum, axis, f)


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


def _condition(op: str, fold: str, over: Axes, f: Callable[..., Condition]) -> Condition:
    variables, results = cases(over, f)
    if op == "for_all" and all(result is None for result in results):
        return None  # type: ignore[return-value]
    whole = joined(fold, results, name=op)
    return cast(Formula, bound(op, variables, as_formula(whole))) if variables else whole


def for_all(axis: Axes, f: Callable[..., Condition]) -> Condition:
    """f(x) holds for every x. If f only calls `use` or `require`, so does this, for every x."""
    return _condition("for_all", "and", axis, f)


def for_some(axis: Axes, f: Callable[..., Condition]) -> Condition:
    """f(x) holds for at least one x."""
    return _condition("for_some", "or", axis, f)
