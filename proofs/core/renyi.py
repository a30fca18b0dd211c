"""Rényi's divergence D_α, in nats, for positive orders other than 1.

Topic: Rényi's measures.
"""

from fractions import Fraction

from qifproof import (
    Vector,
    all_of,
    any_of,
    assume,
    channels,
    chi_squared,
    distributions,
    for_all,
    iff,
    implies,
    is_dominated,
    joints,
    kl_divergence,
    lemma,
    log,
    overlaps,
    pushforward,
    ratio,
    reals,
    renyi_divergence,
    require,
    sqrt,
    squared_hellinger,
    sum_over,
    tensor,
    total_variation,
    use,
    vectors,
    xlogy,
)

from .basics import mean, total
from .convexity import a_channel_keeps_the_total
from .distances import (
    domination_keeps_squared_hellinger_below_one,
    le_cam_inequality,
    squared_hellinger_is_at_most_total_variation,
)
from .powers import (
    a_distribution_against_weights,
    each,
    gibbs_inequality_for_weights,
    lyapunov_inequality,
    mean_log,
    moment,
    moment_is_positive,
    radon_inequality,
    tilted,
)

PRIORS, OTHERS, CHANNELS = distributions("n"), distributions("m"), channels("n", "m")
NOT_NEGATIVE, POSITIVE = reals(0), reals(0, exclusive=True)
ORDERS, WEIGHTS = POSITIVE, vectors("n", 0)


def is_finite(p, q, alpha):
    """Whether D_α(p‖q) is."""
    return all_of(implies(alpha > 1, is_dominated(p, q)), implies(alpha < 1, overlaps(p, q)))


def ratios(p, q):
    return each(p, lambda x: ratio(p[x], q[x], if_zero=0))


def affinity(p, q, alpha):
    """Σ p^α·q^(1−α), which is exp((α − 1)·D_α)."""
    return sum_over(p.axes, lambda *x: tilted(p[x], q[x], alpha))


def by_le_cam(p, q):
    use(domination_keeps_squared_hellinger_below_one, p=p, q=q)
    use(le_cam_inequality, p=p, q=q)


@lemma(p=PRIORS, q=PRIORS, by=by_le_cam)
def domination_gives_an_overlap(p, q):
    """If p ≪ q, then some value is possible under both."""
    assume(is_dominated(p, q))
    return overlaps(p, q)


@lemma(s=POSITIVE, t=POSITIVE, alpha=ORDERS)
def scaled_logarithm_keeps_the_order(s, t, alpha):
    """If (α − 1)·s ≤ (α − 1)·t, then log s/(α − 1) ≤ log t/(α − 1)."""
    assume(alpha != 1, (alpha - 1) * s <= (alpha - 1) * t)
    return log(s) / (alpha - 1) <= log(t) / (alpha - 1)


def above_the_overlap(p, q):
    require(mean(q, ratios(p, q)) >= 1 - total_variation(p, q))


@lemma(p=PRIORS, q=PRIORS, by=above_the_overlap)
def likelihood_ratio_has_a_positive_mean(p, q):
    """0 < Σ q·(p/q) ≤ 1, if p overlaps q."""
    assume(overlaps(p, q))
    return all_of(mean(q, ratios(p, q)) > 0, mean(q, ratios(p, q)) <= 1)


def as_a_moment(p, q, alpha):
    require(implies(alpha > 1, overlaps(p, q)))
    require(overlaps(p, q))
    use(likelihood_ratio_has_a_positive_mean, p=p, q=q)
    require(mean(q, ratios(p, q)) > 0)
    use(moment_is_positive, w=q, t=ratios(p, q), a=alpha)


@lemma(p=PRIORS, q=PRIORS, alpha=ORDERS, by=as_a_moment)
def affinity_is_positive(p, q, alpha):
    """Σ p^α·q^(1−α) > 0, wherever D_α(p‖q) is finite."""
    assume(alpha != 1, is_finite(p, q, alpha))
    return affinity(p, q, alpha) > 0


