"""Monomials as integers, which are the rows of a linear program.

Each unknown is a prime, as in Gödel's numbering. So monomials multiply and divide as their codes
do, which is fast.
"""

import itertools
import math
from collections.abc import Iterable
from typing import Protocol

from flint import fmpz

from qifproof.checker.polynomials import Number, Polynomial

Coded = dict[int, Number]  # a polynomial, by the codes of its monomials
UNIT = 1  # the code of the monomial that has no unknown


class HasPolynomial(Protocol):
    @property
    def polynomial(self) -> Polynomial: ...


class MonomialCodes:
    def __init__(self) -> None:
        self._unused_primes = (n for n in itertools.count(2) if fmpz(n).is_prime())
        self._primes: dict[int, int] = {}
        self._unknowns: dict[int, tuple[int, ...]] = {UNIT: ()}
        self._coded: dict[HasPolynomial, Coded] = {}

    def prime(self, unknown: int) -> int:
        if unknown not in self._primes:
            self._primes[unknown] = next(self._unused_primes)
        return self._primes[unknown]

    def monomial(self, unknowns: Iterable[int]) -> int:
        return math.prod(map(self.prime, unknowns))

    def unknowns(self, code: int) -> tuple[int, ...]:
        """The monomial that has this code."""
        if code not in self._unknowns:
            unknown = next(u for u, prime in self._primes.items() if code % prime == 0)
            others = self.unknowns(code // self._primes[unknown])
            self._unknowns[code] = tuple(sorted((unknown, *others)))
        return self._unknowns[code]

    def of(self, source: HasPolynomial) -> Coded:
        if source not in self._coded:
            self._coded[source] = {self.monomial(m): c for m, c in source.polynomial.items()}
        return self._coded[source]


def times(left: Coded, right: Coded) -> Coded:
    result: Coded = {}
    for m, c in left.items():
        for n, d in right.items():
            result[m * n] = result.get(m * n, 0) + c * d
    return {monomial: c for monomial, c in result.items() if c}
