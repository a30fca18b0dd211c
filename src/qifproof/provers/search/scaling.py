"""Where a claim does not change when a table is scaled, its sum need not be 1, only positive.

That spares substituting 1 − Σ for an entry, which would make every product dense.
"""

from collections.abc import Mapping, Sequence

from qifproof.checker.facts import Fact, Sign, signs_in
from qifproof.provers.search.problem import Given, Problem
from qifproof.provers.search.proofs import Identity, Product


def unnormalized(problem: Problem, given: Sequence[Given], atoms: Sequence[int]) -> list[Given]:
    """The facts, with Σ > 0 for each distribution in whose entries the rest is homogeneous."""
    result = list(given)
    for index, (fact, role, _) in enumerate(given):
        if (
            fact in problem.distributions
            and len(entries := [m[0] for m in fact.polynomial if m]) > 2
        ):
            others = [other.fact for other in result if other.fact is not fact]
            if _scales(problem, entries, others, atoms):
                result[index] = Given(_positive(problem, fact, entries), role)
    return result


def _positive(problem: Problem, equation: Sign, entries: Sequence[int]) -> Sign:
    positive = Sign({(entry,): 1 for entry in entries}, ">")
    assert isinstance(positive.negation, Sign)
    products = [Product(1, (positive.negation,)), Product(1, ())]
    return problem.lemmas.promise(
        positive, lambda: Identity(products, [(equation, {(): -1})]).proof
    )


def _scales(
    problem: Problem, scaled: Sequence[int], facts: Sequence[Fact], atoms: Sequence[int]
) -> bool:
    weights = dict.fromkeys(scaled, 1)
    for atom in atoms:
        candidates = ({**weights, atom: weight} for weight in (0, 1, 2, -1))
        fitting = next((w for w in candidates if _homogeneous(problem.definitions[atom], w)), None)
        if fitting is None:
            return False
        weights = fitting
    return all(_homogeneous(fact, weights) for fact in facts)


def _homogeneous(fact: Fact, weights: Mapping[int, int]) -> bool:
    degrees = ({sum(weights.get(u, 0) for u in m) for m in s.polynomial} for s in signs_in(fact))
    return all(len(each) <= 1 for each in degrees)
