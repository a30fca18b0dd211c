"""Tests, direct capacity and randomised response under local differential privacy. k = e^ε.

Topic: Local differential privacy.
"""

from qifproof import (
    Joint,
    all_of,
    assume,
    capacity,
    cascade,
    channels,
    distributions,
    is_ldp,
    lemma,
    randomized_response,
    reals,
)

CHANNELS, K, DELTA = channels("n", "m"), reals(1), reals(0, 1)


@lemma(channel=channels(2, "m"), test=channels("m", 2), k=K, delta=DELTA)
def ldp_makes_every_test_err(channel, test, k, delta):
    """Under (ε, δ)-LDP, any test between two secrets has P_FA + k·P_MD ≥ 1 − δ.

    Known as: Hypothesis-testing bound of LDP.
    """
    assume(is_ldp(channel, k, delta))
    (_, false_alarm), (missed_detection, _) = cascade(channel, test)
    return false_alarm + k * missed_detection >= 1 - delta


@lemma(prior=distributions("n"), channel=CHANNELS, k=K)
def ldp_caps_the_direct_capacity(prior, channel, k):
    """Under LDP, the multiplicative direct capacity is at most k, whatever the prior."""
    assume(is_ldp(channel, k))
    return capacity(Joint.from_channel(prior, channel).T) <= k


@lemma(prior=distributions("n"), k=K)
def randomized_response_has_the_most_capacity(prior, k):
    """Randomised response on the n values of a prior is LDP, and has ML = nk/(k+n−1)."""
    (secrets,) = prior.axes
    channel, n = randomized_response(secrets, k), secrets.size
    return all_of(is_ldp(channel, k), capacity(channel) == n * k / (k + n - 1))
