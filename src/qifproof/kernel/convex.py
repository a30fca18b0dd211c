"""What a lemma receives for a variable from `convex_functions`."""

from typing import Self

from qifproof.kernel.parts import flat
from qifproof.kernel.tables import Table
from qifproof.logic.elementary import applied, as_number
from qifproof.logic.functions.convex import CONVEX, Interval
from qifproof.logic.operations import Exact, Scalar, oblige
from qifproof.logic.recording import active_recording
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import as_term


class ConvexFunction(Table):
    """Call it as f(t). On numbers it is the greatest of some lines: a slope and an intercept each.

    At finitely many points, every convex function agrees with a greatest of enough lines.
    """

    interval = Interval()

    def on(self, interval: Interval) -> Self:
        self.interval = interval
        return self

    def __call__(self, t: Exact) -> Scalar:
        point = as_number("a convex function", t)
        point = as_term(point) if active_recording() else point
        for inside in self.interval.conditions(point):
            description = f"the convex function is called within its interval, {self.interval}"
            oblige(DEFINEDNESS, inside, description, implicit=True)
        return applied(CONVEX.name, point, *self.interval.numbers, *flat(self.items))
