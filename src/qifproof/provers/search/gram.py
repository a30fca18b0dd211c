"""Sums of squares for some products of facts, so that all add up to 0 and a strict one counts.

A sum of squares is bᵀ·Q·b, for a basis b of polynomials and a semidefinite Gram matrix Q. A
solution inside the cone is rounded to an exact one. Where every solution is singular, facial
reduction first shrinks the bases.
"""

import itertools
import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from qifproof.checker.polynomials import Number, Polynomial, add, constant, multiply
from qifproof.provers.search.remainders import Remainders
from qifproof.provers.search.semidefinite import (
    Floats,
    SemidefiniteProgram,
    Solution,
    face,
    pairs,
)
from qifproof.provers.work import Work

_MOST_FACIAL_REDUCTIONS = 5
_REWEIGHTINGS = 3
_LEAST_MARGIN = 1e-11  # of a solution that counts as inside the cone
_NEGLIGIBLE = 1e-6  # as a diagonal entry
_LARGEST_TO_SMALL = 30  # In reweighting, an entry is small if the largest is so many times it.
_JITTER = 0.25
_CHARACTERS_AROUND_A_NUMBER = 4
_WORK_A_TERM = 3

Bases = Sequence[Sequence[Polynomial]]
# For block k and places i ≤ j in its basis, what the entry Q[i, j] multiplies.
Columns = dict[tuple[int, int, int], Polynomial]


class Block(NamedTuple):
    """The product of the `cited` facts, times squares. A `strict` one has only a constant."""

    cited: tuple[int, ...]
    product: Polynomial
    basis: Sequence[Polynomial]
    strict: bool = False


class WeightedSquare(NamedTuple):
    """weight · root², times the block's product."""

    block: Block
    weight: Fraction
    root: Polynomial


class Gram:
    """`blocks` are those given, without the parts of their bases that plainly cannot occur."""

    def __init__(self, blocks: Sequence[Block], remainders: Remainders, work: Work) -> None:
        self._remainders, self._work = remainders, work
        work.spend(_WORK_A_TERM * sum(map(_count_terms, blocks)))
        columns = {
            (k, i, j): remainders.of(multiply([block.basis[i], block.basis[j], block.product]))
            for k, block in enumerate(blocks)
            for i, j in pairs(len(block.basis))
        }
        while useless := self._useless(blocks, columns):
            columns = {
                (k, i, j): column
                for (k, i, j), column in columns.items()
                if (k, i) not in useless and (k, j) not in useless
            }
        pruned = (
            block._replace(basis=[b for i, b in enumerate(block.basis) if (k, i, i) in columns])
            for k, block in enumerate(blocks)
        )
        self.blocks = [block for block in pruned if block.basis]
        self._strict = [block.strict for block in self.blocks]
        sizes = [len(block.basis) for block in self.blocks]
        self.program = SemidefiniteProgram(sizes, list(columns.values()), work)

    def _useless(self, blocks: Sequence[Block], columns: Columns) -> set[tuple[int, int]]:
        """Each block and place whose square is 0, or has a monomial that nothing could cancel.

        Dropping them again and again cuts a basis down to half the Newton polytope, or less.
        """
        self._work.spend(sum(map(len, columns.values())) // 2 + len(columns))
        off_diagonal = {m for (_, i, j), column in columns.items() if i != j for m in column}
        diagonal = {(k, i): column for (k, i, j), column in columns.items() if i == j}
        signs = {(m, c > 0) for column in diagonal.values() for m, c in column.items()}
        return {
            (k, i)
            for (k, i), column in diagonal.items()
            if not (column or blocks[k].strict)
            or any(m not in off_diagonal and (m, c < 0) not in signs for m, c in column.items())
        }

    def squares(self, reductions: int = 0, *, sparsify: bool = True) -> list[WeightedSquare]:
        """The squares of an identity, or none. So many facial `reductions` have led here."""
        if not any(self._strict) or not (centre := self.program.centre()):
            return []
        if centre.margin > _LEAST_MARGIN and (rounded := self._rounded(centre)):
            if sparsify and (sparse := self._sparse()):
                return min(rounded, sparse, key=_written_length)
            return rounded
        # Every solution is singular, so rounding would leave the cone. Move to their face.
        if reductions < _MOST_FACIAL_REDUCTIONS:
            on_face = self._restricted(self._face(centre), reductions + 1, sparsify=sparsify)
            if on_face:
                return on_face
        strictness = max(m[0, 0] for m in itertools.compress(centre.matrices, self._strict))
        if sparsify and reductions == 0 and strictness > _NEGLIGIBLE:
            return self._sparse()
        return []

    def _face(self, near: Solution) -> Bases:
        return [
            [_combined(block.basis, vector) for vector in face(matrix, dual, self._work)]
            for block, matrix, dual in zip(self.blocks, near.matrices, near.duals, strict=True)
        ]

    def _restricted(self, bases: Bases, reductions: int, *, sparsify: bool) -> list[WeightedSquare]:
        """The squares of an identity on these bases, if they are smaller than the present ones."""
        if sum(map(len, bases)) == sum(len(block.basis) for block in self.blocks):
            return []
        blocks = [b._replace(basis=basis) for b, basis in zip(self.blocks, bases, strict=True)]
        return Gram(blocks, self._remainders, self._work).squares(reductions, sparsify=sparsify)

    def _sparse(self) -> list[WeightedSquare]:
        """Few squares, by reweighted trace minimisation. The centre uses every square there is."""
        one_more_reduction = _MOST_FACIAL_REDUCTIONS - 1
        # The costs are unequal, so that one of several equally short identities is chosen.
        costs: list[Floats] = [
            (1 + len(block.cited) + _JITTER * math.sin(k)) * np.eye(len(block.basis))
            for k, block in enumerate(self.blocks)
        ]
        for _ in range(_REWEIGHTINGS):
            if not (cheapest := self.program.cheapest(costs, self._strict)):
                return []
            if found := self._restricted(self._face(cheapest), one_more_reduction, sparsify=False):
                return found
            # Directions that are small already get a higher cost, which lowers the rank.
            small = max(map(np.max, cheapest.matrices)) / _LARGEST_TO_SMALL
            costs = [np.linalg.inv(m / small + np.eye(len(m))) for m in cheapest.matrices]
            used = [
                list(itertools.compress(block.basis, matrix.diagonal() > _NEGLIGIBLE))
                for block, matrix in zip(self.blocks, cheapest.matrices, strict=True)
            ]
        return self._restricted(used, one_more_reduction, sparsify=False)

    def _rounded(self, centre: Solution) -> list[WeightedSquare]:
        for rounding in self.program.roundings(centre):
            found = [
                WeightedSquare(block, weight, _combined(block.basis, vector))
                for block, terms in zip(self.blocks, rounding, strict=True)
                for weight, vector in terms
            ]
            if any(square.block.strict for square in found):
                return found
        return []


def _written_length(squares: Sequence[WeightedSquare]) -> int:
    numbers = (c for square in squares for c in (square.weight, *square.root.values()))
    return sum(_CHARACTERS_AROUND_A_NUMBER + len(str(number)) for number in numbers)


def _count_terms(block: Block) -> int:
    """About how many terms are made in multiplying out the block's columns."""
    return sum(map(len, block.basis)) ** 2 * (len(block.product) + 2) // 2


def _combined(basis: Sequence[Polynomial], vector: Sequence[Number]) -> Polynomial:
    return add(multiply([constant(c), each]) for c, each in zip(vector, basis, strict=True) if c)
