"""Flow, and the capacities that cap it: the multiplicative ML and the additive ML⁺.

Topic: Leakage.
"""

from qifproof import (
    Joint,
    all_of,
    argmax_over,
    assume,
    bayes_flow,
    capacity,
    cascade,
    channels,
    distributions,
    dobrushin,
    for_all,
    g_flow,
    gains,
    iff,
    joints,
    lemma,
    log,
    minimum,
    mix,
    parallel,
    posterior_vulnerability,
    reals,
    require,
    tensor,
    vulnerability,
)

from .dobrushin import is_null
from .guessing import before_and_after
from .information import information

PRIORS, CHANNELS, JOINTS = distributions("n"), channels("n", "m"), joints("n", "m")
GAINS, PROCESSING, SHARE = gains("w", "n"), channels("m", "l"), reals(0, 1)


def additive_capacity(system):
    return capacity(system, additive=True)


@lemma(joint=JOINTS)
def bayes_flow_is_a_ratio_of_vulnerabilities(joint):
    """Multiplicative Bayes flow is V[J] / V(π)."""
    return bayes_flow(joint) * vulnerability(joint.prior) == posterior_vulnerability(joint)


@lemma(joint=JOINTS)
def additive_bayes_flow_is_a_difference_of_vulnerabilities(joint):
    """Additive Bayes flow is V[J] − V(π)."""
    difference = posterior_vulnerability(joint) - vulnerability(joint.prior)
    return bayes_flow(joint, additive=True) == difference


@lemma(joint=JOINTS, gain=GAINS)
def g_flow_is_a_ratio_of_vulnerabilities(joint, gain):
    """Multiplicative g-flow is V_g[J] / V_g(π)."""
    before = vulnerability(joint.prior, gain)
    assume(before != 0)
    return g_flow(joint, gain) * before == posterior_vulnerability(joint, gain)


@lemma(joint=JOINTS, gain=GAINS)
def additive_g_flow_is_a_difference_of_vulnerabilities(joint, gain):
    """Additive g-flow is V_g[J] − V_g(π)."""
    difference = posterior_vulnerability(joint, gain) - vulnerability(joint.prior, gain)
    return g_flow(joint, gain, additive=True) == difference


@lemma(joint=JOINTS)
def bayes_flow_is_from_one_to_either_size(joint):
    """Multiplicative Bayes flow is at least 1, and at most the number of secrets or of outputs."""
    flow = bayes_flow(joint)
    return all_of(flow >= 1, *(flow <= axis.size for axis in joint.axes))


@lemma(joint=JOINTS)
def additive_bayes_flow_is_from_zero_to_below_one(joint):
    """With n secrets, additive Bayes flow is from 0 to 1 − 1/n."""
    flow = bayes_flow(joint, additive=True)
    return all_of(flow >= 0, flow <= 1 - 1 / joint.axes[0].size)


def by_what_the_output_gains(joint):
    likeliest = argmax_over(joint.axes[0], lambda x: joint.prior[x])
    gained = posterior_vulnerability(joint) - vulnerability(joint.prior)
    require(gained == (bayes_flow(joint) - 1) * vulnerability(joint.prior))
    require(all_of(gained >= 0, vulnerability(joint.prior) > 0))
    return for_all(joint.axes, lambda x, y: joint[x, y] - joint[likeliest, y] <= gained)


@lemma(joint=JOINTS, by=by_what_the_output_gains)
def no_bayes_flow_iff_one_guess_is_always_best(joint):
    """Multiplicative Bayes flow is 1 exactly if the heaviest row is largest in every column."""
    likeliest = argmax_over(joint.axes[0], lambda x: joint.prior[x])
    is_always_best = for_all(joint.axes, lambda x, y: joint[x, y] <= joint[likeliest, y])
    return iff(bayes_flow(joint) == 1, is_always_best)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING)
def data_processing_for_bayes_flow(prior, channel, processing):
    """C·R has no more multiplicative Bayes flow than C.

    Known as: Data processing inequality for Bayes flow.
    """
    before, after = before_and_after(prior, channel, processing)
    return bayes_flow(after) <= bayes_flow(before)


@lemma(channel=CHANNELS)
def capacity_is_from_one_to_either_size(channel):
    """1 ≤ ML ≤ min(n, m), for n secrets and m outputs."""
    return all_of(
        capacity(channel) >= 1, *(capacity(channel) <= axis.size for axis in channel.axes)
    )


@lemma(channel=CHANNELS)
def additive_capacity_is_from_zero_to_one(channel):
    """0 ≤ ML⁺ ≤ 1."""
    return all_of(additive_capacity(channel) >= 0, additive_capacity(channel) <= 1)


@lemma(channel=CHANNELS)
def capacity_is_one_iff_the_channel_is_null(channel):
    """ML = 1 exactly if all rows are equal."""
    return iff(capacity(channel) == 1, is_null(channel))


@lemma(channel=CHANNELS)
def additive_capacity_is_zero_iff_the_channel_is_null(channel):
    """ML⁺ = 0 exactly if all rows are equal."""
    return iff(additive_capacity(channel) == 0, is_null(channel))


@lemma(channel=CHANNELS)
def capacities_cap_dobrushin(channel):
    """η ≤ ML − 1 and η ≤ ML⁺."""
    eta = dobrushin(channel)
    return all_of(eta <= capacity(channel) - 1, eta <= additive_capacity(channel))


@lemma(prior=PRIORS, channel=CHANNELS)
def a_joint_has_at_most_the_capacity_of_its_channel(prior, channel):
    """ML(π▷C) ≤ ML(C), since only the secrets that occur count."""
    return capacity(Joint.from_channel(prior, channel)) <= capacity(channel)


