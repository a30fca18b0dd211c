"""Local differential privacy and its relatives. ε appears as k = e^ε, so all stays rational."""

from collections.abc import Callable
from typing import Any

from qifproof.kernel.divergences import hockey_stick, over_pairs
from qifproof.kernel.matrices import Channel, Joint, divisor, expect
from qifproof.kernel.rows import largest, smallest
from qifproof.logic.axes import Axis, Index, as_axis
from qifproof.logic.binders import for_all, max_over, min_over, sum_over
from qifproof.logic.expressions import Settled, value_if_constant
from qifproof.logic.operations import (
    Condition,
    Exact,
    Scalar,
    any_of,
    exact,
    minimum,
    named,
    ratio,
    where,
)
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.terms import Term


def _unless_same(x: Any, z: Any, condition: Callable[[], Condition]) -> Condition:
    return any_of(x == z, condition()) if isinstance(x, Index) else x == z or condition()


def _refuse_epsilon(k: Scalar, above: int | None = None) -> None:
    """In a lemma, a constant k below 1 is most likely ε. On numbers, it may be a variable's."""
    constant = value_if_constant(k) if active_recording() else None
    if constant is not None and constant < 1 and (above is None or constant > above):
        raise misuse(
            f"k is e^ε, and so at least 1, but here it is {constant}. If that is ε, give e^ε in "
            "its place: a fraction near it, or a variable k=reals(1) for every ε"
        )


@named
def is_ldp(channel: Channel, k: Exact, delta: Exact = 0) -> Condition:
    """C[x, y] ≤ k·C[x', y] for all x ≠ x' and y; with δ, the excesses sum to at most δ over y."""
    (secrets, outputs), bound, slack = expect(Channel, channel).axes, exact(k), exact(delta)
    _refuse_epsilon(bound)

    def within_bound(y: Any, x: Any, z: Any) -> Condition:
        return _unless_same(x, z, lambda: channel[x][y] <= bound * channel[z][y])

    def within_slack(x: Any, z: Any) -> Condition:
        return _unless_same(x, z, lambda: hockey_stick(channel[x], channel[z], bound) <= slack)

    if isinstance(slack, Term) or slack != 0:
        return for_all((secrets, secrets), within_slack)
    if not (active_recording() or isinstance(bound, Term)) and len(secrets) > 1:
        return all(largest(column) <= bound * smallest(column) for column in channel.columns)
    holds = for_all((outputs, secrets, secrets), within_bound)
    return bool(holds) if isinstance(holds, Settled) else holds


@named
def ldp_ratio(channel: Channel) -> Scalar:
    """The least such k: max_y (max_x C[x, y] / min_x C[x, y]), over the outcomes that occur.

    Undefined where ε is infinite.
    """
    columns = expect(Channel, channel).columns
    infinite = "an outcome is possible for one secret and impossible for another, so ε is infinite"

    def spread(y: Any) -> Scalar:
        high, low = largest(columns[y]), smallest(columns[y])
        return high / divisor(where(high == 0, 1, low), infinite)

    return max_over(channel.axes[1], spread)


@named
def randomized_response(size: int | Scalar | Axis, k: Exact) -> Channel:
    """The channel that reports the truth k times as often as each other value."""
    values, odds = as_axis(size), exact(k)
    _refuse_epsilon(odds, above=0)  # With 0 it always lies, which may be meant.
    whole = odds + values.size - 1
    return Channel.from_function(values, values, lambda x, y: where(x == y, odds, 1) / whole)


@named
def bayes_security(channel: Channel) -> Scalar:
    """β* = 1 − the largest total variation between two rows = min_{x, x'} Σ_y min(C[x], C[x'])."""
    secrets, outputs = expect(Channel, channel).axes

    def overlap(x: Any, z: Any) -> Scalar:
        return sum_over(outputs, lambda y: minimum(channel[x][y], channel[z][y]))

    return over_pairs(min_over, secrets, overlap)


@named
def lift(joint: Joint) -> Scalar:
    """max J[x, y] / (π[x]·ρ[y]), over the groups x and outcomes y that occur."""
    prior, outer = expect(Joint, joint).prior, joint.T.prior
    return max_over(joint.axes, lambda x, y: ratio(joint[x][y], prior[x] * outer[y], if_zero=0))
