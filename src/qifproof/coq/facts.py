"""The checker's facts as Coq's conditions, under an interpretation of their unknowns.

fixed_sizes.py and named_sizes.py each give a model: an interpretation with the proofs that the
checker's definitions hold in it. What the two share is here.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import reduce
from typing import Any

from qifproof.checker.facts import Every, Fact, Sign, leaves
from qifproof.checker.polynomials import Polynomial
from qifproof.checker.proofs import Citation
from qifproof.coq.algebra import Signed, plus, scaled, times
from qifproof.coq.conditions import Conditions
from qifproof.coq.nodes import Nodes
from qifproof.coq.scripts import Known, Proof, listing
from qifproof.coq.terms import FALSE, ONE, TRUE, ZERO, Term, bind, term


class Interpretation(ABC):
    """A term for each of the checker's unknowns, and so for each polynomial and fact."""

    def __init__(self, nodes: Nodes, conditions: Conditions) -> None:
        self.nodes, self.conditions = nodes, conditions

    @abstractmethod
    def unknown(self, unknown: Any) -> Term: ...

    @abstractmethod
    def variable(self, variable: Any) -> Term:
        """A variable that a proof binds: an index, or at a fixed size an unknown."""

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


class Model(Interpretation):
    """An interpretation that proves what the checker assumes.

    The checker normalizes sums and indices as it goes. At a fixed size there are none, so there
    `restated`, `cited` and `summed` have nothing to do.
    """

    @abstractmethod
    def definition(self, number: int) -> Known:
        """A condition from which the checker's definition of that unknown or symbol follows."""

    def restated(self, node: int, known: Known, holds: bool) -> Known:
        """Given that a node holds, or fails, a condition that implies the checker's fact."""
        return known

    def cited(self, citation: Citation, proof: Proof) -> Proof:
        """A proof of the cited instance, from one of the fact that is its source."""
        return proof

    def summed(self, addend: Signed, factors: Sequence[Polynomial], over: Sequence[Any]) -> Signed:
        """The addend, which is the product of the factors, summed over those variables."""
        return addend


def sign(polynomial: Term, relation: str) -> Term:
    """That the polynomial is "=", ">" or ">=" 0."""
    if relation == "=":
        return term("eq", polynomial, ZERO)
    return term("lt" if relation == ">" else "le", ZERO, polynomial)


def extreme_facts(op: str, extreme: Term, args: Sequence[Term]) -> Known:
    """A "max" or a "min" bounds each of its arguments, and equals one of them."""
    if op == "max":
        bounds = [term("le", arg, extreme) for arg in args]
    else:
        bounds = [term("le", extreme, arg) for arg in args]
    attained = term("or", *(term("eq", extreme, arg) for arg in args), FALSE)
    first, *others = args
    facts = term("and", term("and", *bounds, TRUE), attained)
    return Known(facts, (f"{op}_facts", first, listing(others)))


class Shares:
    """The rule of mixtures. The first of the `cases` that holds has share 1, and the others 0.

    Its `facts` are that the shares sum to 1, and that each is at least 0, and 0 outside its case.
    """

    def __init__(
        self, conditions: Conditions, cases: Sequence[Term], shares: Sequence[Term]
    ) -> None:
        self._conditions, self._cases = conditions, cases
        total = reduce(lambda rest, share: term("add", share, rest), reversed(shares), ZERO)
        of_each = (
            term("and", sign(share, ">="), term("or", sign(share, "="), case))
            for share, case in zip(shares, cases, strict=True)
        )
        self.facts = term("and", term("eq", total, ONE), *of_each, TRUE)

    def proof(self, disjunction: Known) -> Proof:
        """Of the `facts`, given that one of the cases holds."""
        one_holds = self._conditions.derived(disjunction, term("or", *self._cases, FALSE))
        return "mixture", listing(self._cases), one_holds

    def weighted(self, proof: Proof, share: Term, polynomial: Term, relation: str) -> Known:
        """share · polynomial is "=" or ">=" 0, if the polynomial is so in the share's case.

        `proof` is that of the `facts`.
        """
        either = term("or", sign(share, "="), sign(polynomial, relation))
        if relation == "=":
            rule, premises = "share_keeps_eq", [either]
        else:
            rule, premises = "share_keeps_ge", [sign(share, ">="), either]
        facts = Known(self.facts, proof)
        proofs = (self._conditions.derived(facts, premise) for premise in premises)
        return Known(sign(term("mul", share, polynomial), relation), (rule, *proofs))
