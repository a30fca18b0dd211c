"""Proving every obligation of a statement, with ever more effort until the work runs out."""

import gc
import sys
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import subtract
from qifproof.checker.rules import assuming
from qifproof.logic.statement import Statement
from qifproof.provers.expansion import expand_identities
from qifproof.provers.general.prover import general_proofs
from qifproof.provers.outcome import Found, OpenCase
from qifproof.provers.search.case import Case
from qifproof.provers.search.guesses import Guesses, Unproved
from qifproof.provers.search.mixtures import Mixtures
from qifproof.provers.search.problem import QUOTIENTS, Given, Problem
from qifproof.provers.search.products import higher_products, linear, products
from qifproof.provers.search.proofs import Proof
from qifproof.provers.search.roots import algebraic_point
from qifproof.provers.search.scaling import unnormalized
from qifproof.provers.search.splitter import Effort, Leaves, Splitter
from qifproof.provers.search.squares import squares
from qifproof.provers.search.symmetry import Memory
from qifproof.provers.search.witnesses import Unfoldings
from qifproof.provers.search.writing import Writer
from qifproof.provers.work import RanOut, Work

# The jobs of the worker that has sympy loaded.
__all__ = ["algebraic_point", "expand_identities", "find_proofs"]

import os
_FIRST = Effort(for_each_case=int(os.getenv("EACH", 8_000)), at_most=int(os.getenv("MOST", 150_000)))
_GROWTH = float(os.getenv("GROWTH", 3))
# The work for one round, and for one guess, as multiples of the most that a leaf prover gets.
_ROUND, _GUESS = float(os.getenv("ROUND", 6)), 0.5
_WITHOUT_UNFOLDING = 100_000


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
        obligation = _Obligation(problem, problem.given_before(index), memory, unfoldings, work)
        if isinstance(result := obligation.refute(leaves([fails], "and")), OpenCase):
            return Found(proofs, result)
        proofs.append(writer.obligation(problem.lemmas.resting_on(result), assuming(known, fails)))
    return Found(proofs)


class _Obligation:
    """`given` are the steps before it."""

    def __init__(self, problem: Problem, given: Sequence[Given], memory: Memory, unfoldings: Unfoldings, work: Work) -> None:
        self._problem, self._given, self._work = problem, given, work
        self._memory, self._unfoldings = memory, unfoldings

    def refute(self, denied: Sequence[Fact]) -> Proof | OpenCase:
        """Each conjunct of the goal is proved apart, with only the atoms that it needs."""
        choices = [fact for fact in denied if not isinstance(fact, Sign)]
        if len(choices) != 1 or _is_disequality(choices[0]):
            return self._in_rounds(tuple(denied))
        rest, each = [fact for fact in denied if fact is not choices[0]], []
        for alternative in leaves(choices, "or"):
            if isinstance(result := self.refute([*rest, *leaves([alternative], "and")]), OpenCase):
                return result
            each.append(result)
        return self._problem.lemmas.cases(choices[0], each)

    def _in_rounds(self, denied: tuple[Fact, ...]) -> Proof | OpenCase:
        """A round recalls the cases that earlier ones closed, so little of their work is lost."""
        problem, effort = self._problem, _FIRST
        given = [*self._given, *(Given(fact, "goal") for fact in denied)]
        if proof := self._without_unfolding(denied, given):
            return proof
        case = _unfolded(problem, given)
        naming = True
        while True:
            guesses = Guesses(problem, partial(self._guessed, effort))
            provers = self._provers(guesses)
            if naming and (named := _with_named_quotients(problem, given, guesses)):
                splitter = self._splitter(provers, effort, _ROUND * effort.at_most / 2)
                with suppress(RanOut, Unproved):
                    if proof := splitter.refute(named):
                        for fact in proof.cites:
                            problem.lemmas.grounds(fact)
                        return proof
                    naming = splitter.cut_short
            splitter = self._splitter(provers, effort, _ROUND * effort.at_most)
            with suppress(RanOut):
                if proof := splitter.refute(case):
                    return proof
                if not splitter.cut_short:
                    return OpenCase(False, denied, splitter.assumed)
            if self._work.left < 0:
                return OpenCase(True, denied, splitter.assumed)
            effort = Effort(effort.for_each_case * _GROWTH, effort.at_most * _GROWTH)

    def _provers(self, guesses: Guesses) -> Leaves:
        """The leaf provers, in the order in which they are tried."""
        mixtures = Mixtures(self._problem, self._unfoldings, guesses).mixtures
        return Leaves(
            quick=[self._memory.symmetry, linear],
            costly=[products, mixtures],
            last=[higher_products, squares, mixtures],
        )

    def _splitter(self, provers: Leaves, effort: Effort, units: float) -> Splitter:
        return Splitter(self._problem, provers, self._memory.note, effort, self._work.share(units))

    def _plainly(self, case: Case, units: float) -> Proof | None:
        provers = Leaves([self._memory.symmetry, linear], [products], [higher_products])
        with suppress(RanOut):
            return self._splitter(provers, _FIRST._replace(at_most=units / 4), units).refute(case)
        return None

    def _without_unfolding(self, denied: Sequence[Fact], given: Sequence[Given]) -> Proof | None:
        """Where earlier steps speak of all the goal's atoms, their definitions may not matter."""
        atoms = self._problem.atoms
        asked = frozenset[int]().union(*map(atoms, denied))
        if not asked or asked.difference(*(atoms(step.fact) for step in self._given)):
            return None
        return self._plainly(Case(self._problem).assuming(*given), _WITHOUT_UNFOLDING)

    def _guessed(self, effort: Effort, guess: Sign) -> Proof | None:
        given = [*(Given(step.fact, "aside") for step in self._given), Given(guess.negation, "goal")]
        return self._plainly(_unfolded(self._problem, given), _GUESS * effort.at_most)


def _unfolded(problem: Problem, given: Sequence[Given]) -> Case:
    """With the definitions of the atoms that matter, and without the facts about others."""
    atoms = sorted(problem.atoms_beneath(fact for fact, role, _ in given if role != "aside"))
    known = [entry for entry in given if problem.atoms(entry.fact).issubset(atoms)]
    defining = (Given(problem.definitions[atom], "definition", atom) for atom in atoms)
    return Case(problem).assuming(*unnormalized(problem, known, atoms), *defining)


def _with_named_quotients(problem: Problem, given: Sequence[Given], guesses: Guesses) -> Case | None:
    """With guesses in place of the quotients' definitions, if some give one in terms of others."""
    essential = [fact for fact, role, _ in given if role != "aside"]
    atoms = sorted(problem.atoms_beneath(essential))
    quotients = {atom for atom in atoms if problem.op(atom) in QUOTIENTS}
    if any(quotients & problem.atoms(fact) for fact, role, _ in given if role == "goal"):
        return None
    facts = [entry for entry in given if problem.atoms(entry.fact).issubset(atoms)]
    related = False
    for atom in atoms:
        if atom not in quotients:
            facts.append(Given(problem.definitions[atom], "definition", atom))
        for guess in guesses.about(atom) if atom in quotients else ():
            if (atom,) in guess.polynomial and problem.atoms(guess).issubset(atoms) and (guess.relation != "=" or len(problem.atoms(guess)) > 1):
                related |= guess.relation == "="
                facts.append(Given(guess, "definition", atom))
    return Case(problem).assuming(*facts) if related else None


def _is_disequality(fact: Fact) -> bool:
    match leaves([fact], "or"):
        case [Sign() as above, Sign() as below]:
            return above.polynomial == subtract({}, below.polynomial)
    return False
