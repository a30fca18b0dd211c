"""Looking for Σ λ·product + Σ h·equality ≡ 0 by linear programming.

HiGHS finds the products in floats; their exact weights are then recovered over the rationals.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import highspy
import numpy as np
from sympy import QQ, Matrix
from sympy.polys.matrices import DomainMatrix

from qifproof.provers.search.algebra import Poly, degree, generators
from qifproof.provers.search.forms import Form, Summand

# Exponents are packed into one integer, so that monomials multiply by addition.
Packed = dict[int, int]
_BITS = 10
_STRICT = -1  # the row that makes the strictly positive products weigh 1 together
_FLOAT_SAFE = 10**7
_EXACT_COLUMNS = 60


class Combination(NamedTuple):
    summands: list[Summand]
    modulo: list[tuple[Form, Poly]]


class _Column(NamedTuple):
    """A product of `factors` (forms, and roots to square), or an equality times `monomial`."""

    entries: Packed
    factors: tuple[Any, ...]
    monomial: tuple[int, ...] | None = None


def size(forms: Sequence[Form], roots: Sequence[Poly], limit: int) -> int:
    """How many columns the program has, with products up to this degree."""
    counts = [1] + [0] * limit
    degrees = [degree(f.poly) for f in forms if f.relation != "="] + [2 * degree(r) for r in roots]
    for step in degrees:
        for total in range(step, limit + 1):
            counts[total] += counts[total - step]
    unknowns = len(frozenset().union(*(generators(form.poly) for form in forms)))
    spare = [limit - degree(form.poly) for form in forms if form.relation == "="]
    return sum(counts) + sum(math.comb(unknowns + room, room) for room in spare if room >= 0)


def combine(forms: Sequence[Form], roots: Sequence[Poly], limit: int | None) -> Combination | None:
    """An identity over products up to degree `limit`; with None, over the forms themselves."""
    columns = _pruned([*_products(forms, roots, limit), *_multiples(forms, limit)])
    if not any(_STRICT in column.entries for column in columns):
        return None
    weights = _exact_weights(_support(columns))
    huge = any(abs(c) > _FLOAT_SAFE for column in columns for c in column.entries.values())
    if weights is None and huge and len(columns) <= _EXACT_COLUMNS:
        weights = _exact_weights(_exact_support(columns))
    if weights is None:
        return None
    found = Combination([], [])
    scale = QQ(math.lcm(*(int(weight.denominator) for _, weight in weights)))
    for (_, factors, monomial), weight in weights:
        if monomial is None:
            cited = tuple(factor for factor in factors if isinstance(factor, Form))
            squared = tuple(factor for factor in factors if not isinstance(factor, Form))
            found.summands.append(Summand(weight * scale, cited, squared))
        else:
            ring = factors[0].poly.ring
            times = math.prod((ring.gens[g] for g in monomial), start=ring(weight * scale))
            found.modulo.append((factors[0], times))
    return found


def _pack(poly: Poly) -> Packed:
    used = generators(poly)
    return {sum(m[g] << _BITS * g for g in used): int(c) for m, c in poly.items()}


def _times(left: Packed, right: Packed) -> Packed:
    result: Packed = {}
    for m, c in left.items():
        for n, d in right.items():
            result[m + n] = result.get(m + n, 0) + c * d
    return {monomial: c for monomial, c in result.items() if c}


def _products(forms: Sequence[Form], roots: Sequence[Poly], limit: int | None) -> Iterator[_Column]:
    factors = [(f, f.poly, f.relation == ">") for f in forms if f.relation != "="]
    factors += [(root, root**2, False) for root in roots]
    packed = [(f, _pack(p), degree(p) if limit else 1, strict) for f, p, strict in factors]
    pending: list[tuple[int, Packed, tuple[Any, ...], int, bool]] = [(0, {0: 1}, (), 0, True)]
    while pending:
        start, product, chosen, used, positive = pending.pop()
        yield _Column(product | {_STRICT: 1} if positive else product, chosen)
        for index, (factor, entries, cost, strict) in enumerate(packed[start:], start):
            if used + cost <= (limit or 1):
                longer = _times(product, entries)
                pending.append((index, longer, (*chosen, factor), used + cost, positive and strict))


def _multiples(forms: Sequence[Form], limit: int | None) -> Iterator[_Column]:
    unknowns = sorted(frozenset().union(*(generators(form.poly) for form in forms)))
    for form in forms:
        if form.relation == "=":
            entries = _pack(form.poly)
            for extra in range(limit - degree(form.poly) + 1 if limit else 1):
                for monomial in itertools.combinations_with_replacement(unknowns, extra):
                    shift = sum(1 << _BITS * g for g in monomial)
                    yield _Column({m + shift: c for m, c in entries.items()}, (form,), monomial)


def _pruned(columns: list[_Column]) -> list[_Column]:
    """Drop the columns with a monomial that no other column could cancel."""
    while True:
        rising, falling = {_STRICT}, {_STRICT}
        for entries, _, monomial in columns:
            if monomial is None:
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


def _rows(columns: Sequence[_Column]) -> dict[int, int]:
    monomials = dict.fromkeys(itertools.chain([_STRICT], *(column.entries for column in columns)))
    return {monomial: index for index, monomial in enumerate(monomials)}


def _support(columns: Sequence[_Column]) -> list[_Column]:
    """The columns of a basic solution in floats; none if there is no solution."""
    rows = _rows(columns)
    starts, indices, values = [0], [], []
    for column in columns:
        largest = max(map(abs, column.entries.values()))
        indices += [rows[monomial] for monomial in column.entries]
        values += [1 if m == _STRICT else c / largest for m, c in column.entries.items()]
        starts.append(len(indices))
    free = np.array([column.monomial is not None for column in columns])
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
    for option, value in ("output_flag", False), ("threads", 1), ("time_limit", 10.0):
        solver.setOptionValue(option, value)
    solver.passModel(program)
    solver.run()
    if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return []
    weights = solver.getSolution().col_value
    return [column for column, weight in zip(columns, weights, strict=True) if abs(weight) > 1e-10]


def _system(columns: Sequence[_Column]) -> Any:
    """The equations for the weights, with their right-hand side as the last column."""
    rows = _rows(columns)
    entries: dict[int, dict[int, Any]] = {0: {len(columns): QQ(1)}}
    for index, column in enumerate(columns):
        for monomial, coefficient in column.entries.items():
            entries.setdefault(rows[monomial], {})[index] = QQ(coefficient)
    return DomainMatrix(entries, (len(rows), len(columns) + 1), QQ)


def _exact_support(columns: Sequence[_Column]) -> list[_Column]:
    """As `_support`, by sympy's slow exact simplex, for numbers that floats cannot tell apart."""
    from sympy.solvers.simplex import InfeasibleLPError, linprog

    system = _system(columns).to_Matrix()
    free = [index for index, column in enumerate(columns) if column.monomial is not None]
    left = system[:, :-1].row_join(-system[:, free])
    both_ways, bounds = left.col_join(-left), system[:, -1].col_join(-system[:, -1])
    try:
        weights = linprog(Matrix([[1] * left.cols]), both_ways, bounds)[1]
    except InfeasibleLPError:
        return []
    owners = [*range(len(columns)), *free]
    return [columns[i] for i in {i for i, w in zip(owners, weights, strict=True) if w}]


def _exact_weights(columns: Sequence[_Column]) -> list[tuple[_Column, Any]] | None:
    if not columns:
        return None
    reduced, pivots = _system(columns).rref()
    if len(columns) in pivots:
        return None
    solved = reduced.to_dok()
    weights = [(columns[p], solved.get((row, len(columns)))) for row, p in enumerate(pivots)]
    weights = [(column, weight) for column, weight in weights if weight]
    return None if any(w < 0 and c.monomial is None for c, w in weights) else weights
