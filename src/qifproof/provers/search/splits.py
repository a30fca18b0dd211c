"""Where to split a case next."""

import itertools
import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from qifproof.provers.search.algebra import Poly
from qifproof.provers.search.case import Case, Choice
from qifproof.provers.search.forms import Role
from qifproof.provers.search.problem import EXTREMES, QUOTIENTS
from qifproof.provers.search.samples import Mask


class Split(NamedTuple):
    """On a disjunction, or on the sign of a polynomial. About so many `cases` lie beyond it.

    That is 1 if all its alternatives but one are absurd, and 0 if the split is a mere guess.
    """

    on: Choice | Poly
    cases: int


def next_split(case: Case) -> Split | None:
    choices, op = list(case.undecided_choices()), case.problem.op
    counts = {choice: len(case.open_alternatives(choice)) for choice in choices}
    if forced := next((choice for choice in choices if counts[choice] <= 1), None):
        return Split(forced, 1)
    extremes = [choice for choice in choices if op(choice.owner) in EXTREMES]
    guards = [c for c in choices if c.owner is not None and c not in extremes]
    stated = [c for c in choices if c.owner is None and c.role != "aside"]
    for guard in guards:
        if (divisor := _divisor(case, guard)) and not case.live & case.problem.samples.signs(
            divisor
        ).zero:
            return Split(divisor, 1)
    if divisor := _unsigned_divisor(case):
        return Split(divisor, 1)
    for_goal = [c for c in extremes if _must_split(case, c, ["goal"])]
    for_rest = [c for c in extremes if _must_split(case, c, ["hypothesis", "definition"])]
    in_goal = frozenset().union(*(form.poly.unknowns for form in case.goals))
    plain = sorted((c for c in stated if not c.is_disequality), key=lambda c: c.role != "goal")
    needed = dict.fromkeys([*guards, *plain, *for_goal[::-1], *for_rest[::-1], *stated])
    cases = math.prod(counts[choice] for choice in needed)
    urgent = [c for c in guards if c.owner in in_goal]
    if cases > 16:
        urgent += [c for c in stated if c.role == "goal"] + for_goal * (len(for_goal) == 1)
    if needed:
        choice = next(iter([*urgent, *needed]))
        return Split(choice, cases)
    if factor := next(_factors(case, [*(f.poly for f in case.goals), *case.equations]), None):
        return Split(factor, 0)
    factors = _factors(case, [form.poly for form in case.forms])
    signed = (f for f in factors if f in case.bounds or f.negative in case.bounds)
    spare = math.prod(counts[c] for c in extremes) if extremes else 0
    others: Iterator[Choice | Poly] = itertools.chain(extremes[::-1], signed, choices)
    return next((Split(on, spare) for on in others), None)


def guessed_split(case: Case) -> Split | None:
    """A factor of any fact; or where the goal turns, since monotone pieces are easier."""
    candidates = [
        *_factors(case, [form.poly for form in case.forms]),
        *_turns(case, case.live),
        *_turns(case, case.problem.samples.all),
    ]
    return Split(candidates[0], 0) if candidates else None


def _divisor(case: Case, guard: Choice) -> Poly | None:
    if case.problem.op(guard.owner) not in QUOTIENTS or case.has_sign(guard.forms[0][0].poly):
        return None
    return guard.forms[0][0].poly


def _unsigned_divisor(case: Case) -> Poly | None:
    """A factor whose sign stands in the way of clearing a quotient."""
    algebra = case.problem.algebra
    for equation in case.equations.values():
        if equation.owner in equation.poly.unknowns:
            _, lead = algebra.primitive(algebra.slope(equation.poly.raw, equation.owner))
            for factor in lead.factors or [lead] if equation.owner not in lead.unknowns else ():
                if not case.has_sign(factor):
                    return factor
    return None


def _must_split(case: Case, choice: Choice, roles: Collection[Role]) -> bool:
    """A maximum is at least each argument; it needs a split only if being larger would help."""
    problem, atom = case.problem, choice.owner
    if any(step.unknown == atom for step in case.steps):
        return True
    chosen = (c for c in case.choices if c.is_disequality and c.role != "definition")
    for form in [*case.forms, *(forms[0] for choice in chosen for forms in choice.forms)]:
        if form.role in roles and form.owner != atom and atom in form.poly.unknowns:
            if form.relation == "=" or not case.live:
                return True
            signs = problem.samples.signs(form.poly.slope(atom))
            if case.live & (signs.above if problem.op(atom) == "max" else signs.below):
                return True
    return False


def _factors(case: Case, polys: Collection[Poly]) -> Iterator[Poly]:
    return (factor for poly in polys for factor in poly.factors if not case.has_sign(factor))


def _turns(case: Case, where: Mask) -> Iterator[Poly]:
    algebra = case.problem.algebra
    for goal in case.goals:
        unknowns = sorted(goal.poly.unknowns)
        slopes = (goal.poly.slope(unknown) for unknown in unknowns)
        candidates = [algebra.primitive(algebra.generator(unknown))[1] for unknown in unknowns]
        candidates += [factor for slope in slopes for factor in slope.factors or [slope]]
        for candidate in sorted(candidates, key=lambda poly: poly.degree):
            below, _, above = case.problem.samples.signs(candidate)
            if not case.has_sign(candidate) and below & where and above & where:
                yield candidate
