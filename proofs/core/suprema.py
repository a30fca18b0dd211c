"""Measures as the best that an adversary, a test or a coupling can do."""

from qifproof import (
    Joint,
    Vector,
    all_of,
    assume,
    bayes_flow,
    capacity,
    channels,
    distributions,
    events,
    for_all,
    g_flow,
    gains,
    hockey_stick,
    iff,
    infimum,
    is_ldp,
    joints,
    lemma,
    log,
    minimum,
    ratio,
    reals,
    require,
    shannon_capacity,
    sum_over,
    supremum,
    total_variation,
    use,
    vectors,
    vulnerability,
    where,
)

PRIORS, CHANNELS = distributions("n"), channels("n", "m")


def chance(event, p):
    return sum_over(event.axes[0], lambda x: event[x] * p[x])


@lemma(channel=CHANNELS)
def capacity_is_the_greatest_bayes_flow(channel):
    """ML is the supremum of the multiplicative Bayes flow over all priors."""
    flow = supremum(PRIORS, lambda prior: bayes_flow(Joint.from_channel(prior, channel)))
    return capacity(channel) == flow


@lemma(channel=CHANNELS)
def capacity_is_the_greatest_g_flow(channel):
    """ML is the supremum of the multiplicative g-flow over all priors and non-negative gains."""
    flow = supremum(
        (PRIORS, gains("w", "n", low=0)),
        lambda prior, gain: g_flow(Joint.from_channel(prior, channel), gain),
        where=lambda prior, gain: vulnerability(prior, gain) > 0,
    )
    return capacity(channel) == flow


@lemma(p=PRIORS, q=PRIORS)
def total_variation_is_the_greatest_difference_on_an_event(p, q):
    """TV(p, q) is the supremum of p(S) − q(S) over all events S."""
    return total_variation(p, q) == supremum(events("n"), lambda S: chance(S, p) - chance(S, q))


@lemma(p=PRIORS, q=PRIORS, k=reals(0))
def hockey_stick_is_the_greatest_excess_on_an_event(p, q, k):
    """E_k(p‖q) is the supremum of p(S) − k·q(S) over all events S."""
    excess = supremum(events("n"), lambda S: chance(S, p) - k * chance(S, q))
    return hockey_stick(p, q, k) == excess


@lemma(channel=CHANNELS, k=reals(1), delta=reals(0))
def approximate_privacy_by_events(channel, k, delta):
    """The two definitions of (ε, δ)-privacy agree: by the hockey stick, and on every event."""
    secrets, _ = channel.axes

    def is_close(x, z):
        return for_all(
            events("m"), lambda S: chance(S, channel[x]) <= k * chance(S, channel[z]) + delta
        )

    return iff(is_ldp(channel, k, delta), for_all((secrets, secrets), is_close))


@lemma(channel=CHANNELS)
def min_capacity_caps_the_shannon_capacity(channel):
    """Shannon's capacity is at most log ML."""
    return shannon_capacity(channel) <= log(capacity(channel))


@lemma(channel=CHANNELS, processing=channels("m", "l"))
def postprocessing_for_shannon_capacity(channel, processing):
    """A cascade has no more Shannon capacity than its first channel."""
    return shannon_capacity(channel @ processing) <= shannon_capacity(channel)


@lemma(processing=channels("l", "n"), channel=CHANNELS)
def preprocessing_for_shannon_capacity(processing, channel):
    """A cascade has no more Shannon capacity than its second channel."""
    return shannon_capacity(processing @ channel) <= shannon_capacity(channel)


def disagreement(coupling):
    """P(X ≠ Y)."""
    return 1 - sum_over(coupling.axes[0], lambda x: coupling[x, x])


def is_coupling(joint, p, q):
    return all_of(joint.prior == p, joint.T.prior == q)


def each_cell_is_within_both(joint):
    xs, _ = joint.axes
    return for_all(xs, lambda x: joint[x, x] <= minimum(joint.prior[x], joint.T.prior[x]))


