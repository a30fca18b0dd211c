"""What a bundled lemma says of one measure, given the others. It is read from the lemma's trace."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import Any, Literal, NamedTuple, cast

from qifproof.kernel.flow import bayes_flow
from qifproof.kernel.parts import flat
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.loading import bundled
from qifproof.lemmas.tracing import trace
from qifproof.logic.axes import fixed_axis
from qifproof.logic.expressions import Expression, parts_first
from qifproof.logic.values import Values
from qifproof.notation.calls import upright
from qifproof.verification.mutation.changes import conjuncts, own_parts

Relation = Literal["<=", "=="]


class Measure(NamedTuple):
    """A function of the kernel, on the lemma's joint or, if `direct`, on its transpose."""

    function: Callable[..., Any]
    direct: bool = False
    additive: bool = False


REVERSE_FLOW, DIRECT_FLOW = Measure(bayes_flow), Measure(bayes_flow, direct=True)


def cap(
    lemma: str, unknown: Measure, known: Mapping[Measure, Fraction], **given: Any
) -> tuple[Relation, Fraction]:
    """The value that the lemma's conclusion gives the unknown measure, or else its least cap.

    `given` has the variables and named sizes that the conclusion has outside of measures. The
    caller sees to the lemma's hypotheses.
    """
    conclusion = cast(Expression, trace(_claim(lemma)).entries[-1].condition)
    wanted = {unknown, *known}
    parts = (
        p for p in conjuncts(conclusion) if unknown in (m := set(_measures(p))) and m <= wanted
    )
    found: list[tuple[Relation, Fraction]] = []
    for part in parts:
        at = (_Measured(_claim(lemma), {**known, unknown: Fraction(t)}, given) for t in range(3))
        first, second, third = (values[part.args[0]] - values[part.args[1]] for values in at)
        slope = second - first
        assert third - second == slope, f"{lemma} is not linear in the measure"
        if slope and (part.op == "eq" or (slope > 0) == (part.op in ("le", "lt"))):
            found.append(("==" if part.op == "eq" else "<=", -first / slope))
    return min(found, key=lambda each: (each[0] != "==", each[1]))


@cache
def _claim(lemma: str) -> Claim:
    """Of an exact region, that nothing lies outside."""
    return bundled(lemma).claims[0]


class _Measured(Values):
    """Takes the measures' values as given, and never looks into them."""

    def __init__(
        self, claim: Claim, measures: Mapping[Measure, Fraction], given: Mapping[str, Any]
    ) -> None:
        entries = {
            entry: value
            for name, domain in claim.domains.items()
            if name in given
            for entry, value in zip(domain.entry_names(name), flat(given[name]), strict=True)
        }
        super().__init__(entries, {size: fixed_axis(given[size]) for size in claim.sizes})
        for part in parts_first(cast(Expression, trace(claim).entries[-1].condition), own_parts):
            if (measure := _as_measure(part)) in measures:
                self._closed[id(part)] = measures[cast(Measure, measure)]


def _measures(expression: Expression) -> Iterator[Measure | None]:
    """None stands for a function of the kernel that is no such measure."""
    parts = parts_first(expression, own_parts)
    return (_as_measure(p) for p in parts if p.op == "named" and not own_parts(p))


def _as_measure(expression: Expression) -> Measure | None:
    if expression.op != "named" or not (call := expression.value):
        return None
    table, *options = (
        inspect.signature(call.function).bind(*call.args, **call.options).arguments.items()
    )
    _, direct = upright(table[1])
    chosen = {name for name, setting in options if setting is not None and setting is not False}
    return Measure(call.function, direct, bool(chosen)) if chosen <= {"additive"} else None
