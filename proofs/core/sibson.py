"""Minkowski's inequality, and Sibson's information I_α, in nats, for positive orders but 1.

Topic: Rényi's measures.
"""

from qifproof import (
    Gain,
    Joint,
    Vector,
    all_of,
    argmax_over,
    assume,
    capacity,
    cascade,
    channels,
    distributions,
    for_all,
    gains,
    iff,
    is_dominated,
    lemma,
    log,
    max_over,
    pushforward,
    ratio,
    reals,
    require,
    sibson_information,
    sum_over,
    use,
    vectors,
)

from .basics import mean, total
from .convexity import a_channel_keeps_the_total
from .powers import a_distribution_against_weights, each, radon_inequality, tilted
from .renyi import scaled_logarithm_keeps_the_order

PRIORS, CHANNELS, MATRICES = distributions("n"), channels("n", "m"), gains("n", "m", 0)
NOT_NEGATIVE, POSITIVE = reals(0), reals(0, exclusive=True)
ORDERS = POSITIVE


def powers(a, y, alpha):
    """The sum of those in a column."""
    return sum_over(a.axes[0], lambda x: a[x, y] ** alpha)


def norms(a, alpha):
    """Of each column."""
    return Vector.from_function(a.axes[1], lambda y: powers(a, y, alpha) ** (1 / alpha))


def secant(t, alpha):
    """t^(α−1), and 0 at 0."""
    return ratio(t**alpha, t, if_zero=0)


def weighted(prior, channel, alpha):
    return Gain.from_function(*channel.axes, lambda x, y: prior[x] ** (1 / alpha) * channel[x, y])


def sibson(prior, channel, alpha):
    return sibson_information(Joint.from_channel(prior, channel), alpha)


def by_undoing_the_power(s, t, alpha):
    require((t**alpha) ** (1 / alpha) == t)


@lemma(s=NOT_NEGATIVE, t=NOT_NEGATIVE, alpha=ORDERS, by=by_undoing_the_power)
def a_root_keeps_the_order(s, t, alpha):
    """s^(1/α) is on the same side of t as s is of t^α."""
    root = s ** (1 / alpha)
    return all_of(iff(root <= t, s <= t**alpha), iff(root >= t, s >= t**alpha))


def by_the_root(s, t, alpha):
    use(a_root_keeps_the_order, s=s, t=t, alpha=alpha)


@lemma(s=NOT_NEGATIVE, t=NOT_NEGATIVE, alpha=ORDERS, by=by_the_root)
def a_root_keeps_the_scaled_order(s, t, alpha):
    """If (α − 1)·s ≤ (α − 1)·t^α, then (α − 1)·s^(1/α) ≤ (α − 1)·t."""
    assume((alpha - 1) * s <= (alpha - 1) * t**alpha)
    return (alpha - 1) * s ** (1 / alpha) <= (alpha - 1) * t


def entry_by_entry(a, alpha):
    def is_below(x, y):
        use(a_root_keeps_the_order, s=powers(a, y, alpha), t=a[x, y], alpha=alpha)

    require(for_all(a.axes, lambda x, y: a[x, y] ** alpha <= powers(a, y, alpha)))
    for_all(a.axes, is_below)


@lemma(a=MATRICES, alpha=ORDERS, by=entry_by_entry)
def a_norm_is_at_least_each_entry(a, alpha):
    """a[x, y] ≤ (Σ_x a[x, y]^α)^(1/α)."""
    sizes = norms(a, alpha)
    return for_all(a.axes, lambda x, y: a[x, y] <= sizes[y])


@lemma(a=NOT_NEGATIVE, b=NOT_NEGATIVE, alpha=ORDERS)
def a_power_is_a_tilted_term(a, b, alpha):
    """a^α = b^(α−1)·b·(a/b)^α, for a ≤ b."""
    assume(a <= b)
    return a**alpha == secant(b, alpha) * tilted(a, b, alpha)


def column_by_column(a, alpha):
    sizes = norms(a, alpha)
    scales = each(sizes, lambda y: tilted(1, sizes[y], alpha))
    require(
        for_all(
            a.axes, lambda x, y: tilted(a[x, y], sizes[y], alpha) == a[x, y] ** alpha * scales[y]
        )
    )
    require(for_all(sizes.axes, lambda y: shares(a, y, alpha) == powers(a, y, alpha) * scales[y]))
    require(for_all(sizes.axes, lambda y: powers(a, y, alpha) * scales[y] == sizes[y]))


def shares(a, y, alpha):
    size = norms(a, alpha)[y]
    return sum_over(a.axes[0], lambda x: tilted(a[x, y], size, alpha))


