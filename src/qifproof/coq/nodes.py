"""The variables and nodes of the checker's statement, as terms."""

from collections.abc import Sequence

from qifproof.coq.tables import entries_of
from qifproof.coq.terms import Term, bind, compacted, fresh, number, size_of, term
from qifproof.logic.operators import BINDERS
from qifproof.logic.statement import NodeTable, Parameter, Statement


def variable(parameter: Parameter) -> Term:
    return term("name", *map(size_of, parameter.shape), label=parameter.name)


def variables(statement: Statement) -> list[Term]:
    """One for each of `statement.variables`: a table, or if no size is named an entry."""
    tables = list(map(variable, statement.parameters))
    if statement.sizes:
        return tables
    return [each for table in tables for each in entries_of(table, ())]


def entry(table: Term, indices: Sequence[Term]) -> Term:
    """An index on a fixed axis is given as a constant."""
    positions = (
        term("position", size, label=int(index.label)) if index.op == "const" else index
        for size, index in zip(table.args, indices, strict=True)
    )
    return term("at", table, *positions)


class Nodes:
    """Gives the term of a node. `reach[node]` is how many of the binders around it it refers to."""

    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.sizes = [size_of(name) for name in statement.sizes]
        self.reach = NodeTable(statement.nodes).reach
        self._variables = variables(statement)
        self._terms: dict[tuple[int, tuple[Term, ...]], Term] = {}

    def __call__(self, node: int, indices: Sequence[Term] = ()) -> Term:
        """`indices[k]` stands for the de Bruijn index k, which counts binders outwards."""
        relevant = tuple(indices[: self.reach[node]])
        if (node, relevant) not in self._terms:
            self._terms[node, relevant] = self._term(node, relevant)
        return self._terms[node, relevant]

    def _term(self, node: int, indices: tuple[Term, ...]) -> Term:
        op, args, value = self.statement.nodes[node]
        match op:
            case "const":
                return number(value)
            case "var":
                return self._variables[int(value)]
            case "bound":
                return indices[int(value)]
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
        return term(op, *compacted(op, parts))


def count(size: Term) -> Term:
    """How many indices a size has, as a number: the sum of 1 over it."""
    return bind("sum_over", [fresh(size, ())], number(1))
