"""Claims that a paper would call obvious, with no middle step. benchmarks/reach.py times each."""

from itertools import permutations

from qifproof import (
    Channel,
    Joint,
    StratifiedJoint,
    all_of,
    assume,
    bayes_flow,
    capacity,
    cascade,
    channels,
    distributions,
    equalized_odds_gap,
    gains,
    joints,
    lemma,
    max_case_vulnerability,
    maximum,
    parallel,
    posterior_vulnerability,
    randomized_response,
    reals,
    stratified_joints,
)

PRIORS, CHANNELS, GAINS = distributions(3), channels(3, 3), gains(3, 3, low=0, high=1)
BINARY, RATIO, SHARE = channels(2, 2), reals(1), reals(0, 1)


def after(prior, channel, gain, measure=posterior_vulnerability):
    return measure(Joint.from_channel(prior, channel), gain=gain)


@lemma(prior=PRIORS, first=CHANNELS, second=CHANNELS, share=SHARE, gain=GAINS)
def vulnerability_is_convex_in_the_channel(prior, first, second, share, gain):
    """Mixing two channels leaks no more than they do on average."""

    def mix(a, b):
        return share * a + (1 - share) * b

    mixture = Channel([mix(first[x, y], second[x, y]) for y in range(3)] for x in range(3))
    return after(prior, mixture, gain) <= mix(after(prior, first, gain), after(prior, second, gain))


@lemma(prior=PRIORS, channel=CHANNELS, processing=CHANNELS, gain=GAINS)
def max_case_obeys_data_processing(prior, channel, processing, gain):
    """The worst posterior is no worse once the output has been processed."""
    processed = after(prior, cascade(channel, processing), gain, max_case_vulnerability)
    return processed <= after(prior, channel, gain, max_case_vulnerability)


@lemma(first=CHANNELS, second=CHANNELS)
def capacity_is_multiplicative(first, second):
    """The capacity of a Kronecker product is the product of the capacities."""
    pairs = [(i, j) for i in range(3) for j in range(3)]
    product = Channel([first[x, y] * second[u, v] for y, v in pairs] for x, u in pairs)
    return capacity(product) == capacity(first) * capacity(second)


@lemma(prior=distributions(2), gain=gains(2, 2, low=0, high=1), low=RATIO, high=RATIO)
def randomized_response_is_monotone(prior, gain, low, high):
    """A larger likelihood ratio leaks at least as much."""
    assume(low <= high)
    least, most = (after(prior, randomized_response(2, ratio), gain) for ratio in (low, high))
    return least <= most


def is_private(channel, ratio, delta):
    """(ε, δ)-privacy, where ratio = exp ε."""

    def excess(p, q):
        return sum(maximum(p[y] - ratio * q[y], 0) for y in range(len(p)))

    return all_of(*(excess(p, q) <= delta for p, q in permutations(channel, 2)))


@lemma(first=BINARY, second=BINARY, k1=RATIO, k2=RATIO, delta1=SHARE, delta2=SHARE)
def epsilons_and_deltas_add(first, second, k1, k2, delta1, delta2):
    """The basic composition theorem of approximate differential privacy."""
    assume(is_private(first, k1, delta1), is_private(second, k2, delta2))
    return is_private(parallel(first, second), k1 * k2, delta1 + delta2)


@lemma(p=PRIORS, q=distributions(3, full_support=True), channel=channels(3, 3, full_support=True))
def chi_squared_obeys_data_processing(p, q, channel):
    """A channel brings two distributions no further apart."""

    def divergence(a, b):
        return sum((a[i] - b[i]) ** 2 / b[i] for i in range(3))

    def output(prior):
        return Joint.from_channel(prior, channel).T.prior

    return divergence(output(p), output(q)) <= divergence(p, q)


@lemma(strata=stratified_joints(2, 3, 2, full_support=True), processing=BINARY)
def equalized_odds_obeys_data_processing(strata, processing):
    """Processing the prediction without regard to the group does not widen the gap."""
    processed = StratifiedJoint(
        [[sum(row[y] * processing[y, z] for y in range(2)) for z in range(2)] for row in stratum]
        for stratum in strata
    )
    return equalized_odds_gap(processed) <= equalized_odds_gap(strata)


@lemma(a=reals(), b=reals(), c=reals())
def a_sum_of_squares_is_not_negative(a, b, c):
    """A quartic in three variables."""
    first, second = a * a + 3 * b * c - 2 * a + 1, b * b - 2 * a * c + b - 3
    return first**2 + second**2 + (c * c + a * b - 3 * c + 2) ** 2 >= 0


@lemma(joint=joints(3, 3), expect="refuted")
def one_flow_is_less_than_twice_the_other(joint):
    """False, but only where entries tie."""
    return bayes_flow(joint) / bayes_flow(joint.T) < 2
