"""A statement's terms as polynomials, and polynomials as further terms.

Fixed sizes are the case of named ones in which no symbol has an index.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from qifproof.checker.facts import Every, Sign, Translation, body_of, leaves, variables_of
from qifproof.checker.families import Families, Symbol
from qifproof.checker.polynomials import Monomial, Number, Polynomial, constant
from qifproof.checker.sums import BOUND, SAME, Term, factors_in, is_variable, substituted
from qifproof.logic.statement import NodeTable, Statement
from qifproof.provers.general.matching import symbols_in
from qifproof.provers.general.rewriting import Rules, as_rule
from qifproof.provers.work import Work

Variables = tuple[Term, ...]  # those of the binders around a term, from the outside in
# For a variable, the number of binders around its own; or else an index, and that one's scope.
Bindings = Mapping[Term, Any]


class Terms:
    """`table` has the statement's nodes, and those made since."""

    def __init__(self, statement: Statement, work: Work) -> None:
        self.statement, self.table, self.work = statement, NodeTable(statement.nodes), work
        self._translation = Families(statement) if statement.sizes else Translation(statement)

    @property
    def _families(self) -> Families:
        assert isinstance(self._translation, Families)
        return self._translation

    def variable(self, axis: Fraction | int) -> Term:
        return self._families.variable(axis)

    def axis_of(self, index: Term) -> int:
        return int(self._families.axis_of(index))

    def symbol(self, number: int) -> Symbol:
        if number == SAME:
            return Symbol("same", ())
        if self.statement.sizes:
            return self._families.symbols[number]
        op, args, _ = self.statement.nodes[number]
        return Symbol(op, (), tuple(self.polynomial(arg) for arg in args if op != "where"))

    def polynomial(self, node: int, around: Variables = ()) -> Polynomial:
        """Of a node of the statement."""
        if self.statement.sizes:
            return self._families.number(node, around[::-1])
        return _with_no_index(self._translation.value[node])

    def rules_before(self, step: int) -> Rules:
        """The equations of earlier steps that are linear, such as Σ_y C[x, y] = 1."""
        rules, holds = Rules(self.axis_of, self.work), self._translation.holds
        for fact in leaves((holds[s.condition] for s in self.statement.steps[:step]), "and"):
            if isinstance(sign := body_of(fact), Sign) and sign.relation == "=":
                stated = (
                    sign.polynomial if self.statement.sizes else _with_no_index(sign.polynomial)
                )
                rest = Sign(rules.reduced(stated), "=")
                if rest.polynomial and all(map(self._is_linear, rest.polynomial)):
                    equation = Every(variables_of(fact), rest) if variables_of(fact) else rest
                    rule = as_rule(equation, rest.polynomial)
                    rules = rules.adding(rule) if rule else rules
        return rules

    def unfolding(self, rules: Rules, maximum: int) -> Rules:
        """The rules, and that a maximum over an axis is its term at the best index."""
        _, attained = leaves([self._families.definitions[maximum]], "and")
        rule = as_rule(attained, body_of(attained).polynomial)  # type: ignore[union-attr]
        return rules.adding(rule) if rule else rules

    def _is_linear(self, monomial: Monomial) -> bool:
        return self.kinds_in(monomial) in ([], ["var"], ["entry"])

    def kinds_in(self, monomial: Monomial) -> list[str]:
        return [self.symbol(s).kind if s >= 0 else "size" for s in symbols_in(monomial)]

    def arguments(self, factor: Term) -> list[Polynomial]:
        """Those of its symbol, at its indices."""
        _, parameters, arguments, *_ = self.symbol(factor[0])
        return [substituted(a, dict(zip(parameters, factor[1:], strict=True))) for a in arguments]

    def roots(self, variables: Variables) -> Iterator[Term]:
        """Each square root of the statement, with these variables for its indices in every way."""
        if not self.statement.sizes:
            yield from ((k,) for k, node in enumerate(self.statement.nodes) if node.op == "sqrt")
            return
        for number, symbol in enumerate(list(self._families.symbols)):
            if symbol.kind == "sqrt":
                options = ([v for v in variables if v[1] == p[1]] for p in symbol.parameters)
                yield from ((number, *choice) for choice in itertools.product(*options))

    def has_log(self, *polynomials: Polynomial) -> bool:
        symbols = (self.symbol(factor[0]) for factor in factors_in(polynomials))
        return any(each.kind == "log" or self.has_log(*each.arguments) for each in symbols)

    def number(self, value: Number) -> int:
        return self.table.add("const", value=Fraction(value))

    def joined(self, op: str, args: Sequence[int]) -> int:
        if len(args) == 1:
            return args[0]
        empty = not args and op in ("add", "mul")
        return self.number(int(op == "mul")) if empty else self.table.add(op, *args)

    def node(self, polynomial: Polynomial, around: Variables = ()) -> int:
        """A term that the checker reads as this polynomial."""
        scope = {variable: level for level, variable in enumerate(around)}
        return self._polynomial(polynomial, scope, len(around))

    def argument(self, factor: Term, around: Variables) -> int:
        """That of a logarithm."""
        scope = {variable: level for level, variable in enumerate(around)}
        return self.table.nodes[self._factor(factor, scope, len(around))].args[0]

    def _polynomial(self, polynomial: Polynomial, scope: Bindings, depth: int) -> int:
        addends = []
        for monomial, coefficient in sorted(polynomial.items(), key=lambda term: term[1] < 0):
            factors = [self._sum(axes, own, scope, depth) for axes, own in monomial]
            scale = [self.number(coefficient)] * (coefficient != 1)
            addends.append(self.joined("mul", scale + factors))
        return self.joined("add", addends)

    def _sum(
        self, axes: Sequence[int], factors: Sequence[Term], scope: Bindings, depth: int
    ) -> int:
        if not factors:
            return self.table.add("size", value=axes[0])
        inner = {**scope, **{(BOUND, axis, k): depth + k for k, axis in enumerate(axes)}}
        product = [self._factor(factor, inner, depth + len(axes)) for factor in factors]
        return self.table.under("sum_over", axes, self.joined("mul", product))

    def _index(self, index: Term, scope: Bindings, depth: int) -> int:
        if not is_variable(index):
            return self._factor(index, scope, depth)
        if isinstance(meaning := scope[index], int):
            return self.table.add("bound", value=depth - 1 - meaning)
        return self._index(meaning[0], meaning[1], depth)

    def _factor(self, factor: Term, scope: Bindings, depth: int) -> int:
        number, *indices = factor
        if not self.statement.sizes:
            return int(number)
        add, (kind, parameters, arguments, detail, axis) = self.table.add, self.symbol(number)
        if kind in ("entry", "same"):
            written = [self._index(index, scope, depth) for index in indices]
            return self._entry(detail, written) if detail else self._truth(add("same", *written))
        if kind == "first":
            return add(kind, value=axis or 0)
        if kind == "best":
            kind, (_, parameters, arguments, detail, _) = "argmax_over", self.symbol(detail[0])
        inner: dict[Term, Any] = {p: (i, scope) for p, i in zip(parameters, indices, strict=True)}
        if kind.endswith("_over"):
            body = self._polynomial(arguments[0], inner | {detail[0]: depth}, depth + 1)
            return add(kind, body, value=detail[0][1])
        args = [self._polynomial(argument, inner, depth) for argument in arguments]
        if kind in ("=", ">="):
            zero = self.number(0)
            return self._truth(add("eq", *args, zero) if kind == "=" else add("le", zero, *args))
        return self.reciprocal(*args) if kind == "reciprocal" else add(kind, *args)

    def reciprocal(self, node: int) -> int:
        return self.table.add("ratio", self.number(1), node, self.number(0))

    def _truth(self, condition: int) -> int:
        return self.table.add("where", condition, self.number(1), self.number(0))

    def _entry(self, detail: Sequence[int], named: list[int]) -> int:
        variable, *fixed = detail
        shape = self.statement.shapes[variable]
        indices = [named.pop(0) if isinstance(n, str) else self.number(fixed.pop(0)) for n in shape]
        return self.table.add("at", variable, *indices) if indices else variable

    def quotient(self, factor: Term, *, plain: bool = True) -> tuple[Polynomial, Polynomial] | None:
        """Its top and bottom, if it is one. A `plain` one is 0 where the bottom is."""
        kind, arguments = self.symbol(factor[0]).kind, self.arguments(factor)
        if kind == "reciprocal":
            return constant(1), arguments[0]
        is_one = kind in ("div", "ratio") and not (plain and any(arguments[2:]))
        return (arguments[0], arguments[1]) if is_one else None


def _with_no_index(polynomial: Polynomial) -> Polynomial:
    return {tuple(((), ((u,),)) for u in monomial): c for monomial, c in polynomial.items()}
