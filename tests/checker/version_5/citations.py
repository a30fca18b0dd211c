"""Claims whose stored certificates cite a theorem of each kind."""

from qifproof import (
    assume,
    distributions,
    for_all,
    kl_divergence,
    lemma,
    reals,
    sqrt,
    sum_over,
    total_variation,
)


@lemma(x=reals(1))
def by_a_law(x):
    return sqrt(x) <= x


@lemma(p=distributions("n"), q=distributions("n"))
def by_a_lemma_of_the_library(p, q):
    assume(for_all(q.axes, lambda x: q[x] > 0))
    return total_variation(p, q) ** 2 <= kl_divergence(p, q)


@lemma(p=distributions("n"), q=distributions("n"))
def by_its_own_lemma_for_each_term(p, q):
    return 2 * sum_over(p.axes, lambda x: p[x] * q[x]) <= 2


@lemma(p=distributions(3))
def by_its_own_lemma_for_every_size(p):
    return p[0] * p[0] + p[1] * p[1] + p[2] * p[2] <= 1
