"""Which facts could serve a goal, as the samples tell.

At each sample, an atom is moved until the goal fails. A fact serves the goal if it rules out that
value. Its other atoms then have limits of their own, past which it no longer does. So a bound that
points the wrong way, or that loses too much, brings nothing further into play.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from qifproof.logic.folding import fold
from qifproof.provers.citing.atoms import Atoms, is_condition
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms
from qifproof.provers.sampling.estimates import MEANINGS, Floats

# An atom is moved by ever greater distances, and then by shares of the first that sufficed.
_DISTANCES, _SHARES = 1e-3 * 2.0 ** np.arange(22)[:, None], np.linspace(1 / 2, 1, 40)[:, None]
_SAMPLES, _LONGEST_CHAIN, _MOST_LIMITS = 60, 7, 4
_MOST_BOUNDS, _MOST_EQUATIONS = 40, 20
_MISSED = 0.03  # the share of the samples at which rounding may hide that a fact serves
_NEARLY = 0.9
_WORK_FOR_A_NODE = 12


class Limit(NamedTuple):
    """A value of the atom at each sample, which the goal cannot bear. It is NaN if none is."""

    atom: int
    values: Floats


class Relevance:
    def __init__(self, terms: Terms, atoms: Atoms, samples: Samples, goal: int) -> None:
        self._terms, self._atoms, self._samples = terms, atoms, samples
        given = np.flatnonzero(samples.given)
        self._chosen = given[:: max(1, -(-len(given) // _SAMPLES))]
        self._parts: dict[int, tuple[list[int], list[int]]] = {}
        self._at_samples = cache(lambda atom: samples.values(atom)[self._chosen])
        self._limits = self._limits_in(goal, {})
        self._further: dict[tuple[int, int], list[Limit] | None] = {}

    def atoms_of(self, condition: int) -> list[int]:
        return self._parts_of(condition)[0]

    def _parts_of(self, condition: int) -> tuple[list[int], list[int]]:
        if condition not in self._parts:
            parts = self._atoms.parts(condition)
            self._parts[condition] = list(filter(self._atoms.is_atom, parts)), parts
        return self._parts[condition]

    def _values(self, condition: int, moved: Mapping[int, Any]) -> dict[int, Any]:
        atoms, parts = self._parts_of(condition)
        self._terms.work.spend(_WORK_FOR_A_NODE * len(parts))
        values = {atom: self._at_samples(atom) for atom in atoms} | dict(moved)
        with np.errstate(all="ignore"):
            return fold(self._terms.nodes, MEANINGS, values, parts)

    def _holds(self, condition: int, moved: Mapping[int, Any]) -> Any:
        return self._values(condition, moved)[condition] > 0

    def _side(self, condition: int, moved: Mapping[int, Any]) -> Any:
        """Whether it holds. No step lands on an equation, so there: which side is the greater."""
        op, sides, _ = self._terms.nodes[condition]
        if op != "eq":
            return self._holds(condition, moved)
        values = self._values(condition, moved)
        return values[sides[0]] > values[sides[1]]

    def _limits_in(self, condition: int, moved: Mapping[int, Any]) -> list[Limit]:
        """For each other atom and each direction, where the condition first changes its truth."""
        limits, counts = [], ~np.isnan(sum(moved.values(), np.zeros(len(self._chosen))))
        side_of = self._side if moved else self._holds
        start = side_of(condition, moved)

        def first(atom: int, own: Floats, distances: Floats) -> Floats:
            grid = own + distances
            reached = (side_of(condition, {**moved, atom: grid}) != start) & counts
            found = np.take_along_axis(grid, reached.argmax(axis=0)[None], axis=0)[0]
            return np.where(reached.any(axis=0), found, np.nan)

        for atom in self.atoms_of(condition):
            # Every lemma on privacy has a k, so a variable leads on only from the goal itself.
            if is_condition(self._terms, atom) or (
                moved and (atom in moved or self._atoms.are_plain([atom]))
            ):
                continue
            for side in 1, -1:
                own = self._at_samples(atom)
                far = first(atom, own, side * _DISTANCES) - own
                if not np.isnan(far).all():
                    limits.append(Limit(atom, first(atom, own, far * _SHARES)))
        return limits

    def _beyond(self, fact: int, limit: Limit) -> list[Limit] | None:
        """The limits that the fact passes on, or None if it does not rule this one out."""
        if (key := (fact, id(limit))) not in self._further:
            moved, counts = {limit.atom: limit.values}, ~np.isnan(limit.values)
            serves = self._holds(fact, moved)[counts].mean() <= _MISSED
            self._further[key] = self._limits_in(fact, moved) if serves else None
        return self._further[key]

    def serving(self, facts: Iterable[int]) -> dict[int, int]:
        """The nearest that serve the goal, or serve one that does. Each has its distance."""
        about = defaultdict[int, list[int]](list)
        for fact in facts:
            for atom in self.atoms_of(fact):
                about[atom].append(fact)
        found, limits, taken = dict[int, int](), self._limits, defaultdict[int, list[Limit]](list)
        # There are many ways to spell one measure, and they must not crowd out the bounds.
        room = {True: _MOST_EQUATIONS, False: _MOST_BOUNDS}
        for distance in range(_LONGEST_CHAIN):
            further = []
            for limit in limits:
                earlier = taken[limit.atom]
                if len(earlier) == _MOST_LIMITS or any(self._covers(e, limit) for e in earlier):
                    continue
                earlier.append(limit)
                for fact in about[limit.atom]:
                    is_equation = self._terms.op(fact) == "eq"
                    has_room = fact in found or room[is_equation] > 0 or not distance
                    if has_room and (beyond := self._beyond(fact, limit)) is not None:
                        room[is_equation] -= fact not in found
                        found.setdefault(fact, distance)
                        further += beyond
            limits = further
        return found

    def _covers(self, wide: Limit, narrow: Limit) -> bool:
        """Whether whatever rules out the narrow one also rules out the wide one."""
        own = self._at_samples(wide.atom)
        ratios = (wide.values - own) / (narrow.values - own)
        return bool((np.nan_to_num(ratios, nan=1) >= _NEARLY).all())

    def leave_a_gap(self, facts: Sequence[int]) -> bool:
        """Whether moving one atom can make the goal fail while they hold, so z3 is not needed."""
        for limit in self._limits:
            allowed = ~np.isnan(limit.values)
            for fact in facts:
                if limit.atom in self.atoms_of(fact):
                    allowed &= self._holds(fact, {limit.atom: limit.values})
            if allowed.mean() > _MISSED:
                return True
        return False
