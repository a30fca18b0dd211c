"""A point at which a claim with quantifiers is proved to fail, described for a reader."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from qifproof.errors import QifproofError
from qifproof.expansion.forms import head, is_plain, negated, without_an_extremum
from qifproof.expansion.sequents import restating
from qifproof.lemmas.restating import OutOfScope, Restating
from qifproof.lemmas.size_names import sizes_of
from qifproof.lemmas.tracing import Trace, trace
from qifproof.lemmas.variables import Variable
from qifproof.logic.expressions import Expression
from qifproof.logic.quantifiers import EVERY, SOME, quantified
from qifproof.logic.reals import Undecided
from qifproof.verification.counterexamples import (
    MOST_COMPARISONS,
    RELATIONS,
    Counterexample,
    Sides,
    failure_of,
    shown,
)
from qifproof.verification.expansions import Expansion


def described(traced: Trace, denial: Expansion, found_by: str) -> Counterexample:
    assert denial.point
    assert denial.step is not None
    sizes, entries = denial.point
    general = traced.entries[denial.step]
    sized = trace(traced.claim.at(sizes))
    alike = (
        k
        for k, e in enumerate(sized.entries)
        if (e.kind, e.location) == (general.kind, general.location)
    )
    step = next((k for k in alike if sized.entries[k].description == general.description), None)
    arguments = sized.claim.arguments(entries)
    reader = _Reader(restating(sized, arguments, unrolls=True), _witnesses(denial))
    sides = [] if step is None else list(reader.deciding(sized.entries[step].condition, False))  # type: ignore[arg-type]
    tables = sized.claim.tables(entries) | reader.chosen
    return Counterexample(
        arguments | reader.chosen,
        {name: _exact(value) for name, value in tables.items()},
        len(sized.entries) - 1 if step is None else step,
        failure_of(general),
        general.location,
        tuple(sides[:MOST_COMPARISONS]),
        max(0, len(sides) - MOST_COMPARISONS),
        found_by,
        dict(zip(traced.claim.sizes, sizes, strict=True)),
        sized,
    )


def _exact(value: Any) -> Any:
    return list(map(_exact, value)) if isinstance(value, Iterable) else str(value)


def _witnesses(denial: Expansion) -> dict[str, Any]:
    """The constants that the proof of the failure takes, by the names of their variables."""
    part = denial.derivation.parts[-1]
    numbers = Restating(part.sequent.world.variables, {}, unrolls=True)
    each = {name: numbers.value_if_in_scope(value) for name, value, _ in part.witnesses}
    return {name: value for name, value in each.items() if value is not None}


class _Reader:
    """`chosen` has the values of bound variables at which the comparisons are taken."""

    def __init__(self, values: Restating, witnesses: dict[str, Any]) -> None:
        self._values, self._witnesses = values, witnesses
        self.chosen: dict[str, Any] = {}

    def _value(self, expression: Expression) -> Any:
        """None if it cannot be worked out."""
        with suppress(OutOfScope, Undecided, QifproofError):
            return self._values.term(expression) if is_plain(expression) else None
        return None

    def deciding(self, condition: Expression, truth: bool) -> Iterator[Sides]:
        """The comparisons that give the condition this truth value, as far as they are known."""
        op, args = condition.op, condition.args
        if op in RELATIONS:
            yield from self._compared(condition, truth)
        elif op in ("named", "not"):
            yield from self.deciding(args[0], truth == (op == "named"))
        elif op in (EVERY, SOME):
            if truth == (op == SOME) and self._choose(condition, truth):
                yield from self.deciding(args[1], truth)
        elif op == "iff":
            known = [self._value(side) for side in args]
            for side, own, other in zip(args, known, reversed(known), strict=True):
                if own is not None or other is not None:
                    yield from self.deciding(side, other == truth if own is None else own)
        elif op in ("and", "or", "implies"):
            wanted = [truth != (op == "implies" and not place) for place in range(len(args))]
            pairs = list(zip(args, wanted, strict=True))
            if truth != (op == "and"):
                shown_so = [pair for pair in pairs if self._value(pair[0]) == pair[1]]
                open_ones = [pair for pair in pairs if self._value(pair[0]) is None]
                pairs = shown_so[:1] or open_ones
            for part, value in pairs:
                yield from self.deciding(part, value)

    def _choose(self, condition: Expression, truth: bool) -> bool:
        own = quantified(condition)
        if not is_plain(condition):
            return self._take(own.variable, self._witnesses.get(own.variable.written))
        for element in self._values.domain(own.variable.domain).elements():
            inner = self._values.within(own.variable, element)
            if inner.term(own.guard) and inner.term(own.body) == truth:
                return self._take(own.variable, element)
        return False

    def _take(self, variable: Variable, value: Any) -> bool:
        if value is None:
            return False
        axes = sizes_of({"": variable.domain}, {"": value})
        new = {size: axes[size] for size in variable.new_sizes if size in axes}
        inner = self._values.within(variable, value, new)
        wanted = (
            inner.domain(variable.domain).shape if len(new) == len(variable.new_sizes) else None
        )
        if wanted != getattr(value, "shape", ()):
            return False
        self._values, self.chosen[variable.name] = inner, value
        return True

    def _compared(self, comparison: Expression, truth: bool) -> Iterator[Sides]:
        if not is_plain(comparison):
            yield from self._past_an_extremum(head(comparison if truth else negated(comparison)))
        elif self._value(comparison) == truth:
            left, right = (shown(self._value(side)) for side in comparison.args)
            yield Sides(comparison, left, RELATIONS[comparison.op], right, truth)

    def _past_an_extremum(self, holding: Expression) -> Iterator[Sides]:
        """One value shows that a supremum is above a bound. None shows that it is below."""
        for side in holding.args if holding.op == "or" else [holding]:
            form = without_an_extremum(side, SOME, loosely=True)
            before = self._values, dict(self.chosen)
            if found := list(self.deciding(form, True) if form is not None else ()):
                yield from found
                return
            self._values, self.chosen = before
