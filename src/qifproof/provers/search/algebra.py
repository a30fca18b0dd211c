"""The search's polynomials: sympy's sparse ones, in a ring with a generator for each unknown."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from sympy import QQ
from sympy.polys.rings import PolyRing

from qifproof.checker.polynomials import Polynomial, constant

Poly = Any  # sympy's PolyElement

_CHANCE_DIVISOR = 50
_FEW_UNKNOWNS = 6


class Algebra:
    """Converts between the checker's polynomials and sympy's. Generator i is node `unknowns[i]`."""

    def __init__(self, unknowns: Sequence[int]) -> None:
        self.unknowns = list(unknowns)
        self.generator = {node: index for index, node in enumerate(unknowns)}
        self.ring = _ring(max(len(unknowns), 1))

    def read(self, polynomial: Polynomial) -> Poly:
        terms = {}
        for monomial, coefficient in polynomial.items():
            exponents = [0] * self.ring.ngens
            for node in monomial:
                exponents[self.generator[node]] += 1
            terms[tuple(exponents)] = QQ(coefficient.numerator, coefficient.denominator)
        return self.ring.dtype(terms)

    def write(self, poly: Poly) -> Polynomial:
        return {
            tuple(n for n, power in zip(self.unknowns, powers, strict=False) for _ in range(power)):
            constant(fraction(coefficient))[()]
            for powers, coefficient in poly.items()
        }  # fmt: skip


@lru_cache
def _ring(size: int) -> Any:
    return PolyRing([f"u{index}" for index in range(size)], QQ)


def fraction(number: Any) -> Fraction:
    return Fraction(int(number.numerator), int(number.denominator))


@lru_cache(maxsize=50_000)
def generators(poly: Poly) -> frozenset[int]:
    return frozenset(i for i, powers in enumerate(zip(*poly, strict=True)) if any(powers))


def degree(poly: Poly) -> int:
    return max(map(sum, poly), default=0)


def primitive(poly: Poly) -> tuple[Any, Poly]:
    """A positive scale, and the polynomial times it, with coprime integer coefficients."""
    if not poly:
        return QQ(1), poly
    content, part = poly.primitive()
    return 1 / content, part


def by_power(poly: Poly, generator: int) -> list[Poly]:
    """The coefficients of 1, x, x², ... for this generator x."""
    parts: dict[int, dict[Any, Any]] = {}
    for powers, coefficient in poly.items():
        rest = (*powers[:generator], 0, *powers[generator + 1 :])
        parts.setdefault(powers[generator], {})[rest] = coefficient
    return [poly.new(parts.get(power, {})) for power in range(max(parts, default=0) + 1)]


def divide_out(poly: Poly, generator: int, equation: Poly) -> tuple[int, Poly, Poly]:
    """For an equation d·x + r, the k, h and x-free rest with d^k·poly = h·equation + rest."""
    offset, lead = by_power(equation, generator)
    *lower, rest = by_power(poly, generator)
    quotient, x, scale = poly.ring.zero, poly.ring.gens[generator], poly.ring.one
    for coefficient in reversed(lower):
        scale *= lead
        quotient = quotient * lead * x + rest
        rest = coefficient * scale - rest * offset
    return len(lower), quotient, rest


def exact_quotient(poly: Poly, divisor: Poly) -> Poly | None:
    """poly / divisor if that is a polynomial. Both are primitive."""
    if not generators(divisor) <= generators(poly):
        return None
    # By Gauss's lemma a divisor also divides at an integer point, which is quick to try.
    if (value := _fingerprint(divisor)) and _fingerprint(poly) % value:
        return None
    quotient, remainder = poly.div(divisor)
    # sympy leaves a stale hash on a quotient, which a copy does not have.
    return None if remainder else quotient.copy()


@lru_cache(maxsize=50_000)
def _fingerprint(poly: Poly) -> int:
    value = 0
    for powers, coefficient in poly.items():
        term = int(coefficient)
        for index, power in enumerate(powers):
            if power:
                term *= (1009 + 97 * index**3) ** power
        value += term
    return value


@lru_cache(maxsize=10_000)
def factors(poly: Poly) -> tuple[tuple[Poly, int], ...]:
    """Primitive factors with their multiplicities. They are hints, so a few may be missed."""
    if degree(poly) <= 1:
        return ((primitive(poly)[1], 1),) if degree(poly) else ()
    used = sorted(generators(poly))
    # Unused generators would cost dearly below.
    small = PolyRing([poly.ring.symbols[index] for index in used], QQ)
    if (linear := next((g for g in used if poly.degree(g) == 1), None)) is not None:
        # a·x + b has no factor but those that a and b share, and the rest.
        offset, lead = (primitive(part)[1] for part in by_power(poly, linear))
        if math.gcd(_fingerprint(offset), _fingerprint(lead)) < _CHANCE_DIVISOR:
            return ((primitive(poly)[1], 1),)
        shared = offset.set_ring(small).gcd(lead.set_ring(small)).set_ring(poly.ring)
        return (*factors(shared), (primitive(poly.exquo(shared).copy())[1], 1))
    # sympy's general method is randomized, and with many unknowns may not return.
    found = poly.set_ring(small).factor_list()[1] if len(used) <= _FEW_UNKNOWNS else [(poly, 1)]
    return tuple((primitive(factor.set_ring(poly.ring))[1], times) for factor, times in found)


def completed_squares(poly: Poly) -> list[Poly]:
    """The linear forms whose squares make up a quadratic, as its LDLᵀ decomposition has them."""
    roots = []
    while degree(poly) == 2:
        pivots = [x for x in poly.ring.gens if poly.coeff(x**2)]
        if not pivots:
            break
        slope = poly.diff(pivots[0])
        poly -= slope**2 / (4 * poly.coeff(pivots[0] ** 2))
        roots.append(primitive(slope)[1])
    return roots
