"""Storing the evidence that a run has found, where the stored one is missing or stale."""

from collections.abc import Iterator
from pathlib import Path

from qifproof.lemmas.tracing import trace
from qifproof.provers.smt.script import essence, routes_in, script_text
from qifproof.verification import store
from qifproof.verification.results import Result
from qifproof.verification.stored import Replayed


def keep(result: Result, stored: Replayed, script: str, *, writes: bool) -> Iterator[str]:
    """Write the evidence that is missing or stale, or else say that it is."""
    if stored.migrated:
        if not writes:
            return
        stored = Replayed("missing")
    path = store.certificate_path(result.claim)
    if stored.outcome == "rejected" and not result.evidence.certificate and store.is_ours(path):
        yield f"{path} is stale; delete it."
    for path, text in _updates(result, stored, script):
        if not store.fits(text):
            if store.is_ours(path):
                yield f"{path} is stale, and its successor is too large to store; delete it."
        elif not writes:
            state = f"{path} is {'stale' if path.exists() else 'missing'}."
            yield store.not_ours(path) if store.is_foreign(path) else state
        else:
            try:
                for moved in store.write(path, text):
                    yield f"{path} may have been edited by hand; it is now {moved.name}."
            except store.NotOurs as error:
                yield str(error)
            except OSError as error:
                yield f"{path} could not be written: {error.strerror}."


def _updates(result: Result, stored: Replayed, script: str) -> Iterator[tuple[Path, str]]:
    claim, (certificate, new_script) = result.claim, result.evidence
    if certificate and certificate != stored.certificate:
        yield store.certificate_path(claim), store.certificate_text(certificate)
    if new_script and not stands(script, result, stored):
        # Beside a certificate that stands, an earlier version's script is left as it is.
        is_kept = certificate == stored.certificate and store.has_earlier_script(claim, new_script)
        if not is_kept:
            yield store.script_path(claim), new_script


def stands(script: str, result: Result, stored: Replayed) -> bool:
    """Whether the stored script says what the result's does, be it on other routes."""
    claim, (certificate, current) = result.claim, result.evidence
    is_same_proof = result.certified and certificate == stored.certificate
    if script != current and is_same_proof and "proofs" in certificate:
        # A busy machine may have needed more help than the stored routes give. They still stand.
        statement, routes = trace(claim).statement, routes_in(script)
        if list(routes) == statement.obligations:
            sizes = tuple(result.solver_sizes.values())
            current = script_text(claim.id, statement, routes, certificate["proofs"], sizes=sizes)
    return essence(script) == essence(current or "")
