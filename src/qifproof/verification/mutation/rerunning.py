"""A trace's steps, taken again on other arguments: numbers or terms, of any size that fits."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, cast

from qifproof.errors import QifproofError
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.laws import packed
from qifproof.lemmas.optima import refines, shannon_capacity
from qifproof.lemmas.quantifiers import STAND_IN, for_all, for_some, infimum, supremum
from qifproof.lemmas.restating import Restating
from qifproof.lemmas.size_names import sizes_of
from qifproof.lemmas.steps import assume
from qifproof.lemmas.tracing import Trace
from qifproof.lemmas.variables import Variable
from qifproof.logic.axes import fixed_axis
from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.operations import Condition, exact, oblige
from qifproof.logic.quantifiers import EVERY, INFIMUM, SOME, SUPREMUM, Quantified
from qifproof.logic.reals import Undecided
from qifproof.logic.recording import Entry, active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import DEFINEDNESS

QUANTIFIERS: dict[str, Callable[..., Any]] = {
    EVERY: for_all,
    SOME: for_some,
    SUPREMUM: supremum,
    INFIMUM: infimum,
}


class _Rerun(Restating):
    """On numbers, it computes a quantifier where the lemma's own code would, or else refuses."""

    def _parts_to_do(self, expression: Expression) -> Sequence[Expression]:
        return () if _has_its_own_method(expression) else super()._parts_to_do(expression)

    def _again(self, expression: Expression) -> Any:
        if not _has_its_own_method(expression):
            return super()._again(expression)
        function, args, options = self._call(expression.value)
        return function(*args, **options)

    def _quantifier(self, old: Quantified) -> Any:
        if not _is_exact():
            return super()._quantifier(old)
        if old.variable.new_sizes:
            raise misuse("on numbers, no quantifier goes through every size; verify() the claim")
        return QUANTIFIERS[old.op](
            self.domain(old.variable.domain),
            lambda x: self.within(old.variable, x).term(old.body),
            where=lambda x: self.within(old.variable, x).term(old.guard),
        )


def _is_exact() -> bool:
    """Whether it runs on numbers, with no element that stands in for a whole domain."""
    return not (active_recording() or STAND_IN.get())


def _has_its_own_method(expression: Expression) -> bool:
    """These measures are defined by a quantifier, but on numbers they are computed without it."""
    call = expression.value if expression.op == "named" else None
    return call is not None and call.function in (refines, shannon_capacity) and _is_exact()


def values_at(traced: Trace, arguments: Mapping[str, Any]) -> Restating:
    """Of the trace's expressions, where the claim has these arguments."""
    domains = traced.claim.domains
    tables = packed(domains, arguments)
    numbers = {name: exact(tables[name]) for name in domains if not domains[name].kind}
    return _Rerun(traced.variables, tables | numbers, sizes_of(domains, tables), names_powers=True)


def bound_variables(traced: Trace) -> list[Variable]:
    """Those of its quantifiers, the outer ones first."""
    each = traced.variables.each.values()
    return [one for one in each if one.name not in traced.claim.domains and not one.power]


def with_elements(
    values: Restating, variables: Sequence[Variable], element: Callable[[Variable, Domain], Any]
) -> Restating:
    """With an element of its domain for each of these bound variables. A new size is 2."""
    for variable in variables:
        axes = dict.fromkeys(variable.new_sizes, fixed_axis(2))
        domain = values.within(variable, None, axes).domain(variable.domain)
        values = values.within(variable, element(variable, domain), axes)
    return values


def computed(values: Restating, expression: Expression) -> Any:
    """On numbers. None if it has no exact value there, as a supremum over all priors has not."""
    with suppress(QifproofError, Undecided):
        return values.term(expression)
    return None


def follow(entries: Sequence[Entry], values: Restating) -> Condition:
    """Take the steps in their order, and give the conclusion."""
    log = active_recording()
    for entry in entries[:-1]:
        if entry.condition is None:
            if log:
                log.entries += values.step(entry)
        elif entry.kind == "assume":
            assume(values.term(entry.condition))
        elif entry.kind == "require" or entry.kind == DEFINEDNESS:
            oblige(entry.kind, _obliged(entry, values), entry.description, implicit=entry.implicit)
    return cast(Condition, values.term(cast(Formula, entries[-1].condition)))


def _obliged(entry: Entry, values: Restating) -> Any:
    """On numbers, it is for a quantifier to refuse an infinite domain, and not for its obligation.

    Shannon's capacity may be computed, although the obligation that it is finite cannot be.
    """
    condition = cast(Formula, entry.condition)
    if entry.implicit and condition.op in (EVERY, SOME) and not active_recording():
        return bool(STAND_IN.get()) or computed(values, condition) is not False
    return values.term(condition)
