"""Constants that are slightly too good fail near the extreme cases, at short exact points."""

from fractions import Fraction

import pytest

from qifproof import (
    Joint,
    assume,
    channels,
    distributions,
    exp,
    gains,
    implies,
    is_ldp,
    joints,
    kl_divergence,
    lemma,
    log,
    mutual_information,
    posterior_vulnerability,
    pushforward,
    reals,
    stratified_joints,
    total_variation,
    vectors,
    verify,
    vulnerability,
)
from qifproof.checker.points import first_failure
from qifproof.lemmas.tracing import trace
from qifproof.provers.sampling.extremes import extreme_cases
from qifproof.provers.sampling.limits import failure_at_a_limit
from qifproof.provers.sampling.shrinking import complexity
from qifproof.provers.work import Work

LAWS, CHANNELS, SLIGHTLY_LESS = distributions(2), channels(2, 2), Fraction(99, 100)


def near_perfect_privacy(share, n=2, m=2):
    @lemma(p=distributions(n), c=channels(n, m), k=reals(1))
    def claim(p, c, k):
        assume(is_ldp(c, k))
        return mutual_information(Joint.from_channel(p, c)) <= share * (k - 1) ** 2 / 8

    return claim


def with_epsilon(share):
    @lemma(p=LAWS, c=CHANNELS, epsilon=reals(0))
    def claim(p, c, epsilon):
        assume(is_ldp(c, exp(epsilon)))
        return mutual_information(Joint.from_channel(p, c)) <= share * epsilon**2 / 8

    return claim


def with_hardly_any_privacy(share):
    @lemma(p=LAWS, q=LAWS, c=CHANNELS, k=reals(1))
    def claim(p, q, c, k):
        assume(is_ldp(c, k))
        return kl_divergence(pushforward(p, c), pushforward(q, c)) <= share * log(k)

    return claim


def for_close_laws_at_a_given_k(share):
    laws = distributions(2, full_support=True)

    @lemma(p=laws, q=laws, c=CHANNELS)
    def claim(p, q, c):
        assume(is_ldp(c, 3))
        after = kl_divergence(pushforward(p, c), pushforward(q, c))
        return after <= share * kl_divergence(p, q) / 4

    return claim


def under_a_premise(share):
    @lemma(p=LAWS, q=LAWS, c=CHANNELS, k=reals(1))
    def claim(p, q, c, k):
        distance = total_variation(pushforward(p, c), pushforward(q, c))
        return implies(is_ldp(c, k), distance <= share * (k - 1) / 2)

    return claim


def for_the_identity_gain(share):
    @lemma(p=LAWS, c=CHANNELS, g=gains(2, 2, 0, 1), k=reals(1))
    def claim(p, c, g, k):
        assume(is_ldp(c, k))
        after = posterior_vulnerability(Joint.from_channel(p, c), g)
        return after <= vulnerability(p, g) + share * log(k) / 4

    return claim


BOUNDS = [
    near_perfect_privacy,
    with_epsilon,
    with_hardly_any_privacy,
    for_close_laws_at_a_given_k,
    under_a_premise,
    for_the_identity_gain,
]


def hunted(stated, work, give_up=lambda: False):
    [claim] = stated.claims
    return failure_at_a_limit(trace(claim).statement, [*claim.domains.values()], work, give_up, 1)


@pytest.mark.parametrize("bound", BOUNDS)
def test_a_constant_that_is_slightly_too_good_fails_at_a_short_point(bound):
    stated = bound(SLIGHTLY_LESS)
    [point] = hunted(stated, Work.worth(0.3))
    statement = trace(stated.claims[0]).statement
    assert first_failure(statement, point) == len(statement.steps) - 1
    assert complexity(point).largest_denominator <= 10**4


@pytest.mark.parametrize("bound", BOUNDS)
def test_the_sharp_constant_stands(bound):
    assert hunted(bound(1), Work.worth(0.1)) == []


def test_it_goes_nearer_to_a_limit_than_floats_can():
    assert hunted(near_perfect_privacy(1 - Fraction(1, 10**9)), Work.worth(0.3))


def test_a_proof_ends_it():
    work = Work.worth(10)
    assert hunted(near_perfect_privacy(1), work, give_up=lambda: True) == []
    assert work.spent == 0


@pytest.mark.parametrize(
    "domain",
    [
        reals(),
        reals(high=-3),
        reals(2, 2),
        vectors(3, -1, 1),
        gains(2, 3, low=1),
        distributions(1),
        channels(3, 1),
        channels(3, 4),
        joints(2, 3),
        stratified_joints(2, 2, 2),
    ],
)
def test_extreme_cases_lie_in_their_domain(domain):
    cases = extreme_cases(domain)
    assert cases
    assert all(domain.contains(domain.build(case)) for case in cases)


@pytest.mark.parametrize("sizes", [(2, 3), ("n", "m")])
def test_verify_hunts_there(sizes):
    result = verify(near_perfect_privacy(Fraction(999, 1000), *sizes), timeout=4)
    assert result.verdict == "refuted"
    assert 1 < result.counterexample.values["k"] < Fraction(101, 100)
