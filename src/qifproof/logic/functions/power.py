"""The real power xᵃ. It is exp(a·log x) where x is positive, and 0 elsewhere.

With that value at 0, whatever the exponent, its algebraic laws need no case for an entry that is 0.
"""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from qifproof.logic.functions.exponential import MAX_BITS, exponential
from qifproof.logic.functions.logarithm import logarithm
from qifproof.logic.functions.patterns import (
    A,
    B,
    C,
    D,
    Operand,
    Pattern,
    all_of,
    any_of,
    applied,
    equal,
)
from qifproof.logic.functions.record import Domain, Function, InCoq, Law, Shape
from qifproof.logic.integers import whole_root
from qifproof.logic.irrationals import AtomKind, Undecided
from qifproof.logic.reals import Real, normal_form

IN_ITS_DOMAIN = "the base of the power is positive, or is 0 with a positive exponent"


def power(base: Any, exponent: Any) -> Any:
    if base <= 0:
        return Fraction(0)
    base, exponent = normal_form(base), normal_form(exponent)
    if isinstance(base, Real) or isinstance(exponent, Real):
        return exponential(exponent * logarithm(base))
    return _of_rationals(Fraction(base), Fraction(exponent))


@lru_cache(maxsize=20_000)
def _of_rationals(base: Fraction, exponent: Fraction) -> Any:
    parts = base.numerator, base.denominator
    if (max(parts).bit_length() - 1) * abs(exponent) > MAX_BITS:
        raise Undecided(f"a power is past the limit of {MAX_BITS:,} bits")
    top, bottom = (whole_root(part, exponent.denominator) for part in parts)
    if top and bottom:
        return Fraction(top, bottom) ** exponent.numerator
    return exponential(exponent * logarithm(base))


def _floats(np: Any, base: Any, exponent: Any) -> Any:
    logarithms = exponent * np.log(np.where(base > 0, base, 1.0))
    return np.where(base > 0, np.exp(np.minimum(logarithms, 200.0)), 0.0)


def _power(base: Operand, exponent: Operand) -> Pattern:
    return applied("power", base, exponent)


def _tangent(at: Pattern, to: Pattern, exponent: Pattern) -> Pattern:
    """The value at `to` of the tangent at `at`, times `at`."""
    return _power(at, exponent) * (at + exponent * (to - at))


