"""Refuting one case: by a single identity, after multiplying the goal, or by splitting it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, signs_in
from qifproof.checker.polynomials import Polynomial
from qifproof.checker.proofs import Citation, Have, Product, Proof
from qifproof.checker.sums import SAME, Term, axis_of_variable, factors_in, indices_of, symbol_of
from qifproof.provers.general.columns import Program
from qifproof.provers.general.conjectures import add_conjectures
from qifproof.provers.general.consequences import add_consequences
from qifproof.provers.general.context import Context, by_cases, facts_cited
from qifproof.provers.general.factoring import by_factors
from qifproof.provers.general.knowledge import Known
from qifproof.provers.general.matching import (
    SIZE,
    as_sum,
    cofactor,
    is_closed,
    subterms,
    sums_in,
    symbols_in,
)
from qifproof.provers.general.rewriting import Addend, cited, scaled
from qifproof.provers.general.side_proofs import FEW_PRODUCTS
from qifproof.provers.general.symbols import TRUTH_VALUES, first_index, kind_of, with_their_parts


class Effort(NamedTuple):
    """The products in a case's linear program, and the depth of the splits that are guessed."""

    products: int
    splits: int


_MOST_SPLITS_TRIED, _MOST_MULTIPLIERS, _MOST_INSTANCES = 3, 4, 4
_FOR_A_FACTOR = Effort(products=100, splits=1)


def refute_quickly(context: Context, seeds: Sequence[Addend], products: int) -> Proof | None:
    """By a small program, with these further seeds and no conjecture. It proves the conjectures."""

    def split(disjunction: Citation, seeds: Sequence[Addend], products: int) -> Proof | None:
        return by_cases(
            disjunction,
            lambda case: refute_quickly(context.branch(disjunction, case), seeds, products),
        )

    if disjunction := _simplifying_split(context):
        return context.with_derivations(split(disjunction, seeds, products))
    proof = Program(context, [*_seeds(context), *seeds]).refutation(products)
    if proof is None and (disjunction := next(_clauses_on_the_goals(context), None)):
        proof = split(disjunction, (), FEW_PRODUCTS)
    return context.with_derivations(proof)


class CaseSearch:
    """The search in one case. It keeps its state, so each attempt goes on from the last one."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._proof: Proof | None = None
        self._branches: dict[tuple[Citation, Fact], CaseSearch] = {}
        # For a multiplier: the program where it is positive, and the search where it is not.
        self._multiplied: dict[Sign, tuple[Program, CaseSearch]] = {}

    def refutation(self, effort: Effort) -> Proof | None:
        if self._proof is None:
            self._proof = self._context.with_derivations(self._attempt(effort))
        return self._proof

    def _attempt(self, effort: Effort) -> Proof | None:
        if self._simplifying_split:
            return self._by_split(self._simplifying_split, effort)
        if proof := self._program.refutation(FEW_PRODUCTS):
            return proof
        if self._by_factors:
            return self._by_factors
        if proof := self._program.refutation(effort.products):
            return proof
        multipliers, disjunctions = self._multipliers, self._disjunctions
        if effort.splits == 0:
            return None
        less = effort._replace(splits=effort.splits - 1)
        for positive in multipliers:
            if proof := self._by_multiplier(positive, less):
                return proof
        # Only the last level of splits tries more than the likeliest disjunction.
        for disjunction in disjunctions if less.splits == 0 else disjunctions[:1]:
            if proof := self._by_split(disjunction, less):
                return proof
        return None

    @cached_property
    def _simplifying_split(self) -> Citation | None:
        return _simplifying_split(self._context)

    @cached_property
    def _by_factors(self) -> Proof | None:
        return by_factors(self._context, lambda case: CaseSearch(case).refutation(_FOR_A_FACTOR))

    @cached_property
    def _program(self) -> Program:
        """The case's program. If a first try fails, it starts anew with the conjectures proved."""
        context = self._context
        program = Program(context, _seeds(context))
        if program.refutation(FEW_PRODUCTS):
            return program
        # One denied inequality seldom settles a sign. A premise of the claim often does.
        has_premises = [goal.sign.relation for goal in context.goals] != [">"]
        if add_conjectures(context, refute_quickly, retry=has_premises):
            return Program(context, _seeds(context))
        return program

    def _by_split(self, disjunction: Citation, effort: Effort) -> Proof | None:
        def refute(alternative: Fact) -> Proof | None:
            key = disjunction, alternative
            if key not in self._branches:
                self._branches[key] = CaseSearch(self._context.branch(disjunction, alternative))
            return self._branches[key].refutation(effort)

        return by_cases(disjunction, refute)

    @cached_property
    def _multipliers(self) -> list[Sign]:
        """For each multiplier that may help, the fact that it is positive."""
        distinct = {frozenset(each.items()): each for each in _multipliers(self._context)}
        return [Sign(each, ">") for each in distinct.values()][:_MOST_MULTIPLIERS]

    def _by_multiplier(self, positive: Sign, effort: Effort) -> Proof | None:
        """Refute the goals times something positive, and then the case in which that is not."""
        if positive not in self._multiplied:
            case = self._context.case(positive, "rare")
            goals = (g for g in case.goals if not g.over and g.sign.relation != "=")
            program = Program(case, [Product(1, (Citation(positive), g.citation)) for g in goals])
            self._multiplied[positive] = program, CaseSearch(self._context.case(positive.negation))
        program, otherwise = self._multiplied[positive]
        proof = program.refutation(effort.products)
        if proof is None or positive not in facts_cited(proof):
            return proof
        if (by := otherwise.refutation(effort)) is None:
            return None
        return Proof([Have(positive, (), by, positive)], proof.last)

    @cached_property
    def _disjunctions(self) -> list[Citation]:
        context = self._context
        unsplit = (each for each in _disjunctions(context) if each not in context.done.split)
        return list(dict.fromkeys(unsplit))[:_MOST_SPLITS_TRIED]


