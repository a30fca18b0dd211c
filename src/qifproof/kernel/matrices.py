"""Priors, channels, joints, hypers, gain functions and vectors."""

from __future__ import annotations

import numbers
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, NoReturn, Self, TypeVar

from qifproof.kernel.parts import (
    Cells,
    Family,
    Row,
    along,
    axes_of,
    cells,
    flat,
    is_named,
    tabulated,
    transposed,
)
from qifproof.kernel.rows import dot, largest, largest_products, mass
from qifproof.kernel.tables import (
    Table,
    entries_from,
    grand_total,
    listed,
    require_distribution,
    require_same,
)
from qifproof.logic.axes import Axis, Index, Position, as_axis, require_room
from qifproof.logic.binders import cases, for_all, sum_over
from qifproof.logic.offsets import as_index
from qifproof.logic.operations import (
    Condition,
    Exact,
    Scalar,
    all_of,
    are_fractions,
    is_array,
    named,
    oblige,
    ratio,
)
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse

Rows = Iterable[Iterable[Exact]]


def in_proportion(counts: Any, size: Scalar) -> Any:
    oblige("require", size > 0, "the counts have a positive sum", implicit=True)
    return divided(counts, size)


def divided(part: Any, whole: Scalar) -> Any:
    axis, *deeper = part.axes
    return along(axis, lambda i: divided(part[i], whole) if deeper else part[i] / whole)


def _masses(rows: Any) -> Any:
    return along(rows.axes[0], lambda x: mass(rows[x]))


class Prior(Table):
    """A probability distribution π."""

    def __init__(self, probabilities: Iterable[Exact]) -> None:
        self.items = entries_from(probabilities, 1)
        require_distribution(self.items, "the prior")

    @classmethod
    def from_function(cls, x: Axis, f: Callable[[Any], Exact]) -> Self:
        """The prior with f(x) for each index on the axis."""
        return cls._from_function([x], f)

    @classmethod
    def uniform(cls, size: int | Scalar | Axis) -> Prior:
        """Each value is equally likely. It takes a size or an axis."""
        require_room([axis := as_axis(size)])
        share = 1 / axis.size
        return cls(along(axis, lambda _: share))


class Vector(Table):
    """Real numbers along one axis, of any sign and with any sum."""

    def __init__(self, entries: Iterable[Exact]) -> None:
        self.items = entries_from(entries, 1)

    @classmethod
    def from_function(cls, x: Axis, f: Callable[[Any], Exact]) -> Self:
        """The vector with f(x) for each index on the axis."""
        return cls._from_function([x], f)


class Matrix(Table):
    @classmethod
    def from_function(cls, x: Axis, y: Axis, f: Callable[[Any, Any], Exact]) -> Self:
        """The table with f(x, y) in row x and column y."""
        return cls._from_function([x, y], f)

    @property
    def columns(self) -> Any:
        return transposed(self.items)


class Gain(Matrix):
    """A gain function g[w, x]: a row for each action w, a column for each secret x."""

    def __init__(self, rows: Rows) -> None:
        self.items = entries_from(rows, 2)


class Channel(Matrix):
    """C[x, y] = P(y | x): every row is a distribution."""

    def __init__(self, rows: Rows) -> None:
        self.items = entries_from(rows, 2)

        def require_row(x: Any) -> None:
            label = "" if isinstance(x, Index) else str(int(x))
            what = f"row {label} of the channel" if label else "each row of the channel"
            require_distribution(self[x], what, row=label)

        cases(self.axes[0], require_row)
        self._mark_rows()

    @classmethod
    def _trusted(cls, items: Iterable[Any]) -> Self:
        channel = super()._trusted(items)
        channel._mark_rows()
        return channel

    def _mark_rows(self) -> None:
        for row in self.items.bodies if isinstance(self.items, Family) else self.items:
            row.is_a_channels_row = True

    def __matmul__(self, second: Channel) -> Channel:
        return NotImplemented if is_array(second) else cascade(self, second)

    def __rmatmul__(self, first: object) -> NoReturn:
        raise misuse(
            f"@ is the cascade of two channels, not of a {type(first).__name__} and a channel; "
            "for the outputs under a prior, write pushforward(prior, channel)"
        )


class Hyper(NamedTuple):
    """A distribution on posteriors: `inners[y]` occurs with probability `outer[y]`."""

    outer: Prior
    inners: tuple[Prior, ...] | _NamedPosteriors


