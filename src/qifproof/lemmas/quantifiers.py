"""Quantifiers and suprema over a domain of numbers or tables.

In a lemma the function runs once, on a new variable. On numbers it runs for each element.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Any, cast

from qifproof.checker.embedded import is_name
from qifproof.kernel.laws import Law
from qifproof.lemmas.domains import Domain, OfAnAxis, reals
from qifproof.lemmas.size_names import sizes_in_scope, with_sizes
from qifproof.lemmas.variables import Variable, Variables, active_variables
from qifproof.logic import binders
from qifproof.logic.axes import Axis, fixed_axis
from qifproof.logic.binders import Axes, Guard
from qifproof.logic.decisions import watch_conditions
from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.guards import SKIPPED, under_guard
from qifproof.logic.instances import MAX_VARIABLES, limit_passed
from qifproof.logic.operations import Condition, Exact, Scalar, exact, oblige
from qifproof.logic.quantifiers import EVERY, EXTREMA, INFIMUM, SOME, SUPREMUM, Quantified
from qifproof.logic.recording import Entry, active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import DEFINEDNESS, Size
from qifproof.logic.terms import as_bool, as_formula, as_term

Domains = Domain | tuple[Domain, ...]

MAX_ELEMENTS = 100_000
NOT_EMPTY = "some value meets `where`"
BOUNDED = {
    SUPREMUM: "the function under supremum() is bounded above",
    INFIMUM: "the function under infimum() is bounded below",
}
_NAMES = {EVERY: "for_all", SOME: "for_some", SUPREMUM: "supremum", INFIMUM: "infimum"}
_ON_AN_AXIS: dict[str, Callable[..., Any]] = {
    EVERY: binders.for_all,
    SOME: binders.for_some,
    SUPREMUM: binders.max_over,
    INFIMUM: binders.min_over,
}
# If set, a quantifier on numbers takes only the element that this gives for its domain.
STAND_IN: ContextVar[Callable[[Domain], Any] | None] = ContextVar("stand-in", default=None)


def for_all(
    axis: Axes | Domains, f: Callable[..., Condition], *, where: Guard | None = None
) -> Condition:
    """f(x) holds for each x that meets `where`: an index on an axis, or an element of a domain.

    An f that only takes steps takes them for each.
    """
    return cast(Condition, _over(EVERY, axis, f, where))


def for_some(
    axis: Axes | Domains, f: Callable[..., Condition], *, where: Guard | None = None
) -> Condition:
    """f(x) holds for some x that meets `where`: an index on an axis, or an element of a domain."""
    return cast(Condition, _over(SOME, axis, f, where))


def supremum(domain: Domains, f: Callable[..., Exact], *, where: Guard | None = None) -> Scalar:
    """The least upper bound of f(x), over the x that meet `where`. It need not be attained.

    It is undefined if there is no such x, or no bound.
    """
    return cast(Scalar, _over(SUPREMUM, domain, f, where))


def infimum(domain: Domains, f: Callable[..., Exact], *, where: Guard | None = None) -> Scalar:
    """The greatest lower bound of f(x), over the x that meet `where`. It need not be attained.

    It is undefined if there is no such x, or no bound.
    """
    return cast(Scalar, _over(INFIMUM, domain, f, where))


def _over(op: str, over: Any, f: Callable[..., Any], where: Guard | None) -> Any:
    ranges = over if isinstance(over, tuple) else (over,)
    if not any(isinstance(each, Domain) for each in ranges):
        if op in EXTREMA and not all(isinstance(each, Axis) for each in ranges):
            raise misuse(_usage(op))
        return _ON_AN_AXIS[op](over, f, where=where)
    if not callable(f) or not (where is None or callable(where)):
        raise misuse(_usage(op))
    return _nested(op, ranges, _parameters(op, f, len(ranges)), f, where, ())


def _usage(op: str) -> str:
    return (
        f"{_NAMES[op]}() takes a domain and a function of one of its elements, as in "
        f'{_NAMES[op]}(distributions("n"), lambda p: ...); so does its `where`'
    )


def _parameters(op: str, f: Callable[..., Any], count: int) -> list[str]:
    """What the function calls its arguments."""
    try:
        return [
            name
            for name, given in inspect.signature(f).bind(*[None] * count).arguments.items()
            for _ in (given or [None])
        ]
    except ValueError:
        return ["x"] * count  # A built-in function.
    except TypeError:
        raise misuse(_usage(op)) from None


def _nested(
    op: str,
    ranges: Sequence[Any],
    names: Sequence[str],
    f: Callable[..., Any],
    where: Guard | None,
    outer: tuple[Any, ...],
) -> Any:
    """Several ranges are several quantifiers, and `where` is the innermost's."""
    first, *rest = ranges

    def is_met(x: Any) -> Any:
        assert where
        return (
            _nested(SOME, rest, names[1:], where, None, (*outer, x)) if rest else where(*outer, x)
        )

    # An inner extremum would be undefined wherever nothing meets `where`.
    guard = is_met if where and (op in EXTREMA or not rest) else None

    def body(x: Any) -> Any:
        return _nested(op, rest, names[1:], f, where, (*outer, x)) if rest else f(*outer, x)

    if not isinstance(first, Domain):
        return _ON_AN_AXIS[op](first, body, where=guard)
    if first.kind is Law or first.interval:
        what = "convex functions" if first.interval else "random variables"
        raise misuse(
            f"{_NAMES[op]}() ranges over numbers or tables, not over {what}. "
            "For all of those, give the lemma such a variable"
        )
    if active_recording():
        return _traced(op, first, names[0], body, guard)
    return _on_numbers(op, first, body, guard)


