"""Shannon's entropy, in nats. In a joint, X is the row and Y the column.

Topic: Shannon's measures.
"""

from qifproof import (
    Joint,
    all_of,
    assume,
    cascade,
    channels,
    conditional_entropy,
    distributions,
    entropy,
    for_all,
    iff,
    implies,
    joints,
    lemma,
    log,
    mix,
    ratio,
    reals,
    require,
    sum_over,
    tensor,
    use,
    vulnerability,
    xlogy,
)

PRIORS, CHANNELS, JOINTS = distributions("n"), channels("n", "m"), joints("n", "m")


@lemma(prior=PRIORS)
def entropy_is_from_zero_to_log_n(prior):
    """0 ≤ H(X) ≤ log n."""
    (secrets,) = prior.axes
    return all_of(entropy(prior) >= 0, entropy(prior) <= log(secrets.size))


def by_the_tangents(a, b):
    term = xlogy(a, b) - xlogy(a, a)
    require(term <= b - a)
    require(a * (b - a) <= term)
    require(implies(a == 0, term == 0))


@lemma(a=reals(0), b=reals(0, 1), by=by_the_tangents)
def entropy_for_one_term(a, b):
    """For a ≤ b ≤ 1, the term a·log(b/a) is at least a·(b − a), and at most that over a."""
    assume(a <= b)
    term, spread = xlogy(a, b) - xlogy(a, a), a * (b - a)
    return all_of(spread <= term, term <= ratio(spread, a, if_zero=0))


def by_the_likeliest_value(prior):
    best = vulnerability(prior)

    def doubt(x):
        return prior[x] * (1 - prior[x])

    def inverse(x):
        return ratio(1, prior[x], if_zero=0)

    require(all_of(best <= 1, entropy(prior) >= 1 - best))
    require(best**2 <= sum_over(prior.axes, lambda x: prior[x] ** 2))
    require(for_all(prior.axes, lambda x: doubt(x) >= 0))
    require(for_all(prior.axes, lambda x: doubt(x) <= 1 - best**2))
    for_all(prior.axes, lambda x: use(entropy_for_one_term, a=prior[x], b=1))
    require(entropy(prior) <= sum_over(prior.axes, lambda x: doubt(x) * inverse(x)))
    require(entropy(prior) <= (1 - best**2) * sum_over(prior.axes, inverse))
    require(implies(best == 1, entropy(prior) <= 0))


@lemma(prior=PRIORS, by=by_the_likeliest_value)
def entropy_is_zero_iff_certain(prior):
    """H(X) = 0 exactly if one value has probability 1."""
    return iff(entropy(prior) == 0, vulnerability(prior) == 1)


@lemma(prior=PRIORS)
def entropy_is_log_n_iff_uniform(prior):
    """H(X) = log n exactly if all n values are equally likely.

    Known as: The uniform distribution has maximum entropy.
    """
    n = prior.axes[0].size
    return iff(entropy(prior) == log(n), for_all(prior.axes, lambda x: n * prior[x] == 1))


@lemma(p=PRIORS, q=PRIORS, t=reals(0, 1))
def entropy_is_concave(p, q, t):
    """A mixture has at least the mean of the entropies.

    Known as: Concavity of entropy.
    """
    return entropy(mix(t, p, q)) >= t * entropy(p) + (1 - t) * entropy(q)


@lemma(p=PRIORS, q=distributions("m"))
def entropy_is_additive(p, q):
    """H(p⊗q) = H(p) + H(q)."""
    return entropy(tensor(p, q)) == entropy(p) + entropy(q)


@lemma(joint=JOINTS)
def joint_entropy_is_symmetric(joint):
    """H(X,Y) = H(Y,X)."""
    return entropy(joint) == entropy(joint.T)


@lemma(joint=JOINTS)
def entropy_is_subadditive(joint):
    """H(X,Y) ≤ H(X) + H(Y).

    Known as: Subadditivity of entropy; independence bound.
    """
    return entropy(joint) <= entropy(joint.prior) + entropy(joint.T.prior)


@lemma(joint=JOINTS)
def chain_rule_for_entropy(joint):
    """H(X,Y) = H(Y) + H(X|Y).

    Known as: Chain rule for entropy.
    """
    return entropy(joint) == entropy(joint.T.prior) + conditional_entropy(joint)


@lemma(prior=PRIORS, channel=CHANNELS)
def conditional_entropy_is_the_mean_entropy_of_the_rows(prior, channel):
    """H(Y|X) = Σ π[x]·H(C[x])."""
    mean = sum_over(prior.axes, lambda x: prior[x] * entropy(channel[x]))
    return conditional_entropy(Joint.from_channel(prior, channel).T) == mean


@lemma(joint=JOINTS)
def conditional_entropy_is_from_zero_to_the_entropy(joint):
    """0 ≤ H(X|Y) ≤ H(X).

    Known as: Conditioning reduces entropy.
    """
    left = conditional_entropy(joint)
    return all_of(left >= 0, left <= entropy(joint.prior))


def spread(joint, x, y):
    """An entry times the rest of its column."""
    return joint[x, y] * (joint.T.prior[y] - joint[x, y])


def entry_by_entry(joint):
    outer, left = joint.T.prior, conditional_entropy(joint)
    doubt = sum_over(joint.axes, lambda x, y: spread(joint, x, y))

    def inverse(x, y):
        return ratio(1, joint[x, y], if_zero=0)

    require(for_all(joint.axes, lambda x, y: spread(joint, x, y) >= 0))
    require(for_all(joint.axes, lambda x, y: spread(joint, x, y) <= doubt))
    for_all(joint.axes, lambda x, y: use(entropy_for_one_term, a=joint[x, y], b=outer[y]))
    require(all_of(doubt >= 0, doubt <= left))
    require(left <= sum_over(joint.axes, lambda x, y: spread(joint, x, y) * inverse(x, y)))
    require(left <= doubt * sum_over(joint.axes, inverse))
    require(implies(doubt == 0, left <= 0))


@lemma(joint=JOINTS, by=entry_by_entry)
def conditional_entropy_is_zero_iff_determined(joint):
    """H(X|Y) = 0 exactly if each entry is 0 or the whole of its column."""
    determined = for_all(joint.axes, lambda x, y: spread(joint, x, y) == 0)
    return iff(conditional_entropy(joint) == 0, determined)


@lemma(prior=PRIORS, channel=CHANNELS, processing=channels("m", "l"))
def data_processing_for_conditional_entropy(prior, channel, processing):
    """H(X|Z) ≥ H(X|Y), where Z is made from Y alone.

    Known as: Data processing inequality for conditional entropy.
    """
    after = conditional_entropy(Joint.from_channel(prior, cascade(channel, processing)))
    return after >= conditional_entropy(Joint.from_channel(prior, channel))


@lemma(a=JOINTS, b=JOINTS, t=reals(0, 1))
def conditional_entropy_is_concave(a, b, t):
    """A mixture of joints has at least the mean of their conditional entropies."""
    mean = t * conditional_entropy(a) + (1 - t) * conditional_entropy(b)
    return conditional_entropy(mix(t, a, b)) >= mean


@lemma(a=JOINTS, b=joints("p", "q"))
def conditional_entropy_is_additive(a, b):
    """H(X,X′|Y,Y′) = H(X|Y) + H(X′|Y′), where the two pairs are independent."""
    return conditional_entropy(tensor(a, b)) == conditional_entropy(a) + conditional_entropy(b)
