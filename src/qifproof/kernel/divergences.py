"""How far apart two distributions are. Each takes priors, rows of a channel, or lists."""

from collections.abc import Callable, Iterable
from typing import Any

from qifproof.kernel.matrices import Channel, expect
from qifproof.kernel.parts import axes_of
from qifproof.kernel.tables import entries_from, require_same
from qifproof.logic.axes import Axis
from qifproof.logic.binders import max_over, sum_over
from qifproof.logic.operations import (
    Exact,
    Scalar,
    any_of,
    exact,
    maximum,
    named,
    oblige,
    ratio,
)
from qifproof.logic.recording import slip

Distribution = Iterable[Exact]


def _summed(term: Callable[[Any, Any], Any], p: Distribution, q: Distribution) -> Scalar:
    """Σ_x term(p[x], q[x])."""
    if max(len(axes_of(p)), len(axes_of(q))) > 1:
        raise slip("expected two distributions, such as priors or the rows channel[x], channel[z]")
    ours, theirs = entries_from(p, 1), entries_from(q, 1)
    require_same(ours.axes[0], "entries in the first distribution", theirs.axes[0], "in the second")
    return sum_over(ours.axes[0], lambda x: term(ours[x], theirs[x]))


@named
def total_variation(p: Distribution, q: Distribution) -> Scalar:
    """TV = ½ Σ_x |p[x] − q[x]|."""
    return _summed(lambda a, b: abs(a - b), p, q) / 2


@named
def hockey_stick(p: Distribution, q: Distribution, k: Exact) -> Scalar:
    """E_k = Σ_x max(p[x] − k·q[x], 0)."""
    factor = exact(k)
    return _summed(lambda a, b: maximum(a - factor * b, 0), p, q)


@named
def chi_squared(p: Distribution, q: Distribution) -> Scalar:
    """χ² = Σ_x (p[x] − q[x])² / q[x], over the x that occur. Undefined where it is infinite."""

    def term(a: Scalar, b: Scalar) -> Scalar:
        finite = any_of(b != 0, a == 0)
        oblige("division", finite, "χ² is not infinite: p is 0 wherever q is", implicit=True)
        return ratio((a - b) ** 2, b, if_zero=0)

    return _summed(term, p, q)


def over_pairs(
    binder: Callable[..., Scalar], axis: Axis, f: Callable[[Any, Any], Scalar]
) -> Scalar:
    """The extreme of a symmetric f over pairs of indices, where two equal ones never decide it."""
    if axis.names:
        return binder((axis, axis), f)
    pairs = [(x, z) for x in axis for z in axis if x < z] or [(0, 0)]
    return binder(Axis((len(pairs),)), lambda pair: f(*pairs[pair]))


@named
def dobrushin(channel: Channel) -> Scalar:
    """η = the largest total variation between two rows."""
    secrets, _ = expect(Channel, channel).axes
    return over_pairs(max_over, secrets, lambda x, z: total_variation(channel[x], channel[z]))
