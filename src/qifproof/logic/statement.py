"""What a traced claim is, as plain data. The checker starts from this."""

from __future__ import annotations

import hashlib
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Final, Literal, NamedTuple

from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.operators import BINDERS

StepKind = Literal["domain", "assume", "use", "law", "division", "require", "conclusion"]
HYPOTHESES = ("domain", "assume")
# That a quotient, a logarithm or another term is defined. The word is the one that digests hash.
DEFINEDNESS: Final = "division"
OBLIGATIONS = (DEFINEDNESS, "require", "conclusion")

_ZERO = Fraction(0)

Size = int | str  # a number, or the name of one of the statement's `sizes`


class UnknownOperator(ValueError):
    """A table has no row for this operator. Nothing may guess what it means."""


class Node(NamedTuple):
    """One operation of operators.py, on the nodes at the earlier positions `args`.

    `value` is the constant of `const`, and the number of the variable of `var`. An empty `and` is
    true, and an empty `or` false.

    On named sizes, `at(var, index, ...)` is an entry of a table; its index on a fixed axis is a
    constant. `value` is the number of the size for `size`, `first` and the binders. Bound indices
    have no names, so none can be captured: `bound` with value k is that of the k-th binder
    around it, counting outwards from 0.
    """

    op: str
    args: tuple[int, ...] = ()
    value: Fraction = _ZERO


class Step(NamedTuple):
    """A hypothesis, an obligation, or an instance of `lemma` for all indices on the axes `within`.

    Each named size of the lemma is then the product of the sizes in `axes`. `arguments` has a
    node for each entry of each of its variables, with a bound index for each named size.
    """

    kind: StepKind
    condition: int
    lemma: Statement | None = None
    arguments: tuple[int, ...] = ()
    axes: tuple[tuple[Size, ...], ...] = ()
    within: tuple[str, ...] = ()


class Parameter(NamedTuple):
    """A variable of the lemma: a table, or with no shape a real number."""

    name: str
    shape: tuple[Size, ...] = ()

    @property
    def entries(self) -> list[str]:
        """Their names, at a fixed size."""
        indices = itertools.product(*(range(int(size)) for size in self.shape))
        return [f"{self.name}[{','.join(map(str, i))}]" if i else self.name for i in indices]


class Origin(NamedTuple):
    """A statement about convex functions, and the formula for each variable that has one."""

    general: Statement
    formulas: tuple[Pattern | None, ...]


@dataclass(frozen=True)
class Statement:
    """For all sizes from 1 up and all real values, each obligation follows from the earlier steps.

    The variables are the first nodes, in order. Hints are further steps, proved just before the
    last one. They are no part of what the statement says. Nor is its `origin`, if substitution.py
    has made it from another.
    """

    parameters: tuple[Parameter, ...]
    nodes: tuple[Node, ...]
    steps: tuple[Step, ...]
    hint_nodes: tuple[Node, ...] = ()
    hints: tuple[Step, ...] = ()
    origin: Origin | None = None

    @cached_property
    def sizes(self) -> tuple[str, ...]:
        """The named ones, in order of appearance."""
        shapes = (parameter.shape for parameter in self.parameters)
        return tuple({size: None for shape in shapes for size in shape if isinstance(size, str)})

    @cached_property
    def variables(self) -> tuple[str, ...]:
        """The parameters; but if no size is named, each entry is a variable of its own."""
        return tuple(
            name
            for table in self.parameters
            for name in ([table.name] if self.sizes else table.entries)
        )

    @cached_property
    def shapes(self) -> tuple[tuple[Size, ...], ...]:
        """Those of the variables."""
        return (
            tuple(p.shape for p in self.parameters) if self.sizes else ((),) * len(self.variables)
        )

    @cached_property
    def digest(self) -> str:
        """Identifies the mathematics, whatever the names and line numbers."""
        nodes = [(op, args, f"{v.numerator:x}/{v.denominator:x}") for op, args, v in self.nodes]
        steps = [(s.kind, s.condition, s.lemma and s.lemma.digest, s.arguments) for s in self.steps]
        shapes = [
            [size if isinstance(size, int) else -1 - self.sizes.index(size) for size in shape]
            for shape in self.shapes
        ]
        said = (shapes if self.sizes else len(shapes), nodes, steps)
        return hashlib.sha256(repr(said).encode()).hexdigest()

    @property
    def general(self) -> Statement:
        """The one that needs a proof, if this is that at particular functions. Else itself."""
        return self.origin.general if self.origin else self

    @property
    def obligations(self) -> list[int]:
        """The positions of the steps that need a proof."""
        return [index for index, step in enumerate(self.steps) if step.kind in OBLIGATIONS]

    @cached_property
    def argued(self) -> Statement:
        """What a certificate proves: the statement with its hints as steps."""
        nodes, steps = self.nodes + self.hint_nodes, self.steps[:-1] + self.hints + self.steps[-1:]
        return replace(self, nodes=nodes, steps=steps, hint_nodes=(), hints=())


class NodeTable:
    """Numbers nodes, so that a node that occurs twice is stored once.

    `reach[n]` counts the binders around node n that it may refer to.
    """

    def __init__(self, nodes: Iterable[Node] = ()) -> None:
        self.nodes: list[Node] = []
        self.reach: list[int] = []
        self._positions: dict[object, int] = {}
        for node in nodes:
            self._append(node, (node.op, node.args, *node.value.as_integer_ratio()))

    def add(self, op: str, *args: int, value: Fraction | int = 0) -> int:
        # A fraction is slow to make and to hash.
        numerator, denominator = value.as_integer_ratio()
        key = op, args, numerator, denominator
        if (position := self._positions.get(key)) is not None:
            return position
        return self._append(Node(op, args, Fraction(value) if numerator else _ZERO), key)

    def under(self, binder: str, axes: Sequence[int], body: int) -> int:
        """With that binder for each of these sizes, from the outside in."""
        for axis in reversed(axes):
            body = self.add(binder, body, value=axis)
        return body

    def _append(self, node: Node, key: object) -> int:
        op, args, value = node
        reach = int(value) + 1 if op == "bound" else 0
        for arg in args:
            if self.reach[arg] > reach:
                reach = self.reach[arg]
        self.reach.append(reach - 1 if reach and op in BINDERS else reach)
        self.nodes.append(node)
        return self._positions.setdefault(key, len(self.nodes) - 1)


def without_uses(statement: Statement) -> Statement:
    """What it says to whoever cites it. The lemmas that it uses are true, so they add nothing."""
    steps = tuple(step for step in statement.steps if step.kind != "use")
    return Statement(statement.parameters, statement.nodes, steps)


def mentions(statement: Statement, *ops: str) -> bool:
    """Whether it has one of these operators, be it only in a hint."""
    return any(node.op in ops for node in statement.nodes + statement.hint_nodes)


def depends_on(nodes: Sequence[Node], root: int, *ops: str) -> bool:
    """Whether the node or one of its parts is one of these operators."""
    return any(nodes[part].op in ops for part in beneath(nodes, [root]))


def beneath(nodes: Sequence[Node], roots: Iterable[int]) -> list[int]:
    """The roots and all their parts, in order."""
    needed = set(roots)
    for position in reversed(range(len(nodes))):
        if position in needed:
            needed.update(nodes[position].args)
    return sorted(needed)
