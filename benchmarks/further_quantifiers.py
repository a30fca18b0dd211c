"""Five claims with quantifiers or n copies that the expansion was not developed against."""

from qifproof import (
    Joint,
    assume,
    capacity,
    channels,
    chi_squared,
    distributions,
    dobrushin,
    is_dominated,
    lemma,
    mutual_information,
    naturals,
    parallel_power,
    pushforward,
    supremum,
    tensor_power,
    total_variation,
)

PRIORS, CHANNELS, COPIES = distributions("m"), channels("m", "l"), naturals(1)


@lemma(p=PRIORS, q=PRIORS, n=COPIES)
def chi_squared_of_n_copies(p, q, n):
    """1 + χ² of n copies is the n-th power of 1 + χ² of one."""
    assume(is_dominated(p, q))
    return 1 + chi_squared(tensor_power(p, n), tensor_power(q, n)) == (1 + chi_squared(p, q)) ** n


@lemma(prior=PRIORS, channel=CHANNELS, n=COPIES)
def information_of_n_uses(prior, channel, n):
    """n uses of a channel on independent inputs carry n times the information of one."""
    uses = Joint.from_channel(tensor_power(prior, n), tensor_power(channel, n))
    return mutual_information(uses) == n * mutual_information(Joint.from_channel(prior, channel))


@lemma(channel=CHANNELS, n=COPIES)
def dobrushin_of_n_runs(channel, n):
    """1 − η of n runs on one secret is at least the n-th power of 1 − η of one."""
    return 1 - dobrushin(parallel_power(channel, n)) >= (1 - dobrushin(channel)) ** n


@lemma(channel=CHANNELS)
def dobrushin_is_the_greatest_distance_of_outputs(channel):
    """η is the supremum of TV(pC, qC) over all pairs of priors."""

    def distance(p, q):
        return total_variation(pushforward(p, channel), pushforward(q, channel))

    return dobrushin(channel) == supremum((PRIORS, PRIORS), distance)


@lemma(channel=CHANNELS, n=COPIES)
def capacity_of_n_runs(channel, n):
    """ML of n runs on one secret is at most the n-th power of the ML of one."""
    return capacity(parallel_power(channel, n)) <= capacity(channel) ** n
