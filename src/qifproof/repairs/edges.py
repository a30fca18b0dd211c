"""Whether a claim fails only at an edge: a strict sign, or inputs that meet an equation."""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain
from typing import cast

from qifproof.lemmas.domains import Domain
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.expressions import Expression, Formula, replaced
from qifproof.logic.recording import recording
from qifproof.logic.terms import as_formula
from qifproof.provers.sampling.points import Point, draw_generic
from qifproof.repairs.conditions import SideCondition, arguments_of, assumed, usual_conditions
from qifproof.repairs.hypotheses import every_failing_division, mending, relaxations
from qifproof.repairs.inquiry import Attempt, Inquiry
from qifproof.repairs.triviality import is_trivial
from qifproof.verification.mutation.changes import LAX, conjuncts, powers_in, quantifiers_in, roles
from qifproof.verification.mutation.rerunning import values_at

_GENERIC_POINTS, _GENERIC_SIZES = 60, (2, 3)


def edge_repair(inquiry: Inquiry, corrections: Sequence[Claim]) -> Attempt | None:
    """One that is proved; or else one that is undecided; or None if all that were tried fail.

    Besides the usual edges, it tries those that the hypotheses of the `corrections` exclude.
    """
    undecided = None
    for attempt in _attempts(inquiry, corrections):
        if attempt.result:
            return attempt
        if attempt.result.verdict == "unknown":
            undecided = attempt
    return undecided


def _attempts(inquiry: Inquiry, corrections: Sequence[Claim]) -> Iterator[Attempt]:
    weakened = list(relaxations(inquiry))
    for draft in weakened:
        if not any(o.failure for o in inquiry.outcomes(draft)) and not is_trivial(inquiry, draft):
            yield inquiry.attempt(draft)
    traced = inquiry.traced
    offered = [
        *(condition for condition in usual_conditions(traced) if condition.thin),
        *every_failing_division(inquiry, inquiry.draft),
        *(each for claim in corrections for each in _excluded_by(trace(claim), traced)),
    ]
    edges = _met_by_generic_points(inquiry, offered)
    # A claim may fail on more edges than a repair would name one by one.
    changes = tuple(chain.from_iterable(edge.changes for edge in edges))
    everything = [SideCondition(Formula("and", *(e.formula for e in edges)), changes)]
    for draft in inquiry.draft, *weakened[-1:]:
        yield from mending(inquiry, draft, edges + everything if edges[1:] else edges)


def _excluded_by(correction: Trace, traced: Trace) -> Iterator[SideCondition]:
    """Its strict hypotheses about the same variables, with ≠ for <."""
    ours, theirs = traced.claim.domains, correction.claim.domains
    same = (
        name in ours and (domain.kind, domain.sizes) == (ours[name].kind, ours[name].sizes)
        for name, domain in theirs.items()
    )
    if not all(same) or bool(correction.claim.sizes) != bool(traced.claim.sizes):
        return
    hypotheses = (cast(Formula, e.condition) for e in correction.entries if e.kind == "assume")
    for hypothesis in chain.from_iterable(map(conjuncts, hypotheses)):
        is_ordinary = not (quantifiers_in(hypothesis) or powers_in(correction, hypothesis))
        if is_ordinary and (thinned := _thinned(hypothesis)):
            with recording():
                condition = as_formula(values_at(correction, arguments_of(traced)).term(thinned[0]))
            yield assumed(traced, condition)


def _thinned(hypothesis: Expression) -> list[Expression]:
    """None, unless it would then exclude only the solutions of equations."""
    comparisons = roles(hypothesis, 1)
    thin = {("lt", 1), ("gt", 1), ("ne", 1), ("eq", -1)}
    if hypothesis.free or not all((c.op, role) in thin for c, role in comparisons.items()):
        return []
    for comparison in comparisons:
        if comparison.op in LAX:
            hypothesis = replaced(hypothesis, comparison, Formula("ne", *comparison.args))
    return [hypothesis] if comparisons else []


def _generic(domains: Sequence[Domain], source: random.Random) -> Point:
    """A whole variable is 1 above its least value, which is its edge."""
    each = (
        [(domain.low or 0) + Fraction(1)] if domain.whole else draw_generic([domain], source)
        for domain in domains
    )
    return tuple(chain.from_iterable(each))


def _met_by_generic_points(
    inquiry: Inquiry, conditions: Sequence[SideCondition]
) -> list[SideCondition]:
    """With a maximum in it, an equation can hold on a whole region, as "the flow is 1" does."""
    claim, source = inquiry.traced.claim, random.Random(0)
    points = {}
    for sizes in dict.fromkeys((size,) * len(claim.sizes) for size in _GENERIC_SIZES):
        domains = list(claim.at(sizes).domains.values())
        points[sizes] = [_generic(domains, source) for _ in range(_GENERIC_POINTS)]
    asked = (condition.formula for condition in conditions)
    answers = [outcome.answers for outcome in inquiry.outcomes_at(points, inquiry.draft, *asked)]
    return [c for k, c in enumerate(conditions) if answers and all(row[k] for row in answers)]
