"""Moving one variable along its family until the hypotheses on it only just hold, by bisection.

So k becomes the least for which a channel is private, or the channel the boldest that k allows.
"""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from qifproof.lemmas.domains import Domain
from qifproof.logic.folding import EXACT, fold
from qifproof.logic.statement import Statement, beneath
from qifproof.provers.sampling.estimates import Floats
from qifproof.provers.sampling.points import conjuncts, work_to_evaluate
from qifproof.provers.sampling.relative import Conditions
from qifproof.provers.work import Work

_SHORTEST_IN_FLOATS, _HALVINGS_IN_FLOATS = 1e-13, 28
# In units of work: a halving in floats, beside its evaluation; and moving an entry in fractions.
_WORK_FOR_A_HALVING, _WORK_FOR_AN_ENTRY = 60, 5


class Tie:
    """The assumed conditions that mention the variable at this `place` among the domains."""

    def __init__(self, statement: Statement, place: int, conditions: Sequence[int]) -> None:
        self.place, self._nodes, self._conditions = place, statement.nodes, conditions
        self._in_floats = Conditions(statement, conditions)
        self._parts = beneath(self._nodes, conditions)
        needed = tuple(self._nodes[part] for part in self._parts)
        self._evaluating = work_to_evaluate(Statement((), needed, ()))

    def in_floats(self, starts: Floats, ways: Floats, is_unbounded: bool, work: Work) -> Floats:
        """For each line `start + length * way`, the length at which the conditions only just hold.

        It is not a number if they hold at both ends of the line, or at neither.
        """

        def hold(lengths: Floats) -> Any:
            work.spend(_WORK_FOR_A_HALVING)
            return self._in_floats.hold(starts + lengths[:, None] * ways, work)

        short = np.full(len(starts), _SHORTEST_IN_FLOATS)
        long = 1 / short if is_unbounded else np.ones(len(starts))
        at_short, at_long = hold(short), hold(long)
        inside, outside = np.where(at_short, short, long), np.where(at_short, long, short)
        for _ in range(_HALVINGS_IN_FLOATS if (at_short != at_long).any() else 0):
            middle = np.sqrt(inside * outside)
            holds = hold(middle)
            inside, outside = np.where(holds, middle, inside), np.where(holds, outside, middle)
        return np.where(at_short != at_long, inside, np.nan)

    def exactly(
        self, start: Any, way: Any, span: tuple[Fraction, Fraction], slack: Fraction, work: Work
    ) -> Fraction | None:
        """The same for one line, between the two lengths of the `span`.

        Of the lengths at which the conditions hold, it is the simplest within a share `slack` of
        the boundary. So a boundary that is a simple fraction is met exactly.
        """

        def hold(length: Fraction) -> bool:
            work.spend(self._evaluating + _WORK_FOR_AN_ENTRY * len(start))
            values = fold(self._nodes, EXACT, dict(enumerate(start + length * way)), self._parts)
            return all(values[condition] for condition in self._conditions)

        (short, longest), long = span, Fraction(1)
        at_short = hold(short)
        # Long steps come last, since exp() of one may be past the limits of exact arithmetic.
        while hold(long) == at_short:
            if long >= longest:
                return None
            short, long = long, max(long * long, Fraction(2))
        while long - short > slack * short:
            middle = _between(short, long)
            short, long = (middle, long) if hold(middle) == at_short else (short, middle)
        if hold(simplest := _simplest_between(short, long)):
            return simplest
        if at_short:
            return _simplest_between(short * (1 - slack), short)
        return _simplest_between(long, long * (1 + slack))


def _between(short: Fraction, long: Fraction) -> Fraction:
    """Their mean: about the geometric one, while they are far apart."""
    doublings = int(long / short).bit_length() - 1
    return short * 2 ** (doublings // 2) if doublings > 1 else (short + long) / 2


def _simplest_between(low: Fraction, high: Fraction) -> Fraction:
    """The fraction with the least denominator in a closed interval, by continued fractions."""
    if math.ceil(low) <= high:
        return Fraction(math.ceil(low))
    whole = math.floor(low)
    return whole + 1 / _simplest_between(1 / (high - whole), 1 / (low - whole))


def ties(statement: Statement, domains: Sequence[Domain]) -> Iterator[Tie]:
    """One for each variable that an assumed inequality mentions."""
    nodes = statement.nodes
    assumed = conjuncts(statement, [s.condition for s in statement.steps if s.kind == "assume"])
    # The variables are the first nodes, and each other node comes after its arguments.
    mentioned = [{place} for place, domain in enumerate(domains) for _ in range(domain.count)]
    for node in nodes[len(mentioned) :]:
        mentioned.append(set().union(*(mentioned[arg] for arg in node.args)))
    for place in range(len(domains)):
        if conditions := [c for c in assumed if place in mentioned[c] and nodes[c].op != "eq"]:
            yield Tie(statement, place, conditions)
