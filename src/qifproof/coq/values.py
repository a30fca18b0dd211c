"""That each node of a statement on named sizes is the polynomial that checker/families.py gives.

The methods follow those of `Families`, and return what those do together with a proof.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from qifproof.checker.families import Indices, Place
from qifproof.checker.polynomials import Polynomial, subtract
from qifproof.checker.sums import indices_of, parameter, substituted, symbol_of
from qifproof.coq import sums
from qifproof.coq.algebra import by_ring, constant_inverse
from qifproof.coq.facts import sign
from qifproof.coq.scripts import Lemma, Rewrite, congruence, equation_lemma, joined, under
from qifproof.coq.symbols import Factor, Index, Symbols, companion, operation
from qifproof.coq.terms import ONE, ZERO, Term, bind, fresh, indicator, range_of, replaced, term
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.operators import OPERATORS


class _Application(NamedTuple):
    """A symbol at its indices. Each operand is rewritten to the symbol's argument at those."""

    factor: Factor
    operands: list[Rewrite]


class Values:
    def __init__(self, symbols: Symbols) -> None:
        self._symbols, self._families = symbols, symbols.families
        self._nodes, self._reach = symbols.nodes.statement.nodes, symbols.nodes.reach
        self._numbers: dict[tuple[int, Indices], Rewrite] = {}

    def condition(self, node: int, indices: Indices, holds: bool) -> Rewrite:
        """The condition on polynomials, Skolemized as in the fact that it `holds`, or fails."""
        indices = indices[: self._reach[node]]
        op, args = self._nodes[node].op, self._nodes[node].args
        whole = self._symbols.node(node, indices)
        if op == "not":
            return congruence(whole, [self.condition(args[0], indices, not holds)])
        if op in ("and", "or"):
            parts = [self.condition(arg, indices, holds) for arg in args]
            return parts[0] if len(parts) == 1 else congruence(whole, parts)
        if op in ("for_all", "for_some"):
            x = self._families.chosen[Place(node, indices, holds)]
            body = self.condition(args[0], (x, *indices), holds)
            is_universal = (op == "for_all") == holds
            if is_universal:
                return congruence(term(op, self._symbols.variable(x), body.term), [body])
            at_witness = f"{op.removeprefix('for_')}_at_witness", term("fun", *whole.args)
            return Rewrite(body.term, at_witness).then(body, "iff_trans")
        if op == "same":
            value, rule = (ONE, "as_truth_1") if holds else (ZERO, "as_truth_0")
            equation = term("eq", indicator(whole), value)
            normal = congruence(equation, [self.number(node, indices), Rewrite(value)])
            if not holds:
                normal = congruence(term("not", equation), [normal])
            return Rewrite(equation, (rule, whole)).then(normal, "iff_trans")
        return congruence(whole, [self.number(arg, indices) for arg in args])

    def number(self, node: int, indices: Indices) -> Rewrite:
        """From the node, or from the indicator of a condition, to its polynomial."""
        indices = indices[: self._reach[node]]
        if (node, indices) not in self._numbers:
            whole = self._symbols.node(node, indices)
            if OPERATORS[self._nodes[node].op].sort == "condition":
                whole = indicator(whole)
            value = self._value(node, indices)
            collected = value.then(by_ring(value.term, self._polynomial(node, indices)))
            if collected.proof is None or collected.term is whole:
                rewrite = Rewrite(collected.term)
            else:
                rewrite = Rewrite(collected.term, equation_lemma(whole, collected))
            self._numbers[node, indices] = rewrite
        return self._numbers[node, indices]

    def _polynomial(self, node: int, indices: Indices) -> Term:
        return self._symbols.polynomial(self._families.number(node, indices))

    def _value(self, node: int, indices: Indices) -> Rewrite:
        """As `number`, before like terms are collected."""
        op, args = self._nodes[node].op, self._nodes[node].args
        if op in ("const", "size", "var"):
            return Rewrite(self._symbols.node(node, indices))
        if op in ("at", "same"):
            return self._indexed(node, indices)
        if op == "sum_over":
            x = self._families.chosen[Place(node, indices)]
            body = self.number(args[0], (x, *indices))
            inside = congruence(term(op, self._symbols.variable(x), body.term), [body])
            polynomial = self._families.number(args[0], (x, *indices))
            return inside.then(sums.summed(self._symbols, body.term, polynomial, [x]))
        if op in ("max_over", "min_over", "for_some", "for_all"):
            return self._extreme_over(node, indices)
        values = [self._families.number(arg, indices) for arg in args]
        if op == CONVEX.name:
            return self._call(node, indices, values)
        return self._combined(op, [self.number(arg, indices) for arg in args], values)

    def _call(self, node: int, indices: Indices, values: list[Polynomial]) -> Rewrite:
        """Of a convex function. In Coq the point is its only argument."""
        function, _ = self._symbols.node(node, indices).args
        application = self._application(CONVEX.name, values)
        point = self.number(self._nodes[node].args[0], indices).then(application.operands[0])
        return point.in_context("eq1", function, self._symbols.factor(application.factor))

    def _indexed(self, node: int, indices: Indices) -> Rewrite:
        """An entry, or [i = j]. Each index that is an argmax becomes its symbol."""
        whole = self._symbols.node(node, indices)

        def number_with(args: Sequence[Term]) -> Term:
            changed = term(whole.op, *args)
            return indicator(changed) if whole.op == "same" else changed

        args = list(whole.args)
        rewrite = Rewrite(number_with(args))
        for place, arg in enumerate(self._nodes[node].args):
            if self._nodes[arg].op == "argmax_over":
                best = self._extreme_over(arg, indices)
                hole = fresh(range_of(best.term), whole.free)
                args[place] = hole
                context = bind("fun", [hole], number_with(args))
                args[place] = best.term
                rewrite = rewrite.then(best.in_context("eq_at", context, number_with(args)))
        normal = self._polynomial(node, indices)
        if normal is rewrite.term:
            return rewrite
        by_indices = Lemma(term("eq", rewrite.term, normal), [("indices",)])
        return rewrite.then(Rewrite(normal, by_indices))

    def _extreme_over(self, node: int, indices: Indices) -> Rewrite:
        """Also an argmax, and a quantifier, whose indicator is an extreme of its body's."""
        op, [body_node] = self._nodes[node].op, self._nodes[node].args
        x = self._families.chosen[Place(node, indices)]
        body = self.number(body_node, (x, *indices))
        variable = self._symbols.variable(x)
        kind = "min_over" if op in ("min_over", "for_all") else "max_over"
        application = self._application(kind, [self._families.number(body_node, (x, *indices))], x)
        [operand], factor = application.operands, application.factor
        body = body.then(operand)
        if op == "argmax_over":
            factor = (companion(symbol_of(factor)), *indices_of(factor))
        result = self._symbols.factor(factor)
        if op in ("for_all", "for_some"):
            return Rewrite(result, (f"truth_{op}", under([variable], body.equation)))
        return Rewrite(result, congruence(term(op, variable, body.term), [body]).proof)

    def _application(
        self, kind: str, operands: list[Polynomial], bound: Index | None = None
    ) -> _Application:
        """The symbol for that operation. `bound` is the variable that it binds, if any."""
        symbols, factor = self._symbols, self._families.atom(kind, operands, bound)
        indices = indices_of(factor) if bound is None else (*indices_of(factor), bound)
        parameters = {i: parameter(self._families.axis_of(i), k) for k, i in enumerate(indices)}
        values = {symbols.variable(p): symbols.index(i) for i, p in parameters.items()}

        def at_indices(at_parameters: Rewrite) -> Rewrite:
            result = replaced(at_parameters.term, values)
            if at_parameters.proof is None:
                return Rewrite(result)
            return Rewrite(result, (under(list(values), at_parameters.proof), *values.values()))

        abstracted = [sums.substituted(symbols, operand, parameters) for operand in operands]
        return _Application(factor, [at_indices(operand) for operand in abstracted])

    def _atom(self, kind: str, operands: list[Polynomial]) -> Rewrite:
        """From an operation on polynomials to its symbol."""
        application = self._application(kind, operands)
        factor, parts = application.factor, application.operands
        args, result = [part.term for part in parts], self._symbols.factor(factor)
        if kind in ("=", ">="):
            return Rewrite(result, _indicator_of(sign_congruence(parts[0], kind)).proof)
        rewrite = congruence(operation(kind, args), parts)
        if kind in ("max", "min"):
            # The symbol has its arguments sorted.
            symbol = self._families.symbols[symbol_of(factor)]
            parameters = dict(zip(indices_of(factor), symbol.parameters, strict=True))
            unsorted = [substituted(operand, parameters) for operand in operands]
            ordered = term(kind, *(args[unsorted.index(each)] for each in symbol.arguments))
            if ordered is not rewrite.term:
                same = self._symbols.conditions.numbers.equation(rewrite.term, ordered)
                rewrite = rewrite.then(Rewrite(ordered, same))
        return Rewrite(result, rewrite.proof)

    def _combined(self, op: str, parts: list[Rewrite], values: list[Polynomial]) -> Rewrite:
        """An operation on the `parts`, which are rewritten to the polynomials `values`."""
        args, proofs = [part.term for part in parts], [part.equation for part in parts]
        match op:
            case "add" | "mul":
                return joined(op, parts)
            case "not":
                return Rewrite(term("sub", ONE, args[0]), ("truth_not", *proofs))
            case "and" if not parts:
                return Rewrite(ONE, "truth_true")
            case "or" if not parts:
                return Rewrite(ZERO, "truth_false")
            case "and":
                return reduce(lambda rest, part: _product("truth_and", part, rest), reversed(parts))
            case "or":
                return reduce(lambda rest, part: _either("truth_or", part, rest), reversed(parts))
            case "where":
                condition, then, otherwise = args
                value = term("add", term("mul", condition, term("sub", then, otherwise)), otherwise)
                return Rewrite(value, ("truth_where", *proofs))
            case "lt":
                converse = self._combined("le", parts[::-1], values[::-1])
                return Rewrite(term("sub", ONE, converse.term), ("truth_lt", converse.equation))
        inside = congruence(term(op, *args), parts)
        if op in ("le", "eq"):
            return _indicator_of(inside).then(self._compared(op, args, values))
        if op in ("div", "ratio"):
            return inside.then(self._divided(args, divisor=values[1]))
        return inside.then(self._atom(op, values))

    def _compared(self, op: str, sides: list[Term], values: list[Polynomial]) -> Rewrite:
        """[a = b] as [a − b = 0], and [a ≤ b] as [b − a ≥ 0]."""
        if op == "le":
            sides, values = sides[::-1], values[::-1]
        gap = subtract(*values)
        collected = by_ring(term("sub", *sides), self._symbols.polynomial(gap))
        value = self._atom(">=", [gap]) if op == "le" else self.is_zero(gap)
        return Rewrite(value.term, (f"truth_{op}", collected.equation)).then(value)

    def _divided(self, args: list[Term], divisor: Polynomial) -> Rewrite:
        """A "div", or a "ratio", whose third argument is its value where the divisor is 0."""
        top, bottom, *if_zero = args
        inverse = self._reciprocal(divisor)
        quotient = congruence(term("mul", top, inverse.term), [Rewrite(top), inverse])
        if not if_zero:
            return quotient
        is_zero = self.is_zero(divisor)
        of_inverse = equation_lemma(term("inverse", bottom), inverse)
        of_zero = equation_lemma(indicator(sign(bottom, "=")), is_zero)
        value = term("add", quotient.term, term("mul", *if_zero, is_zero.term))
        return Rewrite(value, ("ratio_is", top, *if_zero, of_inverse, of_zero))

    def _reciprocal(self, divisor: Polynomial) -> Rewrite:
        if not divisor:
            return Rewrite(ZERO, "inverse_of_0")
        if len(divisor) > 1:
            return self._atom("reciprocal", [divisor])
        return _by_factors(divisor, self._reciprocal_of_factor, _product, "inverse_of_product")

    def _reciprocal_of_factor(self, factor: Polynomial) -> Rewrite:
        value = self._symbols.polynomial(factor)
        if value.op == "const":
            inverse = constant_inverse(value)
            rewrite = Rewrite(inverse.term, ("inverse_is", inverse.proof))
        else:
            rewrite = self._atom("reciprocal", [factor])
        return Rewrite(rewrite.term, equation_lemma(term("inverse", value), rewrite))

    def is_zero(self, polynomial: Polynomial) -> Rewrite:
        """From [polynomial = 0] to what the checker makes of that."""
        if not polynomial:
            return Rewrite(ONE, "zero_of_0")
        if len(polynomial) > 1:
            return self._atom("=", [polynomial])
        return _by_factors(polynomial, self._factor_is_zero, _either, "zero_of_product")

    def _factor_is_zero(self, factor: Polynomial) -> Rewrite:
        value = self._symbols.polynomial(factor)
        if value.op == "const":
            rewrite = Rewrite(ZERO, ("zero_of_unit", constant_inverse(value).proof))
        else:
            rewrite = self._atom("=", [factor])
        return Rewrite(rewrite.term, equation_lemma(indicator(sign(value, "=")), rewrite))


