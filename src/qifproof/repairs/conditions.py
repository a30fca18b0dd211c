"""The usual side conditions, as they apply to one claim. Each adds a hypothesis."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, cast

from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.divergences import is_dominated
from qifproof.kernel.laws import RandomVariable
from qifproof.kernel.matrices import Gain, Joint, StratifiedJoint, Vector
from qifproof.kernel.random_variables import has_full_support
from qifproof.kernel.tables import Table
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.laws import unpacked
from qifproof.lemmas.restating import Restating
from qifproof.lemmas.tracing import Trace
from qifproof.logic.binders import for_all
from qifproof.logic.expressions import Expression, Formula, parts_first
from qifproof.logic.functions.power import POWER
from qifproof.logic.operators import PARTIAL
from qifproof.logic.recording import recording
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import Term, as_formula, as_term
from qifproof.notation.calls import upright
from qifproof.repairs.independences import as_condition, simple_independences
from qifproof.verification.mutation.changes import (
    STRICT,
    Assumption,
    Change,
    NewDomain,
    conjuncts,
    is_closed,
    powers_in,
    quantifiers_in,
)

_LEAST_SIZES = (2, 3, 4)
_FURTHER_COUNTS = (1, 2, 3)  # above the least value of a whole variable
_MOST_DIVISORS = 12


class SideCondition(NamedTuple):
    """The `changes` exclude the points at which the `formula` is false.

    If it is `thin`, those are the solutions of equations, or have a size of 1.
    """

    formula: Formula
    changes: tuple[Change, ...]
    thin: bool = True


def usual_conditions(traced: Trace) -> list[SideCondition]:
    """Of two that exclude the same points, the earlier one reads better."""
    with recording():
        tables = _tables_of(traced)
        narrower = (c for name, value in tables.items() for c in _narrower(traced, name, value))
        on_variables = [*_sizes(traced), *narrower, *_occurrences(traced, tables)]
        beside_one = list(_beside_one(traced, tables))
    found = [
        *on_variables,
        *_open_ends(traced),
        *beside_one,
        *normalizations(traced),
        *_dominations(traced),
        *_divisors(traced),
    ]
    return [each for each in found if _is_about_the_inputs(traced, each)]


def _is_about_the_inputs(traced: Trace, condition: SideCondition) -> bool:
    """And not about a bound variable or a power. With a quantifier, it would beg the question."""
    if not traced.is_quantified:
        return True
    formula = condition.formula
    is_ordinary = not (quantifiers_in(formula) or powers_in(traced, formula))
    return is_ordinary and is_closed(traced, formula)


def normalizations(traced: Trace) -> list[SideCondition]:
    """A convex function is 0 at 1, as that of an f-divergence is, or is 0 at 0."""
    with recording():
        functions = [f for f in _tables_of(traced).values() if isinstance(f, ConvexFunction)]
        zeros = [f(t) == 0 for f in functions for t in (1, 0) if all(f.interval.conditions(t))]
    return [assumed(traced, as_formula(zero))._replace(thin=False) for zero in zeros]


def _beside_one(traced: Trace, arguments: dict[str, Any]) -> Iterator[SideCondition]:
    """A real variable in a power, such as an order, is on one side of 1."""
    stated = (entry.condition for entry in traced.entries if entry.condition is not None)
    powers = (part for whole in stated for part in parts_first(whole) if part.op == POWER.name)
    within = {part.value for power in powers for part in parts_first(power) if part.op == "var"}
    for name, domain in traced.claim.domains.items():
        reaches = (domain.low is None or domain.low < 1) and (
            domain.high is None or domain.high > 1
        )
        if name in within and domain.kind is None and reaches and not domain.whole:
            for op in "ne", "gt", "lt", "ge", "le":
                side = Formula(op, arguments[name], as_term(1))
                yield assumed(traced, side)._replace(thin=op == "ne")


def _dominations(traced: Trace) -> Iterator[SideCondition]:
    """Those that are one way for a divergence to be finite."""
    for index, entry in enumerate(traced.entries):
        for part in cast(Formula, entry.condition).args if entry.kind == DEFINEDNESS else ():
            if part.op == "named" and part.value.function.__name__ == is_dominated.__name__:
                yield from [] if part.free else [assumed(traced, cast(Formula, part), index)]


def divisions(traced: Trace) -> list[SideCondition]:
    """One for each obligation that a term is defined."""
    found = [
        assumed(traced, cast(Formula, entry.condition), index)
        for index, entry in enumerate(traced.entries)
        if entry.kind == DEFINEDNESS and cast(Formula, entry.condition).degree
    ]
    return [each for each in found if _is_about_the_inputs(traced, each)]


def arguments_of(traced: Trace) -> dict[str, Any]:
    return unpacked(traced.claim.domains, _tables_of(traced))


def _tables_of(traced: Trace) -> dict[str, Any]:
    return {name: traced.variables.each[name].value for name in traced.claim.domains}


def _assumption(traced: Trace, condition: Formula, latest: int = -1) -> Assumption:
    """It comes first; but if it divides, after the steps that show it to be defined."""
    partial = any(part.op in PARTIAL for part in parts_first(condition))
    first = sum(entry.kind == "domain" for entry in traced.entries)
    return Assumption("hypothesis", latest % len(traced.entries) if partial else first, condition)


def assumed(traced: Trace, condition: Formula, latest: int = -1) -> SideCondition:
    condition = _of_one_copy(traced, condition)
    return SideCondition(condition, (_assumption(traced, condition, latest),))


def _of_one_copy(traced: Trace, condition: Formula) -> Formula:
    """What n copies need, such as to be dominated, is assumed of the table itself."""
    counts = {power.exponent.variable.name: Fraction(1) for power in powers_in(traced, condition)}
    if not counts or quantifiers_in(condition):
        return condition
    with recording():
        return as_formula(Restating(traced.variables, counts, keeps_the_rest=True).term(condition))


def _every(table: Table, op: str, limit: int) -> Formula:
    return as_formula(for_all(table.axes, lambda *at: Formula(op, table[at], as_term(limit))))


def _sizes(traced: Trace) -> Iterator[SideCondition]:
    for name in traced.claim.sizes:
        # With quantifiers, a refutation at the larger sizes takes long, and often fails.
        for least in _LEAST_SIZES[: 1 if traced.is_quantified else None]:
            change = _assumption(traced, Term("size", value=name) >= least)
            yield SideCondition(change.condition, (change._replace(kind="size"),), least == 2)


def _occurrences(traced: Trace, arguments: dict[str, Any]) -> Iterator[SideCondition]:
    """Groups, outcomes and strata occur: in a variable, or in a joint that is measured."""
    stated = (e.condition for e in traced.entries if e.condition is not None)
    calls = (p.value for c in stated for p in parts_first(c) if p.op == "named" and not p.free)
    # A transpose has the groups in its columns.
    measured = [upright(arg)[0] for call in calls if call for arg in call.args]
    for table in {id(each): each for each in (*arguments.values(), *measured)}.values():
        for description, marginal in _marginals(table).items():
            if not (condition := _every(marginal, "gt", 0)).free and condition.degree:
                change = _assumption(traced, condition)
                occurs = change._replace(positive=marginal, description=description)
                yield SideCondition(condition, (occurs,))


def _marginals(table: object) -> dict[str, Table]:
    if isinstance(table, Joint):
        return {"every group occurs": table.prior, "every outcome occurs": table.T.prior}
    if not isinstance(table, StratifiedJoint):
        return {}
    return _marginals(table.marginal) | {
        "every stratum occurs": table.weights,
        "every group occurs in every stratum": table.T.marginal,
        "every outcome occurs in every group": table.marginal,
    }


def _narrower(traced: Trace, name: str, value: Any) -> Iterator[SideCondition]:
    domain = traced.claim.domains[name]

    def within(formula: Formula, narrower: Domain, description: str) -> SideCondition:
        return SideCondition(formula, (NewDomain("hypothesis", name, narrower, description),))

    if domain.whole:
        for more in _FURTHER_COUNTS:
            least = (domain.low or 0) + Fraction(more)
            later = within(value >= least, replace(domain, low=least), f"starts at {least}")
            yield later._replace(thin=more == 1)
        return
    if domain.labels:
        yield from _on_a_law(traced, domain, list(unpacked({name: domain}, {name: value}).values()))
    elif domain.sums_to_one and not (domain.exclusive or domain.zero_or_one):
        yield within(_every(value, "gt", 0), replace(domain, exclusive=True), "has full support")
    low, high = domain.low, domain.high
    both_signs = (low is None or low < 0) and (high is None or high > 0)
    if domain.kind in (Gain, Vector) and both_signs:
        half = within(_every(value, "ge", 0), replace(domain, low=Fraction(0)), "is not negative")
        yield half._replace(thin=False)
    if domain.kind is None:
        for side in (value >= 0, value != 0, value > 0) if both_signs else ():
            yield assumed(traced, side)._replace(thin=side.op == "ne")
        ends = [value > low] if low is not None and not domain.exclusive else []
        ends += [value < high] if high is not None and not domain.exclusive else []
        yield from (assumed(traced, end) for end in ends)


def _on_a_law(
    traced: Trace, domain: Domain, variables: list[RandomVariable]
) -> Iterator[SideCondition]:
    singles = [[variable] for variable in variables]
    for group in [*singles, variables] if len(variables) > 1 else singles:
        yield assumed(traced, as_formula(has_full_support(*group)))
    for simple in simple_independences(domain):
        yield assumed(traced, as_condition(simple, variables))._replace(thin=False)


def _open_ends(traced: Trace) -> Iterator[SideCondition]:
    """A range that is assumed loses an end."""
    for index, entry in enumerate(traced.entries):
        if entry.kind == "assume":
            for part in conjuncts(cast(Formula, entry.condition)):
                if part.op in STRICT:
                    strict = assumed(traced, Formula(STRICT[part.op], *part.args), index)
                    yield strict._replace(formula=Formula("ne", *part.args))


def _divisors(traced: Trace) -> Iterator[SideCondition]:
    yield from divisions(traced)[:_MOST_DIVISORS]
    conclusion = cast(Expression, traced.entries[-1].condition)
    ratios = (part.args[1] for part in parts_first(conclusion) if part.op == "ratio")
    divisors = {traced.positions[each]: each for each in ratios if each in traced.positions}
    for divisor in list(divisors.values())[:_MOST_DIVISORS]:
        yield assumed(traced, Formula("ne", divisor, as_term(0)))
