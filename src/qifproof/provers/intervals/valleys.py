"""Where a claim comes nearest to failing, along lines through a cell.

No bound may be loose at such a point. So it serves as a sample, and the cell is cut there if the
claim holds with equality.
"""

import itertools
from fractions import Fraction
from functools import cached_property

import numpy as np

from qifproof.checker.facts import Sign
from qifproof.provers.intervals.cells import Cell, Cut
from qifproof.provers.intervals.estimates import CellEstimates, Values, is_near_zero, is_positive

# The weight of the other corners, on the lines that run between two. With 0 it is their edge.
_INWARD = (0.37, 1.9, 0.0)
_REACH, _POINTS, _ZOOMS = 8.0, 17, 3  # the ratio of the two weights goes up to 2 ** _REACH
_DENOMINATORS = (1, 3, 12, 60)


class Valleys:
    """The lowest point of the claim on each line, if that is not at an end."""

    def __init__(self, cell: Cell, denied: Sign) -> None:
        self._cell, self._denied, count = cell, denied, len(cell.corners)
        edges = itertools.combinations(range(count), 2)
        self._lines = [(*edge, w) for edge in edges for w in (_INWARD if count > 2 else [0.0])]
        self._ratios = self._lowest_points() if self._lines else np.zeros(0)

    def _weights(self, ratios: Values) -> Values:
        """For some ratios on each line."""
        weights = np.empty((*ratios.shape, len(self._cell.corners)))
        for own, ratio, (first, second, inward) in zip(weights, ratios, self._lines, strict=True):
            own[:], own[:, first], own[:, second] = inward, 1, ratio
        return weights.reshape(-1, len(self._cell.corners))

    def _claim_at(self, ratios: Values) -> Values:
        estimates = CellEstimates(self._cell, self._weights(ratios))
        return -estimates.polynomial(self._denied.polynomial)

    def _lowest_points(self) -> Values:
        exponents = np.tile(np.linspace(-_REACH, _REACH, 2 * _POINTS - 1), (len(self._lines), 1))
        values = self._claim_at(2**exponents).reshape(4, *exponents.shape).swapaxes(0, 1)
        middle = values[..., 1:-1]
        is_a_valley = is_positive(values[..., :-2] - middle) & is_positive(values[..., 2:] - middle)
        depths = np.where(is_a_valley, values[:, 0, 1:-1], np.inf)
        found = is_a_valley.any(axis=-1)
        self._lines = list(itertools.compress(self._lines, found))
        lowest, step = exponents[0, 1 + depths.argmin(axis=-1)][found], _REACH / (_POINTS - 1)
        for _ in range(_ZOOMS if self._lines else 0):
            exponents = lowest[:, None] + np.linspace(-step, step, _POINTS)
            values = self._claim_at(2**exponents)[0].reshape(exponents.shape)
            lowest = exponents[np.arange(len(lowest)), np.nan_to_num(values, nan=np.inf).argmin(-1)]
            step *= 2 / (_POINTS - 1)
        return 2**lowest

    @property
    def samples(self) -> Values:
        return self._weights(self._ratios[:, None])

    @cached_property
    def tight_cut(self) -> Cut | None:
        """At a simple point of an edge. One from which equality goes on into the cell is best."""
        if not self._lines:
            return None
        simple = [[_near(ratio, most) for most in _DENOMINATORS] for ratio in self._ratios]
        is_tight = is_near_zero(self._claim_at(np.array(simple, dtype=float)))
        lines: dict[tuple[int, int, Fraction], list[float]] = {}
        for (first, second, inward), ratios, own in zip(
            self._lines, simple, is_tight.reshape(len(simple), -1), strict=True
        ):
            if own.any():
                lines.setdefault((first, second, ratios[own.argmax()]), []).append(inward)
        points = [point for point, inward in lines.items() if len(inward) > 1 or inward == [0.0]]
        best = max(points, key=lambda point: len(lines[point]), default=None)
        return best and self._cell.cut_at(*best)


def _near(ratio: float, most: int) -> Fraction:
    if ratio < 1:
        return 1 / Fraction(1 / ratio).limit_denominator(most)
    return Fraction(ratio).limit_denominator(most)
