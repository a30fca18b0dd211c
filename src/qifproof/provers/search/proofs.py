"""Proofs under construction.

The search derives many facts and needs few. So a derived fact is only a promise, whose proof is
built when something cites it, and placed as far out as its assumptions allow.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Number, Polynomial


class Product(NamedTuple):
    weight: Number
    factors: tuple[Sign, ...]
    roots: tuple[Polynomial, ...] = ()


class Identity(NamedTuple):
    products: Sequence[Product]
    modulo: Sequence[tuple[Sign, Polynomial]] = ()

    @property
    def cites(self) -> list[Sign]:
        return [f for p in self.products for f in p.factors] + [f for f, _ in self.modulo]

    @property
    def proof(self) -> Proof:
        return Proof(self, dict.fromkeys(self.cites))


class Cases(NamedTuple):
    disjunction: Fact
    each: Sequence[Proof]


@dataclass(eq=False)
class InfeasibleCore:
    """Facts that `proof` refutes with no other. It is `recalled` if it closed another case too."""

    facts: Sequence[Fact]
    proof: Proof
    recalled: bool = False


class Recall(NamedTuple):
    """`facts` are those of the infeasible core, renamed."""

    core: InfeasibleCore
    renaming: Mapping[int, int]
    facts: Sequence[Fact]


# In the order of citing. That of a set would vary with addresses, and so would the certificate.
Cites = Mapping[Fact, None]


@dataclass(frozen=True, eq=False)
class Witnesses:
    """New unknowns: a `numerator` over the positive fact cited, or else a disjunction's shares."""

    cites: Cites
    unknowns: range
    result: Fact
    numerator: Polynomial | None = None


@dataclass(frozen=True)
class Proof:
    """`cites` are the facts that it takes from outside. They may be an infeasible `core`."""

    last: Identity | Cases | Recall
    cites: Cites
    lemmas: tuple[tuple[Sign, Proof | Witnesses], ...] = ()
    core: InfeasibleCore | None = field(default=None, compare=False)


class Lemmas:
    """The derived facts of one search."""

    def __init__(self) -> None:
        self._promises: dict[Fact, Callable[[], Proof | Witnesses]] = {}
        self._reasons: dict[Fact, Proof | Witnesses] = {}
        self._grounds: dict[Fact, frozenset[Fact]] = {}

    def promise(self, fact: Sign, reason: Callable[[], Proof | Witnesses]) -> Sign:
        """The reason is a refutation of the fact's negation, or the step that introduces it."""
        self._promises[fact] = reason
        return fact

    def grounds(self, fact: Fact) -> frozenset[Fact]:
        """The assumptions that a fact rests on."""
        if not isinstance(fact, Sign) or fact not in self._promises:
            return frozenset([fact])
        if fact not in self._grounds:
            why = self._promises[fact]()
            self._reasons[fact] = why = (
                self.close(why, fact.negation) if isinstance(why, Proof) else why
            )
            self._grounds[fact] = frozenset().union(*map(self.grounds, why.cites))
        return self._grounds[fact]

    def kept(self, proof: Proof) -> Proof:
        """The proof, once every promise that it cites has been kept."""
        for fact in proof.cites:
            self.grounds(fact)
        return proof

    def needs(self, proof: Proof, assumption: Fact) -> bool:
        assumed = leaves([assumption], "and")
        return any(not self.grounds(fact).isdisjoint(assumed) for fact in proof.cites)

    def cases(self, disjunction: Fact, each: Sequence[Proof]) -> Proof:
        pairs = zip(each, leaves([disjunction], "or"), strict=True)
        closed = [self.close(proof, alternative) for proof, alternative in pairs]
        cites = dict.fromkeys([disjunction, *(fact for proof in closed for fact in proof.cites)])
        return Proof(Cases(disjunction, closed), cites)

    def close(self, proof: Proof, assumption: Fact) -> Proof:
        """End the scope of an assumption: prove inside it what rests on it."""
        assumed = leaves([assumption], "and")
        return self._placing(
            proof, lambda fact: not self.grounds(fact).isdisjoint(assumed), assumed
        )

    def resting_on(self, proof: Proof, given: Container[Fact] = ()) -> Proof:
        """With every derived fact proved inside, but for those given."""
        return self._placing(proof, lambda fact: fact not in given, ())

    def _placing(
        self, proof: Proof, is_inside: Callable[[Fact], bool], assumed: Iterable[Fact]
    ) -> Proof:
        inside: dict[Sign, Proof | Witnesses] = {}
        outside: dict[Fact, None] = {}

        def place(fact: Fact) -> None:
            self.grounds(fact)
            if not (isinstance(fact, Sign) and fact in self._reasons and is_inside(fact)):
                outside[fact] = None
            elif fact not in inside:
                for cited in self._reasons[fact].cites:
                    place(cited)
                inside[fact] = self._reasons[fact]

        for fact in proof.cites:
            place(fact)
        for fact in assumed:
            outside.pop(fact, None)
        return replace(proof, cites=outside, lemmas=(*inside.items(), *proof.lemmas))
