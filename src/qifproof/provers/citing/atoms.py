"""Conditions with their measures closed: each call of a measure, and each sum, is one unknown."""

from collections.abc import Collection, Container, Sequence

from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.provers.citing.terms import Terms

_UNKNOWNS = ("var", "at", "size", "same", CONVEX.name, *BINDERS)


class Atoms:
    """The unknowns are the `closed` nodes, and those that no arithmetic can open."""

    def __init__(self, terms: Terms, closed: Container[int]) -> None:
        self._terms, self._closed = terms, closed

    def is_atom(self, node: int) -> bool:
        op, args, _ = self._terms.nodes[node]
        if op == "where":
            # A statement on reals could not hold a condition that is an unknown.
            return node in self._closed or not self.is_on_reals(args[0])
        return op in _UNKNOWNS or (node in self._closed and op != "const")

    def parts(self, *roots: int) -> list[int]:
        """The terms that are left, with the atoms."""
        return self._terms.parts(roots, self.is_atom)

    def of(self, *roots: int) -> list[int]:
        return [node for node in self.parts(*roots) if self.is_atom(node)]

    def numbers(self, *roots: int) -> list[int]:
        return [node for node in self.parts(*roots) if not is_condition(self._terms, node)]

    def replaced(self, whole: int, old: int, new: int) -> int:
        """With another term for this one, wherever it stands outside the atoms."""
        return self._terms.replaced(whole, {atom: atom for atom in self.of(whole)} | {old: new})

    def with_powers_closed(self, goal: int, facts: Sequence[int]) -> "Atoms | None":
        """If the facts have all the goal's powers, whose laws may then be of no use."""
        terms, parts = self._terms, self.parts(goal, *facts)
        powers = {node for node in parts if terms.op(node) == "power" and not self.is_atom(node)}
        opaque = Atoms(terms, {*filter(self.is_atom, parts), *powers})
        are_known = powers.intersection(opaque.of(goal)).issubset(opaque.of(*facts))
        return opaque if powers and are_known else None

    def is_on_reals(self, *roots: int) -> bool:
        """Whether each atom is a number."""
        return not any(is_condition(self._terms, atom) for atom in self.of(*roots))

    def are_plain(self, nodes: Collection[int]) -> bool:
        """Whether each is a variable, an entry or a size, and so has nothing within it."""
        return all(self._terms.op(node) in ("var", "at", "size") for node in nodes)


def is_condition(terms: Terms, node: int) -> bool:
    return OPERATORS[terms.op(node)].sort == "condition"
