"""Jensen's law, theorems at formulas by each rule of curvature, and functions that refute."""

from fractions import Fraction

from qifproof import (
    assume,
    channels,
    convex_functions,
    distributions,
    exp,
    f_divergence,
    for_all,
    gains,
    is_dominated,
    joints,
    lemma,
    log,
    maximum,
    minimum,
    named,
    reals,
    sqrt,
    sum_over,
    use,
    vectors,
    xlogy,
)

UNIT, PRIORS = reals(0, 1), distributions("n")


def at_the_midpoint(f, x, y):
    return 2 * f((x + y) / 2) <= f(x) + f(y)


@lemma(f=convex_functions(0, 1), x=UNIT, y=UNIT)
def midpoint_in_the_unit(f, x, y):
    return at_the_midpoint(f, x, y)


@lemma(f=convex_functions(), x=reals(), y=reals())
def midpoint_anywhere(f, x, y):
    return at_the_midpoint(f, x, y)


@lemma(f=convex_functions(high=0), x=reals(high=0), y=reals(high=0))
def midpoint_below_zero(f, x, y):
    return at_the_midpoint(f, x, y)


@lemma(f=convex_functions(0, 1), p=PRIORS, v=vectors("n", 0, 1))
def the_value_at_a_mean(f, p, v):
    mean = sum_over(p.axes, lambda x: p[x] * v[x])
    return f(mean) <= sum_over(p.axes, lambda x: p[x] * f(v[x]))


@lemma(f=convex_functions(0, 1), p=distributions(2), v=vectors(2, 0, 1))
def the_value_at_a_mean_by_the_general_proof(f, p, v):
    return the_value_at_a_mean(f, p, v)


@lemma(f=convex_functions(0), p=PRIORS, q=PRIORS)
def a_divergence_is_least_between_equals(f, p, q):
    assume(is_dominated(p, q))
    return f_divergence(p, q, f) >= f(1)


@lemma(f=convex_functions(), channel=channels("n", "m"), v=vectors("m"))
def the_value_at_each_rows_mean(f, channel, v):
    rows, columns = channel.axes

    def mean(x, g):
        return sum_over(columns, lambda y: channel[x, y] * g(v[y]))

    return for_all(rows, lambda x: f(mean(x, lambda t: t)) <= mean(x, f))


@lemma(f=convex_functions(0), joint=joints("n", "m"), gain=gains("n", "m", 0))
def the_value_at_a_mean_over_pairs(f, joint, gain):
    mean = sum_over(joint.axes, lambda x, y: joint[x, y] * gain[x, y])
    return f(mean) <= sum_over(joint.axes, lambda x, y: joint[x, y] * f(gain[x, y]))


@lemma(f=convex_functions(), x=reals(), y=reals())
def midpoint_by_a_conditional_citation(f, x, y):
    return at_the_midpoint(f, x, y)


@lemma(f=convex_functions(), g=convex_functions(), x=reals(), y=reals())
def midpoint_by_a_lemma_of_the_certificate(f, g, x, y):
    return at_the_midpoint(g, x, y)


@lemma(x=reals(), y=reals(), c=reals(0))
def midpoint_by_a_citation_at_a_formula(x, y, c):
    return at_the_midpoint(lambda t: c * t**4, x, y)


@lemma(f=convex_functions(0), p=distributions(2), q=distributions(2))
def a_divergence_at_a_fixed_size(f, p, q):
    assume(is_dominated(p, q))
    use(a_divergence_is_least_between_equals, f=f, p=p, q=q)
    return f_divergence(p, q, f) >= f(1)


@lemma(p=PRIORS, q=PRIORS, a=reals(1))
def a_divergence_of_a_formula(p, q, a):
    assume(is_dominated(p, q))
    use(a_divergence_is_least_between_equals, f=lambda t: t**a - t, p=p, q=q)
    return f_divergence(p, q, lambda t: t**a - t) >= 0


@lemma(x=UNIT, y=UNIT, c=reals(0), d=reals(0, exclusive=True))
def arithmetic_keeps_curvature(x, y, c, d):
    def f(t):
        return (
            c * t * (t - 1)
            + minimum(t, 1 - t * t) / -d
            - sqrt(t) / d
            + maximum(t**3, (1 - t) ** 4, d) * 2
            + (t - c) ** 2 / (1 + t)
            + 3 / (2 - t)
        )

    use(midpoint_in_the_unit, f=f, x=x, y=y)
    return at_the_midpoint(f, x, y)


@lemma(x=UNIT, y=UNIT, a=reals(1), b=reals(0, 1, exclusive=True))
def each_function_has_its_shape(x, y, a, b):
    def f(t):
        return xlogy(t, t) - log(1 + t) - sqrt(t) + t**a - t**b + (1 + t) ** -a + b**t

    use(midpoint_in_the_unit, f=f, x=x, y=y)
    return at_the_midpoint(f, x, y)


@lemma(x=reals(), y=reals())
def signs_allow_a_composition(x, y):
    def f(t):
        return (abs(t) + t * t + 2 * exp(t)) ** 3 + maximum(t, exp(t * t), -t) ** 3

    use(midpoint_anywhere, f=f, x=x, y=y)
    return at_the_midpoint(f, x, y)


@lemma(x=reals(high=0), y=reals(high=0))
def a_concave_part_is_positive(x, y):
    def f(t):
        return -log(minimum(1 + sqrt(-t), (-t) ** Fraction(1, 3) + 2))

    use(midpoint_below_zero, f=f, x=x, y=y)
    return at_the_midpoint(f, x, y)


@named
def jensens_gap(f, x, y):
    return f(x) + f(y) - 2 * f((x + y) / 2)


@lemma(p=PRIORS, x=UNIT, y=UNIT)
def a_formula_for_each_index(p, x, y):
    def holds(i):
        use(midpoint_in_the_unit, f=lambda t: p[i] * exp(t), x=x, y=y)
        return p[i] * jensens_gap(exp, x, y) >= 0

    return for_all(p.axes, holds)


@lemma(f=convex_functions(), x=UNIT)
def a_function_that_is_never_called(f, x):
    return x**7 <= x


@lemma(x=UNIT, c=reals())
def any_formula_stands_for_it(x, c):
    use(a_function_that_is_never_called, f=lambda t: c * t * t, x=x)
    return x**7 <= x


@lemma(g=convex_functions(0, 2), x=UNIT, y=UNIT)
def a_variable_on_another_interval(g, x, y):
    def f(t):
        return g(2 - t) + g(t)

    use(midpoint_in_the_unit, f=f, x=x, y=y)
    return at_the_midpoint(f, x, y)


@lemma(f=convex_functions(0, 1), x=UNIT, y=UNIT, expect="refuted")
def midpoint_reversed(f, x, y):
    return 2 * f((x + y) / 2) >= f(x) + f(y)


@lemma(f=convex_functions(0), p=PRIORS, q=PRIORS, expect="refuted")
def a_divergence_is_symmetric(f, p, q):
    assume(is_dominated(p, q), is_dominated(q, p))
    return f_divergence(p, q, f) == f_divergence(q, p, f)


@lemma(f=convex_functions(0, 1), x=reals(0), expect="undefined")
def a_call_outside_the_interval(f, x):
    return f(x) <= f(x) + 1
