"""The proof of a claim with quantifiers: a module for each part, and one that joins them."""

from collections.abc import Callable
from typing import Any, cast

from qifproof.coq import claims
from qifproof.coq.citations import Citable
from qifproof.coq.constants import decided
from qifproof.coq.contexts import Context
from qifproof.coq.derivations import Follower
from qifproof.coq.expressions import Expressions
from qifproof.coq.function_variables import convexity_hypotheses
from qifproof.coq.modules import module
from qifproof.coq.numbers import Numbers
from qifproof.coq.reading import definitions_in
from qifproof.coq.scripts import Lemma, lemma
from qifproof.coq.terms import Definition, Term, Unexportable, term
from qifproof.coq.theorems import Theorem, nested
from qifproof.expansion.laws import LAWS
from qifproof.expansion.parts import Part
from qifproof.expansion.sequents import Input
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.recording import Entry
from qifproof.verification.expansions import read

# The modules that prove an ordinary claim, from its theorem, its certificate and a name.
ProvePart = Callable[[Claim, Theorem, Any, str], list[str]]


class Expanded:
    """Its `modules` prove the theorem, or else refute it at the `point`.

    They have the `needs` of the prelude that the theorem has not.
    """

    def __init__(
        self,
        traced: Trace,
        theorem: Theorem,
        certificate: Any,
        numbers: Numbers,
        prove_part: ProvePart,
        used: Callable[[Claim], Citable],
    ) -> None:
        argued, certificates = read(traced, certificate)
        self._theorem, self._numbers, self._expansion = theorem, numbers, argued.main
        self.modules: list[str] = []
        self.needs: list[Definition] = []
        self.point: list[Term] = []

        derivation = self._expansion.derivation
        self._root, _ = derivation.steps[0]
        parts = [
            (cast(Part, claim.function), self._part(claim, number, certificates[claim], prove_part))
            for number, claim in enumerate(self._expansion.claims, start=1)
        ]
        applied = (rule.data["lemma"] for _, rule in derivation.steps if rule.rule == "lemma")
        lemmas = {
            each: self._law(each) if each in LAWS.values() else used(each) for each in applied
        }
        expressions = Expressions({}, numbers, run=self._root.world.variables)
        self._follower = Follower(derivation, expressions, parts, lemmas)
        point, step = self._expansion.point, self._expansion.step
        if point and step is not None:
            self._disprove(point, traced.entries[step])
        else:
            for variable, parameter in zip(self._root.variables, theorem.variables, strict=True):
                expressions.declare(variable, parameter)
            self._prove()
        self.needs += definitions_in(expressions.translations())

    def _part(self, claim: Claim, number: int, certificate: Any, prove: ProvePart) -> Citable:
        theorem = Theorem(trace(claim), self._numbers)
        self.needs += theorem.needs
        # No claim's module has a prime in its name, so none can clash with this one.
        name = f"Part'{number}"
        if claim in self._expansion.to_verify:
            self.modules += prove(claim, theorem, certificate, name)
        else:
            whole = nested(theorem.clauses)
            self.modules.append(module(name, (), lemma(whole, decided(whole))))
        return Citable(theorem.sizes, theorem.variables, theorem.clauses, f"{name}.whole")

    def _law(self, law: Claim) -> Citable:
        """In the words of its Python code. Coq compares those with the statement in theory/."""
        theorem = Theorem(trace(law), self._numbers)
        self.needs += theorem.needs
        return Citable(theorem.sizes, theorem.variables, theorem.clauses, law.name)

    def _prove(self) -> None:
        theorem, context = self._theorem, Context(self._numbers.conditions)
        for domain in theorem.domains:
            context.suppose(domain.condition)
        steps = self._root.pending
        context.suffices(nested(self._follower.clauses(steps)), nested([*theorem.steps.values()]))
        self._follower.prove_all(context, self._root, steps)
        parameters = [*theorem.sizes, *theorem.variables, *convexity_hypotheses(theorem.variables)]
        whole = Lemma(nested(theorem.clauses), context.script)
        self.modules.append(module(claims.STEPS, parameters, whole))

    def _disprove(self, point: Input, failing: Entry) -> None:
        """The claim's hypotheses hold at the point, so it gives the step that is false there."""
        theorem, context = self._theorem, Context(self._numbers.conditions)
        self.point, functions = claims.at_a_point(theorem, *point)
        if functions:
            raise Unexportable("it has quantifiers, and its counterexample has a convex function")
        instance = Citable(theorem.sizes, theorem.variables, theorem.clauses, "").at(self.point)
        claimed = context.suppose(whole := nested(instance.clauses))
        denial = [self._follower.have(context, self._root, step) for step in self._root.pending][-1]
        condition = instance.clauses[theorem.clauses.index(theorem.steps[failing])].condition
        holds = context.from_sources(condition, [claimed])
        fails = context.reworded(denial, term("not", condition))
        context.script.append(("exact", (fails.proof, holds.proof)))
        self.modules.append(module(claims.STEPS, (), Lemma(term("not", whole), context.script)))
