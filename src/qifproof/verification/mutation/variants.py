"""A claim with one change, as a claim of its own. Its function runs on numbers and on terms."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, cast

from qifproof.checker.points import first_failure
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.expressions import replaced
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operations import Condition
from qifproof.logic.reals import Undecided
from qifproof.logic.terms import Formula
from qifproof.verification.mutation.changes import Change, Widening, changes, sampled
from qifproof.verification.mutation.rerunning import follow, values_at


class Variant(NamedTuple):
    change: Change
    claim: Claim


def variants(claim: Claim) -> list[Variant]:
    """One for each change that gives a new statement."""
    traced, found = trace(claim), list[Variant]()
    seen = {traced.statement.digest}
    for change in changes(traced):
        label = "-".join(filter(None, (claim.variant, "variant", str(len(found) + 1))))
        changed = _changed(traced, change, label)
        if (digest := trace(changed).statement.digest) not in seen:
            seen.add(digest)
            if changed.by and _breaks_its_hints(trace(changed)):
                changed = replace(changed, by=None)
            found.append(Variant(change, changed))
    return found


def _breaks_its_hints(traced: Trace) -> bool:
    """A hint may rest on what the change took away, and would then stand in the way of a proof."""
    statement = traced.statement
    hints = range(len(statement.steps) - 1, len(statement.argued.steps) - 1)
    with suppress(PastLimit, Undecided):
        for sizes, point in sampled(traced):
            if first_failure(at_sizes(statement.argued, sizes), point) in hints:
                return True
    return False


def _changed(traced: Trace, change: Change, label: str) -> Claim:
    entries, domains = list(traced.entries), dict(traced.claim.domains)
    if isinstance(change, Widening):
        domains[change.variable] = change.domain
    else:
        entry = entries[change.entry]
        condition = replaced(cast(Formula, entry.condition), change.before, change.after)
        entries[change.entry] = replace(entry, condition=cast(Formula, condition))

    def function(**given: Any) -> Condition:
        return follow(entries, values_at(traced, given))

    return replace(traced.claim, variant=label, function=function, domains=domains, sources=())
