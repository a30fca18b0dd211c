"""χ² and the Kullback–Leibler divergence D, in nats. Both are finite exactly if p ≪ q.

Topic: Distances and divergences.
"""

from qifproof import (
    Joint,
    Vector,
    all_of,
    assume,
    channels,
    chi_squared,
    distributions,
    exp,
    for_all,
    iff,
    implies,
    is_dominated,
    joints,
    kl_divergence,
    lemma,
    log,
    mix,
    pushforward,
    ratio,
    reals,
    require,
    sqrt,
    squared_hellinger,
    sum_over,
    tensor,
    total_variation,
    use,
    xlogy,
)

from .basics import cauchy_schwarz_in_engel_form
from .distances import domination_keeps_squared_hellinger_below_one, le_cam_inequality

PRIORS, OTHERS = distributions("n"), distributions("m")
CHANNELS, JOINTS, SHARE = channels("n", "m"), joints("n", "m"), reals(0, 1)


@lemma(p=PRIORS, q=PRIORS)
def chi_squared_is_not_negative(p, q):
    """χ²(p‖q) ≥ 0."""
    assume(is_dominated(p, q))
    return chi_squared(p, q) >= 0


def by_engel(p, q):
    gaps = Vector.from_function(*p.axes, lambda x: abs(p[x] - q[x]))
    require(is_dominated(gaps, q))
    require(for_all(p.axes, lambda x: gaps[x] ** 2 == (p[x] - q[x]) ** 2))
    use(cauchy_schwarz_in_engel_form, a=gaps, b=q)


@lemma(p=PRIORS, q=PRIORS, by=by_engel)
def chi_squared_caps_total_variation(p, q):
    """4·TV(p, q)² ≤ χ²(p‖q)."""
    assume(is_dominated(p, q))
    return 4 * total_variation(p, q) ** 2 <= chi_squared(p, q)


def by_total_variation(p, q):
    use(chi_squared_caps_total_variation, p=p, q=q)
    return implies(chi_squared(p, q) == 0, total_variation(p, q) == 0)


@lemma(p=PRIORS, q=PRIORS, by=by_total_variation)
def chi_squared_is_zero_iff_equal(p, q):
    """χ²(p‖q) = 0 exactly if p = q."""
    assume(is_dominated(p, q))
    return iff(chi_squared(p, q) == 0, p == q)


def each_square_expands(p, q):
    def expands(x):
        square = ratio(p[x] ** 2, q[x], if_zero=0)
        return ratio((p[x] - q[x]) ** 2, q[x], if_zero=0) == square - 2 * p[x] + q[x]

    return for_all(p.axes, expands)


@lemma(p=PRIORS, q=PRIORS, by=each_square_expands)
def chi_squared_is_a_second_moment(p, q):
    """1 + χ²(p‖q) = Σ p²/q."""
    assume(is_dominated(p, q))
    return 1 + chi_squared(p, q) == sum_over(p.axes, lambda x: ratio(p[x] ** 2, q[x], if_zero=0))


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def data_processing_for_chi_squared_with_zeros(p, q, channel):
    """χ²(pC‖qC) ≤ χ²(p‖q).

    Known as: Data processing inequality for χ².
    """
    assume(is_dominated(p, q))
    return chi_squared(pushforward(p, channel), pushforward(q, channel)) <= chi_squared(p, q)


@lemma(p1=PRIORS, q1=PRIORS, p2=PRIORS, q2=PRIORS, t=SHARE)
def chi_squared_is_jointly_convex(p1, q1, p2, q2, t):
    """χ² between two mixtures is at most the mean χ² between their parts.

    Known as: Joint convexity of χ².
    """
    assume(is_dominated(p1, q1), is_dominated(p2, q2))
    mean = t * chi_squared(p1, q1) + (1 - t) * chi_squared(p2, q2)
    return chi_squared(mix(t, p1, p2), mix(t, q1, q2)) <= mean


def by_second_moments(p1, q1, p2, q2):
    def factors(x, y):
        both = ratio((p1[x] * p2[y]) ** 2, q1[x] * q2[y], if_zero=0)
        return both == ratio(p1[x] ** 2, q1[x], if_zero=0) * ratio(p2[y] ** 2, q2[y], if_zero=0)

    for p, q in (p1, q1), (p2, q2), (tensor(p1, p2), tensor(q1, q2)):
        use(chi_squared_is_a_second_moment, p=p, q=q)
    return for_all(p1.axes + p2.axes, factors)


