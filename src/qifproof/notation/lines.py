"""The convex function of a counterexample, as the greatest of its lines."""

from fractions import Fraction

from qifproof.kernel.convex import ConvexFunction
from qifproof.notation.layout import (
    COMMA,
    EQUALS,
    MINUS,
    Atom,
    Fenced,
    Layout,
    Quotient,
    infix,
    joined,
    number,
    row,
)

_T = Atom("name", "t")


def defined(name: Layout, function: ConvexFunction, t: Layout = _T) -> Layout:
    """f(t) = max(1 − 2t, 0)."""
    return row(name, Fenced(t), EQUALS, formula(function, t))


def formula(function: ConvexFunction, t: Layout = _T) -> Layout:
    """A constant comes first."""
    lines = sorted(function.lines, key=lambda line: line[0] != 0)
    terms = [_line(slope, height, t) for slope, height in lines]
    return row(Atom("name", "max"), Fenced(joined(COMMA, terms))) if terms[1:] else terms[0]


def _line(slope: Fraction | str, height: Fraction | str, t: Layout) -> Layout:
    """An irrational number is the text of its decimal."""
    if isinstance(slope, str) or isinstance(height, str):
        return row(number(slope), Atom("mark", "·"), t, infix("+"), Fenced(number(height)))
    if not slope:
        return number(height)
    top, bottom = abs(slope).as_integer_ratio()
    rising: Layout = t if top == 1 else row(number(top), t)
    rising = rising if bottom == 1 else Quotient(rising, number(bottom))
    if slope < 0 < height:
        return row(number(height), infix("−"), rising)
    rising = rising if slope > 0 else row(MINUS, rising)
    return row(rising, infix("+" if height > 0 else "−"), number(abs(height))) if height else rising
