"""Walking towards a counterexample, for claims that fail only in a corner that chance misses."""

import random
from collections.abc import Callable, Sequence
from fractions import Fraction

from qifproof.checker.points import evaluate
from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import HYPOTHESES, Statement
from qifproof.provers.sampling.points import Point
from qifproof.provers.sampling.shrinking import blocks_of, rounded

_PATIENCE = 12  # moves without progress, for each variable, before a walk is given up
_GRID = 720_720  # keeps the fractions short, and is divisible by every number up to 16
_SHARES = (Fraction(1), Fraction(1), Fraction(1, 2), Fraction(1, 4), Fraction(1, 16))


def descend(
    statement: Statement,
    domains: Sequence[Domain],
    starts: Sequence[Point],
    give_up: Callable[[], bool],
) -> Point | None:
    """A point that fails an obligation, reached from these by shrinking the conclusion's slack."""
    generator, blocks = random.Random(0), list(blocks_of(domains))
    for point in generator.sample(starts, len(starts)):
        slack, idle = _slack(statement, point), 0
        while slack is not None and idle < _PATIENCE * len(point):
            if give_up():
                return None
            block = generator.choice(blocks)
            moved = rounded(
                _move(point, *block, generator.choice(starts), generator), [block], _GRID
            )
            less, idle = _slack(statement, moved), idle + 1
            if less is not None and less < 0:
                return moved
            if less is not None and less <= slack:
                point, slack, idle = moved, less, idle if less == slack else 0
    return None


def _move(
    point: Point, positions: list[int], sums_to_one: bool, other: Point, generator: random.Random
) -> Point:
    """Shift mass between two entries of a distribution, or move a number towards another's."""
    entries, share = list(point), generator.choice(_SHARES)
    source, target = generator.choice(positions), generator.choice(positions)
    if not sums_to_one:
        entries[source] += share * (other[source] - point[source])
    else:
        evening = (point[source] - point[target]) / 2
        amount = share * generator.choice([point[source], point[source], evening])
        entries[source] -= amount
        entries[target] += amount
    return tuple(entries)


def _slack(statement: Statement, point: Point) -> Fraction | None:
    """How far the conclusion is from failing: −1 if an obligation fails, None if a hypothesis."""
    values = evaluate(statement, point)
    for step in statement.steps:
        if step.kind != "use" and not values[step.condition]:
            return None if step.kind in HYPOTHESES else Fraction(-1)
    slack: dict[int, Fraction] = {}
    for position, (op, args, _) in enumerate(statement.nodes):
        if op in ("le", "lt", "eq"):
            gap = values[args[1]] - values[args[0]]
            slack[position] = -abs(gap) if op == "eq" else gap
        elif op == "not":
            slack[position] = -slack[args[0]]
        elif op in ("and", "or"):
            pick, empty = (min, Fraction(1)) if op == "and" else (max, Fraction(-1))
            slack[position] = pick((slack[arg] for arg in args), default=empty)
    return slack[statement.steps[-1].condition]
