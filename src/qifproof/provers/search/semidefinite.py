"""Positive semidefinite matrices whose entries meet linear equations: in floats, then exactly.

The unknowns are the entries on and above each diagonal, matrix by matrix, in the order of `pairs`.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import flint
import numpy as np
from numpy.typing import NDArray

from qifproof.checker.polynomials import Polynomial
from qifproof.provers.work import Work

Floats = NDArray[np.floating[Any]]
Square = tuple[Fraction, list[Fraction]]  # weight · vector · vectorᵀ

_NOISE = 1e-8
_GRIDS = sorted({*range(1, 13), *(odd * 2**k for odd in (1, 3) for k in range(40))})


def pairs(size: int) -> list[tuple[int, int]]:
    return [(i, j) for j in range(size) for i in range(j + 1)]


def cost(sizes: Sequence[int], rows: int) -> int:
    """The work of one program: some 20 iterations, each of which factors a matrix."""
    entries = [size * (size + 1) // 2 for size in sizes]
    dense = sum(count**2 * (count + 1500) for count in entries) + rows**2 * (rows + sum(entries))
    return 2_000 + 100 * sum(entries) + dense // 1_000


class Solution(NamedTuple):
    """`margin` is the least eigenvalue. The range of a dual is a kernel of every solution."""

    margin: float
    matrices: list[Floats]
    duals: list[Floats]


class Program:
    """Σ entry · column = 0, over all entries of the matrices. `columns` has one for each pair."""

    def __init__(self, sizes: Sequence[int], columns: Sequence[Polynomial], work: Work) -> None:
        self._sizes, self._work = sizes, work
        self._places = [(k, i, j) for k, size in enumerate(sizes) for i, j in pairs(size)]
        self._diagonal = np.array([float(i == j) for _, i, j in self._places])
        rows: dict[object, int] = {}
        self._terms = [
            (rows.setdefault(monomial, len(rows)), place, c if self._diagonal[place] else 2 * c)
            for place, column in enumerate(columns)
            for monomial, c in column.items()
        ]
        self._shape = len(rows), len(columns)
        self.cost = cost(sizes, len(rows))

    def centre(self) -> Solution | None:
        """The solution of trace 1 that is furthest from singular. None if there is none."""
        solution = self._solved(self._diagonal, None)
        return solution if solution and solution.margin > -_NOISE else None

    def lightest(self, costs: Sequence[Floats], counted: Sequence[bool]) -> Solution | None:
        """The least Σ trace(cost · matrix), where the traces that are counted sum to 1."""
        unit = self._diagonal * [counted[k] for k, _, _ in self._places]
        return self._solved(unit, (2 - self._diagonal) * self._flat(costs))

    @cached_property
    def _equations(self) -> Floats:
        """Only independent ones, as the solver fails on the others."""
        from scipy import linalg

        every, largest = np.zeros(self._shape), [Fraction(0)] * self._shape[0]
        for row, _, c in self._terms:
            largest[row] = max(largest[row], abs(Fraction(c)))
        for row, place, c in self._terms:
            every[row, place] = c / largest[row]
        triangle, order = linalg.qr(every.T, mode="r", pivoting=True)
        rank = np.count_nonzero(abs(triangle.diagonal()) > 1e-11)
        return np.asarray(every[np.sort(order[:rank])])

    def _solved(self, unit: Floats, costs: Floats | None) -> Solution | None:
        """The last unknown is the margin. With no costs, it is the objective; with some, 0."""
        # These are slow to import, and most proofs need no square.
        import clarabel
        from scipy import sparse

        self._work.spend(self.cost)
        equations = sparse.coo_matrix(self._equations)
        height, width = equations.shape
        stretch = np.where(self._diagonal, 1, math.sqrt(2))
        margin = self._diagonal[:, None] * (costs is None)
        left = sparse.bmat(
            [[equations, None], [unit[None], None], [sparse.diags(-stretch), margin]]
        )
        objective = np.append(np.zeros(width), -1) if costs is None else np.append(costs, 0)
        cones = [clarabel.ZeroConeT(height + 1)] + [
            clarabel.PSDTriangleConeT(size) if size > 1 else clarabel.NonnegativeConeT(1)
            for size in self._sizes
        ]
        settings = clarabel.DefaultSettings()
        settings.verbose, settings.max_threads, settings.max_iter = False, 1, 40
        settings.tol_feas = settings.tol_gap_abs = settings.tol_gap_rel = 1e-12
        settings.chordal_decomposition_enable = False
        right, quadratic = np.eye(1, left.shape[0], height)[0], sparse.csc_matrix((width + 1,) * 2)
        found = clarabel.DefaultSolver(quadratic, objective, left.tocsc(), right, cones, settings)
        answer = found.solve()
        if "Solved" not in str(answer.status):
            return None
        *entries, least = answer.x
        return Solution(
            least, self._matrices(entries), self._matrices(answer.z[height + 1 :] / stretch)
        )

    def _flat(self, matrices: Sequence[Floats]) -> Floats:
        return np.array([matrices[k][i, j] for k, i, j in self._places])

    def _matrices(self, entries: Any) -> list[Any]:
        matrices = [np.zeros((size, size), np.asarray(entries[0]).dtype) for size in self._sizes]
        for (k, i, j), entry in zip(self._places, entries, strict=True):
            matrices[k][i, j] = matrices[k][j, i] = entry
        return matrices

    def roundings(self, near: Solution) -> Iterator[list[list[Square]]]:
        """Exact solutions, each matrix as its squares, on ever finer grids.

        The later entries are rounded, and the equations then give the earlier ones.
        """
        self._work.spend(math.prod(self._shape) + 10 * len(self._terms))
        system = flint.fmpq_mat(*self._shape)
        for row, place, c in self._terms:
            system[row, place] = flint.fmpq(c.numerator, c.denominator)
        echelon, rank = system.rref()
        columns = iter(range(self._shape[1]))
        pivots = [next(place for place in columns if echelon[row, place]) for row in range(rank)]
        target = self._flat(near.matrices) / max(map(np.max, near.matrices))
        for grid in _GRIDS:
            self._work.spend(math.prod(self._shape) // 20 + 20 * len(target))
            whole = [round(entry) for entry in target * grid]
            excess = echelon * flint.fmpq_mat(len(whole), 1, whole)
            entries = list(map(Fraction, whole))
            for row, place in enumerate(pivots):
                entries[place] -= Fraction(int(excess[row, 0].p), int(excess[row, 0].q))
            if max(map(abs, entries)) > 2 * grid:
                continue
            matrices = self._matrices(entries)
            if all(np.linalg.eigvalsh(m.astype(float))[0] > -_NOISE for m in matrices):
                self._work.spend(3 * sum(size**3 for size in self._sizes))
                squares = [each for m in matrices if (each := _squares(m)) is not None]
                if len(squares) == len(matrices):
                    yield squares


def _squares(matrix: Any) -> list[Square] | None:
    """LDLᵀ, or None unless it is semidefinite. Sparse rows go first, as they keep numbers short."""
    squares = []
    while live := [i for i, row in enumerate(matrix) if any(row)]:
        i = min(live, key=lambda i: np.count_nonzero(matrix[i]))
        if matrix[i, i] <= 0:
            return None
        vector = matrix[i] / matrix[i, i]
        squares.append((matrix[i, i], list(vector)))
        matrix = matrix - np.outer(matrix[i], vector)
    return squares


def face(matrix: Floats, dual: Floats, work: Work) -> list[list[int]]:
    """Short integer vectors that span every rational solution's range, as far as floats can tell.

    They are the integer relations of the kernel, by lattice reduction. Where the kernel is
    irrational they span less than the range, since they are orthogonal to its conjugates too.
    """
    size, (excess, vectors) = len(matrix), np.linalg.eigh(dual - 100 * matrix)
    kernel, identity = vectors[:, excess > 0], np.eye(size, dtype=int)
    if (rank := size - kernel.shape[1]) in (0, size):
        return list(identity[:rank].tolist())
    clearest, spanning = 0.0, []
    # How exact the kernel is, nobody knows. True relations stand out by a gap in the lengths.
    for precision in 10**2, 10**3, 10**4, 10**5, 10**6, 10**8:
        work.spend(100 + size**3 // 4)
        lattice = np.hstack([100 * identity, np.rint(100 * precision * kernel).astype(int)])
        reduced = np.array(flint.fmpz_mat(lattice.tolist()).lll().tolist(), dtype=int)
        reduced = reduced[np.argsort(np.linalg.norm(reduced, axis=1), kind="stable")]
        lengths = np.linalg.norm(reduced[: rank + 1], axis=1)
        for count, (short, long) in enumerate(itertools.pairwise(lengths), 1):
            if long / short > clearest:
                clearest, spanning = long / short, (reduced[:count, :size] // 100).tolist()
    return spanning
