"""Total variation TV, the hockey stick E_k, and the squared Hellinger distance H².

Topic: Distances and divergences.
"""

from qifproof import (
    Joint,
    Vector,
    all_of,
    argmax_over,
    assume,
    channels,
    distributions,
    for_all,
    hockey_stick,
    iff,
    is_dominated,
    joints,
    lemma,
    max_over,
    maximum,
    min_over,
    minimum,
    mix,
    pushforward,
    reals,
    require,
    sqrt,
    squared_hellinger,
    sum_over,
    tensor,
    total_variation,
    use,
    vectors,
)

from .basics import by_cauchy_schwarz, geometric_mean_is_concave

PRIORS, OTHERS = distributions("n"), distributions("m")
CHANNELS, JOINTS, SHARE = channels("n", "m"), joints("n", "m"), reals(0, 1)


@lemma(p=PRIORS, q=PRIORS)
def total_variation_is_from_zero_to_one(p, q):
    """0 ≤ TV(p, q) ≤ 1."""
    return all_of(total_variation(p, q) >= 0, total_variation(p, q) <= 1)


@lemma(p=PRIORS, q=PRIORS)
def total_variation_is_symmetric(p, q):
    """TV(p, q) = TV(q, p)."""
    return total_variation(p, q) == total_variation(q, p)


@lemma(p=PRIORS, q=PRIORS)
def total_variation_is_zero_iff_equal(p, q):
    """TV(p, q) = 0 exactly if p = q."""
    return iff(total_variation(p, q) == 0, p == q)


@lemma(p=PRIORS, q=PRIORS, r=PRIORS)
def total_variation_obeys_the_triangle_inequality(p, q, r):
    """TV(p, r) ≤ TV(p, q) + TV(q, r).

    Known as: Triangle inequality for total variation.
    """
    return total_variation(p, r) <= total_variation(p, q) + total_variation(q, r)


@lemma(p=PRIORS, q=PRIORS)
def total_variation_is_one_minus_the_overlap(p, q):
    """TV(p, q) = 1 − Σ min(p, q).

    Known as: Scheffé's identity.
    """
    return total_variation(p, q) == 1 - sum_over(p.axes, lambda x: minimum(p[x], q[x]))


@lemma(p=PRIORS, q=PRIORS, f=vectors("n"))
def total_variation_caps_a_difference_of_means(p, q, f):
    """Σ (p − q)·f ≤ TV(p, q)·(max f − min f)."""
    spread = max_over(f.axes, lambda x: f[x]) - min_over(f.axes, lambda x: f[x])
    return sum_over(p.axes, lambda x: (p[x] - q[x]) * f[x]) <= total_variation(p, q) * spread


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def data_processing_for_total_variation(p, q, channel):
    """TV(pC, qC) ≤ TV(p, q).

    Known as: Data processing inequality for total variation.
    """
    after = total_variation(pushforward(p, channel), pushforward(q, channel))
    return after <= total_variation(p, q)


@lemma(a=JOINTS, b=JOINTS)
def marginals_have_less_total_variation(a, b):
    """Two joints are at least as far apart in TV as either pair of their marginals."""
    rows, columns = total_variation(a.prior, b.prior), total_variation(a.T.prior, b.T.prior)
    return all_of(rows <= total_variation(a, b), columns <= total_variation(a, b))


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def joints_of_one_channel_keep_total_variation(p, q, channel):
    """TV(p▷C, q▷C) = TV(p, q)."""
    ours, theirs = Joint.from_channel(p, channel), Joint.from_channel(q, channel)
    return total_variation(ours, theirs) == total_variation(p, q)


@lemma(p1=PRIORS, q1=PRIORS, p2=PRIORS, q2=PRIORS, t=SHARE)
def total_variation_is_jointly_convex(p1, q1, p2, q2, t):
    """The TV between two mixtures is at most the mean TV between their parts.

    Known as: Joint convexity of total variation.
    """
    mean = t * total_variation(p1, q1) + (1 - t) * total_variation(p2, q2)
    return total_variation(mix(t, p1, p2), mix(t, q1, q2)) <= mean


