"""The square root."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from qifproof.logic.functions.logarithm import logarithm, root_below
from qifproof.logic.functions.patterns import A, all_of, applied, equal
from qifproof.logic.functions.record import Domain, Function, InCoq, Law, Shape
from qifproof.logic.integers import powers_over
from qifproof.logic.irrationals import ONE, Atom, AtomKind, Enclosure
from qifproof.logic.reals import Number, Real, argument_of, atom_at, normal_form, quotient


def root(number: Any) -> Any:
    if number <= 0:
        return Fraction(0)
    if isinstance(number := normal_form(number), Real):
        return atom_at(_KIND, number)
    whole = number.numerator * number.denominator
    if (near := math.isqrt(whole)) ** 2 == whole:
        return Fraction(near, number.denominator)
    return Real({(Atom(_KIND, 0, whole),): Fraction(1, number.denominator)})


def _enclosure(low: Fraction, high: Fraction, bits: int) -> Enclosure:
    """The argument is known to be positive, even if its lower bound is not."""
    ends = math.floor(low * 2**bits), math.ceil(high * 2**bits)
    least, most = (math.isqrt(max(end, 0) << bits) for end in ends)
    return least, most + 1


def _over_base(whole: int, base: Sequence[int]) -> Number:
    powers = list(powers_over(whole, base))
    odd = tuple(sorted(Atom(_KIND, 0, b) for b, power in powers if power % 2))
    return quotient({odd: Fraction(math.prod(b ** (power // 2) for b, power in powers))}, ONE)


def _product(one: Atom, other: Atom) -> Number | None:
    return argument_of(one) if one == other else None


def _logarithm(argument: Number) -> Any:
    return logarithm(argument) / 2


def _in_smt(name: str, of: str) -> str:
    return f"(ite (< {of} 0.0) (= {name} 0.0) (and (>= {name} 0.0) (= (* {name} {name}) {of})))"


def _coq_bounds(low: Fraction, high: Fraction, bits: int) -> tuple[Fraction, Fraction] | None:
    least, below_most = root_below(low, bits), root_below(high, bits)
    return None if least is None or below_most is None else (least, high / below_most)


_KIND = AtomKind("sqrt", "√", root, _enclosure, _over_base, _product, _logarithm)
_ROOT = applied("sqrt", A)

SQRT = Function(
    noun="root",
    glossary="",
    exact=_KIND,
    floats=lambda np, x: np.sqrt(np.maximum(x, 0.0)),
    coq=InCoq("sqrt", "logarithms", _coq_bounds, values={0: "root_of_0"}),
    domain=Domain(lambda x: [x >= 0], "the argument of sqrt is not negative"),
    least=0,
    sign="not negative",
    shapes=[Shape("concave_root", "concave", direction=1, on="not negative")],
    increasing=True,
    smt=_in_smt,
    laws=[
        Law(
            "root",
            "a square root",
            premise=A >= 0,
            result=all_of(_ROOT >= 0, equal(_ROOT * _ROOT, A)),
            standing=True,
        )
    ],
)
