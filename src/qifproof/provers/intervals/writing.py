"""The refutations as a certificate: the laws that they cite, and the proofs in the checker's order.

A fact is proved once, as far out as the assumptions on which it rests allow.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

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
    key_of,
    keys_added_by,
)
from qifproof.provers.intervals.terms import GrowingTranslation, Terms
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.entries import laws_data
from qifproof.provers.search.algebra import number


def certificate_proofs(
    terms: Terms, entries: Mapping[object, LawData], refutations: Mapping[int, Refutation]
) -> Any:
    laws: list[LawData] = []
    cited: list[LawData] = []
    for step, refutation in refutations.items():
        for key, entry in entries.items():
            if key in refutation.needs and entry not in cited:
                cited.append(entry)
                laws.append({"before": step, **entry})
    data = laws_data(terms.table, len(terms.statement.nodes), laws)
    extension = extended(terms.statement, **data)
    final = GrowingTranslation(extension.statement)
    obligations = list(final.obligations())  # The writer adds nodes, and so definitions.
    writer, proofs = _Writer(terms, final), []
    for step, known, fails in obligations:
        facts = assuming(known, fails)
        proofs.append(writer.proof(refutations[extension.origins[step]], writer.keys(facts)))
    return data | {"proofs": proofs} if laws else proofs


class _Writer:
    """The certificate has only the terms that it needs, so its unknowns have other numbers."""

    def __init__(self, terms: Terms, final: GrowingTranslation) -> None:
        self._terms = terms
        nodes: list[int] = []
        for op, args, value in terms.table.nodes:
            nodes.append(final.table.add(op, *(nodes[arg] for arg in args), value=value))
        final.catch_up()
        self._numbers = {}
        for node, polynomial in terms.value.items():
            if polynomial == {(node,): 1}:
                [(self._numbers[node],)] = final.value[nodes[node]]
        self._originals = {new: old for old, new in self._numbers.items()}

    def keys(self, facts: Sequence[Fact]) -> list[Hashable]:
        """Those of the checker's facts, in the numbers of the search."""
        return [key_of(self._original(fact)) for fact in facts]

    def _original(self, fact: Fact, done: dict[Fact, Fact] | None = None) -> Fact:
        done = {} if done is None else done
        if fact not in done:
            if isinstance(fact, Sign):
                done[fact] = Sign(renamed(fact.polynomial, self._originals), fact.relation)
            else:
                done[fact] = Junction(fact.op, tuple(self._original(p, done) for p in fact.parts))
        return done[fact]

    def _polynomial(self, polynomial: Polynomial) -> Any:
        return polynomial_data(renamed(polynomial, self._numbers))

    def proof(self, refutation: Refutation, keys: Sequence[Hashable]) -> list[Any]:
        keys, steps = list(keys), []
        visible = set(keys)
        for known in _derived_in(refutation, visible, set()):
            if known.key not in visible and known.needs <= visible:
                assert known.by is not None
                by = self.proof(known.by, keys + keys_added_by(known.sign.negation))
                claim = self._polynomial(known.sign.polynomial)
                steps.append({"have": claim, "is": known.relation, "by": by})
                keys.append(known.key)
                visible.add(known.key)
        if isinstance(refutation, Identity):
            return [*steps, self._identity(refutation, keys)]
        pairs = zip(refutation.alternatives, refutation.each, strict=True)
        each = [self.proof(by, keys + keys_added_by(case)) for case, by in pairs]
        return [*steps, {"cases": keys.index(key_of(refutation.disjunction)), "each": each}]

    def _identity(self, identity: Identity, keys: list[Hashable]) -> dict[str, Any]:
        positions = {known: keys.index(known.key) for known in identity.cited}
        products = [
            [
                number_data(number(self._terms.one.leading_coefficient() * weight)),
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


def _derived_in(
    refutation: Refutation, visible: set[Hashable], seen: set[Known]
) -> Iterator[Known]:
    """The facts with a proof on which it rests and that are not yet visible, each after its own."""
    if isinstance(refutation, Cases):
        for each in refutation.each:
            yield from _derived_in(each, visible, seen)
        return
    for known in refutation.cited:
        if known.by and known not in seen and known.key not in visible:
            seen.add(known)
            yield from _derived_in(known.by, visible, seen)
            yield known
