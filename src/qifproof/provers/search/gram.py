"""Sums of squares for some products of facts, so that all add up to 0 and a strict one counts.

A sum of squares is bᵀ·Q·b, for a basis b of polynomials and a semidefinite Gram matrix Q.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.polynomials import Number, Polynomial, add, constant, multiply
from qifproof.provers.search.remainders import Remainders
from qifproof.provers.search.semidefinite import NOISE, Program, Solution, face, pairs
from qifproof.provers.work import Work

_MOST_REDUCTIONS = 5
_UNUSED = 1e-6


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
        while lone := self._uncancelled(columns):
            columns = {
                (k, i, j): c for (k, i, j), c in columns.items() if not {(k, i), (k, j)} & lone
            }
        bases = (
            block._replace(basis=[b for i, b in enumerate(block.basis) if (k, i, i) in columns])
            for k, block in enumerate(blocks)
        )
        self.blocks = [block for block in bases if block.basis]
        self.program = Program([len(b.basis) for b in self.blocks], list(columns.values()), work)

    def _uncancelled(self, columns: dict[tuple[int, int, int], Polynomial]) -> set[tuple[int, int]]:
        """The squares with a monomial that nothing could cancel.

        Dropping them again and again leaves no more than half the Newton polytope.
        """
        self._work.spend(sum(map(len, columns.values())) // 2 + len(columns))
        crossed = {m for (_, i, j), column in columns.items() if i != j for m in column}
        squares = {(k, i): column for (k, i, j), column in columns.items() if i == j}
        signs = {(m, c > 0) for column in squares.values() for m, c in column.items()}
        return {
            place
            for place, column in squares.items()
            if not column
            or any(m not in crossed and (m, c < 0) not in signs for m, c in column.items())
        }

    def addends(
        self, reductions: int = _MOST_REDUCTIONS, *, thin: bool = True
    ) -> list[Addend] | None:
        if not any(block.strict for block in self.blocks) or not (centre := self.program.centre()):
            return None
        if centre.margin > NOISE:
            return (self._thinned() if thin else None) or self._rounded(centre)
        # Every solution is singular, so rounding would leave the cone. Move to its face.
        bases = [
            [_combined(block.basis, vector) for vector in face(matrix, dual, self._work)]
            for block, matrix, dual in zip(self.blocks, *centre[1:], strict=True)
        ]
        smaller = self._on(bases) if reductions else None
        return (smaller and smaller.addends(reductions - 1, thin=thin)) or None

    def _on(self, bases: Sequence[Sequence[Polynomial]]) -> "Gram | None":
        if sum(map(len, bases)) == sum(len(block.basis) for block in self.blocks):
            return None
        blocks = [b._replace(basis=basis) for b, basis in zip(self.blocks, bases, strict=True)]
        return Gram(blocks, self._modulo, self._work)

    def _thinned(self) -> list[Addend] | None:
        """The centre uses every square there is, and a reader wants few."""
        # Unequal costs, so that one of several equally short identities is chosen.
        costs = [1 + len(block.cited) + math.sin(k) / 4 for k, block in enumerate(self.blocks)]
        if not (light := self.program.lightest(costs, [block.strict for block in self.blocks])):
            return None
        bases = [
            [each for i, each in enumerate(block.basis) if matrix[i, i] > _UNUSED]
            for block, matrix in zip(self.blocks, light.matrices, strict=True)
        ]
        return smaller.addends(thin=False) if (smaller := self._on(bases)) else None

    def _rounded(self, centre: Solution) -> list[Addend] | None:
        unit = max(m[0, 0] for b, m in zip(self.blocks, centre.matrices, strict=True) if b.strict)
        for rounding in self.program.roundings(centre, unit):
            found = [
                Addend(block, weight, _combined(block.basis, vector))
                for block, squares in zip(self.blocks, rounding, strict=True)
                for weight, vector in squares
            ]
            if any(addend.block.strict for addend in found):
                return found
        return None


def _terms(block: Block) -> int:
    return sum(map(len, block.basis)) ** 2 * (len(block.product) + 2) // 2


def _combined(basis: Sequence[Polynomial], vector: Sequence[Number]) -> Polynomial:
    return add(multiply([constant(c), each]) for c, each in zip(vector, basis, strict=True) if c)
