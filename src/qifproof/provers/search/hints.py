"""Guesses that steer the search: which maxima to split, which lemmas and signs to try."""

import itertools
from collections.abc import Collection, Iterator, Sequence

from qifproof.checker.facts import Sign, leaves
from qifproof.provers.search.algebra import (
    Poly,
    completed_squares,
    degree,
    factors,
    generators,
    primitive,
)
from qifproof.provers.search.case import Case, Choice
from qifproof.provers.search.forms import Form, Role
from qifproof.provers.search.problem import TOLERANCE, Problem

_FEW_UNKNOWNS = 8


def must_split(case: Case, atom: int, roles: Collection[Role]) -> bool:
    """A maximum is at least each argument; it needs a split only if being larger would help."""
    if any(step.generator == atom for step in case.steps):
        return True
    direction = 1 if case.problem.ops[atom] == "max" else -1
    chosen = (c for c in case.choices if c.is_disequality and c.role != "definition")
    for form in [*case.forms, *(forms[0] for choice in chosen for forms in choice.forms)]:
        if form.role in roles and form.owner != atom and atom in generators(form.poly):
            slope = case.problem.at_samples(form.poly.diff(form.poly.ring.gens[atom]))[case.live]
            if form.relation == "=" or not slope.size or (direction * slope > TOLERANCE).any():
                return True
    return False


def nearest_first(case: Case) -> Iterator[list[Form]]:
    """Ever more of the forms, from the goal outwards, bringing in as few unknowns as possible."""
    forms = case.forms
    reached = set().union(*(generators(form.poly) for form in forms if form.role == "goal"))
    while True:
        yield [form for form in forms if generators(form.poly) <= reached]
        # A definition says nothing until something mentions what it defines.
        fresh = [
            (form.owner in reached, unknowns - reached)
            for form in forms
            if (unknowns := generators(form.poly)) & reached and not unknowns <= reached
            if form.owner in reached or form.owner not in unknowns
        ]
        if not fresh:
            return
        best = min((not defines, len(new)) for defines, new in fresh)
        reached.update(*(new for defines, new in fresh if (not defines, len(new)) == best))


def likely_winners(case: Case, choice: Choice) -> list[Sign]:
    """The alternatives of a maximum that may hold throughout the case."""
    signs = [choice.alternatives[index] for index in case.open_alternatives(choice)]
    wins = {
        sign: case.problem.holds_at_samples(sign)[case.live]
        for sign in signs
        if isinstance(sign, Sign)
    }
    return [sign for sign, won in wins.items() if won.all()]


def upper_bounds(case: Case, atoms: Sequence[int]) -> dict[int, Poly]:
    """For a goal Σ maxima > Σ rest, a share of the rest that bounds each maximum alone.

    Proving those bounds takes the sum of the maxima's cases in place of their product.
    """
    for goal in case.bounds.values():
        if goal.role != "goal" or not generators(goal.poly).issuperset(atoms):
            continue
        terms = [goal.poly.new({powers: c}) for powers, c in goal.poly.items()]
        rest = {t: case.problem.at_samples(t) for t in terms if generators(t).isdisjoint(atoms)}
        found = {}
        for atom in atoms:
            own = sum((term for term in terms if atom in generators(term)), goal.poly.ring.zero)
            values = case.problem.at_samples(own)
            slack = {term: -(values + share)[case.live] for term, share in rest.items()}
            valid = [t for t, gaps in slack.items() if gaps.size and gaps.min() > -TOLERANCE]
            if valid:
                share = min(valid, key=lambda term: slack[term].sum())
                found[atom] = -(own + share)
                del rest[share]
        if len(found) == len(atoms):
            return found
    return {}


def quotient_facts(problem: Problem, atom: int) -> list[Sign]:
    """What may hold of a quotient q whether or not its denominator is 0: q·den = num, 0 ≤ q ≤ 1."""
    *_, nonzero = leaves([problem.definitions[atom]], "or")
    equation = leaves([nonzero], "and")[-1]
    assert isinstance(equation, Sign)
    q = problem.rewriter.algebra.ring.gens[atom]
    guesses = [Sign(equation.polynomial, "="), problem.rewriter.sign(q, ">=")]
    guesses.append(problem.rewriter.sign(1 - q, ">="))
    return [guess for guess in guesses if problem.holds_at_samples(guess).all()]


def _targets(case: Case) -> list[Poly]:
    return [form.poly for form in case.forms if form.role == "goal"]


def unknown_sign(case: Case, poly: Poly) -> bool:
    settled = poly in case.equations or -poly in case.equations
    return not (poly.is_ground or settled or poly in case.positives or -poly in case.positives)


def factors_to_split(case: Case, *, everywhere: bool) -> Iterator[Poly]:
    """Proper factors of unknown sign: of the goal and the equations, or of every fact."""
    polys = [form.poly for form in case.forms] if everywhere else [*_targets(case), *case.equations]
    for poly in polys:
        if len(poly) < 400 and sum(times for _, times in factors(poly)) > 1:
            yield from (factor for factor, _ in factors(poly) if unknown_sign(case, factor))


def slopes_to_split(case: Case) -> Iterator[Poly]:
    """Where the goal turns, and where its unknowns change sign: monotone pieces are easier."""
    for poly in _targets(case):
        unknowns = [poly.ring.gens[generator] for generator in sorted(generators(poly))]
        slopes = [factor for x in unknowns for factor, _ in factors(poly.diff(x))]
        for candidate in sorted([*unknowns, *slopes], key=degree):
            values = case.problem.at_samples(candidate)[case.live]
            if unknown_sign(case, candidate) and (values > 0).any() and (values < 0).any():
                yield candidate


def roots_to_square(case: Case) -> list[Poly]:
    roots = []
    curved = any(degree(poly) > 1 for poly in case.equations)
    for poly in _targets(case):
        roots += completed_squares(poly)
        unknowns = [poly.ring.gens[generator] for generator in sorted(generators(poly))]
        if len(unknowns) <= _FEW_UNKNOWNS and (curved or degree(poly) > 1):
            roots += [x for x in unknowns if x not in case.bounds]
            roots += [poly.diff(x) for x in unknowns if poly.degree(x) == 2]
            roots += _midpoints(case, poly)
            if len(unknowns) <= _FEW_UNKNOWNS // 2:
                roots += [x - y for x, y in itertools.combinations([*unknowns, 1], 2)]
                roots += _binomial_roots(poly)
    return list({primitive(root)[1]: None for root in roots if degree(root)})


def _midpoints(case: Case, goal: Poly) -> list[Poly]:
    """For bounds such as p ≥ 0 and 1 − p ≥ 0, the form 2p − 1: products peak halfway."""
    bounds = [p for p in case.bounds if degree(p) == 1 and generators(p) <= generators(goal)]
    return [a - b for a, b in itertools.combinations(bounds, 2) if (a + b).is_ground]


def _binomial_roots(poly: Poly) -> list[Poly]:
    """m − n and m + n, for the monomials m and n whose squares the polynomial has."""
    halves = [tuple(p // 2 for p in powers) for powers in poly if not any(p % 2 for p in powers)]
    monomials = [poly.new({half: poly.ring.domain(1)}) for half in halves[:6]]
    return [m + sign * n for m, n in itertools.combinations(monomials, 2) for sign in (1, -1)]
