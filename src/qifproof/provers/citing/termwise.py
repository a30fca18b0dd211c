"""One term at a time: a comparison of sums, from one of their summands.

The summands over one axis are gathered, and all else is spread over the indices by distributions,
which sum to 1. Those multipliers are found at the samples, by a linear program.
"""

import itertools
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from qifproof.logic.statement import NodeTable, Parameter, Statement, Step
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms
from qifproof.provers.linear_programs import least_in_floats

_DENOMINATORS = (1, 2, 3, 4, 6, 12)
_MOST_WEIGHTS = 5


class Summed(NamedTuple):
    """The goal compares 0 with Σ (summand + Σ multiplier·weight), over a `generic` index.

    Each of the weights sums to 1. `each` is the same comparison for one index.
    """

    generic: int
    summand: int
    weights: Sequence[int]
    multipliers: Sequence[int]
    each: int


class _Gathered(NamedTuple):
    """A term as Σ `inside`, over an index, plus the sum of `outside`."""

    inside: list[int]
    outside: list[int]


def one_term_at_a_time(
    terms: Terms, samples: Samples, goal: int, laws: Sequence[tuple[int, int]]
) -> Iterator[Summed]:
    """`laws` are the axis and the entry of each distribution in play."""
    op, sides, _ = terms.nodes[goal]
    if op not in ("le", "lt", "eq") or not samples.are_enough:
        return
    seen = set[int]()
    for axis, last in itertools.product(range(len(terms.statement.sizes)), (True, False)):
        if (index := terms.fresh_index(axis, goal)) is None:
            continue
        low, high = (_gathered(terms, side, index, last) for side in sides)
        inside = [*high.inside, *(terms.scaled(-1, each) for each in low.inside)]
        outside = [*high.outside, *(terms.scaled(-1, each) for each in low.outside)]
        if not inside or (summand := terms.joined("add", inside)) in seen:
            continue
        seen.add(summand)
        weights = sorted((terms.opened(e, index) for own, e in laws if own == axis), key=terms.size)
        uniform = terms.add("div", terms.number(1), terms.add("size", value=axis))
        spread = _Spreading(terms, samples, op, index, [*weights[:_MOST_WEIGHTS], uniform])
        yield from spread.of(inside, outside)


def _gathered(terms: Terms, node: int, index: int, last: bool) -> _Gathered:
    """Of a product of sums, only the `last` or else the first is opened."""
    op, args, _ = terms.nodes[node]
    if op == "add":
        parts = [_gathered(terms, arg, index, last) for arg in args]
        return _Gathered(
            *([each for part in side for each in part] for side in zip(*parts, strict=True))
        )
    if op == "sum_over":
        if terms.axis_of(node) == terms.axis_of(index):
            return _Gathered([terms.body_at(node, index)], [])
        if (other := terms.fresh_index(terms.axis_of(node), node)) is not None:
            inner = _gathered(terms, terms.body_at(node, other), index, last)
            if inner.inside:
                return _Gathered(
                    *([terms.bound(op, [other], each) for each in side] for side in inner)
                )
    places = range(len(args)) if op == "mul" else range(1) if op == "div" else range(0)
    for place in reversed(places) if last else places:
        if (
            args.count(args[place]) == 1
            and (inner := _gathered(terms, args[place], index, last)).inside
        ):
            before, after = args[:place], args[place + 1 :]
            return _Gathered(
                *([terms.add(op, *before, each, *after) for each in side] for side in inner)
            )
    return _Gathered([], [] if node == terms.number(0) else [node])


class _Column(NamedTuple):
    """A term that may be added to the summand: `moved`, and `amount` times a weight."""

    amount: int
    weight: int
    moved: int | None = None


