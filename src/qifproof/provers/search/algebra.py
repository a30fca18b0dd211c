"""The search's polynomials: FLINT's, in a ring with a generator for each unknown."""

from __future__ import annotations

import random
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, reduce
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx

from qifproof.checker.polynomials import Number, Polynomial

Raw = Any  # FLINT's fmpq_mpoly

_MOST_TERMS_FACTORED = 400


class Algebra:
    """Unknowns go by the numbers of their nodes. `work` is what its arithmetic has cost."""

    def __init__(self, unknowns: Sequence[int]) -> None:
        self.unknowns, self.work, self.one = list(unknowns), 0, fmpq(1)
        self._places = {unknown: place for place, unknown in enumerate(unknowns)}
        self.ring = fmpq_mpoly_ctx.get(("u", max(len(unknowns), 1)), "lex")
        chance = random.Random(0)
        self._point = [fmpq(chance.getrandbits(48)) for _ in range(self.ring.nvars())]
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
        self.work += len(terms) * len(self._point) // 4
        return self.ring.from_dict(terms)

    def write(self, raw: Raw) -> Polynomial:
        used = [(place, self.unknowns[place]) for place, d in enumerate(raw.degrees()) if d > 0]
        self.work += len(raw) * (5 + len(self._point) // 6)
        return {
            tuple(unknown for place, unknown in used for _ in range(powers[place])): number(c)
            for powers, c in zip(raw.monoms(), raw.coeffs(), strict=True)
        }

    def primitive(self, raw: Raw) -> tuple[Any, Poly]:
        """A positive scale, and the polynomial times it."""
        self.work += 60 + 2 * len(raw)
        scale = 1 / abs(reduce(fmpq.gcd, raw.coeffs())) if raw else fmpq(1)
        part = raw * scale
        # FLINT's polynomials have no hash. Two that differ have the same value here only by chance.
        value = int(part(*self._point).p)
        if value not in self._polys:
            self._polys[value] = Poly(self, part, value)
        return scale, self._polys[value]

    def slope(self, raw: Raw, unknown: int) -> Raw:
        return raw.derivative(self._places[unknown])

    def by_power(self, raw: Raw, unknown: int) -> list[Raw]:
        """The coefficients of 1, x, x², ... for this unknown x."""
        parts = [raw.subs({self._places[unknown]: 0})]
        while raw := (raw - parts[-1]) / self.generator(unknown):
            parts.append(raw.subs({self._places[unknown]: 0}))
        return parts

    def divide_out(self, raw: Raw, unknown: int, equation: Raw) -> tuple[int, Raw, Raw]:
        """For an equation d·x + r, the k, h and x-free rest with d^k·raw = h·equation + rest."""
        *lower, rest = self.by_power(raw, unknown)
        x, quotient, scale = self.generator(unknown), self.constant(0), self.constant(1)
        lead = self.slope(equation, unknown)
        for coefficient in reversed(lower):
            scale *= lead
            quotient = quotient * lead * x + rest
            rest = coefficient * scale - rest * (equation - lead * x)
        self.work += 30 + len(raw) + len(rest)
        return len(lower), quotient, rest


class Poly:
    """A polynomial with coprime integer coefficients. Equal ones are the same object."""

    def __init__(self, algebra: Algebra, raw: Raw, value: int) -> None:
        self._algebra, self.raw, self._value = algebra, raw, value
        self.degree = max(0, int(raw.total_degree()))
        self._slopes: dict[int, Poly] = {}

    @cached_property
    def negative(self) -> Poly:
        return self._algebra.primitive(-self.raw)[1]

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
        """The proper ones, up to sign. They are hints, so those of a long polynomial are missed."""
        if self.degree < 2 or len(self.raw) > _MOST_TERMS_FACTORED:
            return []
        self._algebra.work += 50 * len(self.raw)
        found = (self._algebra.primitive(factor)[1] for factor, _ in self.raw.factor()[1])
        return [factor for factor in found if factor.degree < self.degree]

    def slope(self, unknown: int) -> Poly:
        """The derivative, up to a positive factor."""
        if unknown not in self._slopes:
            _, self._slopes[unknown] = self._algebra.primitive(
                self._algebra.slope(self.raw, unknown)
            )
        return self._slopes[unknown]

    def over(self, divisor: Poly) -> Poly | None:
        """The quotient, if that is a polynomial."""
        # By Gauss's lemma a divisor also divides at an integer point, which is quick to try.
        if not divisor.degree or self._value % divisor._value:
            return None
        quotient, remainder = divmod(self.raw, divisor.raw)
        return None if remainder else self._algebra.primitive(quotient)[1]


def rational(value: Number) -> Any:
    return fmpq(value.numerator, value.denominator)


def number(value: Any) -> Number:
    return int(value.p) if value.q == 1 else Fraction(int(value.p), int(value.q))


Powers = list[tuple[Polynomial, int]]


def factored(polynomial: Polynomial) -> tuple[Number, Powers]:
    """A constant, and the irreducible factors with their powers. Its unknowns may be anything."""
    if len(polynomial) > _MOST_TERMS_FACTORED:
        return 1, [(polynomial, 1)]
    algebra = Algebra(sorted({unknown for monomial in polynomial for unknown in monomial}))
    content, parts = algebra.read(polynomial).factor()
    return number(content), [(algebra.write(part), int(power)) for part, power in parts]
