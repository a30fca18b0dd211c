"""What a lemma's variables range over. Domains are plain data."""

from __future__ import annotations

import math
import numbers
from collections.abc import Iterator, Mapping, Sequence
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
from qifproof.logic.axes import Axis
from qifproof.logic.binders import for_all
from qifproof.logic.functions.convex import Interval
from qifproof.logic.operations import Condition, Exact, all_of, exact, total
from qifproof.logic.statement import Parameter, Size
from qifproof.logic.substitution import SHAPE
from qifproof.logic.terms import Term


def _size(size: object) -> Size:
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
    has an `interval`, and its entries are those of the lines from which it is drawn.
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
    def count(self) -> int:
        """The number of real entries."""
        return math.prod(self.shape)

    @property
    def sums_to_one(self) -> bool:
        return self.kind not in (None, Gain, Vector, ConvexFunction)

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


def convex_functions(low: Exact | None = None, high: Exact | None = None) -> Domain:
    """All real convex functions on the closed interval from `low` to `high`. Call one as f(t)."""
    return Domain(ConvexFunction, SHAPE, interval=Interval(_bound(low), _bound(high)))


def vectors(n: Size, low: Exact | None = None, high: Exact | None = None) -> Domain:
    """All vectors of n real entries, each from `low` to `high`."""
    return Domain(Vector, (n,), _bound(low), _bound(high))


def events(n: Size) -> Domain:
    """All subsets of n values, as vectors with 1 for each member and 0 elsewhere."""
    return Domain(Vector, (n,), Fraction(0), Fraction(1), zero_or_one=True)


def distributions(n: Size, *, full_support: bool = False) -> Domain:
    """All priors on n values; zeros included, unless `full_support`."""
    return Domain(Prior, (n,), Fraction(0), None, full_support)


def channels(n: Size, m: Size, *, full_support: bool = False) -> Domain:
    """All channels from n secrets to m outputs; zeros included, unless `full_support`."""
    return Domain(Channel, (n, m), Fraction(0), None, full_support)


def mappings(n: Size, m: Size) -> Domain:
    """All functions from n values to m, as channels with a single 1 in each row."""
    return Domain(Channel, (n, m), Fraction(0), zero_or_one=True)


def random_variables(size: Size) -> Domain:
    """A random variable with so many values. All those of a lemma have one joint law."""
    return Domain(Law, (size,), Fraction(0))


def joints(n: Size, m: Size, *, full_support: bool = False) -> Domain:
    """All joints of n groups and m outcomes; zeros included, unless `full_support`."""
    return Domain(Joint, (n, m), Fraction(0), None, full_support)


def stratified_joints(strata: Size, n: Size, m: Size, *, full_support: bool = False) -> Domain:
    """All joints of a stratum, n groups and m outcomes; zeros included, unless `full_support`."""
    return Domain(StratifiedJoint, (strata, n, m), Fraction(0), None, full_support)


def gains(
    actions: Size, secrets: Size, low: Exact | None = None, high: Exact | None = None
) -> Domain:
    """All gain functions with values from `low` to `high`."""
    return Domain(Gain, (actions, secrets), _bound(low), _bound(high))
