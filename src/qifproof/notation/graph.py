"""A claim's expressions as they were written: measures by name, and equal parts stored once."""

import json
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.logic.recording import Equation
from qifproof.logic.terms import Call, Expression, Formula


class Written(NamedTuple):
    """An operation of `Expression`, or "call", "table", "list" or "literal", on earlier parts."""

    op: str
    label: Any = None
    parts: tuple[int, ...] = ()


def is_table(value: object) -> bool:
    return hasattr(value, "written_as") and not isinstance(value, type)


def call_of(value: Any) -> Call | None:
    """The call that gave a term, a condition or a table, if its arguments can be written."""
    is_expression = isinstance(value, Expression)
    call = value.value if is_expression else value.origin if is_table(value) else None
    return call if isinstance(call, Call) and _printable(call) else None


class Graph:
    """`values[n]` is the first expression or table that was written as `nodes[n]`.

    Calls are unfolded, but for those of the functions `by_name`.
    """

    def __init__(self, by_name: Container[object] = (), equations: Iterable[Equation] = ()) -> None:
        self._by_name = by_name
        self.nodes: list[Written] = []
        self.values: list[Any] = []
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
            if self._numbers.setdefault(node, len(self.nodes)) == len(self.nodes):
                self.nodes.append(node)
                self.values.append(value)
            self._added[id(value)] = value, self._numbers[node]
        return self._added[id(root)][1]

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
        return isinstance(self.values[node], Formula | Equation)


class Callee(NamedTuple):
    """A function, and the names of the options that follow its other arguments."""

    function: Callable[..., Any]
    options: tuple[str, ...]


def _as_written(value: Any, by_name: Container[object]) -> tuple[str, Any, Sequence[Any]]:
    while True:
        if (call := call_of(value)) and call.function in by_name:
            value = call
        elif isinstance(value, Expression) and value.op == "named":
            value = value.args[0]
        else:
            break
    if isinstance(value, Expression):
        return value.op, value.value, value.args
    if isinstance(value, Equation):
        return "eq", None, (value.left, value.right)
    if isinstance(value, Call):
        callee = Callee(value.function, tuple(value.options))
        return "call", callee, [*value.args, *value.options.values()]
    if is_table(value):
        if isinstance(value.origin, str):
            return "var", value.origin, ()
        return "table", value.shape, value.entries
    if isinstance(value, list | tuple):
        return "list", None, value
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return "const", Fraction(value), ()
    if isinstance(value, str):
        return "literal", json.dumps(value, ensure_ascii=not value.isprintable()), ()
    return "literal", str(value), ()


def _printable(value: object) -> bool:
    """A call with any other argument, such as a spent generator, is unfolded instead."""
    if isinstance(value, Call):
        arguments = [*value.args, *value.options.values()]
        return all(map(str.isidentifier, value.options)) and _printable(arguments)
    if isinstance(value, list | tuple):
        return all(map(_printable, value))
    return is_table(value) or isinstance(value, Expression | Fraction | int | str | None)