def sign_congruence(polynomial: Rewrite, relation: str) -> Rewrite:
    """The same rewrite within the condition that the polynomial has that sign."""
    zero = Rewrite(ZERO)
    sides = [polynomial, zero] if relation == "=" else [zero, polynomial]
    return congruence(sign(polynomial.term, relation), sides)


def _indicator_of(condition: Rewrite) -> Rewrite:
    return congruence(indicator(condition.term), [condition, Rewrite(ONE), Rewrite(ZERO)])


def _by_factors(
    product: Polynomial,
    of_factor: Callable[[Polynomial], Rewrite],
    combine: Callable[[str, Rewrite, Rewrite], Rewrite],
    rule: str,
) -> Rewrite:
    """A function of a polynomial with one monomial, from its value at each factor."""
    [(monomial, coefficient)] = product.items()
    if not monomial:
        return of_factor(product)
    factors = (of_factor({(unknown,): 1}) for unknown in monomial)
    of_monomial = reduce(lambda left, right: combine(rule, left, right), factors)
    if coefficient == 1:
        return of_monomial
    return combine(rule, of_factor({(): coefficient}), of_monomial)


def _product(rule: str, left: Rewrite, right: Rewrite) -> Rewrite:
    return Rewrite(term("mul", left.term, right.term), (rule, left.equation, right.equation))


def _either(rule: str, left: Rewrite, right: Rewrite) -> Rewrite:
    """The indicator of a disjunction, from those of its two parts."""
    neither = term("mul", term("sub", ONE, left.term), term("sub", ONE, right.term))
    return Rewrite(term("sub", ONE, neither), (rule, left.equation, right.equation))
