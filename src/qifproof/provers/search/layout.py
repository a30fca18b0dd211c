"""Writing a proof as a certificate, with what several cases derive alike derived only once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.encoding import number_data, polynomial_data
from qifproof.provers.search.proofs import Cases, Identity, Proof

# Facts that say the same have the same key.
Keys = frozenset[int]


@dataclass(frozen=True)
class _Step:
    """The fact `rest` holds, since each of `sides` is refuted: its negation, or its alternatives.

    In a split, `rest` is alternative number `place` of the disjunction.
    """

    rest: Fact
    gives: Keys
    sides: tuple[_Chain, ...]
    disjunction: Fact | None = None
    cites: Keys = frozenset()
    place: int = 0

    @cached_property
    def needs(self) -> Keys:
        return self.cites.union(*(side.needs for side in self.sides))


@dataclass(frozen=True)
class _Chain:
    """A refutation of the fact `case`: some steps, then an identity or a split into no cases."""

    case: Fact | None
    assumed: Keys
    steps: tuple[_Step, ...]
    last: Identity | Cases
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


def proof_data(proof: Proof, facts: Sequence[Fact]) -> list[Any]:
    """The proof as JSON, for a checker whose list of facts is `facts`."""
    layout = _Layout()
    chain = layout.tidy(layout.chain(proof, None), layout.keys(facts))
    return layout.write(chain, [layout.key(fact) for fact in facts])


class _Layout:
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

    def keys(self, facts: Iterable[Fact]) -> Keys:
        return frozenset(map(self.key, facts))

    def _assumed(self, fact: Fact | None) -> list[int]:
        return [self.key(part) for part in leaves([fact] if fact else [], "and")]

    def chain(self, proof: Proof, case: Fact | None) -> _Chain:
        """Every split goes on in its largest case, so that the whole proof is one sequence."""
        steps: list[_Step] = []
        for lemma, why in proof.lemmas:
            side = _hoist(self.chain(why, lemma.negation), steps)
            steps.append(_Step(lemma, self.keys([lemma]), (side,)))
        assumed, last = frozenset(self._assumed(case)), proof.last
        if isinstance(last, Identity):
            cited = [f for p in last.products for f in p.factors] + [f for f, _ in last.modulo]
            return _Chain(case, assumed, tuple(steps), last, self.keys(cited))
        cases = leaves([last.disjunction], "or")
        if not cases:
            return _Chain(case, assumed, tuple(steps), last, self.keys([last.disjunction]))
        each = [
            self.chain(why, alternative) for why, alternative in zip(last.each, cases, strict=True)
        ]
        place = max(range(len(each)), key=lambda index: (each[index].size, index))
        main = each.pop(place)
        sides = tuple(_hoist(side, steps) for side in each)
        cites = self.keys([last.disjunction])
        steps.append(_Step(cases[place], main.assumed, sides, last.disjunction, cites, place))
        return replace(main, case=case, assumed=assumed, steps=(*steps, *main.steps))

    def tidy(self, chain: _Chain, known: Keys) -> _Chain:
        """Without the steps whose result is known already, or never needed."""
        known, fresh = known | chain.assumed, []
        for step in chain.steps:
            if not step.gives <= known:
                fresh.append(replace(step, sides=tuple(self.tidy(s, known) for s in step.sides)))
                known |= step.gives
        needed = chain.cites
        kept: list[_Step] = []
        for step in reversed(fresh):
            if step.gives & needed:
                kept.append(step)
                needed |= step.needs
        return replace(chain, steps=tuple(reversed(kept)))

    def write(self, chain: _Chain, known: list[int]) -> list[Any]:
        known = known + self._assumed(chain.case)
        written: list[Any] = []
        current = written
        for step in chain.steps:
            sides = [self.write(side, known) for side in step.sides]
            if step.disjunction is not None:
                current.append({"cases": known.index(self.key(step.disjunction)), "each": sides})
                sides.insert(step.place, current := [])
            elif isinstance(step.rest, Sign):
                have = polynomial_data(step.rest.polynomial)
                current.append({"have": have, "is": step.rest.relation, "by": sides[0]})
            known += self._assumed(step.rest)
        current.append(self._last(chain.last, known))
        return written

    def _last(self, last: Identity | Cases, known: list[int]) -> dict[str, Any]:
        def position(fact: Fact) -> int:
            return known.index(self.key(fact))

        if isinstance(last, Cases):
            return {"cases": position(last.disjunction), "each": []}
        products = [
            [number_data(weight), sorted(map(position, factors)), *map(polynomial_data, roots)]
            for weight, factors, roots in last.products
        ]
        modulo = [[position(fact), polynomial_data(times)] for fact, times in last.modulo]
        return {"identity": products} | ({"modulo": modulo} if modulo else {})


def _hoist(side: _Chain, outer: list[_Step]) -> _Chain:
    """Move the steps that do not rest on the side's own case to the end of `outer`."""
    local, kept = set(side.assumed), []
    for step in side.steps:
        if step.needs & local:
            kept.append(step)
            local |= step.gives
        else:
            outer.append(step)
    return replace(side, steps=tuple(kept))
