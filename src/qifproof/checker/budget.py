"""How much work a proof on named sizes may ask for. No rule's soundness rests on this.

A step is charged by the lengths of its parts, before the work is done. So whether a certificate
is too costly depends neither on the machine nor on a cache.
"""

from collections.abc import Sequence

from qifproof.checker.facts import Fact, signs_in
from qifproof.checker.polynomials import Monomial, Number, Polynomial, insist
from qifproof.checker.sums import Term, extent

MAX_WORK = 10_000_000


class Budget:
    """With None, nothing is counted: a fixed size has only its limits on each product."""

    def __init__(self, work: int | None = None) -> None:
        self._left = work

    def spend(self, work: int) -> None:
        if self._left is not None:
            self._left -= work
            insist(self._left >= 0, "limit: the proof takes too much work to check")

    def for_product(self, parts: Sequence[Polynomial], summed: int = 0, times: int = 1) -> None:
        """Multiplying them out, summing over some variables, and taking the normal form."""
        if self._left is not None:
            terms, longest = times, [(1, 0, summed)]
            for part in filter(None, parts):
                self.spend(terms := terms * len(part))
                a, b, c = map(max, zip(*map(_lengths, part, part.values()), strict=True))
                longest.append((a, b, c))
            length, factors, bound = map(sum, zip(*longest, strict=True))
            self.spend(terms * length * (factors + (1 + bound) ** 2))

    def for_instance(self, fact: Fact, indices: Sequence[Term]) -> None:
        """Putting these indices for others in the fact."""
        if self._left is not None and indices:
            longest = max(map(extent, indices))
            for sign in signs_in(fact):
                self.for_product([sign.polynomial], times=longest)


UNLIMITED = Budget()


def _lengths(monomial: Monomial, coefficient: Number) -> tuple[int, int, int]:
    """Its symbols and the words of its coefficient; its factors; its bound variables."""
    factors = [factor for _, own in monomial for factor in own]
    words = (coefficient.numerator.bit_length() + coefficient.denominator.bit_length()) // 64
    return words + sum(map(extent, factors)), len(factors), sum(len(axes) for axes, _ in monomial)
