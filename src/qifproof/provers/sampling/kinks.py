"""Convex functions whose kinks lie where a claim calls them.

At a point such a function is the greatest of a few lines. Lines drawn at random would seldom cross
between two calls, and the function would then be as good as affine.
"""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from qifproof.logic.folding import EXACT, fold
from qifproof.logic.functions.convex import COEFFICIENTS, CONVEX, LINES
from qifproof.logic.reals import Real, Undecided, approximation
from qifproof.logic.statement import Node, Statement, beneath
from qifproof.provers.sampling.networks import Choose

Line = tuple[Fraction, Fraction]  # a slope and an intercept

_BENDS = (1, 1, 2, 3, 10, 1000)  # by how much the slope rises at a kink
_OFFSETS = (0, 0, 0, 1, -1, 2, -2, 10, -10)  # of a slope or a value, from 0
_BITS_OF_AN_IRRATIONAL_PLACE = 20


class ConvexVariable(NamedTuple):
    """Its lines are at these `positions` of a point, and it is called at the nodes `arguments`."""

    positions: tuple[int, ...]
    arguments: list[int]
    nodes: Sequence[Node]

    def lines(self, point: Sequence[Fraction]) -> list[Line]:
        entries = [point[position] for position in self.positions]
        return list(zip(entries[::2], entries[1::2], strict=True))

    def with_lines(self, point: Sequence[Fraction], lines: Sequence[Line]) -> tuple[Fraction, ...]:
        new = dict(zip(self.positions, entries_of(lines), strict=True))
        return tuple(new.get(position, entry) for position, entry in enumerate(point))

    def places(self, point: Sequence[Fraction]) -> list[Fraction]:
        """Where it is called, from the left."""
        with suppress(Undecided):
            parts = beneath(self.nodes, self.arguments)
            values = fold(self.nodes, EXACT, dict(enumerate(point)), parts)
            return sorted({_rational(values[argument]) for argument in self.arguments})
        return [Fraction(0)]

    def moves(self, point: Sequence[Fraction]) -> Iterator[tuple[Fraction, ...]]:
        """Changes of the point in which its values are linear: a lift, a tilt, and each bend."""
        still, zero, one = [Fraction(0)] * len(point), Fraction(0), Fraction(1)
        yield self.with_lines(still, [(zero, one)])
        yield self.with_lines(still, [(one, zero)])
        lines = self.lines(point)
        for left, right in itertools.pairwise(sorted(set(lines))):
            bend = right[0] - left[0], right[1] - left[1]
            yield self.with_lines(still, [bend if line > left else (zero, zero) for line in lines])


def entries_of(lines: Sequence[Line]) -> tuple[Fraction, ...]:
    """Those of the variable. The last line is repeated, if they are too few."""
    return tuple(itertools.chain(*lines, *[lines[-1]] * (LINES - len(lines))))


def _rational(number: Fraction | Real) -> Fraction:
    if isinstance(number, Real):
        return approximation(number, _BITS_OF_AN_IRRATIONAL_PLACE).limit_denominator()
    return Fraction(number)


def convex_variables(statement: Statement) -> list[ConvexVariable]:
    """Those that a statement of fixed size calls."""
    calls: dict[tuple[int, ...], list[int]] = {}
    for op, args, _ in statement.nodes:
        if op == CONVEX.name and max(args[COEFFICIENTS]) < len(statement.variables):
            calls.setdefault(args[COEFFICIENTS], []).append(args[0])
    return [ConvexVariable(*each, statement.nodes) for each in calls.items()]


def with_kinks(
    variables: Sequence[ConvexVariable], point: tuple[Fraction, ...], choose: Choose
) -> tuple[Fraction, ...]:
    """The point, with each of these functions drawn anew."""
    for variable in variables:
        point = variable.with_lines(point, _drawn(variable.places(point), choose))
    return point


def _drawn(places: Sequence[Fraction], choose: Choose) -> list[Line]:
    lines = [(Fraction(0), Fraction(0))]
    inner = list(range(1, len(places) - 1))
    count = min(len(inner), 1 + choose(LINES - 1)) if choose(LINES * 2) else 0
    for k in sorted(inner.pop(choose(len(inner))) for _ in range(count)):
        before, kink, after = places[k - 1 : k + 2]
        # Beside a very near call, a bend on this scale is like a jump.
        scale = (Fraction(1), 1 / min(kink - before, after - kink))[choose(2)]
        bend, (slope, intercept) = scale * _BENDS[choose(len(_BENDS))], lines[-1]
        lines.append((slope + bend, intercept - bend * kink))
    # It is about level between two of its pieces or on one, and about 0 at one of the places.
    level = (lines[choose(len(lines))][0] + lines[choose(len(lines))][0]) / 2
    tilt, place = _OFFSETS[choose(len(_OFFSETS))] - level, places[choose(len(places))]
    value = max((slope + tilt) * place + intercept for slope, intercept in lines)
    lift = _OFFSETS[choose(len(_OFFSETS))] - value
    return [(slope + tilt, intercept + lift) for slope, intercept in lines]


def plainest(places: Sequence[Fraction]) -> Iterator[list[Line]]:
    """Constants, and then lines, hinges and absolute values that are 0 at one of the places."""
    zero, one = Fraction(0), Fraction(1)
    yield from ([(zero, value)] for value in (zero, one, -one))
    yield from ([line] for place in places for line in ((one, -place), (-one, place)))
    for place in places:
        rising, level, falling = (one, -place), (zero, zero), (-one, place)
        yield from ([falling, rising], [level, rising], [falling, level])
