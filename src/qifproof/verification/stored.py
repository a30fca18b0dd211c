"""What the checker says of a claim's stored certificate."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from qifproof.checker.certificate import check, parse
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.verification import store


@dataclass(frozen=True)
class Replayed:
    """The outcome is a verdict, or else "missing" or "rejected" with a reason."""

    outcome: str
    certificate: Any = None
    reason: str = ""


def check_stored(claim: Claim, proved: Collection[str], given: bytes | None = None) -> Replayed:
    """A certificate that is `given` stands in for the stored one."""
    text = store.read(store.certificate_path(claim)) if given is None else given
    if text is None:
        return Replayed("missing", reason="no certificate is stored")
    try:
        certificate = parse(text)
        return Replayed(check(trace(claim).statement, certificate, proved), certificate)
    except Rejected as rejection:
        return Replayed("rejected", reason=str(rejection))
