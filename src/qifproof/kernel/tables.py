"""What all tables share: indexing as in NumPy, and comparison entry by entry."""

from __future__ import annotations

import copy
import numbers
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, Generic, Self, TypeVar

from qifproof.arithmetic.operations import Condition, Scalar, all_of, is_array, not_
from qifproof.arithmetic.recording import active_recording, slip
from qifproof.arithmetic.terms import Call, as_term, kept

Row = tuple[Scalar, ...]
Item = TypeVar("Item")

_COMPARE = (
    "a row, a column or a table is compared only by == or !=, with one of the same shape or with "
    "a list; for each entry, write all_of(*(a > 0 for a in row))"
)
_COMBINE = (
    "a row, a column or a table takes no arithmetic; write [a + b for a, b in zip(p, q)] "
    "to work entry by entry, or [*p, *q] to join two rows"
)


def _is_nested(value: object) -> bool:
    return isinstance(value, tuple | list | Table)


def _shape(level: Any) -> tuple[int, ...]:
    return (len(level), *_shape(next(iter(level), None))) if _is_nested(level) else ()


def _pairs(ours: Any, theirs: Any) -> list[tuple[Any, Any]] | None:
    """The entries that correspond, or None if the shapes differ."""
    if not (_is_nested(ours) and _is_nested(theirs)):
        return None if _is_nested(ours) or _is_nested(theirs) else [(ours, theirs)]
    parts = list(map(_pairs, ours, theirs))
    if len(ours) != len(theirs) or None in parts:
        return None
    return [pair for part in parts for pair in part or ()]


def _equal(ours: object, theirs: object) -> Condition:
    pairs = _pairs(ours, theirs)
    if active_recording():
        if pairs is None:
            raise slip(_COMPARE)
        for _, entry in pairs:
            as_term(entry)  # Beside a constant, a float or a string would pass unnoticed.
    return pairs is not None and all_of(*(a == b for a, b in pairs))


def _refused(name: str, message: str) -> Callable[[Any, Any], Any]:
    """Python joins, repeats and orders tuples where NumPy works entry by entry."""

    def method(self: Any, other: Any) -> Any:
        if is_array(other):
            return NotImplemented
        rows = isinstance(self, tuple) and isinstance(other, tuple)
        only_joins = rows and "add" in name and len(self) != len(other)
        if active_recording() and not only_joins:
            raise slip(message)
        inherited = getattr(tuple, name, None) if isinstance(self, tuple) else None
        return inherited(self, other) if inherited else NotImplemented

    return method


class _Unambiguous:
    __slots__ = ()
    __lt__, __le__, __gt__, __ge__ = (
        _refused(f"__{op}__", _COMPARE) for op in ("lt", "le", "gt", "ge")
    )
    __add__, __sub__, __mul__, __truediv__ = (
        _refused(f"__{op}__", _COMBINE) for op in ("add", "sub", "mul", "truediv")
    )
    __radd__, __rsub__, __rmul__ = (
        _refused(f"__r{op}__", _COMBINE) for op in ("add", "sub", "mul")
    )

    def __ne__(self, other: object) -> Any:
        equal = self.__eq__(other)
        return equal if equal is NotImplemented else not_(equal)


class Cells(_Unambiguous, tuple[Any, ...]):
    """A row, a column or any other part of a table."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> Any:
        return NotImplemented if is_array(other) else _equal(self, other)

    def __getitem__(self, index: Any) -> Any:
        if type(index) is int:
            return tuple.__getitem__(self, index)
        return _part(self, _for_each_axis(index if isinstance(index, tuple) else (index,), self))


def cells(items: Iterable[Any]) -> Cells:
    """Nested tuples as nested `Cells`."""
    level = Cells(items)
    return Cells(map(cells, level)) if level and type(level[0]) is tuple else level


def _for_each_axis(indices: Sequence[Any], level: Cells) -> list[Any]:
    for index in indices:
        number = isinstance(index, numbers.Integral) and not isinstance(index, bool)
        if not (number or isinstance(index, slice) or index is ...):
            raise slip(f"an index is an integer or a slice, not a {type(index).__name__}")
    dots, axes = sum(index is ... for index in indices), len(_shape(level))
    if dots > 1 or len(indices) - dots > axes:
        raise slip(f"these are too many indices for the shape {_shape(level)}")
    rest = [slice(None)] * (axes - len(indices) + 1)
    return [each for index in indices for each in (rest if index is ... else [index])]


def _part(level: Any, indices: Sequence[Any]) -> Any:
    if not indices:
        return level
    first, *rest = indices
    taken: Any = tuple.__getitem__(level, first)
    return Cells(_part(p, rest) for p in taken) if isinstance(first, slice) else _part(taken, rest)


class Table(_Unambiguous, Generic[Item]):
    """Nested tuples of exact numbers or terms. `origin` is how a lemma wrote it, for display."""

    items: tuple[Item, ...]
    origin: Call | str | None = None

    @classmethod
    def _trusted(cls, items: Iterable[Item]) -> Self:
        """Wrap entries that are valid by construction."""
        table = cls.__new__(cls)
        table.items = cells(items)
        return table

    def written_as(self, origin: Call | str) -> Self:
        table = copy.copy(self)
        table.origin = origin
        return table

    @property
    def shape(self) -> tuple[int, ...]:
        return _shape(self.items)

    @property
    def entries(self) -> Row:
        """Every entry, row by row."""
        level: Any = self.items
        while isinstance(level[0], tuple):
            level = [entry for part in level for entry in part]
        return Cells(level)

    def __iter__(self) -> Iterator[Item]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: Any) -> Any:
        return self.items[index]

    def __eq__(self, other: object) -> Any:
        return _equal(self, other)

    def __hash__(self) -> int:
        return hash(self.items)

    def __repr__(self) -> str:
        def show(part: Any) -> str:
            if isinstance(part := kept(part), tuple):
                return f"[{', '.join(map(show, part))}]"
            return f"'{part}'" if isinstance(part, Fraction) and part.denominator > 1 else str(part)

        return f"{type(self).__name__}({show(self.items)})"

    def _repr_latex_(self) -> str | None:
        from qifproof.notation.notebook import table_latex

        return table_latex(self)
