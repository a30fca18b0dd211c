"""What ε-local differential privacy allows of gaps, flows and capacity, with k = e^ε.

Topic: Local differential privacy.
"""

from itertools import product

from qifproof import (
    Joint,
    Prior,
    all_of,
    assume,
    bayes_security,
    capacity,
    channels,
    distributions,
    iff,
    is_ldp,
    ldp_ratio,
    lemma,
    lift,
    maximum,
    parity_gap,
    randomized_response,
    ratio,
    reals,
    require,
)

from ._flows import flows

CHANNELS, SIZES, K = channels("n", "n"), [2, 3], reals(1)
FULL_PRIORS = distributions("n", full_support=True)


@lemma(channel=channels(2, 2, full_support=True), k=K)
def ldp_ratio_is_the_least_privacy_level(channel, k):
    """A channel without zeros is LDP exactly for the k from its ratio upwards."""
    return iff(is_ldp(channel, k), ldp_ratio(channel) <= k)


@lemma(prior=distributions(2), channel=channels(2, 2), k=K)
def privacy_caps_both_flows(prior, channel, k):
    """Under LDP, both Bayes flows of a 2×2 channel are at most 2k/(k+1)."""
    assume(is_ldp(channel, k))
    return all_of(*(flow <= 2 * k / (k + 1) for flow in flows(Joint.from_channel(prior, channel))))


@lemma(k=K)
def randomized_response_attains_the_binary_bounds(k):
    """Randomised response is LDP, and with a uniform prior attains the bounds on γ, α, β and β*."""
    channel = randomized_response(2, k)
    alpha, beta = flows(Joint.from_channel(Prior.uniform(2), channel))
    return all_of(
        is_ldp(channel, k),
        parity_gap(channel) == (k - 1) / (k + 1),
        alpha == 2 * k / (k + 1),
        beta == 2 * k / (k + 1),
        bayes_security(channel) == 2 / (1 + k),
    )


@lemma(channel=CHANNELS, k=K, sizes=SIZES)
def privacy_caps_capacity(channel, k):
    """Under LDP, a channel on n secrets has ML ≤ nk/(k+n−1)."""
    assume(is_ldp(channel, k))
    n = len(channel)
    return capacity(channel) <= n * k / (k + n - 1)


def cell_lift(joint, x, y):
    return ratio(joint[x, y], joint.prior[x] * joint.T.prior[y], if_zero=0)


def cells(table):
    return product(*map(range, table.shape))


@lemma(prior=FULL_PRIORS, channel=CHANNELS, sizes=SIZES)
def lift_is_at_least_capacity(prior, channel):
    """With a full-support prior, ML ≤ lift."""
    joint = Joint.from_channel(prior, channel)
    for x, y in cells(joint):
        require(channel[x, y] <= cell_lift(joint, x, y) * joint.T.prior[y])
    for rates, outcome in zip(channel.columns, joint.T.prior, strict=True):
        require(maximum(*rates) <= lift(joint) * outcome)
    return capacity(channel) <= lift(joint)
