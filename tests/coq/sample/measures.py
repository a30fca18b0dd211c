"""Measures with a level ε, an adjacency or an order."""

from qifproof import (
    assume,
    channels,
    distributions,
    is_dp,
    is_ldp,
    jensen_shannon,
    joints,
    lemma,
    overlaps,
    pointwise_leakage,
    randomized_response,
    reals,
    renyi_divergence,
    renyi_entropy,
    sibson_information,
)

PRIORS, ORDERS = distributions("n"), reals(1, exclusive=True)


@lemma(channel=channels("n", "m"), epsilon=reals(0))
def local_privacy_makes_all_rows_adjacent(channel, epsilon):
    assume(is_ldp(channel, epsilon=epsilon))
    return is_dp(channel, lambda x, z: x != z, epsilon=epsilon)


@lemma(channel=channels(3, 2), epsilon=reals(0), expect="refuted")
def privacy_on_a_path_is_local(channel, epsilon):
    assume(is_dp(channel, lambda x, z: abs(x - z) == 1, epsilon=epsilon))
    return is_ldp(channel, epsilon=epsilon)


@lemma(epsilon=reals(0))
def randomized_response_has_its_level(epsilon):
    return is_ldp(randomized_response(2, epsilon=epsilon), epsilon=epsilon)


@lemma(p=PRIORS, q=PRIORS, order=ORDERS, expect="undefined")
def overlap_makes_a_divergence_finite(p, q, order):
    assume(overlaps(p, q))
    return renyi_divergence(p, q, order) >= 0


@lemma(p=PRIORS, q=PRIORS, order=ORDERS, expect="refuted")
def a_divergence_bounds_an_entropy(p, q, order):
    return renyi_entropy(p, order) <= jensen_shannon(p, q)


@lemma(joint=joints("n", "m", full_support=True), order=ORDERS, expect="refuted")
def one_outcome_leaks_the_most(joint, order):
    return sibson_information(joint, order) <= pointwise_leakage(joint, 0)