class Joint(Matrix):
    """J[x, y] = P(x, y): a row for each group (secret), a column for each outcome."""

    _factors: tuple[Prior, Channel] | None = None

    def __init__(self, rows: Rows) -> None:
        self.items = entries_from(rows, 2)
        require_distribution(self.items, "the joint", " (for counts, use Joint.from_counts)")

    @staticmethod
    def from_counts(counts: Rows) -> Joint:
        """The joint proportional to these non-negative counts."""
        rows = entries_from(counts, 2)
        return Joint(in_proportion(rows, mass(_masses(rows))))

    @staticmethod
    @named
    def from_channel(prior: Prior, channel: Channel) -> Joint:
        """π ▷ C, with entries π[x]·C[x, y]."""
        prior, channel = expect(Prior, prior), expect(Channel, channel)
        require_same(prior.axes[0], "entries in the prior", channel.axes[0], "rows in the channel")
        joint = Joint.__new__(Joint)
        joint._factors = prior, channel
        # On numbers the products can wait: Bayes vulnerability needs only the largest.
        plain = not is_named(channel) and are_fractions((*prior, *flat(channel.items)))
        return joint if plain else Joint._trusted(joint.items)

    @cached_property
    def items(self) -> Any:
        assert self._factors, "every other joint is given its entries"
        prior, channel = self._factors
        return tabulated(channel.axes, lambda x, y: prior[x] * channel[x][y])

    @property
    def column_maxima(self) -> Row:
        """max_x J[x, y], for each y."""
        if self._factors:
            prior, channel = self._factors
            return list(largest_products(prior, channel.columns))
        columns = self.columns
        maxima = along(self.axes[1], lambda y: largest(columns[y]))
        return maxima if active_recording() else list(maxima)

    @property
    @named
    def T(self) -> Joint:
        """Groups and outcomes exchanged. Direct flow is reverse flow on this joint."""
        return Joint._trusted(self.columns)

    @property
    @named
    def prior(self) -> Prior:
        """The row marginal π. The column marginal is `joint.T.prior`."""
        return Prior._trusted(_masses(self.items))

    @property
    @named
    def channel(self) -> Channel:
        """C[x, y] = J[x, y] / π[x]. Undefined if a row is empty."""
        return Channel._trusted(conditionals(self.items))

    @property
    def hyper(self) -> Hyper:
        """A posterior for each column. A column of probability 0 leaves the prior as it is."""
        (secrets, outputs), prior, outer = self.axes, self.prior, self.T.prior
        inners = tabulated(
            (outputs, secrets), lambda y, x: ratio(self[x][y], outer[y], if_zero=prior[x])
        )
        if outputs.names:
            return Hyper(outer, _NamedPosteriors(inners))
        return Hyper(outer, _Posteriors(map(Prior._trusted, inners)))


class _Posteriors(Cells):
    """A prior for each index on a fixed axis, be it one that argmax_over picks."""

    def __getitem__(self, index: Any) -> Any:
        part = super().__getitem__(index)
        return Prior._trusted(part) if isinstance(index, Index) else part


class _NamedPosteriors(Table):
    """A prior for each index on a named axis."""

    def __init__(self, items: Any) -> None:
        self.items = items

    def __getitem__(self, index: Any) -> Any:
        return self.items[index] if isinstance(index, tuple) else Prior._trusted(self.items[index])


