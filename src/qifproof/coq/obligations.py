"""The proof of an obligation: by its refutation, or from a statement for every size."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, Protocol

from qifproof.checker.arguments import Argument
from qifproof.checker.specializing import steps_needed
from qifproof.coq import nodes as statements
from qifproof.coq.conditions import Conditions
from qifproof.coq.facts import Facts, Known, Unknowns
from qifproof.coq.nodes import Nodes
from qifproof.coq.refutations import Proofs, Refuter, consequences
from qifproof.coq.scripts import Proof, Script, congruence, from_the_right, lemma
from qifproof.coq.symbols import Symbols
from qifproof.coq.terms import Term, size_of, term
from qifproof.coq.theorems import Clause
from qifproof.logic.statement import OBLIGATIONS, Statement

GENERAL = "General"  # The module of that statement.


class Prover(Protocol):
    """It learns each step in turn, by its place."""

    def learn(self, place: int, known: Known) -> None: ...

    def prove(self, place: int, goal: Term) -> Script | None:
        """An obligation, unless it is a hint that nothing needs."""


class Refuting:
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


class Specializing:
    """Each obligation from the general statement's steps, as in checker/specializing.py."""

    def __init__(
        self,
        claimed: Statement,
        argument: Argument,
        general: Sequence[Clause],
        conditions: Conditions,
    ) -> None:
        self._general, self._conditions, self._known = general, conditions, list[Known]()
        needed = steps_needed(claimed, argument.stated, argument.sizes)
        last = len(claimed.steps) - 1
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
        return self._conditions.derived(*together(self._known), goal)


def together(parts: Sequence[Known]) -> Known:
    whole = term("and", *(condition for condition, _ in parts))
    return whole, from_the_right(("conj",), [proof for _, proof in parts]) if parts else "I"
