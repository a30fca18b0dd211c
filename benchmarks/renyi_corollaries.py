"""Claims on Rényi's divergence that follow from two or three lemmas of the core.

`python benchmarks/speed.py renyi` times each against a new 2×2 lemma.
"""

from qifproof import (
    assume,
    channels,
    distributions,
    exp,
    hockey_stick,
    is_dominated,
    kl_divergence,
    lemma,
    log,
    pushforward,
    reals,
    renyi_divergence,
    total_variation,
)

PRIORS, FIRST, ORDERS = distributions("n"), channels("n", "m"), reals(1, exclusive=True)


def divergence_after(p, q, channel, alpha):
    return renyi_divergence(pushforward(p, channel), pushforward(q, channel), alpha)


@lemma(p=PRIORS, q=PRIORS, alpha=ORDERS)
def pinsker_above_order_one(p, q, alpha):
    assume(is_dominated(p, q))
    return 2 * total_variation(p, q) ** 2 <= renyi_divergence(p, q, alpha)


@lemma(p=PRIORS, q=PRIORS, c=FIRST)
def order_two_caps_divergence_after_a_channel(p, q, c):
    assume(is_dominated(p, q))
    return kl_divergence(pushforward(p, c), pushforward(q, c)) <= renyi_divergence(p, q, 2)


@lemma(p=PRIORS, q=PRIORS, c=FIRST, d=channels("m", "l"), alpha=ORDERS)
def two_channels_in_a_row(p, q, c, d, alpha):
    assume(is_dominated(p, q))
    return divergence_after(p, q, c @ d, alpha) <= renyi_divergence(p, q, alpha)


@lemma(p=PRIORS, q=PRIORS, c=FIRST, alpha=ORDERS, beta=ORDERS)
def a_channel_and_a_lower_order(p, q, c, alpha, beta):
    assume(is_dominated(p, q), alpha <= beta)
    return divergence_after(p, q, c, alpha) <= renyi_divergence(p, q, beta)


@lemma(p=PRIORS, q=PRIORS, c=FIRST, alpha=ORDERS, epsilon=reals(0), delta=reals(0, exclusive=True))
def approximate_privacy_after_a_channel(p, q, c, alpha, epsilon, delta):
    assume(is_dominated(p, q))
    assume(renyi_divergence(p, q, alpha) <= epsilon)
    level = exp(epsilon + log(1 / delta) / (alpha - 1))
    return hockey_stick(pushforward(p, c), pushforward(q, c), level) <= delta