@lemma(p1=PRIORS, q1=PRIORS, p2=OTHERS, q2=OTHERS, by=by_second_moments)
def chi_squared_of_products(p1, q1, p2, q2):
    """1 + χ² is multiplicative on products.

    Known as: Tensorization of χ².
    """
    assume(is_dominated(p1, q1), is_dominated(p2, q2))
    both = chi_squared(tensor(p1, p2), tensor(q1, q2))
    return 1 + both == (1 + chi_squared(p1, q1)) * (1 + chi_squared(p2, q2))


@lemma(p=PRIORS, q=PRIORS)
def divergence_is_not_negative(p, q):
    """D(p‖q) ≥ 0, wherever it is finite.

    Known as: Gibbs's inequality; information inequality.
    """
    assume(is_dominated(p, q))
    return kl_divergence(p, q) >= 0


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def data_processing_for_divergence(p, q, channel):
    """D(pC‖qC) ≤ D(p‖q), wherever that is finite.

    Known as: Data processing inequality for KL divergence.
    """
    assume(is_dominated(p, q))
    return kl_divergence(pushforward(p, channel), pushforward(q, channel)) <= kl_divergence(p, q)


@lemma(a=JOINTS, b=JOINTS)
def marginals_have_less_divergence(a, b):
    """D between two joints is at least that between either pair of their marginals."""
    assume(is_dominated(a, b))
    rows, columns = kl_divergence(a.prior, b.prior), kl_divergence(a.T.prior, b.T.prior)
    return all_of(rows <= kl_divergence(a, b), columns <= kl_divergence(a, b))


@lemma(p1=PRIORS, q1=PRIORS, p2=PRIORS, q2=PRIORS, t=SHARE)
def divergence_is_jointly_convex(p1, q1, p2, q2, t):
    """D between two mixtures is at most the mean D between their parts.

    Known as: Joint convexity of KL divergence.
    """
    assume(is_dominated(p1, q1), is_dominated(p2, q2))
    mean = t * kl_divergence(p1, q1) + (1 - t) * kl_divergence(p2, q2)
    return kl_divergence(mix(t, p1, p2), mix(t, q1, q2)) <= mean


@lemma(p1=PRIORS, q1=PRIORS, p2=OTHERS, q2=OTHERS)
def divergence_is_additive(p1, q1, p2, q2):
    """D(p₁⊗p₂‖q₁⊗q₂) = D(p₁‖q₁) + D(p₂‖q₂).

    Known as: Additivity of KL divergence; tensorization of KL divergence.
    """
    assume(is_dominated(p1, q1), is_dominated(p2, q2))
    both = kl_divergence(tensor(p1, p2), tensor(q1, q2))
    return both == kl_divergence(p1, q1) + kl_divergence(p2, q2)


@lemma(p=PRIORS, q=PRIORS, c=CHANNELS, d=CHANNELS)
def chain_rule_for_divergence(p, q, c, d):
    """The divergence of p▷C from q▷D is that of p from q, plus the mean under p of the rows'.

    Known as: Chain rule for KL divergence.
    """
    assume(is_dominated(p, q), for_all(p.axes, lambda x: is_dominated(c[x], d[x])))
    conditional = sum_over(p.axes, lambda x: p[x] * kl_divergence(c[x], d[x]))
    both = kl_divergence(Joint.from_channel(p, c), Joint.from_channel(q, d))
    return both == kl_divergence(p, q) + conditional


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def joints_of_one_channel_keep_divergence(p, q, channel):
    """D(p▷C ‖ q▷C) = D(p‖q)."""
    assume(is_dominated(p, q))
    ours, theirs = Joint.from_channel(p, channel), Joint.from_channel(q, channel)
    return kl_divergence(ours, theirs) == kl_divergence(p, q)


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
    """D(p‖q) ≥ 2·TV(p, q)², wherever it is finite.

    Known as: Pinsker's inequality; Csiszár–Kullback–Pinsker inequality.
    """
    assume(is_dominated(p, q))
    return kl_divergence(p, q) >= 2 * total_variation(p, q) ** 2


