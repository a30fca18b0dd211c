"""Statistical parity and null channels, for any numbers of groups and classes."""

from qifproof import assume, capacity, channels, for_all, iff, joints, lemma, parity_gap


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
