"""A claim's terms at sample points, in floats. That only suggests what to try.

Terms that agree at a few generic points are most likely equal, however they are written: so π·(C·R)
is found to be (π·C)·R, and a sum to be a divergence. Each such guess is proved before it is used.
"""

import copy
from collections.abc import Hashable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import TRANSCENDENTAL
from qifproof.logic.statement import HYPOTHESES, Size, Statement, depends_on
from qifproof.provers.batches import Batch
from qifproof.provers.citing.atoms import is_condition
from qifproof.provers.citing.terms import Terms
from qifproof.provers.sampling.estimates import Floats, floats
from qifproof.provers.sampling.points import sample, uniform_point, up_to_hypotheses

GENERIC = 5  # The first so many samples lie inside the domains, and ignore the other hypotheses.
_ROUGH, _DRAWS, _ENOUGH = 150, 24, 8
_SIZES = (3, 2, 4)  # The first at which the hypotheses can be met is that of every named axis.
_DIGITS, _LEAST_SPREAD = 7, 1e-7
# A rough sample drops one of these shares of its entries. In some, all distributions are close.
_DROPPED, _CLOSE = (0, 0, 0, 0, 0.3, 0.5, 1), 0.3
_CONCENTRATIONS, _DISTANCES, _REACHES = (0.3, 1, 5), (0.5, 0.1, 0.03), (0.05, 1, 1, 5, 30)
_LEAST_OF_EACH_TRUTH, _RARE = 3, 0.015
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
        chance, names = np.random.default_rng(0), statement.sizes
        for self.size in _SIZES if names else _SIZES[:1]:
            sized = [domain.at(dict.fromkeys(names, self.size)) for domain in domains]
            if (drawn := _meeting_the_hypotheses(statement, sized, self.size)) is not None:
                break
        blocks = [_generic(sized, chance), _rough(sized, chance)]
        if drawn is not None and len(drawn):
            # A bound is most likely to fail near the simple points, at which it is tight.
            others = np.roll(drawn, 1, axis=0)
            blocks += [drawn, *((1 - share) * drawn + share * others for share in _DISTANCES)]
        points = np.vstack(blocks)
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
            truths = margins[: GENERIC + _ROUGH] > 0
            is_telling = min(truths.sum(), (~truths).sum()) >= _LEAST_OF_EACH_TRUTH
            self._keys[condition] = truths.tobytes() if is_telling else _rounded(margins[:GENERIC])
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
    """A number that increasing affine maps keep, from values at the generic samples along the last axis."""
    with np.errstate(all="ignore"):
        centred = values - values.mean(axis=-1, keepdims=True)
        spread = np.sqrt((centred**2).sum(axis=-1))
        along = centred @ np.sqrt(np.arange(2, 2 + GENERIC))
        return np.where(spread > _LEAST_SPREAD, along / spread, np.nan)


def _rounded(values: Any) -> Hashable:
    return (np.round(values, _DIGITS) + 0.0).tobytes()  # Adding 0 turns −0 into 0.


def _meeting_the_hypotheses(
    statement: Statement, domains: Sequence[Domain], size: int
) -> Floats | None:
    """Exact draws can meet equations. There is no need for any without an `assume`."""
    steps = (step for step in statement.steps if step.kind in HYPOTHESES)
    algebraic = [s for s in steps if not depends_on(statement.nodes, s.condition, *TRANSCENDENTAL)]
    if all(step.kind == "domain" for step in algebraic):
        return np.array([floats(uniform_point(domains))])
    hypotheses = up_to_hypotheses(
        Statement(statement.parameters, statement.nodes, tuple(algebraic))
    )
    with suppress(PastLimit, Rejected):
        instance = at_sizes(hypotheses, (size,) * len(statement.sizes))
        if points := sample(instance, domains, _DRAWS):
            return np.array(list(map(floats, points)))
    return None


def _generic(domains: Sequence[Domain], chance: np.random.Generator) -> Floats:
    blocks = [np.zeros((GENERIC, 0))]
    for domain in domains:
        blocks += [chance.dirichlet([0.8] * len(run), GENERIC) for run in domain.simplices]
        if not domain.simplices:
            blocks.append(_within(domain, chance.random((GENERIC, domain.count)), 1))
    return np.hstack(blocks)


def _rough(domains: Sequence[Domain], chance: np.random.Generator) -> Floats:
    """With zeros, even where a domain has none, and with distributions that nearly agree."""

    def each(options: Sequence[float]) -> Floats:
        return chance.choice(options, (_ROUGH, 1))

    dropping, is_close = each(_DROPPED), chance.random((_ROUGH, 1)) < _CLOSE
    distance = np.where(is_close, each((*_DISTANCES, 0)), 1)
    blocks, centres = [np.zeros((_ROUGH, 0))], dict[int, Floats]()
    for domain in domains:
        for run in domain.simplices:
            weights = chance.gamma(each(_CONCENTRATIONS), size=(_ROUGH, len(run))) + 0.02
            dropped = chance.random(weights.shape) < dropping
            weights[dropped & (weights < weights.max(axis=1, keepdims=True))] = 0
            own = weights / weights.sum(axis=1, keepdims=True)
            blocks.append(distance * own + (1 - distance) * centres.setdefault(len(run), own))
        if not domain.simplices:
            shares = np.clip(chance.uniform(-0.1, 1.1, (_ROUGH, domain.count)), 0, 1)
            blocks.append(_within(domain, shares, each(_REACHES)))
    return np.hstack(blocks)


def _within(domain: Domain, shares: Floats, reach: Any) -> Floats:
    """The numbers at these shares of the interval. `reach` stands in for a missing bound."""
    low, high = (None if end is None else floats([end])[0] for end in (domain.low, domain.high))
    if low is not None:
        return np.asarray(low + shares * (reach if high is None else high - low))
    return np.asarray((2 * shares - 1) * reach if high is None else high - shares * reach)
