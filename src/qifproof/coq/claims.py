"""The script of a theorem: its steps in order, each by what the certificate says of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from qifproof.checker.arguments import Argument
from qifproof.checker.certificate import sizes_of
from qifproof.checker.points import read_point
from qifproof.coq import nodes as statements
from qifproof.coq.conditions import Conditions
from qifproof.coq.constants import decided
from qifproof.coq.laws import law
from qifproof.coq.modules import module
from qifproof.coq.nodes import Nodes
from qifproof.coq.obligations import GENERAL, Prover, Refuting, Specializing
from qifproof.coq.refutations import Refuter
from qifproof.coq.scripts import Known, Lemma, Script, lemma, together, under
from qifproof.coq.tables import tabulated
from qifproof.coq.terms import Term, Unexportable, bind, fresh, number, replaced, size_of, term
from qifproof.coq.theorems import Clause, Theorem, nested
from qifproof.lemmas.tracing import Trace
from qifproof.logic.statement import HYPOTHESES, Step

STEPS = "Steps"
# The theorem of a lemma that is used, and its full name.
Used = tuple[Theorem, str]


def proof(
    traced: Trace,
    theorem: Theorem,
    certificate: Any,
    conditions: Conditions,
    lemmas: Mapping[Any, Used],
) -> list[str]:
    """Its modules."""
    argument = Argument(traced.statement, certificate["proofs"])
    entries, refuter, modules = traced.argued_entries, Refuter(), list[str]()
    if argument.sizes:
        text, general = _general(argument, conditions, refuter)
        modules.append(text)
        nodes = Nodes(traced.statement.argued)
        prover: Prover = Specializing(traced.statement, argument, general, conditions)
        own = dict(enumerate(entries))
    else:
        nodes, origins = Nodes(argument.statement), argument.origins
        prover = Refuting(argument, nodes, conditions, refuter)
        own = {k: entries[origin] for k, origin in enumerate(origins) if k not in argument.added}
    stated = {k: theorem.steps[entry] for k, entry in own.items() if entry in theorem.steps}

    def given(place: int, premise: Known) -> Known:
        if place in own and (call := own[place].call):
            return _use(nodes.statement.steps[place], nodes, *lemmas[call.function])
        return law(argument.added[place].entry, nodes, conditions, premise)

    script = _steps(nodes, theorem.domains, stated, given, prover, refuter.names)
    return [*modules, module(STEPS, theorem.parameters, Lemma(nested(theorem.clauses), script))]


def disproof(traced: Trace, theorem: Theorem, point: Any) -> tuple[str, list[Term]]:
    """The module which shows that the statement is false at the point, and that point."""
    if "root" in point:
        raise Unexportable("its counterexample is irrational, and only rational ones are exported")
    sizes = dict(zip(theorem.sizes, map(size_of, sizes_of(traced.statement, point)), strict=True))
    values = iter(read_point(point))
    tables = [
        tabulated([sizes.get(size, size) for size in variable.args], lambda _: number(next(values)))
        for variable in theorem.variables
    ]
    instance, arguments = _instance(theorem, list(sizes.values()), tables)
    false = lemma(term("not", instance), decided(term("not", instance)))
    return module(STEPS, (), false), arguments


def _instance(
    theorem: Theorem, sizes: Sequence[Term], tables: Sequence[Term]
) -> tuple[Term, list[Term]]:
    arguments = [*sizes, *tables]
    mapping = dict(zip((*theorem.sizes, *theorem.variables), arguments, strict=True))
    return replaced(nested(theorem.clauses), mapping), arguments


def _steps(
    nodes: Nodes,
    domains: Sequence[Clause],
    stated: Mapping[int, Clause],
    given: Callable[[int, Known], Known],
    prover: Prover,
    names: Iterator[str],
) -> Script:
    """The goal is what `nested` makes of the domains and the steps that are stated.

    A use or a law is `given`, from its place and the step before it.
    """
    inside = [next(names) for _ in domains]
    script: Script = [("intros", *inside)] if inside else []
    known = together([Known(d.condition, name) for d, name in zip(domains, inside, strict=True)])
    in_domains, last = known, max(stated)
    for place, step in enumerate(nodes.statement.steps):
        condition = stated[place].condition if place in stated else nodes(step.condition)
        if step.kind == "use":
            known = given(place, known)
        elif step.kind == "law":
            condition, proof = given(place, known)
            script += [("assert", condition, "as", name := next(names)), [("exact", proof)]]
            known = Known(condition, name)
        elif step.kind in HYPOTHESES and place not in stated:
            known = in_domains
        elif step.kind in HYPOTHESES:
            script.append(("intro", name := next(names)))
            script += [("exact I",)] * (place == last)
            known = Known(condition, name)
        elif (steps := prover.prove(place, condition)) is not None:
            script += [("assert", condition, "as", name := next(names)), steps]
            if place in stated:
                script.append(("exact", name) if place == last else ("refine", ("conj", name, "_")))
            known = Known(condition, name)
        else:
            continue
        prover.learn(place, known)
    return script


def _use(step: Step, nodes: Nodes, theorem: Theorem, name: str) -> Known:
    """The lemma's theorem, applied to the step's arguments."""
    within: list[Term] = []
    for size in step.within:
        within.append(fresh(size_of(size), within))
    sizes = dict(zip(theorem.sizes, (size_of(*factors) for factors in step.axes), strict=True))
    entries = iter(step.arguments)
    tables = [
        tabulated(
            [sizes.get(size, size) for size in variable.args],
            lambda named: nodes(next(entries), [*within, *named][::-1]),
            within,
        )
        for variable in theorem.variables
    ]
    instance, arguments = _instance(theorem, list(sizes.values()), tables)
    whole = bind("for_all", within, instance)
    return Known(whole, lemma(whole, under(within, (name, *arguments))))


def _general(
    argument: Argument, conditions: Conditions, refuter: Refuter
) -> tuple[str, list[Clause]]:
    """The module of the statement for every size that a certificate carries, and its instance."""
    nodes = Nodes(argument.statement)
    variables = map(statements.variable, argument.stated.parameters)
    stated = {
        place: Clause(step.kind, nodes(step.condition))
        for place, step in enumerate(argument.statement.steps)
        if place not in argument.added
    }

    def given(place: int, premise: Known) -> Known:
        return law(argument.added[place].entry, nodes, conditions, premise)

    prover = Refuting(argument, nodes, conditions, refuter)
    script = _steps(nodes, (), stated, given, prover, refuter.names)
    text = module(GENERAL, [*nodes.sizes, *variables], Lemma(nested(list(stated.values())), script))
    mapping = dict(zip(nodes.sizes, map(size_of, argument.sizes), strict=True))
    return text, [
        each._replace(condition=replaced(each.condition, mapping)) for each in stated.values()
    ]
