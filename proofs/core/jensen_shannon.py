"""The Jensen–Shannon divergence JS, in nats.

Topic: Distances and divergences.
"""

from fractions import Fraction

from qifproof import (
    all_of,
    channels,
    distributions,
    jensen_shannon,
    kl_divergence,
    lemma,
    log,
    mix,
    pushforward,
    use,
)

from .divergences import data_processing_for_divergence

PRIORS, HALF = distributions("n"), Fraction(1, 2)


@lemma(p=PRIORS, q=PRIORS)
def jensen_shannon_is_symmetric(p, q):
    """JS(p, q) = JS(q, p)."""
    return jensen_shannon(p, q) == jensen_shannon(q, p)


@lemma(p=PRIORS, q=PRIORS)
def jensen_shannon_is_a_mean_divergence(p, q):
    """JS(p, q) = (D(p‖m) + D(q‖m))/2, where m is the even mixture."""
    m = mix(HALF, p, q)
    return jensen_shannon(p, q) == (kl_divergence(p, m) + kl_divergence(q, m)) / 2


@lemma(p=PRIORS, q=PRIORS)
def jensen_shannon_is_from_zero_to_log_two(p, q):
    """0 ≤ JS ≤ log 2."""
    return all_of(jensen_shannon(p, q) >= 0, jensen_shannon(p, q) <= log(2))


def divergence_by_divergence(p, q, channel):
    use(jensen_shannon_is_a_mean_divergence, p=p, q=q)
    use(jensen_shannon_is_a_mean_divergence, p=pushforward(p, channel), q=pushforward(q, channel))
    for part in p, q:
        use(data_processing_for_divergence, p=part, q=mix(HALF, p, q), channel=channel)


@lemma(p=PRIORS, q=PRIORS, channel=channels("n", "m"), by=divergence_by_divergence)
def data_processing_for_jensen_shannon(p, q, channel):
    """JS(pC, qC) ≤ JS(p, q).

    Known as: Data processing inequality for the Jensen–Shannon divergence.
    """
    return jensen_shannon(pushforward(p, channel), pushforward(q, channel)) <= jensen_shannon(p, q)
