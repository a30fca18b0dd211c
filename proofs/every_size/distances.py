"""Total variation, the hockey stick and χ², between distributions of any size."""

from qifproof import (
    channels,
    chi_squared,
    distributions,
    dobrushin,
    hockey_stick,
    lemma,
    pushforward,
    ratio,
    reals,
    sum_over,
    total_variation,
)

PRIORS, CHANNELS = distributions("n"), channels("n", "m")


@lemma(p=PRIORS, q=PRIORS, r=PRIORS)
def total_variation_obeys_the_triangle_inequality(p, q, r):
    """TV(p, r) ≤ TV(p, q) + TV(q, r)."""
    return total_variation(p, r) <= total_variation(p, q) + total_variation(q, r)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def data_processing_for_total_variation(p, q, channel):
    """TV(pC, qC) ≤ TV(p, q)."""
    after = total_variation(pushforward(p, channel), pushforward(q, channel))
    return after <= total_variation(p, q)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def dobrushin_contraction(p, q, channel):
    """TV(pC, qC) ≤ η(C)·TV(p, q), where η is the largest total variation between two rows."""
    after = total_variation(pushforward(p, channel), pushforward(q, channel))
    return after <= dobrushin(channel) * total_variation(p, q)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, k=reals(0))
def data_processing_for_the_hockey_stick(p, q, channel, k):
    """E_k(pC, qC) ≤ E_k(p, q)."""
    after = hockey_stick(pushforward(p, channel), pushforward(q, channel), k)
    return after <= hockey_stick(p, q, k)


def likelihood_ratios_vary(p, q, channel):
    """Given an output, the variance of p/q under q."""
    ours, theirs = pushforward(p, channel), pushforward(q, channel)

    def spread(x, y):
        return q[x] * channel[x, y] * (p[x] / q[x] - ratio(ours[y], theirs[y], if_zero=0)) ** 2

    return sum_over(channel.axes, spread) >= 0


@lemma(
    p=PRIORS, q=distributions("n", full_support=True), channel=CHANNELS, by=likelihood_ratios_vary
)
def data_processing_for_chi_squared(p, q, channel):
    """χ²(pC, qC) ≤ χ²(p, q)."""
    return chi_squared(pushforward(p, channel), pushforward(q, channel)) <= chi_squared(p, q)


@lemma(prior=PRIORS)
def collisions_are_no_rarer_than_uniform(prior):
    """Two draws from a prior on n values agree with probability at least 1/n."""
    (secrets,) = prior.axes
    return sum_over(secrets, lambda x: prior[x] ** 2) >= 1 / secrets.size
