"""A solver's irrational model over one primitive element θ, as the checker reads a point."""

from fractions import Fraction
from typing import Any

import sympy

from qifproof.provers.encoding import PointData, number_data
from qifproof.provers.smt.portfolio import Model, RealRoot

_X = sympy.Symbol("x")
_DIGITS = 60  # to which θ is evaluated, to tell which interval holds it
_INTERVAL_WIDTH = sympy.Rational(1, 1000)


def algebraic_point(model: Model) -> PointData:
    numbers = [_number(value) for value in model]
    irrational = list({number: None for number in numbers if not number.is_Rational})
    if not irrational:
        return {"values": _data(numbers)}
    minimal, weights, values = sympy.primitive_element(
        irrational, sympy.Symbol("theta"), ex=True, polys=True
    )
    theta: Any = sum(weight * number for weight, number in zip(weights, irrational, strict=True))
    # The checker decides whether the interval isolates a root, and whether the point is any good.
    near = sympy.Rational(str(theta.evalf(_DIGITS)))
    intervals = minimal.intervals(eps=_INTERVAL_WIDTH)
    between = next((low, high) for (low, high), _ in intervals if low <= near <= high)
    # sympy lists coefficients from the highest power down, and the checker from the lowest up.
    in_theta = {number: value[::-1] for number, value in zip(irrational, values, strict=True)}
    return {
        "root": {"of": _data(minimal.all_coeffs()[::-1]), "between": _data(between)},
        "values": [_data(in_theta.get(number, [number])) for number in numbers],
    }


def _number(value: Fraction | RealRoot) -> Any:
    if isinstance(value, Fraction):
        return sympy.Rational(value)
    polynomial = sympy.Poly(value.coefficients[::-1], _X).sqf_part()
    roots_below = polynomial.count_roots(None, sympy.Rational(value.low))
    if polynomial.eval(value.low) == 0:
        roots_below -= 1  # The count includes a root at its end.
    return sympy.CRootOf(polynomial, roots_below)


def _data(numbers: Any) -> list[int | str]:
    return [number_data(Fraction(int(n.numerator), int(n.denominator))) for n in numbers]
