"""Chapter 2: the definitions, written out as printed, against the kernel."""

from qifproof import (
    Gain,
    Joint,
    all_of,
    assume,
    bayes_flow,
    channels,
    distributions,
    g_flow,
    gains,
    joints,
    lemma,
    max_case_vulnerability,
    maximum,
    reals,
    sum_over,
    use,
    vulnerability,
)

from ._source import THESIS

SYSTEM = {"prior": distributions(2), "channel": channels(2, 2), "gain": gains(2, 2)}


@lemma(joint=joints(2, 2), source=THESIS.states("Definition 4", general=True))
def identity_gain_gives_bayes_vulnerability(joint):
    """With the identity gain function, V_g(π) is max π and the flow is Bayes flow."""
    identity = Gain([[1, 0], [0, 1]])
    return all_of(
        vulnerability(joint.prior, gain=identity) == maximum(*joint.prior),
        g_flow(joint, identity) == bayes_flow(joint),
    )


def definition_9(prior, channel, gain):
    def expected_gain(w, y):
        weights = [prior[x] * channel[x, y] for x in (0, 1)]
        return sum(weights[x] * gain[w, x] for x in (0, 1)) / sum(weights)

    return maximum(*(maximum(expected_gain(0, y), expected_gain(1, y)) for y in (0, 1)))


@lemma(**SYSTEM, source=THESIS.states("Definition 9"), expect="undefined")
def max_case_vulnerability_as_printed(prior, channel, gain):
    """The max-case vulnerability is a maximum over every output y, each divided by P(y)."""
    joint = Joint.from_channel(prior, channel)
    return definition_9(prior, channel, gain) == max_case_vulnerability(joint, gain=gain)


@lemma(**SYSTEM, source=THESIS.corrected("Definition 9", general=True))
def max_case_vulnerability_when_every_output_occurs(prior, channel, gain):
    """The formula holds if every output occurs. Otherwise y must range over those that do."""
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