@lemma(joint=joints("n", "n"), by=each_cell_is_within_both)
def coupling_inequality_for_joints(joint):
    """If X and Y have the laws p and q, then TV(p, q) ≤ P(X ≠ Y)."""
    return total_variation(joint.prior, joint.T.prior) <= disagreement(joint)


def surplus(p, q):
    return Vector.from_function(p.axes[0], lambda x: p[x] - minimum(p[x], q[x]))


@lemma(u=vectors("n", 0), mass=reals())
def weights_over_their_mass(u, mass):
    """Dividing weights by their mass and multiplying by it gives them back, even if it is 0."""
    (xs,) = u.axes
    assume(sum_over(xs, lambda x: u[x]) == mass)
    return for_all(xs, lambda x: u[x] * mass * ratio(1, mass, if_zero=0) == u[x])


def glued(p, u, v, scale):
    """It keeps p − u on the diagonal, and draws from u and from v independently."""
    return lambda x, y: where(x == y, p[x] - u[x], 0) + u[x] * v[y] * scale


@lemma(p=PRIORS, q=PRIORS, u=vectors("n", 0), v=vectors("n", 0), mass=reals(), scale=reals(0))
def two_surpluses_give_a_coupling(p, q, u, v, mass, scale):
    """If p − u = q − v ≥ 0, and u and v have one mass, a coupling has X ≠ Y at most so often."""
    (xs,), cell = p.axes, glued(p, u, v, scale)
    assume(for_all(xs, lambda x: all_of(p[x] - u[x] == q[x] - v[x], u[x] <= p[x])))
    assume(sum_over(xs, lambda x: u[x]) == mass, sum_over(xs, lambda x: v[x]) == mass)
    assume(for_all(xs, lambda x: all_of(u[x] * mass * scale == u[x], v[x] * mass * scale == v[x])))
    require(for_all(xs, lambda x: sum_over(xs, lambda y: cell(x, y)) == p[x]))
    require(for_all(xs, lambda y: sum_over(xs, lambda x: cell(x, y)) == q[y]))
    return disagreement(Joint.from_function(xs, xs, cell)) <= mass


def maximal_coupling(p, q):
    (xs,), scale = p.axes, ratio(1, total_variation(p, q), if_zero=0)
    return Joint.from_function(xs, xs, glued(p, surplus(p, q), surplus(q, p), scale))


@lemma(p=PRIORS, q=PRIORS)
def the_maximal_coupling_is_one(p, q):
    """The joint with min(p, q) on its diagonal couples p and q, and has P(X ≠ Y) ≤ TV(p, q)."""
    (xs,), u, v, distance = p.axes, surplus(p, q), surplus(q, p), total_variation(p, q)
    scale = ratio(1, distance, if_zero=0)
    require(
        all_of(sum_over(xs, lambda x: u[x]) == distance, sum_over(xs, lambda x: v[x]) == distance)
    )
    use(weights_over_their_mass, u=u, mass=distance)
    use(weights_over_their_mass, u=v, mass=distance)
    use(two_surpluses_give_a_coupling, p=p, q=q, u=u, v=v, mass=distance, scale=scale)
    coupling = maximal_coupling(p, q)
    return all_of(is_coupling(coupling, p, q), disagreement(coupling) <= distance)


def by_the_maximal_coupling(p, q):
    use(the_maximal_coupling_is_one, p=p, q=q)
    return maximal_coupling(p, q)


@lemma(p=PRIORS, q=PRIORS, by=by_the_maximal_coupling)
def the_best_coupling_attains_total_variation(p, q):
    """TV(p, q) is the least P(X ≠ Y) over all couplings of p and q."""
    least = infimum(joints("n", "n"), disagreement, where=lambda J: is_coupling(J, p, q))
    return total_variation(p, q) == least
