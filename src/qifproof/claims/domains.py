"""What a lemma's variables range over. Domains are plain data."""

from __future__ import annotations

import itertools
import math
import numbers
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from qifproof.arithmetic.operations import Condition, Exact, Scalar, all_of, exact, total
from qifproof.errors import QifproofError
from qifproof.kernel.matrices import Channel, Gain, Joint, Prior, StratifiedJoint
from qifproof.kernel.tables import Table

Size = int | str


def _size(size: object) -> Size:
    if isinstance(size, numbers.Integral) and not isinstance(size, bool) and int(size) >= 1:
        return int(size)
    if not isinstance(size, str):
        raise QifproofError(f'a size is a positive integer or a name like "n", not {size}')
    return size


@dataclass(frozen=True)
class Domain:
    """Tables of one kind and shape (or single reals), with every entry between two bounds.

    A size may be a name such as "n", which the lemma's `sizes` fill in.
    """

    kind: type[Table[Any]] | None
    sizes: tuple[Size, ...]
    low: Fraction | None = None
    high: Fraction | None = None
    exclusive: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "sizes", tuple(map(_size, self.sizes)))
        low, high = self.low, self.high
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
    def simplices(self) -> list[range]:
        """The runs of entries that each sum to 1."""
        if self.kind in (None, Gain):
            return []
        length = self.shape[-1] if self.kind is Channel else self.count
        return [range(start, start + length) for start in range(0, self.count, length)]

    def at(self, sizes: Mapping[str, int]) -> Domain:
        return replace(self, sizes=tuple(sizes[s] if isinstance(s, str) else s for s in self.sizes))

    def entry_names(self, name: str) -> list[str]:
        if self.kind is None:
            return [name]
        indices = itertools.product(*map(range, self.shape))
        return [f"{name}[{','.join(map(str, index))}]" for index in indices]

    def contains(self, entries: Sequence[Scalar]) -> Condition:
        bounds: list[Condition] = []
        for entry in entries:
            if self.low is not None:
                bounds.append(entry > self.low if self.exclusive else entry >= self.low)
            if self.high is not None:
                bounds.append(entry < self.high if self.exclusive else entry <= self.high)
        sums = (total(entries[index] for index in run) == 1 for run in self.simplices)
        return all_of(*bounds, *sums)

    def build(self, entries: Sequence[Any]) -> Any:
        """The value that the lemma receives, from its entries in order."""
        if self.kind is None:
            return entries[0]
        level = list(entries)
        for size in reversed(self.shape[1:]):
            level = [tuple(level[start : start + size]) for start in range(0, len(level), size)]
        return self.kind._trusted(level)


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


def distributions(n: Size, *, full_support: bool = False) -> Domain:
    """All priors on n values; zeros included, unless `full_support`."""
    return Domain(Prior, (n,), Fraction(0), None, full_support)


def channels(n: Size, m: Size, *, full_support: bool = False) -> Domain:
    """All channels from n secrets to m outputs; zeros included, unless `full_support`."""
    return Domain(Channel, (n, m), Fraction(0), None, full_support)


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