class StratifiedJoint(Table):
    """J[l, x, y] = P(l, x, y): a table of groups by outcomes for each stratum l.

    Where the strata are the true labels, index 0 is the positive label and the positive outcome.
    """

    def __init__(self, layers: Iterable[Rows]) -> None:
        self.items = entries_from(layers, 3)
        hint = " (for counts, use StratifiedJoint.from_counts)"
        require_distribution(self.items, "the stratified joint", hint)

    @staticmethod
    def from_counts(counts: Iterable[Rows]) -> StratifiedJoint:
        """The stratified joint proportional to these non-negative counts."""
        layers = entries_from(counts, 3)
        size = sum_over(layers.axes[:2], lambda level, x: mass(layers[level][x]))
        return StratifiedJoint(in_proportion(layers, size))

    @property
    @named
    def weights(self) -> Prior:
        """The probability of each stratum."""
        return Prior._trusted(along(self.axes[0], lambda level: mass(_masses(self[level]))))

    @property
    @named
    def marginal(self) -> Joint:
        """The joint of groups and outcomes, summed over the strata."""
        cell = self._by_group()
        return Joint._trusted(tabulated(self.axes[1:], lambda x, y: mass(cell[x][y])))

    def _by_group(self) -> Any:
        """J[l, x, y] at [x][y][l]."""
        groups = transposed(self.items)
        return along(groups.axes[0], lambda x: transposed(groups[x]))

    @named
    def given(self, stratum: int) -> Joint:
        """The joint of groups and outcomes within one stratum. Undefined if that is empty."""
        weight = self.weights[stratum := position(stratum, self.axes[0], "stratum")]
        weight = divisor(weight, f"stratum {stratum} has probability 0, so it has no joint")
        return Joint._trusted(divided(self[stratum], weight))

    @property
    @named
    def T(self) -> StratifiedJoint:
        """Strata and outcomes exchanged. Sufficiency is equalized odds on this joint."""
        return self._trusted(transposed(self._by_group()))

    @named
    def confusion(self, group: int) -> Joint:
        """The joint of strata and outcomes within one group. Undefined if that is empty."""
        weight = self.marginal.prior[group := position(group, self.axes[1], "group")]
        weight = divisor(weight, f"group {group} has probability 0, so it has no joint")
        return Joint._trusted(along(self.axes[0], lambda at: divided(self[at][group], weight)))


Kind = TypeVar("Kind", bound=Table)
_CONVERSIONS: dict[tuple[type, type], str] = {
    (Joint, Prior): "joint.prior",
    (Joint, Channel): "joint.channel",
    (Prior, Joint): "Joint.from_channel(prior, channel)",
    (Channel, Joint): "Joint.from_channel(prior, channel)",
    (StratifiedJoint, Joint): "joint.marginal",
}


def expect(kind: type[Kind], value: object) -> Kind:
    if not isinstance(value, kind):
        wanted, given = kind.__name__, type(value).__name__
        hint = _CONVERSIONS.get((type(value), kind), f"{wanted}(...)")
        raise misuse(f"expected a {wanted}, not a {given}; write {hint}")
    return value


def position(index: Any, axis: Axis, name: str) -> Any:
    """The index. On a named axis, reading a table with it is what checks it."""
    if not (axis.names or isinstance(index, Index | Position)):
        size, index = len(axis), as_index(index)
        if not isinstance(index, numbers.Integral) or int(index) not in range(-size, size):
            raise misuse(f"{name} is an index from 0 to {size - 1}, not {index!r}")
        return int(index)
    return index


def divisor(value: Scalar, if_zero: str) -> Scalar:
    """The value, to divide by. For the number 0, Python's error would say only "Fraction(1, 0)"."""
    if isinstance(value, Fraction) and value == 0:
        raise ZeroDivisionError(if_zero)
    return value


def conditionals(rows: Any) -> Any:
    """Each row divided by its sum."""

    def conditional(row: Row) -> Row:
        whole = divisor(mass(row), "a group has probability 0, so its rates are undefined")
        return divided(row, whole)

    return along(rows.axes[0], lambda x: conditional(cells(rows[x])))


@named
def is_distribution(rows: Rows | Iterable[Exact]) -> Condition:
    """The entries of this list or matrix are at least 0 and sum to 1."""
    if is_named(rows):
        entries = entries_from(rows, len(axes_of(rows)))
    else:
        parts = listed(rows)
        nested = isinstance(parts[0], Iterable) and not isinstance(parts[0], str)
        entries = entries_from(parts, 1 + nested)
    if is_named(entries):
        signs = [for_all(entries.axes, lambda *indices: entries[indices] >= 0)]
    else:
        signs = [entry >= 0 for entry in flat(entries)]
    return all_of(*signs, grand_total(entries) == 1)


@named
def cascade(first: Channel, second: Channel) -> Channel:
    """C·R: the output of `first` is fed to `second`."""
    (secrets, between), (inputs, outputs) = (
        expect(Channel, first).axes,
        expect(Channel, second).axes,
    )
    require_same(between, "outputs of the first channel", inputs, "inputs of the next")
    columns = second.columns
    return Channel._trusted(tabulated((secrets, outputs), lambda x, z: dot(first[x], columns[z])))
