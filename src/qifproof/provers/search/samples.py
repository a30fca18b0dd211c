"""The signs of polynomials at sample points. They only suggest what to try, so floats will do."""

import operator
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from qifproof.checker.facts import Fact, Sign, Translation
from qifproof.checker.polynomials import Number, Polynomial
from qifproof.logic.operators import IRRATIONAL
from qifproof.provers.sampling.estimates import MEANINGS
from qifproof.provers.search.monomials import HasPolynomial

Floats = Any  # an array with a value for each sample
Mask = int  # a bit for each sample
_ROUNDING = 1e-12
# A number with a longer numerator is clamped, so that products of floats do not overflow.
_MOST_BITS, _LARGEST = 300, 10**90


class Signs(NamedTuple):
    """The samples at which a polynomial is below 0, is 0, and is above 0."""

    below: Mask
    zero: Mask
    above: Mask

    def holds(self, relation: str) -> Mask:
        if relation == "=":
            return self.zero
        return self.above if relation == ">" else self.above | self.zero

    def holds_weakly(self, relation: str) -> Mask:
        """As `holds`, with ≥ in place of >."""
        return self.zero if relation == "=" else self.above | self.zero


def unknowns_of(translation: Translation) -> list[int]:
    """The variables, and then the atoms, logarithms and roots."""
    return [node for node, value in translation.value.items() if value == {(node,): 1}]


class Samples:
    def __init__(self, translation: Translation, points: Sequence[Sequence[Fraction]]) -> None:
        self._translation, self._count = translation, len(points)
        self.all: Mask = (1 << len(points)) - 1
        self.values: dict[int, Floats] = {
            variable: np.array([_float(point[variable]) for point in points])
            for variable in range(len(translation.statement.variables))
        }
        self._signs: dict[HasPolynomial, Signs] = {}
        self._junctions: dict[Fact, Mask] = {}
        for atom in unknowns_of(translation)[len(self.values) :]:
            self.values[atom] = self._atom(atom)

    def _atom(self, atom: int) -> Floats:
        op, args, _ = self._translation.statement.nodes[atom]
        value = self._translation.value
        if op in ("div", "ratio"):
            return self.quotient(*(value[arg] for arg in args))
        if op == "where":
            condition, then, otherwise = args
            truths = self.truths(self._translation.holds[condition])
            return np.where(truths, self.at(value[then]), self.at(value[otherwise]))
        operands = [self.at(value[arg]) for arg in args]
        if op in IRRATIONAL:
            return MEANINGS[op](*operands)
        return {"max": np.max, "min": np.min}[op](operands, axis=0)

    def quotient(
        self, top: Polynomial, bottom: Polynomial, if_zero: Polynomial | None = None
    ) -> Floats:
        with np.errstate(all="ignore"):
            divisor = self.at(bottom)
            otherwise = 0.0 if if_zero is None else self.at(if_zero)
            return np.where(divisor == 0, otherwise, self.at(top) / divisor)

    def at(self, polynomial: Polynomial) -> Floats:
        """The polynomial's value at each sample. A sum that is 0 but for rounding counts as 0."""
        total, size = np.zeros(self._count), np.zeros(self._count)
        with np.errstate(all="ignore"):
            for monomial, coefficient in polynomial.items():
                term: Floats = _float(coefficient)
                for unknown in monomial:
                    term = term * self.values[unknown]
                total += term
                size += abs(term)
            return np.where(abs(total) <= _ROUNDING * size, 0, total)

    def signs(self, source: HasPolynomial) -> Signs:
        if source not in self._signs:
            values = self.at(source.polynomial)
            self._signs[source] = Signs(*map(_mask, (values < 0, values == 0, values > 0)))
        return self._signs[source]

    def holds(self, fact: Fact) -> Mask:
        if isinstance(fact, Sign):
            return self.signs(fact).holds(fact.relation)
        if fact not in self._junctions:
            each = map(self.holds, fact.parts)
            self._junctions[fact] = (
                reduce(operator.and_, each, self.all)
                if fact.op == "and"
                else reduce(operator.or_, each, 0)
            )
        return self._junctions[fact]

    def tight(self, facts: Iterable[Sign]) -> Mask:
        """The samples where all the facts hold, with ≥ in place of >.

        Each addend of an identity is 0 there, since none is negative and their sum is 0.
        """
        each = (self.signs(fact).holds_weakly(fact.relation) for fact in facts)
        return reduce(operator.and_, each, self.all)

    def always_holds(self, fact: Fact) -> bool:
        """Whether there are samples, and the fact holds at each."""
        return self._count > 0 and self.holds(fact) == self.all

    def truths(self, fact: Fact) -> Floats:
        """1 at each sample where the fact holds, and 0 at the others."""
        packed = self.holds(fact).to_bytes(self._count // 8 + 1, "little")
        return np.unpackbits(np.frombuffer(packed, np.uint8), count=self._count, bitorder="little")


def _float(number: Number) -> float:
    if number.numerator.bit_length() < _MOST_BITS:
        return float(number)
    return float(min(max(number, -_LARGEST), _LARGEST))


def _mask(truths: Floats) -> Mask:
    return int.from_bytes(np.packbits(truths, bitorder="little").tobytes(), "little")