def by_the_overlaps(p1, q1, p2, q2):
    def overlaps(x, y):
        parts = minimum(p1[x], q1[x]) * minimum(p2[y], q2[y])
        return 2 * parts <= p1[x] * p2[y] + q1[x] * q2[y] - abs(p1[x] * p2[y] - q1[x] * q2[y])

    use(total_variation_is_one_minus_the_overlap, p=p1, q=q1)
    use(total_variation_is_one_minus_the_overlap, p=p2, q=q2)
    return for_all(p1.axes + p2.axes, overlaps)


@lemma(p1=PRIORS, q1=PRIORS, p2=OTHERS, q2=OTHERS, by=by_the_overlaps)
def total_variation_of_products(p1, q1, p2, q2):
    """TV(p₁⊗p₂, q₁⊗q₂) is at least each of TV₁ and TV₂, and at most 1 − (1 − TV₁)·(1 − TV₂)."""
    first, second = total_variation(p1, q1), total_variation(p2, q2)
    both = total_variation(tensor(p1, p2), tensor(q1, q2))
    return all_of(first <= both, second <= both, both <= 1 - (1 - first) * (1 - second))


def from_the_sharper_bound(p1, q1, p2, q2):
    use(total_variation_of_products, p1=p1, q1=q1, p2=p2, q2=q2)


@lemma(p1=PRIORS, q1=PRIORS, p2=OTHERS, q2=OTHERS, by=from_the_sharper_bound)
def total_variation_is_subadditive(p1, q1, p2, q2):
    """TV(p₁⊗p₂, q₁⊗q₂) ≤ TV(p₁, q₁) + TV(p₂, q₂).

    Known as: Subadditivity of total variation.
    """
    both = total_variation(tensor(p1, p2), tensor(q1, q2))
    return both <= total_variation(p1, q1) + total_variation(p2, q2)


@lemma(p=PRIORS, q=PRIORS, k=reals(0))
def hockey_stick_is_from_zero_to_one(p, q, k):
    """0 ≤ E_k(p, q) ≤ 1, and E_k(p, q) ≥ 1 − k."""
    excess = hockey_stick(p, q, k)
    return all_of(excess >= 0, excess >= 1 - k, excess <= 1)


@lemma(p=PRIORS, q=PRIORS, k=reals(0))
def hockey_stick_is_zero_iff_within_the_factor(p, q, k):
    """E_k(p, q) = 0 exactly if p ≤ k·q."""
    return iff(hockey_stick(p, q, k) == 0, for_all(p.axes, lambda x: p[x] <= k * q[x]))


@lemma(p=PRIORS, q=PRIORS, k=reals(0, exclusive=True))
def hockey_stick_with_its_arguments_exchanged(p, q, k):
    """E_k(p, q) = k·E_{1/k}(q, p) + 1 − k."""
    return hockey_stick(p, q, k) == k * hockey_stick(q, p, 1 / k) + 1 - k


@lemma(p=PRIORS, q=PRIORS, k1=reals(0), k2=reals(0))
def hockey_stick_falls_with_the_factor(p, q, k1, k2):
    """E_k(p, q) does not rise with k."""
    assume(k1 <= k2)
    return hockey_stick(p, q, k2) <= hockey_stick(p, q, k1)


@lemma(p=PRIORS, q=PRIORS, k=reals(1))
def hockey_stick_bounds_total_variation(p, q, k):
    """1 − k·(1 − TV) ≤ E_k ≤ TV for k ≥ 1, so that E₁ is TV."""
    excess, distance = hockey_stick(p, q, k), total_variation(p, q)
    return all_of(1 - k * (1 - distance) <= excess, excess <= distance)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, k=reals(0))
