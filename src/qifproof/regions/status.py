"""Whether a lemma of the library proves a region that was found. If none does, it is a conjecture.

The library is never asked what a region is, only whether it has proved the same one.
"""

import inspect
from functools import cache
from pathlib import Path

from qifproof.kernel.flow import bayes_flow
from qifproof.kernel.matrices import Joint
from qifproof.lemmas.domains import joints, reals
from qifproof.lemmas.lemma import Claim, Lemma, lemma
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import load_lemmas
from qifproof.lemmas.tracing import trace
from qifproof.logic.expressions import Formula
from qifproof.logic.operations import Condition, Scalar, all_of, iff
from qifproof.logic.terms import as_formula
from qifproof.regions.boundary import Region
from qifproof.verification.replay import Replay


@cache
def proved_by(region: Region, library: Path = LIBRARY) -> str | None:
    """The name of an `exact_region` that states this region, and whose certificates replay."""
    replay = Replay()
    for stated in load_lemmas(library):
        if (
            _bounds_the_same_flows(stated.claims[0], region)
            and all(replay(claim).outcome == "proved" for claim in stated.claims)
            and _has_the_same_points(stated, region)
        ):
            return stated.name
    return None


def caption(region: Region) -> str:
    """The status in a few words, for a plot."""
    name = proved_by(region)
    return f"Proved: {name}" if name else "Conjecture: computed, but not proved"


def _bounds_the_same_flows(claim: Claim, region: Region) -> bool:
    """Whether the claim is a bound on this region's two flows, over all joints of its shape."""
    over = joints(*region.shape)
    if claim.variant != "bound" or list(claim.domains.values()) != [over]:
        return False
    if len(inspect.signature(claim.definition).parameters) != 2:
        return False
    sides: list[Formula] = []

    @lemma(joint=over)
    def both(joint: Joint) -> Condition:
        flows = (bayes_flow(side, additive=region.additive) for side in (joint, joint.T))
        stated = claim(**dict.fromkeys(claim.domains, joint))
        sides[:] = as_formula(stated), as_formula(claim.definition(*flows))
        return all_of(*sides)

    # Tracing gives equal expressions one position.
    traced = trace(both.claims[0])
    theirs, ours = (traced.positions[side] for side in sides)
    return theirs == ours


def _has_the_same_points(stated: Lemma, region: Region) -> bool:
    # Only a shape that the library covers pays for starting the provers.
    from qifproof.verification.runner import verify

    @lemma(alpha=reals(), beta=reals())
    def regions_agree(alpha: Scalar, beta: Scalar) -> Condition:
        return iff(stated(alpha, beta), region.contains(alpha, beta))

    result = verify(regions_agree)
    return bool(result) and result.certified
