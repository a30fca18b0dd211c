"""Statistical parity and null channels, for any numbers of groups and classes."""

from qifproof import (
    Joint,
    assume,
    bayes_flow,
    capacity,
    channels,
    distributions,
    for_all,
    iff,
    joints,
    lemma,
    parity_gap,
    total_variation,
)


def is_null(channel):
    """All its rows are equal."""
    groups, _ = channel.axes
    return for_all((groups, groups), lambda x, z: channel[x] == channel[z])


@lemma(joint=joints("n", "m"))
def a_channel_is_null_iff_its_reverse_is(joint):
    """If every group and class occurs, the direct channel is null exactly if the reverse one is."""
    groups, classes = joint.axes
    assume(for_all(groups, lambda x: joint.prior[x] > 0))
    assume(for_all(classes, lambda y: joint.T.prior[y] > 0))
    return iff(is_null(joint.channel), is_null(joint.T.channel))


@lemma(channel=channels("n", "m"))
def parity_holds_iff_the_channel_is_null(channel):
    """The parity gap is 0 exactly if all groups have the same rates."""
    return iff(parity_gap(channel) == 0, is_null(channel))


@lemma(channel=channels("n", "m"))
def parity_holds_iff_capacity_is_minimal(channel):
    """The parity gap is 0 exactly if ML = 1."""
    return iff(parity_gap(channel) == 0, capacity(channel) == 1)


@lemma(prior=distributions(2), channel=channels(2, "m"))
def total_variation_caps_additive_direct_flow(prior, channel):
    """Two groups of shares p and 1 − p have additive direct flow at most 2p(1 − p)·TV.

    TV is the total variation between their rows. With two classes it is γ, and this is the
    additive bound of the thesis's Theorem 3.
    """
    p, distance = prior[0], total_variation(channel[0], channel[1])
    direct = Joint.from_channel(prior, channel).T
    return bayes_flow(direct, additive=True) <= 2 * p * (1 - p) * distance
