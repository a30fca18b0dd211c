"""Lift: the largest factor by which an output raises the probability of a secret.

Topic: Leakage.
"""

from qifproof import (
    Joint,
    all_of,
    bayes_flow,
    capacity,
    channels,
    distributions,
    for_all,
    iff,
    implies,
    joints,
    lemma,
    lift,
    log,
    mutual_information,
    require,
)

from .guessing import before_and_after

PRIORS, CHANNELS, JOINTS = distributions("n"), channels("n", "m"), joints("n", "m")
PROCESSING = channels("m", "l")


@lemma(joint=JOINTS)
def lift_is_at_least_one(joint):
    """Lift is at least 1."""
    return lift(joint) >= 1


@lemma(joint=JOINTS)
def lift_is_symmetric(joint):
    """A joint and its transpose have the same lift."""
    return lift(joint) == lift(joint.T)


def no_entry_exceeds_the_lift(joint):
    def excess(x, y):
        return joint[x, y] - joint.prior[x] * joint.T.prior[y]

    def is_capped(x, y):
        return joint[x, y] <= lift(joint) * joint.prior[x] * joint.T.prior[y]

    independent = for_all(joint.axes, lambda x, y: excess(x, y) == 0)
    require(lift(joint) >= 1)
    require(for_all(joint.axes, is_capped))
    require(implies(lift(joint) == 1, independent))
    require(implies(independent, lift(joint) <= 1))


@lemma(joint=JOINTS, by=no_entry_exceeds_the_lift)
def lift_is_one_iff_independent(joint):
    """Lift is 1 exactly if the joint is the product of its marginals."""
    independent = for_all(joint.axes, lambda x, y: joint[x, y] == joint.prior[x] * joint.T.prior[y])
    return iff(lift(joint) == 1, independent)


@lemma(prior=PRIORS, channel=CHANNELS, processing=PROCESSING)
def data_processing_for_lift(prior, channel, processing):
    """C·R has no more lift than C.

    Known as: Data processing inequality for lift.
    """
    before, after = before_and_after(prior, channel, processing)
    return lift(after) <= lift(before)


@lemma(prior=distributions("n", full_support=True), channel=CHANNELS)
def capacity_is_at_most_the_lift(prior, channel):
    """With a full-support prior, ML ≤ lift."""
    return capacity(channel) <= lift(Joint.from_channel(prior, channel))


@lemma(joint=JOINTS)
def lift_caps_bayes_flow(joint):
    """Multiplicative Bayes flow is at most its max case, which is at most the lift."""
    worst = bayes_flow(joint, max_case=True)
    return all_of(bayes_flow(joint) <= worst, worst <= lift(joint))


@lemma(joint=JOINTS)
def lift_caps_information(joint):
    """I(X;Y) ≤ log lift."""
    return mutual_information(joint) <= log(lift(joint))
