"""A sum of logarithms as a sum over cells, each with one weight and the logarithm of one ratio.

In data processing the weights π[x]·C[x, y] and π[x] are both sums of π[x]·C[x, y]·R[y, z].
So every logarithm can be moved into that finer cell, where their arguments multiply.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from flint import fmpq_mat

from qifproof.checker.polynomials import Monomial, Polynomial, add, multiply, subtract
from qifproof.checker.sums import (
    SAME,
    Term,
    applied,
    axis_of_variable,
    factors_in,
    replaced,
    summed,
    symbol_of,
)
from qifproof.provers.general.matching import as_sum, product_of, subterms
from qifproof.provers.general.rewriting import Rules, scaled
from qifproof.provers.logarithms.terms import Terms, Variables, axes_of, choices_for
from qifproof.provers.search.algebra import number, rational

_MOST_PLACINGS = 64


class Weight(NamedTuple):
    """A polynomial in the variables `over`, which it is summed over."""

    over: Variables
    polynomial: Polynomial


class Cell(NamedTuple):
    """Σ weight · Σ exponent·logarithm, over the weight's variables."""

    weight: Weight
    exponents: dict[Term, int]


class _Addend(NamedTuple):
    """outside · Σ inside · log, over the variables `over`."""

    outside: Polynomial
    over: Variables
    inside: tuple[Term, ...]
    log: Term


class _Placing(NamedTuple):
    """A logarithm, on the variables of the cell with this number."""

    cell: int
    log: Term


class Cells:
    """The ways to group the `logarithms`, which are the monomials of each logarithm's symbol.

    `magnitude` ranks a weight by its size at the samples. It is negative if the weight is never
    positive, and None if the weight takes both signs.
    """

    def __init__(
        self,
        terms: Terms,
        rules: Rules,
        logarithms: dict[int, Polynomial],
        magnitude: Callable[[Weight], float | None],
    ) -> None:
        self._terms, self._rules = terms, rules
        self._logarithms, self._magnitude = logarithms, magnitude
        # One variable for each axis and position, shared by all addends.
        self._variable = cache(lambda axis, position: terms.variable(axis))
        self._addends = [
            self._addend(symbol, monomial, coefficient)
            for symbol, polynomial in logarithms.items()
            for monomial, coefficient in polynomial.items()
        ]

    def groupings(self) -> Iterator[list[Cell]]:
        """Each choice of cells that holds all the logarithms."""
        seen = []
        for candidates in self._by_product(), self._by_logarithm(), self._by_monomial():
            weights = self._finest_first(candidates)
            if weights not in seen:
                seen.append(weights)
                yield from self._groupings_with(weights)
        yield from self._groupings_by_best_index()

    def _groupings_with(self, weights: Sequence[Weight]) -> Iterator[list[Cell]]:
        if cells := self._placed(weights, self._rules):
            yield cells
            # A logarithm that any of these cells could hold may belong in all of them.
            used = [cell.weight for cell in cells]
            if len(used) > 1 and (even := self._placed(used, self._rules, evenly=True)):
                yield even

    def _groupings_by_best_index(self) -> Iterator[list[Cell]]:
        """For a maximum over x, a cell for the best x and one for the rest, as in Fano's proof."""
        symbols = dict.fromkeys(map(symbol_of, factors_in(self._logarithms.values())))
        for maximum in [s for s in symbols if self._terms.symbol(s).kind == "max_over"]:
            weights = self._finest_first(self._by_product())
            if not weights:
                continue
            over, whole = weights[0]
            for is_best in self._indicators_of_the_best(maximum, over):
                best = multiply([whole, is_best])
                parts = [Weight(over, best), Weight(over, subtract(whole, best))]
                if cells := self._placed(parts, self._terms.unfolding(self._rules, maximum)):
                    yield cells

    def _indicators_of_the_best(self, maximum: int, over: Variables) -> Iterator[Polynomial]:
        """That x attains the maximum, for each way to take x and its indices from `over`."""
        symbol = self._terms.symbol(maximum)
        axes = axes_of((*symbol.detail, *symbol.parameters))
        argmax = maximum + 1  # The checker makes this symbol right after the maximum.
        for x, *indices in itertools.permutations(over, len(axes)):
            if axes_of((x, *indices)) == axes:
                yield applied((SAME, x, (argmax, *indices)))

    def _addend(self, symbol: int, monomial: Monomial, coefficient: Fraction | int) -> _Addend:
        """The monomial, split at the sum that has the logarithm."""
        place = next(k for k, (_, own) in enumerate(monomial) if symbol in map(symbol_of, own))
        over, factors = as_sum(monomial[place : place + 1])
        log = next(factor for factor in factors if symbol_of(factor) == symbol)
        # The logarithm's own variables come first, so that they have the same names in each addend.
        names = self._names([v for v in dict.fromkeys([*subterms([log]), *over]) if v in over])
        log, inside = replaced(log, names), [replaced(factor, names) for factor in factors]
        inside.remove(log)
        outside = {monomial[:place] + monomial[place + 1 :]: coefficient}
        return _Addend(outside, tuple(names.values()), tuple(sorted(inside)), log)

    def _names(self, variables: Sequence[Term], first: int = 0) -> dict[Term, Term]:
        return {v: self._variable(axis_of_variable(v), k) for k, v in enumerate(variables, first)}

    def _by_product(self) -> Iterator[Weight]:
        """As weights, each product of entries with all that stands before its sum: (1 − t)·q[x]."""
        outsides = defaultdict[tuple[Variables, tuple[Term, ...], Term], list[Polynomial]](list)
        for outside, over, inside, log in self._addends:
            outsides[over, inside, log].append(outside)
        for (over, inside, _), each in outsides.items():
            yield Weight(over, multiply([add(each), product_of(inside)]))

    def _by_logarithm(self) -> Iterator[Weight]:
        """As weights, all that each logarithm is multiplied by: 1 − p[x]."""
        parts = defaultdict[tuple[Variables, Term], list[Polynomial]](list)
        for outside, over, inside, log in self._addends:
            own = _variables_of(log, over)
            others = over[len(own) :]
            parts[own, log].append(summed(multiply([outside, product_of(inside)]), others))
        return (Weight(own, add(each)) for (own, _), each in parts.items())

    def _by_monomial(self) -> Iterator[Weight]:
        """As weights, each monomial's other factors, with all of its sums opened."""
        for outside, over, inside, _ in self._addends:
            [monomial] = outside
            further, factors = as_sum(monomial)
            names = self._names(further, len(over))
            product = product_of([*inside, *(replaced(factor, names) for factor in factors)])
            yield Weight((*over, *names.values()), product)

    def _finest_first(self, weights: Iterator[Weight]) -> list[Weight]:
        """Those of one sign, made primitive and positive: by most variables, then least size."""
        seen: set[Hashable] = set()
        usable: list[Weight] = []
        ranks: list[tuple[int, float]] = []
        for over, polynomial in weights:
            primitive = _primitive(polynomial)
            key = over, frozenset(primitive.items())
            if not primitive or key in seen:
                continue
            seen.add(key)
            if (magnitude := self._magnitude(Weight(over, primitive))) is not None:
                usable.append(Weight(over, scaled(primitive, -1 if magnitude < 0 else 1)))
                ranks.append((-len(over), abs(magnitude)))
        return [usable[k] for k in sorted(range(len(usable)), key=lambda k: ranks[k])]

    def _placed(
        self, weights: Sequence[Weight], rules: Rules, *, evenly: bool = False
    ) -> list[Cell] | None:
        """The cells, if each logarithm's monomials are a linear combination of these weights."""
        shares = [defaultdict[Term, Fraction](Fraction) for _ in weights]
        for symbol, whole in self._logarithms.items():
            placings = [
                _Placing(cell, log)
                for cell, weight in enumerate(weights)
                for log in self._on_variables(symbol, weight.over)
            ]
            columns = [rules.reduced(_total(weights[cell], log)) for cell, log in placings]
            solution = _combination(columns, rules.reduced(whole), evenly=evenly)
            if solution is None:
                return None
            for column, share in solution.items():
                cell, log = placings[column]
                shares[cell][log] += share
        return [_cell(weight, own) for weight, own in zip(weights, shares, strict=True) if own]

    def _on_variables(self, symbol: int, variables: Variables) -> list[Term]:
        """The logarithm as each addend has it, with distinct ones of these for its variables."""
        found: dict[Term, None] = {}
        for addend in self._addends:
            if symbol_of(addend.log) != symbol:
                continue
            own = _variables_of(addend.log, addend.over)
            for choice in itertools.islice(choices_for(own, variables), _MOST_PLACINGS):
                if len(set(choice)) == len(choice):
                    found[replaced(addend.log, dict(zip(own, choice, strict=True)))] = None
        return list(found)


