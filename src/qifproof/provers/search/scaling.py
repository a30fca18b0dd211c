"""Where a claim does not change when a table is scaled, its sum need not be 1, only positive.

That spares substituting 1 − Σ for an entry, which would make every product dense.
"""

from collections.abc import Mapping, Sequence

from qifproof.checker.facts import Fact, Sign, signs_in, unknowns_in
from qifproof.checker.polynomials import constant
from qifproof.checker.proofs import Identity
from qifproof.provers.search.problem import Given, Problem
from qifproof.provers.search.refutations import by_identity, multiple, product

_LEAST_ENTRIES = 3  # With fewer, the substitution does no harm.
_DEGREES_OF_AN_ATOM = 0, 1, 2, -1


def unnormalized(problem: Problem, given: Sequence[Given], atoms: Sequence[int]) -> list[Given]:
    """The facts, with Σ > 0 for each distribution in whose entries the rest is homogeneous."""
    result = list(given)
    for index, (fact, role, _) in enumerate(given):
        if fact not in problem.distributions:
            continue
        entries = unknowns_in([fact])
        others = [other.fact for other in result if other.fact is not fact]
        if len(entries) >= _LEAST_ENTRIES and _is_scale_invariant(problem, entries, others, atoms):
            result[index] = Given(_positive_sum(problem, fact, entries), role)
    return result


def _positive_sum(problem: Problem, sums_to_one: Sign, entries: Sequence[int]) -> Sign:
    positive = Sign({(entry,): 1 for entry in entries}, ">")
    # −Σ + 1 + (Σ − 1) = 0, where the equation is written 1 − Σ.
    products = [product(1, positive.negation), product(1)]
    identity = Identity(products, [multiple(sums_to_one, constant(-1))])
    return problem.derived.promise(positive, lambda: by_identity(identity))


def _is_scale_invariant(
    problem: Problem, entries: Sequence[int], facts: Sequence[Fact], atoms: Sequence[int]
) -> bool:
    """Whether each atom has a degree in the entries, such that every fact is homogeneous."""
    degrees = dict.fromkeys(entries, 1)
    for atom in atoms:
        definition = problem.definitions[atom]
        fit = (d for d in _DEGREES_OF_AN_ATOM if _is_homogeneous(definition, degrees | {atom: d}))
        if (degree := next(fit, None)) is None:
            return False
        degrees[atom] = degree
    return all(_is_homogeneous(fact, degrees) for fact in facts)


def _is_homogeneous(fact: Fact, degrees: Mapping[int, int]) -> bool:
    return all(
        len({sum(degrees.get(u, 0) for u in monomial) for monomial in sign.polynomial}) <= 1
        for sign in signs_in(fact)
    )
