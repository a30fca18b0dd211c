"""What a quantifier over a domain ranges over, and the terms that it gives."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from qifproof.coq.terms import Term, bind, fresh, shape_of, sort_of, term

ANY_VALUE = term("tables", label="v")


class Range(NamedTuple):
    """The values of the `variables` that meet the `conditions`.

    The last variable is a number or a table, and any before it are its new sizes.
    """

    variables: Sequence[Term]
    conditions: Sequence[Term]

    def every(self, body: Term) -> Term:
        restricted = reduce(lambda rest, c: term("implies", c, rest), self.conditions[::-1], body)
        return bind("for_all", self.variables, restricted)

    def some(self, *body: Term) -> Term:
        return bind("for_some", self.variables, term("and", *self.conditions, *body))

    def extremum(self, op: str, body: Term) -> Term:
        """The "supremum" or "infimum" of the set of the body's values."""
        value = fresh(ANY_VALUE, [*self.variables, *body.free, *self.some().free])
        return bind(op, [value], self.some(term("eq", value, body)))

    def at(self, value: Term) -> list[Term]:
        """A term for each variable, where the last has this value."""
        *sizes, last = self.variables
        found = dict(zip(sort_of(last).args, shape_of(value), strict=True))
        return [*(found[size] for size in sizes), value]
