"""Sums over named sizes, written out at fixed ones, for those who recheck a proof there."""

import itertools
from collections import ChainMap
from collections.abc import Callable, Iterator, MutableMapping, Sequence

from qifproof.checker.polynomials import Polynomial, add, constant, multiply
from qifproof.checker.sums import BOUND, SAME, Term, is_variable

Values = MutableMapping[Term, int]
# A symbol and the values of its indices.
Place = tuple[int, ...]


class Grounding:
    """`index` gives the value of a symbol that is an index, and `factor` that of any other.

    A factor is a polynomial of version 1, whose unknowns are numbers.
    """

    def __init__(
        self,
        sizes: Sequence[int],
        index: Callable[[Place], int],
        factor: Callable[[Place], Polynomial],
    ) -> None:
        self._sizes, self._index, self._factor = sizes, index, factor

    def assignments(self, variables: Sequence[Term], values: Values) -> Iterator[Values]:
        """The values, with each choice for these further variables."""
        for choice in itertools.product(*(range(self._sizes[v[1]]) for v in variables)):
            yield ChainMap(dict(zip(variables, choice, strict=True)), values)

    def index(self, term: Term, values: Values) -> int:
        return values[term] if is_variable(term) else self._index(self.place(term, values))

    def place(self, term: Term, values: Values) -> Place:
        return (term[0], *(self.index(arg, values) for arg in term[1:]))

    def polynomial(self, polynomial: Polynomial, values: Values) -> Polynomial:
        terms = []
        for monomial, coefficient in polynomial.items():
            sums = [self._sum(axes, factors, values) for axes, factors in monomial]
            terms.append(multiply([{(): coefficient}, *sums]))
        return add(terms)

    def _sum(self, axes: Sequence[int], factors: Sequence[Term], values: Values) -> Polynomial:
        bound = [(BOUND, axis, k) for k, axis in enumerate(axes)]
        if not bound:
            return multiply([self._value(self.place(factor, values)) for factor in factors])
        places = (
            [self.place(f, each) for f in factors] for each in self.assignments(bound, values)
        )
        return add(multiply(map(self._value, each)) for each in places)

    def _value(self, place: Place) -> Polynomial:
        return constant(int(place[1] == place[2])) if place[0] == SAME else self._factor(place)
