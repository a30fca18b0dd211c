"""Local differential privacy (LDP), pure and with δ. k is e^ε.

Topic: Local differential privacy.
"""

from qifproof import (
    Joint,
    Prior,
    all_of,
    any_of,
    assume,
    bayes_security,
    capacity,
    cascade,
    channels,
    distributions,
    dobrushin,
    for_all,
    hockey_stick,
    iff,
    implies,
    is_dominated,
    is_ldp,
    kl_divergence,
    ldp_ratio,
    lemma,
    lift,
    log,
    max_over,
    min_over,
    mix,
    parallel,
    parity_gap,
    pointwise_leakage,
    pushforward,
    ratio,
    reals,
    require,
    sum_over,
    tensor,
    use,
)

from .distances import excess_of_a_product
from .divergences import a_bounded_ratio_caps_divergence
from .dobrushin import is_null
from .information import information

PRIORS, CHANNELS = distributions("n"), channels("n", "m")
BEFORE, AFTER = channels("l", "n"), channels("m", "l")
K, DELTA, SHARE = reals(1), reals(0, 1), reals(0, 1)


def for_all_rows(channel, condition):
    """The condition holds of any two rows."""
    secrets, _ = channel.axes
    return for_all((secrets, secrets), lambda x, z: condition(channel[x], channel[z]))


@lemma(channel=CHANNELS, k=K)
def rows_of_an_ldp_channel_dominate_each_other(channel, k):
    """Under LDP, all rows have the same support."""
    assume(is_ldp(channel, k))
    return for_all_rows(channel, is_dominated)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, k=K)
def outputs_of_an_ldp_channel_dominate_each_other(p, q, channel, k):
    """Under LDP, pC ≪ qC for any two priors."""
    assume(is_ldp(channel, k))
    return is_dominated(pushforward(p, channel), pushforward(q, channel))


@lemma(channel=CHANNELS, k=K, delta=DELTA)
def ldp_is_a_cap_on_the_hockey_stick(channel, k, delta):
    """(ε, δ)-LDP holds exactly if E_k ≤ δ between any two rows."""
    capped = for_all_rows(channel, lambda p, q: hockey_stick(p, q, k) <= delta)
    return iff(is_ldp(channel, k, delta), capped)


@lemma(channel=CHANNELS, k=K, delta=DELTA)
def pure_ldp_is_the_case_of_no_delta(channel, k, delta):
    """Pure LDP implies LDP with any δ, and follows from it with δ = 0."""
    pure, approximate = is_ldp(channel, k), is_ldp(channel, k, delta)
    return all_of(implies(pure, approximate), implies(all_of(approximate, delta == 0), pure))


@lemma(channel=CHANNELS, k1=K, k2=K)
def pure_ldp_is_monotone(channel, k1, k2):
    """LDP still holds with a larger ε."""
    assume(is_ldp(channel, k1), k1 <= k2)
    return is_ldp(channel, k2)


@lemma(channel=CHANNELS, k1=K, k2=K, delta1=DELTA, delta2=reals(0))
def ldp_is_monotone(channel, k1, k2, delta1, delta2):
    """(ε, δ)-LDP still holds with a larger ε and a larger δ."""
    assume(is_ldp(channel, k1, delta1), k1 <= k2, delta1 <= delta2)
    return is_ldp(channel, k2, delta2)


@lemma(channel=CHANNELS, k1=K, k2=K, delta=reals())
def ldp_is_monotone_in_epsilon(channel, k1, k2, delta):
    """(ε, δ)-LDP still holds with a larger ε, be δ a probability or a sum of several."""
    assume(is_ldp(channel, k1, delta), k1 <= k2)
    return is_ldp(channel, k2, delta)


def has_a_finite_ratio(channel):
    """Each output is possible for all secrets or for none."""
    secrets, outputs = channel.axes

    def is_finite(y):
        least = min_over(secrets, lambda x: channel[x, y])
        return any_of(max_over(secrets, lambda x: channel[x, y]) == 0, least > 0)

    return for_all(outputs, is_finite)


@lemma(channel=CHANNELS)
def ldp_ratio_is_at_least_one(channel):
    """The LDP ratio is at least 1, wherever it is finite."""
    assume(has_a_finite_ratio(channel))
    return ldp_ratio(channel) >= 1


