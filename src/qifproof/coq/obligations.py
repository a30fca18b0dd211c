"""The proof of an obligation: by its refutation, or from a statement for every size."""

from collections.abc import Callable
from functools import cache, partial
from typing import Protocol

from qifproof.checker.arguments import Argument
from qifproof.checker.facts import Fact
from qifproof.checker.specializing import steps_needed
from qifproof.coq.citations import Citable
from qifproof.coq.conditions import Conditions
from qifproof.coq.facts import Model
from qifproof.coq.fixed_sizes import FixedSizeModel
from qifproof.coq.named_sizes import NamedSizeModel
from qifproof.coq.nodes import Nodes
from qifproof.coq.refutations import Refuter, consequences
from qifproof.coq.scripts import Known, Lemma, Proof, Script, together
from qifproof.coq.terms import Term, term
from qifproof.logic.statement import OBLIGATIONS, Statement


class Prover(Protocol):
    """Goes through a statement's steps in order. `place` is a step's position among them."""

    def learn(self, place: int, known: Known) -> None:
        """Takes a step as known, for the obligations after it."""

    def prove(self, place: int, goal: Term) -> Script | None:
        """The script for an obligation, or None for a hint that nothing needs."""


class Refuting:
    """Proves each obligation by contradiction, with the certificate's refutation of its failure."""

    def __init__(
        self, argument: Argument, nodes: Nodes, conditions: Conditions, refuter: Refuter
    ) -> None:
        self._steps, self._translation = argument.statement.steps, argument.translation
        self._refuter = refuter
        self._model: Model
        if nodes.sizes:
            self._model = NamedSizeModel(nodes, conditions)
        else:
            self._model = FixedSizeModel(nodes, conditions, argument.translation)
        obligations = list(argument.obligations())
        self._failures = {place: failure for place, failure, _ in obligations}
        self._refutations = {place: refutation for place, _, refutation in obligations}
        self._context: dict[Fact, Callable[[], Proof]] = {}
        for number, fact in argument.translation.definitions.items():
            definition = cache(partial(self._definition, number))
            self._context |= consequences(self._model, fact, definition)

    def _definition(self, number: int) -> Known:
        known = self._model.definition(number)
        return known if isinstance(known.proof, Lemma) else known.as_lemma()

    def learn(self, place: int, known: Known) -> None:
        node = self._steps[place].condition
        restated = cache(partial(self._model.restated, node, known, holds=True))
        self._context |= consequences(self._model, self._translation.holds[node], restated)

    def prove(self, place: int, goal: Term) -> Script:
        node, name = self._steps[place].condition, next(self._refuter.names)
        negation = Known(term("not", goal), name)
        restated = cache(partial(self._model.restated, node, negation, holds=False))
        context = {**self._context, **consequences(self._model, self._failures[place], restated)}
        refutation = self._refuter.script(self._refutations[place], self._model, context)
        return [("refine (by_contradiction _ _); intro", name), *refutation]


class Specializing:
    """Proves each obligation from the general statement's steps, as in checker/specializing.py."""

    def __init__(
        self,
        claimed: Statement,
        argument: Argument,
        general: Citable,
        conditions: Conditions,
    ) -> None:
        self._general, self._conditions = general.clauses, conditions
        self._known: list[Known] = []
        # For each obligation, how many of the general steps it needs. The checker's places leave
        # out the hints, which stand just before the last step.
        needed = steps_needed(claimed, argument.stated, argument.sizes)
        last = len(claimed.steps) - 1
        self._needed = {
            place + len(claimed.hints) if place == last else place: count
            for place, count in needed.items()
        }
        # How many general steps are taken so far, and the proof of those that remain.
        self._taken = 0
        self._remaining = general.proof

    def learn(self, place: int, known: Known) -> None:
        self._known.append(known)

    def prove(self, place: int, goal: Term) -> Script | None:
        if place not in self._needed:
            return None
        while self._taken < self._needed[place]:
            self._take_next_step()
        return [("exact", self._derived(goal))]

    def _take_next_step(self) -> None:
        """A general obligation becomes known, and a general hypothesis is discharged."""
        clause = self._general[self._taken]
        self._taken += 1
        if clause.kind not in OBLIGATIONS:
            self._remaining = self._remaining, self._derived(clause.condition)
        elif self._taken == len(self._general):
            self._known.append(Known(clause.condition, self._remaining))
        else:
            self._known.append(Known(clause.condition, ("proj1", self._remaining)))
            self._remaining = "proj2", self._remaining

    def _derived(self, goal: Term) -> Proof:
        return self._conditions.derived(together(self._known), goal)
