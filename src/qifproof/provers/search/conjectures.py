"""Facts about one unknown that hold at every sample. One is proved only when a proof cites it."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from qifproof.checker.facts import Sign
from qifproof.checker.polynomials import Polynomial, constant, multiply, subtract
from qifproof.provers.search.problem import QUOTIENTS, Problem
from qifproof.provers.search.quotients import Relation, relations
from qifproof.provers.search.refutations import Refutation


class Unproved(Exception):
    """No proof was found for a conjecture. It is not offered again."""


class Conjectures:
    """`prove` refutes a conjecture's negation, from the steps before the obligation at hand."""

    def __init__(self, problem: Problem, prove: Callable[[Sign], Refutation | None]) -> None:
        self._problem, self._prove = problem, prove
        self._about: dict[int, list[Sign]] = {}
        self._withdrawn: set[Sign] = set()

    def about(self, unknown: int) -> list[Sign]:
        if unknown not in self._about:
            self._about[unknown] = [
                self._problem.derived.promise(candidate, partial(self._refute_negation, candidate))
                for candidate in self._candidates(unknown)
                if self._problem.samples.always_holds(candidate)
            ]
        return [each for each in self._about[unknown] if each not in self._withdrawn]

    @cached_property
    def _relations(self) -> list[Relation]:
        return list(relations(self._problem))

    def _refute_negation(self, conjecture: Sign) -> Refutation:
        # It is withdrawn meanwhile, so that its own proof cannot cite it.
        self._withdrawn.add(conjecture)
        if (refutation := self._prove(conjecture)) is None:
            raise Unproved
        self._withdrawn.remove(conjecture)
        return refutation

    def _candidates(self, unknown: int) -> Iterator[Sign]:
        problem = self._problem
        value: Polynomial = {(unknown,): 1}
        yield Sign(value, ">")
        yield Sign(value, ">=")
        if problem.op(unknown) in QUOTIENTS:
            numerator, divisor = problem.numerator(unknown), problem.divisor(unknown)
            yield Sign(divisor, ">")
            yield Sign(subtract(multiply([value, divisor]), numerator), "=")
            yield Sign(subtract(constant(1), value), ">=")
            yield from (each.fact for each in self._relations if each.atom == unknown)
        elif problem.op(unknown) == "max":
            # max(a − b, 0), for one, is at most a.
            for operand in problem.operands(unknown):
                positive_terms = {monomial: c for monomial, c in operand.items() if c > 0}
                if positive_terms and positive_terms != operand:
                    yield Sign(subtract(positive_terms, value), ">=")
