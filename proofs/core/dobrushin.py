"""Dobrushin's coefficient η, the largest TV between two rows, and Bayes security β*.

Topic: Contraction and Bayes security.
"""

from qifproof import (
    Prior,
    all_of,
    bayes_security,
    cascade,
    channels,
    distributions,
    dobrushin,
    for_all,
    iff,
    lemma,
    mix,
    parallel,
    pushforward,
    reals,
    require,
    total_variation,
    use,
)

from .distances import total_variation_of_products

PRIORS, CHANNELS = distributions("n"), channels("n", "m")


def is_null(channel):
    """All its rows are equal."""
    secrets, _ = channel.axes
    return for_all((secrets, secrets), lambda x, z: channel[x] == channel[z])


@lemma(channel=CHANNELS)
def dobrushin_is_from_zero_to_one(channel):
    """0 ≤ η(C) ≤ 1."""
    return all_of(dobrushin(channel) >= 0, dobrushin(channel) <= 1)


@lemma(channel=CHANNELS)
def dobrushin_caps_the_distance_between_rows(channel):
    """TV(C[x], C[z]) ≤ η(C)."""
    (secrets, _), eta = channel.axes, dobrushin(channel)
    return for_all((secrets, secrets), lambda x, z: total_variation(channel[x], channel[z]) <= eta)


@lemma(channel=CHANNELS)
def dobrushin_is_zero_iff_the_channel_is_null(channel):
    """η(C) = 0 exactly if all rows are equal."""
    return iff(dobrushin(channel) == 0, is_null(channel))


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def dobrushin_contraction(p, q, channel):
    """TV(pC, qC) ≤ η(C)·TV(p, q), where η is the largest total variation between two rows.

    Known as: Dobrushin's contraction; strong data processing inequality for total variation; SDPI.
    """
    after = total_variation(pushforward(p, channel), pushforward(q, channel))
    return after <= dobrushin(channel) * total_variation(p, q)


def each_pair_contracts(first, second):
    def contracts(x, z):
        use(dobrushin_contraction, p=Prior(first[x]), q=Prior(first[z]), channel=second)

    for_all(first.axes[:1] * 2, contracts)


@lemma(first=CHANNELS, second=channels("m", "l"), by=each_pair_contracts)
def dobrushin_is_submultiplicative(first, second):
    """η(C·R) ≤ η(C)·η(R)."""
    return dobrushin(cascade(first, second)) <= dobrushin(first) * dobrushin(second)


@lemma(c=CHANNELS, d=CHANNELS, t=reals(0, 1))
def dobrushin_is_convex(c, d, t):
    """η(t·C + (1−t)·D) ≤ t·η(C) + (1−t)·η(D)."""
    return dobrushin(mix(t, c, d)) <= t * dobrushin(c) + (1 - t) * dobrushin(d)


def each_pair_is_a_product(c, d):
    pairs, both = c.axes[:1] * 2, parallel(c, d)

    def overlap(channel, x, z):
        return 1 - total_variation(channel[x], channel[z])

    def keeps_the_product(x, z):
        rows = {"p1": c[x], "q1": c[z], "p2": d[x], "q2": d[z]}
        use(total_variation_of_products, **{name: Prior(row) for name, row in rows.items()})
        return overlap(both, x, z) >= overlap(c, x, z) * overlap(d, x, z)

    require(dobrushin(c) <= dobrushin(both))
    require(dobrushin(d) <= dobrushin(both))
    require(all_of(dobrushin(c) <= 1, dobrushin(d) <= 1))
    require(for_all(pairs, keeps_the_product))
    least = (1 - dobrushin(c)) * (1 - dobrushin(d))
    require(for_all(pairs, lambda x, z: overlap(c, x, z) * overlap(d, x, z) >= least))


@lemma(c=CHANNELS, d=channels("n", "l"), by=each_pair_is_a_product)
def dobrushin_of_parallel_channels(c, d):
    """η(C‖D) is at least each of η(C) and η(D), and at most 1 − (1 − η(C))·(1 − η(D))."""
    first, second, both = dobrushin(c), dobrushin(d), dobrushin(parallel(c, d))
    return all_of(first <= both, second <= both, both <= 1 - (1 - first) * (1 - second))


@lemma(channel=CHANNELS)
def bayes_security_is_one_minus_dobrushin(channel):
    """β*(C) = 1 − η(C)."""
    return bayes_security(channel) == 1 - dobrushin(channel)


@lemma(channel=CHANNELS)
def bayes_security_is_from_zero_to_one(channel):
    """0 ≤ β*(C) ≤ 1."""
    return all_of(bayes_security(channel) >= 0, bayes_security(channel) <= 1)
