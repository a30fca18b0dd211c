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

_NOISE = 1e-8  # An eigenvalue counts as negative only below minus this.
_LEAST_PIVOT = 1e-11  # of an equation that counts as independent
_TOLERANCE, _MOST_ITERATIONS = 1e-12, 40
# The denominators to round to: 1 to 12, and then the powers of 2 and their triples.
_GRIDS = sorted({*range(1, 13), *(odd * 2**k for odd in (1, 3) for k in range(40))})
# A direction is in the kernel if the dual there is so many times the solution.
_DUAL_TO_PRIMAL = 100
# How exact a kernel is, is not known, so each of these precisions is tried.
_PRECISIONS = 10**2, 10**3, 10**4, 10**5, 10**6, 10**8
_LATTICE_SCALE = 100  # It keeps the error of rounding to integers small.
_WORK_A_PROGRAM, _WORK_AN_ENTRY, _WORK_A_LATTICE = 2_000, 100, 100
# These fit the time of factoring the solver's matrices.
_BLOCK_OVERHEAD, _OPERATIONS_A_UNIT = 1500, 1_000
_WORK_A_TERM, _WORK_AN_ENTRY_ROUNDED, _PRODUCTS_A_UNIT, _WORK_AN_EXACT_PRODUCT = 10, 20, 20, 3


class RankOne(NamedTuple):
    """weight · vector · vectorᵀ"""

    weight: Fraction
    vector: list[Fraction]


def pairs(size: int) -> list[tuple[int, int]]:
    """The places on and above the diagonal, column by column."""
    return [(i, j) for j in range(size) for i in range(j + 1)]