@lemma(p=PRIORS, q=PRIORS)
def divergence_is_zero_iff_equal(p, q):
    """D(p‖q) = 0 exactly if p = q."""
    assume(is_dominated(p, q))
    return iff(kl_divergence(p, q) == 0, p == q)


@lemma(p=PRIORS, q=PRIORS)
def chi_squared_caps_divergence(p, q):
    """D(p‖q) ≤ log(1 + χ²(p‖q))."""
    assume(is_dominated(p, q))
    return kl_divergence(p, q) <= log(1 + chi_squared(p, q))


@lemma(a=reals(0), b=reals(0), s=reals(0, exclusive=True))
def hellinger_for_one_term(a, b, s):
    """s·a·log(a/b) ≥ 2·(s·a − √(a·b) − s·a·log s), for any s > 0."""
    assume(implies(b == 0, a == 0))
    return s * (xlogy(a, a) - xlogy(a, b)) >= 2 * (s * a - sqrt(a * b) - s * a * log(s))


def scaled_by_the_affinity(p, q):
    affinity = 1 - squared_hellinger(p, q)
    require(affinity > 0)
    for_all(p.axes, lambda x: use(hellinger_for_one_term, a=p[x], b=q[x], s=affinity))
    return affinity * (kl_divergence(p, q) + 2 * log(affinity)) >= 0


@lemma(p=PRIORS, q=PRIORS, by=scaled_by_the_affinity)
def divergence_caps_squared_hellinger(p, q):
    """D(p‖q) ≥ −2·log(1 − H²(p, q))."""
    assume(is_dominated(p, q))
    return kl_divergence(p, q) >= -2 * log(1 - squared_hellinger(p, q))


def by_halving(d, s):
    require(exp(d / 2) <= s)
    require(exp(d) == exp(d / 2) ** 2)


@lemma(d=reals(), s=reals(0, exclusive=True), by=by_halving)
def exponential_of_twice_a_logarithm(d, s):
    """If d ≤ 2·log s, then exp d ≤ s²."""
    assume(d <= 2 * log(s))
    return exp(d) <= s**2


def through_hellinger(p, q):
    use(le_cam_inequality, p=p, q=q)
    use(domination_keeps_squared_hellinger_below_one, p=p, q=q)
    use(divergence_caps_squared_hellinger, p=p, q=q)
    use(exponential_of_twice_a_logarithm, d=-kl_divergence(p, q), s=1 - squared_hellinger(p, q))


@lemma(p=PRIORS, q=PRIORS, by=through_hellinger)
def bretagnolle_huber_inequality(p, q):
    """TV(p, q)² ≤ 1 − exp(−D(p‖q)).

    Known as: Bretagnolle–Huber inequality.
    """
    assume(is_dominated(p, q))
    return total_variation(p, q) ** 2 <= 1 - exp(-kl_divergence(p, q))


def by_the_tangents_at_both_ends(a, b, k):
    term = xlogy(a, a) - xlogy(a, b)
    require(k * b * (term - a * log(k)) <= a * (a - k * b))
    require(b * (term + a * log(k)) <= a * (k * a - b))
    require(a * b * (k**2 - 1) * term <= a * b * ((k**2 + 1) * a - 2 * k * b) * log(k))


@lemma(a=reals(0), b=reals(0), k=reals(1), by=by_the_tangents_at_both_ends)
def divergence_lies_below_its_chord(a, b, k):
    """Where a/b is from 1/k to k, the convex a·log(a/b) is at most its chord."""
    assume(a <= k * b, b <= k * a)
    slope = ratio(k**2 + 1, k**2 - 1, if_zero=0)
    return xlogy(a, a) - xlogy(a, b) <= ((k - 1) / (k + 1) * b + slope * (a - b)) * log(k)


def chord_by_chord(p, q, k):
    for_all(p.axes, lambda x: use(divergence_lies_below_its_chord, a=p[x], b=q[x], k=k))


@lemma(p=PRIORS, q=PRIORS, k=reals(1), by=chord_by_chord)
def a_bounded_ratio_caps_divergence(p, q, k):
    """If p/q is from 1/k to k, then D(p‖q) ≤ (k−1)/(k+1)·log k."""
    assume(for_all(p.axes, lambda x: all_of(p[x] <= k * q[x], q[x] <= k * p[x])))
    return kl_divergence(p, q) <= (k - 1) / (k + 1) * log(k)
