"""Hill climbing towards a counterexample, for claims that fail only where chance does not go.

Many walks go side by side, in floats. Each heads for the hypotheses, and then for the failure of
one conjunct of the conclusion. Whatever they reach is evaluated exactly.
"""

import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from qifproof.lemmas.domains import Domain
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import Statement, mentions
from qifproof.provers.sampling.estimates import Estimate, Estimator, Floats, floats
from qifproof.provers.sampling.moves import Moves, best_choices
from qifproof.provers.sampling.points import (
    Point,
    equations_of,
    failed_obligation,
    solve_equalities,
)
from qifproof.provers.sampling.projection import Projection
from qifproof.provers.work import RanOut, Work

_FEWEST_WALKS, _MOST_WALKS, _MOST_WALKS_WITH_EQUATIONS = 2, 64, 16
_CHOICES = 12  # At each step, each walk takes the best of its choices.
_PROJECT_EVERY = 3  # Each third choice is projected onto the equations.
_MOST_VALUES = 2_000_000  # floats in memory at once
# A walk restarts after so many steps without progress, for each table. Progress is a gain of 1%.
_PATIENCE, _PROGRESS = 12, 1 / 100
_RESTART_SHARE = 1 / 8  # Restarts wait until more than this share of the walks is due.
_EQUAL_MARGINS = 1e-13  # Margins that differ by less are equal.
_COARSE_DENOMINATORS, _FINE_DENOMINATORS = (12, 100), (10**4, 10**6, 10**12)
# The points that came nearest: at most so many are returned, for at most this share of the work.
_MOST_NEAREST, _NEAREST_SHARE = 8, 1 / 10
_REFINED_WALKS, _REFINING_STEPS, _NEIGHBOURS = 4, 60, 64
_FIRST_RADIUS, _RADIUS_SHRINKS_TO = 0.1, 1 / 4
_SAME_OPTIMUM_DECIMALS = 9
_TARGETS = 2**30
# In units of work: an exact evaluation, by node and by variable; and a step of all the walks.
_WORK_FOR_A_NODE, _WORK_FOR_A_VARIABLE = 8, 30
_WORK_FOR_A_STEP, _ENTRIES_MOVED_IN_A_UNIT = 900, 80


def descend(
    statement: Statement,
    domains: Sequence[Domain],
    starts: Sequence[Point],
    work: Work,
    give_up: Callable[[], bool],
    seed: int = 0,
) -> list[Point]:
    """A point that fails an obligation; or, once the work is done, those that came nearest."""
    if not statement.variables:
        return []
    evaluating = _work_to_confirm(statement)
    affordable = int(min(_MOST_NEAREST, _NEAREST_SHARE * work.left / evaluating))
    with np.errstate(all="ignore"):
        walks = Walks(statement, domains, starts, seed)
        with suppress(RanOut):
            for point in _suspects(statement, walks, work, give_up, seed):
                if _fails(statement, point):
                    return [point]
        # With an irrational function, no solver would find a failure that the walks only approach.
        if mentions(statement, *IRRATIONAL) and not give_up():
            for point in walks.refined():
                if _fails(statement, point):
                    return [point]
        return list(itertools.islice(walks.nearest(), affordable))


def _work_to_confirm(statement: Statement) -> int:
    nodes, variables = len(statement.nodes), len(statement.variables)
    return _WORK_FOR_A_NODE * nodes + _WORK_FOR_A_VARIABLE * variables


def _suspects(
    statement: Statement, walks: "Walks", work: Work, give_up: Callable[[], bool], seed: int
) -> Iterator[Point]:
    """Rational points that seem to fail, each with its exact evaluation paid for."""
    choose, evaluating = random.Random(seed).randrange, _work_to_confirm(statement)
    while not give_up():
        for point in walks.advance(work):
            work.spend(evaluating)
            yield point
            if walks.projection:
                # Rounding breaks the equations, so they are solved again.
                work.spend(evaluating)
                yield solve_equalities(statement, point, choose, work)


def _fails(statement: Statement, point: Point) -> bool:
    return failed_obligation(statement, point) is not None