@lemma(a=MATRICES, alpha=ORDERS, by=column_by_column)
def a_norm_is_its_own_tilted_sum(a, alpha):
    """Σ_x N·(a[x, y]/N)^α = N, where N is the norm of column y."""
    return for_all(a.axes[1], lambda y: shares(a, y, alpha) == norms(a, alpha)[y])


def row_by_row(a, w, alpha):
    (xs, _), sizes = a.axes, norms(a, alpha)
    whole, mixed = mean(w, sizes), Vector.from_function(xs, lambda x: mean(w, a[x]))
    tilts = sum_over(xs, lambda x: tilted(mixed[x], whole, alpha))
    raised = sum_over(xs, lambda x: mixed[x] ** alpha)

    def by_radon(x):
        use(radon_inequality, w=w, a=Vector(a[x]), b=sizes, alpha=alpha)
        terms = sum_over(w.axes, lambda y: w[y] * tilted(a[x, y], sizes[y], alpha))
        return (alpha - 1) * tilted(mixed[x], whole, alpha) <= (alpha - 1) * terms

    def is_tilted(x):
        use(a_power_is_a_tilted_term, a=mixed[x], b=whole, alpha=alpha)
        return mixed[x] ** alpha == secant(whole, alpha) * tilted(mixed[x], whole, alpha)

    use(a_norm_is_at_least_each_entry, a=a, alpha=alpha)
    require(for_all(a.axes, lambda x, y: a[x, y] <= sizes[y]))
    require(for_all(xs, lambda x: is_dominated(a[x], sizes)))
    require(for_all(xs, lambda x: mixed[x] <= whole))
    use(a_norm_is_its_own_tilted_sum, a=a, alpha=alpha)
    require(for_all(w.axes, lambda y: shares(a, y, alpha) == sizes[y]))
    require(for_all(xs, by_radon))
    require((alpha - 1) * tilts <= (alpha - 1) * whole)
    require(for_all(xs, is_tilted))
    require(raised == secant(whole, alpha) * tilts)
    require(all_of(secant(whole, alpha) >= 0, secant(whole, alpha) * whole == whole**alpha))
    require((alpha - 1) * raised <= (alpha - 1) * whole**alpha)
    use(a_root_keeps_the_scaled_order, s=raised, t=whole, alpha=alpha)


@lemma(a=MATRICES, w=vectors("m", 0), alpha=ORDERS, by=row_by_row)
def minkowski_inequality(a, w, alpha):
    """The α-norm of Σ_y w[y]·a[·, y] is at most Σ_y w[y]·‖a[·, y]‖ if α ≥ 1, else at least that.

    Known as: Minkowski's inequality.
    """
    raised = sum_over(a.axes[0], lambda x: mean(w, a[x]) ** alpha)
    return (alpha - 1) * raised ** (1 / alpha) <= (alpha - 1) * mean(w, norms(a, alpha))


def at_the_likeliest(prior, channel, alpha):
    a, x = weighted(prior, channel, alpha), argmax_over(*prior.axes, lambda x: prior[x])
    sizes = norms(a, alpha)
    require(prior.axes[0].size * prior[x] >= 1)
    require(prior[x] > 0)
    require(prior[x] ** (1 / alpha) > 0)
    use(a_norm_is_at_least_each_entry, a=a, alpha=alpha)
    require(for_all(a.axes, lambda x, y: a[x, y] <= sizes[y]))
    require(prior[x] ** (1 / alpha) <= total(sizes))


@lemma(prior=PRIORS, channel=CHANNELS, alpha=ORDERS, by=at_the_likeliest)
def the_norms_have_a_positive_sum(prior, channel, alpha):
    """Σ_y (Σ_x π[x]·C[x, y]^α)^(1/α) > 0."""
    return total(norms(weighted(prior, channel, alpha), alpha)) > 0


@lemma(p=NOT_NEGATIVE, mass=NOT_NEGATIVE, c=NOT_NEGATIVE, alpha=ORDERS)
def tilting_a_joint_entry(p, mass, c, alpha):
    """m·(p·c/m)^α = (p^(1/α)·c)^α, where m is p."""
    assume(mass == p)
    return tilted(p * c, mass, alpha) == (p ** (1 / alpha) * c) ** alpha


def from_the_inside_out(prior, channel, alpha):
    joint, a = Joint.from_channel(prior, channel), weighted(prior, channel, alpha)
    (xs, ys), masses, sizes = channel.axes, joint.prior, norms(a, alpha)

    def agrees(x, y):
        use(tilting_a_joint_entry, p=prior[x], mass=masses[x], c=channel[x, y], alpha=alpha)
        return tilted(joint[x, y], masses[x], alpha) == a[x, y] ** alpha

    def column(y):
        return sum_over(xs, lambda x: tilted(joint[x, y], masses[x], alpha))

    require(for_all(xs, lambda x: masses[x] == prior[x]))
    require(for_all((xs, ys), agrees))
    require(for_all(ys, lambda y: column(y) == powers(a, y, alpha)))
    require(for_all(ys, lambda y: column(y) ** (1 / alpha) == sizes[y]))
    require((stated := sum_over(ys, lambda y: column(y) ** (1 / alpha))) == total(sizes))
    require(log(stated) == log(total(sizes)))


