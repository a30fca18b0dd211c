"""Closing one case, by a linear program that grows from the goal.

Its rows are monomials. Its columns are summed products of facts, each made to cancel a row that an
earlier column brought in. The cheapest is added first, and the program is solved now and then.
"""

import heapq
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from qifproof.checker.polynomials import Monomial, Rejected
from qifproof.checker.proofs import Citation, Multiple, Product, Proof
from qifproof.checker.sums import FREE, Term, factors_in
from qifproof.provers.general import prices
from qifproof.provers.general.context import Context, is_strict
from qifproof.provers.general.matching import (
    Sum,
    as_sum,
    is_closed,
    product_of,
    subterms,
    summed_variable,
)
from qifproof.provers.general.moves import Move, Mover
from qifproof.provers.general.rewriting import Addend, expanded, scaled
from qifproof.provers.linear_programs import STRICT, Column, weights_for

# Further facts in one product cost little, but the rows of such a product mostly cancel out.
_STEP, _FURTHER_FACT, _ROW_OF_FURTHER_FACT, _LARGER_ROW = 1.0, 0.25, 0.6, 0.3
_BURDEN, _SPARE_ROW, _TIMES_SIZE = 0.2, 0.5, 1.2
_MOST_FACTS = 4
# Against that of adding a product.
_WORK_OF_A_ROW, _WORK_OF_A_CHOICE = 0.5, 0.05
_FIRST_SOLVE, _GROWTH = 8, 1.5


