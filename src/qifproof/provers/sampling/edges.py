"""Failures too slight or too remote for floats: beside a tight point, or at the edge of a domain.

A wrong constant in Pinsker's inequality fails only where both sides are nearly 0, and log x ≥ −100
only for an x of 44 digits. So exact points are tried at ever smaller distances.
"""

import bisect
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial

from qifproof.checker.points import evaluate
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import Statement, beneath
from qifproof.provers.sampling.points import Point, draw, failed_obligation
from qifproof.provers.sampling.shrinking import complexity
from qifproof.provers.work import RanOut, Work

_DIGITS = (2, 5, 12, 40, 500)
_WORK_FOR_A_NODE = 25


def failure_at_an_edge(
    statement: Statement, domains: Sequence[Domain], holding: Sequence[Point], work: Work, seed: int
) -> list[Point]:
    """At most one point. Each `seed` takes other directions."""
    chance = random.Random(seed)
    closed = [replace(domain, exclusive=False) for domain in domains]
    unbounded = any(not d.sums_to_one and None in (d.low, d.high) for d in domains)

    def fails(point: Point, digits: int = 0) -> bool:
        units = _WORK_FOR_A_NODE * len(statement.nodes) * (1 + digits // 20)
        if digits >= _DIGITS[-1] and units > work.left:
            return False
        work.spend(units)
        return failed_obligation(statement, point) is not None

    with suppress(RanOut):
        for start in _starts(statement, closed, holding, work, chance) if holding else ():
            if fails(start):
                return [start]
            other = chance.choice(holding)
            # With one table left as it is, a tie between two of them is broken alone.
            moving = [chance.random() < 2 / 3 for _ in domains]
            moves = (move for d, move in zip(domains, moving, strict=True) for _ in range(d.count))
            way = [
                (b - a) * (m or not any(moving))
                for a, b, m in zip(start, other, moves, strict=True)
            ]
            for base in (Fraction(1, 10), Fraction(10))[: 1 + unbounded]:
                along = partial(_along, start, way, base)
                if most := next((k for k in _DIGITS if fails(along(k), k)), None):
                    return [_with_fewest_digits(statement, along, most)]
    return []


def _along(start: Point, way: Sequence[Fraction], base: Fraction, digits: int) -> Point:
    return tuple(a + base**digits * step for a, step in zip(start, way, strict=True))


def _with_fewest_digits(statement: Statement, along: Callable[[int], Point], most: int) -> Point:
    def fails(digits: int) -> bool:
        return failed_obligation(statement, along(digits)) is not None

    return along(bisect.bisect_left(range(most), True, key=fails))


def _starts(
    statement: Statement,
    closed: Sequence[Domain],
    holding: Sequence[Point],
    work: Work,
    chance: random.Random,
) -> Iterator[Point]:
    """Without end: tight points, the simplest most often, and simple points of the domains."""
    nodes, tight = statement.nodes, list[Point]()
    stated = beneath(nodes, [statement.steps[-1].condition])
    sides = [nodes[node].args for node in stated if nodes[node].op in ("le", "lt")]
    uniform = draw(closed, lambda bound: 1 % bound)
    for point in uniform, *sorted(holding, key=complexity):
        work.spend(_WORK_FOR_A_NODE * len(nodes))
        with suppress(Rejected, Undecided):
            values = evaluate(statement, point)
            if any(values[left] == values[right] for left, right in sides):
                tight.append(point)
        if point is uniform or point in tight[-1:]:
            yield point
        yield draw(closed, lambda bound: chance.randrange(min(bound, 2)))
    while True:
        yield chance.choice(tight or holding)
