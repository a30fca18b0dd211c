"""A run's terms, tables and steps again, with values in the place of its variables.

This is substitution, and nothing else: it leaves no obligation, so every operation is total, and
each measure keeps its name.
"""

from __future__ import annotations

import copy
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, cast

from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import Event, RandomVariable
from qifproof.kernel.parts import Cells, Family, along, flat
from qifproof.kernel.tables import Table
from qifproof.lemmas.copies import as_count, as_power, axis_of_power, power_of, whole_sum
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.quantifiers import STAND_IN, at_one_element
from qifproof.lemmas.steps import use
from qifproof.lemmas.variables import (
    Exponent,
    Variable,
    Variables,
    active_variables,
    size_name,
)
from qifproof.logic import binders
from qifproof.logic.axes import Axis, Index, fixed_axis, index_on_product, product_of
from qifproof.logic.expressions import (
    Call,
    Expression,
    Formula,
    IndexTerm,
    Settled,
    parts_first,
    value_if_constant,
)
from qifproof.logic.observed import Observed
from qifproof.logic.operations import all_of, any_of, exact, implies, maximum, minimum, where
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.quantifiers import (
    EVERY,
    OVER_DOMAINS,
    SOME,
    SUPREMUM,
    WHOLE,
    Quantified,
    is_true,
    quantified,
)
from qifproof.logic.recording import Entry, Equation, active_recording
from qifproof.logic.terms import Term, as_term, is_truth


class OutOfScope(LookupError):
    """A term depends on a variable or a size that has no value here."""


class _Nameless(Exception):
    """An argument of a call cannot be written again, so the call is unfolded."""


