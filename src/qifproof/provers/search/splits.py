"""Where to split a case next."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from qifproof.provers.search.algebra import Poly
from qifproof.provers.search.case import Case, Clause
from qifproof.provers.search.forms import Role
from qifproof.provers.search.problem import EXTREMES, QUOTIENTS
from qifproof.provers.search.samples import Mask

# Two values of `Split.cases`: only one alternative seems feasible; the split may well not help.
FORCED, SPECULATIVE = 1, 0
# With more cases ahead than this, the goal's own clauses are split first.
_MANY_CASES = 16


class Split(NamedTuple):
    """On a clause, or on the sign of a polynomial. About so many `cases` lie beyond it."""

    on: Clause | Poly
    cases: int


def next_split(case: Case) -> Split | None:
    clauses = list(case.undecided_clauses())
    counts = {clause: case.count_open(clause) for clause in clauses}
    for clause in clauses:
        if counts[clause] <= 1:
            return Split(clause, FORCED)
    extremes = [c for c in clauses if case.problem.op(c.owner) in EXTREMES]
    # Those that define a quotient or a `where`.
    conditionals = [c for c in clauses if c.owner is not None and c not in extremes]
    if divisor := next(_divisors(case, conditionals), None):
        return Split(divisor, FORCED)
    if split := _needed_split(case, counts, extremes, conditionals):
        return split
    if factor := next(_factors(case, [*(f.poly for f in case.goals), *case.equations]), None):
        return Split(factor, SPECULATIVE)
    if extremes:
        return Split(extremes[-1], math.prod(counts[clause] for clause in extremes))
    for factor in _factors(case, [form.poly for form in case.forms]):
        if factor in case.bounds or factor.negative in case.bounds:
            return Split(factor, SPECULATIVE)
    return Split(clauses[0], SPECULATIVE) if clauses else None


def guessed_split(case: Case) -> Split | None:
    """A factor of any fact; or where the goal turns, since monotone pieces are easier."""
    candidates = [
        *_factors(case, [form.poly for form in case.forms]),
        *_turning_points(case, case.live),
        *_turning_points(case, case.problem.samples.all),
    ]
    return Split(candidates[0], SPECULATIVE) if candidates else None


def _needed_split(
    case: Case,
    counts: Mapping[Clause, int],
    extremes: Sequence[Clause],
    conditionals: Sequence[Clause],
) -> Split | None:
    """The best of the clauses that a proof is likely to need. `counts` are of open alternatives."""
    stated = [clause for clause in counts if clause.owner is None and clause.role != "aside"]
    for_goal = [c for c in extremes if _must_split(case, c, ["goal"])]
    for_others = [c for c in extremes if _must_split(case, c, ["hypothesis", "definition"])]
    plain = sorted((c for c in stated if not c.is_disequality), key=lambda c: c.role != "goal")
    # Outer atoms are defined after inner ones, and are split before them.
    needed = [*conditionals, *plain, *reversed(for_goal), *reversed(for_others), *stated]
    if not needed:
        return None
    cases = math.prod(counts[clause] for clause in set(needed))
    in_goal = frozenset().union(*(form.poly.unknowns for form in case.goals))
    urgent = [clause for clause in conditionals if clause.owner in in_goal]
    if cases > _MANY_CASES:
        urgent += [clause for clause in stated if clause.role == "goal"]
        if len(for_goal) == 1:
            urgent += for_goal
    best, *_ = urgent + needed
    return Split(best, cases)


def _divisors(case: Case, conditionals: Iterable[Clause]) -> Iterator[Poly]:
    """Divisors of unknown sign: those that no sample makes 0, then those that block clearing."""
    problem, algebra = case.problem, case.problem.algebra
    for clause in conditionals:
        if problem.op(clause.owner) in QUOTIENTS:
            # A quotient's definition starts with the condition that its divisor is 0.
            divisor = next(clause.all_forms).poly
            if not case.has_sign(divisor) and not case.live & problem.samples.signs(divisor).zero:
                yield divisor
    for equation in case.equations.values():
        if equation.owner in equation.poly.unknowns:
            lead = algebra.primitive(algebra.derivative(equation.poly.raw, equation.owner))
            if equation.owner not in lead.unknowns:
                yield from (factor for factor in lead.irreducibles if not case.has_sign(factor))


def _must_split(case: Case, extreme: Clause, roles: Collection[Role]) -> bool:
    """Whether the facts in these roles need to know which argument attains a maximum.

    It is at least each argument anyway, so they do only if its being larger would help them hold.
    """
    problem, atom = case.problem, extreme.owner
    if any(step.unknown == atom for step in case.eliminations):
        return True
    forms = case.forms
    for clause in case.clauses:
        if clause.is_disequality and clause.role != "definition":
            forms += clause.all_forms
    for form in forms:
        if form.role in roles and form.owner != atom and atom in form.poly.unknowns:
            if form.relation == "=" or not case.live:
                return True
            signs = problem.samples.signs(form.poly.derivative(atom))
            if case.live & (signs.above if problem.op(atom) == "max" else signs.below):
                return True
    return False


def _factors(case: Case, polys: Collection[Poly]) -> Iterator[Poly]:
    """Their proper factors of unknown sign."""
    return (factor for poly in polys for factor in poly.factors if not case.has_sign(factor))


def _turning_points(case: Case, where: Mask) -> Iterator[Poly]:
    """A goal's unknowns and the factors of its derivatives, if they change sign at the samples."""
    algebra = case.problem.algebra
    for goal in case.goals:
        unknowns = sorted(goal.poly.unknowns)
        candidates = [algebra.primitive(algebra.generator(unknown)) for unknown in unknowns]
        for unknown in unknowns:
            candidates += goal.poly.derivative(unknown).irreducibles
        for candidate in sorted(candidates, key=lambda poly: poly.degree):
            signs = case.problem.samples.signs(candidate)
            if not case.has_sign(candidate) and signs.below & where and signs.above & where:
                yield candidate
