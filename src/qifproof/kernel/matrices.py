"""Priors, channels, joints, hypers and gain functions."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Iterator, Mapping, Set
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, NoReturn, TypeVar

from qifproof.arithmetic.operations import (
    Condition,
    Exact,
    Scalar,
    all_of,
    exact,
    inner_products,
    is_array,
    maximum,
    named,
    ratio,
    require,
    total,
)
from qifproof.arithmetic.recording import active_recording, slip
from qifproof.arithmetic.terms import as_term
from qifproof.kernel.tables import Cells, Item, Row, Table, cells

Rows = Iterable[Iterable[Exact]]


def _items(values: Iterable[Item]) -> list[Item]:
    # Iterating over a dict would quietly take its keys.
    listed = isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping | Set)
    if not listed or not (items := list(values)):
        raise slip('expected a non-empty list, as in ["1/2", "1/2"] or [[1, 0], [0, 1]]')
    return items


def _row(values: Iterable[Exact]) -> Row:
    row = map(exact, _items(values))
    # Inside a lemma even constants are terms, so that the provers redo the arithmetic.
    return Cells(map(as_term, row) if active_recording() else row)


def _rows(values: Rows) -> tuple[Row, ...]:
    rows = Cells(map(_row, _items(values)))
    if len({len(row) for row in rows}) > 1:
        raise slip(f"rows must be equally long, but have {[len(row) for row in rows]} entries")
    return rows


def _require_distribution(entries: dict[str, Scalar], what: str, hint: str = "") -> None:
    for index, entry in entries.items():
        if (holds := entry >= 0) is not True:
            require(holds, f"entry [{index}] of {what} is at least 0{_instead(entry)}")
    mass = total(entries.values())
    if (holds := mass == 1) is not True:
        require(holds, f"the entries of {what} sum to 1{_instead(mass, hint)}")


def _instead(value: Scalar, hint: str = "") -> str:
    return f", not {value}{hint}" if isinstance(value, Fraction) else ""


def _size_of(counts: Row) -> Scalar:
    size = total(counts)
    require(size > 0, "the counts have a positive sum")
    return size


def _largest_products(weights: Iterable[Any], columns: Iterable[Any]) -> Iterator[Fraction]:
    """max_x weights[x]·column[x], for numbers ≥ 0. Cross-multiplying spares each product a gcd."""
    ratios = [weight.as_integer_ratio() for weight in weights]
    for column in columns:
        top, bottom = 0, 1
        for (a, b), (c, d) in zip(ratios, map(Fraction.as_integer_ratio, column), strict=True):
            if a * c * bottom > top * b * d:
                top, bottom = a * c, b * d
        yield Fraction(top, bottom)


class Prior(Table[Scalar]):
    """A probability distribution π."""

    def __init__(self, probabilities: Iterable[Exact]) -> None:
        self.items = _row(probabilities)
        _require_distribution({str(x): p for x, p in enumerate(self)}, "the prior")

    @classmethod
    def uniform(cls, size: int) -> Prior:
        """Each of `size` values is equally likely."""
        return cls(Fraction(1, size) for _ in range(size))


class Matrix(Table[Row]):
    @property
    def columns(self) -> tuple[Row, ...]:
        return cells(zip(*self.items, strict=True))


class Gain(Matrix):
    """A gain function g[w, x]: a row for each action w, a column for each secret x."""

    def __init__(self, rows: Rows) -> None:
        self.items = _rows(rows)


class Channel(Matrix):
    """C[x, y] = P(y | x): every row is a distribution."""

    def __init__(self, rows: Rows) -> None:
        self.items = _rows(rows)
        for x, row in enumerate(self):
            entries = {f"{x}, {y}": entry for y, entry in enumerate(row)}
            _require_distribution(entries, f"row {x} of the channel")

    def __matmul__(self, second: Channel) -> Channel:
        return NotImplemented if is_array(second) else cascade(self, second)

    def __rmatmul__(self, first: object) -> NoReturn:
        raise slip(
            f"@ is the cascade of two channels, not of a {type(first).__name__} and a channel; "
            "for the outputs under a prior, write Joint.from_channel(prior, channel).T.prior"
        )


class Hyper(NamedTuple):
    """A distribution on posteriors: `inners[y]` occurs with probability `outer[y]`."""

    outer: Prior
    inners: tuple[Prior, ...]


class Joint(Matrix):
    """J[x, y] = P(x, y): a row for each group (secret), a column for each outcome."""

    _factors: tuple[Prior, Channel] | None = None

    def __init__(self, rows: Rows) -> None:
        self.items = _rows(rows)
        entries = {f"{x}, {y}": p for x, row in enumerate(self) for y, p in enumerate(row)}
        _require_distribution(entries, "the joint", " (for counts, use Joint.from_counts)")

    @staticmethod
    def from_counts(counts: Rows) -> Joint:
        """The joint proportional to these non-negative counts."""
        rows = _rows(counts)
        size = _size_of(tuple(map(total, rows)))
        return Joint([count / size for count in row] for row in rows)

    @staticmethod
    @named
    def from_channel(prior: Prior, channel: Channel) -> Joint:
        """π ▷ C, with entries π[x]·C[x, y]."""
        prior, channel = expect(Prior, prior), expect(Channel, channel)
        require_sizes(len(prior), "entries in the prior", len(channel), "rows in the channel")
        joint = Joint.__new__(Joint)
        joint._factors = prior, channel
        # On numbers the products can wait: Bayes vulnerability needs only the largest.
        numbers = {*map(type, prior), *map(type, channel.entries)} == {Fraction}
        return joint if numbers else Joint._trusted(joint.items)

    @cached_property
    def items(self) -> tuple[Row, ...]:  # type: ignore[override]
        assert self._factors, "every other joint is given its entries"
        pairs = zip(*self._factors, strict=True)
        return Cells(Cells(p * entry for entry in row) for p, row in pairs)

    @property
    def column_maxima(self) -> list[Scalar]:
        """max_x J[x, y], for each y."""
        if self._factors:
            prior, channel = self._factors
            return list(_largest_products(prior, channel.columns))
        return [maximum(*column) for column in self.columns]

    @property
    @named
    def T(self) -> Joint:
        """Groups and outcomes exchanged. Direct flow is reverse flow on this joint."""
        return Joint._trusted(self.columns)

    @property
    @named
    def prior(self) -> Prior:
        """The row marginal π. The column marginal is `joint.T.prior`."""
        return Prior._trusted(map(total, self))

    @property
    @named
    def channel(self) -> Channel:
        """C[x, y] = J[x, y] / π[x]. Undefined if a row is empty."""
        return Channel._trusted(map(conditional, self))

    @property
    def hyper(self) -> Hyper:
        """A posterior for each column. A column of probability 0 leaves the prior as it is."""
        prior, outer = self.prior, self.T.prior
        inners = (
            Prior._trusted(ratio(p, mass, if_zero=prior[x]) for x, p in enumerate(column))
            for column, mass in zip(self.columns, outer, strict=True)
        )
        return Hyper(outer, tuple(inners))


class StratifiedJoint(Table[tuple[Row, ...]]):
    """J[l, x, y] = P(l, x, y): a table of groups by outcomes for each stratum l.

    Where the strata are the true labels, index 0 is the positive label and the positive outcome.
    """

    def __init__(self, layers: Iterable[Rows]) -> None:
        self.items = Cells(map(_rows, _items(layers)))
        if len({(len(layer), len(layer[0])) for layer in self}) > 1:
            raise slip("every stratum must have the same numbers of rows and columns")
        entries = {
            f"{level}, {x}, {y}": p
            for level, layer in enumerate(self)
            for x, row in enumerate(layer)
            for y, p in enumerate(row)
        }
        hint = " (for counts, use StratifiedJoint.from_counts)"
        _require_distribution(entries, "the stratified joint", hint)

    @staticmethod
    def from_counts(counts: Iterable[Rows]) -> StratifiedJoint:
        """The stratified joint proportional to these non-negative counts."""
        layers = tuple(map(_rows, _items(counts)))
        size = _size_of(tuple(total(row) for layer in layers for row in layer))
        return StratifiedJoint([[count / size for count in row] for row in rows] for rows in layers)

    @property
    @named
    def weights(self) -> Prior:
        """The probability of each stratum."""
        return Prior._trusted(total(map(total, layer)) for layer in self)

    @property
    @named
    def marginal(self) -> Joint:
        """The joint of groups and outcomes, summed over the strata."""
        by_group = zip(*self, strict=True)
        return Joint._trusted(tuple(map(total, zip(*rows, strict=True))) for rows in by_group)

    @named
    def given(self, stratum: int) -> Joint:
        """The joint of groups and outcomes within one stratum. Undefined if that is empty."""
        weight = self.weights[position(stratum, len(self), "stratum")]
        weight = divisor(weight, f"stratum {stratum} has probability 0, so it has no joint")
        return Joint._trusted(tuple(p / weight for p in row) for row in self[stratum])

    @property
    @named
    def T(self) -> StratifiedJoint:
        """Strata and outcomes exchanged. Sufficiency is equalized odds on this joint."""
        by_group = [zip(*rows, strict=True) for rows in zip(*self, strict=True)]
        return StratifiedJoint._trusted(zip(*by_group, strict=True))

    @named
    def confusion(self, group: int) -> Joint:
        """The joint of strata and outcomes within one group. Undefined if that is empty."""
        weight = self.marginal.prior[position(group, self.shape[1], "group")]
        weight = divisor(weight, f"group {group} has probability 0, so it has no joint")
        return Joint._trusted(tuple(p / weight for p in layer[group]) for layer in self)


Kind = TypeVar("Kind", bound=Table[Any])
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
        raise slip(f"expected a {wanted}, not a {given}; write {hint}")
    return value


def position(index: int, size: int, name: str) -> int:
    if not isinstance(index, numbers.Integral) or index not in range(-size, size):
        raise slip(f"{name} is an index from 0 to {size - 1}, not {index!r}")
    return index


def divisor(value: Scalar, if_zero: str) -> Scalar:
    """The value, to divide by. For the number 0, Python's error would say only "Fraction(1, 0)"."""
    if isinstance(value, Fraction) and value == 0:
        raise ZeroDivisionError(if_zero)
    return value


