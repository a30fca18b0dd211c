"""What all tables share: how they are built, indexed and compared."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from fractions import Fraction
from typing import Any, Self, cast

from qifproof.kernel.parts import (
    Cells,
    Family,
    Nested,
    Row,
    axes_of,
    cells,
    equal,
    factors_of,
    flat,
    is_named,
    mapped,
    tabulated,
)
from qifproof.logic.axes import Axis, as_axis, require_room
from qifproof.logic.binders import for_all, sum_over, watched
from qifproof.logic.expressions import NO_LENGTH, Call, Formula
from qifproof.logic.operations import (
    Exact,
    Scalar,
    are_fractions,
    exact,
    oblige,
    over_common_denominator,
    total,
)
from qifproof.logic.recording import Equation, active_recording
from qifproof.logic.runs import caller, misuse
from qifproof.logic.terms import as_term, kept
from qifproof.notebooks import Displayed


class Table(Nested, Displayed):
    """Nested exact numbers or terms.

    `origin` is how a lemma wrote it, for display, and `inner_origin` is what that call returned.
    """

    items: Any
    origin: Call | str | None = None
    inner_origin: Call | str | None = None

    @classmethod
    def _trusted(cls, items: Iterable[Any]) -> Self:
        """Wrap entries that are valid by construction."""
        table = cls.__new__(cls)
        table.items = cells(items)
        return table

    @classmethod
    def _from_function(cls, axes: Iterable[object], f: Callable[..., Exact]) -> Self:
        if not callable(f):
            raise misuse("from_function() takes the axes, and then a function of an index on each")
        require_room(over := list(map(as_axis, axes)))
        entry = watched(over, f)
        entries = tabulated(over, lambda *indices: exact(entry(*indices)))
        return cls(entries)  # type: ignore[call-arg]

    def written_as(self, origin: Call | str) -> Self:
        table = type(self).__new__(type(self))
        vars(table).update(vars(self), origin=origin, inner_origin=self.origin)
        return table

    @property
    def axes(self) -> tuple[Axis, ...]:
        """An axis for each dimension."""
        return axes_of(self.items)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.axes))

    @property
    def entries(self) -> Row:
        """Every entry, row by row."""
        if is_named(self):
            raise misuse(NO_LENGTH)
        return Cells(flat(self.items))

    def __iter__(self) -> Iterator[Any]:
        if active_recording():
            caller()  # Its locals may name the entries.
        return iter(self.items)  # type: ignore[no-any-return]

    def __reversed__(self) -> Iterator[Any]:
        return cast(Iterator[Any], reversed(self.items))

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: Any) -> Any:
        if type(index) is int and index >= 0 and type(items := self.items) is Cells:
            return tuple.__getitem__(items, index)
        return self.items[index]

    def __eq__(self, other: object) -> Any:
        same = equal(self, other)
        if isinstance(same, Formula) and (log := active_recording()):
            log.equations.append(Equation(self, other, same))
        return same

    def __hash__(self) -> int:
        return hash(self.items)

    def __repr__(self) -> str:
        def show(part: Any) -> str:
            if isinstance(part := kept(part), tuple):
                return f"[{', '.join(map(show, part))}]"
            return f"'{part}'" if isinstance(part, Fraction) and part.denominator > 1 else str(part)

        return f"{type(self).__name__}({show(self.items)})"


def listed(values: Any) -> list[Any]:
    if type(values) in (list, tuple, Cells) and values:
        return list(values)
    # Iterating over a dict would quietly take its keys.
    ordered = isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping | Set)
    if not ordered or not (items := list(values)):
        raise misuse('expected a non-empty list, as in ["1/2", "1/2"] or [[1, 0], [0, 1]]')
    return items


def entries_from(values: Any, dimensions: int) -> Any:
    """What a user gave, as the items of a table."""
    if isinstance(level := values.items if isinstance(values, Table) else values, Family):
        if len(level.axes) != dimensions:
            raise misuse(f"expected a table with {dimensions} axes, not {len(level.axes)}")
        return mapped(as_term, level)
    if dimensions == 1:
        row = map(exact, listed(values))
        # Inside a lemma even constants are terms, so that the provers redo the arithmetic.
        return Cells(map(as_term, row) if active_recording() else row)
    parts = Cells(entries_from(part, dimensions - 1) for part in listed(values))
    if len(set(map(factors_of, parts))) > 1:
        if dimensions > 2:
            part = "stratum" if dimensions == 3 else "part of the table"
            raise misuse(f"every {part} must have the same numbers of rows and columns")
        sizes = ", ".join(str(part.axes[0]) for part in parts)
        raise misuse(f"rows must be equally long, but have [{sizes}] entries")
    return parts


def grand_total(part: Any) -> Scalar:
    """The sum of all its entries."""
    if is_named(part):
        return sum_over(part.axes, lambda *indices: part[indices])
    return total(flat(part))


def require_distribution(part: Any, what: str, hint: str = "", row: str = "") -> None:
    """The entries are at least 0, and sum to 1. Those of a channel's row are labelled with it."""

    if not active_recording() and are_fractions(entries := flat(part)):
        numerators, denominator = over_common_denominator(entries)
        if min(numerators) >= 0 and sum(numerators) == denominator:
            return

    def valid(condition: Any, description: Callable[[], str]) -> None:
        if condition is not True:
            oblige("require", condition, description(), implicit=True)

    def instead(value: Scalar, hint: str = "") -> str:
        return f", not {value}{hint}" if isinstance(value, Fraction) else ""

    if is_named(part):
        signs = for_all(part.axes, lambda *indices: part[indices] >= 0)
        valid(signs, lambda: f"each entry of {what} is at least 0")
    else:
        for label, p in _labelled(part, row):
            valid(p >= 0, lambda: f"entry [{label}] of {what} is at least 0{instead(p)}")  # noqa: B023
    whole = grand_total(part)
    valid(whole == 1, lambda: f"the entries of {what} sum to 1{instead(whole, hint)}")


def _labelled(part: Any, label: str) -> Iterator[tuple[str, Any]]:
    for index, inner in enumerate(part):
        longer = f"{label}, {index}" if label else str(index)
        yield from _labelled(inner, longer) if isinstance(inner, tuple) else [(longer, inner)]


def require_same(left: Axis, left_name: str, right: Axis, right_name: str) -> None:
    if left.factors != right.factors:
        fix = "give the two sizes one name" if left.names or right.names else "they must match"
        raise misuse(f"there are {left} {left_name} but {right} {right_name}; {fix}")