def data_processing_for_the_hockey_stick(p, q, channel, k):
    """E_k(pC, qC) ≤ E_k(p, q).

    Known as: Data processing inequality for the hockey-stick divergence.
    """
    after = hockey_stick(pushforward(p, channel), pushforward(q, channel), k)
    return after <= hockey_stick(p, q, k)


@lemma(p1=PRIORS, q1=PRIORS, p2=PRIORS, q2=PRIORS, t=SHARE, k=reals(0))
def hockey_stick_is_jointly_convex(p1, q1, p2, q2, t, k):
    """E_k between two mixtures is at most the mean E_k between their parts.

    Known as: Joint convexity of the hockey-stick divergence.
    """
    mean = t * hockey_stick(p1, q1, k) + (1 - t) * hockey_stick(p2, q2, k)
    return hockey_stick(mix(t, p1, p2), mix(t, q1, q2), k) <= mean


@lemma(**dict.fromkeys(("p1", "q1", "p2", "q2"), reals(0)), k1=reals(1), k2=reals(1))
def excess_of_a_product(p1, q1, p2, q2, k1, k2):
    """With x⁺ = max(x, 0): (p₁p₂ − k₁k₂q₁q₂)⁺ ≤ (p₁ − k₁q₁)⁺·p₂ + p₁·(p₂ − k₂q₂)⁺."""
    parts = maximum(p1 - k1 * q1, 0) * p2 + p1 * maximum(p2 - k2 * q2, 0)
    return maximum(p1 * p2 - k1 * k2 * (q1 * q2), 0) <= parts


def pair_by_pair(p1, q1, p2, q2, k1, k2):
    def bounded(x, y):
        use(excess_of_a_product, p1=p1[x], q1=q1[x], p2=p2[y], q2=q2[y], k1=k1, k2=k2)

    for_all(p1.axes + p2.axes, bounded)


@lemma(p1=PRIORS, q1=PRIORS, p2=OTHERS, q2=OTHERS, k1=reals(1), k2=reals(1), by=pair_by_pair)
def hockey_stick_is_subadditive(p1, q1, p2, q2, k1, k2):
    """E_{k₁k₂}(p₁⊗p₂, q₁⊗q₂) ≤ E_{k₁}(p₁, q₁) + E_{k₂}(p₂, q₂), for k₁, k₂ ≥ 1."""
    both = hockey_stick(tensor(p1, p2), tensor(q1, q2), k1 * k2)
    return both <= hockey_stick(p1, q1, k1) + hockey_stick(p2, q2, k2)


@lemma(p=PRIORS, q=PRIORS)
def squared_hellinger_is_from_zero_to_one(p, q):
    """0 ≤ H²(p, q) ≤ 1."""
    return all_of(squared_hellinger(p, q) >= 0, squared_hellinger(p, q) <= 1)


@lemma(p=PRIORS, q=PRIORS)
def squared_hellinger_is_symmetric(p, q):
    """H²(p, q) = H²(q, p)."""
    return squared_hellinger(p, q) == squared_hellinger(q, p)


@lemma(a=reals(0), b=reals(0))
def root_of_a_product(a, b):
    """√(a·b) = √a·√b."""
    return sqrt(a * b) == sqrt(a) * sqrt(b)


def root_by_root(p, q):
    require(for_all(p.axes, lambda x: all_of(sqrt(p[x]) ** 2 == p[x], sqrt(q[x]) ** 2 == q[x])))
    for_all(p.axes, lambda x: use(root_of_a_product, a=p[x], b=q[x]))


@lemma(p=PRIORS, q=PRIORS, by=root_by_root)
def squared_hellinger_is_a_sum_of_squares(p, q):
    """H²(p, q) = ½ Σ (√p − √q)²."""
    return 2 * squared_hellinger(p, q) == sum_over(p.axes, lambda x: (sqrt(p[x]) - sqrt(q[x])) ** 2)


