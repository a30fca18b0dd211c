"""Writing exact values."""

from decimal import Context, Decimal
from fractions import Fraction

from qifproof.logic.reals import Number, Real, formula

_MOST_LOGARITHMS = 40


def exact_text(value: Fraction) -> str:
    """p/q. A mean over many strata can have more digits than `str` will write for an int."""
    numerator, denominator = (f"{Decimal(part):f}" for part in value.as_integer_ratio())
    return numerator if denominator == "1" else f"{numerator}/{denominator}"


def sum_of_logarithms(value: Number) -> str:
    """Finding the formula takes time in the square of its length, so a long one is left out."""
    if isinstance(value, Real) and len(value.top) > _MOST_LOGARITHMS:
        return f"≈{float(value):.15g}" if value else "0"
    return formula(value)


def decimal_text(value: Fraction | float) -> str:
    """Four decimals, or more where those would pass a value off as exactly 0 or 1."""
    for whole in (0, 1):
        if value != whole and abs(float(value) - whole) < 0.00005:
            excess = Fraction(value) - whole
            small = Context(prec=2).divide(abs(excess.numerator), excess.denominator)
            return f"{small:.1e}" if whole == 0 else f"1{'+' if excess > 0 else '-'}{small:.1e}"
    return f"{float(value):.4f}"
