"""How far a condition is from changing its truth value at a point, exactly."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from qifproof.checker.points import evaluate
from qifproof.logic.statement import Statement
from qifproof.provers.sampling.points import Point
from qifproof.provers.sampling.shrinking import complexity


def slack(statement: Statement, values: Sequence[Fraction], condition: int) -> Fraction:
    """Positive only where it holds, and negative only where it fails. `values` are the nodes'."""
    slacks: dict[int, Fraction] = {}
    for position, (op, args, _) in enumerate(statement.nodes[: condition + 1]):
        if op in ("le", "lt", "eq"):
            gap = values[args[1]] - values[args[0]]
            slacks[position] = -abs(gap) if op == "eq" else gap
        elif op == "not":
            slacks[position] = -slacks[args[0]]
        elif op in ("and", "or"):
            pick, empty = (min, Fraction(1)) if op == "and" else (max, Fraction(-1))
            slacks[position] = pick((slacks[arg] for arg in args), default=empty)
    return slacks[condition]


def tightest(
    statement: Statement, points: Iterable[Point], condition: int
) -> tuple[Point, Fraction] | None:
    """The simplest of the points whose slack is nearest to 0, and that slack."""
    slacks = ((point, slack(statement, evaluate(statement, point), condition)) for point in points)
    return min(slacks, key=lambda pair: (abs(pair[1]), complexity(pair[0])), default=None)
