"""The sign of a polynomial on one cell, by eliminating its unknowns from the outside in.

A bound d·u + r ≥ 0 on an unknown u divides the polynomial: dᵏ·p = q·(d·u + r) + rest. So p ≥ 0
follows from the signs of d, q and the rest, each of which is shown in the same way.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from qifproof.checker.facts import Fact, Sign, leaves, signs_in, unknowns_in
from qifproof.logic.functions import PRIMITIVES
from qifproof.provers.intervals.bernstein import Expansion
from qifproof.provers.intervals.bounds import Bounds, Candidate, Instance, Source, Sources
from qifproof.provers.intervals.cells import Cell, Cut
from qifproof.provers.intervals.derivations import (
    Cases,
    Discharge,
    Identity,
    Known,
    Product,
    Refutation,
    alone,
    as_multiple,
    identity,
    inequality,
    is_disjunction,
)
from qifproof.provers.intervals.estimates import (
    CellEstimates,
    Values,
    is_near_zero,
    is_negative,
    is_positive,
    signs_of,
    spread_weights,
)
from qifproof.provers.intervals.laws import comparisons_in, is_a_square_root
from qifproof.provers.intervals.splitting import Obstacles, by_bisection
from qifproof.provers.intervals.terms import primitive
from qifproof.provers.search.algebra import Raw

_MOST_NEW_CALLS, _MOST_TERMS, _MOST_DEGREE, _MOST_DEPTH = 2, 600, 60, 14
_WORK_FOR_A_GOAL, _WORK_FOR_A_CANDIDATE = 60, 45


class Context(NamedTuple):
    """What holds on every cell of a case: signs by their primitive polynomials, and the laws."""

    known: dict[str, Known]
    sources: Sources


class _Goal(NamedTuple):
    """The denial of a sign, and how many `new` calls its proof may bring in."""

    denial: Known
    new: int

    @property
    def raw(self) -> Raw:
        return -self.denial.raw

    @property
    def strict(self) -> bool:
        return not self.denial.is_strict


class _Bound(NamedTuple):
    """A comparison that is linear in an unknown. `lead` is its coefficient times `side`."""

    known: Known
    side: int
    lead: Product
    discharge: Discharge


class Signs:
    """`obstacles` collects what kept a sign from being shown, as advice on how to split."""

    def __init__(self, context: Context, cell: Cell) -> None:
        self._context, self._cell, self._terms = context, cell, cell.terms
        self.estimates = CellEstimates(cell, spread_weights(len(cell.corners)))
        self.obstacles = Obstacles()
        self._shown: dict[tuple[str, bool], Known] = {}
        self._failed: dict[tuple[str, bool], int] = {}
        self._depth = 0

    @cached_property
    def _bounds(self) -> Bounds:
        count = len(self._cell.corners)
        at_corners = CellEstimates(self._cell, np.vstack([np.eye(count), np.ones(count)]))
        return Bounds(self._terms, self.estimates, at_corners)

    def refute(self, fact: Fact, new: int = _MOST_NEW_CALLS) -> Refutation | None:
        """A proof that the fact fails throughout the cell."""
        if isinstance(fact, Sign):
            return self._refute_sign(Known.given(self._terms, fact), new)
        parts = leaves([fact], fact.op)
        if not is_disjunction(fact):
            return next(filter(None, (self.refute(part, new) for part in parts)), None)
        each = []
        for part in parts:
            if (found := self.refute(part, new)) is None:
                return None
            each.append(found)
        return Cases(fact, each)

    def _refute_sign(self, known: Known, new: int) -> Refutation | None:
        if known.relation == "=":
            if not (found := self._with_either_sign(known.raw, strict=True, new=new)):
                return None
            side, product = found
            return identity(product, modulo=[(known, -side * self._terms.one)])
        opposite = self.show(-known.raw, strict=not known.is_strict, new=new)
        if opposite is None:
            return None
        if len(opposite.factors) == 1 and not opposite.roots:
            [only] = opposite.factors
            if only.by and only.denial().key == known.key:
                return only.by
        return identity(alone(known), opposite)

    def show(self, raw: Raw, *, strict: bool, new: int) -> Product | None:
        """A product that equals the polynomial, and so shows that it is ≥ 0, or > 0 if `strict`."""
        self._terms.work.spend(_WORK_FOR_A_GOAL)
        if raw.is_constant():
            value = raw.leading_coefficient() if raw else 0
            return Product(value) if value > 0 or (value == 0 and not strict) else None
        if len(raw) > _MOST_TERMS or raw.total_degree() > _MOST_DEGREE:
            return None
        claim = inequality(self._terms, raw, strict=strict)
        text = repr(claim.raw)
        known = self._context.known.get(text) or self._forms.get(text)
        for each in known, self._shown.get((text, True)), self._shown.get((text, strict)):
            if each and (each.is_strict or not strict):
                return as_multiple(raw, each)
        if self._failed.get((text, strict), -1) >= new or self._depth > _MOST_DEPTH:
            return None
        # It counts as failed while it is being tried, so that no proof goes round in a circle.
        self._failed[text, strict] = new
        self._depth += 1
        by = self._refutation(_Goal(claim.denial(), new))
        self._depth -= 1
        if by is None:
            return None
        self._shown[text, strict] = claim.proved(by)
        return as_multiple(raw, self._shown[text, strict])

    @cached_property
    def _forms(self) -> dict[str, Known]:
        forms = (corner.form for corner in self._cell.corners if corner.form)
        return {repr(primitive(form.raw)): form for form in (*forms, *self._cell.positive)}

    def _with_either_sign(self, raw: Raw, *, strict: bool, new: int) -> tuple[int, Product] | None:
        sides = signs_of(self.estimates.raw(raw))
        if not sides:
            self._note_change_of_sign(raw)
        for side in sides:
            if (product := self.show(side * raw, strict=strict, new=new)) is not None:
                return side, product
        return None

    def _note_change_of_sign(self, raw: Raw) -> None:
        raw, _ = self._cell.reduced(raw)
        factors = [] if raw.is_constant() else self._terms.factors(raw)
        cuts: list[Cut | None] = [self._cell.cut_along(factor) for factor, _ in factors]
        self.obstacles.cuts += filter(None, cuts)

    def _refutation(self, goal: _Goal) -> Refutation | None:
        rest, multiples = self._cell.reduced(goal.raw)
        if multiples:
            product = self.show(rest, strict=goal.strict, new=goal.new)
            return product and identity(alone(goal.denial), product, modulo=multiples)
        if is_negative(self.estimates.raw(goal.raw)).any():
            self._note_change_of_sign(goal.raw)
            return None
        factors, unknowns = self._terms.factors(goal.raw), self._terms.unknowns(goal.raw)
        is_reducible = len(factors) > 1 or factors[0][1] > 1
        if is_reducible and (found := self._by_factors(goal, factors)):
            return found
        if set(unknowns) <= set(self._cell.variables):
            return None if is_reducible else self._by_coefficients(goal)
        return self._by_elimination(goal, unknowns)

    def _by_factors(self, goal: _Goal, factors: Sequence[tuple[Raw, int]]) -> Refutation | None:
        product = Product(1)
        for factor, power in factors:
            if not goal.strict:
                product = product.times(Product(1, (), (factor,) * (power // 2)))
                power %= 2
            if power:
                if not (found := self._with_either_sign(factor, strict=goal.strict, new=goal.new)):
                    if goal.strict and power % 2 == 0:
                        self._note_change_of_sign(factor)
                    return None
                product = product.times(*[found[1]] * power)
        if not (expanded := product.expanded(self._terms.one)):
            return None
        weight = goal.raw.leading_coefficient() / expanded.leading_coefficient()
        return identity(alone(goal.denial), Product(weight).times(product)) if weight > 0 else None

    def _by_coefficients(self, goal: _Goal) -> Refutation | None:
        def attempt(cell: Cell) -> Identity | bool:
            expansion = Expansion(cell, goal.raw)
            if not expansion.is_not_negative:
                return expansion.is_not_negative_at_corners
            if (products := expansion.products(strict=goal.strict)) is None:
                self.obstacles.faces += expansion.faces_of_zeros() if cell is self._cell else []
                return False
            products.insert(0, alone(goal.denial))
            if not cell.solved:
                return identity(*products)
            _, multiples = cell.reduced(-sum(p.expanded(self._terms.one) for p in products))
            return identity(*products, modulo=multiples)

        return by_bisection(self._cell, attempt)

    def _by_elimination(self, goal: _Goal, unknowns: Sequence[int]) -> Refutation | None:
        """Quotients go first and roots last, since those steps lose nothing."""
        terms = self._terms
        inner = {each for unknown in unknowns for each in terms.within(unknown)}
        outermost = [u for u in reversed(unknowns) if u not in inner and terms.op(u) != "var"]
        for unknown in outermost:
            if unknown in terms.definitions:
                return self._by_definition(goal, unknown)
        roots = [u for u in outermost if is_a_square_root(terms.op(u))]
        calls = [u for u in outermost if u not in roots]
        varying = [u for u in calls if not terms.is_constant(u)]
        # A root or a constant waits for the calls within other unknowns only if it has to.
        has_inner_calls = [r for r in roots if self._has_a_varying_call(r)]
        if varying:
            return self._by_bounds(goal, varying, unknowns)
        if has_inner_calls:
            return self._by_squaring(goal, has_inner_calls[0])
        if calls:
            return self._by_bounds(goal, calls[:1], unknowns)
        return self._by_squaring(goal, roots[0]) if roots else None

    def _has_a_varying_call(self, unknown: int) -> bool:
        terms = self._terms
        calls = (u for u in terms.within(unknown) if terms.op(u) in PRIMITIVES)
        return any(not (terms.is_constant(u) or is_a_square_root(terms.op(u))) for u in calls)

    def _by_definition(self, goal: _Goal, unknown: int) -> Refutation | None:
        definition = self._terms.definitions[unknown]
        for sign in signs_in(definition):
            if sign.relation == "=" and unknown in unknowns_in([sign]):
                bound = self._bound(Source(sign, definition), unknown, goal.new)
                if bound and (found := self._with_bound(goal, unknown, bound)):
                    return found
        return None

    def _isolated(self, sign: Sign, fact: Fact, new: int) -> Discharge | None:
        """Shows that a comparison within the fact holds, by refuting each alternative to it."""
        if fact is sign:
            return lambda refutation: refutation
        assert not isinstance(fact, Sign)
        parts = leaves([fact], fact.op)
        own = next(k for k, part in enumerate(parts) if sign in signs_in(part))
        if not (inner := self._isolated(sign, parts[own], new)) or not is_disjunction(fact):
            return inner
        others = []
        for part in parts[:own] + parts[own + 1 :]:
            if (found := self.refute(part, new)) is None:
                return None
            others.append(found)
        return lambda refutation: Cases(fact, [*others[:own], inner(refutation), *others[own:]])

    def _bound(self, source: Source | None, unknown: int, new: int) -> _Bound | None:
        if source is None or not (discharge := self._isolated(*source, new)):
            return None
        known = Known.given(self._terms, source.sign)
        _, *leads = self._terms.coefficients(known.raw, unknown)
        if len(leads) != 1 or not (found := self._with_either_sign(leads[0], strict=True, new=new)):
            return None
        return _Bound(known, *found, discharge)

    def _with_bound(
        self, goal: _Goal, unknown: int, bound: _Bound, assumed: Known | None = None
    ) -> Refutation | None:
        """The sign of the quotient is shown too, unless it is `assumed`."""
        known, side, lead, discharge = bound
        power, quotient, rest = self._terms.pseudo_divide(goal.raw, unknown, side * known.raw)
        scaled, quotient = alone(goal.denial).times(*[lead] * power), side * quotient
        show = partial(self.show, new=goal.new)
        if known.relation == "=":
            left = show(rest, strict=goal.strict)
            return left and discharge(identity(scaled, left, modulo=[(known, quotient)]))
        factor = as_multiple(quotient, assumed) if assumed else None
        if goal.strict and known.is_strict and not assumed:
            factor = show(quotient, strict=True)
        if not (factor := factor or show(quotient, strict=False)):
            return None
        lost = factor.times(alone(known))
        left = show(rest, strict=goal.strict and not lost.is_strict)
        return left and discharge(identity(scaled, lost, left))

    def _by_bounds(
        self, goal: _Goal, calls: Sequence[int], unknowns: Sequence[int]
    ) -> Refutation | None:
        """Those that bring in a new call come after all that do not."""
        for new in range(goal.new + 1):
            for call in calls:
                beside = [each for each in unknowns if each != call]
                candidates = [each for each in self._bounds.on(call, beside) if each.new == new]
                left = goal._replace(new=goal.new - new)
                for attempt in self._attempts(left, call, candidates):
                    if found := attempt():
                        return found
        return None

    def _attempts(
        self, goal: _Goal, call: int, candidates: Sequence[Candidate]
    ) -> Iterator[Callable[[], Refutation | None]]:
        """By equations, by the simplest and the closest bounds, and by a bound on each side."""
        if not candidates:
            return
        coefficients = list(map(self.estimates.raw, self._terms.coefficients(goal.raw, call)))
        fits = [self._fit(coefficients, call, each) for each in candidates if each.relation != "="]
        fitting = [fit for fit in fits if fit]
        one_sided = _best([fit for fit in fitting if fit.is_enough])
        for each in [*(c for c in candidates if c.relation == "="), *one_sided]:
            yield partial(self._by_candidate, goal, call, each)
        if len(coefficients) == 2 and not signs_of(coefficients[1]):
            self._note_change_of_sign(self._terms.coefficients(goal.raw, call)[1])
            lower, upper = (_best([f for f in fitting if f.side == side]) for side in (1, -1))
            for pair in zip(lower, upper, strict=False):
                yield partial(self._by_both_sides, goal, call, *pair)

    def _fit(self, coefficients: Sequence[Values], call: int, bound: Candidate) -> "_Fit | None":
        """None unless the polynomial stays ≥ 0 with the bound in place of the call."""
        self._terms.work.spend(_WORK_FOR_A_CANDIDATE + self.estimates.samples // 3)
        if len(sides := signs_of(bound.lead)) != 1:
            if sides or np.isnan(bound.lead).all():
                sides = sides[:1]
            if not sides:
                return None
        value, near = self.estimates.unknown(call), -bound.offset / bound.lead
        rest, quotient, size = coefficients[-1], 0 * value, abs(coefficients[-1])
        for coefficient in reversed(coefficients[:-1]):
            quotient, rest = quotient * value + rest, rest * near + coefficient
            size = size * abs(near) + abs(coefficient)
        if is_negative(rest + size * self.estimates.noise()).any():
            return None
        whole = rest + quotient * (value - near)
        kept = (rest[0] / whole[0])[is_positive(whole) & ~is_near_zero(rest)]
        is_enough = not is_negative(sides[0] * quotient).any()
        return _Fit(bound, sides[0], is_enough, float(np.abs(1 - kept).sum()))

    def _bound_from(self, goal: _Goal, call: int, candidate: Candidate) -> _Bound | None:
        return self._bound(self._context.sources.of(candidate.origin), call, goal.new)

    def _by_candidate(self, goal: _Goal, call: int, candidate: Candidate) -> Refutation | None:
        bound = self._bound_from(goal, call, candidate)
        return bound and self._with_bound(goal, call, bound)

    def _by_both_sides(
        self, goal: _Goal, call: int, lower: Candidate, upper: Candidate
    ) -> Refutation | None:
        """For a polynomial that is linear in the call, by cases on the sign of its slope."""
        below, above = (self._bound_from(goal, call, each) for each in (lower, upper))
        if not (below and above and (below.side, above.side) == (1, -1)):
            return None
        _, slope = self._terms.coefficients(goal.raw, call)
        falls = inequality(self._terms, -slope, strict=True)
        if not (rising := self._with_bound(goal, call, below, falls.denial())):
            return None
        return self._with_bound(goal, call, above, falls.proved(rising))

    def _by_squaring(self, goal: _Goal, root: int) -> Refutation | None:
        """a + b·√y ≥ 0 if both terms are, or if one is and has the greater square."""
        terms, show = self._terms, partial(self.show, new=goal.new)
        law = is_a_square_root(terms.op(root))
        assert law is not None
        source = self._context.sources.of(Instance(law, terms.arguments(root), 0))
        assert source is not None
        if not (discharge := self._isolated(*source, goal.new)):
            return None
        *_, not_negative, square = (Known.given(terms, s) for s, _ in comparisons_in(source.fact))
        s, radicand = terms.generator(root), terms.read(terms.value[terms.arguments(root)[0]])
        coefficients = terms.coefficients(goal.raw, root)
        a, b = (
            sum((c * radicand**k for k, c in enumerate(coefficients[parity::2])), 0 * s)
            for parity in (0, 1)
        )

        def closed(*products: Product) -> Refutation:
            total = sum(product.expanded(terms.one) for product in products)
            return discharge(identity(*products, modulo=[(square, -total / square.raw)]))

        denial, norm = alone(goal.denial), a * a - b * b * radicand
        first = show(a, strict=goal.strict and not b)
        second = show(b, strict=False)
        second = second and second.times(alone(not_negative))
        if first and second:
            if not goal.strict or first.is_strict:
                return closed(denial, first, second)
            if positive := show(a, strict=True):
                return closed(denial, positive, second)
            if (slope := show(b, strict=True)) and (inside := show(radicand, strict=True)):
                # With p = a + b·√y, both −p·b·√y and a·b·√y are ≥ 0, and b²·y is positive.
                both = denial.times(second), first.times(second)
                return closed(*both, slope.times(slope, inside))
            return None
        for term, gap in (first, norm), (second, -norm):
            # If p < 0 and t is one of its terms, then p² − 2·p·t is the other's square less t².
            if term and (greater := show(gap, strict=goal.strict)):
                return closed(denial.times(denial), Product(2).times(denial, term), greater)
        return None


class _Fit(NamedTuple):
    """A bound from below if `side` is 1. It `is_enough` if the polynomial needs no other side."""

    candidate: Candidate
    side: int
    is_enough: bool
    loss: float


def _best(fits: Sequence[_Fit]) -> list[Candidate]:
    """The simplest, then the simplest that loses much less, and then the closest."""
    chosen: list[_Fit] = []
    for fit in sorted(fits, key=lambda fit: (fit.candidate.size, fit.loss)):
        if not chosen or (len(chosen) == 1 and fit.loss < chosen[0].loss / 4):
            chosen.append(fit)
    closest = min(fits, key=lambda fit: fit.loss, default=None)
    if closest and all(closest is not fit for fit in chosen):
        chosen.append(closest)
    return [fit.candidate for fit in chosen]
