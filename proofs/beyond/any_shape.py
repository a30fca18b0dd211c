"""Reverse and direct Bayes flow past 2×2: what is attained. We found no earlier statement.

Topic: Reverse and direct flow.
"""

from fractions import Fraction

from qifproof import Joint, all_of, exact_region, joints, lemma, reals, use

from ._flows import flows, in_square_region, square_witnesses, within_cap


# every_size/flows.py has this for every size. The statement of the region below uses this instance.
@lemma(joint=joints("n", "m"), sizes=[(3, 3)])
def reverse_flow_caps_direct_flow_at_any_shape(joint):
    """With reverse flow α and direct flow β, (α+1)β ≤ (m+1)α − (m−n)."""
    return within_cap(*flows(joint), *joint.shape)


def capped_flows(joint):
    use(reverse_flow_caps_direct_flow_at_any_shape, joint=joint)
    use(reverse_flow_caps_direct_flow_at_any_shape, joint=joint.T)
    return flows(joint)


@exact_region(of=capped_flows, over=joints(3, 3), witness=square_witnesses(3))
def three_by_three_region(alpha, beta):
    """The flows of 3×3 joints fill the region where 1 ≤ β ≤ 4α/(α+1) and 1 ≤ α ≤ 4β/(β+1)."""
    return in_square_region(alpha, beta, 3)


@lemma(alpha=reals(0, "1/2"))
def two_group_additive_cap_is_attained(alpha):
    """Two classes attain the additive β = 1/4 + α/2 at every α, and empty ones change no flow."""
    joint = Joint.from_counts([[2, 1 - 2 * alpha, 0], [0, 1 + 2 * alpha, 0]])
    reverse, direct = flows(joint, additive=True)
    return all_of(reverse == alpha, direct == Fraction(1, 4) + alpha / 2)
