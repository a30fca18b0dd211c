"""A statement's variables and nodes as terms."""

from collections.abc import Sequence

from qifproof.coq.tables import entries_of
from qifproof.coq.terms import RING, Term, bind, compact, fresh, number, size_of, term
from qifproof.logic.operators import BINDERS
from qifproof.logic.statement import NodeTable, Parameter, Statement


def variable(parameter: Parameter) -> Term:
    return term("name", *map(size_of, parameter.shape), label=parameter.name)


def variables(statement: Statement) -> list[Term]:
    """One for each of `statement.variables`: a table, or if no size is named an entry."""
    tables = list(map(variable, statement.parameters))
    return tables if statement.sizes else [e for table in tables for e in entries_of(table, ())]


def entry(table: Term, indices: Sequence[Term]) -> Term:
    """An index on a fixed axis is given as a constant."""
    pairs = zip(table.args, indices, strict=True)
    at = (term("position", n, label=int(i.label)) if i.op == "const" else i for n, i in pairs)
    return term("at", table, *at)


class Nodes:
    def __init__(self, statement: Statement) -> None:
        self.statement, self.sizes = statement, [size_of(name) for name in statement.sizes]
        self.reach, self._variables = NodeTable(statement.nodes).reach, variables(statement)
        self._terms: dict[object, Term] = {}

    def __call__(self, node: int, indices: Sequence[Term] = ()) -> Term:
        """`indices` are those of the binders around it, from the inside out."""
        if (key := (node, tuple(indices[: self.reach[node]]))) not in self._terms:
            self._terms[key] = self._term(*key)
        return self._terms[key]

    def _term(self, node: int, indices: tuple[Term, ...]) -> Term:
        op, args, value = self.statement.nodes[node]
        match op:
            case "const":
                return number(value)
            case "var" | "bound":
                return (self._variables if op == "var" else indices)[int(value)]
            case "first":
                return term("position", self.sizes[int(value)], label=0)
            case "size":
                return count(self.sizes[int(value)])
        if op in BINDERS:
            x = fresh(self.sizes[int(value)], (each for i in indices for each in i.free))
            return bind(op, [x], self(args[0], (x, *indices)))
        parts = [self(arg, indices) for arg in args]
        if op == "at":
            return entry(parts[0], parts[1:])
        return term(op, *(map(compact, parts) if op in RING else parts))


def count(size: Term) -> Term:
    return bind("sum_over", [fresh(size, ())], number(1))
