"""Sums over named sizes, written out at fixed ones, so that a proof can be rechecked there."""

import itertools
from collections import ChainMap
from collections.abc import Callable, Iterator, MutableMapping, Sequence

from qifproof.checker.polynomials import Polynomial, add, constant, multiply
from qifproof.checker.sums import (
    BOUND,
    SAME,
    Term,
    axis_of_variable,
    indices_of,
    is_variable,
    symbol_of,
    variables_in,
)

Values = MutableMapping[Term, int]  # of index variables
# A ground term: a symbol, and then the values of its indices.
Place = tuple[int, ...]


class Grounding:
    """`index` gives the value of a symbol that is an index, and `factor` that of any other.

    The value of a factor is a polynomial of fixed size, whose unknowns go by numbers.
    """

    def __init__(
        self,
        sizes: Sequence[int],
        index: Callable[[Place], int],
        factor: Callable[[Place], Polynomial],
    ) -> None:
        self._sizes, self._index, self._factor = sizes, index, factor
        self._sums: dict[object, Polynomial] = {}

    def assignments(self, variables: Sequence[Term], values: Values) -> Iterator[Values]:
        """The values, with each choice for these further variables."""
        ranges = (range(self._sizes[axis_of_variable(variable)]) for variable in variables)
        for choice in itertools.product(*ranges):
            yield ChainMap(dict(zip(variables, choice, strict=True)), values)

    def index(self, term: Term, values: Values) -> int:
        return values[term] if is_variable(term) else self._index(self.place(term, values))

    def place(self, term: Term, values: Values) -> Place:
        return (symbol_of(term), *(self.index(index, values) for index in indices_of(term)))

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
        # A marginal or an entropy of a large law is long, and comes up in many identities.
        free = sorted({v for f in factors for v in variables_in(f)}.difference(bound))
        key = tuple(axes), tuple(factors), *(values[variable] for variable in free)
        if key not in self._sums:
            assignments = self.assignments(bound, values)
            places = ([self.place(f, each) for f in factors] for each in assignments)
            self._sums[key] = add(multiply(map(self._value, each)) for each in places)
        return self._sums[key]

    def _value(self, place: Place) -> Polynomial:
        if symbol_of(place) != SAME:
            return self._factor(place)
        _, one, other = place
        return constant(1 if one == other else 0)
