"""Convex functions: Jensen's inequality, and the f-divergences D_f(p‖q) = Σ q·f(p/q), for p ≪ q.

Topic: Convex functions and f-divergences.
"""

from qifproof import (
    Joint,
    Vector,
    assume,
    channels,
    chi_squared,
    convex_functions,
    distributions,
    f_divergence,
    for_all,
    hockey_stick,
    is_dominated,
    joints,
    kl_divergence,
    lemma,
    maximum,
    mix,
    pushforward,
    ratio,
    reals,
    sqrt,
    squared_hellinger,
    sum_over,
    total_variation,
    use,
    vectors,
    xlogy,
)

from .basics import mean, total

PRIORS, CHANNELS, WEIGHTS = distributions("n"), channels("n", "m"), vectors("n", 0)
CONVEX, SHARE, NOT_NEGATIVE = convex_functions(0), reals(0, 1), reals(0)


def perspective(f, a, b):
    """b·f(a/b), which is 0 where b is."""
    return b * f(ratio(a, b, if_zero=0))


@lemma(f=convex_functions(), p=PRIORS, t=vectors("n"))
def jensen_inequality(f, p, t):
    """f(Σ p·t) ≤ Σ p·f(t), for a convex f.

    Known as: Jensen's inequality.
    """
    return f(mean(p, t)) <= sum_over(p.axes, lambda x: p[x] * f(t[x]))


@lemma(f=CONVEX, p=PRIORS, t=WEIGHTS)
def jensen_inequality_from_zero(f, p, t):
    """f(Σ p·t) ≤ Σ p·f(t), for t ≥ 0 and an f that is convex from 0 on.

    Known as: Jensen's inequality on the half-line.
    """
    return f(mean(p, t)) <= sum_over(p.axes, lambda x: p[x] * f(t[x]))


@lemma(p=PRIORS, f=vectors("n"), by=lambda p, f: use(jensen_inequality, f=lambda t: t**2, p=p, t=f))
def jensen_for_the_square(p, f):
    """(Σ p·f)² ≤ Σ p·f².

    Known as: Jensen's inequality for the square.
    """
    return mean(p, f) ** 2 <= sum_over(p.axes, lambda x: p[x] * f[x] ** 2)


def at_the_root(p, f):
    use(jensen_inequality_from_zero, f=lambda t: -sqrt(t), p=p, t=f)


@lemma(p=PRIORS, f=WEIGHTS, by=at_the_root)
def jensen_for_the_root(p, f):
    """Σ p·√f ≤ √(Σ p·f).

    Known as: Jensen's inequality for the square root.
    """
    return sum_over(p.axes, lambda x: p[x] * sqrt(f[x])) <= sqrt(mean(p, f))


@lemma(f=CONVEX, w=WEIGHTS, t=WEIGHTS)
def weighted_jensen_inequality(f, w, t):
    """Σ w · f(Σ w·t / Σ w) ≤ Σ w·f(t), for w, t ≥ 0 and an f that is convex from 0 on.

    Known as: Weighted Jensen's inequality.
    """
    return perspective(f, mean(w, t), total(w)) <= sum_over(w.axes, lambda x: w[x] * f(t[x]))


@lemma(f=CONVEX, w=WEIGHTS, a=WEIGHTS, b=WEIGHTS)
def generalized_log_sum_inequality(f, w, a, b):
    """Σ w·b · f(Σ w·a / Σ w·b) ≤ Σ w·b·f(a/b), where a is 0 wherever b is.

    Known as: Generalized log-sum inequality.
    """
    assume(is_dominated(a, b))
    each = sum_over(w.axes, lambda x: w[x] * perspective(f, a[x], b[x]))
    return perspective(f, mean(w, a), mean(w, b)) <= each


@lemma(f=CONVEX, a1=NOT_NEGATIVE, b1=NOT_NEGATIVE, a2=NOT_NEGATIVE, b2=NOT_NEGATIVE, t=SHARE)
def perspective_is_convex(f, a1, b1, a2, b2, t):
    """b·f(a/b) is convex in a and b together, where a is 0 if b is."""
    assume(is_dominated([a1, a2], [b1, b2]))
    mixed = perspective(f, t * a1 + (1 - t) * a2, t * b1 + (1 - t) * b2)
    return mixed <= t * perspective(f, a1, b1) + (1 - t) * perspective(f, a2, b2)


@lemma(f=CONVEX, p=PRIORS, q=PRIORS)
def f_divergence_is_at_least_f_of_one(f, p, q):
    """D_f(p‖q) ≥ f(1)."""
    assume(is_dominated(p, q))
    return f_divergence(p, q, f) >= f(1)


