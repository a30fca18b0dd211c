"""Claims that follow from the core, or by one of the moves. None has a middle step.

`python benchmarks/speed.py citing` times the first group against a new 2×2 lemma, and
`python benchmarks/reach.py hard --claims benchmarks/corollaries.py` times them all.
"""

from qifproof import (
    Joint,
    any_of,
    assume,
    bayes_flow,
    capacity,
    channels,
    chi_squared,
    conditional_entropy,
    distributions,
    dobrushin,
    entropy,
    exp,
    for_all,
    for_some,
    iff,
    implies,
    is_ldp,
    joints,
    kl_divergence,
    lemma,
    log,
    max_over,
    mutual_information,
    parallel,
    parity_gap,
    posterior_vulnerability,
    pushforward,
    ratio,
    reals,
    sqrt,
    sum_over,
    total_variation,
    vectors,
    vulnerability,
)

PRIORS, FULL, K = distributions("n"), distributions("n", full_support=True), reals(1)
FIRST, SECOND, THIRD = channels("n", "m"), channels("m", "l"), channels("l", "j")


def information(prior, channel):
    return mutual_information(Joint.from_channel(prior, channel))


def mean(prior, f):
    return sum_over(prior.axes, lambda x: prior[x] * f[x])


def distance_after(p, q, channel):
    return total_variation(pushforward(p, channel), pushforward(q, channel))


# Two to four lemmas of the core.


@lemma(p=PRIORS, q=PRIORS, c=FIRST, k=K)
def privacy_contracts_total_variation(p, q, c, k):
    assume(is_ldp(c, k))
    return distance_after(p, q, c) <= (k - 1) / (k + 1) * total_variation(p, q)


@lemma(p=FULL, q=FULL, c=FIRST)
def contraction_and_then_pinsker(p, q, c):
    return distance_after(p, q, c) <= dobrushin(c) * sqrt(kl_divergence(p, q) / 2)


@lemma(p=PRIORS, q=PRIORS, r=PRIORS, c=FIRST)
def triangle_after_a_channel(p, q, r, c):
    return distance_after(p, r, c) <= total_variation(p, q) + total_variation(q, r)


@lemma(p=PRIORS, c=FIRST, r=SECOND)
def information_is_at_most_the_entropy_between(p, c, r):
    return information(p, c @ r) <= entropy(pushforward(p, c))


@lemma(p=PRIORS, c=FIRST, r=SECOND, s=THIRD)
def the_middle_channel_caps_information(p, c, r, s):
    return information(p, c @ r @ s) <= log(capacity(r))


@lemma(p=PRIORS, c=FIRST, d=channels("n", "l"), a=K, b=K)
def two_private_queries_add_their_epsilons(p, c, d, a, b):
    assume(is_ldp(c, a), is_ldp(d, b))
    return information(p, parallel(c, d)) <= log(a) + log(b)


@lemma(p=PRIORS, c=FIRST, r=SECOND, k=K)
def privacy_caps_the_flow_after_processing(p, c, r, k):
    assume(is_ldp(c, k))
    return bayes_flow(Joint.from_channel(p, c @ r)) <= k


@lemma(p=PRIORS, c=FIRST, k=K)
def privacy_keeps_most_of_the_entropy(p, c, k):
    assume(is_ldp(c, k))
    return conditional_entropy(Joint.from_channel(p, c)) >= entropy(p) - log(k)


# Other kinds: fixed sizes, measures written by hand, rows, and implications.


@lemma(joint=joints(3, 4))
def three_groups_leak_under_two_bits(joint):
    return mutual_information(joint, base=2) <= 2


@lemma(p=FULL, q=FULL)
def pinsker_written_by_hand(p, q):
    norm = sum_over(p.axes, lambda x: abs(p[x] - q[x]))
    return norm**2 <= 2 * sum_over(p.axes, lambda x: p[x] * log(p[x] / q[x]))


@lemma(c=FIRST, k=K)
def rows_of_a_private_channel_diverge_little(c, k):
    secrets, _ = c.axes
    assume(is_ldp(c, k))
    return for_all((secrets, secrets), lambda x, z: kl_divergence(c[x], c[z]) <= (k - 1) * log(k))


@lemma(p=PRIORS, c=FIRST)
def parity_leaks_no_information(p, c):
    return implies(parity_gap(c) == 0, information(p, c) == 0)


@lemma(joint=joints("n", "m"))
def no_gain_iff_one_row_is_the_largest_everywhere(joint):
    rows, _ = joint.axes
    largest = for_some(rows, lambda z: for_all(joint.axes, lambda x, y: joint[x, y] <= joint[z, y]))
    return iff(posterior_vulnerability(joint) == vulnerability(joint.prior), largest)


# The moves: one term at a time, an increasing function, and a free vector.


@lemma(p=FULL, q=FULL)
def harmonic_means_sum_to_at_most_the_affinity(p, q):
    distance = sum_over(p.axes, lambda x: (p[x] - q[x]) ** 2 / (p[x] + q[x]))
    return distance >= 2 - 2 * sum_over(p.axes, lambda x: sqrt(p[x] * q[x]))


@lemma(p=FULL, q=FULL, c=channels("n", "m", full_support=True))
def data_processing_for_max_divergence(p, q, c):
    def divergence(a, b):
        return max_over(a.axes, lambda x: log(a[x] / b[x]))

    return divergence(pushforward(p, c), pushforward(q, c)) <= divergence(p, q)


@lemma(p=PRIORS, q=FULL, f=vectors("n"))
def change_of_measure_by_chi_squared(p, q, f):
    second_moment = sum_over(q.axes, lambda x: q[x] * f[x] ** 2)
    return mean(p, f) ** 2 <= (1 + chi_squared(p, q)) * second_moment


@lemma(p=PRIORS, q=PRIORS)
def triangular_discrimination_caps_total_variation(p, q):
    distance = sum_over(p.axes, lambda x: ratio((p[x] - q[x]) ** 2, p[x] + q[x], if_zero=0))
    return distance >= 2 * total_variation(p, q) ** 2


@lemma(p=PRIORS, c=channels("n", "m", full_support=True))
def the_farthest_rows_cap_information(p, c):
    secrets, _ = c.axes
    return information(p, c) <= max_over((secrets, secrets), lambda x, z: kl_divergence(c[x], c[z]))


@lemma(p=PRIORS)
def perplexity_is_at_most_the_size(p):
    (secrets,) = p.axes
    return exp(entropy(p)) <= secrets.size


@lemma(p=FULL, q=FULL)
def some_value_is_no_likelier_under_q(p, q):
    return for_some(p.axes, lambda x: log(q[x]) <= log(p[x]))


@lemma(p=PRIORS, q=PRIORS, event=vectors("n"))
def no_event_tells_laws_further_apart(p, q, event):
    assume(for_all(event.axes, lambda x: any_of(event[x] == 0, event[x] == 1)))
    return abs(mean(p, event) - mean(q, event)) <= total_variation(p, q)
