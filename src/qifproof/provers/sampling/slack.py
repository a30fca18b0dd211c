"""How far a condition is from changing its truth value at a point, exactly."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import cast

from qifproof.checker.points import evaluate
from qifproof.logic.folding import Meanings, fold
from qifproof.logic.statement import Statement
from qifproof.provers.sampling.points import Point
from qifproof.provers.sampling.shrinking import complexity

_SLACKS: Meanings = {
    "le": lambda left, right: right - left,
    "lt": lambda left, right: right - left,
    "eq": lambda left, right: -abs(right - left),
    "not": lambda slack: -slack,
    "and": lambda *slacks: min(slacks, default=Fraction(1)),
    "or": lambda *slacks: max(slacks, default=Fraction(-1)),
}


def slack(statement: Statement, values: Sequence[Fraction], condition: int) -> Fraction:
    """Positive only where it holds, and negative only where it fails. `values` are the nodes'."""
    nodes = statement.nodes
    numbers = {k: value for k, value in enumerate(values) if nodes[k].op not in _SLACKS}
    return cast(Fraction, fold(nodes, _SLACKS, numbers, range(condition + 1))[condition])


def tightest(
    statement: Statement, points: Iterable[Point], condition: int
) -> tuple[Point, Fraction] | None:
    """The simplest of the points whose slack is nearest to 0, and that slack."""
    slacks = {point: slack(statement, evaluate(statement, point), condition) for point in points}
    if not slacks:
        return None
    nearest = min(slacks, key=lambda point: (abs(slacks[point]), complexity(point)))
    return nearest, slacks[nearest]
