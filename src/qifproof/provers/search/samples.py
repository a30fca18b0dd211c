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
from qifproof.provers.search.codes import HasPolynomial

Floats = Any  # an array with a value for each sample
Mask = int  # a bit for each sample
_ROUNDING = 1e-12


class Signs(NamedTuple):
    below: Mask
    zero: Mask
    above: Mask

    def holds(self, relation: str) -> Mask:
        return (self.above if relation != "=" else 0) | (self.zero if relation != ">" else 0)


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
        parts = [self.at(value[arg]) for arg in args if arg in value and op not in ("div", "ratio")]
        if op == "where":
            return np.where(self.truths(self._translation.holds[args[0]]), *parts)
        if op in IRRATIONAL:
            return MEANINGS[op](*parts)
        if op in ("max", "min"):
            return getattr(np, op)(parts, axis=0)
        return self.quotient(*(value[arg] for arg in args))

    def quotient(
        self, top: Polynomial, bottom: Polynomial, if_zero: Polynomial | None = None
    ) -> Floats:
        with np.errstate(all="ignore"):
            divisor = self.at(bottom)
            return np.where(divisor == 0, self.at(if_zero or {}), self.at(top) / divisor)

    def at(self, polynomial: Polynomial) -> Floats:
        """A sum that is 0 but for rounding is 0."""
        total, size = np.zeros(self._count), np.zeros(self._count)
        with np.errstate(all="ignore"):
            for monomial, coefficient in polynomial.items():
                term: Floats = _float(coefficient)
                for unknown in monomial:
                    term = term * self.values[unknown]
                total += term
                size += abs(term)
            return np.where(abs(total) <= _ROUNDING * size, 0, total)

    def signs(self, owner: HasPolynomial) -> Signs:
        if owner not in self._signs:
            values = self.at(owner.polynomial)
            self._signs[owner] = Signs(*map(_mask, (values < 0, values == 0, values > 0)))
        return self._signs[owner]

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
        """Where the facts hold, if a strict one may be 0. There each term of an identity is 0."""
        each = (self.signs(fact).holds("=" if fact.relation == "=" else ">=") for fact in facts)
        return reduce(operator.and_, each, self.all)

    def truths(self, fact: Fact) -> Floats:
        packed = self.holds(fact).to_bytes(self._count // 8 + 1, "little")
        return np.unpackbits(np.frombuffer(packed, np.uint8), count=self._count, bitorder="little")


def _float(number: Number) -> float:
    return (
        float(number)
        if number.numerator.bit_length() < 300
        else float(min(max(number, -(10**90)), 10**90))
    )


def _mask(truths: Floats) -> Mask:
    return int.from_bytes(np.packbits(truths, bitorder="little").tobytes(), "little")
