"""A claim's expressions as they were written: measures by name, and equal parts stored once."""

import json
import math
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.kernel.laws import Event, RandomVariable, variables_in
from qifproof.kernel.parts import Family, is_named
from qifproof.kernel.random_variables import E
from qifproof.kernel.tables import Table
from qifproof.logic.axes import Axis, Index
from qifproof.logic.expressions import GUARDED, Call, Expression, Formula, IndexTerm, Settled
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.observed import Observed
from qifproof.logic.operators import BINDERS
from qifproof.logic.quantifiers import OVER_DOMAINS, is_true
from qifproof.logic.recording import Equation
from qifproof.logic.statement import Parameter
from qifproof.logic.terms import Term
from qifproof.notation.lambdas import (
    Lambda,
    Pairs,
    function_called,
    greatest_line,
    read,
    variable_called,
)


class Written(NamedTuple):
    """An operation of `Expression` on earlier parts, or a "call", "table", "list" or "literal".

    The parts of a binder are its index and its body. Those of a "family" are an index for each
    named size of the axes in its label, and then its bodies. In an "at", "all" is a whole axis.

    A "random" variable, an "event" and a "group" of either are arguments of calls. A "mass" is an
    entry of the law of the places in its label. A "mean" has as many indices as its label says,
    then a body, a group of random variables and a condition. A term "among" those of a restricted
    maximum or minimum has a guard and a value.

    To "apply" a convex function takes it and its argument. A "lambda" has its parameters and then
    its body. A quantifier over a domain has its variable as its label, then any guard and its body.
    A relation on a fixed size has its "pairs" as its label.
    """

    op: str
    label: Any = None
    parts: tuple[int, ...] = ()


class Variable(NamedTuple):
    """The label of a bound index: its size, the id of its term, and what tells its copies apart."""

    size: str
    source: int
    copy: object = None


class Callee(NamedTuple):
    """A function, and the names of the options that follow its other arguments."""

    function: Callable[..., Any]
    options: tuple[str, ...]


def call_of(value: Any) -> Call | None:
    """The call that gave a term, a condition or a table, if its arguments can be written."""
    is_expression = isinstance(value, Expression)
    call = value.value if is_expression else value.origin if isinstance(value, Table) else None
    return call if isinstance(call, Call) and _printable(call) else None


