"""Vulnerability, flow and capacity. Each is reverse; for the direct one, pass `joint.T`."""

import numbers
from collections.abc import Sequence

from qifproof.arithmetic.operations import (
    Scalar,
    inner_products,
    maximum,
    minimum,
    named,
    ratio,
    total,
)
from qifproof.arithmetic.recording import slip
from qifproof.arithmetic.terms import is_truth
from qifproof.kernel.matrices import (
    Channel,
    Gain,
    Joint,
    Prior,
    divisor,
    expect,
    require_sizes,
)
from qifproof.kernel.tables import Row


def _is_set(flag: object, name: str) -> bool:
    """A gain function in the place of a flag would count as true."""
    if flag is not None and not isinstance(flag, numbers.Integral) and not is_truth(flag):
        raise slip(f"{name} is True or False, not a {type(flag).__name__}")
    return bool(flag)


def _best_gains(weightings: Sequence[Row], gain: Gain | None) -> list[Scalar]:
    """max_w Σ_x weights[x]·g[w, x] for each weighting. No gain function means Bayes: g = id."""
    if gain is None:
        return [maximum(*weights) for weights in weightings]
    secrets = expect(Gain, gain).shape[1]
    require_sizes(len(weightings[0]), "secrets", secrets, "columns in the gain function")
    return [maximum(*gains) for gains in inner_products(weightings, gain.items)]


@named
def vulnerability(prior: Prior, gain: Gain | None = None) -> Scalar:
    """V_g(π) = max_w Σ_x π[x]·g[w, x]."""
    return _best_gains([expect(Prior, prior).items], gain)[0]


@named
def posterior_vulnerability(joint: Joint, gain: Gain | None = None) -> Scalar:
    """V_g(J) = Σ_y max_w Σ_x J[x, y]·g[w, x]."""
    joint = expect(Joint, joint)
    return total(joint.column_maxima if gain is None else _best_gains(joint.columns, gain))


@named
def max_case_vulnerability(joint: Joint, gain: Gain | None = None) -> Scalar:
    """max_y V_g(posterior given y), over the outcomes y that occur."""
    columns = expect(Joint, joint).columns
    # An outcome that never occurs gets a value that cannot exceed the maximum of the others.
    floor = 0 if gain is None else vulnerability(joint.prior, gain=gain)
    pairs = zip(_best_gains(columns, gain), map(total, columns), strict=True)
    return maximum(*(ratio(best, mass, if_zero=floor) for best, mass in pairs))


@named
def g_flow(
    joint: Joint, gain: Gain | None, additive: bool = False, max_case: bool = False
) -> Scalar:
    """Posterior over prior g-vulnerability, or their difference if `additive`."""
    worst = _is_set(max_case, "max_case")
    after = (max_case_vulnerability if worst else posterior_vulnerability)(joint, gain=gain)
    before = vulnerability(joint.prior, gain=gain)
    if _is_set(additive, "additive"):
        return after - before
    return after / divisor(before, "the prior vulnerability is 0, so only additive flow is defined")


@named
def bayes_flow(joint: Joint, additive: bool = False, max_case: bool = False) -> Scalar:
    """The flow to an adversary with one guess at the group: Σ_y max_x J[x, y] / max_x π[x]."""
    return g_flow(joint, None, additive=additive, max_case=max_case)


def _channel_columns(system: Joint | Channel, outside_support: int) -> Sequence[Row]:
    if isinstance(system, Channel):
        return system.columns
    prior = expect(Joint, system).prior
    return [
        tuple(ratio(p, prior[x], if_zero=outside_support) for x, p in enumerate(column))
        for column in system.columns
    ]


@named
def capacity(system: Joint | Channel, additive: bool = False) -> Scalar:
    """The greatest flow over all gain functions: Σ_y max_x C[x, y], or 1 − Σ_y min_x C[x, y].

    The first is over non-negative gains; the second, `additive`, over gains of at most 1 whose
    prior vulnerability is not negative. For a joint, x ranges over the support of its prior;
    for a channel, over every row.
    """
    if _is_set(additive, "additive"):
        return 1 - total(minimum(*column) for column in _channel_columns(system, 1))
    return total(maximum(*column) for column in _channel_columns(system, 0))
