"""Tight claims whose certificates have each kind of law between them."""

from fractions import Fraction

from qifproof import (
    assume,
    distributions,
    entropy,
    lemma,
    log,
    reals,
    sqrt,
    sum_over,
    xlogy,
)

POSITIVE = reals(0, exclusive=True)


@lemma(x=POSITIVE)
def below_its_tangent(x):
    assume(x != 1)
    return log(x) < x - 1


@lemma(x=reals(1))
def above_a_quotient(x):
    return log(x) >= 2 * (x - 1) / (x + 1)


@lemma(x=POSITIVE)
def below_a_root(x):
    return log(x) <= 2 * (sqrt(x) - 1)


@lemma(x=reals(0, 1))
def log_2_is_below_seven_tenths(x):
    return x * log(2) <= Fraction(7, 10)


@lemma(a=reals(0), b=POSITIVE)
def one_term_of_a_divergence(a, b):
    return xlogy(a, a) - xlogy(a, b) >= a - b


@lemma(p=distributions("n"))
def the_uniform_prior_has_most_entropy(p):
    return entropy(p) <= log(p.axes[0].size)


@lemma(p=distributions("n"), q=distributions("n"))
def overlap_is_at_most_1(p, q):
    return sum_over(p.axes, lambda x: sqrt(p[x] * q[x])) <= 1


@lemma(p=distributions(2), expect="refuted")
def entropy_is_below_log_2(p):
    return entropy(p) < log(2)
