"""Polynomials modulo the multiples of some equations, up to a degree."""

from collections.abc import Iterable
from fractions import Fraction

from qifproof.checker.polynomials import Monomial, Polynomial, add, multiply, subtract
from qifproof.provers.work import Work

_TERM = 4  # the work of adding one term to a polynomial


class Remainders:
    """Equation k is written as the unknown −1−k, so that a division also finds its multipliers."""

    def __init__(self, multiples: Iterable[tuple[int, Polynomial, Monomial]], work: Work) -> None:
        """Each multiple is given by an equation's number, its polynomial, and a monomial."""
        self._work = work
        self._rules: dict[Monomial, Polynomial] = {}
        self._known: dict[Monomial, Polynomial] = {}
        for number, equation, times in multiples:
            zero = self._divided(multiply([{times: 1}, {**equation, (-1 - number,): -1}]))
            if plain := list(filter(_is_plain, zero)):
                lead = max(plain, key=_order)
                scale = -1 / Fraction(zero.pop(lead))
                self._rules[lead] = {monomial: c * scale for monomial, c in zero.items()}

    def keeps(self, monomial: Monomial) -> bool:
        return monomial not in self._rules

    def of(self, polynomial: Polynomial) -> Polynomial:
        if not any(monomial in self._rules for monomial in polynomial):
            return polynomial
        for monomial in polynomial.keys() - self._known.keys():
            divided = self._divided({monomial: 1})
            self._known[monomial] = {m: c for m, c in divided.items() if _is_plain(m)}
        self._work.spend(_TERM * sum(len(self._known[monomial]) for monomial in polynomial))
        return add({m: c * d for m, d in self._known[n].items()} for n, c in polynomial.items())

    def multipliers(self, polynomial: Polynomial) -> dict[int, Polynomial]:
        """For each equation, the multiplier that cancels a polynomial with no remainder."""
        found: dict[int, Polynomial] = {}
        for (equation, *times), c in subtract({}, self._divided(polynomial)).items():
            found.setdefault(-1 - equation, {})[tuple(times)] = c
        return found

    def _divided(self, polynomial: Polynomial) -> Polynomial:
        left = dict(polynomial)
        while reducible := [monomial for monomial in left if monomial in self._rules]:
            lead = max(reducible, key=_order)
            times, rule = left.pop(lead), self._rules[lead]
            self._work.spend(_TERM * len(rule) + len(left))
            left = add([left, {monomial: times * c for monomial, c in rule.items()}])
        return left


def _is_plain(monomial: Monomial) -> bool:
    return not monomial or monomial[0] >= 0


def _order(monomial: Monomial) -> tuple[int, Monomial]:
    """By degree, and then a later unknown is rewritten in terms of earlier ones."""
    return len(monomial), monomial[::-1]
