"""Sections 5.1 and 6.1: what the text reads off the feasible regions."""

from fractions import Fraction

from qifproof import (
    Channel,
    Joint,
    all_of,
    assume,
    bayes_flow,
    distributions,
    implies,
    joints,
    lemma,
    use,
)

from ._measures import (
    HALF,
    QUARTER,
    additive_capacities,
    additive_flows,
    additive_max_case_flows,
    capacities,
    equal,
    flows,
    in_square,
    max_case_flows,
)
from ._source import THESIS
from .average_flow import average_additive_region, average_multiplicative_region
from .pareto import (
    on_left_curve,
    on_lower_curve,
    on_right_curve,
    on_upper_curve,
    reverse_flow_caps_direct_flow,
    reverse_flow_forces_direct_flow,
    right_curve_flows,
    upper_curve_flows,
)

INTERVAL = {"label": "Section 5.1.1", "key": "flow-in-open-interval"}
PARETO = {"label": "Sections 5.1.1 and 6.1.2", "key": "pareto-reading"}
CURVES = THESIS.reads(
    **PARETO,
    note="We have not seen Figures 5.2 and 5.4, so we cannot tell which curves their colours mark.",
)
HALF_RANGE = THESIS.states("Section 6.1.3", key="half-range")
JOINT = joints(2, 2)


@lemma(joint=JOINT, source=THESIS.states(**INTERVAL), expect="refuted")
def flow_interval_as_printed(joint):
    """Multiplicative Bayes flow lies in the interval (1, 2).

    The closed interval is probably meant: Lemma 1 has it.
    """
    return all_of(bayes_flow(joint) > 1, bayes_flow(joint) < 2)


@lemma(joint=JOINT, source=THESIS.corrected(**INTERVAL))
def flows_lie_in_the_closed_interval(joint):
    """The flows lie in [1, 2]. The uniform joint attains 1, and [1,0;0,1]/2 attains 2."""
    return all_of(
        in_square(*flows(joint), 1, 2),
        equal(flows(Joint([[QUARTER, QUARTER], [QUARTER, QUARTER]])), 1, 1),
        equal(flows(Joint([[HALF, 0], [0, HALF]])), 2, 2),
    )


@lemma(joint=JOINT, source=THESIS.reads("Sections 5.1.1 and 5.1.2", key="high-flow-forces-flow"))
def high_direct_flow_forces_high_reverse_flow(joint):
    """A high enough direct flow guarantees a high reverse flow.

    Reverse flow is at most three times as far from its maximum as direct flow; additively, twice.
    """
    use(average_multiplicative_region["bound"], joint=joint)
    (alpha, beta), (added_alpha, added_beta) = flows(joint), additive_flows(joint)
    return all_of(2 - alpha <= 3 * (2 - beta), HALF - added_alpha <= 2 * (HALF - added_beta))


@lemma(on_curve=JOINT, other=JOINT, source=CURVES)
def outer_curves_have_the_extreme_reverse_flows(on_curve, other):
    """For each direct flow, Lemma 15's curve has the greatest reverse flow, Lemma 12's the least.

    They are an upper and a lower curve in a figure that has reverse flow on its vertical axis.
    """
    use(right_curve_flows, joint=on_curve)
    use(reverse_flow_forces_direct_flow, joint=other)
    assume(bayes_flow(other.T) == bayes_flow(on_curve.T))
    return all_of(
        implies(on_right_curve(on_curve), bayes_flow(other) <= bayes_flow(on_curve)),
        implies(on_left_curve(on_curve), bayes_flow(other) >= bayes_flow(on_curve)),
    )


@lemma(on_curve=JOINT, other=JOINT, source=CURVES, expect="refuted")
def upper_curve_reading_as_printed(on_curve, other):
    """For each direct flow, Appendix A's upper curve (Lemma 14) has the greatest reverse flow.

    The figures were not seen, and may mark another curve. This one has the greatest direct flow
    for each reverse flow.
    """
    assume(on_upper_curve(on_curve), bayes_flow(other.T) == bayes_flow(on_curve.T))
    return bayes_flow(other) <= bayes_flow(on_curve)


@lemma(on_curve=JOINT, other=JOINT, source=CURVES, expect="refuted")
def lower_curve_reading_as_printed(on_curve, other):
    """For each direct flow, Appendix A's lower curve (Lemma 13) has the least reverse flow.

    The figures were not seen, and may mark another curve. This one has the least direct flow.
    """
    assume(on_lower_curve(on_curve), bayes_flow(other.T) == bayes_flow(on_curve.T))
    return bayes_flow(other) >= bayes_flow(on_curve)


@lemma(on_curve=JOINT, other=JOINT, source=THESIS.corrected(**PARETO))
def upper_curve_has_the_greatest_direct_flow(on_curve, other):
    """On Lemma 14's curve, no joint with the same or less reverse flow has more direct flow."""
    use(upper_curve_flows, joint=on_curve)
    use(reverse_flow_caps_direct_flow, joint=other)
    assume(on_upper_curve(on_curve), bayes_flow(other) <= bayes_flow(on_curve))
    return bayes_flow(other.T) <= bayes_flow(on_curve.T)


@lemma(
    prior=distributions(2),
    rates=distributions(2),
    source=THESIS.states("Section 6.1.2", key="no-trade-off"),
)
def independence_makes_every_flow_minimal(prior, rates):
    """For any prior, a classifier that ignores the group has all six flows minimal both ways.

    As in the thesis, accuracy is not considered.
    """
    joint = Joint.from_channel(prior, Channel([rates, rates]))
    multiplicative = flows, max_case_flows, capacities
    additive = additive_flows, additive_max_case_flows, additive_capacities
    return all_of(
        *(equal(pair(joint), 1, 1) for pair in multiplicative),
        *(equal(pair(joint), 0, 0) for pair in additive),
    )


@lemma(joint=JOINT, source=HALF_RANGE)
def minimal_flow_caps_the_other_at_half_its_range(joint):
    """If one average flow is minimal, the other is at most 3/2, or additively 1/4."""
    use(average_multiplicative_region["bound"], joint=joint)
    use(average_additive_region["bound"], joint=joint)

    def capped(alpha, beta, least, cap):
        return all_of(implies(alpha == least, beta <= cap), implies(beta == least, alpha <= cap))

    return all_of(
        capped(*flows(joint), 1, Fraction(3, 2)), capped(*additive_flows(joint), 0, QUARTER)
    )


@lemma(source=HALF_RANGE)
def half_range_is_attained():
    """The joint [1,0;1,2]/4 has flows (1, 3/2), and additive flows (0, 1/4)."""
    joint = Joint([[QUARTER, 0], [QUARTER, HALF]])
    return all_of(equal(flows(joint), 1, Fraction(3, 2)), equal(additive_flows(joint), 0, QUARTER))
