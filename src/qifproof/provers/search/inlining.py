"""Facts that follow by one computation. Where that is short, it replaces the citation."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Number, Polynomial, add, constant, multiply, subtract
from qifproof.provers.search.algebra import Algebra
from qifproof.provers.search.proofs import Cases, Identity, Lemmas, Product, Proof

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


def computations_in(fact: Sign, why: Proof) -> list[Computation]:
    """The one that a lemma's proof amounts to, if any. For p = 0 also two: of −p ≥ 0 and p ≥ 0."""
    if fact.relation != "=":
        return _solved(fact, fact.negation, why, 1)
    if why.lemmas or not isinstance(why.last, Cases) or why.last.disjunction is not fact.negation:
        return []
    sides = list(zip(leaves([fact.negation], "or"), why.last.each, strict=True))
    if (exact := _solved(fact, *sides[0], -1)) and not exact[0].equals.products:
        return exact
    bounds = (Sign(subtract({}, fact.polynomial), ">="), Sign(fact.polynomial, ">="))
    both = [c for b, side in zip(bounds, sides, strict=True) for c in _solved(b, *side, 1)]
    return both if len(both) == len(bounds) else []


def _solved(fact: Sign, denial: Fact, why: Proof, direction: int) -> list[Computation]:
    """The identity that refutes the denial, solved for the fact."""
    if why.lemmas or not isinstance(why.last, Identity):
        return []
    own = [product for product in why.last.products if denial in product.factors]
    rest = [product for product in why.last.products if denial not in product.factors]
    if len(own) != 1 or own[0].roots:
        return []
    times = tuple(factor for factor in own[0].factors if factor is not denial)
    if len(times) + 1 < len(own[0].factors) or any(each.relation != ">" for each in times):
        return []
    scale = direction / Fraction(own[0].weight)
    return [Computation(fact, times, _scaled(Identity(rest, why.last.modulo), scale))]


def inlined(identity: Identity, computations: Mapping[Fact, Sequence[Computation]]) -> Identity:
    kept: set[Fact] = set()
    while fact := next((f for f in identity.cites if computations.get(f) and f not in kept), None):
        if shorter := _replaced(identity, fact, computations[fact]):
            identity = shorter
        else:
            kept.add(fact)
    return identity


def _replaced(identity: Identity, fact: Sign, steps: Sequence[Computation]) -> Identity | None:
    step = steps[0]
    if step.fact is not fact:
        # A constant multiple of an equation needs only one of its two inequalities.
        multiplier = add(times for cited, times in identity.modulo if cited is fact)
        if multiplier.keys() != {()}:
            return None
        step, others = steps[multiplier[()] > 0], [m for m in identity.modulo if m[0] is not fact]
        bound = Product(max(multiplier[()], -multiplier[()]), (step.fact,))
        identity = Identity([*identity.products, bound], others)
    allowed = _GROWTH * (_terms(identity) + _terms(step.equals)) + _FREE_TERMS
    while step.fact in identity.cites and _terms(identity) <= allowed:
        identity = _cancelled(_once(identity, step), step.times)
    return identity if _terms(identity) <= allowed else None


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