def _in_scope(domain: Domain, new: Callable[[str], Axis]) -> tuple[Domain, dict[str, Axis]]:
    """On the axes that its names stand for; and `new` ones for the names that are not in scope."""
    known, added = sizes_in_scope(), dict[str, Axis]()

    def meant(size: Size, axis: Axis) -> Axis:
        if isinstance(size, int | OfAnAxis):
            return axis
        if not is_name(size):
            raise misuse(f'a size has a plain name such as "n", not {size!r}; or give an axis')
        if size not in known and size not in added:
            added[size] = new(size)
        return {**known, **added}[size]

    axes = list(map(meant, domain.sizes, domain.axes))
    return domain.on(axes), added


@contextmanager
def _also(added: dict[str, Axis]) -> Iterator[None]:
    known = sizes_in_scope()
    with with_sizes(lambda: {**known, **added}):
        yield


def _on_numbers(op: str, domain: Domain, f: Callable[[Any], Any], where: Guard | None) -> Any:
    stand_in = STAND_IN.get()

    def new_size(name: str) -> Axis:
        if not stand_in:
            raise misuse(
                f"on numbers, {_NAMES[op]}() cannot go through every size {name!r}; give a "
                "number or an axis, or state it in a lemma"
            )
        return fixed_axis(2)

    domain, added = _in_scope(domain, new_size)
    if stand_in:
        with _also(added):
            return at_one_element(op, stand_in(domain), f, where)
    if (count := domain.how_many) is None or count > MAX_ELEMENTS:
        has = f"more than {MAX_ELEMENTS:,}" if count else "infinitely many"
        raise misuse(
            f"on numbers, {_NAMES[op]}() goes through its domain, and this one has {has} "
            "elements. State what you want to know as a lemma, and verify() it"
        )
    elements = list(domain.elements())
    guard = where and (lambda place: where(elements[place]))
    return _ON_AN_AXIS[op](fixed_axis(count), lambda place: f(elements[place]), where=guard)


def at_one_element(op: str, x: Any, f: Callable[[Any], Any], where: Guard | None) -> Any:
    """As if the domain had no other. An extremum of nothing is 0 here."""
    if where is None or as_bool(where(x)):
        return f(x)
    return Fraction(0) if op in EXTREMA else op == EVERY


def _traced(
    op: str, domain: Domain, name: str, f: Callable[[Any], Any], where: Guard | None
) -> Expression | None:
    variables = active_variables()
    log, start = variables.log, len(variables.log.entries)
    domain, added = _in_scope(domain, lambda size: Axis((variables.new_size(size),)))
    if limit_passed([[size for size in domain.factors if isinstance(size, int)]]):
        raise misuse(f"a table of this domain is past the limit of {MAX_VARIABLES} real variables")
    variable = variables.add(name, domain, [str(axis) for axis in added.values()])
    log.depth, variables.open_quantifiers = log.depth + 1, variables.open_quantifiers + 1
    try:
        with _also(added):
            guard: Condition = True
            if where:
                watch_conditions("where", [guard := where(variable.value)])
            result = under_guard(guard, lambda: f(variable.value), 0 if op in EXTREMA else False)
    finally:
        log.depth, variables.open_quantifiers = log.depth - 1, variables.open_quantifiers - 1
    steps, true = log.entries[start:], as_formula(True)
    log.spared.append(true)
    log.entries[start:] = _for_every_value(variables, variable, steps, true)
    if result is None and op == EVERY:
        log.spared.append(as_formula(guard))
        return None
    if result is SKIPPED:
        result = 0 if op in EXTREMA else False
    body = as_term(exact(result)) if op in EXTREMA else as_formula(result)
    defined = Formula("and", *(cast(Formula, step.condition) for step in steps))
    whole = Quantified(op, variable, as_formula(guard), body, defined)
    if op in EXTREMA:
        _oblige_to_exist(variables, whole, true)
    return cast(Expression, whole.expression)


def _for_every_value(
    variables: Variables, variable: Variable, steps: Sequence[Entry], true: Formula
) -> Iterator[Entry]:
    """The obligations of a quantifier's function, as steps of the claim."""
    if any(step.condition is None for step in steps):
        raise misuse(
            "use() cannot be inside a quantifier over a domain. Move it to `by`, and give that "
            f"function the further parameter {variable.written}"
        )

    def kind(step: Entry) -> tuple[bool, str, bool]:
        return not variable.names.isdisjoint(variables.free_in(step)), step.kind, step.implicit

    for (depends, _, _), run in groupby(steps, kind):
        alike = list(run)
        if depends:
            conditions = [cast(Formula, step.condition) for step in alike]
            body = Formula("and", *conditions) if conditions[1:] else conditions[0]
            description = ", and ".join(list(dict.fromkeys(s.description for s in alike))[:3])
            condition = Quantified(EVERY, variable, true, body, true).expression
            alike = [replace(alike[0], condition=condition, description=description)]
        yield from alike


def _oblige_to_exist(variables: Variables, extremum: Quantified, true: Formula) -> None:
    variable, body = extremum.variable, cast(Any, extremum.body)
    if extremum.is_guarded:
        is_met = Quantified(SOME, variable, true, extremum.guard, true).expression
        oblige(DEFINEDNESS, is_met, NOT_EMPTY, implicit=True)
    if not variable.domain.zero_or_one or variable.new_sizes:
        bound = variables.add("bound", reals())
        within = body <= bound.value if extremum.op == SUPREMUM else body >= bound.value
        is_bound = extremum._replace(op=EVERY, body=within).expression
        exists = Quantified(SOME, bound, true, is_bound, true).expression
        oblige(DEFINEDNESS, exists, BOUNDED[extremum.op], implicit=True)
