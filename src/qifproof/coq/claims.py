"""The proof of a claim: its steps in order, each by what the certificate says of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from qifproof.checker.arguments import Argument
from qifproof.checker.certificate import sizes_of
from qifproof.checker.extension import Addition
from qifproof.checker.points import read_point
from qifproof.coq import citations
from qifproof.coq.citations import Citable
from qifproof.coq.conditions import Conditions
from qifproof.coq.constants import decided
from qifproof.coq.convexity import convex_formula
from qifproof.coq.function_variables import convex_on, convexity_hypotheses, interval_of
from qifproof.coq.gibbs import gibbs
from qifproof.coq.modules import module
from qifproof.coq.nodes import Nodes, variable, variables_in
from qifproof.coq.obligations import Prover, Refuting, Specializing
from qifproof.coq.refutations import Refuter
from qifproof.coq.scripts import Known, Lemma, Proof, Script, lemma, together
from qifproof.coq.tables import tabulated
from qifproof.coq.terms import Term, Unexportable, natural, number, size_of, term
from qifproof.coq.theorems import Clause, Theorem, nested
from qifproof.lemmas.tracing import Trace
from qifproof.logic.functions import LAWS
from qifproof.logic.functions.convex import JENSEN, LINES
from qifproof.logic.functions.patterns import A, applied, constant
from qifproof.logic.functions.record import Law
from qifproof.logic.statement import HYPOTHESES, Statement

STEPS = "Steps"


class _Goal(NamedTuple):
    """A statement in Coq's words: its `domains`, and then the steps that are `stated`.

    Those and the theorems that it `uses` are given by their place in the statement with its hints.
    """

    sizes: Sequence[Term]
    variables: Sequence[Term]
    domains: Sequence[Clause]
    stated: Mapping[int, Clause]
    uses: Mapping[int, Citable]


def proof(
    traced: Trace,
    theorem: Theorem,
    certificate: Any,
    conditions: Conditions,
    used: Mapping[Any, Citable],
    cited: Mapping[str, Citable],
    name: str = STEPS,
) -> list[str]:
    """Its modules. The lemmas that it `used` are given by claim, and those `cited` by digest."""
    entries = dict(enumerate(traced.argued_entries))
    stated = {k: theorem.steps[entry] for k, entry in entries.items() if entry in theorem.steps}
    uses = {k: used[entry.call.function] for k, entry in entries.items() if entry.call}
    modules = _Modules(conditions, cited)
    goal = _Goal(theorem.sizes, theorem.variables, theorem.domains, stated, uses)
    modules.add(name, traced.statement, certificate["proofs"], goal)
    return modules.texts


def disproof(traced: Trace, theorem: Theorem, point: Any) -> tuple[str, list[Term]]:
    """The module which shows that the statement is false at the point, and that point."""
    if "root" in point:
        raise Unexportable("its counterexample is irrational, and only rational ones are exported")
    arguments, functions = at_a_point(theorem, sizes_of(traced.statement, point), read_point(point))
    instance = Citable(theorem.sizes, theorem.variables, theorem.clauses, "claim").at(arguments)
    proof: Proof = decided(term("not", nested(instance.clauses)))
    convexity = [Clause("domain", each.condition) for each in functions]
    false = term("not", nested([*convexity, *instance.clauses]))
    if functions:
        proof = "fun h_0 =>", proof, ("h_0", *(each.proof for each in functions))
    return module(STEPS, (), lemma(false, proof)), arguments


def at_a_point(
    theorem: Theorem, numbers: Sequence[int], entries: Iterable[Any]
) -> tuple[list[Term], list[Known]]:
    """A term for each of its sizes and variables; and that those which are functions are convex."""
    sizes, values = dict(zip(theorem.sizes, map(size_of, numbers), strict=True)), iter(entries)
    arguments, functions = [*sizes.values()], list[Known]()
    for each in theorem.variables:
        if each.op == "function":
            lines = (constant(next(values)) * A + next(values) for _ in range(LINES))
            greatest = convex_formula(applied("max", *dict.fromkeys(lines)), (), interval_of(each))
            is_convex = convex_on(interval_of(each), greatest.function)
            functions.append(Known(is_convex, (greatest.proof, "I")))
            arguments.append(greatest.function)
        elif each.op == "whole":
            arguments.append(natural(int(next(values))))
        else:
            shape = [sizes.get(size, size) for size in each.args]
            arguments.append(tabulated(shape, lambda _: number(next(values))))
    return arguments, functions


class _Modules:
    """`texts` has a module for each statement that a certificate proves, the claim's own last."""

    def __init__(self, conditions: Conditions, library: Mapping[str, Citable]) -> None:
        self._conditions, self._library, self._refuter = conditions, library, Refuter()
        self.texts: list[str] = []

    def add(self, name: str, statement: Statement, proofs: Any, goal: _Goal) -> None:
        argument, convexity = Argument(statement, proofs), convexity_hypotheses(goal.variables)
        if argument.sizes:
            # No claim's module has a prime in its name, so none can clash with this one.
            variables = [
                own if own.op == "function" else variable(parameter)
                for own, parameter in zip(goal.variables, argument.stated.parameters, strict=True)
            ]
            general = self._carried(f"{name}'general", argument.stated, variables, proofs["proofs"])
            nodes = Nodes(statement.argued, goal.variables)
            at = general.at([*map(size_of, argument.sizes), *goal.variables], convexity)
            prover = Specializing(statement, argument, at, self._conditions)
            script = self._script(nodes, goal, {}, prover)
        else:
            script = self._refuting(name, argument, goal)
        whole = nested([*goal.domains, *goal.stated.values()])
        self.texts.append(
            module(name, [*goal.sizes, *goal.variables, *convexity], Lemma(whole, script))
        )

    def _carried(
        self, name: str, statement: Statement, variables: Sequence[Term], proofs: Any
    ) -> Citable:
        """A statement that the certificate carries and proves, in the checker's words."""
        theorem = citations.in_the_checkers_words(statement, variables, f"{name}.whole")
        goal = _Goal(theorem.sizes, variables, (), dict(enumerate(theorem.clauses)), {})
        self.add(name, statement, proofs, goal)
        return theorem

    def _refuting(self, name: str, argument: Argument, goal: _Goal) -> Script:
        carried = [
            self._carried(
                f"{name}'{count}", each.statement, variables_in(each.statement), each.proofs
            )
            if each.lemma is None
            else self._library[each.digest]
            for count, each in enumerate(argument.carried, start=1)
        ]
        nodes = Nodes(argument.statement, goal.variables)
        # Each of the statement's own steps comes after those that were put in before it.
        places = {origin: place for place, origin in enumerate(argument.origins)}
        moved = goal._replace(
            stated={places[origin]: clause for origin, clause in goal.stated.items()},
            uses={places[origin]: theorem for origin, theorem in goal.uses.items()},
        )
        laws = {
            place: partial(self._law, nodes, added, carried)
            for place, added in argument.added.items()
        }
        prover = Refuting(argument, nodes, self._conditions, self._refuter)
        return self._script(nodes, moved, laws, prover)

    def _law(
        self, nodes: Nodes, added: Addition, carried: Sequence[Citable], premise: Known
    ) -> Known:
        """A fact that the certificate puts in. The premise is the step before it, if it has one."""
        if added.citation:
            cited = added.entry["cite"]
            theorem: Citable | Law
            if cited == JENSEN and added.citation.lemma:
                theorem = citations.jensen(added.citation.lemma.general)
            else:
                theorem = LAWS[cited] if isinstance(cited, str) else carried[cited]
            if added.entry.get("conditional") is True:
                return citations.used(added.citation, nodes, theorem)
            return citations.cited(added.citation, nodes, theorem, premise, self._conditions)
        if added.rule == "gibbs":
            return gibbs(added.entry, nodes, self._conditions, premise)
        condition = nodes(added.entry["enclosure"])
        return Known(condition, decided(condition))

    def _script(
        self,
        nodes: Nodes,
        goal: _Goal,
        laws: Mapping[int, Callable[[Known], Known]],
        prover: Prover,
    ) -> Script:
        """It proves what `nested` makes of the domains and the steps that are stated."""
        names, stated = self._refuter.names, goal.stated
        inside = [Known(domain.condition, next(names)) for domain in goal.domains]
        script: Script = [("intros", *(each.proof for each in inside))] if inside else []
        known = in_domains = together(inside)
        last = max(stated)
        for place, step in enumerate(nodes.statement.steps):
            condition = stated[place].condition if place in stated else nodes(step.condition)
            if step.kind == "use":
                known = citations.used(step, nodes, goal.uses[place])
            elif step.kind == "law":
                condition, by = laws[place](known)
                known = Known(condition, next(names))
                script += [("assert", condition, "as", known.proof), [("exact", by)]]
            elif step.kind in HYPOTHESES and place not in stated:
                known = in_domains
            elif step.kind in HYPOTHESES:
                known = Known(condition, next(names))
                script.append(("intro", known.proof))
                if place == last:
                    script.append(("exact I",))
            elif (steps := prover.prove(place, condition)) is not None:
                known = Known(condition, next(names))
                script += [("assert", condition, "as", known.proof), steps]
                if place == last:
                    script.append(("exact", known.proof))
                elif place in stated:
                    script.append(("refine", ("conj", known.proof, "_")))
            else:
                continue
            prover.learn(place, known)
        return script
