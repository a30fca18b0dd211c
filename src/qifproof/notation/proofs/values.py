"""The polynomial that each node stands for, in its simplest form.

At a fixed size, unknown u becomes a symbol without indices, so one kind of polynomial serves both.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from qifproof.checker.facts import (
    RELATIONS,
    Sign,
    Translation,
    body_of,
    leaves,
    signs_in,
    variables_of,
)
from qifproof.checker.families import ONE, Families, Place, Symbol
from qifproof.checker.polynomials import Polynomial, add, multiply, subtract
from qifproof.checker.sums import (
    SAME,
    Term,
    applied,
    factors_in,
    indices_of,
    is_variable,
    substituted,
    summed,
    symbol_of,
)
from qifproof.logic.operators import IRRATIONAL, OPERATORS
from qifproof.logic.statement import NodeTable, Statement
from qifproof.notation.proofs.rewriting import Indices, Key, Rule, key_of, rewritten, scaled, spread


class Comparison(NamedTuple):
    """Two nodes under some indices, of which the first is said to be the lesser."""

    left: int
    right: int
    indices: Indices


class _Growing(Families):
    """It also has the nodes that are added to the table later."""

    def __init__(self, statement: Statement, table: NodeTable) -> None:
        super().__init__(statement)
        self.statement = replace(statement, nodes=table.nodes)  # type: ignore[arg-type]
        self._reach = table.reach

    def rebuilt(self, symbol: Symbol, arguments: list[Polynomial]) -> Polynomial:
        """The same operation on other arguments."""
        if symbol.kind == "reciprocal":
            return self._reciprocal(arguments[0])
        if symbol.kind == "=":
            return self._is_zero(arguments[0])
        return applied(self.atom(symbol.kind, arguments, *symbol.detail))


class _GrowingAtFixedSize(Translation):
    def value_of(self, node: int, table: NodeTable) -> Polynomial:
        for position in range(len(self.value) + len(self.holds), node + 1):
            new = table.nodes[position]
            if OPERATORS[new.op].sort == "condition":
                self.holds[position], self.fails[position] = self._condition(new)
            else:
                self.value[position] = self._number(position, new)
        return self.value[node]


class Values:
    """Its symbols are numbered as the checker's. Nodes may be added to its `table`."""

    def __init__(self, statement: Statement) -> None:
        self.statement, self.table = statement, NodeTable(statement.nodes)
        self.families = _Growing(statement, self.table) if statement.sizes else None
        self._fixed = None if statement.sizes else _GrowingAtFixedSize(statement)
        self.symbols: Sequence[Symbol] = self.families.symbols if self.families else ()
        self._simplest: dict[int, Polynomial] = {}
        self._plain: dict[Key, Polynomial] = {}
        self._wholes = list(self._sums_to_one())
        self._comparisons: dict[Key, Comparison] = {}
        seen: set[object] = set()
        for step in reversed(statement.steps):
            for each in self.comparisons_in(step.condition, (), seen):
                gap = subtract(
                    self.raw(each.right, each.indices), self.raw(each.left, each.indices)
                )
                self._comparisons.setdefault(key_of(gap), each)

    def _sums_to_one(self) -> Iterator[Rule]:
        """The equations of the domains, on named sizes."""
        domains = (step.condition for step in self.statement.steps if step.kind == "domain")
        for fact in (
            leaves([self.families.holds[d] for d in domains], "and") if self.families else ()
        ):
            body = body_of(fact)
            if isinstance(body, Sign) and body.relation == "=" and () in body.polynomial:
                rest = subtract(ONE, scaled(body.polynomial, body.polynomial[()]))
                if abs(body.polynomial[()]) == 1 and () not in rest:
                    yield Rule(variables_of(fact), rest, ONE)

    def comparisons_in(
        self, node: int, indices: Indices = (), seen: set[object] | None = None
    ) -> Iterator[Comparison]:
        """Those of a condition, at the indices that its facts have."""
        seen, pending = set() if seen is None else seen, [(node, indices)]
        while pending:
            node, indices = pending.pop()
            if (node, indices := indices[: self.table.reach[node]]) in seen:
                continue
            seen.add((node, indices))
            op, args, _ = self.table.nodes[node]
            if op in RELATIONS:
                yield Comparison(args[0], args[1], indices)
            elif op in ("not", "and", "or"):
                pending += [(arg, indices) for arg in reversed(args)]
            elif self.families and op != "same":
                chosen = (self.families.chosen.get(Place(node, indices, t)) for t in (False, True))
                pending += [(args[0], (index, *indices)) for index in chosen if index]

    def as_written(self, gap: Polynomial) -> Comparison | None:
        """The statement's comparison whose right side, less its left, is the checker's `gap`."""
        if found := self._comparisons.get(key_of(gap)):
            return found
        found = self._comparisons.get(key_of(scaled(gap, -1)))
        return found and Comparison(found.right, found.left, found.indices)

    def is_known_of(self, symbol: int) -> bool:
        """Whether a step that is taken to hold says anything of this index."""
        assert self.families
        steps = self.statement.steps[:-1]
        signs = (sign for step in steps for sign in signs_in(self.families.holds[step.condition]))
        pending = list(factors_in(sign.polynomial for sign in signs))
        for term in pending:
            pending += () if is_variable(term) else indices_of(term)
        return symbol in map(symbol_of, pending)

    def raw(self, node: int, indices: Indices = ()) -> Polynomial:
        """As the checker has it."""
        if self._fixed:
            return self._fixed.value_of(node, self.table)
        assert self.families
        return self.families.number(node, indices)

    def of(self, node: int, indices: Indices = ()) -> Polynomial:
        return self.plain(self.raw(node, indices))

    def suppose_zero(self, symbol: int) -> None:
        """From now on, at all its indices."""
        self._simplest[symbol] = {}
        self._plain.clear()

    def plain(self, raw: Polynomial) -> Polynomial:
        """The checker's polynomial, with 1 for what sums to 1, and one symbol for equal ones."""
        if self._fixed:
            return {tuple(((), ((u,),)) for u in monomial): c for monomial, c in raw.items()}
        if (key := key_of(raw)) not in self._plain:
            terms = (
                scaled(summed(multiply(map(self._factor, factors)), variables), coefficient)
                for monomial, coefficient in raw.items()
                for variables, factors in [spread(monomial)]
            )
            self._plain[key] = self._whole(add(terms))
        return self._plain[key]

    def _whole(self, polynomial: Polynomial) -> Polynomial:
        while (shorter := rewritten(polynomial, self._wholes)) != polynomial:
            polynomial = shorter
        return polynomial

    def _factor(self, factor: Term) -> Polynomial:
        number, indices = symbol_of(factor), tuple(map(self.index, indices_of(factor)))
        if number == SAME or number >= len(self.symbols):
            return applied((number, *indices))
        parameters = self.symbols[number].parameters
        return substituted(self._symbol(number), dict(zip(parameters, indices, strict=True)))

    def index(self, index: Term) -> Term:
        """Equal functions have the same first best index."""
        if is_variable(index):
            return index
        symbol, indices = self.symbols[symbol_of(index)], map(self.index, indices_of(index))
        if symbol.kind != "best":
            return (symbol_of(index), *indices)
        [[(_, [extreme])]] = self._factor((symbol.detail[0], *indices))
        # The symbol after a maximum is its best index.
        return (symbol_of(extreme) + 1, *indices_of(extreme))

    def _symbol(self, number: int) -> Polynomial:
        if number not in self._simplest:
            self._simplest[number] = self._simplified(number, self.symbols[number])
        return self._simplest[number]

    def _simplified(self, number: int, symbol: Symbol) -> Polynomial:
        assert self.families
        if symbol.kind == "share" and len(self.symbols[symbol.detail[0]].arguments) == 2:
            if symbol.detail[1] == 1:
                return subtract(ONE, applied((number - 1, *symbol.parameters)))
        arguments = list(map(self.plain, symbol.arguments))
        if symbol.kind in IRRATIONAL and arguments[0].keys() <= {()}:
            value = OPERATORS[symbol.kind].meaning(arguments[0].get((), 0))  # type: ignore[misc]
            if arguments[0] and value in (0, 1):
                return scaled(ONE, int(value == 1))
        if arguments == list(symbol.arguments):
            return applied((number, *symbol.parameters))
        rebuilt = self.families.rebuilt(symbol, arguments)
        return rebuilt if symbol.kind.endswith("_over") else self.plain(rebuilt)