@lemma(f=CONVEX, p=PRIORS)
def f_divergence_from_itself(f, p):
    """D_f(p‖p) = f(1)."""
    return f_divergence(p, p, f) == f(1)


@lemma(a=vectors("m"), b=vectors("n"), channel=CHANNELS)
def a_channel_keeps_the_total(a, b, channel):
    """If a ≤ b·C at each output, then Σ a ≤ Σ b."""
    assume(for_all(a.axes, lambda y: a[y] <= sum_over(b.axes, lambda x: channel[x, y] * b[x])))
    return total(a) <= total(b)


def output_by_output(f, p, q, channel):
    for_all(
        channel.axes[1],
        lambda y: use(generalized_log_sum_inequality, f=f, w=Vector(channel[:, y]), a=p, b=q),
    )


@lemma(f=CONVEX, p=PRIORS, q=PRIORS, channel=CHANNELS, by=output_by_output)
def data_processing_for_f_divergence(f, p, q, channel):
    """D_f(pC‖qC) ≤ D_f(p‖q).

    Known as: Data processing inequality for f-divergences.
    """
    assume(is_dominated(p, q))
    after = f_divergence(pushforward(p, channel), pushforward(q, channel), f)
    return after <= f_divergence(p, q, f)


def row_by_row(f, a, b):
    rows, columns = a.axes
    ones = Vector.from_function(columns, lambda y: 1)
    for_all(
        rows,
        lambda x: use(generalized_log_sum_inequality, f=f, w=ones, a=Vector(a[x]), b=Vector(b[x])),
    )


@lemma(f=CONVEX, a=joints("n", "m"), b=joints("n", "m"), by=row_by_row)
def marginals_have_less_f_divergence(f, a, b):
    """The marginals of two joints diverge no more than the joints do."""
    assume(is_dominated(a, b))
    return f_divergence(a.prior, b.prior, f) <= f_divergence(a, b, f)


def value_by_value(f, p1, q1, p2, q2, t):
    for_all(
        p1.axes,
        lambda x: use(perspective_is_convex, f=f, a1=p1[x], b1=q1[x], a2=p2[x], b2=q2[x], t=t),
    )


@lemma(f=CONVEX, p1=PRIORS, q1=PRIORS, p2=PRIORS, q2=PRIORS, t=SHARE, by=value_by_value)
def f_divergence_is_jointly_convex(f, p1, q1, p2, q2, t):
    """D_f is convex in its two arguments together.

    Known as: Joint convexity of f-divergences.
    """
    assume(is_dominated(p1, q1), is_dominated(p2, q2))
    mixed = f_divergence(mix(t, p1, p2), mix(t, q1, q2), f)
    return mixed <= t * f_divergence(p1, q1, f) + (1 - t) * f_divergence(p2, q2, f)


@lemma(f=CONVEX, p=PRIORS, q=PRIORS, channel=CHANNELS)
def joints_of_one_channel_keep_f_divergence(f, p, q, channel):
    """D_f(p▷C‖q▷C) = D_f(p‖q)."""
    assume(is_dominated(p, q))
    ours, theirs = Joint.from_channel(p, channel), Joint.from_channel(q, channel)
    return f_divergence(ours, theirs, f) == f_divergence(p, q, f)


@lemma(p=PRIORS, q=PRIORS)
def total_variation_is_an_f_divergence(p, q):
    """TV = D_f for f(t) = |t − 1|/2."""
    assume(is_dominated(p, q))
    return total_variation(p, q) == f_divergence(p, q, lambda t: abs(t - 1) / 2)


@lemma(p=PRIORS, q=PRIORS, k=reals(0))
def hockey_stick_is_an_f_divergence(p, q, k):
    """E_k = D_f for f(t) = max(t − k, 0)."""
    assume(is_dominated(p, q))
    return hockey_stick(p, q, k) == f_divergence(p, q, lambda t: maximum(t - k, 0))


@lemma(p=PRIORS, q=PRIORS)
def chi_squared_is_an_f_divergence(p, q):
    """χ² = D_f for f(t) = (t − 1)²."""
    assume(is_dominated(p, q))
    return chi_squared(p, q) == f_divergence(p, q, lambda t: (t - 1) ** 2)


@lemma(p=PRIORS, q=PRIORS)
def squared_hellinger_is_an_f_divergence(p, q):
    """H² = D_f for f(t) = 1 − √t."""
    assume(is_dominated(p, q))
    return squared_hellinger(p, q) == f_divergence(p, q, lambda t: 1 - sqrt(t))


@lemma(p=PRIORS, q=PRIORS)
def divergence_is_an_f_divergence(p, q):
    """D = D_f for f(t) = t·log t."""
    assume(is_dominated(p, q))
    return kl_divergence(p, q) == f_divergence(p, q, lambda t: xlogy(t, t))
