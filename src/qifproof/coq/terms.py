"""Coq's terms: sizes, indices, numbers, tables and conditions. They are hash-consed.

So equal terms are one object, and `is` compares them. `bind` numbers bound variables in one way,
so that also holds of terms that differ only in the names of those.

A term has the operators of logic/operators.py, and these:

    size, fixed, pairs     a named size, a fixed one, and the product of two
    name(size, ...)        a variable of a claim, with the sizes of its axes
    index(size)            a definition's argument that is an index
    variable(sort)         what a binder binds. That is its first argument, and its body the second
    position(size), pair, fst, snd             indices
    witness                a binder: an index that meets its body if any does (Hilbert's ε)
    fun, listed, at        a table by a rule or by its entries, and an entry
    call(size, ..., argument, ...)             of the `Definition` or `Wording` that is its label
    inverse, share         the reciprocal, and the weight of a case, as theory/ defines them
    shared(a), symbol(a)   a, under a name. The body of a symbol is never looked into
    function(interval)     a variable that is a convex function, or with no interval any function
    apply(function, a)     a call of one, or of a `fun` that binds a number
    coefficient(function)  an entry of the checker's table for it: see function_variables.py
    relation(size, size)   a definition's argument that is a table of conditions
    declared(a, ...)       the predicate of theory/ that is its label
    hypothesis(condition)  a proof of it that is given

A claim with quantifiers over domains has these too. A sort's label is the name of its variable.

    tables(size, ...), sizes, naturals         the sorts of a table or number, a size, and a nat
    whole, natural, natural(n)                 a claim's nat; its label as a nat; and n plus that
    real_of(n)             a nat as a number
    supremum, infimum      binders: of the numbers that meet the body
    tuples(size, n), copies(table, n)          the n-th power, by the function that is its label

laws.py has those of random variables.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any
from weakref import WeakValueDictionary

from qifproof.logic import operators
from qifproof.logic.functions.convex import COEFFICIENTS, CONVEX, LINES
from qifproof.logic.statement import Size

EXTREMA = ("supremum", "infimum")
BINDERS = (*operators.BINDERS, *EXTREMA, "fun", "witness")
SORTS = ("tables", "sizes", "naturals")
RING = ("const", "add", "sub", "neg", "mul", "pow")
MAX_BITS = 14_000  # Python refuses to print an integer that is much longer.
# Coq nests a long list to the right. Grouping it by this many keeps the path to each part short.
WIDEST = 8
_LONGEST_INLINE = 150
_ASSOCIATIVE = ("and", "or", "add", "mul", "max", "min")


class Unexportable(Exception):
    """The message says why a claim has no Coq proof."""


class Term:
    """An operator on its arguments. Build one with `term`, which shares equal ones.

    `free` has its free variables, and `rank` is a hash that orders terms alike in every run.
    `extent` counts its subterms when all is written out, and `length` those outside any name.
    """

    __slots__ = ("__weakref__", "args", "extent", "free", "label", "length", "op", "rank")

    def __init__(self, op: str, args: tuple[Term, ...], label: Any) -> None:
        self.op, self.args, self.label = op, args, label
        own = frozenset([self] if op == "variable" else [])
        self.free: frozenset[Term] = own.union(*(arg.free for arg in args))
        if op in BINDERS:
            self.free -= {args[0]}
        # Python's hash of a string differs from run to run, and that of a number does not.
        tag = label if isinstance(label, int | Fraction) else zlib.crc32(str(label).encode())
        self.rank: int = hash((zlib.crc32(op.encode()), tag, *(arg.rank for arg in args)))
        self.extent: int = 1 + sum(arg.extent for arg in args)
        self.length: int = 1
        if op not in ("shared", "symbol"):
            self.length += sum(arg.length for arg in args)

    def __lt__(self, other: Term) -> bool:
        return self.rank < other.rank


@dataclass(frozen=True, eq=False)
class Definition:
    """A function in the prelude, or if it `is_own` an author's, in the file of a theorem.

    Coq infers those of its sizes that its parameters have.
    """

    name: str
    sizes: tuple[Term, ...]
    parameters: tuple[Term, ...]
    body: Term
    about: str
    is_own: bool = False

    def __str__(self) -> str:
        return self.name

    def is_inferred(self, size: Term) -> bool:
        # An index may be printed as #0, which does not say its size.
        telling = (each for each in self.parameters if each.op != "index" or not self.is_own)
        return any(size in parameter.args for parameter in telling)


@dataclass(frozen=True, eq=False)
class Wording:
    """A notation of theory/. `meaning` gives the term that Coq computes from it.

    Its `form` has {} for each argument, and binds at that `level`. If it `is_bracket`, as H( ) is,
    its arguments need no brackets of their own.
    """

    form: str
    level: int
    meaning: Callable[..., Term]
    is_bracket: bool = False

    def __str__(self) -> str:
        return self.form

    def __call__(self, *args: Term) -> Term:
        return term("call", *args, label=self)


_terms: WeakValueDictionary[object, Term] = WeakValueDictionary()


def term(op: str, *args: Term, label: Any = None) -> Term:
    """The term, after the reductions that Coq makes by itself, such as β-reduction."""
    if op == "at":
        table, *indices = args
        if not indices:
            return table
        if table.op == "at":
            return term(op, *table.args, *indices)
        index, *rest = indices
        if table.op == "fun":
            return term(op, instantiated(table, index), *rest)
        if table.op == "listed" and index.op == "position":
            return term(op, table.args[index.label], *rest)
    elif op == CONVEX.name:
        return term("apply", function_with(args[COEFFICIENTS]), args[0])
    elif op == "apply" and args[0].op == "fun":
        return instantiated(*args)
    elif op in ("fst", "snd") and args[0].op == "pair":
        return _component(op, args[0])
    elif op == "position" and args[0].op == "pairs":
        return term("pair", *(term(op, size, label=label) for size in args[0].args))
    elif op == "natural" and args and (not label or args[0].op == "natural"):
        return term(op, *args[0].args, label=label + args[0].label) if label else args[0]
    elif op in ("tuples", "copies") and (computed := _computed_power(op, *args, label=label)):
        return computed
    elif op in _ASSOCIATIVE and len(args) == 1:
        return args[0]
    elif op in ("and", "or") and len(args) > WIDEST + 1:
        return term(op, *args[:WIDEST], term(op, *args[WIDEST:]))
    key = op, label, args
    found = _terms.get(key)
    if found is None:
        found = _terms[key] = Term(op, args, label)
    return found


def _computed_power(op: str, base: Term, count: Term, *, label: str | None) -> Term | None:
    """The base, or the power before it times the base, if the count shows which."""
    if count.op != "natural" or (count.args and count.label == 1):
        return None
    if count.label <= 1:
        return base
    earlier = term(op, base, natural(count.label - 1, *count.args), label=label)
    if op == "tuples":
        return term("pairs", earlier, base)
    indices: list[Term] = []
    for size in shape_of_power(label, base, count):
        indices.append(fresh(size, [*earlier.free, *indices]))
    kept = label == "parallel_power"
    factors = (
        term("at", table, *indices[:kept], *(term(side, i) for i in indices[kept:]))
        for side, table in (("fst", earlier), ("snd", base))
    )
    return bind("fun", indices, term("mul", *factors))


def shape_of_power(function: str | None, base: Term, count: Term) -> tuple[Term, ...]:
    shape, kept = shape_of(base), function == "parallel_power"
    return (*shape[:kept], *(term("tuples", size, count) for size in shape[kept:]))


def shape_of(table: Term) -> tuple[Term, ...]:
    """The sizes of its axes. A number has none."""
    match table.op:
        case "name" | "relation":
            return table.args
        case "variable" if sort_of(table).op == "tables":
            return sort_of(table).args
        case "fun":
            return size_bound_by(table), *shape_of(body_of(table))
        case "listed":
            return size_of(len(table.args)), *shape_of(table.args[0])
        case "at":
            whole, *indices = table.args
            return shape_of(whole)[len(indices) :]
        case "call":
            return shape_of(unfolded(table))
        case "copies":
            return shape_of_power(table.label, *table.args)
    return ()


def natural(constant: int, *added: Term) -> Term:
    """A nat: the constant, plus another if one is given."""
    return term("natural", *added, label=constant)


def function_with(coefficients: Sequence[Term]) -> Term:
    """The variable whose table has these entries."""
    if coefficients[0].op == "coefficient":
        [function] = coefficients[0].args
        if list(coefficients) == [term("coefficient", function, label=k) for k in range(2 * LINES)]:
            return function
    raise Unexportable("it has a convex function that is neither a variable nor a formula")


def _component(projection: str, pair: Term) -> Term:
    """The "fst" or "snd" of a pair of indices, or of a product of sizes."""
    first, second = pair.args
    return first if projection == "fst" else second


def number(value: Fraction | int) -> Term:
    if max(abs(value.numerator), value.denominator).bit_length() > MAX_BITS:
        raise Unexportable(f"it needs a number past the limit of {MAX_BITS:,} bits")
    return term("const", label=Fraction(value))


def made_term(op: str, *args: Term, value: Fraction = Fraction(0)) -> Term:
    """A part of a `Pattern` as a term."""
    return number(value) if op == "const" else term(op, *args)


REAL = term("real")  # The sort of a variable that is a number.
TRUE, FALSE = term("and"), term("or")
ZERO, ONE = number(0), number(1)


def indicator(condition: Term) -> Term:
    """The Iverson bracket: 1 if the condition holds, and otherwise 0."""
    return term("where", condition, ONE, ZERO)


def compacted(op: str, operands: Sequence[Term]) -> Sequence[Term]:
    """Names the long operands of arithmetic, whose text could otherwise double at each level."""
    if op not in RING:
        return operands
    return [
        term("shared", each) if each.op in RING and each.length > _LONGEST_INLINE else each
        for each in operands
    ]


def fresh(sort: Term, besides: Iterable[Term]) -> Term:
    """A variable whose number is above those of the variables `besides`."""
    labels = (each.label for each in (*besides, *sort.free))
    return term("variable", sort, label=1 + max(labels, default=0))


def sort_of(variable: Term) -> Term:
    """The size that a variable ranges over, or REAL, or one of the SORTS."""
    return variable.args[0]


def size_bound_by(binder: Term) -> Term:
    variable, _ = binder.args
    return sort_of(variable)


def body_of(binder: Term) -> Term:
    _, body = binder.args
    return body


def bind(op: str, variables: Sequence[Term], body: Term) -> Term:
    """A binder for each variable, from the outside in.

    Each variable is renamed to the first number above those that are free in its binder.
    """
    for variable in reversed(variables):
        renamed = fresh(sort_of(variable), body.free - {variable})
        if renamed is not variable:
            body = replaced(body, {variable: renamed})
        body = term(op, renamed, body)
    return body


def instantiated(binder: Term, index: Term) -> Term:
    """The binder's body, with the index for its variable."""
    variable, body = binder.args
    return body if index is variable else replaced(body, {variable: index})


