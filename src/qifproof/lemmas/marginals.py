"""Which nodes of a statement are marginals of its law, entropies, or independences.

A statement has only sums, so this reads their structure, however the lemma wrote them. A set of
random variables is a whole number, with a bit for each place of the law. Nothing rests on the
reading: it chooses citations and samples, and words what is printed.
"""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from qifproof.lemmas.domains import Domain, Independence
from qifproof.logic.statement import NodeTable, Size, Statement

Reading = TypeVar("Reading")


class _Bound(NamedTuple):
    de_bruijn_index: int


# For each place: a fixed index, a bound one, or None if it is summed out.
_Cell = tuple[int | _Bound | None, ...]


class Agreement(NamedTuple):
    """An independence in conditional probabilities: P(y | x, z) is P(y | z), or P(y | x′, z)."""

    independence: Independence
    is_between_values: bool


def places_in(variables: int) -> tuple[int, ...]:
    return tuple(place for place in range(variables.bit_length()) if variables >> place & 1)


def set_of(places: Iterable[int]) -> int:
    return sum(1 << place for place in set(places))


def marginals_in(
    table: NodeTable, statement: Statement, domains: Iterable[Domain]
) -> "Marginals | None":
    """None if the statement has no random variables. The table has its nodes, and may grow."""
    number = next((k for k, domain in enumerate(domains) if domain.labels), None)
    return None if number is None else Marginals(table, statement, number)


