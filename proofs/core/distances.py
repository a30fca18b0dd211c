"""Total variation, the hockey stick, χ² and Hellinger's distance."""

from qifproof import (
    channels,
    distributions,
    dobrushin,
    hockey_stick,
    lemma,
    pushforward,
    reals,
    squared_hellinger,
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


@lemma(p=PRIORS, q=PRIORS)
def squared_hellinger_is_at_most_total_variation(p, q):
    """1 − Σ √(p·q) ≤ TV(p, q)."""
    return squared_hellinger(p, q) <= total_variation(p, q)