def by_radon(p, q, alpha):
    require(tilted(1, total(q), alpha) == 1)
    use(a_distribution_against_weights, p=p, b=q, alpha=alpha)


@lemma(p=PRIORS, q=PRIORS, alpha=ORDERS, by=by_radon)
def affinity_passes_one_with_the_order(p, q, alpha):
    """Σ p^α·q^(1−α) is at least 1 for α ≥ 1, if p ≪ q, and at most 1 for α ≤ 1."""
    assume(implies(alpha > 1, is_dominated(p, q)))
    return alpha - 1 <= (alpha - 1) * affinity(p, q, alpha)


def by_the_affinity(p, q, alpha):
    use(affinity_is_positive, p=p, q=q, alpha=alpha)
    use(affinity_passes_one_with_the_order, p=p, q=q, alpha=alpha)
    require(alpha - 1 <= (alpha - 1) * affinity(p, q, alpha))
    use(scaled_logarithm_keeps_the_order, s=1, t=affinity(p, q, alpha), alpha=alpha)


@lemma(p=PRIORS, q=PRIORS, alpha=ORDERS, by=by_the_affinity)
def renyi_divergence_is_not_negative(p, q, alpha):
    """D_α(p‖q) ≥ 0."""
    assume(alpha != 1, is_finite(p, q, alpha))
    return renyi_divergence(p, q, alpha) >= 0


@lemma(p=PRIORS, alpha=ORDERS, by=lambda p, alpha: affinity(p, p, alpha) == 1)
def renyi_divergence_from_itself(p, alpha):
    """D_α(p‖p) = 0."""
    assume(alpha != 1)
    return renyi_divergence(p, p, alpha) == 0


def output_by_output(p, q, channel, alpha):
    ours, theirs = pushforward(p, channel), pushforward(q, channel)
    before, after = affinity(p, q, alpha), affinity(ours, theirs, alpha)
    use(affinity_is_positive, p=p, q=q, alpha=alpha)
    use(affinity_is_positive, p=ours, q=theirs, alpha=alpha)

    def terms(a, b):
        return each(a, lambda x: (alpha - 1) * tilted(a[x], b[x], alpha))

    for_all(
        ours.axes, lambda y: use(radon_inequality, w=Vector(channel[:, y]), a=p, b=q, alpha=alpha)
    )
    use(a_channel_keeps_the_total, a=terms(ours, theirs), b=terms(p, q), channel=channel)
    require((alpha - 1) * after <= (alpha - 1) * before)
    use(scaled_logarithm_keeps_the_order, s=after, t=before, alpha=alpha)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, alpha=ORDERS, by=output_by_output)
def data_processing_for_renyi_divergence(p, q, channel, alpha):
    """D_α(pC‖qC) ≤ D_α(p‖q).

    Known as: Data processing inequality for Rényi divergence; post-processing for Rényi
    differential privacy (RDP).
    """
    assume(alpha != 1, is_finite(p, q, alpha))
    after = renyi_divergence(pushforward(p, channel), pushforward(q, channel), alpha)
    return after <= renyi_divergence(p, q, alpha)


def row_by_row(a, b, alpha):
    (rows, columns), ours, theirs = a.axes, a.prior, b.prior
    before, after = affinity(a, b, alpha), affinity(ours, theirs, alpha)
    ones = Vector.from_function(columns, lambda y: 1)

    def by_radon(x):
        use(radon_inequality, w=ones, a=Vector(a[x]), b=Vector(b[x]), alpha=alpha)
        terms = sum_over(columns, lambda y: tilted(a[x, y], b[x, y], alpha))
        return (alpha - 1) * tilted(ours[x], theirs[x], alpha) <= (alpha - 1) * terms

    require(for_all(rows, by_radon))
    require((alpha - 1) * after <= (alpha - 1) * before)
    require(before > 0)
    require(after > 0)
    use(scaled_logarithm_keeps_the_order, s=after, t=before, alpha=alpha)


