"""Sections 5.1.1 and 6.1: general remarks in prose, each under a narrow and a broad reading."""

from qifproof import Joint, all_of, assume, bayes_flow, channels, joints, lemma, reals

from ._measures import equal, flows
from ._source import THESIS

LOW = THESIS.reads("Section 5.1.1", key="low-flow-forces-low-flow")
CARRIES_OVER = THESIS.reads("Section 6.1.1", key="properties-carry-over")
TOGETHER = THESIS.reads("Section 6.1.3", key="more-private-is-more-fair")
JOINT, CHANNEL, FLOW = joints(2, 2), channels(2, 2), reals(1, 2)


@lemma(joint=JOINT, source=LOW)
def low_direct_flow_caps_reverse_flow(joint):
    """A low direct flow keeps reverse flow down: α is at most 3/2 + 3(β − 1)/4."""
    alpha, beta = flows(joint)
    return 4 * alpha <= 6 + 3 * (beta - 1)


@lemma(joint=JOINT, source=LOW, expect="refuted")
def minimal_direct_flow_forces_minimal_reverse_flow(joint):
    """Minimal direct flow forces minimal reverse flow, as maximal direct flow forces maximal."""
    assume(bayes_flow(joint.T) == 1)
    return bayes_flow(joint) == 1


@lemma(joint=JOINT, noise=CHANNEL, source=CARRIES_OVER)
def blurring_groups_never_raises_direct_flow(joint, noise):
    """A property carries over with groups and outcomes exchanged, as data processing does."""
    return bayes_flow(processed(joint.T, noise)) <= bayes_flow(joint.T)


@lemma(joint=JOINT, noise=CHANNEL, source=CARRIES_OVER, expect="refuted")
def blurring_outcomes_never_raises_direct_flow(joint, noise):
    """A property carries over unchanged: noise on the outcome never raises direct flow either."""
    return bayes_flow(processed(joint, noise).T) <= bayes_flow(joint.T)


def processed(joint, noise):
    """Each column is passed on through the channel."""
    return Joint([[row[0] * noise[0, z] + row[1] * noise[1, z] for z in (0, 1)] for row in joint])


@lemma(joint=JOINT, source=THESIS.states("Figure 6.1", key="symmetric-density"))
def exchanging_b_and_c_mirrors_the_flows(joint):
    """Exchanging b and c exchanges the two flows.

    It keeps a joint's precision, so as many joints of the grid lie at (α, β) as at (β, α).
    """
    (a, b), (c, d) = joint
    alpha, beta = flows(joint)
    return equal(flows(Joint([[a, c], [b, d]])), beta, alpha)


@lemma(alpha=FLOW, greater=FLOW, source=TOGETHER)
def both_limits_of_direct_flow_rise(alpha, greater):
    """The lower and the upper curve that limit direct flow both rise with reverse flow."""
    assume(alpha < greater)
    return all_of(
        alpha / (3 - alpha) < greater / (3 - greater),
        3 * alpha / (alpha + 1) < 3 * greater / (greater + 1),
    )


@lemma(joint=JOINT, other=JOINT, source=TOGETHER, expect="refuted")
def less_reverse_flow_means_less_direct_flow(joint, other):
    """Of any two classifiers, the one with less reverse flow has no more direct flow."""
    assume(bayes_flow(joint) < bayes_flow(other))
    return bayes_flow(joint.T) <= bayes_flow(other.T)
