"""Refuting some facts on the whole of their domain, by covering it with cells."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from qifproof.checker.facts import Fact, Sign, unknowns_in
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.statement import DEFINEDNESS
from qifproof.provers.intervals.cells import Cell, Solved, orthant
from qifproof.provers.intervals.derivations import (
    Known,
    Refutation,
    inequality,
    keys_added_by,
)
from qifproof.provers.intervals.elimination import eliminate
from qifproof.provers.intervals.estimates import CellEstimates, spread_weights
from qifproof.provers.intervals.laws import law_of_a_square_root
from qifproof.provers.intervals.signs import Context, Signs
from qifproof.provers.intervals.sources import Sources
from qifproof.provers.intervals.splitting import (
    by_cases,
    split,
    split_off_face,
    widest_cut,
)
from qifproof.provers.intervals.terms import Terms, primitive
from qifproof.provers.intervals.valleys import Valleys

MOST_VARIABLES = 3
BY_CASES = ("max", "min", "where")  # These come with an equation that gives their value.
_MOST_DEPTH, _MOST_NEW_CALLS = 20, 3
_WORK_FOR_A_HYPOTHESIS, _WORK_FOR_A_TRY = 30, 70_000
_DEPTHS_FOR_MORE_WORK = 3  # A try gets as much again each time that its cell lies so much deeper.


def variables_in(terms: Terms, facts: Sequence[Fact]) -> set[int]:
    return {u for u in terms.closure(unknowns_in(facts)) if terms.op(u) == "var"}


class Covering:
    """Facts to refute. A cell is closed by any one of them that fails throughout it."""

    def __init__(
        self, terms: Terms, sources: Sources, denied: Sequence[Fact], given: Sequence[Fact]
    ) -> None:
        self._terms, self._denied, self._solved = terms, denied, list[Solved]()
        self._facts = [fact for fact in (*given, *denied) if not self._solves(fact)]
        signs = [Known.given(terms, fact) for fact in self._facts if isinstance(fact, Sign)]
        self._inequalities = [known for known in signs if known.relation != "=" and known.raw]
        self._inequalities.sort(key=lambda known: not known.is_strict)
        # That a term is defined has been shown in the same way, so it says nothing new.
        steps = (step for step in terms.statement.steps if step.kind == DEFINEDNESS)
        proved = {key for step in steps for key in keys_added_by(terms.holds[step.condition])}
        refuted = {key for fact in denied for key in keys_added_by(fact)}
        usable = (known for known in reversed(self._inequalities) if known.key not in refuted)
        by_polynomial = {repr(primitive(known.raw)): known for known in usable}
        curved = [
            known.sign
            for known in signs
            if known.key not in refuted and not self._is_linear(known) and known.key not in proved
        ]
        self._context = Context(by_polynomial, curved, sources)
        solved = {each.unknown for each in self._solved}
        self._variables = sorted(variables_in(terms, [*denied, *given]) - solved)
        calls = (u for u in terms.closure(unknowns_in(denied)) if terms.op(u) in PRIMITIVES)
        self._calls = [u for u in sorted(calls) if not law_of_a_square_root(terms.op(u))]

    def _is_linear(self, known: Known) -> bool:
        ops = {self._terms.op(unknown) for unknown in self._terms.unknowns(known.raw)}
        return known.raw.total_degree() <= 1 and ops <= {"var", *BY_CASES}

    def _signs_on(self, cell: Cell, samples: Sequence[Any] = ()) -> Signs:
        weights = np.vstack([spread_weights(len(cell.corners)), *samples])
        return Signs(self._context, cell, CellEstimates(cell, weights), eliminate)

    def _solves(self, fact: Fact) -> bool:
        """Whether it is an equation that gives an unknown in terms of others. If so, it is kept."""
        if not isinstance(fact, Sign) or fact.relation != "=":
            return False
        terms, solved = self._terms, dict(self._solved)
        for unknown in reversed(unknowns_in([fact])):
            others = terms.closure(u for m in fact.polynomial if m != (unknown,) for u in m)
            for _ in solved:
                equations = (solved[u] for u in others if u in solved)
                others |= terms.closure(u for each in equations for u in terms.unknowns(each.raw))
            if terms.op(unknown) in ("var", *BY_CASES) and unknown not in {*others, *solved}:
                self._solved.append(Solved(unknown, Known.given(terms, fact)))
                return True
        return False

    def refute(self) -> Refutation | None:
        return self._on_orthants([]) if len(self._variables) <= MOST_VARIABLES else None

    def _on_orthants(self, forms: Sequence[Known]) -> Refutation | None:
        """Each variable is bounded on one side by a hypothesis, or else by cases on its sign."""
        terms = self._terms
        if len(forms) == len(self._variables):
            cell = orthant(terms, self._variables, forms, self._solved)
            linear = (known for known in self._inequalities if known.raw.total_degree() == 1)
            positive = [known for known in linear if known.is_strict and known not in forms]
            return self._within_hypotheses(replace(cell, positive=positive))
        variable = self._variables[len(forms)]
        linear = (known for known in self._inequalities if known.raw.total_degree() == 1)
        if bounds := [known for known in linear if terms.unknowns(known.raw) == [variable]]:
            return self._on_orthants([*forms, max(bounds, key=_tightness)])
        negative = inequality(terms, -terms.generator(variable), strict=True)
        first = self._on_orthants([*forms, negative.denial()])
        return by_cases(negative, first, lambda known: self._on_orthants([*forms, known]))

    def _within_hypotheses(self, cell: Cell) -> Refutation | None:
        """Cuts off what the linear ones exclude."""
        self._terms.spend(_WORK_FOR_A_HYPOTHESIS * len(self._inequalities))
        for known in self._inequalities:
            values = cell.at_corners(known.raw)
            if values and max(values) <= 0:
                found = self._signs_on(cell).refute(known.sign, 0)
                if found:
                    return found
        for known in self._inequalities:
            if cut := cell.cut_along(known.raw):
                if primitive(cell.divider(cut)) == primitive(known.raw):
                    return self._within_hypotheses(cell.part(cut, known))
                return split(cell, cut, self._within_hypotheses)
        return self._on_cell(cell, 0)

    def _closed(
        self, signs: Signs, facts: Sequence[Fact], depth: int, *, has_a_cut: bool
    ) -> Refutation | None:
        """With ever more new calls, unless it is plain how to split the cell."""
        terms, obstacles = self._terms, signs.obstacles
        edges = self._faces_at_an_edge(signs.cell)
        for new in range(_MOST_NEW_CALLS + 1):
            with terms.limited_to(_WORK_FOR_A_TRY * (1 + depth // _DEPTHS_FOR_MORE_WORK)):
                if found := next(filter(None, (signs.refute(fact, new) for fact in facts)), None):
                    return found
            if edges or (new and (has_a_cut or obstacles.cuts or obstacles.faces)):
                obstacles.faces[:0] = edges
                break
        return None

    def _faces_at_an_edge(self, cell: Cell) -> list[int]:
        """The corners opposite to which an argument leaves the domain of most laws, as in log 0."""
        terms, found = self._terms, []
        for call in self._calls:
            if (least := PRIMITIVES[terms.op(call)].least) is not None:
                argument = terms.read(terms.value[terms.arguments(call)[0]])
                apart = [k for k, x in enumerate(cell.at_corners(argument - least) or []) if x]
                found += apart if len(apart) == 1 and cell.has_a_face(apart[0]) else []
        return found

    def _on_cell(self, cell: Cell, depth: int) -> Refutation | None:
        valleys = [Valleys(cell, fact) for fact in self._denied if isinstance(fact, Sign)]
        signs = self._signs_on(cell, [each.samples for each in valleys])
        holds = [signs.estimates.surely(fact) for fact in self._facts]
        if np.all(holds, axis=0).any():
            return None  # This sample seems to be a counterexample.
        # Those that may fail throughout come first. The others only show where to cut.
        order = sorted(range(len(holds)), key=lambda k: (holds[k].any(), -k))
        facts = [self._facts[k] for k in order if not holds[k].all()]
        tight = [*filter(None, (each.tight_cut for each in valleys))]
        if found := self._closed(signs, facts, depth, has_a_cut=bool(tight)):
            return found
        if depth == _MOST_DEPTH or len(cell.corners) == 1:
            return None

        def refute(part: Cell) -> Refutation | None:
            return self._on_cell(part, depth + 1)

        if cuts := tight + signs.obstacles.cuts:
            return split(cell, cuts[0], refute)
        if signs.obstacles.faces:
            return split_off_face(cell, signs.obstacles.faces[0], refute)
        return split(cell, widest_cut(cell, self._calls, depth), refute)


def _tightness(bound: Known) -> tuple[bool, Any, bool]:
    """Orders the bounds on one variable, with the greatest lower bound last."""
    slope, offset = (*bound.raw.coeffs(), 0)[:2]
    return slope > 0, -offset / abs(slope), bound.is_strict