_LAWS = (
    Law(
        "power_is_not_negative",
        "a power is not negative",
        _power(A, B) >= 0,
        standing=True,
    ),
    Law(
        "power_is_positive",
        "a power is 0 only where its base is",
        any_of(all_of(A > 0, _power(A, B) > 0), all_of(A <= 0, equal(_power(A, B), 0))),
    ),
    Law(
        "power_of_equals",
        "equal numbers have equal powers",
        premise=all_of(equal(A, C), equal(B, D)),
        result=equal(_power(A, B), _power(C, D)),
        algebraic=True,
    ),
    Law(
        "power_of_one", "1ᵃ = 1", premise=equal(A, 1), result=equal(_power(A, B), 1), algebraic=True
    ),
    Law(
        "power_zero",
        "x⁰ = 1",
        premise=all_of(equal(B, 0), A > 0),
        result=equal(_power(A, B), 1),
        algebraic=True,
    ),
    Law(
        "power_one",
        "x¹ = x",
        premise=all_of(equal(B, 1), A >= 0),
        result=equal(_power(A, B), A),
        algebraic=True,
    ),
    Law(
        "power_of_product",
        "(x·y)ᵃ = xᵃ·yᵃ",
        premise=all_of(equal(C, A * B), A >= 0, B >= 0),
        result=equal(_power(C, D), _power(A, D) * _power(B, D)),
        algebraic=True,
    ),
    Law(
        "power_of_quotient",
        "(x/y)ᵃ = xᵃ·y⁻ᵃ",
        premise=all_of(
            A >= 0, any_of(all_of(B > 0, equal(C * B, A)), all_of(equal(B, 0), equal(C, 0)))
        ),
        result=equal(_power(C, D), _power(A, D) * _power(B, -1 * D)),
        algebraic=True,
    ),
    Law(
        "power_of_exp",
        "(eˣ)ᵃ = exp(x·a)",
        equal(_power(applied("exp", A), B), applied("exp", A * B)),
        algebraic=True,
    ),
    Law(
        "power_to_a_sum",
        "xᵃ⁺ᵇ = xᵃ·xᵇ",
        premise=equal(D, B + C),
        result=equal(_power(A, D), _power(A, B) * _power(A, C)),
        algebraic=True,
    ),
    Law(
        "power_of_power",
        "(xᵃ)ᵇ = xᵃᵇ",
        equal(_power(_power(A, B), C), _power(A, B * C)),
        algebraic=True,
    ),
    Law(
        "power_is_exponential",
        "xᵃ = exp(a·log x)",
        premise=A > 0,
        result=equal(_power(A, B), applied("exp", B * applied("log", A))),
    ),
    Law(
        "log_of_power",
        "log xᵃ = a·log x",
        premise=A > 0,
        result=equal(applied("log", _power(A, B)), B * applied("log", A)),
        algebraic=True,
    ),
    Law(
        "power_less_one",
        "xᵃ = x·xᵃ⁻¹",
        equal(_power(A, B), A * _power(A, B - 1)),
        for_intervals=True,
    ),
    Law(
        "power_by_root",
        "xᵃ = (√x)²ᵃ",
        premise=A >= 0,
        result=equal(_power(A, B), _power(applied("sqrt", A), 2 * B)),
        for_intervals=True,
    ),
    Law(
        "power_rises_with_base",
        "a power with a positive exponent is increasing",
        premise=all_of(A >= 0, B >= 0, C > 0),
        result=all_of(
            any_of(B < A, _power(A, C) <= _power(B, C)), any_of(B <= A, _power(A, C) < _power(B, C))
        ),
    ),
    Law(
        "power_falls_with_base",
        "a power with a negative exponent is decreasing",
        premise=all_of(A > 0, B > 0, C < 0),
        result=all_of(
            any_of(B < A, _power(B, C) <= _power(A, C)), any_of(B <= A, _power(B, C) < _power(A, C))
        ),
    ),
    Law(
        "power_is_monotone_in_exponent",
        "xᵃ rises with a if x ≥ 1, and falls if x ≤ 1",
        premise=B <= C,
        result=all_of(
            any_of(A < 1, _power(A, B) <= _power(A, C)), any_of(A > 1, _power(A, C) <= _power(A, B))
        ),
    ),
    Law(
        "power_above_tangent",
        "xᵃ lies above each tangent, for a ≥ 1",
        premise=all_of(A >= 0, B >= 0, C >= 1),
        result=B * _power(A, C) >= _tangent(B, A, C),
    ),
    Law(
        "negative_power_above_tangent",
        "xᵃ lies above each tangent, for a ≤ 0",
        premise=all_of(A > 0, B >= 0, C <= 0),
        result=B * _power(A, C) >= _tangent(B, A, C),
    ),
    Law(
        "power_below_tangent",
        "xᵃ lies below each tangent, for 0 ≤ a ≤ 1",
        premise=all_of(A >= 0, B >= 0, C >= 0, C <= 1),
        result=B * _power(A, C) <= _tangent(B, A, C),
    ),
)
_SHAPES = (
    Shape("convex_power", "convex", direction=1, on="not negative", given=B >= 1),
    Shape("convex_negative_power", "convex", direction=-1, on="positive", given=B <= 0),
    Shape("concave_power", "concave", direction=1, on="not negative", given=all_of(B >= 0, B <= 1)),
    Shape("convex_in_exponent", "convex", place=1, given=A > 0),
)

POWER = Function(
    noun="power",
    glossary="",
    exact=AtomKind("power", "^", power),
    arity=2,
    floats=_floats,
    coq=InCoq("power", "powers"),
    domain=Domain(lambda x, a: [x > 0, (x >= 0, a > 0)], IN_ITS_DOMAIN),
    least=0,
    sign="not negative",
    shapes=_SHAPES,
    laws=_LAWS,
)
