"""Section 4.2: the direct measures, written out as printed, are the reverse ones transposed."""

from qifproof import (
    Joint,
    all_of,
    assume,
    capacity,
    channels,
    distributions,
    for_all,
    g_flow,
    gains,
    implies,
    lemma,
    max_case_vulnerability,
    max_over,
    posterior_vulnerability,
    reals,
    require,
    sum_over,
    use,
    vulnerability,
)

from ._source import THESIS
from .capacity import (
    additive_capacity_bounds_every_flow_at_every_size,
    additive_capacity_is_attained_at_every_size,
    capacity_bounds_every_flow_at_every_size,
    capacity_is_attained_at_every_size,
    guessing,
    ruling_out,
)

DUALITY = THESIS.states("Sections 4.3 and 6.1.1", key="duality", general=True)
PRIOR, FULL_PRIOR = distributions("n"), distributions("n", full_support=True)
CHANNEL, GAIN = channels("n", "m"), gains("w", "m")


def best_gain(weight, gain):
    """max_w Σ_y weight(y)·g(w, y)."""
    actions, outcomes = gain.axes
    return max_over(actions, lambda w: sum_over(outcomes, lambda y: weight(y) * gain[w, y]))


def direct_prior(prior, channel, y):
    """Definition 21."""
    return sum_over(prior.axes[0], lambda x: prior[x] * channel[x, y])


def direct_vulnerabilities(prior, channel, gain):
    """Definitions 22 and 23."""
    before = best_gain(lambda y: direct_prior(prior, channel, y), gain)
    after = sum_over(prior.axes[0], lambda x: best_gain(lambda y: prior[x] * channel[x, y], gain))
    return before, after


def give_the_flows(before, after, joint, gain, max_case=False):
    """Definitions 25 and 26: the ratio and the difference of two vulnerabilities."""
    assume(before != 0)
    return all_of(
        after / before == g_flow(joint, gain, max_case=max_case),
        after - before == g_flow(joint, gain, additive=True, max_case=max_case),
    )


def gain_in_group(channel, gain, x):
    """What Definition 24 maximises over x, without its factor π[x]."""
    return best_gain(lambda y: channel[x, y], gain)


@lemma(prior=PRIOR, channel=CHANNEL, gain=GAIN, source=DUALITY)
def direct_vulnerabilities_are_transposed_at_every_size(prior, channel, gain):
    """Definitions 21 to 23 give the prior and the vulnerabilities of the transposed joint."""
    transposed = Joint.from_channel(prior, channel).T
    before, after = direct_vulnerabilities(prior, channel, gain)
    return all_of(
        for_all(channel.axes[1], lambda y: direct_prior(prior, channel, y) == transposed.prior[y]),
        before == vulnerability(transposed.prior, gain=gain),
        after == posterior_vulnerability(transposed, gain=gain),
    )


@lemma(prior=PRIOR, channel=CHANNEL, gain=GAIN, source=DUALITY)
def direct_flows_are_transposed_at_every_size(prior, channel, gain):
    """Where V_g(ρ) is not 0, Definition 25 gives the reverse flows of the transposed joint."""
    transposed = Joint.from_channel(prior, channel).T
    before, after = direct_vulnerabilities(prior, channel, gain)
    return give_the_flows(before, after, transposed, gain)


def groups_gain_at_most(prior, channel, gain, bound):
    """The terms of Definition 24, without the factor π[x], for the groups that occur."""
    (groups,) = prior.axes
    return for_all(
        groups, lambda x: implies(prior[x] > 0, gain_in_group(channel, gain, x) <= bound)
    )


def by_averaging(prior, channel, gain, t):
    """The kernel counts a group that never occurs as V_g(ρ), so t must bound that too."""
    actions, outcomes = gain.axes

    def within_share(x, w):
        weighted = sum_over(outcomes, lambda y: prior[x] * channel[x, y] * gain[w, y])
        return weighted <= t * prior[x]

    require(for_all((prior.axes[0], actions), within_share))
    require(vulnerability(Joint.from_channel(prior, channel).T.prior, gain) <= t)


