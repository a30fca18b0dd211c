"""What each part of a certificate's proof rests on, and how much of it a reader needs to see.

Facts are known by their positions, as in the checker. A proof starts with `known` of them.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from qifproof.checker.arguments import Argument
from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.proofs import (
    Cases,
    Have,
    Identity,
    InfeasibleCore,
    Last,
    Mixture,
    Product,
    Proof,
    Quotient,
    Recall,
    Replace,
    Step,
)

# Efforts. What takes no more than a glance is left out, and what is routine is only stated.
GLANCE, ROUTINE = 1, 2
_MANY_IDENTITIES = 10


class Obligation(NamedTuple):
    """The `proof` refutes the `denial`, given the facts that are `known`."""

    known: Sequence[Fact]
    denial: Fact
    proof: Proof

    @property
    def used(self) -> list[int]:
        found = needed(self.proof, len(self.known) + count(self.denial))
        return sorted(_below(len(self.known), found))

    @property
    def effort(self) -> int:
        return effort(self.proof, len(self.known))

    @property
    def is_pure_logic(self) -> bool:
        """Whether each of its cases ends in a fact and its negation."""
        return all(
            len(identity.citations) <= 2 and not any(p.roots or p.over for p in identity.products)
            for identity in self.proof.identities()
        )


@lru_cache(maxsize=1)
def obligations_of(argument: Argument) -> dict[int, Obligation]:
    """By step."""
    known = (facts for _, facts, _ in argument.translation.obligations())
    pairs = zip(known, argument.obligations(), strict=True)
    return {step: Obligation(facts, denial, proof) for facts, (step, denial, proof) in pairs}


def count(fact: Fact) -> int:
    """Of the positions that it takes."""
    return len(leaves([fact], "and"))


def is_positive(product: Product) -> bool:
    return not product.roots and all(cited.fact.relation == ">" for cited in product.factors)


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
    """That of its hardest identity. Many identities add to it.

    The facts that the proof itself supposes or shows cost nothing.
    """
    efforts = []
    for part in proof.parts():
        if isinstance(part, Recall):
            efforts.append(effort(part.core.by, len(part.core.facts)))
        elif isinstance(part, Identity):
            efforts.append(_effort_of(part, known))
    return max(efforts, default=0) + len(efforts) // _MANY_IDENTITIES


def _effort_of(identity: Identity, known: int) -> int:
    """1 for each product to multiply out, and more if it is summed. Adding up facts is routine."""
    total, is_linear = 0, True
    for _, factors, roots, over in identity.products:
        given = (cited.source for cited in factors if cited.position < known)
        if roots or any(len(_sign_in(fact).polynomial) > 1 for fact in given):
            total += 1 + bool(over) + 2 * len(roots)
            is_linear &= len(factors) == 1 and not (over or roots)
    return min(total, ROUTINE) if is_linear else total


def _sign_in(fact: Fact) -> Sign:
    return fact if isinstance(fact, Sign) else _sign_in(fact.parts[0])
