"""The interpretation on named sizes: a term for each symbol of checker/families.py."""

from collections.abc import Sequence
from typing import Any

from qifproof.checker import sums
from qifproof.checker.families import Families, Indices, Symbol
from qifproof.checker.sums import BOUND, SAME, axis_of_variable, indices_of, is_variable, symbol_of
from qifproof.coq.algebra import times
from qifproof.coq.conditions import Conditions
from qifproof.coq.facts import Interpretation, sign
from qifproof.coq.nodes import Nodes, entry
from qifproof.coq.terms import Term, bind, indicator, number, shape_of, term

# As checker/sums.py represents them.
Index = sums.Term
Factor = sums.Term


class Symbols(Interpretation):
    def __init__(self, nodes: Nodes, conditions: Conditions) -> None:
        super().__init__(nodes, conditions)
        self.families = Families(nodes.statement)
        self._variables: dict[Index, Term] = {}
        self._functions: dict[int, Term] = {}
        self._unknowns: dict[Any, Term] = {}

    def variable(self, variable: Index) -> Term:
        if variable not in self._variables:
            size, label = self.nodes.sizes[axis_of_variable(variable)], len(self._variables) + 1
            self._variables[variable] = term("variable", size, label=label)
        return self._variables[variable]

    def variables(self, variables: Sequence[Index]) -> list[Term]:
        return [self.variable(variable) for variable in variables]

    def index(self, index: Index) -> Term:
        return self.variable(index) if is_variable(index) else self.factor(index)

    def factor(self, factor: Factor) -> Term:
        """A symbol at its indices."""
        indices = [self.index(index) for index in indices_of(factor)]
        if symbol_of(factor) == SAME:
            return indicator(term("same", *indices))
        return term("at", self._function(symbol_of(factor)), *indices)

    def unknown(self, unknown: Any) -> Term:
        if unknown not in self._unknowns:
            axes, factors = unknown
            bound = [self.variable((BOUND, axis, k)) for k, axis in enumerate(axes)]
            self._unknowns[unknown] = bind("sum_over", bound, times(map(self.factor, factors)))
        return self._unknowns[unknown]

    def node(self, node: int, indices: Indices) -> Term:
        """A node of the statement, under binders whose indices are the checker's."""
        return self.nodes(node, [self.index(i) for i in indices[: self.nodes.reach[node]]])

    def at_parameters(self, symbol: int) -> Term:
        return self.factor((symbol, *self.families.symbols[symbol].parameters))

    def attainments(self, extreme: int) -> list[Term]:
        """For each argument of a "max" or a "min", the condition that it is the one attained."""
        arguments = map(self.polynomial, self.families.symbols[extreme].arguments)
        return [term("eq", self.at_parameters(extreme), argument) for argument in arguments]

    def size_of_index(self, symbol: Symbol) -> Term:
        """For a symbol whose value is an index."""
        assert symbol.axis is not None
        return self.nodes.sizes[symbol.axis]

    def _function(self, symbol_number: int) -> Term:
        if symbol_number not in self._functions:
            symbol = self.families.symbols[symbol_number]
            parameters = self.variables(symbol.parameters)
            function = bind("fun", parameters, self._meaning(symbol_number, symbol))
            if symbol.kind not in ("entry", "first"):
                function = term("symbol", function, label=symbol_number)
            self._functions[symbol_number] = function
        return self._functions[symbol_number]

    def _meaning(self, symbol_number: int, symbol: Symbol) -> Term:
        """The symbol's value at its parameters, as the checker's `Symbol` describes it."""
        match symbol.kind:
            case "entry":
                return self._entry(symbol)
            case "first":
                return term("position", self.size_of_index(symbol), label=0)
            case "some":
                return self._skolem_function(symbol_number)
            case "share":
                extreme, place = symbol.detail
                return term("share", *self.attainments(extreme), label=place)
            case "best":
                [extreme] = symbol.detail
                return self._best_index(self.families.symbols[extreme])
        args = [self.polynomial(argument) for argument in symbol.arguments]
        if symbol.kind in ("max_over", "min_over"):
            return bind(symbol.kind, self.variables(symbol.detail), *args)
        return operation(symbol.kind, args)

    def _entry(self, symbol: Symbol) -> Term:
        variable, *on_fixed_axes = symbol.detail
        table, fixed, named = self.nodes(variable), iter(on_fixed_axes), iter(symbol.parameters)
        indices = [
            number(next(fixed)) if size.op == "fixed" else self.variable(next(named))
            for size in shape_of(table)
        ]
        return entry(table, indices)

    def _skolem_function(self, symbol: int) -> Term:
        """A witness of the ∃, or a counterexample to the ∀, for which the checker chose it."""
        chosen = self.families.chosen
        place = next(place for place, index in chosen.items() if symbol_of(index) == symbol)
        x, body = self.node(place.node, place.indices).args
        return bind("witness", [x], body if place.truth else term("not", body))

    def _best_index(self, extreme: Symbol) -> Term:
        body = self.polynomial(*extreme.arguments)
        if extreme.kind == "min_over":
            body = term("neg", body)
        return bind("argmax_over", self.variables(extreme.detail), body)


def operation(kind: str, args: Sequence[Term]) -> Term:
    """What a symbol of that kind makes of its arguments, if it binds no index."""
    if kind in ("=", ">="):
        return indicator(sign(args[0], kind))
    return term("inverse" if kind == "reciprocal" else kind, *args)


def companion(extreme: int, place: int = 0) -> int:
    """The checker numbers an extreme's best index, or its arguments' shares, right after it."""
    return extreme + 1 + place
