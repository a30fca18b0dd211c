"""Random variables, as information theory and fairness write them.

All the random variables of a lemma have one joint law, zeros included. On numbers, they are the
`variables` of a `Law`. Wherever one variable may stand, so may a tuple of them.
"""

from qifproof.kernel.laws import Law, RandomVariable
from qifproof.kernel.random_variables import (
    E,
    H,
    I,
    P,
    has_full_support,
    independent,
    is_function,
    law,
    markov_chain,
)
from qifproof.lemmas.domains import random_variables

__all__ = [
    "E",
    "H",
    "I",
    "Law",
    "P",
    "RandomVariable",
    "has_full_support",
    "independent",
    "is_function",
    "law",
    "markov_chain",
    "random_variables",
]