@lemma(prior=PRIORS, channel=CHANNELS, alpha=ORDERS, by=from_the_inside_out)
def sibson_information_is_a_sum_of_norms(prior, channel, alpha):
    """I_α(π, C) = α/(α − 1)·log Σ_y (Σ_x (π[x]^(1/α)·C[x, y])^α)^(1/α)."""
    assume(alpha != 1)
    use(the_norms_have_a_positive_sum, prior=prior, channel=channel, alpha=alpha)
    whole = total(norms(weighted(prior, channel, alpha), alpha))
    return sibson(prior, channel, alpha) == alpha * (log(whole) / (alpha - 1))


def as_norms(prior, channel, alpha):
    """The columns' norms, once Sibson's information is known to be that of their sum."""
    use(the_norms_have_a_positive_sum, prior=prior, channel=channel, alpha=alpha)
    sizes = norms(weighted(prior, channel, alpha), alpha)
    require(total(sizes) > 0)
    use(sibson_information_is_a_sum_of_norms, prior=prior, channel=channel, alpha=alpha)
    require(sibson(prior, channel, alpha) == alpha * (log(total(sizes)) / (alpha - 1)))
    return sizes


def output_by_output(prior, channel, processing, alpha):
    a = weighted(prior, channel, alpha)
    before, after = (as_norms(prior, c, alpha) for c in (channel, cascade(channel, processing)))
    for_all(
        after.axes,
        lambda z: use(minkowski_inequality, a=a, w=Vector(processing[:, z]), alpha=alpha),
    )
    scaled = [each(v, lambda y, v=v: (alpha - 1) * v[y]) for v in (after, before)]
    use(a_channel_keeps_the_total, a=scaled[0], b=scaled[1], channel=processing)
    require((alpha - 1) * total(after) <= (alpha - 1) * total(before))
    use(scaled_logarithm_keeps_the_order, s=total(after), t=total(before), alpha=alpha)


@lemma(
    prior=PRIORS, channel=CHANNELS, processing=channels("m", "l"), alpha=ORDERS, by=output_by_output
)
def data_processing_for_sibson_information(prior, channel, processing, alpha):
    """I_α(π, C·R) ≤ I_α(π, C).

    Known as: Data processing inequality for Sibson information.
    """
    assume(alpha != 1)
    return sibson(prior, cascade(channel, processing), alpha) <= sibson(prior, channel, alpha)


def by_merging_the_outputs(prior, channel, alpha):
    a, sizes = weighted(prior, channel, alpha), as_norms(prior, channel, alpha)
    ones = each(sizes, lambda y: 1)
    require(for_all(prior.axes, lambda x: mean(ones, a[x]) == prior[x] ** (1 / alpha)))
    require(for_all(prior.axes, lambda x: mean(ones, a[x]) ** alpha == prior[x]))
    require((raised := sum_over(prior.axes, lambda x: mean(ones, a[x]) ** alpha)) == 1)
    require(raised ** (1 / alpha) == 1)
    use(minkowski_inequality, a=a, w=ones, alpha=alpha)
    require(alpha - 1 <= (alpha - 1) * total(sizes))
    use(scaled_logarithm_keeps_the_order, s=1, t=total(sizes), alpha=alpha)


@lemma(prior=PRIORS, channel=CHANNELS, alpha=ORDERS, by=by_merging_the_outputs)
def sibson_information_is_not_negative(prior, channel, alpha):
    """I_α(π, C) ≥ 0."""
    assume(alpha != 1)
    return sibson(prior, channel, alpha) >= 0


def as_a_share(p, c, top, alpha):
    share = ratio(c, top, if_zero=0)
    require(all_of(share >= 0, share <= 1, c == top * share))
    require((alpha - 1) * share**alpha <= (alpha - 1) * share)
    require((p ** (1 / alpha) * c) ** alpha == p * top**alpha * share**alpha)
    require(c * secant(top, alpha) == top**alpha * share)
    require(p * top**alpha >= 0)


@lemma(p=NOT_NEGATIVE, c=NOT_NEGATIVE, top=NOT_NEGATIVE, alpha=ORDERS, by=as_a_share)
def a_power_lies_below_its_secant(p, c, top, alpha):
    """For c ≤ M, p·c^α is at most p·c·M^(α−1) if α ≥ 1, and at least that if α ≤ 1."""
    assume(c <= top)
    return (alpha - 1) * (p ** (1 / alpha) * c) ** alpha <= (alpha - 1) * p * c * secant(top, alpha)


