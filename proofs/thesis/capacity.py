"""Theorem 1: the formulas for capacity are the greatest flows, each over its range of gains."""

from qifproof import (
    Channel,
    Gain,
    Joint,
    all_of,
    assume,
    capacity,
    distributions,
    for_all,
    g_flow,
    gains,
    joints,
    lemma,
    ratio,
    supremum,
    vulnerability,
    where,
)

from ._source import THESIS

THEOREM, RELATED = THESIS.states("Theorem 1", general=True), THESIS.see("Theorem 1")


@lemma(joint=joints("n", "m"), gain=gains("w", "n", low=0), source=RELATED)
def capacity_bounds_every_flow_at_every_size(joint, gain):
    """No non-negative gain function has a flow above Σ_y max_x C[x,y], over the x that occur."""
    assume(vulnerability(joint.prior, gain=gain) > 0)
    return g_flow(joint, gain) <= capacity(joint)


def guessing(joint):
    """Guessing w gains 1/π[w] if w is the secret. If w never occurs, it gains 0."""
    secrets, _ = joint.axes
    return Gain.from_function(
        secrets, secrets, lambda w, x: where(w == x, ratio(1, joint.prior[x], if_zero=0), 0)
    )


@lemma(joint=joints("n", "m"), source=RELATED)
def capacity_is_attained_at_every_size(joint):
    """The gain 1/π[x] for guessing x is not negative, and attains the multiplicative capacity."""
    gain = guessing(joint)
    allowed = for_all(gain.axes, lambda w, x: gain[w, x] >= 0)
    return all_of(allowed, g_flow(joint, gain) == capacity(joint))


@lemma(joint=joints("n", "m"), source=THEOREM, by=guessing)
def multiplicative_capacity_is_the_greatest_flow(joint):
    """The greatest multiplicative flow over g ≥ 0 is Σ_y max_x C[x,y], over the x that occur.

    The flow is a quotient, so g ranges over the gain functions with V_g(π) > 0.
    """
    greatest = supremum(
        gains("w", "n", low=0),
        lambda gain: g_flow(joint, gain),
        where=lambda gain: vulnerability(joint.prior, gain) > 0,
    )
    return greatest == capacity(joint)


@lemma(joint=joints("n", "m"), gain=gains("w", "n", high=1), source=RELATED)
def additive_capacity_bounds_every_flow_at_every_size(joint, gain):
    """If g ≤ 1 and V_g(π) ≥ 0, the additive flow is at most 1 − Σ_y min_x C[x,y]."""
    assume(vulnerability(joint.prior, gain=gain) >= 0)
    return g_flow(joint, gain, additive=True) <= capacity(joint, additive=True)


def ruling_out(joint):
    """Ruling out w gains 1, less 1/π[w] if w is the secret. If w never occurs, it gains 0."""
    secrets, prior = joint.axes[0], joint.prior
    return Gain.from_function(
        secrets, secrets, lambda w, x: ratio(prior[w] - where(w == x, 1, 0), prior[w], if_zero=0)
    )


@lemma(joint=joints("n", "m"), prior=distributions("n"), source=RELATED)
def additive_capacity_is_attained_at_every_size(joint, prior):
    """The gain for ruling out a secret attains it; g ≤ 1, and V_g ≥ 0 on every prior."""
    gain = ruling_out(joint)
    at_most_one = for_all(gain.axes, lambda w, x: gain[w, x] <= 1)
    bounded = all_of(at_most_one, vulnerability(prior, gain=gain) >= 0)
    return all_of(bounded, g_flow(joint, gain, additive=True) == capacity(joint, additive=True))


def is_one_bounded(gain):
    """Its values are at most 1, which its domain says, and its vulnerability is never negative."""
    return for_all(distributions("n"), lambda prior: vulnerability(prior, gain) >= 0)


@lemma(joint=joints("n", "m"), source=THEOREM, by=ruling_out)
def additive_capacity_is_the_greatest_flow(joint):
    """Over 1-bounded g, the greatest additive flow is 1 − Σ_y min_x C[x,y], for x that occur."""
    greatest = supremum(
        gains("w", "n", high=1),
        lambda gain: g_flow(joint, gain, additive=True),
        where=is_one_bounded,
    )
    return greatest == capacity(joint, additive=True)


# The statement of `direct_additive_capacity_is_transposed` uses this instance and the next.
@lemma(joint=joints(2, 2), gain=gains("actions", 2, high=1), sizes=[3], source=RELATED)
def additive_capacity_bounds_every_flow(joint, gain):
    """If g ≤ 1 and V_g(π) ≥ 0, the additive flow is at most 1 − Σ_y min_x C[x,y]."""
    assume(vulnerability(joint.prior, gain=gain) >= 0)
    return g_flow(joint, gain, additive=True) <= capacity(joint, additive=True)


@lemma(joint=joints(2, 2), prior=distributions(2), source=RELATED)
def additive_capacity_is_attained(joint, prior):
    """The gain 1 − 1/π[x] for ruling out x attains it; g ≤ 1, and V_g ≥ 0 on every prior."""
    first, second = (ratio(p - 1, p, if_zero=0) for p in joint.prior)
    gain = Gain([[first, 1], [1, second], [0, 0]])
    bounded = all_of(first <= 1, second <= 1, vulnerability(prior, gain=gain) >= 0)
    return all_of(bounded, g_flow(joint, gain, additive=True) == capacity(joint, additive=True))


@lemma(
    gain=gains("actions", 2, low=0, high=1),
    prior=distributions(2),
    sizes=[2, 3],
    source=RELATED,
)
def unit_gains_reach_only_half(gain, prior):
    """The term "1-bounded" cannot mean g in [0,1]: the identity channel would reach only 1/2."""
    joint = Joint.from_channel(prior, Channel([[1, 0], [0, 1]]))
    return 2 * g_flow(joint, gain, additive=True) <= 1
