"""Terms at the sample points of a cell, in floats. That only suggests what to try.

Each value is computed four times: as it is, and thrice with slight noise at every step. A value
that is nearer to 0 than those are to each other has no known sign. Where it is undefined or too
large, it is NaN.
"""

import itertools
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np

from qifproof.checker.facts import Fact, Sign, Translation
from qifproof.checker.polynomials import Polynomial
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.statement import Node
from qifproof.provers.intervals.cells import Cell
from qifproof.provers.search.algebra import Raw

Values = Any  # an array whose last two axes are the four computations and the samples
Truths = Any  # the same without the axis of the computations

_NOISE, _LARGEST, _MOST_BITS = 3e-13, 1e80, 900
_MOST_SAMPLES, _KINDS_OF_NOISE = 640, 61
_LARGEST_FRACTION, _LARGEST_DENOMINATOR, _TOLERANCE = 1e9, 1000, 1e-12
# The weights of a sample's corners, by their number. Tight points and limits are at the corners.
_WEIGHTS = {
    1: (1,),
    2: (1, 0.75, 0.5, 0.3, 0.2, 0.1, 0.03, 1e-2, 1e-3, 1e-5, 1e-8, 1e-16, 1e-30),
    3: (1, 0.4, 0.1, 1e-2, 1e-5, 1e-14),
    4: (1, 0.2, 1e-3, 1e-10),
}
_WORK_FOR_A_POLYNOMIAL, _WORK_FOR_A_CALL, _VALUES_A_UNIT = 25, 25, 250


@cache
def _noises() -> Values:
    one, other = np.random.default_rng(0).normal(size=(2, _KINDS_OF_NOISE, _MOST_SAMPLES))
    return _NOISE * np.stack([0 * one, one, -one, other], axis=1)


@cache
def spread_weights(corners: int) -> Any:
    """A row for each sample. The first is the middle of the cell."""
    rows = itertools.product(_WEIGHTS[corners], repeat=corners)
    return np.array([row for row in rows if max(row) == 1], dtype=float)


def is_negative(values: Values) -> Truths:
    return 2 * values.max(axis=-2) < values.min(axis=-2)


def is_positive(values: Values) -> Truths:
    return 2 * values.min(axis=-2) > values.max(axis=-2)


def is_near_zero(values: Values) -> Truths:
    least, most = values.min(axis=-2), values.max(axis=-2)
    return (2 * most >= least) & (2 * least <= most)


def as_a_fraction(value: float) -> Fraction | None:
    """The simple one that it seems to be."""
    if not abs(value) < _LARGEST_FRACTION:
        return None
    near = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
    return near if abs(near - value) < _TOLERANCE else None


