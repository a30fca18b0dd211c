"""A claim with one change, as a claim of its own. Its function runs on numbers and on terms."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.steps import assume, use
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.expressions import Values, replaced
from qifproof.logic.operations import Condition, oblige
from qifproof.logic.recording import Entry
from qifproof.logic.terms import Formula
from qifproof.verification.mutation.changes import Change, Widening, changes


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
            found.append(Variant(change, changed))
    return found


def _changed(traced: Trace, change: Change, label: str) -> Claim:
    entries, domains = list(traced.entries), dict(traced.claim.domains)
    if isinstance(change, Widening):
        domains[change.variable] = change.domain
    else:
        entry = entries[change.entry]
        condition = replaced(cast(Formula, entry.condition), change.before, change.after)
        entries[change.entry] = replace(entry, condition=cast(Formula, condition))

    def function(**given: Any) -> Condition:
        flat = (e for n, d in domains.items() for e in (given[n].entries if d.kind else [given[n]]))
        return _follow(entries, Values(dict(zip(traced.statement.variables, flat, strict=True))))

    return replace(traced.claim, variant=label, function=function, domains=domains, sources=())


def _follow(entries: Sequence[Entry], values: Values) -> Condition:
    """Take the steps again, in their order."""
    for entry in entries[:-1]:
        if entry.condition is None:
            used = cast(Claim, entry.call and entry.call.function)
            use(used, **used.arguments([values[each.term] for each in entry.arguments]))
        elif entry.kind == "assume":
            assume(values[entry.condition])
        elif entry.kind == "require" or entry.kind == "division":
            oblige(entry.kind, values[entry.condition], entry.description, implicit=entry.implicit)
    return cast(Condition, values[cast(Formula, entries[-1].condition)])
