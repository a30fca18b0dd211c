"""A joint law of any rank, its random variables, and events about them."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from qifproof.kernel.matrices import in_proportion
from qifproof.kernel.parts import along, axes_of, flat, tabulated
from qifproof.kernel.tables import Table, entries_from, grand_total, require_distribution
from qifproof.logic.axes import Axis, Operand, parts_on
from qifproof.logic.binders import sum_over
from qifproof.logic.expressions import refusal
from qifproof.logic.operations import Condition, Scalar, all_of, where
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.terms import as_term

Places = tuple[int, ...]  # Each random variable is at a place among the axes of its law.
Outcome = Mapping[int, Any]  # an index for each of some places

_NO_NUMBER = (
    "a random variable is no number, and its values have no order; write P(X == x) for a "
    "probability, or E(lambda x: value[x], X) for a mean"
)
_NO_CONDITION = (
    "an event such as X == x is no condition, and stands only in P() or after given=. Write "
    "P(X == x, Y == y) for two at once, also in place of (X, Y) == (x, y); and P(X == Y) == 1 "
    "for a certain event"
)


def _entries(table: Any) -> Any:
    return entries_from(table, getattr(table, "ndim", 0) or len(axes_of(table)) or 1)


class Law(Table):
    """P[x, y, …]: a joint distribution, with an axis for each random variable."""

    def __init__(self, table: Iterable[Any]) -> None:
        self.items = _entries(table)
        require_distribution(self.items, "the law", " (for counts, use Law.from_counts)")

    @staticmethod
    def from_counts(counts: Iterable[Any]) -> Law:
        """The law proportional to these non-negative counts."""
        entries = _entries(counts)
        return Law(in_proportion(entries, grand_total(entries)))

    @property
    def variables(self) -> tuple[RandomVariable, ...]:
        """A random variable for each axis."""
        return tuple(RandomVariable(self, place) for place in range(len(self.axes)))

    def axes_at(self, places: Iterable[int]) -> tuple[Axis, ...]:
        axes = self.axes
        return tuple(axes[place] for place in places)

    def mass(self, fixed: Outcome, tests: Sequence[Callable[[Outcome], Condition]] = ()) -> Scalar:
        """Of the outcomes that have these indices, and that pass the tests."""
        places = range(len(self.axes))
        others = [place for place in places if place not in fixed]

        def cell(*indices: Any) -> Any:
            outcome = {**fixed, **dict(zip(others, indices, strict=True))}
            entry = self[tuple(outcome[place] for place in places)]
            entry = as_term(entry) if active_recording() else entry
            return where(all_of(*(test(outcome) for test in tests)), entry, 0) if tests else entry

        return sum_over(self.axes_at(others), cell) if others else cell()

    def marginal(self, places: Places) -> Any:
        """The nested entries of the law of some distinct places."""
        if active_recording():
            return tabulated(
                self.axes_at(places), lambda *at: self.mass(dict(zip(places, at, strict=True)))
            )
        sums: dict[tuple[int, ...], Any] = defaultdict(Fraction)
        for outcome, probability in self.support.items():
            sums[tuple(outcome[place] for place in places)] += probability
        return tabulated(self.axes_at(places), lambda *at: sums[at])

    @cached_property
    def support(self) -> dict[tuple[int, ...], Any]:
        """Of a law of numbers: each outcome that occurs, with its probability."""
        outcomes = itertools.product(*map(range, self.shape))
        return {at: p for at, p in zip(outcomes, flat(self.items), strict=True) if p != 0}

    def grouped(self, groups: Sequence[Places], events: Sequence[Event] = ()) -> Any:
        """The nested entries of P(groups, events), with one axis for the tuples of each group."""

        def level(chosen: Sequence[Event], rest: Sequence[Places]) -> Any:
            if not rest:
                return self.probability(chosen)
            first, *later = rest

            def part(*indices: Any) -> Any:
                pairs = zip(first, indices, strict=True)
                return level([*chosen, *(RandomVariable(self, p) == i for p, i in pairs)], later)

            return along(self.axes_at(first), part)

        return level(events, groups)

    def probability(self, events: Sequence[Event]) -> Scalar:
        """That all the events happen."""
        fixed: dict[int, Any] = {}
        others = []
        for event in events:
            if event.is_of_one_value and event.variable.place not in fixed:
                fixed[event.variable.place] = event.other
            else:
                others.append(event.happens)
        return self.mass(fixed, others)


@dataclass(frozen=True, eq=False)
class RandomVariable(Operand):
    """The coordinate at one `place` of a law's outcomes. A lemma's own has a `name`."""

    law: Law
    place: int
    name: str = ""

    @property
    def axis(self) -> Axis:
        """That of its values."""
        return self.law.axes[self.place]

    def __eq__(self, other: object) -> Event:  # type: ignore[override]
        return Event(self, self._comparable(other), is_equality=True)

    def __ne__(self, other: object) -> Event:  # type: ignore[override]
        return Event(self, self._comparable(other), is_equality=False)

    def _comparable(self, other: object) -> object:
        if not isinstance(other, RandomVariable):
            parts_on(self.axis, other)
            return other
        law_of([self, other])
        if self.axis.factors != other.axis.factors:
            raise misuse(
                f"two random variables compare only if their sizes are one, and these have "
                f"{self.axis} and {other.axis} values; give the two sizes one name"
            )
        return other

    def __hash__(self) -> int:
        return id(self)

    def __repr__(self) -> str:
        return f"<random variable {self.name or self.place}>"

    __or__ = __ror__ = refusal("write H(X, given=Y) for H(X | Y), and I(X, Y, given=Z) likewise")
    __and__ = __rand__ = refusal("write I(X, Y) for I(X; Y), and a tuple (X, Y) for a pair")
    __rshift__ = refusal("write markov_chain(X, Y, Z) for X → Y → Z")
    __lt__ = __le__ = __gt__ = __ge__ = __bool__ = __neg__ = __pow__ = refusal(_NO_NUMBER)
    __add__ = __radd__ = __sub__ = __rsub__ = __xor__ = __rxor__ = refusal(_NO_NUMBER)
    __mul__ = __rmul__ = __truediv__ = __rtruediv__ = refusal(_NO_NUMBER)


@dataclass(frozen=True, eq=False)
class Event:
    """That a random variable is, or is not, an index or another random variable."""

    variable: RandomVariable
    other: Any
    is_equality: bool

    @property
    def is_of_one_value(self) -> bool:
        return self.is_equality and not isinstance(self.other, RandomVariable)

    def happens(self, outcome: Outcome) -> Any:
        other = self.other
        ours = outcome[self.variable.place]
        theirs = outcome[other.place] if isinstance(other, RandomVariable) else other
        return ours == theirs if self.is_equality else ours != theirs

    __bool__ = __and__ = __rand__ = __invert__ = __eq__ = __ne__ = refusal(_NO_CONDITION)
    __or__ = __ror__ = refusal("write P(Y == y, given=X == x) for P(Y = y | X = x)")


def law_of(variables: Sequence[RandomVariable]) -> Law:
    """The one that they all have."""
    first, *others = (variable.law for variable in variables)
    if any(other.items is not first.items for other in others):
        raise misuse("these random variables are of different laws, so they have no joint one")
    return first


def is_random(value: object) -> bool:
    """Whether it is a random variable, or a tuple of them."""
    if type(value) in (tuple, list):
        return any(map(is_random, value))  # type: ignore[call-overload]
    return isinstance(value, RandomVariable)


def variables_in(group: object) -> list[RandomVariable]:
    """Those of a random variable, or of a tuple of them."""
    if isinstance(group, RandomVariable):
        return [group]
    if type(group) in (tuple, list):
        return [variable for part in group for variable in variables_in(part)]  # type: ignore[attr-defined]
    if isinstance(group, Event):
        raise misuse(
            "expected a random variable, not an event; to condition on an event, write a measure "
            "of its law, as in entropy(law(Y, given=X == x))"
        )
    hint = "; for its random variables, write Law(table).variables" * isinstance(group, Table)
    raise misuse(
        f"expected a random variable or a tuple of them, not a {type(group).__name__}{hint}"
    )


def events_in(given: object) -> list[Event]:
    """Those of an event, or of a tuple of them."""
    if isinstance(given, Event):
        return [given]
    if type(given) in (tuple, list):
        return [event for part in given for event in events_in(part)]  # type: ignore[attr-defined]
    hint = "; for all its values at once, write law(Y, given=X)" * isinstance(given, RandomVariable)
    raise misuse(f"expected an event, such as X == x or X != Y, not a {type(given).__name__}{hint}")
