"""Claims whose certificates, beside this file, are in format version 2. Never regenerate them."""

from qifproof import (
    channels,
    distributions,
    for_all,
    gains,
    implies,
    lemma,
    max_over,
    require,
    sum_over,
    tensor,
    use,
)


@lemma(prior=distributions("n"), channel=channels("n", "m"))
def observing_helps(prior, channel):
    xs, ys = channel.axes
    after = sum_over(ys, lambda y: max_over(xs, lambda x: prior[x] * channel[x, y]))
    return max_over(xs, lambda x: prior[x]) <= after


@lemma(prior=distributions("n"))
def no_probability_is_above_one(prior):
    return for_all(prior.axes, lambda x: prior[x] <= 1)


@lemma(gain=gains("n", "n"))
def the_same_index_has_the_same_gain(gain):
    return for_all(gain.axes, lambda w, x: implies(w == x, gain[w, x] <= gain[x, x]))


def by_the_bound_on_pairs(p, q):
    use(no_probability_is_above_one, prior=tensor(p, q))
    require(p[0] * q[0] <= 1)


@lemma(p=distributions("n"), q=distributions("m"), by=by_the_bound_on_pairs)
def a_pair_is_no_more_than_certain(p, q):
    return p[0] * q[0] < 2


@lemma(prior=distributions("n"), expect="refuted")
def some_guess_is_right_half_the_time(prior):
    return 2 * max_over(prior.axes, lambda x: prior[x]) >= 1


@lemma(prior=distributions("n"), expect="undefined")
def odds_are_not_negative(prior):
    return for_all(prior.axes, lambda x: prior[x] / (1 - prior[x]) >= 0)
