"""The search's polynomials: FLINT's, in a ring with a generator for each unknown.

A `Polynomial` is the checker's dictionary, a `Raw` is FLINT's object, and a `Poly` is a primitive
polynomial that is stored once, with what has been computed about it.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, reduce
from typing import Any, NamedTuple

from flint import fmpq, fmpq_mpoly_ctx

from qifproof.checker.polynomials import Number, Polynomial

Raw = Any  # FLINT's fmpq_mpoly

_MOST_TERMS_FACTORED = 400
_BITS_OF_A_COORDINATE = 48
# Work: for each call, for each term, and a unit for so many exponents.
_WORK_TO_NORMALIZE, _WORK_TO_DIVIDE = 60, 30
_WORK_A_TERM_NORMALIZED, _WORK_A_TERM_WRITTEN, _WORK_A_TERM_FACTORED = 2, 5, 50
_EXPONENTS_READ_A_UNIT, _EXPONENTS_WRITTEN_A_UNIT = 4, 6


class PseudoDivision(NamedTuple):
    """dᵖᵒʷᵉʳ · dividend = quotient · (d·x + r) + remainder, and the remainder has no x."""

    power: int
    quotient: Raw
    remainder: Raw


class Algebra:
    """Unknowns go by the numbers of their nodes.

    Arithmetic adds to `unpaid_work`, which the splitter pays for at each case.
    """

    def __init__(self, unknowns: Sequence[int]) -> None:
        self.unknowns, self.one = list(unknowns), fmpq(1)
        self.unpaid_work = 0
        self._places = {unknown: place for place, unknown in enumerate(unknowns)}
        self.ring = fmpq_mpoly_ctx.get(("u", max(len(unknowns), 1)), "lex")
        chance = random.Random(0)
        coordinates = (chance.getrandbits(_BITS_OF_A_COORDINATE) for _ in range(self.ring.nvars()))
        self._point = [fmpq(coordinate) for coordinate in coordinates]
        self._polys: dict[int, Poly] = {}

    def generator(self, unknown: int) -> Raw:
        return self.ring.gen(self._places[unknown])

    def constant(self, value: Any) -> Raw:
        return self.ring.constant(value)

    def read(self, polynomial: Polynomial) -> Raw:
        terms = {}
        for monomial, coefficient in polynomial.items():
            exponents = [0] * len(self._point)
            for unknown in monomial:
                exponents[self._places[unknown]] += 1
            terms[tuple(exponents)] = rational(coefficient)
        self.unpaid_work += len(terms) * len(self._point) // _EXPONENTS_READ_A_UNIT
        return self.ring.from_dict(terms)

    def write(self, raw: Raw) -> Polynomial:
        used = [(place, self.unknowns[place]) for place, d in enumerate(raw.degrees()) if d > 0]
        a_term = _WORK_A_TERM_WRITTEN + len(self._point) // _EXPONENTS_WRITTEN_A_UNIT
        self.unpaid_work += len(raw) * a_term
        return {
            tuple(unknown for place, unknown in used for _ in range(powers[place])): number(c)
            for powers, c in zip(raw.monoms(), raw.coeffs(), strict=True)
        }

    def normalized(self, raw: Raw) -> tuple[Any, Poly]:
        """The positive scale that makes the polynomial primitive, and the polynomial times it."""
        self.unpaid_work += _WORK_TO_NORMALIZE + _WORK_A_TERM_NORMALIZED * len(raw)
        scale = 1 / abs(reduce(fmpq.gcd, raw.coeffs())) if raw else fmpq(1)
        part = raw * scale
        # FLINT's polynomials have no hash, so the value at a random point stands in for one. By
        # the Schwartz–Zippel lemma, two polynomials that differ hardly ever agree there.
        value = int(part(*self._point).p)
        if value not in self._polys:
            self._polys[value] = Poly(self, part, value)
        return scale, self._polys[value]

    def primitive(self, raw: Raw) -> Poly:
        """The primitive part, which has the same sign everywhere."""
        _, poly = self.normalized(raw)
        return poly

    def derivative(self, raw: Raw, unknown: int) -> Raw:
        return raw.derivative(self._places[unknown])

    def _coefficients(self, raw: Raw, unknown: int) -> list[Raw]:
        """The coefficients of 1, x, x², ... for this unknown x."""
        coefficients = []
        while True:
            lowest = raw.subs({self._places[unknown]: 0})
            coefficients.append(lowest)
            raw = (raw - lowest) / self.generator(unknown)
            if not raw:
                return coefficients

    def pseudo_divide(self, raw: Raw, unknown: int, divisor: Raw) -> PseudoDivision:
        """By Horner's rule, for a divisor that is linear in the unknown."""
        *lower, remainder = self._coefficients(raw, unknown)
        x, quotient, scale = self.generator(unknown), self.constant(0), self.constant(1)
        lead = self.derivative(divisor, unknown)
        for coefficient in reversed(lower):
            scale *= lead
            quotient = quotient * lead * x + remainder
            remainder = coefficient * scale - remainder * (divisor - lead * x)
        self.unpaid_work += _WORK_TO_DIVIDE + len(raw) + len(remainder)
        return PseudoDivision(len(lower), quotient, remainder)


