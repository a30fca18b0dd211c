"""The grounds that a cited lemma or law gives."""

from functools import partial

from qifproof.logic.functions import LAWS
from qifproof.logic.functions.convex import JENSEN
from qifproof.logic.statement import Step
from qifproof.notation.layout import Layout
from qifproof.notation.proofs.convexity import convexity_at, jensen
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind, said
from qifproof.notation.proofs.instances import Instance, Instances, formulas_of
from qifproof.notation.proofs.notation import Notation


def by_lemma(notation: Notation, instances: Instances, citation: Step, lemma: Instance) -> Grounds:
    cited = Ground(Kind.LEMMA, partial(instances.written, lemma))
    return cited, *_convexity(notation, instances, citation, lemma)


def by_law(notation: Notation, instances: Instances, citation: Step, name: str) -> Grounds:
    if name != JENSEN:
        return _of_a_function(LAWS[name].reason)

    def write() -> Layout:
        return jensen(notation, citation, next(iter(instances.functions(citation)), None))

    return Ground(Kind.LEMMA, write), *_convexity(notation, instances, citation, None)


def _of_a_function(reason: str) -> Grounds:
    """A law is known by what it says, or else by a few words for what it is about."""
    is_a_name = len(reason.split()) <= 3 and reason.startswith("a ")
    return said(Kind.LAW, f"the law of {reason}") if is_a_name else said(Kind.CLAUSE, reason)


def _convexity(
    notation: Notation, instances: Instances, citation: Step, lemma: Instance | None
) -> Grounds:
    def write() -> Layout:
        return convexity_at(notation, citation, instances.functions(citation, lemma))

    return (Ground(Kind.CONVEXITY, write),) if formulas_of(citation) else ()
