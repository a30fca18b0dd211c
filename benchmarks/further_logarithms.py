"""Five inequalities that played no part in building the search. None has a middle step.

qifproof verify benchmarks/further_logarithms.py --no-store
"""

from qifproof import (
    Joint,
    assume,
    bayes_flow,
    channels,
    distributions,
    entropy,
    for_all,
    is_ldp,
    joints,
    kl_divergence,
    lemma,
    log,
    mutual_information,
    pushforward,
    reals,
    sqrt,
    sum_over,
    total_variation,
)


@lemma(prior=distributions("n"), channel=channels("n", "n"))
def a_doubly_stochastic_channel_raises_entropy(prior, channel):
    rows, columns = channel.axes
    assume(for_all(columns, lambda y: sum_over(rows, lambda x: channel[x, y]) == 1))
    return entropy(pushforward(prior, channel)) >= entropy(prior)


@lemma(prior=distributions("n"), channel=channels("n", "m"), q=distributions("m"))
def information_is_at_most_the_mean_divergence_from_any_output(prior, channel, q):
    assume(for_all(q.axes, lambda y: q[y] > 0))
    mean = sum_over(prior.axes, lambda x: prior[x] * kl_divergence(channel[x], q))
    return mutual_information(Joint.from_channel(prior, channel)) <= mean


@lemma(p=distributions("n"), q=distributions("n"), k=reals(1))
def a_bounded_ratio_caps_the_symmetric_divergence(p, q, k):
    assume(for_all(p.axes, lambda x: p[x] <= k * q[x]), for_all(p.axes, lambda x: q[x] <= k * p[x]))
    return kl_divergence(p, q) + kl_divergence(q, p) <= 2 * total_variation(p, q) * log(k)


@lemma(prior=distributions("n"), channel=channels("n", "m"), k=reals(1))
def information_under_privacy_is_of_second_order(prior, channel, k):
    assume(is_ldp(channel, k))
    return mutual_information(Joint.from_channel(prior, channel)) <= (k - 1) ** 2


@lemma(joint=joints("n", "m"))
def information_caps_the_advantage_in_guessing(joint):
    return bayes_flow(joint, additive=True) <= sqrt(mutual_information(joint) / 2)