@lemma(channel=CHANNELS)
def ldp_holds_at_the_ldp_ratio(channel):
    """A channel is LDP with k its LDP ratio, wherever that is finite."""
    assume(has_a_finite_ratio(channel))
    return is_ldp(channel, ldp_ratio(channel))


@lemma(channel=CHANNELS, k=K)
def ldp_caps_the_ldp_ratio(channel, k):
    """Under LDP, the LDP ratio is finite and at most k."""
    assume(is_ldp(channel, k))
    return ldp_ratio(channel) <= k


def from_both_sides(channel, k):
    use(ldp_holds_at_the_ldp_ratio, channel=channel)
    require(is_ldp(channel, ldp_ratio(channel)))
    use(ldp_caps_the_ldp_ratio, channel=channel, k=k)


@lemma(channel=CHANNELS, k=K, by=from_both_sides)
def ldp_ratio_is_the_least_k(channel, k):
    """LDP holds exactly for the k from the LDP ratio up, wherever that is finite."""
    assume(has_a_finite_ratio(channel))
    return iff(is_ldp(channel, k), ldp_ratio(channel) <= k)


def with_k_at_one(channel):
    (secrets, outputs), k = channel.axes, ldp_ratio(channel)
    use(ldp_ratio_is_at_least_one, channel=channel)
    require(k >= 1)
    require(
        for_all((secrets, secrets, outputs), lambda x, z, y: channel[x, y] <= k * channel[z, y])
    )
    require(
        for_all((secrets, secrets, outputs), lambda x, z, y: channel[x, y] - channel[z, y] <= k - 1)
    )
    require(implies(k == 1, is_null(channel)))
    use(ldp_caps_the_ldp_ratio, channel=channel, k=1)
    require(implies(is_null(channel), k <= 1))


@lemma(channel=CHANNELS, by=with_k_at_one)
def ldp_ratio_is_one_iff_the_channel_is_null(channel):
    """A finite LDP ratio is 1 exactly if all rows are equal."""
    assume(has_a_finite_ratio(channel))
    return iff(ldp_ratio(channel) == 1, is_null(channel))


@lemma(channel=CHANNELS, processing=AFTER, k=K)
def postprocessing_keeps_pure_ldp(channel, processing, k):
    """If C is LDP, so is C·R.

    Known as: Post-processing theorem for pure LDP.
    """
    assume(is_ldp(channel, k))
    return is_ldp(cascade(channel, processing), k)


@lemma(channel=CHANNELS, processing=AFTER, k=K, delta=DELTA)
def postprocessing_keeps_ldp(channel, processing, k, delta):
    """If C is (ε, δ)-LDP, so is C·R.

    Known as: Post-processing theorem for approximate LDP.
    """
    assume(is_ldp(channel, k, delta))
    return is_ldp(cascade(channel, processing), k, delta)


@lemma(processing=BEFORE, channel=CHANNELS, k=K)
def preprocessing_keeps_pure_ldp(processing, channel, k):
    """If C is LDP, so is R·C."""
    assume(is_ldp(channel, k))
    return is_ldp(cascade(processing, channel), k)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, k=K, delta=DELTA)
def ldp_caps_the_hockey_stick_between_outputs(p, q, channel, k, delta):
    """Under (ε, δ)-LDP, E_k(pC, qC) ≤ δ for any two priors."""
    assume(is_ldp(channel, k, delta))
    return hockey_stick(pushforward(p, channel), pushforward(q, channel), k) <= delta


@lemma(processing=BEFORE, channel=CHANNELS, k=K, delta=DELTA)
def preprocessing_keeps_ldp(processing, channel, k, delta):
    """If C is (ε, δ)-LDP, so is R·C."""
    assume(is_ldp(channel, k, delta))
    return is_ldp(cascade(processing, channel), k, delta)


@lemma(c=CHANNELS, d=CHANNELS, t=SHARE, k=K)
def pure_ldp_is_convex(c, d, t, k):
    """A mixture of two LDP channels is LDP."""
    assume(is_ldp(c, k), is_ldp(d, k))
    return is_ldp(mix(t, c, d), k)


@lemma(c=CHANNELS, d=CHANNELS, t=SHARE, k=K, delta1=DELTA, delta2=DELTA)
def ldp_is_convex(c, d, t, k, delta1, delta2):
    """A mixture of two (ε, δ)-LDP channels with the same ε has that ε, and the mean of their δ."""
    assume(is_ldp(c, k, delta1), is_ldp(d, k, delta2))
    return is_ldp(mix(t, c, d), k, t * delta1 + (1 - t) * delta2)


