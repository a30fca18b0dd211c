"""A sum of logarithms as a sum over cells, each with one weight and the logarithm of one ratio.

In data processing the weights π[x]·C[x, y] and π[x] are both sums of π[x]·C[x, y]·R[y, z].
So every logarithm can be moved into that finer cell, where their arguments multiply.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from flint import fmpq_mat

from qifproof.checker.polynomials import Monomial, Polynomial, add, multiply, subtract
from qifproof.checker.sums import SAME, Term, applied, factors_in, replaced, summed
from qifproof.provers.general.matching import as_sum, product_of, subterms
from qifproof.provers.general.rewriting import Rules, scaled
from qifproof.provers.logarithms.terms import Terms, Variables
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


class Cells:
    """`logarithms` are the monomials to place, each with the symbol of its logarithm.

    `size_of` gives a weight's mean; or a negative number if it is never positive, or None if it
    has both signs.
    """

    def __init__(
        self,
        terms: Terms,
        rules: Rules,
        logarithms: dict[int, Polynomial],
        size_of: Callable[[Weight], float | None],
    ) -> None:
        self._terms, self._rules = terms, rules
        self._logarithms, self._size_of = logarithms, size_of
        self._variable = cache(lambda axis, number: terms.variable(axis))
        self._addends = [
            self._addend(symbol, *term)
            for symbol, sum_ in logarithms.items()
            for term in sum_.items()
        ]

    def ways(self) -> Iterator[list[Cell]]:
        """Each choice of cells that holds all the logarithms."""
        seen = []
        for each in self._by_product(), self._by_logarithm(), self._by_monomial():
            if (finest := self._finest_first(each)) not in seen:
                seen.append(finest)
                if cells := self._placed(finest, self._rules):
                    yield cells
                    # A logarithm that any of these cells could hold may belong in all of them.
                    used = [cell.weight for cell in cells]
                    if used[1:] and (even := self._placed(used, self._rules, evenly=True)):
                        yield even
        for rules, weights in self._by_best_index():
            if cells := self._placed(weights, rules):
                yield cells

    def _by_best_index(self) -> Iterator[tuple[Rules, list[Weight]]]:
        """Where a weight has a maximum over x, the cells of the best x and of the others: Fano."""
        symbols = {f[0]: self._terms.symbol(f[0]) for f in factors_in(self._logarithms.values())}
        maxima = {top: each for top, each in symbols.items() if each.kind == "max_over"}
        for top, (_, parameters, _, detail, _) in maxima.items():
            for over, polynomial in self._finest_first(self._by_product())[:1]:
                for x, *given in itertools.permutations(over, 1 + len(parameters)):
                    if [v[1] for v in (x, *given)] == [v[1] for v in (*detail, *parameters)]:
                        best = multiply([polynomial, applied((SAME, x, (top + 1, *given)))])
                        parts = best, subtract(polynomial, best)
                        rules = self._terms.unfolding(self._rules, top)
                        yield rules, [Weight(over, part) for part in parts]

    def _addend(self, symbol: int, monomial: Monomial, coefficient: Fraction | int) -> _Addend:
        place = next(k for k, (_, own) in enumerate(monomial) if symbol in (f[0] for f in own))
        over, factors = as_sum(monomial[place : place + 1])
        log = next(factor for factor in factors if factor[0] == symbol)
        # The logarithm's own variables come first, so that they have the same names in each addend.
        names = self._names([v for v in dict.fromkeys([*subterms([log]), *over]) if v in over])
        inside = [replaced(factor, names) for factor in factors]
        inside.remove(log := replaced(log, names))
        outside = {monomial[:place] + monomial[place + 1 :]: coefficient}
        return _Addend(outside, tuple(names.values()), tuple(sorted(inside)), log)

    def _names(self, variables: Sequence[Term], first: int = 0) -> dict[Term, Term]:
        return {v: self._variable(v[1], k) for k, v in enumerate(variables, first)}

    def _by_product(self) -> Iterator[Weight]:
        """A product of entries, with all that stands before its sum: (1 − t)·q[x]."""
        outsides = defaultdict[tuple[Variables, tuple[Term, ...], Term], list[Polynomial]](list)
        for outside, *sum_ in self._addends:
            outsides[*sum_].append(outside)  # type: ignore[index]
        for (over, inside, _), each in outsides.items():
            yield Weight(over, multiply([add(each), product_of(inside)]))

    def _by_logarithm(self) -> Iterator[Weight]:
        """All that one logarithm is multiplied by: 1 − p[x]."""
        parts = defaultdict[tuple[Variables, Term], list[Polynomial]](list)
        for outside, over, inside, log in self._addends:
            own = tuple(v for v in over if v in subterms([log]))
            parts[own, log].append(
                summed(multiply([outside, product_of(inside)]), over[len(own) :])
            )
        return (Weight(own, add(each)) for (own, _), each in parts.items())

    def _by_monomial(self) -> Iterator[Weight]:
        for outside, over, inside, _ in self._addends:
            further, factors = as_sum(*outside)
            names = self._names(further, len(over))
            product = product_of([*inside, *(replaced(factor, names) for factor in factors)])
            yield Weight((*over, *names.values()), product)

    def _finest_first(self, weights: Iterator[Weight]) -> list[Weight]:
        ranked: dict[Hashable, tuple[int, float, int, Weight] | None] = {}
        for over, polynomial in weights:
            unit = _primitive(polynomial)
            if (key := (over, frozenset(unit.items()))) not in ranked:
                size = self._size_of(Weight(over, unit)) if unit else None
                weight = Weight(over, scaled(unit, -1 if size and size < 0 else 1))
                ranked[key] = None if size is None else (-len(over), abs(size), len(ranked), weight)
        return [weight for *_, weight in sorted(filter(None, ranked.values()))]

    def _placed(
        self, weights: Sequence[Weight], rules: Rules, *, evenly: bool = False
    ) -> list[Cell] | None:
        shares = [defaultdict[Term, Fraction](Fraction) for _ in weights]
        for symbol, whole in self._logarithms.items():
            places = [(k, log) for k, w in enumerate(weights) for log in self._placings(symbol, w)]
            columns = (
                summed(multiply([weights[k].polynomial, applied(log)]), weights[k].over)
                for k, log in places
            )
            solution = _combination(list(map(rules.reduced, (*columns, whole))), evenly)
            if solution is None:
                return None
            for column, share in solution.items():
                shares[places[column][0]][places[column][1]] += share
        return [_cell(weight, own) for weight, own in zip(weights, shares, strict=True) if own]

    def _placings(self, symbol: int, weight: Weight) -> list[Term]:
        """The logarithm as some addend has it, on the weight's variables."""
        found: dict[Term, None] = {}
        for _, over, _, log in self._addends:
            own = [v for v in over if v in subterms([log])] if log[0] == symbol else None
            if own is not None:
                options = ([other for other in weight.over if other[1] == v[1]] for v in own)
                for choice in itertools.islice(itertools.product(*options), _MOST_PLACINGS):
                    if len(set(choice)) == len(choice):
                        found[replaced(log, dict(zip(own, choice, strict=True)))] = None
        return list(found)


