"""The independences and Markov chains that a claim about random variables may have left out."""

import itertools
from collections.abc import Iterator, Sequence

from qifproof.kernel.laws import RandomVariable
from qifproof.kernel.random_variables import independent, markov_chain
from qifproof.lemmas.domains import Domain, Independence
from qifproof.logic.expressions import Formula
from qifproof.logic.terms import as_formula

# With more, there are too many to tell apart by samples.
_MOST_VARIABLES = 5


def simple_independences(domain: Domain) -> Iterator[Independence]:
    """Of two of a law's variables, given at most one other."""
    if len(domain.labels) <= _MOST_VARIABLES:
        singles = [1 << place for place in range(len(domain.labels))]
        for given in 0, *singles:
            others = (single for single in singles if single != given)
            yield from (Independence(*pair, given) for pair in itertools.combinations(others, 2))


def as_condition(simple: Independence, variables: Sequence[RandomVariable]) -> Formula:
    left, right = (variables[single.bit_length() - 1] for single in (simple.left, simple.right))
    if not simple.given:
        return as_formula(independent(left, right))
    return as_formula(markov_chain(left, variables[simple.given.bit_length() - 1], right))