@lemma(c=CHANNELS, d=channels("n", "l"), k1=K, k2=K)
def pure_ldp_composes(c, d, k1, k2):
    """Two LDP channels that run on the same secret add their ε.

    Known as: Basic composition theorem for pure LDP; sequential composition.
    """
    assume(is_ldp(c, k1), is_ldp(d, k2))
    return is_ldp(parallel(c, d), k1 * k2)


def output_by_output(c, d, k1, k2, delta1, delta2):
    (secrets, ys), (_, zs) = c.axes, d.axes

    def bounded(x, other, y, z):
        rates = {"p1": c[x, y], "q1": c[other, y], "p2": d[x, z], "q2": d[other, z]}
        use(excess_of_a_product, **rates, k1=k1, k2=k2)
        return True

    for_all((secrets, secrets, ys, zs), bounded)


@lemma(
    c=CHANNELS,
    d=channels("n", "l"),
    k1=reals(1),
    k2=reals(1),
    delta1=DELTA,
    delta2=DELTA,
    by=output_by_output,
)
def ldp_composes(c, d, k1, k2, delta1, delta2):
    """Two channels that run on the same secret add their ε, and add their δ.

    Known as: Basic composition theorem for approximate LDP; sequential composition.
    """
    assume(is_ldp(c, k1, delta1), is_ldp(d, k2, delta2))
    return is_ldp(parallel(c, d), k1 * k2, delta1 + delta2)


@lemma(c=CHANNELS, d=channels("p", "q"), k1=K, k2=K)
def pure_ldp_of_a_tensor(c, d, k1, k2):
    """Two LDP channels, each with a secret of its own, add their ε."""
    assume(is_ldp(c, k1), is_ldp(d, k2))
    return is_ldp(tensor(c, d), k1 * k2)


@lemma(channel=CHANNELS, k=K)
def ldp_caps_total_variation(channel, k):
    """Under LDP, no two rows have a total variation above (k−1)/(k+1)."""
    assume(is_ldp(channel, k))
    return dobrushin(channel) <= (k - 1) / (k + 1)


@lemma(channel=CHANNELS, k=K, delta=DELTA)
def ldp_with_delta_caps_total_variation(channel, k, delta):
    """Under (ε, δ)-LDP, η ≤ (k − 1 + 2δ)/(k + 1)."""
    assume(is_ldp(channel, k, delta))
    return dobrushin(channel) <= (k - 1 + 2 * delta) / (k + 1)


@lemma(channel=CHANNELS, k=K)
def ldp_caps_the_parity_gap(channel, k):
    """Under LDP, γ ≤ (k−1)/(k+1)."""
    assume(is_ldp(channel, k))
    return parity_gap(channel) <= (k - 1) / (k + 1)


@lemma(channel=CHANNELS, k=K)
def ldp_keeps_bayes_security(channel, k):
    """Under LDP, β* ≥ 2/(1+k)."""
    assume(is_ldp(channel, k))
    return bayes_security(channel) >= 2 / (1 + k)


@lemma(prior=distributions("n"), channel=CHANNELS, k=K)
def ldp_caps_the_lift(prior, channel, k):
    """Under LDP, lift ≤ k, whatever the prior."""
    assume(is_ldp(channel, k))
    return lift(Joint.from_channel(prior, channel)) <= k


@lemma(channel=CHANNELS, k=K)
def ldp_caps_the_capacity(channel, k):
    """Under LDP, a channel on n secrets has ML ≤ nk/(k+n−1)."""
    assume(is_ldp(channel, k))
    n = channel.axes[0].size
    return capacity(channel) <= n * k / (k + n - 1)


@lemma(channel=CHANNELS, k=K)
def ldp_caps_the_capacity_by_k(channel, k):
    """Under LDP, ML ≤ k."""
    assume(is_ldp(channel, k))
    return capacity(channel) <= k


@lemma(channel=CHANNELS, k=K)
def ldp_caps_the_additive_capacity(channel, k):
    """Under LDP, ML⁺ ≤ 1 − 1/k."""
    assume(is_ldp(channel, k))
    return capacity(channel, additive=True) <= 1 - 1 / k


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, k=K)
def ldp_caps_divergence_by_epsilon(p, q, channel, k):
    """Under LDP, D(pC‖qC) ≤ log k for any two priors."""
    assume(is_ldp(channel, k))
    return kl_divergence(pushforward(p, channel), pushforward(q, channel)) <= log(k)


