"""Proving every obligation of a statement, with ever more effort until the work runs out."""

import gc
import sys
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.rules import assuming
from qifproof.logic.statement import Statement
from qifproof.provers.expansion import expand_identities
from qifproof.provers.general.prover import general_proofs
from qifproof.provers.outcome import Found, OpenCase
from qifproof.provers.search.guesses import Guesses
from qifproof.provers.search.mixtures import Mixtures
from qifproof.provers.search.problem import Given, Problem
from qifproof.provers.search.products import linear, products
from qifproof.provers.search.proofs import Proof
from qifproof.provers.search.roots import algebraic_point
from qifproof.provers.search.splitter import Effort, Leaf, Splitter
from qifproof.provers.search.symmetry import Memory
from qifproof.provers.search.witnesses import Unfoldings
from qifproof.provers.search.writing import Writer
from qifproof.provers.work import RanOut, Work

# The jobs of the worker that has sympy loaded.
__all__ = ["algebraic_point", "expand_identities", "find_proofs"]

import os
_FIRST = Effort(for_each_case=int(os.getenv("EACH", 5_000)), at_most=400_000, guesses=0)
_GROWTH, _MOST_GUESSES = 4, 4
# The work for one round, and for one guess, as multiples of the most that a leaf prover gets.
_ROUND, _GUESS = 12, 0.5
_WITHOUT_UNFOLDING = 200_000


def find_proofs(
    statement: Statement, samples: Sequence[Sequence[Fraction]], seconds: float
) -> Found:
    """A proof for each obligation in turn, within the work that so many seconds are worth."""
    sys.setrecursionlimit(20_000)
    gc.set_threshold(100_000)  # A search keeps most of what it makes.
    if statement.sizes:
        return general_proofs(statement.argued, seconds)
    problem, work, proofs = Problem(statement.argued, samples), Work.worth(seconds), list[object]()
    writer, unfoldings = Writer(len(problem.statement.nodes)), Unfoldings(problem)
    memory = Memory(problem)
    for index, known, fails in problem.translation.obligations():
        memory.begin(known)
        result = _Obligation(problem, problem.given_before(index), memory, unfoldings).prove(fails, work)
        if isinstance(result, OpenCase):
            return Found(proofs, result)
        proofs.append(writer.obligation(problem.lemmas.resting_on(result), assuming(known, fails)))
    return Found(proofs)


class _Obligation:
    def __init__(self, problem: Problem, given: Sequence[Given], memory: Memory, unfoldings: Unfoldings) -> None:
        self._problem, self._given, self._memory, self._unfoldings = problem, given, memory, unfoldings

    def _splitter(self, effort: Effort, work: Work) -> Splitter:
        def prove(guess: Sign) -> Proof | None:
            given = [*(Given(fact, "aside") for fact, _, _ in self._given), Given(guess.negation, "goal")]
            with suppress(RanOut):
                return splitter(work.share(_GUESS * effort.at_most), [products]).refute(given)
            return None

        def splitter(work: Work, costly: list[Leaf]) -> Splitter:
            quick = [self._memory.symmetry, linear]
            return Splitter(self._problem, quick, costly, self._memory.note, effort, work)

        mixtures = Mixtures(self._problem, self._unfoldings, Guesses(self._problem, prove)).mixtures
        return splitter(work, [products, mixtures])

    def prove(self, fails: Fact, work: Work) -> Proof | OpenCase:
        given = [*self._given, *(Given(fact, "goal") for fact in leaves([fails], "and"))]
        effort, asked = _FIRST, self._problem.atoms(fails)
        # Where earlier steps speak of all the goal's atoms, these may need no unfolding.
        if asked and not asked.difference(*(self._problem.atoms(g.fact) for g in self._given)):
            with suppress(RanOut):
                splitter = self._splitter(effort._replace(at_most=_WITHOUT_UNFOLDING // 4), work.share(_WITHOUT_UNFOLDING))
                if proof := splitter.refute(given, unfolding=False):
                    return proof
        while True:
            splitter = self._splitter(effort, work.share(_ROUND * effort.at_most))
            with suppress(RanOut):
                if proof := splitter.refute(given):
                    return proof
                if not splitter.cut_short:
                    return OpenCase(False, splitter.denied, splitter.assumed)
            if work.left < 0:
                return OpenCase(True, splitter.denied, splitter.assumed)
            effort = Effort(effort.for_each_case * _GROWTH, effort.at_most * _GROWTH, min(effort.guesses + 2, _MOST_GUESSES))
