"""Facts that follow by one computation. Where that is short, it replaces the citation."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Number, Polynomial, add, constant, multiply, subtract
from qifproof.checker.proofs import Cases, Citation, Have, Identity, Multiple, Product, Proof
from qifproof.provers.search.algebra import Algebra
from qifproof.provers.search.refutations import (
    DerivedFacts,
    Refutation,
    by_identity,
    facts_cited,
    product,
)

# An identity may grow to this multiple of the two that it replaces, and so many terms more.
_GROWTH, _FREE_TERMS = 1.5, 50


class Computation(NamedTuple):
    """The polynomial of `fact`, `times` those of some positive facts, is the sum in `equals`."""

    fact: Sign
    times: tuple[Sign, ...]
    equals: Identity

    def promise(self, derived: DerivedFacts) -> Sign:
        """Let proofs cite the fact, and return it."""
        negation = self.fact.negation

        def against(denial: Fact, direction: int) -> Refutation:
            products, multiples = _scaled(self.equals, direction)
            return by_identity(Identity([product(1, denial, *self.times), *products], multiples))

        def refute_negation() -> Refutation:
            if self.fact.relation != "=":
                return against(negation, 1)
            above, below = leaves([negation], "or")
            return derived.by_cases(negation, [against(above, -1), against(below, 1)])

        return derived.promise(self.fact, refute_negation)


def computations_in(step: Have) -> list[Computation]:
    """The computation that a step's proof amounts to, if any.

    For p = 0 there may instead be two: of −p ≥ 0, and then of p ≥ 0.
    """
    fact, split = step.claim, step.by.last
    if fact.relation != "=":
        only = _solved_for(fact, fact.negation, step.by, 1)
        return [only] if only else []
    if step.by.steps or not isinstance(split, Cases):
        return []
    if split.disjunction.source is not fact.negation:
        return []
    (above, not_above), (below, not_below) = split.each
    exact = _solved_for(fact, above, not_above, -1)
    if exact and not exact.equals.products:
        return [exact]
    at_most = _solved_for(Sign(subtract({}, fact.polynomial), ">="), above, not_above, 1)
    at_least = _solved_for(Sign(fact.polynomial, ">="), below, not_below, 1)
    return [at_most, at_least] if at_most and at_least else []


def _solved_for(fact: Sign, denial: Fact, by: Proof, direction: int) -> Computation | None:
    """The identity that refutes the denial, solved for the fact.

    That needs the denial to occur just once, and times strictly positive facts alone.
    """
    if by.steps or not isinstance(by.last, Identity):
        return None
    cited = Citation(denial)
    others = [each for each in by.last.products if cited not in each.factors]
    match [each for each in by.last.products if cited in each.factors]:
        case [own] if not own.roots and own.factors.count(cited) == 1:
            times = tuple(factor.fact for factor in _without(own.factors, cited))
            if all(each.relation == ">" for each in times):
                scale = direction / Fraction(own.weight)
                return Computation(fact, times, _scaled(Identity(others, by.last.multiples), scale))
    return None


def inlined(identity: Identity, computations: Mapping[Fact, Sequence[Computation]]) -> Identity:
    """The identity, with computations in place of citations wherever it stays short."""
    stay_cited: set[Fact] = set()
    while True:
        cited = facts_cited(identity)
        fact = next((f for f in cited if computations.get(f) and f not in stay_cited), None)
        if fact is None:
            return identity
        if replaced := _replaced(identity, fact, computations[fact]):
            identity = replaced
        else:
            stay_cited.add(fact)


def _replaced(
    identity: Identity, fact: Fact, computations: Sequence[Computation]
) -> Identity | None:
    """The identity with no citation of the fact, unless that makes it too long."""
    if len(computations) == 1:
        [computation] = computations
    else:
        # A constant multiple of an equation needs only one of its two inequalities.
        at_most, at_least = computations
        multiplier = add(m.multiplier for m in identity.multiples if m.equality.source is fact)
        if multiplier.keys() != {()}:
            return None
        weight = multiplier[()]
        computation = at_least if weight > 0 else at_most
        bound = product(max(weight, -weight), computation.fact)
        others = [each for each in identity.multiples if each.equality.source is not fact]
        identity = Identity([*identity.products, bound], others)
    allowed = _GROWTH * (_length(identity) + _length(computation.equals)) + _FREE_TERMS
    while computation.fact in facts_cited(identity) and _length(identity) <= allowed:
        identity = _cancelled(_replaced_once(identity, computation), computation.times)
    return identity if _length(identity) <= allowed else None


def _replaced_once(identity: Identity, computation: Computation) -> Identity:
    """The identity times `computation.times`. Each addend that cites the fact does so once less."""
    cited, times = Citation(computation.fact), tuple(map(Citation, computation.times))
    products: list[Product] = []
    multiples: list[Multiple] = []
    for weight, factors, roots, _ in identity.products:
        if cited not in factors:
            products.append(Product(weight, (*factors, *times), roots))
            continue
        others = _without(factors, cited)
        products += [
            Product(weight * each.weight, (*others, *each.factors), (*roots, *each.roots))
            for each in computation.equals.products
        ]
        rest = [constant(weight), *(other.fact.polynomial for other in others), *roots, *roots]
        multiples += [_times(each, rest) for each in computation.equals.multiples]
    for own in identity.multiples:
        if own.equality == cited:
            multiples += [_times(each, [own.multiplier]) for each in computation.equals.multiples]
        else:
            multiples.append(_times(own, [each.polynomial for each in computation.times]))
    return Identity(products, collected(multiples))


def _cancelled(identity: Identity, positives: Iterable[Sign]) -> Identity:
    """The identity divided by each of these that divides it. Quotients often share a divisor."""
    for positive in positives:
        cited = Citation(positive)
        if not all(cited in each.factors for each in identity.products):
            continue
        multiples = [
            Multiple(each.equality, _exact_quotient(each.multiplier, positive.polynomial))
            for each in identity.multiples
        ]
        if all(each.multiplier for each in multiples):
            products = [p._replace(factors=_without(p.factors, cited)) for p in identity.products]
            identity = Identity(products, multiples)
    return identity


def _without(factors: tuple[Citation, ...], cited: Citation) -> tuple[Citation, ...]:
    place = factors.index(cited)
    return (*factors[:place], *factors[place + 1 :])


def _exact_quotient(top: Polynomial, bottom: Polynomial) -> Polynomial:
    """The quotient, or 0 if there is a remainder."""
    algebra = Algebra(sorted({unknown for monomial in (*top, *bottom) for unknown in monomial}))
    quotient, remainder = divmod(algebra.read(top), algebra.read(bottom))
    return {} if remainder else algebra.write(quotient)


def collected(multiples: Iterable[Multiple]) -> list[Multiple]:
    """The same sum, with at most one multiple of each equation."""
    multipliers: dict[Citation, list[Polynomial]] = {}
    for each in multiples:
        multipliers.setdefault(each.equality, []).append(each.multiplier)
    totals = (Multiple(equality, add(each)) for equality, each in multipliers.items())
    return [total for total in totals if total.multiplier]


def _times(multiple: Multiple, factors: Iterable[Polynomial]) -> Multiple:
    return Multiple(multiple.equality, multiply([multiple.multiplier, *factors]))


def _scaled(identity: Identity, scale: Number) -> Identity:
    return Identity(
        [each._replace(weight=each.weight * scale) for each in identity.products],
        [_times(each, [constant(scale)]) for each in identity.multiples],
    )


def _length(identity: Identity) -> int:
    """How many terms the identity has when it is multiplied out."""
    total = sum(len(m.equality.fact.polynomial) * len(m.multiplier) for m in identity.multiples)
    for _, factors, roots, _ in identity.products:
        polynomials = [*(factor.fact.polynomial for factor in factors), *roots, *roots]
        total += math.prod(map(len, polynomials))
    return total
