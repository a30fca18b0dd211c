"""Rényi's entropy H_α, in nats, for positive orders other than 1.

Topic: Rényi's measures.
"""

from qifproof import (
    Prior,
    all_of,
    assume,
    distributions,
    entropy,
    for_all,
    is_dominated,
    kl_divergence,
    lemma,
    log,
    reals,
    renyi_divergence,
    renyi_entropy,
    require,
    sum_over,
    tensor,
    use,
    vulnerability,
)

from .basics import mean
from .powers import (
    each,
    moment,
    moment_is_positive,
)
from .renyi import (
    affinity,
    moments_of_a_mass_rise,
    renyi_divergence_passes_kullback_leibler_at_one,
    scaled_logarithm_keeps_the_order,
    tilting_a_bounded_ratio,
)

PRIORS, OTHERS, ORDERS = distributions("n"), distributions("m"), reals(0, exclusive=True)


def power_sum(p, alpha):
    return sum_over(p.axes, lambda *x: p[x] ** alpha)


def in_its_own_terms(p, alpha):
    ones = each(p, lambda x: 1)
    use(moment_is_positive, w=ones, t=p, a=alpha)
    require(mean(ones, p) == 1)
    require(power_sum(p, alpha) > 0)


def as_moments(p, alpha, beta):
    ones = each(p, lambda x: 1)
    require(mean(ones, p) == 1)
    use(moments_of_a_mass_rise, w=ones, t=p, alpha=alpha, beta=beta)
    low, high = (log(moment(ones, p, order)) / (order - 1) for order in (alpha, beta))
    require(low <= high)
    require(renyi_entropy(p, alpha) == -low)
    require(renyi_entropy(p, beta) == -high)


@lemma(p=PRIORS, alpha=ORDERS, beta=ORDERS, by=as_moments)
def renyi_entropy_falls_with_the_order(p, alpha, beta):
    """H_β ≤ H_α, for α ≤ β.

    Known as: Monotonicity of Rényi entropy in the order.
    """
    assume(alpha != 1, beta != 1, alpha <= beta)
    return renyi_entropy(p, beta) <= renyi_entropy(p, alpha)


def factor_by_factor(p, q, alpha):
    first, second = power_sum(p, alpha), power_sum(q, alpha)
    for each_one in p, q:
        in_its_own_terms(each_one, alpha)
    require((both := power_sum(tensor(p, q), alpha)) == first * second)
    require(log(both) == log(first) + log(second))


@lemma(p=PRIORS, q=OTHERS, alpha=ORDERS, by=factor_by_factor)
def renyi_entropy_is_additive(p, q, alpha):
    """H_α(p⊗q) = H_α(p) + H_α(q)."""
    assume(alpha != 1)
    both = renyi_entropy(tensor(p, q), alpha)
    return both == renyi_entropy(p, alpha) + renyi_entropy(q, alpha)


def against_the_uniform(p, alpha):
    n, whole = p.axes[0].size, power_sum(p, alpha)
    in_its_own_terms(p, alpha)
    require((against := affinity(p, Prior.uniform(*p.axes), alpha)) == n ** (alpha - 1) * whole)
    require(n ** (alpha - 1) > 0)
    require(against > 0)
    require(log(against) == log(n ** (alpha - 1)) + log(whole))
    require(log(n ** (alpha - 1)) == (alpha - 1) * log(n))


@lemma(p=PRIORS, alpha=ORDERS, by=against_the_uniform)
def renyi_entropy_is_a_divergence_from_the_uniform(p, alpha):
    """H_α(p) = log n − D_α(p‖uniform)."""
    assume(alpha != 1)
    (xs,) = p.axes
    return renyi_entropy(p, alpha) == log(xs.size) - renyi_divergence(p, Prior.uniform(xs), alpha)


def by_the_likeliest(p, alpha):
    top, whole = vulnerability(p), power_sum(p, alpha)
    in_its_own_terms(p, alpha)
    require(top > 0)
    require(for_all(p.axes, lambda x: p[x] <= top))
    for_all(p.axes, lambda x: use(tilting_a_bounded_ratio, a=p[x], b=1, k=top, alpha=alpha))
    require((alpha - 1) * whole <= (alpha - 1) * top ** (alpha - 1))
    use(scaled_logarithm_keeps_the_order, s=whole, t=top ** (alpha - 1), alpha=alpha)
    require(log(top ** (alpha - 1)) == (alpha - 1) * log(top))


@lemma(p=PRIORS, alpha=ORDERS, by=by_the_likeliest)
def renyi_entropy_is_at_least_min_entropy(p, alpha):
    """H_α(p) ≥ −log V(p)."""
    assume(alpha != 1)
    return renyi_entropy(p, alpha) >= -log(vulnerability(p))


@lemma(p=PRIORS, alpha=ORDERS)
def renyi_entropy_is_from_zero_to_log_n(p, alpha):
    """0 ≤ H_α ≤ log n."""
    assume(alpha != 1)
    return all_of(renyi_entropy(p, alpha) >= 0, renyi_entropy(p, alpha) <= log(p.axes[0].size))


def by_the_divergences(p, alpha):
    uniform = Prior.uniform(*p.axes)
    require(is_dominated(p, uniform))
    require(entropy(p) == log(p.axes[0].size) - kl_divergence(p, uniform))
    use(renyi_entropy_is_a_divergence_from_the_uniform, p=p, alpha=alpha)
    use(renyi_divergence_passes_kullback_leibler_at_one, p=p, q=uniform, alpha=alpha)


@lemma(p=PRIORS, alpha=ORDERS, by=by_the_divergences)
def renyi_entropy_passes_shannon_at_one(p, alpha):
    """H_α is at most H for α > 1, and at least H for α < 1."""
    assume(alpha != 1)
    return (alpha - 1) * renyi_entropy(p, alpha) <= (alpha - 1) * entropy(p)
