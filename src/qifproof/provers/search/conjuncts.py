"""A goal as its conjuncts, so that each is proved with only the atoms that it needs."""

from collections.abc import Sequence
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import add, constant, multiply, subtract
from qifproof.provers.search.inlining import Computation
from qifproof.provers.search.problem import EXTREMES, Problem
from qifproof.provers.search.proofs import Identity, Product


class Conjuncts(NamedTuple):
    """For each alternative of the disjunction, the facts to refute."""

    disjunction: Fact
    denials: list[list[Fact]]


def conjuncts(problem: Problem, denied: Sequence[Fact]) -> Conjuncts | None:
    choices = [fact for fact in denied if not isinstance(fact, Sign)]
    if len(choices) == 1 and not _is_disequality(choices[0]):
        rest = [fact for fact in denied if fact is not choices[0]]
        each = [[*rest, *leaves([one], "and")] for one in leaves(choices, "or")]
        return Conjuncts(choices[0], each)
    return _arguments(problem, denied[0]) if len(denied) == 1 and not choices else None


def _is_disequality(fact: Fact) -> bool:
    match leaves([fact], "or"):
        case [Sign() as above, Sign() as below]:
            return above.polynomial == subtract({}, below.polynomial)
    return False


def _arguments(problem: Problem, denied: Fact) -> Conjuncts | None:
    """max(a, b) ≤ c says a ≤ c and b ≤ c. That pays where a and b have atoms of their own."""
    if not isinstance(denied, Sign) or denied.relation == "=":
        return None
    terms, raised = denied.polynomial, []
    for atom in problem.atoms(denied):
        if (op := problem.op(atom)) in EXTREMES:
            signs = {c > 0 for monomial, c in terms.items() if atom in monomial}
            raised += [atom] * ((op == "max") in signs)
    if len(raised) != 1 or [m for m in terms if raised[0] in m] != [tuple(raised)]:
        return None
    atom = raised[0]
    *_, disjunction = leaves([problem.definitions[atom]], "and")
    equations = [fact for fact in leaves([disjunction], "or") if isinstance(fact, Sign)]
    if problem.atoms(disjunction) == {atom} or len(equations) < 2:
        return None
    denials: list[list[Fact]] = []
    for equation in equations:
        times = constant(-terms[atom,] * equation.polynomial[atom,])
        fact = Sign(add([terms, multiply([times, equation.polynomial])]), denied.relation)
        step = Computation(fact, (), Identity([Product(1, (denied,))], [(equation, times)]))
        denials.append([step.promised(problem.lemmas)])
    return Conjuncts(disjunction, denials)
