"""Vulnerability: Bayes's V, and V_g for a gain function g. V[J] is the posterior one.

Topic: Vulnerability and estimation.
"""

from qifproof import (
    Joint,
    all_of,
    argmax_over,
    assume,
    cascade,
    channels,
    conditional_entropy,
    distributions,
    entropy,
    for_all,
    gains,
    iff,
    joints,
    lemma,
    log,
    max_case_vulnerability,
    max_over,
    min_over,
    mix,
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
GAINS, PROCESSING, SHARE = gains("w", "n"), channels("m", "l"), reals(0, 1)


def posterior(prior, channel, gain=None):
    return posterior_vulnerability(Joint.from_channel(prior, channel), gain)


@lemma(prior=PRIORS)
def bayes_vulnerability_is_from_one_over_n_to_one(prior):
    """1/n ≤ V(π) ≤ 1."""
    return all_of(vulnerability(prior) >= 1 / prior.axes[0].size, vulnerability(prior) <= 1)


@lemma(prior=PRIORS)
def bayes_vulnerability_is_least_iff_uniform(prior):
    """V(π) = 1/n exactly if all n values are equally likely."""
    n = prior.axes[0].size
    return iff(n * vulnerability(prior) == 1, for_all(prior.axes, lambda x: n * prior[x] == 1))


@lemma(prior=PRIORS, gain=GAINS)
def vulnerability_lies_between_the_extreme_gains(prior, gain):
    """min g ≤ V_g(π) ≤ max g."""
    least = min_over(gain.axes, lambda w, x: gain[w, x])
    greatest = max_over(gain.axes, lambda w, x: gain[w, x])
    return all_of(least <= vulnerability(prior, gain), vulnerability(prior, gain) <= greatest)


@lemma(p=PRIORS, q=PRIORS, t=SHARE)
def bayes_vulnerability_is_convex(p, q, t):
    """V(t·p + (1−t)·q) ≤ t·V(p) + (1−t)·V(q)."""
    return vulnerability(mix(t, p, q)) <= t * vulnerability(p) + (1 - t) * vulnerability(q)


@lemma(p=PRIORS, q=PRIORS, t=reals(0, 1), gain=GAINS)
def vulnerability_is_convex(p, q, t, gain):
    """V_g(t·p + (1−t)·q) ≤ t·V_g(p) + (1−t)·V_g(q)."""
    mean = t * vulnerability(p, gain) + (1 - t) * vulnerability(q, gain)
    return vulnerability(mix(t, p, q), gain) <= mean


@lemma(p=PRIORS, q=distributions("m"))
def bayes_vulnerability_is_multiplicative(p, q):
    """V(p⊗q) = V(p)·V(q)."""
    return vulnerability(tensor(p, q)) == vulnerability(p) * vulnerability(q)


@lemma(joint=JOINTS)
def posterior_bayes_vulnerability_is_from_the_prior_to_one(joint):
    """V(π) ≤ V[J] ≤ 1."""
    after = posterior_vulnerability(joint)
    return all_of(vulnerability(joint.prior) <= after, after <= 1)


@lemma(joint=joints("n", "m"), gain=GAINS)
def posterior_vulnerability_is_at_least_the_prior(joint, gain):
    """Observing never lowers g-vulnerability.

    Known as: Monotonicity of g-vulnerability.
    """
    return posterior_vulnerability(joint, gain) >= vulnerability(joint.prior, gain)


@lemma(joint=JOINTS, gain=GAINS)
def posterior_vulnerability_is_at_most_the_greatest_gain(joint, gain):
    """V_g[J] ≤ max g."""
    return posterior_vulnerability(joint, gain) <= max_over(gain.axes, lambda w, x: gain[w, x])


@lemma(joint=JOINTS)
def max_case_bayes_vulnerability_is_from_the_average_to_one(joint):
    """Max-case Bayes vulnerability is at least V[J], and at most 1."""
    worst = max_case_vulnerability(joint)
    return all_of(posterior_vulnerability(joint) <= worst, worst <= 1)


@lemma(joint=joints("n", "m"), gain=GAINS)
def worst_posterior_is_at_least_the_average(joint, gain):
    """Max-case g-vulnerability is at least the average posterior one."""
    return max_case_vulnerability(joint, gain) >= posterior_vulnerability(joint, gain)


def before_and_after(prior, channel, processing):
    processed = cascade(channel, processing)
    return Joint.from_channel(prior, channel), Joint.from_channel(prior, processed)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING)
def data_processing_for_bayes_vulnerability(prior, channel, processing):
    """C·R has no more posterior Bayes vulnerability than C.

    Known as: Data processing inequality for Bayes vulnerability.
    """
    return posterior(prior, cascade(channel, processing)) <= posterior(prior, channel)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING, gain=GAINS)
