"""Rényi differential privacy, for the outputs p and q of a mechanism on two adjacent inputs.

Post-processing and composition without adaptation are in renyi.py.
"""

from qifproof import (
    Joint,
    Prior,
    all_of,
    any_of,
    assume,
    channels,
    distributions,
    exp,
    for_all,
    hockey_stick,
    iff,
    is_dominated,
    is_ldp,
    lemma,
    log,
    maximum,
    pushforward,
    ratio,
    reals,
    renyi_divergence,
    require,
    sum_over,
    use,
)

from .powers import tilted
from .renyi import (
    affinity,
    affinity_is_positive,
    scaled_logarithm_keeps_the_order,
    tilting_a_bounded_ratio,
    tilting_is_multiplicative,
)

PRIORS, CHANNELS = distributions("n"), channels("n", "m")
NOT_NEGATIVE, POSITIVE, ABOVE_ONE = reals(0), reals(0, exclusive=True), reals(1, exclusive=True)


def value_by_value(p, q, k, alpha):
    whole = affinity(p, q, alpha)
    require(is_dominated(p, q))
    use(affinity_is_positive, p=p, q=q, alpha=alpha)
    require(whole > 0)
    for_all(p.axes, lambda x: use(tilting_a_bounded_ratio, a=p[x], b=q[x], k=k, alpha=alpha))
    require((alpha - 1) * whole <= (alpha - 1) * k ** (alpha - 1))
    use(scaled_logarithm_keeps_the_order, s=whole, t=k ** (alpha - 1), alpha=alpha)
    require(log(k ** (alpha - 1)) == (alpha - 1) * log(k))
    require(k ** (alpha - 1) > 0)


@lemma(p=PRIORS, q=PRIORS, k=reals(1), alpha=POSITIVE, by=value_by_value)
def a_bounded_ratio_caps_renyi_divergence(p, q, k, alpha):
    """If p ≤ k·q, then D_α(p‖q) ≤ log k. So ε-DP implies (α, ε)-RDP for every α."""
    assume(alpha != 1, for_all(p.axes, lambda x: p[x] <= k * q[x]))
    return renyi_divergence(p, q, alpha) <= log(k)


def output_against_output(p, q, channel, k, alpha):
    ours, theirs = pushforward(p, channel), pushforward(q, channel)
    require(for_all(ours.axes, lambda y: ours[y] <= k * theirs[y]))
    use(a_bounded_ratio_caps_renyi_divergence, p=ours, q=theirs, k=k, alpha=alpha)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, k=reals(1), alpha=POSITIVE, by=output_against_output)
def ldp_caps_renyi_divergence(p, q, channel, k, alpha):
    """Under LDP, D_α(pC‖qC) ≤ log k for any two priors."""
    assume(alpha != 1, is_ldp(channel, k))
    return renyi_divergence(pushforward(p, channel), pushforward(q, channel), alpha) <= log(k)


@lemma(s=POSITIVE, epsilon=reals(), alpha=ABOVE_ONE)
def a_cap_on_the_divergence_caps_the_affinity(s, epsilon, alpha):
    """log s/(α − 1) ≤ ε exactly if s ≤ exp((α − 1)·ε)."""
    return iff(log(s) / (alpha - 1) <= epsilon, s <= exp((alpha - 1) * epsilon))


def row_by_row(p, q, c, d, alpha, epsilon):
    (xs, ys), cap = c.axes, exp((alpha - 1) * epsilon)
    joints = Joint.from_channel(p, c), Joint.from_channel(q, d)
    first, both = affinity(p, q, alpha), affinity(*joints, alpha)

    def second(x):
        return affinity(Prior(c[x]), Prior(d[x]), alpha)

    def row(x):
        return sum_over(ys, lambda y: tilted(p[x] * c[x, y], q[x] * d[x, y], alpha))

    def factors(x, y):
        use(tilting_is_multiplicative, a1=p[x], b1=q[x], a2=c[x, y], b2=d[x, y], alpha=alpha)
        whole = tilted(p[x] * c[x, y], q[x] * d[x, y], alpha)
        return whole == tilted(p[x], q[x], alpha) * tilted(c[x, y], d[x, y], alpha)

    def is_positive(x):
        use(affinity_is_positive, p=Prior(c[x]), q=Prior(d[x]), alpha=alpha)
        return second(x) > 0

    def is_capped(x):
        use(a_cap_on_the_divergence_caps_the_affinity, s=second(x), epsilon=epsilon, alpha=alpha)
        return second(x) <= cap

    require(for_all((xs, ys), factors))
    require(for_all(xs, lambda x: row(x) == tilted(p[x], q[x], alpha) * second(x)))
    require(for_all(xs, is_positive))
    require(for_all(xs, is_capped))
    require(for_all(xs, lambda x: tilted(p[x], q[x], alpha) >= 0))
    require(for_all(xs, lambda x: row(x) <= tilted(p[x], q[x], alpha) * cap))
    require(both <= first * cap)
    use(affinity_is_positive, p=p, q=q, alpha=alpha)
    require(all_of(first > 0, both > 0))
    require(log(both) <= log(first) + log(cap))
    require(log(both) <= log(first) + (alpha - 1) * epsilon)


