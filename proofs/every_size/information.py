"""Shannon's measures, alone and beside vulnerability, total variation and parity, at every size."""

from qifproof import (
    Joint,
    all_of,
    argmax_over,
    assume,
    capacity,
    cascade,
    channels,
    conditional_entropy,
    distributions,
    entropy,
    for_all,
    iff,
    implies,
    is_dominated,
    joints,
    kl_divergence,
    lemma,
    log,
    mix,
    mutual_information,
    parallel,
    parity_gap,
    posterior_vulnerability,
    pushforward,
    reals,
    require,
    squared_hellinger,
    sum_over,
    total_variation,
    use,
    where,
    xlogy,
)

PRIORS, CHANNELS, JOINTS = distributions("n"), channels("n", "m"), joints("n", "m")


def information(prior, channel):
    return mutual_information(Joint.from_channel(prior, channel))


def assume_finite_divergence(p, q):
    assume(is_dominated(p, q))


@lemma(prior=PRIORS)
def entropy_is_from_zero_to_log_n(prior):
    """0 ≤ H(X) ≤ log n."""
    (secrets,) = prior.axes
    return all_of(entropy(prior) >= 0, entropy(prior) <= log(secrets.size))


@lemma(joint=JOINTS)
def information_is_from_zero_to_the_entropy(joint):
    """0 ≤ I(X;Y) ≤ H(X)."""
    shared = mutual_information(joint)
    return all_of(shared >= 0, shared <= entropy(joint.prior))


@lemma(joint=JOINTS)
def no_information_iff_independent(joint):
    """I(X;Y) = 0 exactly when the joint is the product of its marginals."""
    independent = for_all(joint.axes, lambda x, y: joint[x, y] == joint.prior[x] * joint.T.prior[y])
    return iff(mutual_information(joint) == 0, independent)


@lemma(p=PRIORS, q=PRIORS, t=reals(0, 1))
def entropy_is_concave(p, q, t):
    """A mixture has at least the mean of the entropies."""
    return entropy(mix(t, p, q)) >= t * entropy(p) + (1 - t) * entropy(q)


@lemma(p=PRIORS, q=PRIORS)
def divergence_is_not_negative(p, q):
    """D(p‖q) ≥ 0, wherever it is finite."""
    assume_finite_divergence(p, q)
    return kl_divergence(p, q) >= 0


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def data_processing_for_divergence(p, q, channel):
    """D(pC‖qC) ≤ D(p‖q), wherever that is finite."""
    assume_finite_divergence(p, q)
    return kl_divergence(pushforward(p, channel), pushforward(q, channel)) <= kl_divergence(p, q)


@lemma(prior=PRIORS, channel=CHANNELS, processing=channels("m", "l"))
def data_processing_for_information(prior, channel, processing):
    """I(X;Z) ≤ I(X;Y), where Z is made from Y alone."""
    return information(prior, cascade(channel, processing)) <= information(prior, channel)


@lemma(prior=PRIORS, c=CHANNELS, d=channels("n", "l"))
def information_is_subadditive(prior, c, d):
    """I(X;Y,Z) ≤ I(X;Y) + I(X;Z), where both channels run on the same secret."""
    return information(prior, parallel(c, d)) <= information(prior, c) + information(prior, d)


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


@lemma(w=reals(0), a=reals(0), b=reals(0), t=reals())
def pinsker_for_one_term(w, a, b, t):
    """A term of a divergence, with any weight w, is at least a quadratic in any t."""
    assume(implies(w * a > 0, b > 0))
    quadratic = a - b + 2 * t * abs(a - b) - 2 * t**2 * (a + 2 * b) / 3
    return xlogy(w * a, a) - xlogy(w * a, b) >= w * quadratic


def term_by_term(p, q, weight):
    distance = total_variation(p, q)
    for_all(p.axes, lambda x: use(pinsker_for_one_term, w=weight, a=p[x], b=q[x], t=distance))


@lemma(p=PRIORS, q=PRIORS, by=lambda p, q: term_by_term(p, q, 1))
def pinsker_inequality(p, q):
    """D(p‖q) ≥ 2·TV(p, q)², wherever it is finite."""
    assume_finite_divergence(p, q)
    return kl_divergence(p, q) >= 2 * total_variation(p, q) ** 2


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


@lemma(p=PRIORS, q=PRIORS)
def squared_hellinger_is_at_most_total_variation(p, q):
    """1 − Σ √(p·q) ≤ TV(p, q)."""
    return squared_hellinger(p, q) <= total_variation(p, q)


@lemma(joint=JOINTS)
def shannon_flow_is_the_same_in_both_directions(joint):
    """I(X;Y) = I(Y;X), so the pairs of reverse and direct Shannon flow lie on the diagonal."""
    return mutual_information(joint) == mutual_information(joint.T)


def by_pinsker(prior, channel):
    use(pinsker_for_information, prior=prior, channel=channel)


@lemma(prior=distributions(2), channel=channels(2, 2), by=by_pinsker)
def a_parity_gap_leaks_information(prior, channel):
    """I ≥ 2p(1 − p)·γ² in nats, for two groups of shares p and 1 − p, and two classes."""
    return information(prior, channel) >= 2 * prior[0] * prior[1] * parity_gap(channel) ** 2
