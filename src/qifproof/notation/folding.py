"""Which parts of a proof a reader needs to see argued, which only stated, and which not at all."""

from collections.abc import Collection, Iterable, Iterator

from qifproof.checker.facts import Fact, leaves
from qifproof.checker.proofs import Cases, Citation, Have, Identity, Proof, Replace, Step

# By `_effort`. A step that takes no more than a glance is left out, unless a printed one cites it.
_GLANCE, _ROUTINE = 1, 2


class Folding:
    def __init__(self, proof: Proof) -> None:
        self._stated: set[Fact] = set()
        self._visit(proof, set(), printed=True)

    def is_stated(self, step: Have | Replace) -> bool:
        return step.result in self._stated

    def _visit(self, proof: Proof, needed: set[Fact], *, printed: bool) -> None:
        """Backwards, as it is the later steps that make an earlier one needed."""
        last = proof.last
        cited = [last.disjunction] if isinstance(last, Cases) else last.citations
        needed.update(citation.source for citation in cited)
        if printed:
            self._stated.update(citation.source for citation in cited)
        if isinstance(last, Cases):
            shown = open_cases(last) if printed else []
            for place, (_, case) in enumerate(last.each):
                self._visit(case, needed, printed=place in shown)
        for step in reversed(proof.steps):
            if step.result not in needed:
                continue
            if not isinstance(step, Have):
                needed.update(citation.source for citation in cited_by(step))
                continue
            if is_argued(step) or (_effort_of(step) > _GLANCE and len(step.claim.polynomial) > 1):
                self._stated.add(step.result)
            self._visit(step.by, needed, printed=is_argued(step))


def is_argued(step: Have | Replace) -> bool:
    return isinstance(step, Have) and _effort_of(step) > _ROUTINE


def open_cases(step: Cases) -> list[int]:
    """The places of those that are not impossible at a glance; or all, if all are."""
    efforts = [_effort(proof, leaves([case], "and")) for case, proof in step.each]
    return [k for k, effort in enumerate(efforts) if effort > _GLANCE or max(efforts) <= _GLANCE]


def citations_in(proof: Proof) -> Iterator[Citation]:
    for step in proof.steps:
        yield from cited_by(step)
    if not isinstance(proof.last, Cases):
        yield from proof.last.citations
    else:
        yield proof.last.disjunction
        for _, case in proof.last.each:
            yield from citations_in(case)


def cited_by(step: Step) -> Iterable[Citation]:
    assert isinstance(step, Have | Replace), "a proof for every size has no other step"
    return citations_in(step.by) if isinstance(step, Have) else (step.since, step.within)


def _effort_of(step: Have) -> int:
    return _effort(step.by, [step.claim.negation])


def _effort(proof: Proof, own: Collection[Fact]) -> int:
    """That of its hardest identity: 1 for a product to multiply out, or 2 if it is summed.

    The facts that the proof itself supposes are its `own`, and cost nothing.
    """
    efforts = [_effort_of(step) for step in proof.steps if isinstance(step, Have)]
    if isinstance(proof.last, Cases):
        each = (_effort(by, [*own, *leaves([case], "and")]) for case, by in proof.last.each)
        return max([0, *efforts, *each])
    assert isinstance(proof.last, Identity)
    total = 0
    for _, factors, roots, over in proof.last.products:
        others = (cited.fact.polynomial for cited in factors if cited.source not in own)
        if roots or any(len(polynomial) > 1 for polynomial in others):
            total += 1 + bool(over) + len(roots)
    return max([total, *efforts])
