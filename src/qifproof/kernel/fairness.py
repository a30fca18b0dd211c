"""Group fairness gaps. A gap is 0 when its criterion holds, and undefined for an empty group."""

from collections.abc import Iterable, Sequence
from typing import Literal, cast

from qifproof.arithmetic.operations import Scalar, maximum, minimum, named, total
from qifproof.arithmetic.recording import slip
from qifproof.kernel.matrices import (
    Channel,
    Joint,
    StratifiedJoint,
    conditional,
    expect,
    position,
)
from qifproof.kernel.tables import Row

Combine = Literal["max", "sum", "mean"]


def _spread(rates: Sequence[Scalar]) -> Scalar:
    if len(rates) == 2:
        return cast(Scalar, abs(rates[0] - rates[1]))
    return maximum(*rates) - minimum(*rates)


def _gap(rates: Iterable[Row], outcome: int | None) -> Scalar:
    by_outcome = list(zip(*rates, strict=True))
    if outcome is None and len(by_outcome) > 2:
        return maximum(*map(_spread, by_outcome))
    # Two outcomes have the same spread.
    return _spread(by_outcome[position(outcome or 0, len(by_outcome), "outcome")])


@named
def parity_gap(system: Joint | Channel, outcome: int | None = None) -> Scalar:
    """γ = max_x P(y | x) − min_x P(y | x), for y = `outcome` or else the y where it is largest."""
    rows = system if isinstance(system, Channel) else expect(Joint, system).channel
    return _gap(rows.items, outcome)


@named
def equal_opportunity_gap(joint: StratifiedJoint, positive: int = 0) -> Scalar:
    """The gap in P(Ŷ = positive | x, Y = positive). The strata are the true labels Y."""
    label = position(positive, len(expect(StratifiedJoint, joint)), "positive")
    return _gap(map(conditional, joint[label]), label)


@named
def conditional_parity_gap(joint: StratifiedJoint, combine: Combine = "max") -> Scalar:
    """The parity gaps within the strata: their maximum, sum or probability-weighted mean."""
    gaps = [_gap(map(conditional, layer), None) for layer in expect(StratifiedJoint, joint)]
    if combine == "max":
        return maximum(*gaps)
    if combine == "sum":
        return total(gaps)
    if combine == "mean":
        return total(weight * gap for weight, gap in zip(joint.weights, gaps, strict=True))
    raise slip(f'combine must be "max", "sum" or "mean", not {combine!r}')


@named
def equalized_odds_gap(joint: StratifiedJoint, combine: Combine = "max") -> Scalar:
    """Conditional parity given the true label: for two labels, the gaps in TPR and in FPR."""
    return conditional_parity_gap(joint, combine=combine)


@named
def sufficiency_gap(joint: StratifiedJoint, combine: Combine = "max") -> Scalar:
    """Parity of the true label given the outcome: for two labels, the gaps in PPV and in NPV."""
    return conditional_parity_gap(expect(StratifiedJoint, joint).T, combine=combine)
