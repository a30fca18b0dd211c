"""The Kullback–Leibler divergence D, in nats, alone and beside the distances."""

from qifproof import (
    assume,
    channels,
    distributions,
    for_all,
    implies,
    is_dominated,
    kl_divergence,
    lemma,
    pushforward,
    reals,
    total_variation,
    use,
    xlogy,
)

PRIORS, CHANNELS = distributions("n"), channels("n", "m")


@lemma(p=PRIORS, q=PRIORS)
def divergence_is_not_negative(p, q):
    """D(p‖q) ≥ 0, wherever it is finite."""
    assume(is_dominated(p, q))
    return kl_divergence(p, q) >= 0


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def data_processing_for_divergence(p, q, channel):
    """D(pC‖qC) ≤ D(p‖q), wherever that is finite."""
    assume(is_dominated(p, q))
    return kl_divergence(pushforward(p, channel), pushforward(q, channel)) <= kl_divergence(p, q)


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
    assume(is_dominated(p, q))
    return kl_divergence(p, q) >= 2 * total_variation(p, q) ** 2
