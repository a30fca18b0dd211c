"""Vulnerability, flow and capacity. Each is reverse; for the direct one, pass `joint.T`."""

import numbers

from qifproof.kernel.matrices import Channel, Gain, Joint, Prior, divisor, expect
from qifproof.kernel.parts import Row, tabulated
from qifproof.kernel.rows import dot, largest, mass, smallest
from qifproof.kernel.tables import require_same
from qifproof.logic.binders import max_over, sum_over
from qifproof.logic.operations import Scalar, named, ratio
from qifproof.logic.runs import misuse
from qifproof.logic.terms import is_truth


def _is_set(flag: object, name: str) -> bool:
    """A gain function in the place of a flag would count as true."""
    if flag is not None and not isinstance(flag, numbers.Integral) and not is_truth(flag):
        raise misuse(f"{name} is True or False, not a {type(flag).__name__}")
    return bool(flag)


def _best_gain(weights: Row, gain: Gain | None) -> Scalar:
    """max_w Σ_x weights[x]·g[w, x]. No gain function means Bayes: g = id."""
    if gain is None:
        return largest(weights)
    actions, secrets = expect(Gain, gain).axes
    require_same(weights.axes[0], "secrets", secrets, "columns in the gain function")
    return max_over(actions, lambda w: dot(weights, gain[w]))


@named
def vulnerability(prior: Prior, gain: Gain | None = None) -> Scalar:
    """V_g(π) = max_w Σ_x π[x]·g[w, x]."""
    return _best_gain(expect(Prior, prior).items, gain)


@named
def posterior_vulnerability(joint: Joint, gain: Gain | None = None) -> Scalar:
    """V_g(J) = Σ_y max_w Σ_x J[x, y]·g[w, x]."""
    if gain is None:
        return mass(expect(Joint, joint).column_maxima)
    columns = expect(Joint, joint).columns
    return sum_over(joint.axes[1], lambda y: _best_gain(columns[y], gain))


@named
def max_case_vulnerability(joint: Joint, gain: Gain | None = None) -> Scalar:
    """max_y V_g(posterior given y), over the outcomes y that occur."""
    columns = expect(Joint, joint).columns
    # An outcome that never occurs gets a value that cannot exceed the maximum of the others.
    floor = 0 if gain is None else vulnerability(joint.prior, gain=gain)
    return max_over(
        joint.axes[1], lambda y: ratio(_best_gain(columns[y], gain), mass(columns[y]), floor)
    )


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


def _channel_columns(system: Joint | Channel, outside_support: int) -> Row:
    if isinstance(system, Channel):
        return system.columns
    prior = expect(Joint, system).prior
    return tabulated(system.axes[::-1], lambda y, x: ratio(system[x][y], prior[x], outside_support))


@named
def capacity(system: Joint | Channel, additive: bool = False) -> Scalar:
    """Σ_y max_x C[x, y], or if `additive`, 1 − Σ_y min_x C[x, y].

    The first is the greatest multiplicative flow over gains g ≥ 0 with V_g(π) > 0. The second is
    the greatest additive flow over gains g ≤ 1 with V_g(π) ≥ 0. For a joint, x ranges over the
    support of its prior; for a channel, over every row.
    """
    if _is_set(additive, "additive"):
        columns = _channel_columns(system, outside_support=1)
        return 1 - sum_over(system.axes[1], lambda y: smallest(columns[y]))
    columns = _channel_columns(system, outside_support=0)
    return sum_over(system.axes[1], lambda y: largest(columns[y]))
