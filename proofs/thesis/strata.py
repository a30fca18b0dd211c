"""Section 6.2.2: equal opportunity, equalized odds and conditional parity, on three-way joints.

The strata are the true labels Y, the positive one first, or the values of the features L.
"""

from qifproof import (
    Channel,
    Joint,
    Prior,
    StratifiedJoint,
    all_of,
    any_of,
    assume,
    bayes_flow,
    capacity,
    channels,
    conditional_parity_gap,
    equal_opportunity_gap,
    equalized_odds_gap,
    for_all,
    iff,
    joints,
    lemma,
    parity_gap,
    reals,
    require,
    stratified_joints,
    sum_over,
    use,
)

from ._measures import assume_both_groups_occur
from ._source import THESIS
from .parity import uniform_prior_flow_is_parity_gap

TRANSFER = THESIS.reads(
    "Section 6.2.2.1",
    key="equal-opportunity-transfer",
    note="We add that both groups occur among the positives, and transfer Theorem 3 and Lemma 9 "
    "only as they are corrected here.",
)
SUMMED = {"label": "Section 6.2.2.2", "key": "equalized-odds-summed-gap"}
CONDITIONAL = {"label": "Section 6.2.2.3", "key": "conditional-parity-null"}
AGGREGATE = {"label": "Section 6.2.2.3", "key": "sum-or-average"}
LABELLED = stratified_joints(2, 2, 2)


def positives(joint):
    """The joint of group and prediction given Y = +, where both groups must occur."""
    assume_both_groups_occur(joint[0])
    return joint.given(0)


def strata(joint):
    """The joint of group and prediction in each stratum, where both groups must occur."""
    for layer in joint:
        assume_both_groups_occur(layer)
    return [joint.given(level) for level in range(len(joint))]


def channel_within(layer):
    """P(Ŷ | group) within one stratum: the channel of Tables 6.7 to 6.9."""
    assume_both_groups_occur(layer)
    return Channel([p / sum(row) for p in row] for row in layer)


def is_null(channel):
    """Definition 29: the rows are equal."""
    return all_of(channel[0, 0] == channel[1, 0], channel[0, 1] == channel[1, 1])


def every_channel_is_null(joint):
    within = [channel_within(layer) for layer in joint]
    for channel in within:
        use(parity_iff_null_channel, channel=channel)
    return all_of(*map(is_null, within))


@lemma(channel=channels(2, 2), source=THESIS.states("Table 6.5"))
def parity_iff_null_channel(channel):
    """A channel satisfies statistical parity iff it is a null channel."""
    return iff(parity_gap(channel) == 0, is_null(channel))


@lemma(joint=LABELLED, source=TRANSFER)
def opportunity_gap_is_parity_gap_of_positives(joint):
    """The equal opportunity gap is the parity gap among those whose true label is positive."""
    stratum = positives(joint)
    return equal_opportunity_gap(joint) == parity_gap(stratum)


def direct_flows_are_capped(joint, gamma):
    p = joint.prior[0]
    bound = 2 * gamma * p * (1 - p)
    additive, multiplicative = bayes_flow(joint.T, additive=True), bayes_flow(joint.T)
    return all_of(additive <= bound, multiplicative <= 1 + 2 * bound, bound <= gamma / 2)


@lemma(joint=joints(2, 2), gamma=reals(), source=THESIS.extends("Theorem 3", key="theorem-3-bound"))
def parity_gap_caps_direct_flow_of_a_joint(joint, gamma):
    """The bounds of Theorem 3 and Corollary 1 hold for any joint whose gap is at most γ."""
    assume_both_groups_occur(joint)
    assume(parity_gap(joint) <= gamma)
    return direct_flows_are_capped(joint, gamma)


@lemma(joint=LABELLED, source=TRANSFER)
def opportunity_gap_caps_direct_flow(joint):
    """Given Y = +, the bounds of Theorem 3 and Corollary 1 hold for the equal opportunity gap."""
    stratum, gamma = positives(joint), equal_opportunity_gap(joint)
    require(gamma == parity_gap(stratum))
    use(parity_gap_caps_direct_flow_of_a_joint, joint=stratum, gamma=gamma)
    return direct_flows_are_capped(stratum, gamma)


@lemma(stratum=joints(2, 2), source=TRANSFER)
def every_joint_is_a_stratum_of_positives(stratum):
    """Any joint is the stratum Y = + of a three-way joint, with γ as its equal opportunity gap.

    So those bounds are attained just where they are for parity: see the correction to Theorem 3.
    """
    assume_both_groups_occur(stratum)
    half = [[entry / 2 for entry in row] for row in stratum]
    joint = StratifiedJoint([half, half])
    return all_of(joint.given(0) == stratum, equal_opportunity_gap(joint) == parity_gap(stratum))


