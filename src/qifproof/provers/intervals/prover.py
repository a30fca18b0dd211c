"""Proving each obligation of a statement: by its cases, and each case on ever smaller cells."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from qifproof.checker.facts import Fact, leaves, unknowns_in
from qifproof.checker.polynomials import Rejected
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.statement import Statement, beneath
from qifproof.provers.intervals.covering import BY_CASES, MOST_VARIABLES, Covering, variables_in
from qifproof.provers.intervals.derivations import (
    Cases,
    Refutation,
    is_disjunction,
    keys_added_by,
)
from qifproof.provers.intervals.sources import Sources
from qifproof.provers.intervals.terms import Terms
from qifproof.provers.intervals.writing import certificate_proofs
from qifproof.provers.work import RanOut, Work


def is_in_few_variables(statement: Statement) -> bool:
    """Whether it has a fixed size, and each obligation few enough variables."""
    if statement.sizes:
        return False
    for step in statement.obligations:
        parts = beneath(statement.nodes, [statement.steps[step].condition])
        ops = [statement.nodes[part].op for part in parts]
        if ops.count("var") > MOST_VARIABLES or CONVEX.name in ops:
            return False
    return True


def proofs_by_intervals(statement: Statement, work: Work) -> Any:
    """The proofs of all obligations, with the laws that they cite. None if one stays open."""
    with suppress(RanOut, Rejected, OverflowError), np.errstate(all="ignore"):
        terms = Terms(statement, work)
        sources, refutations = Sources(terms), {}
        for step in statement.obligations:
            earlier = leaves(
                (terms.holds[each.condition] for each in statement.steps[:step]), "and"
            )
            denied = terms.fails[statement.steps[step].condition]
            if not (found := _by_cases(terms, sources, leaves([denied], "and"), earlier)):
                return None
            refutations[step] = found
        terms.work = Work(float("inf"))  # Writing takes little, and must not lose a proof.
        return certificate_proofs(terms, sources.entries, refutations)
    return None


def _by_cases(
    terms: Terms, sources: Sources, denied: Sequence[Fact], given: Sequence[Fact]
) -> Refutation | None:
    """With the hypotheses on its own variables, and failing that with those on a few more."""
    if disjunction := next(filter(is_disjunction, denied), None):
        rest = [fact for fact in denied if fact is not disjunction]
        return _each(disjunction, lambda case: _by_cases(terms, sources, [*case, *rest], given))
    variables = variables_in(terms, denied)
    while True:
        own = [fact for fact in given if variables_in(terms, [fact]) <= variables]
        if found := _by_definitions(terms, sources, denied, own, frozenset()):
            return found
        others = (variables_in(terms, [fact]) for fact in given)
        wider = variables.union(*(each for each in others if each & variables))
        if wider == variables:
            return None
        variables = wider


def _each(
    disjunction: Fact, refute: Callable[[Sequence[Fact]], Refutation | None]
) -> Refutation | None:
    each = []
    for case in leaves([disjunction], "or"):
        found = refute(leaves([case], "and"))
        if found is None or found.needs.isdisjoint(keys_added_by(case)):
            return found
        each.append(found)
    return Cases(disjunction, each)


def _by_definitions(
    terms: Terms,
    sources: Sources,
    denied: Sequence[Fact],
    given: Sequence[Fact],
    settled: frozenset[int],
) -> Refutation | None:
    """A case for each value that a maximum, a minimum or a `where` may take."""
    unknowns = terms.closure(unknowns_in([*denied, *given])) - settled
    if not (pending := [u for u in sorted(unknowns) if terms.op(u) in BY_CASES]):
        return Covering(terms, sources, denied, given).refute()
    *bounds, disjunction = leaves([terms.definitions[pending[0]]], "and")

    def refute(case: Sequence[Fact]) -> Refutation | None:
        facts = [*given, *bounds, *case]
        return _by_definitions(terms, sources, denied, facts, settled | {pending[0]})

    return _each(disjunction, refute)
