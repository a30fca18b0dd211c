"""The exponential function."""

import math
from fractions import Fraction
from typing import Any

from qifproof.logic.functions.patterns import A, B, C, Pattern, all_of, any_of, applied, equal
from qifproof.logic.functions.record import Function, InCoq, Law, Shape
from qifproof.logic.functions.root import root
from qifproof.logic.irrationals import ONE, Atom, AtomKind, Enclosure, Undecided
from qifproof.logic.reals import Number, Real, argument_of, atom_at, normal_form, whole_power

MAX_ARGUMENT = 10_000
_GUARD_BITS = 32


def exponential(number: Any) -> Any:
    exponent, factor = _without_whole_logarithms(normal_form(number))
    if isinstance(exponent, Real):
        return factor * atom_at(_KIND, exponent)
    return factor * atom_at(_KIND, Fraction(exponent)) if exponent else factor


def _without_whole_logarithms(exponent: Number) -> tuple[Number, Number]:
    """What is left of it, and a factor in place of the rest: exp(k·log a) is aᵏ.

    Half the logarithm of a whole number goes too, so that no exponential is a square root.
    """
    factor: Number = Fraction(1)
    if isinstance(exponent, Real) and exponent.bottom == ONE:
        for product, c in exponent.top.items():
            if len(product) == 1 and product[0].kind.name == "log" and abs(c) <= MAX_ARGUMENT:
                argument, (whole, rest) = argument_of(product[0]), divmod(c, 1)
                has_a_half = 2 * rest >= 1 and not product[0].depth
                factor *= whole_power(argument, whole) * (root(argument) if has_a_half else 1)
                if taken := whole + Fraction(has_a_half, 2):
                    exponent -= Real({product: taken})
    return normal_form(exponent), factor


def _product(one: Atom, other: Atom) -> Any:
    return exponential(argument_of(one) + argument_of(other))


def _logarithm(argument: Number) -> Number:
    return argument


def _enclosure(low: Fraction, high: Fraction, bits: int) -> Enclosure:
    if high > MAX_ARGUMENT:
        raise Undecided(f"an argument of exp is past the limit of {MAX_ARGUMENT:,}")
    return _enclosed(low, bits)[0], _enclosed(high, bits)[1]


def _enclosed(x: Fraction, bits: int) -> Enclosure:
    if x < -bits:  # It is then below 2⁻ᵇⁱᵗˢ.
        return 0, 1
    # eˣ is the square of e to the x/2, so the series is summed where x is at most 1/2.
    halvings = math.ceil(abs(x)).bit_length() + 1
    precision = bits + halvings + _GUARD_BITS
    low, high = _series(math.floor(abs(x) * 2 ** (precision - halvings)), precision)
    for _ in range(halvings):
        low, high = low * low >> precision, (high * high >> precision) + 1
    if x < 0:
        low, high = (1 << 2 * precision) // high, (1 << 2 * precision) // low + 1
    return low >> precision - bits, (high >> precision - bits) + 1


def _series(x: int, bits: int) -> Enclosure:
    """Σ yᵏ / k!, for any y from x up to x + 1 in units of 2⁻ᵇⁱᵗˢ that is at most 1/2."""
    term, total, k = 1 << bits, 0, 0
    while term:
        total, k = total + term, k + 1
        term = (term * x >> bits) // k
    # All was rounded down. A term is short by under 4 units, the tail by 8, and y adds under 2.
    return total, total + 4 * k + 10


def _coq_bounds(low: Fraction, high: Fraction, bits: int) -> tuple[Fraction, Fraction] | None:
    if max(-low, high) > MAX_ARGUMENT:
        return None
    reciprocal = _exp_below(-high, bits)
    return (_exp_below(low, bits), 1 / reciprocal) if reciprocal > 0 else None


def _exp_below(x: Fraction, bits: int) -> Fraction:
    """As in coq/theory/exponential.v: 1 + x/2ᵏ, squared k times."""
    unit, below = 1 << 2 * bits, max(1 + x / 2**bits, Fraction(0))
    for _ in range(bits):
        below = Fraction(math.floor(below * below * unit), unit)
    return below


