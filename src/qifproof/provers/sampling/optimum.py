"""The greatest value of a term under a statement's hypotheses, in floats. It decides nothing.

Random walks find starts. Around a start every maximum, minimum and case is held to its branch,
which leaves a smooth problem for SLSQP. Where that ends on a tie, the other branch is tried.
"""

import functools
import warnings
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.linalg import qr
from scipy.optimize import minimize

from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import DEFINEDNESS, Statement
from qifproof.provers.sampling.cells import EDGE, Cell
from qifproof.provers.sampling.estimates import Estimator, Floats, floats
from qifproof.provers.sampling.moves import Moves
from qifproof.provers.sampling.points import Point

FAR = 1e5  # An unbounded variable goes no further.
_WALKS, _CHOICES, _STEPS, _CLIMBS = 48, 8, 16, 5
_CELLS, _PATIENCE, _ITERATIONS = 12, 2, 80
_ERROR, _NEAR = 1e-10, 1e-3
_LIMITS = (2, 4, 6, 12, 30, 100, 10**3, 10**4, 10**6, 10**9)  # of denominators


class Optimum(NamedTuple):
    """It is `open` if it lies against an edge that the hypotheses exclude, or far out."""

    value: float
    point: Floats
    open: bool


class Landscape:
    """Of the statement's last step, which is a term. Assumptions and divisors bound it."""

    def __init__(self, statement: Statement, domains: Sequence[Domain], seed: int = 0) -> None:
        self._random = np.random.default_rng(seed)
        self._statement, self._estimator = statement, Estimator(statement)
        self._moves, self._term = Moves(domains, self._random), statement.steps[-1].condition
        self._bounding = [s.condition for s in statement.steps if s.kind in ("assume", DEFINEDNESS)]
        self._limits, self._excluded, sums = list[tuple[float, float]](), list[bool](), []
        for domain in domains:
            sums += [np.array(run) + len(self._limits) for run in domain.simplices]
            ends = zip((domain.low, domain.high), (-FAR, FAR), strict=True)
            low, high = floats([far if end is None else end for end, far in ends])
            inset = EDGE * domain.exclusive
            self._limits += [(low + inset, high - inset)] * domain.count
            self._excluded += [domain.exclusive] * domain.count
        self._limits = [(min(ends), max(ends)) for ends in self._limits]
        self._low, self._high = np.array(self._limits).T
        self._sums = np.zeros((len(sums), len(self._limits)))
        for row, run in enumerate(sums):
            self._sums[row, run] = 1

    def highest(self, starts: Sequence[Floats] = (), effort: int = 1) -> Optimum | None:
        """None if no point was found to meet the hypotheses. With no effort, only from starts."""
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            walked = self._walked(effort) if effort else []
            found = [
                self._climbed(np.clip(start, self._low, self._high)) for start in (*starts, *walked)
            ]
        reached = [each for each in found if each]
        top = max((each.value for each in reached), default=0)
        near = (each for each in reached if each.value >= top - _ERROR * (1 + abs(top)))
        return min(near, key=lambda each: each.open, default=None)

    def exactly(self, point: Floats) -> Iterator[Point]:
        """Rational points nearby, the simplest first."""
        return iter(dict.fromkeys(self._moves.exactly(point, _LIMITS)))

    def _scores(self, points: Floats) -> tuple[Floats, Floats]:
        values, violations = self._estimator.values(points), np.zeros(len(points))
        for condition in self._bounding:
            violations -= np.minimum(values[condition], 0)
        return np.nan_to_num(-values[self._term] + 0 * violations, nan=np.inf), violations

    def _walked(self, effort: int) -> list[Floats]:
        """The ends of the best walks that differ in value."""
        points, every = self._moves.fresh(_WALKS), np.arange(_WALKS)
        for step in range(_STEPS * effort):
            choices = (
                points.repeat(_CHOICES, axis=0) if step else self._moves.fresh(_WALKS * _CHOICES)
            )
            self._moves.step(choices)
            choices[_CHOICES - 1 :: _CHOICES] = points
            losses, violations = self._scores(choices)
            scores = np.round(losses, 12).reshape(_WALKS, -1), violations.reshape(_WALKS, -1)
            points = choices[np.lexsort(scores)[:, 0] + _CHOICES * every]
        losses, violations = self._scores(points)
        order = np.lexsort((losses, violations))
        _, firsts = np.unique(np.round(losses[order], 6), return_index=True)
        chosen = dict.fromkeys([*order[np.sort(firsts)], *order])
        return list(points[list(chosen)[: _CLIMBS * effort]])

    def _climbed(self, point: Floats) -> Optimum | None:
        best, idle = None, 0
        for _ in range(_CELLS):
            found = self._within_a_cell(point)
            gained = found and (not best or found.value > best.value + _ERROR)
            best, idle = (found, 0) if gained else (best, idle + 1)
            if idle >= _PATIENCE:
                break
            point = best.point if best else self._moves.near(point[None], np.ones(1))[0]
        return best

    def _within_a_cell(self, start: Floats) -> Optimum | None:
        cell = Cell(self._statement, self._estimator.values(start[None]), self._random)
        cell.keep(self._term, self._bounding)
        at = functools.lru_cache(1)(lambda point: cell.at(np.frombuffer(point)))
        count = len(cell.above)

        def rows(point: Floats, which: Any) -> Floats:
            sums = np.column_stack([self._sums @ point - 1, self._sums])
            return np.asarray(np.vstack([at(point.tobytes()), sums])[which])

        def constraint(kind: str, which: Any) -> dict[str, Any]:
            value, slopes = lambda x: rows(x, which)[:, 0], lambda x: rows(x, which)[:, 1:].copy()
            return {"type": kind, "fun": value, "jac": slopes}

        above, level = slice(1, 1 + count), np.arange(1 + count, len(rows(start, slice(None))))
        slopes = np.nan_to_num(rows(start, level)[:, 1:]) * (self._low < self._high)
        # SLSQP fails on equations that repeat each other.
        triangle, order = qr(slopes.T, mode="r", pivoting=True) if len(level) else (slopes, level)
        independent = level[order[: np.count_nonzero(abs(np.diag(triangle)) > 1e-9)]]
        constraints = [constraint("ineq", above)] * bool(count)
        constraints += [constraint("eq", independent)] * bool(len(independent))
        point = minimize(
            lambda x: (-rows(x, 0)[0], -rows(x, 0)[1:]),
            start,
            jac=True,
            method="SLSQP",
            bounds=self._limits,
            constraints=constraints,
            options={"maxiter": _ITERATIONS, "ftol": 1e-15},
        ).x
        reached = []
        for each in np.clip(point, self._low, self._high), start:
            values = rows(each, slice(None))[:, 0]
            error = -min([0, *values[above], *-abs(values[level])])
            if np.isfinite(values).all() and error < _ERROR:
                room = np.minimum(each - self._low, self._high - each)
                edges = [*values[above][cell.strict], *room[self._excluded]]
                is_open = min(edges, default=1) < _NEAR or max(abs(each)) > 1 / _NEAR
                reached.append(Optimum(float(values[0]), each, bool(is_open)))
        return max(reached, key=lambda each: each.value, default=None)
