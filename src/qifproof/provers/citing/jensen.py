"""Instances of Jensen's inequality, the one law of a convex function, at the calls in play.

Weights are taken from the coefficients that the calls have in the goal, from the distributions in
play, and from the order of three points. The samples say which point is then the mean.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np

from qifproof.checker.citing import jensen
from qifproof.logic.functions.convex import COEFFICIENTS, CONVEX, JENSEN, Interval
from qifproof.logic.instances import instance, instantiated
from qifproof.logic.operators import BINDERS
from qifproof.logic.statement import Size, Step
from qifproof.logic.substitution import interval_of
from qifproof.provers.citing.index import Citable
from qifproof.provers.citing.pool import Instance, Item
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms
from qifproof.provers.encoding import carried_data, number_data

_MOST_POINTS, _MOST_POINTS_IN_ANY_ORDER, _MOST_IN_A_MEAN = 8, 4, 3
_LARGEST_DENOMINATOR = 60


class _Addend(NamedTuple):
    """A call times its `weight`, for all values of the generic `indices`."""

    call: int
    weight: int
    indices: tuple[int, ...] = ()


@cache
def _law(interval: Interval) -> Citable:
    ends = [None if end is None else number_data(end) for end in interval]
    return Citable({"law": JENSEN, "on": ends, **carried_data(jensen(interval))}, [], ())


class Jensen:
    """For the calls in some conditions, of which the first is the goal."""

    def __init__(self, terms: Terms, samples: Samples, conditions: Sequence[int]) -> None:
        self._terms, self._samples, self._goal = terms, samples, conditions[0]
        # For each condition and function, the calls with their coefficients.
        self._addends = defaultdict[tuple[int, tuple[int, ...]], list[_Addend]](list)
        self._calls = defaultdict[tuple[int, ...], list[_Addend]](list)
        for condition in conditions:
            for addend in self._merged(self._in(condition)):
                function = terms.nodes[addend.call].args[1:]
                self._addends[condition, function].append(addend)
                if all(addend.call != other.call for other in self._calls[function]):
                    self._calls[function].append(addend)

    def _in(self, node: int, beside: int | None = None) -> Iterator[_Addend]:
        """The calls in a term. In a comparison, those on the left count as negative."""
        terms, (op, args, _) = self._terms, self._terms.nodes[node]
        beside = node if beside is None else beside
        if not any(terms.op(part) == CONVEX.name for part in terms.parts([node])):
            return
        if op == CONVEX.name:
            yield _Addend(node, terms.number(1))
            yield from (each._replace(weight=terms.number(0)) for each in self._in(args[0], beside))
        elif op in BINDERS:
            if (index := terms.fresh_index(terms.axis_of(node), node, beside)) is not None:
                body = terms.body_at(node, index)
                for each in self._in(body, terms.add("and", beside, index)):
                    yield each._replace(indices=(index, *each.indices))
        else:
            for place, arg in enumerate(args):
                for each in self._in(arg, beside):
                    yield each._replace(weight=self._through(op, args, place, each.weight))

    def _through(self, op: str, args: Sequence[int], place: int, weight: int) -> int:
        terms = self._terms
        if op == "mul":
            return terms.joined(op, [*args[:place], weight, *args[place + 1 :]])
        if op in ("div", "ratio") and place == 0:
            return terms.add(op, weight, *args[1:2], *[terms.number(0)] * (op == "ratio"))
        if op == "where" and place:
            branches = (weight, terms.number(0)) if place == 1 else (terms.number(0), weight)
            return terms.add(op, args[0], *branches)
        return terms.scaled(-1, weight) if op in ("le", "lt", "eq") and place == 0 else weight

    def _merged(self, addends: Iterator[_Addend]) -> Iterator[_Addend]:
        weights = defaultdict[tuple[int, tuple[int, ...]], list[int]](list)
        for call, weight, indices in addends:
            weights[call, indices].append(weight)
        for (call, indices), each in weights.items():
            yield _Addend(call, self._terms.joined("add", each), indices)

    def _point(self, addend: _Addend) -> int:
        return self._terms.nodes[addend.call].args[0]

    def _instance(self, mean: _Addend, parts: Sequence[_Addend]) -> Instance:
        """The parts are single calls, or else there is one."""
        terms, indices = self._terms, parts[0].indices
        axis: tuple[Size, ...] = tuple(terms.sizes[terms.axis_of(i)] for i in indices)
        vectors = [*(part.weight for part in parts), *map(self._point, parts)]
        entries = (terms.abstracted(entry, indices) for entry in vectors)
        arguments = (*entries, self._point(mean), *terms.nodes[mean.call].args[COEFFICIENTS])
        law = _law(interval_of(terms.nodes, mean.call))
        step = Step("use", 0, law.statement, arguments, (axis or (len(parts),),))
        *hypotheses, result = (s.condition for s in instantiated(terms.table, terms.sizes, step))
        return Instance(law, step, tuple(hypotheses), (result,), ())

    def _holding(self, mean: _Addend, parts: Sequence[_Addend]) -> Iterator[Instance]:
        if not mean.indices and all(mean.call != part.call for part in parts):
            found = self._instance(mean, parts)
            if all(map(self._samples.holds, found.hypotheses[::-1])):
                yield found

    def _with_sign(self, addends: Sequence[_Addend], side: int) -> list[_Addend]:
        """Those whose weight has this sign, with it made positive."""
        terms, zero = self._terms, self._terms.number(0)
        turned = (each._replace(weight=terms.scaled(side, each.weight)) for each in addends)
        return [
            each
            for each in turned
            if self._samples.holds(terms.add("le", zero, each.weight))
            and not self._samples.holds(terms.add("le", each.weight, zero))
        ]

    def by_coefficients(self, items: Sequence[Item]) -> Iterator[Instance]:
        """With the weights that the calls have, or else those of a distribution among the items."""
        for (_, function), addends in self._addends.items():
            for side in 1, -1:
                above = self._with_sign(addends, side)
                singles = [each for each in above if not each.indices]
                groups = [[each] for each in above] + [singles] * (len(singles) > 1)
                for mean, parts in itertools.product(self._calls[function], groups):
                    yield from self._holding(mean, parts)
        for calls in self._calls.values():
            for family in (each for each in calls if len(each.indices) == 1):
                for mean, weight in itertools.product(
                    calls, self._laws_on(family.indices[0], items)
                ):
                    yield from self._holding(mean, [family._replace(weight=weight)])

    def _laws_on(self, index: int, items: Sequence[Item]) -> list[int]:
        terms = self._terms
        axes = ((terms.sizes[terms.axis_of(index)],),)
        laws = (item for item in items if item.kind == "Prior" and item.axes == axes)
        return [*(terms.opened(law.entries[0], index) for law in laws), terms.number(1)]

    def _singles(self, most: int) -> Iterator[list[_Addend]]:
        for calls in self._calls.values():
            if len(own := [each for each in calls if not each.indices]) <= most:
                yield own

    def by_means(self) -> Iterator[Instance]:
        """Where one point is a mean of a few others, with constant weights or by its order."""
        for calls in self._singles(_MOST_POINTS):
            for mean in calls:
                others = [each for each in calls if each != mean]
                for count in range(1, _MOST_IN_A_MEAN + 1):
                    for parts in itertools.combinations(others, count):
                        if weighted := self._with_constant_weights(mean, parts):
                            yield from self._holding(mean, weighted)
            for low, mean, high in itertools.permutations(calls, 3):
                if not self._with_constant_weights(mean, (low, high)):
                    yield from self._holding(mean, self._chord(low, mean, high))

    def _with_constant_weights(self, mean: _Addend, parts: Sequence[_Addend]) -> list[_Addend]:
        samples, terms = self._samples, self._terms
        wanted, *columns = (
            np.append(samples.values(self._point(each))[samples.given], 1)
            for each in (mean, *parts)
        )
        matrix = np.transpose(columns)
        if not (np.isfinite(matrix).all() and np.isfinite(wanted).all()):
            return []
        solution = np.linalg.lstsq(matrix, wanted, rcond=None)[0]
        weights = [Fraction(each).limit_denominator(_LARGEST_DENOMINATOR) for each in solution]
        if min(weights) <= 0 or not np.allclose(matrix @ np.array(weights, float), wanted):
            return []
        return [p._replace(weight=terms.number(w)) for p, w in zip(parts, weights, strict=True)]

    def _chord(self, low: _Addend, mean: _Addend, high: _Addend) -> list[_Addend]:
        def gap(one: _Addend, other: _Addend) -> int:
            return self._terms.add(
                "add", self._point(other), self._terms.scaled(-1, self._point(one))
            )

        return [low._replace(weight=gap(mean, high)), high._replace(weight=gap(low, mean))]

    def in_any_order(self) -> Iterator[Instance]:
        """Conditional ones, for each order that three points have at some samples, and for ties."""
        terms, samples = self._terms, self._samples
        for calls in self._singles(_MOST_POINTS_IN_ANY_ORDER):
            chords = ((m, self._chord(a, m, b)) for a, m, b in itertools.permutations(calls, 3))
            pairs = itertools.permutations(calls, 2)
            ties = ((mean, [other._replace(weight=terms.number(1))]) for mean, other in pairs)
            for mean, parts in (*chords, *ties):
                found = self._instance(mean, parts)
                is_met = samples.values(terms.add("and", *found.hypotheses))[samples.given] > 0
                is_generic = terms.support(*found.step.arguments).indices
                if (is_met.any() or len(parts) == 1) and not is_met.all() and not is_generic:
                    said = instance(terms.table, terms.sizes, found.step)
                    yield found._replace(hypotheses=(), results=(said,), is_conditional=True)
