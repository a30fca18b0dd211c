"""The script of a theorem: its steps in order, each by what the certificate says of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, Protocol

from qifproof.checker.certificate import Argument, sizes_of
from qifproof.checker.points import read_point
from qifproof.checker.specializing import steps_needed
from qifproof.coq import nodes as statements
from qifproof.coq.conditions import Conditions
from qifproof.coq.constants import decided
from qifproof.coq.facts import Facts, Known, Unknowns
from qifproof.coq.laws import law
from qifproof.coq.modules import module
from qifproof.coq.nodes import Nodes
from qifproof.coq.refutations import Proofs, Refuter, consequences
from qifproof.coq.scripts import Lemma, Proof, Script, congruence, from_the_right, lemma, under
from qifproof.coq.symbols import Symbols
from qifproof.coq.tables import tabulated
from qifproof.coq.terms import Term, Unexportable, bind, fresh, number, replaced, size_of, term
from qifproof.coq.theorems import Clause, Theorem, nested
from qifproof.lemmas.tracing import Trace
from qifproof.logic.statement import HYPOTHESES, OBLIGATIONS, Statement, Step

STEPS, GENERAL = "Steps", "General"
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
    argument = Argument(traced.statement, certificate["proofs"], certificate["version"])
    entries, refuter, modules = traced.argued_entries, Refuter(), list[str]()
    if argument.sizes:
        text, general = _general(argument, conditions, refuter)
        modules.append(text)
        nodes = Nodes(traced.statement.argued)
        prover: _Prover = _Specializing(traced.statement, argument, general, conditions)
        own = dict(enumerate(entries))
    else:
        nodes, origins = Nodes(argument.statement), argument.origins
        prover = _Refuting(argument, nodes, conditions, refuter)
        own = {k: entries[origin] for k, origin in enumerate(origins) if k not in argument.added}
    stated = {k: theorem.steps[entry] for k, entry in own.items() if entry in theorem.steps}
    used = {k: lemmas[entry.call.function] for k, entry in own.items() if entry.call}
    script = _steps(nodes, theorem.domains, stated, used, prover, refuter.names)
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


class _Prover(Protocol):
    def learn(self, place: int, known: Known) -> None: ...

    def prove(self, place: int, goal: Term) -> Script | None:
        """An obligation, unless it is a hint that nothing needs."""

    def law(self, place: int, premise: Known) -> Known: ...


def _steps(
    nodes: Nodes,
    domains: Sequence[Clause],
    stated: Mapping[int, Clause],
    used: Mapping[int, Used],
    prover: _Prover,
    names: Iterator[str],
) -> Script:
    """The goal is what `nested` makes of the domains and the steps that are stated."""
    inside = [next(names) for _ in domains]
    script: Script = [("intros", *inside)] if inside else []
    known: Known = _together(list(zip((each.condition for each in domains), inside, strict=True)))
    in_domains, last = known, max(stated)
    for place, step in enumerate(nodes.statement.steps):
        condition = stated[place].condition if place in stated else nodes(step.condition)
        if step.kind == "use":
            known = _use(step, nodes, *used[place])
        elif step.kind == "law":
            condition, proof = prover.law(place, known)
            script += [("assert", condition, "as", name := next(names)), [("exact", proof)]]
            known = condition, name
        elif step.kind in HYPOTHESES and place not in stated:
            known = in_domains
        elif step.kind in HYPOTHESES:
            script.append(("intro", name := next(names)))
            script += [("exact I",)] * (place == last)
            known = condition, name
        elif (steps := prover.prove(place, condition)) is not None:
            script += [("assert", condition, "as", name := next(names)), steps]
            if place in stated:
                script.append(("exact", name) if place == last else ("refine", ("conj", name, "_")))
            known = condition, name
        else:
            continue
        prover.learn(place, known)
    return script


def _together(parts: Sequence[Known]) -> Known:
    whole = term("and", *(condition for condition, _ in parts))
    return whole, from_the_right(("conj",), [proof for _, proof in parts]) if parts else "I"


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
    return whole, lemma(whole, under(within, (name, *arguments)))


class _Refuting:
    """Each obligation by the refutation of its failure."""

    def __init__(
        self, argument: Argument, nodes: Nodes, conditions: Conditions, refuter: Refuter
    ) -> None:
        self._argument, self._refuter, translation = argument, refuter, argument.translation
        self._words: Facts = (
            Symbols(nodes, conditions) if nodes.sizes else Unknowns(nodes, conditions, translation)
        )
        self._proofs = {place: (fails, proof) for place, fails, proof in argument.obligations()}
        self._known: dict[Any, Callable[[], Proof]] = {}
        for own, fact in translation.definitions.items():
            self._known |= consequences(self._words, fact, cache(partial(self._definition, own)))

    def _definition(self, number: int) -> Known:
        facts, proof = self._words.definition(number)
        return facts, lemma(facts, proof) if isinstance(proof, tuple) else proof

    def _restated(self, place: int, known: Known, holds: bool) -> Known:
        words, node = self._words, self._argument.statement.steps[place].condition
        if not isinstance(words, Symbols):
            return known
        said, rewrite = words.nodes(node), words.restated(node, holds)
        if not holds:
            said, rewrite = term("not", said), congruence(term("not", said), [rewrite])
        proof = words.conditions.derived(known[0], "g_0", said)
        proof = ("forwards", rewrite.proof, proof) if rewrite.proof else proof
        implication = lemma(term("implies", known[0], rewrite.term), ("fun g_0 =>", proof))
        return rewrite.term, (implication, known[1])

    def learn(self, place: int, known: Known) -> None:
        holds = self._argument.translation.holds[self._argument.statement.steps[place].condition]
        restated = cache(partial(self._restated, place, known, holds=True))
        self._known |= consequences(self._words, holds, restated)

    def prove(self, place: int, goal: Term) -> Script:
        (fails, proof), name = self._proofs[place], next(self._refuter.names)
        restated = cache(partial(self._restated, place, (term("not", goal), name), holds=False))
        known: Proofs = {**self._known, **consequences(self._words, fails, restated)}
        opening = "refine (by_contradiction _ _); intro", name
        return [opening, *self._refuter.script(proof, self._words, known)]

    def law(self, place: int, premise: Known) -> Known:
        words = self._words
        return law(self._argument.added[place], words.nodes, words.conditions, premise)


def _general(
    argument: Argument, conditions: Conditions, refuter: Refuter
) -> tuple[str, list[Clause]]:
    """The module of the statement for every size that a certificate carries, and its instance."""
    nodes, variables = (
        Nodes(argument.statement),
        list(map(statements.variable, argument.stated.parameters)),
    )
    stated = {
        place: Clause(step.kind, nodes(step.condition))
        for place, step in enumerate(argument.statement.steps)
        if place not in argument.added
    }
    script = _steps(
        nodes, (), stated, {}, _Refuting(argument, nodes, conditions, refuter), refuter.names
    )
    text = module(GENERAL, [*nodes.sizes, *variables], Lemma(nested(list(stated.values())), script))
    mapping = dict(zip(nodes.sizes, map(size_of, argument.sizes), strict=True))
    return text, [
        each._replace(condition=replaced(each.condition, mapping)) for each in stated.values()
    ]


class _Specializing:
    """Each obligation from the general statement's steps, as in checker/specializing.py."""

    def __init__(
        self,
        claimed: Statement,
        argument: Argument,
        general: Sequence[Clause],
        conditions: Conditions,
    ) -> None:
        self._general, self._conditions, self._known = general, conditions, list[Known]()
        needed, last = (
            steps_needed(claimed, argument.stated, argument.sizes),
            len(claimed.steps) - 1,
        )
        self._needed = {k + len(claimed.hints) * (k == last): count for k, count in needed.items()}
        variables = map(statements.variable, claimed.parameters)
        self._rest: Proof = (f"{GENERAL}.whole", *map(size_of, argument.sizes), *variables)
        self._taken = 0

    def learn(self, place: int, known: Known) -> None:
        self._known.append(known)

    def prove(self, place: int, goal: Term) -> Script | None:
        if place not in self._needed:
            return None
        for kind, condition, _ in self._general[self._taken : self._needed[place]]:
            self._taken += 1
            if kind in OBLIGATIONS:
                is_last = self._taken == len(self._general)
                self._known.append((condition, self._rest if is_last else ("proj1", self._rest)))
                self._rest = "proj2", self._rest
            else:
                self._rest = self._rest, self._derived(condition)
        return [("exact", self._derived(goal))]

    def _derived(self, goal: Term) -> Proof:
        return self._conditions.derived(*_together(self._known), goal)

    def law(self, place: int, premise: Known) -> Known:
        raise AssertionError("only a certificate has laws")
