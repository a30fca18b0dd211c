"""Local differential privacy (LDP), with k = e^ε."""

from qifproof import (
    Joint,
    assume,
    bayes_security,
    capacity,
    channels,
    distributions,
    dobrushin,
    for_all,
    is_ldp,
    lemma,
    lift,
    maximum,
    parallel,
    parity_gap,
    reals,
    use,
)

CHANNELS, K, DELTA = channels("n", "m"), reals(1), reals(0, 1)


@lemma(**dict.fromkeys(("p1", "q1", "p2", "q2"), reals(0)), k1=K, k2=K)
def excess_of_a_product(p1, q1, p2, q2, k1, k2):
    """With x⁺ = max(x, 0): (p₁p₂ − k₁k₂q₁q₂)⁺ ≤ (p₁ − k₁q₁)⁺·p₂ + p₁·(p₂ − k₂q₂)⁺."""
    parts = maximum(p1 - k1 * q1, 0) * p2 + p1 * maximum(p2 - k2 * q2, 0)
    return maximum(p1 * p2 - k1 * k2 * (q1 * q2), 0) <= parts


def output_by_output(c, d, k1, k2, delta1, delta2):
    (secrets, ys), (_, zs) = c.axes, d.axes

    def bounded(x, other, y, z):
        rates = {"p1": c[x, y], "q1": c[other, y], "p2": d[x, z], "q2": d[other, z]}
        use(excess_of_a_product, **rates, k1=k1, k2=k2)
        return True

    for_all((secrets, secrets, ys, zs), bounded)


@lemma(
    c=CHANNELS, d=channels("n", "l"), k1=K, k2=K, delta1=DELTA, delta2=DELTA, by=output_by_output
)
def ldp_composes(c, d, k1, k2, delta1, delta2):
    """Two channels that run on the same secret add their ε, and add their δ."""
    assume(is_ldp(c, k1, delta1), is_ldp(d, k2, delta2))
    return is_ldp(parallel(c, d), k1 * k2, delta1 + delta2)


@lemma(channel=CHANNELS, k=K)
def ldp_caps_total_variation(channel, k):
    """Under LDP, no two rows have a total variation above (k−1)/(k+1)."""
    assume(is_ldp(channel, k))
    return dobrushin(channel) <= (k - 1) / (k + 1)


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
