"""What cascades, hidden choices and repeated observations do to leakage, at every size."""

from qifproof import (
    Joint,
    capacity,
    cascade,
    channels,
    distributions,
    gains,
    lemma,
    lift,
    max_case_vulnerability,
    minimum,
    mix,
    parallel,
    parity_gap,
    posterior_vulnerability,
    reals,
    tensor,
)

PRIORS, CHANNELS, GAINS = distributions("n"), channels("n", "m"), gains("w", "n")
PROCESSING = channels("m", "l")


def before_and_after(prior, channel, processing):
    processed = cascade(channel, processing)
    return Joint.from_channel(prior, channel), Joint.from_channel(prior, processed)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING, gain=GAINS)
def data_processing_for_vulnerability(prior, channel, processing, gain):
    """C·R has no more posterior g-vulnerability than C."""
    before, after = before_and_after(prior, channel, processing)
    return posterior_vulnerability(after, gain) <= posterior_vulnerability(before, gain)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING, gain=GAINS)
def data_processing_for_max_case_vulnerability(prior, channel, processing, gain):
    """C·R has no more max-case g-vulnerability than C."""
    before, after = before_and_after(prior, channel, processing)
    return max_case_vulnerability(after, gain) <= max_case_vulnerability(before, gain)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING)
def data_processing_for_lift(prior, channel, processing):
    """C·R has no more lift than C."""
    before, after = before_and_after(prior, channel, processing)
    return lift(after) <= lift(before)


@lemma(first=CHANNELS, second=PROCESSING)
def cascade_has_at_most_the_lesser_capacity(first, second):
    """ML(C·R) ≤ min(ML(C), ML(R))."""
    return capacity(cascade(first, second)) <= minimum(capacity(first), capacity(second))


@lemma(prior=PRIORS, c=CHANNELS, d=CHANNELS, t=reals(0, 1), gain=GAINS)
def hidden_choice_leaks_at_most_the_mean(prior, c, d, t, gain):
    """Running C with probability t and else D, unseen, leaves at most their mean vulnerability."""

    def after(channel):
        return posterior_vulnerability(Joint.from_channel(prior, channel), gain)

    return after(mix(t, c, d)) <= t * after(c) + (1 - t) * after(d)


@lemma(c=CHANNELS, d=channels("n", "l"))
def capacity_is_submultiplicative(c, d):
    """ML(C‖D) ≤ ML(C)·ML(D), where both channels run on the same secret."""
    return capacity(parallel(c, d)) <= capacity(c) * capacity(d)


@lemma(c=CHANNELS, d=channels("p", "q"))
def capacity_of_a_tensor_is_the_product(c, d):
    """ML(C⊗D) = ML(C)·ML(D), where each channel has a secret of its own."""
    return capacity(tensor(c, d)) == capacity(c) * capacity(d)


@lemma(channel=CHANNELS, processing=PROCESSING, expect="refuted")
def a_cascade_never_widens_the_parity_gap(channel, processing):
    """C·R has no wider parity gap than C.

    It fails from four classes on: the gap is that of one class, and merging two can add theirs.
    """
    return parity_gap(cascade(channel, processing)) <= parity_gap(channel)
