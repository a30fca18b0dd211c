"""A region's boundary, found by evaluating the predicate that was proved, in exact arithmetic.

The boundary lies on the curves where one of the predicate's comparisons is an equality. Each
curve is walked, and the predicate is asked about points on it and just to either side.
"""

import inspect
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import groupby, pairwise
from math import prod
from typing import NamedTuple

from qifproof.checker.facts import Sign, Translation
from qifproof.checker.polynomials import Polynomial
from qifproof.lemmas.domains import reals
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.tracing import LemmaError, trace

Point = tuple[Fraction, Fraction]

# Halves, thirds, quarters and fifths of the window fall on a step.
_STEPS = 240
_NUDGE = Fraction(1, 10**12)


class Edge(NamedTuple):
    points: list[Point]
    attained: bool


class Outline(NamedTuple):
    """`ends` says of each point where an edge ends or is broken whether it is attained."""

    edges: list[Edge]
    ends: dict[Point, bool]


def outline(region: Lemma, low: Point, high: Point) -> Outline:
    """The part of the boundary within the window from the corner `low` to the corner `high`."""

    def inside(point: Point) -> bool:
        return bool(region.function(*point))

    found = Outline([], {})
    for polynomial in _comparisons(region):
        solved = next((u for u in (1, 0) if max(m.count(u) for m in polynomial) == 1), None)
        if solved is None:
            message = "to be drawn, each of its comparisons must be linear in one coordinate"
            raise LemmaError(region.location, f"{region.name}: {message}")
        step = (high[1 - solved] - low[1 - solved]) / (2 * _STEPS)
        walk = [_on(polynomial, solved, low[1 - solved] + i * step) for i in range(2 * _STEPS + 1)]
        within = [p if p and low[solved] <= p[solved] <= high[solved] else None for p in walk]
        _follow(within, solved, inside, found)
    return found


def _comparisons(region: Lemma) -> Iterator[Polynomial]:
    """Each curve once, as a polynomial in the unknowns 0 and 1."""
    predicate, location = region.function, region.location
    coordinates = {name: reals() for name in inspect.signature(predicate).parameters}
    claim = Claim(region.name, None, predicate, predicate, coordinates, location)
    translation = Translation(trace(claim).statement)
    if translation.definitions:
        message = "to be drawn, it must compare polynomials; multiply out quotients and maxima"
        raise LemmaError(location, f"{region.name}: {message}")
    signs = (fact for fact in translation.holds.values() if isinstance(fact, Sign))
    curves = (sorted(sign.polynomial.items()) for sign in signs if sign.polynomial.keys() - {()})
    scaled = (tuple((m, Fraction(c) / terms[0][1]) for m, c in terms) for terms in curves)
    return map(dict, dict.fromkeys(scaled))


def _on(polynomial: Polynomial, solved: int, other: Fraction) -> Point | None:
    """The root of a polynomial that is linear in the coordinate `solved`."""

    def at(value: Fraction) -> Point:
        return (other, value) if solved else (value, other)

    def height(point: Point) -> Fraction:
        return Fraction(sum(c * prod(point[u] for u in m) for m, c in polynomial.items()))

    constant = height(at(Fraction(0)))
    slope = height(at(Fraction(1))) - constant
    return at(-constant / slope) if slope else None


def _follow(
    walk: list[Point | None], solved: int, inside: Callable[[Point], bool], found: Outline
) -> None:
    """Points at even positions are the ends of short segments, and those between judge them."""

    def beside(point: Point) -> set[bool]:
        x, y = point
        return {inside((x, y + d) if solved else (x + d, y)) for d in (-_NUDGE, _NUDGE)}

    def attained(index: int) -> bool | None:
        """None unless the segment around this position is part of the boundary."""
        point = walk[index]
        if not (point and walk[index - 1] and walk[index + 1]):
            return None
        return None if beside(point) == {inside(point)} else inside(point)

    states = {index: attained(index) for index in range(1, len(walk), 2)}
    for state, run in groupby(states, key=states.__getitem__):
        indices = list(run)
        if state is not None:
            points = walk[indices[0] - 1 : indices[-1] + 2 : 2]
            found.edges.append(Edge([point for point in points if point], state))
    around = pairwise([None, *states.values(), None])
    for end, (before, after) in zip(walk[::2], around, strict=True):
        # A point unlike its neighbours is a hole in an edge, or stands alone.
        if end and (before != after or inside(end) not in ({before} - {None} or beside(end))):
            found.ends[end] = inside(end)
