"""Refuting one case: by a single identity, after multiplying the goal, or by splitting it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, signs_in
from qifproof.checker.polynomials import Polynomial
from qifproof.checker.proofs import Citation, Have, Multiple, Product, Proof
from qifproof.checker.sums import SAME, factors_in
from qifproof.provers.general.atoms import with_their_parts
from qifproof.provers.general.columns import Program
from qifproof.provers.general.consequences import compute
from qifproof.provers.general.context import Context, by_cases, sources
from qifproof.provers.general.factoring import by_factors
from qifproof.provers.general.guesses import QUICK, Guesses
from qifproof.provers.general.knowledge import Known
from qifproof.provers.general.matching import as_sum, cofactor, is_closed, subterms, symbols_in
from qifproof.provers.general.rewriting import Addend, cited, scaled


class Effort(NamedTuple):
    """The products in a case's linear program, and the depth of the splits that are guessed."""

    products: int
    splits: int


_MOST_SPLITS_TRIED, _MOST_MULTIPLIERS, _MOST_INSTANCES = 3, 4, 4
_FOR_A_FACTOR = Effort(100, 1)


def quickly(context: Context, helpers: Sequence[Addend], products: int) -> Proof | None:
    """A small program, with no guess. It is what the guesses themselves are proved by."""
    if choice := _plain_split(context):
        return context.closed(
            by_cases(choice, lambda case: quickly(context.branch(choice, case), helpers, products))
        )
    proof = Program(context, [*_seeds(context), *helpers]).refutation(products)
    if not proof and (stated := next(_about_the_goals(context), None)):
        proof = by_cases(stated, lambda case: quickly(context.branch(stated, case), (), QUICK))
    return context.closed(proof)


def _about_the_goals(context: Context) -> Iterator[Citation]:
    """Stated disjunctions on just the entries that the goals give signs to, as on a support."""
    signed = {
        m for goal in context.goals if len(goal.sign.polynomial) == 1 for m in goal.sign.polynomial
    }
    for clause in context.clauses if len(signed) > 1 else ():
        for choice in _instances(context, clause) if clause.owner is None and clause.over else ():
            about = {m for sign in signs_in(cited(choice)) for m in sign.polynomial}
            if about <= signed and choice not in context.done:
                yield choice


class Case:
    """It keeps its work, so that each attempt goes on where the last one stopped."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._proof: Proof | None = None
        self._cases: dict[object, Case] = {}
        self._programs: dict[object, Program] = {}

    def refutation(self, effort: Effort) -> Proof | None:
        self._proof = self._proof or self._context.closed(self._attempt(effort))
        return self._proof

    def _attempt(self, effort: Effort) -> Proof | None:
        if choice := self._plain_split:
            return self._split(choice, effort)
        program = self._program
        if (
            proof := program.refutation(QUICK)
            or self._factored
            or program.refutation(effort.products)
        ):
            return proof
        less = effort._replace(splits=effort.splits - 1)
        attempts = itertools.chain(
            (self._multiplied(multiplier, less) for multiplier in self._multipliers),
            (self._split(choice, less) for choice in self._choices[: 1 if less.splits else None]),
        )
        return next(filter(None, attempts), None) if effort.splits else None

    @cached_property
    def _plain_split(self) -> Citation | None:
        return _plain_split(self._context)

    @cached_property
    def _factored(self) -> Proof | None:
        return by_factors(self._context, lambda case: Case(case).refutation(_FOR_A_FACTOR))

    @cached_property
    def _program(self) -> Program:
        program = Program(self._context, _seeds(self._context))
        # One denied inequality seldom settles a sign. A premise of the claim often does.
        premises = [goal.sign.relation for goal in self._context.goals] != [">"]
        if program.refutation(QUICK) or not Guesses(self._context, quickly).add(retry=premises):
            return program
        return Program(self._context, _seeds(self._context))

    def _split(self, choice: Citation, effort: Effort) -> Proof | None:
        def refute(alternative: Fact) -> Proof | None:
            key = choice, alternative
            if key not in self._cases:
                self._cases[key] = Case(self._context.branch(choice, alternative))
            return self._cases[key].refutation(effort)

        return by_cases(choice, refute)

    @cached_property
    def _multipliers(self) -> list[Sign]:
        """That a multiplier is positive, for each that may help."""
        found = {frozenset(each.items()): each for each in _multipliers(self._context)}
        return [Sign(each, ">") for each in found.values()][:_MOST_MULTIPLIERS]

    def _multiplied(self, positive: Sign, effort: Effort) -> Proof | None:
        """Refute the goals times something positive, and then the case in which that is 0."""
        if positive not in self._programs:
            case = self._context.case(positive, "rare")
            goals = (g for g in case.goals if not g.over and g.sign.relation != "=")
            seeds = [Product(1, (Citation(positive), goal.generic)) for goal in goals]
            self._programs[positive] = Program(case, seeds)
            self._cases[positive] = Case(self._context.case(positive.negation))
        proof = self._programs[positive].refutation(effort.products)
        if proof is None or positive not in sources(proof):
            return proof
        otherwise = self._cases[positive].refutation(effort)
        return otherwise and Proof([Have(positive, (), otherwise, positive)], proof.last)

    @cached_property
    def _choices(self) -> list[Citation]:
        fresh = (each for each in _disjunctions(self._context) if each not in self._context.done)
        return list(dict.fromkeys(fresh))[:_MOST_SPLITS_TRIED]


def _plain_split(context: Context) -> Citation | None:
    """One that only makes each case simpler: of a goal's parts, or on a condition under no sum."""
    if choice := next((c for c in context.clauses if c.role == "goal" and not c.over), None):
        return choice.generic
    compute(context)
    bounds = (goal for goal in context.goals if goal.sign.relation != "=")
    goals = {goal: context.rules.reduced(goal.sign.polynomial) for goal in bounds}
    if any(all(unknown) for each in goals.values() for monomial in each for unknown in monomial):
        return None
    closed = factors_in(each for goal, each in goals.items() if not goal.over)
    choices = context.choices_in(closed, ("same", ">=", "="))
    return next((choice for choice in choices if choice not in context.done), None)


