"""A statement at many points at once, in floats. That only suggests points: it decides nothing.

A condition's value is a margin, positive where it seems to hold. What is within rounding of a tie
counts as one, so a strict inequality fails there and a weak one holds.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from qifproof.logic.folding import EXACT, fold
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.statement import HYPOTHESES, OBLIGATIONS, Statement
from qifproof.provers.sampling.points import conjuncts

Floats = NDArray[np.float64]

_TIE = 1e-11
_HUGE = 10**300
# A unit of work is so many operations on floats. A call of NumPy costs as much as so many points.
_OPERATIONS_IN_A_UNIT, _POINTS_IN_A_CALL = 1000, 800


def _folded(function: Callable[..., Any], empty: float = 0) -> Callable[..., Any]:
    return lambda *args: functools.reduce(function, args) if args else empty


def _quotient(top: Any, bottom: Any, if_zero: Any = 0.0) -> Any:
    return np.where(abs(bottom) < _TIE, if_zero, np.divide(top, bottom))


# Any other operator's exact meaning works on arrays as it is.
MEANINGS: dict[str, Any] = {
    **EXACT,
    "const": lambda constant: floats([constant])[0],
    "max": _folded(np.maximum),
    "min": _folded(np.minimum),
    "div": _quotient,
    "ratio": _quotient,
    **{name: functools.partial(function.floats, np) for name, function in PRIMITIVES.items()},
    "where": lambda condition, then, otherwise: np.where(condition > 0, then, otherwise),
    "le": lambda left, right: right - left + _TIE,
    "lt": lambda left, right: right - left - _TIE,
    "eq": lambda left, right: _TIE - abs(right - left),
    "not": np.negative,
    "and": _folded(np.minimum, 1),
    "or": _folded(np.maximum, -1),
}


class Estimate(NamedTuple):
    """For each point: how far it is from meeting the hypotheses, and whether it seems to fail.

    `margins` has a row for each conjunct of the conclusion.
    """

    violation: Floats
    failing: NDArray[np.bool_]
    margins: Floats


def floats(numbers: Sequence[Any]) -> list[float]:
    """The numbers as floats, clipped so that none overflows."""
    return [float(max(-_HUGE, min(number, _HUGE))) for number in numbers]


def work_in_floats(operations: int, count: int) -> int:
    """The units of work that these operations take, at so many points."""
    return operations * (_POINTS_IN_A_CALL + count) // _OPERATIONS_IN_A_UNIT


class Estimator:
    def __init__(self, statement: Statement) -> None:
        self._nodes = nodes = statement.nodes
        constants = (position for position, node in enumerate(nodes) if node.op == "const")
        self._constants = fold(nodes, MEANINGS, {}, constants)
        self._steps = [(s.kind, conjuncts(statement, [s.condition])) for s in statement.steps]
        self._operations = sum(1 + len(node.args) for node in statement.nodes)

    def work_at(self, count: int) -> int:
        """The units of work that an evaluation at so many points takes."""
        return work_in_floats(self._operations, count)

    def values(self, points: Floats) -> list[Any]:
        """For each node, its value at each point. A point is a row."""
        positions = range(len(self._nodes))
        known = dict(enumerate(points.T.copy())) | self._constants
        values = fold(self._nodes, MEANINGS, known, positions)
        return [values[position] for position in positions]

    def at(self, points: Floats) -> Estimate:
        values = self.values(points)
        violation, failing = np.zeros(len(points)), np.zeros(len(points), bool)
        for kind, conditions in self._steps:
            margins = np.ones((max(1, len(conditions)), len(points)))
            for row, condition in enumerate(conditions):
                margins[row] = values[condition]
            if kind in HYPOTHESES:
                violation -= np.minimum(margins, 0).sum(axis=0)
            elif kind in OBLIGATIONS:
                failing |= (violation == 0) & (margins.min(axis=0) < 0)
        # The last step is the conclusion, so `margins` are its own.
        return Estimate(violation, failing, margins)
