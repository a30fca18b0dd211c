"""Differential privacy and its relatives. A level is given as ε, or as k = e^ε."""

from collections.abc import Callable
from typing import Any, cast

from qifproof.kernel.divergences import hockey_stick, over_pairs
from qifproof.kernel.matrices import Channel, Joint, divisor, expect
from qifproof.kernel.rows import largest, smallest
from qifproof.logic.axes import Axis, Index, as_axis
from qifproof.logic.binders import for_all, max_over, min_over, sum_over
from qifproof.logic.elementary import applied, exp
from qifproof.logic.expressions import Settled, value_if_constant
from qifproof.logic.observed import Observed, is_unobserved
from qifproof.logic.operations import (
    Condition,
    Exact,
    Scalar,
    any_of,
    exact,
    minimum,
    named,
    oblige,
    ratio,
    where,
)
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import Term


def _unless_same(x: Any, z: Any, condition: Callable[[], Condition]) -> Condition:
    return any_of(x == z, condition()) if isinstance(x, Index) else x == z or condition()


def _refuse_epsilon(k: Scalar, above: int | None = None) -> None:
    """In a lemma, a constant k below 1 is most likely ε. On numbers, it may be a variable's."""
    constant = value_if_constant(k) if active_recording() else None
    if constant is not None and constant < 1 and (above is None or constant > above):
        raise misuse(
            f"k is e^ε, and so at least 1, but here it is {constant}. If that is ε, "
            "write epsilon= before it"
        )


def _factor(name: str, k: Exact | None, epsilon: Exact | None) -> Scalar:
    """e^ε, from whichever of the two is given."""
    if (k is None) == (epsilon is None):
        raise misuse(f"{name}() takes one level of privacy: epsilon=ε, or else k=e^ε")
    if epsilon is None:
        return exact(cast(Exact, k))
    constant = value_if_constant(exact(epsilon)) if active_recording() else None
    if constant is not None and constant < 0:
        raise misuse(f"ε is at least 0, but here it is {constant}")
    return exp(epsilon)


@named
def is_ldp(
    channel: Channel, k: Exact | None = None, delta: Exact = 0, epsilon: Exact | None = None
) -> Condition:
    """C[x, y] ≤ k·C[x', y] for all x ≠ x' and y; with δ, the excesses sum to at most δ over y."""
    bound, slack = _factor("is_ldp", k, epsilon), exact(delta)
    if k is None:
        return is_ldp(channel, bound, delta)
    secrets, outputs = expect(Channel, channel).axes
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
def is_dp(
    channel: Channel,
    adjacent: Callable[[Any, Any], Condition],
    k: Exact | None = None,
    delta: Exact = 0,
    epsilon: Exact | None = None,
) -> Condition:
    """As `is_ldp`, for the pairs of rows x and x' with adjacent(x, x'), in that order."""
    if not callable(adjacent):
        raise misuse("`adjacent` is a function of two rows, such as lambda x, z: abs(x - z) == 1")
    if is_unobserved(adjacent):
        return is_dp(channel, Observed(adjacent), k=k, delta=delta, epsilon=epsilon)
    bound, slack = _factor("is_dp", k, epsilon), exact(delta)
    secrets, outputs = expect(Channel, channel).axes
    _refuse_epsilon(bound)

    def is_close(x: Any, z: Any) -> Condition:
        if isinstance(slack, Term) or slack != 0:
            return hockey_stick(channel[x], channel[z], bound) <= slack
        return for_all(outputs, lambda y: channel[x][y] <= bound * channel[z][y])

    holds = for_all((secrets, secrets), is_close, where=adjacent)
    if isinstance(holds, Settled) and (secrets.names or len(secrets) > 1):
        raise misuse("no two rows are adjacent, so is_dp() would say nothing; check `adjacent`")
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
def randomized_response(
    size: int | Scalar | Axis, k: Exact | None = None, epsilon: Exact | None = None
) -> Channel:
    """The channel that reports the truth k times as often as each other value."""
    values, odds = as_axis(size), _factor("randomized_response", k, epsilon)
    if k is None:
        return randomized_response(size, odds)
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


@named
def pointwise_leakage(joint: Joint, y: Any) -> Scalar:
    """ℓ(y) = log max_x P(x | y) / P(x), over the x that occur. Undefined unless y occurs."""
    prior, chance = expect(Joint, joint).prior, joint.T.prior[y]
    oblige(DEFINEDNESS, chance > 0, "the outcome whose leakage is taken occurs", implicit=True)
    lifts = max_over(joint.axes[0], lambda x: ratio(joint[x][y], prior[x] * chance, if_zero=0))
    return applied("log", lifts)