class Estimates:
    """The terms of a translation, given the values of its variables."""

    def __init__(
        self,
        translation: Translation,
        nodes: Sequence[Node],
        values: Mapping[int, Values],
        samples: int,
        spend: Callable[[int], None],
    ) -> None:
        self._translation, self._nodes, self._values = translation, nodes, dict(values)
        self.samples, self._spend, self._noises_drawn = samples, spend, 0
        self._of_nodes: dict[int, Values] = {}
        self._powers: dict[tuple[int, int], Values] = {}

    def noise(self) -> Values:
        self._noises_drawn += 1
        return _noises()[self._noises_drawn % _KINDS_OF_NOISE, :, : self.samples]

    def number(self, value: float) -> Values:
        return np.full((4, self.samples), value, dtype=float)

    def node(self, node: int) -> Values:
        if node not in self._of_nodes:
            self._of_nodes[node] = self.polynomial(self._translation.value[node])
        return self._of_nodes[node]

    def constant(self, unknown: int) -> float:
        return float(self.unknown(unknown)[0, 0])

    def polynomial(self, polynomial: Polynomial) -> Values:
        terms = (
            (float(coefficient), [(u, monomial.count(u)) for u in dict.fromkeys(monomial)])
            for monomial, coefficient in polynomial.items()
        )
        return self._sum(list(terms))

    def _sum(self, terms: Sequence[tuple[float, Sequence[tuple[int, int]]]]) -> Values:
        """Each term is a coefficient, and unknowns with their exponents."""
        total = size = self.number(0.0)
        for term, powers in terms:
            for unknown, exponent in powers:
                term = term * self._power(unknown, exponent)
            total, size = total + term, size + abs(term)
        self._spend(_WORK_FOR_A_POLYNOMIAL + len(terms) * (6 + total.size // _VALUES_A_UNIT))
        return np.where(np.isfinite(size), total + size * self.noise(), np.nan)

    def _power(self, unknown: int, exponent: int) -> Values:
        if exponent == 1:
            return self.unknown(unknown)
        if (unknown, exponent) not in self._powers:
            lower = self._power(unknown, exponent - 1)
            self._powers[unknown, exponent] = lower * self.unknown(unknown)
        return self._powers[unknown, exponent]

    def unknown(self, unknown: int) -> Values:
        if unknown not in self._values:
            self._spend(_WORK_FOR_A_CALL)
            value = self._computed(unknown)
            self._values[unknown] = np.where(abs(value) < _LARGEST, value, np.nan)
        return self._values[unknown]

    def _computed(self, unknown: int) -> Values:
        op, args, _ = self._nodes[unknown]
        if op in ("div", "ratio"):
            top, bottom = map(self.node, args[:2])
            return np.where(is_near_zero(bottom)[..., None, :], np.nan, top / bottom)
        if op not in PRIMITIVES:
            return self.number(np.nan)
        function, values = PRIMITIVES[op], list(map(self.node, args))
        value = function.floats(np, *values) * (1 + self.noise())
        is_defined = ~np.isnan(sum(values))
        if function.least is not None:
            is_defined &= is_positive(values[0] - function.least)[..., None, :]
        return np.where(is_defined, value, np.nan)

    def surely(self, fact: Fact, *, or_nearly: bool = False) -> Truths:
        """Where the fact holds with room to spare; `or_nearly`, also where it says that 0 ≥ 0."""
        if isinstance(fact, Sign):
            values = self.polynomial(fact.polynomial)
            if or_nearly and fact.relation == ">=":
                return is_positive(values) | (values == 0).all(axis=-2)
            return is_positive(values) & (fact.relation != "=")
        found = np.full(self.samples, fact.op == "and")
        for part in fact.parts:
            own = self.surely(part, or_nearly=or_nearly)
            found = found & own if fact.op == "and" else found | own
        return found


class CellEstimates(Estimates):
    """At the points that have these weights for the corners of a cell."""

    def __init__(self, cell: Cell, weights: Any) -> None:
        terms = cell.terms
        super().__init__(terms, terms.table.nodes, {}, len(weights), terms.spend)
        self._terms, self._solved = terms, dict(cell.solved)
        vertices = [[float(x / corner.scale) for x in corner.vertex] for corner in cell.corners]
        w, *coordinates = (weights @ np.array(vertices)).T
        for variable, coordinate in zip(cell.variables, coordinates, strict=True):
            self._values[variable] = coordinate / w * (1 + self.noise())

    def _computed(self, unknown: int) -> Values:
        if unknown not in self._solved:
            return super()._computed(unknown)
        offset, lead = self._terms.coefficients(self._solved[unknown].raw, unknown)
        return self.raw(-offset / lead)

    def raw(self, raw: Raw) -> Values:
        unknowns, exponents, coefficients = self._terms.listed(raw)
        if any(c.height_bits() > _MOST_BITS for c in coefficients):
            return self.number(np.nan)
        powers = ([(u, k) for u, k in zip(unknowns, each, strict=True) if k] for each in exponents)
        return self._sum(list(zip(map(float, coefficients), powers, strict=True)))