class _Spreading:
    def __init__(
        self, terms: Terms, samples: Samples, op: str, index: int, weights: Sequence[int]
    ) -> None:
        self._terms, self._samples, self._op = terms, samples, op
        self._index, self._weights = index, weights

    def of(self, inside: Sequence[int], outside: Sequence[int]) -> Iterator[Summed]:
        """Each addend that is outside is spread whole. More may be spread, if it sums to 0."""
        terms, one = self._terms, self._terms.number(1)
        wholes = [(addend, 1.0) for addend in outside] + [(one, 0.0)]
        columns = [_Column(amount, weight) for amount, _ in wholes for weight in self._weights]
        # A sum may give way to its value, spread by a weight.
        for each in inside if any(map(self._has_a_further_sum, inside)) else ():
            total = terms.scaled(-1, terms.bound("sum_over", [self._index], each))
            columns += (_Column(total, weight, each) for weight in self._weights[:-1])
        count = len(self._weights)
        sums = np.zeros((len(wholes), len(columns)))
        for row in range(len(wholes)):
            sums[row, row * count : (row + 1) * count] = 1
        totals = np.array([total for _, total in wholes])
        base = self._samples.each_index(terms.joined("add", inside), self._index)
        cells = np.array([self._samples.each_index(self._term(c), self._index) for c in columns]).T
        if not (np.isfinite(cells).all() and np.isfinite(base).all()):
            return
        # Where it makes no difference, the earlier columns are the plainer ones.
        costs = 1 + np.arange(len(columns)) / len(columns)
        found = least_in_floats(
            costs, cells, -base, sums, totals, terms.work, tight=self._op == "eq"
        )
        for denominator in _DENOMINATORS if found is not None else ():
            shares = [Fraction(round(share * denominator), denominator) for share in found]
            if all(
                sum(shares[k * count : (k + 1) * count]) == total for k, total in enumerate(totals)
            ):
                summed = self._summed(
                    inside, [(s, c) for s, c in zip(shares, columns, strict=True) if s]
                )
                if self._samples.holds(summed.each):
                    yield summed
                    return

    def _has_a_further_sum(self, summand: int) -> bool:
        """Whether it has one over the same axis, which depends on the index."""
        terms, index = self._terms, self._index
        sums = (node for node in terms.parts([summand]) if terms.op(node) == "sum_over")
        on_the_axis = (node for node in sums if terms.axis_of(node) == terms.axis_of(index))
        return any(index in terms.support(node).indices for node in on_the_axis)

    def _term(self, column: _Column) -> int:
        spread = self._terms.joined("mul", [column.amount, column.weight])
        return spread if column.moved is None else self._terms.add("add", column.moved, spread)

    def _summed(self, inside: Sequence[int], chosen: Sequence[tuple[Fraction, _Column]]) -> Summed:
        terms = self._terms
        moved = [terms.scaled(share, c.moved) for share, c in chosen if c.moved is not None]
        weights = list(dict.fromkeys(column.weight for _, column in chosen))
        multipliers = [
            terms.joined(
                "add", (terms.scaled(s, c.amount) for s, c in chosen if c.weight == weight)
            )
            for weight in weights
        ]
        summand = terms.joined("add", [*inside, *moved])
        spread = (terms.joined("mul", pair) for pair in zip(multipliers, weights, strict=True))
        each = terms.add(self._op, terms.number(0), terms.joined("add", [summand, *spread]))
        return Summed(self._index, summand, weights, multipliers, each)


@cache
def summing_lemma(op: str, count: int) -> Statement:
    """If 0 ≤ s[x] + Σⱼ mⱼ·wⱼ[x] for all x, and each wⱼ sums to 1, then 0 ≤ Σ s + Σⱼ mⱼ."""
    table = NodeTable()
    summand, *others = (table.add("var", value=number) for number in range(1 + 2 * count))
    zero, x = table.add("const"), table.add("bound")
    weights, multipliers = [table.add("at", each, x) for each in others[:count]], others[count:]
    term = table.add("at", summand, x)

    def total(body: int) -> int:
        return table.add("sum_over", body)

    def above_zero(*addends: Any) -> int:
        return table.add(op, zero, table.add("add", *addends))

    steps = [
        Step("domain", table.add("eq", total(w), table.add("const", value=1))) for w in weights
    ]
    spread = (table.add("mul", *pair) for pair in zip(multipliers, weights, strict=True))
    steps.append(Step("assume", table.add("for_all", above_zero(term, *spread))))
    steps.append(Step("conclusion", above_zero(total(term), *multipliers)))
    shapes = [("n",)] * (1 + count) + [()] * count
    parameters = (Parameter(f"v{number}", shape) for number, shape in enumerate(shapes))
    return Statement(tuple(parameters), tuple(table.nodes), tuple(steps))
