"""The smooth piece of a statement that lies around one point, in floats."""

import functools
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from qifproof.logic.folding import fold
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.functions.record import Function
from qifproof.logic.statement import Node, Statement
from qifproof.provers.sampling.estimates import Floats

EDGE = 1e-7  # how far to stay from an edge that is excluded
_STEP = 1e-30


class Cell:
    """The points that take the same branches as one point, where a tie goes either way.

    There, the first node of each pair `above` is at least the second, and `level` ones are equal.
    """

    def __init__(
        self, statement: Statement, values: Sequence[Any], random: np.random.Generator
    ) -> None:
        self._nodes, self._random = statement.nodes, random
        self._values = [float(np.ravel(value)[0]) for value in values]
        self.above: list[tuple[int | None, int | None]] = []  # None is 0
        self.level: list[tuple[int | None, int | None]] = []
        self.strict: list[bool] = []
        self._taken: dict[int, int] = {}

    def keep(self, term: int, conditions: Sequence[int]) -> None:
        self._term = term
        pending: list[tuple[int, bool | None]] = [(term, None), *((c, True) for c in conditions)]
        seen = set(pending)
        for node, truth in pending:
            parts = self._branch(node) if truth is None else self._case(node, truth)
            pending += [part for part in dict.fromkeys(parts) if part not in seen]
            seen.update(pending[-len(parts) :])
        self._order = sorted(node for node, truth in seen if truth is None)
        # In this cell, a node with branches is the one that it takes.
        self._smooth = list(self._nodes)
        for node, taken in self._taken.items():
            self._smooth[node] = Node("add", (taken,))

    def _first(self, nodes: Sequence[int], sign: int) -> int:
        noise = self._random.random(len(nodes)) * 1e-9
        return nodes[int(np.argmax([sign * self._values[node] for node in nodes] + noise))]

    def _above(self, high: int | None, low: int | None, *, strict: bool = False) -> None:
        self.above.append((high, low))
        self.strict.append(strict)

    def _apart(self, one: int, other: int | None) -> None:
        gap = self._values[one] - (0 if other is None else self._values[other])
        self._above(*((one, other) if gap >= 0 else (other, one)), strict=True)

    def _branch(self, node: int) -> list[tuple[int, bool | None]]:
        op, args, _ = self._nodes[node]
        if op in ("max", "min"):
            self._taken[node] = taken = self._first(args, 1 if op == "max" else -1)
            for other in set(args) - {taken}:
                self._above(*((taken, other) if op == "max" else (other, taken)))
        elif op == "where":
            holds = self._values[args[0]] > 0
            self._taken[node] = args[1 if holds else 2]
            return [(args[0], holds), (self._taken[node], None)]
        elif op == "ratio" and abs(self._values[args[1]]) < EDGE / 2:
            self._taken[node] = args[2]
            self.level.append((args[1], None))
        elif op in ("div", "ratio") and self._nodes[args[1]].op != "const":
            self._apart(args[1], None)
        return [(arg, None) for arg in args]

    def _case(self, node: int, truth: bool) -> list[tuple[int, bool | None]]:
        op, args, _ = self._nodes[node]
        if op == "not":
            return [(args[0], not truth)]
        if op in ("and", "or"):
            every = truth == (op == "and") or not args
            return [
                (arg, truth) for arg in (args if every else [self._first(args, 1 if truth else -1)])
            ]
        if op != "eq":
            self._above(*(args[::-1] if truth else args), strict=truth == (op == "lt"))
        elif truth:
            self.level.append((args[0], args[1]))
        else:
            self._apart(*args)
        return [(arg, None) for arg in args]

    def at(self, point: Floats) -> Floats:
        """A row for the term and for each pair: the value, and then its slopes."""
        # A step along the imaginary axis gives a slope without a subtraction.
        steps = point[:, None] + 1j * _STEP * np.eye(len(point))
        constants = (node for node in self._order if self._nodes[node].op == "const")
        known = dict(enumerate(steps)) | {node: self._values[node] for node in constants}
        values: dict[int | None, Any] = {None: 0.0}
        values.update(fold(self._smooth, _SMOOTH, known, self._order).items())
        gaps = np.empty((1 + len(self.above) + len(self.level), len(point)), complex)
        for row, (high, low) in enumerate([(self._term, None), *self.above, *self.level]):
            gaps[row] = values[high] - values[low]
        gaps[1 : 1 + len(self.strict)] -= EDGE * np.array(self.strict)[:, None]
        return np.column_stack([gaps[:, 0].real, gaps.imag / _STEP])


def _inside_its_domain(function: Function, value: Any) -> Any:
    """At the very end of its domain a function has no slope."""
    if function.least is not None:
        value = value + max(function.least + 1e-14 - np.real(np.ravel(value)[0]), 0)
    return function.floats(np, value)


_SMOOTH: dict[str, Any] = {
    "add": lambda *args: functools.reduce(operator.add, args),
    "mul": lambda *args: functools.reduce(operator.mul, args),
    "div": np.divide,
    "ratio": lambda top, bottom, _: np.divide(top, bottom),
    **{name: functools.partial(_inside_its_domain, each) for name, each in PRIMITIVES.items()},
}