class Marginals:
    """Of the law that is the statement's parameter with this number."""

    def __init__(self, table: NodeTable, statement: Statement, number: int) -> None:
        self.table, self.sizes = table, statement.sizes
        self.shape = statement.parameters[number].shape
        self.everything = set_of(range(len(self.shape)))
        # On named sizes the law is one variable. Otherwise each of its cells is one.
        self._variable, self._cells = number, list[tuple[int, ...]]()
        if not self.sizes:
            self._variable = sum(len(each.entries) for each in statement.parameters[:number])
            self._cells = list(itertools.product(*(range(int(size)) for size in self.shape)))
        self._cell = cache(self._read_cell)
        self._entropy = cache(lambda node: self._cellwise(node, "sum_over", self._entropy_term))
        self._relation = cache(lambda node: self._cellwise(node, "for_all", self._factorization))
        self._agreement = cache(
            lambda node: self._cellwise(node, "for_all", self._equal_conditionals)
        )
        self._sign = cache(lambda node: self._cellwise(node, "for_all", self._not_negative))

    def marginal(self, node: int) -> int | None:
        """The variables of whose law the node is an entry. Those with one value do not count."""
        if (cell := self._cell(node)) is None:
            return None
        kept = (place for place, index in enumerate(cell) if index is not None)
        return set_of(place for place in kept if self.shape[place] != 1)

    def entropy(self, node: int) -> int | None:
        """The variables X for which the node is Σ_x P(x)·log P(x), which is −H(X)."""
        return self._whole(node, self._entropy(node), lambda variables: variables) or None

    def independence(self, node: int) -> Independence | None:
        """What the node says, if it says that the law factorizes."""
        return self._whole(node, self._relation(node), lambda it: it.left | it.right | it.given)

    def agreement(self, node: int) -> Agreement | None:
        """What the node says, if it says that some conditional probabilities are all equal."""
        return self._whole(node, self._agreement(node), lambda it: sum(it.independence))

    def always_true(self, node: int) -> int | None:
        """The variables whose law the node says to be at least 0; or 0, if it says Σ P = 1."""
        op, sides, _ = self.table.nodes[node]
        if op == "eq" and self.marginal(sides[0]) == 0 and self._is_constant(sides[1], 1):
            return 0
        return self._whole(node, self._sign(node), lambda variables: variables)

    def _is_constant(self, node: int, value: int) -> bool:
        return self.table.nodes[node].op == "const" and self.table.nodes[node].value == value

    def _read_cell(self, node: int) -> _Cell | None:
        nodes = self.table.nodes
        op, args, value = nodes[node]
        if op == "var" and 0 <= value - self._variable < len(self._cells):
            return self._cells[int(value) - self._variable]
        if op == "at" and args[0] == self._variable:
            indices = [nodes[arg] for arg in args[1:]]
            if all(index.op in ("const", "bound") for index in indices):
                return tuple(
                    int(v) if kind == "const" else _Bound(int(v)) for kind, _, v in indices
                )
        if op == "sum_over" and (body := self._cell(args[0])) and body.count(_Bound(0)) == 1:
            return tuple(map(_outside_a_sum, body))
        if op == "add" and all(cells := list(map(self._cell, args))):
            return self._sum_of(list(filter(None, cells)))
        return None

    def _sum_of(self, cells: Sequence[_Cell]) -> _Cell | None:
        """They must run once through all the fixed indices of the places at which they differ."""
        columns = list(map(set, zip(*cells, strict=True)))
        summed = [place for place, indices in enumerate(columns) if len(indices) > 1]
        are_fixed = all(type(index) is int for place in summed for index in columns[place])
        if not (are_fixed and len(set(cells)) == len(cells) == self._count(set_of(summed))):
            return None
        return tuple(None if place in summed else index for place, index in enumerate(cells[0]))

    def _count(self, variables: int) -> int:
        """Of their joint values on the fixed axes, each of which is written out."""
        sizes = (self.shape[place] for place in places_in(variables))
        return math.prod(size for size in sizes if isinstance(size, int))

    def _cellwise(
        self, node: int, binder: str, read: Callable[[int], Reading | None]
    ) -> tuple[Reading, int] | None:
        """What all the terms of a sum or a conjunction are, if they are alike, and their number."""
        op, args, _ = self.table.nodes[node]
        if op not in (binder, "add" if binder == "sum_over" else "and"):
            return None if (reading := read(node)) is None else (reading, 1)
        parts = []
        for arg in args:
            if (part := self._cellwise(arg, binder, read)) is None:
                return None
            parts.append(part)
        are_alike = len({reading for reading, _ in parts}) == 1
        return (parts[0][0], sum(count for _, count in parts)) if are_alike else None

    def _whole(
        self, node: int, found: tuple[Reading, int] | None, variables: Callable[[Reading], int]
    ) -> Reading | None:
        if found is None or self.table.reach[node]:
            return None
        reading, count = found
        return reading if count == self._count(variables(reading)) else None

    def _entropy_term(self, node: int) -> int | None:
        op, factors, _ = self.table.nodes[node]
        if op != "mul" or len(factors) != 2:
            return None
        function, arguments, _ = self.table.nodes[factors[1]]
        return self.marginal(factors[0]) if (function, arguments) == ("log", factors[:1]) else None

    def _not_negative(self, node: int) -> int | None:
        op, sides, _ = self.table.nodes[node]
        return self.marginal(sides[1]) if op == "le" and self._is_constant(sides[0], 0) else None

    def _factorization(self, node: int) -> Independence | None:
        op, sides, _ = self.table.nodes[node]
        if op != "eq":
            return None
        products = [self.table.nodes[side] for side in sides]
        factors = [p.args if p.op == "mul" else (s,) for p, s in zip(products, sides, strict=True)]
        marginals = [[self.marginal(factor) for factor in side] for side in factors]
        if any(None in side or len(side) > 2 for side in marginals):
            return None
        one, other = (sorted([*filter(None, side), 0, 0])[-2:] for side in marginals)
        for (given, whole), (left, right) in (one, other), (other, one):
            is_of_a_function = left == right and given & whole == given
            if left | right == whole and (left & right == given or is_of_a_function):
                return Independence(left & ~given, right & ~given, given)
        return None

    def _conditional(self, node: int) -> tuple[int, int] | None:
        """For P(y | x), the variables of Y and those of X."""
        op, args, _ = self.table.nodes[node]
        whole, given = map(self.marginal, args) if op == "div" else (self.marginal(node), 0)
        if not whole or given is None or given & ~whole or given == whole:
            return None
        return whole - given, given

    def _equal_conditionals(self, node: int) -> Agreement | None:
        op, sides, _ = self.table.nodes[node]
        each = list(filter(None, map(self._conditional, sides))) if op == "eq" else []
        if len(each) < 2 or each[0][0] != each[1][0]:
            return None
        (ours, fewer), (_, more) = sorted(each)
        if fewer != more:
            return (
                None if fewer & ~more else Agreement(Independence(more - fewer, ours, fewer), False)
            )
        if not more:
            return None
        one, other = (self._cell(self.table.nodes[side].args[0]) or () for side in sides)
        varying = [place for place, index in enumerate(one) if index != other[place]]
        if not varying or set_of(varying) & ~more or self._count(set_of(varying)) > 1:
            return None
        return Agreement(Independence(set_of(varying), ours, more - set_of(varying)), True)

    def factors(self, places: Sequence[int]) -> tuple[Size, ...]:
        """Those of the axis on which their values are tuples."""
        return tuple(self.shape[place] for place in places)

    def entries(self, places: Sequence[int]) -> tuple[int, ...]:
        """Of the law of these distinct places, as the arguments of a `use` step."""
        rest = [place for place in range(len(self.shape)) if place not in places]
        named = [place for place in (*places, *rest) if isinstance(self.shape[place], str)]
        summed = [self.sizes.index(str(self.shape[place])) for place in rest if place in named]

        def fixed_indices(among: Sequence[int]) -> list[dict[int, int]]:
            fixed = [place for place in among if place not in named]
            each = itertools.product(*(range(int(self.shape[place])) for place in fixed))
            return [dict(zip(fixed, indices, strict=True)) for indices in each]

        def entry(at: dict[int, int]) -> int:
            cells = [self._entry(at | others, named) for others in fixed_indices(rest)]
            total = cells[0] if len(cells) == 1 else self.table.add("add", *cells)
            return self.table.under("sum_over", summed, total)

        return tuple(map(entry, fixed_indices(places)))

    def _entry(self, fixed: dict[int, int], binders: Sequence[int]) -> int:
        """`binders` are the places of the bound indices, from the outside in."""
        add = self.table.add
        if not self.sizes:
            number = 0
            for place, size in enumerate(self.shape):
                number = number * int(size) + fixed[place]
            return self._variable + number
        indices = (
            add("const", value=fixed[place])
            if place in fixed
            else add("bound", value=binders[::-1].index(place))
            for place in range(len(self.shape))
        )
        return add("at", self._variable, *indices)


def _outside_a_sum(index: int | _Bound | None) -> int | _Bound | None:
    if not isinstance(index, _Bound):
        return index
    return _Bound(index.de_bruijn_index - 1) if index.de_bruijn_index else None
