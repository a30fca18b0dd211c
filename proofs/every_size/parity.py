"""Statistical parity and null channels, beside flow and information.

Topic: Fairness.
"""

from qifproof import (
    Joint,
    assume,
    bayes_flow,
    bundled,
    cascade,
    channels,
    distributions,
    for_all,
    iff,
    joints,
    lemma,
    mutual_information,
    parity_gap,
    total_variation,
    use,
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


@lemma(prior=distributions(2), channel=channels(2, "m"))
def total_variation_caps_additive_direct_flow(prior, channel):
    """Two groups of shares p and 1 − p have additive direct flow at most 2p(1 − p)·TV.

    TV is the total variation between their rows. With two classes it is γ, and this is the
    additive bound of the thesis's Theorem 3.
    """
    p, distance = prior[0], total_variation(channel[0], channel[1])
    direct = Joint.from_channel(prior, channel).T
    return bayes_flow(direct, additive=True) <= 2 * p * (1 - p) * distance


@lemma(channel=channels("n", "m"), processing=channels("m", "l"), expect="refuted")
def a_cascade_never_widens_the_parity_gap(channel, processing):
    """C·R has no wider parity gap than C.

    It fails from four classes on: the gap is that of one class, and merging two can add theirs.

    What holds instead: `processing_never_widens_the_parity_gap`,
    `preprocessing_for_the_parity_gap`, `dobrushin_is_submultiplicative`.
    """
    return parity_gap(cascade(channel, processing)) <= parity_gap(channel)


def by_pinsker(prior, channel):
    use(bundled("pinsker_for_information"), prior=prior, channel=channel)


@lemma(prior=distributions(2), channel=channels(2, 2), by=by_pinsker)
def a_parity_gap_leaks_information(prior, channel):
    """I ≥ 2p(1 − p)·γ² in nats, for two groups of shares p and 1 − p, and two classes."""
    shared = mutual_information(Joint.from_channel(prior, channel))
    return shared >= 2 * prior[0] * prior[1] * parity_gap(channel) ** 2
