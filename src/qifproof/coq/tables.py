"""Tables as terms: their shapes, their entries, and a table made from its entries."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product

from qifproof.coq.terms import Term, bind, fresh, positions, range_of, size_of, term, unfolded


def factors_in(size: Term) -> list[Term]:
    return [f for part in size.args for f in factors_in(part)] if size.op == "pairs" else [size]


def shape_of(table: Term) -> tuple[Term, ...]:
    """The sizes of its axes. A number has none."""
    match table.op:
        case "name":
            return table.args
        case "fun":
            return table.args[0].args[0], *shape_of(table.args[1])
        case "listed":
            return size_of(len(table.args)), *shape_of(table.args[0])
        case "at":
            return shape_of(table.args[0])[len(table.args) - 1 :]
    return shape_of(unfolded(table)) if table.op == "call" else ()


def entries_of(table: Term, variables: Sequence[Term]) -> Iterator[Term]:
    """In order, with these variables for the named sizes."""

    def indices(size: Term, named: Iterator[Term]) -> list[Term]:
        if size.op == "pairs":
            each = [indices(part, named) for part in size.args]
            return [term("pair", *both) for both in product(*each)]
        return positions(size) if size.op == "fixed" else [next(named)]

    remaining = iter(variables)
    each = [indices(size, remaining) for size in shape_of(table)]
    return (term("at", table, *at) for at in product(*each))


def tabulated(
    shape: Sequence[Term], entry: Callable[[list[Term]], Term], free: Collection[Term] = ()
) -> Term:
    """`entry` is asked for each in order, given a variable besides `free` for each named size."""

    def curried(factors: Sequence[Term], named: list[Term]) -> Term:
        if not factors:
            return entry(named)
        size, *rest = factors
        if size.op == "fixed":
            return _listed([curried(rest, named) for _ in range(size.label)])
        variable = fresh(size, [*free, *named])
        return _function(variable, curried(rest, [*named, variable]))

    def parts(index: Term) -> list[Term]:
        if range_of(index).op != "pairs":
            return [index]
        return [*parts(term("fst", index)), *parts(term("snd", index))]

    table = curried([factor for size in shape for factor in factors_in(size)], [])
    if all(size.op != "pairs" for size in shape):
        return table
    variables: list[Term] = []
    for size in shape:
        variables.append(fresh(size, [*free, *variables]))
    return bind("fun", variables, term("at", table, *(p for v in variables for p in parts(v))))


def _function(variable: Term, body: Term) -> Term:
    """f, for `fun x => f x`."""
    row = term("at", *body.args[:-1]) if body.op == "at" and body.args[-1] is variable else None
    return row if row and variable not in row.free else bind("fun", [variable], body)


def _listed(entries: Sequence[Term]) -> Term:
    """f, for [f #0; f #1; ...]."""
    if entries[0].op == "at":
        row, size = term("at", *entries[0].args[:-1]), size_of(len(entries))
        if shape_of(row)[0] is size and entries == [term("at", row, i) for i in positions(size)]:
            return row
    return term("listed", *entries)
