"""Monomials as the rows of a linear program: an unknown is a prime, so that they multiply fast."""

import itertools
import math
from collections.abc import Iterable
from typing import Protocol

from flint import fmpz

from qifproof.checker.polynomials import Number, Polynomial

Coded = dict[int, Number]


class HasPolynomial(Protocol):
    @property
    def polynomial(self) -> Polynomial: ...


class Codes:
    def __init__(self) -> None:
        self._unused = (n for n in itertools.count(2) if fmpz(n).is_prime())
        self._primes: dict[int, int] = {}
        self._unknowns: dict[int, tuple[int, ...]] = {1: ()}
        self._coded: dict[HasPolynomial, Coded] = {}

    def monomial(self, unknowns: Iterable[int]) -> int:
        primes = self._primes
        return math.prod(
            primes.get(u) or primes.setdefault(u, next(self._unused)) for u in unknowns
        )

    def unknowns(self, code: int) -> tuple[int, ...]:
        if code not in self._unknowns:
            unknown, prime = next(pair for pair in self._primes.items() if code % pair[1] == 0)
            self._unknowns[code] = tuple(sorted((unknown, *self.unknowns(code // prime))))
        return self._unknowns[code]

    def of(self, owner: HasPolynomial) -> Coded:
        if owner not in self._coded:
            self._coded[owner] = {self.monomial(m): c for m, c in owner.polynomial.items()}
        return self._coded[owner]


def times(left: Coded, right: Coded) -> Coded:
    result: Coded = {}
    for m, c in left.items():
        for n, d in right.items():
            result[m * n] = result.get(m * n, 0) + c * d
    return {monomial: c for monomial, c in result.items() if c}
