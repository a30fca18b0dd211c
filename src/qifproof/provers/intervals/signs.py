"""The sign of a polynomial on one cell.

It may be known, or follow from the signs of its factors, or from its Bernstein coefficients. One
with further unknowns is handed to elimination.py, which asks for the signs of simpler ones.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from qifproof.checker.facts import Fact, Sign, leaves, signs_in, unknowns_in
from qifproof.provers.intervals.bernstein import Expansion
from qifproof.provers.intervals.bounds import Bounds
from qifproof.provers.intervals.cells import Cell
from qifproof.provers.intervals.derivations import (
    Cases,
    Discharge,
    Identity,
    Known,
    Multiples,
    Product,
    Refutation,
    alone,
    as_multiple,
    identity,
    inequality,
    is_disjunction,
)
from qifproof.provers.intervals.estimates import CellEstimates, Values, is_negative, spread_weights
from qifproof.provers.intervals.sources import Source, Sources
from qifproof.provers.intervals.splitting import (
    Obstacles,
    by_bisection,
    longest_edge,
    middle_of,
    split,
)
from qifproof.provers.intervals.terms import primitive
from qifproof.provers.search.algebra import Raw
from qifproof.provers.work import RanOut

_MOST_TERMS, _MOST_DEGREE, _MOST_DEPTH, _MOST_HALVINGS = 600, 60, 16, 5
_LARGEST_COEFFICIENT, _WORK_FOR_A_GOAL = 12, 80


class Context(NamedTuple):
    """What holds on every cell of a case.

    `known` has the inequalities by their primitive polynomials. The `curved` hypotheses are those
    that are not linear, so that no cell follows their boundary.
    """

    known: Mapping[str, Known]
    curved: Sequence[Sign]
    sources: Sources


class Goal(NamedTuple):
    """The denial of a sign, and how many `new` calls of functions its proof may bring in."""

    denial: Known
    new: int

    @property
    def raw(self) -> Raw:
        return -self.denial.raw

    @property
    def strict(self) -> bool:
        return not self.denial.is_strict


class Signs:
    """`obstacles` collects what kept a sign from being shown, as advice on how to split."""

    def __init__(
        self,
        context: Context,
        cell: Cell,
        estimates: CellEstimates,
        eliminate: Callable[[Signs, Goal], Refutation | None],
    ) -> None:
        self.context, self.cell, self.terms = context, cell, cell.terms
        self.estimates, self._eliminate = estimates, eliminate
        self.obstacles = Obstacles()
        self._shown: dict[tuple[str, bool], Known] = {}
        self._failed: dict[tuple[str, bool], int] = {}
        self._depth = self._halvings = 0
        self._allowed = np.ones(estimates.samples, dtype=bool)
        for hypothesis in context.curved:
            self._allowed &= ~estimates.surely(hypothesis.negation)

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds(self.cell, self.estimates, unknowns_in(self.context.curved))

    def may_hold(self, values: Values) -> bool:
        """Whether they seem to be ≥ 0 wherever the hypotheses hold."""
        return not (is_negative(values) & self._allowed).any()

    def sides_of(self, values: Values) -> list[int]:
        """Those of 1 and −1 by which they may be multiplied to that end."""
        return [side for side in (1, -1) if self.may_hold(side * values)]

    def refute(self, fact: Fact, new: int) -> Refutation | None:
        """A proof that the fact fails throughout the cell."""
        if isinstance(fact, Sign):
            return self._refute_sign(Known.given(self.terms, fact), new)
        parts = leaves([fact], fact.op)
        if not is_disjunction(fact):
            return next(filter(None, (self.refute(part, new) for part in parts)), None)
        each = self._refute_each(parts, new)
        return None if each is None else Cases(fact, each)

    def _refute_each(self, facts: Sequence[Fact], new: int) -> list[Refutation] | None:
        each = []
        for fact in facts:
            if (found := self.refute(fact, new)) is None:
                return None
            each.append(found)
        return each

    def _refute_sign(self, known: Known, new: int) -> Refutation | None:
        if known.relation == "=":
            if not (found := self.with_either_sign(known.raw, strict=True, new=new)):
                return None
            side, product = found
            return identity(product, modulo=[(known, -side * self.terms.one)])
        opposite = self.show(-known.raw, strict=not known.is_strict, new=new)
        if opposite is None:
            return None
        for factor in opposite.factors:
            if factor.by and factor.denial().key == known.key:
                return factor.by
        return identity(alone(known), opposite)

    def isolate(self, source: Source, new: int) -> Discharge | None:
        """Shows that a comparison within a fact holds, by refuting each alternative to it."""
        sign, fact = source
        if isinstance(fact, Sign):
            return lambda refutation: refutation
        parts = leaves([fact], fact.op)
        own = next(k for k, part in enumerate(parts) if sign in signs_in(part))
        if not (inner := self.isolate(Source(sign, parts[own]), new)) or not is_disjunction(fact):
            return inner
        if (others := self._refute_each(parts[:own] + parts[own + 1 :], new)) is None:
            return None
        return lambda refutation: Cases(fact, [*others[:own], inner(refutation), *others[own:]])

    def show(self, raw: Raw, *, strict: bool, new: int) -> Product | None:
        """A product that equals the polynomial, and so shows that it is ≥ 0, or > 0 if `strict`."""
        self.terms.spend(_WORK_FOR_A_GOAL)
        if raw.is_constant():
            value = raw.leading_coefficient() if raw else 0
            return Product(value) if value > 0 or (value == 0 and not strict) else None
        if len(raw) > _MOST_TERMS or raw.total_degree() > _MOST_DEGREE:
            return None
        claim = inequality(self.terms, raw, strict=strict)
        text = repr(claim.raw)
        known = self.context.known.get(text), self._forms.get(text)
        for each in *known, self._shown.get((text, True)), self._shown.get((text, strict)):
            if each and (each.is_strict or not strict):
                return as_multiple(raw, each)
        if self._failed.get((text, strict), -1) >= new or self._depth > _MOST_DEPTH:
            return None
        # It counts as failed while it is being tried, so that no proof goes round in a circle.
        self._failed[text, strict] = new
        self._depth += 1
        try:
            by = self._refutation(Goal(claim.denial(), new))
        except RanOut:
            self._failed.pop((text, strict), None)
            raise
        finally:
            self._depth -= 1
        if by is None:
            return None
        self._shown[text, strict] = claim.proved(by)
        return as_multiple(raw, self._shown[text, strict])

    @cached_property
    def _forms(self) -> dict[str, Known]:
        forms = (corner.form for corner in self.cell.corners if corner.form)
        return {repr(primitive(form.raw)): form for form in (*forms, *self.cell.positive)}

    def with_either_sign(self, raw: Raw, *, strict: bool, new: int) -> tuple[int, Product] | None:
        """1 or −1, and the product that shows the sign of the polynomial times that."""
        sides = self.sides_of(self.estimates.raw(raw))
        if not sides:
            self.note_change_of_sign(raw)
        for side in sides:
            if product := self.show(side * raw, strict=strict, new=new):
                return side, product
        return None

    def note_change_of_sign(self, raw: Raw) -> None:
        raw, _ = self.cell.reduced(raw)
        factors = [] if raw.is_constant() else self.terms.factors(raw)
        for factor, _ in factors:
            # Long coefficients are those of a bound, whose change of sign is of no account.
            is_simple = all(abs(c) <= _LARGEST_COEFFICIENT for c in factor.coeffs())
            if (is_simple or self._depth <= 1) and (cut := self.cell.cut_along(factor)):
                self.obstacles.cuts.append(cut)

    def reduced(self, raw: Raw) -> tuple[Raw, Multiples]:
        """Without the solved unknowns, and with a number for each constant that is rational."""
        raw, multiples = self.cell.reduced(raw)
        for unknown in self.terms.unknowns(raw):
            if equation := self.context.sources.rational_value(unknown, self.estimates):
                _, quotient, raw = self.terms.pseudo_divide(raw, unknown, -equation.raw)
                multiples.append((equation, -quotient))
        return raw, multiples

    def _refutation(self, goal: Goal) -> Refutation | None:
        rest, multiples = self.reduced(goal.raw)
        if multiples:
            product = self.show(rest, strict=goal.strict, new=goal.new)
            return product and identity(alone(goal.denial), product, modulo=multiples)
        values = self.estimates.raw(goal.raw)
        if not self.may_hold(values):
            self.note_change_of_sign(goal.raw)
            return None
        factors = self.terms.factors(goal.raw)
        is_reducible = len(factors) > 1 or factors[0][1] > 1
        if is_reducible and (product := self.by_factors(goal.raw, factors, goal)):
            return identity(alone(goal.denial), product)
        is_plain = set(self.terms.unknowns(goal.raw)) <= set(self.cell.variables)
        if is_plain and not is_negative(values).any():
            return None if is_reducible else self._by_coefficients(goal)
        return self._eliminate(self, goal)

    def on_halves(self, goal: Goal) -> Refutation | None:
        """For a goal that needs no further bound, so that the halves share those made so far."""
        if self._halvings == _MOST_HALVINGS or len(self.cell.corners) == 1:
            return None

        def refute(part: Cell) -> Refutation | None:
            estimates = CellEstimates(part, spread_weights(len(part.corners)))
            signs = Signs(self.context, part, estimates, self._eliminate)
            signs._halvings = self._halvings + 1
            return signs.refute(goal.denial.sign, 0)

        return split(self.cell, middle_of(self.cell, *longest_edge(self.cell)), refute)

    def by_factors(
        self, raw: Raw, factors: Sequence[tuple[Raw, int]], goal: Goal
    ) -> Product | None:
        """The sign that the goal asks for, of the polynomial that has these factors."""
        product = Product(1)
        for factor, power in factors:
            squared = 0 if goal.strict else power // 2
            product = product.times(Product(1, (), (factor,) * squared))
            if power > 2 * squared:
                if not (found := self.with_either_sign(factor, strict=goal.strict, new=goal.new)):
                    return None
                product = product.times(*[found[1]] * (power - 2 * squared))
        weight = raw.leading_coefficient() / product.expanded(self.terms.one).leading_coefficient()
        return Product(weight).times(product) if weight > 0 else None

    def _by_coefficients(self, goal: Goal) -> Refutation | None:
        def attempt(cell: Cell) -> Identity | bool:
            expansion = Expansion(cell, goal.raw)
            if not expansion.is_not_negative:
                return expansion.is_not_negative_at_corners
            if (products := expansion.products(strict=goal.strict)) is None:
                self.obstacles.faces += expansion.faces_of_zeros() if cell is self.cell else []
                return False
            products.insert(0, alone(goal.denial))
            if not cell.solved:
                return identity(*products)
            _, multiples = cell.reduced(-sum(p.expanded(self.terms.one) for p in products))
            return identity(*products, modulo=multiples)

        return by_bisection(self.cell, attempt)
