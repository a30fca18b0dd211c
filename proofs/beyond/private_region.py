"""The exact regions of 2×2 Bayes flows under ε-local differential privacy, with k = e^ε.

We found no earlier statement of them. As k grows, they become the regions of Lemmas 1 and 3.
No witness depends on k: each is the most private joint with its flows.

Topic: Local differential privacy.
"""

from qifproof import (
    Joint,
    all_of,
    assume,
    channels,
    distributions,
    implies,
    is_distribution,
    is_ldp,
    joints,
    lemma,
    reals,
    require,
    use,
)

from ._flows import flows


def is_private(joint, k):
    """`is_ldp(joint.channel, k)` without the division, so that a group may be empty."""
    p, q = joint.prior
    return all_of(*(all_of(u * q <= k * v * p, v * p <= k * u * q) for u, v in joint.columns))


def private_joint(prior, channel, k):
    """π ▷ C for an LDP channel, with the hypotheses of the lemmas on joints checked."""
    assume(is_ldp(channel, k))
    joint = Joint.from_channel(prior, channel)
    require(is_distribution(joint))
    require(is_private(joint, k))
    return joint


def relabellings(joint):
    """The joint with its groups, its outcomes, both or neither exchanged."""
    (a, b), (c, d) = joint
    return map(Joint, ([[a, b], [c, d]], [[b, a], [d, c]], [[c, d], [a, b]], [[d, c], [b, a]]))


def attains(joint, alpha, beta, k, additive=False):
    reverse, direct = flows(joint, additive)
    return all_of(reverse == alpha, direct == beta, is_ldp(joint.channel, k))


def direct_flow_is_capped(alpha, beta, k):
    return 2 * alpha**2 * (beta - 1) <= (k - 1) * beta * (3 * alpha - (alpha + 1) * beta)


def reverse_flow_is_capped(alpha, beta, k):
    return 2 * beta * (alpha - 1) <= (k - 1) * (3 * beta - (beta + 1) * alpha)


def in_private_region(alpha, beta, k):
    caps = direct_flow_is_capped(alpha, beta, k), reverse_flow_is_capped(alpha, beta, k)
    return all_of(alpha >= 1, beta >= 1, *caps)


def balanced(alpha, beta):
    """A joint with equally likely outcomes, and flows α ≤ β."""
    return Joint.from_counts(
        [
            [alpha * beta + beta - alpha, alpha + beta - alpha * beta],
            [3 * alpha - beta - alpha * beta, alpha * beta + alpha - beta],
        ]
    )


@lemma(joint=joints(2, 2), k=reals(1))
def privacy_caps_direct_flow_on_the_diagonal(joint, k):
    """The cap on β, where group 0 is the heavier and each group favours its own outcome."""
    (a, b), (c, d) = joint
    assume(a + b >= c + d, a >= b, d >= c, a * (c + d) <= k * c * (a + b))
    return direct_flow_is_capped(*flows(joint), k)


@lemma(joint=joints(2, 2), k=reals(1))
def privacy_caps_direct_flow(joint, k):
    """Under LDP, 2α²(β−1) ≤ (k−1)·β·(3α − (α+1)β)."""
    assume(is_private(joint, k))
    for relabelled in relabellings(joint):
        use(privacy_caps_direct_flow_on_the_diagonal, joint=relabelled, k=k)
    return direct_flow_is_capped(*flows(joint), k)


@lemma(joint=joints(2, 2), k=reals(1))
def privacy_caps_reverse_flow(joint, k):
    """Under LDP, 2β(α−1) ≤ (k−1)(3β − (β+1)α)."""
    assume(is_private(joint, k))
    return reverse_flow_is_capped(*flows(joint), k)


@lemma(prior=distributions(2), channel=channels(2, 2), k=reals(1))
def private_region_holds_all_flows(prior, channel, k):
    """Whatever the prior, the flows of an LDP channel are at least 1 and obey both caps."""
    joint = private_joint(prior, channel, k)
    use(privacy_caps_direct_flow, joint=joint, k=k)
    use(privacy_caps_reverse_flow, joint=joint, k=k)
    return in_private_region(*flows(joint), k)


