"""Conjecture 1: a family of joints without zeros for given reverse and direct flows."""

from fractions import Fraction

from qifproof import (
    Joint,
    all_of,
    any_of,
    assume,
    iff,
    is_distribution,
    lemma,
    maximum,
    reals,
    require,
    where,
)

from ._measures import equal, flows, in_multiplicative_region
from ._source import THESIS

FLOW = reals(1, 2)
PRINTED, CORRECTED = THESIS.states("Conjecture 1"), THESIS.corrected("Conjecture 1")


def conjectured_rows(alpha, beta, b):
    a = (-alpha + b * alpha + alpha * beta + b * beta - b * alpha * beta) / (
        -alpha + beta + alpha * beta
    )
    c = 1 - alpha + a * alpha - b + b * alpha
    return [[a, b], [c, 1 - a - b - c]]


def printed_limit(alpha, beta):
    below = (3 * alpha - beta - alpha * beta) / (4 * alpha)
    return where(alpha < beta, below, (alpha + beta - alpha * beta) / (4 * alpha))


def least_b(alpha, beta):
    return maximum(0, (alpha - beta) / (alpha * beta + alpha - beta))


def greatest_b(alpha, beta):
    below = (3 * alpha - beta - alpha * beta) / (4 * alpha)
    return where(alpha < beta, below, (alpha + beta - alpha * beta) / (4 * beta))


@lemma(alpha=FLOW, beta=FLOW, b=reals(0), source=PRINTED, expect="refuted")
def conjecture_as_printed(alpha, beta, b):
    """Every b from 0 to the printed limit gives a joint with flows α and β.

    It is refuted even if (α, β) is taken from the feasible region.
    """
    assume(in_multiplicative_region(alpha, beta), b <= printed_limit(alpha, beta))
    return equal(flows(Joint(conjectured_rows(alpha, beta, b))), alpha, beta)


@lemma(alpha=FLOW, beta=FLOW, b=reals(), source=CORRECTED)
def conjecture_holds_with_a_lower_limit(alpha, beta, b):
    """Every b from max(0, (α − β)/(αβ + α − β)) to the printed limit gives a joint with flows α, β.

    This is the one change that the conjecture needs. It claims only that such a b suffices.
    """
    assume(least_b(alpha, beta) <= b, b <= printed_limit(alpha, beta))
    return equal(flows(Joint(conjectured_rows(alpha, beta, b))), alpha, beta)


@lemma(alpha=FLOW, beta=FLOW, b=reals(0), source=CORRECTED)
def conjecture_holds_when_direct_flow_is_larger(alpha, beta, b):
    """For α ≤ β the conjecture holds as printed."""
    assume(alpha <= beta, b <= printed_limit(alpha, beta))
    return equal(flows(Joint(conjectured_rows(alpha, beta, b))), alpha, beta)


@lemma(alpha=FLOW, beta=FLOW, source=THESIS.see("Conjecture 1"))
def printed_limit_can_leave_no_b(alpha, beta):
    """For β = 1 and 4/3 ≤ α ≤ 3/2, which is feasible, the printed limit is below the lower one."""
    assume(beta == 1, 3 * alpha >= 4, 2 * alpha <= 3)
    empty = printed_limit(alpha, beta) < least_b(alpha, beta)
    return all_of(in_multiplicative_region(alpha, beta), empty)


@lemma(alpha=FLOW, beta=FLOW, b=reals(), source=CORRECTED)
def corrected_interval_suffices(alpha, beta, b):
    """With the new lower limit, and 4β for 4α where α ≥ β, every b gives a joint with flows α, β.

    The conjecture does not need 4β. It is an improvement, which widens the interval.
    """
    assume(least_b(alpha, beta) <= b, b <= greatest_b(alpha, beta))
    return equal(flows(Joint(conjectured_rows(alpha, beta, b))), alpha, beta)


@lemma(alpha=FLOW, beta=FLOW, b=reals(), source=CORRECTED)
def corrected_interval_is_necessary(alpha, beta, b):
    """Away from (1, 1), no b outside the interval widened by 4β gives a joint with flows α, β."""
    assume(any_of(alpha > 1, beta > 1))
    rows = conjectured_rows(alpha, beta, b)
    assume(is_distribution(rows))
    assume(equal(flows(Joint(rows)), alpha, beta))
    return all_of(least_b(alpha, beta) <= b, b <= greatest_b(alpha, beta))


@lemma(alpha=FLOW, beta=FLOW, source=CORRECTED)
def corrected_interval_is_nonempty_on_the_region(alpha, beta):
    """The interval of b widened by 4β is non-empty exactly on the region of Lemma 1."""
    nonempty = least_b(alpha, beta) <= greatest_b(alpha, beta)
    return iff(nonempty, in_multiplicative_region(alpha, beta))


@lemma(b=reals(), source=CORRECTED)
def interval_at_minimal_flows(b):
    """At (1, 1) the joint works exactly for b in [0, 1/3]."""
    rows = conjectured_rows(Fraction(1), Fraction(1), b)
    require(iff(is_distribution(rows), all_of(b >= 0, 3 * b <= 1)))
    assume(is_distribution(rows))
    return equal(flows(Joint(rows)), 1, 1)