def by_its_power(s, a, top, alpha):
    require(tilted(a, top, 1 / alpha) ** alpha == top**alpha * ratio(a, top, if_zero=0))
    require(tilted(a, top, 1 / alpha) ** alpha == a * secant(top, alpha))
    use(a_root_keeps_the_scaled_order, s=s, t=tilted(a, top, 1 / alpha), alpha=alpha)


@lemma(s=NOT_NEGATIVE, a=NOT_NEGATIVE, top=NOT_NEGATIVE, alpha=ORDERS, by=by_its_power)
def the_root_of_a_secant(s, a, top, alpha):
    """If (α − 1)·s ≤ (α − 1)·a·M^(α−1), then (α − 1)·s^(1/α) ≤ (α − 1)·M·(a/M)^(1/α)."""
    assume((alpha - 1) * s <= (alpha - 1) * a * secant(top, alpha))
    return (alpha - 1) * s ** (1 / alpha) <= (alpha - 1) * tilted(a, top, 1 / alpha)


def against_the_largest_entries(prior, channel, alpha):
    (xs, ys), a = channel.axes, weighted(prior, channel, alpha)
    sizes, outputs = as_norms(prior, channel, alpha), pushforward(prior, channel)
    tops = each(sizes, lambda y: max_over(xs, lambda x: channel[x, y]))
    tilts = sum_over(ys, lambda y: tilted(outputs[y], tops[y], 1 / alpha))
    bound = tilted(1, capacity(channel), 1 / alpha)

    def entry(x, y):
        use(a_power_lies_below_its_secant, p=prior[x], c=channel[x, y], top=tops[y], alpha=alpha)
        limit = (alpha - 1) * prior[x] * channel[x, y] * secant(tops[y], alpha)
        return (alpha - 1) * a[x, y] ** alpha <= limit

    def column(y):
        limit = (alpha - 1) * outputs[y] * secant(tops[y], alpha)
        return (alpha - 1) * powers(a, y, alpha) <= limit

    def root(y):
        use(the_root_of_a_secant, s=powers(a, y, alpha), a=outputs[y], top=tops[y], alpha=alpha)
        return (alpha - 1) * sizes[y] <= (alpha - 1) * tilted(outputs[y], tops[y], 1 / alpha)

    require(for_all((xs, ys), entry))
    require(for_all(ys, column))
    require(for_all(ys, lambda y: all_of(outputs[y] >= 0, tops[y] >= 0, powers(a, y, alpha) >= 0)))
    require(for_all(ys, root))
    require((alpha - 1) * total(sizes) <= (alpha - 1) * tilts)
    require(for_all(ys, lambda y: outputs[y] <= tops[y]))
    require(is_dominated(outputs, tops))
    use(a_distribution_against_weights, p=outputs, b=tops, alpha=1 / alpha)
    require((1 / alpha - 1) * bound <= (1 / alpha - 1) * tilts)
    require((alpha - 1) * tilts <= (alpha - 1) * bound)
    require((alpha - 1) * total(sizes) <= (alpha - 1) * bound)
    use(a_tilted_capacity, s=total(sizes), top=capacity(channel), alpha=alpha)
    require(alpha * (log(total(sizes)) / (alpha - 1)) <= log(capacity(channel)))


def in_logarithms(s, top, alpha):
    bound = tilted(1, top, 1 / alpha)
    require(bound == top ** (1 - 1 / alpha))
    require(log(bound) == log(top ** (1 - 1 / alpha)))
    require(log(top ** (1 - 1 / alpha)) == (1 - 1 / alpha) * log(top))
    use(scaled_logarithm_keeps_the_order, s=s, t=bound, alpha=alpha)


@lemma(s=POSITIVE, top=POSITIVE, alpha=ORDERS, by=in_logarithms)
def a_tilted_capacity(s, top, alpha):
    """If (α − 1)·s ≤ (α − 1)·M^(1−1/α), then α·log s/(α − 1) ≤ log M."""
    assume(alpha != 1, (alpha - 1) * s <= (alpha - 1) * tilted(1, top, 1 / alpha))
    return alpha * (log(s) / (alpha - 1)) <= log(top)


@lemma(prior=PRIORS, channel=CHANNELS, alpha=ORDERS, by=against_the_largest_entries)
def sibson_information_is_at_most_log_capacity(prior, channel, alpha):
    """I_α(π, C) ≤ log ML(C)."""
    assume(alpha != 1)
    return sibson(prior, channel, alpha) <= log(capacity(channel))
