"""Sections 7.2.7 and 7.2.8: flow and capacity when groups or classes differ in size."""

from fractions import Fraction

from qifproof import (
    Joint,
    all_of,
    any_of,
    assume,
    bayes_flow,
    capacity,
    channels,
    distributions,
    iff,
    joints,
    lemma,
    maximum,
    minimum,
    reals,
    use,
)

from ._measures import additive_flows, flows
from ._source import THESIS

UNEQUAL = {"label": "Section 7.2.7", "key": "unequal-groups-no-flow"}
PRIOR_FREE = {"label": "Section 7.2.8", "key": "capacity-ignores-prior"}
JOINT, FULL_PRIOR = joints(2, 2), distributions(2, full_support=True)


@lemma(joint=JOINT, source=THESIS.states("Section 7.2.7", key="dominance"))
def reverse_flow_is_minimal_iff_a_row_dominates(joint):
    """Reverse Bayes flow is 1 iff one row is at least the other in both columns."""
    (a, b), (c, d) = joint
    return iff(bayes_flow(joint) == 1, any_of(all_of(c >= a, d >= b), all_of(a >= c, b >= d)))


@lemma(joint=JOINT, source=THESIS.reads(**UNEQUAL), expect="refuted")
def unequal_groups_have_no_flow_as_printed(joint):
    """If one group is at least nine times the other, reverse flow is exactly minimal.

    The threshold is ours. The text says "not roughly the same size", and describes a tendency.
    [1,0;0,9]/10 still has flow 10/9 both ways.
    """
    assume(maximum(*joint.prior) >= Fraction(9, 10))
    return bayes_flow(joint) == 1


@lemma(p=reals(0, 1, exclusive=True), source=THESIS.see(**UNEQUAL))
def no_imbalance_forces_minimal_flow(p):
    """However unequal the groups, predicting the group has reverse flow 1/max π, above 1."""
    flow = bayes_flow(Joint([[p, 0], [0, 1 - p]]))
    return all_of(flow == 1 / maximum(p, 1 - p), flow > 1)


@lemma(joint=JOINT, source=THESIS.reads(**UNEQUAL))
def small_group_caps_both_flows(joint):
    """A small group keeps flow small: reverse flow is at most 1/max π, and additive flow min π.

    The second bound holds for direct flow too.
    """
    small = [flow <= minimum(*joint.prior) for flow in additive_flows(joint)]
    return all_of(bayes_flow(joint) <= 1 / maximum(*joint.prior), *small)


@lemma(joint=JOINT, source=THESIS.reads("Section 7.2.7", key="unequal-classes-small-flow"))
def small_class_caps_both_flows(joint):
    """If one class is much larger than the other, the flows are small.

    Exactly: the additive ones are at most min ρ, and the multiplicative ones 1 + 2 min ρ.
    """
    use(small_group_caps_both_flows, joint=joint.T)
    smaller = minimum(*joint.T.prior)
    return all_of(
        *(flow <= smaller for flow in additive_flows(joint)),
        *(flow <= 1 + 2 * smaller for flow in flows(joint)),
    )


@lemma(
    prior=FULL_PRIOR,
    other=FULL_PRIOR,
    channel=channels(2, 2),
    source=THESIS.reads(**PRIOR_FREE),
    expect="refuted",
)
def capacity_ignores_the_prior_as_printed(prior, other, channel):
    """Neither the reverse nor the direct capacity depends on the sizes of the groups.

    The thesis itself says that the direct one does, in the caption of Figure 7.15. For the
    channel [3,1;1,3]/4 it is 1 + 1/2 at p = 1/2, and 1 + 3/14 at p = 1/10.
    """
    first, second = Joint.from_channel(prior, channel), Joint.from_channel(other, channel)
    return all_of(capacity(first) == capacity(second), capacity(first.T) == capacity(second.T))


@lemma(prior=FULL_PRIOR, channel=channels(2, 2), source=THESIS.reads(**PRIOR_FREE))
def reverse_capacity_ignores_the_prior(prior, channel):
    """As long as both groups occur, the reverse capacities depend on the channel alone."""
    joint = Joint.from_channel(prior, channel)
    return all_of(
        capacity(joint) == capacity(channel),
        capacity(joint, additive=True) == capacity(channel, additive=True),
    )
