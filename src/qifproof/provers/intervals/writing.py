"""The refutations as a certificate: the laws that they cite, and the proofs in the checker's order.

A fact is proved once, as far out as the assumptions on which it rests allow. The search cites each
law with its premise as a condition. Where that holds on every cell, it becomes an obligation.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from typing import Any

from flint import fmpq

from qifproof.checker.extension import extended
from qifproof.checker.facts import Fact, Junction, Sign
from qifproof.checker.polynomials import Polynomial
from qifproof.checker.renaming import renamed
from qifproof.checker.rules import assuming
from qifproof.provers.encoding import number_data, polynomial_data
from qifproof.provers.intervals.derivations import (
    Cases,
    Identity,
    Known,
    Refutation,
    is_disjunction,
    key_of,
    keys_added_by,
)
from qifproof.provers.intervals.terms import GrowingTranslation, Terms
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.entries import laws_data
from qifproof.provers.search.algebra import number


def certificate_proofs(
    terms: Terms, entries: Mapping[Hashable, LawData], refutations: Mapping[int, Refutation]
) -> Any:
    """There is a refutation for each obligation, and an entry for each fact that a law gives."""
    laws = _Laws(terms, entries)
    for step, refutation in refutations.items():
        laws.put_in(step, refutation)
    data = laws_data(terms.table, len(terms.statement.nodes), laws.entries)
    final = GrowingTranslation(extended(terms.statement, **data).statement)
    obligations = list(final.obligations())  # The writer adds nodes, and so definitions.
    writer = _Writer(terms, final, laws.unconditional)
    proofs = [
        writer.proof(refutation, writer.keys(assuming(known, fails)))
        for refutation, (_, known, fails) in zip(laws.refutations, obligations, strict=True)
    ]
    return data | {"proofs": proofs} if laws.entries else proofs


class _Laws:
    """The `entries` in order, and the `refutations` of their premises and of the obligations."""

    def __init__(self, terms: Terms, entries: Mapping[Hashable, LawData]) -> None:
        self._terms, self._for_facts, self._cited = terms, entries, list[LawData]()
        self.entries, self.refutations = list[LawData](), list[Refutation]()
        self.unconditional = set[Hashable]()  # the keys of the facts that they replace

    def put_in(self, step: int, refutation: Refutation) -> None:
        terms = self._terms
        earlier = (terms.holds[each.condition] for each in terms.statement.steps[:step])
        given = Junction("and", (*terms.definitions.values(), *earlier))
        everywhere = {*keys_added_by(given), *self._for_facts}
        for part in _parts_of(refutation, set(), set()):
            if isinstance(part, Cases) and part.key in self._for_facts:
                self._without_its_condition(step, part, everywhere)
        self._cite_for(step, refutation)
        self.refutations.append(refutation)

    def _without_its_condition(self, step: int, cases: Cases, everywhere: set[Hashable]) -> None:
        key, entry = cases.key, self._for_facts[cases.key]
        if "conditional" not in entry or entry in self._cited:
            return
        assert isinstance(cases.disjunction, Junction)
        denied, _ = cases.disjunction.parts
        premise = Cases(denied, cases.each[:-1]) if is_disjunction(denied) else cases.each[0]
        if premise.needs.difference(keys_added_by(denied)) <= everywhere - {key}:
            self._cite_for(step, premise)
            self._cited.append(entry)
            self.entries.append({"before": step, "cite": entry["cite"], "at": entry["at"]})
            self.refutations.append(premise)
            self.unconditional.add(key)

    def _cite_for(self, step: int, refutation: Refutation) -> None:
        for key, entry in self._for_facts.items():
            if key in refutation.needs and entry not in self._cited:
                self._cited.append(entry)
                self.entries.append({"before": step, **entry})


class _Writer:
    """The certificate has only the terms that it needs, so its unknowns have other numbers."""

    def __init__(
        self, terms: Terms, final: GrowingTranslation, unconditional: set[Hashable]
    ) -> None:
        self._terms, self._unconditional = terms, unconditional
        nodes: list[int] = []
        for op, args, value in terms.table.nodes:
            nodes.append(final.table.add(op, *(nodes[arg] for arg in args), value=value))
        final.catch_up()
        self._numbers: dict[int, int] = {}
        for node in terms.value:
            if terms.as_an_unknown(node) == node:
                [(self._numbers[node],)] = final.value[nodes[node]]
        self._originals = {new: old for old, new in self._numbers.items()}
        self._as_searched: dict[Fact, Fact] = {}

    def keys(self, facts: Sequence[Fact]) -> list[Hashable]:
        """Those of the checker's facts, in the numbers of the search."""
        return [key_of(self._original(fact)) for fact in facts]

    def _original(self, fact: Fact) -> Fact:
        if fact not in self._as_searched:
            self._as_searched[fact] = (
                Sign(renamed(fact.polynomial, self._originals), fact.relation)
                if isinstance(fact, Sign)
                else Junction(fact.op, tuple(map(self._original, fact.parts)))
            )
        return self._as_searched[fact]

    def _polynomial(self, polynomial: Polynomial) -> Any:
        return polynomial_data(renamed(polynomial, self._numbers))

    def proof(self, refutation: Refutation, keys: Sequence[Hashable]) -> list[Any]:
        """For a checker whose facts have these keys."""
        while isinstance(refutation, Cases) and refutation.key in self._unconditional:
            refutation = refutation.each[-1]
        keys, steps, visible = list(keys), [], {*keys, *self._unconditional}
        for part in _parts_of(refutation, visible, set(), self._unconditional):
            if isinstance(part, Known) and part.key not in visible and part.needs <= visible:
                assert part.by is not None
                by = self.proof(part.by, keys + keys_added_by(part.sign.negation))
                claim = self._polynomial(part.sign.polynomial)
                steps.append({"have": claim, "is": part.relation, "by": by})
                keys.append(part.key)
                visible.add(part.key)
        if isinstance(refutation, Identity):
            return [*steps, self._identity(refutation, keys)]
        pairs = zip(refutation.alternatives, refutation.each, strict=True)
        each = [self.proof(by, keys + keys_added_by(case)) for case, by in pairs]
        return [*steps, {"cases": keys.index(refutation.key), "each": each}]

    def _identity(self, identity: Identity, keys: list[Hashable]) -> dict[str, Any]:
        positions = {known: keys.index(known.key) for known in identity.cited}
        products = [
            [
                number_data(number(fmpq(weight))),
                sorted(positions[factor] for factor in factors),
                *(self._polynomial(self._terms.write(root)) for root in roots),
            ]
            for weight, factors, roots in identity.products
        ]
        multiples = [
            [positions[equation], self._polynomial(self._terms.write(multiplier))]
            for equation, multiplier in identity.multiples
        ]
        return {"identity": products, "modulo": multiples} if multiples else {"identity": products}


def _parts_of(
    refutation: Refutation,
    visible: set[Hashable],
    seen: set[Known],
    unconditional: Set[Hashable] = frozenset(),
) -> Iterator[Known | Cases]:
    """Its cases, and the derived facts that are not `visible`, each after its own parts."""
    if isinstance(refutation, Cases):
        for each in refutation.each[-1:] if refutation.key in unconditional else refutation.each:
            yield from _parts_of(each, visible, seen, unconditional)
        yield refutation
        return
    for known in refutation.cited:
        if known.by and known not in seen and known.key not in visible:
            seen.add(known)
            yield from _parts_of(known.by, visible, seen, unconditional)
            yield known
