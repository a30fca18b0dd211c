"""Simplices in the variables, whose vertices may lie at infinity.

A vertex is (w, w·x) for a point x, or (0, d) for a direction d. Each has a linear form that is
known not to be negative, and (1, x) = Σ form(x)·vertex wherever the cell's equations hold. So the
half-line x ≥ a has the forms 1 and x − a, with the vertices (1, a) and (0, 1).
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from flint import fmpq

from qifproof.provers.intervals.derivations import Known, Multiples
from qifproof.provers.intervals.terms import Terms
from qifproof.provers.search.algebra import Raw, rational

Vertex = tuple[Any, ...]


class Corner(NamedTuple):
    """A vertex, and the form that is 1 there and 0 at the others. None is the form 1."""

    vertex: Vertex
    form: Known | None

    @property
    def is_strict(self) -> bool:
        return self.form is None or self.form.is_strict

    @property
    def scale(self) -> Any:
        """Divided by this, the vertex has w = 1, or is a direction of length 1."""
        return self.vertex[0] or max(map(abs, self.vertex))


class Solved(NamedTuple):
    """An equation that is linear in the unknown, with a constant coefficient."""

    unknown: int
    equation: Known


class Cut(NamedTuple):
    """The point first + ratio·second on the edge between two corners."""

    first: int
    second: int
    ratio: Any

    def reversed(self) -> Cut:
        return Cut(self.second, self.first, 1 / self.ratio)


@dataclass(frozen=True, eq=False)
class Cell:
    """`positive` are further linear forms that are positive throughout."""

    terms: Terms
    variables: Sequence[int]
    corners: Sequence[Corner]
    solved: Sequence[Solved] = ()
    positive: Sequence[Known] = ()

    def reduced(self, raw: Raw) -> tuple[Raw, Multiples]:
        """What is left without the solved unknowns, and the multiples that were subtracted."""
        multiples = []
        while self.solved:
            present = self.terms.unknowns(raw)
            if not (found := [each for each in self.solved if each.unknown in present]):
                break
            unknown, equation = found[0]
            _, lead = self.terms.coefficients(equation.raw, unknown)
            _, quotient, raw = self.terms.pseudo_divide(raw, unknown, equation.raw / lead)
            multiples.append((equation, quotient / lead))
        return raw, multiples

    def at_corners(self, raw: Raw) -> list[Any] | None:
        """Its value at each vertex, if it is linear in the variables."""
        raw, _ = self.reduced(raw)
        if raw.total_degree() > 1:
            return None
        slopes = []
        for variable in self.variables:
            slope, raw = divmod(raw, self.terms.generator(variable))
            slopes.append(_constant(slope))
        if not raw.is_constant():
            return None
        form = [_constant(raw), *slopes]
        return [sum(a * x for a, x in zip(form, c.vertex, strict=True)) for c in self.corners]

    def cut_along(self, raw: Raw) -> Cut | None:
        """Where a linear form is 0, between a corner at which it is positive and a negative one."""
        values = self.at_corners(raw) or []
        above = [k for k, value in enumerate(values) if value > 0]
        below = [k for k, value in enumerate(values) if value < 0]
        if not (above and below):
            return None
        return Cut(above[0], below[0], -values[above[0]] / values[below[0]])

    def cut_at(self, first: int, second: int, ratio: Fraction | int) -> Cut:
        """For a ratio between the two vertices once each is scaled to 1."""
        scales = self.corners[first].scale / self.corners[second].scale
        return Cut(first, second, rational(ratio) * scales)

    def has_a_face(self, corner: int) -> bool:
        """Whether that corner's form may be 0 somewhere in the cell."""
        others = (each for k, each in enumerate(self.corners) if k != corner)
        return not self.corners[corner].is_strict and any(each.vertex[0] for each in others)

    def form(self, corner: int) -> Raw:
        form = self.corners[corner].form
        return self.terms.one if form is None else form.raw

    def divider(self, cut: Cut) -> Raw:
        """The form that is 0 at the cut and at the other corners, and 1 at its first."""
        return self.form(cut.first) - self.form(cut.second) / cut.ratio

    def part(self, cut: Cut, form: Known) -> Cell:
        """That with the cut's first corner. The form is a positive multiple of the divider."""
        first, second = self.corners[cut.first], self.corners[cut.second]
        scale = self.divider(cut).leading_coefficient() / form.raw.leading_coefficient()
        middle = (a / cut.ratio + b for a, b in zip(first.vertex, second.vertex, strict=True))
        corners = list(self.corners)
        corners[cut.first] = Corner(tuple(scale * x for x in first.vertex), form)
        corners[cut.second] = Corner(tuple(middle), second.form)
        dropped = [first.form] if first.form and first.is_strict else []
        return replace(self, corners=corners, positive=[*self.positive, *dropped])

    def with_form(self, corner: int, form: Known) -> Cell:
        """With a positive multiple of that corner's form in its place."""
        scale = self.form(corner).leading_coefficient() / form.raw.leading_coefficient()
        corners = list(self.corners)
        corners[corner] = Corner(tuple(scale * x for x in corners[corner].vertex), form)
        return replace(self, corners=corners)

    def face(self, corner: int, equation: Known) -> Cell:
        """That opposite to the corner. The equation says that its form, reduced, is 0."""
        solved = Solved(self.terms.unknowns(equation.raw)[-1], equation)
        others = [each for k, each in enumerate(self.corners) if k != corner]
        return replace(self, corners=others, solved=[*self.solved, solved])


def orthant(
    terms: Terms, variables: Sequence[int], forms: Sequence[Known], solved: Sequence[Solved]
) -> Cell:
    """Where each variable is on one side of a number, as its form says."""
    apex, corners = [fmpq(1)], []
    for place, (variable, form) in enumerate(zip(variables, forms, strict=True), start=1):
        offset, slope = map(_constant, terms.coefficients(form.raw, variable))
        apex.append(-offset / slope)
        direction = (1 / slope if k == place else fmpq(0) for k in range(len(variables) + 1))
        corners.append(Corner(tuple(direction), form))
    return Cell(terms, variables, [Corner(tuple(apex), None), *corners], solved)


def _constant(raw: Raw) -> Any:
    return raw.leading_coefficient() if raw else fmpq(0)
