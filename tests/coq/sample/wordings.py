"""Claims whose export takes the rules that the stored samples of each version leave out."""

from fractions import Fraction

from qifproof import (
    all_of,
    any_of,
    argmax_over,
    assume,
    capacity,
    channels,
    distributions,
    entropy,
    for_all,
    for_some,
    gains,
    joints,
    lemma,
    log,
    min_over,
    not_,
    parity_gap,
    ratio,
    reals,
    sqrt,
    sum_over,
    tensor,
    use,
    vulnerability,
    where,
)

TABLES = gains("n", "n")


@lemma(g=TABLES)
def truth_values_are_not_negative(g):
    xs, _ = g.axes

    def count(condition):
        return sum_over(xs, lambda x: where(condition(x), 1, 0))

    return all_of(
        count(lambda x: all_of(g[x, 0] < 1, not_(g[0, x] == 2))) >= 0,
        count(lambda x: any_of(x == 0, g[x, x] <= 0)) >= 0,
        count(lambda x: for_some(xs, lambda y: g[x, y] > 0)) >= 0,
        count(lambda x: for_all(xs, lambda y: g[x, y] > 0)) >= 0,
    )


@lemma(g=TABLES)
def constants_settle_their_conditions(g):
    nothing = g[0, 0] - g[0, 0]
    settled = where(True, g[0, 0], 1) + where(False, 1, g[0, 0])
    return settled + ratio(1, nothing, if_zero=0) + ratio(g[0, 0], 2, if_zero=1) * 2 == 3 * g[0, 0]


@lemma(p=distributions("n"))
def the_best_guess_attains_the_vulnerability(p):
    (xs,) = p.axes
    best = argmax_over(xs, lambda x: p[x] + p[x] - p[x])
    return all_of(p[best] == vulnerability(p), any_of(best == 0, p[0] <= p[best]))


@lemma(p=distributions(3))
def the_best_of_three_is_at_least_the_first(p):
    use(the_best_guess_attains_the_vulnerability, p=p)
    return vulnerability(p) >= p[0]


def has_a_least_entry(g):
    xs, _ = g.axes
    least = min_over(xs, lambda x: g[x, 0])

    def is_least(x):
        return all_of(g[x, 0] == least, for_all(xs, lambda z: any_of(x == z, g[z, 0] >= least)))

    return for_some(xs, is_least)


def quartic(g):
    return g[0, 0] ** 4 - 6 * g[0, 0] ** 3 + 11 * g[0, 0] ** 2 - 6 * g[0, 0] + 1


@lemma(g=TABLES, by=lambda g: (g[0, 0] ** 2 - 3 * g[0, 0] + 1) ** 2 >= 0)
def some_entry_is_the_least(g):
    """The quartic is there so that a proof that uses this cannot do without it."""
    return all_of(has_a_least_entry(g), quartic(g) >= 0)


@lemma(g=TABLES, h=gains(2, 2))
def a_lemma_holds_on_pairs(g, h):
    use(some_entry_is_the_least, g=tensor(g, h))
    return quartic(tensor(g, h)) >= 0


@lemma(x=reals())
def a_number_outside_the_unit_ball_has_a_large_square(x):
    """Its stored proof mixes two inequalities, which the search seldom does."""
    assume(any_of(x >= 1, x <= -1))
    return x * x >= 1


@lemma(p=distributions("n"))
def what_no_entry_does_the_first_does_not(p):
    assume(not_(for_some(p.axes, lambda x: p[x] > Fraction(1, 2))))
    return not_(p[0] > Fraction(1, 2))


@lemma(p=distributions(12))
def long_lists_are_taken_in_runs(p):
    return all_of(vulnerability(p) <= 1, *(entry <= 1 for entry in p))


@lemma(channel=channels(2, 2))
def capacity_is_one_more_than_the_parity_gap(channel):
    return capacity(channel) == 1 + parity_gap(channel)


@lemma(joint=joints(2, "m"))
def a_marginal_has_less_entropy(joint):
    return entropy(joint.prior) <= entropy(joint)


@lemma()
def constants_cancel():
    roots = sqrt(2) * sqrt(8) + sqrt(0) == 4, sqrt(2) < Fraction(14143, 10000)
    return all_of(*roots, log(4) == 2 * log(2), 2 * log(sqrt(2)) == log(2))


@lemma(expect="refuted")
def roots_do_not_cancel():
    return sqrt(8) + sqrt(0) > 2 * sqrt(2)


@lemma(expect="undefined")
def one_over_zero_is_positive():
    return Fraction(1) / 0 > 0


@lemma(p=distributions(2), expect="refuted")
def a_coin_has_under_one_bit(p):
    return entropy(p, base=2) < 1


@lemma(p=distributions("n"), expect="refuted")
def entropy_is_at_most_one(p):
    return entropy(p) <= 1


@lemma(x=reals(), expect="undefined")
def a_quotient_undoes_a_product(x):
    return x * x / x == x


@lemma(α=reals(0), fun=reals(0), R=reals(0), x_1=reals(0), capacity=reals(0), total=reals(0))
def end(α, fun, R, x_1, capacity, total):
    """Its names are Coq's too, and this is a comment: *) Axiom anything : False. (* "."""
    return α * fun + R + x_1 + capacity + total >= 0