@lemma(a=joints("n", "m"), b=joints("n", "m"), alpha=ORDERS, by=row_by_row)
def marginals_have_less_renyi_divergence(a, b, alpha):
    """The marginals of two joints diverge no more than the joints do."""
    assume(alpha != 1, is_dominated(a, b))
    return renyi_divergence(a.prior, b.prior, alpha) <= renyi_divergence(a, b, alpha)


@lemma(**dict.fromkeys(("a1", "b1", "a2", "b2"), NOT_NEGATIVE), alpha=ORDERS)
def tilting_is_multiplicative(a1, b1, a2, b2, alpha):
    """(a₁·a₂)^α·(b₁·b₂)^(1−α) is the product of its two factors' own."""
    return tilted(a1 * a2, b1 * b2, alpha) == tilted(a1, b1, alpha) * tilted(a2, b2, alpha)


def pair_by_pair(p1, q1, p2, q2, alpha):
    first, second = affinity(p1, q1, alpha), affinity(p2, q2, alpha)
    use(affinity_is_positive, p=p1, q=q1, alpha=alpha)
    use(affinity_is_positive, p=p2, q=q2, alpha=alpha)

    def factors(x, y):
        use(tilting_is_multiplicative, a1=p1[x], b1=q1[x], a2=p2[y], b2=q2[y], alpha=alpha)
        whole = tilted(p1[x] * p2[y], q1[x] * q2[y], alpha)
        return whole == tilted(p1[x], q1[x], alpha) * tilted(p2[y], q2[y], alpha)

    require(for_all(p1.axes + p2.axes, factors))
    require(all_of(first > 0, second > 0))
    require((both := affinity(tensor(p1, p2), tensor(q1, q2), alpha)) == first * second)
    require(log(both) == log(first) + log(second))


@lemma(p1=PRIORS, q1=PRIORS, p2=OTHERS, q2=OTHERS, alpha=ORDERS, by=pair_by_pair)
def renyi_divergence_is_additive(p1, q1, p2, q2, alpha):
    """D_α(p₁⊗p₂‖q₁⊗q₂) = D_α(p₁‖q₁) + D_α(p₂‖q₂).

    Known as: Additivity of Rényi divergence; tensorization of Rényi divergence.
    """
    assume(alpha != 1, is_finite(p1, q1, alpha), is_finite(p2, q2, alpha))
    both = renyi_divergence(tensor(p1, p2), tensor(q1, q2), alpha)
    return both == renyi_divergence(p1, q1, alpha) + renyi_divergence(p2, q2, alpha)


def lies_below_the_chord(low, middle, high):
    """For three points, each a pair, if they are in this order."""
    (a, u), (b, v), (c, w) = low, middle, high
    return implies(all_of(a < b, b < c), (c - a) * v <= (c - b) * u + (b - a) * w)


def in_each_order(one, first, second):
    return (one, first, second), (first, one, second), (first, second, one)


@lemma(alpha=ORDERS, beta=ORDERS, u=reals(), v=reals(), z=reals(None, 0))
def chords_from_one_get_steeper(alpha, beta, u, v, z):
    """u/(α − 1) ≤ v/(β − 1), if a convex function that is 0 at 1 has those values at α ≤ β."""
    assume(alpha != 1, beta != 1, alpha <= beta, implies(alpha == beta, u == v))
    assume(any_of(beta < 1, z == 0))
    for points in in_each_order((1, z), (alpha, u), (beta, v)):
        assume(lies_below_the_chord(*points))
    return u / (alpha - 1) <= v / (beta - 1)