@lemma(prior=PRIORS, channel=CHANNELS)
def bayes_miracle(prior, channel):
    """Multiplicative Bayes flow is at most ML, whatever the prior.

    Known as: Miracle theorem for Bayes flow.
    """
    return bayes_flow(Joint.from_channel(prior, channel)) <= capacity(channel)


@lemma(prior=PRIORS, channel=CHANNELS)
def additive_bayes_miracle(prior, channel):
    """Additive Bayes flow is at most ML⁺, whatever the prior.

    Known as: Additive miracle theorem for Bayes flow.
    """
    return bayes_flow(Joint.from_channel(prior, channel), additive=True) <= additive_capacity(
        channel
    )


@lemma(prior=PRIORS, channel=CHANNELS, gain=gains("w", "n", low=0))
def miracle(prior, channel, gain):
    """No non-negative gain function has a multiplicative flow above Σ_y max_x C[x,y].

    Known as: Miracle theorem.
    """
    assume(vulnerability(prior, gain) > 0)
    return g_flow(Joint.from_channel(prior, channel), gain) <= capacity(channel)


@lemma(prior=PRIORS, channel=CHANNELS, gain=gains("w", "n", high=1))
def additive_miracle(prior, channel, gain):
    """If g ≤ 1 and V_g(π) ≥ 0, the additive flow is at most 1 − Σ_y min_x C[x,y].

    Known as: Additive miracle theorem.
    """
    assume(vulnerability(prior, gain) >= 0)
    flow = g_flow(Joint.from_channel(prior, channel), gain, additive=True)
    return flow <= capacity(channel, additive=True)


@lemma(
    prior=distributions("l"),
    correlation=channels("l", "n"),
    channel=CHANNELS,
    gain=gains("w", "l", low=0),
)
def capacity_caps_dalenius_flow(prior, correlation, channel, gain):
    """A channel's capacity also caps its flow about any other secret correlated with its input.

    Known as: Capacity caps Dalenius leakage.
    """
    assume(vulnerability(prior, gain) > 0)
    joint = Joint.from_channel(prior, cascade(correlation, channel))
    return g_flow(joint, gain) <= capacity(channel)


@lemma(first=CHANNELS, second=PROCESSING)
def cascade_has_at_most_the_lesser_capacity(first, second):
    """ML(C·R) ≤ min(ML(C), ML(R)).

    Known as: Data processing inequality for multiplicative capacity.
    """
    return capacity(cascade(first, second)) <= minimum(capacity(first), capacity(second))


@lemma(first=CHANNELS, second=PROCESSING)
def additive_capacity_is_submultiplicative(first, second):
    """ML⁺(C·R) ≤ ML⁺(C)·ML⁺(R)."""
    product = additive_capacity(first) * additive_capacity(second)
    return additive_capacity(cascade(first, second)) <= product


@lemma(c=CHANNELS, d=CHANNELS, t=SHARE)
def capacity_is_convex(c, d, t):
    """ML(t·C + (1−t)·D) ≤ t·ML(C) + (1−t)·ML(D)."""
    return capacity(mix(t, c, d)) <= t * capacity(c) + (1 - t) * capacity(d)


@lemma(c=CHANNELS, d=CHANNELS, t=SHARE)
def additive_capacity_is_convex(c, d, t):
    """ML⁺(t·C + (1−t)·D) ≤ t·ML⁺(C) + (1−t)·ML⁺(D)."""
    mean = t * additive_capacity(c) + (1 - t) * additive_capacity(d)
    return additive_capacity(mix(t, c, d)) <= mean


@lemma(c=CHANNELS, d=channels("n", "l"))
def a_second_output_adds_capacity(c, d):
    """ML(C‖D) is at least each of ML(C) and ML(D)."""
    both = capacity(parallel(c, d))
    return all_of(capacity(c) <= both, capacity(d) <= both)


@lemma(c=CHANNELS, d=channels("n", "l"))
def capacity_is_submultiplicative(c, d):
    """ML(C‖D) ≤ ML(C)·ML(D), where both channels run on the same secret."""
    return capacity(parallel(c, d)) <= capacity(c) * capacity(d)


@lemma(c=CHANNELS, d=channels("n", "l"))
def additive_capacity_of_parallel_channels(c, d):
    """ML⁺(C‖D) is at least each of ML⁺(C) and ML⁺(D), and at most 1 − (1 − ML⁺(C))·(1 − ML⁺(D))."""
    first, second, both = map(additive_capacity, (c, d, parallel(c, d)))
    return all_of(first <= both, second <= both, both <= 1 - (1 - first) * (1 - second))


@lemma(c=CHANNELS, d=channels("p", "q"))
def capacity_of_a_tensor_is_the_product(c, d):
    """ML(C⊗D) = ML(C)·ML(D), where each channel has a secret of its own."""
    return capacity(tensor(c, d)) == capacity(c) * capacity(d)


@lemma(c=CHANNELS, d=channels("p", "q"))
def additive_capacity_of_a_tensor(c, d):
    """1 − ML⁺(C⊗D) = (1 − ML⁺(C))·(1 − ML⁺(D))."""
    product = (1 - additive_capacity(c)) * (1 - additive_capacity(d))
    return 1 - additive_capacity(tensor(c, d)) == product


@lemma(prior=PRIORS, channel=CHANNELS)
def min_capacity_caps_shannon_capacity(prior, channel):
    """I(X;Y) ≤ log ML(C), whatever the prior.

    Known as: Min-capacity caps Shannon capacity.
    """
    return information(prior, channel) <= log(capacity(channel))
