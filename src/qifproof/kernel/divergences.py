"""How far apart two distributions are. Each takes priors, joints, rows of a channel, or lists."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from qifproof.kernel.matrices import Channel, Gain, Prior, Vector, expect
from qifproof.kernel.parts import Cells, axes_of
from qifproof.kernel.tables import Table, entries_from, require_same
from qifproof.logic.axes import Axis
from qifproof.logic.binders import for_all, max_over, sum_over, watched
from qifproof.logic.elementary import sqrt
from qifproof.logic.exponents import exact_powers
from qifproof.logic.guards import SKIPPED, under_guard
from qifproof.logic.observed import Observed, is_unobserved
from qifproof.logic.operations import (
    Condition,
    Exact,
    Scalar,
    any_of,
    exact,
    implies,
    maximum,
    named,
    oblige,
    ratio,
    spare,
)
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import DEFINEDNESS

Distribution = Iterable[Exact]
DOMINATED = "in an f-divergence, p is 0 wherever q is"


def as_distribution(p: Any) -> Table:
    """A row, a vector or a list brings the obligation that it is one."""
    if isinstance(p, Channel | Gain) or (not isinstance(p, Table) and len(axes_of(p)) > 1):
        raise misuse("expected a distribution: a prior, a joint, or a row such as channel[x]")
    return p if isinstance(p, Table) and not isinstance(p, Vector) else Prior(p)


def require_one_shape(ours: Any, theirs: Any) -> None:
    if len(ours.axes) != len(theirs.axes):
        raise misuse("expected two priors or rows, or two joints of one shape")
    for one, other in zip(ours.axes, theirs.axes, strict=True):
        require_same(one, "entries in the first distribution", other, "in the second")


def _entries(p: Any) -> Any:
    """Of a distribution. A channel's row is known to be one, and so brings no obligation."""
    log = active_recording()
    if getattr(p, "is_a_channels_row", False):
        return entries_from(p, 1) if log else p
    known = len(log.entries) if log else 0
    table = as_distribution(p)
    if log:
        log.of_distances += log.entries[known:]
    return entries_from(table, len(table.axes)) if log else table.items


def _pair(p: Distribution, q: Distribution) -> tuple[Any, Any]:
    ours, theirs = _entries(p), _entries(q)
    require_one_shape(ours, theirs)
    return ours, theirs


def _summed(term: Callable[[Any, Any], Any], ours: Any, theirs: Any) -> Scalar:
    """Σ_x term(p[x], q[x])."""
    return sum_over(ours.axes, lambda *x: term(ours[x], theirs[x]))


@named
def is_dominated(p: Iterable[Exact], q: Iterable[Exact]) -> Condition:
    """p is 0 wherever q is. They are tables of one shape, and need not be distributions."""
    ours, theirs = (each if isinstance(each, Table) else Vector(each) for each in (p, q))
    require_one_shape(ours, theirs)
    return for_all(ours.axes, lambda *x: implies(theirs[x] == 0, ours[x] == 0))


@named
def overlaps(p: Distribution, q: Distribution) -> Condition:
    """Some value is possible under both: TV < 1."""
    return total_variation(p, q) < 1


@named
def f_divergence(p: Distribution, q: Distribution, f: Callable[[Any], Exact]) -> Scalar:
    """D_f(p‖q) = Σ_x q[x]·f(p[x] / q[x]), over the x that occur. Undefined unless p ≪ q."""
    if not callable(f):
        raise misuse("f is a variable from convex_functions(0), or such as lambda t: (t - 1)**2")
    if is_unobserved(f):
        return f_divergence(p, q, Observed(f))
    ours, theirs = as_distribution(p), as_distribution(q)
    finite = is_dominated(ours, theirs)
    oblige(DEFINEDNESS, finite, DOMINATED, implicit=True)
    f = watched(ours.axes, f)

    def term(a: Scalar, b: Scalar) -> Scalar:
        spare(occurs := b > 0)  # It is no part of the claim, unless f brings an obligation.
        value = under_guard(occurs, lambda: exact(f(ratio(a, b, if_zero=0))), if_undefined=0)
        return b if value is SKIPPED else b * value

    with exact_powers():
        return _summed(term, ours, theirs)


@named
def total_variation(p: Distribution, q: Distribution) -> Scalar:
    """TV = ½ Σ_x |p[x] − q[x]|."""
    return _summed(lambda a, b: abs(a - b), *_pair(p, q)) / 2


@named
def hockey_stick(p: Distribution, q: Distribution, k: Exact) -> Scalar:
    """E_k = Σ_x max(p[x] − k·q[x], 0)."""
    factor, (ours, theirs) = exact(k), _pair(p, q)
    if type(factor) is Fraction and all(type(r) is Cells and r.as_integers for r in (ours, theirs)):
        return _excess(ours.as_integers, theirs.as_integers, factor)
    return _summed(lambda a, b: maximum(a - factor * b, 0), ours, theirs)


def _excess(p: tuple[list[int], int], q: tuple[list[int], int], k: Fraction) -> Fraction:
    """The same in integers, given the numerators and the common denominator of each."""
    (ours, our_unit), (theirs, their_unit) = p, q
    left, right = their_unit * k.denominator, our_unit * k.numerator
    gaps = (a * left - b * right for a, b in zip(ours, theirs, strict=True))
    return Fraction(sum(gap for gap in gaps if gap > 0), our_unit * left)


@named
def chi_squared(p: Distribution, q: Distribution) -> Scalar:
    """χ² = Σ_x (p[x] − q[x])² / q[x], over the x that occur. Undefined where it is infinite."""

    def term(a: Scalar, b: Scalar) -> Scalar:
        finite = any_of(b != 0, a == 0)
        oblige(DEFINEDNESS, finite, "χ² is not infinite: p is 0 wherever q is", implicit=True)
        return ratio((a - b) ** 2, b, if_zero=0)

    return _summed(term, *_pair(p, q))


@named
def squared_hellinger(p: Distribution, q: Distribution) -> Scalar:
    """H² = 1 − Σ_x √(p[x]·q[x])."""
    return 1 - _summed(lambda a, b: sqrt(a * b), *_pair(p, q))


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
