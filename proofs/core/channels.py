"""What channels, mixtures and products do to supports. p ≪ q says that p is 0 wherever q is."""

from qifproof import (
    Joint,
    all_of,
    assume,
    cascade,
    channels,
    distributions,
    for_all,
    implies,
    is_dominated,
    joints,
    lemma,
    mix,
    overlaps,
    pushforward,
    reals,
    tensor,
    use,
)

PRIORS, OTHERS = distributions("n"), distributions("m")
CHANNELS, JOINTS, SHARE = channels("n", "m"), joints("n", "m"), reals(0, 1)


@lemma(p=PRIORS, q=PRIORS, r=PRIORS)
def domination_is_transitive(p, q, r):
    """If p ≪ q and q ≪ r, then p ≪ r."""
    assume(is_dominated(p, q), is_dominated(q, r))
    return is_dominated(p, r)


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def pushforward_keeps_domination(p, q, channel):
    """If p ≪ q, then pC ≪ qC."""
    assume(is_dominated(p, q))
    return is_dominated(pushforward(p, channel), pushforward(q, channel))


@lemma(prior=PRIORS, channel=CHANNELS)
def output_dominates_the_rows_that_occur(prior, channel):
    """C[x] ≪ πC wherever π[x] > 0."""
    output = pushforward(prior, channel)
    return for_all(prior.axes, lambda x: implies(prior[x] > 0, is_dominated(channel[x], output)))


@lemma(channel=CHANNELS, processing=channels("m", "l"))
def cascade_keeps_domination(channel, processing):
    """If one row of C dominates another, so it does in C·R."""
    (secrets, _), processed = channel.axes, cascade(channel, processing)

    def is_kept(x, z):
        before = is_dominated(channel[x], channel[z])
        return implies(before, is_dominated(processed[x], processed[z]))

    return for_all((secrets, secrets), is_kept)


@lemma(**dict.fromkeys(("p1", "q1", "p2", "q2"), reals(0)), t=SHARE)
def zeros_of_a_mixture(p1, q1, p2, q2, t):
    """If each p is 0 where its q is, then t·p₁ + (1−t)·p₂ is 0 where t·q₁ + (1−t)·q₂ is."""
    assume(implies(q1 == 0, p1 == 0), implies(q2 == 0, p2 == 0))
    return implies(t * q1 + (1 - t) * q2 == 0, t * p1 + (1 - t) * p2 == 0)


def entry_by_entry(p1, q1, p2, q2, t):
    for_all(p1.axes, lambda x: use(zeros_of_a_mixture, p1=p1[x], q1=q1[x], p2=p2[x], q2=q2[x], t=t))


@lemma(p1=PRIORS, q1=PRIORS, p2=PRIORS, q2=PRIORS, t=SHARE, by=entry_by_entry)
def mixing_keeps_domination(p1, q1, p2, q2, t):
    """If p₁ ≪ q₁ and p₂ ≪ q₂, then t·p₁ + (1−t)·p₂ ≪ t·q₁ + (1−t)·q₂."""
    assume(is_dominated(p1, q1), is_dominated(p2, q2))
    return is_dominated(mix(t, p1, p2), mix(t, q1, q2))


@lemma(p=PRIORS, q=PRIORS, t=SHARE)
def mixture_dominates_its_parts(p, q, t):
    """A mixture dominates each part that has a positive share."""
    mixture = mix(t, p, q)
    return all_of(
        implies(t > 0, is_dominated(p, mixture)), implies(t < 1, is_dominated(q, mixture))
    )


@lemma(p1=PRIORS, q1=PRIORS, p2=OTHERS, q2=OTHERS)
def tensor_keeps_domination(p1, q1, p2, q2):
    """If p₁ ≪ q₁ and p₂ ≪ q₂, then p₁⊗p₂ ≪ q₁⊗q₂."""
    assume(is_dominated(p1, q1), is_dominated(p2, q2))
    return is_dominated(tensor(p1, p2), tensor(q1, q2))


@lemma(p1=PRIORS, q1=PRIORS, p2=OTHERS, q2=OTHERS)
def tensor_keeps_an_overlap(p1, q1, p2, q2):
    """If p₁ overlaps q₁ and p₂ overlaps q₂, then p₁⊗p₂ overlaps q₁⊗q₂."""
    assume(overlaps(p1, q1), overlaps(p2, q2))
    return overlaps(tensor(p1, p2), tensor(q1, q2))


@lemma(p=PRIORS, q=PRIORS, channel=CHANNELS)
def joints_of_one_channel_keep_domination(p, q, channel):
    """If p ≪ q, then p▷C ≪ q▷C."""
    assume(is_dominated(p, q))
    return is_dominated(Joint.from_channel(p, channel), Joint.from_channel(q, channel))


@lemma(p=PRIORS, q=PRIORS, c=CHANNELS, d=CHANNELS)
def joints_keep_domination(p, q, c, d):
    """If p ≪ q, and C[x] ≪ D[x] for each x, then p▷C ≪ q▷D."""
    assume(is_dominated(p, q), for_all(p.axes, lambda x: is_dominated(c[x], d[x])))
    return is_dominated(Joint.from_channel(p, c), Joint.from_channel(q, d))


@lemma(a=JOINTS, b=JOINTS)
def marginals_keep_domination(a, b):
    """If one joint dominates another, so do both its marginals."""
    assume(is_dominated(a, b))
    return all_of(is_dominated(a.prior, b.prior), is_dominated(a.T.prior, b.T.prior))
