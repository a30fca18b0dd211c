"""Vulnerability, flow, capacity and lift."""

from qifproof import (
    Joint,
    argmax_over,
    assume,
    capacity,
    cascade,
    channels,
    conditional_entropy,
    distributions,
    for_all,
    g_flow,
    gains,
    joints,
    lemma,
    lift,
    log,
    max_case_vulnerability,
    minimum,
    mix,
    mutual_information,
    parallel,
    posterior_vulnerability,
    reals,
    require,
    sum_over,
    tensor,
    vulnerability,
    where,
    xlogy,
)

PRIORS, CHANNELS, JOINTS = distributions("n"), channels("n", "m"), joints("n", "m")
GAINS, PROCESSING = gains("w", "n"), channels("m", "l")


@lemma(joint=joints("n", "m"), gain=GAINS)
def posterior_vulnerability_is_at_least_the_prior(joint, gain):
    """Observing never lowers g-vulnerability."""
    return posterior_vulnerability(joint, gain) >= vulnerability(joint.prior, gain)


@lemma(joint=joints("n", "m"), gain=GAINS)
def worst_posterior_is_at_least_the_average(joint, gain):
    """Max-case g-vulnerability is at least the average posterior one."""
    return max_case_vulnerability(joint, gain) >= posterior_vulnerability(joint, gain)


@lemma(p=PRIORS, q=PRIORS, t=reals(0, 1), gain=GAINS)
def vulnerability_is_convex(p, q, t, gain):
    """V_g(t·p + (1−t)·q) ≤ t·V_g(p) + (1−t)·V_g(q)."""
    mean = t * vulnerability(p, gain) + (1 - t) * vulnerability(q, gain)
    return vulnerability(mix(t, p, q), gain) <= mean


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


@lemma(prior=PRIORS, c=CHANNELS, d=CHANNELS, t=reals(0, 1), gain=GAINS)
def hidden_choice_leaks_at_most_the_mean(prior, c, d, t, gain):
    """Running C with probability t and else D, unseen, leaves at most their mean vulnerability."""

    def after(channel):
        return posterior_vulnerability(Joint.from_channel(prior, channel), gain)

    return after(mix(t, c, d)) <= t * after(c) + (1 - t) * after(d)


@lemma(prior=PRIORS, channel=CHANNELS, gain=gains("w", "n", low=0))
def miracle(prior, channel, gain):
    """No non-negative gain function has a multiplicative flow above Σ_y max_x C[x,y]."""
    assume(vulnerability(prior, gain) > 0)
    return g_flow(Joint.from_channel(prior, channel), gain) <= capacity(channel)


@lemma(prior=PRIORS, channel=CHANNELS, gain=gains("w", "n", high=1))
def additive_miracle(prior, channel, gain):
    """If g ≤ 1 and V_g(π) ≥ 0, the additive flow is at most 1 − Σ_y min_x C[x,y]."""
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
    """A channel's capacity also caps its flow about any other secret correlated with its input."""
    assume(vulnerability(prior, gain) > 0)
    joint = Joint.from_channel(prior, cascade(correlation, channel))
    return g_flow(joint, gain) <= capacity(channel)


@lemma(first=CHANNELS, second=PROCESSING)
def cascade_has_at_most_the_lesser_capacity(first, second):
    """ML(C·R) ≤ min(ML(C), ML(R))."""
    return capacity(cascade(first, second)) <= minimum(capacity(first), capacity(second))


@lemma(c=CHANNELS, d=channels("n", "l"))
def capacity_is_submultiplicative(c, d):
    """ML(C‖D) ≤ ML(C)·ML(D), where both channels run on the same secret."""
    return capacity(parallel(c, d)) <= capacity(c) * capacity(d)


@lemma(c=CHANNELS, d=channels("p", "q"))
def capacity_of_a_tensor_is_the_product(c, d):
    """ML(C⊗D) = ML(C)·ML(D), where each channel has a secret of its own."""
    return capacity(tensor(c, d)) == capacity(c) * capacity(d)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING)
def data_processing_for_lift(prior, channel, processing):
    """C·R has no more lift than C."""
    before, after = before_and_after(prior, channel, processing)
    return lift(after) <= lift(before)


@lemma(prior=distributions("n", full_support=True), channel=CHANNELS)
def capacity_is_at_most_the_lift(prior, channel):
    """With a full-support prior, ML ≤ lift."""
    return capacity(channel) <= lift(Joint.from_channel(prior, channel))


def information(prior, channel):
    return mutual_information(Joint.from_channel(prior, channel))


@lemma(prior=PRIORS, channel=CHANNELS)
def min_capacity_caps_shannon_capacity(prior, channel):
    """I(X;Y) ≤ log ML(C), whatever the prior."""
    return information(prior, channel) <= log(capacity(channel))


@lemma(joint=JOINTS)
def santhi_vardy_bound(joint):
    """H(X|Y) ≥ −log V(X|Y)."""
    return conditional_entropy(joint) >= -log(posterior_vulnerability(joint))


def wrong_guesses_are_errors(joint):
    """Each entry that the best guess misses is part of its chance of error."""
    secrets, outcomes = joint.axes

    def missed(x, y):
        return where(x == argmax_over(secrets, lambda z: joint[z, y]), 0, joint[x, y])

    def in_column(y):
        return sum_over(secrets, lambda x: missed(x, y))

    require(for_all(joint.axes, lambda x, y: missed(x, y) <= in_column(y)))
    return for_all(outcomes, lambda y: in_column(y) <= 1 - posterior_vulnerability(joint))


@lemma(joint=JOINTS, by=wrong_guesses_are_errors)
def fano_inequality(joint):
    """H(X|Y) ≤ h(e) + e·log(n − 1), where e is the best guess's chance of error."""
    (secrets, _), error = joint.axes, 1 - posterior_vulnerability(joint)
    assume(secrets.size >= 2)
    binary = -xlogy(error, error) - xlogy(1 - error, 1 - error)
    return conditional_entropy(joint) <= binary + error * log(secrets.size - 1)
