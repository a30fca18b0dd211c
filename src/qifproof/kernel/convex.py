"""What a lemma receives for a variable from `convex_functions`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Self

from qifproof.kernel.parts import flat
from qifproof.kernel.tables import Table
from qifproof.logic.elementary import applied, as_number
from qifproof.logic.expressions import refusal
from qifproof.logic.functions.convex import CONVEX, Interval
from qifproof.logic.operations import Exact, Scalar, oblige
from qifproof.logic.recording import active_recording
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import as_term

WITHIN_ITS_INTERVAL = "the convex function is called within its interval"


class ConvexFunction(Table):
    """Call it as f(t). On numbers it is the greatest of some lines: a slope and an intercept each.

    At finitely many points, every convex function agrees with a greatest of enough lines.
    """

    interval = Interval()
    __neg__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = refusal(
        "a function takes no arithmetic; call it first, as in lambda t: 2 * f(t) + g(t)"
    )

    def on(self, interval: Interval) -> Self:
        self.interval = interval
        return self

    def __call__(self, t: Exact) -> Scalar:
        point = as_number("a convex function", t)
        point = as_term(point) if active_recording() else point
        for inside in self.interval.conditions(point):
            oblige(DEFINEDNESS, inside, f"{WITHIN_ITS_INTERVAL}, {self.interval}", implicit=True)
        return applied(CONVEX.name, point, *self.interval.numbers, *flat(self.items))

    @property
    def lines(self) -> list[tuple[Any, Any]]:
        """The slope and the intercept of each that is the greatest somewhere, from the left."""
        if not all(isinstance(entry, Fraction) for entry in flat(self.items)):
            return list(map(tuple, self.items))
        lines = sorted(set(map(tuple, self.items)))
        low, high = self.interval
        if low is not None and low == high:
            return [max(lines, key=lambda line: line[0] * low + line[1])]
        return [line for line in lines if _is_ever_greatest(line, lines, self.interval)]

    def __repr__(self) -> str:
        terms = [_as_python(*line) for line in self.lines]
        formula = f"max({', '.join(terms)})" if terms[1:] else terms[0]
        return f"<convex function t ↦ {formula} on {self.interval}>"


def _is_ever_greatest(line: Sequence[Any], lines: Sequence[Sequence[Any]], on: Interval) -> bool:
    """Whether it is above all others on a part of the interval."""
    slope, height = line
    if any(other == slope and above > height for other, above in lines):
        return False
    starts = [(b - height) / (slope - a) for a, b in lines if a < slope]
    ends = [(b - height) / (slope - a) for a, b in lines if a > slope]
    starts += [] if on.low is None else [on.low]
    ends += [] if on.high is None else [on.high]
    return not (starts and ends) or max(starts) < min(ends)


def _as_python(slope: Any, height: Any) -> str:
    if not isinstance(slope, Fraction) or not slope:
        return f"{slope}*t + {height}" if str(slope) != "0" else str(height)
    rising = "t" if abs(slope) == 1 else f"{abs(slope)}*t"
    if not height:
        return rising if slope > 0 else f"-{rising}"
    return f"{rising} + {height}".replace("+ -", "- ") if slope > 0 else f"{height} - {rising}"
