"""Inequalities on sums of any real numbers.

Topic: Inequalities on sums.
"""

from qifproof import (
    Vector,
    all_of,
    argmax_over,
    assume,
    distributions,
    for_all,
    iff,
    is_dominated,
    lemma,
    log,
    max_over,
    min_over,
    ratio,
    reals,
    require,
    sqrt,
    sum_over,
    use,
    vectors,
    xlogy,
)

PRIORS, VECTORS, WEIGHTS = distributions("n"), vectors("n"), vectors("n", low=0)


def total(a):
    return sum_over(a.axes, lambda x: a[x])


def mean(p, f):
    return sum_over(p.axes, lambda x: p[x] * f[x])


@lemma(a=WEIGHTS)
def sum_is_at_least_each_term(a):
    """A sum of non-negative terms is at least each of them."""
    return for_all(a.axes, lambda x: a[x] <= total(a))


@lemma(a=WEIGHTS)
def sum_is_zero_iff_each_term_is(a):
    """A sum of non-negative terms is 0 exactly if each of them is."""
    return iff(total(a) == 0, for_all(a.axes, lambda x: a[x] == 0))


@lemma(p=PRIORS, f=VECTORS)
def mean_lies_between_the_extremes(p, f):
    """min f ≤ Σ p·f ≤ max f."""
    least, greatest = min_over(f.axes, lambda x: f[x]), max_over(f.axes, lambda x: f[x])
    return all_of(least <= mean(p, f), mean(p, f) <= greatest)


@lemma(**dict.fromkeys(("a1", "b1", "a2", "b2"), reals(0)), c1=reals(), c2=reals())
def cauchy_schwarz_for_two_terms(a1, b1, a2, b2, c1, c2):
    """If c₁² ≤ a₁·b₁ and c₂² ≤ a₂·b₂, then 2·c₁·c₂ ≤ a₁·b₂ + a₂·b₁."""
    assume(c1**2 <= a1 * b1, c2**2 <= a2 * b2)
    return 2 * c1 * c2 <= a1 * b2 + a2 * b1


def pair_by_pair(a, b, c):
    def bounded(x, z):
        use(cauchy_schwarz_for_two_terms, a1=a[x], b1=b[x], c1=c[x], a2=a[z], b2=b[z], c2=c[z])

    for_all(a.axes * 2, bounded)


@lemma(a=WEIGHTS, b=WEIGHTS, c=VECTORS, by=pair_by_pair)
def cauchy_schwarz_without_roots(a, b, c):
    """If c² ≤ a·b in each term, with a, b ≥ 0, then (Σ c)² ≤ Σ a · Σ b."""
    assume(for_all(a.axes, lambda x: c[x] ** 2 <= a[x] * b[x]))
    return total(c) ** 2 <= total(a) * total(b)


def by_cauchy_schwarz(axis, a, b, c):
    """Cite that (Σ c)² ≤ Σ a · Σ b, for three functions of an index."""
    terms = {name: Vector.from_function(axis, f) for name, f in {"a": a, "b": b, "c": c}.items()}
    require(for_all(axis, lambda x: c(x) ** 2 <= a(x) * b(x)))
    use(cauchy_schwarz_without_roots, **terms)


def lagrange_identity(w, a, b):
    def square(x, z):
        return w[x] * w[z] * (a[x] * b[z] - a[z] * b[x]) ** 2

    return sum_over(w.axes * 2, square) >= 0


@lemma(w=WEIGHTS, a=VECTORS, b=VECTORS, by=lagrange_identity)
def weighted_cauchy_schwarz(w, a, b):
    """(Σ w·a·b)² ≤ Σ w·a² · Σ w·b², for weights w ≥ 0.

    Known as: Weighted Cauchy–Schwarz inequality.
    """

    def inner(u, v):
        return sum_over(w.axes, lambda x: w[x] * u[x] * v[x])

    return inner(a, b) ** 2 <= inner(a, a) * inner(b, b)


def with_equal_weights(a, b):
    return lagrange_identity(Vector.from_function(*a.axes, lambda x: 1), a, b)


@lemma(a=VECTORS, b=VECTORS, by=with_equal_weights)
def cauchy_schwarz(a, b):
    """(Σ a·b)² ≤ Σ a² · Σ b².

    Known as: Cauchy–Schwarz inequality.
    """

    def inner(u, v):
        return sum_over(a.axes, lambda x: u[x] * v[x])

    return inner(a, b) ** 2 <= inner(a, a) * inner(b, b)