def _multipliers(context: Context) -> Iterator[Polynomial]:
    """What a hypothesis has a goal's monomial times; and the sums that are factors in a goal."""
    goals = [context.rules.reduced(goal.sign.polynomial) for goal in context.goals if not goal.over]
    monomials = [monomial for goal in goals for monomial in goal]
    for goal in goals:
        yield from _conjugates(context, goal)
    for lead in sorted(monomials, key=lambda monomial: max(symbols_in(monomial), default=-1))[-1:]:
        for known in reversed(context.signs):
            if known.role == "hypothesis" and known.is_stated and not known.over:
                times = cofactor(context.rules.reduced(known.sign.polynomial), lead)
                if times.keys() - {()}:
                    yield from (times, scaled(times, -1))
                    break
    for monomial in monomials:
        for unknown in monomial if len(monomial) > 1 else ():
            if all(unknown) and context.signed(as_sum((unknown,)).factors):
                yield {(unknown,): 1}


def _conjugates(context: Context, goal: Polynomial) -> Iterator[Polynomial]:
    """For a goal √a − b or b − √a, the sum √a + b. Their product has no root."""
    for monomial, coefficient in goal.items():
        over, factors = as_sum(monomial)
        alone = len(factors) == 1 and not over and factors[0][0] != SAME
        if alone and context.families.symbols[factors[0][0]].kind == "sqrt":
            sign = 1 if coefficient > 0 else -1
            yield scaled(goal, -sign) | {monomial: sign * coefficient}


def _coincidences(context: Context) -> Iterator[Citation]:
    """Whether two entries in the goals, which differ in one index, are the same entry."""
    for one, other in itertools.combinations(
        filter(is_closed, dict.fromkeys(context.goal_factors())), 2
    ):
        if one[0] == other[0] != SAME:
            differing = [pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]]
            if len(differing) == 1:
                yield from context.choices_in([(SAME, *sorted(differing[0]))])


def _seeds(context: Context) -> Iterator[Addend]:
    """The goals. One about all indices is taken at those that the others mention.

    Where rewriting has used the goals up, it is the hypotheses that must fail.
    """
    goals = [
        g
        for g in context.goals
        if g.sign.relation == ">" or context.rules.reduced(g.sign.polynomial)
    ]
    hypotheses = [k for k in context.signs if k.is_stated or k.sign.relation == ">"]
    for goal in context.goals + hypotheses * (not goals):
        for citation in _instances(context, goal):
            equality = goal.sign.relation == "="
            yield Multiple(citation, {(): 1}) if equality else Product(1, (citation,))


def _instances(context: Context, known: Known) -> Iterator[Citation]:
    factors = with_their_parts(context.families, context.goal_factors()) if known.over else []
    indices, axis_of = dict.fromkeys(filter(is_closed, subterms(factors))), context.families.axis_of
    options = ([i for i in indices if axis_of(i) == axis] or [(axis,)] for _, axis, _ in known.over)
    choices = sorted(itertools.product(*options), key=lambda choice: -len(set(choice)))
    return (Citation(known.fact, choice) for choice in choices[:_MOST_INSTANCES])


def _disjunctions(context: Context) -> Iterator[Citation]:
    """Those that may be worth a split, the likeliest first."""
    stated = [clause for clause in context.clauses if clause.owner is None]
    yield from (clause.generic for clause in stated if not clause.over)
    yield from _coincidences(context)
    yield from context.choices_in(with_their_parts(context.families, context.goal_factors()))
    for clause in stated:
        yield from _instances(context, clause)
    # A size that the statement mentions is 1, or at least 2.
    monomials = (m for known in context.signs if known.is_stated for m in known.sign.polynomial)
    sizes = {axes for monomial in monomials for axes, factors in monomial if not factors}
    yield from (c.generic for c in context.clauses if not c.over and (c.owner,) in sizes)