def _work_to_solve(sizes: Sequence[int], rows: int) -> int:
    """The work of one program: some 20 iterations, each of which factors a matrix."""
    entries = [size * (size + 1) // 2 for size in sizes]
    operations = sum(count**2 * (count + _BLOCK_OVERHEAD) for count in entries)
    operations += rows**2 * (rows + sum(entries))
    return _WORK_A_PROGRAM + _WORK_AN_ENTRY * sum(entries) + operations // _OPERATIONS_A_UNIT


class Solution(NamedTuple):
    """`margin` is the least eigenvalue. The range of a dual is a kernel of every solution."""

    margin: float
    matrices: list[Floats]
    duals: list[Floats]


class SemidefiniteProgram:
    """Σ entry · column = 0, over all entries of the matrices. `columns` has one for each pair."""

    def __init__(self, sizes: Sequence[int], columns: Sequence[Polynomial], work: Work) -> None:
        self._sizes, self._work = sizes, work
        self._places = [(k, i, j) for k, size in enumerate(sizes) for i, j in pairs(size)]
        self._diagonal = np.array([float(i == j) for _, i, j in self._places])
        rows: dict[object, int] = {}
        # The row, column and coefficient of each term. An entry off the diagonal counts twice.
        self._terms = [
            (rows.setdefault(monomial, len(rows)), place, c if self._diagonal[place] else 2 * c)
            for place, column in enumerate(columns)
            for monomial, c in column.items()
        ]
        self._height, self._width = len(rows), len(columns)
        self.work_to_solve = _work_to_solve(sizes, len(rows))

    def centre(self) -> Solution | None:
        """The solution of trace 1 that is furthest from singular. None if there is none."""
        solution = self._solved(self._diagonal, None)
        return solution if solution and solution.margin > -_NOISE else None

    def cheapest(self, costs: Sequence[Floats], counted: Sequence[bool]) -> Solution | None:
        """The least Σ trace(cost · matrix), where the traces that are counted sum to 1."""
        trace = np.where([counted[k] for k, _, _ in self._places], self._diagonal, 0.0)
        multiplicities = np.where(self._diagonal, 1.0, 2.0)
        return self._solved(trace, multiplicities * self._flat(costs))

    @cached_property
    def _equations(self) -> Floats:
        """The equations in floats, but only independent ones, as the solver fails on others."""
        from scipy import linalg

        every, largest = np.zeros((self._height, self._width)), [Fraction(0)] * self._height
        for row, _, c in self._terms:
            largest[row] = max(largest[row], abs(Fraction(c)))
        for row, place, c in self._terms:
            every[row, place] = c / largest[row]
        triangle, order = linalg.qr(every.T, mode="r", pivoting=True)
        rank = np.count_nonzero(abs(triangle.diagonal()) > _LEAST_PIVOT)
        return np.asarray(every[np.sort(order[:rank])])

    def _solved(self, trace: Floats, costs: Floats | None) -> Solution | None:
        """Solve with trace · entries = 1, for the least cost, or with None for the most margin.

        The margin is one more unknown, after the entries. Each matrix is at least that times I.
        """
        # These are slow to import, and most proofs need no square.
        import clarabel
        from scipy import sparse

        self._work.spend(self.work_to_solve)
        equations = sparse.coo_matrix(self._equations)
        height, width = equations.shape
        if costs is None:
            margin, objective = self._diagonal[:, None], np.append(np.zeros(width), -1)
        else:
            margin, objective = np.zeros((width, 1)), np.append(costs, 0)
        # Clarabel takes the entries off the diagonal times √2.
        stretch = np.where(self._diagonal, 1, math.sqrt(2))
        left = sparse.bmat(
            [[equations, None], [trace[None], None], [sparse.diags(-stretch), margin]]
        )
        right = np.concatenate([np.zeros(height), [1], np.zeros(width)])
        cones = [clarabel.ZeroConeT(height + 1)] + [
            clarabel.PSDTriangleConeT(size) if size > 1 else clarabel.NonnegativeConeT(1)
            for size in self._sizes
        ]
        settings = clarabel.DefaultSettings()
        settings.verbose, settings.max_threads, settings.max_iter = False, 1, _MOST_ITERATIONS
        settings.tol_feas = settings.tol_gap_abs = settings.tol_gap_rel = _TOLERANCE
        settings.chordal_decomposition_enable = False
        quadratic = sparse.csc_matrix((width + 1, width + 1))
        solver = clarabel.DefaultSolver(quadratic, objective, left.tocsc(), right, cones, settings)
        answer = solver.solve()
        if "Solved" not in str(answer.status):
            return None
        *entries, least_eigenvalue = answer.x
        duals = answer.z[height + 1 :] / stretch
        return Solution(least_eigenvalue, self._matrices(entries), self._matrices(duals))

    def _flat(self, matrices: Sequence[Floats]) -> Floats:
        return np.array([matrices[k][i, j] for k, i, j in self._places])

    def _matrices(self, entries: Any) -> list[Any]:
        matrices = [np.zeros((size, size), np.asarray(entries[0]).dtype) for size in self._sizes]
        for (k, i, j), entry in zip(self._places, entries, strict=True):
            matrices[k][i, j] = matrices[k][j, i] = entry
        return matrices

    def roundings(self, near: Solution) -> Iterator[list[list[RankOne]]]:
        """Exact solutions on ever finer grids, each matrix as a sum of terms of rank one.

        The later entries are rounded, and the equations then give the earlier ones.
        """
        area = self._height * self._width
        self._work.spend(area + _WORK_A_TERM * len(self._terms))
        system = flint.fmpq_mat(self._height, self._width)
        for row, place, c in self._terms:
            system[row, place] = flint.fmpq(c.numerator, c.denominator)
        echelon, rank = system.rref()
        places = iter(range(self._width))  # Each row's pivot lies beyond that of the row before.
        pivots = [next(place for place in places if echelon[row, place]) for row in range(rank)]
        target = self._flat(near.matrices) / max(map(np.max, near.matrices))
        for grid in _GRIDS:
            self._work.spend(area // _PRODUCTS_A_UNIT + _WORK_AN_ENTRY_ROUNDED * len(target))
            whole = [round(entry) for entry in target * grid]
            excess = echelon * flint.fmpq_mat(len(whole), 1, whole)
            entries = list(map(Fraction, whole))
            for row, place in enumerate(pivots):
                entries[place] -= Fraction(int(excess[row, 0].p), int(excess[row, 0].q))
            if max(map(abs, entries)) > 2 * grid:
                continue  # The equations have moved it far from the target.
            matrices = self._matrices(entries)
            if all(np.linalg.eigvalsh(m.astype(float)).min() > -_NOISE for m in matrices):
                self._work.spend(_WORK_AN_EXACT_PRODUCT * sum(size**3 for size in self._sizes))
                factored = [terms for m in matrices if (terms := _ldl(m)) is not None]
                if len(factored) == len(matrices):
                    yield factored


def _ldl(matrix: Any) -> list[RankOne] | None:
    """LDLᵀ, or None unless it is semidefinite. Sparse rows go first, as they keep numbers short."""
    terms = []
    while nonzero_rows := [i for i, row in enumerate(matrix) if any(row)]:
        i = min(nonzero_rows, key=lambda i: np.count_nonzero(matrix[i]))
        if matrix[i, i] <= 0:
            return None
        vector = matrix[i] / matrix[i, i]
        terms.append(RankOne(matrix[i, i], list(vector)))
        matrix = matrix - np.outer(matrix[i], vector)
    return terms


def face(matrix: Floats, dual: Floats, work: Work) -> list[list[int]]:
    """Short integer vectors that span every rational solution's range, as far as floats can tell.

    They are the integer relations of the kernel, by LLL lattice reduction. Where the kernel is
    irrational they span less than the range, since they are orthogonal to its conjugates too.
    """
    size = len(matrix)
    excess, vectors = np.linalg.eigh(dual - _DUAL_TO_PRIMAL * matrix)
    kernel, identity = vectors[:, excess > 0], np.eye(size, dtype=int)
    rank = size - int(np.count_nonzero(excess > 0))
    if rank in (0, size):
        return list(identity[:rank].tolist())
    # True relations stand out by a gap in the lengths of the reduced vectors.
    widest_gap, relations = 0.0, []
    for precision in _PRECISIONS:
        work.spend(_WORK_A_LATTICE + size**3 // 4)
        rounded = np.rint(_LATTICE_SCALE * precision * kernel).astype(int)
        lattice = np.hstack([_LATTICE_SCALE * identity, rounded])
        reduced = np.array(flint.fmpz_mat(lattice.tolist()).lll().tolist(), dtype=int)
        reduced = reduced[np.argsort(np.linalg.norm(reduced, axis=1), kind="stable")]
        lengths = np.linalg.norm(reduced[: rank + 1], axis=1)
        for count, (short, long) in enumerate(itertools.pairwise(lengths), 1):
            if long / short > widest_gap:
                widest_gap = long / short
                relations = (reduced[:count, :size] // _LATTICE_SCALE).tolist()
    return relations
