"""Weights for some polynomials, so that they sum to 0 and the strictly positive ones weigh 1.

That is Farkas's lemma, with a row for each monomial. HiGHS finds the columns of a solution in
floats, and their exact weights are then recovered over the rationals.
"""

import itertools
import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

import highspy
import numpy as np
from flint import fmpq, fmpq_mat

from qifproof.provers.work import Work

Origin = TypeVar("Origin")

STRICT = -1  # the row that has a 1 in each strictly positive column
# Floats may miss a solution with larger coefficients. A small program is then solved exactly.
_LARGEST_FOR_FLOATS = 10**7
_MOST_EXACT_COLUMNS = 60
_NEGLIGIBLE_WEIGHT, _SLACK = 1e-10, 1e-7
_PRUNED_ENOUGH = 0.9  # Pruning stops once a pass keeps this share of the columns.
_MOST_ITERATIONS = 10**9
_WORK_TO_START, _WORK_AN_ENTRY = 600, 2
# An iteration of the simplex method takes some work, and one more unit for so many entries.
_WORK_AN_ITERATION, _ENTRIES_A_UNIT = 5, 100


class Column(NamedTuple, Generic[Origin]):
    """`entries` has a coefficient for each row. Only a `free` column's weight may be negative.

    `origin` tells the caller what the column stands for.
    """

    entries: dict[int, Any]
    free: bool
    origin: Origin


class Weighted(NamedTuple, Generic[Origin]):
    column: Column[Origin]
    weight: Fraction


def weights_for(
    columns: list[Column[Origin]], work: Work | None = None
) -> list[Weighted[Origin]] | None:
    """The columns that are needed, each with its weight. None if no solution was found."""
    if work is None:
        work = Work(math.inf)
    work.spend(sum(len(column.entries) for column in columns) // 2)
    columns = _pruned([column for column in columns if column.entries])
    if not any(STRICT in column.entries for column in columns):
        return None
    weights = _exact_weights(_support(columns, work))
    if weights is None and len(columns) <= _MOST_EXACT_COLUMNS:
        coefficients = (c for column in columns for c in column.entries.values())
        if any(abs(c) > _LARGEST_FOR_FLOATS for c in coefficients):
            return _exact_weights(_exact_support(columns, work))
    return weights


def with_whole_weights(solution: list[Weighted[Origin]]) -> list[tuple[Origin, int]]:
    """The origin of each column, and its weight times the weights' common denominator."""
    scale = math.lcm(*(weight.denominator for _, weight in solution))
    return [(column.origin, int(weight * scale)) for column, weight in solution]


def _pruned(columns: list[Column[Origin]]) -> list[Column[Origin]]:
    """Drop the columns with a monomial that no other column could cancel."""
    while True:
        positive, negative = {STRICT}, {STRICT}
        for entries, free, _ in columns:
            if free:
                positive.update(entries)
                negative.update(entries)
                continue
            for row, coefficient in entries.items():
                if coefficient > 0:
                    positive.add(row)
                else:
                    negative.add(row)
        cancellable = positive & negative
        kept = [column for column in columns if column.entries.keys() <= cancellable]
        if len(kept) > _PRUNED_ENOUGH * len(columns) or not kept:
            return kept
        columns = kept


def _rows(columns: Sequence[Column[Origin]]) -> dict[int, int]:
    """The position of each row. STRICT comes first."""
    monomials = dict.fromkeys(itertools.chain([STRICT], *(column.entries for column in columns)))
    return {monomial: index for index, monomial in enumerate(monomials)}


def _support(columns: Sequence[Column[Origin]], work: Work) -> list[Column[Origin]]:
    """The columns of a basic solution in floats; none if there is no solution."""
    entries = sum(len(column.entries) for column in columns)
    work.spend(_WORK_TO_START + _WORK_AN_ENTRY * entries)
    an_iteration = _WORK_AN_ITERATION + entries // _ENTRIES_A_UNIT
    affordable = int(min(work.left / an_iteration + 1, _MOST_ITERATIONS))
    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)
    solver.setOptionValue("simplex_iteration_limit", affordable)
    solver.passModel(_in_floats(columns))
    solver.run()
    status, iterations = solver.getModelStatus(), max(0, solver.getInfo().simplex_iteration_count)
    if status == highspy.HighsModelStatus.kIterationLimit:
        iterations += 1  # One more than is affordable, so that the work runs out.
    work.spend(an_iteration * iterations)
    if status != highspy.HighsModelStatus.kOptimal:
        return []
    weighted = zip(columns, solver.getSolution().col_value, strict=True)
    return [column for column, weight in weighted if abs(weight) > _NEGLIGIBLE_WEIGHT]


def _in_floats(columns: Sequence[Column[Origin]]) -> Any:
    """The program for HiGHS. Each column is scaled so that its largest coefficient is 1."""
    rows = _rows(columns)
    starts, indices, values = [0], [], []
    for column in columns:
        largest = max(map(abs, column.entries.values()))
        indices += [rows[monomial] for monomial in column.entries]
        values += [1 if m == STRICT else float(c / largest) for m, c in column.entries.items()]
        starts.append(len(indices))
    free = np.array([column.free for column in columns])
    right_side = np.zeros(len(rows))
    right_side[rows[STRICT]] = 1
    program = highspy.HighsLp()
    program.num_col_, program.num_row_ = len(columns), len(rows)
    # Short products make short certificates.
    program.col_cost_ = np.where(free, 0.0, [len(column.entries) for column in columns])
    program.col_lower_ = np.where(free, -highspy.kHighsInf, 0.0)
    program.col_upper_ = np.full(len(columns), highspy.kHighsInf)
    program.row_lower_ = program.row_upper_ = right_side
    matrix = program.a_matrix_
    matrix.start_, matrix.index_, matrix.value_ = starts, indices, values
    return program


