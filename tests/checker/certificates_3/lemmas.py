"""Claims whose certificates use the rules that version 3 adds. Never regenerate them."""

from qifproof import (
    Channel,
    Joint,
    assume,
    bayes_flow,
    capacity,
    channels,
    distributions,
    joints,
    lemma,
    maximum,
    reals,
)


@lemma(x=reals(), y=reals(), t=reals(0, exclusive=True), u=reals())
def geometric_mean_is_the_lesser(x, y, t, u):
    assume(x * x <= t * u, y * y <= t * u)
    return 2 * maximum(x, y) <= t + u


@lemma(c=channels(2, 2), d=channels(2, 2), t=reals(0, 1))
def capacity_is_convex(c, d, t):
    mixed = Channel([t * c[x, y] + (1 - t) * d[x, y] for y in (0, 1)] for x in (0, 1))
    return capacity(mixed) <= t * capacity(c) + (1 - t) * capacity(d)


@lemma(
    p=distributions(2), q=distributions(2, full_support=True), c=channels(2, 2, full_support=True)
)
def processing_never_raises_chi_squared(p, q, c):
    def chi_squared(one, other):
        return sum((a - b) ** 2 / b for a, b in zip(one, other, strict=True))

    outputs = [Joint.from_channel(prior, c).T.prior for prior in (p, q)]
    return chi_squared(*outputs) <= chi_squared(p, q)


@lemma(joint=joints(2, 2))
def flow_is_capped(joint):
    alpha = bayes_flow(joint)
    return bayes_flow(joint.T) * (alpha + 1) <= 3 * alpha
