"""An exact real number as text, such as 3/2·log 2 ≈ 1.0397."""

from decimal import Decimal, localcontext
from fractions import Fraction

from qifproof.logic.reals import Atom, Number, Real, Sum, approximation

_DIGITS, _LONGEST = 5, 4_000


def spelled(number: Number) -> str:
    """Its normal form, if that is not very long, and its first digits."""
    if not isinstance(value := number.normal if isinstance(number, Real) else number, Real):
        return str(value)
    near = approximation(value, 4 * _DIGITS + 20)
    with localcontext(prec=_DIGITS):
        decimal = f"≈ {Decimal(near.numerator) / near.denominator:g}".replace(" -", " −")
    try:
        text = _formula(value)
    except ValueError:  # Python refuses to write an integer of thousands of digits.
        return decimal
    return f"{text} {decimal}" if len(text) <= _LONGEST else decimal


def formula(number: Number) -> str:
    """Its normal form alone."""
    value = number.normal if isinstance(number, Real) else number
    return _formula(value) if isinstance(value, Real) else str(value)


def _formula(number: Real) -> str:
    if number.bottom == {(): 1}:
        return _sum(number.top)
    # A quotient by log 2 reads best with the 1 below.
    lead = number.bottom[min(number.bottom)]
    top, bottom = ({p: c / lead for p, c in part.items()} for part in (number.top, number.bottom))
    above = f"({_sum(top)})" if len(top) > 1 or "/" in _sum(top) else _sum(top)
    alone = len(bottom) == 1 and len(min(bottom)) == 1
    return f"{above}/{_sum(bottom) if alone else f'({_sum(bottom)})'}"


def _sum(terms: Sum) -> str:
    text = ""
    for product, c in sorted(terms.items(), key=lambda term: (term[1] < 0, term[0])):
        factors = [str(abs(c))] * (abs(c) != Fraction(1) or not product)
        factors += (_atom(atom) for atom in product)
        text += (" − " if c < 0 else " + ") + "·".join(factors)
    return text[3:] if text[1] == "+" else f"−{text[3:]}"


def _atom(atom: Atom) -> str:
    kind, depth, argument = atom
    if depth:
        return f"{'log' if kind == 'log' else '√'}({_formula(argument.value)})"
    return f"log {argument}" if kind == "log" else f"√{argument}"