class Graph:
    """`values[n]` is the first expression or table that was written as `nodes[n]`, or that one was
    made from by putting in other indices. `free[n]` are the nodes of the indices it does not bind.

    Calls are unfolded, but for those of the functions `by_name`. The entries of the claim's `law`,
    and their sums over whole axes, are masses. The variables in `powers` are written as those.
    """

    def __init__(
        self,
        by_name: Container[object] = (),
        equations: Iterable[Equation] = (),
        law: Parameter | None = None,
        powers: Mapping[str, Any] = {},
    ) -> None:
        self._by_name, self._law, self._powers = by_name, law, powers
        self.nodes: list[Written] = []
        self.values: list[Any] = []
        self.free: list[frozenset[int]] = []
        self._numbers: dict[Written, int] = {}
        # By identity, as == builds a formula. The value is kept so that its id is not reused.
        self._added: dict[int, tuple[object, int]] = {}
        for equation in equations:
            entrywise, whole = self.add(equation.entrywise), self.add(equation)
            self._numbers[self.nodes[entrywise]] = whole
            self._added[id(equation.entrywise)] = equation.entrywise, whole

    def add(self, root: object) -> int:
        # A loop rather than recursion: terms may be deeper than Python's stack.
        pending, written = [root], {}
        while pending:
            if id(value := pending.pop()) in self._added:
                continue
            if id(value) not in written:
                is_power = (
                    isinstance(value, Term) and value.op == "var" and value.value in self._powers
                )
                meant = self._powers[value.value] if is_power else value  # type: ignore[attr-defined]
                written[id(value)] = _as_written(meant, self._by_name)
            op, label, parts = written[id(value)]
            if missing := [part for part in parts if id(part) not in self._added]:
                pending += [value, *missing]
                continue
            node = Written(op, label, tuple(self._added[id(part)][1] for part in parts))
            makers = {"let": self._let, "family": self._family, "mean": self._mean}
            node = (self._law and self._as_mass(node, self._law)) or node
            self._added[id(value)] = value, makers.get(op, self._numbered)(node, value)
        return self._added[id(root)][1]

    def closed(self, root: object) -> int:
        """A step, which holds for all the indices that are free in it."""
        node = self.add(root)
        for index in sorted(self.free[node], reverse=True):
            node = self._numbered(Written("for_all", None, (index, node)), root)
        return node

    def _numbered(self, node: Written, value: object) -> int:
        if (number := self._numbers.setdefault(node, len(self.nodes))) == len(self.nodes):
            own = frozenset([number] if node.op == "bound" else [])
            self.nodes.append(node)
            self.values.append(value)
            self.free.append(own.union(*(self.free[p] for p in node.parts)) - {*bound_by(node)})
        return number

    def _as_mass(self, node: Written, law: Parameter) -> Written | None:
        parts, places = [self.nodes[part] for part in node.parts], tuple(range(len(law.shape)))
        if node.op == "var" and node.label.startswith(f"{law.name}["):
            indices = map(Fraction, node.label.removeprefix(law.name).strip("[]").split(","))
            fixed = (self._numbered(Written("const", index), index) for index in indices)
            return Written("mass", places, tuple(fixed))
        if node.op == "at" and parts[0] == Written("var", law.name):
            return Written("mass", places, node.parts[1:])
        if node.op == "sum_over" and parts[1].op == "mass":
            index, body = node.parts[0], parts[1]
            having = [k for k, part in enumerate(body.parts) if index in self.free[part]]
            if len(having) == 1 and body.parts[having[0]] == index:
                return _summed_out(body, having)
        if node.op == "add" and {(p.op, p.label) for p in parts} == {("mass", parts[0].label)}:
            columns = list(map(set, zip(*(part.parts for part in parts), strict=True)))
            varying = [k for k, column in enumerate(columns) if len(column) > 1]
            sizes = [law.shape[parts[0].label[k]] for k in varying]
            count = math.prod(size if isinstance(size, int) else 0 for size in sizes)
            if count == len(parts) == len(set(parts)):
                return _summed_out(parts[0], varying)
        return None

    def _mean(self, node: Written, value: object) -> int:
        """E[f(X)], unless f itself mentions a random variable: P(X = X) would mislead."""
        indices, (body, variables, given) = bound_by(node), node.parts[node.label :]
        if any(self.nodes[part].op in ("random", "mass") for part in self.under([body])):
            return self._numbered(node, value)
        mapping = dict(zip(indices, self.nodes[variables].parts, strict=True))
        parts = self._replaced(body, mapping), variables, given
        return self._numbered(Written("mean", 0, parts), value)

    def _let(self, node: Written, _: object) -> int:
        body, *pairs = node.parts
        mapping = dict(zip(pairs[: node.label], pairs[node.label :], strict=True))
        # A binder that takes in a term gets an index of its own, which that term cannot have.
        takers = (n for n in self.under([body]) if not self.free[n].isdisjoint(mapping))
        inner = [index for taker in takers for index in bound_by(self.nodes[taker])]
        return self._replaced(body, self._copies(inner, node) | mapping)

    def _family(self, node: Written, value: object) -> int:
        indices = bound_by(node)
        op, _, places = self.nodes[node.parts[-1]]
        varying = [part for part in places if not self.free[part].isdisjoint(indices)]
        if op == "at" and varying == list(indices) and all(len(a) == 1 for a in node.label):
            whole = self._numbered(Written("all"), None)
            parts = tuple(whole if part in indices else part for part in places)
            row = Written("at", None, parts)
            return places[0] if {*parts[1:]} == {whole} else self._numbered(row, value)
        # The rows of a table share their indices, and one row may be written inside another.
        copies = self._copies(indices, node)
        parts = tuple(self._replaced(part, copies) for part in node.parts)
        return self._numbered(node._replace(parts=parts), value)

    def _copies(self, indices: Iterable[int], made_for: Written) -> dict[int, int]:
        def copy(index: int) -> int:
            label = self.nodes[index].label._replace(copy=(index, made_for))
            return self._numbered(Written("bound", label), self.values[index])

        return {index: copy(index) for index in indices}

    def _replaced(self, root: int, mapping: Mapping[int, int]) -> int:
        images = dict(mapping)
        for node in list(self.under([root], mapping)):
            written = self.nodes[node]
            if (parts := tuple(images.get(p, p) for p in written.parts)) != written.parts:
                images[node] = self._numbered(written._replace(parts=parts), self.values[node])
        return images.get(root, root)

    def nameless(self, root: int) -> object:
        """Equal for two nodes only if they differ in nothing but the names of bound indices."""
        places = {node: place for place, node in enumerate(self.under([root]))}
        return tuple(
            (op, label.size if bound else label, *map(places.get, parts))
            for node in places
            for op, label, parts in [self.nodes[node]]
            for bound in [op == "bound" and node not in self.free[root]]
        )

    def under(self, roots: Iterable[int], skip: Container[int] = ()) -> Iterator[int]:
        """The roots and all their parts, from left to right, each once and after its own parts."""
        pending, seen = [(root, False) for root in roots][::-1], set()
        while pending:
            node, ready = pending.pop()
            if ready:
                yield node
            elif node not in seen and node not in skip:
                seen.add(node)
                pending += [(node, True), *((p, False) for p in self.nodes[node].parts[::-1])]

    def conjuncts(self, root: int) -> Iterator[int]:
        """The parts of a conjunction, nested ones opened; or else the root itself."""
        pending, seen = [root], set()
        while pending:
            if (node := pending.pop()) not in seen:
                seen.add(node)
                op, _, parts = self.nodes[node]
                if op == "and" and parts:
                    pending += reversed(parts)
                else:
                    yield node

    def is_condition(self, node: int) -> bool:
        return isinstance(self.values[node], Formula | Equation | Call)


