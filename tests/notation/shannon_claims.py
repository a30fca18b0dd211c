"""Claims on random variables, one for each shape that a printed proof can have."""

from qifproof import (
    all_of,
    any_of,
    assume,
    iff,
    lemma,
    log,
    minimum,
    not_,
    posterior_vulnerability,
    reals,
    require,
)
from qifproof.rv import H, I, independent, is_function, law, markov_chain, random_variables

THREE = {"X": random_variables("n"), "Y": random_variables("m"), "Z": random_variables("l")}
FIXED = {"X": random_variables(2), "Y": random_variables(3), "Z": random_variables(2)}


@lemma(**THREE)
def processing(X, Y, Z):
    assume(markov_chain(X, Y, Z))
    return I(X, Z) <= I(X, Y)


@lemma(**THREE)
def chain_rule(X, Y, Z):
    return I(X, (Y, Z)) == I(X, Y) + I(X, Z, given=Y)


@lemma(**THREE)
def han(X, Y, Z):
    return H(X, Y, Z) <= (H(X, Y) + H(Y, Z) + H(X, Z)) / 2


@lemma(**THREE)
def contraction(X, Y, Z):
    assume(independent(X, Y, given=Z), independent(Y, Z))
    return independent(Y, X)


@lemma(**THREE)
def impossibility(X, Y, Z):
    assume(not_(independent(X, Y)))
    return not_(all_of(independent(X, Z), independent(X, Y, given=Z)))


@lemma(**THREE)
def both_ways(X, Y, Z):
    return iff(independent(X, (Y, Z)), all_of(independent(X, Y), independent(X, Z, given=Y)))


@lemma(**THREE)
def equality(X, Y, Z):
    assume(is_function(Z, of=Y), is_function(Y, of=Z))
    return I(X, Z) == I(X, Y)


@lemma(**THREE)
def in_bits(X, Y, Z):
    assume(I(X, Z, given=Y) == 0)
    return I(X, Z, base=2) <= I(X, Y, base=2)


@lemma(**THREE)
def lesser_of_two(X, Y, Z):
    assume(is_function(Z, of=Y))
    return I(X, Z) <= minimum(I(X, Y), log(Z.axis.size))


@lemma(**THREE)
def either_hypothesis(X, Y, Z):
    assume(any_of(independent(X, (Y, Z)), is_function(Y, of=())))
    return independent(X, Y)


@lemma(**THREE, rate=reals())
def strict(X, Y, Z, rate):
    assume(rate > I(X, (Y, Z)))
    return rate > I(X, Y)


@lemma(**FIXED)
def at_fixed_sizes(X, Y, Z):
    assume(markov_chain(X, Y, Z))
    require(I(X, (Y, Z)) == I(X, Y))
    return all_of(markov_chain(Z, Y, X), H(X, Y) <= log(7))


@lemma(**THREE)
def with_another_measure(X, Y, Z):
    return H(X, given=Y) >= -log(posterior_vulnerability(law(X, (Y, Z))))