class Restating:
    """From the run that has the `source` variables to the present one, or else to numbers.

    `values` and `axes` are by name. Any other name is `OutOfScope`, unless it `keeps_the_rest`,
    which it can within one run. If it `unrolls`, a quantifier goes through its finite domain.
    Unless it `names_powers`, one is written as the product that it is, which lemmas speak of.
    """

    def __init__(
        self,
        source: Variables,
        values: Mapping[str, Any],
        axes: Mapping[str, Axis] = {},
        *,
        keeps_the_rest: bool = False,
        unrolls: bool = False,
        names_powers: bool = False,
    ) -> None:
        self._source, self._keeps_the_rest, self._unrolls = source, keeps_the_rest, unrolls
        self._values, self._axes, self._names_powers = dict(values), dict(axes), names_powers
        self._replaced = frozenset([*values, *map(size_name, axes)])
        # Under a quantifier: the names that it binds, and the substitution outside it.
        self._outside: tuple[frozenset[str], Restating] | None = None
        # By identity, since terms refuse to be keys. Those with a free index are `_open`.
        self._closed: dict[int, Any] = {}
        self._open: dict[int, Any] = {}
        self._indices: dict[int, Any] = {}
        self._powers: dict[str, Any] = {}
        self._kept: list[object] = []  # so that no other takes the id of one

    def term(self, root: Expression) -> Any:
        """Of a term, a condition or an index."""
        self._kept.append(root)
        for part in parts_first(root, self._parts_to_do, skip=self):
            new = self._memory(part)[id(part)] = part if self._stays(part) else self._again(part)
            if new is not part:
                self._keep_equation(part, new)
        return self._memory(root)[id(root)]

    def condition(self, root: Expression) -> Any:
        """In a run, even one that is settled is an expression."""
        return _as_expression(self.term(root))

    def step(self, entry: Entry) -> list[Entry]:
        """A `use` for each index of an axis that has become fixed; any other step just once."""
        if entry.condition is not None:
            return [replace(entry, condition=self.condition(entry.condition))]
        log = active_variables().log
        start, within = len(log.entries), tuple(self.axis(i.value) for i in entry.within)
        again = partial(self._use, entry)
        if within:
            binders.for_all(within, again)
        else:
            again()
        made, log.entries[start:] = log.entries[start:], []
        return [replace(each, location=entry.location) for each in made if each.call]

    def _use(self, entry: Entry, *indices: Any) -> Any:
        assert entry.call
        inner = self.at_indices(entry.within, indices)
        arguments = {name: inner._argument(given) for name, given in entry.call.options.items()}
        use(cast(Claim, entry.call.function), **arguments)

    def _argument(self, given: Any) -> Any:
        if isinstance(given, Observed):
            (argument,), body = given.runs[-1]
            return lambda t: self._pinned(argument, t).term(as_term(body))
        return self.value(given)

    def axis(self, size: str | int) -> Axis:
        if isinstance(size, int):
            return fixed_axis(size)
        if size in self._axes:
            return self._axes[size]
        if power := self._source.powers_of_axes.get(size):
            return axis_of_power(self._product(power.base), self._count(power.exponent))
        if self._keeps_the_rest:
            return Axis((size,))
        raise OutOfScope(size)

    def domain(self, domain: Domain) -> Domain:
        return domain.on(map(self._product, domain.axes))

    def _product(self, axis: Axis) -> Axis:
        return product_of(size for own in axis.factors for size in self.axis(own).factors)

    def _count(self, exponent: Exponent) -> int | Exponent:
        return as_count(self.variable(exponent.variable) + exponent.offset)

    def variable(self, variable: Variable) -> Any:
        if variable.name in self._values:
            return self._values[variable.name]
        if power := variable.power:
            if variable.name not in self._powers:
                base, count = self.value(power.base), self._count(power.exponent)
                self._powers[variable.name] = power_of(power.function, base, count)
            return self._powers[variable.name]
        if self._keeps_the_rest:
            return variable.value
        raise OutOfScope(variable.written)

    def __contains__(self, expression: object) -> bool:
        return id(expression) in self._memory(cast(Expression, expression))

    def _memory(self, expression: Expression) -> dict[int, Any]:
        if expression.free:
            return self._open
        if self._outside and self._outside[0].isdisjoint(self._source.free_in(expression)):
            return self._outside[1]._memory(expression)
        return self._closed

    def _stays(self, expression: Expression) -> bool:
        is_compound = bool(expression.args) and not isinstance(expression, IndexTerm)
        if not (self._keeps_the_rest and is_compound) or expression.free:
            return False
        return self._replaced.isdisjoint(self._source.free_in(expression))

    def _parts_to_do(self, expression: Expression) -> Sequence[Expression]:
        if expression.op in (*BINDERS, *OVER_DOMAINS) or self._stays(expression):
            return ()
        return expression.args[expression.op in ("let", "at") :]

    def _again(self, expression: Expression) -> Any:
        op, value = expression.op, expression.value
        if op in OVER_DOMAINS:
            return self._quantifier(quantified(expression))
        if op in BINDERS:
            return self._binder(expression)
        args = [self._memory(arg)[id(arg)] for arg in self._parts_to_do(expression)]
        match op:
            case "var":
                variable, place = self._owner(expression)
                given = self.variable(variable)
                return _number(flat(given)[place] if variable.domain.kind else given)
            case "at":
                variable, _ = self._owner(expression.args[0])
                return _number(self.variable(variable)[self._on_axes(variable, args)])
            case "const":
                return _number(value)
            case "size":
                return _number(self.axis(value).size)
            case "bound":
                return self._indices[id(expression)]
            case "first":
                return 0
            case "let":
                return self.at_indices(value, args).term(expression.args[0])
            case "named":
                return self._named(args[0], value)
            case "same":
                return args[0] == args[1]
        if op == WHOLE:
            return is_whole(args[0])
        return self._operation(expression, args)

    def _owner(self, term: Expression) -> tuple[Variable, int]:
        if owner := self._source.owner(term):
            return owner
        raise OutOfScope(term.value)

    def _on_axes(self, variable: Variable, indices: Sequence[Any]) -> tuple[Any, ...]:
        """A variable has an index for each factor of an axis, and its value has one for all."""
        given = (_as_index(index) for index in indices)
        return tuple(
            index_on_product([(self.axis(size), next(given)) for size in axis.factors])
            for axis in variable.domain.axes
        )

    def _operation(self, expression: Expression, args: list[Any]) -> Any:
        op, value = expression.op, expression.value
        if op == "where" and (is_truth(args[0]) or isinstance(args[0], Settled)):
            return args[1] if args[0] else args[2]
        if not active_recording():
            return cast(Any, OPERATORS[op].meaning)(*args, *[value] * (op == "pow"))
        if isinstance(expression, Settled):
            return Settled(op == "and")
        return type(expression)(op, *map(_as_expression, args), value=value)

    def _binder(self, expression: Expression) -> Any:
        index, body = expression.value, expression.args[0]
        axis, binder = self.axis(index.value), getattr(binders, expression.op)
        return binder(axis, lambda i: self.at_indices([index], [i]).term(body))

    def _keep_equation(self, old: Expression, new: Any) -> None:
        """If it says that two tables are equal, it is still printed so."""
        if old.op in ("and", "for_all") and (log := active_recording()):
            for left, right, entrywise in list(self._source.log.equations):
                if entrywise is old and isinstance(new, Formula):
                    log.equations.append(Equation(self.value(left), self.value(right), new))

    def at_indices(self, bound: Sequence[Expression], indices: Sequence[Any]) -> Restating:
        inner = copy.copy(self)
        inner._indices = self._indices | dict(zip(map(id, bound), indices, strict=True))
        inner._open = {}
        return inner

    def _pinned(self, leaf: Expression, value: Any) -> Restating:
        """With this value for the argument of a function."""
        inner = copy.copy(self)
        inner._closed, inner._open, inner._outside = {id(leaf): value}, {}, None
        inner._replaced = self._replaced | self._source.free_in(leaf)
        return inner

    def within(self, variable: Variable, value: Any, axes: Mapping[str, Axis] = {}) -> Restating:
        inner = copy.copy(self)
        inner._values, inner._axes = self._values | {variable.name: value}, {**self._axes, **axes}
        inner._replaced, inner._outside = self._replaced | variable.names, (variable.names, self)
        inner._closed, inner._open, inner._powers = {}, {}, {}
        return inner

    def _quantifier(self, old: Quantified) -> Any:
        variable = old.variable
        if stand_in := STAND_IN.get():
            axes = dict.fromkeys(variable.new_sizes, fixed_axis(2))
            element = stand_in(self.within(variable, None, axes).domain(variable.domain))
            inner = self.within(variable, element, axes)
            body, guard = partial(inner.term, old.body), partial(inner.term, old.guard)
            return at_one_element(old.op, element, lambda _: body(), lambda _: guard())
        if self._unrolls:
            each = (self.within(variable, x) for x in self.domain(variable.domain).elements())
            return _unrolled(old.op, [(one.term(old.guard), one.term(old.body)) for one in each])
        variables = active_variables()
        sizes = [variables.new_size(self._source.sizes[size]) for size in variable.new_sizes]
        axes = {own: Axis((new,)) for own, new in zip(variable.new_sizes, sizes, strict=True)}
        domain = self.within(variable, None, axes).domain(variable.domain)
        new = variables.add(variable.written, domain, sizes)
        inner = self.within(variable, new.value, axes)
        guard, body, defined = map(inner.condition, old[2:])
        return Quantified(old.op, new, guard, body, defined).expression

    def _named(self, body: Any, call: Call | None) -> Any:
        log = active_recording()
        if not (log and call and isinstance(body, Expression)) or isinstance(body, Settled):
            return body
        try:
            call = self._call(call)
        except _Nameless:
            return body
        log.calls.append((call, result := body.under("named", call)))
        return result

    def _call(self, call: Call) -> Call:
        try:
            options = {name: self.value(given) for name, given in call.options.items()}
            return Call(call.function, self.value(call.args), options)
        except OutOfScope:
            raise _Nameless from None  # Its result does not depend on that argument.

    def value_if_in_scope(self, given: Any) -> Any:
        try:
            return self.value(given)
        except (OutOfScope, _Nameless):
            return None

    def value(self, given: Any) -> Any:
        """Of a table, a row, or anything else that a measure takes."""
        if isinstance(given, Expression):
            return self.term(given)
        if isinstance(given, Table | Family):
            if id(given) not in (memory := self._open if self._indices else self._closed):
                self._kept.append(given)
                table = self._table(given) if isinstance(given, Table) else self._row(given)
                memory[id(given)] = table
            return memory[id(given)]
        if isinstance(given, Cells):
            return self._row(given)
        if isinstance(given, list | tuple):
            return (list if isinstance(given, list) else tuple)(map(self.value, given))
        if isinstance(given, RandomVariable):
            own = self._values.get(given.name) if given.name in _labels(self._source) else None
            return replace(given, law=self.value(given.law)) if own is None else own
        if isinstance(given, Event):
            return replace(
                given, variable=self.value(given.variable), other=self.value(given.other)
            )
        if isinstance(given, Index):
            if len(given.parts) > 1 or not isinstance(given.parts[0], IndexTerm):
                raise _Nameless
            return self.term(given.parts[0])
        if isinstance(given, Axis):
            return self._product(given)
        if callable(given):
            return self._function(given)
        return int(given) if hasattr(given, "live") else given

    def _function(self, function: Callable[..., Any]) -> Callable[[Any], Any]:
        if isinstance(function, Observed) or len(inspect.signature(function).parameters) != 1:
            raise _Nameless

        def again(t: Any) -> Any:
            result = function(t)
            return self._pinned(t, t).term(result) if isinstance(result, Expression) else result

        return again

    def _table(self, table: Table) -> Any:
        if isinstance(table.origin, str):
            return self.variable(self._source.each[table.origin])
        if raised := as_power(table):
            base, count = self.value(raised.base), self.value(raised.exponent)
            new = power_of(raised.product, base, as_count(exact(count)))
            if not self._names_powers:
                return new
        else:
            new = table._trusted(self.value(table.items))
        if isinstance(table, ConvexFunction):
            return cast(ConvexFunction, new).on(table.interval)
        log = active_recording()
        if not (log and table.origin):
            return new
        try:
            call = self._call(table.origin)
        except _Nameless:
            return new
        log.calls.append((call, new := new.written_as(call)))
        return new

    def _row(self, row: Any) -> Any:
        if isinstance(row, Cells):
            new = Cells(map(self.value, row))
        else:
            axes = tuple(map(self.axis, row.axis.factors))
            new = along(axes, lambda *indices: self._part_of(row, indices))
        new.is_a_channels_row = row.is_a_channels_row
        return new

    def _part_of(self, family: Family, indices: Sequence[Any]) -> Any:
        body, named = family.select(indices)
        return self.at_indices(family.variables, named).value(body)


