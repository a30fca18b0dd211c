"""The squares that a statement writes. Once they are multiplied out, their sign no longer shows."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qifproof.checker.facts import Sign, every
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Polynomial, multiply
from qifproof.checker.sums import STATED, Term
from qifproof.logic.operators import BINDERS
from qifproof.logic.statement import Node, Statement
from qifproof.provers.general.context import Context
from qifproof.provers.general.knowledge import Known
from qifproof.provers.general.matching import as_sum

# The variables for binders are numbered from here, beyond any that the checker makes.
_FIRST_VARIABLE = 10**6


class _Occurrence(NamedTuple):
    """A node, and the `indices` of the binders around it, from the inside out.

    The first so many `sums` of those binders are sums with nothing else between them and the node.
    """

    node: int
    indices: tuple[Term, ...] = ()
    sums: int = 0


class Square(NamedTuple):
    """Σ weight·root², summed `over` some indices, for all values of those `around` it."""

    root: Polynomial
    weight: Polynomial
    over: tuple[Term, ...]
    around: tuple[Term, ...]


def squares_in(statement: Statement) -> Iterator[Square]:
    families, nodes = Families(statement), statement.nodes
    stated_symbols = len(families.symbols)
    for node, indices, sums in _occurrences(statement):
        if nodes[node].op != "mul":
            continue
        factors = _factors(nodes, node)
        for repeated in {factor for factor in factors if factors.count(factor) > 1}:
            others = [factor for factor in factors if factor != repeated]
            others += [repeated] * (factors.count(repeated) - 2)
            root = families.number(repeated, indices)
            weight = multiply(families.number(factor, indices) for factor in others)
            # A symbol that only this translation has made would be unknown to the checker.
            if len(root) > 1 and len(families.symbols) == stated_symbols:
                yield Square(root, weight, indices[:sums], indices[sums:])


def _occurrences(statement: Statement) -> Iterator[_Occurrence]:
    """Each node under each list of binders, breadth first."""
    pending = deque(_Occurrence(step.condition) for step in statement.steps)
    seen = set()
    while pending:
        if (occurrence := pending.popleft()) in seen:
            continue
        seen.add(occurrence)
        yield occurrence
        node, indices, sums = occurrence
        op, args, axis = statement.nodes[node]
        if op in BINDERS:
            index = STATED, int(axis), _FIRST_VARIABLE + len(indices)
            [body] = args
            sums = sums + 1 if op == "sum_over" else 0
            pending.append(_Occurrence(body, (index, *indices), sums))
        else:
            pending += (_Occurrence(arg, indices) for arg in args)


def _factors(nodes: Sequence[Node], product: int) -> list[int]:
    found, pending = [], [product]
    while pending:
        node = pending.pop()
        if nodes[node].op == "mul":
            pending += nodes[node].args
        else:
            found.append(node)
    return found


def add_square(context: Context, square: Square) -> None:
    """Add it as a factor for products; and summed as it is written, if its weight is at least 0."""
    root, weight, over, around = square
    has_constant_weight = weight.keys() == {()}
    if has_constant_weight:
        fact = every((*over, *around), Sign(multiply([root, root]), ">="))
        context.add(Known(fact, "hypothesis", root=root))
    if len(weight) != 1 or (has_constant_weight and not over):
        return
    [(monomial, coefficient)] = weight.items()
    bound, factors = as_sum(monomial)
    if coefficient > 0 and (product := context.nonnegative(factors, (*bound, *over))):
        context.deduce([product._replace(roots=(*product.roots, root))], around, "hypothesis")
