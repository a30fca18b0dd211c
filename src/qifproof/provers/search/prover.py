"""Proving every obligation of a statement, with ever more effort until time runs out."""

import gc
import math
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from qifproof.checker.facts import leaves
from qifproof.checker.rules import assuming
from qifproof.logic.statement import Statement
from qifproof.provers.expansion import expand_identities
from qifproof.provers.general.prover import general_proofs
from qifproof.provers.outcome import Found, OpenCase
from qifproof.provers.search.case import QUOTIENTS
from qifproof.provers.search.layout import proof_data
from qifproof.provers.search.problem import Given, Problem
from qifproof.provers.search.proofs import Proof
from qifproof.provers.search.roots import algebraic_point
from qifproof.provers.search.search import PROBE_COLUMNS, OutOfTime, Search

# The jobs of the worker that has sympy loaded.
__all__ = ["algebraic_point", "expand_identities", "find_proofs"]

# Columns in a leaf's linear program, and the depth of guessed splits.
EFFORTS = ((4_000, 0), (15_000, 2), (50_000, 4))
MANY_QUOTIENTS = 8
OPAQUE_SLICE = 0.4
FIRST_SLICE = 6.0


def find_proofs(
    statement: Statement, samples: Sequence[Sequence[Fraction]], seconds: float
) -> Found:
    """A proof for each obligation in turn. The list ends early at the first one left open."""
    sys.setrecursionlimit(20_000)
    gc.set_threshold(100_000)  # A search keeps most of what it makes.
    if statement.sizes:
        return general_proofs(statement.argued, seconds)
    problem, proofs = Problem(statement.argued, samples, seconds), list[object]()
    for index, known, fails in problem.translation.obligations():
        goal: list[Given] = [(fact, "goal") for fact in leaves([fails], "and")]
        proof = _prove(problem, [*problem.given_before(index), *goal])
        if proof is None:
            return Found(proofs, OpenCase(time.monotonic() > problem.deadline))
        proofs.append(
            proof_data(problem.rewriter.lemmas.close(proof, None), assuming(known, fails))
        )
    return Found(proofs)


def _from_earlier_steps(problem: Problem, given: Sequence[Given]) -> Proof | None:
    """Where earlier steps speak of all the goal's atoms, these may need no unfolding."""
    asked = frozenset().union(*(problem.atoms(fact) for fact, role in given if role == "goal"))
    told = (problem.atoms(fact) for fact, role in given if role != "goal")
    if asked and not asked.difference(*told):
        with suppress(OutOfTime):
            until = time.process_time() + OPAQUE_SLICE
            return Search(problem, until, PROBE_COLUMNS, 0, naming=False, opaque=True).refute(given)
    return None


def _prove(problem: Problem, given: Sequence[Given]) -> Proof | None:
    """Take turns between the strategies, doubling their time, until one ends."""
    if proof := _from_earlier_steps(problem, given):
        return proof
    essential = [fact for fact, role in given if role != "aside"]
    inner = problem.atoms_beneath(essential).difference(*map(problem.atoms, essential))
    quotients = sum(problem.ops[atom] in QUOTIENTS for atom in inner)
    namings = (
        [False] if not quotients else [quotients > MANY_QUOTIENTS, quotients <= MANY_QUOTIENTS]
    )
    efforts = {naming: list(EFFORTS) for naming in namings}
    seconds = FIRST_SLICE
    while efforts and time.monotonic() < problem.deadline:
        for naming, left in list(efforts.items()):
            until = math.inf if len(efforts) == 1 else time.process_time() + seconds
            with suppress(OutOfTime):
                if proof := Search(problem, until, *left[0], naming).refute(given):
                    return proof
                del left[0]
            if not left:
                del efforts[naming]
        seconds *= 2
    return None
