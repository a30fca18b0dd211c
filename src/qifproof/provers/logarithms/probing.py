"""Terms and conditions at sample points, in floats. That only suggests what to try."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.folding import fold
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import BINDERS, OPERATORS, TRANSCENDENTAL
from qifproof.logic.statement import HYPOTHESES, Statement, beneath, depends_on
from qifproof.provers.logarithms.terms import Terms
from qifproof.provers.sampling.estimates import MEANINGS, Floats, floats
from qifproof.provers.sampling.points import sample, uniform_point

Truths = Any  # an array with a truth value for each sample
_SIZES, _DRAWS, _DRAWS_AT_A_FIXED_SIZE = (2, 3, 4), 16, 80
_MIXING_SHARES = (0.5, 0.05)  # of another sample, in the points that lie near each
_WORK_FOR_A_NODE = 10
_REDUCTIONS: dict[str, Any] = {
    "add": np.sum,
    "max": np.max,
    "min": np.min,
    "and": np.min,
    "or": np.max,
}


class Probe:
    """Samples drawn to meet the algebraic hypotheses. Within one, all named sizes are equal."""

    def __init__(
        self, terms: Terms, domains: Sequence[Domain], known: Sequence[Sequence[Fraction]]
    ) -> None:
        self._terms, self._batches, statement = terms, list[_Batch](), terms.statement
        hypotheses = (step for step in statement.steps if step.kind in HYPOTHESES)
        steps = (step for step in hypotheses if not self._is_transcendental(step.condition))
        algebraic = replace(statement, steps=tuple(steps))
        if domains:
            for size in _SIZES if statement.sizes else (1,):
                with suppress(PastLimit, Rejected):
                    points = _samples(algebraic, domains, size, known)
                    self._batches.append(_Batch(terms, size, points))
        if not statement.variables:
            the_empty_point = np.zeros((1, 0))
            self._batches.append(_Batch(terms, 1, the_empty_point))

    def has_log(self, node: int) -> bool:
        return depends_on(self._terms.table.nodes, node, "log")

    def _is_transcendental(self, node: int) -> bool:
        return depends_on(self._terms.table.nodes, node, *TRANSCENDENTAL)

    def values(self, node: int) -> Floats:
        """At each sample. The node must have no free index."""
        with np.errstate(all="ignore"):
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


class _Batch:
    """The samples at one size.

    The last axis of a value runs over the samples. Before it is an axis for each binder around the
    node, with the innermost last.
    """

    def __init__(self, terms: Terms, size: int, points: Floats) -> None:
        self._terms, self._size, self._count = terms, size, len(points)
        self._values: dict[int, Any] = {}
        columns = points.T
        for variable, shape in enumerate(terms.statement.shapes):
            lengths = [size if isinstance(length, str) else length for length in shape]
            own, columns = np.split(columns, [int(np.prod(lengths))])
            self._values[variable] = own.reshape(*lengths, self._count)
        self._meanings = {
            **MEANINGS,
            **{op: partial(self._over, op) for op in BINDERS},
            "size": lambda: float(size),
            "first": lambda: 0,
            "bound": self._bound_index,
            "at": self._entry,
            "same": lambda one, other: np.where(one == other, 1.0, -1.0),
        }

    def values(self, node: int) -> Floats:
        nodes = self._terms.table.nodes
        new = [part for part in beneath(nodes, [node]) if part not in self._values]
        self._terms.work.spend(_WORK_FOR_A_NODE * len(new))
        return np.broadcast_to(fold(nodes, self._meanings, self._values, new)[node], self._count)

    def _bound_index(self, de_bruijn_index: Fraction) -> Any:
        """Every index, along its binder's axis. The inner binders and the samples come after."""
        later_axes = (1,) * (int(de_bruijn_index) + 1)
        return np.arange(self._size).reshape(-1, *later_axes)

    def _over(self, op: str, body: Any) -> Any:
        """Reduce the axis of the innermost binder."""
        shape = np.broadcast_shapes(np.shape(body), (self._size, 1))
        reduced = np.argmax if op == "argmax_over" else _REDUCTIONS[OPERATORS[op].unrolled]
        return reduced(np.broadcast_to(body, shape), axis=-2)

    def _entry(self, table: Any, *indices: Any) -> Any:
        return table[*(np.asarray(index, int) for index in indices), np.arange(self._count)]
