"""A statement's terms as polynomials, and polynomials as further terms.

Fixed sizes are the case of named ones in which no symbol has an index.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import Every, Sign, Translation, body_of, leaves, variables_of
from qifproof.checker.families import Families, Symbol
from qifproof.checker.polynomials import Monomial, Number, Polynomial, constant
from qifproof.checker.sums import (
    BOUND,
    SAME,
    Term,
    axis_of_variable,
    factors_in,
    indices_of,
    is_variable,
    substituted,
    symbol_of,
)
from qifproof.logic.statement import NodeTable, Statement
from qifproof.provers.general.matching import symbols_in
from qifproof.provers.general.rewriting import Rules, as_rule
from qifproof.provers.work import Work

Variables = tuple[Term, ...]  # those of the binders around a term, from the outside in
# For a variable, its de Bruijn level; for a symbol's parameter, the index that it stands for.
Bindings = Mapping[Term, "int | _Closure"]


class _Closure(NamedTuple):
    """An index, with the meaning of its variables."""

    term: Term
    bindings: Bindings


class Quotient(NamedTuple):
    top: Polynomial
    bottom: Polynomial


def axes_of(variables: Variables) -> list[int]:
    return [axis_of_variable(variable) for variable in variables]


def choices_for(wanted: Variables, available: Variables) -> Iterator[Variables]:
    """Each way to put, for every wanted variable, an available one on the same axis."""
    options = ([v for v in available if axis_of_variable(v) == axis] for axis in axes_of(wanted))
    return itertools.product(*options)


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
        """A fresh one."""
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

    def kind_of(self, factor: Term) -> str:
        return self.symbol(symbol_of(factor)).kind

    def polynomial(self, node: int, around: Variables = ()) -> Polynomial:
        """How the checker reads a node of the statement."""
        if self.statement.sizes:
            return self._families.number(node, around[::-1])
        return _with_no_index(self._translation.value[node])

    def rules_before(self, step: int) -> Rules:
        """The linear equations of earlier steps, such as Σ_y C[x, y] = 1, as rewrite rules."""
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
        """The arguments of the factor's symbol, at the factor's indices."""
        symbol = self.symbol(symbol_of(factor))
        indices = dict(zip(symbol.parameters, indices_of(factor), strict=True))
        return [substituted(argument, indices) for argument in symbol.arguments]

    def quotient(self, factor: Term, *, any_default: bool = False) -> Quotient | None:
        """The factor as a quotient, if it is one.

        Where the bottom is 0, the factor must be 0 too, unless `any_default`.
        """
        kind = self.kind_of(factor)
        if kind == "reciprocal":
            return Quotient(constant(1), *self.arguments(factor))
        if kind not in ("div", "ratio"):
            return None
        top, bottom, *default = self.arguments(factor)
        return Quotient(top, bottom) if any_default or not any(default) else None

    def roots(self, variables: Variables) -> Iterator[Term]:
        """Each square root of the statement, with these variables for its indices in every way."""
        if not self.statement.sizes:
            yield from ((k,) for k, node in enumerate(self.statement.nodes) if node.op == "sqrt")
            return
        for number, symbol in enumerate(list(self._families.symbols)):
            if symbol.kind == "sqrt":
                yield from ((number, *each) for each in choices_for(symbol.parameters, variables))

    def has_log(self, *polynomials: Polynomial) -> bool:
        symbols = (self.symbol(symbol_of(factor)) for factor in factors_in(polynomials))
        return any(each.kind == "log" or self.has_log(*each.arguments) for each in symbols)

    # The methods from here on add nodes to the table, and return their numbers.

    def number(self, value: Number) -> int:
        return self.table.add("const", value=Fraction(value))

    def joined(self, op: str, args: Sequence[int]) -> int:
        """The sum, product, conjunction or disjunction of any number of nodes."""
        if len(args) == 1:
            return args[0]
        if not args and op in ("add", "mul"):
            return self.number(0 if op == "add" else 1)
        return self.table.add(op, *args)

    def product(self, scale: Number, factors: Sequence[int]) -> int:
        return self.joined("mul", factors if scale == 1 else [self.number(scale), *factors])

    def reciprocal(self, node: int) -> int:
        return self.table.add("ratio", self.number(1), node, self.number(0))

    def node(self, polynomial: Polynomial, around: Variables = ()) -> int:
        """A term that the checker reads as this polynomial."""
        return self._polynomial(polynomial, _levels(around), len(around))

    def argument(self, log: Term, around: Variables) -> int:
        [argument] = self.table.nodes[self._factor(log, _levels(around), len(around))].args
        return argument

    def _polynomial(self, polynomial: Polynomial, bindings: Bindings, depth: int) -> int:
        """`depth` is the number of binders around the new node. Positive terms come first."""
        addends = []
        for monomial in sorted(polynomial, key=lambda monomial: polynomial[monomial] < 0):
            factors = [self._sum(axes, own, bindings, depth) for axes, own in monomial]
            addends.append(self.product(polynomial[monomial], factors))
        return self.joined("add", addends)

    def _sum(
        self, axes: Sequence[int], factors: Sequence[Term], bindings: Bindings, depth: int
    ) -> int:
        if not factors:
            [axis] = axes
            return self.table.add("size", value=axis)
        inner = {**bindings, **{(BOUND, axis, k): depth + k for k, axis in enumerate(axes)}}
        product = [self._factor(factor, inner, depth + len(axes)) for factor in factors]
        return self.table.under("sum_over", axes, self.joined("mul", product))

    def _index(self, index: Term, bindings: Bindings, depth: int) -> int:
        if not is_variable(index):
            return self._factor(index, bindings, depth)
        meaning = bindings[index]
        if isinstance(meaning, _Closure):
            return self._index(meaning.term, meaning.bindings, depth)
        de_bruijn_index = depth - 1 - meaning
        return self.table.add("bound", value=de_bruijn_index)

    def _factor(self, factor: Term, bindings: Bindings, depth: int) -> int:
        if not self.statement.sizes:
            return symbol_of(factor)  # At fixed sizes, a symbol is the number of its node.
        symbol, indices = self.symbol(symbol_of(factor)), indices_of(factor)
        if symbol.kind in ("entry", "same"):
            written = [self._index(index, bindings, depth) for index in indices]
            if symbol.kind == "same":
                return self._truth(self.table.add("same", *written))
            return self._entry(symbol, written)
        if symbol.kind == "first":
            return self.table.add("first", value=symbol.axis or 0)
        if symbol.kind == "best":
            [extreme] = symbol.detail
            symbol = self.symbol(extreme)._replace(kind="argmax_over")
        closures = (_Closure(index, bindings) for index in indices)
        return self._application(symbol, dict(zip(symbol.parameters, closures, strict=True)), depth)

    def _application(self, symbol: Symbol, bindings: Bindings, depth: int) -> int:
        """The symbol's operator on its arguments. The `bindings` are of its parameters."""
        add, kind = self.table.add, symbol.kind
        if kind.endswith("_over"):
            [variable], [body] = symbol.detail, symbol.arguments
            written = self._polynomial(body, {**bindings, variable: depth}, depth + 1)
            return add(kind, written, value=axis_of_variable(variable))
        args = [self._polynomial(argument, bindings, depth) for argument in symbol.arguments]
        if kind in ("=", ">="):
            zero = self.number(0)
            return self._truth(add("eq", *args, zero) if kind == "=" else add("le", zero, *args))
        return self.reciprocal(*args) if kind == "reciprocal" else add(kind, *args)

    def _truth(self, condition: int) -> int:
        return self.table.add("where", condition, self.number(1), self.number(0))

    def _entry(self, symbol: Symbol, named: list[int]) -> int:
        """The symbol has the indices on its table's fixed axes, and `named` are the others."""
        variable, *fixed = symbol.detail
        shape = self.statement.shapes[variable]
        indices = [named.pop(0) if isinstance(n, str) else self.number(fixed.pop(0)) for n in shape]
        return self.table.add("at", variable, *indices) if indices else int(variable)


def _levels(around: Variables) -> Bindings:
    return {variable: level for level, variable in enumerate(around)}


def _with_no_index(polynomial: Polynomial) -> Polynomial:
    """A polynomial of fixed size, in the normal form of sums."""

    def plain_factor(symbol: int) -> tuple[tuple[int, ...], tuple[Term, ...]]:
        no_axes, factor = (), (symbol,)
        return no_axes, (factor,)

    return {tuple(map(plain_factor, monomial)): c for monomial, c in polynomial.items()}
