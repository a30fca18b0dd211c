"""Verifying claims: side by side, each after the lemmas it uses, and keeping their evidence."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.loading import bundled
from qifproof.lemmas.tracing import trace, trace_afresh
from qifproof.provers.smt.script import essence, routes_in, script_text
from qifproof.verification import store, workers
from qifproof.verification.examination import Examination, within_limits
from qifproof.verification.exploring import PROVER
from qifproof.verification.replay import Replay
from qifproof.verification.results import Result, Results
from qifproof.verification.sizes import examination_for
from qifproof.verification.solving import SOLVERS
from qifproof.verification.stored import Replayed, check_stored
from qifproof.verification.verdicts import judge
from qifproof.verification.workers import Stop, Stopped

DEFAULT_TIMEOUT = 30.0
MAX_TIMEOUT = 86_400.0
_WATCH_SECONDS = 0.5


@dataclass(frozen=True)
class Options:
    """`fresh` ignores stored evidence; `stores` says for which claims new evidence is written.

    With `exhaustive`, the provers also work on a claim that already has a counterexample.
    `timeout` is for one check, in seconds' worth of work. `claim_timeout` is for all, by the clock.
    """

    timeout: float = DEFAULT_TIMEOUT
    fresh: bool = False
    exhaustive: bool = False
    stores: Callable[[Claim], bool] = lambda claim: False
    claim_timeout: float | None = None

    def __post_init__(self) -> None:
        for limit in self.timeout, self.claim_timeout:
            if limit is not None and not 0 < limit <= MAX_TIMEOUT:
                raise QifproofError(
                    f"the time-out is a number of seconds above 0, up to {MAX_TIMEOUT:g}"
                )


Verifier = Callable[[Sequence[Claim], Options], list[Result]]


class Running(NamedTuple):
    """A claim that has been examined for some seconds, and the checks now at work on it."""

    claim: Claim
    seconds: float
    checks: list[str]


def verify(
    claim: Lemma | Claim | str,
    timeout: float = DEFAULT_TIMEOUT,
    fresh: bool = False,
    claim_timeout: float | None = None,
) -> Result | Results:
    """Verify a lemma, one claim of it, or the bundled lemma of this name. Nothing is written.

    A lemma with several claims gives a tuple of results, with a `verdict` for the whole.
    """
    claims = claims_of(claim, "verify")
    results = verify_claims(claims, Options(timeout, fresh, claim_timeout=claim_timeout))
    return results[0] if len(results) == 1 else Results(results)


def claims_of(given: Lemma | Claim | str, caller: str) -> tuple[Claim, ...]:
    stated = bundled(given) if isinstance(given, str) else given
    if not isinstance(stated, Lemma | Claim):
        raise QifproofError(
            f"{caller}() takes a function decorated with @lemma(...), or a lemma's id"
        )
    return stated.claims if isinstance(stated, Lemma) else (stated,)


def prepare(claims: Sequence[Claim]) -> None:
    """Raise any mistake in the lemmas, and then let the provers start up."""
    trace_afresh(claims)
    workers.warm([PROVER, *SOLVERS.values()])


def verify_claims(
    claims: Sequence[Claim],
    options: Options = Options(),
    on_result: Callable[[Result], object] = lambda result: None,
    on_watch: Callable[[Sequence[Running]], object] = lambda running: None,
) -> list[Result]:
    """A result for each claim, in order. A mistake in a lemma is raised before any work starts."""
    prepare(claims)
    run = _Run(options)
    threads = ThreadPoolExecutor(workers.CORES + 1)
    try:
        results = [threads.submit(run.result, claim) for claim in claims]
        pending = set(results)
        while pending:
            finished, pending = wait(pending, _WATCH_SECONDS, FIRST_COMPLETED)
            for done in finished:
                on_result(done.result())
            on_watch(run.running())
        return [done.result() for done in results]
    finally:
        run.stop.fire()
        threads.shutdown(cancel_futures=True)


class _Run:
    def __init__(self, options: Options) -> None:
        self.options, self.stop, self._replay = options, Stop(), Replay()
        self._results: dict[Claim, Result] = {}
        self._locks: dict[Claim, threading.Lock] = {}
        self._under_way: dict[Examination, float] = {}

    def running(self) -> list[Running]:
        now, under_way = time.monotonic(), self._under_way.copy().items()
        return [Running(each.traced.claim, now - since, each.running) for each, since in under_way]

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
        stop = Stop(self.stop)
        examination = examination_for(traced.statement)(
            traced, lemmas, stored, options.timeout, stop
        )
        with self._watching(examination, started, stop):
            examination.run(script, exhaustive=options.exhaustive)
        result = replace(judge(examination), seconds=time.monotonic() - started)
        if stored.outcome == "rejected" and not store.is_foreign(store.certificate_path(claim)):
            note = f"Its stored certificate was rejected: {stored.reason}."
            result = replace(result, notes=(note, *result.notes))
        return replace(result, stale=tuple(self._keep(result, stored, script)))

    @contextmanager
    def _watching(self, examination: Examination, started: float, stop: Stop) -> Iterator[None]:
        """Show it as running, and end it at the limit for the whole claim."""
        interrupted: list[str] = []

        def end() -> None:
            interrupted.extend(examination.running)
            stop.fire()

        limit, self._under_way[examination] = self.options.claim_timeout, started
        timer = threading.Timer(started + (limit or 0) - time.monotonic(), end)
        try:
            if limit:
                timer.start()
            yield
        except Stopped:
            self.stop.check()
            examination.cut_short = interrupted
        finally:
            timer.cancel()
            del self._under_way[examination]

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