@lemma(channel=CHANNELS, k=K)
def ldp_caps_divergence_between_rows_by_epsilon(channel, k):
    """Under LDP, D ≤ log k between any two rows."""
    assume(is_ldp(channel, k))
    return for_all_rows(channel, lambda p, q: kl_divergence(p, q) <= log(k))


def output_against_output(p, q, channel, k):
    ours, theirs = pushforward(p, channel), pushforward(q, channel)
    require(for_all(ours.axes, lambda y: ours[y] <= k * theirs[y]))
    require(for_all(ours.axes, lambda y: theirs[y] <= k * ours[y]))
    use(a_bounded_ratio_caps_divergence, p=ours, q=theirs, k=k)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, k=K, by=output_against_output)
def ldp_caps_divergence(p, q, channel, k):
    """Under LDP, D(pC‖qC) ≤ (k−1)/(k+1)·log k for any two priors."""
    assume(is_ldp(channel, k))
    divergence = kl_divergence(pushforward(p, channel), pushforward(q, channel))
    return divergence <= (k - 1) / (k + 1) * log(k)


def row_against_row(channel, k):
    for_all_rows(
        channel, lambda p, q: use(a_bounded_ratio_caps_divergence, p=Prior(p), q=Prior(q), k=k)
    )


@lemma(channel=CHANNELS, k=K, by=row_against_row)
def ldp_caps_divergence_between_rows(channel, k):
    """Under LDP, D ≤ (k−1)/(k+1)·log k between any two rows."""
    assume(is_ldp(channel, k))
    return for_all_rows(channel, lambda p, q: kl_divergence(p, q) <= (k - 1) / (k + 1) * log(k))


@lemma(prior=PRIORS, channel=CHANNELS, k=K)
def ldp_caps_information_by_epsilon(prior, channel, k):
    """Under LDP, I(X;Y) ≤ log k, whatever the prior."""
    assume(is_ldp(channel, k))
    return information(prior, channel) <= log(k)


def against_the_first_row(prior, channel, k):
    first = Prior(channel[0])
    require(for_all(prior.axes, lambda x: is_dominated(channel[x], first)))
    mean = sum_over(prior.axes, lambda x: prior[x] * kl_divergence(channel[x], first))
    require(information(prior, channel) <= mean)
    for_all(
        prior.axes,
        lambda x: use(a_bounded_ratio_caps_divergence, p=Prior(channel[x]), q=first, k=k),
    )


@lemma(prior=PRIORS, channel=CHANNELS, k=K, by=against_the_first_row)
def ldp_caps_information(prior, channel, k):
    """Under LDP, I(X;Y) ≤ (k−1)/(k+1)·log k, whatever the prior."""
    assume(is_ldp(channel, k))
    return information(prior, channel) <= (k - 1) / (k + 1) * log(k)


def by_the_lift(prior, channel, k):
    joint = Joint.from_channel(prior, channel)
    (secrets, outputs), chances = joint.axes, joint.T.prior

    def apart(x, y):
        return joint.prior[x] * chances[y]

    def lifted(x, y):
        return ratio(joint[x, y], apart(x, y), if_zero=0)

    def largest(y):
        return max_over(secrets, lambda x: lifted(x, y))

    use(ldp_caps_the_lift, prior=prior, channel=channel, k=k)
    require(lift(joint) <= k)
    require(for_all(outputs, lambda y: largest(y) <= k))
    require(for_all((secrets, outputs), lambda x, y: joint[x, y] == lifted(x, y) * apart(x, y)))
    require(for_all((secrets, outputs), lambda x, y: joint[x, y] <= largest(y) * apart(x, y)))
    require(for_all(outputs, lambda y: chances[y] <= largest(y) * chances[y]))


@lemma(prior=PRIORS, channel=CHANNELS, k=K, by=by_the_lift)
def ldp_caps_pointwise_leakage(prior, channel, k):
    """Under LDP, ℓ(y) ≤ log k for each output that occurs, whatever the prior."""
    assume(is_ldp(channel, k))
    joint = Joint.from_channel(prior, channel)
    return for_all(
        joint.axes[1],
        lambda y: pointwise_leakage(joint, y) <= log(k),
        where=lambda y: joint.T.prior[y] > 0,
    )
