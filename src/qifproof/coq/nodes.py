"""The variables and nodes of the checker's statement, as terms."""

from collections.abc import Sequence

from qifproof.coq.function_variables import as_table, function_variable
from qifproof.coq.tables import entries_of
from qifproof.coq.terms import Term, bind, compacted, fresh, number, shape_of, size_of, term
from qifproof.logic.operators import BINDERS
from qifproof.logic.statement import NodeTable, Parameter, Statement
from qifproof.logic.substitution import NoFunction, calls_of, interval_of


def variable(parameter: Parameter) -> Term:
    return term("name", *map(size_of, parameter.shape), label=parameter.name)


def variables_in(statement: Statement) -> list[Term]:
    """One for each parameter. With no domains to go by, a convex function is known by its calls."""

    def of_parameter(number: int, parameter: Parameter) -> Term:
        try:
            intervals = [interval_of(statement.nodes, call) for call in calls_of(statement, number)]
        except NoFunction:
            intervals = []
        return function_variable(parameter.name, intervals[0]) if intervals else variable(parameter)

    return [of_parameter(*each) for each in enumerate(statement.parameters)]


def leaves_of(statement: Statement, variables: Sequence[Term]) -> list[Term]:
    """One for each of `statement.variables`: a table, or if no size is named an entry."""
    tables = list(map(as_table, variables))
    if statement.sizes:
        return tables
    return [each for table in tables for each in entries_of(table, ())]


def entry(table: Term, indices: Sequence[Term]) -> Term:
    """An index on a fixed axis is given as a constant."""
    positions = (
        term("position", size, label=int(index.label)) if index.op == "const" else index
        for size, index in zip(shape_of(table), indices, strict=True)
    )
    return term("at", table, *positions)


class Nodes:
    """Gives the term of a node. `reach[node]` is how many of the binders around it it refers to."""

    def __init__(self, statement: Statement, variables: Sequence[Term]) -> None:
        self.statement = statement
        self.sizes = [size_of(name) for name in statement.sizes]
        self.reach = NodeTable(statement.nodes).reach
        self._variables = leaves_of(statement, variables)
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