def with_the_divisors_as_weights(a, b):
    def quotient(x):
        return ratio(a[x], b[x], if_zero=0)

    require(for_all(a.axes, lambda x: b[x] * quotient(x) == a[x]))
    require(for_all(a.axes, lambda x: a[x] * quotient(x) == ratio(a[x] ** 2, b[x], if_zero=0)))
    return sum_over(a.axes * 2, lambda x, z: b[x] * b[z] * (quotient(x) - quotient(z)) ** 2) >= 0


@lemma(a=VECTORS, b=WEIGHTS, by=with_the_divisors_as_weights)
def cauchy_schwarz_in_engel_form(a, b):
    """(Σ a)² ≤ Σ a²/b · Σ b, where b ≥ 0 and a is 0 wherever b is.

    Known as: Cauchy–Schwarz inequality in Engel's form; Titu's lemma; Sedrakyan's inequality.
    """
    assume(is_dominated(a, b))
    return total(a) ** 2 <= sum_over(a.axes, lambda x: ratio(a[x] ** 2, b[x], if_zero=0)) * total(b)


def with_weighted_divisors(w, a, b):
    def quotient(x):
        return ratio(a[x], b[x], if_zero=0)

    def square(x, z):
        return w[x] * b[x] * w[z] * b[z] * (quotient(x) - quotient(z)) ** 2

    require(for_all(a.axes, lambda x: b[x] * quotient(x) == a[x]))
    require(for_all(a.axes, lambda x: a[x] * quotient(x) == ratio(a[x] ** 2, b[x], if_zero=0)))
    require(sum_over(a.axes * 2, square) >= 0)
    whole = sum_over(a.axes, lambda x: w[x] * ratio(a[x] ** 2, b[x], if_zero=0))
    require(whole >= 0)
    return mean(w, a) ** 2 <= whole * mean(w, b)


@lemma(w=WEIGHTS, a=VECTORS, b=WEIGHTS, by=with_weighted_divisors)
def weighted_engel_inequality(w, a, b):
    """(Σ w·a)² / Σ w·b ≤ Σ w·a²/b, where w, b ≥ 0 and a is 0 wherever b is.

    Known as: Weighted Cauchy–Schwarz inequality in Engel's form.
    """
    assume(is_dominated(a, b))
    whole = sum_over(a.axes, lambda x: w[x] * ratio(a[x] ** 2, b[x], if_zero=0))
    return ratio(mean(w, a) ** 2, mean(w, b), if_zero=0) <= whole


def by_squaring_each_root(w, a, b):
    def root(x):
        return w[x] * sqrt(a[x] * b[x])

    by_cauchy_schwarz(*w.axes, lambda x: w[x] * a[x], lambda x: w[x] * b[x], root)
    return sum_over(w.axes, root) ** 2 <= mean(w, a) * mean(w, b)


@lemma(w=WEIGHTS, a=WEIGHTS, b=WEIGHTS, by=by_squaring_each_root)
def geometric_mean_is_concave(w, a, b):
    """Σ w·√(a·b) ≤ √(Σ w·a · Σ w·b), where w, a, b ≥ 0."""
    return sum_over(w.axes, lambda x: w[x] * sqrt(a[x] * b[x])) <= sqrt(mean(w, a) * mean(w, b))


def at_the_likeliest(p, f):
    likeliest = argmax_over(p.axes[0], lambda x: p[x])
    require(p.axes[0].size * p[likeliest] >= 1)
    require(p[likeliest] > 0)
    require(f[likeliest] > 0)
    return mean(p, f) >= p[likeliest] * f[likeliest]


@lemma(p=PRIORS, f=WEIGHTS, by=at_the_likeliest)
def mean_of_positive_values_is_positive(p, f):
    """Σ p·f > 0, where f ≥ 0 is positive wherever p is."""
    assume(is_dominated(p, f))
    return mean(p, f) > 0


@lemma(p=PRIORS, f=WEIGHTS)
def jensen_for_the_logarithm(p, f):
    """Σ p·log f ≤ log Σ p·f, where f is positive wherever p is.

    Known as: Jensen's inequality for the logarithm.
    """
    assume(is_dominated(p, f))
    use(mean_of_positive_values_is_positive, p=p, f=f)
    return sum_over(p.axes, lambda x: xlogy(p[x], f[x])) <= log(mean(p, f))


@lemma(a=WEIGHTS, b=WEIGHTS)
def log_sum_inequality(a, b):
    """Σ a·log(a/b) ≥ Σ a · log(Σ a / Σ b), where a is 0 wherever b is.

    Known as: Log-sum inequality.
    """
    assume(is_dominated(a, b))

    def term(u, v):
        return xlogy(u, u) - xlogy(u, v)

    return sum_over(a.axes, lambda x: term(a[x], b[x])) >= term(total(a), total(b))
