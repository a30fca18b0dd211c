"""The greatest value of a term under a statement's hypotheses, in floats. It decides nothing.

Random walks find starts. Around a start every maximum, minimum and case is held to its branch,
which leaves a smooth problem for SLSQP. Where that ends on a tie, the other branch is tried.
"""

import functools
import operator
import warnings
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.linalg import qr
from scipy.optimize import minimize

from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import Statement
from qifproof.provers.sampling.estimates import Estimator, Floats, floats
from qifproof.provers.sampling.moves import Moves
from qifproof.provers.sampling.points import Point

FAR = 1e5  # An unbounded variable goes no further.
_EDGE = 1e-7  # how far from an excluded edge the search stays
_WALKS, _CHOICES, _STEPS, _CLIMBS = 48, 8, 16, 5
_CELLS, _PATIENCE, _ITERATIONS = 12, 2, 80
_ERROR, _STEP = 1e-10, 1e-30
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
        self._bounding = [s.condition for s in statement.steps if s.kind in ("assume", "division")]
        self._limits, self._excluded, sums = list[tuple[float, float]](), list[bool](), []
        for domain in domains:
            sums += [np.array(run) + len(self._limits) for run in domain.simplices]
            low, high = floats(
                [
                    -FAR if domain.low is None else domain.low,
                    FAR if domain.high is None else domain.high,
                ]
            )
            inset = _EDGE * domain.exclusive
            self._limits += [(low + inset, high - inset)] * domain.count
            self._excluded += [domain.exclusive] * domain.count
        self._low, self._high = np.array(self._limits).reshape(-1, 2).T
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
        cell = _Cell(self._statement, self._estimator.values(start[None]), self._random)
        cell.keep(self._term, self._bounding)
        at = functools.lru_cache(1)(lambda point: cell.at(np.frombuffer(point)))
        count, width = len(cell.above), len(start)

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
        point = (
            minimize(
                lambda x: (-rows(x, 0)[0], -rows(x, 0)[1:]),
                start,
                jac=True,
                method="SLSQP",
                bounds=self._limits,
                constraints=[constraint("ineq", above)] * bool(count)
                + [constraint("eq", independent)] * bool(len(independent)),
                options={"maxiter": _ITERATIONS, "ftol": 1e-15},
            ).x
            if width
            else start
        )
        reached = []
        for each in np.clip(point, self._low, self._high), start:
            values = rows(each, slice(None))[:, 0]
            if (
                np.isfinite(values).all()
                and min([0, *values[above], *-abs(values[level])]) > -_ERROR
            ):
                room = np.minimum(each - self._low, self._high - each)
                edges = [*values[above][cell.strict], *room[self._excluded]]
                is_open = min(edges, default=1) < 1e-3 or max(abs(each), default=0) > 1e3
                reached.append(Optimum(float(values[0]), each, bool(is_open)))
        return max(reached, key=lambda each: each.value, default=None)


class _Cell:
    """The points that take the same branches as one point, where a tie goes either way.

    There, the first node of each pair `above` is at least the second, and `level` ones are equal.
    """

    def __init__(
        self, statement: Statement, values: Sequence[Any], random: np.random.Generator
    ) -> None:
        self._nodes, self._random = statement.nodes, random
        self._values = [float(np.ravel(value)[0]) for value in values]
        self.above: list[tuple[int | None, int | None]] = []  # None is 0
        self.level: list[tuple[int | None, int | None]] = []
        self.strict: list[bool] = []
        self._taken: dict[int, int] = {}

    def keep(self, term: int, conditions: Sequence[int]) -> None:
        self._term = term
        pending: list[tuple[int, bool | None]] = [(term, None), *((c, True) for c in conditions)]
        seen = set(pending)
        for node, truth in pending:
            parts = self._branch(node) if truth is None else self._case(node, truth)
            pending += [part for part in dict.fromkeys(parts) if part not in seen]
            seen.update(pending[-len(parts) :])
        self._order = sorted(node for node, truth in seen if truth is None)

    def _first(self, nodes: Sequence[int], sign: int) -> int:
        noise = self._random.random(len(nodes)) * 1e-9
        return nodes[int(np.argmax([sign * self._values[node] for node in nodes] + noise))]

    def _above(self, high: int | None, low: int | None, *, strict: bool = False) -> None:
        self.above.append((high, low))
        self.strict.append(strict)

    def _apart(self, one: int, other: int | None) -> None:
        gap = self._values[one] - (0 if other is None else self._values[other])
        self._above(*((one, other) if gap >= 0 else (other, one)), strict=True)

    def _branch(self, node: int) -> list[tuple[int, bool | None]]:
        op, args, _ = self._nodes[node]
        if op in ("max", "min"):
            self._taken[node] = taken = self._first(args, 1 if op == "max" else -1)
            for other in set(args) - {taken}:
                self._above(*((taken, other) if op == "max" else (other, taken)))
        elif op == "where":
            holds = self._values[args[0]] > 0
            self._taken[node] = args[1 if holds else 2]
            return [(args[0], holds), (self._taken[node], None)]
        elif op == "ratio" and abs(self._values[args[1]]) < _EDGE / 2:
            self._taken[node] = args[2]
            self.level.append((args[1], None))
        elif op in ("div", "ratio") and self._nodes[args[1]].op != "const":
            self._apart(args[1], None)
        return [(arg, None) for arg in args]

    def _case(self, node: int, truth: bool) -> list[tuple[int, bool | None]]:
        op, args, _ = self._nodes[node]
        if op == "not":
            return [(args[0], not truth)]
        if op in ("and", "or"):
            every = truth == (op == "and") or not args
            return [
                (arg, truth) for arg in (args if every else [self._first(args, 1 if truth else -1)])
            ]
        if op != "eq":
            self._above(*(args[::-1] if truth else args), strict=truth == (op == "lt"))
        elif truth:
            self.level.append((args[0], args[1]))
        else:
            self._apart(*args)
        return [(arg, None) for arg in args]

    def at(self, point: Floats) -> Floats:
        """A row for the term and for each pair: the value, and then its slopes."""
        # A step along the imaginary axis gives a slope without a subtraction.
        steps = point[:, None] + 1j * _STEP * np.eye(len(point))
        values: dict[int | None, Any] = {None: 0.0}
        for node in self._order:
            op, args, _ = self._nodes[node]
            if node in self._taken:
                values[node] = values[self._taken[node]]
            elif args:
                values[node] = _SMOOTH[op](*[values[arg] for arg in args])
            else:
                values[node] = steps[node] if op == "var" else self._values[node]
        gaps = np.empty((1 + len(self.above) + len(self.level), len(point)), complex)
        for row, (high, low) in enumerate([(self._term, None), *self.above, *self.level]):
            gaps[row] = values[high] - values[low]
        gaps[1 : 1 + len(self.strict)] -= _EDGE * np.array(self.strict)[:, None]
        return np.column_stack([gaps[:, 0].real, gaps.imag / _STEP])


def _positive(value: Any) -> Any:
    return value + max(1e-14 - np.real(np.ravel(value)[0]), 0)


_SMOOTH: dict[str, Any] = {
    "add": lambda *args: functools.reduce(operator.add, args),
    "mul": lambda *args: functools.reduce(operator.mul, args),
    "div": np.divide,
    "ratio": lambda top, bottom, _: np.divide(top, bottom),
    "log": lambda of: np.log(_positive(of)),
    "sqrt": lambda of: np.sqrt(_positive(of)),
}
