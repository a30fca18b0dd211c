"""What local differential privacy allows, for any numbers of secrets and outputs. k = e^ε."""

from qifproof import (
    Joint,
    all_of,
    assume,
    bayes_security,
    capacity,
    cascade,
    channels,
    distributions,
    dobrushin,
    is_ldp,
    lemma,
    lift,
    parallel,
    parity_gap,
    randomized_response,
    reals,
)

CHANNELS, K, DELTA = channels("n", "m"), reals(1), reals(0, 1)


@lemma(channel=CHANNELS, k=K)
def ldp_caps_total_variation(channel, k):
    """Under LDP, no two rows have a total variation above (k−1)/(k+1)."""
    assume(is_ldp(channel, k))
    return dobrushin(channel) <= (k - 1) / (k + 1)


@lemma(channel=CHANNELS, k=K)
def ldp_caps_the_parity_gap(channel, k):
    """Under LDP, γ ≤ (k−1)/(k+1)."""
    assume(is_ldp(channel, k))
    return parity_gap(channel) <= (k - 1) / (k + 1)


@lemma(channel=CHANNELS, k=K)
def ldp_keeps_bayes_security(channel, k):
    """Under LDP, β* ≥ 2/(1+k)."""
    assume(is_ldp(channel, k))
    return bayes_security(channel) >= 2 / (1 + k)


@lemma(prior=distributions("n", full_support=True), channel=CHANNELS)
def capacity_is_at_most_the_lift(prior, channel):
    """With a full-support prior, ML ≤ lift."""
    return capacity(channel) <= lift(Joint.from_channel(prior, channel))


@lemma(prior=distributions("n"), channel=CHANNELS, k=K)
def ldp_caps_the_lift(prior, channel, k):
    """Under LDP, lift ≤ k, whatever the prior."""
    assume(is_ldp(channel, k))
    return lift(Joint.from_channel(prior, channel)) <= k


@lemma(channel=channels(2, "m"), test=channels("m", 2), k=K, delta=DELTA)
def ldp_makes_every_test_err(channel, test, k, delta):
    """Under (ε, δ)-LDP, any test between two secrets has P_FA + k·P_MD ≥ 1 − δ."""
    assume(is_ldp(channel, k, delta))
    (_, false_alarm), (missed_detection, _) = cascade(channel, test)
    return false_alarm + k * missed_detection >= 1 - delta


@lemma(channel=CHANNELS, k=K)
def ldp_caps_the_capacity(channel, k):
    """Under LDP, a channel on n secrets has ML ≤ nk/(k+n−1)."""
    assume(is_ldp(channel, k))
    n = channel.axes[0].size
    return capacity(channel) <= n * k / (k + n - 1)


@lemma(prior=distributions("n"), k=K)
def randomized_response_has_the_most_capacity(prior, k):
    """Randomised response on the n values of a prior is LDP, and has ML = nk/(k+n−1)."""
    (secrets,) = prior.axes
    channel, n = randomized_response(secrets, k), secrets.size
    return all_of(is_ldp(channel, k), capacity(channel) == n * k / (k + n - 1))


@lemma(c=CHANNELS, d=channels("n", "l"), k1=K, k2=K, delta1=DELTA, delta2=DELTA)
def ldp_composes(c, d, k1, k2, delta1, delta2):
    """Two channels that run on the same secret add their ε, and add their δ."""
    assume(is_ldp(c, k1, delta1), is_ldp(d, k2, delta2))
    return is_ldp(parallel(c, d), k1 * k2, delta1 + delta2)
