"""An irrational number as text, such as 3/2·log 2 ≈ 1.0397."""

import re
from collections.abc import Iterator
from decimal import Decimal, localcontext
from fractions import Fraction
from typing import Any

from qifproof.logic.irrationals import ONE, Atom, Product, Sum

_DIGITS, _LONGEST = 5, 4_000
BITS = 4 * _DIGITS + 20  # of the approximation from which the digits are taken
# For each base, as the depth and the argument of an atom.
_Exponents = dict[tuple[int, Any], Fraction]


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
    above, below = _sum(top), _sum(bottom)
    if len(bottom) > 1 or "·" in _outside_brackets(below):
        below = f"({below})"
    # log 2/(1 + √2) could be the logarithm of a quotient.
    is_open = re.search(r"[a-z] \d+$", above) and not below.startswith("log")
    is_compound = len(top) > 1 or "/" in _outside_brackets(above)
    return f"({above})/{below}" if is_open or is_compound else f"{above}/{below}"


def _outside_brackets(text: str) -> str:
    while (shorter := re.sub(r"\([^()]*\)", "", text)) != text:
        text = shorter
    return text


def _sum(terms: Sum) -> str:
    text = ""
    for product, c in sorted(terms.items(), key=lambda term: (term[1] < 0, term[0])):
        text += (" − " if c < 0 else " + ") + _product(abs(c), product)
    return text[3:] if text[1] == "+" else f"−{text[3:]}"


def _product(coefficient: Fraction, product: Product) -> str:
    """The powers of one base are written as one. Logarithms come last, as they have no brackets."""
    exponents: _Exponents = {}
    others = []
    for atom in sorted(product, key=lambda atom: (atom.kind.name == "log", atom.kind.name)):
        if powers := _as_powers(atom):
            exponents |= {base: exponents.get(base, 0) + c for base, c in powers.items()}
        elif atom.kind.name == "sqrt" and (atom.depth, atom.argument) in exponents:
            exponents[atom.depth, atom.argument] += Fraction(1, 2)
        else:
            others.append(_atom(atom))
    coefficient, exponents = _absorbed(coefficient, exponents)
    factors = [*_powers(exponents), *others]
    return "·".join(factors if coefficient == 1 and factors else [str(coefficient), *factors])


def _as_powers(atom: Atom) -> _Exponents | None:
    """The exponent of each base, if this is the exponential of a sum of multiples of logarithms."""
    if not atom.depth or atom.kind.name != "exp":
        return None
    top, bottom = atom.argument.parts
    if bottom != ONE or any(len(product) != 1 or product[0].kind.name != "log" for product in top):
        return None
    return {(log.depth, log.argument): c for (log,), c in sorted(top.items())}


def _absorbed(coefficient: Fraction, exponents: _Exponents) -> tuple[Fraction, _Exponents]:
    """With the coefficient in the exponents, if it is a product of powers of their bases."""
    rest, raised = coefficient, dict(exponents)
    for depth, base in exponents:
        while _is_whole(depth, base) and rest.numerator % base == 0:
            rest, raised[depth, base] = rest / base, raised[depth, base] + 1
        while _is_whole(depth, base) and rest.denominator % base == 0:
            rest, raised[depth, base] = rest * base, raised[depth, base] - 1
    return (rest, raised) if rest == 1 else (coefficient, exponents)


def _is_whole(depth: int, base: Any) -> bool:
    return not depth and base.denominator == 1 and base > 1


def _powers(exponents: _Exponents) -> Iterator[str]:
    """Rational bases with the same or opposite exponents make one."""
    bases: dict[Fraction, Fraction] = {}
    for (depth, base), exponent in exponents.items():
        if depth:
            yield _power(formula(*base.parts), exponent)
        elif -exponent in bases:
            bases[-exponent] /= base
        else:
            bases[exponent] = bases.get(exponent, Fraction(1)) * base
    yield from (_power(str(base), exponent) for exponent, base in bases.items())


def _power(base: str, exponent: Fraction) -> str:
    return f"{base if base.isdigit() else f'({base})'}^({exponent})".replace("-", "−")


def _atom(atom: Atom) -> str:
    kind, depth, argument = atom
    if depth:
        return f"{kind.sign}({formula(*argument.parts)})"
    if kind.name == "exp" and argument == 1:
        return "e"
    if kind.name == "exp" or argument < 0 or argument.denominator > 1:
        return f"{kind.sign}({str(argument).replace('-', '−')})"
    return f"{kind.sign} {argument}" if kind.sign.isalpha() else f"{kind.sign}{argument}"
