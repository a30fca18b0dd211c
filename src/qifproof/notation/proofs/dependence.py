"""What each part of a certificate's proof rests on, and how much of it a reader needs to see.

Facts are known by their positions, as in the checker. A proof starts with `known` of them.
"""

from collections.abc import Iterable, Mapping

from qifproof.checker.facts import Fact, Junction, Sign, leaves, unknowns_in
from qifproof.checker.proofs import (
    Cases,
    Citation,
    Have,
    Identity,
    InfeasibleCore,
    Last,
    Mixture,
    Proof,
    Quotient,
    Recall,
    Replace,
    Step,
)
from qifproof.checker.renaming import renamed

# Efforts. What takes no more than a glance is left out, and what is routine is only stated.
GLANCE, ROUTINE = 1, 2
_MANY_IDENTITIES = 10


def count(fact: Fact) -> int:
    """Of the positions that it takes."""
    return len(leaves([fact], "and"))


def cited_by(part: Step | Last, known: int) -> set[int]:
    match part:
        case Have(claim, _, by):
            return _below(known, needed(by, known + count(claim.negation)))
        case Cases(disjunction, each):
            inner = (needed(by, known + count(case)) for case, by in each)
            return _below(known, set().union([disjunction.position], *inner))
        case Replace():
            return {part.since.position, part.within.position}
        case Mixture():
            return {part.disjunction.position}
        case Quotient():
            return {part.divisor.position}
        case InfeasibleCore():
            return set()
    return {citation.position for citation in part.citations}


def _below(known: int, positions: Iterable[int]) -> set[int]:
    return {position for position in positions if position < known}


def placed(proof: Proof, known: int) -> tuple[list[tuple[Step, range]], int]:
    """Each step with the positions of its result, and how many facts the last one has."""
    steps = []
    for step in proof.steps:
        steps.append((step, range(known, known := known + count(step.result))))
    return steps, known


def needed(proof: Proof, known: int) -> set[int]:
    """The facts that it comes to use, among them the results of its own steps."""
    steps, end = placed(proof, known)
    found = cited_by(proof.last, end)
    for step, positions in reversed(steps):
        if not found.isdisjoint(positions):
            found |= cited_by(step, positions.start)
    return found


def effort(proof: Proof, known: int) -> int:
    """That of its hardest identity: 1 for a product to multiply out, or 2 if it is summed.

    The facts that the proof itself supposes or shows cost nothing. Many identities add to it.
    """
    efforts = []
    for part in proof.parts():
        if isinstance(part, Recall):
            efforts.append(effort(part.core.by, len(part.core.facts) + 1))
        elif isinstance(part, Identity):
            efforts.append(0)
            for _, factors, roots, over in part.products:
                given = (cited.source for cited in factors if cited.position < known)
                if roots or any(len(_sign_in(fact).polynomial) > 1 for fact in given):
                    efforts[-1] += 1 + bool(over) + 2 * len(roots)
    return max(efforts, default=0) + len(efforts) // _MANY_IDENTITIES


def _sign_in(fact: Fact) -> Sign:
    return fact if isinstance(fact, Sign) else _sign_in(fact.parts[0])


def recalled(recall: Recall) -> Proof:
    """The proof of its infeasible core, about the facts that it cites."""
    own = unknowns_in(recall.core.facts)
    return _Renaming({u: v for u, v in recall.renaming.items() if u in own}).proof(recall.core.by)


class _Renaming:
    """At a fixed size, which has no sums."""

    def __init__(self, images: Mapping[int, int]) -> None:
        self._images = images

    def proof(self, proof: Proof) -> Proof:
        return Proof(list(map(self._step, proof.steps)), self._last(proof.last))

    def _fact(self, fact: Fact) -> Fact:
        if isinstance(fact, Sign):
            return self._sign(fact)
        return Junction(fact.op, tuple(map(self._fact, fact.parts)))

    def _sign(self, sign: Sign) -> Sign:
        return Sign(renamed(sign.polynomial, self._images), sign.relation)

    def _cited(self, citation: Citation) -> Citation:
        return citation._replace(source=self._fact(citation.source))

    def _step(self, step: Step) -> Step:
        match step:
            case Have(claim, over, by):
                return Have(claim := self._sign(claim), over, self.proof(by), claim)
            case Mixture(disjunction, shares, result):
                return Mixture(self._cited(disjunction), shares, self._fact(result))
            case Quotient(top, divisor, unknown, result):
                top = renamed(top, self._images)
                return Quotient(top, self._cited(divisor), unknown, self._fact(result))
        return step

    def _last(self, last: Last) -> Last:
        images = self._images
        if isinstance(last, Cases):
            each = [(self._fact(case), self.proof(by)) for case, by in last.each]
            return Cases(self._cited(last.disjunction), each)
        if isinstance(last, Recall):
            inner = {u: last.renaming.get(u, u) for u in unknowns_in(last.core.facts)}
            both = {u: images.get(v, v) for u, v in inner.items()}
            return Recall(last.core, both, list(map(self._cited, last.citations)))
        products = [
            each._replace(
                factors=tuple(map(self._cited, each.factors)),
                roots=tuple(renamed(root, images) for root in each.roots),
            )
            for each in last.products
        ]
        multiples = [
            each._replace(
                equality=self._cited(each.equality), multiplier=renamed(each.multiplier, images)
            )
            for each in last.multiples
        ]
        return Identity(products, multiples)
