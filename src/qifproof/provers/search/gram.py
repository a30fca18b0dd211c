"""Sums of squares for some products of facts, so that all add up to 0 and a strict one counts.

A sum of squares is bᵀ·Q·b, for a basis b of polynomials and a semidefinite Gram matrix Q.
"""

import itertools
import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from qifproof.checker.polynomials import Number, Polynomial, add, constant, multiply
from qifproof.provers.search.remainders import Remainders
from qifproof.provers.search.semidefinite import Floats, Program, Solution, face, pairs
from qifproof.provers.work import Work

_MOST_FACES = 5
_REWEIGHTINGS = 3
_INSIDE, _UNUSED = 1e-11, 1e-6

Bases = Sequence[Sequence[Polynomial]]
Columns = dict[tuple[int, int, int], Polynomial]  # for a block, and two places in its basis


class Block(NamedTuple):
    """The product of the `cited` facts, times squares. A `strict` one has only a constant."""

    cited: tuple[int, ...]
    product: Polynomial
    basis: Sequence[Polynomial]
    strict: bool = False


class Addend(NamedTuple):
    block: Block
    weight: Fraction
    root: Polynomial


class Gram:
    """The blocks, without the parts of their bases that plainly cannot occur."""

    def __init__(self, blocks: Sequence[Block], modulo: Remainders, work: Work) -> None:
        self._modulo, self._work = modulo, work
        work.spend(sum(map(_terms, blocks)) * 3)
        columns = {
            (k, i, j): modulo.of(multiply([block.basis[i], block.basis[j], block.product]))
            for k, block in enumerate(blocks)
            for i, j in pairs(len(block.basis))
        }
        while lone := self._idle(blocks, columns):
            columns = {
                (k, i, j): c for (k, i, j), c in columns.items() if not {(k, i), (k, j)} & lone
            }
        bases = (
            block._replace(basis=[b for i, b in enumerate(block.basis) if (k, i, i) in columns])
            for k, block in enumerate(blocks)
        )
        self.blocks = [block for block in bases if block.basis]
        self._strict = [block.strict for block in self.blocks]
        self.program = Program([len(b.basis) for b in self.blocks], list(columns.values()), work)

    def _idle(self, blocks: Sequence[Block], columns: Columns) -> set[tuple[int, int]]:
        """The squares that are 0, or that have a monomial which nothing could cancel.

        Dropping them again and again cuts a basis down to half the Newton polytope, or less.
        """
        self._work.spend(sum(map(len, columns.values())) // 2 + len(columns))
        crossed = {m for (_, i, j), column in columns.items() if i != j for m in column}
        squares = {(k, i): column for (k, i, j), column in columns.items() if i == j}
        signs = {(m, c > 0) for column in squares.values() for m, c in column.items()}
        return {
            (k, i)
            for (k, i), column in squares.items()
            if not (column or blocks[k].strict)
            or any(m not in crossed and (m, c < 0) not in signs for m, c in column.items())
        }

    def addends(self, depth: int = 0, *, thin: bool = True) -> list[Addend]:
        """Those of an identity, if one is found. `depth` counts the faces that led here."""
        if not any(self._strict) or not (centre := self.program.centre()):
            return []
        if centre.margin > _INSIDE and (rounded := self._rounded(centre)):
            return min(rounded, (thin and self._thinned()) or rounded, key=_length)
        # Every solution is singular, so rounding would leave the cone. Move to their face.
        if depth < _MOST_FACES and (on_face := self._on(self._face(centre), depth + 1, thin)):
            return on_face
        strictness = max(m[0, 0] for m in itertools.compress(centre.matrices, self._strict))
        return self._thinned() if thin and not depth and strictness > _UNUSED else []

    def _face(self, near: Solution) -> Bases:
        return [
            [_combined(block.basis, vector) for vector in face(matrix, dual, self._work)]
            for block, matrix, dual in zip(self.blocks, near.matrices, near.duals, strict=True)
        ]

    def _on(self, bases: Bases, depth: int = _MOST_FACES - 1, thin: bool = False) -> list[Addend]:
        if sum(map(len, bases)) == sum(len(block.basis) for block in self.blocks):
            return []
        blocks = [b._replace(basis=basis) for b, basis in zip(self.blocks, bases, strict=True)]
        return Gram(blocks, self._modulo, self._work).addends(depth, thin=thin)

    def _thinned(self) -> list[Addend]:
        """The centre uses every square there is. Few are easier to read, and to recognise."""
        # Unequal costs, so that one of several equally short identities is chosen.
        costs: list[Floats] = [
            (1 + len(block.cited) + math.sin(k) / 4) * np.eye(len(block.basis))
            for k, block in enumerate(self.blocks)
        ]
        for _ in range(_REWEIGHTINGS):
            if not (light := self.program.lightest(costs, self._strict)):
                return []
            if found := self._on(self._face(light)):
                return found
            # What is small already costs more, which lowers the rank.
            small = max(map(np.max, light.matrices)) / 30
            costs = [np.linalg.inv(m / small + np.eye(len(m))) for m in light.matrices]
            used = [
                list(itertools.compress(block.basis, matrix.diagonal() > _UNUSED))
                for block, matrix in zip(self.blocks, light.matrices, strict=True)
            ]
        return self._on(used)

    def _rounded(self, centre: Solution) -> list[Addend]:
        for rounding in self.program.roundings(centre):
            found = [
                Addend(block, weight, _combined(block.basis, vector))
                for block, squares in zip(self.blocks, rounding, strict=True)
                for weight, vector in squares
            ]
            if any(addend.block.strict for addend in found):
                return found
        return []


def _length(addends: Sequence[Addend]) -> int:
    return sum(4 + len(str(c)) for _, weight, root in addends for c in (weight, *root.values()))


def _terms(block: Block) -> int:
    return sum(map(len, block.basis)) ** 2 * (len(block.product) + 2) // 2


def _combined(basis: Sequence[Polynomial], vector: Sequence[Number]) -> Polynomial:
    return add(multiply([constant(c), each]) for c, each in zip(vector, basis, strict=True) if c)
