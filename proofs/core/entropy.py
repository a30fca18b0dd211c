"""Shannon's entropy and conditional entropy, in nats."""

from qifproof import all_of, distributions, entropy, lemma, log, mix, reals

PRIORS = distributions("n")


@lemma(prior=PRIORS)
def entropy_is_from_zero_to_log_n(prior):
    """0 ≤ H(X) ≤ log n."""
    (secrets,) = prior.axes
    return all_of(entropy(prior) >= 0, entropy(prior) <= log(secrets.size))


@lemma(p=PRIORS, q=PRIORS, t=reals(0, 1))
def entropy_is_concave(p, q, t):
    """A mixture has at least the mean of the entropies."""
    return entropy(mix(t, p, q)) >= t * entropy(p) + (1 - t) * entropy(q)
