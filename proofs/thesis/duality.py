"""For two groups and two outcomes: Definition 24 as printed, and the additive capacity of 27."""

from qifproof import (
    Gain,
    Joint,
    assume,
    bayes_flow,
    capacity,
    channels,
    distributions,
    g_flow,
    gains,
    lemma,
    maximum,
    ratio,
    require,
    use,
)

from ._source import THESIS
from .capacity import (
    additive_capacity_bounds_every_flow,
    additive_capacity_is_attained,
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
