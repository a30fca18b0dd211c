"""Finding the region of (reverse flow α, direct flow β) that the joints of one shape attain.

Linear programs give a ceiling on β at each α, and on the transposed shape a ceiling on α at each
β. A fan of triangles, each filled with mixtures of three joints, then shows that every point under
both ceilings is attained. All of it is done in rationals.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import groupby, pairwise

from qifproof.errors import QifproofError
from qifproof.kernel.matrices import Joint
from qifproof.logic.operations import Condition, Scalar, all_of, implies
from qifproof.regions.curves import Curve
from qifproof.regions.mixtures import Corner, Piece, Triangle
from qifproof.regions.programs import Pattern, bounding_program, joint_with, patterns
from qifproof.regions.simplex import Solution, solve

MAX_ENTRIES = 64


class _Unsettled(Exception):
    """The method does not give the exact region."""


@dataclass(frozen=True)
class Extreme:
    """A least or greatest direct flow, and a joint that attains it."""

    value: Fraction
    joint: Joint


@dataclass(frozen=True)
class Region:
    """All (α, β) with β under `upper` and α under `mirrored`, the `upper` of the transposed shape.

    `origin` is a joint without flow either way.
    """

    additive: bool
    origin: Corner
    upper: tuple[Piece, ...]
    mirrored: tuple[Piece, ...]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.origin.counts), len(self.origin.counts[0])

    @property
    def kind(self) -> str:
        return "additive" if self.additive else "multiplicative"

    @property
    def title(self) -> str:
        return "{}×{}, {} Bayes flow".format(*self.shape, self.kind)

    @property
    def low(self) -> Fraction:
        """The least value of either flow."""
        return self.upper[0].low

    @property
    def high(self) -> Fraction:
        """The greatest value of either flow."""
        return self.upper[-1].high

    @property
    def lower(self) -> tuple[Piece, ...]:
        """The least β, piece by piece. It may jump where two meet; there the earlier one holds."""
        floor = Piece(self.origin, self.mirrored[0].start.T)
        rising = (Piece(piece.start.T, piece.end.T) for piece in self.mirrored)
        return floor, *(piece for piece in rising if piece.low < piece.high)

    @property
    def triangles(self) -> list[Triangle]:
        """The fans above and below the diagonal. Their mixtures fill the region."""
        above = [(self.origin, piece.start, piece.end) for piece in self.upper]
        return above + [(self.origin, piece.start.T, piece.end.T) for piece in self.mirrored]

    def contains(self, alpha: Scalar, beta: Scalar) -> Condition:
        """Whether these flows lie in the region. They may be numbers or terms."""
        conditions = [all_of(flow >= self.low, flow <= self.high) for flow in (alpha, beta)]
        for pieces, given, capped in (self.upper, alpha, beta), (self.mirrored, beta, alpha):
            for piece in pieces:
                (a, b), (c, d) = piece.curve.numerator, piece.curve.denominator
                applies = all_of(given >= piece.low, given <= piece.high)
                conditions.append(implies(applies, (c + d * given) * capped <= a + b * given))
        return all_of(*conditions)

    def at(self, alpha: Fraction) -> tuple[Extreme, Extreme]:
        """The least and greatest β at a reverse flow of exactly α. All between is attained."""
        if not self.low <= alpha <= self.high:
            n, m = self.shape
            raise QifproofError(
                f"no {n}×{m} joint has that {self.kind} reverse flow; "
                f"choose one from {self.low} to {self.high}"
            )

        def extreme(pieces: Sequence[Piece]) -> Extreme:
            piece = next(piece for piece in pieces if alpha <= piece.high)
            return Extreme(piece.curve(alpha), piece.joint(alpha))

        return extreme(self.lower), extreme(self.upper)


def find_region(n: int, m: int, *, additive: bool = False) -> Region:
    """The region of average Bayes flows over all joints of n groups and m outcomes."""
    if min(n, m) < 1:
        raise QifproofError(f"a joint has at least one group and one outcome, not {n}×{m}")
    if n * m > MAX_ENTRIES:
        raise QifproofError(
            f"the shape {n}×{m} is past the limit of {MAX_ENTRIES} entries for a region "
            "(such as 8×8 or 32×2); merge some groups or outcomes"
        )
    point_mass = tuple(tuple(int(x == y == 0) for y in range(m)) for x in range(n))
    origin = Corner.of(point_mass, additive)
    if min(n, m) == 1:
        return Region(additive, origin, (Piece(origin, origin),), (Piece(origin.T, origin.T),))
    try:
        return Region(additive, origin, _upper(n, m, additive), _upper(m, n, additive))
    except _Unsettled as reason:
        raise QifproofError(f"found no exact region for the shape {n}×{m}: {reason}") from None


@cache
def _upper(n: int, m: int, additive: bool) -> tuple[Piece, ...]:
    # The flow runs from none to that of a uniform joint on the longest diagonal.
    size = Fraction(min(n, m))
    low, high = (Fraction(0), 1 - 1 / size) if additive else (Fraction(1), size)
    optima = {p: list(solve(bounding_program(p, additive), low, high)) for p in patterns(n, m)}
    ceiling = _ceiling([solution for found in optima.values() for solution in found])
    pieces = [piece for top in ceiling for piece in _attained(top, optima, additive)]
    # The fan has no gap if neighbours meet along one curve, and it ends along the diagonal.
    last = pieces[-1].end
    meet = all(
        (a.end.beta, a.end.tilt) == (b.start.beta, b.start.tilt) for a, b in pairwise(pieces)
    )
    if not (meet and last.beta == high and last.tilt == 1):
        raise _Unsettled("the joints found leave a gap inside it")
    return tuple(pieces)


def _ceiling(solutions: Sequence[Solution]) -> Iterator[Solution]:
    """The greatest of the solutions at each α, in pieces that are as long as possible."""
    ends = sorted({end for solution in solutions for end in (solution.low, solution.high)})
    parts = (
        part
        for low, high in pairwise(ends)
        for part in _greatest({s.value for s in solutions if s.low <= low < s.high}, low, high)
    )
    for curve, group in groupby(parts, key=lambda part: part.value):
        run = list(group)
        yield Solution(run[0].low, run[-1].high, curve)


def _greatest(curves: set[Curve], low: Fraction, high: Fraction) -> Iterator[Solution]:
    best = max(curves, key=lambda curve: curve((low + high) / 2))
    rivals = [curve for curve in curves if not best.dominates(curve, low, high)]
    cuts = {x for rival in rivals for x in best.rational_crossings(rival) if low < x < high}
    if not rivals:
        yield Solution(low, high, best)
    elif not cuts:
        raise _Unsettled("two pieces of its boundary may meet at an irrational point")
    else:
        for left, right in pairwise(sorted({low, high, *cuts})):
            yield from _greatest(curves, left, right)


def _attained(
    top: Solution, optima: Mapping[Pattern, Sequence[Solution]], additive: bool
) -> list[Piece]:
    """Pairs of joints whose mixtures run along this part of the ceiling, each as far as it can."""
    reaches = [
        (min(solution.high, top.high), pattern)
        for pattern, found in optima.items()
        for solution in found
        if solution.value == top.value and solution.high > top.low
    ]
    for high, pattern in sorted(reaches, key=lambda reach: -reach[0]):
        start, end = (joint_with(pattern, additive, x, top.value(x)) for x in (top.low, high))
        if start and end:
            piece = Piece(Corner.of(start, additive), Corner.of(end, additive))
            if (piece.low, piece.high, piece.curve) == (top.low, high, top.value):
                rest = replace(top, low=high)
                return [piece, *(_attained(rest, optima, additive) if high < top.high else ())]
    raise _Unsettled(f"no joints attain the bound on α from {top.low} to {top.high}")
