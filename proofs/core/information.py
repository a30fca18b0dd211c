"""Mutual information, in nats. X is the secret, and Y and Z are outputs.

Topic: Shannon's measures.
"""

from qifproof import (
    Joint,
    all_of,
    assume,
    cascade,
    channels,
    conditional_entropy,
    distributions,
    entropy,
    for_all,
    iff,
    is_dominated,
    joints,
    kl_divergence,
    lemma,
    log,
    mix,
    mutual_information,
    parallel,
    pushforward,
    reals,
    require,
    sum_over,
    tensor,
    total_variation,
)

from .divergences import term_by_term

PRIORS, CHANNELS, JOINTS = distributions("n"), channels("n", "m"), joints("n", "m")
SHARE = reals(0, 1)


def information(prior, channel):
    return mutual_information(Joint.from_channel(prior, channel))


@lemma(joint=JOINTS)
def information_is_the_fall_in_entropy(joint):
    """I(X;Y) = H(X) − H(X|Y).

    Known as: Mutual information is the fall in entropy.
    """
    return mutual_information(joint) == entropy(joint.prior) - conditional_entropy(joint)


@lemma(joint=JOINTS)
def information_is_from_zero_to_the_entropy(joint):
    """0 ≤ I(X;Y) ≤ H(X)."""
    shared = mutual_information(joint)
    return all_of(shared >= 0, shared <= entropy(joint.prior))


@lemma(joint=JOINTS)
def shannon_flow_is_the_same_in_both_directions(joint):
    """I(X;Y) = I(Y;X), so the pairs of reverse and direct Shannon flow lie on the diagonal.

    Known as: Symmetry of mutual information.
    """
    return mutual_information(joint) == mutual_information(joint.T)


@lemma(joint=JOINTS)
def information_is_at_most_log_of_either_size(joint):
    """I(X;Y) ≤ log n and I(X;Y) ≤ log m, for n secrets and m outputs."""
    return all_of(*(mutual_information(joint) <= log(axis.size) for axis in joint.axes))


@lemma(joint=JOINTS)
def no_information_iff_independent(joint):
    """I(X;Y) = 0 exactly when the joint is the product of its marginals."""
    independent = for_all(joint.axes, lambda x, y: joint[x, y] == joint.prior[x] * joint.T.prior[y])
    return iff(mutual_information(joint) == 0, independent)


@lemma(prior=PRIORS, channel=CHANNELS, processing=channels("m", "l"))
def data_processing_for_information(prior, channel, processing):
    """I(X;Z) ≤ I(X;Y), where Z is made from Y alone.

    Known as: Data processing inequality; data processing inequality for mutual information.
    """
    return information(prior, cascade(channel, processing)) <= information(prior, channel)


@lemma(prior=distributions("l"), processing=channels("l", "n"), channel=CHANNELS)
def preprocessing_for_information(prior, processing, channel):
    """I(W;Y) ≤ I(X;Y), where X is made from W, and Y from X alone.

    Known as: Data processing inequality for pre-processing.
    """
    direct = information(pushforward(prior, processing), channel)
    return information(prior, cascade(processing, channel)) <= direct


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, t=SHARE)
def information_is_concave_in_the_prior(p, q, channel, t):
    """Under a mixture of priors, a channel carries at least the mean information.

    Known as: Concavity of mutual information in the prior.
    """
    mean = t * information(p, channel) + (1 - t) * information(q, channel)
    return information(mix(t, p, q), channel) >= mean


@lemma(prior=PRIORS, c=CHANNELS, d=CHANNELS, t=SHARE)
def information_is_convex_in_the_channel(prior, c, d, t):
    """A mixture of channels carries at most the mean information.

    Known as: Convexity of mutual information in the channel.
    """
    mean = t * information(prior, c) + (1 - t) * information(prior, d)
    return information(prior, mix(t, c, d)) <= mean


@lemma(prior=PRIORS, c=CHANNELS, d=channels("n", "l"))
def a_second_output_adds_information(prior, c, d):
    """I(X;Y,Z) is at least each of I(X;Y) and I(X;Z)."""
    both = information(prior, parallel(c, d))
    return all_of(information(prior, c) <= both, information(prior, d) <= both)


@lemma(prior=PRIORS, c=CHANNELS, d=channels("n", "l"))
def information_is_subadditive(prior, c, d):
    """I(X;Y,Z) ≤ I(X;Y) + I(X;Z), where both channels run on the same secret.

    Known as: Subadditivity of mutual information.
    """
    return information(prior, parallel(c, d)) <= information(prior, c) + information(prior, d)


@lemma(a=JOINTS, b=joints("p", "q"))
def information_is_additive(a, b):
    """I(X,X′;Y,Y′) = I(X;Y) + I(X′;Y′), where the two pairs are independent.

    Known as: Additivity of mutual information.
    """
    return mutual_information(tensor(a, b)) == mutual_information(a) + mutual_information(b)


@lemma(p=PRIORS, c=CHANNELS, q=distributions("k"), d=channels("k", "l"))
def information_of_independent_channels(p, c, q, d):
    """Two channels with independent secrets carry the sum of their informations."""
    return information(tensor(p, q), tensor(c, d)) == information(p, c) + information(q, d)


@lemma(prior=PRIORS, channel=CHANNELS, q=distributions("m"))
def information_is_at_most_the_mean_divergence(prior, channel, q):
    """I(X;Y) ≤ Σ π[x]·D(C[x]‖q), for any q that dominates the rows.

    Known as: Variational upper bound on mutual information.
    """
    assume(for_all(prior.axes, lambda x: is_dominated(channel[x], q)))
    mean = sum_over(prior.axes, lambda x: prior[x] * kl_divergence(channel[x], q))
    return information(prior, channel) <= mean


@lemma(prior=PRIORS, channel=CHANNELS)
def information_is_the_mean_divergence_from_the_output(prior, channel):
    """I(X;Y) = Σ π[x]·D(C[x]‖πC), if the output dominates the rows."""
    output = pushforward(prior, channel)
    assume(for_all(prior.axes, lambda x: is_dominated(channel[x], output)))
    mean = sum_over(prior.axes, lambda x: prior[x] * kl_divergence(channel[x], output))
    return information(prior, channel) == mean


def row_by_row(prior, channel):
    output = pushforward(prior, channel)
    require(for_all(channel.axes, lambda x, y: prior[x] * channel[x, y] <= output[y]))
    for_all(prior.axes, lambda x: term_by_term(channel[x], output, prior[x]))


@lemma(prior=PRIORS, channel=CHANNELS, by=row_by_row)
def pinsker_for_information(prior, channel):
    """I(X;Y) is at least twice the mean squared total variation between a row and the output.

    Known as: Pinsker's inequality for mutual information.
    """
    output = pushforward(prior, channel)
    mean = sum_over(prior.axes, lambda x: prior[x] * total_variation(channel[x], output) ** 2)
    return information(prior, channel) >= 2 * mean
