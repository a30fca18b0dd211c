"""The statistical parity gap γ of a channel from groups to classes.

Topic: Fairness.
"""

from qifproof import (
    all_of,
    capacity,
    cascade,
    channels,
    dobrushin,
    iff,
    lemma,
    mix,
    parity_gap,
    reals,
)

from .dobrushin import is_null

CHANNELS = channels("n", "m")


@lemma(channel=CHANNELS)
def parity_gap_is_from_zero_to_one(channel):
    """0 ≤ γ ≤ 1."""
    return all_of(parity_gap(channel) >= 0, parity_gap(channel) <= 1)


@lemma(channel=channels("n", "m"))
def parity_holds_iff_the_channel_is_null(channel):
    """The parity gap is 0 exactly if all groups have the same rates."""
    return iff(parity_gap(channel) == 0, is_null(channel))


@lemma(channel=channels("n", "m"))
def parity_holds_iff_capacity_is_minimal(channel):
    """The parity gap is 0 exactly if ML = 1."""
    return iff(parity_gap(channel) == 0, capacity(channel) == 1)


@lemma(channel=CHANNELS)
def dobrushin_caps_the_parity_gap(channel):
    """γ ≤ η."""
    return parity_gap(channel) <= dobrushin(channel)


@lemma(processing=channels("l", "n"), channel=CHANNELS)
def preprocessing_for_the_parity_gap(processing, channel):
    """R·C has no wider parity gap than C."""
    return parity_gap(cascade(processing, channel)) <= parity_gap(channel)


@lemma(c=CHANNELS, d=CHANNELS, t=reals(0, 1))
def parity_gap_is_convex(c, d, t):
    """γ(t·C + (1−t)·D) ≤ t·γ(C) + (1−t)·γ(D)."""
    return parity_gap(mix(t, c, d)) <= t * parity_gap(c) + (1 - t) * parity_gap(d)
