"""A linear program that grows from the goal.

Its rows are monomials. Its columns are products of facts, each made to cancel a row that an earlier
column brought in. The most promising is added first, and the program is solved now and then.
"""

import heapq
import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial, reduce
from typing import NamedTuple

from qifproof.checker.facts import Sign
from qifproof.checker.polynomials import Polynomial, multiply
from qifproof.provers.programs import STRICT, Column, weights_for
from qifproof.provers.search.codes import Coded, times
from qifproof.provers.search.inlining import collected
from qifproof.provers.search.problem import Problem
from qifproof.provers.search.proofs import Identity, Product
from qifproof.provers.search.samples import Mask
from qifproof.provers.work import Work

# What a column costs beyond the row that it cancels: for each fact, and for each row that it adds.
_FACT, _FURTHER_FACT, _NEW_ROW, _ROW_OF_DISTRIBUTION, _MOST_NEW_ROWS = 1, 0.5, 0.5, 2, 5
# What puts a row off: it is negative, it may even be left over, or its degree is high.
_NEGATIVE_ROW, _SPARE_ROW, _HIGHER_DEGREE = 1.5, 3, 1
_MOST_FACTS, _MOST_COLUMNS, _MOST_COST = 3, 60_000, 20
_FIRST_SOLVED, _GROWTH = 12, 1.5

Facts = tuple[Sign, ...]


class Move(NamedTuple):
    """A `term` of a fact, and its `sign`. The fact is not 0 at the tight samples in `nonzero`."""

    fact: Sign
    term: int
    sign: int
    nonzero: Mask


class Signed(NamedTuple):
    """A monomial as a product that is never negative."""

    product: Product
    nonzero: Mask


