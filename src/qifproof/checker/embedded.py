"""Reading the statement for every size that a certificate carries.

No trace stands behind it, and families.py and instances.py agree only on a statement that is well
formed. So every node is checked here, before either sees it.
"""

from fractions import Fraction
from typing import Any

from qifproof.checker.polynomials import insist, read_number
from qifproof.logic.operators import BINDERS, IRRATIONAL, OPERATORS
from qifproof.logic.statement import (
    HYPOTHESES,
    OBLIGATIONS,
    Node,
    NodeTable,
    Parameter,
    Statement,
    Step,
)

MAX_NODES = 10_000
NUMBER, CONDITION, TABLE = "number", "condition", "table"
Sort = str | int  # one of those, or the axis of an index

# The sorts of each operator's arguments.
_ARGUMENTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["const", "size", "first", "bound"], ()),
    **dict.fromkeys(["div", "le", "lt", "eq"], (NUMBER, NUMBER)),
    **dict.fromkeys(["sum_over", "max_over", "min_over", "argmax_over"], (NUMBER,)),
    **dict.fromkeys(["not", "for_all", "for_some"], (CONDITION,)),
    **dict.fromkeys(IRRATIONAL, (NUMBER,)),
    "ratio": (NUMBER, NUMBER, NUMBER),
    "where": (CONDITION, NUMBER, NUMBER),
}
_OF_NUMBERS, _OF_CONDITIONS = ("add", "mul", "max", "min"), ("and", "or")
_OPERATORS = (*_ARGUMENTS, *_OF_NUMBERS, *_OF_CONDITIONS, "at", "same")


def embedded(claimed: Statement, data: Any) -> tuple[Statement, tuple[int, ...]]:
    """The statement, and the sizes at which its variables are those of the claim.

    A node is [operator, value, argument, ...], and the variables are the nodes before the first.
    """
    shapes, sizes, nodes, steps = (data[key] for key in ("shapes", "sizes", "nodes", "steps"))
    insist(not claimed.sizes, "general: the claim is about every size already")
    insist(len(nodes) + len(steps) <= MAX_NODES, "limit: the general statement is too long")
    at_sizes = [tuple(sizes[s] if type(s) is str else s for s in shape) for shape in shapes]
    whole = all(type(size) is int for shape in at_sizes for size in shape)
    fits = at_sizes == [parameter.shape for parameter in claimed.parameters]
    insist(whole and fits, "general: at these sizes, its variables are not those of the claim")
    names = (parameter.name for parameter in claimed.parameters)
    variables = [Node("var", (), Fraction(number)) for number in range(len(shapes))]
    statement = Statement(
        tuple(map(Parameter, names, map(tuple, shapes))),
        (
            *variables,
            *(read_node(place, *each) for place, each in enumerate(nodes, len(variables))),
        ),
        tuple(Step(kind, condition) for kind, condition in steps),
    )
    named = bool(sizes) and sizes.keys() == set(statement.sizes) and all(map(is_name, sizes))
    insist(named, "general: each size needs a plain name, and a variable that has it")
    kinds = {step.kind for step in statement.steps}
    insist(kinds <= {*HYPOTHESES, *OBLIGATIONS}, "general: a step of this kind is not read")
    check_sorts(statement)
    insist(bool(statement.obligations), "general: it has no obligation")
    return statement, tuple(sizes[name] for name in statement.sizes)


def is_name(size: str) -> bool:
    return size.rstrip("'").isidentifier()


def read_node(place: int, op: Any, value: Any, *args: Any) -> Node:
    insist(op in _OPERATORS, "general: no such operator")
    insist(all(is_below(arg, place) for arg in args), "general: an argument is no earlier node")
    numbered = op in ("size", "first", "bound", *BINDERS)
    right = op == "const" or is_below(value, MAX_NODES if numbered else 1)
    insist(right, "general: a node has a value that its operator cannot have")
    return Node(op, args, Fraction(read_number(value)))


def is_below(number: Any, bound: int) -> bool:
    return type(number) is int and 0 <= number < bound


def check_sorts(statement: Statement) -> None:
    _Sorts(statement).check()


class _Sorts:
    """`around` are the axes of the binders around a node, from the inside out."""

    def __init__(self, statement: Statement) -> None:
        self._statement, self._reach = statement, NodeTable(statement.nodes).reach
        self._closed: dict[int, Sort] = {}
        self._visits = 0

    def check(self) -> None:
        """A node with a free index is read only as a part of one that has none."""
        for node, reach in enumerate(self._reach):
            if not reach:
                self._closed[node] = self._sort(node, ())
        for _, node, *_ in self._statement.steps:
            stated = type(node) is int and self._closed.get(node) == CONDITION
            insist(stated, "general: a step is no condition, or has a free index")

    def _sort(self, node: int, around: tuple[int, ...]) -> Sort:
        # A shared part is translated anew under each binder, so it counts each time.
        self._visits += 1
        insist(self._visits <= 10 * MAX_NODES, "limit: the general statement is too long")
        if node in self._closed:
            return self._closed[node]
        op, args, value = self._statement.nodes[node]
        if op == "var":
            return TABLE if self._statement.shapes[node] else NUMBER
        if op in ("size", "first", *BINDERS):
            insist(value < len(self._statement.sizes), "general: there is no such axis")
        inner = (int(value), *around) if op in BINDERS else around
        sorts = [self._sort(arg, inner) for arg in args]
        insist(self._fits(op, args, sorts), f"general: {op} has the wrong arguments")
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
