"""Facts that follow by one computation. Where that is short, it replaces the citation."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Number, Polynomial, add, constant, multiply
from qifproof.provers.search.algebra import Algebra
from qifproof.provers.search.proofs import Cases, Identity, Lemmas, Product, Proof, Witnesses

# An identity may grow to this multiple of the two that it replaces, and so many terms more.
_GROWTH, _FREE_TERMS = 1.5, 50


class Computation(NamedTuple):
    """The polynomial of `fact`, `times` those of some positive facts, is the sum in `equals`."""

    fact: Sign
    times: tuple[Sign, ...]
    equals: Identity

    def promised(self, lemmas: Lemmas) -> Sign:
        def against(denial: Fact, direction: int) -> Proof:
            assert isinstance(denial, Sign)
            products, modulo = _scaled(self.equals, direction)
            return Identity([Product(1, (denial, *self.times)), *products], modulo).proof

        def refute_negation() -> Proof:
            if self.fact.relation != "=":
                return against(negation, 1)
            return lemmas.cases(negation, [*map(against, leaves([negation], "or"), (-1, 1))])

        negation = self.fact.negation
        return lemmas.promise(self.fact, refute_negation)


def computation(fact: Sign, why: Proof | Witnesses) -> Computation | None:
    """The one that a lemma's proof amounts to, if any."""
    denial, direction = fact.negation, 1
    if isinstance(why, Proof) and isinstance(why.last, Cases) and not why.lemmas:
        if why.last.disjunction is not denial:
            return None
        why, denial, direction = why.last.each[0], leaves([denial], "or")[0], -1
    if isinstance(why, Witnesses) or why.lemmas or not isinstance(why.last, Identity):
        return None
    own = [product for product in why.last.products if denial in product.factors]
    rest = [product for product in why.last.products if denial not in product.factors]
    if len(own) != 1 or own[0].roots or (rest and fact.relation == "="):
        return None
    times = tuple(factor for factor in own[0].factors if factor is not denial)
    if len(times) + 1 < len(own[0].factors) or any(each.relation != ">" for each in times):
        return None
    return Computation(
        fact, times, _scaled(Identity(rest, why.last.modulo), direction / Fraction(own[0].weight))
    )


def inlined(identity: Identity, computations: Mapping[Fact, Computation]) -> Identity:
    kept: set[Fact] = set()
    while fact := next((f for f in identity.cites if f in computations and f not in kept), None):
        step = computations[fact]
        allowed = _GROWTH * (_terms(identity) + _terms(step.equals)) + _FREE_TERMS
        trial = identity
        while fact in trial.cites and _terms(trial) <= allowed:
            trial = _cancelled(_once(trial, step), step.times)
        if _terms(trial) <= allowed:
            identity = trial
        else:
            kept.add(fact)
    return identity


def _once(identity: Identity, step: Computation) -> Identity:
    """The identity times `step.times`, with one citation less in each term that has the fact."""
    products: list[Product] = []
    modulo: list[tuple[Sign, Polynomial]] = []
    for weight, factors, roots in identity.products:
        if step.fact not in factors:
            products.append(Product(weight, (*factors, *step.times), roots))
            continue
        others = _without(factors, step.fact)
        products += [
            Product(weight * w, (*others, *f), (*roots, *r)) for w, f, r in step.equals.products
        ]
        rest = [constant(weight), *(other.polynomial for other in others), *roots, *roots]
        modulo += [(fact, multiply([times, *rest])) for fact, times in step.equals.modulo]
    for fact, multiplier in identity.modulo:
        if fact is step.fact:
            modulo += [(f, multiply([times, multiplier])) for f, times in step.equals.modulo]
        else:
            modulo.append((fact, multiply([multiplier, *(each.polynomial for each in step.times)])))
    return Identity(products, collected(modulo))


def _cancelled(identity: Identity, positives: Iterable[Sign]) -> Identity:
    """Divided by each of these that divides all its terms. Quotients often share a divisor."""
    for positive in positives:
        products, modulo = identity
        if all(positive in product.factors for product in products):
            divided = [(fact, _quotient(times, positive.polynomial)) for fact, times in modulo]
            if all(times for _, times in divided):
                products = [p._replace(factors=_without(p.factors, positive)) for p in products]
                identity = Identity(products, divided)
    return identity


def _without(factors: tuple[Sign, ...], fact: Sign) -> tuple[Sign, ...]:
    place = factors.index(fact)
    return (*factors[:place], *factors[place + 1 :])


def _quotient(top: Polynomial, bottom: Polynomial) -> Polynomial:
    """Or 0, if there is a remainder."""
    algebra = Algebra(sorted({unknown for monomial in (*top, *bottom) for unknown in monomial}))
    quotient, remainder = divmod(algebra.read(top), algebra.read(bottom))
    return {} if remainder else algebra.write(quotient)


def collected(modulo: Iterable[tuple[Sign, Polynomial]]) -> list[tuple[Sign, Polynomial]]:
    multipliers: dict[Sign, list[Polynomial]] = {}
    for fact, multiplier in modulo:
        multipliers.setdefault(fact, []).append(multiplier)
    return [(fact, total) for fact, each in multipliers.items() if (total := add(each))]


def _scaled(identity: Identity, scale: Number) -> Identity:
    return Identity(
        [product._replace(weight=product.weight * scale) for product in identity.products],
        [(fact, multiply([multiplier, constant(scale)])) for fact, multiplier in identity.modulo],
    )


def _terms(identity: Identity) -> int:
    """How many multiplying it out makes."""
    parts = (
        [*(f.polynomial for f in factors), *roots, *roots]
        for _, factors, roots in identity.products
    )
    multiples = sum(len(fact.polynomial) * len(multiplier) for fact, multiplier in identity.modulo)
    return sum(math.prod(map(len, each)) for each in parts) + multiples
