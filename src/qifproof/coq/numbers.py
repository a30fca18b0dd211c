"""Normal forms of numbers, each with its proof. They show that two wordings say the same.

A normal form is a polynomial in atoms, whose own parts are normal. Definitions are unfolded, sums
over fixed sizes are written out, and a minimum or an absolute value is a maximum.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce

from qifproof.checker.polynomials import Polynomial, add
from qifproof.coq import maxima
from qifproof.coq.algebra import by_ring, expanded, ring, spread, times, weight, written
from qifproof.coq.conditions import DISAGREE, Conditions
from qifproof.coq.scripts import Lemma, Proof, Rewrite, congruence, stated
from qifproof.coq.terms import (
    FALSE,
    ONE,
    RING,
    TRUE,
    ZERO,
    Term,
    Unexportable,
    bind,
    fresh,
    number,
    over_pairs,
    positions,
    range_of,
    term,
    unfolded,
    unrolled,
)
from qifproof.logic.operators import OPERATORS

_OPAQUE = ("name", "symbol", "variable", "share")


class Numbers:
    def __init__(self) -> None:
        self.conditions = Conditions(self)
        self._in_atoms: dict[Term, Rewrite] = {}
        self._normal: dict[Term, Rewrite] = {}

    def polynomial(self, whole: Term) -> Polynomial:
        return expanded(self.in_atoms(whole).term)

    def normal(self, whole: Term) -> Rewrite:
        if whole not in self._normal:
            parts, result = self.in_atoms(whole), written(self.polynomial(whole))
            if parts.term is not result:
                parts = Rewrite(result, self._by_ring(whole, result, parts, Rewrite(result)))
            self._normal[whole] = parts
        return self._normal[whole]

    def equal(self, one: Term, other: Term) -> Proof | None:
        if expanded(one) == expanded(other):
            return by_ring(one, other).equation
        if self.polynomial(one) != self.polynomial(other):
            return None
        return self._by_ring(one, other, self.in_atoms(one), self.in_atoms(other))

    def equation(self, one: Term, other: Term) -> Proof:
        """For two that must be equal."""
        if not (proof := self.equal(one, other)):
            raise Unexportable(DISAGREE)
        return proof

    @staticmethod
    def _by_ring(one: Term, other: Term, left: Rewrite, right: Rewrite) -> Lemma:
        tactic = ring(left.term, right.term, "via", left.equation, right.equation)
        return Lemma(term("eq", one, other), [tactic])

    def positive(self, whole: Term) -> Proof | None:
        """That a constant is."""
        value = self.polynomial(whole)
        if value.keys() != {()} or value[()] < 0:
            return None
        return "as_gt", weight(value[()]).proof, self.equation(number(value[()]), whole)

    def zero(self, whole: Term) -> Proof | None:
        return None if self.polynomial(whole) else self.equal(whole, ZERO)

    def in_atoms(self, whole: Term) -> Rewrite:
        """With a normal form for each part that is no arithmetic."""
        if whole not in self._in_atoms:
            if whole.op in RING:
                found = congruence(whole, [self.in_atoms(arg) for arg in whole.args])
            else:
                found = Rewrite(whole)
                while found.term.op not in RING and (step := self.step(found.term)):
                    found = found.then(step)
                if found.term.op in RING:
                    found = found.then(self.normal(found.term))
                if found.proof:
                    found = Rewrite(found.term, stated(whole, found))
            self._in_atoms[whole] = found
        return self._in_atoms[whole]

    def step(self, atom: Term) -> Rewrite | None:
        """Towards its normal form, unless it is one."""
        if atom in self._in_atoms:
            steps: Iterator[Rewrite] = iter([self._in_atoms[atom]])
        else:
            steps = self.steps(atom)
        return next((step for step in steps if step.term is not atom), None)

    def steps(self, atom: Term) -> Iterator[Rewrite]:
        """The first of these that changes it is taken."""
        op, args = atom.op, atom.args
        match op:
            case "call":
                yield Rewrite(unfolded(atom))
            case "shared":
                yield Rewrite(args[0])
            case "xlogy":
                yield Rewrite(term("mul", args[0], term("log", args[1])))
            case "abs":
                yield Rewrite(term("max", args[0], term("neg", args[0])), ("abs_as_max", args[0]))
            case "min":
                yield maxima.negated(atom)
            case "max":
                yield maxima.with_leaves(atom, self.normal)
                yield maxima.simplified(atom, self)
            case "at":
                if args[0].op == "call":
                    yield Rewrite(term("at", unfolded(args[0]), *args[1:]))
                yield from self.in_indices(atom, ("eq_at", "where_outside"))
            case "where":
                condition = self.conditions.canonical(args[0])
                if condition.term in (TRUE, FALSE):
                    yield congruence(atom, [condition, *map(Rewrite, args[1:])]).then(
                        _chosen(atom, condition.term)
                    )
                yield congruence(atom, [condition, *map(self.normal, args[1:])])
            case "sum_over" | "max_over" | "min_over":
                yield from self._over(atom)
            case _ if op not in _OPAQUE:
                yield congruence(atom, [self.normal(arg) for arg in args])
                yield from _by_constant(atom)

    def _over(self, binder: Term) -> Iterator[Rewrite]:
        variable, body = binder.args
        if (size := variable.args[0]).op == "pairs":
            yield Rewrite(over_pairs(binder))
        if size.op == "fixed":
            op, each = OPERATORS[binder.op].unrolled, reversed(unrolled(binder))
            yield Rewrite(reduce(lambda rest, part: term(op, part, rest), each))
        yield congruence(binder, [self.normal(body)])
        if binder.op == "sum_over":
            factors: dict[Term, list[Polynomial]] = {}
            for monomial, c in expanded(body).items():
                inside = times(atom for atom in monomial if variable in atom.free)
                outside = tuple(atom for atom in monomial if variable not in atom.free)
                factors.setdefault(inside, []).append({outside: c})
            if list(factors) != [body]:
                yield spread([variable], body, [(written(add(f)), p) for p, f in factors.items()])

    def in_indices(self, whole: Term, rules: tuple[str, str]) -> Iterator[Rewrite]:
        """For an entry or a comparison of indices, by the rules for an equal index and a choice."""
        for place, index in enumerate(whole.args):
            if place or whole.op == "same":
                yield from self._in_index(whole, place, index, rules)

    def _in_index(
        self, whole: Term, place: int, index: Term, rules: tuple[str, str]
    ) -> Iterator[Rewrite]:
        def at(other: Term) -> Term:
            return term(whole.op, *whole.args[:place], other, *whole.args[place + 1 :])

        if index.op not in ("argmax_over", "where"):
            return
        hole = fresh(range_of(index), whole.free)
        around = bind("fun", [hole], at(hole))
        if index.op == "where":
            condition, one, other = index.args
            cases = (
                term("and", condition, at(one)),
                term("and", term("not", condition), at(other)),
            )
            chosen = term("where", condition, at(one), at(other))
            result = term("or", *cases) if whole.op == "same" else chosen
            yield Rewrite(result, (rules[1], around, *index.args))
        elif range_of(index).op == "fixed":
            yield Rewrite(at(_first_best(index)))
        else:
            best = congruence(index, [self.normal(index.args[1])])
            yield Rewrite(at(best.term), best.proof and (rules[0], around, best.proof))


def _chosen(where: Term, condition: Term) -> Rewrite:
    _, then, otherwise = where.args
    rule = "where_true" if condition is TRUE else "where_false"
    return Rewrite(then if condition is TRUE else otherwise, (rule, then, otherwise))


def _first_best(argmax: Term) -> Term:
    """On a fixed size, as Coq computes it."""
    top, indices = term("max_over", *argmax.args), positions(range_of(argmax))
    result = indices.pop()
    for index, value in reversed(list(zip(indices, unrolled(argmax), strict=False))):
        result = term("where", term("le", top, value), index, result)
    return result


def unit(divisor: Term) -> tuple[Term, Proof]:
    """The inverse of a constant that is not 0, and that their product is 1."""
    inverse = number(1 / Fraction(divisor.label))
    return inverse, by_ring(term("mul", divisor, inverse), ONE).equation


def _by_constant(quotient: Term) -> Iterator[Rewrite]:
    if quotient.op in ("div", "ratio") and quotient.args[1].op == "const":
        top, bottom, *if_zero = quotient.args
        if if_zero:
            yield Rewrite(
                term("where", term("eq", bottom, ZERO), *if_zero, term("div", top, bottom))
            )
        elif bottom.label:
            inverse, proof = unit(bottom)
            yield Rewrite(term("mul", top, inverse), ("divided_by", top, proof))
