"""An irrational number as text, such as 3/2·log 2 ≈ 1.0397."""

from decimal import Decimal, localcontext
from fractions import Fraction

from qifproof.logic.irrationals import ONE, Atom, Sum

_DIGITS, _LONGEST = 5, 4_000
BITS = 4 * _DIGITS + 20  # of the approximation from which the digits are taken


def spelled(top: Sum, bottom: Sum, near: Fraction) -> str:
    """Its formula, if that is not very long, and its first digits."""
    with localcontext(prec=_DIGITS):
        decimal = f"≈ {Decimal(near.numerator) / near.denominator:g}".replace(" -", " −")
    try:
        text = formula(top, bottom)
    except ValueError:  # Python refuses to write an integer of thousands of digits.
        return decimal
    return f"{text} {decimal}" if len(text) <= _LONGEST else decimal


def formula(top: Sum, bottom: Sum) -> str:
    if bottom == ONE:
        return _sum(top)
    # A quotient by log 2 reads best with the 1 below.
    lead = bottom[min(bottom)]
    top, bottom = ({p: c / lead for p, c in part.items()} for part in (top, bottom))
    above = f"({_sum(top)})" if len(top) > 1 or "/" in _sum(top) else _sum(top)
    alone = len(bottom) == 1 and len(min(bottom)) == 1
    return f"{above}/{_sum(bottom) if alone else f'({_sum(bottom)})'}"


def _sum(terms: Sum) -> str:
    text = ""
    for product, c in sorted(terms.items(), key=lambda term: (term[1] < 0, term[0])):
        factors = list(map(_atom, product))
        if abs(c) != Fraction(1) or not product:
            factors.insert(0, str(abs(c)))
        text += (" − " if c < 0 else " + ") + "·".join(factors)
    return text[3:] if text[1] == "+" else f"−{text[3:]}"


def _as_powers(top: Sum, bottom: Sum) -> str | None:
    """The exponential of a sum of multiples of logarithms."""
    if bottom != ONE or any(len(product) != 1 or product[0].kind.name != "log" for product in top):
        return None
    return "·".join(
        f"{f'({formula(*log.argument.parts)})' if log.depth else log.argument}^({c})"
        for (log,), c in sorted(top.items())
    ).replace("-", "−")


def _atom(atom: Atom) -> str:
    kind, depth, argument = atom
    if depth and kind.name == "exp" and (powers := _as_powers(*argument.parts)):
        return powers
    if depth:
        return f"{kind.sign}({formula(*argument.parts)})"
    if argument < 0 or argument.denominator > 1:
        return f"{kind.sign}({str(argument).replace('-', '−')})"
    return f"{kind.sign} {argument}" if kind.sign.isalpha() else f"{kind.sign}{argument}"
