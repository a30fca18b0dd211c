"""The named measures and tables that a claim mentions, as plain data beside its statement.

A statement has only sums and maxima. This says which of its nodes is a total variation, and of
what. It only guides the choice of citations.
"""

import inspect
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from qifproof.errors import QifproofError
from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import Law, is_random
from qifproof.kernel.laws import variables_in as random_variables_in
from qifproof.kernel.parts import Nested, each_entry, factors_of
from qifproof.kernel.random_variables import H, I, has_full_support, independent, law
from qifproof.kernel.tables import Table
from qifproof.lemmas.copies import as_power
from qifproof.lemmas.function_arguments import formula_of
from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.marginals import marginals_in
from qifproof.lemmas.tracing import Trace
from qifproof.logic.axes import product_of
from qifproof.logic.exponents import exact_powers
from qifproof.logic.expressions import Call, Expression, Formula
from qifproof.logic.functions.convex import call_on
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.lowering import Lowering
from qifproof.logic.observed import Observed
from qifproof.logic.operators import COMPARISONS
from qifproof.logic.recording import recording
from qifproof.logic.statement import Node, NodeTable, Size, Statement, beneath

NUMBER, CONDITION = "number", "condition"
FUNCTION = ConvexFunction.__name__
VARIABLES, _TUPLE = "variables", "tuple()"
# For these, several arguments are one tuple. The symmetric ones are mentioned both ways round.
_OF_ONE_TUPLE, _SYMMETRIC = (H, has_full_support), (I, independent)
Axes = tuple[tuple[Size, ...], ...]  # the factors of each


class Mention(NamedTuple):
    """A number, a condition, or a table whose `kind` is the name of its class.

    It is a `function` of the earlier mentions `args`, or has no name. `entries` has a node for each
    entry on its fixed axes, with a bound index for each named size. A rational number has its
    value as `constant`. A random variable or a tuple of them has the entries of its law, and is at
    some `places` of the claim's. A function of one number has its `formula`, as a certificate
    writes it, and the parameters of that as its entries.
    """

    kind: str
    axes: Axes
    entries: tuple[int, ...]
    function: str = ""
    args: tuple[int, ...] = ()
    constant: str = ""
    places: tuple[int, ...] = ()
    formula: str = ""

    @property
    def is_measure(self) -> bool:
        return bool(self.function) and self.kind in (NUMBER, CONDITION)


class Mentions(NamedTuple):
    """The first of them are the lemma's parameters. The `nodes` go on from the statement's."""

    nodes: tuple[Node, ...]
    each: tuple[Mention, ...]


class _Unreadable(Exception):
    """A value depends on the index of a binder, or is neither a number nor a table."""


def mentions_in(traced: Trace) -> Mentions:
    """All that it mentions, be it in a hint."""
    return _read(traced, traced.statement.argued, [*traced.log.calls])


def mentions_in_statement(traced: Trace) -> Mentions:
    """The measures in its hypotheses and obligations, and their arguments."""
    statement = traced.statement
    stated = set(beneath(statement.nodes, (s.condition for s in statement.steps if not s.lemma)))
    calls = [
        (call, result)
        for call, result in traced.log.calls
        if isinstance(result, Expression) and traced.positions.get(result) in stated
    ]
    return _read(traced, statement, calls)


def _read(traced: Trace, statement: Statement, calls: Sequence[tuple[Call, Any]]) -> Mentions:
    reader = _Reader(traced, statement)
    for call, result in calls:
        if isinstance(result, Formula) and result.args and result.args[0].op in COMPARISONS:
            continue  # Its name would hide the measures that it compares.
        with suppress(_Unreadable, QifproofError):
            reader.mention(result, call)
            if call.function in _SYMMETRIC and len(call.args) == 2:
                reader.mention(result, call._replace(args=call.args[::-1]))
    return Mentions(tuple(reader.table.nodes[len(statement.nodes) :]), tuple(reader.found))


