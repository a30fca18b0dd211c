"""Proving every obligation of a statement, with ever more effort until the work runs out."""

import gc
import sys
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.rules import assuming
from qifproof.lemmas.domains import Domain
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import Statement, mentions
from qifproof.provers.expansion import expand_identities
from qifproof.provers.general.prover import general_proofs
from qifproof.provers.logarithms.prover import proofs_by_laws
from qifproof.provers.outcome import Added, Found, OpenCase
from qifproof.provers.search import views
from qifproof.provers.search.case import Case
from qifproof.provers.search.conjuncts import conjuncts
from qifproof.provers.search.guesses import Guesses, Unproved
from qifproof.provers.search.mixtures import Mixtures
from qifproof.provers.search.problem import Given, Problem
from qifproof.provers.search.products import higher_products, linear, products
from qifproof.provers.search.proofs import Proof
from qifproof.provers.search.roots import algebraic_point
from qifproof.provers.search.splitter import Effort, Leaves, Splitter
from qifproof.provers.search.squares import squares
from qifproof.provers.search.symmetry import Memory
from qifproof.provers.search.witnesses import Unfoldings
from qifproof.provers.search.writing import Writer
from qifproof.provers.work import RanOut, Work

# The jobs of the worker that has sympy loaded.
__all__ = ["algebraic_point", "expand_identities", "find_proofs"]

_FIRST, _GROWTH = Effort(for_each_case=8_000, at_most=150_000), 3
# The work for one round, and for one guess, as multiples of the most that a leaf prover gets.
_ROUND, _GUESS = 6, 0.5
_WITHOUT_DEFINITIONS = 100_000


def find_proofs(
    statement: Statement,
    samples: Sequence[Sequence[Fraction]],
    seconds: float,
    domains: Sequence[Domain] = (),
) -> Found:
    """A proof for each obligation in turn, within the work that so many seconds are worth.

    The `domains` of its variables help to choose among the laws of logarithms.
    """
    sys.setrecursionlimit(20_000)
    gc.set_threshold(100_000)  # A search keeps most of what it makes.
    prove = general_proofs if statement.sizes else partial(_fixed_proofs, samples)
    if mentions(statement, *IRRATIONAL):
        return proofs_by_laws(statement.argued, domains, samples, Work.worth(seconds), prove)
    return prove(statement.argued, Work.worth(seconds), Added())


def _fixed_proofs(
    samples: Sequence[Sequence[Fraction]], statement: Statement, work: Work, added: Added
) -> Found:
    problem, proofs = Problem(statement, samples), list[object]()
    writer, unfoldings = Writer(len(problem.statement.nodes)), Unfoldings(problem)
    memory = Memory(problem)
    for index, known, fails in problem.translation.obligations():
        if not added.begin(index, work):
            proofs.append(None)
            continue
        memory.begin(known)
        given = problem.given_before(index, added.serves)
        obligation = _Obligation(problem, given, memory, unfoldings, work)
        if isinstance(result := obligation.refute(leaves([fails], "and")), OpenCase):
            return Found(proofs, result)
        proofs.append(writer.obligation(problem.lemmas.resting_on(result), assuming(known, fails)))
    return Found(proofs)


class _Obligation:
    """`given` are the steps before it."""

    def __init__(
        self,
        problem: Problem,
        given: Sequence[Given],
        memory: Memory,
        unfoldings: Unfoldings,
        work: Work,
    ) -> None:
        self._problem, self._given, self._work = problem, given, work
        self._memory, self._unfoldings = memory, unfoldings

    def refute(self, denied: Sequence[Fact]) -> Proof | OpenCase:
        given = [*self._given, *(Given(fact, "goal") for fact in denied)]
        parts = conjuncts(self._problem, denied)
        if not (parts and parts.disjunction in denied):
            folded = views.folded(self._problem, given)
            if folded and (proof := self._plainly(folded, _WITHOUT_DEFINITIONS)):
                return proof
        if not parts:
            return self._in_rounds(tuple(denied), given)
        each = []
        for denial in parts.denials:
            if isinstance(result := self.refute(denial), OpenCase):
                return result
            each.append(result)
        return self._problem.lemmas.cases(parts.disjunction, each)

    def _leaves(self, guesses: Guesses) -> Leaves:
        """The leaf provers, in the order in which they are tried."""
        mixtures = Mixtures(self._problem, self._unfoldings, guesses).mixtures
        return Leaves(
            quick=[self._memory.symmetry, linear],
            costly=[products, mixtures],
            last=[higher_products, squares, mixtures],
        )

    def _in_rounds(self, denied: tuple[Fact, ...], given: Sequence[Given]) -> Proof | OpenCase:
        """A round recalls the cases that earlier ones closed, so little of their work is lost."""
        problem, effort, naming = self._problem, _FIRST, True
        case = views.unfolded(problem, given)
        while True:
            guesses = Guesses(problem, partial(self._guessed, effort))
            provers = self._leaves(guesses)
            if naming and (named := views.with_named_quotients(problem, given, guesses)):
                splitter = self._splitter(provers, effort, _ROUND * effort.at_most / 2)
                with suppress(RanOut, Unproved):
                    if proof := splitter.refute(named):
                        return problem.lemmas.kept(proof)
                    naming = splitter.cut_short
            splitter = self._splitter(provers, effort, _ROUND * effort.at_most)
            with suppress(RanOut):
                if proof := splitter.refute(case):
                    return proof
                if not splitter.cut_short:
                    return OpenCase(False, denied, splitter.assumed)
            # Once each case may have all the work that is left, a further round would be the same.
            if self._work.left < 0 or effort.for_each_case > _GROWTH * self._work.whole.left:
                return OpenCase(True, denied, splitter.assumed)
            effort = effort.times(_GROWTH)

    def _splitter(self, provers: Leaves, effort: Effort, units: float) -> Splitter:
        return Splitter(self._problem, provers, self._memory.note, effort, self._work.share(units))

    def _plainly(self, case: Case, units: float) -> Proof | None:
        """One short round, with the leaf provers that need no guess."""
        provers = Leaves([self._memory.symmetry, linear], [products], [higher_products])
        with suppress(RanOut):
            return self._splitter(provers, _FIRST._replace(at_most=units / 4), units).refute(case)
        return None

    def _guessed(self, effort: Effort, guess: Sign) -> Proof | None:
        aside = (Given(step.fact, "aside") for step in self._given)
        case = views.unfolded(self._problem, [*aside, Given(guess.negation, "goal")])
        return self._plainly(case, _GUESS * effort.at_most)
