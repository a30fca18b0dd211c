"""Claims about powers and convex functions, for their printed proofs."""

import qifproof as q

PRIORS, UNIT = q.distributions("n"), q.reals(0, 1)


@q.lemma(f=q.convex_functions(0, 1), x=UNIT, y=UNIT)
def midpoint(f, x, y):
    return 2 * f((x + y) / 2) <= f(x) + f(y)


def at_a_power(p, r, alpha):
    q.use(q.bundled("f_divergence_is_at_least_f_of_one"), f=lambda t: t**alpha, p=p, q=r)


@q.lemma(p=PRIORS, r=PRIORS, alpha=q.reals(1), by=at_a_power)
def used_at_a_formula(p, r, alpha):
    q.assume(q.is_dominated(p, r))
    return q.f_divergence(p, r, lambda t: t**alpha) >= 1


@q.lemma(p=PRIORS, r=PRIORS, c=q.channels("n", "m"), alpha=q.reals(0, 1, exclusive=True))
def cited_at_a_formula(p, r, c, alpha):
    def f(t):
        return 1 - t**alpha

    q.assume(q.is_dominated(p, r))
    return q.f_divergence(q.pushforward(p, c), q.pushforward(r, c), f) <= q.f_divergence(p, r, f)


def on_a_part_of_its_interval(g, p, r):
    q.use(q.bundled("f_divergence_is_at_least_f_of_one"), f=g, p=p, q=r)


@q.lemma(g=q.convex_functions(), p=PRIORS, r=PRIORS, by=on_a_part_of_its_interval)
def used_on_a_wider_interval(g, p, r):
    q.assume(q.is_dominated(p, r))
    return q.f_divergence(p, r, g) >= g(1)


@q.lemma(x=q.reals(0), y=q.reals(0), a=q.reals(1))
def power_of_a_product(x, y, a):
    return (x * y) ** a == x**a * y**a


@q.lemma(x=q.reals(0))
def logarithm_below_root(x):
    return q.log(1 + x) <= q.sqrt(x)
