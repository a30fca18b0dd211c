"""Each law of powers, and counterexamples that need their exact values or bounds on them."""

from fractions import Fraction

from qifproof import all_of, assume, distributions, exp, lemma, log, not_, reals, sqrt, sum_over

POSITIVE, THIRD = reals(0, exclusive=True), Fraction(1, 3)


@lemma(x=reals(0), a=reals(1))
def bernoulli_above(x, a):
    return x**a >= 1 + a * (x - 1)


@lemma(x=reals(0), a=reals(0, 1, exclusive=True))
def bernoulli_below(x, a):
    return x**a <= 1 + a * (x - 1)


@lemma(x=POSITIVE, a=reals(high=0))
def bernoulli_for_negative_exponents(x, a):
    return x**a >= 1 + a * (x - 1)


@lemma(x=reals(0), y=reals(0), a=POSITIVE)
def a_power_of_a_product(x, y, a):
    return (x * y) ** a == x**a * y**a


@lemma(x=reals(0), y=POSITIVE, a=POSITIVE)
def a_power_of_a_quotient(x, y, a):
    return y * (x / y) ** a == x**a * y ** (1 - a)


@lemma(x=reals(0), a=POSITIVE)
def a_power_is_undone(x, a):
    return (x**a) ** (1 / a) == x


@lemma(x=POSITIVE, a=reals())
def powers_are_exponentials(x, a):
    return all_of(log(x**a) == a * log(x), exp(a * log(x)) == x**a)


@lemma(x=reals(), a=reals())
def a_power_of_an_exponential(x, a):
    return log(exp(x) ** a * exp(x)) == (a + 1) * x


@lemma(x=POSITIVE, y=POSITIVE, a=POSITIVE)
def powers_follow_their_base(x, y, a):
    assume(x <= y)
    return all_of(x**a <= y**a, y**-a <= x**-a)


@lemma(p=distributions("n"), a=POSITIVE)
def each_power_is_undone(p, a):
    return sum_over(p.axes, lambda x: (p[x] ** a) ** (1 / a)) == 1


@lemma(x=reals(0), a=reals(0), expect="undefined")
def zero_to_the_zero(x, a):
    return x**a >= 0


@lemma(x=reals(0), a=POSITIVE, expect="refuted")
def bernoulli_for_every_exponent(x, a):
    return x**a >= 1 + a * (x - 1)


@lemma(p=distributions("n"), x=reals(1), y=reals(1), expect="refuted")
def base_and_exponent_commute(p, x, y):
    return x**y == y**x


@lemma(expect="refuted")
def one_of_these_ties_fails():
    return not_(
        all_of(
            8**THIRD == 2,
            4913**THIRD == 17,
            0**THIRD == 0,
            6 ** Fraction(1, 2) == sqrt(2) * sqrt(3),
            2**THIRD * 4**THIRD == 2,
            (2 ** sqrt(2)) ** sqrt(2) == 4,
            exp(-2 * log(1 + exp(1))) * (1 + exp(1)) ** 2 == 1,
            log(3 * exp(2) * 2**THIRD) == 2 + log(54) / 3,
            log(1 + exp(1)) + log(exp(1) - 1) == log(exp(2) - 1),
            (2 + sqrt(12)) ** THIRD == 2**THIRD * (1 + sqrt(3)) ** THIRD,
            (1 + sqrt(2)) ** (1 + THIRD) == (1 + sqrt(2)) * (1 + sqrt(2)) ** THIRD,
            exp(-900) * sqrt(2) > 0,
            exp(2 / (2 + log(4))) == exp(1 / (1 + log(2))),
        )
    )
