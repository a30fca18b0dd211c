"""n independent copies of a source or a channel, and n runs of a channel on one secret."""

from qifproof import (
    assume,
    capacity,
    channels,
    distributions,
    entropy,
    is_dominated,
    is_ldp,
    kl_divergence,
    lemma,
    naturals,
    parallel_power,
    reals,
    renyi_divergence,
    squared_hellinger,
    tensor_power,
    total_variation,
)

from .renyi import is_finite

PRIORS, CHANNELS, COPIES = distributions("m"), channels("m", "l"), naturals(1)


@lemma(p=PRIORS, n=COPIES)
def entropy_of_n_copies(p, n):
    """n independent copies have n times the entropy of one."""
    return entropy(tensor_power(p, n)) == n * entropy(p)


@lemma(p=PRIORS, q=PRIORS, n=COPIES)
def divergence_of_n_copies(p, q, n):
    """On n independent copies, the KL divergence is n times that on one."""
    assume(is_dominated(p, q))
    return kl_divergence(tensor_power(p, n), tensor_power(q, n)) == n * kl_divergence(p, q)


@lemma(p=PRIORS, q=PRIORS, alpha=reals(0, exclusive=True), n=COPIES)
def renyi_divergence_of_n_copies(p, q, alpha, n):
    """On n independent copies, Rényi's divergence is n times that on one."""
    assume(alpha != 1, is_finite(p, q, alpha))
    copies = renyi_divergence(tensor_power(p, n), tensor_power(q, n), alpha)
    return copies == n * renyi_divergence(p, q, alpha)


@lemma(channel=CHANNELS, n=COPIES)
def capacity_of_n_copies(channel, n):
    """ML of n independent copies of a channel is the n-th power of its ML."""
    return capacity(tensor_power(channel, n)) == capacity(channel) ** n


@lemma(p=PRIORS, q=PRIORS, n=COPIES)
def hellinger_affinity_of_n_copies(p, q, n):
    """On n independent copies, Hellinger's affinity 1 − H² is the n-th power of that on one."""
    copies = squared_hellinger(tensor_power(p, n), tensor_power(q, n))
    return 1 - copies == (1 - squared_hellinger(p, q)) ** n


@lemma(p=PRIORS, q=PRIORS, n=COPIES)
def total_variation_of_n_copies(p, q, n):
    """On n independent copies, total variation is at most n times that on one."""
    return total_variation(tensor_power(p, n), tensor_power(q, n)) <= n * total_variation(p, q)


@lemma(channel=CHANNELS, epsilon=reals(0), n=COPIES)
def privacy_of_n_runs(channel, epsilon, n):
    """Basic composition: n runs of an ε-private channel on one secret are nε-private."""
    assume(is_ldp(channel, epsilon=epsilon))
    return is_ldp(parallel_power(channel, n), epsilon=n * epsilon)
