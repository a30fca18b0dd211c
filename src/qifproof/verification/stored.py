"""What the checker says of a claim's stored certificate."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from qifproof.checker.certificate import check, parse
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.verification import store
from qifproof.verification.migration import migrated
from qifproof.verification.workers import Stop


@dataclass(frozen=True)
class Replayed:
    """The outcome is a verdict, or else "missing" or "rejected" with a reason.

    A certificate that is `migrated` stands in for the stored one, which has an earlier form.
    """

    outcome: str
    certificate: Any = None
    reason: str = ""
    migrated: bool = False


def check_stored(
    claim: Claim, proved: Collection[str], stop: Stop, given: bytes | None = None
) -> Replayed:
    """A certificate that is `given` stands in for the stored one."""
    text = store.read(store.certificate_path(claim)) if given is None else given
    if text is None:
        return Replayed("missing", reason="no certificate is stored")
    traced = trace(claim)
    try:
        certificate = parse(text)
        newer = migrated(traced, certificate, proved, stop)
        outcome = check(traced.statement, newer or certificate, proved)
        return Replayed(outcome, newer or certificate, migrated=newer is not None)
    except Rejected as rejection:
        return Replayed("rejected", reason=str(rejection))
