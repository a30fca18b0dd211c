"""What a lemma's variables range over. Domains are plain data."""

from __future__ import annotations

import itertools
import math
import numbers
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.errors import QifproofError
from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import Law
from qifproof.kernel.matrices import Channel, Gain, Joint, Prior, StratifiedJoint, Vector
from qifproof.kernel.parts import flat, is_named, tabulated
from qifproof.kernel.rows import mass
from qifproof.kernel.tables import Table, grand_total
from qifproof.logic.axes import Axis, Count, as_axis
from qifproof.logic.binders import for_all
from qifproof.logic.expressions import Formula
from qifproof.logic.functions.convex import Interval
from qifproof.logic.operations import Condition, Exact, all_of, exact, total
from qifproof.logic.quantifiers import WHOLE
from qifproof.logic.recording import active_recording
from qifproof.logic.statement import Parameter, Size
from qifproof.logic.substitution import SHAPE
from qifproof.logic.terms import Term, as_term

# Between the factors of an axis of tuples. Only a quantifier's domain has such a size.
_TIMES = "×"


# A number, a name, or inside a lemma an axis.
Extent = Size | Axis


class OfAnAxis(str):
    """A size that was given as an axis. Unlike a name, it needs no looking up."""

    __slots__ = ()


def _size(size: object) -> Size:
    if isinstance(size, Axis | Count | Term):
        axis = as_axis(size)
        return OfAnAxis(_TIMES.join(map(str, axis.factors))) if axis.names else len(axis)
    if isinstance(size, numbers.Integral) and not isinstance(size, bool) and int(size) >= 1:
        return int(size)
    if not isinstance(size, str) or not size.strip() or size.strip().isdigit():
        raise QifproofError(f'a size is a positive integer or a name like "n", not {size!r}')
    return size


class Independence(NamedTuple):
    """I(left; right | given) = 0, for sets of a law's places, each with a bit for a place.

    If `left` is `right`, it says that they are a function of `given`.
    """

    left: int
    right: int
    given: int = 0


@dataclass(frozen=True)
class Domain:
    """Tables of one kind and shape (or single reals), with every entry between two bounds.

    A size may be a name such as "n": every size, unless the lemma's `sizes` fill it in.
    The law of a lemma's random variables has their names as `labels`. Its `independences` are no
    part of the domain: they tell the draws what the lemma goes on to assume. A convex function
    has an `interval`, and its entries are those of the lines from which it is drawn. A `whole`
    number is an integer.
    """

    kind: type[Table] | None
    sizes: tuple[Size, ...]
    low: Fraction | None = None
    high: Fraction | None = None
    exclusive: bool = False
    zero_or_one: bool = False
    labels: tuple[str, ...] = ()
    independences: tuple[Independence, ...] = ()
    interval: Interval | None = None
    whole: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "sizes", tuple(map(_size, self.sizes)))
        low, high = self.interval or (self.low, self.high)
        if low is not None and high is not None and (low >= high if self.exclusive else low > high):
            raise QifproofError(
                f"no number lies between {low} and {high}; the lower bound is first"
            )

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(int, self.sizes))

    @property
    def axes(self) -> tuple[Axis, ...]:
        each = (str(size).split(_TIMES) for size in self.sizes)
        return tuple(Axis(tuple(int(f) if f.isdigit() else f for f in own)) for own in each)

    @property
    def factors(self) -> tuple[Size, ...]:
        """Those of all its axes."""
        return tuple(size for axis in self.axes for size in axis.factors)

    @property
    def has_a_product(self) -> bool:
        return len(self.factors) > len(self.sizes)

    def on(self, axes: Iterable[Axis]) -> Domain:
        return replace(self, sizes=tuple(map(_size, axes)))

    @property
    def how_many(self) -> int | None:
        """The number of its elements, if it is finite and has no named size."""
        if not self.zero_or_one or any(isinstance(size, str) for size in self.sizes):
            return None
        return int(self.shape[1] ** self.shape[0] if self.simplices else 2**self.count)

    def elements(self) -> Iterator[Any]:
        """All of a finite domain, with the first entry or row changing last."""
        values = [[0], [1]]
        if self.simplices:
            values = [[int(y == z) for z in range(self.shape[1])] for y in range(self.shape[1])]
        for runs in itertools.product(values, repeat=len(self.simplices) or self.count):
            yield self.constant(entry for run in runs for entry in run)

    def constant(self, entries: Iterable[Fraction | int]) -> Any:
        """As `build`. Inside a lemma even constants are terms."""
        return self.build(list(map(as_term if active_recording() else Fraction, entries)))

    @property
    def count(self) -> int:
        """The number of real entries."""
        return math.prod(self.shape)

    @property
    def sums_to_one(self) -> bool:
        return self.kind not in (None, Table, Gain, Vector, ConvexFunction)

    @property
    def simplices(self) -> list[range]:
        """The runs of entries that each sum to 1."""
        if not self.sums_to_one:
            return []
        length = self.shape[-1] if self.kind is Channel else self.count
        return [range(start, start + length) for start in range(0, self.count, length)]

    def at(self, sizes: Mapping[str, int]) -> Domain:
        return replace(self, sizes=tuple(sizes[s] if isinstance(s, str) else s for s in self.sizes))

    def entry_names(self, name: str) -> list[str]:
        return Parameter(name, self.sizes).entries

    def contains(self, value: Any) -> Condition:
        """That a number, or a table of this kind and shape, lies in the domain."""
        if not is_named(value):
            entries = flat(value)
            sums = [total(entries[index] for index in run) == 1 for run in self.simplices]
            return all_of(*(bound for entry in entries for bound in self._bounds(entry)), *sums)
        bounds = for_all(value.axes, lambda *indices: all_of(*self._bounds(value[indices])))
        if self.kind is Channel:
            return all_of(bounds, for_all(value.axes[0], lambda x: mass(value[x]) == 1))
        return all_of(bounds, grand_total(value) == 1) if self.sums_to_one else bounds

    def _bounds(self, entry: Any) -> Iterator[Condition]:
        if self.low is not None:
            yield entry > self.low if self.exclusive else entry >= self.low
        if self.high is not None:
            yield entry < self.high if self.exclusive else entry <= self.high
        if self.zero_or_one:
            yield entry * entry == entry
        if self.whole:
            yield Formula(WHOLE, entry) if isinstance(entry, Term) else entry.denominator == 1

    def of_variable(self, variable: Term) -> Any:
        """The value that the lemma receives, in a statement where a whole table is one variable."""

        def entry(*indices: Any) -> Term:
            parts = (
                Term("const", value=Fraction(int(i))) if isinstance(i, int) else i.parts[0]
                for i in indices
            )
            return Term("at", variable, *parts)

        axes = [Axis((size,)) for size in self.sizes]
        return self.table(tabulated(axes, entry)) if self.kind else variable

    def build(self, entries: Sequence[Any]) -> Any:
        """The value that the lemma receives, from its entries in order."""
        if self.kind is None:
            return entries[0]
        level = list(entries)
        for size in reversed(self.shape[1:]):
            level = [tuple(level[start : start + size]) for start in range(0, len(level), size)]
        return self.table(level)

    def table(self, items: Any) -> Any:
        """One of its kind, with these items."""
        assert self.kind
        table = self.kind._trusted(items)
        return (
            table.on(self.interval)
            if isinstance(table, ConvexFunction) and self.interval
            else table
        )


