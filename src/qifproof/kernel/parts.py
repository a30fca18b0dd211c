"""The parts of a table: its rows and columns, on a fixed axis or on a named one."""

from __future__ import annotations

import numbers
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial, reduce
from operator import mul
from typing import Any, cast

from qifproof.logic.axes import Axis, Index, Pick, Position, fixed_axis, parts_on
from qifproof.logic.binders import cases, for_all
from qifproof.logic.expressions import NO_LENGTH, IndexTerm, refusal
from qifproof.logic.iteration import iterated
from qifproof.logic.offsets import as_index
from qifproof.logic.operations import (
    Condition,
    all_of,
    are_fractions,
    is_array,
    not_,
    over_common_denominator,
    where,
)
from qifproof.logic.recording import Argument, active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import Size
from qifproof.logic.terms import Term, as_term

Row = Any  # `Cells` or a `Family` of numbers

_COMPARE = (
    "a row, a column or a table is compared only by == or !=, with one of the same shape or with "
    "a list; for each entry, write all_of(*(a > 0 for a in row))"
)
_COMBINE = (
    "a row, a column or a table takes no arithmetic; write [a + b for a, b in zip(p, q)] "
    "to work entry by entry, or [*p, *q] to join two rows"
)


def _refused(name: str, message: str) -> Callable[[Any, Any], Any]:
    """Python joins, repeats and orders tuples where NumPy works entry by entry."""

    def method(self: Any, other: Any) -> Any:
        if is_array(other):
            return NotImplemented
        rows = isinstance(self, tuple) and isinstance(other, tuple)
        only_joins = rows and "add" in name and len(self) != len(other)
        if active_recording() and not only_joins:
            raise misuse(
                message + "; on a named size, use for_all or from_function" * is_named(self)
            )
        inherited = getattr(tuple, name, None) if isinstance(self, tuple) else None
        return inherited(self, other) if inherited else NotImplemented

    return method


class Nested:
    """A table, or a part of one. `items` is the outermost level of its entries."""

    __slots__ = ()
    is_a_channels_row = False
    __lt__, __le__, __gt__, __ge__ = (
        _refused(f"__{op}__", _COMPARE) for op in ("lt", "le", "gt", "ge")
    )
    __add__, __sub__, __mul__, __truediv__ = (
        _refused(f"__{op}__", _COMBINE) for op in ("add", "sub", "mul", "truediv")
    )
    __radd__, __rsub__, __rmul__ = (
        _refused(f"__r{op}__", _COMBINE) for op in ("add", "sub", "mul")
    )

    @property
    def axes(self) -> tuple[Axis, ...]:
        """An axis for each dimension."""
        return axes_of(self)

    def __ne__(self, other: object) -> Any:
        equal = self.__eq__(other)
        return equal if equal is NotImplemented else not_(equal)


class Cells(Nested, tuple[Any, ...]):
    """What lies along a fixed axis: the entries of a row, or the rows of a matrix.

    It `is_whole` unless a slice left some of them out.
    """

    is_whole = True
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> Any:
        return NotImplemented if is_array(other) else equal(self, other)

    def __getitem__(self, index: Any) -> Any:
        if type(index) is int and index >= 0:
            return tuple.__getitem__(self, index)
        return _indexed(self, index)

    def __iter__(self) -> Iterator[Any]:
        entries = tuple.__iter__(self)
        return iterated(entries, len(self)) if active_recording() and self.is_whole else entries

    def __reversed__(self) -> Iterator[Any]:
        return iter(cast(Cells, self[::-1]))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (tuple(self),)

    @cached_property
    def as_integers(self) -> tuple[list[int], int] | None:
        """Its numerators over a common denominator, if all its entries are fractions."""
        return over_common_denominator(self) if are_fractions(self) else None