def data_processing_for_vulnerability(prior, channel, processing, gain):
    """C·R has no more posterior g-vulnerability than C.

    Known as: Data processing inequality for g-vulnerability.
    """
    before, after = before_and_after(prior, channel, processing)
    return posterior_vulnerability(after, gain) <= posterior_vulnerability(before, gain)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING)
def data_processing_for_max_case_bayes_vulnerability(prior, channel, processing):
    """C·R has no more max-case Bayes vulnerability than C.

    Known as: Data processing inequality for max-case Bayes vulnerability.
    """
    before, after = before_and_after(prior, channel, processing)
    return max_case_vulnerability(after) <= max_case_vulnerability(before)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING, gain=GAINS)
def data_processing_for_max_case_vulnerability(prior, channel, processing, gain):
    """C·R has no more max-case g-vulnerability than C.

    Known as: Data processing inequality for max-case g-vulnerability.
    """
    before, after = before_and_after(prior, channel, processing)
    return max_case_vulnerability(after, gain) <= max_case_vulnerability(before, gain)


@lemma(prior=PRIORS, c=CHANNELS, d=CHANNELS, t=SHARE)
def bayes_vulnerability_is_convex_in_the_channel(prior, c, d, t):
    """A mixture of channels leaves at most their mean posterior Bayes vulnerability."""
    mean = t * posterior(prior, c) + (1 - t) * posterior(prior, d)
    return posterior(prior, mix(t, c, d)) <= mean


@lemma(prior=PRIORS, c=CHANNELS, d=CHANNELS, t=reals(0, 1), gain=GAINS)
def hidden_choice_leaks_at_most_the_mean(prior, c, d, t, gain):
    """Running C with probability t and else D, unseen, leaves at most their mean vulnerability."""

    def after(channel):
        return posterior_vulnerability(Joint.from_channel(prior, channel), gain)

    return after(mix(t, c, d)) <= t * after(c) + (1 - t) * after(d)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, t=SHARE)
def posterior_bayes_vulnerability_is_convex_in_the_prior(p, q, channel, t):
    """A mixture of priors has at most their mean posterior Bayes vulnerability."""
    mean = t * posterior(p, channel) + (1 - t) * posterior(q, channel)
    return posterior(mix(t, p, q), channel) <= mean


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, t=SHARE, gain=GAINS)
def posterior_vulnerability_is_convex_in_the_prior(p, q, channel, t, gain):
    """A mixture of priors has at most their mean posterior g-vulnerability."""
    mean = t * posterior(p, channel, gain) + (1 - t) * posterior(q, channel, gain)
    return posterior(mix(t, p, q), channel, gain) <= mean


@lemma(prior=PRIORS, c=CHANNELS, d=channels("n", "l"))
def a_second_output_adds_bayes_vulnerability(prior, c, d):
    """C‖D has at least the posterior Bayes vulnerability of each of C and D."""
    both = posterior(prior, parallel(c, d))
    return all_of(posterior(prior, c) <= both, posterior(prior, d) <= both)


@lemma(prior=PRIORS, c=CHANNELS, d=channels("n", "l"), gain=GAINS)
def a_second_output_adds_vulnerability(prior, c, d, gain):
    """C‖D has at least the posterior g-vulnerability of each of C and D."""
    both = posterior(prior, parallel(c, d), gain)
    return all_of(posterior(prior, c, gain) <= both, posterior(prior, d, gain) <= both)


@lemma(p=PRIORS, c=CHANNELS, q=distributions("k"), d=channels("k", "l"))
def posterior_bayes_vulnerability_is_multiplicative(p, c, q, d):
    """Two channels with independent secrets have the product of their Bayes vulnerabilities."""
    return posterior(tensor(p, q), tensor(c, d)) == posterior(p, c) * posterior(q, d)


@lemma(prior=PRIORS)
def entropy_is_at_least_min_entropy(prior):
    """H(X) ≥ −log V(X)."""
    return entropy(prior) >= -log(vulnerability(prior))


@lemma(joint=JOINTS)
def santhi_vardy_bound(joint):
    """H(X|Y) ≥ −log V(X|Y).

    Known as: Santhi–Vardy bound.
    """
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
    """H(X|Y) ≤ h(e) + e·log(n − 1), where e is the best guess's chance of error.

    Known as: Fano's inequality.
    """
    (secrets, _), error = joint.axes, 1 - posterior_vulnerability(joint)
    assume(secrets.size >= 2)
    binary = -xlogy(error, error) - xlogy(1 - error, 1 - error)
    return conditional_entropy(joint) <= binary + error * log(secrets.size - 1)
