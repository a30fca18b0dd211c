"""A product of polynomials' powers, in lowest terms."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.polynomials import Polynomial
from qifproof.checker.sums import Term
from qifproof.provers.general.rewriting import Rules, scaled
from qifproof.provers.logarithms.terms import Quotient, Terms
from qifproof.provers.search.algebra import factored

_WORK_TO_FACTOR, _WORK_FOR_A_MONOMIAL = 200, 20


class _Power(NamedTuple):
    """A factor as it was first seen, and the leading coefficient of its normal form."""

    factor: Polynomial
    leading: Fraction
    exponent: int


class Factors:
    """`scale` times the product of the `powers`. It is right wherever no factor is 0."""

    def __init__(self, terms: Terms, rules: Rules) -> None:
        self._terms, self._rules, self.scale = terms, rules, Fraction(1)
        # By monic normal form, so that factors cancel if the equations make them proportional.
        self._powers: dict[object, _Power] = {}

    @property
    def powers(self) -> Iterator[tuple[Polynomial, int]]:
        return ((each.factor, each.exponent) for each in self._powers.values() if each.exponent)

    def times_argument(self, function: Term, exponent: int) -> None:
        """Multiply by a power of the argument of this logarithm or root."""
        [argument] = self._terms.arguments(function)
        # A monomial with the truth value of an equation is a ratio()'s value at a divisor of 0.
        generic = {m: c for m, c in argument.items() if "=" not in self._terms.kinds_in(m)}
        self.times(generic if generic else argument, exponent)

    def times(self, polynomial: Polynomial, exponent: int) -> None:
        self._terms.work.spend(_WORK_TO_FACTOR + _WORK_FOR_A_MONOMIAL * len(polynomial))
        content, parts = factored(polynomial)
        if content:
            self.scale *= Fraction(content) ** exponent
        for part, power in parts:
            self._times_irreducible(part, exponent * power)

    def _times_irreducible(self, factor: Polynomial, exponent: int) -> None:
        reduced = self._rules.reduced(factor)
        if reduced != factor and len(reduced) <= 1:
            self.times(reduced, exponent)
        elif quotient := self._as_quotient(factor):
            self.times(quotient.top, exponent)
            self.times(quotient.bottom, -exponent)
        else:
            leading = Fraction(reduced[max(reduced)])
            monic = frozenset(scaled(reduced, 1 / leading).items())
            known = self._powers.get(monic, _Power(factor, leading, 0))
            self._powers[monic] = known._replace(exponent=known.exponent + exponent)
            self.scale *= (leading / known.leading) ** exponent

    def _as_quotient(self, irreducible: Polynomial) -> Quotient | None:
        if len(irreducible) > 1:
            return None
        [monomial] = irreducible
        [(axes, factors)] = monomial  # An irreducible monomial is one unknown.
        return None if axes else self._terms.quotient(*factors, any_default=True)
