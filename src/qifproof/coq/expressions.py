"""A lemma's expressions, as terms in which the kernel's functions keep their names.

A function's definition is its own trace on named sizes. At some fixed sizes the kernel takes
another formula, as for the parity gap of two outcomes. Such a trace is a definition of its own.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from qifproof.checker.polynomials import Polynomial
from qifproof.coq.nodes import count, entry
from qifproof.coq.numbers import Numbers
from qifproof.coq.signatures import (
    KINDS,
    RANKS,
    Function,
    Signature,
    arguments_of,
    at_its_sizes,
    functions_of_tables,
    name_of,
    on_named_sizes,
    signature_of,
    usual_signature,
)
from qifproof.coq.tables import entries_of, factors_in, shape_of, tabulated
from qifproof.coq.terms import (
    FALSE,
    TRUE,
    Definition,
    Term,
    bind,
    compacted,
    fresh,
    number,
    range_of,
    replaced,
    size_of,
    term,
)
from qifproof.errors import QifproofError
from qifproof.kernel.parts import each_entry, factors_of
from qifproof.lemmas.domains import Domain
from qifproof.logic import expressions as traced
from qifproof.logic import terms as traced_terms
from qifproof.logic.axes import Axis, Index, as_axis
from qifproof.logic.operations import exact
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.recording import recording
from qifproof.notation.graph import call_of


class _Overload(NamedTuple):
    """The definition of a function of the kernel, for calls with this signature."""

    definition: Definition
    signature: Signature


class _Translated(NamedTuple):
    """It holds on to the `value`, so that no other object gets the id by which it is found."""

    value: object
    term: Term


class Expressions:
    """Translates the values of a trace into terms.

    `variables` has the term for each variable's name, and `indices` for the id of each free index.
    """

    def __init__(
        self, variables: Mapping[str, Term], numbers: Numbers, indices: Mapping[int, Term] = {}
    ) -> None:
        self._variables, self._numbers, self._indices = variables, numbers, dict(indices)
        # By identity, since == on a traced value builds a formula.
        self._translated: dict[int, _Translated] = {}

    def __call__(self, value: Any) -> Term:
        """The term of a number, a condition or a table.

        The result of a kernel's function stays a call, if that call is shown to agree with it.
        """
        if id(value) not in self._translated:
            inlined = self._inlined(value)
            agreeing = (call for call in self._as_calls(value) if self._agree(call, inlined))
            self._translated[id(value)] = _Translated(value, next(agreeing, inlined))
        return self._translated[id(value)].term

    def translated(self, value: object) -> Term | None:
        """The value's term, if it is part of something that was translated."""
        found = self._translated.get(id(value))
        return None if found is None else found.term

    def _inlined(self, value: Any) -> Term:
        """The value by its own operation or entries, whatever call it came from."""
        if isinstance(value, traced.Expression):
            return self._operation(value)
        if traced_terms.is_truth(value):
            return TRUE if value else FALSE
        axes = factors_of(value)
        if not axes:
            return self(traced_terms.as_term(exact(value)))
        entries = [(self(each), list(map(self, indices))) for each, indices in each_entry(value)]
        free = frozenset[Term]().union(*(each.free for each, _ in entries))
        remaining = iter(entries)

        def next_entry(variables: list[Term]) -> Term:
            each, indices = next(remaining)
            return replaced(each, dict(zip(indices, variables, strict=True)))

        return tabulated([size_of(*factors) for factors in axes], next_entry, free)

    def _operation(self, expression: traced.Expression) -> Term:
        op, value = expression.op, expression.value
        parts = list(map(self, expression.args))
        match op:
            case "var":
                return self._variables[value]
            case "const":
                return number(value)
            case "size":
                return count(size_of(value))
            case "first":
                return term("position", size_of(value), label=0)
            case "bound":
                new = term("variable", size_of(value), label=len(self._indices) + 1)
                return self._indices.setdefault(id(expression), new)
            case "named":
                return parts[0]
            case "at":
                return entry(parts[0], parts[1:])
            case "let":
                return replaced(parts[0], dict(zip(map(self, value), parts[1:], strict=True)))
            case "and" | "or":
                neutral = TRUE if op == "and" else FALSE
                return term(op, *(part for part in parts if part is not neutral))
        if op in BINDERS:
            return bind(op, [self(value)], parts[0])
        return term(op, *compacted(op, parts), label=None if value is traced.GUARDED else value)

    def _as_calls(self, value: Any) -> Iterator[Term]:
        """The calls that the value may be written as, from the most readable."""
        call = call_of(value)
        if call is None or call.function not in functions_of_tables():
            return
        for overload in _overloads(call):
            # Its tables are calls themselves if they can be, and are otherwise written out.
            for table_term in self, self._inlined:
                if applied := self._applied(overload, call, table_term):
                    yield applied

    def _applied(
        self, overload: _Overload, call: traced.Call, table_term: Callable[[Any], Term]
    ) -> Term | None:
        """The definition at the call's arguments, unless their shapes do not fit it."""
        values = arguments_of(call)
        sizes: dict[Term, Term] = {}
        arguments = []
        for slot in overload.signature:
            if slot.kind == "literal":
                continue
            value, declared = values[slot.name], [size_of(axis) for axis in slot.axes]
            if slot.kind == "axis":
                shape: Sequence[Term] = [size_of(*as_axis(value).factors)]
            elif slot.kind == "index":
                index = self._index(value, sizes[declared[0]])
                if index is None:
                    return None
                arguments.append(index)
                shape = [range_of(index)]
            else:
                argument = table_term(value) if slot.axes else self(exact(value))
                arguments.append(argument)
                shape = shape_of(argument)
            if not _match_sizes(declared, shape, sizes):
                return None
        definition = overload.definition
        return term("call", *(sizes[n] for n in definition.sizes), *arguments, label=definition)

    def _index(self, value: Any, size: Term) -> Term | None:
        """On a named size, the only whole number that is an index is 0."""
        if isinstance(value, Index):
            return self(value.parts[0])
        if size.op == "fixed":
            return term("position", size, label=int(value) % size.label)
        return term("position", size, label=0) if int(value) == 0 else None

    def _agree(self, call: Term, inlined: Term) -> bool:
        """Whether two conditions are equivalent, or two tables have the same normal entries."""
        if _is_condition(inlined):
            directions = (call, inlined), (inlined, call)
            return all(self._numbers.conditions.implication(a, b) for a, b in directions)
        free = call.free | inlined.free
        indices: list[Term] = []
        for size in shape_of(inlined):
            for factor in factors_in(size):
                if factor.op == "size":
                    indices.append(fresh(factor, [*free, *indices]))

        def normal_entries(table: Term) -> list[Polynomial]:
            return [self._numbers.polynomial(each) for each in entries_of(table, indices)]

        return normal_entries(call) == normal_entries(inlined)


