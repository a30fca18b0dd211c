"""Verifying claims: side by side, each after the lemmas it uses, and keeping their evidence."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from pathlib import Path

from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.loading import bundled
from qifproof.lemmas.tracing import trace, trace_afresh
from qifproof.provers.smt.script import essence, routes_in, script_text
from qifproof.verification import store, workers
from qifproof.verification.examination import within_limits
from qifproof.verification.exploring import PROVER
from qifproof.verification.replay import Replay
from qifproof.verification.results import Result, Results
from qifproof.verification.sizes import examination_for
from qifproof.verification.solving import SOLVERS
from qifproof.verification.stored import Replayed, check_stored
from qifproof.verification.verdicts import judge
from qifproof.verification.workers import Stop

DEFAULT_TIMEOUT = 30.0
MAX_TIMEOUT = 86_400.0


@dataclass(frozen=True)
class Options:
    """`fresh` ignores stored evidence; `stores` says for which claims new evidence is written.

    With `exhaustive`, the provers also work on a claim that already has a counterexample.
    """

    timeout: float = DEFAULT_TIMEOUT
    fresh: bool = False
    exhaustive: bool = False
    stores: Callable[[Claim], bool] = lambda claim: False

    def __post_init__(self) -> None:
        if not 0 < self.timeout <= MAX_TIMEOUT:
            raise QifproofError(
                f"the time-out is a number of seconds above 0, up to {MAX_TIMEOUT:g}"
            )


def verify(
    claim: Lemma | Claim | str, timeout: float = DEFAULT_TIMEOUT, fresh: bool = False
) -> Result | Results:
    """Verify a lemma, one claim of it, or the bundled lemma of this name. Nothing is written.

    A lemma with several claims gives a tuple of results, with a `verdict` for the whole.
    """
    stated = bundled(claim) if isinstance(claim, str) else claim
    if not isinstance(stated, Lemma | Claim):
        raise QifproofError("verify() takes a function decorated with @lemma(...), or a lemma's id")
    claims = stated.claims if isinstance(stated, Lemma) else (stated,)
    results = verify_claims(claims, Options(timeout, fresh))
    return results[0] if len(results) == 1 else Results(results)


def verify_claims(
    claims: Sequence[Claim],
    options: Options = Options(),
    on_result: Callable[[Result], object] = lambda result: None,
) -> list[Result]:
    """A result for each claim, in order. A mistake in a lemma is raised before any work starts."""
    trace_afresh(claims)
    workers.warm([PROVER, *SOLVERS.values()])
    run = _Run(options)
    threads = ThreadPoolExecutor(workers.CORES + 1)
    try:
        pending = [threads.submit(run.result, claim) for claim in claims]
        for done in as_completed(pending):
            on_result(done.result())
        return [done.result() for done in pending]
    finally:
        run.stop.fire()
        threads.shutdown(cancel_futures=True)


class _Run:
    def __init__(self, options: Options) -> None:
        self.options, self.stop, self._replay = options, Stop(), Replay()
        self._results: dict[Claim, Result] = {}
        self._locks: dict[Claim, threading.Lock] = {}

    def result(self, claim: Claim) -> Result:
        with self._locks.setdefault(claim, threading.Lock()):
            if claim not in self._results:
                with within_limits(claim):
                    self._results[claim] = self._verify(claim)
            return self._results[claim]

    def _is_certified(self, claim: Claim) -> bool:
        stored = not self.options.fresh and self._replay(claim).outcome == "proved"
        return stored or self.result(claim).certified

    def _verify(self, claim: Claim) -> Result:
        traced, options = trace(claim), self.options
        lemmas = {trace(used).statement.digest for used in traced.uses if self._is_certified(used)}
        started = time.monotonic()
        stored = Replayed("missing") if options.fresh else check_stored(claim, lemmas)
        script = "" if options.fresh else store.read_script(claim)
        examination = examination_for(traced.statement)(
            traced, lemmas, stored, options.timeout, self.stop
        )
        examination.run(script, exhaustive=options.exhaustive)
        result = replace(judge(examination), seconds=time.monotonic() - started)
        if stored.outcome == "rejected" and not store.is_foreign(store.certificate_path(claim)):
            note = f"Its stored certificate was rejected: {stored.reason}."
            result = replace(result, notes=(note, *result.notes))
        return replace(result, stale=tuple(self._keep(result, stored, script)))

    def _keep(self, result: Result, stored: Replayed, script: str) -> Iterator[str]:
        """Write the evidence that is missing or stale, or else say that it is."""
        path = store.certificate_path(result.claim)
        if stored.outcome == "rejected" and not result.evidence.certificate and store.is_ours(path):
            yield f"{path} is stale; delete it."
        for path, text in _updates(result, stored, script):
            if not store.fits(text):
                if store.is_ours(path):
                    yield f"{path} is stale, and its successor is too large to store; delete it."
            elif not self.options.stores(result.claim):
                state = f"{path} is {'stale' if path.exists() else 'missing'}."
                yield store.not_ours(path) if store.is_foreign(path) else state
            else:
                try:
                    for moved in store.write(path, text):
                        yield f"{path} had been edited by hand; that version is now {moved.name}."
                except store.NotOurs as error:
                    yield str(error)
                except OSError as error:
                    yield f"{path} could not be written: {error.strerror}."


def _updates(result: Result, stored: Replayed, script: str) -> Iterator[tuple[Path, str]]:
    claim, (certificate, new_script) = result.claim, result.evidence
    if certificate and certificate != stored.certificate:
        yield store.certificate_path(claim), store.certificate_text(certificate)
    current = new_script
    if script != new_script and result.certified and certificate == stored.certificate:
        # A busy machine may have needed more help than the stored routes give. They still stand.
        statement, routes = trace(claim).statement, routes_in(script)
        if list(routes) == statement.obligations:
            sizes = tuple(result.solver_sizes.values())
            current = script_text(claim.id, statement, routes, certificate["proofs"], sizes=sizes)
    if new_script and essence(script) != essence(current or ""):
        yield store.script_path(claim), new_script