@lemma(p=PRIORS, q=PRIORS, c=CHANNELS, d=CHANNELS, alpha=ABOVE_ONE, epsilon=reals(), by=row_by_row)
def renyi_privacy_composes_adaptively(p, q, c, d, alpha, epsilon):
    """If D_α(C[x]‖D[x]) ≤ ε whatever the first output x, then D_α(p▷C‖q▷D) ≤ D_α(p‖q) + ε."""
    assume(is_dominated(p, q), is_dominated(c, d))
    assume(for_all(p.axes, lambda x: renyi_divergence(c[x], d[x], alpha) <= epsilon))
    both = renyi_divergence(Joint.from_channel(p, c), Joint.from_channel(q, d), alpha)
    return both <= renyi_divergence(p, q, alpha) + epsilon


def by_the_ratio_to_the_bound(a, b, k, alpha):
    share = ratio(a, b, if_zero=0) / k
    require(all_of(share >= 0, a == b * k * share))
    require(share - 1 <= share**alpha)
    require(k ** (1 - alpha) * tilted(a, b, alpha) == b * k * share**alpha)


@lemma(a=NOT_NEGATIVE, b=NOT_NEGATIVE, k=POSITIVE, alpha=ABOVE_ONE, by=by_the_ratio_to_the_bound)
def an_excess_is_at_most_a_tilted_term(a, b, k, alpha):
    """max(a − k·b, 0) ≤ k^(1−α)·a^α·b^(1−α), where a is 0 if b is."""
    assume(any_of(a == 0, b > 0))
    return maximum(a - k * b, 0) <= k ** (1 - alpha) * tilted(a, b, alpha)


def excess_by_excess(p, q, k, alpha):
    whole, divergence = affinity(p, q, alpha), renyi_divergence(p, q, alpha)

    def is_bounded(x):
        use(an_excess_is_at_most_a_tilted_term, a=p[x], b=q[x], k=k, alpha=alpha)
        return maximum(p[x] - k * q[x], 0) <= k ** (1 - alpha) * tilted(p[x], q[x], alpha)

    require(for_all(p.axes, is_bounded))
    require(hockey_stick(p, q, k) <= k ** (1 - alpha) * whole)
    use(affinity_is_positive, p=p, q=q, alpha=alpha)
    use(a_cap_on_the_divergence_caps_the_affinity, s=whole, epsilon=divergence, alpha=alpha)
    require(whole <= exp((alpha - 1) * divergence))


@lemma(p=PRIORS, q=PRIORS, k=POSITIVE, alpha=ABOVE_ONE, by=excess_by_excess)
def renyi_divergence_caps_the_hockey_stick(p, q, k, alpha):
    """E_k(p‖q) ≤ k^(1−α)·exp((α − 1)·D_α(p‖q))."""
    assume(is_dominated(p, q))
    divergence = renyi_divergence(p, q, alpha)
    return hockey_stick(p, q, k) <= k ** (1 - alpha) * exp((alpha - 1) * divergence)


def at_that_level(p, q, alpha, epsilon, delta):
    k, divergence = exp(epsilon + log(1 / delta) / (alpha - 1)), renyi_divergence(p, q, alpha)
    use(renyi_divergence_caps_the_hockey_stick, p=p, q=q, k=k, alpha=alpha)
    require(exp((alpha - 1) * divergence) <= exp((alpha - 1) * epsilon))
    require(log(1 / delta) == -log(delta))
    require(k ** (1 - alpha) * exp((alpha - 1) * epsilon) == exp(-log(1 / delta)))
    require(exp(-log(1 / delta)) == delta)


@lemma(p=PRIORS, q=PRIORS, alpha=ABOVE_ONE, epsilon=reals(), delta=POSITIVE, by=at_that_level)
def renyi_privacy_implies_approximate_privacy(p, q, alpha, epsilon, delta):
    """(α, ε)-RDP implies (ε + log(1/δ)/(α − 1), δ)-DP."""
    assume(is_dominated(p, q))
    assume(renyi_divergence(p, q, alpha) <= epsilon)
    return hockey_stick(p, q, exp(epsilon + log(1 / delta) / (alpha - 1))) <= delta
