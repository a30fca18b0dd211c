"""Putting a proof in order, with what several cases derive alike derived only once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search.inlining import Computation, computations_in, inlined
from qifproof.provers.search.proofs import Cases, Identity, InfeasibleCore, Proof, Recall, Witnesses

# Facts that are written alike have the same key.
Keys = frozenset[int]


@dataclass(frozen=True)
class Step:
    """The fact `rest` holds, since each of `sides` is refuted: its negation, or its alternatives.

    In a split, `rest` is alternative number `place` of the disjunction that is its `source`.
    """

    rest: Fact
    gives: Keys
    sides: tuple[Chain, ...]
    source: Fact | Witnesses | None = None
    cites: Keys = frozenset()
    place: int = 0

    @cached_property
    def needs(self) -> Keys:
        return self.cites.union(*(side.needs for side in self.sides))


@dataclass(frozen=True)
class Chain:
    """A refutation of the fact `case`: some steps, and a last that has no proof within it."""

    case: Fact | None
    assumed: Keys
    steps: tuple[Step, ...]
    last: Identity | Cases | Recall
    cites: Keys

    @cached_property
    def needs(self) -> Keys:
        needed = self.cites
        for step in reversed(self.steps):
            needed = (needed - step.gives) | step.needs
        return needed - self.assumed

    @cached_property
    def size(self) -> int:
        return 1 + sum(side.size for step in self.steps for side in step.sides)

    def recalled(self) -> Iterator[InfeasibleCore]:
        yield from (each for s in self.steps for side in s.sides for each in side.recalled())
        if isinstance(self.last, Recall):
            yield self.last.core


class Layout:
    def __init__(self) -> None:
        self._keys: dict[Fact, int] = {}
        self._contents: dict[object, int] = {}

    def key(self, fact: Fact) -> int:
        if fact not in self._keys:
            content = (
                (fact.relation, frozenset(fact.polynomial.items()))
                if isinstance(fact, Sign)
                else (fact.op, *map(self.key, fact.parts))
            )
            self._keys[fact] = self._contents.setdefault(content, len(self._contents))
        return self._keys[fact]

    def _keys_of(self, facts: Iterable[Fact]) -> Keys:
        return frozenset(map(self.key, leaves(facts, "and")))

    def of(self, proof: Proof, facts: Iterable[Fact]) -> Chain:
        return self._tidy(self._chain(proof, None, {}), self._keys_of(facts))

    def _chain(
        self, proof: Proof, case: Fact | None, computations: Mapping[Fact, list[Computation]]
    ) -> Chain:
        """Every split goes on in its largest case, so that the whole proof is one sequence."""
        steps: list[Step] = []
        computations = dict(computations)
        for lemma, why in proof.lemmas:
            if isinstance(why, Witnesses):
                gives, cites = self._keys_of([why.result]), self._keys_of(why.cites)
                steps.append(Step(why.result, gives, (), why, cites))
                continue
            side = _hoist(self._chain(why, lemma.negation, computations), steps)
            steps.append(Step(lemma, self._keys_of([lemma]), (side,)))
            computations[lemma] = computations_in(lemma, why)
        assumed, last = self._keys_of([case] if case else []), proof.last
        if proof.core and proof.core.recalled:
            last = Recall(proof.core, {}, proof.core.facts)
        if isinstance(last, Recall):
            return Chain(case, assumed, tuple(steps), last, self._keys_of(last.facts))
        if isinstance(last, Identity):
            last = inlined(last, computations)
            return Chain(case, assumed, tuple(steps), last, self._keys_of(last.cites))
        cases, cites = leaves([last.disjunction], "or"), self._keys_of([last.disjunction])
        if not cases:
            return Chain(case, assumed, tuple(steps), last, cites)
        each = [self._chain(*pair, computations) for pair in zip(last.each, cases, strict=True)]
        place = max(range(len(each)), key=lambda index: (each[index].size, index))
        main = each.pop(place)
        sides = tuple(_hoist(side, steps) for side in each)
        steps.append(Step(cases[place], main.assumed, sides, last.disjunction, cites, place))
        return replace(main, case=case, assumed=assumed, steps=(*steps, *main.steps))

    def _tidy(self, chain: Chain, known: Keys) -> Chain:
        """Without the steps whose result is known already, or never needed."""
        known, fresh = known | chain.assumed, []
        for step in chain.steps:
            if not step.gives <= known:
                fresh.append(replace(step, sides=tuple(self._tidy(s, known) for s in step.sides)))
                known |= step.gives
        needed = chain.cites
        kept: list[Step] = []
        for step in reversed(fresh):
            if step.gives & needed:
                kept.append(step)
                needed |= step.needs
        return replace(chain, steps=tuple(reversed(kept)))


def _hoist(side: Chain, outer: list[Step]) -> Chain:
    """Move the steps that do not rest on the side's own case to the end of `outer`."""
    local, kept = set(side.assumed), []
    for step in side.steps:
        if step.needs & local:
            kept.append(step)
            local |= step.gives
        else:
            outer.append(step)
    return replace(side, steps=tuple(kept))
