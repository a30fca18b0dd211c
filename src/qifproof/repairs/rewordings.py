"""Other ways to say a claim with quantifiers: one direction of it, or its quantifiers changed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from qifproof.lemmas.domains import Domain
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.quantifiers import EVERY, EXTREMA, OVER_DOMAINS, SOME, Quantified, quantified
from qifproof.logic.statement import DEFINEDNESS
from qifproof.repairs.hypotheses import defined
from qifproof.repairs.inquiry import Attempt, Inquiry
from qifproof.repairs.triviality import is_trivial
from qifproof.verification.mutation.changes import (
    Change,
    Kind,
    NewDomain,
    asks_more_if_wider,
    polarities,
    rewrites,
)
from qifproof.verification.mutation.drafts import Draft

_MOST_TRIED, _MOST_UNDECIDED = 6, 2
# The signs to try in the place of each, the one that says most first.
_OTHER_SIGNS = {
    "eq": ("le", "ge"),
    "le": ("ge",),
    "ge": ("le",),
    "lt": ("gt", "ge"),
    "gt": ("lt", "le"),
}


def first_proved(inquiry: Inquiry, drafts: Iterable[Draft]) -> Attempt | None:
    """Only a few are verified, and none that is known to fail somewhere."""
    plausible = (
        draft
        for draft in drafts
        if all(outcome.failure in (None, DEFINEDNESS) for outcome in inquiry.outcomes(draft))
        if not is_trivial(inquiry, draft)
    )
    undecided = 0
    for draft in islice(plausible, _MOST_TRIED):
        if (attempt := defined(inquiry, draft)).result:
            return attempt
        # An undecided one has taken all the time that it was given.
        undecided += attempt.result.verdict == "unknown"
        if undecided == _MOST_UNDECIDED:
            break
    return None


def _with(inquiry: Inquiry, kind: Kind, old: Expression, new: Expression) -> Draft:
    traced = inquiry.traced
    return inquiry.draft.plus(*rewrites(kind, traced, len(traced.entries) - 1, {old: new}))


def _claimed(inquiry: Inquiry) -> list[Expression]:
    """The parts of the conclusion that it asserts, the outer ones first."""
    each = polarities(inquiry.draft.conclusion, 1)
    return [part for part in reversed(each) if each[part] > 0]


def directions(inquiry: Inquiry) -> Iterator[Draft]:
    """One half of an equation or an equivalence, or the opposite sign."""
    claimed, variables = _claimed(inquiry), inquiry.traced.variables
    # Some witness meets nearly any inequality, so the other sign would say nothing of one.
    witnesses = {part.value.name for part in claimed if part.op == SOME}
    for part in claimed:
        if part.op == "iff":
            for sides in part.args, part.args[::-1]:
                yield _with(inquiry, "direction", part, Formula("implies", *sides))
        if part.op in _OTHER_SIGNS and witnesses.isdisjoint(variables.free_in(part)):
            for sign in _OTHER_SIGNS[part.op]:
                yield _with(inquiry, "direction", part, Formula(sign, *part.args))


def exchanges(inquiry: Inquiry) -> Iterator[Draft]:
    """With ∀y ∃x for ∃x ∀y, which lets x depend on y."""
    for part in _claimed(inquiry):
        if part.op == SOME and (new := _exchanged(inquiry.traced, quantified(part))):
            yield _with(inquiry, "order", part, new.expression)


def _exchanged(traced: Trace, outer: Quantified) -> Quantified | None:
    """The first ∀ inside it moves in front, unless its range depends on what it would pass."""
    body = outer.body
    while body.op == "named" or (body.op == "and" and len(body.args) == 1):
        [body] = body.args
    inner = None
    if body.op in (EVERY, SOME):
        inner = quantified(body) if body.op == EVERY else _exchanged(traced, quantified(body))
    if inner is None:
        return None
    needed = traced.variables.free_in(inner.guard, inner.variable.value) - inner.variable.names
    if not needed.isdisjoint(outer.variable.names):
        return None
    passed = outer._replace(body=inner.body, defined=inner.defined)
    return inner._replace(body=passed.expression, defined=Formula("and"))


def narrowings(inquiry: Inquiry) -> Iterator[Draft]:
    """A quantifier's domain loses an edge."""
    for part, role in polarities(inquiry.draft.conclusion, 1).items():
        if part.op in OVER_DOMAINS and (part.op in EXTREMA or asks_more_if_wider(part.op, role)):
            for domain, description in _narrower(part.value.domain):
                change: Change = NewDomain("hypothesis", part.value.name, domain, description)
                yield inquiry.draft.plus(change)


def _narrower(domain: Domain) -> Iterator[tuple[Domain, str]]:
    low, high = domain.low, domain.high
    if domain.whole:
        for least in (int(low or 0) + more for more in (1, 2)):
            yield replace(domain, low=Fraction(least)), f"starts at {least}"
    elif domain.sums_to_one:
        if not (domain.exclusive or domain.zero_or_one):
            yield replace(domain, exclusive=True), "has full support"
    elif (low is None or low < 0) and (high is None or high > 0):
        yield replace(domain, low=Fraction(0)), "is not negative"
    elif not (domain.kind or domain.exclusive or low == high):
        yield replace(domain, exclusive=True), "does not reach its bounds"
