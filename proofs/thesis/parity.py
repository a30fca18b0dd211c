"""Section 6.2.1: flow and statistical parity."""

from fractions import Fraction

from qifproof import (
    Channel,
    Joint,
    Prior,
    all_of,
    any_of,
    assume,
    bayes_flow,
    capacity,
    channels,
    distributions,
    iff,
    lemma,
    maximum,
    parity_gap,
    reals,
    where,
)

from ._measures import HALF, equal
from ._source import THESIS

UNIT = reals(0, 1)
BOUND = THESIS.states("Theorem 3", key="theorem-3-bound")
ATTAINED = {"label": "Theorem 3", "key": "theorem-3-attained"}
SIGNS = {"label": "Proof of Theorem 3", "key": "theorem-3-signs"}


def direct_flows(prior, channel):
    """The additive and the multiplicative direct flow."""
    joint = Joint.from_channel(prior, channel)
    return bayes_flow(joint.T, additive=True), bayes_flow(joint.T)


def channel_with_gap(a, gamma):
    """The channel of Table 6.1."""
    return Channel([[a + gamma, 1 - a - gamma], [a, 1 - a]])


@lemma(prior=distributions(2), channel=channels(2, 2), source=[BOUND, THESIS.states(**SIGNS)])
def parity_gap_caps_direct_flow(prior, channel):
    """The direct flows are at most 2γp(1−p) and 1 + 4γp(1−p)."""
    p, gamma = prior[0], parity_gap(channel)
    additive, multiplicative = direct_flows(prior, channel)
    return all_of(
        additive <= 2 * gamma * p * (1 - p), multiplicative <= 1 + 4 * gamma * p * (1 - p)
    )


@lemma(p=UNIT, gamma=UNIT, source=THESIS.states(**ATTAINED), expect="refuted")
def best_channel_attains_the_parity_bound(p, gamma):
    """Some channel with gap γ attains both bounds, so they are the maximal values.

    The channel is one that the corrections prove to have the greatest direct flows. So the claim
    fails just where the theorem does.
    """
    small = gamma * maximum(p, 1 - p) <= HALF
    a = where(small, HALF - p * gamma, where(p >= HALF, 0, 1 - gamma))
    bound = 2 * gamma * p * (1 - p)
    return equal(direct_flows(Prior([p, 1 - p]), channel_with_gap(a, gamma)), bound, 1 + 2 * bound)


@lemma(p=UNIT, gamma=UNIT, source=THESIS.argues(**ATTAINED), expect="refuted")
def parity_bound_attained_as_printed(p, gamma):
    """The proof's channel, with a = (1 − 2pγ)/2, attains both bounds.

    It is no channel if γ·max(p, 1 − p) > 1/2. Where p is 0 or 1, that faults only the proof.
    """
    channel = channel_with_gap((1 - 2 * p * gamma) / 2, gamma)
    bound = 2 * gamma * p * (1 - p)
    return equal(direct_flows(Prior([p, 1 - p]), channel), bound, 1 + 2 * bound)


@lemma(channel=channels(2, 2), source=THESIS.disproved(**ATTAINED))
def parity_bound_is_not_always_attained(channel):
    """At γ = 1 and p = 1/3 every channel has direct flows 1/3 and 3/2, not 4/9 and 17/9."""
    assume(parity_gap(channel) == 1)
    return equal(direct_flows(Prior(["1/3", "2/3"]), channel), Fraction(1, 3), Fraction(3, 2))


@lemma(p=UNIT, gamma=UNIT, source=THESIS.corrected(**ATTAINED))
def parity_bound_is_attained_for_small_gaps(p, gamma):
    """With M = max(p, 1−p), both bounds are attained if γM ≤ 1/2 or p is 0 or 1."""
    small = gamma * maximum(p, 1 - p) <= HALF
    assume(any_of(small, p == 0, p == 1))
    channel = channel_with_gap(where(small, HALF - p * gamma, 0), gamma)
    bound = 2 * gamma * p * (1 - p)
    attained = equal(direct_flows(Prior([p, 1 - p]), channel), bound, 1 + 2 * bound)
    return all_of(parity_gap(channel) == gamma, attained)


@lemma(prior=distributions(2), channel=channels(2, 2), source=THESIS.corrected(**ATTAINED))
def large_gaps_cap_direct_flow_lower(prior, channel):
    """If γM > 1/2, the direct flows are at most 1 − M and 1 + (1−M)/(γM)."""
    most, gamma = maximum(*prior), parity_gap(channel)
    assume(gamma * most > HALF)
    additive, multiplicative = direct_flows(prior, channel)
    return all_of(additive <= 1 - most, multiplicative <= 1 + (1 - most) / (gamma * most))


