"""A product of polynomials' powers, in lowest terms."""

from collections.abc import Iterator
from fractions import Fraction

from qifproof.checker.polynomials import Polynomial
from qifproof.checker.sums import Term, substituted
from qifproof.provers.general.rewriting import Rules, scaled
from qifproof.provers.logarithms.terms import Terms
from qifproof.provers.search.algebra import Algebra, number


class Factors:
    """`scale` times the product of the `powers`. It is right wherever no factor is 0."""

    def __init__(self, terms: Terms, rules: Rules) -> None:
        self._terms, self._rules, self.scale = terms, rules, Fraction(1)
        # By what the equations make of a factor: the first form seen, its scale and its exponent.
        self._found: dict[object, tuple[Polynomial, Fraction, int]] = {}

    @property
    def powers(self) -> Iterator[tuple[Polynomial, int]]:
        return ((factor, exponent) for factor, _, exponent in self._found.values() if exponent)

    def times_argument(self, log: Term, exponent: int) -> None:
        self.times(self._at(log, self._terms.symbol(log[0]).arguments[0]), exponent)

    def times(self, polynomial: Polynomial, exponent: int) -> None:
        algebra = Algebra(sorted({unknown for monomial in polynomial for unknown in monomial}))
        self._terms.work.spend(200 + 20 * len(polynomial))
        content, parts = algebra.read(polynomial).factor()
        self.scale *= Fraction(number(content) or 1) ** exponent
        for part, power in parts:
            self._times_irreducible(algebra.write(part), exponent * int(power))

    def _times_irreducible(self, factor: Polynomial, exponent: int) -> None:
        reduced = self._rules.reduced(factor)
        (((axes, own), *_), _), *others = sorted(factor.items(), reverse=True)
        if reduced != factor and len(reduced) <= 1:
            self.times(reduced, exponent)
        elif not (others or axes) and (quotient := self._terms.quotient(own[0])):
            self.times(self._at(own[0], quotient[0]), exponent)
            self.times(self._at(own[0], quotient[1]), -exponent)
        else:
            lead = Fraction(reduced[max(reduced)])
            key = frozenset(scaled(reduced, 1 / lead).items())
            form, its_lead, earlier = self._found.get(key, (factor, lead, 0))
            self._found[key] = form, its_lead, earlier + exponent
            self.scale *= (lead / its_lead) ** exponent

    def _at(self, factor: Term, polynomial: Polynomial) -> Polynomial:
        parameters = self._terms.symbol(factor[0]).parameters
        return substituted(polynomial, dict(zip(parameters, factor[1:], strict=True)))