class Program:
    def __init__(self, context: Context, seeds: Iterable[Addend]) -> None:
        self._context, self._work, self._order = context, context.shared.work, itertools.count()
        self._rows: dict[Monomial, int] = {}
        self._columns: dict[object, Column[Any]] = {}
        self._wanted: dict[tuple[Monomial, int], float] = {}
        self._queue: list[tuple[float, int, Callable[[], None]]] = []
        self._tried, self._solved = 0.0, 0
        self._proof: Proof | None = None
        given = list(seeds)
        polynomials = [context.rules.reduced(expanded(seed)) for seed in given]
        self._size = max((_size(m) for p in polynomials for m in p), default=0)
        indices = subterms(factors_in(map(expanded, given)))
        self._mover = Mover(context, list(filter(is_closed, indices)))
        for seed in given:
            self._add(seed, 0)
            for axis in range(len(context.families.statement.sizes)):
                times_size = seed._replace(over=(*seed.over, summed_variable(axis, 19)))
                self._later(_TIMES_SIZE, partial(self._add, times_size, _TIMES_SIZE))

    def refutation(self, effort: int) -> Proof | None:
        """With up to this many products in all. A later call goes on from there."""
        while not self._proof:
            target = min(effort, max(_FIRST_SOLVE, _GROWTH * self._tried))
            while self._queue and self._tried < target:
                heapq.heappop(self._queue)[2]()
            if self._solved < len(self._columns):
                self._proof = self._solve()
            if not self._queue or self._tried >= effort:
                break
        return self._proof

    def _solve(self) -> Proof | None:
        self._solved = len(self._columns)
        if (weights := weights_for(list(self._columns.values()), self._work)) is None:
            return None
        addends: list[Addend] = []
        for column, weight in weights:
            addend = column.origin
            addends.append(
                addend._replace(multiplier=scaled(addend.multiplier, weight))
                if column.free
                else addend._replace(weight=addend.weight * weight)
            )
        return self._context.identity(addends)

    def _later(self, cost: float, task: Callable[[], None]) -> None:
        self._work.spend(prices.A_TASK)
        heapq.heappush(self._queue, (cost, next(self._order), task))

    def _add(self, addend: Addend, cost: float) -> None:
        try:
            polynomial = self._context.rules.reduced(expanded(addend))
        except Rejected:
            return  # It is past the checker's limits.
        free = isinstance(addend, Multiple)
        strict = isinstance(addend, Product) and is_strict(addend)
        if (key := (free, strict, frozenset(polynomial.items()))) in self._columns:
            return
        new = polynomial.keys() - self._rows.keys()
        entries = {self._row(monomial): c for monomial, c in polynomial.items()}
        if entries or strict:
            self._columns[key] = Column(entries | ({STRICT: 1} if strict else {}), free, addend)
        # A row that the signs of its factors cancel is no burden. Each of the others is one.
        spare = {m for m, c in polynomial.items() if c < 0 and m in self._columns}
        burden = _BURDEN * max(0, len(new - spare) - 1) if cost else 0
        for monomial, coefficient in polynomial.items():
            price = cost + burden + _LARGER_ROW * max(0, _size(monomial) - self._size)
            price += _SPARE_ROW if cost and monomial in spare else 0
            for wanted in (
                (1, -1) if free and cost in (0, _TIMES_SIZE) else (1 if coefficient < 0 else -1,)
            ):
                if price < self._wanted.get((monomial, wanted), math.inf):
                    self._wanted[monomial, wanted] = price
                    self._later(price, partial(self._cancel, monomial, wanted, price))

    def _row(self, monomial: Monomial) -> int:
        if monomial not in self._rows:
            self._rows[monomial] = row = len(self._rows)
            over, factors = as_sum(monomial)
            if product := self._context.signed(factors, over):
                entries = {row: 1} | ({STRICT: 1} if is_strict(product) else {})
                self._columns[monomial] = Column(entries, False, product)
        return self._rows[monomial]

    def _cancel(self, monomial: Monomial, wanted: int, cost: float) -> None:
        if cost > self._wanted[monomial, wanted]:
            return
        moves = self._mover.moves(target := as_sum(monomial), wanted)
        self._tried += _WORK_OF_A_ROW
        equalities = (move for move in moves if move.equality)
        self._offer(partial(self._multiple, target, wanted), equalities, cost + _STEP)
        facts = [move for move in moves if not move.equality]
        self._offer(partial(self._product, target, wanted, facts, ()), iter(facts), cost + _STEP)
        for whole, move in self._mover.wholes(target) if wanted < 0 else ():
            price = cost + _STEP + move.cost
            self._later(price, partial(self._as_one_term, whole, move, price))

    def _as_one_term(self, whole: Sum, move: Move, cost: float) -> None:
        self._tried += _WORK_OF_A_ROW
        facts = [each for each in self._mover.moves(whole, 1) if not each.equality]
        self._product(whole, -1, [move, *facts], (), move, cost)

    def _offer(
        self, use: Callable[[Move, float], None], moves: Iterator[Move], cost: float
    ) -> None:
        """Use each move when its turn comes. They are sorted, so each waits for the one before."""
        if (move := next(moves, None)) is not None:

            def task() -> None:
                self._offer(use, moves, cost)
                use(move, cost + move.cost)

            self._later(cost + move.cost, task)

    def _multiple(self, target: Sum, wanted: int, move: Move, cost: float) -> None:
        assert isinstance(move.factor, Citation)
        over, rest = _remainder(target, [move])
        self._tried += 1
        self._add(Multiple(move.factor, scaled(product_of(rest), wanted * move.sign), over), cost)

    def _product(
        self,
        target: Sum,
        wanted: int,
        moves: Sequence[Move],
        earlier: tuple[Move, ...],
        move: Move,
        cost: float,
    ) -> None:
        chosen = (*earlier, move)
        self._tried += _WORK_OF_A_CHOICE
        if math.prod(each.sign for each in chosen) == wanted:
            over, rest = _remainder(target, chosen)
            if product := self._context.signed(rest, over):
                facts = (each.factor for each in chosen if isinstance(each.factor, Citation))
                roots = (each.factor for each in chosen if not isinstance(each.factor, Citation))
                self._tried += 1
                self._add(
                    Product(1, (*product.factors, *facts), (*product.roots, *roots), over),
                    cost + _ROW_OF_FURTHER_FACT * len(earlier),
                )
        if len(chosen) < _MOST_FACTS:
            after = itertools.dropwhile(lambda other: other is not move, moves)
            others = itertools.chain(_again(target, move), (m for m in after if m is not move))
            further = (m for m in others if all(_agree(m, c) for c in chosen))
            use = partial(self._product, target, wanted, moves, chosen)
            self._offer(use, further, cost + _FURTHER_FACT)


def _again(target: Sum, move: Move) -> Iterator[Move]:
    """The same fact on a factor that repeats, as for (1 − t)². Matching finds it only once."""
    if len(move.places) == 1 and not move.consumed:
        (own,) = move.places
        if target.factors[own + 1 : own + 2] == target.factors[own : own + 1]:
            yield move._replace(places=frozenset([own + 1]))


def _agree(one: Move, other: Move) -> bool:
    apart = one.places.isdisjoint(other.places) and one.consumed.isdisjoint(other.consumed)
    return apart and not (one.consumed & other.mentions or other.consumed & one.mentions)


def _remainder(target: Sum, moves: Sequence[Move]) -> Sum:
    """What the moves leave of the monomial, with the variables that they add."""
    places = frozenset[int]().union(*(move.places for move in moves))
    consumed = frozenset[Term]().union(*(move.consumed for move in moves))
    added = (v for move in moves for v in move.mentions if v[0] == FREE and v[2] < 0)
    over = tuple(v for v in dict.fromkeys([*target.over, *sorted(added)]) if v not in consumed)
    rest = (factor for place, factor in enumerate(target.factors) if place not in places)
    return Sum(over, (*rest, *(weight for move in moves for weight in move.weights)))


def _size(monomial: Monomial) -> int:
    over, factors = as_sum(monomial)
    return len(factors) + len(over)