def column_by_column(p, q, channel):
    for_all(
        channel.axes[1], lambda y: use(geometric_mean_is_concave, w=Vector(channel[:, y]), a=p, b=q)
    )


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS, by=column_by_column)
def data_processing_for_squared_hellinger(p, q, channel):
    """H²(pC, qC) ≤ H²(p, q).

    Known as: Data processing inequality for the Hellinger distance.
    """
    after = squared_hellinger(pushforward(p, channel), pushforward(q, channel))
    return after <= squared_hellinger(p, q)


def value_by_value(p1, q1, p2, q2, t):
    def bounded(x):
        a, b = Vector([p1[x], p2[x]]), Vector([q1[x], q2[x]])
        use(geometric_mean_is_concave, w=Vector([t, 1 - t]), a=a, b=b)

    for_all(p1.axes, bounded)


@lemma(p1=PRIORS, q1=PRIORS, p2=PRIORS, q2=PRIORS, t=SHARE, by=value_by_value)
def squared_hellinger_is_jointly_convex(p1, q1, p2, q2, t):
    """H² between two mixtures is at most the mean H² between their parts.

    Known as: Joint convexity of the squared Hellinger distance.
    """
    mean = t * squared_hellinger(p1, q1) + (1 - t) * squared_hellinger(p2, q2)
    return squared_hellinger(mix(t, p1, p2), mix(t, q1, q2)) <= mean


def roots_factor(p1, q1, p2, q2):
    for_all(
        p1.axes + p2.axes, lambda x, y: use(root_of_a_product, a=p1[x] * q1[x], b=p2[y] * q2[y])
    )


@lemma(p1=PRIORS, q1=PRIORS, p2=OTHERS, q2=OTHERS, by=roots_factor)
def squared_hellinger_of_products(p1, q1, p2, q2):
    """Hellinger's affinity 1 − H² is multiplicative on products.

    Known as: Tensorization of the Hellinger distance.
    """
    both = squared_hellinger(tensor(p1, p2), tensor(q1, q2))
    return 1 - both == (1 - squared_hellinger(p1, q1)) * (1 - squared_hellinger(p2, q2))


@lemma(p=PRIORS, q=PRIORS)
def squared_hellinger_is_at_most_total_variation(p, q):
    """1 − Σ √(p·q) ≤ TV(p, q).

    Known as: Le Cam's lower bound on total variation.
    """
    return squared_hellinger(p, q) <= total_variation(p, q)


def by_the_lesser_and_the_greater(p, q):
    def lesser(x):
        return (p[x] + q[x] - abs(p[x] - q[x])) / 2

    def greater(x):
        return (p[x] + q[x] + abs(p[x] - q[x])) / 2

    by_cauchy_schwarz(*p.axes, lesser, greater, lambda x: sqrt(p[x] * q[x]))


@lemma(p=PRIORS, q=PRIORS, by=by_the_lesser_and_the_greater)
def le_cam_inequality(p, q):
    """TV² ≤ H²·(2 − H²).

    Known as: Le Cam's inequality.
    """
    hellinger = squared_hellinger(p, q)
    return total_variation(p, q) ** 2 <= hellinger * (2 - hellinger)


@lemma(p=PRIORS, q=PRIORS)
def squared_hellinger_is_zero_iff_equal(p, q):
    """H²(p, q) = 0 exactly if p = q."""
    return iff(squared_hellinger(p, q) == 0, p == q)


def by_the_likeliest_value(p, q):
    likeliest = argmax_over(p.axes[0], lambda x: p[x])
    require(p.axes[0].size * p[likeliest] >= 1)
    require(p[likeliest] > 0)
    require(q[likeliest] > 0)
    return sqrt(p[likeliest] * q[likeliest]) > 0


@lemma(p=PRIORS, q=PRIORS, by=by_the_likeliest_value)
def domination_keeps_squared_hellinger_below_one(p, q):
    """If p ≪ q, then H²(p, q) < 1."""
    assume(is_dominated(p, q))
    return squared_hellinger(p, q) < 1
