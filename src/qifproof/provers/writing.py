"""A proof tree as the JSON of a certificate, which checker/rules.py reads back.

A search cites facts and variables themselves, and a certificate cites their positions.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, assert_never

from qifproof.checker.facts import Fact, Sign, leaves, unknowns_in
from qifproof.checker.polynomials import Polynomial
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
    Replace,
    Step,
    Variables,
)
from qifproof.checker.renaming import renamed
from qifproof.checker.sums import (
    SAME,
    Term,
    axis_of_variable,
    indices_of,
    is_variable,
    opened,
    symbol_of,
)
from qifproof.provers.encoding import number_data, polynomial_data


class _Visible(NamedTuple):
    """The checker's lists at one point of a proof: of facts, by their keys, and of variables."""

    keys: list[Hashable]
    variables: Variables = ()

    def opening(self, variables: Variables) -> "_Visible":
        return _Visible(self.keys, (*self.variables, *variables))


class _Writer(ABC):
    """Writes every rule. The subclasses differ in how they spell polynomials and products.

    A citation gets the position of the first fact that has the same `key` as the one cited.
    """

    def __init__(self, key: Callable[[Fact], Hashable], first_new_unknown: int = 0) -> None:
        self._key = key
        # The checker numbers the unknowns that proofs introduce in the order in which it reads.
        self._next_unknown = first_new_unknown
        self._renumbered: dict[int, int] = {}

    @abstractmethod
    def _polynomial(self, polynomial: Polynomial, variables: Variables) -> Any: ...

    @abstractmethod
    def _factors(self, factors: Sequence[Citation], visible: _Visible) -> list[Any]: ...

    def data(self, proof: Proof, facts: Sequence[Fact]) -> list[Any]:
        """The proof, for a checker whose list of facts is `facts`."""
        return self._proof(proof, _Visible([self._key(fact) for fact in facts]))

    def _assuming(self, visible: _Visible, fact: Fact) -> _Visible:
        added = [self._key(part) for part in leaves([fact], "and")]
        return _Visible(visible.keys + added, visible.variables)

    def _proof(self, proof: Proof, visible: _Visible) -> list[Any]:
        written = []
        for step in proof.steps:
            written.append(self._step(step, visible))
            visible = self._assuming(visible, step.result)
        return [*written, self._last(proof.last, visible)]

    def _step(self, step: Step, visible: _Visible) -> dict[str, Any]:
        match step:
            case Have():
                return self._have(step, visible)
            case Replace():
                return {
                    "replace": _term(step.old, visible.variables),
                    "with": _term(step.new, visible.variables),
                    "since": self._citation(step.since, visible),
                    "in": self._citation(step.within, visible),
                }
            case Mixture():
                self._introduce(step.shares)
                return {"mix": self._citation(step.disjunction, visible)}
            case Quotient():
                self._introduce([step.unknown])
                return {
                    "quotient": self._polynomial(step.numerator, visible.variables),
                    "over": self._citation(step.divisor, visible),
                }
            case InfeasibleCore():
                facts = [self._fact(fact) for fact in step.facts]
                return {"absurd": facts, "by": self.data(step.by, step.facts)}
        assert_never(step)

    def _have(self, step: Have, visible: _Visible) -> dict[str, Any]:
        inner, claim = visible.opening(step.over), step.claim
        data = {"have": self._polynomial(claim.polynomial, inner.variables), "is": claim.relation}
        if step.over:
            data["for"] = _axes(step.over)
        data["by"] = self._proof(step.by, self._assuming(inner, claim.negation))
        return data

    def _introduce(self, unknowns: Sequence[int]) -> None:
        for unknown in unknowns:
            self._renumbered[unknown] = self._next_unknown
            self._next_unknown += 1

    def _last(self, last: Last, visible: _Visible) -> dict[str, Any]:
        match last:
            case Identity():
                return self._identity(last, visible)
            case Cases():
                each = [self._proof(by, self._assuming(visible, case)) for case, by in last.each]
                return {"cases": self._citation(last.disjunction, visible), "each": each}
            case Recall():
                used = unknowns_in(last.core.facts)
                return {
                    "recall": last.core.number,
                    "renaming": [[u, last.renaming[u]] for u in used if u in last.renaming],
                    "facts": [self._citation(each, visible) for each in last.citations],
                }
        assert_never(last)

    def _identity(self, identity: Identity, visible: _Visible) -> dict[str, Any]:
        products, multiples = [], []
        for weight, factors, roots, over in identity.products:
            inner = visible.opening(over)
            squared = [self._polynomial(root, inner.variables) for root in roots]
            cited = self._factors(factors, inner)
            products.append(_summed(over, [number_data(weight), cited, *squared]))
        for equality, multiplier, over in identity.multiples:
            inner = visible.opening(over)
            times = self._polynomial(multiplier, inner.variables)
            multiples.append(_summed(over, [self._citation(equality, inner), times]))
        return {"identity": products, "modulo": multiples} if multiples else {"identity": products}

    def _citation(self, citation: Citation, visible: _Visible) -> Any:
        position = visible.keys.index(self._key(citation.source))
        if not citation.indices:
            return position
        return [position, *(_term(index, visible.variables) for index in citation.indices)]

    def _fact(self, fact: Fact) -> list[Any]:
        if isinstance(fact, Sign):
            return [fact.relation, self._polynomial(fact.polynomial, ())]
        return [fact.op, [self._fact(part) for part in fact.parts]]


class FixedSizeWriter(_Writer):
    """One serves all the obligations of a statement, in order, as new unknowns are numbered on."""

    def _polynomial(self, polynomial: Polynomial, variables: Variables) -> Any:
        return polynomial_data(renamed(polynomial, self._renumbered))

    def _factors(self, factors: Sequence[Citation], visible: _Visible) -> list[Any]:
        return sorted(self._citation(factor, visible) for factor in factors)


class NamedSizeWriter(_Writer):
    def __init__(self) -> None:
        super().__init__(key=lambda fact: fact)

    def _polynomial(self, polynomial: Polynomial, variables: Variables) -> Any:
        terms = []
        for monomial, coefficient in sorted(polynomial.items()):
            bound, factors = opened(monomial)
            written = [_term(factor, (*variables, *bound)) for factor in factors]
            terms.append([number_data(coefficient), _axes(bound), *written])
        return terms

    def _factors(self, factors: Sequence[Citation], visible: _Visible) -> list[Any]:
        return [self._citation(factor, visible) for factor in factors]


def _axes(variables: Variables) -> list[int]:
    return [axis_of_variable(variable) for variable in variables]


def _summed(over: Variables, addend: list[Any]) -> Any:
    return {"sum": _axes(over), "of": addend} if over else addend


def _term(term: Term, variables: Variables) -> Any:
    if is_variable(term):
        # An inner sum may bind a variable again, and then hides the outer one.
        return max(place for place, variable in enumerate(variables) if variable == term)
    symbol = "=" if symbol_of(term) == SAME else symbol_of(term)
    return [symbol, *(_term(index, variables) for index in indices_of(term))]
