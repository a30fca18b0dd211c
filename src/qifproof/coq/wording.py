"""What a lemma wrote, as terms in which the kernel's functions keep their names.

A function's definition is its own trace on named sizes. At some fixed sizes the kernel takes
another formula, as for the parity gap of two outcomes. Such a trace is a definition of its own.
"""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from qifproof.coq.nodes import count, entry
from qifproof.coq.numbers import Numbers
from qifproof.coq.signatures import (
    KINDS,
    Function,
    Signature,
    arguments_of,
    at_its_sizes,
    name_of,
    on_named_sizes,
    signature_of,
    usual,
)
from qifproof.coq.tables import entries_of, factors_in, shape_of, tabulated
from qifproof.coq.terms import (
    FALSE,
    RING,
    TRUE,
    Definition,
    Term,
    bind,
    compact,
    fresh,
    number,
    range_of,
    replaced,
    size_of,
    term,
    unfolded,
)
from qifproof.errors import QifproofError
from qifproof.kernel.parts import each_entry, factors_of
from qifproof.lemmas.domains import Domain
from qifproof.logic import terms as traced
from qifproof.logic.axes import Axis, Index, as_axis
from qifproof.logic.operations import exact
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.recording import recording
from qifproof.notation.calls import is_kernel
from qifproof.notation.graph import call_of


class Wording:
    """`variables` has a term for the name of each, and `indices` for the id of each free one."""

    def __init__(
        self, variables: Mapping[str, Term], numbers: Numbers, indices: Mapping[int, Term] = {}
    ) -> None:
        self._variables, self._numbers, self._indices = variables, numbers, dict(indices)
        # By identity, as == builds a formula. The value is kept so that its id is not reused.
        self._done: dict[int, tuple[object, Term]] = {}

    def __call__(self, value: Any) -> Term:
        """Of a number, a condition or a table."""
        if id(value) not in self._done:
            plain = self._plain(value)
            call = call_of(value)
            named = self._called(call) if call and is_kernel(call.function) else ()
            self._done[id(value)] = value, next((t for t in named if self._agree(t, plain)), plain)
        return self._done[id(value)][1]

    def known(self, value: object) -> Term | None:
        """Its term, if it is part of one that was asked for."""
        return self._done.get(id(value), (None, None))[1]

    def _plain(self, value: Any) -> Term:
        if isinstance(value, traced.Expression):
            return self._operation(value)
        if traced.is_truth(value):
            return TRUE if value else FALSE
        if not (axes := factors_of(value)):
            return self(traced.as_term(exact(value)))
        entries = [(self(each), list(map(self, own))) for each, own in each_entry(value)]
        free = frozenset[Term]().union(*(each.free for each, _ in entries))
        remaining = iter(entries)

        def at(named: list[Term]) -> Term:
            each, own = next(remaining)
            return replaced(each, dict(zip(own, named, strict=True)))

        return tabulated([size_of(*factors) for factors in axes], at, free)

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
                return term(op, *(part for part in parts if part is not term(op)))
        if op in BINDERS:
            return bind(op, [self(value)], parts[0])
        return term(op, *(map(compact, parts) if op in RING else parts), label=value)

    def _called(self, call: traced.Call) -> Iterator[Term]:
        """The call by each definition that fits it. Its tables keep their own names if they can."""
        if (signature := signature_of(call)) is None:
            return
        general = on_every_size(call.function, signature)
        for word in self, self._plain:
            if general and (found := self._applied(general, call, word)):
                yield found
        special = _defined(call.function, at_its_sizes(signature, call), with_sizes=bool(general))
        for word in self, self._plain:
            if special and (found := self._applied(special, call, word)):
                yield found

    def _applied(
        self, defined: tuple[Definition, Signature], call: traced.Call, word: Any
    ) -> Term | None:
        definition, signature = defined
        given, sizes, arguments = arguments_of(call), dict[Term, Term](), []
        for slot in signature:
            value, own = given[slot.name], tuple(map(size_of, slot.axes))
            if slot.kind == "axis":
                shape: Sequence[Term] = [size_of(*as_axis(value).factors)]
            elif slot.kind == "index":
                arguments.append(index := self._index(value, sizes[own[0]]))
                shape = [range_of(index)] if index else []
            elif slot.kind != "literal":
                arguments.append(argument := word(value) if slot.axes else self(exact(value)))
                shape = shape_of(argument)
            else:
                continue
            fitted = [
                sizes.setdefault(n, m) if n.op == "size" else n
                for n, m in zip(own, shape, strict=False)
            ]
            if len(own) != len(shape) or fitted != list(shape):
                return None
        return term("call", *map(sizes.__getitem__, definition.sizes), *arguments, label=definition)

    def _index(self, value: Any, size: Term) -> Any:
        if isinstance(value, Index):
            return self(value.parts[0])
        if size.op == "fixed":
            return term("position", size, label=int(value) % size.label)
        return None if int(value) else term("position", size, label=0)

    def _agree(self, named: Term, plain: Term) -> bool:
        conditions = self._numbers.conditions
        if _is_condition(plain):
            return all(conditions.implication(*both) for both in [(named, plain), (plain, named)])
        variables = list(named.free | plain.free)
        start = len(variables)
        for size in (f for each in shape_of(plain) for f in factors_in(each) if f.op == "size"):
            variables.append(fresh(size, variables))
        ours, theirs = (list(entries_of(table, variables[start:])) for table in (named, plain))
        values = [list(map(self._numbers.polynomial, entries)) for entries in (ours, theirs)]
        return values[0] == values[1]


