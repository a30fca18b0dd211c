"""The smooth piece of a statement that lies around one point, in floats."""

import functools
import operator
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from qifproof.logic.folding import fold
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.functions.record import Function
from qifproof.logic.statement import Node, Statement
from qifproof.provers.sampling.estimates import Floats

EDGE = 1e-7  # how far to stay from an edge that is excluded
_COMPLEX_STEP = 1e-30
_TIE_BREAKING_NOISE = 1e-9
_INSIDE_A_DOMAIN = 1e-14


class Constraint(NamedTuple):
    """A comparison of two nodes. None stands for 0."""

    left: int | None
    right: int | None
    strict: bool = False


class _Part(NamedTuple):
    """A condition with the truth value that it must keep, or else a term."""

    node: int
    truth: bool | None = None


class SmoothPiece:
    """The points at which a term and some conditions take the same branches as at one point.

    `values` are those of the nodes at that point, where ties are broken at random. The piece is
    where left ≥ right in each of the `inequalities`, and left = right in each of the `equations`.
    """

    def __init__(
        self,
        statement: Statement,
        term: int,
        conditions: Sequence[int],
        values: Sequence[Any],
        random: np.random.Generator,
    ) -> None:
        self._nodes, self._term, self._random = statement.nodes, term, random
        self._values = [float(np.ravel(value)[0]) for value in values]
        self.inequalities: list[Constraint] = []
        self.equations: list[Constraint] = []
        self._branch_taken: dict[int, int] = {}
        self._terms_needed = self._fix_branches(conditions)
        self._strict = np.array([each.strict for each in self.inequalities], bool)
        # In this piece, a node with branches equals the branch that it takes.
        self._smooth = list(self._nodes)
        for node, taken in self._branch_taken.items():
            self._smooth[node] = Node("add", (taken,))

    def _fix_branches(self, conditions: Sequence[int]) -> list[int]:
        """Collect the constraints, from the top down. Returns the terms that were reached."""
        pending = [_Part(self._term), *(_Part(condition, True) for condition in conditions)]
        seen = set(pending)
        for node, truth in pending:
            parts = self._fix_term(node) if truth is None else self._fix_condition(node, truth)
            pending += [part for part in dict.fromkeys(parts) if part not in seen]
            seen.update(parts)
        return sorted(node for node, truth in seen if truth is None)

    def _extreme(self, nodes: Sequence[int], *, greatest: bool) -> int:
        sign, noise = 1 if greatest else -1, self._random.random(len(nodes)) * _TIE_BREAKING_NOISE
        return nodes[int(np.argmax([sign * self._values[node] for node in nodes] + noise))]

    def _keep_apart(self, one: int, other: int | None) -> None:
        gap = self._values[one] - (0 if other is None else self._values[other])
        high, low = (one, other) if gap >= 0 else (other, one)
        self.inequalities.append(Constraint(high, low, strict=True))

    def _fix_term(self, node: int) -> list[_Part]:
        op, args, _ = self._nodes[node]
        if op in ("max", "min"):
            self._branch_taken[node] = taken = self._extreme(args, greatest=op == "max")
            for other in set(args) - {taken}:
                high, low = (taken, other) if op == "max" else (other, taken)
                self.inequalities.append(Constraint(high, low))
        elif op == "where":
            condition, then, otherwise = args
            holds = self._values[condition] > 0
            self._branch_taken[node] = taken = then if holds else otherwise
            return [_Part(condition, holds), _Part(taken)]
        elif op in ("div", "ratio"):
            _, divisor, *if_zero = args
            if op == "ratio" and abs(self._values[divisor]) < EDGE / 2:
                [self._branch_taken[node]] = if_zero
                self.equations.append(Constraint(divisor, None))
            elif self._nodes[divisor].op != "const":
                self._keep_apart(divisor, None)
        return [_Part(arg) for arg in args]

    def _fix_condition(self, node: int, truth: bool) -> list[_Part]:
        op, args, _ = self._nodes[node]
        if op == "not":
            return [_Part(args[0], not truth)]
        if op in ("and", "or"):
            needs_all = truth == (op == "and") or not args
            needed = args if needs_all else [self._extreme(args, greatest=truth)]
            return [_Part(arg, truth) for arg in needed]
        left, right = args
        if op == "eq" and truth:
            self.equations.append(Constraint(left, right))
        elif op == "eq":
            self._keep_apart(left, right)
        elif truth:
            self.inequalities.append(Constraint(right, left, strict=op == "lt"))
        else:
            self.inequalities.append(Constraint(left, right, strict=op == "le"))
        return [_Part(left), _Part(right)]

    def at(self, point: Floats) -> Floats:
        """A row for the term, each inequality and each equation: its value, then its gradient."""
        # Complex-step differentiation gives a derivative without a subtraction.
        steps = point[:, None] + 1j * _COMPLEX_STEP * np.eye(len(point))
        constants = (node for node in self._terms_needed if self._nodes[node].op == "const")
        known = dict(enumerate(steps)) | {node: self._values[node] for node in constants}
        values: dict[int | None, Any] = {None: 0.0}
        values.update(fold(self._smooth, _SMOOTH, known, self._terms_needed).items())
        rows = [Constraint(self._term, None), *self.inequalities, *self.equations]
        gaps = np.empty((len(rows), len(point)), complex)
        for row, (left, right, _) in enumerate(rows):
            gaps[row] = values[left] - values[right]
        gaps[1 : 1 + len(self.inequalities)] -= EDGE * self._strict[:, None]
        return np.column_stack([gaps[:, 0].real, gaps.imag / _COMPLEX_STEP])


def _inside_its_domain(function: Function, value: Any, *others: Any) -> Any:
    """The function, a little inside its domain: at the very end it has no derivative."""
    if function.least is not None:
        value = value + max(function.least + _INSIDE_A_DOMAIN - np.real(np.ravel(value)[0]), 0)
    return function.floats(np, value, *others)


_SMOOTH: dict[str, Any] = {
    "add": lambda *args: functools.reduce(operator.add, args),
    "mul": lambda *args: functools.reduce(operator.mul, args),
    "div": np.divide,
    "ratio": lambda top, bottom, _: np.divide(top, bottom),
    **{name: functools.partial(_inside_its_domain, each) for name, each in PRIMITIVES.items()},
}
