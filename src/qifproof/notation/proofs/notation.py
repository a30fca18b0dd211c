"""The checker's facts, and a statement's nodes, in the claim's own notation."""

import math
from fractions import Fraction

from qifproof.checker.facts import Every, Fact, Junction, Sign, leaves, unknowns_in
from qifproof.checker.polynomials import Polynomial, add, subtract
from qifproof.checker.sums import (
    SAME,
    Term,
    factors_in,
    symbol_of,
)
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.statement import Node
from qifproof.notation.algebra import RELATIONS, Addend
from qifproof.notation.indices import binding
from qifproof.notation.layout import (
    Fenced,
    Layout,
    joined,
)
from qifproof.notation.pieces import Binds, Piece, sign_of
from qifproof.notation.proofs.rewriting import Indices, new_variable, scaled
from qifproof.notation.proofs.terms import SUM, Factor
from qifproof.notation.proofs.unknowns import REVERSED, Unknowns

_NEGATED = {"le": "gt", "lt": "ge", "eq": "ne", "same": "ne"}
_DENIED = {">": "le", ">=": "lt", "=": "ne"}
_MOST_PARTS = 8


class Notation(Unknowns):
    def sign(self, fact: Sign) -> Layout:
        return self._related(fact, RELATIONS[fact.relation])

    def _related(self, sign: Sign, op: str) -> Layout:
        """That the sign's polynomial is so related to 0."""
        if found := self.values.as_written(sign):
            sides = [found.right, found.left]
            # The lesser side comes first, unless it is a constant. So does an equation's left one.
            if op in ("gt", "ge") or sign.relation == "=":
                sides, op = sides[::-1], REVERSED[op]
            if self.values.table.nodes[sides[0]].op == "const":
                sides, op = sides[::-1], REVERSED[op]
            return self.apply(op, *(self.node(side, found.indices) for side in sides)).layout
        polynomial = self.values.plain(sign.polynomial)
        if op == "eq" and (solved := self._solved(polynomial)):
            return solved.layout
        return self.compared(polynomial, op).layout

    def _solved(self, polynomial: Polynomial) -> Piece | None:
        """An equation that says whether two indices are the same, or what a maximum is."""
        match [monomial for monomial in polynomial if monomial]:
            case [[((), [(symbol, i, j)])]] if symbol == SAME and sum(polynomial.values()) in (
                0,
                1,
            ):
                relation = "ne" if len(polynomial) == 1 else "same"
                return self.apply(relation, self.unknown(i), self.unknown(j))
        unknowns = (unknown for monomial in polynomial for unknown in monomial)
        if self.values.families or not (latest := max(unknowns, default=None)):
            return None
        if abs(times := polynomial.get((latest,), 0)) != 1 or self._is_a_variable(latest[1][0]):
            return None
        rest = subtract({(latest,): 1}, scaled(polynomial, times))
        return self.apply("eq", self.polynomial({(latest,): 1}), self.polynomial(rest))

    def _is_a_variable(self, factor: Term) -> bool:
        return symbol_of(factor) < len(self.values.statement.variables)

    def fact(self, fact: Fact, depth: int = 0) -> Layout:
        differs = difference_in(fact)
        if differs is not None:
            return self._related(differs, "ne")
        if (
            isinstance(fact, Junction)
            and fact.op == "or"
            and 1 < len(parts := _alternatives(fact)) <= _MOST_PARTS
        ):
            whole = joined(sign_of("or"), (self.member(part, True, depth) for part in parts))
            return Fenced(whole) if depth else whole
        return super().fact(fact, depth)

    def member(self, fact: Fact, has_others: bool, depth: int = 0) -> Layout:
        """In brackets, if it is compound and stands beside others."""
        return self.fact(fact, 0 if difference_in(fact) else depth + has_others)

    def denied(self, fact: Fact) -> Piece:
        """Its negation."""
        if differs := difference_in(fact):
            return Piece(self._related(differs, "eq"), Binds.RELATION)
        if isinstance(fact, Sign):
            return Piece(self._related(fact, _DENIED[fact.relation]), Binds.RELATION)
        if isinstance(fact, Every):
            with self.opened(fact.over) as letters:
                return binding("for_some", letters, self.denied(fact.body))
        parts = _alternatives(fact) if fact.op == "or" else leaves([fact], "and")
        if fact.op == "or" or len(parts) < 2:
            return self.apply("and" if fact.op == "or" else "or", *map(self.denied, parts))
        premises = (Piece(self.member(part, True), Binds.RELATION) for part in parts[:-1])
        return self.apply("implies", self.apply("and", *premises), self.denied(parts[-1]))

    def case(self, fact: Fact) -> Layout:
        """Without what it then says of a quotient or a truth value, which is their definition."""
        parts = leaves([fact], "and")
        if len(parts) < 2:
            return self.fact(fact)
        if self.values.families:
            parts = [part for part in parts if not self._is_a_truth_value(part)] or parts
        elif (latest := max(unknowns_in(parts), default=0)) not in unknowns_in(parts[:-1]):
            defined = [node.op for node in self.values.statement.nodes[latest : latest + 1]]
            last = parts[-1]
            is_made = (
                isinstance(last, Sign) and last.relation == "=" and not self.values.as_written(last)
            )
            parts = parts[:-1] if is_made and defined in (["ratio"], ["where"]) else parts
        return self.fact(Junction("and", tuple(parts)))

    def _is_a_truth_value(self, fact: Fact) -> bool:
        symbols = (
            [symbol_of(f) for f in factors_in([fact.polynomial])] if isinstance(fact, Sign) else []
        )
        return (
            len(symbols) == 1
            and symbols[0] >= 0
            and self.values.symbols[symbols[0]].kind in RELATIONS
        )

    def node(self, node: int, indices: Indices = (), truth: bool = True) -> Piece:
        op, args, _ = self.values.table.nodes[node]
        if (name := self.name_of(node)) and op != "const":
            return name.write(()) if truth else self.apply("not", name.write(()))
        if op == "not":
            return self.node(args[0], indices, not truth)
        if OPERATORS[op].sort == "index":
            assert self.values.families
            return self.unknown(self.values.index(self.values.families.index(node, indices)))
        if OPERATORS[op].sort == "condition":
            return self._condition(node, indices, truth)
        value = self.values.of(node, indices)
        if op != "const" and (whole := self.named(value)):
            return whole
        is_unknown = not self.values.families and self.values.raw(node) == {(node,): 1}
        is_constant = self.values.raw(node, indices).keys() <= {()}
        if is_unknown or is_constant or op in ("var", "at", "size"):
            return self.polynomial(value)
        if op == "sum_over" and not any(
            all(u) for monomial in self.folded(value) for u in monomial
        ):
            return self.polynomial(value) if value.keys() - {()} else self._composed(node, indices)
        return self._composed(node, indices)

    def _composed(self, node: int, indices: Indices) -> Piece:
        nodes = self.values.table.nodes
        op, args, value = nodes[node]
        if op in BINDERS:
            with self.opened([variable := new_variable(int(value))]) as letters:
                return binding(op, letters, self.node(args[0], (variable, *indices)))
        if op == "max" and len(args) == 2 and self._negates(args[1]) == args[0]:
            return self.apply("abs", self.node(args[0], indices))
        if op in ("add", "mul"):
            return self.sum(self._addends(node, indices))
        if op == "where" and [nodes[arg] for arg in args[1:]] == [
            Node("const", (), Fraction(1)),
            Node("const"),
        ]:
            return self._truth(self.node(args[0], indices))
        parts = [self.node(arg, indices) for arg in args]
        if op == "ratio" and not self.values.raw(args[2], indices):
            self.divides = True
            return self.apply("div", *parts[:2])
        return self.apply(op, *parts)

    def _negates(self, node: int) -> int | None:
        nodes = self.values.table.nodes
        op, args, _ = nodes[node]
        is_negative = op == "mul" and len(args) == 2 and nodes[args[0]].value == -1
        return args[1] if is_negative and not self.name_of(node) else None

    def _factors_of(self, node: int) -> tuple[Fraction, list[int]]:
        """Its coefficient and its other factors, with nested products opened."""
        op, args, value = self.values.table.nodes[node]
        if op == "const":
            return value, []
        if op != "mul" or self.name_of(node):
            return Fraction(1), [node]
        each = list(map(self._factors_of, args))
        return Fraction(math.prod(c for c, _ in each)), [
            part for _, parts in each for part in parts
        ]

    def _addends(self, node: int, indices: Indices) -> list[Addend]:
        nodes, found = self.values.table.nodes, list[Addend]()
        for arg in nodes[node].args if nodes[node].op == "add" else [node]:
            if nodes[arg].op == "add" and self._given:
                found += self._addends(arg, indices)
            elif self.values.raw(arg, indices):
                found.append(self._addend(arg, indices))
        return found

    def _addend(self, node: int, indices: Indices) -> Addend:
        coefficient, factors = self._factors_of(node)
        each = [
            Factor(self.node(self.values.table.nodes[f].args[1], indices), divides=True)
            if self._is_a_reciprocal(f)
            else Factor(self.node(f, indices), SUM)
            for f in factors
        ]
        self.divides |= any(
            self._is_a_reciprocal(f) and self.values.table.nodes[f].op == "ratio" for f in factors
        )
        piece = self.multiplied(abs(coefficient), each)
        return (1 if coefficient > 0 else -1), [
            piece.within(Binds.PRODUCT) if piece.binds == Binds.NEGATIVE else piece
        ]

    def _condition(self, node: int, indices: Indices, truth: bool) -> Piece:
        nodes = self.values.table.nodes
        op, args, value = nodes[node]
        if op in BINDERS:
            with self.opened([variable := new_variable(int(value))]) as letters:
                body = self.node(args[0], (variable, *indices), truth)
            return binding("for_all" if (op == "for_all") == truth else "for_some", letters, body)
        if op == "or" and truth and len(args) == 2 and nodes[args[0]].op == "not":
            rest = self.node(args[1], indices)
            if nodes[nodes[args[0]].args[0]][:2] == ("and", ()):
                return rest
            return self.apply("implies", self.node(args[0], indices, False), rest)
        if op in ("and", "or"):
            parts = [self.node(arg, indices, truth) for arg in args if nodes[arg][:2] != (op, ())]
            return self.apply("and" if (op == "and") == truth else "or", *parts)
        op, sides = op if truth else _NEGATED[op], [self.node(arg, indices) for arg in args]
        if self._given and nodes[args[0]] == Node("const") and nodes[args[1]].op == "add":
            # The search gathered all on one side.
            addends = self._addends(args[1], indices)
            return self.apply(
                op, *(self.sum([(s * c, f) for c, f in addends if s * c > 0]) for s in (-1, 1))
            )
        if nodes[args[0]].op == "const":
            return self.apply(REVERSED[op], *sides[::-1])
        return self.apply(op, *sides)


def difference_in(fact: Fact) -> Sign | None:
    """The alternative p > 0 of a fact that says p ≠ 0."""
    match leaves([fact], "or") if isinstance(fact, Junction) else None:
        case [Sign(one, ">"), Sign(other, ">") as second] if not add([one, other]):
            return second
    return None


def _alternatives(fact: Fact) -> list[Fact]:
    """With p > 0 and p < 0 as one."""
    found: list[Fact] = []
    for part in leaves([fact], "or"):
        both = Junction("or", (*found[-1:], part))
        found[-1:] = [both] if difference_in(both) else both.parts
    return found
