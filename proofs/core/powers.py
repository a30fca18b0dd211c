"""Real powers: the inequalities of Bernoulli, Young, Hölder and Lyapunov, and power means.

Topic: Inequalities on sums.
"""

from qifproof import (
    Vector,
    all_of,
    any_of,
    assume,
    distributions,
    exp,
    for_all,
    implies,
    is_dominated,
    lemma,
    log,
    ratio,
    reals,
    require,
    sum_over,
    use,
    vectors,
    xlogy,
)

from .basics import jensen_for_the_logarithm, mean, mean_of_positive_values_is_positive, total
from .convexity import jensen_inequality, jensen_inequality_from_zero, weighted_jensen_inequality

PRIORS, WEIGHTS = distributions("n"), vectors("n", 0)
NOT_NEGATIVE, POSITIVE, ABOVE_ONE = reals(0), reals(0, exclusive=True), reals(1, exclusive=True)
SHARE = reals(0, 1, exclusive=True)


def each(table, f):
    """The vector of f at each index of this one."""
    return Vector.from_function(*table.axes, f)


def tilted(a, b, alpha):
    """b·(a/b)^α, which is 0 where b is."""
    return b * ratio(a, b, if_zero=0) ** alpha


def mean_log(p, b):
    return sum_over(p.axes, lambda x: xlogy(p[x], b[x]))


def moment(w, t, a):
    return sum_over(w.axes, lambda x: w[x] * t[x] ** a)


@lemma(x=NOT_NEGATIVE, a=POSITIVE)
def bernoulli_inequality(x, a):
    """x^a is at least 1 + a·(x − 1) for a ≥ 1, and at most that for a ≤ 1.

    Known as: Bernoulli's inequality.
    """
    return (a - 1) * (x**a - 1 - a * (x - 1)) >= 0


def by_the_ratio(x, y, t):
    use(bernoulli_inequality, x=ratio(x, y, if_zero=0), a=t)
    require(ratio(x, y, if_zero=0) ** t <= 1 + t * (ratio(x, y, if_zero=0) - 1))
    require(x**t * y ** (1 - t) == tilted(x, y, t))


@lemma(x=NOT_NEGATIVE, y=NOT_NEGATIVE, t=SHARE, by=by_the_ratio)
def geometric_mean_of_two_is_at_most_the_arithmetic(x, y, t):
    """x^t·y^(1−t) ≤ t·x + (1 − t)·y.

    Known as: AM–GM inequality for two numbers.
    """
    return x**t * y ** (1 - t) <= t * x + (1 - t) * y


def by_the_means(x, y, p, q):
    require(all_of(1 / p > 0, 1 / p < 1))
    use(geometric_mean_of_two_is_at_most_the_arithmetic, x=x**p, y=y**q, t=1 / p)
    require((x**p) ** (1 / p) * (y**q) ** (1 - 1 / p) == x * y)


@lemma(x=NOT_NEGATIVE, y=NOT_NEGATIVE, p=ABOVE_ONE, q=ABOVE_ONE, by=by_the_means)
def young_inequality(x, y, p, q):
    """x·y ≤ x^p/p + y^q/q, where 1/p + 1/q = 1.

    Known as: Young's inequality.
    """
    assume(1 / p + 1 / q == 1)
    return x * y <= x**p / p + y**q / q


@lemma(p=PRIORS, t=vectors("n"), by=lambda p, t: use(jensen_inequality, f=exp, p=p, t=t))
def jensen_for_the_exponential(p, t):
    """exp(Σ p·t) ≤ Σ p·exp(t).

    Known as: Jensen's inequality for the exponential.
    """
    return exp(mean(p, t)) <= sum_over(p.axes, lambda x: p[x] * exp(t[x]))


@lemma(p=PRIORS, t=WEIGHTS, by=lambda p, t: use(jensen_for_the_logarithm, p=p, f=t))
def geometric_mean_is_at_most_the_arithmetic(p, t):
    """Π t^p = exp(Σ p·log t) ≤ Σ p·t, where t is positive wherever p is.

    Known as: AM–GM inequality; inequality of arithmetic and geometric means.
    """
    assume(is_dominated(p, t))
    return exp(sum_over(p.axes, lambda x: xlogy(p[x], t[x]))) <= mean(p, t)


def at_the_power(p, t, a):
    use(jensen_inequality_from_zero, f=lambda s: s**a, p=p, t=t)
    use(jensen_inequality_from_zero, f=lambda s: -(s**a), p=p, t=t)


@lemma(p=PRIORS, t=WEIGHTS, a=POSITIVE, by=at_the_power)
def jensen_for_a_power(p, t, a):
    """(Σ p·t)^a is at most Σ p·t^a for a ≥ 1, and at least that for a ≤ 1.

    Known as: Jensen's inequality for a power; power mean inequality.
    """
    of_the_mean, whole = mean(p, t) ** a, moment(p, t, a)
    return all_of(implies(a >= 1, of_the_mean <= whole), implies(a <= 1, whole <= of_the_mean))


