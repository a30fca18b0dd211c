"""The grounds that a cited lemma or law gives."""

from functools import partial

from qifproof.logic.functions import LAWS, PRIMITIVES
from qifproof.logic.functions.convex import JENSEN
from qifproof.logic.statement import Step
from qifproof.notation.layout import Layout, sentence
from qifproof.notation.proofs.convexity import convexity_at, is_at_one_point, jensen
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind, said
from qifproof.notation.proofs.instances import Instance, Instances, formulas_of
from qifproof.notation.proofs.notation import Notation


def by_lemma(notation: Notation, instances: Instances, citation: Step, lemma: Instance) -> Grounds:
    cited = Ground(Kind.LEMMA, partial(instances.written, lemma))
    return cited, *_convexity(notation, instances, citation, lemma)


def by_law(notation: Notation, instances: Instances, citation: Step, name: str) -> Grounds:
    if name != JENSEN:
        return _of_a_function(name)
    if is_at_one_point(notation, citation):
        return said(Kind.CLAUSE, "a function has equal values at equal points")

    def write() -> Layout:
        return jensen(notation, citation, next(iter(instances.functions(citation)), None))

    return Ground(Kind.LEMMA, write), *_convexity(notation, instances, citation, None)


def _of_a_function(name: str) -> Grounds:
    """A law is known by what it says, or else by a few words for what it is about."""
    law, reason = LAWS[name], LAWS[name].reason
    if len(reason.split()) <= 3 and reason.startswith("a "):
        return said(Kind.LAW, f"the law of {reason}")
    [function] = (each for each in PRIMITIVES.values() if any(own is law for own in each.laws))
    is_a_dichotomy = law.premise is None and law.result.op == "or"
    is_routine = law.standing or law.result.op == "eq" or is_a_dichotomy
    family = f"the laws of {function.noun}s" if is_routine else ""
    return (Ground(Kind.CLAUSE, partial(sentence, reason), family),)


def _convexity(
    notation: Notation, instances: Instances, citation: Step, lemma: Instance | None
) -> Grounds:
    def write() -> Layout:
        return convexity_at(notation, citation, instances.functions(citation, lemma))

    return (Ground(Kind.CONVEXITY, write),) if formulas_of(citation) else ()
