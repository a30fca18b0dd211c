"""Counterexamples at limits: a constant that is slightly too good fails only near an extreme case.

An evolutionary search combines the families of extremes.py, keeps the hypotheses tight, and favours
the plans whose two sides have the worst ratio in floats. Those that seem to fail are evaluated
exactly. So are the best of the others, nearer to their limits than floats can follow.
"""

import bisect
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from qifproof.lemmas.domains import Domain
from qifproof.logic.expressions import bits_of
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import NodeTable, Statement, Step
from qifproof.provers.sampling.estimates import Floats
from qifproof.provers.sampling.extremes import (
    FIRST_SMALL,
    IS_TIGHT,
    LENGTHS,
    SECOND_STEP,
    STEP,
    Families,
    Plans,
)
from qifproof.provers.sampling.points import Point, failed_obligation, work_to_evaluate
from qifproof.provers.sampling.relative import premises_and_goals
from qifproof.provers.sampling.shrinking import complexity
from qifproof.provers.sampling.tightening import ties
from qifproof.provers.work import RanOut, Work

_MOST_PLANS, _MOST_VALUES = 1024, 2_000_000  # in one generation; floats in memory at once
_PARENTS = 64
# Each field of a plan changes with the first chance, and each variable as a whole with the second.
_CHANCE_OF_A_NEW_FIELD, _CHANCE_OF_A_NEW_VARIABLE = 1 / 12, 1 / 6
_MARGIN_DIGITS = 3  # Plans whose margins share so many digits are taken for the same case.
_SUSPECTS_IN_A_GENERATION = 2
# The share of the work that is kept for exact limits, and how many lengths further those go.
_EXACT_SHARE, _DEPTHS = 1 / 4, (3, 8)
# How far from tight the hypotheses may be: in the search, and then for shorter numbers.
_LEAST_SLACK, _SLACKS = Fraction(1, 10**12), [Fraction(1, 10**digits) for digits in range(1, 9)]
_MOST_BITS = 2000  # of an entry, so that a certificate can hold it
_STEPS = [STEP, SECOND_STEP]
# In units of work: making a point in floats, and an entry of one in fractions.
_WORK_FOR_A_PLAN, _WORK_FOR_AN_ENTRY = 3, 30
_SECONDS_TO_SIMPLIFY = 0.5


def failure_at_a_limit(
    statement: Statement,
    domains: Sequence[Domain],
    work: Work,
    give_up: Callable[[], bool],
    seed: int,
) -> list[Point]:
    """At most one point. It fails an obligation, in exact arithmetic."""
    if not statement.variables:
        return []
    with np.errstate(all="ignore"), suppress(RanOut):
        search = _Search(statement, domains, seed)
        for plan in search.suspects(work, give_up):
            if point := search.failure(plan, work):
                return [search.simplified(plan, point)]
    return []


def _with_premises_assumed(statement: Statement) -> Statement:
    """If the conclusion is `implies(a, b)`, then a is to be kept tight, as a hypothesis is."""
    table, (*steps, last) = NodeTable(statement.nodes), statement.steps
    goal = last.condition
    while table.nodes[goal].op == "or" and table.nodes[goal].args:
        *alternatives, goal = table.nodes[goal].args
        for alternative in alternatives:
            op, args, _ = table.nodes[alternative]
            steps.append(Step("assume", args[0] if op == "not" else table.add("not", alternative)))
    return Statement(statement.parameters, tuple(table.nodes), (*steps, Step(last.kind, goal)))


