"""Group fairness gaps. A gap is 0 when its criterion holds, and undefined for an empty group."""

from typing import Any, Literal, cast

from qifproof.kernel.matrices import (
    Channel,
    Joint,
    StratifiedJoint,
    conditionals,
    expect,
    position,
)
from qifproof.kernel.parts import Row, along, transposed
from qifproof.kernel.rows import dot, largest, mass, smallest
from qifproof.logic.binders import max_over
from qifproof.logic.operations import Scalar, named
from qifproof.logic.runs import misuse

Combine = Literal["max", "sum", "mean"]


def _spread(rates: Row) -> Scalar:
    if rates.axes[0].factors == (2,):
        return cast(Scalar, abs(rates[0] - rates[1]))
    return largest(rates) - smallest(rates)


def _gap(rates: Any, outcome: Any) -> Scalar:
    outcomes, columns = rates.axes[1], transposed(rates)
    if outcome is None and (outcomes.names or len(outcomes) > 2):
        return max_over(outcomes, lambda y: _spread(columns[y]))
    # Two outcomes have the same spread.
    return _spread(columns[position(0 if outcome is None else outcome, outcomes, "outcome")])


@named
def parity_gap(system: Joint | Channel, outcome: int | None = None) -> Scalar:
    """γ = max_x P(y | x) − min_x P(y | x), for y = `outcome` or else the y where it is largest."""
    rows = system if isinstance(system, Channel) else expect(Joint, system).channel
    return _gap(rows.items, outcome)


@named
def equal_opportunity_gap(joint: StratifiedJoint, positive: int = 0) -> Scalar:
    """The gap in P(Ŷ = positive | x, Y = positive). The strata are the true labels Y."""
    label = position(positive, expect(StratifiedJoint, joint).axes[0], "positive")
    return _gap(conditionals(joint[label]), label)


@named
def conditional_parity_gap(joint: StratifiedJoint, combine: Combine = "max") -> Scalar:
    """The parity gaps within the strata: their maximum, sum or probability-weighted mean."""
    strata = expect(StratifiedJoint, joint).axes[0]
    gaps = along(strata, lambda level: _gap(conditionals(joint[level]), None))
    if combine == "max":
        return largest(gaps)
    if combine == "sum":
        return mass(gaps)
    if combine == "mean":
        return dot(joint.weights.items, gaps)
    raise misuse(f'combine must be "max", "sum" or "mean", not {combine!r}')


@named
def equalized_odds_gap(joint: StratifiedJoint, combine: Combine = "max") -> Scalar:
    """Conditional parity given the true label: for two labels, the gaps in TPR and in FPR."""
    return conditional_parity_gap(joint, combine=combine)


@named
def sufficiency_gap(joint: StratifiedJoint, combine: Combine = "max") -> Scalar:
    """Parity of the true label given the outcome: for two labels, the gaps in PPV and in NPV."""
    return conditional_parity_gap(expect(StratifiedJoint, joint).T, combine=combine)
