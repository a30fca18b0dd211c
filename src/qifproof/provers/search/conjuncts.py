"""A goal as its conjuncts, so that each is proved with only the atoms that it needs."""

from collections.abc import Sequence
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Polynomial, add, constant, multiply, subtract
from qifproof.checker.proofs import Identity
from qifproof.provers.search.inlining import Computation
from qifproof.provers.search.problem import Problem
from qifproof.provers.search.refutations import multiple, product


class Conjuncts(NamedTuple):
    """For each alternative of the disjunction, the facts to refute."""

    disjunction: Fact
    denials: list[list[Fact]]


def conjuncts(problem: Problem, denied: Sequence[Fact]) -> Conjuncts | None:
    """The denial of a conjunction is a disjunction. None if the goal has no parts worth taking."""
    match [fact for fact in denied if not isinstance(fact, Sign)], denied:
        case [disjunction], _ if not _is_disequality(disjunction):
            rest = [fact for fact in denied if fact is not disjunction]
            each = [[*rest, *leaves([one], "and")] for one in leaves([disjunction], "or")]
            return Conjuncts(disjunction, each)
        case [], [Sign() as only] if only.relation != "=":
            return _by_arguments(problem, only)
    return None


def _is_disequality(fact: Fact) -> bool:
    match leaves([fact], "or"):
        case [Sign() as above, Sign() as below]:
            return above.polynomial == subtract({}, below.polynomial)
    return False


def _by_arguments(problem: Problem, denied: Sign) -> Conjuncts | None:
    """max(a, b) ≤ c says a ≤ c and b ≤ c. That pays where a and b have atoms of their own."""
    terms = denied.polynomial
    extremes = [atom for atom in problem.atoms(denied) if _needs_its_value(problem, atom, terms)]
    if len(extremes) != 1:
        return None
    [atom] = extremes
    if [monomial for monomial in terms if atom in monomial] != [(atom,)]:
        return None
    *_, disjunction = leaves([problem.definitions[atom]], "and")
    equations = [fact for fact in leaves([disjunction], "or") if isinstance(fact, Sign)]
    if problem.atoms(disjunction) == {atom} or len(equations) < 2:
        return None
    denials: list[list[Fact]] = []
    for equation in equations:
        # This multiple of the equation puts the argument in place of the atom.
        times = constant(-terms[(atom,)] * equation.polynomial[(atom,)])
        fact = Sign(add([terms, multiply([times, equation.polynomial])]), denied.relation)
        equals = Identity([product(1, denied)], [multiple(equation, times)])
        denials.append([Computation(fact, (), equals).promise(problem.derived)])
    return Conjuncts(disjunction, denials)


def _needs_its_value(problem: Problem, atom: int, terms: Polynomial) -> bool:
    """Whether the atom is a maximum in a positive term, or a minimum in a negative one."""
    coefficients = [c for monomial, c in terms.items() if atom in monomial]
    if problem.op(atom) == "max":
        return max(coefficients) > 0
    return problem.op(atom) == "min" and min(coefficients) < 0
