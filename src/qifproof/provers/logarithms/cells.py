"""A sum of logarithms as a sum over cells, each with one weight and the logarithm of one ratio.

In data processing the weights π[x]·C[x, y] and π[x] are both sums of the finer π[x]·C[x, y]·R[y, z].
So every logarithm can be moved into that cell, where their arguments multiply.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from flint import fmpq, fmpq_mat

from qifproof.checker.polynomials import Monomial, Polynomial, add, multiply
from qifproof.checker.sums import Term, applied, is_variable, replaced, substituted, summed
from qifproof.provers.general.matching import as_sum, product_of, subterms
from qifproof.provers.general.rewriting import Rules, scaled
from qifproof.provers.logarithms.terms import Terms, Variables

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
        self._terms, self._rules, self._logarithms, self._size_of = terms, rules, logarithms, size_of
        self._variable = cache(lambda axis, number: terms.variable(axis))
        self._addends = [
            self._addend(symbol, *term) for symbol, sum_ in logarithms.items() for term in sum_.items()
        ]

    def ways(self) -> Iterator[list[Cell]]:
        """Each choice of cells that holds all the logarithms."""
        seen = []
        for weights in self._by_product(), self._by_logarithm(), self._by_monomial():
            if (finest := self._finest_first(weights)) not in seen:
                seen.append(finest)
                if cells := self._placed(finest):
                    yield cells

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
            parts[own, log].append(summed(multiply([outside, product_of(inside)]), over[len(own) :]))
        return (Weight(own, add(each)) for (own, _), each in parts.items())

    def _by_monomial(self) -> Iterator[Weight]:
        for outside, over, inside, _ in self._addends:
            further, factors = as_sum(*outside)
            names = self._names(further, len(over))
            product = product_of([*inside, *(replaced(factor, names) for factor in factors)])
            yield Weight((*over, *names.values()), product)

    def _finest_first(self, weights: Iterator[Weight]) -> list[Weight]:
        ranked = {}
        for over, polynomial in weights:
            unit = _primitive(polynomial)
            if (key := (over, frozenset(unit.items()))) not in ranked:
                size = self._size_of(Weight(over, unit)) if unit else None
                weight = Weight(over, scaled(unit, -1 if size and size < 0 else 1))
                ranked[key] = None if size is None else (-len(over), abs(size), len(ranked), weight)
        return [weight for *_, weight in sorted(filter(None, ranked.values()))]

    def _placed(self, weights: Sequence[Weight]) -> list[Cell] | None:
        shares = [defaultdict[Term, Fraction](Fraction) for _ in weights]
        for symbol, whole in self._logarithms.items():
            places = [(k, log) for k, w in enumerate(weights) for log in self._placings(symbol, w)]
            columns = (
                summed(multiply([weights[k].polynomial, applied(log)]), weights[k].over)
                for k, log in places
            )
            solution = _combination(list(map(self._rules.reduced, (*columns, whole))))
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
    tops, bottoms = ([getattr(c, part) for c in polynomial.values()] for part in _PARTS)
    return scaled(polynomial, Fraction(math.lcm(*bottoms), math.gcd(*tops) or 1))


_PARTS = ("numerator", "denominator")


def _cell(weight: Weight, shares: dict[Term, Fraction]) -> Cell:
    exponents = _primitive(shares)  # type: ignore[arg-type]
    log = next(iter(shares))
    polynomial = scaled(weight.polynomial, shares[log] / exponents[log])
    return Cell(Weight(weight.over, polynomial), {log: int(e) for log, e in exponents.items()})


def _combination(polynomials: Sequence[Polynomial]) -> dict[int, Fraction] | None:
    """The last as a combination of the earliest others that give it."""
    rows = {monomial: None for polynomial in polynomials for monomial in polynomial}
    entries = [fmpq(*p.get(row, 0).as_integer_ratio()) for row in rows for p in polynomials]
    reduced, rank = fmpq_mat(len(rows), len(polynomials), entries).rref()
    found = {}
    for row in reduced.table()[:rank]:
        if (pivot := next(k for k, entry in enumerate(row) if entry)) == len(row) - 1:
            return None
        if row[-1]:
            found[pivot] = Fraction(int(row[-1].p), int(row[-1].q))
    return found