def replaced(root: Term, mapping: Mapping[Term, Term]) -> Term:
    """Simultaneous, capture-avoiding substitution."""
    images = dict(mapping)
    only_variables = all(old.op == "variable" for old in mapping)

    def image(part: Term) -> Term:
        if part not in images:
            if part.op == "symbol" or (only_variables and part.free.isdisjoint(mapping)):
                return part
            if part.op in BINDERS:
                images[part] = image_of_binder(part)
            else:
                images[part] = term(part.op, *map(image, part.args), label=part.label)
        return images[part]

    def image_of_binder(binder: Term) -> Term:
        variable, body = binder.args
        inner = {old: new for old, new in mapping.items() if old.free <= binder.free}
        free = binder.free.difference(inner).union(*(new.free for new in inner.values()))
        renamed = fresh(image(sort_of(variable)), free)
        return bind(binder.op, [renamed], replaced(body, inner | {variable: renamed}))

    return image(root)


def subterms(roots: Iterable[Term]) -> list[Term]:
    """The roots and all their subterms, each once, in post-order."""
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
    """The operands of a nest of that operation, flattened."""
    return [leaf for arg in tree.args for leaf in leaves(arg, op)] if tree.op == op else [tree]


def unfolded(call: Term) -> Term:
    """The body of the definition that is called, at the call's arguments."""
    if isinstance(call.label, Wording):
        return call.label.meaning(*call.args)
    definition: Definition = call.label
    parameters = (*definition.sizes, *definition.parameters)
    return replaced(definition.body, dict(zip(parameters, call.args, strict=True)))


