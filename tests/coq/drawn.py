"""Seeded statements in every notation for random variables, at groups that overlap."""

import random

from qifproof import all_of, assume, is_distribution, lemma
from qifproof.coq.numbers import Numbers
from qifproof.coq.theorems import Theorem
from qifproof.lemmas.tracing import trace
from qifproof.rv import (
    E,
    H,
    I,
    P,
    has_full_support,
    independent,
    is_function,
    law,
    markov_chain,
    random_variables,
)

SIZES = ["nmlk", "nnnn", (2, "n", 2, "m"), (2, 2, 1, 3)]


def theorem_of(stated):
    [claim] = stated.claims
    return Theorem(trace(claim), Numbers())


def drawn_theorem(seed):
    draws = random.Random(seed)
    groups = [tuple(draws.choices(range(4), k=draws.randint(1, 2))) for _ in range(4)]
    first, second = draws.choices(range(4), k=2)
    sizes = SIZES[seed % len(SIZES)]

    @lemma(**{name: random_variables(size) for name, size in zip("ABCD", sizes, strict=True)})
    def drawn(A, B, C, D):
        variables = A, B, C, D
        W, X, Y, Z = (tuple(variables[place] for place in group) for group in groups)
        U, V = variables[first], variables[second]
        assume(independent(W, X), independent(X, Y, given=Z), markov_chain(W, X, Y, Z))
        assume(is_function(W, of=X), is_function(Y, of=()), has_full_support(Z))
        return all_of(
            H(W) + H(X, given=Y, base=2) >= I(W, Z) + I(X, Y, given=Z),
            P(U == 0, V == 0) >= P(U != 0) + P(U == 0, V != 0),
            P(U == 0, given=V == 0) >= E(lambda u: P(u == U), U),
            is_distribution(law(U, V)),
            is_distribution(law(U, given=V == 0)),
            is_distribution(law(U, given=V)),
        )

    return theorem_of(drawn)
