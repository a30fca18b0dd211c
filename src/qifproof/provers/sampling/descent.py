"""Walking towards a counterexample, for claims that fail only in a corner that chance misses.

Many walks go side by side, in floats. Each heads for the hypotheses, and then for the failure of
one conjunct of the conclusion. Whatever they reach is evaluated exactly.
"""

import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

import numpy as np

from qifproof.lemmas.domains import Domain
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import Statement, mentions
from qifproof.provers.sampling.estimates import Estimator, Floats, floats
from qifproof.provers.sampling.moves import Moves
from qifproof.provers.sampling.points import (
    Point,
    equations_of,
    failed_obligation,
    solve_equalities,
)
from qifproof.provers.sampling.projection import Projection
from qifproof.provers.work import RanOut, Work

_WALKS, _CHOICES = 64, 12  # at each step, each walk takes the best of its choices
_MOST_VALUES = 2_000_000  # held at once
_PATIENCE = 12  # steps without progress, for each table, before a walk starts afresh
_LIMITS = (12, 100, 10**4, 10**6, 10**12)  # of denominators
_NEAREST = 8
_POLISHED, _POLISHES, _NEIGHBOURS = 4, 60, 64
_LEVEL = 1e-13  # margins that differ by less are equal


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
    confirming = 8 * len(statement.nodes) + 30 * len(statement.variables)
    affordable = int(min(_NEAREST, work.left / 10 / confirming))
    choose = random.Random(seed).randrange
    with np.errstate(all="ignore"):
        walks = Walks(statement, domains, starts, seed)
        with suppress(RanOut):
            while not give_up():
                for point in walks.advance(work):
                    work.spend(confirming)
                    if _fails(statement, point):
                        return [point]
                    if walks.projection:
                        # Rounding loses the equations.
                        work.spend(confirming)
                        solved = solve_equalities(statement, point, choose, work)
                        if _fails(statement, solved):
                            return [solved]
        # With a logarithm, no solver would find a failure that rounding hides from the walks.
        polished = walks.polished() if mentions(statement, *IRRATIONAL) and not give_up() else ()
        failing = next(([point] for point in polished if _fails(statement, point)), None)
        return failing or list(itertools.islice(walks.nearest(), affordable))


def _fails(statement: Statement, point: Point) -> bool:
    return failed_obligation(statement, point) is not None


class Walks:
    """A walk's score is how far it is from the hypotheses, and then its conjunct's margin."""

    def __init__(
        self, statement: Statement, domains: Sequence[Domain], starts: Sequence[Point], seed: int
    ) -> None:
        self._random, self._estimator = np.random.default_rng(seed), Estimator(statement)
        self._moves, self._patience = Moves(domains, self._random), _PATIENCE * len(domains)
        self.projection, most, rows = None, _WALKS, _CHOICES
        if equations_of(statement, ["assume"]):
            # It evaluates a third of the choices once more for each variable.
            self.projection, most = Projection(statement, self._moves), _WALKS // 4
            rows += _CHOICES // 3 * len(statement.variables)
        count = max(2, min(most, _MOST_VALUES // (rows * len(statement.nodes))))
        some = self._random.permutation(len(starts))[:count]
        self._starts = np.array([floats(starts[k]) for k in some])
        self._points = self._moves.fresh(count)
        self._aims = self._random.integers(2**30, size=count)
        self._violations, self._margins = np.full((2, count), np.inf)
        self._idle = np.full(count, self._patience)

    def advance(self, work: Work) -> Iterator[Point]:
        """One step of each walk. Yields the rational points near one that seems to fail."""
        count, width = self._points.shape
        tried = count * _CHOICES
        work.spend(900 + self._estimator.operations * (800 + tried) // 1000 + tried * width // 80)
        choices = self._choices()
        if self.projection:
            choices[1::3] = self.projection.of(choices[1::3], work)
        violations, failing, margins = self._estimator.at(choices)
        aims = np.repeat(self._aims % len(margins), _CHOICES)
        margins = np.nan_to_num(margins[aims, np.arange(tried)], nan=np.inf)
        scores = margins.reshape(count, -1), violations.reshape(count, -1)
        # Among equals the first is taken, and so a walk drifts along a plateau.
        best = np.lexsort(scores)[:, 0] + _CHOICES * np.arange(count)
        self._take(choices[best], violations[best], margins[best])
        if len(suspects := np.flatnonzero(failing)):
            # If it is a false alarm, these walks would raise it again.
            self._idle[suspects // _CHOICES] = self._patience
            yield from self._moves.exactly(choices[suspects[margins[suspects].argmin()]], _LIMITS)

    def _choices(self) -> Floats:
        choices = np.repeat(self._points, _CHOICES, axis=0)
        self._moves.step(choices)
        # Some ways out of a corner take two steps.
        self._moves.step(choices[::2])
        if len(spent := np.flatnonzero(self._idle >= self._patience)) > len(self._idle) // 8:
            fresh = self._moves.fresh(len(spent) * _CHOICES).reshape(len(spent), _CHOICES, -1)
            if len(self._starts):
                # They meet the hypotheses, which chance may never do.
                fresh[::2, 0] = self._random.choice(self._starts, len(fresh[::2]))
            choices.reshape(len(self._idle), _CHOICES, -1)[spent] = fresh
            self._violations[spent] = self._margins[spent] = np.inf
            self._aims[spent] += 1
        return choices

    def _take(self, points: Floats, violations: Floats, margins: Floats) -> None:
        closer, as_close = violations < self._violations, violations == self._violations
        taken = closer | (as_close & (margins <= self._margins + _LEVEL))
        gained = (violations < 0.99 * self._violations) | (
            as_close & (margins < self._margins - abs(self._margins) / 100 - _LEVEL)
        )
        self._idle = np.where(gained, 0, self._idle + 1)
        self._points[taken] = points[taken]
        self._violations[taken], self._margins[taken] = violations[taken], margins[taken]

    def polished(self) -> Iterator[Point]:
        """Close to the least margin near each of the best walks, by ever shorter steps."""
        best = np.lexsort((self._margins, self._violations))
        # Walks that ended at a simple tight point would crowd out those still on their way.
        _, places = np.unique(np.round(self._margins[best], 9), return_index=True)
        chosen = best[np.sort(places)[:_POLISHED]]
        points, radii, every = self._points[chosen], np.full(len(chosen), 0.1), range(len(chosen))
        for _ in range(_POLISHES):
            near = self._moves.near(points.repeat(_NEIGHBOURS, axis=0), radii.repeat(_NEIGHBOURS))
            near[::_NEIGHBOURS] = points
            violations, _, margins = self._estimator.at(near)
            aims = self._aims[chosen].repeat(_NEIGHBOURS) % len(margins)
            own = np.nan_to_num(margins[aims, np.arange(len(near))], nan=np.inf)
            taken = np.lexsort([each.reshape(len(chosen), -1) for each in (own, violations)])[:, 0]
            points = near.reshape(len(chosen), _NEIGHBOURS, -1)[every, taken]
            radii *= np.where(taken, 1, 1 / 4)
        for point in points:
            yield from self._moves.exactly(point, _LIMITS[2:])

    def nearest(self) -> Iterator[Point]:
        """Simple points near the walks, from the one that is furthest on."""
        for k in np.lexsort((self._margins, self._violations)):
            yield from self._moves.exactly(self._points[k], _LIMITS[:2])
