"""Tail bounds for a variable that has the value t[x] with probability p[x].

Topic: Inequalities on sums.
"""

from qifproof import (
    assume,
    distributions,
    entropy,
    exp,
    for_all,
    implies,
    is_dominated,
    kl_divergence,
    lemma,
    log,
    reals,
    require,
    sum_over,
    use,
    vectors,
    where,
    xlogy,
)

from .basics import mean, mean_of_positive_values_is_positive
from .powers import each, gibbs_inequality_for_weights, mean_log

PRIORS, VECTORS = distributions("n"), vectors("n")


def tail(p, t, c):
    """P(t ≥ c)."""
    return sum_over(p.axes, lambda x: p[x], where=lambda x: t[x] >= c)


@lemma(p=PRIORS, t=vectors("n", 0), c=reals(0, exclusive=True))
def markov_inequality(p, t, c):
    """P(t ≥ c) ≤ E[t]/c, for t ≥ 0.

    Known as: Markov's inequality.
    """
    return tail(p, t, c) <= mean(p, t) / c


def value_by_value(p, t, c, s):
    require(for_all(p.axes, lambda x: implies(t[x] >= c, exp(s * t[x] - s * c) >= 1)))
    return for_all(
        p.axes, lambda x: where(t[x] >= c, p[x], 0) <= exp(-s * c) * p[x] * exp(s * t[x])
    )


@lemma(p=PRIORS, t=VECTORS, c=reals(), s=reals(0), by=value_by_value)
def chernoff_bound(p, t, c, s):
    """P(t ≥ c) ≤ exp(−s·c)·E[exp(s·t)], for s ≥ 0.

    Known as: Chernoff's bound.
    """
    return tail(p, t, c) <= exp(-s * c) * sum_over(p.axes, lambda x: p[x] * exp(s * t[x]))


def by_the_tilted_law(p, q, t):
    terms = each(q, lambda x: q[x] * exp(t[x]))
    require(is_dominated(p, terms))
    require(for_all(p.axes, lambda x: xlogy(p[x], terms[x]) == xlogy(p[x], q[x]) + p[x] * t[x]))
    require(mean_log(p, terms) == mean_log(p, q) + mean(p, t))
    require(kl_divergence(p, q) + mean_log(p, q) + entropy(p) == 0)
    use(gibbs_inequality_for_weights, p=p, b=terms)


@lemma(p=PRIORS, q=PRIORS, t=VECTORS, by=by_the_tilted_law)
def donsker_varadhan_bound(p, q, t):
    """Σ p·t − log Σ q·exp(t) ≤ D(p‖q).

    Known as: Donsker–Varadhan bound; change of measure inequality.
    """
    assume(is_dominated(p, q))
    powers = each(q, lambda x: exp(t[x]))
    use(mean_of_positive_values_is_positive, p=q, f=powers)
    return mean(p, t) - log(mean(q, powers)) <= kl_divergence(p, q)
