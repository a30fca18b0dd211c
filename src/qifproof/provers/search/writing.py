"""Proofs as the JSON of a certificate."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from qifproof.checker.facts import Fact, Sign, leaves, signs_in
from qifproof.checker.polynomials import Polynomial
from qifproof.checker.renaming import renamed
from qifproof.provers.encoding import number_data, polynomial_data
from qifproof.provers.search.layout import Chain, Layout
from qifproof.provers.search.proofs import Cases, Identity, InfeasibleCore, Proof, Recall, Witnesses


class Writer:
    """Writes the obligations in turn. The checker numbers new unknowns as read, from `first`."""

    def __init__(self, first: int) -> None:
        self._layout, self._next = Layout(), first
        self._numbers: dict[int, int] = {}
        self._cores: dict[InfeasibleCore, int] = {}

    def obligation(self, proof: Proof, facts: Sequence[Fact]) -> list[Any]:
        """For a checker whose list of facts is `facts`."""
        self._cores, steps = {}, list[Any]()
        chain = self._prepared(proof, facts, steps)
        return steps + self._chain(chain, list(map(self._layout.key, facts)))

    def _prepared(self, proof: Proof, facts: Sequence[Fact], steps: list[Any]) -> Chain:
        """Its chain, once the infeasible cores that it recalls are among the steps."""
        chain = self._layout.of(proof, facts)
        for each in chain.recalled():
            if each not in self._cores:
                own = self._prepared(each.proof, each.facts, steps)
                by = self._chain(own, list(map(self._layout.key, each.facts)))
                steps.append({"absurd": list(map(self._fact, each.facts)), "by": by})
                self._cores[each] = len(self._cores)
        return chain

    def _chain(self, chain: Chain, known: list[int]) -> list[Any]:
        key, written = self._layout.key, list[Any]()
        known = known + [key(part) for part in leaves([chain.case] if chain.case else [], "and")]
        for count, step in enumerate(chain.steps, start=1):
            if isinstance(step.source, Witnesses):
                written.append(self._witnesses(step.source, known))
            elif step.source is not None:
                each = list(step.sides)
                each.insert(step.place, replace(chain, case=step.rest, steps=chain.steps[count:]))
                cases = [self._chain(case, known) for case in each]
                return [*written, {"cases": known.index(key(step.source)), "each": cases}]
            elif isinstance(step.rest, Sign):
                have, by = self._polynomial(step.rest.polynomial), self._chain(step.sides[0], known)
                written.append({"have": have, "is": step.rest.relation, "by": by})
            known += map(key, leaves([step.rest], "and"))
        return [*written, self._last(chain.last, known)]

    def _witnesses(self, step: Witnesses, known: list[int]) -> dict[str, Any]:
        [position] = (known.index(self._layout.key(fact)) for fact in step.cites)
        for unknown in step.unknowns:
            self._numbers[unknown], self._next = self._next, self._next + 1
        if step.numerator is None:
            return {"mix": position}
        return {"quotient": self._polynomial(step.numerator), "over": position}

    def _last(self, last: Identity | Cases | Recall, known: list[int]) -> dict[str, Any]:
        def position(fact: Fact) -> int:
            return known.index(self._layout.key(fact))

        if isinstance(last, Cases):
            return {"cases": position(last.disjunction), "each": []}
        if isinstance(last, Recall):
            signs = (sign for fact in last.core.facts for sign in signs_in(fact))
            used = {u for sign in signs for monomial in sign.polynomial for u in monomial}
            return {
                "recall": self._cores[last.core],
                "renaming": [[u, v] for u, v in sorted(last.renaming.items()) if u in used],
                "facts": list(map(position, last.facts)),
            }
        products = [
            [number_data(weight), sorted(map(position, factors)), *map(self._polynomial, roots)]
            for weight, factors, roots in last.products
        ]
        modulo = [[position(fact), self._polynomial(times)] for fact, times in last.modulo]
        return {"identity": products} | ({"modulo": modulo} if modulo else {})

    def _polynomial(self, polynomial: Polynomial) -> Any:
        return polynomial_data(renamed(polynomial, self._numbers))

    def _fact(self, fact: Fact) -> list[Any]:
        if isinstance(fact, Sign):
            return [fact.relation, self._polynomial(fact.polynomial)]
        return [fact.op, list(map(self._fact, fact.parts))]
