"""Chapter 5: the joint as a matrix [a, b; c, d], and each measure in terms of its entries."""

from qifproof import (
    Joint,
    all_of,
    assume,
    channels,
    distributions,
    joints,
    lemma,
    maximum,
    minimum,
)

from ._measures import (
    additive_capacities,
    additive_flows,
    additive_max_case_flows,
    assume_positive_marginals,
    capacities,
    equal,
    flows,
    max_case_flows,
)
from ._source import THESIS

UNIQUE = {"label": "Chapter 5, after Equation 5.1", "key": "joint-determines-channel"}
FORMULAS = {"label": "Sections 5.2 and 5.3", "key": "closed-forms"}
SYSTEM = {"prior": distributions(2), "channel": channels(2, 2)}


@lemma(**SYSTEM, source=THESIS.states("Equation 5.1"), expect="refuted")
def joint_entries_as_printed(prior, channel):
    """Both rows of the joint are the channel's rows times π[s₀].

    This appears to be a misprint: Definition 6 and Table 6.2 have the right factor.
    """
    printed = [prior[0] * entry for row in channel for entry in row]
    return equal(Joint.from_channel(prior, channel).entries, *printed)


@lemma(**SYSTEM, source=THESIS.corrected("Equation 5.1"))
def joint_entries(prior, channel):
    """The first row has the factor π[s₀], and the second π[s₁]."""
    rows = [[prior[x] * entry for entry in channel[x]] for x in (0, 1)]
    return Joint.from_channel(prior, channel) == Joint(rows)


@lemma(**SYSTEM, other=channels(2, 2), source=THESIS.states(**UNIQUE), expect="refuted")
def joint_determines_channel_as_printed(prior, channel, other):
    """A joint uniquely defines a prior and a channel.

    The exception is a group of probability 0, whose row of the channel is left open. No flow
    depends on that row.
    """
    assume(Joint.from_channel(prior, channel) == Joint.from_channel(prior, other))
    return channel == other


@lemma(**SYSTEM, source=THESIS.corrected(**UNIQUE))
def joint_determines_channel(prior, channel):
    """If both groups occur, the prior and the channel can be read off the joint."""
    assume(*(p > 0 for p in prior))
    joint = Joint.from_channel(prior, channel)
    return all_of(joint.prior == prior, joint.channel == channel)


@lemma(joint=joints(2, 2), source=THESIS.states("Section 5.1", key="average-closed-forms"))
def average_flow_closed_forms(joint):
    """The four formulas for average Bayes flow hold for every joint."""
    (a, b), (c, d) = joint
    groups, outcomes = maximum(a + b, c + d), maximum(a + c, b + d)
    reverse, direct = maximum(a, c) + maximum(b, d), maximum(a, b) + maximum(c, d)
    return all_of(
        equal(flows(joint), reverse / groups, direct / outcomes),
        equal(additive_flows(joint), reverse - groups, direct - outcomes),
    )


def max_case_formulas_hold(joint):
    (a, b), (c, d) = joint
    groups, outcomes = maximum(a + b, c + d), maximum(a + c, b + d)
    reverse = maximum(maximum(a, c) / (a + c), maximum(b, d) / (b + d))
    direct = maximum(maximum(a, b) / (a + b), maximum(c, d) / (c + d))
    return all_of(
        equal(max_case_flows(joint), reverse / groups, direct / outcomes),
        equal(additive_max_case_flows(joint), reverse - groups, direct - outcomes),
    )


def capacity_formulas_hold(joint):
    (a, b), (c, d) = joint
    reverse = (a / (a + b), c / (c + d)), (b / (a + b), d / (c + d))
    direct = (a / (a + c), b / (b + d)), (c / (a + c), d / (b + d))
    greatest = [maximum(*left) + maximum(*right) for left, right in (reverse, direct)]
    least = [1 - minimum(*left) - minimum(*right) for left, right in (reverse, direct)]
    return all_of(equal(capacities(joint), *greatest), equal(additive_capacities(joint), *least))


@lemma(joint=joints(2, 2), source=THESIS.states(**FORMULAS), expect="undefined")
def max_case_closed_forms_as_printed(joint):
    """The four formulas for max-case Bayes flow hold for every joint.

    They divide by each row sum and column sum, which may be 0.
    """
    return max_case_formulas_hold(joint)


@lemma(joint=joints(2, 2), source=THESIS.corrected(**FORMULAS))
def max_case_closed_forms(joint):
    """The formulas for max-case Bayes flow hold if both groups and both outcomes occur."""
    assume_positive_marginals(joint)
    return max_case_formulas_hold(joint)


@lemma(joint=joints(2, 2), source=THESIS.states(**FORMULAS), expect="undefined")
def capacity_closed_forms_as_printed(joint):
    """The four formulas for capacity hold for every joint.

    They divide by each row sum and column sum, which may be 0.
    """
    return capacity_formulas_hold(joint)


@lemma(joint=joints(2, 2), source=THESIS.corrected(**FORMULAS))
def capacity_closed_forms(joint):
    """The formulas for capacity hold if both groups and both outcomes occur."""
    assume_positive_marginals(joint)
    return capacity_formulas_hold(joint)
