"""Cutting a cell in two, or taking off a face, and where to do so.

The first part is refuted under the assumption that puts a point there. That proves the opposite,
which is all that the second part needs.
"""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from flint import fmpq

from qifproof.provers.intervals.cells import Cell, Cut
from qifproof.provers.intervals.derivations import (
    Cases,
    Identity,
    Known,
    Refutation,
    alone,
    as_multiple,
    identity,
    inequality,
)
from qifproof.provers.intervals.estimates import CellEstimates, is_positive
from qifproof.provers.intervals.terms import primitive

Refuter = Callable[[Cell], Refutation | None]

_MOST_BISECTIONS = 7  # one within another, for one polynomial
_STRIDE = 3  # towards infinity, as a multiple of the distance from 0
_WORK_TO_SPLIT = 150


@dataclass
class Obstacles:
    """Where a sign changes, and the corners whose forms would have to be positive."""

    cuts: list[Cut] = field(default_factory=list)
    faces: list[int] = field(default_factory=list)


def by_cases(
    claim: Known, if_not: Refutation | None, if_so: Callable[[Known], Refutation | None]
) -> Refutation | None:
    """From a refutation that assumes the claim's denial, and one that may cite the claim."""
    if if_not is None or claim.denial().key not in if_not.needs:
        return if_not
    return if_so(claim.proved(if_not))


def split(cell: Cell, cut: Cut, refute: Refuter) -> Refutation | None:
    """The points of the cut itself go with its first corner."""
    cell.terms.spend(_WORK_TO_SPLIT)
    beyond = inequality(cell.terms, -cell.divider(cut), strict=True)
    first = refute(cell.part(cut, beyond.denial()))
    return by_cases(beyond, first, lambda known: refute(cell.part(cut.reversed(), known)))


def split_off_face(cell: Cell, corner: int, refute: Refuter) -> Refutation | None:
    """The face on which the corner's form is 0, and then the rest."""
    terms, form = cell.terms, cell.corners[corner].form
    assert form is not None
    positive = inequality(terms, form.raw, strict=True)
    rest, multiples = cell.reduced(form.raw)
    equation = Known(terms, primitive(rest), "=")
    above, below = (Known(terms, side * equation.raw, ">") for side in (1, -1))
    opposite = [(known, -multiplier) for known, multiplier in multiples]
    each = [
        identity(
            as_multiple(rest, above), as_multiple(-form.raw, positive.denial()), modulo=multiples
        ),
        identity(as_multiple(-rest, below), alone(form), modulo=opposite),
    ]
    on_face = refute(cell.face(corner, equation.proved(Cases(equation.sign.negation, each))))
    return by_cases(positive, on_face, lambda known: refute(cell.with_form(corner, known)))


def by_bisection(
    cell: Cell, attempt: Callable[[Cell], Identity | bool], depth: int = 0
) -> Refutation | None:
    """If an attempt fails, it says whether it is worth trying on smaller cells."""
    found = attempt(cell)
    if not isinstance(found, bool):
        return found
    if not found or depth == _MOST_BISECTIONS or len(cell.corners) == 1:
        return None
    cut = middle_of(cell, *longest_edge(cell))
    return split(cell, cut, lambda part: by_bisection(part, attempt, depth + 1))


def _edges(cell: Cell) -> list[tuple[int, int]]:
    return list(itertools.combinations(range(len(cell.corners)), 2))


def longest_edge(cell: Cell) -> tuple[int, int]:
    """By the angle between its vertices, so that one at infinity is not infinitely far."""
    vertices = np.array([[float(x / c.scale) for x in c.vertex] for c in cell.corners])
    vertices /= np.linalg.norm(vertices, axis=1, keepdims=True)
    return max(
        _edges(cell), key=lambda e: round(np.linalg.norm(vertices[e[0]] - vertices[e[1]]), 9)
    )


def middle_of(cell: Cell, first: int, second: int) -> Cut:
    """On an edge to infinity, the cuts lie ever further apart."""
    if not cell.corners[first].vertex[0]:
        first, second = second, first
    (w, *point), (far, *_) = cell.corners[first].vertex, cell.corners[second].vertex
    if far or not w:
        return cell.cut_at(first, second, 1)
    distance = max(abs(x / w) for x in point)
    return cell.cut_at(first, second, _STRIDE * int(distance.floor()) if distance >= fmpq(1) else 1)


def widest_cut(cell: Cell, calls: Sequence[int], depth: int) -> Cut:
    """Halves the edge along which their arguments vary most; at every third depth, the longest."""
    edges, arguments = _edges(cell), [a for call in calls for a in cell.terms.arguments(call)]
    if len(edges) == 1 or not arguments or depth % 3 == 2:
        return middle_of(cell, *longest_edge(cell))
    weights = np.ones((2 * len(edges), len(cell.corners)))
    for k, (first, second) in enumerate(edges):
        weights[2 * k, [first, second]] = 1.8, 0.2
        weights[2 * k + 1, [first, second]] = 0.2, 1.8
    estimates, spreads = CellEstimates(cell, weights), np.zeros(len(edges))
    for values in map(estimates.node, arguments):
        scaled = np.log(values[0]) if is_positive(values).all() else values[0]
        spreads += np.nan_to_num(abs(scaled[::2] - scaled[1::2]))
    return middle_of(cell, *edges[int(spreads.round(6).argmax())])
