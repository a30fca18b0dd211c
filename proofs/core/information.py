"""Mutual information, in nats. X is the secret, and Y and Z are outputs."""

from qifproof import (
    Joint,
    all_of,
    cascade,
    channels,
    distributions,
    entropy,
    for_all,
    iff,
    joints,
    lemma,
    mutual_information,
    parallel,
    pushforward,
    require,
    sum_over,
    total_variation,
)

from .divergences import term_by_term

PRIORS, CHANNELS, JOINTS = distributions("n"), channels("n", "m"), joints("n", "m")


def information(prior, channel):
    return mutual_information(Joint.from_channel(prior, channel))


@lemma(joint=JOINTS)
def information_is_from_zero_to_the_entropy(joint):
    """0 ≤ I(X;Y) ≤ H(X)."""
    shared = mutual_information(joint)
    return all_of(shared >= 0, shared <= entropy(joint.prior))


@lemma(joint=JOINTS)
def shannon_flow_is_the_same_in_both_directions(joint):
    """I(X;Y) = I(Y;X), so the pairs of reverse and direct Shannon flow lie on the diagonal."""
    return mutual_information(joint) == mutual_information(joint.T)


@lemma(joint=JOINTS)
def no_information_iff_independent(joint):
    """I(X;Y) = 0 exactly when the joint is the product of its marginals."""
    independent = for_all(joint.axes, lambda x, y: joint[x, y] == joint.prior[x] * joint.T.prior[y])
    return iff(mutual_information(joint) == 0, independent)


@lemma(prior=PRIORS, channel=CHANNELS, processing=channels("m", "l"))
def data_processing_for_information(prior, channel, processing):
    """I(X;Z) ≤ I(X;Y), where Z is made from Y alone."""
    return information(prior, cascade(channel, processing)) <= information(prior, channel)


@lemma(prior=PRIORS, c=CHANNELS, d=channels("n", "l"))
def information_is_subadditive(prior, c, d):
    """I(X;Y,Z) ≤ I(X;Y) + I(X;Z), where both channels run on the same secret."""
    return information(prior, parallel(c, d)) <= information(prior, c) + information(prior, d)


def row_by_row(prior, channel):
    output = pushforward(prior, channel)
    require(for_all(channel.axes, lambda x, y: prior[x] * channel[x, y] <= output[y]))
    for_all(prior.axes, lambda x: term_by_term(channel[x], output, prior[x]))


@lemma(prior=PRIORS, channel=CHANNELS, by=row_by_row)
def pinsker_for_information(prior, channel):
    """I(X;Y) is at least twice the mean squared total variation between a row and the output."""
    output = pushforward(prior, channel)
    mean = sum_over(prior.axes, lambda x: prior[x] * total_variation(channel[x], output) ** 2)
    return information(prior, channel) >= 2 * mean