class _Reader:
    def __init__(self, traced: Trace, statement: Statement) -> None:
        self._lowering = Lowering(traced.log, statement.sizes)
        self.table = self._lowering.table = NodeTable(statement.nodes)
        self.found: list[Mention] = []
        domains = traced.claim.domains
        self._parameters = list(as_declared(domains))
        self._marginals = marginals_in(self.table, statement, domains.values())
        for domain, entries in zip(
            domains.values(), variables_in(self.table, statement), strict=True
        ):
            kind = domain.kind.__name__ if domain.kind else NUMBER
            whole = Mention(kind, tuple((size,) for size in domain.sizes), entries)
            if domain.interval:
                whole = whole._replace(formula=_as_text(call_on(domain.interval)))
            self.found += [self._at([place]) for place in range(len(domain.labels))] or [whole]

    def _at(self, places: Sequence[int]) -> Mention:
        assert self._marginals
        axis, entries = product_of(self._marginals.factors(places)), self._marginals.entries(places)
        return Mention(VARIABLES, (axis.factors,), entries, places=tuple(places))

    def _group(self, group: object) -> int:
        """Some of the lemma's own random variables, of which none is there twice."""
        variables = random_variables_in(group)
        names = [variable.name for variable in variables]
        if not all(names) or len(set(names)) < len(names):
            raise _Unreadable
        singles = tuple(map(self._parameters.index, names))
        if len(singles) == 1:
            return singles[0]
        places = [variable.place for variable in variables]
        return self._placed(self._at(places)._replace(function=_TUPLE, args=singles))

    def _placed(self, mention: Mention) -> int:
        if mention not in self.found:
            self.found.append(mention)
        return self.found.index(mention)

    def mention(self, value: Any, call: Call | str | None = None) -> int:
        """Its place among those found."""
        if is_random(value):
            return self._group(value)
        if isinstance(value, Law):
            raise _Unreadable
        # Lemmas speak of the products that a power stands for.
        call = value.inner_origin if as_power(value) else call or getattr(value, "origin", None)
        if isinstance(call, str):
            return self._parameters.index(call)
        if callable(value):
            return self._function(value)
        if call is None and isinstance(value, Expression) and value.op == "named":
            call = value.value
        mention = Mention(_kind_of(value), factors_of(value), tuple(self._entries(value)))
        if not mention.axes and (node := self.table.nodes[mention.entries[0]]).op == "const":
            mention = mention._replace(constant=str(node.value))
        elif call is not None:
            options, arguments = _bound(call)
            name = f"{call.function.__qualname__}({options})"
            mention = mention._replace(function=name, args=tuple(map(self.mention, arguments)))
        return self._placed(mention)

    def _function(self, function: Callable[..., Any]) -> int:
        # An observed one is that of an outer call, which is read too.
        if isinstance(function, Observed) or len(inspect.signature(function).parameters) != 1:
            raise _Unreadable
        with recording(), exact_powers():
            pattern, parameters = formula_of(function)
        entries = tuple(node for each in parameters for node in self._entries(each))
        return self._placed(Mention(FUNCTION, (), entries, formula=_as_text(pattern)))

    def _entries(self, value: Any) -> Iterator[int]:
        for term, indices in each_entry(value):
            if isinstance(term, Fraction | int):
                yield self.table.add("const", value=Fraction(term))
            elif isinstance(term, Expression) and term.free <= set(map(id, indices)):
                yield self._lowering.position(term, indices)
            else:
                raise _Unreadable


def _as_text(formula: Pattern) -> str:
    return json.dumps(formula.data, separators=(",", ":"))


def _kind_of(value: Any) -> str:
    if isinstance(value, Table):
        return type(value).__name__
    if isinstance(value, Nested | list | tuple):
        return "Prior"  # A measure that takes a row or a list takes it as a distribution.
    return CONDITION if isinstance(value, Formula) else NUMBER


_signature = cache(inspect.signature)


def _bound(call: Call) -> tuple[str, list[Any]]:
    """Its options as text, since they make it another function; and its other arguments."""
    signature = _signature(call.function)
    given = signature.bind(*call.args, **call.options)
    given.apply_defaults()
    options, others = dict[str, Any](), list[Any]()
    for name, value in given.arguments.items():
        if signature.parameters[name].kind is inspect.Parameter.VAR_POSITIONAL:
            is_a_channel = call.function is law and is_random(given.arguments["given"])
            others += [value] if call.function in _OF_ONE_TUPLE or is_a_channel else value
        elif value is None or isinstance(value, bool | str):
            options[name] = value
        elif type(value) is tuple and not value:
            options[name] = None
        else:
            others.append(value)
    return ", ".join(f"{name}={value}" for name, value in options.items()), others


def variables_in(table: NodeTable, statement: Statement) -> list[tuple[int, ...]]:
    """The entries of each of the statement's parameters, in a table that has its nodes."""
    found, variables = [], iter(range(len(statement.variables)))
    for parameter in statement.parameters:
        if not statement.sizes:
            found.append(tuple(next(variables) for _ in parameter.entries))
            continue
        variable, named = next(variables), sum(isinstance(size, str) for size in parameter.shape)
        places: list[tuple[int, ...]] = [()]
        for size in parameter.shape:
            if isinstance(size, str):
                named -= 1
                indices = [table.add("bound", value=named)]
            else:
                indices = [table.add("const", value=i) for i in range(size)]
            places = [(*place, index) for place in places for index in indices]
        found.append(tuple(table.add("at", variable, *at) if at else variable for at in places))
    return found
