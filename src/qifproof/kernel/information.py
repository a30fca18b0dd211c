"""Shannon's measures, in nats or to a `base`. Zeros count for nothing: 0·log 0 = 0."""

from fractions import Fraction
from typing import cast

from qifproof.kernel.composition import mix
from qifproof.kernel.divergences import Distribution, as_distribution, require_one_shape
from qifproof.kernel.matrices import Joint, Prior, expect
from qifproof.kernel.tables import Table
from qifproof.logic.binders import for_all, sum_over
from qifproof.logic.elementary import in_base, weighted_log
from qifproof.logic.operations import Exact, Scalar, any_of, named, oblige
from qifproof.logic.statement import DEFINEDNESS


def _mean_log(p: Table, q: Table) -> Scalar:
    """Σ_x p[x]·log q[x]."""
    return sum_over(p.axes, lambda *x: weighted_log(p[x], q[x]))


def entropy_in_nats(p: Table) -> Scalar:
    """Of a table that is known to be a distribution."""
    return -_mean_log(p, p)


@named
def entropy(prior: Distribution, base: Exact | None = None) -> Scalar:
    """H = −Σ_x π[x]·log π[x]. Of a joint, it is the entropy of the pair."""
    return in_base(entropy_in_nats(as_distribution(prior)), base)


@named
def conditional_entropy(joint: Joint, base: Exact | None = None) -> Scalar:
    """H(row | column) = H(J) − H(the column marginal)."""
    return in_base(entropy_in_nats(expect(Joint, joint)) - entropy_in_nats(joint.T.prior), base)


@named
def mutual_information(joint: Joint, base: Exact | None = None) -> Scalar:
    """I = H(row) − H(row | column)."""
    return in_base(entropy_in_nats(expect(Joint, joint).prior) - conditional_entropy(joint), base)


@named
def kl_divergence(p: Distribution, q: Distribution, base: Exact | None = None) -> Scalar:
    """D(p‖q) = Σ_x p[x]·log(p[x] / q[x]). Undefined where it is infinite."""
    ours, theirs = as_distribution(p), as_distribution(q)
    require_one_shape(ours, theirs)
    finite = for_all(ours.axes, lambda *x: any_of(ours[x] == 0, theirs[x] > 0))
    oblige(DEFINEDNESS, finite, "KL is finite: p is 0 wherever q is", implicit=True)
    return in_base(_mean_log(ours, ours) - _mean_log(ours, theirs), base)


@named
def jensen_shannon(p: Distribution, q: Distribution, base: Exact | None = None) -> Scalar:
    """JS = H(m) − (H(p) + H(q)) / 2, where m is the even mixture of p and q."""
    ours, theirs = as_distribution(p), as_distribution(q)
    require_one_shape(ours, theirs)
    mixture = mix(Fraction(1, 2), cast(Prior, ours), cast(Prior, theirs))
    return in_base(entropy(mixture) - (entropy(ours) + entropy(theirs)) / 2, base)
