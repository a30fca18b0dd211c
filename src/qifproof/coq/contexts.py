"""What is known at a place in the proof of a claim with quantifiers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import count

from qifproof.coq.conditions import DISAGREE, Conditions
from qifproof.coq.scripts import TRIVIAL, Known, Proof, Script, conjunct, together
from qifproof.coq.terms import (
    FALSE,
    SORTS,
    Term,
    Unexportable,
    instantiated,
    positions,
    size_bound_by,
    subterms,
)


class Context:
    """The `facts` with their proofs, and the `script` that has led to them.

    Each of the `values` is what a bound variable of that sort was taken to be.
    """

    def __init__(self, conditions: Conditions) -> None:
        self.conditions, self._names = conditions, (f"h_{k}" for k in count(1))
        self.facts: dict[Term, Proof] = {}
        self.values: list[tuple[Term, Term]] = []
        self.script: Script = []

    def branch(self) -> Context:
        """For the next goal that the script has opened. What it learns stays there."""
        inner = copy(self)
        inner.facts, inner.values = dict(self.facts), list(self.values)
        inner.script = []
        self.script.append(inner.script)
        return inner

    def new_name(self) -> str:
        return next(self._names)

    def taking(self, binder: Term, values: Sequence[Term]) -> Term:
        """The body of these nested binders, at values that are then among those taken."""
        for value in values:
            self.values.append((size_bound_by(binder), value))
            binder = instantiated(binder, value)
        return binder

    def named(self, condition: Term) -> Known:
        """A fact under a new name, which the caller has Coq give it."""
        self.facts[condition] = name = next(self._names)
        return Known(condition, name)

    def suppose(self, condition: Term) -> Known:
        """The premise of the goal."""
        known = self.named(condition)
        self.script.append(("intro", known.proof))
        return known

    def to_prove(self, condition: Term) -> Context:
        """The branch in which to prove it. After that it is a fact here."""
        name = next(self._names)
        self.script.append(("assert", condition, "as", name))
        inner = self.branch()
        self.facts[condition] = name
        return inner

    def learn(self, known: Known) -> Known:
        self.to_prove(known.condition).script.append(("exact", known.proof))
        return Known(known.condition, self.facts[known.condition])

    def suffices(self, enough: Term, goal: Term) -> None:
        """Makes the goal one that says as much in other words, or more."""
        if enough is not goal:
            self.apply(self.implication(enough, goal))

    def apply(self, implication: Proof) -> None:
        self.script.append(("refine", (implication, "_")))

    def implication(self, premise: Term, goal: Term) -> Proof:
        if found := self.conditions.implication(premise, goal):
            return found
        raise Unexportable(DISAGREE)

    def reworded(self, known: Known, wanted: Term) -> Known:
        return Known(wanted, self.conditions.derived(known, wanted))

    def known(self, condition: Term) -> Known:
        if proof := self.proof_of(condition):
            return Known(condition, proof)
        raise Unexportable(DISAGREE)

    def proof_of(self, wanted: Term) -> Proof | None:
        """From one fact in other words, or from one for each of its conjuncts."""
        if wanted in self.facts:
            return self.facts[wanted]
        for fact in (TRIVIAL, *self._latest_first()):
            if implication := self.conditions.implication(fact.condition, wanted):
                return implication, fact.proof
        if wanted.op == "and" and all(proofs := list(map(self.proof_of, wanted.args))):
            return together(
                [Known(*each) for each in zip(wanted.args, filter(None, proofs), strict=True)]
            ).proof
        everything = together(self._latest_first())
        implication = self.conditions.implication(everything.condition, wanted)
        return implication and (implication, everything.proof)

    def _latest_first(self) -> list[Known]:
        return [Known(*fact) for fact in reversed(self.facts.items())]

    def from_sources(self, wanted: Term, sources: Sequence[Known]) -> Known:
        """From what one of them says once its premises are proved, or else from the facts."""
        for source in sources:
            if proof := self._following(source, wanted, at_values=False):
                return Known(wanted, proof)
        return self.known(wanted)

    def existence(self, wanted: Term) -> Known | None:
        """A "there is" over a domain, from a fact that says so for all values of some variables."""
        for fact in self._latest_first():
            if proof := self._following(fact, wanted, at_values=True):
                return Known(wanted, proof)
        return None

    def _following(self, source: Known, wanted: Term, *, at_values: bool) -> Proof | None:
        if source.condition is wanted:
            return source.proof
        if at_values and not _has_an_existential(source.condition):
            return None
        for consequence in self._consequences(source, at_values=at_values):
            if proof := self._following(consequence, wanted, at_values=at_values):
                return proof
            if source.condition.op == "and":
                # A lemma's steps say that its suprema are defined, which a later rule may need.
                self.facts.setdefault(*consequence)
        if at_values and source.condition.op != "for_some":
            return None
        implication = self.conditions.implication(source.condition, wanted)
        return implication and (implication, source.proof)

    def _consequences(self, source: Known, *, at_values: bool) -> Iterator[Known]:
        whole, proof = source
        if whole.op == "and":
            for place, part in enumerate(whole.args):
                yield Known(part, conjunct(proof, place, len(whole.args)))
        elif whole.op == "implies" and (premise := self.proof_of(whole.args[0])):
            yield Known(whole.args[1], (proof, premise))
        elif whole.op == "not" and not at_values and (premise := self.proof_of(whole.args[0])):
            yield Known(FALSE, (proof, premise))
        elif whole.op == "for_all" and at_values:
            sort = size_bound_by(whole)
            taken = [value for own, value in reversed(self.values) if own is sort]
            for value in positions(sort) if sort.op == "fixed" else taken:
                yield Known(instantiated(whole, value), (proof, value))


def _has_an_existential(condition: Term) -> bool:
    return any(
        part.op == "for_some" and size_bound_by(part).op in SORTS for part in subterms([condition])
    )