@lemma(joint=LABELLED, source=TRANSFER)
def reverse_capacity_is_opportunity_gap(joint):
    """Given Y = +, the reverse capacities are γ and 1 + γ, as in Theorem 4."""
    stratum, gamma = positives(joint), equal_opportunity_gap(joint)
    return all_of(capacity(stratum, additive=True) == gamma, capacity(stratum) == 1 + gamma)


@lemma(joint=LABELLED, source=TRANSFER)
def uniform_prior_flow_is_opportunity_gap(joint):
    """A uniform prior through the channel of Table 6.7 has flows γ/2 and 1 + γ, as in Lemma 8."""
    channel, gamma = positives(joint).channel, equal_opportunity_gap(joint)
    use(uniform_prior_flow_is_parity_gap, channel=channel)
    uniform = Joint.from_channel(Prior.uniform(2), channel)
    return all_of(bayes_flow(uniform, additive=True) == gamma / 2, bayes_flow(uniform) == 1 + gamma)


@lemma(joint=LABELLED, source=TRANSFER)
def equal_opportunity_is_self_dual(joint):
    """Given Y = +, the direct channel is null iff equal opportunity holds.

    Like Lemma 9 as corrected, this needs both predictions to occur.
    """
    stratum = positives(joint)
    assume(*(rho > 0 for rho in stratum.T.prior))
    return iff(equal_opportunity_gap(joint) == 0, is_null(stratum.T.channel))


@lemma(joint=LABELLED, source=THESIS.states("Section 6.2.2.2", key="equalized-odds-null"))
def equalized_odds_iff_null_channels(joint):
    """Equalized odds holds iff both channels of Table 6.8 are null."""
    return iff(every_channel_is_null(joint), equalized_odds_gap(joint) == 0)


@lemma(joint=LABELLED, source=THESIS.reads(**SUMMED), expect="refuted")
def summed_gap_is_capacity_as_printed(joint):
    """As in Theorem 4, the sum of the two gaps is the additive capacity of a single channel.

    The passage states no equation and names no channel, so any of three may serve here: that of
    either label, or the overall one. Predicting the group has γ = 2, and capacity 1 in all three.
    """
    systems = *strata(joint), joint.marginal
    gamma = equalized_odds_gap(joint, combine="sum")
    return any_of(*(capacity(system, additive=True) == gamma for system in systems))


@lemma(joint=LABELLED, source=THESIS.reads(**SUMMED))
def summed_gap_is_the_sum_of_capacities(joint):
    """The results apply to each label with its own gap. The two capacities sum to γ and 2 + γ."""
    both = [channel_within(layer) for layer in joint]
    gamma = equalized_odds_gap(joint, combine="sum")
    for channel in both:
        require(capacity(channel, additive=True) == parity_gap(channel))
        require(capacity(channel) == 1 + parity_gap(channel))
    return all_of(
        sum(capacity(channel, additive=True) for channel in both) == gamma,
        sum(capacity(channel) for channel in both) == 2 + gamma,
    )


@lemma(joint=stratified_joints("l", "n", "m"), source=THESIS.states(**CONDITIONAL, general=True))
def conditional_parity_iff_null_channels_at_every_size(joint):
    """For any number of strata, conditional parity holds iff every channel of Table 6.9 is null."""
    levels, groups, outcomes = joint.axes

    def share(level, x):
        return sum_over(outcomes, lambda y: joint[level, x, y])

    def same_rate(level, x, other, y):
        return joint[level, x, y] / share(level, x) == joint[level, other, y] / share(level, other)

    assume(for_all((levels, groups), lambda level, x: share(level, x) > 0))
    null = for_all((levels, groups, groups, outcomes), same_rate)
    return iff(null, conditional_parity_gap(joint) == 0)


def growth_on_splitting(joint, combine):
    """The change in the combined gap when the first stratum becomes two identical halves."""
    half = [[entry / 2 for entry in row] for row in joint[0]]
    before = conditional_parity_gap(joint, combine=combine)
    return conditional_parity_gap(StratifiedJoint([half, half, joint[1]]), combine=combine) - before


@lemma(joint=LABELLED, source=THESIS.states(**AGGREGATE), expect="refuted")
def sum_ignores_extra_strata_as_printed(joint):
    """With the sum or the average, more strata do not by themselves make a system look less fair.

    The sentence before it says the opposite of the sum, so "max or average" is probably meant.
    """
    strata(joint)
    return all_of(growth_on_splitting(joint, "sum") <= 0, growth_on_splitting(joint, "mean") <= 0)


@lemma(joint=LABELLED, source=THESIS.corrected(**AGGREGATE))
def maximum_and_mean_ignore_extra_strata(joint):
    """Duplicating a stratum doubles its part of the sum.

    The maximum is unchanged, and so is the mean if the strata are weighted by their probabilities.
    """
    first, _ = strata(joint)
    return all_of(
        growth_on_splitting(joint, "sum") == parity_gap(first),
        growth_on_splitting(joint, "max") == 0,
        growth_on_splitting(joint, "mean") == 0,
    )
