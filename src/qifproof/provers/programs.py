"""Weights for some polynomials, so that they sum to 0 and the strictly positive ones weigh 1.

HiGHS finds the columns in floats; their exact weights are then recovered over the rationals.
"""

import itertools
import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import highspy
import numpy as np
from flint import fmpq, fmpq_mat

from qifproof.provers.work import Work

STRICT = -1  # the row that has a 1 in each strictly positive column
_FLOAT_SAFE = 10**7
_EXACT_COLUMNS = 60
# Work: to start the solver, and for each entry. A simplex step costs a unit for so many entries.
_START, _ENTRY, _ENTRIES_A_UNIT = 600, 2, 100


class Column(NamedTuple):
    """`entries` has a coefficient for each row. Only a `free` column's weight may be negative."""

    entries: dict[int, Any]
    free: bool
    origin: Any


def weights_for(
    columns: list[Column], work: Work | None = None
) -> list[tuple[Column, Fraction]] | None:
    """The columns that are needed, each with its weight."""
    work = work or Work(math.inf)
    work.spend(sum(len(column.entries) for column in columns) // 2)
    columns = _pruned([column for column in columns if column.entries])
    if not any(STRICT in column.entries for column in columns):
        return None
    weights = _exact_weights(_support(columns, work))
    if weights is None and len(columns) <= _EXACT_COLUMNS:
        huge = any(abs(c) > _FLOAT_SAFE for column in columns for c in column.entries.values())
        return _exact_weights(_exact_support(columns, work)) if huge else None
    return weights


def _pruned(columns: list[Column]) -> list[Column]:
    """Drop the columns with a monomial that no other column could cancel."""
    while True:
        rising, falling = {STRICT}, {STRICT}
        for entries, free, _ in columns:
            if not free:
                for row, coefficient in entries.items():
                    (rising if coefficient > 0 else falling).add(row)
            else:
                rising.update(entries)
                falling.update(entries)
        cancellable = rising & falling
        kept = [column for column in columns if column.entries.keys() <= cancellable]
        if len(kept) > 0.9 * len(columns) or not kept:
            return kept
        columns = kept


def _rows(columns: Sequence[Column]) -> dict[int, int]:
    monomials = dict.fromkeys(itertools.chain([STRICT], *(column.entries for column in columns)))
    return {monomial: index for index, monomial in enumerate(monomials)}


def _support(columns: Sequence[Column], work: Work) -> list[Column]:
    """The columns of a basic solution in floats; none if there is no solution."""
    rows = _rows(columns)
    starts, indices, values = [0], [], []
    for column in columns:
        largest = max(map(abs, column.entries.values()))
        indices += [rows[monomial] for monomial in column.entries]
        values += [1 if m == STRICT else float(c / largest) for m, c in column.entries.items()]
        starts.append(len(indices))
    free = np.array([column.free for column in columns])
    program = highspy.HighsLp()
    program.num_col_, program.num_row_ = len(columns), len(rows)
    # Short products make short certificates.
    program.col_cost_ = np.where(free, 0.0, [len(column.entries) for column in columns])
    program.col_lower_ = np.where(free, -highspy.kHighsInf, 0.0)
    program.col_upper_ = np.full(len(columns), highspy.kHighsInf)
    program.row_lower_ = program.row_upper_ = np.eye(1, len(rows))[0]
    matrix = program.a_matrix_
    matrix.start_, matrix.index_, matrix.value_ = starts, indices, values
    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    work.spend(_START + _ENTRY * len(values))
    step = 5 + len(values) // _ENTRIES_A_UNIT
    steps = int(min(work.left / step + 1, 10**9))
    for option, value in ("output_flag", False), ("threads", 1), ("simplex_iteration_limit", steps):
        solver.setOptionValue(option, value)
    solver.passModel(program)
    solver.run()
    status, taken = solver.getModelStatus(), max(0, solver.getInfo().simplex_iteration_count)
    work.spend(step * (taken + (status == highspy.HighsModelStatus.kIterationLimit)))
    if status != highspy.HighsModelStatus.kOptimal:
        return []
    weights = solver.getSolution().col_value
    return [column for column, weight in zip(columns, weights, strict=True) if abs(weight) > 1e-10]


def _system(columns: Sequence[Column]) -> Any:
    """The equations for the weights, with their right-hand side as the last column."""
    rows = _rows(columns)
    system = fmpq_mat(len(rows), len(columns) + 1)
    system[0, len(columns)] = 1
    for index, column in enumerate(columns):
        for monomial, coefficient in column.entries.items():
            system[rows[monomial], index] = fmpq(*coefficient.as_integer_ratio())
    return system


def _exact_support(columns: Sequence[Column], work: Work) -> list[Column]:
    """As `_support`, by the simplex method over the rationals, where floats cannot tell.

    Bland's rule keeps it from cycling, as sympy's does on these degenerate programs.
    """
    owners = [*columns, *(column for column in columns if column.free)]
    free = [index for index, column in enumerate(columns) if column.free]
    rows = [[*r[:-1], *(-r[index] for index in free), r[-1]] for r in _system(columns).table()]
    basis = {place: len(owners) + place for place in range(len(rows))}  # artificial at first
    while True:
        work.spend(len(rows) * len(owners))
        artificial = [rows[place] for place, index in basis.items() if index >= len(owners)]
        if not any(row[-1] for row in artificial):
            chosen = (owners[index] for place, index in basis.items() if rows[place][-1])
            return list(chosen)
        gaining = (k for k in range(len(owners)) if sum(row[k] for row in artificial) > 0)
        if (entering := next(gaining, None)) is None:
            return []
        ratios = ((r[-1] / r[entering], basis[p], p) for p, r in enumerate(rows) if r[entering] > 0)
        *_, place = min(ratios)
        pivot, basis[place] = [c / rows[place][entering] for c in rows[place]], entering
        rows = [[c - row[entering] * p for c, p in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot


def _exact_weights(columns: Sequence[Column]) -> list[tuple[Column, Fraction]] | None:
    if not columns:
        return None
    (reduced, rank), weights, pivot = _system(columns).rref(), [], 0
    for row in range(rank):
        while not reduced[row, pivot]:
            pivot += 1
        if pivot == len(columns):
            return None
        if weight := reduced[row, len(columns)]:
            weights.append((columns[pivot], Fraction(int(weight.p), int(weight.q))))
    return None if any(w < 0 and not c.free for c, w in weights) else weights