def _bound(value: Exact | None) -> Fraction | None:
    bound = None if value is None else exact(value)
    if not isinstance(bound, Fraction | None):
        raise QifproofError("a domain's bound must be a constant; use assume() for other bounds")
    return bound


def reals(
    low: Exact | None = None, high: Exact | None = None, *, exclusive: bool = False
) -> Domain:
    """The closed interval from `low` to `high`, or the open one if `exclusive`."""
    return Domain(None, (), _bound(low), _bound(high), exclusive)


def naturals(low: int = 0) -> Domain:
    """The whole numbers from `low` up."""
    least = _bound(low)
    if least is None or least < 0 or least.denominator != 1:
        raise QifproofError(f"the naturals start at a whole number from 0 up, not at {low}")
    return Domain(None, (), least, whole=True)


def convex_functions(low: Exact | None = None, high: Exact | None = None) -> Domain:
    """All real convex functions on the closed interval from `low` to `high`. Call one as f(t)."""
    return Domain(ConvexFunction, SHAPE, interval=Interval(_bound(low), _bound(high)))


def _sizes(*extents: Extent) -> tuple[Size, ...]:
    return tuple(map(_size, extents))


def vectors(n: Extent, low: Exact | None = None, high: Exact | None = None) -> Domain:
    """All vectors of n real entries, each from `low` to `high`."""
    return Domain(Vector, _sizes(n), _bound(low), _bound(high))


def events(n: Extent) -> Domain:
    """All subsets of n values, as vectors with 1 for each member and 0 elsewhere."""
    return Domain(Vector, _sizes(n), Fraction(0), Fraction(1), zero_or_one=True)


def distributions(n: Extent, *, full_support: bool = False) -> Domain:
    """All priors on n values; zeros included, unless `full_support`."""
    return Domain(Prior, _sizes(n), Fraction(0), None, full_support)


def channels(n: Extent, m: Extent, *, full_support: bool = False) -> Domain:
    """All channels from n secrets to m outputs; zeros included, unless `full_support`."""
    return Domain(Channel, _sizes(n, m), Fraction(0), None, full_support)


def mappings(n: Extent, m: Extent) -> Domain:
    """All functions from n values to m, as channels with a single 1 in each row."""
    return Domain(Channel, _sizes(n, m), Fraction(0), zero_or_one=True)


def random_variables(size: Extent) -> Domain:
    """A random variable with so many values. All those of a lemma have one joint law."""
    return Domain(Law, _sizes(size), Fraction(0))


def joints(n: Extent, m: Extent, *, full_support: bool = False) -> Domain:
    """All joints of n groups and m outcomes; zeros included, unless `full_support`."""
    return Domain(Joint, _sizes(n, m), Fraction(0), None, full_support)


def stratified_joints(
    strata: Extent, n: Extent, m: Extent, *, full_support: bool = False
) -> Domain:
    """All joints of a stratum, n groups and m outcomes; zeros included, unless `full_support`."""
    return Domain(StratifiedJoint, _sizes(strata, n, m), Fraction(0), None, full_support)


def gains(
    actions: Extent, secrets: Extent, low: Exact | None = None, high: Exact | None = None
) -> Domain:
    """All gain functions with values from `low` to `high`."""
    return Domain(Gain, _sizes(actions, secrets), _bound(low), _bound(high))
