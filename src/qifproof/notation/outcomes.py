"""A law of numbers, as a table of the outcomes that occur, and in words if it is a simple one."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, product

from qifproof.kernel.laws import Law
from qifproof.notation.layout import (
    COMMA,
    EQUALS,
    Fenced,
    Layout,
    Matrix,
    joined,
    listed,
    number,
    row,
    sentence,
    words,
)
from qifproof.notation.symbols import Symbols

# The value of one random variable at each outcome that occurs.
Column = tuple[int, ...]
# Of the bits in an "and" or an "or". Each may be negated, which doubles what is tried.
_MOST_OPERANDS = 3


def legibly(law: Law, symbols: Symbols) -> list[Layout]:
    """Its words, if it has any, and then its table."""
    return list(filter(None, [_in_words(law, symbols), _table(law, symbols)]))


def _table(law: Law, symbols: Symbols) -> Matrix:
    """A column for each random variable, and one for the probability."""
    heading = (*symbols.random_variables, symbols.heads["P"])
    rows = (tuple(map(number, (*at, p))) for at, p in law.support.items())
    return Matrix((heading, *rows), has_heading=True)


def _in_words(law: Law, symbols: Symbols) -> Layout | None:
    """If some variables are independent and uniform, and each other is a plain function of them."""
    masses = set(law.support.values())
    if len(masses) > 1 or not isinstance(masses.pop(), Fraction):
        return None
    columns = dict(zip(symbols.random_variables, zip(*law.support, strict=True), strict=True))
    varying = [name for name, column in columns.items() if len(set(column)) > 1]
    constant = [name for name in columns if name not in varying]
    for free in _bases({name: columns[name] for name in varying}, len(law.support)):
        others = {name: _function(columns[name], free) for name in varying if name not in free}
        if all(others.values()):
            clauses = [_uniform(free)] if free else []
            clauses += [row(name, said) for name, said in others.items() if said]
            if constant:
                verb = "are" if constant[1:] else "is"
                clauses.append(row(listed(constant), sentence(f" {verb} constant")))
            # With commas alone, "Z = X xor Y, U and V are constant" could be misread.
            return joined(words("; " if constant[1:] else ", "), clauses)
    return None


def _bases(columns: Mapping[Layout, Column], outcomes: int) -> Iterator[dict[Layout, Column]]:
    """The sets of variables that take each combination of their values at exactly one outcome."""
    for count in reversed(range(min(len(columns), outcomes.bit_length() - 1) + 1)):
        for names in combinations(columns, count):
            chosen = [columns[name] for name in names]
            possible = math.prod(len(set(column)) for column in chosen)
            if possible == outcomes and (not chosen or _count(*chosen) == outcomes):
                yield dict(zip(names, chosen, strict=True))


def _count(*columns: Column) -> int:
    """Of the joint values that occur."""
    return len(set(zip(*columns, strict=True)))


def _is_bit(column: Column) -> bool:
    return set(column) == {0, 1}


def _uniform(free: Mapping[Layout, Column]) -> Layout:
    names = list(free)
    if all(map(_is_bit, free.values())):
        said = " are independent fair bits" if names[1:] else " is a fair bit"
        return row(listed(names), sentence(said))
    ranges = [Fenced(joined(COMMA, map(number, sorted(set(c)))), "{}") for c in free.values()]
    said = " are independent and uniform on " if names[1:] else " is uniform on "
    return row(
        listed(names), sentence(said), listed(ranges if len(set(ranges)) > 1 else ranges[:1])
    )


def _function(column: Column, free: Mapping[Layout, Column]) -> Layout | None:
    """What follows the name of the variable with this column."""
    for name, other in free.items():
        if other == column:
            return row(EQUALS, name)
    bits = {name: other for name, other in free.items() if _is_bit(other)}
    for formula, values in _gates(bits) if _is_bit(column) else ():
        if values == column:
            return row(EQUALS, formula)
    # The variables are independent, so one that it determines is one that it is made of.
    parts = [name for name, other in free.items() if _count(column, other) == _count(column)]
    if parts and _count(*(free[name] for name in parts)) == _count(column):
        whole = Fenced(joined(COMMA, parts)) if parts[1:] else parts[0]
        return row(sentence(" is "), whole, sentence(" relabelled"))
    return None


def _gates(bits: Mapping[Layout, Column]) -> Iterator[tuple[Layout, Column]]:
    for count in range(1, len(bits) + 1):
        for names in combinations(bits, count):
            rows = list(zip(*(bits[name] for name in names), strict=True))
            parity = joined(words(" xor "), names)
            yield parity, tuple(sum(each) % 2 for each in rows)
            yield (
                _negated(Fenced(parity) if names[1:] else parity),
                tuple(1 - sum(each) % 2 for each in rows),
            )
            if 1 < count <= _MOST_OPERANDS:
                yield from _junctions(names, rows)


def _junctions(names: Sequence[Layout], rows: Sequence[Column]) -> Iterator[tuple[Layout, Column]]:
    for wanted in product((1, 0), repeat=len(names)):
        pairs = zip(names, wanted, strict=True)
        operands = [name if value else Fenced(_negated(name)) for name, value in pairs]
        met = [[a == b for a, b in zip(each, wanted, strict=True)] for each in rows]
        yield joined(words(" and "), operands), tuple(int(all(each)) for each in met)
        yield joined(words(" or "), operands), tuple(int(any(each)) for each in met)


def _negated(bit: Layout) -> Layout:
    return row(words("not "), bit)
