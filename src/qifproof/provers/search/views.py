"""Ways to pose an obligation as a first case. They differ in what they say about the atoms."""

from collections.abc import Sequence

from qifproof.checker.facts import Fact
from qifproof.provers.search.case import Case
from qifproof.provers.search.guesses import Guesses
from qifproof.provers.search.problem import QUOTIENTS, Given, Problem
from qifproof.provers.search.scaling import unnormalized


def unfolded(problem: Problem, given: Sequence[Given]) -> Case:
    """With the definitions of the atoms that matter, and without the facts about others."""
    atoms, known = _relevant(problem, given)
    defining = (_definition(problem, atom) for atom in atoms)
    return Case(problem).assuming(*unnormalized(problem, known, atoms), *defining)


def folded(problem: Problem, given: Sequence[Given]) -> Case | None:
    """With no definition, if earlier steps speak of all the goal's atoms."""
    asked = _atoms(problem, [fact for fact, role, _ in given if role == "goal"])
    told = _atoms(problem, [fact for fact, role, _ in given if role != "goal"])
    return Case(problem).assuming(*given) if asked and asked <= told else None


def with_named_quotients(problem: Problem, given: Sequence[Given], guesses: Guesses) -> Case | None:
    """With guesses in place of the quotients' definitions, if some give one in terms of others."""
    atoms, facts = _relevant(problem, given)
    quotients = {atom for atom in atoms if problem.op(atom) in QUOTIENTS}
    if quotients & _atoms(problem, [fact for fact, role, _ in given if role == "goal"]):
        return None
    related = False
    for atom in atoms:
        if atom not in quotients:
            facts.append(_definition(problem, atom))
        for guess in guesses.about(atom) if atom in quotients else ():
            mentioned, is_equation = problem.atoms(guess), guess.relation == "="
            is_plain = (atom,) in guess.polynomial and mentioned.issubset(atoms)
            if is_plain and (len(mentioned) > 1 or not is_equation):
                related |= is_equation
                facts.append(Given(guess, "definition", atom))
    return Case(problem).assuming(*facts) if related else None


def _relevant(problem: Problem, given: Sequence[Given]) -> tuple[list[int], list[Given]]:
    atoms = sorted(problem.atoms_beneath(fact for fact, role, _ in given if role != "aside"))
    return atoms, [entry for entry in given if problem.atoms(entry.fact).issubset(atoms)]


def _atoms(problem: Problem, facts: Sequence[Fact]) -> frozenset[int]:
    return frozenset[int]().union(*map(problem.atoms, facts))


def _definition(problem: Problem, atom: int) -> Given:
    return Given(problem.definitions[atom], "definition", atom)
