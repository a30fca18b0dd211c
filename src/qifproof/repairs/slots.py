"""The places where a conclusion has a bound, and the term that a bound there must cover.

A place is a whole side that depends on real variables and sizes alone, or one constant in a side.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from qifproof.lemmas.restating import Restating
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Expression, Formula, parts_first, replaced
from qifproof.logic.terms import Term, as_term
from qifproof.notation.graph import Graph
from qifproof.repairs.inquiry import Inquiry
from qifproof.verification.mutation.changes import (
    LAX,
    Assumption,
    own_parts,
    rewrites,
    roles,
)
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.samples import only_eases, values_on

# The objective's value where the claim asks nothing, as where a premise fails.
NOTHING = -(10**9)
_INVERSES = {"add": "sub", "sub": "add", "mul": "div", "div": "mul", "neg": "neg"}
_NEUTRAL = {1: ("mul", "div"), 0: ("add", "sub")}
_ALL = {"for_all": "max_over", "for_some": "min_over"}
_MOST_PARTS, _MOST_APART, _SAMPLES = 400, 4, 24


class Place(NamedTuple):
    """`part` is in that `side` of a comparison. At `threshold`, the sides would be equal."""

    side: int
    part: Expression
    threshold: Expression


@dataclass(frozen=True, eq=False)
class Slot:
    """One bound, in each comparison that has it. If `sign` is 1, a larger one claims less."""

    draft: Draft
    sign: int
    places: Mapping[Expression, Place]
    whole: bool

    @property
    def current(self) -> Expression:
        return next(iter(self.places.values())).part

    def apart(self, *, proved: bool) -> list[Slot]:
        """A few measures that have the same bound each get their own, or else one for all."""
        measures = all(is_measured(place.threshold) for place in self.places.values())
        if not (measures and 1 < len(self.places) <= _MOST_APART):
            return [self]
        each = [replace(self, places={key: place}) for key, place in self.places.items()]
        return each if proved else [*each, self]

    def changed(self, new: Callable[[Expression, Place], Expression]) -> Draft:
        traced = self.draft.traced
        each = {comparison: new(comparison, place) for comparison, place in self.places.items()}
        return self.draft.plus(*rewrites("bound", traced, len(traced.entries) - 1, each))

    def filled(self, bound: Expression, *, lax: bool) -> Draft:
        def new(comparison: Expression, place: Place) -> Expression:
            sides, op = list(comparison.args), comparison.op
            sides[place.side] = put(bound, place.part, sides[place.side])
            return Formula(LAX.get(op, op) if lax else op, *sides)

        return self.changed(new)

    def is_stated(self, bound: Expression, *, lax: bool) -> bool:
        """Whether filling it so would give the claim itself."""
        graph, relaxed = Graph(), lax and any(comparison.op in LAX for comparison in self.places)
        return graph.add(bound) == graph.add(self.current) and not relaxed

    def signed(self, term: Expression) -> Expression:
        return term if self.sign > 0 else Term("neg", term)

    @cached_property
    def _posed(self) -> tuple[Draft, Expression]:
        """A premise around all its places is a hypothesis: the search is guided to those."""
        draft, condition = self.draft, self.draft.conclusion
        while condition.op in ("and", "named", "implies") and condition not in self.places:
            inner = [part for part in condition.args if self._worst(part) is not None]
            if len(inner) > 1:
                break
            if condition.op == "implies":
                last = len(draft.traced.entries) - 1
                draft = draft.plus(Assumption("hypothesis", last, condition.args[0]))  # type: ignore[arg-type]
            condition = inner[0]  # type: ignore[assignment]
        worst = self._worst(condition)
        assert worst is not None
        return draft, worst

    @property
    def objective(self) -> Expression:
        """The claim holds where the bound, times `sign`, is at least this."""
        return self._posed[1]

    def asking(self, condition: Expression) -> Draft:
        return self._posed[0].concluding(condition)

    @property
    def is_reached(self) -> bool:
        return self._worst(self.draft.conclusion) is not None

    def _worst(self, condition: Expression) -> Expression | None:
        if condition in self.places:
            place = self.places[condition]
            term = self.signed(place.threshold)
            # Where a constant's factor is 0, no value of it makes a difference.
            added = parts_first(place.threshold, skip=set(parts_first(condition)))
            divisors = (p.args[1] for p in added if p.op == "ratio" and p.args[1].degree)
            if zeros := [Formula("eq", divisor, as_term(0)) for divisor in divisors]:
                return Term("where", Formula("or", *zeros), as_term(NOTHING), term)
            return term
        op, parts = condition.op, own_parts(condition)
        if op not in ("and", "or", "implies", "named", *_ALL):
            return None
        each = {part: self._worst(part) for part in parts[op == "implies" :]}
        if not (found := [term for term in each.values() if term is not None]):
            return None
        worst = found[0] if len(found) == 1 else Term("max" if op == "and" else "min", *found)
        if op == "implies":
            return Term("where", parts[0], worst, as_term(NOTHING))
        if op == "or" and (others := [part for part, term in each.items() if term is None]):
            return Term("where", Formula("or", *others), as_term(NOTHING), worst)
        return Term(_ALL[op], worst, value=condition.value) if op in _ALL else worst


def put(bound: Expression, part: Expression, side: Expression) -> Expression:
    """The side with the bound in place of that part. A factor 1 or an addend 0 is left out."""
    if bound.op == "const" and bound.value in _NEUTRAL:
        operation, inverse = _NEUTRAL[bound.value]
        for whole in parts_first(side):
            if len(whole.args) == 2 and whole.op in (operation, inverse):
                first, second = whole.args
                if second is part or (first is part and whole.op == operation):
                    return replaced(side, whole, first if second is part else second)
    return replaced(side, part, bound)


def leaves(term: Expression, op: str = "var") -> set[str]:
    """The names of its variables, or of its sizes."""
    return {part.value for part in parts_first(term) if part.op == op}


def real_variables(traced: Trace) -> dict[str, Term]:
    domains = traced.claim.domains
    return {
        v.value: v for v in traced.log.variables if v.value in domains and not domains[v.value].kind
    }


def levels_of(traced: Trace) -> set[str]:
    """The real variables that it exponentiates, as it does a level of privacy ε."""
    reals = real_variables(traced).keys()
    stated = (entry.condition for entry in traced.entries if entry.condition is not None)
    each = (leaves(part) for whole in stated for part in parts_first(whole) if part.op == "exp")
    return {name for names in each if names <= reals for name in names}


def is_measured(term: Expression) -> bool:
    return any(part.op == "named" for part in parts_first(term))


def whole_slots(inquiry: Inquiry) -> list[Slot]:
    reals, graph = real_variables(inquiry.traced).keys(), Graph()
    found: dict[tuple[int, int], dict[Expression, Place]] = {}
    for comparison in _claimed(inquiry.draft):
        sides = comparison.args
        simple = [k for k in (1, 0) if not sides[k].free and leaves(sides[k]) <= reals]
        for side in sorted(simple, key=lambda k: (is_measured(sides[k]), len(leaves(sides[k]))))[
            :1
        ]:
            bound, other = sides[side], sides[1 - side]
            # Otherwise the sharp bound of a formula would be that formula.
            if leaves(other) - leaves(bound) or is_measured(other):
                key = graph.add(bound), _sign(comparison, side)
                found.setdefault(key, {})[comparison] = Place(side, bound, other)
    slots = (Slot(inquiry.draft, sign, places, whole=True) for (_, sign), places in found.items())
    return [slot for slot in slots if slot.is_reached]


def constant_slots(inquiry: Inquiry) -> list[Slot]:
    graph, samples = Graph(), list(_samples(inquiry))
    found: dict[tuple[object, int], dict[Expression, Place]] = {}
    for comparison in _claimed(inquiry.draft):
        for side in (1, 0):
            own, other = comparison.args[side], comparison.args[1 - side]
            for parent, position, threshold in constants_in(own, other):
                constant = parent.args[position]
                if sign := _direction(comparison, constant, samples):
                    key = (graph.add(parent), position), sign
                    found.setdefault(key, {})[comparison] = Place(side, constant, threshold)
    slots = (Slot(inquiry.draft, sign, places, whole=False) for (_, sign), places in found.items())
    return [slot for slot in slots if slot.is_reached]


def _claimed(draft: Draft) -> list[Expression]:
    claimed = (comparison for comparison, role in roles(draft.conclusion, 1).items() if role > 0)
    return [comparison for comparison in claimed if comparison.op not in ("eq", "ne")]


def _sign(comparison: Expression, side: int) -> int:
    return 1 if (comparison.op in ("le", "lt")) == (side == 1) else -1


def constants_in(
    term: Expression, equal: Expression
) -> Iterator[tuple[Expression, int, Expression]]:
    """Each constant, by its place in its parent, with the value at which the term is `equal`."""
    pending = [(term, equal)]
    for whole, value in itertools.islice(pending, _MOST_PARTS):
        if whole.op == "named" and own_parts(whole):
            pending.append((whole.args[0], value))
        for position, part in enumerate(whole.args if whole.op in _INVERSES else ()):
            solved = _solved(whole, position, value)
            if part.op == "const":
                yield whole, position, solved
            pending.append((part, solved))


def _solved(whole: Expression, position: int, value: Expression) -> Expression:
    if whole.op == "neg":
        return Term("neg", value)
    others = [part for k, part in enumerate(whole.args) if k != position]
    other = others[0] if len(others) == 1 else Term(whole.op, *others)
    if position and whole.op in ("sub", "div"):
        op, args = whole.op, (other, value)
    else:
        op, args = _INVERSES[whole.op], (value, other)
    return Term("ratio", *args, as_term(0)) if op == "div" else Term(op, *args)


def _samples(inquiry: Inquiry) -> Iterator[Restating]:
    for sizes, points in list(inquiry.points.items())[:2]:
        for point in list(points)[:_SAMPLES]:
            yield values_on(inquiry.traced, sizes, point)


def _direction(comparison: Expression, constant: Expression, samples: Sequence[Restating]) -> int:
    """1 if a larger constant always claims less, −1 if a smaller one does, and otherwise 0."""
    for sign in (1, -1):
        moved = as_term(constant.value + sign * abs(constant.value or 1) * Fraction(1, 1000))
        if only_eases(comparison, replaced(comparison, constant, moved), 1, samples):
            return sign
    return 0
