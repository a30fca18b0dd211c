"""Random variables, in each notation that the prelude has for them."""

from qifproof import (
    all_of,
    assume,
    distributions,
    events,
    for_all,
    is_distribution,
    joints,
    lemma,
    mappings,
    max_over,
    min_over,
    reals,
    sum_over,
    use,
    vectors,
)
from qifproof.rv import (
    E,
    H,
    I,
    Law,
    P,
    has_full_support,
    independent,
    is_function,
    law,
    markov_chain,
    random_variables,
)

TWO = {"X": random_variables("n"), "Y": random_variables("m")}
THREE = TWO | {"Z": random_variables("l")}


@lemma(**TWO)
def information_is_entropy_lost(X, Y):
    return I(X, Y) == H(X) - H(X, given=Y)


@lemma(**THREE)
def a_pair_loses_entropy_alike(X, Y, Z):
    use(information_is_entropy_lost, X=Z, Y=(Y, X))
    return I(Z, (Y, X)) == H(Z) - H(Z, given=(X, Y))


@lemma(**THREE)
def a_condition_lowers_entropy(X, Y, Z):
    """Its certificate cites a lemma at a pair."""
    return H(X, Y, given=Z) <= H(X, Y)


@lemma(X=random_variables(2), Y=random_variables("n"))
def chain_rule_in_bits(X, Y):
    return H(X, Y, base=2) == H(X, base=2) + H(Y, given=X, base=2)


@lemma(**THREE)
def a_chain_is_an_independence(X, Y, Z):
    assume(markov_chain(X, Y, Z))
    return independent(X, Z, given=Y)


@lemma(**{name: random_variables(2) for name in "XYZ"}, expect="refuted")
def a_condition_lowers_information(X, Y, Z):
    assume(independent(X, Y), is_function(Z, of=(X, Y)))
    return I(X, Y, given=Z) <= I(X, Y)


@lemma(**TWO)
def the_product_rule(X, Y):
    assume(has_full_support(X))
    return for_all(
        (X.axis, Y.axis),
        lambda x, y: all_of(
            P(y == Y, given=x == X) * P(x == X) == law(X, Y)[x, y],
            P(x == X, y == Y) == law(Y, given=X)[x, y] * P(x == X),
        ),
    )


@lemma(joint=joints("n", "n"))
def two_variables_agree_or_differ(joint):
    X, Y = Law(joint).variables
    return P(X == Y) + P(X != Y) == 1


@lemma(**THREE)
def a_law_of_pairs_is_a_distribution(X, Y, Z):
    return is_distribution(law(Z, (Y, X)))


@lemma(X=random_variables("n"), v=vectors("n"))
def the_mean_is_linear(X, v):
    return E(lambda x: 2 * v[x], X) == 2 * E(lambda x: v[x], X)


@lemma(**{name: random_variables("n") for name in ("S", "O", "R", "E", "Law")}, P=reals(0))
def any_letter_is_a_name(S, O, R, E, Law, P):  # noqa: E741
    return H(S, O) - H(O) <= H(S, given=O) + P * H(R, E, Law) ** 2


@lemma(p=distributions("n"), e=events("n"))
def an_event_has_a_probability(p, e):
    return sum_over(p.axes, lambda x: p[x], where=lambda x: e[x] == 1) <= 1


@lemma(p=distributions("n"))
def the_support_has_positive_extremes(p):
    least = min_over(p.axes, lambda x: p[x], where=lambda x: p[x] > 0)
    return all_of(least > 0, max_over(p.axes, lambda x: 1, where=lambda x: p[x] > 0) == 1)


@lemma(f=mappings("n", "m"))
def a_mapping_is_its_square(f):
    return for_all(f.axes, lambda x, y: f[x, y] ** 2 == f[x, y])
