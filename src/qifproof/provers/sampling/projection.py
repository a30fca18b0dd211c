"""Moving many points onto a claim's equations, in floats, since a step seldom keeps one."""

from contextlib import suppress

import numpy as np

from qifproof.logic.statement import Statement
from qifproof.provers.sampling.estimates import Estimator, Floats
from qifproof.provers.sampling.moves import Moves
from qifproof.provers.sampling.points import equations_of, up_to_hypotheses
from qifproof.provers.work import Work

_ITERATIONS, _DIFFERENCE_STEP, _RIDGE = 4, 1e-7, 1e-12
_WORK_FOR_AN_ITERATION, _ENTRIES_IN_A_UNIT = 100, 200


class Projection:
    def __init__(self, statement: Statement, moves: Moves) -> None:
        self._estimator, self._moves = Estimator(up_to_hypotheses(statement)), moves
        self._equations = equations_of(statement)

    def of(self, points: Floats, work: Work) -> Floats:
        """Newton's method. An entry moves in proportion to its room, so a 0 stays a 0."""
        (count, width), equations = points.shape, len(self._equations)
        evaluations = count * (1 + width)
        algebra = evaluations * (width + equations) // _ENTRIES_IN_A_UNIT
        for _ in range(_ITERATIONS):
            work.spend(_WORK_FOR_AN_ITERATION + self._estimator.work_at(evaluations) + algebra)
            residuals, jacobians = self._linearized(points)
            directions = (jacobians * self._moves.room(points)[:, None]).swapaxes(1, 2)
            effects = jacobians @ directions
            # Equations often depend on each other, and the ridge keeps the system solvable.
            effects += _RIDGE * (1 + effects) * np.eye(equations)
            with suppress(np.linalg.LinAlgError):
                shift = directions @ np.linalg.solve(effects, residuals)
                points = self._moves.clipped(points - shift.squeeze(axis=-1))
        return points

    def _linearized(self, points: Floats) -> tuple[Floats, Floats]:
        """For each point, the residuals as a column, and their Jacobian by finite differences."""
        (count, width), equations = points.shape, len(self._equations)
        offsets = np.vstack([np.zeros(width), _DIFFERENCE_STEP * np.eye(width)])
        values = self._estimator.values((points[:, None] + offsets).reshape(-1, width))
        gaps = np.empty((equations, count * len(offsets)))
        for row, (left, right) in enumerate(self._equations):
            gaps[row] = values[left] - values[right]
        by_point = np.nan_to_num(gaps).reshape(equations, count, -1).swapaxes(0, 1)
        residuals, at_offsets = by_point[..., :1], by_point[..., 1:]
        return residuals, (at_offsets - residuals) / _DIFFERENCE_STEP
