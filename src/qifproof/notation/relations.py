"""Comparisons and connectives as layouts."""

from collections.abc import Sequence

from qifproof.logic.operators import COMPARISONS
from qifproof.notation.layout import Atom, Binder, Layout, infix, joined, parts_of, row, words
from qifproof.notation.pieces import Binds, Piece, sign_of

_CONDITION_SIGNS = [sign_of(op) for op in (*COMPARISONS, "and", "or", "implies", "iff")]
_ASCENDING: dict[Layout, Layout] = {infix(a): infix(b) for a, b in ("≤≤", "<<", "≥≤", "><")}


def condition(op: str, parts: Sequence[Piece]) -> Piece:
    if op in (*COMPARISONS, "same"):
        return Piece(joined(sign_of(op), (p.layout for p in parts)), Binds.RELATION)
    if op == "not":
        return Piece(row(Atom("mark", "¬"), parts[0].within(Binds.SUM).layout))
    if len(parts) < 2:
        return parts[0] if parts else Piece(words("true" if op == "and" else "false"))
    sign = sign_of(op)
    if op in ("implies", "iff"):
        sides = (part.within(Binds.RELATION).layout for part in parts)
        return Piece(joined(sign, sides), Binds.IMPLICATION)

    def member(part: Piece) -> Layout:
        alike = part.binds == Binds.JUNCTION and sign in parts_of(part.layout)
        return part.layout if alike else part.within(Binds.RELATION).layout

    members = [member(part) for part in parts]
    members = chained(members) if op == "and" else members
    return Piece(joined(sign, members), Binds.JUNCTION)


def chained(conjuncts: Sequence[Layout]) -> list[Layout]:
    """`x ≥ 1` followed by `x ≤ 2` is written `1 ≤ x ≤ 2`."""
    result: list[Layout] = []
    for conjunct in conjuncts:
        lower, upper = (_ascending(result[-1]) if result else None), _ascending(conjunct)
        if lower and upper and lower[2] == upper[0] and upper[1] in parts_of(conjunct):
            result[-1] = row(*lower, *upper[1:])
        else:
            result.append(conjunct)
    return result


def _ascending(layout: Layout) -> tuple[Layout, Layout, Layout] | None:
    """The lesser side, the sign and the greater side, if this is a single inequality."""
    parts = parts_of(layout)
    signs = [(i, part) for i, part in enumerate(parts) if part in _CONDITION_SIGNS]
    quantified = any(isinstance(part, Binder) and part.quantifier for part in parts)
    if quantified or len(signs) != 1 or signs[0][1] not in _ASCENDING:
        return None
    [(index, sign)] = signs
    left, right = row(*parts[:index]), row(*parts[index + 1 :])
    return (left, sign, right) if _ASCENDING[sign] == sign else (right, _ASCENDING[sign], left)
