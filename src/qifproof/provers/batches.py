"""Terms on named sizes at many points at once, in floats. That only suggests what to try."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from qifproof.logic.folding import fold
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.statement import NodeTable, Size
from qifproof.provers.sampling.estimates import MEANINGS, Floats
from qifproof.provers.work import Work

_WORK_FOR_A_NODE, _RELATIVE_TIE = 10, 1e-12
_REDUCTIONS: dict[str, Any] = {
    "add": np.sum,
    "max": np.max,
    "min": np.min,
    "and": np.min,
    "or": np.max,
}


def _with_relative_ties(margin: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """Rounding leaves a wide gap between equal numbers that are large, as exponentials are."""

    def compared(left: Any, right: Any) -> Any:
        return margin(np.where(abs(left - right) < _RELATIVE_TIE * abs(right), right, left), right)

    return compared


class Batch:
    """The `points` of variables with these `shapes`, where every named axis has the same size.

    The last axis of a value runs over the points. Before it is an axis for each binder around the
    node, with the innermost last.
    """

    def __init__(
        self,
        table: NodeTable,
        shapes: Sequence[Sequence[Size]],
        size: int,
        points: Floats,
        work: Work,
    ) -> None:
        self._nodes, self._size, self._count, self._work = table.nodes, size, len(points), work
        self._values: dict[int, Any] = {}
        columns = points.T
        for variable, shape in enumerate(shapes):
            lengths = [size if isinstance(length, str) else length for length in shape]
            own, columns = np.split(columns, [int(np.prod(lengths))])
            self._values[variable] = own.reshape(*lengths, self._count)
        self._axes = len({name for shape in shapes for name in shape if isinstance(name, str)})
        self._meanings = {
            **MEANINGS,
            **{op: partial(self._over, op) for op in BINDERS},
            **{op: _with_relative_ties(MEANINGS[op]) for op in ("le", "lt", "eq")},
            "size": lambda: float(size),
            "first": lambda: 0,
            "bound": self._bound_index,
            "at": self._entry,
            "same": lambda one, other: np.where(one == other, 1.0, -1.0),
        }

    def values(self, node: int) -> Floats:
        """Of a node that needs no binder around it."""
        value = self._value(node)
        return value if np.shape(value) == (self._count,) else np.broadcast_to(value, self._count)

    def cells(self, node: int) -> Floats:
        return np.atleast_1d(self._value(node))

    def _value(self, root: int) -> Any:
        if root not in self._values:
            new, pending = {root}, [root]
            while pending:
                op, args, axis = self._nodes[node := pending.pop()]
                if op == "first" and axis >= self._axes:
                    self._values[node] = self._generic_index(int(axis))
                parts = [arg for arg in args if arg not in new and arg not in self._values]
                new.update(parts)
                pending += parts
            self._work.spend(_WORK_FOR_A_NODE * len(new))
            with np.errstate(all="ignore"):
                fold(self._nodes, self._meanings, self._values, sorted(new))
        return self._values[root]

    def _generic_index(self, axis: int) -> Any:
        """See citing/terms.py. Those on one axis differ at the first points, and then are drawn."""
        drawn = np.random.default_rng(axis).integers(self._size, size=self._count)
        places = np.arange(self._count)
        return np.where(
            places < self._count // 2, (places + axis // self._axes) % self._size, drawn
        )

    def _bound_index(self, de_bruijn_index: Fraction) -> Any:
        """Every index, along its binder's axis. The inner binders and the points come after."""
        later_axes = (1,) * (int(de_bruijn_index) + 1)
        return np.arange(self._size).reshape(-1, *later_axes)

    def _over(self, op: str, body: Any) -> Any:
        """Reduce the axis of the innermost binder."""
        shape = np.broadcast_shapes(np.shape(body), (self._size, 1))
        reduced = np.argmax if op == "argmax_over" else _REDUCTIONS[OPERATORS[op].unrolled]
        return reduced(np.broadcast_to(body, shape), axis=-2)

    def _entry(self, table: Any, *indices: Any) -> Any:
        return table[*(np.asarray(index, int) for index in indices), np.arange(self._count)]
