"""That each node of a statement on named sizes is the polynomial that checker/families.py gives.

The methods follow those of `Families`, and return what those do together with a proof.
"""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

from qifproof.checker.families import Indices, Place
from qifproof.checker.polynomials import Polynomial, subtract
from qifproof.checker.sums import parameter, substituted, symbol_of
from qifproof.coq import sums
from qifproof.coq.algebra import by_ring
from qifproof.coq.facts import sign
from qifproof.coq.numbers import unit
from qifproof.coq.scripts import Lemma, Rewrite, congruence, stated, under
from qifproof.coq.sums import Index
from qifproof.coq.terms import ONE, ZERO, Term, bind, fresh, range_of, replaced, term, truth
from qifproof.logic.operators import OPERATORS

if TYPE_CHECKING:
    from qifproof.coq.symbols import Symbols


class Values:
    def __init__(self, words: Symbols) -> None:
        self._words, self._families, self._nodes = words, words.families, words.nodes
        self._numbers: dict[object, Rewrite] = {}

    def _term(self, node: int, indices: Indices) -> Term:
        return self._nodes(node, list(map(self._words.index, indices[: self._nodes.reach[node]])))

    def witness(self, symbol: int) -> Term:
        chosen = self._families.chosen.items()
        node, indices, holds = next(place for place, index in chosen if symbol_of(index) == symbol)
        x, body = self._term(node, indices).args
        return bind("witness", [x], body if holds else term("not", body))

    def condition(self, node: int, indices: Indices, holds: bool) -> Rewrite:
        """With polynomials, and with the witnesses of the fact that it `holds`, or fails."""
        indices = indices[: self._nodes.reach[node]]
        (op, args, _), whole = self._nodes.statement.nodes[node], self._term(node, indices)
        if op in ("not", "and", "or"):
            parts = [self.condition(arg, indices, holds != (op == "not")) for arg in args]
            return parts[0] if len(args) == 1 and op != "not" else congruence(whole, parts)
        if op in ("for_all", "for_some"):
            x = self._families.chosen[Place(node, indices, holds)]
            body = self.condition(args[0], (x, *indices), holds)
            if (op == "for_all") == holds:
                return congruence(term(op, self._words.variable(x), body.term), [body])
            at_witness = f"{op[4:]}_at_witness", term("fun", *whole.args)
            return Rewrite(body.term, at_witness).then(body, "iff_trans")
        if op == "same":
            value = ONE if holds else ZERO
            equation = term("eq", truth(whole), value)
            normal = congruence(equation, [self.number(node, indices), Rewrite(value)])
            normal = normal if holds else congruence(term("not", equation), [normal])
            return Rewrite(equation, (f"as_truth_{int(holds)}", whole)).then(normal, "iff_trans")
        return congruence(whole, [self.number(arg, indices) for arg in args])

    def number(self, node: int, indices: Indices) -> Rewrite:
        """For a condition, that is its truth value."""
        if (key := (node, indices[: self._nodes.reach[node]])) not in self._numbers:
            whole, found = self._term(*key), self._value(*key)
            is_condition = OPERATORS[self._nodes.statement.nodes[node].op].sort == "condition"
            found = self._collected(found, self._families.number(*key))
            whole = truth(whole) if is_condition else whole
            needed = found.proof and whole is not found.term
            self._numbers[key] = Rewrite(found.term, stated(whole, found) if needed else None)
        return self._numbers[key]

    def _collected(self, found: Rewrite, polynomial: Polynomial) -> Rewrite:
        return found.then(by_ring(found.term, self._words.polynomial(polynomial)))

    def _value(self, node: int, indices: Indices) -> Rewrite:
        (op, args, _), whole = self._nodes.statement.nodes[node], self._term(node, indices)
        if op in ("const", "size", "var"):
            return Rewrite(whole)
        if op in ("at", "same"):
            return self._with_indices(node, indices)
        if op == "sum_over":
            x = self._families.chosen[Place(node, indices)]
            body = self.number(args[0], (x, *indices))
            inside = congruence(term(op, self._words.variable(x), body.term), [body])
            polynomial = self._families.number(args[0], (x, *indices))
            return inside.then(sums.summed(self._words, body.term, polynomial, [x]))
        if op in ("max_over", "min_over", "for_some", "for_all"):
            return self._extreme_over(op, node, indices)
        parts = [self.number(arg, indices) for arg in args]
        return self._combined(op, parts, [self._families.number(arg, indices) for arg in args])

    def _with_indices(self, node: int, indices: Indices) -> Rewrite:
        """An entry, or [i = j]. An index that is the best becomes its symbol."""
        nodes, whole = self._nodes.statement.nodes, self._term(node, indices)
        number = truth if whole.op == "same" else lambda entry: entry
        found, parts = Rewrite(number(whole)), list(whole.args)
        for place, arg in enumerate(nodes[node].args):
            if nodes[arg].op == "argmax_over":
                best = self._extreme_over("argmax_over", arg, indices)
                parts[place] = hole = fresh(range_of(best.term), whole.free)
                around = bind("fun", [hole], number(term(whole.op, *parts)))
                parts[place] = best.term
                moved = best.proof and ("eq_at", around, best.proof)
                found = found.then(Rewrite(number(term(whole.op, *parts)), moved))
        normal = self._words.polynomial(self._families.number(node, indices))
        if normal is found.term:
            return found
        return found.then(Rewrite(normal, Lemma(term("eq", found.term, normal), [("indices",)])))

    def _extreme_over(self, op: str, node: int, indices: Indices) -> Rewrite:
        x, (body,) = (
            self._families.chosen[Place(node, indices)],
            self._nodes.statement.nodes[node].args,
        )
        inner, bound = self.number(body, (x, *indices)), [self._words.variable(x)]
        kind = "min_over" if op in ("min_over", "for_all") else "max_over"
        factor, (abstracted,) = self._abstracted(
            kind, [self._families.number(body, (x, *indices))], x
        )
        inner, result = inner.then(abstracted), (factor[0] + (op == "argmax_over"), *factor[1:])
        if op.startswith("for_"):
            return Rewrite(
                self._words.factor(result), (f"truth_{op}", under(bound, inner.equation))
            )
        return Rewrite(
            self._words.factor(result), congruence(term(op, *bound, inner.term), [inner]).proof
        )

    def _abstracted(
        self, kind: str, arguments: list[Polynomial], x: Index | None = None
    ) -> tuple[Index, list[Rewrite]]:
        """The symbol at its indices, and each argument as one of the symbol's own at those."""
        words, factor = self._words, self._families.atom(kind, arguments, x)
        at = (*factor[1:], x) if x else factor[1:]
        names = {index: parameter(self._families.axis_of(index), k) for k, index in enumerate(at)}
        back = {words.variable(name): words.index(index) for index, name in names.items()}
        each = [sums.substituted(words, argument, names) for argument in arguments]
        return factor, [
            Rewrite(replaced(part, back), proof and (under(list(back), proof), *back.values()))
            for part, proof in each
        ]

    def _atom(self, kind: str, arguments: list[Polynomial]) -> Rewrite:
        factor, parts = self._abstracted(kind, arguments)
        args, result = [part.term for part in parts], self._words.factor(factor)
        if kind in ("=", ">="):
            sides = [*parts, Rewrite(ZERO)] if kind == "=" else [Rewrite(ZERO), *parts]
            return Rewrite(result, _truth_of(congruence(sign(args[0], kind), sides)).proof)
        found = congruence(term("inverse" if kind == "reciprocal" else kind, *args), parts)
        if kind in ("max", "min"):
            symbol = self._families.symbols[factor[0]]
            names = dict(zip(factor[1:], symbol.parameters, strict=True))
            own = [substituted(argument, names) for argument in arguments]
            ordered = term(kind, *(args[own.index(argument)] for argument in symbol.arguments))
            if ordered is not found.term:
                same = self._words.conditions.numbers.equation(found.term, ordered)
                found = found.then(Rewrite(ordered, same))
        return Rewrite(result, found.proof)

    def _combined(self, op: str, parts: list[Rewrite], values: list[Polynomial]) -> Rewrite:
        args, proofs = [part.term for part in parts], [part.equation for part in parts]
        match op:
            case "add" | "mul":
                return parts[0] if len(parts) == 1 else congruence(term(op, *args), parts)
            case "not":
                return Rewrite(term("sub", ONE, args[0]), ("truth_not", *proofs))
            case "and" | "or" if not parts:
                return Rewrite(ONE, "truth_true") if op == "and" else Rewrite(ZERO, "truth_false")
            case "and" | "or":
                rule = f"truth_{op}"
                return reduce(lambda rest, part: _joined(op, rule, part, rest), reversed(parts))
            case "where":
                value = term("add", term("mul", args[0], term("sub", *args[1:])), args[2])
                return Rewrite(value, ("truth_where", *proofs))
            case "lt":
                holds = self._combined("le", parts[::-1], values[::-1])
                return Rewrite(term("sub", ONE, holds.term), ("truth_lt", holds.equation))
        inside = congruence(term(op, *args), parts)
        if op in ("le", "eq"):
            return _truth_of(inside).then(self._compared(op, args, values))
        divides = op in ("div", "ratio")
        return inside.then(self._divided(args, values[1]) if divides else self._atom(op, values))

    def _compared(self, op: str, sides: list[Term], values: list[Polynomial]) -> Rewrite:
        order = -1 if op == "le" else 1
        gap = subtract(*values[::order])
        collected = by_ring(term("sub", *sides[::order]), self._words.polynomial(gap))
        value = self._atom(">=", [gap]) if op == "le" else self.is_zero(gap)
        return Rewrite(value.term, (f"truth_{op}", collected.equation)).then(value)

    def _divided(self, args: list[Term], divisor: Polynomial) -> Rewrite:
        (top, bottom, *if_zero), inverse = args, self._reciprocal(divisor)
        quotient = congruence(term("mul", top, inverse.term), [Rewrite(top), inverse])
        if not if_zero:
            return quotient
        zero = self.is_zero(divisor)
        facts = stated(term("inverse", bottom), inverse), stated(truth(sign(bottom, "=")), zero)
        value = term("add", quotient.term, term("mul", *if_zero, zero.term))
        return Rewrite(value, ("ratio_is", top, *if_zero, *facts))

    def _reciprocal(self, divisor: Polynomial) -> Rewrite:
        if len(divisor) != 1:
            return self._atom("reciprocal", [divisor]) if divisor else Rewrite(ZERO, "inverse_of_0")
        return self._by_factor(divisor, "reciprocal")

    def is_zero(self, polynomial: Polynomial) -> Rewrite:
        if len(polynomial) != 1:
            return self._atom("=", [polynomial]) if polynomial else Rewrite(ONE, "zero_of_0")
        return self._by_factor(polynomial, "=")

    def _by_factor(self, single: Polynomial, kind: str) -> Rewrite:
        """The reciprocal of one monomial, or whether it is 0."""
        [(monomial, c)] = single.items()
        op, rule = ("or", "zero_of_product") if kind == "=" else ("and", "inverse_of_product")

        def of_factor(factor: Polynomial) -> Rewrite:
            argument = self._words.polynomial(factor)
            whole = truth(sign(argument, "=")) if kind == "=" else term("inverse", argument)
            if argument.op != "const":
                found = self._atom(kind, [factor])
            elif kind == "=":
                found = Rewrite(ZERO, ("zero_of_unit", unit(argument)[1]))
            else:
                found = Rewrite(unit(argument)[0], ("inverse_is", unit(argument)[1]))
            return Rewrite(found.term, stated(whole, found))

        if not monomial:
            return of_factor(single)
        each = (of_factor({(unknown,): 1}) for unknown in monomial)
        product = reduce(lambda left, right: _joined(op, rule, left, right), each)
        return product if c == 1 else _joined(op, rule, of_factor({(): c}), product)


def _truth_of(condition: Rewrite) -> Rewrite:
    return congruence(truth(condition.term), [condition, Rewrite(ONE), Rewrite(ZERO)])


def _joined(op: str, rule: str, left: Rewrite, right: Rewrite) -> Rewrite:
    """The product of two truth values, or for "or" its dual."""
    both = [left.term, right.term]
    neither = term("mul", *(term("sub", ONE, each) for each in both))
    value = term("mul", *both) if op == "and" else term("sub", ONE, neither)
    return Rewrite(value, (rule, left.equation, right.equation))
