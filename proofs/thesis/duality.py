"""Section 4.2 for two groups and two outcomes, and Definition 24 as printed."""

from qifproof import (
    Gain,
    Joint,
    all_of,
    assume,
    bayes_flow,
    capacity,
    channels,
    distributions,
    g_flow,
    gains,
    lemma,
    max_case_vulnerability,
    maximum,
    posterior_vulnerability,
    ratio,
    require,
    use,
    vulnerability,
)

from ._measures import equal
from ._source import THESIS
from .capacity import (
    additive_capacity_bounds_every_flow,
    additive_capacity_is_attained,
    capacity_bounds_every_flow,
    capacity_is_attained,
)

DUALITY = THESIS.see("Sections 4.3 and 6.1.1", key="duality")
PRIOR, FULL_PRIOR, CHANNEL = distributions(2), distributions(2, full_support=True), channels(2, 2)
GROUPS = OUTCOMES = (0, 1)


def best_gain(weights, gain):
    """max_w Σ_y weights[y]·g(w, y)."""
    return maximum(*(sum(weights[y] * action[y] for y in OUTCOMES) for action in gain))


def direct_prior(prior, channel):
    """Definition 21."""
    return [sum(prior[x] * channel[x, y] for x in GROUPS) for y in OUTCOMES]


def weighted_gains(prior, channel, gain):
    """max_w Σ_y π[x]·C[x,y]·g(w, y), for each x."""
    return [best_gain([prior[x] * entry for entry in channel[x]], gain) for x in GROUPS]


def direct_vulnerabilities(prior, channel, gain):
    """Definitions 22 and 23."""
    return best_gain(direct_prior(prior, channel), gain), sum(weighted_gains(prior, channel, gain))


def direct_max_case_vulnerability(channel, gain):
    """Definition 24 without its factor π[x]."""
    return maximum(*(best_gain(row, gain) for row in channel))


def give_the_flows(before, after, joint, gain, max_case=False):
    """Definitions 25 and 26: the ratio and the difference of two vulnerabilities."""
    assume(before != 0)
    return all_of(
        after / before == g_flow(joint, gain, max_case=max_case),
        after - before == g_flow(joint, gain, additive=True, max_case=max_case),
    )


@lemma(prior=PRIOR, channel=CHANNEL, gain=gains(3, 2), source=DUALITY)
def direct_vulnerabilities_are_transposed(prior, channel, gain):
    """Definitions 21 to 23 give the prior and the vulnerabilities of the transposed joint."""
    transposed = Joint.from_channel(prior, channel).T
    before, after = direct_vulnerabilities(prior, channel, gain)
    return all_of(
        equal(direct_prior(prior, channel), *transposed.prior),
        before == vulnerability(transposed.prior, gain=gain),
        after == posterior_vulnerability(transposed, gain=gain),
    )


@lemma(prior=PRIOR, channel=CHANNEL, gain=gains(3, 2), source=DUALITY)
def direct_flows_are_transposed(prior, channel, gain):
    """Where V_g(ρ) is not 0, Definition 25 gives the reverse flows of the transposed joint."""
    transposed = Joint.from_channel(prior, channel).T
    before, after = direct_vulnerabilities(prior, channel, gain)
    return give_the_flows(before, after, transposed, gain)


@lemma(prior=FULL_PRIOR, channel=CHANNEL, source=THESIS.states("Definition 24"), expect="refuted")
def direct_max_case_vulnerability_as_printed(prior, channel):
    """Definition 24, with its factor π[x], gives the direct max-case flow of Section 5.2.1.

    With that factor the uniform joint would have flow 1/2, although no flow is below 1. Chapter 5
    computes without it, so the results there are not affected.
    """
    identity = Gain([[1, 0], [0, 1]])
    before, _ = direct_vulnerabilities(prior, channel, identity)
    after = maximum(*weighted_gains(prior, channel, identity))
    return after / before == bayes_flow(Joint.from_channel(prior, channel).T, max_case=True)


@lemma(
    prior=FULL_PRIOR,
    channel=CHANNEL,
    gain=gains(3, 2),
    source=[THESIS.see("Definition 24"), DUALITY],
)
def direct_max_case_vulnerability_is_transposed(prior, channel, gain):
    """Without the factor π[x], Definition 24 gives the max-case vulnerability of the transpose.

    As in Theorem 1, x ranges over the groups that occur.
    """
    transposed = Joint.from_channel(prior, channel).T
    after = direct_max_case_vulnerability(channel, gain)
    return after == max_case_vulnerability(transposed, gain=gain)


@lemma(prior=FULL_PRIOR, channel=CHANNEL, gain=gains(3, 2), source=DUALITY)
def direct_max_case_flows_are_transposed(prior, channel, gain):
    """With Definition 24 corrected, Definition 26 gives the max-case flows of the transpose."""
    use(direct_max_case_vulnerability_is_transposed, prior=prior, channel=channel, gain=gain)
    transposed = Joint.from_channel(prior, channel).T
    before, _ = direct_vulnerabilities(prior, channel, gain)
    after = direct_max_case_vulnerability(channel, gain)
    return give_the_flows(before, after, transposed, gain, max_case=True)


@lemma(prior=PRIOR, channel=CHANNEL, gain=gains(3, 2, low=0), source=DUALITY)
def direct_capacity_is_transposed(prior, channel, gain):
    """The greatest ratio in Definition 27 is the capacity of the transposed joint.

    No non-negative gain function exceeds it, and the gain 1/ρ[y] for guessing y attains it.
    """
    transposed = Joint.from_channel(prior, channel).T
    first, second = (ratio(1, rho, if_zero=0) for rho in transposed.prior)
    best_before, best_after = direct_vulnerabilities(prior, channel, [[first, 0], [0, second]])
    use(capacity_is_attained, joint=transposed)
    require(best_after / best_before == capacity(transposed))
    before, after = direct_vulnerabilities(prior, channel, gain)
    assume(before > 0)
    use(capacity_bounds_every_flow, joint=transposed, gain=gain)
    require(after / before == g_flow(transposed, gain))
    return after / before <= capacity(transposed)


@lemma(prior=PRIOR, channel=CHANNEL, gain=gains(3, 2, high=1), source=DUALITY)
def direct_additive_capacity_is_transposed(prior, channel, gain):
    """The greatest difference in Definition 27 is the additive capacity of the transposed joint.

    No gain function with g ≤ 1 and V_g(ρ) ≥ 0 exceeds it, and that of Theorem 1 attains it.
    """
    transposed = Joint.from_channel(prior, channel).T
    first, second = (ratio(rho - 1, rho, if_zero=0) for rho in transposed.prior)
    best = [[first, 1], [1, second], [0, 0]]
    best_before, best_after = direct_vulnerabilities(prior, channel, best)
    use(additive_capacity_is_attained, joint=transposed, prior=transposed.prior)
    require(best_after - best_before == capacity(transposed, additive=True))
    before, after = direct_vulnerabilities(prior, channel, gain)
    assume(before >= 0)
    use(additive_capacity_bounds_every_flow, joint=transposed, gain=gain)
    require(after - before == g_flow(transposed, gain, additive=True))
    return after - before <= capacity(transposed, additive=True)