@lemma(w=WEIGHTS, t=WEIGHTS, a=POSITIVE)
def first_moment_is_the_mean(w, t, a):
    """log Σ w·t^a = log Σ w·t, for a = 1."""
    assume(a == 1, mean(w, t) > 0)
    use(moment_is_positive, w=w, t=t, a=a)
    return log(moment(w, t, a)) == log(mean(w, t))


def on_each_side_of_one(w, t, alpha, beta):
    """Lyapunov's inequality for the two orders and 1, however those three lie."""
    z, u, v = log(mean(w, t)), log(moment(w, t, alpha)), log(moment(w, t, beta))
    require(z <= 0)
    require(any_of(beta < 1, z == 0))
    require(implies(alpha == beta, moment(w, t, alpha) == moment(w, t, beta)))
    require(implies(alpha == beta, u == v))
    use(first_moment_is_the_mean, w=w, t=t, a=1)
    for points in in_each_order((1, z), (alpha, u), (beta, v)):
        (a, _), (b, _), (c, _) = points
        use(lyapunov_inequality, w=w, t=t, a=a, b=b, c=c)
        require(lies_below_the_chord(*points))
    use(chords_from_one_get_steeper, alpha=alpha, beta=beta, u=u, v=v, z=z)


@lemma(w=WEIGHTS, t=WEIGHTS, alpha=ORDERS, beta=ORDERS, by=on_each_side_of_one)
def moments_of_a_mass_rise(w, t, alpha, beta):
    """log(Σ w·t^α)/(α − 1) rises with α if Σ w·t = 1. Below the order 1, Σ w·t may be less."""
    assume(alpha != 1, beta != 1, alpha <= beta, mean(w, t) > 0, mean(w, t) <= 1)
    assume(any_of(beta < 1, mean(w, t) == 1))
    for order in alpha, beta:
        use(moment_is_positive, w=w, t=t, a=order)
    return log(moment(w, t, alpha)) / (alpha - 1) <= log(moment(w, t, beta)) / (beta - 1)


def by_lyapunov(p, q, alpha, beta):
    points = ratios(p, q)
    require(overlaps(p, q))
    use(likelihood_ratio_has_a_positive_mean, p=p, q=q)
    require(implies(is_dominated(p, q), mean(q, points) == 1))
    require(any_of(beta < 1, mean(q, points) == 1))
    use(moments_of_a_mass_rise, w=q, t=points, alpha=alpha, beta=beta)


@lemma(p=PRIORS, q=PRIORS, alpha=ORDERS, beta=ORDERS, by=by_lyapunov)
def renyi_divergence_rises_with_the_order(p, q, alpha, beta):
    """D_α(p‖q) ≤ D_β(p‖q), for α ≤ β.

    Known as: Monotonicity of Rényi divergence in the order.
    """
    assume(alpha != 1, beta != 1, alpha <= beta, is_finite(p, q, beta))
    return renyi_divergence(p, q, alpha) <= renyi_divergence(p, q, beta)


@lemma(a=NOT_NEGATIVE, b=NOT_NEGATIVE, alpha=ORDERS)
def logarithm_of_a_tilted_term(a, b, alpha):
    """a·log(a^α·b^(1−α)) = α·a·log a + (1 − α)·a·log b, where a is 0 if b is."""
    assume(any_of(a == 0, b > 0))
    return xlogy(a, tilted(a, b, alpha)) == alpha * xlogy(a, a) + (1 - alpha) * xlogy(a, b)


def by_the_log_sum(p, q, alpha):
    terms, whole = each(p, lambda x: tilted(p[x], q[x], alpha)), affinity(p, q, alpha)
    use(affinity_is_positive, p=p, q=q, alpha=alpha)
    require(whole > 0)
    require(is_dominated(p, terms))
    require(for_all(p.axes, lambda x: terms[x] >= 0))
    for_all(p.axes, lambda x: use(logarithm_of_a_tilted_term, a=p[x], b=q[x], alpha=alpha))
    require(mean_log(p, terms) == alpha * mean_log(p, p) + (1 - alpha) * mean_log(p, q))
    use(gibbs_inequality_for_weights, p=p, b=terms)
    return (alpha - 1) * kl_divergence(p, q) <= log(whole)