def bound_by(node: Written) -> tuple[int, ...]:
    """The nodes of the indices that it binds."""
    if node.op == "family":
        return node.parts[: sum(isinstance(size, str) for axis in node.label for size in axis)]
    if node.op == "mean":
        return node.parts[: node.label]
    if node.op == "lambda":
        return node.parts[:-1]
    return node.parts[:1] if node.op in BINDERS else ()


def _summed_out(mass: Written, positions: Container[int]) -> Written | None:
    """None for the sum of the whole law, which is clearer as a sum."""
    kept = [k for k in range(len(mass.parts)) if k not in positions]
    places, indices = (tuple(each[k] for k in kept) for each in (mass.label, mass.parts))
    return Written("mass", places, indices) if kept else None


def is_mean(value: object) -> bool:
    """Whether it is written as E[…]."""
    return _as_mean(value) is not None


def _as_mean(value: Any) -> tuple[str, Any, Sequence[Any]] | None:
    """The function that E was given is read from its result, which has it on named sizes only."""
    call = value.value if isinstance(value, Expression) else None
    if not (isinstance(call, Call) and call.function is E):
        return None
    variables, given = tuple(variables_in(call.args[1:])), call.options.get("given")
    body, indices = value.args[0], []
    body = body.args[0] if body.op == "div" else body
    while body.op == "sum_over":
        indices.append(body.value)
        [body] = body.args
    if len(indices) != len(variables) or body.op != "mul" or not _printable([variables, given]):
        return None
    return "mean", len(indices), (*indices, body.args[1], variables, given)