@lru_cache(maxsize=50_000)
def spelled_out(whole: Term) -> Term:
    """With no wording and no definition of an author's. Coq takes the two terms for the same.

    Proofs are about this term, so they need nothing from the file of another theorem.
    """
    if whole.op == "call" and (isinstance(whole.label, Wording) or whole.label.is_own):
        return spelled_out(unfolded(whole))
    args = tuple(map(spelled_out, whole.args))
    if args == whole.args:
        return whole
    if whole.op in BINDERS:
        return bind(whole.op, args[:1], args[1])
    return term(whole.op, *compacted(whole.op, args), label=whole.label)


def size_of(*factors: Size) -> Term:
    """The product of these sizes, each a name or a number."""
    return product_of_sizes(
        [term("size" if isinstance(f, str) else "fixed", label=f) for f in factors]
    )


def product_of_sizes(sizes: Sequence[Term]) -> Term:
    return reduce(lambda rest, size: term("pairs", size, rest), reversed(sizes))


def positions(size: Term) -> list[Term]:
    """The indices of a fixed size."""
    return [term("position", size, label=k) for k in range(size.label)]


def range_of(index: Term) -> Term:
    """The size that an index is on, or the values of a random variable."""
    match index.op:
        case "variable" | "position" | "index" | "random":
            return index.args[0]
        case "on_axis":
            return index.args[1]
        case "pair" | "tuple":
            return term("pairs", *map(range_of, index.args))
        case "fst" | "snd":
            return _component(index.op, range_of(index.args[0]))
        case "where" | "fun":
            return range_of(index.args[1])
    return range_of(index.args[0])


def over_pairs(binder: Term) -> Term:
    """A binder over a product, as one over each factor."""
    left, right = size_bound_by(binder).args
    i = fresh(left, binder.free)
    j = fresh(right, [i])
    return bind(binder.op, [i, j], instantiated(binder, term("pair", i, j)))


def unrolled(binder: Term) -> list[Term]:
    """The body at each index of a fixed size."""
    return [instantiated(binder, index) for index in positions(size_bound_by(binder))]