def _system(columns: Sequence[Column[Origin]]) -> Any:
    """The equations for the weights, with their right-hand side as the last column."""
    rows = _rows(columns)
    system = fmpq_mat(len(rows), len(columns) + 1)
    system[rows[STRICT], len(columns)] = 1
    for index, column in enumerate(columns):
        for monomial, coefficient in column.entries.items():
            system[rows[monomial], index] = fmpq(*coefficient.as_integer_ratio())
    return system


def _exact_support(columns: Sequence[Column[Origin]], work: Work) -> list[Column[Origin]]:
    """As `_support`, by the first phase of the simplex method over the rationals.

    Bland's rule keeps it from cycling, which sympy's simplex does on these degenerate programs.
    """
    # A free weight is the difference of two non-negative variables, so its column comes twice.
    free = [index for index, column in enumerate(columns) if column.free]
    variables = [*columns, *(columns[index] for index in free)]
    tableau = [
        [*row, *(-row[index] for index in free), right_side]
        for *row, right_side in _system(columns).table()
    ]
    count = len(variables)  # It is also the position of the right-hand side in a row.
    # The basic variable of each row. Those from `count` on are artificial.
    basis = [count + place for place in range(len(tableau))]
    while True:
        work.spend(len(tableau) * count)
        rows = list(zip(basis, tableau, strict=True))
        artificial = [row for basic, row in rows if basic >= count]
        if not any(row[count] for row in artificial):
            return [variables[basic] for basic, row in rows if row[count]]
        improving = (k for k in range(count) if sum(row[k] for row in artificial) > 0)
        if (entering := next(improving, None)) is None:
            return []
        _, leaving = min(
            (row[count] / row[entering], basic) for basic, row in rows if row[entering] > 0
        )
        place = basis.index(leaving)
        basis[place] = entering
        tableau = _pivoted(tableau, place, entering)


def _pivoted(tableau: list[list[Any]], place: int, entering: int) -> list[list[Any]]:
    """The tableau with a 1 in this row of the entering column, and 0 in its other rows."""
    pivot = [c / tableau[place][entering] for c in tableau[place]]
    rows = [[c - row[entering] * p for c, p in zip(row, pivot, strict=True)] for row in tableau]
    rows[place] = pivot
    return rows


def _exact_weights(columns: Sequence[Column[Origin]]) -> list[Weighted[Origin]] | None:
    """Solve for the weights by Gaussian elimination. None if that gives no admissible ones."""
    if not columns:
        return None
    echelon, rank = _system(columns).rref()
    right_side = len(columns)
    solution, pivot = [], 0
    for row in range(rank):
        while not echelon[row, pivot]:
            pivot += 1
        if pivot == right_side:
            return None  # The row says 0 = 1.
        if weight := echelon[row, right_side]:
            solution.append(Weighted(columns[pivot], Fraction(int(weight.p), int(weight.q))))
    if any(weight < 0 and not column.free for column, weight in solution):
        return None
    return solution


def point_in_floats(rows: Sequence[tuple[Mapping[int, Any], str]], count: int) -> Any:
    """Values for so many unknowns that meet each row: a linear form, and its relation to 0.

    It is None if there are none. Nothing is recovered exactly, so it only suggests.
    """
    solver, infinity = highspy.Highs(), highspy.kHighsInf  # type: ignore[no-untyped-call]
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)
    solver.addVars(count, np.full(count, -infinity), np.full(count, infinity))
    for entries, relation in rows:
        least = 1.0 if relation == ">" else 0.0  # A solution can be scaled up to that margin.
        places, values = np.array(list(entries), np.int32), np.array(list(entries.values()), float)
        solver.addRow(least, least if relation == "=" else infinity, len(places), places, values)
    solver.run()
    is_feasible = solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return solver.getSolution().col_value if is_feasible else None


def least_in_floats(
    costs: Any, rows: Any, least: Any, equations: Any, totals: Any, work: Work, *, tight: bool
) -> Any:
    """An x of least Σ cost·|x|, with rows·x ≥ `least` (or equal, if `tight`) and those `totals`.

    It is None if there is none. Nothing is recovered exactly, so it only suggests.
    """
    matrix = np.vstack([rows, equations])
    work.spend(_WORK_TO_START + _WORK_AN_ENTRY * matrix.size)
    lower = np.concatenate([least - _SLACK, totals])
    upper = np.concatenate([least + (_SLACK if tight else highspy.kHighsInf), totals])
    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)
    # Each unknown is the difference of two that are not negative.
    both, count = np.hstack([matrix, -matrix]), 2 * len(costs)
    solver.addVars(count, np.zeros(count), np.full(count, highspy.kHighsInf))
    solver.changeColsCost(count, np.arange(count), np.tile(costs, 2))
    starts, places = np.arange(len(both)) * count, np.tile(np.arange(count), len(both))
    solver.addRows(len(both), lower, upper, both.size, starts, places, both.ravel())
    solver.run()
    if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return None
    positive, negative = np.split(np.array(solver.getSolution().col_value), 2)
    return positive - negative
