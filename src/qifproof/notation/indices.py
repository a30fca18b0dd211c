"""How whatever has an index is written: entries, sums, maxima, quantifiers and whole tables.

A binder reaches as far to the right as it can, so it is bracketed if an operation follows it.
"""

from collections.abc import Iterable, Sequence

from qifproof.logic.operators import OPERATORS
from qifproof.logic.statement import Size
from qifproof.notation.layout import (
    COMMA,
    Atom,
    Binder,
    Fenced,
    Layout,
    Script,
    joined,
    number,
    parts_of,
    row,
    words,
)
from qifproof.notation.pieces import Binds, Piece, as_factor
from qifproof.notation.symbols import Symbols

WHOLE_AXIS = Atom("tight", "·")
_COMMA, _BELOW, _BY = Atom("tight", ","), Atom("tight", "<"), Atom("tight", "×")


def entry(table: Layout, indices: Iterable[Layout]) -> Layout:
    return row(table, Fenced(joined(_COMMA, indices), "[]"))


def at_indices(name: Layout, indices: Sequence[Layout]) -> Layout:
    return row(name, Fenced(joined(_COMMA, indices))) if indices else name


def dimensions(sizes: Iterable[Size], symbols: Symbols) -> Layout:
    """n×2."""
    return joined(_BY, (symbols.sizes[s] if isinstance(s, str) else number(s) for s in sizes))


def ranges(indices: Iterable[Piece]) -> Layout:
    """x<n,y<m; or just the letters, where they come without a size."""
    return joined(_COMMA, (row(i.layout, _BELOW, i.size) if i.size else i.layout for i in indices))


def binding(op: str, indices: Sequence[Piece], body: Piece) -> Piece:
    """Σ_x Σ_y is Σ_{x,y}. A guard comes last: Σ_{x,y: x ≠ y}."""
    operator, below = OPERATORS[op], ranges(indices)
    quantifier = operator.sort == "condition"
    is_restricted = False
    if body.restriction and op in body.restriction.binders:
        below = row(below, words(" with " if quantifier else ": "), body.restriction.guard)
        body, is_restricted = body.restriction.body, True
    inner = body.layout if quantifier else as_factor(body.within(Binds.PRODUCT).layout)
    first, *rest = parts_of(inner)
    may_merge = operator.sort != "index" and not is_restricted
    if isinstance(first, Binder) and first.sign == operator.sign and may_merge:
        below, inner = row(below, _COMMA, first.below), row(*rest)
    layout = row(Binder(operator.sign, below, quantifier), inner)
    return Piece(layout, Binds.IMPLICATION if quantifier else Binds.PRODUCT)


def family(axes: Sequence[Sequence[Size]], parts: Sequence[Piece], symbols: Symbols) -> Piece:
    """[f(x,y)]_{x<n,y<m}. An index on a product is a tuple, and its fixed parts are listed."""
    remaining, below = iter(parts), []
    for axis in axes:
        index = [next(remaining).layout if isinstance(s, str) else WHOLE_AXIS for s in axis]
        written = Fenced(joined(_COMMA, index)) if index[1:] else index[0]
        below.append(row(written, _BELOW, dimensions(axis, symbols)))
    bodies = Fenced(joined(COMMA, (body.layout for body in remaining)), "[]")
    return Piece(Script(bodies, joined(_COMMA, below)), Binds.POWER)
