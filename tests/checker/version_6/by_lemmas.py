"""Claims whose stored certificates rest on lemmas: their own, and the first of this file."""

from qifproof import (
    all_of,
    channels,
    distributions,
    for_all,
    for_some,
    iff,
    lemma,
    log,
    max_over,
    pushforward,
    sqrt,
    sum_over,
    tensor,
    total_variation,
)

PRIORS = distributions("n")


@lemma(p=PRIORS, q=PRIORS)
def distance_is_a_share(p, q):
    return all_of(total_variation(p, q) >= 0, total_variation(p, q) <= 1)


@lemma(p=PRIORS, q=PRIORS, c=channels("n", "m"))
def with_side_conditions(p, q, c):
    distance = total_variation(pushforward(p, c), pushforward(q, c))
    return distance**2 <= distance


@lemma(p=PRIORS, q=PRIORS)
def with_a_logarithm(p, q):
    return log(1 + total_variation(p, q)) <= 1


@lemma(p=PRIORS, q=PRIORS)
def at_a_product_of_sizes(p, q):
    return total_variation(tensor(p, q), tensor(q, p)) <= 1


@lemma(c=channels("n", "m"))
def for_each_pair_of_rows(c):
    secrets, _ = c.axes
    return for_all((secrets, secrets), lambda x, z: total_variation(c[x], c[z]) <= 1)


@lemma(p=distributions(2), q=distributions(2))
def at_a_fixed_size(p, q):
    return total_variation(p, q) ** 3 <= total_variation(p, q)


@lemma(p=distributions(5), q=distributions(5))
def within_a_general_proof(p, q):
    return total_variation(p, q) <= sqrt(total_variation(p, q))


@lemma(p=PRIORS, q=PRIORS)
def one_term_at_a_time(p, q):
    squares = sum_over(p.axes, lambda x: (sqrt(p[x]) - sqrt(q[x])) ** 2)
    return squares == 2 - 2 * sum_over(p.axes, lambda x: sqrt(p[x] * q[x]))


@lemma(c=channels("n", "m"))
def with_a_condition(c):
    secrets, outputs = c.axes
    best = sum_over(outputs, lambda y: max_over(secrets, lambda x: c[x, y]))
    dominant = for_some(secrets, lambda z: for_all(c.axes, lambda x, y: c[x, y] <= c[z, y]))
    return iff(best == max_over(secrets, lambda x: sum_over(outputs, lambda y: c[x, y])), dominant)
