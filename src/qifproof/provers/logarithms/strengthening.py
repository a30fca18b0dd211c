"""Conditions without logarithms that imply an inequality with them, given some laws."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from qifproof.checker.points import is_true_of_constants
from qifproof.checker.polynomials import Monomial, Polynomial, Rejected, add, multiply, subtract
from qifproof.checker.sums import Term, factors_in, indices_of, summed
from qifproof.logic.reals import Undecided
from qifproof.provers.general.rewriting import scaled
from qifproof.provers.logarithms.bounds import Bounds, LawData, LowerBound
from qifproof.provers.logarithms.inequalities import Inequalities, Inequality, connected
from qifproof.provers.logarithms.probing import Probe, Truths
from qifproof.provers.logarithms.terms import Quotient, Terms, axes_of


class Stronger(NamedTuple):
    """A condition that implies an inequality, given the `laws`."""

    condition: int
    laws: list[LawData]


class _Remainder(NamedTuple):
    """What is left to bound, once multiples of the `premises` are subtracted."""

    polynomial: Polynomial
    premises: list[int]


class Strengthener:
    """For the inequalities of one step. `premises` are the earlier steps with logarithms."""

    def __init__(
        self,
        terms: Terms,
        probe: Probe,
        inequalities: Inequalities,
        step: int,
        premises: Sequence[int],
    ) -> None:
        self._terms, self._probe, self._add = terms, probe, terms.table.add
        self._inequalities, self._step, self._premises = inequalities, step, premises

    @cached_property
    def given(self) -> Truths:
        """The samples at which the earlier steps hold."""
        return self._probe.given(self._step)

    @cached_property
    def given_without_logs(self) -> Truths:
        """The samples at which the earlier steps without logarithms hold."""
        return self._probe.given(self._step, logs=False)

    def _seems_true(self, condition: int) -> bool:
        return bool(self._probe.holds(condition)[self.given].all())

    def options(self, inequality: Inequality) -> Iterator[Stronger]:
        """Those that hold at each sample at which the inequality does; if none does, the others."""
        stated, table, axes = inequality.stated, self._terms.table, axes_of(inequality.around)
        with suppress(Rejected, Undecided):
            if is_true_of_constants(table.nodes, stated):
                true = self._add("and")
                yield Stronger(true, [{"enclosure": stated}])
                return
        if inequality.unless and self._logarithms_vanish(inequality):
            yield Stronger(stated, [])
        somewhere = self._probe.holds(table.under("for_some", axes, stated))
        if len(somewhere) and not somewhere[self.given_without_logs].any():
            # An inequality that seems never to hold can be given up.
            false = self._add("or")
            yield Stronger(false, [])
        too_strong, has_one = [], False
        for option in self._by_lower_bounds(inequality):
            implied = self._add("or", self._add("not", stated), option.condition)
            if self._seems_true(table.under("for_all", axes, implied)):
                has_one = True
                yield option
            else:
                too_strong.append(option)
        if not has_one:
            yield from too_strong

    def _logarithms_vanish(self, inequality: Inequality) -> bool:
        """Whether each seems to have the weight 0 wherever the inequality is needed."""
        terms, around = self._terms, inequality.around
        each = ({monomial: c} for monomial, c in inequality.polynomial.items())
        nodes = (terms.node(addend, around) for addend in each if terms.has_log(addend))
        vanish = self._add("and", *(self._add("eq", node, terms.number(0)) for node in nodes))
        needless = self._add("or", *inequality.unless, vanish)
        return self._seems_true(terms.table.under("for_all", axes_of(around), needless))

    def _by_lower_bounds(self, inequality: Inequality) -> Iterator[Stronger]:
        terms, zero = self._terms, self._terms.number(0)
        polynomial, divisors = _cleared(terms, inequality.polynomial)
        signs = []
        for divisor in map(terms.node, divisors):
            if self._seems_true(positive := self._add("lt", zero, divisor)):
                signs.append(positive)
            else:
                signs.append(self._add("lt", divisor, zero))
                polynomial = scaled(polynomial, -1)
        rules = terms.rules_before(self._step)
        bounds = Bounds(terms, rules, self._probe, self.given, inequality.around, inequality.unless)
        for rest, premises in self._remainders(polynomial):
            for bound in bounds.lower_bounds(rest):
                yield from self._by_the_sign_of(bound, [*signs, *premises], inequality.strict)

    def _by_the_sign_of(
        self, bound: LowerBound, side_conditions: Sequence[int], strict: bool
    ) -> Iterator[Stronger]:
        terms, zero = self._terms, self._terms.number(0)
        not_negative, positive = (self._add(op, zero, bound.node) for op in ("le", "lt"))
        if not strict:
            yield Stronger(connected(terms, "and", [not_negative, *side_conditions]), bound.laws)
            return
        yield Stronger(connected(terms, "and", [positive, *side_conditions]), bound.laws)
        if bound.tight_if:
            # The strictness may come from Gibbs's inequality instead.
            loose = connected(terms, "or", [self._add("not", each) for each in bound.tight_if])
            condition = connected(terms, "and", [not_negative, loose, *side_conditions])
            yield Stronger(condition, [law | {"strict": True} for law in bound.laws])

    def _remainders(self, polynomial: Polynomial) -> list[_Remainder]:
        """The polynomial less multiples of the premises that cancel a logarithm, and then whole."""
        terms, rest, used = self._terms, polynomial, list[int]()
        for premise in self._inequalities.found_in(self._premises[::-1]):
            stated = terms.table.under("for_all", axes_of(premise.around), premise.stated)
            if not self._seems_true(stated):
                continue
            known, _ = _cleared(terms, summed(premise.polynomial, premise.around))
            shared = next((m for m in known if m in rest and "log" in terms.kinds_in(m)), None)
            if shared and (times := Fraction(rest[shared]) / known[shared]) > 0:
                rest = subtract(rest, scaled(known, times))
                used.append(stated)
        whole = _Remainder(polynomial, [])
        return [_Remainder(rest, used), whole] if used else [whole]


def _cleared(terms: Terms, polynomial: Polynomial) -> tuple[Polynomial, list[Polynomial]]:
    """The polynomial times the divisors of its quotients of logarithms, and those divisors.

    An entropy in bits has such a divisor: log 2.
    """
    divisors = []
    while (divisor := _a_divisor(terms, polynomial)) is not None:
        polynomial = add(
            [
                _times_divisor(terms, monomial, Fraction(coefficient), divisor)
                for monomial, coefficient in polynomial.items()
            ]
        )
        divisors.append(divisor)
    return polynomial, divisors


def _quotient_without_indices(terms: Terms, factor: Term) -> Quotient | None:
    return None if indices_of(factor) else terms.quotient(factor)


def _a_divisor(terms: Terms, polynomial: Polynomial) -> Polynomial | None:
    for factor in factors_in([polynomial]):
        quotient = _quotient_without_indices(terms, factor)
        if quotient and terms.has_log(*quotient):
            return quotient.bottom
    return None


def _times_divisor(
    terms: Terms, monomial: Monomial, coefficient: Fraction, divisor: Polynomial
) -> Polynomial:
    """The first quotient in the monomial that has this divisor cancels it."""
    for place, (axes, factors) in enumerate(monomial):
        quotient = None if axes else _quotient_without_indices(terms, *factors)
        if quotient and quotient.bottom == divisor:
            others = monomial[:place] + monomial[place + 1 :]
            return multiply([{others: coefficient}, quotient.top])
    return multiply([{monomial: coefficient}, divisor])
