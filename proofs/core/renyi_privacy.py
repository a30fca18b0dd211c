"""Rényi differential privacy, for the outputs p and q of a mechanism on two adjacent inputs.

Post-processing and composition without adaptation are in renyi.py.

Topic: Rényi differential privacy.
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
    implies,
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
    vectors,
)

from .basics import mean, total
from .powers import (
    each,
    holder_for_geometric_means,
    logarithm_of_a_geometric_mean,
    radon_inequality,
    tilted,
)
from .renyi import (
    affinity,
    affinity_is_positive,
    scaled_logarithm_keeps_the_order,
    tilting_a_bounded_ratio,
    tilting_is_multiplicative,
)

PRIORS, CHANNELS = distributions("n"), channels("n", "m")
NOT_NEGATIVE, POSITIVE, ABOVE_ONE = reals(0), reals(0, exclusive=True), reals(1, exclusive=True)


def conjugate_order(alpha, s):
    return (s * alpha - 1) / (s - 1)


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
    """If D_α(C[x]‖D[x]) ≤ ε whatever the first output x, then D_α(p▷C‖q▷D) ≤ D_α(p‖q) + ε.

    Known as: Adaptive composition theorem for Rényi differential privacy; composition of RDP.
    """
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
    """(α, ε)-RDP implies (ε + log(1/δ)/(α − 1), δ)-DP.

    Known as: Conversion from Rényi to approximate differential privacy.
    """
    assume(is_dominated(p, q))
    assume(renyi_divergence(p, q, alpha) <= epsilon)
    return hockey_stick(p, q, exp(epsilon + log(1 / delta) / (alpha - 1))) <= delta


def by_merging_the_event(p, q, event, alpha):
    ours, theirs, whole = mean(event, p), mean(event, q), affinity(p, q, alpha)
    inside = sum_over(p.axes, lambda x: event[x] * tilted(p[x], q[x], alpha))
    use(radon_inequality, w=event, a=p, b=q, alpha=alpha)
    require(tilted(ours, theirs, alpha) <= inside)
    require(for_all(p.axes, lambda x: tilted(p[x], q[x], alpha) >= 0))
    require(inside <= whole)
    require(implies(theirs == 0, for_all(p.axes, lambda x: event[x] * q[x] == 0)))
    require(implies(theirs == 0, for_all(p.axes, lambda x: event[x] * p[x] == 0)))
    require(implies(theirs == 0, ours == 0))
    use(affinity_is_positive, p=p, q=q, alpha=alpha)
    use(a_tilted_term_caps_its_top, a=ours, b=theirs, s=whole, alpha=alpha)


def through_its_power(a, b, s, alpha):
    bound = (exp(log(s) / (alpha - 1)) * b) ** ((alpha - 1) / alpha)
    require(a**alpha == tilted(a, b, alpha) * b ** (alpha - 1))
    require(a**alpha <= s * b ** (alpha - 1))
    require(bound**alpha == exp(log(s)) * b ** (alpha - 1))
    require(exp(log(s)) == s)
    require(a**alpha <= bound**alpha)


@lemma(a=NOT_NEGATIVE, b=NOT_NEGATIVE, s=POSITIVE, alpha=ABOVE_ONE, by=through_its_power)
def a_tilted_term_caps_its_top(a, b, s, alpha):
    """If a^α·b^(1−α) ≤ s, and a is 0 if b is, then a ≤ (s^(1/(α−1))·b)^((α−1)/α)."""
    assume(implies(b == 0, a == 0), tilted(a, b, alpha) <= s)
    return a <= (exp(log(s) / (alpha - 1)) * b) ** ((alpha - 1) / alpha)


@lemma(p=PRIORS, q=PRIORS, event=vectors("n", 0, 1), alpha=ABOVE_ONE, by=by_merging_the_event)
def renyi_divergence_preserves_probabilities(p, q, event, alpha):
    """P(A) ≤ (exp(D_α(p‖q))·Q(A))^((α−1)/α), for any event or randomized test A.

    Known as: Probability preservation of Rényi divergence.
    """
    assume(is_dominated(p, q))
    scale = exp(renyi_divergence(p, q, alpha))
    return mean(event, p) <= (scale * mean(event, q)) ** ((alpha - 1) / alpha)


def ratio_by_ratio(a, b, c, alpha, s):
    u, v, beta = ratio(a, b, if_zero=0), ratio(b, c, if_zero=0), conjugate_order(alpha, s)
    require(tilted(a, b, s * alpha) ** (1 / s) == b ** (1 / s) * u**alpha)
    require(tilted(b, c, beta) ** (1 - 1 / s) == c ** (1 - 1 / s) * v ** (alpha - 1 / s))
    require(b ** (1 / s) * c ** (1 - 1 / s) * v ** (alpha - 1 / s) == c * v**alpha)
    require(ratio(a, c, if_zero=0) == u * v)
    require(ratio(a, c, if_zero=0) ** alpha == (u * v) ** alpha)
    require((u * v) ** alpha == u**alpha * v**alpha)


@lemma(**dict.fromkeys("abc", NOT_NEGATIVE), alpha=ABOVE_ONE, s=ABOVE_ONE, by=ratio_by_ratio)
def tilting_by_way_of_a_third(a, b, c, alpha, s):
    """a^α·c^(1−α) is a geometric mean of a term of a against b and one of b against c."""
    assume(implies(b == 0, a == 0))
    first, second = tilted(a, b, s * alpha), tilted(b, c, conjugate_order(alpha, s))
    return tilted(a, c, alpha) == first ** (1 / s) * second ** (1 - 1 / s)


def by_holder(p, r, q, alpha, s):
    beta, whole = conjugate_order(alpha, s), affinity(p, q, alpha)
    first = each(p, lambda x: tilted(p[x], r[x], s * alpha))
    second = each(p, lambda x: tilted(r[x], q[x], beta))

    def splits(x):
        use(tilting_by_way_of_a_third, a=p[x], b=r[x], c=q[x], alpha=alpha, s=s)
        return tilted(p[x], q[x], alpha) == first[x] ** (1 / s) * second[x] ** (1 - 1 / s)

    require(all_of(1 / s > 0, 1 / s < 1, beta > 1))
    require(for_all(p.axes, splits))
    require(whole == sum_over(p.axes, lambda x: first[x] ** (1 / s) * second[x] ** (1 - 1 / s)))
    use(holder_for_geometric_means, a=first, b=second, t=1 / s)
    require(whole <= total(first) ** (1 / s) * total(second) ** (1 - 1 / s))
    for ours, theirs, order in (p, q, alpha), (p, r, s * alpha), (r, q, beta):
        require(all_of(order > 1, is_dominated(ours, theirs)))
        use(affinity_is_positive, p=ours, q=theirs, alpha=order)
        require(affinity(ours, theirs, order) > 0)
    use(logarithm_of_a_geometric_mean, x=total(first), y=whole, z=total(second), t=1 / s)
    logs = dict(zip("uvw", map(log, (whole, total(first), total(second))), strict=True))
    use(in_units_of_the_orders, **logs, alpha=alpha, s=s)


@lemma(u=reals(), v=reals(), w=reals(), alpha=ABOVE_ONE, s=ABOVE_ONE)
def in_units_of_the_orders(u, v, w, alpha, s):
    """The bound u ≤ v/s + (1 − 1/s)·w, with each divided by its order less 1."""
    assume(u <= 1 / s * v + (1 - 1 / s) * w)
    first, second = v / (s * alpha - 1), w / (conjugate_order(alpha, s) - 1)
    return u / (alpha - 1) <= (alpha - 1 / s) / (alpha - 1) * first + second


@lemma(p=PRIORS, r=PRIORS, q=PRIORS, alpha=ABOVE_ONE, s=ABOVE_ONE, by=by_holder)
def weak_triangle_inequality(p, r, q, alpha, s):
    """D_α(p‖q) ≤ (α − 1/s)/(α − 1)·D_sα(p‖r) + D_β(r‖q), where β = (s·α − 1)/(s − 1).

    Known as: Weak triangle inequality for Rényi divergence.
    """
    assume(is_dominated(p, r), is_dominated(r, q))
    first = renyi_divergence(p, r, s * alpha)
    second = renyi_divergence(r, q, conjugate_order(alpha, s))
    return renyi_divergence(p, q, alpha) <= (alpha - 1 / s) / (alpha - 1) * first + second
