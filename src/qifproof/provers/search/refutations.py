"""Proofs under construction: the checker's trees, each with the facts that it cites.

The search derives many facts and needs few. So a derived fact is at first only a promise. Its proof
is built when something cites it, and placed as far out as its assumptions allow.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Number, Polynomial
from qifproof.checker.proofs import (
    Cases,
    Citation,
    Have,
    Identity,
    Mixture,
    Multiple,
    Product,
    Proof,
    Quotient,
)

# A set in the order of citing. A plain set's order varies with addresses, as would the certificate.
Cites = Mapping[Fact, None]


class Refutation(NamedTuple):
    """A proof, and the facts that it `cites` but does not derive itself."""

    proof: Proof
    cites: Cites


class _Derivation(NamedTuple):
    """The step that gives a derived fact, and the facts that the step takes from outside."""

    step: Have | Mixture | Quotient
    cites: Cites


def product(weight: Number, *facts: Fact, roots: tuple[Polynomial, ...] = ()) -> Product:
    return Product(weight, tuple(map(Citation, facts)), roots)


def multiple(equation: Sign, multiplier: Polynomial) -> Multiple:
    return Multiple(Citation(equation), multiplier)


def facts_cited(identity: Identity) -> list[Fact]:
    return [citation.source for citation in identity.citations]


def by_identity(identity: Identity) -> Refutation:
    return Refutation(Proof((), identity), dict.fromkeys(facts_cited(identity)))


class DerivedFacts:
    """The facts that one search has derived, and the way to a proof of each."""

    def __init__(self) -> None:
        self._promises: dict[Fact, Callable[[], _Derivation]] = {}
        self._derivations: dict[Fact, _Derivation] = {}
        self._assumptions: dict[Fact, frozenset[Fact]] = {}

    def promise(self, fact: Sign, refute_negation: Callable[[], Refutation]) -> Sign:
        """Let proofs cite the fact. Its negation is refuted only once one does."""
        self._promises[fact] = partial(self._have, fact, refute_negation)
        return fact

    def _have(self, fact: Sign, refute_negation: Callable[[], Refutation]) -> _Derivation:
        by, cites = self._discharged(refute_negation(), fact.negation)
        return _Derivation(Have(fact, (), by, fact), cites)

    def introduce(self, step: Mixture | Quotient) -> list[Sign]:
        """Let proofs cite the facts about the step's new unknowns, and return those."""
        premise = step.disjunction if isinstance(step, Mixture) else step.divisor
        derivation = _Derivation(step, {premise.source: None})
        signs = [fact for fact in leaves([step.result], "and") if isinstance(fact, Sign)]
        for sign in signs:
            self._promises[sign] = lambda: derivation
        return signs

    def _assumptions_of(self, fact: Fact) -> frozenset[Fact]:
        """The assumptions that a fact rests on. Finding them builds its proof."""
        if fact not in self._promises:
            return frozenset([fact])
        if fact not in self._assumptions:
            derivation = self._derivations[fact] = self._promises[fact]()
            each = map(self._assumptions_of, derivation.cites)
            self._assumptions[fact] = frozenset().union(*each)
        return self._assumptions[fact]

    def prove_cited(self, refutation: Refutation) -> None:
        """Build the proof of every derived fact that is cited, which for a conjecture may fail."""
        for fact in refutation.cites:
            self._assumptions_of(fact)

    def needs(self, refutation: Refutation, assumption: Fact) -> bool:
        assumed = leaves([assumption], "and")
        return any(self._rests_on(assumed, fact) for fact in refutation.cites)

    def _rests_on(self, assumed: Sequence[Fact], fact: Fact) -> bool:
        return not self._assumptions_of(fact).isdisjoint(assumed)

    def by_cases(self, disjunction: Fact, each: Sequence[Refutation]) -> Refutation:
        """The refutation of a disjunction, from one of each alternative."""
        cases, cites = [], dict.fromkeys([disjunction])
        for alternative, refutation in zip(leaves([disjunction], "or"), each, strict=True):
            discharged = self._discharged(refutation, alternative)
            cases.append((alternative, discharged.proof))
            cites.update(discharged.cites)
        return Refutation(Proof((), Cases(Citation(disjunction), cases)), cites)

    def _discharged(self, refutation: Refutation, assumption: Fact) -> Refutation:
        """End the scope of an assumption: the facts that rest on it are proved inside."""
        assumed = leaves([assumption], "and")
        return self._with_steps(refutation, partial(self._rests_on, assumed), assumed)

    def self_contained(self, refutation: Refutation, given: Container[Fact] = ()) -> Refutation:
        """The refutation with every derived fact proved inside, but for those given."""
        return self._with_steps(refutation, lambda fact: fact not in given, ())

    def _with_steps(
        self, refutation: Refutation, goes_inside: Callable[[Fact], bool], assumed: Iterable[Fact]
    ) -> Refutation:
        """Put the steps for the derived facts that go inside in front, each after its premises."""
        inside: dict[Fact, Have | Mixture | Quotient] = {}
        outside: dict[Fact, None] = {}

        def place(fact: Fact) -> None:
            self._assumptions_of(fact)
            if fact not in self._derivations or not goes_inside(fact):
                outside[fact] = None
            elif fact not in inside:
                for premise in self._derivations[fact].cites:
                    place(premise)
                inside[fact] = self._derivations[fact].step

        for fact in refutation.cites:
            place(fact)
        for fact in assumed:
            outside.pop(fact, None)
        proof = refutation.proof
        return Refutation(Proof((*inside.values(), *proof.steps), proof.last), outside)
