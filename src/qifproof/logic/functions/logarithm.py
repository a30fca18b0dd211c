"""The natural logarithm, and x·log y.

Its main law is Gibbs's inequality. That is a schema, for any number of logarithms and any rational
bound, so it is a rule of the checker: see checker/gibbs.py. Those here relate one logarithm to
another.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from qifproof.logic.functions.patterns import A, B, C, Pattern, all_of, applied, equal, form
from qifproof.logic.functions.record import Abbreviation, Domain, Function, InCoq, Law, Shape
from qifproof.logic.integers import powers_over
from qifproof.logic.irrationals import ONE, Atom, AtomKind, Enclosure
from qifproof.logic.reals import Real, argument_of, atom_at, quotient


def logarithm(number: Any) -> Any:
    if not isinstance(number, Real):
        top, bottom = (number.numerator, number.denominator) if number > 0 else (1, 1)
        pairs = (top, Fraction(1)), (bottom, Fraction(-1))
        return quotient({(Atom(_KIND, 0, n),): c for n, c in pairs if n > 1}, ONE)
    value = number.normal if number > 0 else Fraction(0)
    if not isinstance(value, Real):
        return logarithm(value)
    (product, coefficient), *others = value.top.items()
    simple = [atom.kind.logarithm for atom in product if atom.kind.logarithm]
    if others or value.bottom != ONE or len(simple) < len(product):
        return atom_at(_KIND, value)
    # One product of atoms that each have a simple logarithm, as roots do.
    each = (of(argument_of(atom)) for of, atom in zip(simple, product, strict=True))
    return logarithm(coefficient) + sum(each)


def _over_base(whole: int, base: Sequence[int]) -> Real:
    return Real({(Atom(_KIND, 0, b),): Fraction(power) for b, power in powers_over(whole, base)})


def _enclosure(low: Fraction, high: Fraction, bits: int) -> Enclosure | None:
    if low <= 0:
        return None
    least, _ = enclosed_logarithm(low.numerator, low.denominator, bits)
    _, most = enclosed_logarithm(high.numerator, high.denominator, bits)
    return least, most


@lru_cache(maxsize=20_000)
def enclosed_logarithm(top: int, bottom: int, bits: int) -> Enclosure:
    """Of a positive top / bottom, which is 2ᵏ times a number from 1/2 to 2."""
    k = top.bit_length() - bottom.bit_length()
    top, bottom = (top, bottom << k) if k > 0 else (top << -k, bottom)
    low, high = _near_one(top, bottom, bits)
    least, most = sorted(k * end for end in _near_one(2, 1, bits))
    return low + least, high + most


@lru_cache(maxsize=64)
def _near_one(top: int, bottom: int, bits: int) -> Enclosure:
    """log x = 2·Σ z²ᵏ⁺¹ / (2k + 1), where z = (x − 1) / (x + 1) is at most 1/3."""
    if top < bottom:
        low, high = _near_one(bottom, top, bits)
        return -high, -low
    power = ((top - bottom) << bits) // (top + bottom)
    square, total, odd = power * power >> bits, 0, 1
    while power:
        total, power, odd = total + power // odd, power * square >> bits, odd + 2
    # All was rounded down. A power is short by under 2 units, a term by under 3, the tail by 3.
    return 2 * total, 2 * total + 3 * odd + 3


def root_below(x: Fraction, bits: int) -> Fraction | None:
    """As in coq/theory/logarithms.v, where logarithms are bounded by way of roots."""
    unit = 1 << 2 * bits
    if x * unit * unit < 1:
        return None
    return Fraction(math.isqrt(math.floor(x * unit * unit)), unit)


def _coq_bounds(low: Fraction, high: Fraction, bits: int) -> tuple[Fraction, Fraction] | None:
    if low <= 0:
        return None
    least, less_most = _ln_below(low, bits), _ln_below(1 / high, bits)
    return None if least is None or less_most is None else (least, -less_most)


def _ln_below(x: Fraction, bits: int) -> Fraction | None:
    for _ in range(bits):
        if (root := root_below(x, bits)) is None:
            return None
        x = root
    return (1 - 1 / x) * (1 << bits)


def _log(argument: Pattern) -> Pattern:
    return applied("log", argument)


def _pade(order: int, top: Sequence[int], bottom: Sequence[int]) -> Law:
    """log x ≤ (x − 1)·top(x) / bottom(x) at x = A / B. The error is of order (x − 1)²ᵒʳᵈᵉʳ."""
    return Law(
        f"log_below_pade_{order}",
        f"log lies below its Padé approximant of order {order}",
        premise=_BOTH_POSITIVE,
        result=B * form(bottom, A, B) * (_log(A) - _log(B)) <= (A - B) * form(top, A, B),
        for_intervals=True,
    )


_BOTH_POSITIVE = all_of(A > 0, B > 0)
_LAWS = (
    Law(
        "log_below_tangent",
        "log lies below each tangent",
        premise=_BOTH_POSITIVE,
        result=B * (_log(A) - _log(B)) <= A - B,
        for_intervals=True,
    ),
    _pade(2, [1, 5], [4, 2]),
    _pade(3, [1, 19, 10], [9, 18, 3]),
    _pade(4, [3, 131, 239, 47], [48, 216, 144, 12]),
    Law(
        "log_of_product",
        "log(a·b) = log a + log b",
        premise=all_of(A > 0, B > 0, equal(C, A * B)),
        result=equal(_log(C), _log(A) + _log(B)),
        for_intervals=True,
    ),
    Law(
        "log_of_quotient",
        "log(a / b) = log a − log b",
        premise=_BOTH_POSITIVE,
        result=equal(_log(applied("div", A, B)), _log(A) - _log(B)),
        for_intervals=True,
    ),
    Law(
        "log_of_root",
        "log a = 2·log √a",
        premise=A > 0,
        result=equal(_log(A), 2 * _log(applied("sqrt", A))),
        for_intervals=True,
    ),
)
_KIND = AtomKind("log", "log", logarithm, _enclosure, over_base=_over_base)

LOG = Function(
    noun="logarithm",
    glossary="The natural logarithm, of a positive number.",
    exact=_KIND,
    floats=lambda np, x: np.log(np.where(x > 0, x, 1.0)),
    coq=InCoq("ln", "logarithms", _coq_bounds),
    domain=Domain(lambda x: [x > 0], "the argument of log is positive"),
    least=0,
    shapes=[Shape("concave_log", "concave", direction=1, on="positive")],
    increasing=True,
    laws=_LAWS,
)

XLOGY = Abbreviation(
    "xlogy",
    heading="xlogy(x, y)",
    glossary="x·log y, and 0 where x is 0. Elsewhere y must be positive.",
    definition=A * applied("log", B),
    value=lambda x, y: x * logarithm(y),
    domain=Domain(lambda x, y: [x == 0, y > 0], "in xlogy(x, y), x is 0 or y is positive"),
)
