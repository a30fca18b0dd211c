"""Chapter 2: the definitions, written out as printed, against the kernel."""

from functools import partial

from qifproof import (
    Gain,
    Joint,
    all_of,
    assume,
    bayes_flow,
    channels,
    distributions,
    for_all,
    g_flow,
    gains,
    implies,
    joints,
    lemma,
    max_case_vulnerability,
    max_over,
    maximum,
    ratio,
    reals,
    require,
    sum_over,
    use,
    vulnerability,
    where,
)

from ._source import THESIS

SYSTEM = {"prior": distributions(2), "channel": channels(2, 2), "gain": gains(2, 2)}


@lemma(joint=joints("n", "m"), source=THESIS.states("Definition 4", general=True))
def identity_gain_gives_bayes_vulnerability_at_every_size(joint):
    """With the identity gain function, V_g(π) is max π and the flow is Bayes flow."""
    secrets, _ = joint.axes
    identity = Gain.from_function(secrets, secrets, lambda w, x: where(w == x, 1, 0))
    return all_of(
        vulnerability(joint.prior, gain=identity) == max_over(secrets, lambda x: joint.prior[x]),
        g_flow(joint, identity) == bayes_flow(joint),
    )


def definition_9(prior, channel, gain):
    def expected_gain(w, y):
        weights = [prior[x] * channel[x, y] for x in (0, 1)]
        return sum(weights[x] * gain[w, x] for x in (0, 1)) / sum(weights)

    return maximum(*(maximum(expected_gain(0, y), expected_gain(1, y)) for y in (0, 1)))


@lemma(**SYSTEM, source=THESIS.states("Definition 9"), expect="undefined")
def max_case_vulnerability_as_printed(prior, channel, gain):
    """For every prior and channel, Definition 9 gives the max-case vulnerability.

    It is a maximum over every output y, and divides by P(y), which may be 0.
    """
    joint = Joint.from_channel(prior, channel)
    return definition_9(prior, channel, gain) == max_case_vulnerability(joint, gain=gain)


def probability(prior, channel, y):
    return sum_over(prior.axes[0], lambda x: prior[x] * channel[x, y])


def weighted_gain(prior, channel, gain, w, y):
    return sum_over(prior.axes[0], lambda x: prior[x] * channel[x, y] * gain[w, x])


def terms_are_at_most(prior, channel, gain, bound):
    """The terms of Definition 9, for each action and each output that occurs."""

    def within(y, w):
        share = probability(prior, channel, y)
        term = ratio(weighted_gain(prior, channel, gain, w, y), share, if_zero=0)
        return implies(share > 0, term <= bound)

    return for_all((channel.axes[1], gain.axes[0]), within)


def by_averaging(prior, channel, gain, t):
    """The kernel counts an output that never occurs as V_g(π), so t must bound that too."""
    cases = channel.axes[1], gain.axes[0]
    share = partial(probability, prior, channel)
    weighted = partial(weighted_gain, prior, channel, gain)
    require(for_all(cases, lambda y, w: implies(share(y) == 0, weighted(w, y) == 0)))
    require(for_all(cases, lambda y, w: weighted(w, y) <= t * share(y)))
    require(vulnerability(Joint.from_channel(prior, channel).prior, gain) <= t)


@lemma(
    prior=distributions("n"),
    channel=channels("n", "m"),
    gain=gains("w", "n"),
    t=reals(),
    by=by_averaging,
    source=THESIS.corrected("Definition 9", general=True),
)
def max_case_vulnerability_at_every_size(prior, channel, gain, t):
    """Definition 9, with y ranging over the outputs that occur, gives the max-case vulnerability.

    That is the least upper bound of those terms: it bounds them, and no other bound t is less.
    """
    worst = max_case_vulnerability(Joint.from_channel(prior, channel), gain=gain)
    assume(terms_are_at_most(prior, channel, gain, t))
    return all_of(terms_are_at_most(prior, channel, gain, worst), worst <= t)


@lemma(**SYSTEM, source=THESIS.corrected("Definition 9"))
def max_case_vulnerability_when_every_output_occurs(prior, channel, gain):
    """If every output occurs, Definition 9 gives the max-case vulnerability."""
    joint = Joint.from_channel(prior, channel)
    assume(*(rho > 0 for rho in joint.T.prior))
    return definition_9(prior, channel, gain) == max_case_vulnerability(joint, gain=gain)


@lemma(
    **{name: reals() for name in ("x1", "x2", "x3", "y1", "y2", "y3", "centre")},
    source=THESIS.see("Theorem 2"),
)
def sample_correlation_is_pearson_correlation(x1, x2, x3, y1, y2, y3, centre):
    """For three observations, the sums in r are three times the covariance and the variances.

    This is only a step towards the theorem, and has no r in it. The numerator prints Y for the
    mean of y; any constant there gives the same sum.
    """
    xs, ys = (x1, x2, x3), (y1, y2, y3)

    def mean(values):
        return sum(values) / 3

    def products(us, u_centre, vs, v_centre):
        return [(u - u_centre) * (v - v_centre) for u, v in zip(us, vs, strict=True)]

    def covariance(us, vs):
        return mean(products(us, mean(us), vs, mean(vs)))

    return all_of(
        sum(products(xs, mean(xs), ys, centre)) == 3 * covariance(xs, ys),
        sum((x - mean(xs)) ** 2 for x in xs) == 3 * covariance(xs, xs),
        sum((y - mean(ys)) ** 2 for y in ys) == 3 * covariance(ys, ys),
    )


def scatter(sample, row, other, centre=None):
    """Σ (xᵢ − x̄)(yᵢ − ȳ) for two rows of a sample, or with another centre in place of ȳ."""
    _, items = sample.axes
    x_mean, y_mean = (sum_over(items, sample[r].__getitem__) / items.size for r in (row, other))
    centre = y_mean if centre is None else centre
    return sum_over(items, lambda i: (sample[row, i] - x_mean) * (sample[other, i] - centre))


POSITIVE = reals(0, exclusive=True)


@lemma(a=reals(0), b=reals(0))
def a_square_has_one_positive_root(a, b):
    """If a² = b², and neither is negative, then a = b."""
    assume(a**2 == b**2)
    return a == b


def roots_agree(sample, centre, roots, deviations):
    use(a_square_has_one_positive_root, a=roots, b=sample.axes[1].size * deviations)


@lemma(
    sample=gains(2, "n"),
    centre=reals(),
    roots=POSITIVE,
    deviations=POSITIVE,
    by=roots_agree,
    source=THESIS.states("Theorem 2"),
)
def sample_correlation_is_pearson_correlation_at_every_size(sample, centre, roots, deviations):
    """For n observations (x, y), r is the correlation of Definition 15 under equal weights.

    `roots` is the product of the two square roots in r, and `deviations` is σ_X·σ_Y. The numerator
    prints Y for the mean of y; any constant there gives the same sum.
    """
    n = sample.axes[1].size
    x_squares, y_squares = scatter(sample, 0, 0), scatter(sample, 1, 1)
    assume(roots**2 == x_squares * y_squares, deviations**2 == (x_squares / n) * (y_squares / n))
    return scatter(sample, 0, 1, centre) / roots == (scatter(sample, 0, 1) / n) / deviations
