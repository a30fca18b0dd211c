"""The squares that a statement writes. Once they are multiplied out, their sign no longer shows."""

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


class Square(NamedTuple):
    """Σ weight·root², summed `over` some indices, for all values of those `around` it."""

    root: Polynomial
    weight: Polynomial
    over: tuple[Term, ...]
    around: tuple[Term, ...]


def squares_in(statement: Statement) -> Iterator[Square]:
    families, nodes, seen = Families(statement), statement.nodes, set()
    known = len(families.symbols)
    # A node, the indices around it from the inside out, and how many of those are just summed over.
    pending: list[tuple[int, tuple[Term, ...], int]] = [
        (s.condition, (), 0) for s in statement.steps
    ]
    for node, indices, sums in pending:
        if (key := (node, indices, sums)) in seen:
            continue
        seen.add(key)
        op, args, axis = nodes[node]
        if op in BINDERS:
            index = STATED, int(axis), 10**6 + len(indices)
            pending.append((args[0], (index, *indices), (sums + 1) * (op == "sum_over")))
            continue
        pending += [(arg, indices, 0) for arg in args]
        factors = _factors(nodes, node) if op == "mul" else []
        for twice in {factor for factor in factors if factors.count(factor) > 1}:
            others = [f for f in factors if f != twice] + [twice] * (factors.count(twice) - 2)
            root, weight = (
                families.number(twice, indices),
                multiply(families.number(f, indices) for f in others),
            )
            if len(root) > 1 and len(families.symbols) == known:
                yield Square(root, weight, indices[:sums], indices[sums:])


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
    """As a factor for other products; and summed as it is written, if its weight is at least 0."""
    root, weight, over, around = square
    fact = every((*over, *around), Sign(multiply([root, root]), ">="))
    if weight.keys() == {()}:
        context.add(Known(fact, "hypothesis", root=root))
    if len(weight) == 1 and min(weight.values()) > 0 and (over or weight.keys() != {()}):
        bound, factors = as_sum(*weight)
        if product := context.signed(factors, (*bound, *over)):
            context.deduce([product._replace(roots=(*product.roots, root))], around, "hypothesis")
