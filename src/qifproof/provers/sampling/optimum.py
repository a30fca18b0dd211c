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
from qifproof.provers.sampling.estimates import Estimator, Floats, floats
from qifproof.provers.sampling.moves import Moves, best_choices
from qifproof.provers.sampling.pieces import EDGE, SmoothPiece
from qifproof.provers.sampling.points import Point

FAR = 1e5  # An unbounded variable goes no further.
_WALKS, _CHOICES = 48, 8  # At each step, each walk takes the best of its choices.
_STEPS, _CLIMBS = 16, 5  # for each unit of effort
# A climb visits at most so many pieces, and ends after so many in a row without a gain.
_MOST_PIECES, _PATIENCE = 12, 2
_SLSQP_OPTIONS = {"maxiter": 80, "ftol": 1e-15}
_TOLERANCE, _RANK_TOLERANCE = 1e-10, 1e-9
_NEAR_AN_EDGE = 1e-3
_OBJECTIVE = 0  # its row in a program
# Values that agree to so many decimals are a tie within a walk, and one optimum between walks.
_TIE_DECIMALS, _SAME_OPTIMUM_DECIMALS = 12, 6
_DENOMINATORS = (2, 4, 6, 12, 30, 100, 10**3, 10**4, 10**6, 10**9)


class Optimum(NamedTuple):
    """It is `open` if it lies against an edge that the hypotheses exclude, or far out."""

    value: float
    point: Floats
    open: bool


class _Region(NamedTuple):
    """What the domains allow: bounds on each variable, and sums that are 1.

    `exclusive` marks the variables that may not reach their bounds. `sums` has a row of zeros and
    ones for each distribution.
    """

    low: Floats
    high: Floats
    exclusive: list[bool]
    sums: Floats


def _region_of(domains: Sequence[Domain]) -> _Region:
    bounds, exclusive, simplices = list[list[float]](), list[bool](), []
    for domain in domains:
        simplices += [np.array(run) + len(bounds) for run in domain.simplices]
        low, high = floats(
            [
                -FAR if domain.low is None else domain.low,
                FAR if domain.high is None else domain.high,
            ]
        )
        inset = EDGE if domain.exclusive else 0.0
        bounds += [sorted([low + inset, high - inset])] * domain.count
        exclusive += [domain.exclusive] * domain.count
    sums = np.zeros((len(simplices), len(bounds)))
    for row, positions in enumerate(simplices):
        sums[row, positions] = 1
    lows, highs = np.array(bounds).T
    return _Region(lows, highs, exclusive, sums)


class Landscape:
    """The values of the statement's last step, which is a term, where the hypotheses hold."""

    def __init__(self, statement: Statement, domains: Sequence[Domain], seed: int = 0) -> None:
        self._random = np.random.default_rng(seed)
        self._statement, self._estimator = statement, Estimator(statement)
        self._moves, self._term = Moves(domains, self._random), statement.steps[-1].condition
        self._conditions = [
            step.condition for step in statement.steps if step.kind in ("assume", DEFINEDNESS)
        ]
        self._region = _region_of(domains)

    def highest(self, starts: Sequence[Floats] = (), effort: int = 1) -> Optimum | None:
        """The best that climbs reach, or None if no point was found to meet the hypotheses.

        They begin at the `starts` and, unless the `effort` is 0, where random walks end.
        """
        low, high = self._region.low, self._region.high
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            walked = self._ends_of_walks(effort) if effort else []
            found = [self._climb(np.clip(start, low, high)) for start in (*starts, *walked)]
        reached = [each for each in found if each]
        top = max((each.value for each in reached), default=0)
        best = (each for each in reached if each.value >= top - _TOLERANCE * (1 + abs(top)))
        # Among equals, an optimum that is attained is preferred.
        return min(best, key=lambda each: each.open, default=None)

    def exactly(self, point: Floats) -> Iterator[Point]:
        """Rational points nearby, the simplest first."""
        return iter(dict.fromkeys(self._moves.rationals_near(point, _DENOMINATORS)))

    def _scores(self, points: Floats) -> tuple[Floats, Floats]:
        """For each point, the negated term and how far it is from meeting the conditions."""
        values, violations = self._estimator.values(points), np.zeros(len(points))
        for condition in self._conditions:
            violations -= np.minimum(values[condition], 0)
        losses = np.where(np.isfinite(violations), -values[self._term], np.nan)
        return np.nan_to_num(losses, nan=np.inf), violations

    def _ends_of_walks(self, effort: int) -> list[Floats]:
        """Those of the best walks, preferring ends that differ in value."""
        points, first_choices = self._moves.fresh(_WALKS), _CHOICES * np.arange(_WALKS)
        for step in range(_STEPS * effort):
            if step == 0:
                choices = self._moves.fresh(_WALKS * _CHOICES)
            else:
                choices = points.repeat(_CHOICES, axis=0)
            self._moves.step(choices)
            choices[_CHOICES - 1 :: _CHOICES] = points  # The last choice is to stay.
            losses, violations = self._scores(choices)
            best = best_choices(np.round(losses, _TIE_DECIMALS), violations, _WALKS)
            points = choices[first_choices + best]
        losses, violations = self._scores(points)
        order = np.lexsort((losses, violations))
        _, firsts = np.unique(np.round(losses[order], _SAME_OPTIMUM_DECIMALS), return_index=True)
        chosen = dict.fromkeys([*order[np.sort(firsts)], *order])
        return list(points[list(chosen)[: _CLIMBS * effort]])

    def _climb(self, point: Floats) -> Optimum | None:
        """Maximize over one smooth piece after another."""
        best, idle = None, 0
        for _ in range(_MOST_PIECES):
            values = self._estimator.values(point[None])
            piece = SmoothPiece(self._statement, self._term, self._conditions, values, self._random)
            found = _Program(piece, self._region).maximum_from(point)
            if found and (not best or found.value > best.value + _TOLERANCE):
                best, idle = found, 0
            else:
                idle += 1
            if idle >= _PATIENCE:
                break
            point = best.point if best else self._moves.near(point[None], np.ones(1))[0]
        return best


