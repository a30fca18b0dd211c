"""Shortening a finished proof, as a compiler would shorten code.

A step that does not need its case's assumption is hoisted out of the case, so that what several
cases derive alike is derived once. Steps whose results are known or never cited are dropped. For
this the tree is read as a chain: each split goes on in its largest case, and the others are side
proofs.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from qifproof.checker.facts import Fact, Sign, leaves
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
    Step,
)
from qifproof.provers.search.inlining import Computation, computations_in, inlined
from qifproof.provers.search.symmetry import ClosedCases

Keys = frozenset[int]  # of facts; see Compactor.key
Computations = Mapping[Fact, list[Computation]]
# The cores that have been compacted, by the numbers that the search gave them.
Cores = dict[int, InfeasibleCore]


@dataclass(frozen=True)
class _Link:
    """A `rule` that `gives` some facts, from those that it `cites` and from its side proofs.

    The `sides` stand for the proofs within the rule. A split gives its alternative number `main`,
    and has a side for each of the others.
    """

    rule: Have | Mixture | Quotient | Cases
    gives: Keys
    cites: Keys = frozenset()
    sides: tuple[_Chain, ...] = ()
    main: int = 0

    @cached_property
    def needs(self) -> Keys:
        return self.cites.union(*(side.needs for side in self.sides))


@dataclass(frozen=True)
class _Chain:
    """A refutation of the facts `assumed`. Its `last` rule has no proof within it."""

    assumed: Keys
    links: tuple[_Link, ...]
    last: Last
    last_cites: Keys

    @cached_property
    def needs(self) -> Keys:
        """The facts that it takes from outside."""
        needed = self.last_cites
        for link in reversed(self.links):
            needed = (needed - link.gives) | link.needs
        return needed - self.assumed

    @cached_property
    def size(self) -> int:
        return 1 + sum(side.size for link in self.links for side in link.sides)

    def recalled_cores(self) -> Iterator[InfeasibleCore]:
        for link in self.links:
            for side in link.sides:
                yield from side.recalled_cores()
        if isinstance(self.last, Recall):
            yield self.last.core


class Compactor:
    def __init__(self, closed_cases: ClosedCases) -> None:
        self._closed_cases = closed_cases
        self._keys: dict[Fact, int] = {}
        self._spellings: dict[object, int] = {}

    def key(self, fact: Fact) -> int:
        """Facts that are written alike have the same key, and a proof may cite any for another."""
        if fact not in self._keys:
            spelling: object
            if isinstance(fact, Sign):
                spelling = fact.relation, frozenset(fact.polynomial.items())
            else:
                spelling = fact.op, *map(self.key, fact.parts)
            self._keys[fact] = self._spellings.setdefault(spelling, len(self._spellings))
        return self._keys[fact]

    def _keys_of(self, facts: Iterable[Fact]) -> Keys:
        return frozenset(map(self.key, leaves(facts, "and")))

    def _keys_cited(self, citations: Iterable[Citation]) -> Keys:
        return self._keys_of(citation.source for citation in citations)

    def compacted(self, proof: Proof, facts: Sequence[Fact]) -> Proof:
        """A shorter refutation of the facts. It starts with the cores that it recalls."""
        cores: Cores = {}
        body = self._compacted(self._shared(proof), facts, cores)
        return Proof([*cores.values(), *body.steps], body.last)

    def _compacted(self, proof: Proof, facts: Sequence[Fact], cores: Cores) -> Proof:
        """Adds the cores that the proof recalls to `cores`, each after those that it recalls."""
        chain = _pruned(self._chain(proof, frozenset(), {}), self._keys_of(facts))
        for core in chain.recalled_cores():
            if core.number not in cores:
                by = self._compacted(core.by, core.facts, cores)
                cores[core.number] = InfeasibleCore(len(cores), core.facts, by)
        return _as_proof(chain, cores)

    def _shared(self, proof: Proof) -> Proof:
        """If other cases recall the core that this proof left, its own case does so too."""
        core = self._closed_cases.recalled_core_of(proof)
        if core is None:
            return proof
        return Proof(proof.steps, Recall(core, {}, [Citation(fact) for fact in core.facts]))

    def _case_chain(self, proof: Proof, case: Fact, computations: Computations) -> _Chain:
        return self._chain(self._shared(proof), self._keys_of([case]), computations)

    def _chain(self, proof: Proof, assumed: Keys, computations: Computations) -> _Chain:
        links: list[_Link] = []
        computations = dict(computations)
        for step in proof.steps:
            gives = self._keys_of([step.result])
            if isinstance(step, Have):
                side = _hoist(self._case_chain(step.by, step.claim.negation, computations), links)
                links.append(_Link(step, gives, sides=(side,)))
                computations[step.claim] = computations_in(step)
            else:
                assert isinstance(step, Mixture | Quotient)
                premise = step.disjunction if isinstance(step, Mixture) else step.divisor
                links.append(_Link(step, gives, self._keys_cited([premise])))
        last = proof.last
        if isinstance(last, Identity):
            last = inlined(last, computations)
        if not isinstance(last, Cases):
            return _Chain(assumed, tuple(links), last, self._keys_cited(last.citations))
        cites = self._keys_cited([last.disjunction])
        if not last.each:
            return _Chain(assumed, tuple(links), last, cites)
        cases = [self._case_chain(by, case, computations) for case, by in last.each]
        main = max(range(len(cases)), key=lambda index: (cases[index].size, index))
        rest = cases.pop(main)
        sides = tuple(_hoist(side, links) for side in cases)
        links.append(_Link(last, rest.assumed, cites, sides, main))
        return replace(rest, assumed=assumed, links=(*links, *rest.links))


def _hoist(side: _Chain, outer: list[_Link]) -> _Chain:
    """Move the links that do not rest on the side's own assumption to the end of `outer`."""
    local, kept = set(side.assumed), []
    for link in side.links:
        if link.needs & local:
            kept.append(link)
            local |= link.gives
        else:
            outer.append(link)
    return replace(side, links=tuple(kept))


def _pruned(chain: _Chain, known: Keys) -> _Chain:
    """The chain without the links whose results are known already, or never needed."""
    known |= chain.assumed
    new = []
    for link in chain.links:
        if not link.gives <= known:
            new.append(replace(link, sides=tuple(_pruned(side, known) for side in link.sides)))
            known |= link.gives
    needed, kept = chain.last_cites, []
    for link in reversed(new):
        if link.gives & needed:
            kept.append(link)
            needed |= link.needs
    return replace(chain, links=tuple(reversed(kept)))


def _as_proof(chain: _Chain, cores: Cores) -> Proof:
    steps: list[Step] = []
    for count, link in enumerate(chain.links, start=1):
        rule, sides = link.rule, [_as_proof(side, cores) for side in link.sides]
        if isinstance(rule, Cases):
            sides.insert(link.main, _as_proof(replace(chain, links=chain.links[count:]), cores))
            each = [(case, by) for (case, _), by in zip(rule.each, sides, strict=True)]
            return Proof(steps, Cases(rule.disjunction, each))
        if isinstance(rule, Have):
            [by] = sides
            rule = rule._replace(by=by)
        steps.append(rule)
    last = chain.last
    if isinstance(last, Recall):
        last = last._replace(core=cores[last.core.number])
    return Proof(steps, last)
