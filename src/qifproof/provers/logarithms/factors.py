"""A product of polynomials' powers, in lowest terms."""

from collections.abc import Iterator
from fractions import Fraction

from qifproof.checker.polynomials import Polynomial
from qifproof.checker.sums import Term
from qifproof.provers.general.rewriting import Rules, scaled
from qifproof.provers.logarithms.terms import Terms
from qifproof.provers.search.algebra import factored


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
        argument = self._terms.arguments(log)[0]
        # What a ratio() is where its divisor is 0 does not matter here.
        usual = {m: c for m, c in argument.items() if "=" not in self._terms.kinds_in(m)}
        self.times(usual or argument, exponent)

    def times(self, polynomial: Polynomial, exponent: int) -> None:
        self._terms.work.spend(200 + 20 * len(polynomial))
        content, parts = factored(polynomial)
        self.scale *= Fraction(content or 1) ** exponent
        for part, power in parts:
            self._times_irreducible(part, exponent * power)

    def _times_irreducible(self, factor: Polynomial, exponent: int) -> None:
        reduced = self._rules.reduced(factor)
        (((axes, own), *_), _), *others = sorted(factor.items(), reverse=True)
        if reduced != factor and len(reduced) <= 1:
            self.times(reduced, exponent)
        elif not (others or axes) and (quotient := self._terms.quotient(own[0], plain=False)):
            self.times(quotient[0], exponent)
            self.times(quotient[1], -exponent)
        else:
            lead = Fraction(reduced[max(reduced)])
            key = frozenset(scaled(reduced, 1 / lead).items())
            form, its_lead, earlier = self._found.get(key, (factor, lead, 0))
            self._found[key] = form, its_lead, earlier + exponent
            self.scale *= (lead / its_lead) ** exponent
