"""A claim with one change that makes it say more, for each such change."""

from typing import NamedTuple

from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.verification.mutation.changes import Change
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.sharpening import changes


class Variant(NamedTuple):
    change: Change
    claim: Claim


def variants(claim: Claim) -> list[Variant]:
    """One for each change that gives a new statement."""
    traced, found = trace(claim), list[Variant]()
    # Run again, each step of a claim with quantifiers has variables of its own.
    seen = {traced.statement.digest, trace(Draft(traced).claim("again")).statement.digest}
    for change in changes(traced):
        changed = Draft(traced, (change,)).claim(f"variant-{len(found) + 1}")
        if (digest := trace(changed).statement.digest) not in seen:
            seen.add(digest)
            found.append(Variant(change, changed))
    return found
