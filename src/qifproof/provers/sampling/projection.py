"""Moving many points onto a claim's equations, in floats, since a step seldom keeps one."""

from contextlib import suppress

import numpy as np

from qifproof.logic.statement import Statement
from qifproof.provers.sampling.estimates import Estimator, Floats
from qifproof.provers.sampling.moves import Moves
from qifproof.provers.sampling.points import equations_of, up_to_hypotheses
from qifproof.provers.work import Work

_ROUNDS, _NUDGE, _RIDGE = 4, 1e-7, 1e-12


class Projection:
    def __init__(self, statement: Statement, moves: Moves) -> None:
        self._estimator, self._moves = Estimator(up_to_hypotheses(statement)), moves
        self._equations = equations_of(statement)

    def of(self, points: Floats, work: Work) -> Floats:
        """Newton's method. An entry moves in proportion to its room, so a 0 stays a 0."""
        (count, width), size = points.shape, len(self._equations)
        nudges = np.vstack([np.zeros(width), _NUDGE * np.eye(width)])
        evaluating = self._estimator.operations * (800 + count * len(nudges)) // 1000
        for _ in range(_ROUNDS):
            work.spend(100 + evaluating + count * len(nudges) * (width + size) // 200)
            values = self._estimator.values((points[:, None] + nudges).reshape(-1, width))
            gaps = np.empty((size, count * len(nudges)))
            for row, (left, right) in enumerate(self._equations):
                gaps[row] = values[left] - values[right]
            each = np.nan_to_num(gaps).reshape(size, count, -1).swapaxes(0, 1)
            missing, slopes = each[..., :1], (each[..., 1:] - each[..., :1]) / _NUDGE
            moves = (slopes * self._moves.room(points)[:, None]).swapaxes(1, 2)
            effects = slopes @ moves
            # Equations often repeat each other, which the ridge allows.
            effects += _RIDGE * (1 + effects) * np.eye(size)
            with suppress(np.linalg.LinAlgError):
                shift = moves @ np.linalg.solve(effects, missing)
                points = self._moves.within(points - shift[..., 0])
        return points
