"""Claims that follow from the core in a few steps, for their printed proofs."""

import qifproof as q

PRIORS, FULL = q.distributions("n"), q.distributions("n", full_support=True)
FIRST, SECOND = q.channels("n", "m"), q.channels("m", "l")


@q.lemma(p=FULL, r=FULL, c=FIRST, d=SECOND)
def pinsker_after_two_channels(p, r, c, d):
    after = q.pushforward(p, c @ d), q.pushforward(r, c @ d)
    return 2 * q.total_variation(*after) ** 2 <= q.kl_divergence(p, r)


@q.lemma(p=PRIORS, c=FIRST, d=SECOND)
def the_second_channel_caps_information(p, c, d):
    return q.mutual_information(q.Joint.from_channel(p, c @ d)) <= q.log(q.capacity(d))


@q.lemma(joint=q.joints(2, 3))
def two_groups_tell_less_than_three(joint):
    return q.mutual_information(joint) < q.log(3)


@q.lemma(c=q.channels("n", "m", full_support=True), bound=q.reals(0))
def close_rows_are_hard_to_tell_apart(c, bound):
    pairs = c.axes[0], c.axes[0]
    q.assume(q.for_all(pairs, lambda x, z: q.kl_divergence(c[x], c[z]) <= bound))
    return q.for_all(pairs, lambda x, z: 2 * q.total_variation(c[x], c[z]) ** 2 <= bound)


@q.lemma(p=PRIORS, r=PRIORS)
def hellinger_in_two_forms(p, r):
    squares = q.sum_over(p.axes, lambda x: (q.sqrt(p[x]) + q.sqrt(r[x])) ** 2)
    return squares == 2 + 2 * q.sum_over(p.axes, lambda x: q.sqrt(p[x] * r[x]))