def _labels(variables: Variables) -> list[str]:
    return [label for each in variables.each.values() for label in each.domain.labels]


def _number(value: Any) -> Any:
    return as_term(value) if active_recording() else value


def _as_index(index: Any) -> Any:
    """On a fixed axis, a table's index is written as a constant."""
    return int(value_if_constant(index)) if isinstance(index, Term | Fraction) else index


def _as_expression(value: Any) -> Any:
    if isinstance(value, Expression):
        return value
    return Settled(bool(value)) if is_truth(value) else as_term(value)


def is_whole(number: Any) -> Any:
    constant = value_if_constant(number)
    if constant is not None:
        return isinstance(constant, Fraction) and constant.denominator == 1
    return bool(whole_sum(active_variables(), number)) or Formula(WHOLE, as_term(number))


def _unrolled(op: str, cases: Sequence[tuple[Any, Any]]) -> Any:
    """From each element's guard and body. An extremum of nothing has some value."""
    is_guarded = not all(isinstance(guard, Expression) and is_true(guard) for guard, _ in cases)
    if op in (EVERY, SOME):
        join, restrict = (all_of, implies) if op == EVERY else (any_of, all_of)
        return join(*(restrict(*case) if is_guarded else case[1] for case in cases))
    best, worst = (maximum, minimum) if op == SUPREMUM else (minimum, maximum)
    values = [value for _, value in cases]
    if not is_guarded:
        return best(*values)
    elsewhere = worst(*values)
    return best(*(where(guard, value, elsewhere) for guard, value in cases))