@lemma(
    prior=PRIOR,
    channel=CHANNEL,
    gain=GAIN,
    t=reals(),
    by=by_averaging,
    source=[THESIS.corrected("Definition 24", general=True), DUALITY],
)
def direct_max_case_vulnerability_is_transposed_at_every_size(prior, channel, gain, t):
    """Without the factor π[x], Definition 24 gives the max-case vulnerability of the transpose.

    As in Theorem 1, x ranges over the groups that occur. The vulnerability is the least upper bound
    of those terms: it bounds them, and no other bound t is less.
    """
    worst = max_case_vulnerability(Joint.from_channel(prior, channel).T, gain=gain)
    assume(groups_gain_at_most(prior, channel, gain, t))
    return all_of(groups_gain_at_most(prior, channel, gain, worst), worst <= t)


def by_definition_24(prior, channel, gain):
    worst = max_case_vulnerability(Joint.from_channel(prior, channel).T, gain=gain)
    require(max_over(prior.axes[0], lambda x: gain_in_group(channel, gain, x)) == worst)


@lemma(prior=FULL_PRIOR, channel=CHANNEL, gain=GAIN, by=by_definition_24, source=DUALITY)
def direct_max_case_flows_are_transposed_at_every_size(prior, channel, gain):
    """With Definition 24 corrected, Definition 26 gives the max-case flows of the transpose.

    Every group occurs here, and V_g(ρ) is not 0.
    """
    transposed = Joint.from_channel(prior, channel).T
    before, _ = direct_vulnerabilities(prior, channel, gain)
    after = max_over(prior.axes[0], lambda x: gain_in_group(channel, gain, x))
    return give_the_flows(before, after, transposed, gain, max_case=True)


@lemma(prior=PRIOR, channel=CHANNEL, gain=gains("w", "m", low=0), source=DUALITY)
def direct_capacity_is_transposed_at_every_size(prior, channel, gain):
    """The greatest ratio in Definition 27 is the capacity of the transposed joint.

    No non-negative gain function exceeds it, and the gain 1/ρ[y] for guessing y attains it.
    """
    transposed = Joint.from_channel(prior, channel).T
    before, after = direct_vulnerabilities(prior, channel, gain)
    assume(before > 0)
    use(capacity_is_attained_at_every_size, joint=transposed)
    use(capacity_bounds_every_flow_at_every_size, joint=transposed, gain=gain)
    best_before, best_after = direct_vulnerabilities(prior, channel, guessing(transposed))
    return all_of(
        after / before <= capacity(transposed), best_after / best_before == capacity(transposed)
    )


def by_additive_theorem_1(prior, channel, gain):
    transposed = Joint.from_channel(prior, channel).T
    use(additive_capacity_is_attained_at_every_size, joint=transposed, prior=transposed.prior)
    use(additive_capacity_bounds_every_flow_at_every_size, joint=transposed, gain=gain)


@lemma(
    prior=PRIOR,
    channel=CHANNEL,
    gain=gains("w", "m", high=1),
    by=by_additive_theorem_1,
    source=DUALITY,
)
def direct_additive_capacity_is_transposed_at_every_size(prior, channel, gain):
    """The greatest difference in Definition 27 is the additive capacity of the transposed joint.

    No gain function with g ≤ 1 and V_g(ρ) ≥ 0 exceeds it, and that of Theorem 1 attains it.
    """
    transposed = Joint.from_channel(prior, channel).T
    before, after = direct_vulnerabilities(prior, channel, gain)
    assume(before >= 0)
    best_before, best_after = direct_vulnerabilities(prior, channel, ruling_out(transposed))
    most = capacity(transposed, additive=True)
    return all_of(after - before <= most, best_after - best_before == most)
