"""Tables as terms: their entries, and a table made from its entries."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product

from qifproof.coq.terms import (
    Term,
    bind,
    fresh,
    positions,
    range_of,
    shape_of,
    size_of,
    term,
)


def factors_in(size: Term) -> list[Term]:
    """The named and fixed sizes whose product it is."""
    if size.op != "pairs":
        return [size]
    return [factor for part in size.args for factor in factors_in(part)]


def entries_of(table: Term, variables: Sequence[Term]) -> Iterator[Term]:
    """In row-major order, with these variables as the indices of the named sizes."""

    def indices(size: Term, named: Iterator[Term]) -> list[Term]:
        if size.op == "pairs":
            factors = [indices(part, named) for part in size.args]
            return [term("pair", *both) for both in product(*factors)]
        return positions(size) if size.op == "fixed" else [next(named)]

    remaining = iter(variables)
    axes = [indices(size, remaining) for size in shape_of(table)]
    return (term("at", table, *at) for at in product(*axes))


def tabulated(
    shape: Sequence[Term], entry: Callable[[list[Term]], Term], free: Collection[Term] = ()
) -> Term:
    """A table with a list for each fixed size, and a function for each named one.

    `entry` is called in row-major order. It gets a variable for each named size, none of `free`.
    """

    def curried(factors: Sequence[Term], named: list[Term]) -> Term:
        if not factors:
            return entry(named)
        size, *rest = factors
        if size.op == "fixed":
            return _listed([curried(rest, named) for _ in range(size.label)])
        variable = fresh(size, [*free, *named])
        return function_of(variable, curried(rest, [*named, variable]))

    def components(index: Term) -> list[Term]:
        if range_of(index).op != "pairs":
            return [index]
        return [*components(term("fst", index)), *components(term("snd", index))]

    table = curried([factor for size in shape for factor in factors_in(size)], [])
    if all(size.op != "pairs" for size in shape):
        return table
    variables: list[Term] = []
    for size in shape:
        variables.append(fresh(size, [*free, *variables]))
    indices = [index for variable in variables for index in components(variable)]
    return bind("fun", variables, term("at", table, *indices))


def by_factors(table: Term) -> Term:
    """The same entries, with an axis for each factor of each of its axes."""
    variables: list[Term] = []

    def index(size: Term) -> Term:
        if size.op == "pairs":
            return term("pair", *map(index, size.args))
        variables.append(fresh(size, [*table.free, *variables]))
        return variables[-1]

    entry = term("at", table, *map(index, shape_of(table)))
    return bind("fun", variables, entry)


def function_of(variable: Term, body: Term) -> Term:
    """With η-reduction: `fun x => f x` is f."""
    if body.op in ("at", "apply") and body.args[-1] is variable:
        row = term("at", *body.args[:-1])
        if variable not in row.free:
            return row
    return bind("fun", [variable], body)


def _listed(entries: Sequence[Term]) -> Term:
    """Likewise, the list [f #0; f #1; ...] of all the entries of f is f."""
    if entries[0].op == "at":
        row, size = term("at", *entries[0].args[:-1]), size_of(len(entries))
        if shape_of(row)[0] is size and entries == [term("at", row, i) for i in positions(size)]:
            return row
    return term("listed", *entries)
