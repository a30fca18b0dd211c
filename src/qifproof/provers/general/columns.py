"""Column generation on named sizes: which summed products of facts may cancel a monomial.

A cost says how unlikely a column is to be needed. candidates.py finds the factors.
"""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from qifproof.checker.polynomials import Monomial, Polynomial, Rejected
from qifproof.checker.proofs import Citation, Identity, Multiple, Product, Proof
from qifproof.checker.sums import Term, factors_in
from qifproof.provers.column_generation import ColumnGeneration, Task
from qifproof.provers.general import work_units
from qifproof.provers.general.candidates import Candidate, CandidateFinder
from qifproof.provers.general.context import Context, is_strict
from qifproof.provers.general.matching import Sum, as_sum, is_closed, product_of, subterms
from qifproof.provers.general.rewriting import Addend, expanded, scaled, scaled_multiple
from qifproof.provers.general.variables import is_summation_variable, size_variable
from qifproof.provers.linear_programs import STRICT, Column, Weighted

_COST_OF_A_SEED, _COST_OF_A_SEED_TIMES_A_SIZE = 0, 1.2
# What a column costs beyond the row that it cancels. A further fact in it costs little, but the
# rows of such a product mostly cancel out, so they wait longer.
_COST_OF_A_COLUMN, _COST_OF_A_FURTHER_FACT, _COST_OF_ITS_ROWS = 1.0, 0.25, 0.6
# What a row costs beyond its column: for each other new row there, for each factor or variable
# that it has more than the seeds, and if a slack column cancels it anyway.
_COST_OF_A_NEW_ROW, _COST_OF_A_LONGER_ROW, _COST_OF_A_SLACK_ROW = 0.2, 0.3, 0.5
_MOST_FACTS = 4
# Progress is counted in products tried. Other steps count as a part of one.
_PROGRESS_OF_A_ROW, _PROGRESS_OF_A_CHOICE = 0.5, 0.05
_FIRST_SOLVE = 8

# What to do with a candidate, given the cost so far.
Use = Callable[[Candidate, float], None]


