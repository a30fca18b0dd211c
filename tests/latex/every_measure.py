"""Statements that have every symbol of the glossary, with each option that changes one.

They are false, so that each is settled at once by a counterexample.
"""

import qifproof as q

JOINT = q.joints(2, 2, full_support=True)
PRIOR, CHANNEL = q.distributions(2, full_support=True), q.channels(2, 2, full_support=True)
POSITIVE = q.reals(1, 2)


def are_negative(*measures):
    return q.all_of(*(measure < -9 for measure in measures))


@q.lemma(joint=JOINT, gain=q.gains(2, 2, low=1, high=2))
def flows(joint, gain):
    switches = [(a, m) for a in (False, True) for m in (False, True)]
    return are_negative(
        *(q.vulnerability(joint.prior, g) for g in (None, gain)),
        *(q.posterior_vulnerability(joint, g) for g in (None, gain)),
        *(q.max_case_vulnerability(joint, g) for g in (None, gain)),
        *(q.bayes_flow(joint.T, additive=a, max_case=m) for a, m in switches),
        *(q.g_flow(joint, gain, additive=a, max_case=m) for a, m in switches),
        *(q.capacity(joint.channel, additive=a) for a in (False, True)),
    )


@q.lemma(joint=q.stratified_joints(2, 2, 2, full_support=True))
def gaps(joint):
    combined = q.conditional_parity_gap, q.equalized_odds_gap, q.sufficiency_gap
    confusion = joint.confusion(0)
    return are_negative(
        *(gap(joint, combine=how) for gap in combined for how in ("max", "sum", "mean")),
        q.parity_gap(joint.marginal, outcome=1),
        q.parity_gap(joint.T.given(0)),
        q.equal_opportunity_gap(joint, positive=1),
        q.vulnerability(joint.weights),
        q.false_negative_rate(confusion),
        q.false_positive_rate(confusion),
        q.negative_predictive_value(confusion),
        q.positive_predictive_value(confusion),
    )


@q.lemma(prior=PRIOR, other=PRIOR, channel=CHANNEL, k=POSITIVE)
def distances(prior, other, channel, k):
    joint = q.Joint.from_channel(prior, channel)
    return are_negative(
        q.entropy(q.pushforward(prior, channel), base=2),
        q.conditional_entropy(joint),
        q.mutual_information(joint),
        q.kl_divergence(prior, other),
        q.chi_squared(prior, other),
        q.hockey_stick(prior, other, k),
        q.total_variation(prior, other),
        q.squared_hellinger(prior, other),
        q.where(q.is_dominated(prior, other), 1, 0),
        q.lift(joint),
        q.log(k) + q.sqrt(k) + q.xlogy(k, k) + q.ratio(1, k, if_zero=0) + abs(k),
    )


@q.lemma(c=CHANNEL, d=CHANNEL, k=POSITIVE, t=q.reals(0, 1))
def privacy(c, d, k, t):
    measured = are_negative(
        q.dobrushin(q.mix(t, c, d)),
        q.bayes_security(q.parallel(c, d)),
        q.ldp_ratio(q.cascade(c, q.randomized_response(2, k))),
        q.capacity(q.tensor(c, d)),
    )
    return q.all_of(measured, q.is_ldp(c, k), q.is_ldp(c, k, t), q.is_distribution([k, t]))


@q.lemma(prior=q.distributions("n"))
def indices(prior):
    (xs,) = prior.axes
    likeliest = q.argmax_over(xs, lambda x: prior[x])
    least = q.min_over(xs, lambda x: prior[x])
    return q.for_some(
        xs, lambda x: q.for_all(xs, lambda z: prior[likeliest] + prior[x] + prior[z] < least)
    )


@q.lemma(p=PRIOR, r=PRIOR, joint=JOINT, alpha=q.reals(2, 3))
def orders(p, r, joint, alpha):
    return are_negative(
        q.renyi_entropy(p, alpha, base=2),
        q.renyi_divergence(p, r, 1 / alpha),
        q.sibson_information(joint, alpha + 1),
        q.jensen_shannon(p, r),
        q.pointwise_leakage(joint, 1),
        q.where(q.overlaps(p, r), 1, 0),
        (alpha**alpha) ** (1 - 1 / alpha) * q.exp(-alpha / 2),
    )


@q.lemma(f=q.convex_functions(0), p=PRIOR, r=PRIOR, k=POSITIVE)
def f_divergences(f, p, r, k):
    by_a_formula = q.f_divergence(p, r, lambda t: t**k - 1)
    return are_negative(q.f_divergence(p, r, f) - f(1), by_a_formula)


@q.lemma(c=CHANNEL, epsilon=POSITIVE, delta=q.reals(0, 1))
def levels_of_privacy(c, epsilon, delta):
    response = q.randomized_response(2, epsilon=epsilon)
    return q.all_of(q.is_ldp(response, epsilon=epsilon / 2), q.is_ldp(c, None, delta, epsilon))


@q.lemma(c=q.channels(3, 2), epsilon=q.reals(0, 1), delta=q.reals(0, 1))
def adjacent_rows(c, epsilon, delta):
    def adjacent(x, z):
        return abs(x - z) == 1

    return q.all_of(q.is_dp(c, adjacent, epsilon=epsilon), q.is_dp(c, adjacent, 2, delta))


@q.lemma(p=PRIOR, c=CHANNEL, n=q.naturals(1))
def copies(p, c, n):
    return are_negative(q.vulnerability(q.tensor_power(p, n)), q.capacity(q.parallel_power(c, n)))


@q.lemma(a=CHANNEL, b=CHANNEL)
def refinement(a, b):
    return q.refines(a, b)


@q.lemma(c=CHANNEL)
def shannon_capacity(c):
    return are_negative(q.shannon_capacity(c))
