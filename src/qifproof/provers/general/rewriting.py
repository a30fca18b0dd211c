"""Normal forms modulo the equations that simplify, such as Σ_y C[x, y] = 1."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact, variables_of
from qifproof.checker.polynomials import Monomial, Number, Polynomial, add, constant, multiply
from qifproof.checker.proofs import Citation, Multiple, Product
from qifproof.checker.sums import Term, factors_in, summed, variables_in
from qifproof.provers.general import work_units
from qifproof.provers.general.matching import AxisOf, as_sum, matches, product_of, symbols_in
from qifproof.provers.work import Work

Addend = Product | Multiple


def variables_of_monomial(monomial: Monomial) -> frozenset[Term]:
    return frozenset().union(*map(variables_in, factors_in([{monomial: 1}])))


@lru_cache(maxsize=50_000)
def cited(citation: Citation) -> Any:
    """The fact at the citation's indices. Asking again gives the same object."""
    return citation.fact


def expanded(addend: Addend) -> Polynomial:
    """The addend, multiplied out and summed."""
    if isinstance(addend, Multiple):
        factors = [addend.multiplier, cited(addend.equality).polynomial]
    else:
        signs = sorted((cited(citation).polynomial for citation in addend.factors), key=len)
        factors = [constant(addend.weight), *signs, *addend.roots, *addend.roots]
    return summed(multiply(factors), addend.over)


def scaled(polynomial: Polynomial, times: Number) -> Polynomial:
    return {monomial: times * coefficient for monomial, coefficient in polynomial.items()}


def scaled_multiple(multiple: Multiple, times: Number) -> Multiple:
    return multiple._replace(multiplier=scaled(multiple.multiplier, times))


def rank(monomial: Monomial) -> tuple[int, tuple[int, ...]]:
    """A reduction order: multiplying by a monomial keeps it, so rewriting downwards ends."""
    return len(symbols_in(monomial)), symbols_in(monomial)


class Rule(NamedTuple):
    """An equation that rewrites its monomial `lead`, which has this `coefficient`."""

    equality: Fact
    lead: Monomial
    coefficient: Number


class _Rewrite(NamedTuple):
    """A `multiple` of an equation, and the `result` of adding it to a monomial."""

    multiple: Multiple
    result: Polynomial


def as_rule(equality: Fact, polynomial: Polynomial) -> Rule | None:
    """The equation as a rule, if one monomial outranks the others and has all its variables."""
    lead, *rest = sorted(polynomial, key=rank, reverse=True)
    if not lead or any(rank(other) == rank(lead) for other in rest):
        return None
    if not variables_of_monomial(lead).issuperset(variables_of(equality)):
        return None
    return Rule(equality, lead, polynomial[lead])


class Rules:
    """Rewriting as a linear map. The rules are not completed, so it may miss that a sum is 0."""

    def __init__(self, axis_of: AxisOf, work: Work, rules: tuple[Rule, ...] = ()) -> None:
        self._axis_of, self._work, self._rules = axis_of, work, rules
        self._needs = [(set(symbols_in(rule.lead)), rule) for rule in rules]
        self._images: dict[Monomial, Polynomial] = {}

    def adding(self, rule: Rule) -> Rules:
        return Rules(self._axis_of, self._work, (*self._rules, rule))

    def reduced(self, polynomial: Polynomial) -> Polynomial:
        self._work.spend(work_units.A_TERM_REWRITTEN * len(polynomial))
        return add(scaled(self._image(m), c) for m, c in polynomial.items())

    def _image(self, monomial: Monomial) -> Polynomial:
        if (image := self._images.get(monomial)) is None:
            rewrite = self._rewrite(monomial)
            image = self.reduced(rewrite.result) if rewrite else {monomial: 1}
            self._images[monomial] = image
        return image

    def _rewrite(self, monomial: Monomial) -> _Rewrite | None:
        """One step, by the first rule that leaves only monomials of lower rank."""
        target, present = as_sum(monomial), set(symbols_in(monomial))
        self._work.spend(work_units.A_FACTOR_MATCHED * target.length)
        for needs, (equality, lead, coefficient) in self._needs:
            if not needs <= present:
                continue
            over = variables_of(equality)
            for values, places, consumed in matches(lead, over, target, self._axis_of):
                multiple = Multiple(
                    Citation(equality, tuple(values[v] for v in over)),
                    scaled(product_of(target.factors_outside(places)), _inverse(-coefficient)),
                    tuple(v for v in target.over if v not in consumed),
                )
                result = add([{monomial: 1}, expanded(multiple)])
                if all(rank(other) < rank(monomial) for other in result):
                    return _Rewrite(multiple, result)
        return None

    def multiples(self, polynomial: Polynomial) -> Iterator[Multiple]:
        """The multiples of the equations that turn the polynomial into its reduced form."""
        pending = dict(polynomial)
        while pending:
            monomial = max(pending, key=rank)
            coefficient = pending.pop(monomial)
            if rewrite := self._rewrite(monomial):
                yield scaled_multiple(rewrite.multiple, coefficient)
                pending = add([pending, scaled(rewrite.result, coefficient)])


def _inverse(number: Number) -> Number:
    return number if abs(number) == 1 else 1 / Fraction(number)
