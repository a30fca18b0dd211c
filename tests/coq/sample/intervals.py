"""Inequalities in one or two variables, whose proofs cite each law that is for intervals."""

from fractions import Fraction

from qifproof import assume, exp, lemma, log, reals, sqrt, xlogy

POSITIVE = reals(0, exclusive=True)


@lemma(x=reals(0))
def square_of_a_logarithm(x):
    return log(1 + x) ** 2 <= x


@lemma(x=POSITIVE)
def root_times_logarithm(x):
    return sqrt(x) * log(x) >= Fraction(-3, 4)


@lemma(x=POSITIVE)
def tight_at_an_irrational_point(x):
    return x * log(x) >= -1 / exp(1)


@lemma(p=reals(0, 1))
def binary_entropy_above_a_parabola(p):
    return -xlogy(p, p) - xlogy(1 - p, 1 - p) >= 4 * p * (1 - p) * log(2)


@lemma(x=POSITIVE, y=POSITIVE)
def logarithmic_mean(x, y):
    assume(x > y)
    return sqrt(x * y) <= (x - y) / (log(x) - log(y))


@lemma(x=POSITIVE, y=POSITIVE)
def logarithms_of_a_large_product(x, y):
    assume(x * y >= 1)
    return (log(x) + log(y)) ** 2 <= (x * y - 1) ** 2


@lemma(x=reals(0))
def logarithm_above_six_terms(x):
    return log(1 + x) >= x - x**2 / 2 + x**3 / 3 - x**4 / 4 + x**5 / 5 - x**6 / 6


@lemma(x=reals())
def hyperbolic_cosine(x):
    return (exp(x) + exp(-x)) / 2 <= exp(x**2 / 2)


@lemma(x=reals(0))
def exp_outgrows_a_power(x):
    return x**10 <= 10**6 * exp(x)


@lemma(x=reals(0))
def exp_above_six_terms(x):
    return exp(x) >= 1 + x + x**2 / 2 + x**3 / 6 + x**4 / 24 + x**5 / 120 + x**6 / 720


@lemma(x=reals(0))
def exp_above_four_terms(x):
    return exp(x) >= 1 + x + x**2 / 2 + x**3 / 6 + x**4 / 24


@lemma(delta=reals(0, 1))
def chernoff(delta):
    return exp(delta) <= (1 + delta) ** (1 + delta) * exp(-(delta**2) / 3)


@lemma(x=POSITIVE, y=reals())
def fenchel_and_young(x, y):
    return x * y <= x * log(x) - x + exp(y)


@lemma(x=reals())
def softplus(x):
    return log(1 + exp(x)) <= log(2) + x / 2 + x**2 / 8


@lemma(x=reals(0))
def three_halves(x):
    return x ** Fraction(3, 2) + x >= 2 * x * sqrt(sqrt(x))
