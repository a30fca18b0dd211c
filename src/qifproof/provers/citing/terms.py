"""Terms in which the index of a binder can be taken out as a constant, and bound again.

This is the locally nameless representation. A generic index stands for every index of its axis. It
is written as the first index of a further axis, so that logic/instances.py copies it as it is.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.logic.operators import BINDERS
from qifproof.logic.statement import Node, NodeTable, Statement
from qifproof.provers.work import Work

GENERIC_INDICES = 3  # on one axis
_WORK_FOR_A_NODE = 4


class Support(NamedTuple):
    """What a term depends on: the numbers of some parameters, and the nodes of generic indices."""

    parameters: frozenset[int] = frozenset()
    indices: frozenset[int] = frozenset()

    def __or__(self, other: "Support") -> "Support":
        return Support(self.parameters | other.parameters, self.indices | other.indices)


class Terms:
    """`table` has the statement's nodes, and those made since. `sizes` has the further axes too."""

    def __init__(self, statement: Statement, further: Sequence[Node], work: Work) -> None:
        self.statement, self.work = statement, work
        self.table = NodeTable([*statement.nodes, *further])
        self.nodes, self.add = self.table.nodes, self.table.add
        names = statement.sizes
        self.sizes = [*names, *(f"{name}#{k}" for k in range(GENERIC_INDICES) for name in names)]
        self._supports: dict[int, Support] = {}
        self._sizes: dict[int, int] = {}
        self._owners = [
            number
            for number, parameter in enumerate(statement.parameters)
            for _ in ([parameter] if names else parameter.entries)
        ]

    def number(self, value: Fraction | int) -> int:
        return self.add("const", value=Fraction(value))

    def joined(self, op: str, args: Iterable[int]) -> int:
        """The sum, product, conjunction or disjunction of any number of nodes."""
        parts = list(args)
        if op in ("add", "mul"):
            neutral = self.number(0 if op == "add" else 1)
            parts = [part for part in parts if part != neutral] or [neutral]
        return parts[0] if len(parts) == 1 else self.add(op, *parts)

    def scaled(self, times: Fraction | int, node: int) -> int:
        return self.joined("mul", [self.number(times), node])

    def op(self, node: int) -> str:
        return self.nodes[node].op

    def is_closed(self, node: int) -> bool:
        """Whether it needs no binder around it."""
        return not self.table.reach[node]

    def parts(
        self, roots: Iterable[int], is_leaf: Callable[[int], bool] = lambda node: False
    ) -> list[int]:
        """The roots and all their parts, but for those within a leaf. Parts come first."""
        seen, pending = set(roots), list[int]()
        pending += seen
        while pending:
            if not is_leaf(node := pending.pop()):
                new = set(self.nodes[node].args) - seen
                seen |= new
                pending += new
        self.work.spend(len(seen))
        return sorted(seen)

    def size(self, node: int) -> int:
        """How long it is, once written out."""
        if node not in self._sizes:
            self._sizes[node] = 1 + sum(map(self.size, self.nodes[node].args))
        return self._sizes[node]

    def support(self, *nodes: int) -> Support:
        whole = Support()
        for node in nodes:
            if node not in self._supports:
                op, args, value = self.nodes[node]
                if op == "var":
                    own = Support(frozenset([self._owners[int(value)]]))
                elif self.is_generic(node):
                    own = Support(indices=frozenset([node]))
                else:
                    own = self.support(*args)
                self._supports[node] = own
            whole |= self._supports[node]
        return whole

    def is_generic(self, node: int) -> bool:
        op, _, value = self.nodes[node]
        return op == "first" and value >= len(self.statement.sizes)

    def axis_of(self, index: int) -> int:
        """Of an index that is not bound, or of a binder."""
        return int(self.nodes[index].value) % len(self.statement.sizes)

    def is_extreme(self, node: int) -> bool:
        """Whether it is a maximum or a minimum over an axis, and needs no binder around it."""
        return self.op(node) in ("max_over", "min_over") and self.is_closed(node)

    def best_index(self, extreme: int) -> int:
        op, [body], axis = self.nodes[extreme]
        return self.add("argmax_over", self.scaled(1 if op == "max_over" else -1, body), value=axis)

    def fresh_index(self, axis: int, *beside: int) -> int | None:
        """A generic one that none of these nodes has, if one is left."""
        named, taken = len(self.statement.sizes), self.support(*beside).indices
        indices = (self.add("first", value=axis + named * (k + 1)) for k in range(GENERIC_INDICES))
        return next((index for index in indices if index not in taken), None)

    def _rewritten(self, root: int, image: Callable[[int, int], int | None]) -> int:
        """With `image(node, number of binders around it)` for each node that has one."""
        done: dict[tuple[int, int], int] = {}

        def visit(node: int, depth: int) -> int:
            if (node, depth) not in done:
                if (result := image(node, depth)) is None:
                    op, args, value = self.nodes[node]
                    inner = depth + 1 if op in BINDERS else depth
                    result = self.add(op, *(visit(arg, inner) for arg in args), value=value)
                done[node, depth] = result
            return done[node, depth]

        rewritten = visit(root, 0)
        self.work.spend(_WORK_FOR_A_NODE * len(done))
        return rewritten

    def opened(self, body: int, index: int, inner: int = 0) -> int:
        """With the index for that of its outermost binder, which has `inner` binders within it."""

        def image(node: int, depth: int) -> int | None:
            if self.table.reach[node] <= depth + inner:
                return node
            return index if self.op(node) == "bound" else None

        return self._rewritten(body, image)

    def body_at(self, binder: int, index: int) -> int:
        [body] = self.nodes[binder].args
        return self.opened(body, index)

    def abstracted(self, root: int, indices: Sequence[int], inner: int = 0) -> int:
        """For binders of these generic indices, from the outside in, around `inner` others."""

        def image(node: int, depth: int) -> int | None:
            if self.support(node).indices.isdisjoint(indices):
                return node
            if node in indices:
                return self.add("bound", value=depth + inner + indices[::-1].index(node))
            return None

        return self._rewritten(root, image)

    def bound(self, binder: str, indices: Sequence[int], body: int) -> int:
        """The body under such a binder for each of these generic indices."""
        axes = list(map(self.axis_of, indices))
        return self.table.under(binder, axes, self.abstracted(body, indices))

    def for_all(self, condition: int) -> int:
        """What the condition says, since its generic indices stand for all."""
        indices = sorted(self.support(condition).indices)
        return self.bound("for_all", indices, condition) if indices else condition

    def replaced(self, root: int, images: Mapping[int, int]) -> int:
        """With other terms for some that need no binder."""
        return self._rewritten(root, lambda node, _: images.get(node))

    def conjuncts(self, condition: int) -> Iterator[int]:
        """Those of a conjunction, be it under a quantifier."""
        op, args, axis = self.nodes[condition]
        if op == "and":
            for arg in args:
                yield from self.conjuncts(arg)
        elif op == "for_all":
            yield from (self.add(op, part, value=axis) for part in self.conjuncts(args[0]))
        else:
            yield condition

    def compacted(
        self, roots: Iterable[int], variables: Mapping[int, int]
    ) -> tuple[NodeTable, dict[int, int]]:
        """A table with just these terms, in which each of the `variables` is the one so numbered.

        It comes with the new number of each node.
        """
        table, numbers = NodeTable(), dict(variables)
        for number in range(len(set(variables.values()))):
            table.add("var", value=number)
        for node in self.parts(roots, variables.__contains__):
            if node not in numbers:
                op, args, value = self.nodes[node]
                numbers[node] = table.add(op, *(numbers[arg] for arg in args), value=value)
        return table, numbers
