"""A statement in floats, with comparisons relative to the size of their sides.

Near a limit both sides of a bound often tend to 0, and only their ratio says how near it is to
failing. As in estimates.py, this only suggests points.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from qifproof.logic.folding import fold
from qifproof.logic.statement import DEFINEDNESS, HYPOTHESES, Statement, beneath
from qifproof.provers.sampling.estimates import MEANINGS, Floats, work_in_floats
from qifproof.provers.sampling.points import conjuncts
from qifproof.provers.work import Work

# Rounding may explain a difference of this share of the sides, or of this much after cancellation.
_RELATIVE_NOISE, _ABSOLUTE_NOISE = 1e-13, 1e-14


def _noise(left: Any, right: Any) -> Any:
    return _RELATIVE_NOISE * (abs(left) + abs(right))


def _quotient(top: Any, bottom: Any, if_zero: Any = 0.0) -> Any:
    return np.where(bottom == 0, if_zero, np.divide(top, bottom))


def _margin(left: Any, right: Any) -> Any:
    """From −1 to 1, and positive if the left side is the smaller. 0 if floats cannot tell."""
    is_clear = abs(right - left) > _ABSOLUTE_NOISE + _noise(left, right)
    return np.where(is_clear, np.divide(right - left, abs(left) + abs(right)), 0.0)


# A condition is 1 where it seems to hold, and −1 elsewhere.
_TRUTHS = MEANINGS | {
    "div": _quotient,
    "ratio": _quotient,
    "le": lambda left, right: 2.0 * (left - right <= _noise(left, right)) - 1,
    "lt": lambda left, right: 2.0 * (right - left > _noise(left, right)) - 1,
    "eq": lambda left, right: 2.0 * (abs(left - right) <= _noise(left, right)) - 1,
}
_MARGINS = {op: MEANINGS[op] for op in ("not", "and", "or")} | {
    "le": _margin,
    "lt": _margin,
    "eq": lambda left, right: -abs(_margin(left, right)),
}


class Conditions:
    """Some conditions of a statement, to evaluate at many points. A point is a row."""

    def __init__(self, statement: Statement, conditions: Sequence[int]) -> None:
        self._nodes, self._conditions = statement.nodes, conditions
        self._parts = beneath(self._nodes, conditions)
        constants = (part for part in self._parts if self._nodes[part].op == "const")
        self._constants = fold(self._nodes, MEANINGS, {}, constants)
        self._operations = sum(1 + len(self._nodes[part].args) for part in self._parts)

    def _values(self, points: Floats, work: Work) -> dict[int, Any]:
        work.spend(work_in_floats(self._operations, len(points)))
        known = dict(enumerate(points.T.copy())) | self._constants
        return fold(self._nodes, _TRUTHS, known, self._parts)

    def hold(self, points: Floats, work: Work) -> Any:
        values, holds = self._values(points, work), np.ones(len(points), bool)
        for condition in self._conditions:
            holds &= values[condition] > 0
        return holds

    def least_margin(self, points: Floats, work: Work) -> Floats:
        """A tie counts as 1: cases of equality abound, and would draw a search from the limits."""
        values, least = self._values(points, work), np.ones(len(points))
        numbers = {k: value for k, value in values.items() if self._nodes[k].op not in _MARGINS}
        margins = fold(self._nodes, _MARGINS, numbers, self._parts)
        for condition in self._conditions:
            least = np.fmin(least, np.where(margins[condition] == 0, 1, margins[condition]))
        return least


def premises_and_goals(statement: Statement) -> tuple[Conditions, Conditions]:
    """That the hypotheses hold and all terms are defined; and the conjuncts that are claimed."""

    def of_kinds(*kinds: str) -> Conditions:
        steps = [step.condition for step in statement.steps if step.kind in kinds]
        return Conditions(statement, conjuncts(statement, steps))

    return of_kinds(*HYPOTHESES, DEFINEDNESS), of_kinds("require", "conclusion")
