"""The leaf prover that takes maxima as mixtures, and works back from the goal."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from qifproof.checker.facts import Sign
from qifproof.checker.polynomials import Polynomial
from qifproof.provers.search.case import Case
from qifproof.provers.search.chase import Chase
from qifproof.provers.search.guesses import Guesses, Unproved
from qifproof.provers.search.problem import EXTREMES, QUOTIENTS, Problem
from qifproof.provers.search.proofs import Proof
from qifproof.provers.search.witnesses import Unfoldings
from qifproof.provers.work import RanOut, Work

_WORK_A_FACT, _LEAST_WORK = 60, 30_000
_MOST_DIVISORS = 3


class Mixtures:
    """It reads the facts as they were assumed: substituting would bury their structure."""

    def __init__(self, problem: Problem, unfoldings: Unfoldings, guesses: Guesses) -> None:
        self._problem, self._unfoldings, self._guesses = problem, unfoldings, guesses

    def mixtures(self, case: Case, work: Work) -> Proof | None:
        goals = [f for f, role, _ in case.given.values() if role == "goal" and isinstance(f, Sign)]
        if any(choice.role == "goal" for choice in case.undecided_choices()):
            return None
        if goals and work.left < _LEAST_WORK:
            raise RanOut
        while goals:
            with suppress(Unproved):
                return self._attempt(case, goals, work)
        return None

    def _attempt(self, case: Case, goals: Sequence[Sign], work: Work) -> Proof | None:
        problem, facts, chosen = self._problem, dict[int, Sign](), dict[int, Sign]()

        def take(found: Iterable[Sign]) -> None:
            for fact in found:
                facts.setdefault(problem.content(fact), fact)

        given = [(f, role, owner) for f, role, owner in case.given.values() if isinstance(f, Sign)]
        for fact, _, owner in given:
            if owner is not None and fact.relation == "=" and problem.op(owner) not in QUOTIENTS:
                chosen[owner] = fact
        take(fact for fact, _, _ in given if fact not in chosen.values())
        take(problem.distributions)
        atoms = sorted(problem.atoms_beneath(entry.fact for entry in case.given.values()))
        for unknown in *range(len(problem.statement.variables)), *atoms:
            take(self._guesses.about(unknown))
        raised = _directions(
            case, [fact for fact, role, _ in given if role != "definition"], chosen
        )
        values = {
            atom: fact
            for atom, fact in chosen.items()
            if problem.op(atom) == "where"
            or (atom, -1 if problem.op(atom) == "min" else 1) in raised
        }
        for choice in case.choices:
            atom, op = choice.owner, problem.op(choice.owner)
            if atom is not None and op in EXTREMES and (atom, 1 if op == "max" else -1) in raised:
                values[atom], shares = self._unfoldings.mixture(atom, choice.fact)
                take(shares)
        for atom, fact in self._unfoldings.tangents(atoms, raised, facts):
            if fact.relation == "=":
                values[atom] = fact
            else:
                take([fact])
        take(square for goal in goals for square in self._unfoldings.squares(goal))
        work.spend(_WORK_A_FACT * len(facts))
        seeds = [seed for goal in goals for seed in _seeds(problem, goal, facts, chosen, values)]
        identity = Chase(problem, list(facts.values()), values, work).identity(seeds)
        return identity and problem.lemmas.kept(identity.proof)


def _directions(
    case: Case, facts: Iterable[Sign], chosen: Mapping[int, Sign]
) -> set[tuple[int, int]]:
    """Each atom with 1 if being larger could help it to meet the facts, and −1 if being smaller."""
    problem, found = case.problem, set()
    pending: list[tuple[Polynomial, int]] = [(fact.polynomial, 1) for fact in facts]
    pending += [(fact.polynomial, -1) for fact in facts if fact.relation == "="]
    for polynomial, direction in pending:
        poly = problem.poly(polynomial)
        for atom in sorted(poly.unknowns & problem.definitions.keys()):
            below, _, above = problem.samples.signs(poly.slope(atom))
            for sign, where in (direction, above), (-direction, below):
                if (where or not case.live) and (atom, sign) not in found:
                    found.add((atom, sign))
                    signs = (
                        (sign, -sign, sign)
                        if problem.op(atom) in QUOTIENTS
                        else itertools.repeat(sign)
                    )
                    pending += zip(problem.operands(atom), signs, strict=False)
    return found


def _seeds(
    problem: Problem,
    goal: Sign,
    facts: Mapping[int, Sign],
    chosen: Mapping[int, Sign],
    values: Mapping[int, Sign],
) -> Iterator[tuple[Sign, ...]]:
    """The goal, and the goal times the divisors of the quotients in it."""
    atoms = sorted(problem.atoms(goal))
    for atom in atoms:
        atoms += (
            sorted(problem.atoms(chosen[atom]).difference(atoms))
            if atom in chosen and atom in values
            else []
        )
    quotients = [atom for atom in atoms if problem.op(atom) in QUOTIENTS]
    divisors = (problem.content(Sign(problem.operands(atom)[1], ">")) for atom in quotients)
    positive = {facts[divisor]: None for divisor in divisors if divisor in facts}
    yield (goal,)
    if 0 < len(positive) <= _MOST_DIVISORS and values.keys().isdisjoint(quotients):
        yield (goal, *positive)
