"""Certificates with mixtures, a quotient witness and recalls. Never regenerate them."""

from qifproof import distributions, lemma, maximum, reals


@lemma(p=distributions(4), q=distributions(4), t=reals(0, 1))
def mixing_in_brings_closer(p, q, t):
    between = [t * a + (1 - t) * b for a, b in zip(p, q, strict=True)]
    near, far = (sum(abs(a - b) for a, b in zip(r, q, strict=True)) for r in (between, p))
    return near <= t * far


@lemma(p=distributions(3), q=distributions(3, full_support=True))
def merging_lowers_the_second_moment(p, q):
    return (p[0] + p[1]) ** 2 / (q[0] + q[1]) <= p[0] ** 2 / q[0] + p[1] ** 2 / q[1]


@lemma(p=distributions(3))
def the_mode_alone_gives_fewer_collisions(p):
    return maximum(*p) ** 2 <= sum(x * x for x in p)
