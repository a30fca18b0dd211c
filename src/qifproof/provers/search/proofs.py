"""Proofs under construction.

The search derives many facts and needs few. So a derived fact is only a promise, whose proof is
built when something cites it, and placed as far out as its assumptions allow.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Polynomial


class Product(NamedTuple):
    weight: Fraction
    factors: tuple[Sign, ...]
    roots: tuple[Polynomial, ...]


class Identity(NamedTuple):
    products: Sequence[Product]
    modulo: Sequence[tuple[Sign, Polynomial]]


class Cases(NamedTuple):
    disjunction: Fact
    each: Sequence[Proof]


@dataclass(frozen=True)
class Proof:
    """`cites` holds the facts that it takes from outside."""

    last: Identity | Cases
    cites: frozenset[Fact]
    lemmas: tuple[tuple[Sign, Proof], ...] = ()


class Lemmas:
    """The derived facts of one search."""

    def __init__(self) -> None:
        self._promises: dict[Fact, Callable[[], Proof]] = {}
        self._proofs: dict[Fact, Proof] = {}
        self._grounds: dict[Fact, frozenset[Fact]] = {}

    def promise(self, fact: Sign, refute_negation: Callable[[], Proof]) -> Sign:
        self._promises[fact] = refute_negation
        return fact

    def grounds(self, fact: Fact) -> frozenset[Fact]:
        """The assumptions that a fact rests on."""
        if not isinstance(fact, Sign) or fact not in self._promises:
            return frozenset([fact])
        if fact not in self._grounds:
            self._proofs[fact] = proof = self.close(self._promises[fact](), fact.negation)
            self._grounds[fact] = frozenset().union(*map(self.grounds, proof.cites))
        return self._grounds[fact]

    def needs(self, proof: Proof, assumption: Fact) -> bool:
        assumed = leaves([assumption], "and")
        return any(not self.grounds(fact).isdisjoint(assumed) for fact in proof.cites)

    def close(self, proof: Proof, assumption: Fact | None) -> Proof:
        """End the scope of an assumption: prove inside it what rests on it. None ends them all."""
        assumed = set(leaves([assumption], "and")) if assumption else set()
        inside: dict[Sign, Proof] = {}
        outside: set[Fact] = set()

        def place(fact: Fact) -> None:
            grounds = self.grounds(fact)
            if (
                not isinstance(fact, Sign)
                or fact not in self._proofs
                or (assumption and grounds.isdisjoint(assumed))
            ):
                outside.add(fact)
            elif fact not in inside:
                for cited in self._proofs[fact].cites:
                    place(cited)
                inside[fact] = self._proofs[fact]

        for fact in proof.cites:
            place(fact)
        lemmas = (*inside.items(), *proof.lemmas)
        return replace(proof, cites=frozenset(outside - assumed), lemmas=lemmas)