def _variables_of(log: Term, over: Variables) -> Variables:
    return tuple(variable for variable in over if variable in subterms([log]))


def _total(weight: Weight, log: Term) -> Polynomial:
    return summed(multiply([weight.polynomial, applied(log)]), weight.over)


def _content(coefficients: Collection[Fraction | int]) -> Fraction:
    """The positive number that divides them into whole numbers with no common factor."""
    top = math.gcd(*(c.numerator for c in coefficients))
    return Fraction(max(top, 1), math.lcm(*(c.denominator for c in coefficients)))


def _primitive(polynomial: Polynomial) -> Polynomial:
    return scaled(polynomial, 1 / _content(polynomial.values()))


def _cell(weight: Weight, shares: dict[Term, Fraction]) -> Cell:
    """The weight is scaled so that the exponents are whole."""
    content = _content(shares.values())
    exponents = {log: int(share / content) for log, share in shares.items()}
    return Cell(Weight(weight.over, scaled(weight.polynomial, content)), exponents)


def _combination(
    columns: Sequence[Polynomial], target: Polynomial, *, evenly: bool
) -> dict[int, Fraction] | None:
    """The target as a linear combination of the earliest columns; `evenly`, that of least norm."""
    polynomials = [*columns, target]
    monomials = {monomial: None for polynomial in polynomials for monomial in polynomial}
    entries = [rational(p.get(monomial, 0)) for monomial in monomials for p in polynomials]
    echelon, rank = fmpq_mat(len(monomials), len(polynomials), entries).rref()
    rows = echelon.table()[:rank]
    solution = {next(k for k, entry in enumerate(row) if entry): row[-1] for row in rows}
    if len(columns) in solution:  # The target's own column has a pivot.
        return None
    if evenly and rows:
        left, right = fmpq_mat([row[:-1] for row in rows]), fmpq_mat([row[-1:] for row in rows])
        least_norm = left.transpose() * (left * left.transpose()).solve(right)
        solution = dict(enumerate(least_norm.entries()))
    return {column: Fraction(number(share)) for column, share in solution.items() if share}
