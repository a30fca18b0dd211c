"""A statement on named sizes as facts about sums.

Each entry, maximum, reciprocal and truth value is a symbol, applied to the indices that it depends
on. Give each symbol the meaning that `Symbol` describes, and every definition is always true.
"""

import itertools
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.checker.facts import RELATIONS, Fact, Junction, Sign, Translation, every
from qifproof.checker.polynomials import Number, Polynomial, add, constant, multiply, subtract
from qifproof.checker.sums import (
    SAME,
    STATED,
    Term,
    abstracted,
    applied,
    is_variable,
    parameter,
    size,
    substituted,
    summed,
    variables_in,
)
from qifproof.logic.instances import MOST_AXES_OF_A_TABLE
from qifproof.logic.operators import IRRATIONAL, OPERATORS
from qifproof.logic.statement import NodeTable, Statement, UnknownOperator

ONE = constant(1)
Indices = tuple[Term, ...]  # those of the binders around a node, from the inside out


class Symbol(NamedTuple):
    """A function of indices on the axes of `parameters`. Its value is an index if it has an `axis`.

    entry                 of variable `detail[0]`, with `detail[1:]` on its fixed axes
    max, min              of the `arguments`
    share                 1 if argument `detail[1]` is the first to attain symbol `detail[0]`, or 0
    max_over, min_over    of `arguments[0]`, over the variable `detail[0]`
    best                  the first index that attains symbol `detail[0]`
    reciprocal            of `arguments[0]`, and 0 where that is 0
    a function's name     of the `arguments`. Nothing is known of these
    =, >=                 1 if `arguments[0]` is so related to 0, else 0
    first                 index 0
    some                  an index that shows a `for_some` true or a `for_all` false, if one does
    """

    kind: str
    parameters: tuple[Term, ...]
    arguments: tuple[Polynomial, ...] = ()
    detail: tuple[Any, ...] = ()
    axis: int | None = None


class Place(NamedTuple):
    """A binder under given indices: as a number, or as a condition that has this `truth`."""

    node: int
    indices: Indices
    truth: bool | None = None