def _exp(argument: Pattern) -> Pattern:
    return applied("exp", argument)


def _cubic(x: Pattern) -> Pattern:
    """6 times the Taylor polynomial of degree 3."""
    return 6 + 6 * x + 3 * x * x + x * x * x


def _taylor(degree: int) -> Law:
    """In Horner's form, and with whole coefficients. The degree must be odd."""
    polynomial = degree + (A - B)
    for k in reversed(range(degree - 1)):
        polynomial = math.factorial(degree) // math.factorial(k) + (A - B) * polynomial
    return Law(
        f"exp_above_taylor_{degree}",
        f"exp lies above each Taylor polynomial of degree {degree}",
        math.factorial(degree) * _exp(A) >= _exp(B) * polynomial,
        for_intervals=True,
    )


_LOG_A = applied("log", A)
_LAWS = (
    Law(
        "exp_above_tangent",
        "exp is positive, and lies above its tangent at 0",
        all_of(_exp(A) > 0, _exp(A) >= 1 + A, _exp(A) * (1 - A) <= 1),
        standing=True,
    ),
    Law(
        "exp_off_tangent",
        "exp meets its tangent only at 0",
        any_of(equal(A, 0), all_of(_exp(A) > 1 + A, _exp(A) * (1 - A) < 1)),
    ),
    Law(
        "exp_of_sum",
        "exp(a + b) = exp a · exp b",
        premise=equal(C, A + B),
        result=equal(_exp(C), _exp(A) * _exp(B)),
    ),
    Law(
        "exp_of_opposite",
        "exp a · exp(−a) = 1",
        premise=equal(A + B, 0),
        result=equal(_exp(A) * _exp(B), 1),
    ),
    Law(
        "exp_is_increasing",
        "exp is increasing",
        all_of(any_of(B < A, _exp(A) <= _exp(B)), any_of(B <= A, _exp(A) < _exp(B))),
        early=True,
    ),
    Law(
        "exp_inverts_log",
        "exp is the inverse of log",
        premise=A > 0,
        result=any_of(
            all_of(_LOG_A < B, _exp(B) > A),
            all_of(equal(_LOG_A, B), equal(A, _exp(B))),
            all_of(_LOG_A > B, _exp(B) < A),
        ),
        early=True,
    ),
    Law("exp_is_convex", "exp lies above each tangent", _exp(A) >= _exp(B) * (1 + A - B)),
    Law(
        "exp_above_cubic",
        "exp lies above its Taylor polynomial of degree 3",
        all_of(6 * _exp(A) >= _cubic(A), _exp(A) * _cubic(-1 * A) <= 6),
    ),
    *map(_taylor, (3, 5, 7)),
    Law(
        "exp_of_half",
        "exp a is the square of exp(a / 2)",
        equal(_exp(A), _exp(Fraction(1, 2) * A) * _exp(Fraction(1, 2) * A)),
        for_intervals=True,
    ),
    Law(
        "exp_of_difference",
        "exp a = exp b · exp(a − b)",
        equal(_exp(A), _exp(B) * _exp(A - B)),
        for_intervals=True,
    ),
    Law(
        "exp_of_log",
        "exp(log a) = a",
        premise=A > 0,
        result=equal(_exp(_LOG_A), A),
        for_intervals=True,
    ),
    Law("log_of_exp", "log(exp a) = a", equal(applied("log", _exp(A)), A), for_intervals=True),
)
_KIND = AtomKind("exp", "exp", exponential, _enclosure, product=_product, logarithm=_logarithm)

EXP = Function(
    noun="exponential",
    glossary="The exponential function: e to this power.",
    exact=_KIND,
    floats=lambda np, x: np.exp(np.minimum(x, 200.0)),
    coq=InCoq("exp", "exponential", _coq_bounds, values={0: "exp_of_0"}),
    sign="positive",
    shapes=[Shape("convex_exp", "convex", direction=1)],
    increasing=True,
    laws=_LAWS,
)
