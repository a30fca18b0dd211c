"""Axes, and the indices that range over them. On numbers an index is a plain integer."""

from __future__ import annotations

import itertools
import math
import numbers
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, reduce
from operator import mul
from typing import Any, NoReturn

from qifproof.logic.expressions import NO_LENGTH, Formula, IndexTerm, Settled, refusal
from qifproof.logic.instances import MAX_OPERATIONS
from qifproof.logic.iteration import iterated
from qifproof.logic.offsets import Varying
from qifproof.logic.operations import Condition, Scalar, all_of, any_of, not_
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import Size
from qifproof.logic.terms import Term

ESCAPED = (
    "an index belongs to its lambda, and so does whatever is made from it; this one has left. "
    "To pick an index, use argmax_over; to keep a value for each, use from_function"
)
MAX_ENTRIES = 10_000_000
_COMPARE_SIZES = "an axis is no number; compare its size, as in xs.size == ys.size or xs.size >= 2"


def _settling(kind: type, name: str) -> Callable[[Any, Any], Any]:
    """That comparison of numbers, which inside a lemma is `Settled`."""

    def method(self: Any, other: Any) -> Any:
        truth = getattr(kind, name)(self, other)
        return Settled(truth) if isinstance(truth, bool) and active_recording() else truth

    return method


class Count(Fraction):
    """A fixed size. As with a named one, 1 / size is exact."""

    __slots__ = ()
    __hash__ = Fraction.__hash__
    __eq__, __lt__, __le__, __gt__, __ge__ = (
        _settling(Fraction, f"__{op}__") for op in ("eq", "lt", "le", "gt", "ge")
    )

    def __ne__(self, other: object) -> Any:
        return not_(equal) if (equal := self.__eq__(other)) is not NotImplemented else equal

    def __index__(self) -> int:
        return self.numerator

    def __repr__(self) -> str:
        return str(self)


class Axis:
    """One dimension of a table. It has several `factors` if it ranges over tuples."""

    def __init__(self, factors: tuple[Size, ...]) -> None:
        self.factors = factors
        self.names = tuple(factor for factor in factors if isinstance(factor, str))
        self.places = None if self.names else range(int(factors[0]))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Axis) and self.factors == other.factors:
            return True
        # Sizes with different names may still be equal.
        if active_recording() and (not isinstance(other, Axis) or self.names or other.names):
            raise misuse(_COMPARE_SIZES)
        return False

    def __hash__(self) -> int:
        return hash(self.factors)

    __lt__ = __le__ = __gt__ = __ge__ = refusal(_COMPARE_SIZES)

    @property
    def size(self) -> Scalar:
        """A number, or for a named size a term."""
        if not self.names:
            return Count(len(self))
        if not active_recording():
            raise misuse("a named axis was used after its lemma returned; do not keep it")
        sizes = (Term("size", value=f) if isinstance(f, str) else f for f in self.factors)
        return reduce(mul, sizes)  # type: ignore[return-value]

    def __mul__(self, other: Axis) -> Axis:
        factors: list[Size] = []
        for fixed, run in itertools.groupby(self.factors + other.factors, lambda f: type(f) is int):
            sizes = list(run)
            factors += [math.prod(map(int, sizes))] if fixed else sizes
        return Axis(tuple(factors))

    def __len__(self) -> int:
        if self.places is None:
            raise misuse(NO_LENGTH)
        return len(self.places)

    def __iter__(self) -> Iterator[int]:
        places = iter(self.places or range(len(self)))
        return iterated(places, len(self)) if active_recording() else places

    def __str__(self) -> str:
        return "×".join(map(str, self.factors))

    def __repr__(self) -> str:
        return f"<axis {self}>"


@cache
def fixed_axis(size: int) -> Axis:
    return Axis((size,))


def product_of(sizes: Iterable[Size]) -> Axis:
    """The axis of tuples, with an index of each of these sizes."""
    return reduce(mul, (Axis((size,)) for size in sizes))


def require_room(axes: Sequence[Axis]) -> None:
    """Refuse at once to write out more entries than could be kept."""
    count = math.prod(size for axis in axes for size in axis.factors if isinstance(size, int))
    limit = MAX_OPERATIONS if active_recording() else MAX_ENTRIES
    if count > limit:
        raise misuse(f"this has {count:,} entries, past the limit of {limit:,}")


def as_axis(size: object) -> Axis:
    """An axis, from itself or its size."""
    if isinstance(size, Axis):
        return size
    if isinstance(size, Term) and size.op in ("size", "mul", "const"):
        if size.op == "mul":
            return as_axis(size.args[0]) * as_axis(size.args[1])
        return Axis((size.value,)) if size.op == "size" else as_axis(size.value)
    whole = isinstance(size, numbers.Rational) and not isinstance(size, bool)
    if not (whole and size.denominator == 1 and size.numerator > 0):  # type: ignore[attr-defined]
        raise misuse("expected a positive integer, or an axis as from `xs, ys = channel.axes`")
    return fixed_axis(int(size.numerator))  # type: ignore[attr-defined]