class _Program:
    """The nonlinear program on one smooth piece.

    Its rows are the objective, the inequalities, the piece's equations and the region's sums.
    """

    def __init__(self, piece: SmoothPiece, region: _Region) -> None:
        self._piece, self._region = piece, region
        first_equation = 1 + len(piece.inequalities)
        self._inequalities = np.arange(1, first_equation)
        self._equations = first_equation + np.arange(len(piece.equations) + len(region.sums))
        # SLSQP asks for each value and gradient at a point in a call of its own.
        self._cached_rows = functools.lru_cache(1)(self._rows_from_bytes)

    def _rows_from_bytes(self, data: bytes) -> Floats:
        point, sums = np.frombuffer(data), self._region.sums
        return np.vstack([self._piece.at(point), np.column_stack([sums @ point - 1, sums])])

    def _values(self, point: Floats) -> Floats:
        return self._cached_rows(point.tobytes())[:, 0]

    def _gradients(self, point: Floats) -> Floats:
        return self._cached_rows(point.tobytes())[:, 1:]

    def maximum_from(self, start: Floats) -> Optimum | None:
        """Where SLSQP ends, or the start if that is better. None if neither is feasible."""
        low, high = self._region.low, self._region.high
        rows = {"ineq": self._inequalities, "eq": self._independent_equations(start)}
        end = minimize(
            lambda x: (-self._values(x)[_OBJECTIVE], -self._gradients(x)[_OBJECTIVE]),
            start,
            jac=True,
            method="SLSQP",
            bounds=list(zip(low, high, strict=True)),
            constraints=[self._constraint(kind, own) for kind, own in rows.items() if len(own)],
            options=_SLSQP_OPTIONS,
        ).x
        feasible = filter(None, map(self._if_feasible, (np.clip(end, low, high), start)))
        return max(feasible, key=lambda each: each.value, default=None)

    def _constraint(self, kind: str, rows: Any) -> dict[str, Any]:
        return {
            "type": kind,
            "fun": lambda x: self._values(x)[rows],
            "jac": lambda x: self._gradients(x)[rows],
        }

    def _independent_equations(self, point: Floats) -> Any:
        """SLSQP fails on dependent equations, so QR with pivoting selects among them."""
        if not len(self._equations):
            return self._equations
        can_move = self._region.low < self._region.high
        jacobian = np.nan_to_num(self._gradients(point)[self._equations]) * can_move
        triangle, order = qr(jacobian.T, mode="r", pivoting=True)
        rank = np.count_nonzero(abs(np.diag(triangle)) > _RANK_TOLERANCE)
        return self._equations[order[:rank]]

    def _if_feasible(self, point: Floats) -> Optimum | None:
        values, region = self._values(point), self._region
        slacks = values[self._inequalities]
        violation = max([0, *-slacks, *abs(values[self._equations])])
        if not np.isfinite(values).all() or violation >= _TOLERANCE:
            return None
        strict = [each.strict for each in self._piece.inequalities]
        room = np.minimum(point - region.low, region.high - point)
        to_an_edge = min([*slacks[strict], *room[region.exclusive]], default=1)
        is_open = to_an_edge < _NEAR_AN_EDGE or max(abs(point)) > 1 / _NEAR_AN_EDGE
        return Optimum(float(values[_OBJECTIVE]), point, bool(is_open))