def by_the_shares(a, b, A, B, t):
    u, v = ratio(a, A, if_zero=0), ratio(b, B, if_zero=0)
    require(all_of(u >= 0, v >= 0, a == A * u, b == B * v))
    use(geometric_mean_of_two_is_at_most_the_arithmetic, x=u, y=v, t=t)
    require(a**t == (A * u) ** t)
    require(b ** (1 - t) == (B * v) ** (1 - t))
    require(a**t * b ** (1 - t) == A**t * B ** (1 - t) * u**t * v ** (1 - t))


@lemma(**dict.fromkeys(("a", "b", "A", "B"), NOT_NEGATIVE), t=SHARE, by=by_the_shares)
def holder_for_one_term(a, b, A, B, t):
    """a^t·b^(1−t) ≤ A^t·B^(1−t)·(t·a/A + (1 − t)·b/B), for a ≤ A and b ≤ B."""
    assume(a <= A, b <= B)
    shares = t * ratio(a, A, if_zero=0) + (1 - t) * ratio(b, B, if_zero=0)
    return a**t * b ** (1 - t) <= A**t * B ** (1 - t) * shares


def term_by_term(a, b, t):
    wholes = {"A": total(a), "B": total(b)}
    scale = total(a) ** t * total(b) ** (1 - t)

    def shares(x):
        return t * ratio(a[x], total(a), if_zero=0) + (1 - t) * ratio(b[x], total(b), if_zero=0)

    require(for_all(a.axes, lambda x: all_of(a[x] <= total(a), b[x] <= total(b))))
    for_all(a.axes, lambda x: use(holder_for_one_term, a=a[x], b=b[x], **wholes, t=t))
    require(for_all(a.axes, lambda x: a[x] ** t * b[x] ** (1 - t) <= scale * shares(x)))
    require(sum_over(a.axes, shares) <= 1)
    require(scale >= 0)
    return sum_over(a.axes, lambda x: a[x] ** t * b[x] ** (1 - t)) <= scale * sum_over(
        a.axes, shares
    )


@lemma(a=WEIGHTS, b=WEIGHTS, t=SHARE, by=term_by_term)
def holder_for_geometric_means(a, b, t):
    """Σ a^t·b^(1−t) ≤ (Σ a)^t·(Σ b)^(1−t).

    Known as: Hölder's inequality for geometric means.
    """
    means = sum_over(a.axes, lambda x: a[x] ** t * b[x] ** (1 - t))
    return means <= total(a) ** t * total(b) ** (1 - t)


def by_geometric_means(a, b, p, q):
    ours, theirs = each(a, lambda x: a[x] ** p), each(b, lambda x: b[x] ** q)
    require(all_of(1 / p > 0, 1 / p < 1))
    require(for_all(a.axes, lambda x: ours[x] ** (1 / p) * theirs[x] ** (1 - 1 / p) == a[x] * b[x]))
    require(sum_over(a.axes, lambda x: ours[x] ** (1 / p) * theirs[x] ** (1 - 1 / p)) == mean(a, b))
    require(total(theirs) ** (1 - 1 / p) == total(theirs) ** (1 / q))
    use(holder_for_geometric_means, a=ours, b=theirs, t=1 / p)


@lemma(a=WEIGHTS, b=WEIGHTS, p=ABOVE_ONE, q=ABOVE_ONE, by=by_geometric_means)
def holder_inequality(a, b, p, q):
    """Σ a·b ≤ (Σ a^p)^(1/p)·(Σ b^q)^(1/q), where 1/p + 1/q = 1.

    Known as: Hölder's inequality.
    """
    assume(1 / p + 1 / q == 1)

    def norm(v, r):
        return sum_over(v.axes, lambda x: v[x] ** r) ** (1 / r)

    return mean(a, b) <= norm(a, p) * norm(b, q)


def power_by_power(x, y, z, t):
    require(all_of(x**t > 0, z ** (1 - t) > 0))
    require(log(y) <= log(x**t) + log(z ** (1 - t)))


@lemma(x=POSITIVE, y=POSITIVE, z=POSITIVE, t=SHARE, by=power_by_power)
def logarithm_of_a_geometric_mean(x, y, z, t):
    """If y ≤ x^t·z^(1−t), then log y ≤ t·log x + (1 − t)·log z."""
    assume(y <= x**t * z ** (1 - t))
    return log(y) <= t * log(x) + (1 - t) * log(z)


def or_each_term_is_zero(w, t, a):
    whole = moment(w, t, a)
    require(for_all(w.axes, lambda x: w[x] * t[x] ** a >= 0))
    require(for_all(w.axes, lambda x: w[x] * t[x] ** a <= whole))
    require(for_all(w.axes, lambda x: any_of(w[x] * t[x] <= 0, w[x] * t[x] ** a > 0)))
    require(implies(whole <= 0, for_all(w.axes, lambda x: w[x] * t[x] ** a <= 0)))
    require(implies(whole <= 0, for_all(w.axes, lambda x: w[x] * t[x] <= 0)))
    return implies(whole <= 0, mean(w, t) <= 0)