class Poly:
    """A polynomial with coprime integer coefficients. Equal ones are the same object."""

    def __init__(self, algebra: Algebra, raw: Raw, value: int) -> None:
        self._algebra, self.raw, self._value = algebra, raw, value
        self.degree = max(0, int(raw.total_degree()))
        self._derivatives: dict[int, Poly] = {}

    @cached_property
    def negative(self) -> Poly:
        return self._algebra.primitive(-self.raw)

    @cached_property
    def unknowns(self) -> frozenset[int]:
        degrees = zip(self._algebra.unknowns, self.raw.degrees(), strict=False)
        return frozenset(unknown for unknown, degree in degrees if degree > 0)

    @cached_property
    def polynomial(self) -> Polynomial:
        return self._algebra.write(self.raw)

    @property
    def constant(self) -> int:
        """Its value, if its degree is 0."""
        return self._value

    @cached_property
    def factors(self) -> list[Poly]:
        """The proper factors, up to sign. They are only hints, so a long polynomial gets none."""
        if self.degree < 2 or len(self.raw) > _MOST_TERMS_FACTORED:
            return []
        self._algebra.unpaid_work += _WORK_A_TERM_FACTORED * len(self.raw)
        _, powers = self.raw.factor()
        found = (self._algebra.primitive(factor) for factor, _ in powers)
        return [factor for factor in found if factor.degree < self.degree]

    @property
    def irreducibles(self) -> list[Poly]:
        """The proper factors, or the polynomial itself if it has none."""
        return self.factors if self.factors else [self]

    def derivative(self, unknown: int) -> Poly:
        """The partial derivative, up to a positive factor."""
        if unknown not in self._derivatives:
            raw = self._algebra.derivative(self.raw, unknown)
            self._derivatives[unknown] = self._algebra.primitive(raw)
        return self._derivatives[unknown]

    def divided_by(self, divisor: Poly) -> Poly | None:
        """The quotient, if that is a polynomial."""
        # By Gauss's lemma a divisor also divides at an integer point, which is quick to try.
        if not divisor.degree or self._value % divisor._value:
            return None
        quotient, remainder = divmod(self.raw, divisor.raw)
        return None if remainder else self._algebra.primitive(quotient)


def rational(value: Number) -> Any:
    return fmpq(value.numerator, value.denominator)


def number(value: Any) -> Number:
    return int(value.p) if value.q == 1 else Fraction(int(value.p), int(value.q))


class Power(NamedTuple):
    base: Polynomial
    exponent: int


def factored(polynomial: Polynomial) -> tuple[Number, list[Power]]:
    """A constant, and the irreducible factors with their powers. Its unknowns may be anything."""
    if len(polynomial) > _MOST_TERMS_FACTORED:
        return 1, [Power(polynomial, 1)]
    algebra = Algebra(sorted({unknown for monomial in polynomial for unknown in monomial}))
    content, parts = algebra.read(polynomial).factor()
    return number(content), [Power(algebra.write(part), int(power)) for part, power in parts]
