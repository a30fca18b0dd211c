"""The exponential function."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import Any, cast

from qifproof.logic.functions.logarithm import logarithm
from qifproof.logic.functions.patterns import A, B, C, Pattern, all_of, any_of, applied, equal
from qifproof.logic.functions.record import Function, InCoq, Law, Shape
from qifproof.logic.functions.root import root
from qifproof.logic.irrationals import (
    ONE,
    Atom,
    AtomKind,
    Enclosure,
    Sum,
    Undecided,
    atoms_in,
    largest_term,
)
from qifproof.logic.reals import (
    Number,
    Real,
    argument_of,
    atom_at,
    normal_form,
    quotient,
    whole_power,
)

MAX_ARGUMENT = 10_000
MAX_BITS = 100_000  # of a power of a rational
_MOST_TERMS = 20
_GUARD_BITS = 32


def exponential(number: Any) -> Any:
    """Real powers are kept as exp(c·log a), in a form in which equal ones tend to look alike."""
    exponent, factor = _without_whole_logarithms(normal_form(number))
    if (alike := _with_sums_scaled(exponent)) is not exponent:
        exponent, further = _without_whole_logarithms(normal_form(alike))
        factor *= further
    if isinstance(exponent, Real):
        return factor * atom_at(_KIND, exponent)
    return factor * atom_at(_KIND, Fraction(exponent)) if exponent else factor


def _logarithms_in(exponent: Number) -> dict[Atom, Fraction]:
    """Those that are terms of it, each with its coefficient."""
    terms = exponent.top if isinstance(exponent, Real) and exponent.bottom == ONE else {}
    return {p[0]: c for p, c in terms.items() if len(p) == 1 and p[0].kind.name == "log"}


def _without_whole_logarithms(exponent: Number, *, of_any: bool = False) -> tuple[Number, Number]:
    """What is left of it, and a factor in place of the rest: exp(k·log a) is aᵏ.

    Half the logarithm of a whole number goes too, so that no exponential is a square root. Unless
    `of_any`, an irrational a goes only altogether, so that a power of its power is still one term.
    """
    factor: Number = Fraction(1)
    taken: Sum = {}
    for atom, c in _logarithms_in(exponent).items():
        whole, rest = divmod(c, 1)
        if atom.depth and rest and not of_any:
            continue
        has_a_half = 2 * rest >= 1 and not atom.depth
        if (whole or has_a_half) and _is_short(argument := argument_of(atom), abs(whole)):
            factor *= whole_power(argument, whole) * (root(argument) if has_a_half else 1)
            taken[(atom,)] = whole + Fraction(has_a_half, 2)
    return normal_form(exponent - quotient(taken, ONE)) if taken else exponent, factor


def _is_short(base: Number, exponent: int) -> bool:
    """Whether this power of it is worth multiplying out."""
    if not isinstance(base, Real):
        return (base.numerator.bit_length() - 1) * exponent <= MAX_BITS
    terms = max(len(base.top), len(base.bottom))
    is_low = exponent <= _MOST_TERMS
    return exponent <= 1 or (is_low and math.comb(terms + exponent - 1, exponent) <= _MOST_TERMS)


def _with_sums_scaled(exponent: Number) -> Number:
    """Sums with one exponent are multiplied, and their largest term is taken out as a factor.

    So (2a + 2b)ᶜ looks like 2ᶜ·(a + b)ᶜ, and a high power of a small sum keeps its precision.
    """
    groups: dict[Fraction, list[Atom]] = {}
    for atom, c in _logarithms_in(exponent).items():
        if atom.depth:
            groups.setdefault(c, []).append(atom)
    for c, atoms in groups.items():
        if len(atoms) > 1 and math.prod(len(a.argument.top) for a in atoms) > _MOST_TERMS**2:
            continue
        base = normal_form(math.prod(map(argument_of, atoms), start=Fraction(1)))
        scale = _logarithm_of_largest_term(base)
        if len(atoms) > 1 or scale is not None:
            exponent -= Real({(atom,): c for atom in atoms})
            scaled = logarithm(base) if scale is None else logarithm(base * exponential(-scale))
            exponent += c * (scaled if scale is None else scaled + scale)
    return exponent


def _logarithm_of_largest_term(number: Number) -> Number | None:
    """None unless it is a sum, and that term is a product of powers of integers other than 1."""
    if not isinstance(number, Real) or number.bottom != ONE or len(number.top) < 2:
        return None
    if (term := largest_term(number.top)) == ONE:
        return None
    within = atoms_in(term)
    if any(atom.depth and atom.kind != _KIND for atom in within):
        return None
    is_simple = all(atom.kind.logarithm for product in term for atom in product)
    return cast(Number, logarithm(quotient(term, ONE))) if is_simple else None


@lru_cache(maxsize=20_000)
def _product(one: Atom, other: Atom) -> Any:
    return exponential(argument_of(one) + argument_of(other))


def _expanded(atom: Atom) -> Any:
    exponent, factor = _without_whole_logarithms(argument_of(atom), of_any=True)
    return factor * exponential(exponent)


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
        "exp_of_equals",
        "equal numbers have equal exponentials",
        premise=equal(A, B),
        result=equal(_exp(A), _exp(B)),
        algebraic=True,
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
_KIND = AtomKind(
    "exp",
    "exp",
    exponential,
    _enclosure,
    product=_product,
    logarithm=_logarithm,
    expanded=_expanded,
)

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
