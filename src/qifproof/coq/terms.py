"""Coq's terms: sizes, indices, numbers, tables and conditions. Equal ones are one object.

A term has the operators of logic/operators.py, and these:

    size, fixed, pairs     a named size, a fixed one, and the product of two
    name(size, ...)        a variable of a claim, with the sizes of its axes
    index(size)            a definition's argument that is an index
    variable(sort)         what a binder binds. That is its first argument, and its body the second
    position(size), pair, fst, snd, witness    indices
    fun, listed, at        a table by a rule or by its entries, and an entry
    call(size, ..., argument, ...)             of the `Definition` that is its label
    inverse, share         as in the rules
    shared(a), symbol(a)   a, under a name. The body of a symbol is never looked into
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import Any
from weakref import WeakValueDictionary

from qifproof.logic import operators
from qifproof.logic.statement import Size

BINDERS = (*operators.BINDERS, "fun", "witness")
RING = ("const", "add", "sub", "neg", "mul", "pow")
MAX_BITS = 14_000  # Python refuses to print an integer that is much longer.
# Coq nests a long list to the right. Taking it in runs keeps the way to each part short.
WIDEST = 8
_LONGEST_INLINE = 150


class Unexportable(Exception):
    """The message says why a claim has no Coq proof."""


class Term:
    """`rank` orders terms, alike in every run.

    `extent` counts its parts when it is written out, and `length` those that stand under no name.
    """

    __slots__ = ("__weakref__", "args", "extent", "free", "label", "length", "op", "rank")

    def __init__(self, op: str, args: tuple[Term, ...], label: Any) -> None:
        self.op, self.args, self.label = op, args, label
        own = frozenset([self] if op == "variable" else [])
        self.free: frozenset[Term] = own.union(*(arg.free for arg in args))
        if op in BINDERS:
            self.free -= {args[0]}
        tag = label if isinstance(label, int | Fraction) else zlib.crc32(str(label).encode())
        self.rank: int = hash((zlib.crc32(op.encode()), tag, *(arg.rank for arg in args)))
        self.extent: int = 1 + sum(arg.extent for arg in args)
        self.length: int = 1 + sum(arg.length for arg in args if op not in ("shared", "symbol"))

    def __lt__(self, other: Term) -> bool:
        return self.rank < other.rank


@dataclass(frozen=True, eq=False)
class Definition:
    """A function in the prelude. Coq infers those of its sizes that its parameters have."""

    name: str
    sizes: tuple[Term, ...]
    parameters: tuple[Term, ...]
    body: Term
    about: str

    def __str__(self) -> str:
        return self.name

    def is_inferred(self, size: Term) -> bool:
        return any(size in parameter.args for parameter in self.parameters)


_terms: WeakValueDictionary[object, Term] = WeakValueDictionary()


def term(op: str, *args: Term, label: Any = None) -> Term:
    """With what Coq would compute at once: an entry of a known table, or a part of a pair."""
    if op == "at":
        if len(args) == 1 or args[0].op == "at":
            return args[0] if len(args) == 1 else term(op, *args[0].args, *args[1:])
        table, index, *rest = args
        if table.op == "fun":
            return term(op, opened(table, index), *rest)
        if table.op == "listed" and index.op == "position":
            return term(op, table.args[index.label], *rest)
    elif op in ("fst", "snd") and args[0].op == "pair":
        return args[0].args[op == "snd"]
    elif op == "position" and args[0].op == "pairs":
        return term("pair", *(term(op, size, label=label) for size in args[0].args))
    elif op in ("and", "or", "add", "mul", "max", "min") and len(args) == 1:
        return args[0]
    elif op in ("and", "or") and len(args) > WIDEST + 1:
        return term(op, *args[:WIDEST], term(op, *args[WIDEST:]))
    if (found := _terms.get(key := (op, label, args))) is None:
        found = _terms[key] = Term(op, args, label)
    return found


def number(value: Fraction | int) -> Term:
    if max(abs(value.numerator), value.denominator).bit_length() > MAX_BITS:
        raise Unexportable(f"it needs a number past the limit of {MAX_BITS:,} bits")
    return term("const", label=Fraction(value))


REAL = term("real")  # The sort of a variable that is a number.
TRUE, FALSE = term("and"), term("or")
ZERO, ONE = number(0), number(1)


def truth(condition: Term) -> Term:
    return term("where", condition, ONE, ZERO)


def compact(operand: Term) -> Term:
    """Arithmetic that shares its parts can double in length at each level, unless it is named."""
    long = operand.op in RING and operand.length > _LONGEST_INLINE
    return term("shared", operand) if long else operand


def fresh(sort: Term, besides: Iterable[Term]) -> Term:
    return term("variable", sort, label=1 + max((each.label for each in besides), default=0))


def bind(op: str, variables: Sequence[Term], body: Term) -> Term:
    """A binder for each, from the outside in. Each takes the least variable that it may."""
    for variable in reversed(variables):
        own = fresh(variable.args[0], body.free - {variable})
        body = term(op, own, body if own is variable else replaced(body, {variable: own}))
    return body


def opened(binder: Term, index: Term) -> Term:
    variable, body = binder.args
    return body if index is variable else replaced(body, {variable: index})


def replaced(root: Term, mapping: Mapping[Term, Term]) -> Term:
    """All at once, and with no variable captured."""
    done, only_variables = dict(mapping), all(old.op == "variable" for old in mapping)

    def image(part: Term) -> Term:
        if part not in done:
            if part.op == "symbol" or (only_variables and part.free.isdisjoint(mapping)):
                return part
            if part.op in BINDERS:
                done[part] = under(part)
            else:
                done[part] = term(part.op, *map(image, part.args), label=part.label)
        return done[part]

    def under(binder: Term) -> Term:
        variable, body = binder.args
        inner = {old: new for old, new in mapping.items() if old.free <= binder.free}
        free = binder.free.difference(inner).union(*(new.free for new in inner.values()))
        own = fresh(image(variable.args[0]), free)
        return bind(binder.op, [own], replaced(body, inner | {variable: own}))

    return image(root)


def parts_of(roots: Iterable[Term]) -> list[Term]:
    """The roots and all within them, each once and after its own parts."""
    found: dict[Term, None] = {}

    def visit(part: Term) -> None:
        if part not in found:
            for arg in part.args:
                visit(arg)
            found[part] = None

    for root in roots:
        visit(root)
    return list(found)


def leaves(tree: Term, op: str) -> list[Term]:
    """Its operands, with those opened that are this operation too."""
    return [leaf for arg in tree.args for leaf in leaves(arg, op)] if tree.op == op else [tree]


def unfolded(call: Term) -> Term:
    definition: Definition = call.label
    own = (*definition.sizes, *definition.parameters)
    return replaced(definition.body, dict(zip(own, call.args, strict=True)))


def size_of(*factors: Size) -> Term:
    each = [term("size" if isinstance(f, str) else "fixed", label=f) for f in factors]
    return reduce(lambda rest, size: term("pairs", size, rest), reversed(each))


def positions(size: Term) -> list[Term]:
    """The indices of a fixed size."""
    return [term("position", size, label=k) for k in range(size.label)]


def range_of(index: Term) -> Term:
    """The size that an index is on."""
    match index.op:
        case "variable" | "position" | "index":
            return index.args[0]
        case "pair":
            return term("pairs", *map(range_of, index.args))
        case "fst" | "snd":
            return range_of(index.args[0]).args[index.op == "snd"]
        case "where" | "fun":
            return range_of(index.args[1])
    return range_of(index.args[0])


def over_pairs(binder: Term) -> Term:
    """A binder over a product, as one over each factor."""
    left, right = binder.args[0].args[0].args
    i = fresh(left, binder.free)
    j = fresh(right, [i])
    return bind(binder.op, [i, j], opened(binder, term("pair", i, j)))


def unrolled(binder: Term) -> list[Term]:
    """The body at each index of a fixed size."""
    return [opened(binder, index) for index in positions(binder.args[0].args[0])]
