"""The checker's facts as conditions, and at a fixed size the proofs of its definitions."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from typing import Any, Self

from qifproof.checker.facts import Every, Fact, Sign, Translation, leaves
from qifproof.checker.polynomials import Polynomial
from qifproof.checker.proofs import Citation
from qifproof.coq.algebra import Signed, plus, scaled, times
from qifproof.coq.conditions import Conditions
from qifproof.coq.nodes import Nodes
from qifproof.coq.scripts import Proof, Rewrite, listing
from qifproof.coq.terms import FALSE, ONE, REAL, TRUE, ZERO, Term, bind, term

Known = tuple[Term, Proof]  # A condition, and its proof.


class Facts(ABC):
    def __init__(self, nodes: Nodes, conditions: Conditions) -> None:
        self.nodes, self.conditions = nodes, conditions

    @abstractmethod
    def unknown(self, unknown: Any) -> Term: ...

    @abstractmethod
    def variable(self, variable: Any) -> Term:
        """One that a proof binds: an index, or at a fixed size an unknown."""

    @abstractmethod
    def definition(self, number: int) -> Known:
        """What is true of that unknown or symbol, in the words of the rules."""

    def restated(self, node: int, holds: bool) -> Rewrite:
        """A step's condition, in words from which its facts follow."""
        return Rewrite(self.nodes(node))

    def cited(self, citation: Citation, proof: Proof) -> Proof:
        return proof

    def summed(self, addend: Signed, factors: Sequence[Polynomial], over: Sequence[Any]) -> Signed:
        """A product of those factors, in the words of the identity that it is part of."""
        return addend

    def monomial(self, monomial: Sequence[Any]) -> Term:
        return times(map(self.unknown, monomial))

    def polynomial(self, polynomial: Polynomial) -> Term:
        return plus(scaled(polynomial[each], self.monomial(each)) for each in sorted(polynomial))

    def fact(self, fact: Fact) -> Term:
        if isinstance(fact, Sign):
            return sign(self.polynomial(fact.polynomial), fact.relation)
        if isinstance(fact, Every):
            return bind("for_all", list(map(self.variable, fact.over)), self.fact(fact.body))
        return term(fact.op, *map(self.fact, leaves([fact], fact.op)))


def sign(polynomial: Term, relation: str) -> Term:
    if relation == "=":
        return term("eq", polynomial, ZERO)
    return term("lt" if relation == ">" else "le", ZERO, polynomial)


def extreme_facts(op: str, extreme: Term, args: Sequence[Term]) -> Known:
    pairs = [(arg, extreme) if op == "max" else (extreme, arg) for arg in args]
    bounds = term("and", *(term("le", *pair) for pair in pairs), TRUE)
    attained = term("or", *(term("eq", extreme, arg) for arg in args), FALSE)
    return term("and", bounds, attained), (f"{op}_facts", args[0], listing(args[1:]))


class Shares:
    """What the rule of mixtures says of `shares`, which stand for `share cases 0`, and so on."""

    def __init__(
        self, conditions: Conditions, cases: Sequence[Term], shares: Sequence[Term]
    ) -> None:
        self._conditions, self._cases = conditions, cases
        total = reduce(lambda rest, share: term("add", share, rest), reversed(shares), ZERO)
        each = (
            term("and", sign(share, ">="), term("or", sign(share, "="), case))
            for share, case in zip(shares, cases, strict=True)
        )
        self.facts = term("and", term("eq", total, ONE), *each, TRUE)

    def proof(self, disjunction: Known) -> Proof:
        one_holds = self._conditions.derived(*disjunction, term("or", *self._cases, FALSE))
        return "mixture", listing(self._cases), one_holds

    def kept(self, proof: Proof, share: Term, polynomial: Term, relation: str) -> Known:
        """The share times a polynomial keeps the sign that this has in its case, or is 0."""
        either = term("or", sign(share, "="), sign(polynomial, relation))
        premises = [either] if relation == "=" else [sign(share, ">="), either]
        rule = "share_keeps_eq" if relation == "=" else "share_keeps_ge"
        each = (self._conditions.derived(self.facts, proof, premise) for premise in premises)
        return sign(term("mul", share, polynomial), relation), (rule, *each)


class Unknowns(Facts):
    """At a fixed size. An unknown that nothing has introduced may be any number, so it is 0."""

    def __init__(self, nodes: Nodes, conditions: Conditions, translation: Translation) -> None:
        super().__init__(nodes, conditions)
        own = (node for node, value in translation.value.items() if value == {(node,): 1})
        self._values = {node: nodes(node) for node in own}

    def given(self, values: Mapping[int, Term]) -> Self:
        """With these unknowns alone."""
        other = copy.copy(self)
        other._values = dict(values)
        return other

    def naming(self, unknowns: Iterable[int]) -> Self:
        return self.given(self._values | {each: self.variable(each) for each in unknowns})

    def unknown(self, unknown: int) -> Term:
        return self._values.get(unknown, ZERO)

    def variable(self, variable: int) -> Term:
        return term("variable", REAL, label=variable)

    def definition(self, number: int) -> Known:
        u = self.nodes(number)
        if u.op in ("max", "min"):
            return extreme_facts(u.op, u, u.args)
        if u.op == "where":
            condition, then, otherwise = u.args
            one, other = term("eq", u, then), term("eq", u, otherwise)
        else:
            top, bottom, *if_zero = u.args
            condition, other = sign(bottom, "="), term("eq", term("mul", u, bottom), top)
            if not if_zero:
                return term("or", condition, other), ("div_facts", *u.args)
            one = term("eq", u, *if_zero)
        cases = term("and", condition, one), term("and", term("not", condition), other)
        return term("or", *cases), (f"{u.op}_facts", *u.args)
