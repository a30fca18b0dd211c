"""What the checker says of a claim's stored certificate."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from qifproof.checker.certificate import certify, parse, rejecting_errors, verdict_of
from qifproof.checker.polynomials import Rejected
from qifproof.checker.theorems import Theorem
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.verification import store
from qifproof.verification.citations import claims_cited
from qifproof.verification.migration import in_todays_form, with_distance_steps
from qifproof.verification.workers import Stop


@dataclass(frozen=True)
class Replayed:
    """The outcome is a verdict, or else "missing" or "rejected" with a reason.

    A certificate that is `migrated` stands in for the stored one, which has an earlier statement.
    """

    outcome: str
    certificate: Any = None
    reason: str = ""
    migrated: bool = False
    theorem: Theorem | None = None


def as_given(certificate: Any) -> bytes | None:
    """That of a part, as if it were stored by itself."""
    return None if certificate is None else store.certificate_text(certificate).encode()


class Stored:
    """A claim's certificate, not yet checked. One that is `given` stands in for the stored one."""

    def __init__(self, claim: Claim, given: bytes | None = None) -> None:
        self._claim = claim
        is_on_disk = given is None and not claim.whole
        self._text = store.read(store.certificate_path(claim)) if is_on_disk else given

    @cached_property
    def _certificate(self) -> Any:
        with rejecting_errors():
            return None if self._text is None else in_todays_form(parse(self._text))

    @property
    def exists(self) -> bool:
        return self._text is not None

    def of_a_whole(self) -> Any:
        """For a claim with quantifiers: it is checked part by part. None if it is no JSON."""
        with suppress(Rejected):
            return parse(self._text) if self._text else None
        return None

    @property
    def cited(self) -> list[Claim]:
        # If it is malformed, `checked` will say so.
        with suppress(Rejected), rejecting_errors():
            return claims_cited(self._claim, self._certificate)
        return []

    def checked(self, theorems: Collection[Theorem], stop: Stop) -> Replayed:
        if self._text is None:
            return Replayed("missing", reason="no certificate is stored")
        traced = trace(self._claim)
        try:
            newer = with_distance_steps(traced, self._certificate, stop)
            certificate = newer or self._certificate
            with rejecting_errors():
                claims_cited(self._claim, certificate)
            established = certify(traced.statement, certificate, theorems)
        except Rejected as rejection:
            return Replayed("rejected", reason=str(rejection))
        theorem = established if isinstance(established, Theorem) else None
        return Replayed(verdict_of(established), certificate, migrated=bool(newer), theorem=theorem)