@lemma(p=UNIT, gamma=UNIT, source=THESIS.corrected(**ATTAINED))
def large_gap_caps_are_attained(p, gamma):
    """If γM > 1/2, a channel with gap γ attains those caps."""
    most = maximum(p, 1 - p)
    assume(gamma * most > HALF)
    channel = channel_with_gap(where(p >= HALF, 0, 1 - gamma), gamma)
    caps = 1 - most, 1 + (1 - most) / (gamma * most)
    return all_of(
        parity_gap(channel) == gamma, equal(direct_flows(Prior([p, 1 - p]), channel), *caps)
    )


@lemma(prior=distributions(2), channel=channels(2, 2), source=THESIS.states("Corollary 1"))
def parity_gap_caps_direct_flow_for_every_prior(prior, channel):
    """Whatever the prior, the direct flows are at most γ/2 and 1 + γ."""
    gamma = parity_gap(channel)
    additive, multiplicative = direct_flows(prior, channel)
    return all_of(additive <= gamma / 2, multiplicative <= 1 + gamma)


@lemma(gamma=UNIT, source=THESIS.states("Corollary 1"))
def uniform_prior_attains_the_parity_cap(gamma):
    """At p = 1/2, the channel with a = (1 − 2pγ)/2 has direct flows γ/2 and 1 + γ."""
    channel = channel_with_gap((1 - gamma) / 2, gamma)
    attained = equal(direct_flows(Prior.uniform(2), channel), gamma / 2, 1 + gamma)
    return all_of(parity_gap(channel) == gamma, attained)


@lemma(
    prior=distributions(2, full_support=True),
    channel=channels(2, 2),
    source=THESIS.states("Theorem 4"),
)
def reverse_capacity_is_parity_gap(prior, channel):
    """With a full-support prior, the reverse capacities are γ and 1 + γ."""
    joint, gamma = Joint.from_channel(prior, channel), parity_gap(channel)
    return all_of(capacity(joint, additive=True) == gamma, capacity(joint) == 1 + gamma)


@lemma(
    channel=channels(2, 2),
    source=[
        THESIS.states("Lemma 8"),
        THESIS.reads("Section 6.2.1", key="bayes-flow-equals-parity"),
    ],
)
def uniform_prior_flow_is_parity_gap(channel):
    """With a uniform prior, the reverse Bayes flows are γ/2 and 1 + γ."""
    joint, gamma = Joint.from_channel(Prior.uniform(2), channel), parity_gap(channel)
    return all_of(bayes_flow(joint, additive=True) == gamma / 2, bayes_flow(joint) == 1 + gamma)


@lemma(
    prior=distributions(2),
    channel=channels(2, 2),
    source=THESIS.states("Lemma 9"),
    expect="undefined",
)
def null_channel_duality_as_printed(prior, channel):
    """If the reverse channel satisfies parity, so does the direct channel, for any prior."""
    assume(parity_gap(channel) == 0)
    return parity_gap(Joint.from_channel(prior, channel).T) == 0


@lemma(prior=distributions(2), channel=channels(2, 2), source=THESIS.corrected("Lemma 9"))
def null_channel_duality(prior, channel):
    """If both outcomes occur (0 < a < 1), the direct channel has the prior in each row."""
    assume(parity_gap(channel) == 0, channel[0, 0] > 0, channel[0, 0] < 1)
    direct = Joint.from_channel(prior, channel).T.channel
    return all_of(parity_gap(direct) == 0, equal(direct[0], *prior), equal(direct[1], *prior))


@lemma(
    prior=distributions(2),
    channel=channels(2, 2),
    source=THESIS.see("Lemma 9"),
    expect="refuted",
)
def null_channel_converse_for_any_prior(prior, channel):
    """If the direct channel satisfies parity, so does the reverse channel, for any prior.

    This converse of Lemma 9, which the thesis does not claim, fails if a group never occurs.
    """
    direct = Joint.from_channel(prior, channel).T
    assume(*(probability > 0 for probability in direct.prior))
    assume(parity_gap(direct) == 0)
    return parity_gap(channel) == 0


@lemma(
    prior=distributions(2, full_support=True),
    channel=channels(2, 2),
    source=THESIS.corrected("Lemma 9"),
)
def null_channel_converse(prior, channel):
    """If every group and outcome occurs, parity holds in one direction iff in the other."""
    direct = Joint.from_channel(prior, channel).T
    assume(*(probability > 0 for probability in direct.prior))
    return iff(parity_gap(direct) == 0, parity_gap(channel) == 0)
