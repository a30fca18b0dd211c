"""Polynomials modulo the multiples of some equations, up to a degree.

The multiples are the rows of a Macaulay matrix, and each row in echelon form rewrites its leading
monomial. Each equation also has a tag, an unknown with a negative number that stands for it. So a
division leaves the remainder, and beside it the multiplier of each tag.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.polynomials import Monomial, Polynomial, add, multiply, subtract
from qifproof.provers.work import Work

_WORK_A_TERM = 4


class MacaulayRow(NamedTuple):
    """The equation that has this `number` and `polynomial`, times a monomial."""

    number: int
    polynomial: Polynomial
    times: Monomial


class Remainders:
    def __init__(self, rows: Iterable[MacaulayRow], work: Work) -> None:
        self._work = work
        self._rules: dict[Monomial, Polynomial] = {}
        self._remainders: dict[Monomial, Polynomial] = {}
        self._equation_numbers: dict[int, int] = {}
        for number, equation, times in rows:
            tag = -1 - number
            self._equation_numbers[tag] = number
            zero = self._divided(multiply([{times: 1}, {**equation, (tag,): -1}]))
            if untagged := list(filter(_is_untagged, zero)):
                lead = max(untagged, key=_order)
                scale = -1 / Fraction(zero.pop(lead))
                self._rules[lead] = {monomial: c * scale for monomial, c in zero.items()}

    def is_standard(self, monomial: Monomial) -> bool:
        """Whether the monomial is its own remainder."""
        return monomial not in self._rules

    def of(self, polynomial: Polynomial) -> Polynomial:
        if not any(monomial in self._rules for monomial in polynomial):
            return polynomial
        known = self._remainders
        for monomial in polynomial.keys() - known.keys():
            divided = self._divided({monomial: 1})
            known[monomial] = {m: c for m, c in divided.items() if _is_untagged(m)}
        self._work.spend(_WORK_A_TERM * sum(len(known[monomial]) for monomial in polynomial))
        return add({m: c * d for m, d in known[n].items()} for n, c in polynomial.items())

    def multipliers(self, polynomial: Polynomial) -> dict[int, Polynomial]:
        """For each equation, the multiplier that cancels a polynomial with no remainder."""
        found: dict[int, Polynomial] = {}
        for (tag, *times), c in subtract({}, self._divided(polynomial)).items():
            found.setdefault(self._equation_numbers[tag], {})[tuple(times)] = c
        return found

    def _divided(self, polynomial: Polynomial) -> Polynomial:
        left = dict(polynomial)
        while reducible := [monomial for monomial in left if monomial in self._rules]:
            lead = max(reducible, key=_order)
            times, rule = left.pop(lead), self._rules[lead]
            self._work.spend(_WORK_A_TERM * len(rule) + len(left))
            left = add([left, {monomial: times * c for monomial, c in rule.items()}])
        return left


def _is_untagged(monomial: Monomial) -> bool:
    return min(monomial, default=0) >= 0


def _order(monomial: Monomial) -> tuple[int, Monomial]:
    """The graded lexicographic order. A later unknown is rewritten in terms of earlier ones."""
    return len(monomial), monomial[::-1]