@lemma(alpha=reals(), beta=reals(), k=reals(1))
def private_region_is_attained_above(alpha, beta, k):
    """Each α ≤ β within the two caps is attained under LDP, with equally likely outcomes."""
    assume(in_private_region(alpha, beta, k), alpha <= beta)
    return attains(balanced(alpha, beta), alpha, beta, k)


@lemma(alpha=reals(), beta=reals(), k=reals(1))
def private_region_is_attained_below(alpha, beta, k):
    """Each α ≥ β within the two caps is attained under LDP, with equally likely groups."""
    assume(in_private_region(alpha, beta, k), alpha >= beta)
    return attains(balanced(beta, alpha).T, alpha, beta, k)


def additive_direct_flow_is_capped(alpha, beta, k):
    return 4 * beta <= (k - 1) * (1 + 2 * beta - 2 * alpha) * (1 + 2 * alpha - 4 * beta)


def additive_reverse_flow_is_capped(alpha, beta, k):
    return 4 * alpha <= (k - 1) * (1 + 2 * beta - 4 * alpha)


def in_additive_private_region(alpha, beta, k):
    direct = additive_direct_flow_is_capped(alpha, beta, k)
    return all_of(alpha >= 0, beta >= 0, direct, additive_reverse_flow_is_capped(alpha, beta, k))


def additively_balanced(alpha, beta):
    """A joint with equally likely outcomes, and additive flows α ≤ β."""
    return Joint.from_counts(
        [[1 + 4 * beta - 2 * alpha, 1 - 2 * alpha], [1 + 2 * alpha - 4 * beta, 1 + 2 * alpha]]
    )


@lemma(joint=joints(2, 2), k=reals(1))
def privacy_caps_additive_flow_on_the_diagonal(joint, k):
    """The additive cap on β, where group 0 is the heavier and each favours its own outcome."""
    (a, b), (c, d) = joint
    assume(a + b >= c + d, a >= b, d >= c, a * (c + d) <= k * c * (a + b))
    return additive_direct_flow_is_capped(*flows(joint, additive=True), k)


@lemma(joint=joints(2, 2), k=reals(1))
def privacy_caps_additive_direct_flow(joint, k):
    """Under LDP, additive flows obey 4β ≤ (k−1)(1+2β−2α)(1+2α−4β)."""
    assume(is_private(joint, k))
    for relabelled in relabellings(joint):
        use(privacy_caps_additive_flow_on_the_diagonal, joint=relabelled, k=k)
    alpha, beta = flows(joint, additive=True)
    require(all_of(alpha >= 0, 2 * alpha <= 1))
    require(implies(beta == 0, additive_direct_flow_is_capped(alpha, beta, k)))
    return additive_direct_flow_is_capped(alpha, beta, k)


@lemma(joint=joints(2, 2), k=reals(1))
def privacy_caps_additive_reverse_flow(joint, k):
    """Under LDP, additive flows obey 4α ≤ (k−1)(1+2β−4α)."""
    assume(is_private(joint, k))
    return additive_reverse_flow_is_capped(*flows(joint, additive=True), k)


@lemma(prior=distributions(2), channel=channels(2, 2), k=reals(1))
def additive_private_region_holds_all_flows(prior, channel, k):
    """Whatever the prior, an LDP channel has additive flows of at least 0, within both caps."""
    joint = private_joint(prior, channel, k)
    use(privacy_caps_additive_direct_flow, joint=joint, k=k)
    use(privacy_caps_additive_reverse_flow, joint=joint, k=k)
    return in_additive_private_region(*flows(joint, additive=True), k)


@lemma(alpha=reals(), beta=reals(), k=reals(1))
def additive_private_region_is_attained_above(alpha, beta, k):
    """Each α ≤ β within the additive caps is attained under LDP, with equally likely outcomes."""
    assume(in_additive_private_region(alpha, beta, k), alpha <= beta)
    return attains(additively_balanced(alpha, beta), alpha, beta, k, additive=True)


@lemma(alpha=reals(), beta=reals(), k=reals(1))
def additive_private_region_is_attained_below(alpha, beta, k):
    """Each α ≥ β within the additive caps is attained under LDP, with equally likely groups."""
    assume(in_additive_private_region(alpha, beta, k), alpha >= beta)
    return attains(additively_balanced(beta, alpha).T, alpha, beta, k, additive=True)
