"""Proving goals from the steps before them. This keeps the books, and moves.py says what to try."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import HYPOTHESES, Step
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.basic_inequalities import BasicInequalities
from qifproof.provers.citing.conjectures import Conjectures
from qifproof.provers.citing.derivations import Derivation, joined
from qifproof.provers.citing.leaves import Leaves
from qifproof.provers.citing.matching import Library
from qifproof.provers.citing.pool import Pool
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.selection import Selector
from qifproof.provers.citing.survey import Survey

_MOST_DEPTH = 12

# A move gives a derivation of the goal, or None.
Move = Callable[["Prover", int], Derivation | None]


class Effort(NamedTuple):
    """The work for each search from first principles, and how many guesses may follow each other.

    A guess is a goal that only the samples suggest.
    """

    units: float
    guesses: int


@dataclass(frozen=True)
class Tools:
    """What all goals of one claim share. `moves` gives those to try on a goal, in order.

    `basic` are Shannon's inequalities, if the claim has random variables.
    """

    pool: Pool
    library: Library
    leaves: Leaves
    selector: Selector
    domains: Sequence[Domain]
    moves: Callable[[Prover, int], Sequence[Move]]
    effort: Effort
    basic: BasicInequalities | None = None


class Prover:
    """For the goals that may rest on these `known` steps. `pending` are those that it is within."""

    def __init__(self, tools: Tools, known: Sequence[Step], samples: Samples) -> None:
        self.tools, self.known, self.terms = tools, known, tools.pool.terms
        self.samples = samples.where([s.condition for s in known if s.kind in HYPOTHESES])
        self.atoms = Atoms(self.terms, tools.pool.calls)
        self.conjectures = Conjectures(self.terms, self.atoms, self.samples)
        self.pending: list[int] = []
        self.guesses_left = tools.effort.guesses
        # The queries that z3 has had, and the goals for which chains have been sought.
        self.asked: set[Hashable] = set()
        self.conjuncts = [part for s in known for part in self.terms.conjuncts(s.condition)]
        self._proved: dict[int, Derivation] = {}
        self._failed: dict[int, int] = {}  # with the most guesses that were left for it
        self._surveys: dict[int, Survey] = {}

    def knowing(self, steps: Sequence[Step], samples: Samples | None = None) -> Prover:
        """One that also has these steps, and goes on from where this one is."""
        inner = Prover(self.tools, [*self.known, *steps], samples or self.samples)
        inner.guesses_left, inner.pending = self.guesses_left, list(self.pending)
        if all(step.kind not in HYPOTHESES for step in steps):
            inner._proved = dict(self._proved)
        return inner

    def survey(self, goal: int) -> Survey:
        if goal not in self._surveys:
            tools, known = self.tools, [step.condition for step in self.known]
            self._surveys[goal] = Survey(tools.pool, tools.library, self.samples, known, goal)
        return self._surveys[goal]

    def prove(self, goal: int) -> Derivation | None:
        """A proof by any means."""
        if goal in self._failed and self._failed[goal] >= self.guesses_left:
            return None
        found = self.attempt(goal, self.tools.moves(self, goal))
        if found is None and goal not in self.pending:
            self._failed[goal] = self.guesses_left
            self._surveys.pop(goal, None)  # With more guesses left, its stages are taken anew.
        return found

    def guess(self, goal: int) -> Derivation | None:
        """The same for a goal that only the samples suggest."""
        self.guesses_left -= 1
        try:
            return self.prove(goal)
        finally:
            self.guesses_left += 1

    def attempt(self, goal: int, moves: Iterable[Move]) -> Derivation | None:
        """A proof by assumption, or by the first of these moves that gives one."""
        if (
            goal not in self._proved
            and goal not in self.pending
            and len(self.pending) < _MOST_DEPTH
        ):
            self.pending.append(goal)
            try:
                for move in (Prover._by_assumption, *moves):
                    if (found := move(self, goal)) is not None:
                        self._proved[goal] = found
                        break
            finally:
                self.pending.pop()
        return self._proved.get(goal)

    def prove_all(self, goals: Iterable[int], by: Move | None = None) -> Derivation | None:
        found = []
        for goal in goals:
            if (derivation := (by or Prover.prove)(self, goal)) is None:
                return None
            found.append(derivation)
        return joined(found)

    def _by_assumption(self, goal: int) -> Derivation | None:
        terms = self.terms
        left = [part for part in terms.conjuncts(goal) if part not in self.conjuncts]
        supports = {terms.support(part).parameters for part in left}
        alike = [part for part in self.conjuncts if terms.support(part).parameters in supports]
        return (
            [] if not left or self.tools.leaves.follows(terms.joined("and", left), alike) else None
        )

    def parts_of(self, goal: int) -> list[int] | None:
        """The conjuncts of a conjunction, or the body of a quantifier at a generic index."""
        terms = self.terms
        op, args, _ = terms.nodes[goal]
        if op == "for_all":
            index = terms.fresh_index(terms.axis_of(goal), goal)
            return None if index is None else [terms.body_at(goal, index)]
        return list(args) if op == "and" or (op == "or" and len(args) == 1) else None

    def open_part(self, goal: int) -> int:
        """The conjunct of a goal that it failed on."""
        parts = [part for part in self.parts_of(goal) or () if part not in self._proved]
        return self.open_part(parts[0]) if parts and goal not in self.tools.pool.calls else goal

    def doubts(self, condition: int) -> bool:
        """Whether it fails at a sample, or has found no proof."""
        return condition in self._failed or not self.samples.holds(condition)
