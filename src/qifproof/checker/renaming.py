"""Symmetry: facts that no values meet are met by none after their unknowns are renamed."""

from collections.abc import Mapping
from typing import Any

from qifproof.checker.facts import Fact, Junction, Sign
from qifproof.checker.polynomials import Polynomial, add, insist, subtract
from qifproof.checker.proofs import Recall, Scope


def read_fact(data: Any, scope: Scope) -> Fact:
    """[">", p], [">=", p] or ["=", p]; or "and" or "or" with a list of facts."""
    op, operand = data
    if op in ("and", "or"):
        return Junction(op, tuple(read_fact(part, scope) for part in operand))
    insist(op in (">", ">=", "="), "absurd: the relation is not one of >, >=, =")
    return Sign(scope.polynomial(operand), op)


def recall(facts: list[Fact], step: Any, scope: Scope) -> Recall:
    """A case is closed if it has each fact of an earlier infeasible core, under one renaming."""
    number, earlier = step["recall"], scope.at_a_fixed_size.cores
    insist(type(number) is int and 0 <= number < len(earlier), "recall: no such infeasible core")
    renaming = dict(step["renaming"])
    known = range(scope.at_a_fixed_size.unknowns)
    named = (*renaming, *renaming.values())
    insist(all(type(u) is int and u in known for u in named), "recall: no such unknown")
    cited = [scope.citation(facts, position) for position in step["facts"]]
    here, there = Contents({}, numbers := dict[object, int]()), Contents(renaming, numbers)
    same = [here.of(each.fact) for each in cited] == list(map(there.of, earlier[number].facts))
    insist(same, "recall: the facts cited are not those of the infeasible core, renamed")
    return Recall(earlier[number], renaming, cited)


def renamed(polynomial: Polynomial, renaming: Mapping[int, int]) -> Polynomial:
    return add({tuple(sorted(renaming.get(u, u) for u in m)): c} for m, c in polynomial.items())


class Contents:
    """Numbers facts by what they say once renamed. Parts have no order, and p = 0 is −p = 0."""

    def __init__(self, renaming: Mapping[int, int], numbers: dict[object, int]) -> None:
        self.renaming, self._numbers = renaming, numbers
        self._done: dict[Fact, int] = {}

    def of(self, fact: Fact) -> int:
        if fact not in self._done:
            self._done[fact] = self._numbers.setdefault(self._content(fact), len(self._numbers))
        return self._done[fact]

    def _content(self, fact: Fact) -> object:
        if not isinstance(fact, Sign):
            return fact.op, frozenset(map(self.of, fact.parts))
        image = renamed(fact.polynomial, self.renaming)
        sides = [image, subtract({}, image)] if fact.relation == "=" else [image]
        return fact.relation, frozenset(frozenset(side.items()) for side in sides)