class _Search:
    """`_best` are the plans that have come nearest to failing, in the order of their `_margins`."""

    def __init__(self, statement: Statement, domains: Sequence[Domain], seed: int) -> None:
        self._statement, self._random = statement, np.random.default_rng(seed)
        guide = _with_premises_assumed(statement)
        self._families, self._ties = Families(domains), list(ties(guide, domains))
        self._premises, self._goals = premises_and_goals(guide)
        self._count = max(2, min(_MOST_PLANS, _MOST_VALUES // len(statement.nodes)))
        self._best, self._margins = self._families.drawn(0, self._random), np.empty(0)

    def suspects(self, work: Work, give_up: Callable[[], bool]) -> Iterator[Plans]:
        """The plans that are worth an exact evaluation."""
        kept_back = _EXACT_SHARE * work.left
        while work.left > kept_back and not give_up():
            plans = self._next_generation()
            margins = self._margins_of(plans, work)
            # The worst is the likeliest to be real. Any other may be, if rounding made the worst.
            failing = self._random.permutation(np.flatnonzero(margins < 0))
            if len(failing):
                yield from plans[[margins.argmin(), *failing[1:_SUSPECTS_IN_A_GENERATION]]]
            self._keep_the_best(plans[margins > 0], margins[margins > 0])
        for plan in self._best:
            is_small = plan[:, _STEPS] >= FIRST_SMALL
            for depth in _DEPTHS if is_small.any() and not give_up() else ():
                nearer = plan.copy()
                nearer[:, _STEPS] += depth * is_small
                yield nearer

    def _next_generation(self) -> Plans:
        """Half are new, and half are variations on the best."""
        random, plans = self._random, self._families.drawn(self._count, self._random)
        if len(self._best):
            children = plans[: self._count // 2]
            parents = self._best[random.integers(len(self._best), size=len(children))]
            is_new = random.random(children.shape) < _CHANCE_OF_A_NEW_FIELD
            is_new |= random.random((*children.shape[:2], 1)) < _CHANCE_OF_A_NEW_VARIABLE
            children[:] = np.where(is_new, children, parents)
        return plans

    def _keep_the_best(self, plans: Plans, margins: Floats) -> None:
        plans, margins = np.vstack([self._best, plans]), np.hstack([self._margins, margins])
        _, distinct = np.unique(np.round(np.log(margins), _MARGIN_DIGITS), return_index=True)
        self._best, self._margins = plans[distinct[:_PARENTS]], margins[distinct[:_PARENTS]]

    def _margins_of(self, plans: Plans, work: Work) -> Floats:
        """Negative where a plan's point seems to fail, and 1 where it misses the hypotheses."""
        work.spend(_WORK_FOR_A_PLAN * len(plans))
        families, lengths = self._families, self._families.lengths(plans, exact=False)
        for tie in self._ties:
            rows = np.flatnonzero(plans[:, tie.place, IS_TIGHT])
            starts, ways = self._lines(plans[rows], lengths[rows], tie.place, exact=False)
            tight = tie.in_floats(starts, ways, families.is_unbounded[tie.place], work)
            lengths[rows, tie.place] = np.where(np.isnan(tight), lengths[rows, tie.place], tight)
        points = families.points(plans, lengths, exact=False)
        is_allowed = self._premises.hold(points, work)
        return np.where(is_allowed, self._goals.least_margin(points, work), 1.0)

    def _lines(self, plans: Plans, lengths: Any, place: int, *, exact: bool) -> tuple[Any, Any]:
        """Each point with no first step for this variable, and what a step of length 1 adds."""
        none, whole = lengths.copy(), lengths.copy()
        none[:, place], whole[:, place] = 0, 1
        starts = self._families.points(plans, none, exact=exact)
        return starts, self._families.points(plans, whole, exact=exact) - starts

    def failure(self, plan: Plans, work: Work, slack: Fraction = _LEAST_SLACK) -> Point | None:
        """The plan's exact point, if that fails an obligation. `slack` is left in its ties."""
        statement, families, plans = self._statement, self._families, plan[None]
        making = _WORK_FOR_AN_ENTRY * len(statement.variables) * (1 + 2 * len(self._ties))
        work.spend(making + work_to_evaluate(statement))
        lengths = families.lengths(plans, exact=True)
        shortest = LENGTHS[max(plan[:, _STEPS].max(), 1)] ** 2 * _LEAST_SLACK
        for tie in self._ties:
            if plan[tie.place, IS_TIGHT]:
                [start], [way] = self._lines(plans, lengths, tie.place, exact=True)
                span = shortest, 1 / shortest if families.is_unbounded[tie.place] else Fraction(1)
                with suppress(Undecided):
                    tight = tie.exactly(start, way, span, slack, work)
                    lengths[0, tie.place] = tight or lengths[0, tie.place]
        point = tuple(map(Fraction, families.points(plans, lengths, exact=True)[0]))
        if max(map(bits_of, point)) > _MOST_BITS or failed_obligation(statement, point) is None:
            return None
        return point

    def simplified(self, plan: Plans, point: Point) -> Point:
        """The point of a plan that fails too, with each step left out or else as long as it can be.

        Rounding the point could not do that, since it would not keep the hypotheses tight.
        """
        work = Work.worth(_SECONDS_TO_SIMPLIFY)

        def fails_with(place: int, field: int, length: int) -> bool:
            nonlocal plan, point
            changed = plan.copy()
            changed[place, field] = length
            if found := self.failure(changed, work):
                plan, point = changed, found
            return bool(found)

        with suppress(RanOut):
            steps = [(place, field) for field in _STEPS[::-1] for place in range(len(plan))]
            needed = [step for step in steps if plan[step] and not fails_with(*step, 0)]
            for step in needed:
                longer = range(1, plan[step])
                bisect.bisect_left(longer, True, key=partial(fails_with, *step))
            for slack in _SLACKS if self._ties else ():
                if looser := self.failure(plan, work, slack):
                    return min(point, looser, key=complexity)
        return point
