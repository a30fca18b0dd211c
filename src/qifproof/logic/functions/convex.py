"""A call f(t) of a lemma's variable that is any convex function on an interval.

Its arguments are t, the interval, and the numbers that tell f from other such functions. The
checker knows only Jensen's inequality of it, so what it proves holds for every convex function. At
a point, those numbers are the slopes and intercepts of a few lines, and f is the greatest of them.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.logic.functions.patterns import Pattern, applied
from qifproof.logic.functions.record import Function, InCoq
from qifproof.logic.irrationals import AtomKind

LINES = 4
# The places of a call's arguments.
ENDS, COEFFICIENTS = slice(1, 5), slice(5, None)
JENSEN = "jensen"


class Interval(NamedTuple):
    """A closed one. None stands for no end."""

    low: Fraction | None = None
    high: Fraction | None = None

    @property
    def numbers(self) -> list[Fraction]:
        """As a call has it: for each end, 1 and its place, or else 0 and 0."""
        return [Fraction(n) for end in self for n in ((0, 0) if end is None else (1, end))]

    @classmethod
    def from_numbers(cls, numbers: Sequence[Fraction]) -> Interval:
        has_low, low, has_high, high = numbers
        return cls(low if has_low else None, high if has_high else None)

    def conditions(self, t: Any) -> list[Any]:
        """That t lies in it. This may be a number, a term or a pattern."""
        above = [] if self.low is None else [t >= self.low]
        return above + ([] if self.high is None else [t <= self.high])

    def __str__(self) -> str:
        low = "(−∞" if self.low is None else f"[{self.low}"
        return f"{low}, {'∞)' if self.high is None else f'{self.high}]'}".replace("-", "−")


def call_on(interval: Interval) -> Pattern:
    """A variable on this interval as a formula, whose parameters are the coefficients."""
    t, *coefficients = (Pattern("var", value=Fraction(k)) for k in range(1 + 2 * LINES))
    return applied(CONVEX.name, t, *interval.numbers, *coefficients)


def _lines_at(*arguments: Any) -> Iterator[Any]:
    t, coefficients = arguments[0], arguments[COEFFICIENTS]
    lines = zip(coefficients[::2], coefficients[1::2], strict=True)
    return (slope * t + intercept for slope, intercept in lines)


CONVEX = Function(
    noun="convex function",
    glossary="",
    exact=AtomKind("convex", "f", lambda *arguments: max(_lines_at(*arguments))),
    arity=COEFFICIENTS.start + 2 * LINES,
    floats=lambda np, *arguments: functools.reduce(np.maximum, _lines_at(*arguments)),
    coq=InCoq("convex_on", "convexity"),
)
