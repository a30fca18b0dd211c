"""A trace's steps, taken again on other arguments: numbers or terms, of any size that fits."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import RandomVariable, is_random, variables_in
from qifproof.kernel.parts import Cells, Family, along, flat
from qifproof.kernel.tables import Table
from qifproof.lemmas.laws import packed
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.steps import assume, use
from qifproof.lemmas.tracing import Trace
from qifproof.logic.axes import fixed_axis
from qifproof.logic.binders import for_all
from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.observed import Observed
from qifproof.logic.operations import Condition, oblige
from qifproof.logic.recording import Entry
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import as_term
from qifproof.logic.values import Values


def values_at(traced: Trace, arguments: Mapping[str, Any]) -> Values:
    """Of the trace's expressions, where the claim has these arguments."""
    domains = traced.claim.domains
    arguments = packed(domains, arguments)
    if not traced.claim.sizes:
        entries = (entry for name in domains for entry in flat(arguments[name]))
        return Values(dict(zip(traced.statement.variables, entries, strict=True)))
    axes = {
        size: arguments[name].axes[place]
        for name, domain in domains.items()
        for place, size in enumerate(domain.sizes)
        if isinstance(size, str)
    }
    return Values(arguments, axes)


def follow(entries: Sequence[Entry], values: Values) -> Condition:
    """Take the steps in their order, and give the conclusion."""
    for entry in entries[:-1]:
        if entry.condition is None:
            again = partial(_use, entry, values)
            if within := tuple(values.axes[index.value] for index in entry.within):
                for_all(within, again)
            else:
                again()
        elif entry.kind == "assume":
            assume(values[entry.condition])
        elif entry.kind == "require" or entry.kind == DEFINEDNESS:
            oblige(entry.kind, values[entry.condition], entry.description, implicit=entry.implicit)
    return cast(Condition, values[cast(Formula, entries[-1].condition)])


def _use(entry: Entry, values: Values, *indices: Any) -> Any:
    assert entry.call
    inner = values.given(entry.within, indices)
    given = entry.call.options
    # The random variables must again have one law between them.
    random = variables_in([value for value in given.values() if is_random(value)])
    law = _rebuilt(random[0].law, inner) if random else None
    arguments = {
        name: _under(law, value) if is_random(value) else _rebuilt(value, inner)
        for name, value in given.items()
    }
    use(cast(Claim, entry.call.function), **arguments)


def _under(law: Any, group: Any) -> Any:
    if isinstance(group, RandomVariable):
        return replace(group, law=law)
    return tuple(_under(law, part) for part in group)


def _rebuilt(value: Any, values: Values) -> Any:
    if isinstance(value, Observed):
        (argument,), body = value.runs[-1]
        return lambda t: values.with_value(argument, t)[as_term(body)]
    if isinstance(value, ConvexFunction):
        return value._trusted(_rebuilt(value.items, values)).on(value.interval)
    if isinstance(value, Table):
        return value._trusted(_rebuilt(value.items, values))
    if isinstance(value, Family):
        axes = (values.axes[f] if isinstance(f, str) else fixed_axis(f) for f in value.axis.factors)
        return along(tuple(axes), partial(_rebuilt_at, value, values))
    if isinstance(value, Cells):
        return Cells(_rebuilt(part, values) for part in value)
    return values[value] if isinstance(value, Expression) else value


def _rebuilt_at(family: Family, values: Values, *indices: Any) -> Any:
    body, named = family.select(indices)
    return _rebuilt(body, values.given(family.variables, named))
