"""The statistical parity gap γ of a channel from groups to classes."""

from qifproof import capacity, channels, for_all, iff, lemma, parity_gap


def is_null(channel):
    """All its rows are equal."""
    groups, _ = channel.axes
    return for_all((groups, groups), lambda x, z: channel[x] == channel[z])


@lemma(channel=channels("n", "m"))
def parity_holds_iff_the_channel_is_null(channel):
    """The parity gap is 0 exactly if all groups have the same rates."""
    return iff(parity_gap(channel) == 0, is_null(channel))


@lemma(channel=channels("n", "m"))
def parity_holds_iff_capacity_is_minimal(channel):
    """The parity gap is 0 exactly if ML = 1."""
    return iff(parity_gap(channel) == 0, capacity(channel) == 1)
