"""Which unknown of a polynomial to remove next, and by which bound.

An unknown goes before those in its arguments. Steps that lose nothing come first, but for roots:
squaring doubles the degree, so it comes last.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from qifproof.checker.facts import signs_in, unknowns_in
from qifproof.logic.functions import PRIMITIVES
from qifproof.provers.intervals.bounds import Candidate
from qifproof.provers.intervals.derivations import Refutation
from qifproof.provers.intervals.division import (
    Bound,
    as_a_multiple,
    bound_from,
    by_both_bounds,
    by_bound,
)
from qifproof.provers.intervals.estimates import Values, is_positive
from qifproof.provers.intervals.laws import law_of_a_square_root
from qifproof.provers.intervals.roots import by_factoring_in_roots, by_squaring, relation_between
from qifproof.provers.intervals.signs import Goal, Signs
from qifproof.provers.intervals.sources import Source
from qifproof.provers.intervals.terms import Terms
from qifproof.provers.search.algebra import Raw

_WORK_FOR_A_CANDIDATE = 60
_MUCH_CLOSER = 4  # the factor by which a bound must lose less than a simpler one

Attempts = Iterator[Refutation | None]


def eliminate(signs: Signs, goal: Goal) -> Refutation | None:
    return next(filter(None, _attempts(signs, goal)), None)


def _attempts(signs: Signs, goal: Goal) -> Attempts:
    terms, unknowns = signs.terms, signs.terms.unknowns(goal.raw)
    inner = {each for unknown in unknowns for each in terms.within(unknown)}
    outermost = [unknown for unknown in reversed(unknowns) if unknown not in inner]
    yield from _by_hypotheses(signs, goal, outermost)
    calls = [u for u in outermost if terms.op(u) in PRIMITIVES and not _is_a_root(terms, u)]
    roots = [u for u in outermost if _is_a_root(terms, u)]
    if quotients := [u for u in outermost if u in terms.definitions]:
        yield from _by_definition(signs, goal, quotients[0])
    elif varying := [u for u in calls if not terms.is_constant(u)]:
        yield from _by_laws(signs, goal, varying)
    elif calls and not any(_varies_inside(terms, root) for root in roots):
        # Constants wait for all other bounds, which may bring in ones that cancel them.
        yield from _by_laws(signs, goal, calls[:1])
    elif roots:
        if related := relation_between(signs, goal, roots):
            yield by_bound(signs, goal, related)
            return
        yield by_factoring_in_roots(signs, goal, roots)
        outer = [root for root in roots if _varies_inside(terms, root)]
        yield by_squaring(signs, goal, (outer or roots)[0], is_last=not outer)


def _is_a_root(terms: Terms, unknown: int) -> bool:
    return terms.op(unknown) in PRIMITIVES and law_of_a_square_root(terms.op(unknown)) is not None


def _varies_inside(terms: Terms, outer: int) -> bool:
    """Whether it has a call that needs bounds in its arguments."""
    calls = (unknown for unknown in terms.within(outer) if terms.op(unknown) in PRIMITIVES)
    return any(not (terms.is_constant(call) or _is_a_root(terms, call)) for call in calls)


def _by_hypotheses(signs: Signs, goal: Goal, unknowns: Sequence[int]) -> Attempts:
    """A hypothesis that is linear in an unknown bounds it. That counts as a new call."""
    left = goal._replace(new=goal.new - 1)
    for hypothesis in signs.context.curved if goal.new else ():
        for unknown in unknowns:
            own = unknowns_in([hypothesis])
            if unknown in own and not any(unknown in signs.terms.within(each) for each in own):
                bound = bound_from(signs, Source(hypothesis, hypothesis), unknown, 0)
                yield by_bound(signs, left, bound)


def _by_definition(signs: Signs, goal: Goal, unknown: int) -> Attempts:
    definition = signs.terms.definitions[unknown]
    for sign in signs_in(definition):
        if sign.relation == "=" and unknown in unknowns_in([sign]):
            bound = bound_from(signs, Source(sign, definition), unknown, goal.new)
            yield by_bound(signs, goal, bound)


def _by_laws(signs: Signs, goal: Goal, calls: Sequence[int]) -> Attempts:
    """The goal has been tried with fewer new calls, so laws that bring one in come first."""
    each = [_Call(signs, goal, call) for call in calls]
    for call in each:
        if simplified := next(filter(None, map(call.bound, call.simplifications)), None):
            yield by_bound(signs, goal, simplified)
            return
    # Bounding one call leaves less room for the others, so each must have a bound to begin with.
    stuck = next((call for call in each if not call.has_a_bound), None)
    for call in each if goal.new else ():
        yield from call.by_merging()
    for new in range(1, goal.new + 1):
        for call in sorted(each, key=lambda call: call is not stuck):
            yield from call.by_inequalities(new)
            yield from call.by_equations(new, for_growth=call is stuck)
    if stuck is None:
        yield from each[0].by_inequalities(0)
    else:
        # But a bound may cancel the call that has none, or lay open a like one within its own.
        for call, unknown in zip(each, calls, strict=True):
            is_plain = not _varies_inside(signs.terms, unknown)
            yield from call.by_inequalities(0, only_relative=is_plain)
    for call in each:
        yield from call.by_equations(0)


class _Fit(NamedTuple):
    """A bound from below if `side` is 1. It `is_enough` if the polynomial needs no other side.

    With the side 0, the call's coefficient changes sign just where it does in the polynomial.
    """

    candidate: Candidate
    side: int
    is_enough: bool
    loss: float


class _Call:
    """The ways to remove one call from a goal."""

    def __init__(self, signs: Signs, goal: Goal, call: int) -> None:
        self._signs, self._goal, self._call = signs, goal, call
        self._beside = [each for each in signs.terms.unknowns(goal.raw) if each != call]
        self._coefficients = signs.terms.coefficients(goal.raw, call)
        self._fits: dict[int, list[_Fit]] = {}

    @property
    def simplifications(self) -> list[Candidate]:
        """Equations that leave no call in its place, such as log(exp x) = x."""
        return self._signs.bounds.on(self._call, [], equations=True, new=0)

    def bound(self, candidate: Candidate) -> Bound | None:
        source = self._signs.context.sources.of(candidate.origin)
        return bound_from(self._signs, source, self._call, self._goal.new - candidate.new)

    def _after(self, new: int) -> Goal:
        return self._goal._replace(new=self._goal.new - new)

    def by_equations(self, new: int, *, for_growth: bool = False) -> Attempts:
        """One that only changes how a bound grows is of use where the call has no finite limit."""
        bounds = self._signs.bounds
        for each in bounds.on(self._call, self._beside, equations=True, new=new):
            if each.is_for_growth and not (for_growth and bounds.is_singular(self._call)):
                continue
            if not (new and each.is_relative):
                yield by_bound(self._signs, self._after(new), self.bound(each))

    def by_merging(self) -> Attempts:
        """The call that it brings in replaces two, so it does not count as new."""
        for each in self._signs.bounds.on(self._call, self._beside, equations=True, new=1):
            if each.is_relative and self._merges(each):
                yield by_bound(self._signs, self._goal, self.bound(each))

    def _merges(self, equation: Candidate) -> bool:
        """Whether each factor of the polynomial then has fewer calls, as log p − log q does."""
        terms, source = self._signs.terms, self._signs.context.sources.of(equation.origin)
        assert source is not None
        divisor = terms.read(source.sign.polynomial)
        if len(terms.coefficients(divisor, self._call)) != 2:
            return False
        *_, rest = terms.pseudo_divide(self._goal.raw, self._call, divisor)

        def count(raw: Raw) -> int:
            return sum(terms.op(unknown) == terms.op(self._call) for unknown in terms.unknowns(raw))

        factors = [] if rest.is_constant() else terms.factors(rest)
        return all(count(factor) < count(self._goal.raw) for factor, _ in factors)

    @property
    def has_a_bound(self) -> bool:
        fits = self._fitting(0)
        sides = {fit.side for fit in fits}
        return any(fit.is_enough for fit in fits) or {1, -1} <= sides or 0 in sides

    def by_inequalities(self, new: int, *, only_relative: bool = False) -> Attempts:
        signs, goal = self._signs, self._after(new)
        fits = [fit for fit in self._fitting(new) if fit.candidate.is_relative or not only_relative]
        for each in _best([fit for fit in fits if fit.side == 0]):
            yield as_a_multiple(signs, goal, signs.context.sources.of(each.origin), self._call)
        if enough := [fit for fit in fits if fit.is_enough]:
            yield from (by_bound(signs, goal, self.bound(each)) for each in _best(enough))
            return
        lower, upper = (_best([fit for fit in fits if fit.side == side]) for side in (1, -1))
        if lower and upper:
            for pair in dict.fromkeys([(0, 0), (len(lower) - 1, len(upper) - 1)]):
                yield by_both_bounds(
                    signs, goal, self.bound(lower[pair[0]]), self.bound(upper[pair[1]])
                )

    def _fitting(self, new: int) -> list[_Fit]:
        if new not in self._fits:
            signs = self._signs
            candidates = signs.bounds.on(self._call, self._beside, equations=False, new=new)
            values = list(map(signs.estimates.raw, self._coefficients)) if candidates else []
            if len(values) == 2 and not signs.sides_of(values[1]):
                signs.note_change_of_sign(self._coefficients[1])
            self._fits[new] = list(filter(None, (self._fit(values, each) for each in candidates)))
        return self._fits[new]

    def _fit(self, coefficients: Sequence[Values], bound: Candidate) -> _Fit | None:
        """None unless the polynomial seems to stay ≥ 0 with the bound in place of the call."""
        signs, estimates = self._signs, self._signs.estimates
        signs.terms.spend(_WORK_FOR_A_CANDIDATE + estimates.samples // 2)
        value, near = estimates.unknown(self._call), -bound.offset / bound.lead
        rest, quotient, size = coefficients[-1], 0 * value, abs(coefficients[-1])
        for coefficient in reversed(coefficients[:-1]):
            quotient, rest = quotient * value + rest, rest * near + coefficient
            size = size * abs(near) + abs(coefficient)
        if not signs.may_hold(rest + size * estimates.noise()):
            return None
        if not (sides := signs.sides_of(bound.lead)):
            is_a_multiple = len(coefficients) == 2 and signs.may_hold(quotient / bound.lead)
            return _Fit(bound, 0, is_enough=False, loss=0) if is_a_multiple else None
        lost = quotient * (value - near)
        shares = (lost[0] / (rest + lost)[0])[is_positive(rest + lost + size * estimates.noise())]
        is_enough = signs.may_hold(sides[0] * quotient)
        return _Fit(bound, sides[0], is_enough, float(np.abs(shares).sum()))


def _best(fits: Sequence[_Fit]) -> list[Candidate]:
    """The simplest, then the simplest that is much closer, and then the closest."""
    chosen: list[_Fit] = []
    for fit in sorted(fits, key=lambda fit: (fit.candidate.size, fit.loss)):
        if not chosen or (len(chosen) == 1 and fit.loss < chosen[0].loss / _MUCH_CLOSER):
            chosen.append(fit)
    closest = min(fits, key=lambda fit: fit.loss, default=None)
    if closest and all(closest is not fit for fit in chosen):
        chosen.append(closest)
    return [fit.candidate for fit in chosen]
