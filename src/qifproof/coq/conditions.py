"""That one condition gives another, whatever their grouping, order and repeats.

Negations are moved inwards, and the two are then taken apart down to comparisons. Those must have
the same normal form, or be decided by their constants.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from qifproof.checker.polynomials import subtract
from qifproof.coq.algebra import written
from qifproof.coq.negations import DUAL, Negations
from qifproof.coq.scripts import (
    Lemma,
    Proof,
    Rewrite,
    Script,
    cases,
    conjunct,
    lemma,
)
from qifproof.coq.terms import (
    FALSE,
    TRUE,
    ZERO,
    Term,
    Unexportable,
    bind,
    fresh,
    leaves,
    opened,
    term,
)

if TYPE_CHECKING:
    from qifproof.coq.numbers import Numbers

# From a proof of the one condition, a script for the other. As a term, Coq would take far longer.
Route = Callable[[Proof], Script]

DISAGREE = "two wordings of one of its steps could not be shown to agree"
_SIGNS = ("le", "lt", "eq")


class Conditions:
    def __init__(self, numbers: Numbers) -> None:
        self.numbers, self._names = numbers, (f"g_{k}" for k in count(1))
        self._negations = Negations(numbers)
        self._routes: dict[object, Route | None] = {}
        self._canonical: dict[Term, Term] = {}

    def derived(self, known: Term, proof: Proof, goal: Term) -> Proof:
        """A proof of the goal from that of what is known."""
        if known is goal:
            return proof
        if not (found := self.implication(known, goal)):
            raise Unexportable(DISAGREE)
        return found, proof

    def implication(self, known: Term, goal: Term) -> Lemma | None:
        start, end = self._negations.restated(known), self._negations.restated(goal)
        scope = tuple(sorted(known.free | goal.free))
        if not (route := self._route(start.term, end.term, scope)):
            return None
        name = next(self._names)
        script: Script = [("intro", name)]
        if end.proof:
            script.append(("refine", ("backwards", end.proof, "_")))
        script += route(("forwards", start.proof, name) if start.proof else name)
        return Lemma(term("implies", known, goal), script)

    def canonical(self, condition: Term) -> Rewrite:
        """One term for all that differ in such ways."""
        result = self._sorted(self._negations.plain(condition).term)
        ways = self.implication(condition, result), self.implication(result, condition)
        if result is condition or not (ways[0] and ways[1]):
            return Rewrite(condition)
        return Rewrite(result, lemma(term("iff", condition, result), ("conj", ways[0], ways[1])))

    def _sorted(self, plain: Term) -> Term:
        if plain not in self._canonical:
            self._canonical[plain] = self._sorted_anew(plain)
        return self._canonical[plain]

    def _sorted_anew(self, plain: Term) -> Term:
        op, args = plain.op, plain.args
        if op in ("and", "or"):
            parts = {part for arg in args for part in leaves(self._sorted(arg), op)}
            return term(DUAL[op]) if term(DUAL[op]) in parts else term(op, *sorted(parts))
        if op in DUAL:
            return bind(op, args[:1], self._sorted(args[1]))
        if self._true(plain) or self._false(plain):
            return TRUE if self._true(plain) else FALSE
        if op not in _SIGNS:
            return term(op, *sorted(args if op == "same" else map(self._sorted, args)))
        gap = self.numbers.polynomial(term("sub", args[1], args[0]))
        sides = [gap, subtract({}, gap)] if op == "eq" else [gap]
        return term(op, ZERO, min(map(written, sides)))

    def _route(self, known: Term, goal: Term, scope: tuple[Term, ...]) -> Route | None:
        if known is goal:
            return _exactly(lambda proof: proof)
        if (key := (known, goal, scope)) not in self._routes:
            self._routes[key] = next(self._routes_between(known, goal, scope), None)
        return self._routes[key]

    def _routes_between(self, known: Term, goal: Term, scope: tuple[Term, ...]) -> Iterator[Route]:
        """The first four ways lose nothing, so no other is tried beside them."""
        if goal.op == "and":
            if (each := _all(self._whole(known, part, scope) for part in goal.args)) is not None:
                yield partial(_each_part, each)
        elif known.op == "or":
            if (each := _all(self._whole(part, goal, scope) for part in known.args)) is not None:
                yield partial(self._each_case, each)
        elif goal.op == "for_all":
            x = fresh(goal.args[0].args[0], scope)
            if inner := self._route(known, opened(goal, x), (*scope, x)):
                yield partial(_after, ("intro", x), inner)
        elif known.op == "for_some":
            x, name = fresh(known.args[0].args[0], scope), next(self._names)
            if inner := self._route(opened(known, x), goal, (*scope, x)):
                yield lambda proof: [("pose proof", proof, "as [", x, name, "]"), *inner(name)]
        else:
            yield from self._choices(known, goal, scope)

    def _whole(self, known: Term, goal: Term, scope: tuple[Term, ...]) -> Route | None:
        """If it can, it matches a run with a run before it takes either apart."""
        if known.op == goal.op and known.op in ("and", "or"):
            return next(self._in_parts(known, goal, scope), None) or self._route(known, goal, scope)
        return self._route(known, goal, scope)

    def _in_parts(self, known: Term, goal: Term, scope: tuple[Term, ...]) -> Iterator[Route]:
        """From one part of a conjunction, or to one of a disjunction."""
        for place, part in enumerate(known.args if known.op == "and" else ()):
            if inner := self._route(part, goal, scope):
                yield _given(inner, partial(conjunct, place=place, count=len(known.args)))
        for place, part in enumerate(goal.args if goal.op == "or" else ()):
            if inner := self._route(known, part, scope):
                way = ["right"] * place + ["left"] * (place < len(goal.args) - 1)
                yield partial(_after, ("; ".join(way),), inner)

    def _each_case(self, routes: list[Route], proof: Proof) -> Script:
        name = next(self._names)
        return [cases(proof, [name] * len(routes)), *(route(name) for route in routes)]

    def _choices(self, known: Term, goal: Term, scope: tuple[Term, ...]) -> Iterator[Route]:
        def indices(binder: Term) -> list[Term]:
            size = binder.args[0].args[0]
            return [*(x for x in scope if x.args[0] is size), term("position", size, label=0)]

        if true := self._true(goal):
            yield _exactly(lambda _: true)
        yield from self._in_parts(known, goal, scope)
        for index in indices(known) if known.op == "for_all" else ():
            if inner := self._route(opened(known, index), goal, scope):
                yield _given(inner, partial(_at, index))
        for index in indices(goal) if goal.op == "for_some" else ():
            if inner := self._route(known, opened(goal, index), scope):
                yield partial(_after, ("exists", index), inner)
        yield from map(_exactly, self._alike(known, goal))
        if false := self._false(known):
            yield lambda proof: [("exfalso; exact", (false, proof))]

    def _alike(self, known: Term, goal: Term) -> Iterator[Callable[[Proof], Proof]]:
        if known.op == goal.op == "not" and known.args[0].args == goal.args[0].args[::-1]:
            yield lambda proof: ("not_eq_sym", proof)
        if known.op == goal.op == "same" and known.args == goal.args[::-1]:
            yield lambda proof: ("eq_sym", proof)
        if known.op in _SIGNS and (known.op == goal.op or (known.op, goal.op) == ("lt", "le")):
            rule, gap = f"{goal.op}_alike", term("sub", *goal.args[::-1])
            if same := self.numbers.equal(term("sub", *known.args[::-1]), gap):
                yield lambda proof: (rule, same, proof if known.op == goal.op else ("weak", proof))
            if known.op == "eq" and (swapped := self.numbers.equal(term("sub", *known.args), gap)):
                yield lambda proof: (rule, swapped, ("eq_sym", proof))

    def _true(self, plain: Term) -> Proof | None:
        """That a comparison is, by its constants."""
        op, args = plain.op, plain.args
        if op == "same" and args[0] is args[1]:
            return "eq_refl", args[0]
        if op == "not" and len({i for i in args[0].args if i.op == "position"}) == 2:
            return Lemma(plain, [("discriminate",)])
        if op in _SIGNS:
            gap = term("sub", args[1], args[0])
            if op != "lt" and (zero := self.numbers.zero(gap)):
                return ("eq_by_gap", zero) if op == "eq" else ("le_by_eq", ("eq_by_gap", zero))
            if op != "eq" and (positive := self.numbers.positive(gap)):
                return ("lt_by_gap", positive) if op == "lt" else ("weak", ("lt_by_gap", positive))
        return None

    def _false(self, plain: Term) -> Proof | None:
        if plain.op in DUAL:
            return None
        negation = self._negations.plain(plain, holds=False)
        either = negation.term.args if negation.term.op == "or" else [negation.term]
        if not any(map(self._true, either)):
            return None
        return self.derived(TRUE, "I", term("not", plain))


def _all(routes: Iterator[Route | None]) -> list[Route] | None:
    found = []
    for route in routes:
        if route is None:
            return None
        found.append(route)
    return found


def _exactly(converted: Callable[[Proof], Proof]) -> Route:
    return lambda proof: [("exact", converted(proof))]


def _given(route: Route, converted: Callable[[Proof], Proof]) -> Route:
    return lambda proof: route(converted(proof))


def _at(index: Term, proof: Proof) -> Proof:
    return proof, index


def _after(tactic: tuple[Proof, ...], route: Route, proof: Proof) -> Script:
    return [tactic, *route(proof)]


def _each_part(routes: list[Route], proof: Proof) -> Script:
    script: Script = []
    for route in routes[:-1]:
        script += [("split",), route(proof)]
    return script + (routes[-1](proof) if routes else [("exact I",)])