class Program(ColumnGeneration[Addend]):
    """The linear program of one case, which starts from the `seeds`.

    A parameter `wanted` is the sign that a monomial must have in a column to cancel its row.
    """

    def __init__(self, context: Context, seeds: Iterable[Addend]) -> None:
        super().__init__(context.shared.work, _FIRST_SOLVE)
        self._context = context
        self._rows: dict[Monomial, int] = {}
        self._tried = 0.0
        seeds = list(seeds)
        polynomials = [context.rules.reduced(expanded(seed)) for seed in seeds]
        self._seed_length = max((as_sum(m).length for p in polynomials for m in p), default=0)
        indices = subterms(factors_in(map(expanded, seeds)))
        self._finder = CandidateFinder(context, list(filter(is_closed, indices)))
        for seed in seeds:
            self._add(seed, _COST_OF_A_SEED)
            for axis in range(len(context.families.statement.sizes)):
                times_size = seed._replace(over=(*seed.over, size_variable(axis)))
                cost = _COST_OF_A_SEED_TIMES_A_SIZE
                self._schedule(cost, partial(self._add, times_size, cost))

    def refutation(self, products: int) -> Proof | None:
        """Try up to this many products in all. A later call goes on from there."""
        identity = self.identity(limit=products)
        return None if identity is None else Proof([], identity)

    def _progress(self) -> float:
        return self._tried

    def _identity_from(self, solution: list[Weighted[Addend]]) -> Identity | None:
        addends: list[Addend] = []
        for column, weight in solution:
            if isinstance(column.origin, Multiple):
                addends.append(scaled_multiple(column.origin, weight))
            else:
                addends.append(column.origin._replace(weight=column.origin.weight * weight))
        return self._context.identity(addends)

    def _schedule(self, cost: float, task: Task) -> None:
        self._work.spend(work_units.A_TASK)
        super()._schedule(cost, task)

    def _add(self, addend: Addend, cost: float) -> None:
        """Add a column, and schedule the cancelling of its rows."""
        try:
            polynomial = self._context.rules.reduced(expanded(addend))
        except Rejected:
            return  # It is past the checker's limits.
        free = isinstance(addend, Multiple)
        strict = isinstance(addend, Product) and is_strict(addend)
        if (key := (free, strict, frozenset(polynomial.items()))) in self._columns:
            return
        new_rows = polynomial.keys() - self._rows.keys()
        entries = {self._row(monomial): c for monomial, c in polynomial.items()}
        if strict:
            entries[STRICT] = 1
        if entries:
            self._columns[key] = Column(entries, free, addend)
        self._schedule_rows(polynomial, new_rows, free, cost)

    def _schedule_rows(
        self, polynomial: Polynomial, new_rows: set[Monomial], free: bool, cost: float
    ) -> None:
        with_slack, crowding = set[Monomial](), 0.0
        if cost != _COST_OF_A_SEED:
            with_slack = {m for m, c in polynomial.items() if c < 0 and m in self._columns}
            crowding = _COST_OF_A_NEW_ROW * max(0, len(new_rows - with_slack) - 1)
        # An equation among the seeds may be needed with either sign.
        either_sign = free and cost in (_COST_OF_A_SEED, _COST_OF_A_SEED_TIMES_A_SIZE)
        for monomial, coefficient in polynomial.items():
            excess = max(0, as_sum(monomial).length - self._seed_length)
            row_cost = cost + crowding + _COST_OF_A_LONGER_ROW * excess
            if monomial in with_slack:
                row_cost += _COST_OF_A_SLACK_ROW
            opposite = 1 if coefficient < 0 else -1
            for wanted in (1, -1) if either_sign else (opposite,):
                if self._lower_cost((monomial, wanted), row_cost):
                    self._schedule(row_cost, partial(self._cancel, monomial, wanted, row_cost))

    def _row(self, monomial: Monomial) -> int:
        """The monomial's row. One that is never negative also gets a slack column of its own."""
        if monomial not in self._rows:
            self._rows[monomial] = row = len(self._rows)
            over, factors = as_sum(monomial)
            if product := self._context.nonnegative(factors, over):
                entries = {row: 1, STRICT: 1} if is_strict(product) else {row: 1}
                self._columns[monomial] = Column(entries, False, product)
        return self._rows[monomial]

    def _cancel(self, monomial: Monomial, wanted: int, cost: float) -> None:
        """Schedule the columns that have the monomial with the wanted sign."""
        if cost > self._least_costs[monomial, wanted]:
            return  # A cheaper task has done this.
        target = as_sum(monomial)
        candidates = self._finder.candidates(target, wanted)
        self._tried += _PROGRESS_OF_A_ROW
        cost += _COST_OF_A_COLUMN
        equations = (each for each in candidates if each.is_equation)
        self._offer(partial(self._add_multiple, target, wanted), equations, cost)
        bounds = [each for each in candidates if not each.is_equation]
        self._offer(partial(self._extend_product, target, wanted, bounds, ()), iter(bounds), cost)
        if wanted < 0:
            for whole, other_terms in self._finder.generalizations(target):
                total = cost + other_terms.cost
                self._schedule(total, partial(self._bound_by_sum, whole, other_terms, total))

    def _bound_by_sum(self, whole: Sum, other_terms: Candidate, cost: float) -> None:
        """Start on products which say that one term is at most the whole sum."""
        self._tried += _PROGRESS_OF_A_ROW
        bounds = [each for each in self._finder.candidates(whole, 1) if not each.is_equation]
        self._extend_product(whole, -1, [other_terms, *bounds], (), other_terms, cost)

    def _offer(self, use: Use, candidates: Iterator[Candidate], cost: float) -> None:
        """Use each candidate in its turn. They are sorted, so only the next one is queued."""
        if (candidate := next(candidates, None)) is None:
            return

        def task() -> None:
            self._offer(use, candidates, cost)
            use(candidate, cost + candidate.cost)

        self._schedule(cost + candidate.cost, task)

    def _add_multiple(self, target: Sum, wanted: int, equation: Candidate, cost: float) -> None:
        assert isinstance(equation.factor, Citation)
        over, factors = _cofactor(target, [equation])
        self._tried += 1
        multiplier = scaled(product_of(factors), wanted * equation.sign)
        self._add(Multiple(equation.factor, multiplier, over), cost)

    def _extend_product(
        self,
        target: Sum,
        wanted: int,
        bounds: Sequence[Candidate],
        earlier: tuple[Candidate, ...],
        newest: Candidate,
        cost: float,
    ) -> None:
        """Add the product of the earlier factors and the newest, and offer it further factors."""
        chosen = (*earlier, newest)
        self._tried += _PROGRESS_OF_A_CHOICE
        if math.prod(each.sign for each in chosen) == wanted:
            self._add_product(target, chosen, cost + _COST_OF_ITS_ROWS * len(earlier))
        if len(chosen) < _MOST_FACTS:
            following = itertools.chain(_repeated(target, newest), _after(newest, bounds))
            compatible = (f for f in following if all(_are_compatible(f, c) for c in chosen))
            use = partial(self._extend_product, target, wanted, bounds, chosen)
            self._offer(use, compatible, cost + _COST_OF_A_FURTHER_FACT)

    def _add_product(self, target: Sum, chosen: Sequence[Candidate], cost: float) -> None:
        over, factors = _cofactor(target, chosen)
        if rest := self._context.nonnegative(factors, over):
            facts = (each.factor for each in chosen if isinstance(each.factor, Citation))
            roots = (each.factor for each in chosen if not isinstance(each.factor, Citation))
            self._tried += 1
            self._add(Product(1, (*rest.factors, *facts), (*rest.roots, *roots), over), cost)


def _after(candidate: Candidate, candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """Those that follow it in the list; none if it is not there."""
    for place, each in enumerate(candidates):
        if each is candidate:
            yield from itertools.islice(candidates, place + 1, None)
            return


def _repeated(target: Sum, candidate: Candidate) -> Iterator[Candidate]:
    """The same fact on a factor that repeats, as for (1 − t)². Matching finds it only once."""
    if len(candidate.places) == 1 and not candidate.consumed:
        [place] = candidate.places
        if place + 1 < len(target.factors) and target.factors[place + 1] == target.factors[place]:
            yield candidate._replace(places=frozenset([place + 1]))


def _are_compatible(one: Candidate, other: Candidate) -> bool:
    """Whether they stand for different factors, and neither sums a variable of the other's."""
    return (
        one.places.isdisjoint(other.places)
        and one.consumed.isdisjoint(other.consumed)
        and one.consumed.isdisjoint(other.mentions)
        and other.consumed.isdisjoint(one.mentions)
    )


def _cofactor(target: Sum, chosen: Sequence[Candidate]) -> Sum:
    """What the candidates leave of the monomial, with the variables and weights that they add."""
    places = frozenset[int]().union(*(each.places for each in chosen))
    consumed = frozenset[Term]().union(*(each.consumed for each in chosen))
    added = sorted(v for each in chosen for v in each.mentions if is_summation_variable(v))
    over = tuple(v for v in dict.fromkeys([*target.over, *added]) if v not in consumed)
    weights = (weight for each in chosen for weight in each.weights)
    return Sum(over, (*target.factors_outside(places), *weights))