def _match_sizes(declared: Sequence[Term], shape: Sequence[Term], sizes: dict[Term, Term]) -> bool:
    """Whether a shape fits the declared one. `sizes` collects what each named size stands for."""
    if len(declared) != len(shape):
        return False
    for size, actual in zip(declared, shape, strict=True):
        expected = sizes.setdefault(size, actual) if size.op == "size" else size
        if expected is not actual:
            return False
    return True


def _is_condition(whole: Term) -> bool:
    if whole.op == "call":
        return _is_condition(whole.label.body)
    return whole.op in OPERATORS and OPERATORS[whole.op].sort == "condition"


def _overloads(call: traced.Call) -> Iterator[_Overload]:
    """The function's definition on every size, and then that at the call's own sizes."""
    signature = signature_of(call)
    if signature is None:
        return
    general = _on_every_size(call.function, signature)
    if general is not None:
        yield general
    at_sizes = at_its_sizes(signature, call)
    special = _traced_overload(call.function, at_sizes, with_sizes=general is not None)
    if special is not None:
        yield special


@cache
def _on_every_size(function: Function, signature: Signature) -> _Overload | None:
    """With as many distinct sizes as the function allows."""
    for named in on_named_sizes(signature):
        if overload := _traced_overload(function, named, with_sizes=False):
            return overload
    return None


def usual_definition(function: Function) -> Definition:
    """On every size; or else at size 2, as for the rates of a confusion matrix."""
    signature = usual_signature(function)
    overload = _on_every_size(function, signature)
    if overload is None:
        twos = tuple(slot._replace(axes=(2,) * RANKS.get(slot.kind, 0)) for slot in signature)
        overload = _traced_overload(function, twos, with_sizes=False)
    assert overload is not None, f"{function.__qualname__} cannot be traced"
    return overload.definition


@cache
def _traced_overload(
    function: Function, signature: Signature, *, with_sizes: bool
) -> _Overload | None:
    """Runs the function on symbolic arguments. There is no overload if it refuses them."""
    parameters: dict[str, Term] = {}
    indices: dict[int, Term] = {}
    arguments: list[Any] = []
    with recording() as log:
        for slot in signature:
            sizes = map(size_of, slot.axes)
            label = KINDS[slot.kind] if slot.name == "self" else slot.name
            if slot.kind == "literal":
                arguments.append(slot.value)
            elif slot.kind == "axis":
                arguments.append(Axis(slot.axes))
            elif slot.kind == "index":
                [axis] = slot.axes
                if not isinstance(axis, str):
                    return None
                index = traced.IndexTerm("bound", value=axis)
                log.binding += (index,)
                parameters[slot.name] = indices[id(index)] = term("index", *sizes, label=label)
                arguments.append(Index(Axis(slot.axes), [index]))
            else:
                parameters[slot.name] = term("name", *sizes, label=label)
                domain = Domain(slot.kind if slot.axes else None, slot.axes)
                arguments.append(domain.of_variable(traced_terms.Term("var", value=slot.name)))
        try:
            result = inspect.unwrap(function)(*arguments)
        except QifproofError:
            return None
    body = Expressions(parameters, Numbers(), indices)(result)
    named = [size_of(axis) for slot in signature for axis in slot.axes if isinstance(axis, str)]
    name = name_of(function, signature, with_sizes)
    about = _summary(function) if name == function.__qualname__ else ""
    distinct_sizes = tuple(dict.fromkeys(named))
    definition = Definition(name, distinct_sizes, tuple(parameters.values()), body, about)
    return _Overload(definition, signature)


def _summary(function: Function) -> str:
    """The first line of its docstring."""
    doc = inspect.getdoc(function)
    return doc.splitlines()[0] if doc else ""
