"""A claim's terms at sample points, in floats. That only suggests what to try.

Terms that agree at a few generic points are most likely equal, however they are written: so π·(C·R)
is found to be (π·C)·R, and a sum to be a divergence. Each such guess is proved before it is used.
"""

import copy
from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import Size, Statement
from qifproof.provers.batches import Batch
from qifproof.provers.citing.atoms import is_condition
from qifproof.provers.citing.drawing import GENERIC, ROUGH, drawn
from qifproof.provers.citing.terms import Terms
from qifproof.provers.sampling.estimates import Floats

_ENOUGH, _LEAST_OF_EACH_TRUTH, _RARE = 8, 3, 0.015
_DIGITS, _LEAST_SPREAD = 7, 1e-7
_SIMPLE = [Fraction(top, 2) for top in (0, 1, -1, 2, -2, 4, -4)]


class Affine(NamedTuple):
    """One term is `times` another, plus a constant."""

    times: Fraction
    plus: Fraction


class Samples:
    """`given` says at which of them the hypotheses hold. Every named axis has the same `size`."""

    def __init__(self, terms: Terms, domains: Sequence[Domain], statement: Statement) -> None:
        """The `statement` has the hypotheses, and the claim's variables."""
        self._terms, self._keys = terms, dict[int, Hashable]()
        self.size, points = drawn(statement, domains)
        self._batch = Batch(terms.table, statement.shapes, self.size, points, terms.work)
        self.given, self._holding = np.ones(len(points), bool), dict[int, bool]()

    def where(self, hypotheses: Sequence[int]) -> "Samples":
        """The same samples, of which only those count that meet these."""
        restricted = copy.copy(self)
        restricted.given = self.values(self._terms.add("and", *hypotheses)) > 0
        restricted._holding = {}
        return restricted

    @property
    def are_enough(self) -> bool:
        """Whether so many count that a conjecture is worth a try if it holds on them."""
        return bool(self.given.sum() >= _ENOUGH)

    def values(self, node: int) -> Floats:
        """At each sample, which has its own choice of the generic indices."""
        return self._batch.values(node)

    def holds(self, condition: int) -> bool:
        """Whether it seems to follow from the hypotheses."""
        if condition not in self._holding:
            margins = self.values(self._terms.for_all(condition))[self.given]
            # A product of small probabilities can pass for 0, but only at a rare sample.
            is_rare = (margins <= 0).sum() <= _RARE * len(margins)
            self._holding[condition] = bool(is_rare and (margins > -_LEAST_SPREAD).all())
        return self._holding[condition]

    def cells(self, entries: Sequence[int], factors: Sequence[Size]) -> Floats:
        """A table whose axes have these factors, at the generic samples: a row for each cell."""
        fixed = [k for k, factor in enumerate(factors) if isinstance(factor, int)]
        named = [k for k, factor in enumerate(factors) if isinstance(factor, str)]
        shape = (*[self.size] * len(named), GENERIC)
        each = [np.broadcast_to(self._batch.cells(e)[..., :GENERIC], shape) for e in entries]
        table = np.reshape(each, (*(int(factors[k]) for k in fixed), *shape))
        return table.transpose(*np.argsort(fixed + named), -1).reshape(-1, GENERIC)

    def each_index(self, node: int, index: int) -> Floats:
        """A term at the samples that count, for every value of a generic index."""
        cells = self._batch.cells(self._terms.abstracted(node, [index]))
        count = len(self.given)
        return np.broadcast_to(cells, (self.size, count))[:, self.given].ravel()

    def key(self, condition: int) -> Hashable:
        """The same for equivalent conditions, as far as the samples can tell them from others."""
        op, sides, _ = self._terms.nodes[condition]
        if op == "eq":  # Every identity has the same margins.
            return frozenset(_rounded(self.values(side)[:GENERIC]) for side in sides)
        if condition not in self._keys:
            margins = self.values(condition)
            truths = margins[: GENERIC + ROUGH] > 0
            is_telling = min(truths.sum(), (~truths).sum()) >= _LEAST_OF_EACH_TRUTH
            self._keys[condition] = truths.tobytes() if is_telling else _rounded(margins[:GENERIC])
            # Conditions that fail alike at every generic point, as independences do, may differ.
            if not is_telling and margins[0] <= 0 and (margins[:GENERIC] == margins[0]).all():
                self._keys[condition] = condition
        return self._keys[condition]

    def shape(self, node: int) -> Hashable | None:
        """The same for a number and its affine images. None for a constant."""
        if node not in self._keys:
            shape = abs(shapes(self.values(node)[:GENERIC]))
            self._keys[node] = None if np.isnan(shape) else _rounded([shape])
        return self._keys[node]

    def likeness(self, node: int) -> Hashable:
        """The same for conditions with one key, and for numbers of one shape."""
        return self.key(node) if is_condition(self._terms, node) else self.shape(node) or node

    def constant(self, node: int) -> Fraction | None:
        """Its value, if that is one simple number throughout."""
        values = self.values(node)[:GENERIC]
        return next((c for c in _SIMPLE if abs(values - float(c)).max() < _LEAST_SPREAD), None)

    def affine(self, node: int, other: int) -> Affine | None:
        """How the node follows from another of its `shape`, if that is by simple numbers."""
        ours, theirs = self.values(node)[:GENERIC], self.values(other)[:GENERIC]
        for times in _SIMPLE[1:]:
            rest = ours - float(times) * theirs
            for plus in _SIMPLE if np.ptp(rest) < _LEAST_SPREAD else ():
                if abs(rest[0] - float(plus)) < _LEAST_SPREAD:
                    return Affine(times, plus)
        return None


def fingerprint(cells: Floats) -> Hashable:
    """The same for equal tables."""
    return _rounded(np.sqrt(np.arange(2, 2 + len(cells))) @ cells)


def shapes(values: Any) -> Any:
    """What increasing affine maps keep of a term. The generic samples are on the last axis."""
    with np.errstate(all="ignore"):
        centred = values - values.mean(axis=-1, keepdims=True)
        spread = np.sqrt((centred**2).sum(axis=-1))
        along = centred @ np.sqrt(np.arange(2, 2 + GENERIC))
        return np.where(spread > _LEAST_SPREAD, along / spread, np.nan)


def _rounded(values: Any) -> Hashable:
    return bytes((np.round(values, _DIGITS) + 0.0).tobytes())  # Adding 0 turns −0 into 0.