class Families(Translation):
    """`symbols[s]` is symbol s, and `definitions[s]` what is known of it.

    `chosen` has the index that stands for each binder's own: a new variable, or a Skolem function.
    """

    def __init__(self, statement: Statement) -> None:
        self.statement, self.symbols, self.definitions = statement, list[Symbol](), {}
        self._reach, self._fresh = NodeTable(statement.nodes).reach, itertools.count()
        self._known: dict[object, Any] = {}
        self.chosen: dict[Place, Term] = {}
        self._has_many_axes = any(len(shape) > MOST_AXES_OF_A_TABLE for shape in statement.shapes)
        for axis in range(len(statement.sizes)):
            self.definitions[self._symbol(axis, Symbol("first", (), axis=axis))] = _of_axis(axis)
        # Parts first, as terms may be deeper than the stack.
        for node, (op, _, value) in enumerate(statement.nodes):
            table = op == "var" and statement.parameters[int(value)].shape
            if op not in OPERATORS:
                raise UnknownOperator(op)
            if OPERATORS[op].sort == "number" and not self._reach[node] and not table:
                self.number(node, ())
        self.holds = {s.condition: self.fact(s.condition, (), True) for s in statement.steps}
        obliged = (statement.steps[index].condition for index in statement.obligations)
        self.fails = {node: self.fact(node, (), False) for node in obliged}

    def axis_of(self, index: Term) -> Any:
        return index[1] if is_variable(index) else self.symbols[index[0]].axis

    def variable(self, axis: Fraction | int) -> Term:
        """One that occurs nowhere else."""
        return STATED, int(axis), next(self._fresh)

    def _variable_at(self, place: Place) -> Term:
        new = self.variable(self.statement.nodes[place.node].value)
        self.chosen.setdefault(place, new)
        return new

    def number(self, node: int, indices: Indices) -> Polynomial:
        """The node's value. That of a condition is 1 if it holds, and otherwise 0."""
        if (key := ("number", node, indices[: self._reach[node]])) not in self._known:
            self._known[key] = self._value(node, key[2])
        return self._known[key]  # type: ignore[no-any-return]

    def fact(self, node: int, indices: Indices, truth: bool) -> Fact:
        """That the condition has this truth value."""
        if (key := (truth, node, indices[: self._reach[node]])) not in self._known:
            self._known[key] = self._fact(node, key[2], truth)
        return self._known[key]  # type: ignore[no-any-return]

    def _fact(self, node: int, indices: Indices, truth: bool) -> Fact:
        op, args, value = self.statement.nodes[node]
        if op == "not":
            return self.fact(args[0], indices, not truth)
        if op in ("and", "or"):
            parts = tuple(self.fact(arg, indices, truth) for arg in args)
            return Junction("and" if (op == "and") == truth else "or", parts)
        if op in ("for_all", "for_some"):
            if (op == "for_all") == truth:
                x = self._variable_at(Place(node, indices, truth))
                return every([x], self.fact(args[0], (x, *indices), truth))
            around = tuple(sorted(frozenset().union(*map(variables_in, indices))))
            some = self._symbol(object(), Symbol("some", around, axis=int(value)))
            skolem = self.chosen[Place(node, indices, truth)] = (some, *around)
            return self.fact(args[0], (skolem, *indices), truth)
        if op == "same":
            return Sign(subtract(self.number(node, indices), constant(int(truth))), "=")
        if op not in RELATIONS:
            raise UnknownOperator(op)
        left, right = (self.number(arg, indices) for arg in args)
        sign = Sign(subtract(right, left), RELATIONS[op])
        return sign if truth else sign.negation

    def index(self, node: int, indices: Indices) -> Term:
        op, _, value = self.statement.nodes[node]
        if op in ("bound", "first"):
            return indices[int(value)] if op == "bound" else (int(value),)
        if op != "argmax_over":
            raise UnknownOperator(op)
        # The symbol after a maximum is its best index.
        symbol, *arguments = self._extreme_over("max_over", node, indices)
        return (symbol + 1, *arguments)

    def _value(self, node: int, indices: Indices) -> Polynomial:
        op, args, value = self.statement.nodes[node]
        match op:
            case "const" | "size":
                return constant(value) if op == "const" else size(int(value))
            case "var" | "at":
                return self._entry(args[0] if args else node, args[1:], indices)
            case "same":
                return applied((SAME, *(self.index(arg, indices) for arg in args)))
            case "sum_over":
                x = self._variable_at(Place(node, indices))
                return summed(self.number(args[0], (x, *indices)), [x])
            case "max_over" | "for_some":
                return applied(self._extreme_over("max_over", node, indices))
            case "min_over" | "for_all":
                return applied(self._extreme_over("min_over", node, indices))
        parts = [self.number(arg, indices) for arg in args]
        if op in IRRATIONAL:
            return applied(self.atom(op, parts, value=value))
        return self._combined(op, parts)

    def _combined(self, op: str, parts: list[Polynomial]) -> Polynomial:
        match op:
            case "add":
                return add(parts)
            case "mul" | "and":
                return multiply(parts)
            case "not":
                return subtract(ONE, parts[0])
            case "or":
                return subtract(ONE, multiply(subtract(ONE, part) for part in parts))
            case "where":
                return add([multiply([parts[0], subtract(parts[1], parts[2])]), parts[2]])
            case "div" | "ratio":
                otherwise = (multiply([part, self._is_zero(parts[1])]) for part in parts[2:])
                return add([multiply([parts[0], self._reciprocal(parts[1])]), *otherwise])
            case "eq":
                return self._is_zero(subtract(*parts))
            case "le":
                return applied(self.atom(">=", [subtract(parts[1], parts[0])]))
            case "lt":
                return subtract(ONE, self._combined("le", parts[::-1]))
            case "max" | "min":
                return applied(self.atom(op, parts))
        raise UnknownOperator(op)

    def _entry(self, variable: int, args: Sequence[int], indices: Indices) -> Polynomial:
        nodes = self.statement.nodes
        fixed = tuple(int(nodes[arg].value) for arg in args if nodes[arg].op == "const")
        named = [self.index(arg, indices) for arg in args if nodes[arg].op != "const"]
        parameters = tuple(parameter(self.axis_of(index), k) for k, index in enumerate(named))
        symbol = Symbol("entry", parameters, detail=(variable, *fixed))
        return applied((self._symbol(("entry", symbol.detail), symbol), *named))

    def _reciprocal(self, divisor: Polynomial) -> Polynomial:
        """That of a product is the product of the reciprocals, also where one is 0."""
        if len(divisor) != 1:
            return applied(self.atom("reciprocal", [divisor])) if divisor else {}
        [(monomial, coefficient)] = divisor.items()
        each = (applied(self.atom("reciprocal", [{(unknown,): 1}])) for unknown in monomial)
        return multiply([constant(1 / Fraction(coefficient)), *each])

    def _is_zero(self, polynomial: Polynomial) -> Polynomial:
        if len(polynomial) != 1:
            return applied(self.atom("=", [polynomial])) if polynomial else ONE
        each = [applied(self.atom("=", [{(unknown,): 1}])) for unknown in next(iter(polynomial))]
        return self._combined("or", each)

    def _extreme_over(self, kind: str, node: int, indices: Indices) -> Term:
        (body,) = self.statement.nodes[node].args
        x = self._variable_at(Place(node, indices))
        return self.atom(kind, [self.number(body, (x, *indices))], x)

    def _symbol(self, key: object, symbol: Symbol) -> int:
        if key not in self._known:
            self._known[key] = len(self.symbols)
            self.symbols.append(symbol)
        return self._known[key]  # type: ignore[no-any-return]

    def atom(
        self, kind: str, arguments: list[Polynomial], x: Term | None = None, value: Number = 0
    ) -> Term:
        """Equal operations on equal polynomials share a symbol, whatever indices they are at."""
        ways = abstracted(arguments, self.axis_of, x, by_role=self._has_many_axes)
        # The order of the arguments matters to a function: xʸ is not yˣ.
        arranged = sorted if kind in ("max", "min") else list
        written, at = min((arranged(sorted(p.items()) for p in each), at) for at, each in ways)
        parameters = tuple(parameter(self.axis_of(index), k) for k, index in enumerate(at))
        inner = (parameter(x[1], len(at)),) if x else ()
        if (key := (kind, value, parameters, inner, *map(tuple, written))) not in self._known:
            symbol = Symbol(kind, parameters, tuple(map(dict, written)), inner)
            number = self._symbol(key, symbol)
            self.definitions[number] = every(parameters, _all(self._facts_of(number, symbol)))
        return (self._known[key], *at)

    def _facts_of(self, number: int, symbol: Symbol) -> list[Fact]:
        kind, parameters, arguments, detail, _ = symbol
        if kind in IRRATIONAL:
            return []
        u, p = applied((number, *parameters)), arguments[0]
        gaps = [subtract(a, u) if kind.startswith("min") else subtract(u, a) for a in arguments]

        def companion(kind: str, *detail: int, axis: int | None = None) -> Term:
            made = Symbol(kind, parameters, (), (number, *detail), axis)
            return (self._symbol(object(), made), *parameters)

        if kind in ("max_over", "min_over"):
            attained = substituted(gaps[0], {detail[0]: companion("best", axis=detail[0][1])})
            return [every(detail, Sign(gaps[0], ">=")), Sign(attained, "=")]
        if kind in ("max", "min"):
            shares = [applied(companion("share", place)) for place in range(len(arguments))]
            mixture = add(map(multiply, zip(shares, arguments, strict=True)))
            return [
                *(Sign(each, ">=") for each in (*gaps, *shares)),
                Sign(subtract(add(shares), ONE), "="),
                Sign(subtract(u, mixture), "="),
                Junction("or", tuple(Sign(gap, "=") for gap in gaps)),
            ]
        if kind == "reciprocal":
            zero = self._is_zero(p)
            whole = add([multiply([u, p]), zero])
            return [Sign(subtract(whole, ONE), "="), Sign(multiply([u, zero]), "=")]
        if kind not in ("=", ">="):
            raise UnknownOperator(kind)
        holds, rest = Sign(p, kind), subtract(ONE, u)
        otherwise = [Sign(multiply([subtract(u, ONE), p]), ">=")] if kind == ">=" else []
        return [
            *_zero_or_one(u, holds),
            Sign(multiply([u, p]), kind),
            *otherwise,
            Sign(multiply([u, rest]), "="),
        ]


def _all(facts: Sequence[Fact]) -> Junction:
    return Junction("and", tuple(facts))


def _zero_or_one(truth: Polynomial, condition: Sign | None = None) -> list[Fact]:
    one: list[Fact] = [Sign(subtract(truth, ONE), "="), *([condition] if condition else [])]
    zero: list[Fact] = [Sign(truth, "="), *([condition.negation] if condition else [])]
    either = Junction("or", (_all(one), _all(zero)))
    return [Sign(truth, ">="), Sign(subtract(ONE, truth), ">="), either]


def _of_axis(axis: int) -> Fact:
    """Its size is 1 or at least 2, and two of its indices are the same or not."""
    pair = parameter(axis, 0), parameter(axis, 1)
    more, two = subtract(size(axis), ONE), Sign(subtract(size(axis), constant(2)), ">=")
    sizes: list[Fact] = [
        Sign(size(axis), ">"),
        Sign(more, ">="),
        Junction("or", (Sign(more, "="), two)),
    ]
    return _all([*sizes, every(pair, _all(_zero_or_one(applied((SAME, *pair)))))])
