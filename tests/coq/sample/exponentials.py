"""Each law of exp, and counterexamples that need its exact value or bounds on it."""

from fractions import Fraction

from qifproof import assume, distributions, exp, lemma, log, reals, sum_over


@lemma(x=reals())
def above_its_tangent_at_0(x):
    return exp(x) >= 1 + x


@lemma(x=reals(0, 1), expect="refuted")
def below_its_parabola(x):
    return exp(x) <= 1 + x + x**2 / 2


@lemma(x=reals(), expect="refuted")
def strictly_above_its_tangent(x):
    return exp(x) > 1 + x


@lemma(x=reals(), expect="refuted")
def bounded_away_from_0(x):
    return exp(x) >= Fraction(1, 1000)


@lemma(x=reals(0, exclusive=True))
def strictly_above_it_past_0(x):
    return exp(x) > 1 + x


@lemma(x=reals(), y=reals())
def a_sum_becomes_a_product(x, y):
    return exp(x + y) == exp(x) * exp(y)


@lemma(x=reals())
def an_opposite_becomes_a_reciprocal(x):
    return exp(x) * exp(-x) == 1


@lemma(x=reals(), y=reals())
def increasing(x, y):
    assume(x <= y)
    return exp(x) <= exp(y)


@lemma(x=reals())
def the_logarithm_undoes_it(x):
    return log(exp(x)) == x


@lemma(p=distributions("n"), q=distributions("n"))
def jensen(p, q):
    mean = sum_over(p.axes, lambda x: p[x] * q[x])
    return exp(mean) <= sum_over(p.axes, lambda x: p[x] * exp(q[x]))


@lemma(x=reals(0))
def above_its_parabola(x):
    return exp(x) >= 1 + x + x**2 / 2


@lemma()
def e_to_six_digits():
    return abs(exp(1) - Fraction(271_828, 10**5)) < Fraction(1, 10**5)
