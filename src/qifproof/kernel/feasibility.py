"""Whether linear equations have a non-negative solution, exactly, with a certificate either way."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.logic.operations import over_common_denominator

# An equation of the tableau, up to a positive factor, without its zeros. The keys are the unknowns
# 0, 1, ..., then -1 for the right side, and -2, -3, ... for its multiples of the given equations.
_Row = dict[int, int]
_RIGHT = -1


class Solution(NamedTuple):
    """x ≥ 0 with A·x = b. Unknowns that are left out are 0."""

    values: dict[int, Fraction]


class Contradiction(NamedTuple):
    """y with y·A ≥ 0 and y·b < 0, as in Farkas's lemma."""

    multipliers: list[int]


def solve(equations: Sequence[tuple[Mapping[int, Fraction], Fraction]]) -> Solution | Contradiction:
    """Each equation is its coefficients by unknown, and its right side."""
    rows = [
        _in_integers({**left, _RIGHT: right, -2 - number: Fraction(1)})
        for number, (left, right) in enumerate(equations)
    ]
    basis: dict[int, int] = {}

    def pivot(at: int, unknown: int) -> None:
        if rows[at][unknown] < 0:
            rows[at] = {key: -value for key, value in rows[at].items()}
        basis[at] = unknown
        for other, row in enumerate(rows):
            if other != at and unknown in row:
                rows[other] = _without(unknown, row, rows[at])

    def contradiction(row: _Row) -> Contradiction:
        sign = -1 if row[_RIGHT] > 0 else 1
        return Contradiction([sign * row.get(-2 - number, 0) for number in range(len(equations))])

    # Gaussian elimination settles all but the signs.
    for at in range(len(rows)):
        if unknowns := [key for key in rows[at] if key >= 0]:
            pivot(at, min(unknowns))
        elif _RIGHT in rows[at]:
            return contradiction(rows[at])

    # Then the dual simplex method, for the least sum of the unknowns that are left over.
    rows.append({key: 1 for row in rows for key in row if key >= 0 and key not in basis.values()})
    stalled = False
    while negative := [at for at in basis if rows[at].get(_RIGHT, 0) < 0]:
        # Bland's rule, for as long as the sum stands still, cannot cycle.
        at = min(negative, key=lambda at: basis[at] if stalled else -_depth(rows[at]))
        ratios = [
            (Fraction(rows[-1].get(key, 0), -value), key)
            for key, value in rows[at].items()
            if key >= 0 > value
        ]
        if not ratios:
            return contradiction(rows[at])
        step, unknown = min(ratios)
        stalled = step == 0
        pivot(at, unknown)
    return Solution({x: Fraction(rows[at].get(_RIGHT, 0), rows[at][x]) for at, x in basis.items()})


def _in_integers(row: Mapping[int, Fraction]) -> _Row:
    numerators, _ = over_common_denominator(list(row.values()))
    return {key: value for key, value in zip(row, numerators, strict=True) if value}


def _without(unknown: int, row: _Row, pivot: _Row) -> _Row:
    shared = math.gcd(pivot[unknown], row[unknown])
    ours, theirs = pivot[unknown] // shared, row[unknown] // shared
    sums = {key: ours * row.get(key, 0) - theirs * pivot.get(key, 0) for key in row.keys() | pivot}
    common = math.gcd(*sums.values())
    return {key: value // common for key, value in sums.items() if value}


def _depth(row: _Row) -> Fraction:
    """How far below 0 its unknown is, for the size of its coefficients."""
    return Fraction(-row[_RIGHT], sum(abs(value) for key, value in row.items() if key >= 0))
