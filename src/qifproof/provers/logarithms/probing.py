"""Terms and conditions at sample points, in floats. That only suggests what to try."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import TRANSCENDENTAL
from qifproof.logic.statement import HYPOTHESES, Statement, depends_on
from qifproof.provers.batches import Batch
from qifproof.provers.logarithms.terms import Terms
from qifproof.provers.sampling.estimates import Floats, floats
from qifproof.provers.sampling.points import sample, uniform_point

Truths = Any  # an array with a truth value for each sample
_SIZES, _DRAWS, _DRAWS_AT_A_FIXED_SIZE = (2, 3, 4), 16, 80
_MIXING_SHARES = (0.5, 0.05)  # of another sample, in the points that lie near each


class Probe:
    """Samples drawn to meet the algebraic hypotheses. Within one, all named sizes are equal."""

    def __init__(
        self, terms: Terms, domains: Sequence[Domain], known: Sequence[Sequence[Fraction]]
    ) -> None:
        self._terms, self._batches, statement = terms, list[Batch](), terms.statement
        hypotheses = (step for step in statement.steps if step.kind in HYPOTHESES)
        steps = (step for step in hypotheses if not self._is_transcendental(step.condition))
        algebraic = replace(statement, steps=tuple(steps))
        if domains:
            for size in _SIZES if statement.sizes else (1,):
                with suppress(PastLimit, Rejected):
                    points = _samples(algebraic, domains, size, known)
                    self._add_batch(size, points)
        if not statement.variables:
            the_empty_point = np.zeros((1, 0))
            self._add_batch(1, the_empty_point)

    def _add_batch(self, size: int, points: Floats) -> None:
        terms = self._terms
        self._batches.append(Batch(terms.table, terms.statement.shapes, size, points, terms.work))

    def has_log(self, node: int) -> bool:
        return depends_on(self._terms.table.nodes, node, "log")

    def _is_transcendental(self, node: int) -> bool:
        return depends_on(self._terms.table.nodes, node, *TRANSCENDENTAL)

    def values(self, node: int) -> Floats:
        """At each sample. The node must have no free index."""
        return np.concatenate([[], *(batch.values(node) for batch in self._batches)])

    def holds(self, *conditions: int) -> Truths:
        return self.values(self._terms.table.add("and", *conditions)) > 0

    def given(self, step: int, *, logs: bool = True) -> Truths:
        """Where the earlier steps hold; without `logs`, those that have none."""
        earlier = (s.condition for s in self._terms.statement.steps[:step] if s.kind != "use")
        return self.holds(*(c for c in earlier if logs or not self.has_log(c)))


def _samples(
    statement: Statement, domains: Sequence[Domain], size: int, known: Sequence[Sequence[Fraction]]
) -> Floats:
    instance = at_sizes(statement, (size,) * len(statement.sizes))
    sized = [domain.at(dict.fromkeys(statement.sizes, size)) for domain in domains]
    count = _DRAWS if statement.sizes else _DRAWS_AT_A_FIXED_SIZE
    points = [*sample(instance, sized, count, list(map(tuple, known))), uniform_point(sized)]
    drawn = np.array(list(map(floats, points)))
    # A bound is most likely to fail near the simple points, at which it is tight.
    others = np.roll(drawn, 1, axis=0)
    return np.vstack([drawn, *((1 - share) * drawn + share * others for share in _MIXING_SHARES)])