def _primitive(polynomial: Polynomial) -> Polynomial:
    """With whole coefficients that share no factor."""
    shared = math.gcd(*(c.numerator for c in polynomial.values())) or 1
    return scaled(
        polynomial, Fraction(math.lcm(*(c.denominator for c in polynomial.values())), shared)
    )


def _cell(weight: Weight, shares: dict[Term, Fraction]) -> Cell:
    exponents = _primitive(shares)  # type: ignore[arg-type]
    log = next(iter(shares))
    polynomial = scaled(weight.polynomial, shares[log] / exponents[log])
    return Cell(Weight(weight.over, polynomial), {log: int(e) for log, e in exponents.items()})


def _combination(polynomials: Sequence[Polynomial], evenly: bool) -> dict[int, Fraction] | None:
    """The last as a combination of the earliest others that give it, or else the most even one."""
    monomials = {monomial: None for polynomial in polynomials for monomial in polynomial}
    entries = [rational(p.get(monomial, 0)) for monomial in monomials for p in polynomials]
    reduced, rank = fmpq_mat(len(monomials), len(polynomials), entries).rref()
    rows = reduced.table()[:rank]
    found = {next(k for k, entry in enumerate(row) if entry): row[-1] for row in rows}
    if len(polynomials) - 1 in found:
        return None
    if evenly and rows:
        left, right = fmpq_mat([row[:-1] for row in rows]), fmpq_mat([row[-1:] for row in rows])
        found = dict(
            enumerate((left.transpose() * (left * left.transpose()).solve(right)).entries())
        )
    return {column: Fraction(number(share)) for column, share in found.items() if share}
