"""Claims whose stored certificates rest on Jensen's law, on laws of powers, and on formulas."""

from qifproof import (
    assume,
    convex_functions,
    distributions,
    exp,
    f_divergence,
    lemma,
    reals,
    sum_over,
    use,
    vectors,
)

UNIT = reals(0, 1)


@lemma(f=convex_functions(0, 1), x=UNIT, y=UNIT)
def at_a_midpoint(f, x, y):
    return 2 * f((x + y) / 2) <= f(x) + f(y)


@lemma(f=convex_functions(0), p=distributions("n"), v=vectors("n", low=0))
def at_a_mean(f, p, v):
    mean = sum_over(p.axes, lambda x: p[x] * v[x])
    return f(mean) <= sum_over(p.axes, lambda x: p[x] * f(v[x]))


@lemma(f=convex_functions(0), x=reals(0))
def through_the_origin(f, x):
    assume(f(0) == 0)
    return 2 * f(x) <= f(2 * x)


@lemma(x=reals(0), a=reals(1))
def by_a_tangent(x, a):
    return x**a >= 1 + a * (x - 1)


@lemma(x=reals(0), y=reals(0), a=reals(0, exclusive=True))
def of_a_product(x, y, a):
    return (x * y) ** a == x**a * y**a


@lemma(x=UNIT, y=UNIT, a=reals(1))
def at_a_formula_that_is_given(x, y, a):
    use(at_a_midpoint, f=lambda t: (t + 1) ** a, x=x, y=y)
    return 2 * ((x + y) / 2 + 1) ** a <= (x + 1) ** a + (y + 1) ** a


@lemma(g=convex_functions(-1, 2), x=UNIT, y=UNIT)
def on_a_wider_interval(g, x, y):
    use(at_a_midpoint, f=g, x=x, y=y)
    return 2 * g((x + y) / 2) <= g(x) + g(y)


@lemma(f=convex_functions(0), p=distributions("n"), q=distributions("n", full_support=True))
def of_any_divergence(f, p, q):
    return f_divergence(p, q, f) >= f(1)


@lemma(p=distributions("n"), q=distributions("n", full_support=True), a=reals(1))
def at_a_formula_that_is_found(p, q, a):
    return f_divergence(p, q, lambda t: a * exp(t)) >= a * exp(1)
