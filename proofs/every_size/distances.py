"""χ² with full support, and the chance of a collision, at every size.

Topic: Distances and divergences.
"""

from qifproof import channels, chi_squared, distributions, lemma, pushforward, ratio, sum_over

PRIORS, CHANNELS = distributions("n"), channels("n", "m")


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
    """χ²(pC, qC) ≤ χ²(p, q).

    Known as: Data processing inequality for χ², with full support.
    """
    return chi_squared(pushforward(p, channel), pushforward(q, channel)) <= chi_squared(p, q)


@lemma(prior=PRIORS)
def collisions_are_no_rarer_than_uniform(prior):
    """Two draws from a prior on n values agree with probability at least 1/n."""
    (secrets,) = prior.axes
    return sum_over(secrets, lambda x: prior[x] ** 2) >= 1 / secrets.size
