"""Ways to pose an obligation as a first case. They differ in what they say about the atoms."""

from collections.abc import Sequence

from qifproof.provers.search.case import Case
from qifproof.provers.search.conjectures import Conjectures
from qifproof.provers.search.problem import QUOTIENTS, Given, Problem
from qifproof.provers.search.scaling import unnormalized


def with_definitions(problem: Problem, given: Sequence[Given]) -> Case:
    """The case with the definitions of the atoms that matter, and no fact about the others."""
    atoms, facts = _relevant(problem, given)
    definitions = (_definition(problem, atom) for atom in atoms)
    return Case(problem).assuming(*unnormalized(problem, facts, atoms), *definitions)


def without_definitions(problem: Problem, given: Sequence[Given]) -> Case | None:
    """The case with no definition, if earlier steps speak of all the goal's atoms."""
    in_goal = problem.atoms_in(each.fact for each in given if each.role == "goal")
    in_others = problem.atoms_in(each.fact for each in given if each.role != "goal")
    return Case(problem).assuming(*given) if in_goal and in_goal <= in_others else None


def with_opaque_quotients(
    problem: Problem, given: Sequence[Given], conjectures: Conjectures
) -> Case | None:
    """The case with conjectures in place of the quotients' definitions.

    None unless a conjecture gives one quotient in terms of other atoms, and the goal has none.
    """
    atoms, facts = _relevant(problem, given)
    quotients = {atom for atom in atoms if problem.op(atom) in QUOTIENTS}
    if quotients & problem.atoms_in(each.fact for each in given if each.role == "goal"):
        return None
    has_equation = False
    for atom in atoms:
        if atom not in quotients:
            facts.append(_definition(problem, atom))
            continue
        for conjecture in conjectures.about(atom):
            mentioned = problem.atoms(conjecture)
            if (atom,) not in conjecture.polynomial or not mentioned.issubset(atoms):
                continue
            if conjecture.relation == "=":
                if len(mentioned) == 1:
                    continue
                has_equation = True
            facts.append(Given(conjecture, "definition", atom))
    return Case(problem).assuming(*facts) if has_equation else None


def _relevant(problem: Problem, given: Sequence[Given]) -> tuple[list[int], list[Given]]:
    """The atoms beneath the goal and the hypotheses, and the facts that mention no other."""
    atoms = sorted(problem.atoms_beneath(each.fact for each in given if each.role != "aside"))
    return atoms, [each for each in given if problem.atoms(each.fact).issubset(atoms)]


def _definition(problem: Problem, atom: int) -> Given:
    return Given(problem.definitions[atom], "definition", atom)