class Family(Nested):
    """What lies along a named axis. `bodies` has it once for each fixed part of an index."""

    def __init__(self, axis: Axis, variables: Sequence[IndexTerm], bodies: Iterable[Any]) -> None:
        self.axis, self.variables, self.bodies = axis, tuple(variables), tuple(bodies)

    def __eq__(self, other: object) -> Any:
        return equal(self, other)

    def __getitem__(self, index: Any) -> Any:
        return _indexed(self, index)

    def select(self, parts: Sequence[Any]) -> tuple[Any, list[Any]]:
        """The body for the fixed parts of an index, and the parts that its `variables` take."""
        place, named = 0, []
        for size, part in zip(self.axis.factors, parts, strict=True):
            if isinstance(size, int):
                place = place * size + part
            else:
                named.append(part)
        return self.bodies[place], named

    def __repr__(self) -> str:
        return f"<entries over {self.axis}>"

    __iter__ = __len__ = __contains__ = __reversed__ = __bool__ = __hash__ = refusal(NO_LENGTH)


_NESTED = (tuple, list, Nested)


def _level(value: Any) -> Any:
    return value.items if isinstance(value, Nested) and hasattr(value, "items") else value


def _is_nested(value: object) -> bool:
    return isinstance(value, _NESTED)


def axes_of(value: Any) -> tuple[Axis, ...]:
    axes: tuple[Axis, ...] = ()
    while isinstance(value, _NESTED):
        if type(value) is Cells and value:
            axes, value = (*axes, fixed_axis(len(value))), tuple.__getitem__(value, 0)
        elif isinstance(value, (tuple, list)):
            axes, value = (*axes, fixed_axis(len(value))), next(iter(value), None)
        elif isinstance(value, Family):
            axes, value = (*axes, value.axis), value.bodies[0]
        else:
            value = _level(value)
    return axes


def factors_of(value: Any) -> tuple[tuple[Size, ...], ...]:
    """Its shape, with names. Inside a lemma, axes refuse to say that they differ."""
    return tuple(axis.factors for axis in axes_of(value))


def is_named(value: object) -> bool:
    """Whether it has an axis of a named size."""
    return any([axis.names for axis in axes_of(value)])  # noqa: C419


def along(over: Axis | tuple[Axis, ...], function: Callable[..., Any]) -> Any:
    """The function's values along an axis, or along the product of several."""
    if type(over) is Axis and over.places and not active_recording():
        return Cells(map(function, over.places))
    variables, results = cases(over, function)
    if not variables:
        return Cells(results)
    product = reduce(mul, over) if isinstance(over, tuple) else over
    return Family(product, variables, (r if _is_nested(r) else as_term(r) for r in results))


def tabulated(axes: Sequence[Axis], function: Callable[..., Any]) -> Any:
    """The function's values, nested, with an index from each axis."""
    if len(axes) == 1:
        return along(axes[0], function)
    return along(axes[0], lambda i: tabulated(axes[1:], partial(function, i)))


def mapped(function: Callable[[Any], Any], value: Any) -> Any:
    """The same nesting, with the function of each entry. The function must record no step."""
    if isinstance(level := _level(value), Family):
        return Family(level.axis, level.variables, (mapped(function, b) for b in level.bodies))
    return Cells(mapped(function, part) for part in level) if _is_nested(level) else function(level)


def cells(items: Any) -> Any:
    """Nested tuples as nested `Cells`."""
    if isinstance(items, Family | Cells):
        return items
    level = Cells(items)
    return Cells(map(cells, level)) if level and type(level[0]) is tuple else level


def flat(value: Any) -> list[Any]:
    """Every entry, row by row, on fixed axes."""
    level = [value]
    while _is_nested(level[0]):
        level = [entry for part in level for entry in part]
    return level


def transposed(rows: Any) -> Any:
    """Its first two axes exchanged."""
    if isinstance(rows, Cells) and isinstance(rows[0], Cells):
        return Cells(map(Cells, zip(*rows, strict=True)))
    return along(rows.axes[1], lambda y: rows[:, y])


def each_entry(value: Any, indices: tuple[IndexTerm, ...] = ()) -> Iterator[Argument]:
    """In order, and each with the indices that stand for the named sizes."""
    if isinstance(level := _level(value), Family):
        for body in level.bodies:
            yield from each_entry(body, (*indices, *level.variables))
    elif _is_nested(level):
        for part in level:
            yield from each_entry(part, indices)
    else:
        yield Argument(level, indices)


def _is_plain(index: Any, level: Cells) -> bool:
    if type(index) is Position:
        return index.live and len(index.axis) == len(level)
    return type(index) is int and index >= 0