def _is_condition(whole: Term) -> bool:
    if whole.op == "call":
        return _is_condition(whole.label.body)
    return whole.op in OPERATORS and OPERATORS[whole.op].sort == "condition"


@cache
def on_every_size(function: Function, signature: Signature) -> tuple[Definition, Signature] | None:
    each = (_defined(function, named, with_sizes=False) for named in on_named_sizes(signature))
    return next(filter(None, each), None)


def as_usual(function: Function) -> Definition:
    """On every size; or else at size 2, as for the rates of a confusion matrix."""
    signature = usual(function)
    twos = (s._replace(axes=(2,) * len(s.axes)) for s in next(on_named_sizes(signature)))
    found = on_every_size(function, signature) or _defined(function, tuple(twos), with_sizes=False)
    assert found, f"{function.__qualname__} cannot be traced"
    return found[0]


@cache
def _defined(
    function: Function, signature: Signature, *, with_sizes: bool
) -> tuple[Definition, Signature] | None:
    """Unless the function refuses such arguments."""
    parameters, indices, arguments = dict[str, Term](), dict[int, Term](), list[Any]()
    with recording() as log:
        for name, kind, axes, value in signature:
            sizes, label = map(size_of, axes), KINDS[kind] if name == "self" else name
            if kind == "index":
                if not isinstance(axes[0], str):
                    return None
                log.binding += (index := traced.IndexTerm("bound", value=axes[0]),)
                parameters[name] = indices[id(index)] = term("index", *sizes, label=label)
                value = Index(Axis(axes), [index])
            elif kind == "axis":
                value = Axis(axes)
            elif kind != "literal":
                parameters[name] = term("name", *sizes, label=label)
                domain = Domain(kind if axes else None, axes)
                value = domain.of_variable(traced.Term("var", value=name))
            arguments.append(value)
        try:
            result = inspect.unwrap(function)(*arguments)
        except QifproofError:
            return None
    body = Wording(parameters, Numbers(), indices)(result)
    named = {size_of(n): None for slot in signature for n in slot.axes if isinstance(n, str)}
    name = name_of(function, signature, with_sizes)
    plainest = name == function.__qualname__
    about = (inspect.getdoc(function) or "").partition("\n")[0] * plainest
    return Definition(name, tuple(named), tuple(parameters.values()), body, about), signature


def membership(domain: Domain, variable: Term) -> Term:
    """That the variable lies in the domain."""
    if domain.low is None and domain.high is None:
        return TRUE
    call = term("call", *variable.args, variable, label=domain_definition(domain))
    return call if domain.sums_to_one else unfolded(call)


@cache
def domain_definition(domain: Domain) -> Definition:
    """That of its kind and bounds, on every size."""
    if domain.sizes != (sizes := tuple("nml"[: len(domain.sizes)])):
        return domain_definition(replace(domain, sizes=sizes))
    label = KINDS[domain.kind] if domain.kind else "x"
    variable = term("name", *map(size_of, sizes), label=label)
    with recording():
        condition = domain.contains(domain.of_variable(traced.Term("var", value=label)))
    body = Wording({label: variable}, Numbers())(condition)
    name = f"is_{label}{'_without_zeros' * domain.exclusive}"
    return Definition(name, variable.args, (variable,), body, "")