@lemma(w=WEIGHTS, t=WEIGHTS, a=POSITIVE, by=or_each_term_is_zero)
def moment_is_positive(w, t, a):
    """Σ w·t^a > 0, if Σ w·t > 0."""
    assume(mean(w, t) > 0)
    return moment(w, t, a) > 0


def by_holder(w, t, a, b, c):
    share, sums = (c - b) / (c - a), [moment(w, t, order) for order in (a, b, c)]
    low, high = each(w, lambda x: w[x] * t[x] ** a), each(w, lambda x: w[x] * t[x] ** c)
    require(all_of(share > 0, share < 1))
    require(for_all(w.axes, lambda x: low[x] ** share * high[x] ** (1 - share) == w[x] * t[x] ** b))
    use(holder_for_geometric_means, a=low, b=high, t=share)
    require(sums[1] <= sums[0] ** share * sums[2] ** (1 - share))
    use(logarithm_of_a_geometric_mean, **dict(zip("xyz", sums, strict=True)), t=share)


@lemma(w=WEIGHTS, t=WEIGHTS, a=POSITIVE, b=POSITIVE, c=POSITIVE, by=by_holder)
def lyapunov_inequality(w, t, a, b, c):
    """log Σ w·t^a is convex in a.

    Known as: Lyapunov's inequality.
    """
    assume(mean(w, t) > 0, a < b, b < c)
    for order in a, b, c:
        use(moment_is_positive, w=w, t=t, a=order)
    low, middle, high = (log(moment(w, t, order)) for order in (a, b, c))
    return (c - a) * middle <= (c - b) * low + (b - a) * high


def by_jensen(w, a, b, alpha):
    ratios, weights = (
        each(a, lambda x: ratio(a[x], b[x], if_zero=0)),
        each(b, lambda x: w[x] * b[x]),
    )
    counted, whole = mean(weights, ratios), mean(w, a)
    require(for_all(a.axes, lambda x: b[x] * ratios[x] <= a[x]))
    require(all_of(counted >= 0, counted <= whole, mean(w, b) >= 0))
    require(implies(is_dominated(a, b), counted == whole))
    require(implies(alpha > 1, counted == whole))
    use(weighted_jensen_inequality, f=lambda s: (alpha - 1) * s**alpha, w=weights, t=ratios)
    use(tilting_is_monotone, a=counted, larger=whole, b=mean(w, b), alpha=alpha)


@lemma(a=NOT_NEGATIVE, larger=NOT_NEGATIVE, b=NOT_NEGATIVE, alpha=POSITIVE)
def tilting_is_monotone(a, larger, b, alpha):
    """b·(a/b)^α rises with a."""
    assume(a <= larger)
    return all_of(
        tilted(a, b, alpha) <= tilted(larger, b, alpha),
        implies(a == larger, tilted(a, b, alpha) == tilted(larger, b, alpha)),
    )


@lemma(w=WEIGHTS, a=WEIGHTS, b=WEIGHTS, alpha=POSITIVE, by=by_jensen)
def radon_inequality(w, a, b, alpha):
    """(Σ w·a)^α·(Σ w·b)^(1−α) is at most Σ w·a^α·b^(1−α) for α ≥ 1, and at least that for α ≤ 1.

    Known as: Radon's inequality.
    """
    assume(implies(alpha > 1, is_dominated(a, b)))
    terms = sum_over(w.axes, lambda x: w[x] * tilted(a[x], b[x], alpha))
    return (alpha - 1) * tilted(mean(w, a), mean(w, b), alpha) <= (alpha - 1) * terms


def with_equal_weights(p, b, alpha):
    ones = each(p, lambda x: 1)
    require(mean(ones, p) == 1)
    require(mean(ones, b) == total(b))
    require(tilted(mean(ones, p), mean(ones, b), alpha) == tilted(1, total(b), alpha))
    use(radon_inequality, w=ones, a=p, b=b, alpha=alpha)
    terms = sum_over(p.axes, lambda x: tilted(p[x], b[x], alpha))
    require((alpha - 1) * tilted(mean(ones, p), mean(ones, b), alpha) <= (alpha - 1) * terms)


@lemma(p=PRIORS, b=WEIGHTS, alpha=POSITIVE, by=with_equal_weights)
def a_distribution_against_weights(p, b, alpha):
    """Σ p^α·b^(1−α) is at least (Σ b)^(1−α) for α ≥ 1, and at most that for α ≤ 1."""
    assume(implies(alpha > 1, is_dominated(p, b)))
    terms = sum_over(p.axes, lambda x: tilted(p[x], b[x], alpha))
    return (alpha - 1) * tilted(1, total(b), alpha) <= (alpha - 1) * terms


@lemma(p=PRIORS, b=WEIGHTS)
def gibbs_inequality_for_weights(p, b):
    """Σ p·log b − Σ p·log p ≤ log Σ b, where b is positive wherever p is.

    Known as: Gibbs's inequality for weights.
    """
    assume(is_dominated(p, b))
    use(mean_of_positive_values_is_positive, p=p, f=b)
    return mean_log(p, b) - mean_log(p, p) <= log(total(b))
