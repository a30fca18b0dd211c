"""Failures too slight or too remote for floats: beside a tight point, or at the edge of a domain.

A wrong constant in Pinsker's inequality fails only where both sides are nearly 0, and log x ≥ −100
only for an x of 44 digits. So exact points are tried at ever smaller distances.
"""

import bisect
import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.points import evaluate
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import Statement, beneath
from qifproof.provers.sampling.kinks import convex_variables, with_kinks
from qifproof.provers.sampling.points import (
    Point,
    draw,
    failed_obligation,
    solve_equalities,
    uniform_point,
)
from qifproof.provers.sampling.shrinking import complexity
from qifproof.provers.work import RanOut, Work

_DIGITS = (2, 5, 12, 40, 500)
_WORK_FOR_A_NODE, _DIGITS_THAT_COST_AS_MUCH = 25, 20
_CHANCE_THAT_A_TABLE_MOVES = 2 / 3
_FUNCTIONS_AT_AN_EDGE = 8
_CLOSER, _FARTHER = Fraction(1, 10), Fraction(10)


class _Ray(NamedTuple):
    """The points `start + base**digits * direction`."""

    start: Point
    direction: Sequence[Fraction]
    base: Fraction

    def at(self, digits: int) -> Point:
        steps = zip(self.start, self.direction, strict=True)
        return tuple(entry + self.base**digits * step for entry, step in steps)


def failure_at_an_edge(
    statement: Statement, domains: Sequence[Domain], holding: Sequence[Point], work: Work, seed: int
) -> list[Point]:
    """At most one point. Each `seed` takes other directions, towards the points `holding`."""
    if not holding:
        return []
    chance, functions = random.Random(seed), convex_variables(statement)
    unbounded = any(not d.sums_to_one and None in (d.low, d.high) for d in domains)

    def fails(point: Point, digits: int = 0) -> bool:
        units = _WORK_FOR_A_NODE * len(statement.nodes) * (1 + digits // _DIGITS_THAT_COST_AS_MUCH)
        if digits >= max(_DIGITS) and units > work.left:
            return False  # What is left is better spent on other rays.
        work.spend(units)
        return failed_obligation(statement, point) is not None

    with suppress(RanOut):
        for start in _starts(statement, domains, holding, work, chance):
            if fails(start):
                return [start]
            direction = _direction(domains, start, chance.choice(holding), chance)
            for base in (_CLOSER, _FARTHER) if unbounded else (_CLOSER,):
                ray = _Ray(start, direction, base)
                for digits in _DIGITS:
                    if fails(ray.at(digits), digits):
                        return [_with_fewest_digits(statement, ray, digits)]
            # A convex function may fall as steeply as it likes beside an end.
            for _ in range(_FUNCTIONS_AT_AN_EDGE if functions else 0):
                near = _Ray(start, direction, _CLOSER).at(chance.choice(_DIGITS[:2]))
                bent = with_kinks(functions, near, chance.randrange)
                if fails(bent := solve_equalities(statement, bent, chance.randrange, work)):
                    return [bent]
    return []


def _direction(
    domains: Sequence[Domain], start: Point, target: Point, chance: random.Random
) -> list[Fraction]:
    """Towards the target, in some tables only. That can break a tie between two tables."""
    moving = [chance.random() < _CHANCE_THAT_A_TABLE_MOVES for _ in domains]
    if not any(moving):
        moving = [True] * len(domains)
    by_entry = (moves for d, moves in zip(domains, moving, strict=True) for _ in range(d.count))
    entries = zip(start, target, by_entry, strict=True)
    return [end - begin if moves else Fraction(0) for begin, end, moves in entries]


def _with_fewest_digits(statement: Statement, ray: _Ray, most: int) -> Point:
    def fails(digits: int) -> bool:
        return failed_obligation(statement, ray.at(digits)) is not None

    return ray.at(bisect.bisect_left(range(most), True, key=fails))


def _starts(
    statement: Statement,
    domains: Sequence[Domain],
    holding: Sequence[Point],
    work: Work,
    chance: random.Random,
) -> Iterator[Point]:
    """An endless supply: tight points, from the simplest, and simple points of the boundary."""
    closed = [replace(domain, exclusive=False) for domain in domains]
    nodes, tight = statement.nodes, list[Point]()
    conclusion = beneath(nodes, [statement.steps[-1].condition])
    inequalities = [nodes[node].args for node in conclusion if nodes[node].op in ("le", "lt")]

    def is_tight(point: Point) -> bool:
        work.spend(_WORK_FOR_A_NODE * len(nodes))
        with suppress(Rejected, Undecided):
            values = evaluate(statement, point)
            return any(values[left] == values[right] for left, right in inequalities)
        return False

    uniform = uniform_point(closed)
    for point in uniform, *sorted(holding, key=complexity):
        if is_tight(point):
            tight.append(point)
            yield point
        elif point is uniform:
            yield point
        # Each choice is one of the two simplest, which puts many entries on the boundary.
        yield draw(closed, lambda bound: chance.randrange(min(bound, 2)))
    while True:
        yield chance.choice(tight or holding)
