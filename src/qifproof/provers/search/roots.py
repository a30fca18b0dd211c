"""Writing a solver's irrational model over one root θ, as the checker reads it."""

from fractions import Fraction
from typing import Any

import sympy

from qifproof.provers.encoding import PointData, number_data
from qifproof.provers.smt.portfolio import Model, RealRoot

_X = sympy.Symbol("x")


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
    near = sympy.Rational(str(theta.evalf(60)))
    intervals = (ends for ends, _ in minimal.intervals(eps=sympy.Rational(1, 1000)))
    between = next(ends for ends in intervals if ends[0] <= near <= ends[1])
    in_theta = {number: value[::-1] for number, value in zip(irrational, values, strict=True)}
    return {
        "root": {"of": _data(minimal.all_coeffs()[::-1]), "between": _data(between)},
        "values": [_data(in_theta.get(number, [number])) for number in numbers],
    }


def _number(value: Fraction | RealRoot) -> Any:
    if isinstance(value, Fraction):
        return sympy.Rational(value)
    polynomial = sympy.Poly(value.coefficients[::-1], _X).sqf_part()
    below = polynomial.count_roots(None, sympy.Rational(value.low))
    return sympy.CRootOf(polynomial, below - (polynomial.eval(value.low) == 0))


def _data(numbers: Any) -> list[int | str]:
    return [number_data(Fraction(int(n.numerator), int(n.denominator))) for n in numbers]
