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
from qifproof.coq.scripts import (
    Lemma,
    Proof,
    Rewrite,
    Script,
    cases,
    congruence,
    conjunct,
    from_the_right,
    lemma,
    under,
)
from qifproof.coq.terms import (
    FALSE,
    TRUE,
    ZERO,
    Term,
    Unexportable,
    bind,
    fresh,
    opened,
    over_pairs,
    range_of,
    term,
    unfolded,
    unrolled,
)
from qifproof.logic.operators import OPERATORS

if TYPE_CHECKING:
    from qifproof.coq.numbers import Numbers

# From a proof of the one condition, a script for the other. As a term, Coq would take far longer.
Route = Callable[[Proof], Script]

_DUAL = {"and": "or", "or": "and", "for_all": "for_some", "for_some": "for_all"}
_SIGNS = ("le", "lt", "eq")


class Conditions:
    def __init__(self, numbers: Numbers) -> None:
        self.numbers, self._names = numbers, (f"g_{k}" for k in count(1))
        self._plain: dict[tuple[Term, bool], Rewrite] = {}
        self._routes: dict[object, Route | None] = {}
        self._canonical: dict[Term, Term] = {}

    def derived(self, known: Term, proof: Proof, goal: Term) -> Proof:
        """A proof of the goal from that of what is known."""
        if known is goal:
            return proof
        if not (found := self.implication(known, goal)):
            raise Unexportable("two wordings of one of its steps could not be shown to agree")
        return found, proof

    def implication(self, known: Term, goal: Term) -> Lemma | None:
        start, end = self._restated(known), self._restated(goal)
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
        result = self._sorted(self.plain(condition).term)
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
            each = map(self._sorted, args)
            parts = {part for one in each for part in (one.args if one.op == op else [one])}
            return term(_DUAL[op]) if term(_DUAL[op]) in parts else term(op, *sorted(parts))
        if op in _DUAL:
            return bind(op, args[:1], self._sorted(args[1]))
        if self._true(plain) or self._false(plain):
            return TRUE if self._true(plain) else FALSE
        if op not in _SIGNS:
            return term(op, *sorted(args if op == "same" else map(self._sorted, args)))
        gap = self.numbers.polynomial(term("sub", args[1], args[0]))
        sides = [gap, subtract({}, gap)] if op == "eq" else [gap]
        return term(op, ZERO, min(map(written, sides)))

    def _restated(self, condition: Term) -> Rewrite:
        result, proof = self.plain(condition)
        return Rewrite(result, proof and lemma(term("iff", condition, result), proof))

    def plain(self, condition: Term, holds: bool = True) -> Rewrite:
        """It, or its negation, with only ∧, ∨, quantifiers on named sizes, ≤, <, = and ≠ of indices."""
        if (key := (condition, holds)) not in self._plain:
            if step := next((s for s in self._steps(condition) if s.term is not condition), None):
                first = step if holds else congruence(term("not", condition), [step])
                self._plain[key] = first.then(self.plain(step.term, holds), "iff_trans")
            else:
                self._plain[key] = self._inwards(condition, holds)
        return self._plain[key]

    def _steps(self, condition: Term) -> Iterator[Rewrite]:
        op, args = condition.op, condition.args
        match op:
            case "call":
                yield Rewrite(unfolded(condition))
            case "gt":
                yield Rewrite(term("lt", *args[::-1]))
            case "ge":
                yield Rewrite(term("le", *args[::-1]), ("ge_as_le", *args))
            case "ne":
                yield Rewrite(term("not", term("eq", *args)))
            case "iff":
                yield Rewrite(term("and", term("implies", *args), term("implies", *args[::-1])))
            case "implies":
                yield Rewrite(term("or", term("not", args[0]), args[1]), ("implies_as_or", *args))
            case "for_all" | "for_some" if (size := args[0].args[0]).op != "size":
                rule = f"{op[4:]}_{'pairs' if size.op == 'pairs' else 'unrolled'}"
                if size.op == "pairs":
                    result = over_pairs(condition)
                else:
                    result = term(OPERATORS[op].unrolled, *unrolled(condition))
                yield Rewrite(result, (f"@{rule}", *(size.args or [size]), term("fun", *args)))
            case "same":
                if (size := range_of(args[0])).op == "pairs":
                    parts = (term("same", *(term(p, i) for i in args)) for p in ("fst", "snd"))
                    yield Rewrite(term("and", *parts), ("@same_pairs", *size.args, *args))
                yield from self.numbers.in_indices(condition, ("iff_at", "where_as_cases"))

    def _inwards(self, condition: Term, holds: bool) -> Rewrite:
        op, args = condition.op, condition.args
        if op == "not":
            inner = self.plain(args[0], not holds)
            return inner if holds else Rewrite(inner.term, ("not_not", inner.equivalence))
        if op in _DUAL:
            bound = args[: op not in ("and", "or")]
            parts = [self.plain(arg, holds) for arg in args[len(bound) :]]
            if holds:
                return congruence(condition, parts)
            proofs = [under(bound, part.equivalence) for part in parts]
            if bound:
                return Rewrite(bind(_DUAL[op], bound, parts[0].term), (f"not_{op}", *proofs))
            empty = "not_true" if op == "and" else "not_false"
            result = term(_DUAL[op], *(part.term for part in parts))
            return Rewrite(result, from_the_right((f"not_{op}",), proofs) if args else empty)
        if holds or op == "same":
            return Rewrite(condition if holds else term("not", condition))
        either = term("or", term("lt", *args), term("lt", *args[::-1]))
        result = either if op == "eq" else term("lt" if op == "le" else "le", *args[::-1])
        return Rewrite(result, (f"not_{op}", *args))

    def _route(self, known: Term, goal: Term, scope: tuple[Term, ...]) -> Route | None:
        if known is goal:
            return _exactly(lambda proof: proof)
        if (key := (known, goal, scope)) not in self._routes:
            self._routes[key] = next(self._routes_between(known, goal, scope), None)
        return self._routes[key]

    def _routes_between(self, known: Term, goal: Term, scope: tuple[Term, ...]) -> Iterator[Route]:
        """The first four ways lose nothing, so no other is tried beside them."""
        if goal.op == "and":
            if (each := _all(self._route(known, part, scope) for part in goal.args)) is not None:
                yield partial(_each_part, each)
        elif known.op == "or":
            if (each := _all(self._route(part, goal, scope) for part in known.args)) is not None:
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

    def _each_case(self, routes: list[Route], proof: Proof) -> Script:
        name = next(self._names)
        return [cases(proof, [name] * len(routes)), *(route(name) for route in routes)]

    def _choices(self, known: Term, goal: Term, scope: tuple[Term, ...]) -> Iterator[Route]:
        def indices(binder: Term) -> list[Term]:
            size = binder.args[0].args[0]
            return [*(x for x in scope if x.args[0] is size), term("position", size, label=0)]

        if true := self._true(goal):
            yield _exactly(lambda _: true)
        for place, part in enumerate(known.args if known.op == "and" else ()):
            if inner := self._route(part, goal, scope):
                yield _given(inner, partial(conjunct, place=place, count=len(known.args)))
        for place, part in enumerate(goal.args if goal.op == "or" else ()):
            if inner := self._route(known, part, scope):
                way = ["right"] * place + ["left"] * (place < len(goal.args) - 1)
                yield partial(_after, ("; ".join(way),), inner)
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
        if plain.op in _DUAL:
            return None
        negation = self.plain(plain, holds=False)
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
