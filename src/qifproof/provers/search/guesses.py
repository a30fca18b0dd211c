"""Facts about one unknown that hold at every sample. One is proved only when a proof needs it."""

from collections.abc import Callable, Iterator
from functools import partial

from qifproof.checker.facts import Sign
from qifproof.checker.polynomials import Polynomial, constant, multiply, subtract
from qifproof.provers.search.problem import QUOTIENTS, Problem
from qifproof.provers.search.proofs import Proof


class Unproved(Exception):
    """A guess has no proof. It is not offered again."""


class Guesses:
    """`prove` refutes a guess's negation, from the steps before the obligation at hand."""

    def __init__(self, problem: Problem, prove: Callable[[Sign], Proof | None]) -> None:
        self._problem, self._prove = problem, prove
        self._about: dict[int, list[Sign]] = {}
        self._withdrawn: set[Sign] = set()

    def about(self, unknown: int) -> list[Sign]:
        if unknown not in self._about:
            samples = self._problem.samples
            likely = (g for g in self._candidates(unknown) if samples.holds(g) == samples.all > 0)
            promise = self._problem.lemmas.promise
            self._about[unknown] = [promise(g, partial(self._proof, g)) for g in likely]
        return [guess for guess in self._about[unknown] if guess not in self._withdrawn]

    def _proof(self, guess: Sign) -> Proof:
        self._withdrawn.add(guess)  # also so that it is no help to its own proof
        if (proof := self._prove(guess)) is None:
            raise Unproved
        self._withdrawn.remove(guess)
        return proof

    def _candidates(self, unknown: int) -> Iterator[Sign]:
        value: Polynomial = {(unknown,): 1}
        op, operands = self._problem.op(unknown), self._problem.operands(unknown)
        yield from (Sign(value, ">"), Sign(value, ">="))
        if op in QUOTIENTS:
            yield Sign(operands[1], ">")
            yield Sign(subtract(multiply([value, operands[1]]), operands[0]), "=")
            yield Sign(subtract(constant(1), value), ">=")
        for operand in operands if op == "max" else ():
            positive = {monomial: c for monomial, c in operand.items() if c > 0}
            if positive and positive != operand:
                yield Sign(subtract(positive, value), ">=")
