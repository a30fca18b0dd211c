"""Between them, these use each rule of the expansion."""

from fractions import Fraction

from qifproof import (
    Joint,
    all_of,
    any_of,
    assume,
    channels,
    distributions,
    events,
    for_all,
    for_some,
    gains,
    iff,
    implies,
    infimum,
    lemma,
    mappings,
    max_over,
    named,
    naturals,
    parallel_power,
    pushforward,
    reals,
    refines,
    require,
    stratified_joints,
    sum_over,
    supremum,
    tensor,
    tensor_power,
    use,
)

REALS, UNIT, PRIORS = reals(), reals(0, 1), distributions("m")


def chance(event, p):
    return sum_over(p.axes, lambda x: event[x] * p[x])


def total(vector):
    return sum_over(vector.axes, vector.__getitem__)


@lemma(x=REALS)
def each_number_has_a_larger(x):
    return for_all(REALS, lambda z: for_some(REALS, lambda y: y > z + x))


@lemma(x=REALS, expect="refuted")
def no_number_is_the_largest(x):
    return for_some(REALS, lambda y: for_all(REALS, lambda z: y > z + x))


def a_square_is_not_negative(x):
    require(x * x >= 0)


@lemma(x=REALS, by=a_square_is_not_negative)
def a_lemma_with_quantifiers_is_applied(x):
    use(each_number_has_a_larger, x=x * x)
    return any_of(for_all(REALS, lambda y: y < x), for_some(REALS, lambda y: y >= x))


@lemma(x=REALS)
def a_sign_by_cases(x):
    assume(implies(x != 2, for_some(UNIT, lambda y: y == x)))
    return iff(x >= 0, any_of(x == 1, for_some(reals(0), lambda y: y == x)))


@lemma(x=REALS)
def one_side_if_the_other_fails(x):
    return any_of(x < 0, for_some(reals(0), lambda y: y == x))


@lemma(p=PRIORS, top=REALS)
def a_witness_for_each_index(p, top):
    for_all(p.axes, lambda x: use(each_number_has_a_larger, x=p[x]))
    assume(for_some(p.axes, lambda x: for_some(reals(0), lambda t: p[x] + t == top)))
    return for_all(p.axes, lambda x: for_some(reals(0), lambda t: t == p[x] + top))


@lemma(x=UNIT)
def an_infimum_that_is_not_attained(x):
    return infimum(reals(0, exclusive=True), lambda y: x + y) == x


@lemma(x=UNIT)
def a_multiple_of_a_supremum(x):
    return x * supremum(UNIT, lambda y: x * y) <= 1


@lemma(x=UNIT, c=REALS)
def a_value_is_above_what_the_supremum_is(x, c):
    assume(c < supremum(UNIT, lambda y: x * y) / 2)
    return c < x


@lemma(x=UNIT, c=REALS)
def each_value_is_below_what_the_supremum_is(x, c):
    assume(supremum(UNIT, lambda y: x * y) < c)
    return x < c


@lemma(x=UNIT)
def an_infimum_is_below_what_a_value_is(x):
    return infimum(UNIT, lambda y: y) < x + 1


@lemma(x=UNIT, expect="undefined")
def a_supremum_of_nothing(x):
    return supremum(UNIT, lambda y: y, where=lambda y: y < x) <= 1


@lemma(p=PRIORS, expect="refuted")
def an_infimum_at_a_counterexample(p):
    return infimum(UNIT, lambda t: t + total(p)) >= 2


@lemma(p=PRIORS)
def no_event_has_a_negative_chance(p):
    require(supremum(mappings("m", 2), lambda f: f[0, 0]) <= 1)
    return infimum(events("m"), lambda S: chance(S, p)) >= 0


@lemma(x=UNIT)
def a_supremum_over_every_size(x):
    return supremum(distributions("k"), lambda p: x * total(p)) <= 1


@lemma(p=distributions(2))
def small_domains_are_written_out(p):
    require(for_some(mappings(2, 2), lambda f: pushforward(p, f)[0] == 1))
    require(for_all(events(2), lambda S: chance(S, p) >= 0))
    require(supremum(events(2), total) + infimum(events(2), total) == 2)
    require(supremum(events(2), total, where=lambda S: S[0] == 0) == 1)
    return infimum(events(2), lambda S: chance(S, p), where=lambda S: S[0] >= p[0]) <= p[0]


@lemma(p=PRIORS, q=distributions("l"))
def a_table_on_a_product_axis(p, q):
    return for_some(distributions(*tensor(p, q).axes), lambda r: r == tensor(p, q))


@lemma(n=naturals())
def each_whole_number_has_a_larger(n):
    return for_some(naturals(), lambda k: k > n)


@named
def collision(p):
    return sum_over(p.axes, lambda x: p[x] * p[x])


@lemma(p=PRIORS, n=naturals(1))
def copies_collide_less(p, n):
    return collision(tensor_power(p, n)) <= collision(p)


@lemma(p=distributions(2), n=naturals(1), expect="refuted")
def copies_collide_often(p, n):
    return collision(tensor_power(p, n)) >= Fraction(1, 4)


@lemma(p=distributions(2))
def three_copies_collide(p):
    return collision(tensor_power(p, 3)) == collision(p) ** 3


@lemma(p=PRIORS, c=channels("m", "m"), s=stratified_joints("m", "m", "m"), n=naturals(1))
def each_kind_of_power_is_valid(p, c, s, n):
    joint = Joint.from_channel(pushforward(p, c), c).T
    bases = joint.prior, c, joint, s
    powers = parallel_power(c @ c, n), *(tensor_power(base, n) for base in bases)
    return all_of(*(table[(0,) * len(table.axes)] >= 0 for table in powers))


@lemma(a=channels("n", "m"), b=channels("n", "l"))
def refinement_or_a_separating_gain(a, b):
    (xs, ys), (_, zs) = a.axes, b.axes

    def is_no_better(g):
        def best(y):
            return max_over(zs, lambda z: sum_over(xs, lambda x: a[x, y] * g[z, x]))

        return sum_over((zs, xs), lambda z, x: b[x, z] * g[z, x]) <= sum_over(ys, best)

    assume(for_all(gains(zs, xs, 0, 1), is_no_better))
    return refines(a, b)