@lemma(p=PRIORS, q=PRIORS, alpha=ORDERS, by=by_the_log_sum)
def renyi_divergence_passes_kullback_leibler_at_one(p, q, alpha):
    """D_α is at least D for α > 1, and at most D for α < 1."""
    assume(alpha != 1, is_dominated(p, q))
    return (alpha - 1) * kl_divergence(p, q) <= (alpha - 1) * renyi_divergence(p, q, alpha)


def by_kullback_leibler(p, q, alpha):
    divergence = renyi_divergence(p, q, alpha)
    require(implies(divergence == 0, kl_divergence(p, q) == 0))
    require(implies(kl_divergence(p, q) == 0, p == q))
    require(implies(p == q, affinity(p, q, alpha) == 1))
    require(implies(affinity(p, q, alpha) == 1, divergence == 0))


@lemma(p=PRIORS, q=PRIORS, alpha=reals(1, exclusive=True), by=by_kullback_leibler)
def renyi_divergence_is_zero_iff_equal(p, q, alpha):
    """For α > 1, D_α(p‖q) = 0 exactly if p = q."""
    assume(is_dominated(p, q))
    return iff(renyi_divergence(p, q, alpha) == 0, p == q)


@lemma(p=PRIORS, q=PRIORS)
def renyi_divergence_of_order_two(p, q):
    """D₂ = log(1 + χ²)."""
    assume(is_dominated(p, q))
    return renyi_divergence(p, q, 2) == log(1 + chi_squared(p, q))


@lemma(p=PRIORS, q=PRIORS)
def an_overlap_keeps_squared_hellinger_below_one(p, q):
    """H² < 1, if some value is possible under both."""
    assume(overlaps(p, q))
    use(squared_hellinger_is_at_most_total_variation, p=p, q=q)
    return squared_hellinger(p, q) < 1


def by_the_roots(p, q):
    def root(x):
        return q[x] * ratio(p[x], q[x], if_zero=0) ** Fraction(1, 2)

    require(for_all(p.axes, lambda x: root(x) ** 2 == p[x] * q[x]))
    require(for_all(p.axes, lambda x: root(x) == sqrt(p[x] * q[x])))
    require(sum_over(p.axes, root) == 1 - squared_hellinger(p, q))
    return log(sum_over(p.axes, root)) == log(1 - squared_hellinger(p, q))


@lemma(p=PRIORS, q=PRIORS, by=by_the_roots)
def renyi_divergence_of_order_one_half(p, q):
    """D_½ = −2·log(1 − H²)."""
    assume(overlaps(p, q))
    use(an_overlap_keeps_squared_hellinger_below_one, p=p, q=q)
    return renyi_divergence(p, q, Fraction(1, 2)) == -2 * log(1 - squared_hellinger(p, q))


def as_a_share_of_the_bound(a, b, k, alpha):
    share = ratio(a, b, if_zero=0) / k
    require(all_of(share >= 0, share <= 1, a == b * k * share))
    require((alpha - 1) * share**alpha <= (alpha - 1) * share)
    require(tilted(a, b, alpha) == b * k * k ** (alpha - 1) * share**alpha)


@lemma(a=NOT_NEGATIVE, b=NOT_NEGATIVE, k=POSITIVE, alpha=ORDERS, by=as_a_share_of_the_bound)
def tilting_a_bounded_ratio(a, b, k, alpha):
    """If a ≤ k·b, then a^α·b^(1−α) is at most k^(α−1)·a for α ≥ 1, and at least that for α ≤ 1."""
    assume(a <= k * b)
    return (alpha - 1) * tilted(a, b, alpha) <= (alpha - 1) * k ** (alpha - 1) * a
