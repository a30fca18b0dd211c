"""Reading a statement that a certificate carries.

No trace stands behind it, and families.py and instances.py agree only on a statement that is well
formed. So every node is checked here, before either sees it.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from qifproof.checker.polynomials import insist, read_number
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.statement import (
    HYPOTHESES,
    OBLIGATIONS,
    Node,
    NodeTable,
    Parameter,
    Statement,
    Step,
)
from qifproof.logic.substitution import MAX_PARTS

MAX_NODES = 10_000
NUMBER, CONDITION, TABLE = "number", "condition", "table"
Sort = str | int  # one of those, or the axis of an index

# The sorts of each operator's arguments.
_ARGUMENTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["const", "size", "first", "bound"], ()),
    **dict.fromkeys(["div", "le", "lt", "eq"], (NUMBER, NUMBER)),
    **dict.fromkeys(["sum_over", "max_over", "min_over", "argmax_over"], (NUMBER,)),
    **dict.fromkeys(["not", "for_all", "for_some"], (CONDITION,)),
    **{name: (NUMBER,) * function.arity for name, function in PRIMITIVES.items()},
    "ratio": (NUMBER, NUMBER, NUMBER),
    "where": (CONDITION, NUMBER, NUMBER),
}
_OF_NUMBERS, _OF_CONDITIONS = ("add", "mul", "max", "min"), ("and", "or")
_OPERATORS = (*_ARGUMENTS, *_OF_NUMBERS, *_OF_CONDITIONS, "at", "same")


def read_statement(data: Any, names: Sequence[str] = ()) -> Statement:
    """A node is [operator, value, argument, ...], and the variables are the nodes before the first.

    Its variables have these `names`, or else are numbered.
    """
    shapes, nodes, steps = (data[key] for key in ("shapes", "nodes", "steps"))
    insist(len(shapes) + len(nodes) + len(steps) <= MAX_NODES, "limit: a statement is too long")
    sized = all(_is_size(size) for shape in shapes for size in shape)
    insist(sized, "carried: each size needs a plain name, or is a positive number")
    entries = (math.prod(size for size in shape if type(size) is int) for shape in shapes)
    insist(sum(entries) <= MAX_NODES, "limit: a statement has too many variables")
    numbered = (f"v{number}" for number in range(len(shapes)))
    parameters = tuple(map(Parameter, names or numbered, map(tuple, shapes)))
    count = len(Statement(parameters, (), ()).variables)
    variables = (Node("var", (), Fraction(number)) for number in range(count))
    further = (read_node(place, *each) for place, each in enumerate(nodes, count))
    statement = Statement(
        parameters, (*variables, *further), tuple(Step(kind, c) for kind, c in steps)
    )
    kinds = {step.kind for step in statement.steps}
    insist(kinds <= {*HYPOTHESES, *OBLIGATIONS}, "carried: a step of this kind is not read")
    Sorts(statement).check()
    insist(bool(statement.obligations), "carried: the statement has no obligation")
    return statement


def embedded(claimed: Statement, data: Any) -> tuple[Statement, tuple[int, ...]]:
    """A statement for every size, and the sizes at which its variables are those of the claim."""
    shapes, sizes = data["shapes"], data["sizes"]
    insist(not claimed.sizes, "general: the claim is about every size already")
    at_sizes = [tuple(sizes[s] if type(s) is str else s for s in shape) for shape in shapes]
    whole = all(type(size) is int for shape in at_sizes for size in shape)
    fits = at_sizes == [parameter.shape for parameter in claimed.parameters]
    insist(whole and fits, "general: at these sizes, its variables are not those of the claim")
    names = {size for shape in shapes for size in shape if type(size) is str}
    named = bool(names) and sizes.keys() == names
    insist(named, "general: each size needs a plain name, and a variable that has it")
    statement = read_statement(data, [parameter.name for parameter in claimed.parameters])
    return statement, tuple(sizes[name] for name in statement.sizes)


def _is_size(size: Any) -> bool:
    if type(size) is str:
        return is_name(size)
    return type(size) is int and size > 0


def is_name(size: str) -> bool:
    return size.rstrip("'").isidentifier()


def read_node(place: int, op: Any, value: Any, *args: Any) -> Node:
    insist(op in _OPERATORS, "carried: no such operator")
    insist(all(is_below(arg, place) for arg in args), "carried: an argument is no earlier node")
    numbered = op in ("size", "first", "bound", *BINDERS)
    right = op == "const" or is_below(value, MAX_NODES if numbered else 1)
    insist(right, "carried: a node has a value that its operator cannot have")
    return Node(op, args, Fraction(read_number(value)))


def read_formula(data: Any) -> Pattern:
    """A term on numbers, as [operator, value, argument, ...] with terms for its arguments."""
    budget = iter(range(MAX_PARTS))

    def read(op: Any, value: Any, *args: Any) -> Pattern:
        insist(next(budget, None) is not None, "limit: a formula is too long")
        if op == "var":
            insist(is_below(value, MAX_PARTS) and not args, "formula: there is no such variable")
            return Pattern(op, (), Fraction(value))
        wanted = (NUMBER,) * max(len(args), 1) if op in _OF_NUMBERS else _ARGUMENTS.get(op)
        is_arithmetic = op in ("const", "div", *_OF_NUMBERS, *PRIMITIVES)
        insist(is_arithmetic and wanted == (NUMBER,) * len(args), "formula: no such operation")
        return Pattern(op, tuple(read(*arg) for arg in args), read_node(0, op, value).value)

    return read(*data)


def is_below(number: Any, bound: int) -> bool:
    return type(number) is int and 0 <= number < bound


class Sorts:
    """The sort of each node. `around` are the axes of its binders, from the inside out."""

    def __init__(self, statement: Statement) -> None:
        self._statement, self._reach = statement, NodeTable(statement.nodes).reach
        self.sizes = statement.sizes
        self._closed: dict[int, Sort] = {}
        self._visits = 0

    def is_number(self, node: Any, axes: Sequence[int]) -> bool:
        """Whether it is one, under binders on these axes from the outside in, and under no more."""
        if not is_below(node, len(self._reach)) or self._reach[node] > len(axes):
            return False
        return self._sort(node, tuple(reversed(axes))) == NUMBER

    def check(self) -> None:
        """A node with a free index is read only as a part of one that has none."""
        for node, reach in enumerate(self._reach):
            if not reach:
                self._closed[node] = self._sort(node, ())
        for _, node, *_ in self._statement.steps:
            stated = type(node) is int and self._closed.get(node) == CONDITION
            insist(stated, "carried: a step is no condition, or has a free index")

    def _sort(self, node: int, around: tuple[int, ...]) -> Sort:
        # A shared part is translated anew under each binder, so it counts each time.
        self._visits += 1
        insist(self._visits <= 10 * MAX_NODES, "limit: a statement is too long")
        if node in self._closed:
            return self._closed[node]
        op, args, value = self._statement.nodes[node]
        if op == "var":
            return TABLE if self._statement.shapes[node] else NUMBER
        if op in ("size", "first", *BINDERS):
            insist(value < len(self._statement.sizes), "carried: there is no such axis")
        inner = (int(value), *around) if op in BINDERS else around
        sorts = [self._sort(arg, inner) for arg in args]
        insist(self._fits(op, args, sorts), f"carried: {op} has the wrong arguments")
        if OPERATORS[op].sort == "index":
            return around[int(value)] if op == "bound" else int(value)
        return OPERATORS[op].sort

    def _fits(self, op: str, args: tuple[int, ...], sorts: list[Sort]) -> bool:
        if op == "at":
            return sorts[:1] == [TABLE] and self._are_indices(args[0], args[1:], sorts[1:])
        if op == "same":
            return len(sorts) == 2 and isinstance(sorts[0], int) and sorts[0] == sorts[1]
        if op in _OF_CONDITIONS:
            return set(sorts) <= {CONDITION}
        return set(sorts) == {NUMBER} if op in _OF_NUMBERS else tuple(sorts) == _ARGUMENTS[op]

    def _are_indices(self, table: int, args: tuple[int, ...], sorts: list[Sort]) -> bool:
        """One for each axis of the table: an index on it if it is named, or else a constant."""
        nodes, shape = self._statement.nodes, self._statement.parameters[table].shape
        return len(args) == len(shape) and all(
            sort == self._statement.sizes.index(size)
            if isinstance(size, str)
            else nodes[arg].op == "const" and nodes[arg].value in range(size)
            for size, arg, sort in zip(shape, args, sorts, strict=True)
        )