def _as_written(value: Any, by_name: Container[object]) -> tuple[str, Any, Sequence[Any]]:
    while True:
        if E in by_name and (mean := _as_mean(value)):
            return mean
        if (call := call_of(value)) and call.function in by_name:
            value = call
        elif isinstance(value, Expression) and value.op == "named":
            value = value.args[0]
        elif isinstance(value, Formula) and value.op == "implies" and _settled(value.args[0]):
            value = value.args[1]
        elif isinstance(value, Observed):
            value = read(value)
        elif isinstance(value, Index):
            [value] = value.parts
        elif isinstance(value, Table) and is_named(value) and not isinstance(value.origin, str):
            value = value.items
        else:
            break
    if isinstance(value, Expression):
        return _operation(value)
    if isinstance(value, Lambda):
        if name := variable_called(value):
            return "var", name, ()
        return "lambda", None, (*value.parameters, value.body)
    if isinstance(value, Pairs):
        return "pairs", value.members, ()
    if isinstance(value, Equation):
        return "eq", None, (value.left, value.right)
    if isinstance(value, Call):
        callee = Callee(value.function, tuple(value.options))
        return "call", callee, [*value.args, *value.options.values()]
    if isinstance(value, Table):
        if isinstance(value.origin, str):
            return "var", value.origin, ()
        return "table", value.shape, value.entries
    if isinstance(value, Family):
        levels = [value]
        while len(bodies := levels[-1].bodies) == 1 and isinstance(bodies[0], Family):
            levels += bodies
        indices = [index for level in levels for index in level.variables]
        return "family", tuple(level.axis.factors for level in levels), [*indices, *bodies]
    if isinstance(value, Axis):
        return "axis", value.factors, ()
    if isinstance(value, RandomVariable):
        return "random", value.name, ()
    if isinstance(value, Event):
        return "event", value.is_equality, (value.variable, value.other)
    if isinstance(value, list | tuple):
        return "group" if is_group(value) else "list", None, value
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return "const", Fraction(value), ()
    if isinstance(value, str):
        return "literal", json.dumps(value, ensure_ascii=not value.isprintable()), ()
    return "literal", str(value), ()


def is_group(value: object) -> bool:
    if isinstance(value, list | tuple):
        return any(map(is_group, value))
    return isinstance(value, RandomVariable | Event)


def _operation(value: Expression) -> tuple[str, Any, Sequence[Any]]:
    op, args = value.op, value.args
    if op == "bound":
        return op, Variable(value.value, id(value)), ()
    if op == CONVEX.name:
        name = function_called(value)
        return (
            ("apply", None, (Term("var", value=name), args[0]))
            if name
            else _operation(greatest_line(value))
        )
    if op == "let":
        return op, len(value.value), (args[0], *value.value, *args[1:])
    if op in BINDERS:
        return op, None, (value.value, *args)
    if op in OVER_DOMAINS:
        return op, value.value, args[is_true(args[0]) : 2]
    if op == "not" and args[0].op == "same":
        return "ne", None, args[0].args
    if op == "where" and value.value is GUARDED and args[2].op != "const":
        # The value elsewhere is there only so that it never is the extreme.
        return "among", None, args[:2]
    if op in ("and", "or") and value.value is not GUARDED:
        return op, None, [arg for arg in args if _settled(arg) is not (op == "and")]
    return op, value.value, args


def _settled(condition: Expression) -> bool | None:
    """Its truth, if comparing fixed indices has decided it. A reader need not see such a case."""
    if isinstance(condition, Settled):
        return bool(condition)
    known = [bool(arg) if isinstance(arg, Settled) else None for arg in condition.args]
    if condition.op == "implies":
        return True if known[0] is False or known[1] else None
    decisive = condition.op == "or"
    return decisive if condition.op in ("and", "or") and decisive in known else None


def _printable(value: object) -> bool:
    """A call with any other argument, such as a spent generator, is unfolded instead."""
    if isinstance(value, Call):
        arguments = [*value.args, *value.options.values()]
        return all(map(str.isidentifier, value.options)) and _printable(arguments)
    if isinstance(value, list | tuple):
        return all(map(_printable, value))
    if isinstance(value, RandomVariable):
        return bool(value.name)
    if isinstance(value, Observed):
        return read(value) is not None
    if isinstance(value, Event):
        return _printable([value.variable, value.other])
    if isinstance(value, Index):
        return len(value.parts) == 1 and isinstance(value.parts[0], IndexTerm)
    return isinstance(value, Table | Family | Axis | Expression | Fraction | int | str | None)
