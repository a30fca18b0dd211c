"""A statement at given sizes, and what a lemma says of given arguments. Both copy its nodes.

A binder over a fixed size is unrolled as it is copied. A binder over a named size stays one.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.statement import (
    HYPOTHESES,
    OBLIGATIONS,
    NodeTable,
    Parameter,
    Size,
    Statement,
    Step,
    UnknownOperator,
    beneath,
)

MAX_VARIABLES = 200
# Only the law of several random variables has more axes. Its cells have a limit of their own.
MOST_AXES_OF_A_TABLE, MAX_CELLS = 3, 1024
# Each marginal of such a law takes two operations for each of its cells.
MAX_OPERATIONS, MAX_OPERATIONS_ON_A_LAW = 100_000, 500_000


class PastLimit(ValueError):
    """The message ends "it is ...", as in "past the limit of 200 real variables"."""


@dataclass(frozen=True)
class _Bound:
    """The index of a binder in the copy, which has `level` binders around it."""

    level: int


class _Written(NamedTuple):
    """The index that this node of the original stands for. It is copied wherever it is used."""

    copy: _Copy
    node: int
    indices: tuple[_Index, ...]
    factor: int


# An index has a part for each factor of its axis.
_Part = int | _Bound | _Written
_Index = tuple[_Part, ...]
# The node for an entry, from its variable's number, its parts and the number of binders around.
_Reader = Callable[[int, Sequence[_Part], int], int]


class _Copy:
    """Copies `source` into `table`, with size k as the product of `axes[k]`.

    `indices` are those of the binders around a node, from the inside out, and `depth` counts the
    binders around its copy. `sizes` names those of the table.
    """

    def __init__(
        self,
        source: NodeTable,
        table: NodeTable,
        sizes: Sequence[str],
        axes: Sequence[Sequence[Size]],
        read: _Reader,
    ) -> None:
        self.source, self.table, self.sizes, self.axes, self.read = source, table, sizes, axes, read
        # Whether even a node with no free index depends on the binders around its copy.
        self.enclosed = False
        self.copies: dict[object, int] = {}
        self.limit = MAX_OPERATIONS

    def __call__(self, node: int, indices: tuple[_Index, ...] = (), depth: int = 0) -> int:
        indices = indices[: self.source.reach[node]]
        if self.source is self.table and not indices:
            return node
        key = node, indices, depth if indices or self.enclosed else 0
        if (copy := self.copies.get(key)) is None:
            if len(self.copies) > self.limit or len(self.table.nodes) > self.limit:
                raise PastLimit(f"past the limit of {self.limit:,} operations")
            copy = self.copies[key] = self._copy(node, indices, depth)
        return copy

    def _copy(self, node: int, indices: tuple[_Index, ...], depth: int) -> int:
        (op, args, value), add = self.source.nodes[node], self.table.add
        if op == "var":
            return self.read(int(value), (), depth)
        if op == "at":
            parts = [part for arg in args[1:] for part in self._index(arg, indices)]
            variable = int(self.source.nodes[args[0]].value)
            return self._settling(parts, depth, lambda known: self.read(variable, known, depth))
        if op == "size":
            return self._joined("mul", [self._size(size) for size in self.axes[int(value)]])
        if op == "same":
            pairs = zip(*(self._index(arg, indices) for arg in args), strict=True)
            return self._joined("and", [self._same(pair, depth) for pair in pairs])
        if op in BINDERS:
            return self._over(op, args[0], self.axes[int(value)], (), indices, depth)
        if op not in OPERATORS or OPERATORS[op].sort == "index":
            raise UnknownOperator(op)
        copies = [self(arg, indices, depth) for arg in args]
        if op in _FOLDED and args and self.axes:
            return self._folded(op, copies)
        return add(op, *copies, value=value)

    def _size(self, size: Size) -> int:
        if isinstance(size, int):
            return self.table.add("const", value=size)
        return self.table.add("size", value=self.sizes.index(size))

    def _over(
        self,
        op: str,
        body: int,
        factors: Sequence[Size],
        parts: _Index,
        indices: tuple[_Index, ...],
        depth: int,
    ) -> int:
        if not factors:
            return self(body, (parts, *indices), depth)
        size, *rest = factors
        if isinstance(size, int):
            each = [self._over(op, body, rest, (*parts, i), indices, depth) for i in range(size)]
            return self._joined(OPERATORS[op].unrolled, each)
        inner = self._over(op, body, rest, (*parts, _Bound(depth)), indices, depth + 1)
        return self.table.add(op, inner, value=self.sizes.index(size))

    def _index(self, node: int, indices: tuple[_Index, ...]) -> _Index:
        op, _, value = self.source.nodes[node]
        if op in ("const", "bound"):
            return (int(value),) if op == "const" else indices[int(value)]
        if op not in ("first", "argmax_over"):
            raise UnknownOperator(op)
        factors = self.axes[int(value)]
        if op == "argmax_over" and len(factors) > 1:
            raise PastLimit("past a limit: argmax_over() cannot range over a product of sizes")
        return tuple(
            0 if op == "first" and isinstance(size, int) else _Written(self, node, indices, factor)
            for factor, size in enumerate(factors)
        )

    def _axis(self, part: _Written) -> Size:
        return part.copy.axes[int(part.copy.source.nodes[part.node].value)][part.factor]

    def index_node(self, part: _Part, depth: int) -> int:
        if isinstance(part, int):
            return self.table.add("const", value=part)
        if isinstance(part, _Bound):
            return self.table.add("bound", value=depth - 1 - part.level)
        (op, args, _), size = part.copy.source.nodes[part.node], self._axis(part)
        if op == "first":
            return self.table.add(op, value=self.sizes.index(str(size)))
        return part.copy._over(op, args[0], [size], (), part.indices, depth)

    def _settling(
        self,
        parts: Sequence[_Part],
        depth: int,
        then: Callable[[Sequence[_Part]], int],
        pick: Callable[[int, int, int], int] | None = None,
    ) -> int:
        """`then(parts)`, by cases for each part that is the first best of a fixed number."""
        for place, part in enumerate(parts):
            if isinstance(part, _Written) and isinstance(size := self._axis(part), int):
                body = part.copy.source.nodes[part.node].args[0]
                values = [part.copy(body, ((i,), *part.indices), depth) for i in range(size)]
                cases = ([*parts[:place], i, *parts[place + 1 :]] for i in range(size))
                *earlier, result = (self._settling(case, depth, then, pick) for case in cases)
                top = self._joined("max", values)
                for i, option in reversed(list(enumerate(earlier))):
                    best = self.table.add("le", top, values[i])
                    picked = pick or (lambda *args: self.table.add("where", *args))
                    result = picked(best, option, result)
                return result
        return then(parts)

    def _same(self, pair: Sequence[_Part], depth: int) -> int:
        def compare(parts: Sequence[_Part]) -> int:
            if isinstance(parts[0], int):
                return self.table.add("and" if parts[0] == parts[1] else "or")
            return self.table.add("same", *(self.index_node(part, depth) for part in parts))

        def either(condition: int, then: int, otherwise: int) -> int:
            rest = self._folded("and", [self._folded("not", [condition]), otherwise])
            return self._folded("or", [self._folded("and", [condition, then]), rest])

        return self._settling(pair, depth, compare, either)

    def _joined(self, op: str, args: Sequence[int]) -> int:
        return args[0] if len(args) == 1 else self._folded(op, args)

    def _folded(self, op: str, args: Sequence[int]) -> int:
        """The node, without the conditions that comparing fixed indices has settled."""
        add, nodes = self.table.add, self.table.nodes
        truths = [None if nodes[a].args else _TRUTHS.get(nodes[a].op) for a in args]
        if op == "where" and truths[0] is not None:
            return args[1 if truths[0] else 2]
        if op == "not" and truths[0] is not None:
            return add("or" if truths[0] else "and")
        if op in _TRUTHS:
            if (not _TRUTHS[op]) in truths:
                return add("or" if _TRUTHS[op] else "and")
            args = [arg for arg, truth in zip(args, truths, strict=True) if truth is None]
        return args[0] if op in _TRUTHS and len(args) == 1 else add(op, *args)


_TRUTHS = {"and": True, "or": False}
_FOLDED = ("and", "or", "not", "where")


def _factors(lemma: Statement, axes: Sequence[Sequence[Size]]) -> Iterator[list[Size]]:
    """For each variable of the lemma, the factors of all its axes."""
    for shape in lemma.shapes:
        each = (
            [size] if isinstance(size, int) else axes[lemma.sizes.index(size)] for size in shape
        )
        yield [factor for factors in each for factor in factors]


def _copy_of(
    table: NodeTable, sizes: Sequence[str], step: Step, nodes: NodeTable | None = None
) -> _Copy:
    """A copier of the step's lemma, which puts the step's arguments for its variables."""
    assert step.lemma is not None
    shapes = list(_factors(step.lemma, step.axes))
    counts = (math.prod(size for size in shape if isinstance(size, int)) for shape in shapes)
    starts = [0, *itertools.accumulate(counts)]
    if len(step.axes) != len(step.lemma.sizes) or len(step.arguments) != starts[-1]:
        raise ValueError("wrong arguments")
    around = tuple((_Bound(level),) for level in reversed(range(len(step.within))))

    def as_it_is(variable: int, parts: Sequence[_Part], depth: int) -> int:
        indices = [arguments.index_node(part, depth) for part in parts]
        return table.add("at", variable, *indices) if indices else variable

    def read(variable: int, parts: Sequence[_Part], depth: int) -> int:
        place, named = 0, list[_Index]()
        for size, part in zip(shapes[variable], parts, strict=True):
            if isinstance(size, int) and isinstance(part, int):
                place = place * size + part
            else:
                named.insert(0, (part,))
        return arguments(step.arguments[starts[variable] + place], (*named, *around), depth)

    arguments = _Copy(table, table, sizes, [[name] for name in sizes], as_it_is)
    copy = _Copy(nodes or NodeTable(step.lemma.nodes), table, sizes, step.axes, read)
    copy.enclosed = bool(step.within)
    return copy


def _conditions(copy: _Copy, steps: Sequence[Step], depth: int) -> list[int]:
    nodes, reach = copy.source.nodes, copy.source.reach
    # Parts first, as terms may be deeper than the stack.
    for node in beneath(nodes, (step.condition for step in steps)):
        if not reach[node] and nodes[node].op not in ("var", "first", "argmax_over"):
            copy(node, (), depth)
    return [copy(step.condition, (), depth) for step in steps]


def entries_wanted(lemma: Statement, axes: Sequence[Sequence[Size]]) -> Iterator[list[str]]:
    """For each argument that an instance needs, the named sizes on which it has an index."""
    for factors in _factors(lemma, axes):
        named = [size for size in factors if isinstance(size, str)]
        count = math.prod(size for size in factors if isinstance(size, int))
        yield from itertools.repeat(named, count)


def instantiated(table: NodeTable, sizes: Sequence[str], step: Step) -> list[Step]:
    """The hypotheses and obligations of the step's lemma, at the step's arguments.

    They have a free index for each axis that the step is `within`.
    """
    assert step.lemma is not None
    # The lemma's own uses are left behind, or a chain of lemmas would double at each link.
    steps = [each for each in step.lemma.steps if each.kind in (*HYPOTHESES, *OBLIGATIONS)]
    conditions = _conditions(_copy_of(table, sizes, step), steps, len(step.within))
    return [Step(each.kind, c) for each, c in zip(steps, conditions, strict=True)]


class Instantiation:
    """Copies any terms of the step's lemma at the step's arguments. The step is `within` no axis.

    `nodes` are the lemma's, and further ones.
    """

    def __init__(
        self, table: NodeTable, sizes: Sequence[str], step: Step, nodes: NodeTable
    ) -> None:
        self._copy = _copy_of(table, sizes, step, nodes)

    @property
    def count(self) -> int:
        """Of the nodes copied so far."""
        return len(self._copy.copies)

    def term(self, node: int) -> int:
        return self._copy(node)

    def entries(self, entries: Sequence[int], factors: Sequence[Sequence[Size] | int]) -> list[int]:
        """Those of a table, in the form of `Step.arguments`, both before and after.

        `factors` are those of its axes: a number, or what the step gives for a named size.
        """
        levels = itertools.count()
        options: list[Sequence[Any]] = []
        for factor in factors:
            if isinstance(factor, int):
                options.append(range(factor))
            else:
                parts = [range(s) if isinstance(s, int) else [_Bound(next(levels))] for s in factor]
                options.append(list(itertools.product(*parts)))
        depth, copies = next(levels), []
        for choice in itertools.product(*options):
            place, indices = 0, list[_Index]()
            for factor, chosen in zip(factors, choice, strict=True):
                if isinstance(factor, int):
                    place = place * factor + chosen
                else:
                    indices.insert(0, chosen)
            copies.append(self._copy(entries[place], tuple(indices), depth))
        return copies


def instance(table: NodeTable, sizes: Sequence[str], step: Step) -> int:
    """The condition that a `use` step asserts, in a statement that has these named sizes."""
    steps = instantiated(table, sizes, step)
    rest = table.add("and")
    for each in reversed(steps):
        if each.kind in HYPOTHESES:
            rest = table.add("or", table.add("not", each.condition), rest)
        else:
            rest = table.add("and", each.condition, rest)
    for name in reversed(step.within):
        rest = table.add("for_all", rest, value=sizes.index(name))
    return rest


def limit_passed(shapes: Sequence[Sequence[int]]) -> str | None:
    """In words, the limit that variables of these shapes are past, if there is one."""
    cells = sum(math.prod(shape) for shape in shapes if len(shape) > MOST_AXES_OF_A_TABLE)
    if cells > MAX_CELLS:
        return f"{MAX_CELLS:,} cells in a law"
    if sum(map(math.prod, shapes)) - cells > MAX_VARIABLES:
        return f"{MAX_VARIABLES} real variables"
    return None


def at_sizes(statement: Statement, sizes: tuple[int, ...]) -> Statement:
    """The statement with these numbers for its named sizes, step for step, without hints."""
    # The cache would hash a statement of fixed size, which takes as long as evaluating it.
    return _at_sizes(statement, sizes) if statement.sizes else statement


@lru_cache(maxsize=512)
def _at_sizes(statement: Statement, sizes: tuple[int, ...]) -> Statement:
    axes = tuple((size,) for size in sizes)
    shapes = [tuple(map(int, shape)) for shape in _factors(statement, axes)]
    if limit := limit_passed(shapes):
        raise PastLimit(f"past the limit of {limit}")
    table = NodeTable()
    entries = tuple(table.add("var", value=index) for index in range(sum(map(math.prod, shapes))))
    copy = _copy_of(table, (), Step("use", 0, statement, entries, axes))
    if any(len(shape) > MOST_AXES_OF_A_TABLE for shape in shapes):
        copy.limit = MAX_OPERATIONS_ON_A_LAW
    conditions = _conditions(copy, statement.steps, 0)
    steps = (Step(s.kind, c) for s, c in zip(statement.steps, conditions, strict=True))
    parameters = map(Parameter, (name for name, _ in statement.parameters), shapes)
    return Statement(tuple(parameters), tuple(table.nodes), tuple(steps))
