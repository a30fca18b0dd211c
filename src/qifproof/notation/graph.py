"""A claim's expressions as they were written: measures by name, and equal parts stored once."""

import json
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.kernel.parts import Family, is_named
from qifproof.kernel.tables import Table
from qifproof.logic.axes import Axis, Index
from qifproof.logic.expressions import Call, Expression, Formula, IndexTerm, Settled
from qifproof.logic.operators import BINDERS
from qifproof.logic.recording import Equation


class Written(NamedTuple):
    """An operation of `Expression` on earlier parts, or a "call", "table", "list" or "literal".

    The parts of a binder are its index and its body. Those of a "family" are an index for each
    named size of the axes in its label, and then its bodies. In an "at", "all" is a whole axis.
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

    Calls are unfolded, but for those of the functions `by_name`.
    """

    def __init__(self, by_name: Container[object] = (), equations: Iterable[Equation] = ()) -> None:
        self._by_name = by_name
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
        pending = [root]
        while pending:
            if id(value := pending.pop()) in self._added:
                continue
            op, label, parts = _as_written(value, self._by_name)
            if missing := [part for part in parts if id(part) not in self._added]:
                pending += [value, *missing]
                continue
            node = Written(op, label, tuple(self._added[id(part)][1] for part in parts))
            make = {"let": self._let, "family": self._family}.get(op, self._numbered)
            self._added[id(value)] = value, make(node, value)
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

    def _let(self, node: Written, _: object) -> int:
        body, *pairs = node.parts
        mapping = dict(zip(pairs[: node.label], pairs[node.label :], strict=True))
        # A binder that takes in a term gets an index of its own, which that term cannot have.
        takers = (n for n in self.under([body]) if not self.free[n].isdisjoint(mapping))
        inner = [index for taker in takers for index in bound_by(self.nodes[taker])]
        return self._replaced(body, self._copies(inner, node) | mapping)

    def _family(self, node: Written, value: object) -> int:
        indices = bound_by(node)
        op, _, read = self.nodes[node.parts[-1]]
        varying = [part for part in read if not self.free[part].isdisjoint(indices)]
        if op == "at" and varying == list(indices) and all(len(a) == 1 for a in node.label):
            whole = self._numbered(Written("all"), None)
            parts = tuple(whole if part in indices else part for part in read)
            row = Written("at", None, parts)
            return read[0] if {*parts[1:]} == {whole} else self._numbered(row, value)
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
    return node.parts[:1] if node.op in BINDERS else ()


def _as_written(value: Any, by_name: Container[object]) -> tuple[str, Any, Sequence[Any]]:
    while True:
        if (call := call_of(value)) and call.function in by_name:
            value = call
        elif isinstance(value, Expression) and value.op == "named":
            value = value.args[0]
        elif isinstance(value, Formula) and value.op == "implies" and _settled(value.args[0]):
            value = value.args[1]
        elif isinstance(value, Index):
            [value] = value.parts
        elif isinstance(value, Table) and is_named(value) and not isinstance(value.origin, str):
            value = value.items
        else:
            break
    if isinstance(value, Expression):
        return _operation(value)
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
    if isinstance(value, list | tuple):
        return "list", None, value
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return "const", Fraction(value), ()
    if isinstance(value, str):
        return "literal", json.dumps(value, ensure_ascii=not value.isprintable()), ()
    return "literal", str(value), ()


def _operation(value: Expression) -> tuple[str, Any, Sequence[Any]]:
    op, args = value.op, value.args
    if op == "bound":
        return op, Variable(value.value, id(value)), ()
    if op == "let":
        return op, len(value.value), (args[0], *value.value, *args[1:])
    if op in BINDERS:
        return op, None, (value.value, *args)
    if op == "not" and args[0].op == "same":
        return "ne", None, args[0].args
    if op in ("and", "or"):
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
    if isinstance(value, Index):
        return len(value.parts) == 1 and isinstance(value.parts[0], IndexTerm)
    return isinstance(value, Table | Family | Axis | Expression | Fraction | int | str | None)