class Operand:
    """It has its own meaning for == with an index, as a random variable has."""


class Position(Varying, int):
    """An index on a fixed axis, inside a lemma. It is `live` while its lambda runs."""

    axis: Axis
    live = True
    __hash__ = int.__hash__
    __lt__, __le__, __gt__, __ge__ = (
        _settling(int, f"__{op}__") for op in ("lt", "le", "gt", "ge")
    )

    def __eq__(self, other: object) -> Any:
        if isinstance(other, Position):
            parts_on(self.axis, other)
        return _settling(int, "__eq__")(self, int(other) if type(other) is Count else other)

    def __ne__(self, other: object) -> Any:
        equal = self.__eq__(other)
        return equal if equal is NotImplemented else not_(equal)


@dataclass(frozen=True, eq=False)
class Pick:
    """The first of some fixed indices whose guard holds, or else the one after them."""

    guards: tuple[Condition, ...]

    def equals(self, place: int) -> Condition:
        return all_of(*map(not_, self.guards[:place]), *self.guards[place : place + 1])


Part = int | IndexTerm | Pick


class Index:
    """An index that is no known number. It has a part for each factor of its axis."""

    def __init__(self, axis: Axis, parts: Sequence[Part]) -> None:
        self.axis, self.parts = axis, tuple(parts)

    def __eq__(self, other: object) -> Any:
        if isinstance(other, Operand):
            return NotImplemented
        same = list(map(_same, self.parts, parts_on(self.axis, other)))
        return same[0] if len(same) == 1 else all_of(*same)

    def __ne__(self, other: object) -> Any:
        return NotImplemented if isinstance(other, Operand) else not_(self == other)

    def __repr__(self) -> str:
        return f"<index on {self.axis}>"

    _is_no_number: Callable[..., NoReturn] = refusal(
        "this index is no known number: it reads a table on its axis, and compares by == or !=. "
        "For a value that depends on it, write where(x == z, a, b) or Prior.from_function"
    )
    __hash__ = __bool__ = __index__ = __int__ = __neg__ = __pow__ = _is_no_number
    __lt__ = __le__ = __gt__ = __ge__ = __mod__ = __floordiv__ = __truediv__ = _is_no_number
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __rtruediv__ = _is_no_number
    __abs__ = __pos__ = __float__ = __rpow__ = __rmod__ = __rfloordiv__ = _is_no_number


def index_on_product(indices: Sequence[tuple[Axis, Any]]) -> Any:
    """The index of the tuple that has these, each on its axis."""
    if len(indices) == 1:
        return indices[0][1]
    sizes, parts = list[Size](), list[Any]()
    for axis, index in indices:
        for size, part in zip(axis.factors, parts_on(axis, index), strict=True):
            if sizes and isinstance(size, int) and isinstance(sizes[-1], int):
                sizes[-1], parts[-1] = sizes[-1] * size, parts[-1] * size + part
            else:
                sizes.append(size)
                parts.append(part)
    product = Axis(tuple(sizes))
    return Index(product, parts) if product.names else parts[0]


def _same(ours: Part, theirs: Part) -> Condition:
    if isinstance(ours, IndexTerm) and isinstance(theirs, IndexTerm):
        return Formula("same", ours, theirs)
    if isinstance(theirs, Pick):
        places = range(len(theirs.guards) + 1)
        return any_of(*(all_of(_same(ours, place), theirs.equals(place)) for place in places))
    assert isinstance(theirs, int)
    return ours.equals(theirs) if isinstance(ours, Pick) else Settled(ours == theirs)


def parts_on(axis: Axis, index: object) -> tuple[Part, ...]:
    """The parts of an index, which must be on this axis. Every axis has the index 0."""
    if isinstance(index, Index | Position):
        if index.axis.factors != axis.factors:
            raise misuse(
                f"an index belongs to its axis, and this one ranges over {index.axis}, not {axis}; "
                "if the two sizes are equal, give them one name"
            )
        if isinstance(index, Position):
            if not index.live:
                raise misuse(ESCAPED)
            return (int(index),)
        log = active_recording()
        free = (part.free for part in index.parts if isinstance(part, IndexTerm))
        if not log or frozenset[int]().union(*free).difference(map(id, log.binding)):
            raise misuse(ESCAPED)
        return index.parts
    if not isinstance(index, numbers.Integral) or isinstance(index, bool):
        raise misuse(f"expected an index, not a {type(index).__name__}")
    if not axis.names and 0 <= int(index) < len(axis):
        return (int(index),)
    if index != 0:
        raise misuse(
            f"an axis of size {axis} need not have the index {index}; "
            "reach its indices with for_all, for_some or argmax_over"
        )
    return tuple(IndexTerm("first", value=f) if isinstance(f, str) else 0 for f in axis.factors)