def require_sizes(left: int, left_name: str, right: int, right_name: str) -> None:
    if left != right:
        raise slip(f"there are {left} {left_name} but {right} {right_name}; they must match")


def conditional(row: Row) -> Row:
    """The row divided by its sum."""
    mass = divisor(total(row), "a group has probability 0, so its rates are undefined")
    return tuple(entry / mass for entry in row)


@named
def is_distribution(rows: Rows | Iterable[Exact]) -> Condition:
    """The entries of this list or matrix are at least 0 and sum to 1."""
    parts: list[Any] = _items(rows)
    nested = isinstance(parts[0], Iterable) and not isinstance(parts[0], str)
    entries = [entry for row in _rows(parts if nested else [parts]) for entry in row]
    return all_of(*(entry >= 0 for entry in entries), total(entries) == 1)


@named
def cascade(first: Channel, second: Channel) -> Channel:
    """C·R: the output of `first` is fed to `second`."""
    first, second = expect(Channel, first), expect(Channel, second)
    require_sizes(first.shape[1], "outputs of the first channel", len(second), "inputs of the next")
    return Channel._trusted(map(tuple, inner_products(first.items, second.columns)))


@named
def parallel(left: Channel, right: Channel) -> Channel:
    """(C‖D)[x, (y, z)] = C[x, y]·D[x, z]: both channels run on the same secret."""
    left, right = expect(Channel, left), expect(Channel, right)
    require_sizes(len(left), "inputs of the left channel", len(right), "of the right one")
    pairs = zip(left, right, strict=True)
    return Channel._trusted(tuple(c * d for c in ours for d in theirs) for ours, theirs in pairs)