class Chase:
    """`values` has equations that give an atom's value, which serve only to remove that atom."""

    def __init__(
        self, problem: Problem, facts: Sequence[Sign], values: Mapping[int, Sign], work: Work
    ) -> None:
        self._problem, self._codes, self._values, self._work = problem, problem.codes, values, work
        self._tight = problem.samples.tight(facts)
        self._signs: dict[int, tuple[Sign, Mask]] = {}
        self._moves: dict[int, list[Move]] = {}
        for fact in facts:
            self._learn(fact)
        self._columns: dict[object, Column] = {}
        self._rows: set[int] = set()
        self._signed: dict[int, Signed | None] = {}
        self._prices: dict[object, float] = {}
        self._queue: list[tuple[float, int, Callable[[float], None]]] = []
        self._order, self._degree = itertools.count(), 0

    def _learn(self, fact: Sign) -> None:
        nonzero = self._tight & ~self._problem.samples.signs(fact).zero
        match list(fact.polynomial.items()):
            case [((unknown,), 1)] if fact.relation != "=":
                self._signs.setdefault(unknown, (fact, nonzero))
            case _:
                for term, c in self._codes.of(fact).items():
                    self._moves.setdefault(term, []).append(
                        Move(fact, term, 1 if c > 0 else -1, nonzero)
                    )

    def identity(self, seeds: Sequence[Facts]) -> Identity | None:
        """One that has a product among the `seeds`, or a multiple of such."""
        for seed in seeds:
            self._add(seed, 1, 1, self._expanded(seed, 1), 0)
        self._degree = max((len(self._codes.unknowns(row)) for row in self._rows), default=0)
        solved, due = 0, float(_FIRST_SOLVED)
        while True:
            over = not self._queue or len(self._columns) > _MOST_COLUMNS
            if over or len(self._columns) >= due:
                if len(self._columns) > solved and (found := self._solve()):
                    return found
                if over:
                    return None
                solved, due = len(self._columns), _GROWTH * len(self._columns)
            cost, _, task = heapq.heappop(self._queue)
            task(cost)

    def _later(self, cost: float, task: Callable[[float], None]) -> None:
        if cost <= _MOST_COST:
            heapq.heappush(self._queue, (cost, next(self._order), task))

    def _is_cheaper(self, key: object, cost: float) -> bool:
        cheaper = cost < self._prices.get(key, math.inf)
        if cheaper:
            self._prices[key] = cost
        return cheaper

    def _expanded(self, facts: Facts, rest: int) -> Coded:
        monomial: Coded = {rest: 1}
        product = reduce(times, map(self._codes.of, facts), monomial)
        self._work.spend(15 + 2 * len(product))
        return product

    def _sign_of(self, monomial: int) -> Signed | None:
        if monomial not in self._signed:
            self._work.spend(10)
            factors, nonzero, unsigned = [], self._tight, []
            for unknown in self._codes.unknowns(monomial):
                if known := self._signs.get(unknown):
                    factors.append(known[0])
                    nonzero &= known[1]
                else:
                    unsigned.append(unknown)
            product = Product(1, tuple(factors), ({tuple(unsigned[::2]): 1},) if unsigned else ())
            is_square = unsigned[::2] == unsigned[1::2]
            self._signed[monomial] = (
                Signed(product, 0 if unsigned else nonzero) if is_square else None
            )
        return self._signed[monomial]

    def _is_spare(self, monomial: int) -> bool:
        """Whether a negative multiple of it may be left over."""
        signed = self._sign_of(monomial)
        return signed is not None and not signed.nonzero

    def _add(self, facts: Facts, rest: int, sign: int, entries: Coded, cost: float) -> None:
        """The column of these facts times the monomial `rest`. Only an equation takes a `sign`."""
        if facts[0].relation == "=":
            self._columns[facts, rest] = Column(entries, True, (facts, rest))
        elif signed := self._sign_of(rest):
            self._product(
                (facts, rest),
                entries,
                signed.product._replace(factors=facts + signed.product.factors),
            )
        self._work.spend(4 * len(entries))
        for monomial, coefficient in entries.items():
            spare = self._is_spare(monomial)
            if monomial not in self._rows and spare and (signed := self._sign_of(monomial)):
                self._product(monomial, {monomial: 1}, signed.product)
            self._rows.add(monomial)
            wanted, price = -1 if sign * coefficient > 0 else 1, cost
            if wanted > 0 and self._problem.shares_of_minima.isdisjoint(
                self._codes.unknowns(monomial)
            ):
                price += _SPARE_ROW if spare else _NEGATIVE_ROW
            if self._is_cheaper((monomial, wanted), price):
                self._later(price, partial(self._cancel, monomial, wanted))
            for unknown in self._values.keys() & self._codes.unknowns(monomial):
                self._unfold(monomial, unknown, wanted, cost)

    def _product(self, key: object, entries: Coded, product: Product) -> None:
        strict = not product.roots and all(fact.relation == ">" for fact in product.factors)
        self._columns[key] = Column(entries | {STRICT: 1} if strict else entries, False, product)

    def _unfold(self, monomial: int, atom: int, wanted: int, cost: float) -> None:
        value, prime = self._values[atom], self._codes.monomial([atom])
        sign = wanted if self._codes.of(value).get(prime, 1) > 0 else -wanted
        if self._is_cheaper((value, rest := monomial // prime), cost):
            self._later(
                cost + _FACT,
                lambda c: self._add((value,), rest, sign, self._expanded((value,), rest), c),
            )

    def _cancel(self, monomial: int, wanted: int, cost: float) -> None:
        if cost > self._prices[monomial, wanted]:
            return
        unknowns, divisors = self._codes.unknowns(monomial), {1}
        for prime in (self._codes.monomial([unknown]) for unknown in unknowns):
            divisors |= {divisor * prime for divisor in divisors}
        moves = [
            move for divisor in divisors if divisor > 1 for move in self._moves.get(divisor, ())
        ]
        # A constant term matches everything, so it counts only if another term makes a known row.
        for move in self._moves.get(1, ()):
            if any(monomial * term in self._rows for term in self._codes.of(move.fact) if term > 1):
                moves.append(move)
        self._work.spend(20 + len(divisors) + 2 * len(moves) + 2 * len(self._moves.get(1, ())))
        cost += _FACT + _HIGHER_DEGREE * max(0, len(unknowns) - self._degree - 4)
        for fact, term, sign, _ in moves:
            if fact.relation == "=" and ((fact,), monomial // term) not in self._columns:
                self._later(cost, partial(self._weigh, (fact,), monomial // term, wanted * sign))
        bounds = [move for move in moves if move.fact.relation != "="]
        for facts, rest in self._choices(bounds, monomial, wanted, self._tight, _MOST_FACTS):
            facts = tuple(sorted(facts, key=self._problem.content))
            if self._is_cheaper((facts, rest), price := cost + _FURTHER_FACT * (len(facts) - 1)):
                self._later(price, partial(self._weigh, facts, rest, 1))

    def _choices(
        self, moves: Sequence[Move], monomial: int, wanted: int, nonzero: Mask, most: int
    ) -> Iterator[tuple[Facts, int]]:
        """Facts whose terms divide the monomial with the wanted sign, and what they leave of it."""
        self._work.spend(2 + len(moves) // 2)
        for place, (fact, term, sign, own) in enumerate(moves):
            if monomial % term == 0:
                rest, left = monomial // term, nonzero & own
                if sign == wanted and (signed := self._sign_of(rest)) and not left & signed.nonzero:
                    yield (fact,), rest
                if most > 1:
                    for others, last in self._choices(
                        moves[place + 1 :], rest, wanted * sign, left, most - 1
                    ):
                        yield (fact, *others), last

    def _weigh(self, facts: Facts, rest: int, sign: int, cost: float) -> None:
        """Put the column off for each row that it adds, and that would have to be cancelled."""
        if (facts, rest) in self._columns:
            return
        entries = self._expanded(facts, rest)
        new = sum(
            m not in self._rows and (sign * c > 0 or not self._is_spare(m))
            for m, c in entries.items()
        )
        sums = facts[0].relation == "=" and 1 in self._codes.of(facts[0])
        cost += _NEW_ROW * min(new, _MOST_NEW_ROWS) + _ROW_OF_DISTRIBUTION * sums * max(0, new - 1)
        if self._is_cheaper((facts, rest, sign), cost):
            self._later(
                cost,
                lambda c: (
                    None
                    if (facts, rest) in self._columns
                    else self._add(facts, rest, sign, entries, c)
                ),
            )

    def _solve(self) -> Identity | None:
        weights = weights_for(list(self._columns.values()), self._work)
        if weights is None:
            return None
        scale = math.lcm(*(weight.denominator for _, weight in weights))
        products, modulo = [], []
        for (_, free, origin), weight in weights:
            if free:
                (equation, *others), rest = origin
                monomial: Polynomial = {self._codes.unknowns(rest): int(weight * scale)}
                modulo.append((equation, multiply([monomial, *(f.polynomial for f in others)])))
            else:
                products.append(origin._replace(weight=int(weight * scale)))
        return Identity(products, collected(modulo))
