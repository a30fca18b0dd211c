"""The results of any_shape.py at 4×4, which are verified only on request.

Topic: Reverse and direct flow.
"""

from qifproof import Joint, all_of, assume, exact_region, joints, lemma, use

from ._flows import flows, in_square_region, square_witnesses, within_cap


def rotations(joint):
    """The joint with each of its rows first."""
    return [Joint([*joint][x:] + [*joint][:x]) for x in range(len(joint))]


def largest_first(values):
    return all_of(*(values[0] >= value for value in values))


@lemma(joint=joints(4, 4), slow=True)
def cap_holds_for_sorted_joints(joint):
    """The bound at 4×4, where row 0 is the heaviest and is largest in column 0."""
    assume(largest_first(joint.prior), largest_first(joint[0]))
    return within_cap(*flows(joint), 4, 4)


@lemma(joint=joints(4, 4), slow=True)
def cap_holds_for_sorted_rows(joint):
    """The bound at 4×4, where row 0 is the heaviest, whatever the order of the columns."""
    assume(largest_first(joint.prior))
    for rotated in rotations(joint.T):
        use(cap_holds_for_sorted_joints, joint=rotated.T)
    return within_cap(*flows(joint), 4, 4)


@lemma(joint=joints("n", "m"), sizes=[(4, 4)], slow=True)
def reverse_flow_caps_direct_flow_at_any_shape(joint):
    """With reverse flow α and direct flow β, (α+1)β ≤ (m+1)α − (m−n)."""
    for rotated in rotations(joint):
        use(cap_holds_for_sorted_rows, joint=rotated)
    return within_cap(*flows(joint), *joint.shape)


def capped_flows(joint):
    use(reverse_flow_caps_direct_flow_at_any_shape, joint=joint)
    use(reverse_flow_caps_direct_flow_at_any_shape, joint=joint.T)
    return flows(joint)


@exact_region(of=capped_flows, over=joints(4, 4), witness=square_witnesses(4), slow=True)
def four_by_four_region(alpha, beta):
    """The flows of 4×4 joints fill the region where 1 ≤ β ≤ 5α/(α+1) and 1 ≤ α ≤ 5β/(β+1)."""
    return in_square_region(alpha, beta, 4)
