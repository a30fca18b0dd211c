"""Sections 4.4 and 6.2.1 and Appendix B: which flows the text identifies with the parity gap."""

from qifproof import (
    all_of,
    assume,
    bayes_flow,
    capacity,
    iff,
    joints,
    lemma,
    parity_gap,
    require,
    use,
)

from ._measures import additive_flows, assume_both_groups_occur, assume_positive_marginals
from ._source import THESIS
from .exact_squares import capacities_are_minimal_together, max_case_flows_are_minimal_together

NO_FLOW = {"label": "Section 4.4", "key": "no-flow-means-parity"}
BAYES = {"label": "Section 6.2.1", "key": "bayes-flow-equals-parity"}
DIRECT = {"label": "Appendix B, Figure B.4", "key": "direct-capacity-is-parity"}
JOINT = joints(2, 2)


@lemma(joint=JOINT, source=THESIS.corrected(**DIRECT))
def reverse_capacities_in_terms_of_the_gap(joint):
    """If both groups occur, the reverse capacities are γ and 1 + γ."""
    assume_both_groups_occur(joint)
    gamma = parity_gap(joint)
    return all_of(capacity(joint, additive=True) == gamma, capacity(joint) == 1 + gamma)


@lemma(joint=JOINT, source=THESIS.reads(**NO_FLOW), expect="refuted")
def no_flow_means_parity_as_printed(joint):
    """If there is no average Bayes flow, both groups have the same rate of positive outcomes.

    The passage names no measure. Section 7.2.6 itself reports classifiers with a wide gap and
    no flow.
    """
    assume_both_groups_occur(joint)
    assume(bayes_flow(joint.T) == 1, bayes_flow(joint) == 1)
    return parity_gap(joint) == 0


@lemma(joint=JOINT, source=THESIS.reads(**NO_FLOW))
def no_capacity_or_max_case_flow_means_parity(joint):
    """Parity holds iff the direct capacity is 1, and iff the direct max-case flow is 1."""
    assume_both_groups_occur(joint)
    use(capacities_are_minimal_together, joint=joint)
    use(max_case_flows_are_minimal_together, joint=joint)
    use(reverse_capacities_in_terms_of_the_gap, joint=joint)
    parity = parity_gap(joint) == 0
    return all_of(
        iff(parity, capacity(joint.T) == 1), iff(parity, bayes_flow(joint.T, max_case=True) == 1)
    )


@lemma(joint=JOINT, source=THESIS.reads(**BAYES), expect="refuted")
def bayes_flow_equals_parity_as_printed(joint):
    """Under every prior, the reverse additive Bayes flow equals the parity gap.

    The text says only that reverse Bayes flow "can capture" the gap exactly. That announces
    Lemma 8, which holds.
    """
    assume_both_groups_occur(joint)
    return bayes_flow(joint, additive=True) == parity_gap(joint)


@lemma(joint=JOINT, source=THESIS.see(**BAYES))
def additive_flows_are_at_most_half_the_gap(joint):
    """Both additive Bayes flows are at most γ/2, so neither equals γ unless γ is 0."""
    assume_both_groups_occur(joint)
    return all_of(*(flow <= parity_gap(joint) / 2 for flow in additive_flows(joint)))


@lemma(joint=JOINT, source=THESIS.states(**DIRECT), expect="refuted")
def direct_capacity_is_parity_gap_as_printed(joint):
    """Direct capacity is equal to the mean difference γ.

    The appendix plots multiplicative capacity, which is at least 1, so it is read here less 1.
    Theorem 4 is about reverse capacity: the two directions may have been exchanged.
    """
    assume_positive_marginals(joint)
    return capacity(joint.T) - 1 == parity_gap(joint)


@lemma(joint=JOINT, source=THESIS.corrected(**DIRECT))
def direct_capacities_in_terms_of_the_gap(joint):
    """The direct additive capacity is γπ₀π₁/(ρ₀ρ₁), and the multiplicative one is greater by 1."""
    assume_positive_marginals(joint)
    use(reverse_capacities_in_terms_of_the_gap, joint=joint.T)
    pi, rho = joint.prior, joint.T.prior
    direct = parity_gap(joint) * pi[0] * pi[1] / (rho[0] * rho[1])
    require(parity_gap(joint.T) == direct)
    return all_of(capacity(joint.T, additive=True) == direct, capacity(joint.T) == 1 + direct)
