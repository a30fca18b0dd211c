"""Vectors, alone and where a distribution may stand."""

from qifproof import (
    Vector,
    assume,
    distributions,
    is_distribution,
    is_dominated,
    lemma,
    squared_hellinger,
    use,
    vectors,
)


@lemma(a=vectors("n", low=0), p=distributions("n"), b=vectors("n"))
def domination_passes_through_a_prior(a, p, b):
    assume(is_dominated(a, p), is_dominated(p, b))
    return is_dominated(a, b)


@lemma(p=distributions("n"), q=distributions("n"))
def doubling_keeps_domination(p, q):
    assume(is_dominated(p, q))
    doubled = Vector.from_function(*p.axes, lambda x: 2 * p[x])
    use(domination_passes_through_a_prior, a=doubled, p=p, b=q)
    return is_dominated(doubled, q)


@lemma(a=vectors(2, 0, 1), p=distributions(2))
def a_vector_may_be_a_distribution(a, p):
    assume(is_distribution(a))
    return squared_hellinger(a, p) <= 1
