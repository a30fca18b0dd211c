"""The leaf prover that takes maxima as convex combinations, and generates columns from the goal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from qifproof.checker.facts import Sign
from qifproof.checker.polynomials import Polynomial
from qifproof.provers.search.case import Case
from qifproof.provers.search.columns import identity_from_seeds
from qifproof.provers.search.conjectures import Conjectures, Unproved
from qifproof.provers.search.problem import EXTREMES, QUOTIENTS, Problem
from qifproof.provers.search.refutations import Refutation, by_identity
from qifproof.provers.search.witnesses import Witnesses
from qifproof.provers.work import RanOut, Work

_WORK_A_FACT, _LEAST_WORK = 60, 30_000
_MOST_DIVISORS = 3


class _Polarities(NamedTuple):
    """The atoms that a refutation must bound from `above`, and those from `below`."""

    above: set[int]
    below: set[int]


class Mixtures:
    """It reads the facts as they were assumed, since substituting would bury their structure."""

    def __init__(self, problem: Problem, witnesses: Witnesses, conjectures: Conjectures) -> None:
        self._problem, self._witnesses, self._conjectures = problem, witnesses, conjectures

    def mixtures(self, case: Case, work: Work) -> Refutation | None:
        goals = [f for f, role, _ in case.given.values() if role == "goal" and isinstance(f, Sign)]
        if any(clause.role == "goal" for clause in case.undecided_clauses()) or not goals:
            return None
        if work.left < _LEAST_WORK:
            raise RanOut
        while True:
            # A conjecture that finds no proof is withdrawn, and the next attempt does without it.
            with suppress(Unproved):
                return self._attempt(case, goals, work)

    def _attempt(self, case: Case, goals: Sequence[Sign], work: Work) -> Refutation | None:
        problem = self._problem
        given = [(f, role, owner) for f, role, owner in case.given.values() if isinstance(f, Sign)]
        # The equations that splits have chosen, for a maximum, a minimum or a `where`.
        chosen = {
            owner: fact
            for fact, _, owner in given
            if owner is not None and fact.relation == "=" and problem.op(owner) not in QUOTIENTS
        }
        facts: dict[int, Sign] = {}  # by their contents

        def include(more: Iterable[Sign]) -> None:
            for fact in more:
                facts.setdefault(problem.content(fact), fact)

        include(fact for fact, _, _ in given if fact not in chosen.values())
        include(problem.distributions)
        atoms = sorted(problem.atoms_beneath(each.fact for each in case.given.values()))
        for unknown in [*range(len(problem.statement.variables)), *atoms]:
            include(self._conjectures.about(unknown))
        polarities = _polarities(case, [fact for fact, role, _ in given if role != "definition"])
        values = {atom: chosen[atom] for atom in chosen if self._needs_value(atom, polarities)}
        for clause in case.clauses:
            atom = clause.owner
            if atom is None or problem.op(atom) not in EXTREMES:
                continue
            if self._needs_value(atom, polarities):
                combination = self._witnesses.convex_combination(atom, clause.fact)
                values[atom] = combination.value
                include(combination.simplex)
        for atom, tangent in self._witnesses.tangents(atoms, polarities.above, facts):
            if tangent.relation == "=":
                values[atom] = tangent
            else:
                include([tangent])
        for goal in goals:
            include(self._witnesses.squared_differences(goal))
        work.spend(_WORK_A_FACT * len(facts))
        seeds = [seed for goal in goals for seed in _seeds(problem, goal, facts, chosen, values)]
        identity = identity_from_seeds(problem, list(facts.values()), values, seeds, work)
        if identity is None:
            return None
        refutation = by_identity(identity)
        problem.derived.prove_cited(refutation)
        return refutation

    def _needs_value(self, atom: int, polarities: _Polarities) -> bool:
        """A maximum's arguments bound it from below, so only an upper bound needs its value."""
        op = self._problem.op(atom)
        if op == "where":
            return True
        return atom in (polarities.below if op == "min" else polarities.above)


def _polarities(case: Case, facts: Sequence[Sign]) -> _Polarities:
    """An atom must be bounded from above if its being larger could help the facts to hold."""
    problem, found = case.problem, _Polarities(set(), set())
    # Polynomials, each with 1 if being larger helps, and −1 if being smaller does.
    pending: list[tuple[Polynomial, int]] = [(fact.polynomial, 1) for fact in facts]
    pending += [(fact.polynomial, -1) for fact in facts if fact.relation == "="]
    for polynomial, direction in pending:  # The list grows as it is read.
        poly = problem.poly(polynomial)
        for atom in sorted(poly.unknowns & problem.definitions.keys()):
            slopes = problem.samples.signs(poly.derivative(atom))
            for sign, where in (direction, slopes.above), (-direction, slopes.below):
                bounded = found.above if sign > 0 else found.below
                if (where or not case.live) and atom not in bounded:
                    bounded.add(atom)
                    pending += _operands_with_directions(problem, atom, sign)
    return found


def _operands_with_directions(
    problem: Problem, atom: int, direction: int
) -> list[tuple[Polynomial, int]]:
    """An atom rises with each of its operands, except that a quotient falls with its divisor."""
    if problem.op(atom) not in QUOTIENTS:
        return [(operand, direction) for operand in problem.operands(atom)]
    numerator, divisor, *if_zero = problem.operands(atom)
    return [(numerator, direction), (divisor, -direction), *((p, direction) for p in if_zero)]


def _seeds(
    problem: Problem,
    goal: Sign,
    facts: Mapping[int, Sign],
    chosen: Mapping[int, Sign],
    values: Mapping[int, Sign],
) -> Iterator[tuple[Sign, ...]]:
    """The goal, and the goal times the divisors of the quotients in it."""
    atoms = sorted(problem.atoms(goal))
    for atom in atoms:  # The list grows as it is read.
        if atom in chosen and atom in values:
            atoms += sorted(problem.atoms(chosen[atom]).difference(atoms))
    quotients = [atom for atom in atoms if problem.op(atom) in QUOTIENTS]
    contents = (problem.content(Sign(problem.divisor(atom), ">")) for atom in quotients)
    divisors = dict.fromkeys(facts[content] for content in contents if content in facts)
    yield (goal,)
    if 0 < len(divisors) <= _MOST_DIVISORS and values.keys().isdisjoint(quotients):
        yield (goal, *divisors)
