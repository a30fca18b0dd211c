"""Column generation at a fixed size: which products of facts may cancel a monomial.

Monomials are the integers of monomials.py. A cost says how unlikely a column is to be needed.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial, reduce
from typing import NamedTuple

from qifproof.checker.facts import Sign
from qifproof.checker.polynomials import Polynomial, multiply
from qifproof.checker.proofs import Identity
from qifproof.provers.column_generation import ColumnGeneration, Task
from qifproof.provers.linear_programs import STRICT, Column, Weighted, with_whole_weights
from qifproof.provers.search.inlining import collected
from qifproof.provers.search.monomials import UNIT, Coded, times
from qifproof.provers.search.problem import Problem
from qifproof.provers.search.refutations import multiple, product
from qifproof.provers.search.samples import Mask
from qifproof.provers.work import Work

# What a column costs beyond the row that it cancels: for its first fact, for each further fact,
# and for each new row up to a number. A distribution's equation pays more for its new rows.
_COST_OF_A_FACT, _COST_OF_A_FURTHER_FACT = 1, 0.5
_COST_OF_A_NEW_ROW, _MOST_NEW_ROWS, _COST_OF_A_DISTRIBUTION_ROW = 0.5, 5, 2
# What it costs to cancel a row that is negative, and one that a slack column cancels anyway.
_COST_OF_A_NEGATIVE_ROW, _COST_OF_A_SLACK_ROW = 1.5, 3
# A row may exceed the degree of the seeds by so much. Each further degree has a cost.
_FREE_DEGREES, _COST_OF_A_DEGREE = 4, 1
_MOST_FACTS, _MOST_COLUMNS, _MOST_COST = 3, 60_000, 20
_FIRST_SOLVE = 12
_WORK_A_PRODUCT, _WORK_A_TERM_EXPANDED, _WORK_A_TERM_ADDED = 15, 2, 4
_WORK_A_ROW, _WORK_A_SIGN, _WORK_AN_OCCURRENCE, _WORK_A_CHOICE = 20, 10, 2, 2

Facts = tuple[Sign, ...]


class _Origin(NamedTuple):
    """A column is the product of some facts and a monomial.

    Unless one of the facts is an equation, that monomial must never be negative.
    """

    facts: Facts
    cofactor: int


class _Occurrence(NamedTuple):
    """A `term` of a fact, and its `sign`. The fact is not 0 at the tight samples in `nonzero`."""

    fact: Sign
    term: int
    sign: int
    nonzero: Mask


class _Nonnegative(NamedTuple):
    """A monomial as a product of facts and squares, and the tight samples where it is not 0."""

    facts: Facts
    roots: tuple[Polynomial, ...]
    nonzero: Mask


def identity_from_seeds(
    problem: Problem,
    facts: Sequence[Sign],
    values: Mapping[int, Sign],
    seeds: Sequence[Facts],
    work: Work,
) -> Identity | None:
    """An identity that refutes the facts, grown from the products in `seeds`.

    `values` has equations that give an atom's value, which serve only to remove that atom.
    """
    return _Generator(problem, facts, values, seeds, work).identity(limit=_MOST_COLUMNS + 1)


class _Generator(ColumnGeneration[_Origin]):
    """A parameter `wanted` is the sign that a monomial must have in a column to cancel its row."""

    def __init__(
        self,
        problem: Problem,
        facts: Sequence[Sign],
        values: Mapping[int, Sign],
        seeds: Sequence[Facts],
        work: Work,
    ) -> None:
        super().__init__(work, _FIRST_SOLVE)
        self._problem, self._codes, self._values = problem, problem.codes, values
        self._tight = problem.samples.tight(facts)
        self._nonnegative_unknowns: dict[int, _Nonnegative] = {}
        self._nonnegative_monomials: dict[int, _Nonnegative | None] = {}
        self._occurrences: dict[int, list[_Occurrence]] = {}
        self._rows: set[int] = set()
        for fact in facts:
            self._index(fact)
        for seed in seeds:
            self._add(seed, UNIT, 1, self._expanded(seed, UNIT), 0)
        self._seed_degree = max((len(self._codes.unknowns(row)) for row in self._rows), default=0)

    def _progress(self) -> float:
        return len(self._columns)

    def _schedule(self, cost: float, task: Task) -> None:
        if cost <= _MOST_COST:
            super()._schedule(cost, task)

    def _index(self, fact: Sign) -> None:
        """File a fact as the sign of an unknown, or else under each of its terms."""
        nonzero = self._tight & ~self._problem.samples.signs(fact).zero
        match list(fact.polynomial.items()):
            case [((unknown,), 1)] if fact.relation != "=":
                self._nonnegative_unknowns.setdefault(unknown, _Nonnegative((fact,), (), nonzero))
            case _:
                for term, coefficient in self._codes.of(fact).items():
                    occurrence = _Occurrence(fact, term, 1 if coefficient > 0 else -1, nonzero)
                    self._occurrences.setdefault(term, []).append(occurrence)

    def _expanded(self, facts: Facts, cofactor: int) -> Coded:
        monomial: Coded = {cofactor: 1}
        entries = reduce(times, map(self._codes.of, facts), monomial)
        self._work.spend(_WORK_A_PRODUCT + _WORK_A_TERM_EXPANDED * len(entries))
        return entries

    def _nonnegative(self, monomial: int) -> _Nonnegative | None:
        """Why the monomial is never negative, if each of its unknowns has a sign or is squared."""
        if monomial not in self._nonnegative_monomials:
            self._work.spend(_WORK_A_SIGN)
            self._nonnegative_monomials[monomial] = self._find_nonnegative(monomial)
        return self._nonnegative_monomials[monomial]

    def _find_nonnegative(self, monomial: int) -> _Nonnegative | None:
        facts: Facts = ()
        nonzero, unsigned = self._tight, []
        for unknown in self._codes.unknowns(monomial):
            if known := self._nonnegative_unknowns.get(unknown):
                facts += known.facts
                nonzero &= known.nonzero
            else:
                unsigned.append(unknown)
        if not unsigned:
            return _Nonnegative(facts, (), nonzero)
        # The unknowns are sorted, so a square has the same ones at its even and its odd places.
        root = unsigned[::2]
        return _Nonnegative(facts, ({tuple(root): 1},), 0) if root == unsigned[1::2] else None

    def _has_slack(self, monomial: int) -> bool:
        """Whether the monomial is a column of its own, which cancels any negative multiple."""
        nonnegative = self._nonnegative(monomial)
        return nonnegative is not None and not nonnegative.nonzero

    def _add(self, facts: Facts, cofactor: int, sign: int, entries: Coded, cost: float) -> None:
        """Add a column, and schedule the cancelling of its rows. Its weight should have `sign`."""
        self._add_column(facts, cofactor, entries)
        self._work.spend(_WORK_A_TERM_ADDED * len(entries))
        for monomial, coefficient in entries.items():
            has_slack, unknowns = self._has_slack(monomial), self._codes.unknowns(monomial)
            if has_slack and monomial not in self._rows:
                self._add_column((), monomial, {monomial: 1})
            self._rows.add(monomial)
            wanted = -1 if sign * coefficient > 0 else 1
            row_cost = cost
            if wanted > 0 and self._problem.shares_of_minima.isdisjoint(unknowns):
                row_cost += _COST_OF_A_SLACK_ROW if has_slack else _COST_OF_A_NEGATIVE_ROW
            if self._lower_cost((monomial, wanted), row_cost):
                self._schedule(row_cost, partial(self._cancel, monomial, wanted, row_cost))
            for atom in self._values.keys() & unknowns:
                self._schedule_value(monomial, atom, wanted, cost)

    def _add_column(self, facts: Facts, cofactor: int, entries: Coded) -> None:
        origin = _Origin(facts, cofactor)
        if _is_multiple(facts):
            self._columns[origin] = Column(entries, True, origin)
        elif nonnegative := self._nonnegative(cofactor):
            factors = facts + nonnegative.facts
            if not nonnegative.roots and all(fact.relation == ">" for fact in factors):
                entries = entries | {STRICT: 1}
            self._columns[origin] = Column(entries, False, origin)

    def _schedule_value(self, monomial: int, atom: int, wanted: int, cost: float) -> None:
        """Schedule the column that puts the atom's value in its place in the monomial."""
        equation, prime = self._values[atom], self._codes.prime(atom)
        sign = wanted if self._codes.of(equation).get(prime, 1) > 0 else -wanted
        cofactor = monomial // prime
        if self._lower_cost((equation, cofactor), cost):
            cost += _COST_OF_A_FACT
            self._schedule(cost, partial(self._add_multiple, equation, cofactor, sign, cost))

    def _add_multiple(self, equation: Sign, cofactor: int, sign: int, cost: float) -> None:
        self._add((equation,), cofactor, sign, self._expanded((equation,), cofactor), cost)

    def _cancel(self, monomial: int, wanted: int, cost: float) -> None:
        """Schedule the pricing of each column that has the monomial with the wanted sign."""
        if cost > self._least_costs[monomial, wanted]:
            return  # A cheaper task has done this.
        occurrences = self._dividing(monomial)
        excess = len(self._codes.unknowns(monomial)) - self._seed_degree - _FREE_DEGREES
        cost += _COST_OF_A_FACT + _COST_OF_A_DEGREE * max(0, excess)
        for fact, term, sign, _ in occurrences:
            if fact.relation == "=" and ((fact,), monomial // term) not in self._columns:
                task = partial(self._price, (fact,), monomial // term, wanted * sign, cost)
                self._schedule(cost, task)
        bounds = [each for each in occurrences if each.fact.relation != "="]
        for chosen, cofactor in self._products(bounds, monomial, wanted, self._tight, _MOST_FACTS):
            facts = tuple(sorted(chosen, key=self._problem.content))
            total = cost + _COST_OF_A_FURTHER_FACT * (len(facts) - 1)
            if self._lower_cost((facts, cofactor), total):
                self._schedule(total, partial(self._price, facts, cofactor, 1, total))

    def _dividing(self, monomial: int) -> list[_Occurrence]:
        """The terms of facts that divide the monomial."""
        divisors = {UNIT}
        for prime in map(self._codes.prime, self._codes.unknowns(monomial)):
            divisors |= {divisor * prime for divisor in divisors}
        found = [each for d in divisors if d != UNIT for each in self._occurrences.get(d, ())]
        # A constant term divides everything, so it counts only if another term makes a known row.
        constants = self._occurrences.get(UNIT, [])
        for each in constants:
            terms = self._codes.of(each.fact)
            if any(monomial * term in self._rows for term in terms if term != UNIT):
                found.append(each)
        looked_at = len(found) + len(constants)
        self._work.spend(_WORK_A_ROW + len(divisors) + _WORK_AN_OCCURRENCE * looked_at)
        return found

    def _products(
        self, bounds: Sequence[_Occurrence], monomial: int, wanted: int, nonzero: Mask, most: int
    ) -> Iterator[tuple[Facts, int]]:
        """Up to `most` facts whose terms divide the monomial, and the cofactor that they leave.

        Their product has the monomial with the wanted sign, and is 0 at the samples in `nonzero`.
        """
        self._work.spend(_WORK_A_CHOICE + len(bounds) // 2)
        for place, (fact, term, sign, own_nonzero) in enumerate(bounds):
            if monomial % term:
                continue
            cofactor, still_nonzero = monomial // term, nonzero & own_nonzero
            if sign == wanted:
                nonnegative = self._nonnegative(cofactor)
                if nonnegative and not still_nonzero & nonnegative.nonzero:
                    yield (fact,), cofactor
            if most > 1:
                later = bounds[place + 1 :]
                further = self._products(later, cofactor, wanted * sign, still_nonzero, most - 1)
                for others, rest in further:
                    yield (fact, *others), rest

    def _price(self, facts: Facts, cofactor: int, sign: int, cost: float) -> None:
        """Schedule a column, at a further cost for each new row that would have to be cancelled."""
        if (facts, cofactor) in self._columns:
            return
        entries = self._expanded(facts, cofactor)
        new_rows = sum(
            monomial not in self._rows and (sign * c > 0 or not self._has_slack(monomial))
            for monomial, c in entries.items()
        )
        cost += _COST_OF_A_NEW_ROW * min(new_rows, _MOST_NEW_ROWS)
        if _is_multiple(facts) and UNIT in self._codes.of(facts[0]):
            cost += _COST_OF_A_DISTRIBUTION_ROW * max(0, new_rows - 1)
        if self._lower_cost((facts, cofactor, sign), cost):
            self._schedule(cost, partial(self._add_if_new, facts, cofactor, sign, entries, cost))

    def _add_if_new(
        self, facts: Facts, cofactor: int, sign: int, entries: Coded, cost: float
    ) -> None:
        if (facts, cofactor) not in self._columns:
            self._add(facts, cofactor, sign, entries, cost)

    def _identity_from(self, solution: list[Weighted[_Origin]]) -> Identity:
        products, multiples = [], []
        for (facts, cofactor), weight in with_whole_weights(solution):
            if _is_multiple(facts):
                equation, *others = facts
                monomial: Polynomial = {self._codes.unknowns(cofactor): weight}
                multiplier = multiply([monomial, *(other.polynomial for other in others)])
                multiples.append(multiple(equation, multiplier))
            else:
                rest = self._nonnegative(cofactor)
                assert rest is not None
                products.append(product(weight, *facts, *rest.facts, roots=rest.roots))
        return Identity(products, collected(multiples))


def _is_multiple(facts: Facts) -> bool:
    """Whether their product is a multiple of an equation, which then comes first."""
    return len(facts) > 0 and facts[0].relation == "="
