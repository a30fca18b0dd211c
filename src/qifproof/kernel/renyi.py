"""Rényi's measures of a positive order α, in nats or to a `base`. Zeros count for nothing."""

from collections.abc import Callable
from typing import Any

from qifproof.kernel.divergences import (
    Distribution,
    as_distribution,
    is_dominated,
    overlaps,
    require_one_shape,
)
from qifproof.kernel.information import entropy, kl_divergence, mutual_information
from qifproof.kernel.matrices import Joint, expect
from qifproof.logic.binders import sum_over
from qifproof.logic.elementary import applied, as_number, in_base, of_a_variable, quotient
from qifproof.logic.expressions import value_if_constant
from qifproof.logic.operations import Exact, Scalar, implies, named, oblige, ratio
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import as_term

POSITIVE_ORDER = "the order is positive"
ORDER_IS_NOT_ONE = "the order is not 1, unless it is a constant"
FINITE = "Rényi's divergence is finite"


def _of_order(
    order: Exact, of_order_one: Callable[[], Scalar], other: Callable[[Any], Scalar]
) -> Scalar:
    if isinstance(order, float) and order == float("inf"):
        raise misuse(
            "an order is finite. For the order ∞, write -log(vulnerability(prior)), "
            "log(capacity(channel)) or the logarithm of the largest ratio"
        )
    alpha = as_number("an order", order)
    if value_if_constant(alpha) == 1:
        return of_order_one()
    alpha = as_term(alpha) if active_recording() else alpha
    oblige(DEFINEDNESS, alpha > 0, POSITIVE_ORDER, implicit=True)
    with of_a_variable():
        oblige(DEFINEDNESS, alpha != 1, ORDER_IS_NOT_ONE, implicit=True)
    return other(alpha)


def _tilted(a: Scalar, b: Scalar, alpha: Scalar) -> Scalar:
    """aᵅ·b¹⁻ᵅ, which is 0 if either is. It is written as a term of an f-divergence."""
    return b * applied("power", ratio(a, b, if_zero=0), alpha)


@named
def renyi_entropy(prior: Distribution, order: Exact, base: Exact | None = None) -> Scalar:
    """H_α = log(Σ_x π[x]^α) / (1 − α). The constant order 1 gives Shannon's entropy."""

    def in_nats(alpha: Scalar) -> Scalar:
        p = as_distribution(prior)
        powers = sum_over(p.axes, lambda *x: applied("power", p[x], alpha))
        return quotient(applied("log", powers), 1 - alpha)

    return in_base(_of_order(order, lambda: entropy(prior), in_nats), base)


@named
def renyi_divergence(
    p: Distribution, q: Distribution, order: Exact, base: Exact | None = None
) -> Scalar:
    """D_α(p‖q) = log(Σ_x p[x]^α·q[x]^(1−α)) / (α − 1). Undefined where it is infinite."""

    def in_nats(alpha: Scalar) -> Scalar:
        ours, theirs = as_distribution(p), as_distribution(q)
        require_one_shape(ours, theirs)
        for finite, description in (
            (implies(alpha > 1, is_dominated(ours, theirs)), "above 1, p is 0 wherever q is"),
            (implies(alpha < 1, overlaps(ours, theirs)), "below 1, p and q share a value"),
        ):
            description = f"{FINITE}: at an order {description}"
            oblige(DEFINEDNESS, finite, description, implicit=True)
        powers = sum_over(ours.axes, lambda *x: _tilted(ours[x], theirs[x], alpha))
        return quotient(applied("log", powers), alpha - 1)

    return in_base(_of_order(order, lambda: kl_divergence(p, q), in_nats), base)


@named
def sibson_information(joint: Joint, order: Exact, base: Exact | None = None) -> Scalar:
    """I_α = α/(α − 1)·log Σ_y (Σ_x π[x]·C[x, y]^α)^(1/α), from the rows to the columns."""

    def in_nats(alpha: Scalar) -> Scalar:
        (secrets, outputs), prior = expect(Joint, joint).axes, joint.prior

        def norm(y: Any) -> Scalar:
            mean = sum_over(secrets, lambda x: _tilted(joint[x, y], prior[x], alpha))
            return applied("power", mean, quotient(1, alpha))

        return quotient(alpha * applied("log", sum_over(outputs, norm)), alpha - 1)

    return in_base(_of_order(order, lambda: mutual_information(joint), in_nats), base)