def _indexed(level: Any, index: Any) -> Any:
    """As in NumPy."""
    indices = index if isinstance(index, tuple) else (index,)
    part = level
    for each in indices:
        if type(part) is not Cells or not _is_plain(each, part):
            break
        part = tuple.__getitem__(part, each)
    else:
        return part
    indices = tuple(as_index(each, place) for place, each in enumerate(indices))
    for each in indices:
        number = isinstance(each, numbers.Integral) and not isinstance(each, bool)
        if not (number or isinstance(each, slice | Index) or each is ...):
            raise misuse(f"an index is an integer or a slice, not a {type(each).__name__}")
    dots, axes = sum(each is ... for each in indices), axes_of(level)
    if dots > 1 or len(indices) - dots > len(axes):
        shape = tuple(len(axis) if not axis.names else str(axis) for axis in axes)
        raise misuse(f"these are too many indices for the shape {shape}")
    rest = [slice(None)] * (len(axes) - len(indices) + 1)
    return _part(level, [one for each in indices for one in (rest if each is ... else [each])])


def _part(level: Any, indices: Sequence[Any]) -> Any:
    if not indices:
        return level
    (first, *rest), level = indices, _level(level)
    if isinstance(level, Family):
        if isinstance(first, slice):
            if not (first.start is first.stop is first.step is None):
                raise misuse(NO_LENGTH)
            return Family(level.axis, level.variables, (_part(body, rest) for body in level.bodies))
        return _part(_at(level, parts_on(level.axis, first)), rest)
    if isinstance(first, Index | Position):
        [first] = parts_on(fixed_axis(len(level)), first)
    if isinstance(first, Pick):
        return _picked(first, [_part(option, rest) for option in level])
    taken: Any = tuple.__getitem__(level, first)
    if not isinstance(first, slice):
        return _part(taken, rest)
    sliced = Cells(_part(each, rest) for each in taken)
    sliced.is_whole = level.is_whole and len(sliced) == len(level)
    return sliced


def _at(family: Family, parts: Sequence[Any]) -> Any:
    for at, part in enumerate(parts):
        if isinstance(part, Pick):
            each = ([*parts[:at], i, *parts[at + 1 :]] for i in range(len(part.guards) + 1))
            return _picked(part, [_at(family, known) for known in each])
    body, terms = family.select(parts)

    def substituted(entry: Any) -> Any:
        if not isinstance(entry, Term) or entry.free.isdisjoint(map(id, family.variables)):
            return entry
        return Term("let", entry, *terms, value=family.variables)

    part = mapped(substituted, body)
    if isinstance(body, Nested):
        part.is_a_channels_row = body.is_a_channels_row
    return part


def _picked(pick: Pick, options: Sequence[Any]) -> Any:
    if axes := axes_of(options[0]):
        return along(axes[0], lambda i: _picked(pick, [option[i] for option in options]))
    result = options[-1]
    for guard, option in reversed(list(zip(pick.guards, options, strict=False))):
        result = where(guard, option, result)
    return result


def _pairs(ours: Any, theirs: Any) -> list[tuple[Any, Any]] | None:
    """The entries that correspond, or None if the shapes differ."""
    if not (_is_nested(ours) and _is_nested(theirs)):
        return None if _is_nested(ours) or _is_nested(theirs) else [(ours, theirs)]
    if len(ours) != len(theirs):
        return None
    if not any(map(_is_nested, (*ours, *theirs))):
        return list(zip(ours, theirs, strict=True))
    parts = list(map(_pairs, ours, theirs))
    return None if None in parts else [pair for part in parts for pair in part or ()]


def equal(ours: Any, theirs: Any) -> Condition:
    if is_named(ours) or is_named(theirs):
        if factors_of(ours) != factors_of(theirs):
            raise misuse(_COMPARE)
        other = mapped(as_term, theirs)
        return for_all(axes_of(ours), lambda *indices: ours[indices] == other[indices])
    pairs = _pairs(ours, theirs)
    if active_recording():
        if pairs is None:
            raise misuse(_COMPARE)
        for _, entry in pairs:
            as_term(entry)  # Beside a constant, a float or a string would pass unnoticed.
    return pairs is not None and all_of(*(a == b for a, b in pairs))