class Walks:
    """Each walk has a target, which selects the conjunct of the conclusion that it tries to fail.

    It minimizes first its violation of the hypotheses, and then the margin of that conjunct.
    """

    def __init__(
        self, statement: Statement, domains: Sequence[Domain], starts: Sequence[Point], seed: int
    ) -> None:
        self._random, self._estimator = np.random.default_rng(seed), Estimator(statement)
        self._moves, self._patience = Moves(domains, self._random), _PATIENCE * len(domains)
        has_equations = bool(equations_of(statement, ["assume"]))
        self.projection = Projection(statement, self._moves) if has_equations else None
        count = _number_of_walks(statement, has_equations)
        some = self._random.permutation(len(starts))[:count]
        self._starts = np.array([floats(starts[k]) for k in some])
        self._points = self._moves.fresh(count)
        # A target is taken modulo the number of conjuncts.
        self._targets = self._random.integers(_TARGETS, size=count)
        self._violations, self._margins = np.full((2, count), np.inf)
        self._idle_steps = np.full(count, self._patience)

    def advance(self, work: Work) -> Iterator[Point]:
        """One step of each walk. Yields the rational points near one that seems to fail."""
        count, width = self._points.shape
        tried = count * _CHOICES
        moving = _WORK_FOR_A_STEP + tried * width // _ENTRIES_MOVED_IN_A_UNIT
        work.spend(moving + self._estimator.work_at(tried))
        choices = self._choices()
        if self.projection:
            choices[1::_PROJECT_EVERY] = self.projection.of(choices[1::_PROJECT_EVERY], work)
        estimate = self._estimator.at(choices)
        margins = _margins_of(estimate, self._targets.repeat(_CHOICES))
        best = _CHOICES * np.arange(count) + best_choices(margins, estimate.violation, count)
        self._move_unless_worse(choices[best], estimate.violation[best], margins[best])
        if len(suspects := np.flatnonzero(estimate.failing)):
            # These walks restart, or after a false alarm they would raise it again.
            self._idle_steps[suspects // _CHOICES] = self._patience
            worst = choices[suspects[margins[suspects].argmin()]]
            yield from self._moves.rationals_near(worst, _COARSE_DENOMINATORS + _FINE_DENOMINATORS)

    def _choices(self) -> Floats:
        choices = np.repeat(self._points, _CHOICES, axis=0)
        self._moves.step(choices)
        # Some ways out of a local optimum take two steps.
        self._moves.step(choices[::2])
        stalled = np.flatnonzero(self._idle_steps >= self._patience)
        if len(stalled) > _RESTART_SHARE * len(self._points):
            self._restart(stalled, choices)
        return choices

    def _restart(self, walks: Any, choices: Floats) -> None:
        """Give these walks fresh choices, and the next conjunct as their target."""
        fresh = self._moves.fresh(len(walks) * _CHOICES).reshape(len(walks), _CHOICES, -1)
        if len(self._starts):
            # The starts meet the hypotheses, which a fresh point may never do.
            fresh[::2, 0] = self._random.choice(self._starts, len(fresh[::2]))
        choices.reshape(len(self._points), _CHOICES, -1)[walks] = fresh
        self._violations[walks] = self._margins[walks] = np.inf
        self._targets[walks] += 1

    def _move_unless_worse(self, points: Floats, violations: Floats, margins: Floats) -> None:
        """A walk also moves to a point that is only as good, and so drifts along a plateau."""
        closer, as_close = violations < self._violations, violations == self._violations
        taken = closer | (as_close & (margins <= self._margins + _EQUAL_MARGINS))
        much_closer = violations < (1 - _PROGRESS) * self._violations
        much_lower = margins < self._margins - _PROGRESS * abs(self._margins) - _EQUAL_MARGINS
        self._idle_steps = np.where(much_closer | (as_close & much_lower), 0, self._idle_steps + 1)
        self._points[taken] = points[taken]
        self._violations[taken], self._margins[taken] = violations[taken], margins[taken]

    def _best_first(self) -> Any:
        return np.lexsort((self._margins, self._violations))

    def refined(self) -> Iterator[Point]:
        """Points near a local minimum of each of the best walks, by a shrinking random search."""
        order = self._best_first()
        # Walks that ended at one tight point would crowd out those that are still on their way.
        rounded = np.round(self._margins[order], _SAME_OPTIMUM_DECIMALS)
        _, firsts = np.unique(rounded, return_index=True)
        chosen = order[np.sort(firsts)[:_REFINED_WALKS]]
        count, targets = len(chosen), self._targets[chosen].repeat(_NEIGHBOURS)
        points, radii = self._points[chosen], np.full(count, _FIRST_RADIUS)
        for _ in range(_REFINING_STEPS):
            near = self._moves.near(points.repeat(_NEIGHBOURS, axis=0), radii.repeat(_NEIGHBOURS))
            near[::_NEIGHBOURS] = points  # The first choice is to stay.
            estimate = self._estimator.at(near)
            best = best_choices(_margins_of(estimate, targets), estimate.violation, count)
            points = near[_NEIGHBOURS * np.arange(count) + best]
            radii[best == 0] *= _RADIUS_SHRINKS_TO
        for point in points:
            yield from self._moves.rationals_near(point, _FINE_DENOMINATORS)

    def nearest(self) -> Iterator[Point]:
        """Simple points near the walks, from the walk that is nearest to a failure."""
        for walk in self._best_first():
            yield from self._moves.rationals_near(self._points[walk], _COARSE_DENOMINATORS)


def _number_of_walks(statement: Statement, has_equations: bool) -> int:
    most, evaluations = _MOST_WALKS, _CHOICES
    if has_equations:
        # A choice that is projected is evaluated once more for each variable.
        most = _MOST_WALKS_WITH_EQUATIONS
        evaluations += _CHOICES // _PROJECT_EVERY * len(statement.variables)
    return max(_FEWEST_WALKS, min(most, _MOST_VALUES // (evaluations * len(statement.nodes))))


def _margins_of(estimate: Estimate, targets: Any) -> Floats:
    """For each point, the margin of its target. One that is not a number counts as the worst."""
    conjuncts, points = estimate.margins.shape
    margins = estimate.margins[targets % conjuncts, np.arange(points)]
    return np.asarray(np.nan_to_num(margins, nan=np.inf))