def _simplifying_split(context: Context) -> Citation | None:
    """A split that only makes each case simpler: of a goal, or on a condition under no sum.

    Unless a goal is a disjunction, this first adds the consequences of the case's facts.
    """
    for clause in context.clauses:
        if clause.role == "goal" and not clause.over:
            return clause.citation
    add_consequences(context)
    bounds = (goal for goal in context.goals if goal.sign.relation != "=")
    reduced = {goal: context.rules.reduced(goal.sign.polynomial) for goal in bounds}
    if any(sums_in(monomial) for polynomial in reduced.values() for monomial in polynomial):
        return None
    factors = factors_in(polynomial for goal, polynomial in reduced.items() if not goal.over)
    disjunctions = context.disjunctions_defining(factors, ("same", *TRUTH_VALUES))
    return next((each for each in disjunctions if each not in context.done.split), None)


def _clauses_on_the_goals(context: Context) -> Iterator[Citation]:
    """Stated disjunctions on just the entries that the goals give signs to, as on a support."""
    polynomials = (goal.sign.polynomial for goal in context.goals)
    with_signs = {monomial for each in polynomials if len(each) == 1 for monomial in each}
    if len(with_signs) < 2:
        return
    for clause in context.clauses:
        if clause.owner is None and clause.over:
            for disjunction in _instances(context, clause):
                about = {m for sign in signs_in(cited(disjunction)) for m in sign.polynomial}
                if about <= with_signs and disjunction not in context.done.split:
                    yield disjunction


def _multipliers(context: Context) -> Iterator[Polynomial]:
    """Conjugates of roots, the cofactor of a goal's monomial in a hypothesis, and sums in goals."""
    goals = [context.rules.reduced(goal.sign.polynomial) for goal in context.goals if not goal.over]
    monomials = [monomial for goal in goals for monomial in goal]
    for goal in goals:
        yield from _conjugates(context, goal)
    if monomials:
        # It has the symbol that was defined last.
        lead = max(reversed(monomials), key=lambda m: max(symbols_in(m), default=SIZE))
        for known in reversed(context.signs):
            if known.role == "hypothesis" and known.is_stated and not known.over:
                times = cofactor(context.rules.reduced(known.sign.polynomial), lead)
                if times.keys() - {()}:
                    yield from (times, scaled(times, -1))
                    break
    for monomial in monomials:
        if len(monomial) > 1:
            for total in sums_in(monomial):
                if context.nonnegative(as_sum(total).factors):
                    yield {total: 1}


def _conjugates(context: Context, goal: Polynomial) -> Iterator[Polynomial]:
    """For a goal √a − b or b − √a, the sum √a + b. Their product has no root."""
    for monomial, coefficient in goal.items():
        factor = as_sum(monomial).lone_factor
        if factor and kind_of(context.families, factor) == "sqrt":
            sign = 1 if coefficient > 0 else -1
            yield scaled(goal, -sign) | {monomial: sign * coefficient}


def _coincidences(context: Context) -> Iterator[Citation]:
    """Whether two entries in the goals, which differ in one index, are the same entry."""
    factors = filter(is_closed, dict.fromkeys(context.goal_factors()))
    for one, other in itertools.combinations(factors, 2):
        if symbol_of(one) == symbol_of(other) != SAME:
            pairs = zip(indices_of(one), indices_of(other), strict=True)
            match [(i, j) for i, j in pairs if i != j]:
                case [differing]:
                    yield from context.disjunctions_defining([(SAME, *sorted(differing))])


def _seeds(context: Context) -> Iterator[Addend]:
    """The goals. One about all indices is taken at those that the others mention.

    Where rewriting has turned all the goals into 0, it is the hypotheses that must fail.
    """
    facts = context.goals
    remaining = [
        g for g in facts if g.sign.relation == ">" or context.rules.reduced(g.sign.polynomial)
    ]
    if not remaining:
        facts += [known for known in context.signs if known.is_stated or known.sign.relation == ">"]
    for known in facts:
        for citation in _instances(context, known):
            yield known.addend(citation.indices)


def _instances(context: Context, known: Known) -> list[Citation]:
    """The fact at some of the indices that the goals mention, distinct ones first."""
    if not known.over:
        return [known.citation]
    factors = with_their_parts(context.families, context.goal_factors())
    indices = dict.fromkeys(filter(is_closed, subterms(factors)))
    options: list[list[Term]] = []
    for axis in map(axis_of_variable, known.over):
        on_axis = [index for index in indices if context.families.axis_of(index) == axis]
        options.append(on_axis if on_axis else [first_index(axis)])
    choices = sorted(itertools.product(*options), key=lambda choice: -len(set(choice)))
    return [Citation(known.fact, choice) for choice in choices[:_MOST_INSTANCES]]


def _disjunctions(context: Context) -> Iterator[Citation]:
    """Those that may be worth a split, the likeliest first."""
    stated = [clause for clause in context.clauses if clause.owner is None]
    yield from (clause.citation for clause in stated if not clause.over)
    yield from _coincidences(context)
    factors = with_their_parts(context.families, context.goal_factors())
    yield from context.disjunctions_defining(factors)
    for clause in stated:
        yield from _instances(context, clause)
    # A size that the statement mentions is 1, or at least 2. The owner of that clause is its axis.
    monomials = (m for known in context.signs if known.is_stated for m in known.sign.polynomial)
    sizes = {axis for m in monomials for axes, summand in m if not summand for axis in axes}
    yield from (c.citation for c in context.clauses if not c.over and c.owner in sizes)
