"""Working modulo the equations that simplify, such as Σ_y C[x, y] = 1."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact, variables_of
from qifproof.checker.polynomials import Monomial, Number, Polynomial, add, constant, multiply
from qifproof.checker.proofs import Citation, Multiple, Product
from qifproof.checker.sums import Term, factors_in, summed, variables_in
from qifproof.provers.general import prices
from qifproof.provers.general.matching import AxisOf, as_sum, matches, product_of, symbols_in
from qifproof.provers.work import Work

Addend = Product | Multiple


def mentioned(*polynomials: Polynomial) -> frozenset[Term]:
    return frozenset().union(*map(variables_in, factors_in(polynomials)))


@lru_cache(maxsize=50_000)
def cited(citation: Citation) -> Any:
    return citation.fact


def expanded(addend: Addend) -> Polynomial:
    if isinstance(addend, Multiple):
        factors = [addend.multiplier, cited(addend.equality).polynomial]
    else:
        signs = sorted((cited(citation).polynomial for citation in addend.factors), key=len)
        factors = [constant(addend.weight), *signs, *addend.roots, *addend.roots]
    return summed(multiply(factors), addend.over)


def scaled(polynomial: Polynomial, times: Number) -> Polynomial:
    return {monomial: times * coefficient for monomial, coefficient in polynomial.items()}


def rank(monomial: Monomial) -> tuple[int, tuple[int, ...]]:
    """Multiplying by a monomial keeps this order, so rewriting downwards ends."""
    return len(symbols_in(monomial)), symbols_in(monomial)


class Rule(NamedTuple):
    equality: Fact
    lead: Monomial
    coefficient: Number


def as_rule(equality: Fact, polynomial: Polynomial) -> Rule | None:
    """The equation, if one monomial outranks the others and has all its variables."""
    lead, *rest = sorted(polynomial, key=rank, reverse=True)
    tied = bool(rest) and rank(rest[0]) == rank(lead)
    if tied or not lead or not mentioned({lead: 1}).issuperset(variables_of(equality)):
        return None
    return Rule(equality, lead, polynomial[lead])


class Rules:
    """A linear map that sends the multiples of some equations to 0, or nearly all of them."""

    def __init__(self, axis_of: AxisOf, work: Work, rules: tuple[Rule, ...] = ()) -> None:
        self._axis_of, self._work, self._rules = axis_of, work, rules
        self._needs = [(set(symbols_in(rule.lead)), rule) for rule in rules]
        self._images: dict[Monomial, Polynomial] = {}

    def adding(self, rule: Rule) -> Rules:
        return Rules(self._axis_of, self._work, (*self._rules, rule))

    def reduced(self, polynomial: Polynomial) -> Polynomial:
        self._work.spend(prices.A_TERM_REWRITTEN * len(polynomial))
        return add(scaled(self._image(m), c) for m, c in polynomial.items())

    def _image(self, monomial: Monomial) -> Polynomial:
        if (image := self._images.get(monomial)) is None:
            step = self._step(monomial)
            self._images[monomial] = image = self.reduced(step[1]) if step else {monomial: 1}
        return image

    def _step(self, monomial: Monomial) -> tuple[Multiple, Polynomial] | None:
        """A multiple of an equation, and the monomial with that added."""
        self._work.spend(prices.A_FACTOR_MATCHED * sum(map(len, as_sum(monomial))))
        present = set(symbols_in(monomial))
        for needs, (equality, lead, coefficient) in self._needs:
            if needs <= present:
                target, over = as_sum(monomial), variables_of(equality)
                for values, places, consumed in matches(lead, over, target, self._axis_of):
                    rest = (f for place, f in enumerate(target.factors) if place not in places)
                    multiple = Multiple(
                        Citation(equality, tuple(values[v] for v in over)),
                        scaled(product_of(rest), _inverse(-coefficient)),
                        tuple(v for v in target.over if v not in consumed),
                    )
                    left = add([{monomial: 1}, expanded(multiple)])
                    if all(rank(other) < rank(monomial) for other in left):
                        return multiple, left
        return None

    def multiples(self, polynomial: Polynomial) -> Iterator[Multiple]:
        """Those that turn the polynomial into its reduced form."""
        pending = dict(polynomial)
        while pending:
            coefficient = pending.pop(monomial := max(pending, key=rank))
            if step := self._step(monomial):
                yield step[0]._replace(multiplier=scaled(step[0].multiplier, coefficient))
                pending = add([pending, scaled(step[1], coefficient)])


def _inverse(number: Number) -> Number:
    return number if abs(number) == 1 else 1 / Fraction(number)
