"""Verifying claims: side by side, each after the lemmas it uses, and keeping their evidence."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from qifproof.checker.theorems import Theorem
from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.library import is_bundled
from qifproof.lemmas.loading import bundled
from qifproof.lemmas.tracing import Unfinished, trace
from qifproof.provers.sampling.testing import in_turn
from qifproof.verification import store, workers
from qifproof.verification.citations import Known
from qifproof.verification.earlier import EarlierRuns, Record
from qifproof.verification.examination import Examination
from qifproof.verification.expansions import script_of
from qifproof.verification.exploring import PROVER
from qifproof.verification.keeping import keep, stands
from qifproof.verification.limits import DEFAULT_TIMEOUT, Allowance
from qifproof.verification.quantified import Quantified
from qifproof.verification.replay import Replay
from qifproof.verification.results import Result, Results, unexamined
from qifproof.verification.solving import SOLVERS
from qifproof.verification.stored import Replayed, Stored, as_given
from qifproof.verification.timed import Sitting, trace_in_time
from qifproof.verification.workers import Stop

MAX_TIMEOUT = 86_400.0
_WATCH_SECONDS, _LEAST_SECONDS = 0.5, 0.01


class Recall(NamedTuple):
    """Whether a run `reuses` the checks of earlier runs, and `remembers` its own for later ones."""

    reuses: bool
    remembers: bool


@dataclass(frozen=True)
class Options:
    """`fresh` ignores stored evidence; `stores` says for which claims new evidence is written.

    With `exhaustive`, the provers also work on a claim that already has a counterexample.
    `timeout` is for one check, in seconds' worth of work. `claim_timeout` is for all, by the clock.
    Without `earlier_runs`, their records are neither read nor changed.
    """

    timeout: float = DEFAULT_TIMEOUT
    fresh: bool = False
    exhaustive: bool = False
    stores: Callable[[Claim], bool] = lambda claim: False
    claim_timeout: float | None = None
    earlier_runs: Recall | None = None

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


def prepare(claims: Sequence[Claim], options: Options) -> dict[Claim, Allowance]:
    """Raise any mistake in the lemmas, and then let the provers start up."""
    allowances = trace_in_time(claims, options.timeout, options.claim_timeout)
    _start_the_provers()
    return allowances


def _start_the_provers() -> None:
    workers.warm([PROVER, *SOLVERS.values()])
    import_module("hypothesis")  # Or the first claim would be charged with it.


def verify_claims(
    claims: Sequence[Claim],
    options: Options = Options(),
    on_result: Callable[[Result], object] = lambda result: None,
    on_watch: Callable[[Sequence[Running]], object] = lambda running: None,
) -> list[Result]:
    """A result for each claim, in order. A mistake in a lemma is raised before any work starts.

    `on_result` gets each as it is finished, even if the run is then interrupted.
    """
    run = _Run(options, trace_in_time(claims, options.timeout, options.claim_timeout))
    if not all(map(run.is_unchanged, claims)):
        _start_the_provers()
    threads, pending = ThreadPoolExecutor(workers.CORES + 1), set()
    try:
        results = [threads.submit(run.result, claim) for claim in claims]
        pending = set(results)
        while pending:
            for done in wait(pending, _WATCH_SECONDS, FIRST_COMPLETED).done:
                pending.remove(done)
                on_result(done.result())
            on_watch(run.running())
        return [done.result() for done in results]
    finally:
        run.stop.fire()
        threads.shutdown(cancel_futures=True)
        for late in pending:
            if not (late.cancelled() or late.exception()):
                on_result(late.result())
        run.end()


class _Run:
    def __init__(self, options: Options, allowances: Mapping[Claim, Allowance]) -> None:
        self.options, self.stop, self._allowances = options, Stop(), allowances
        self._replay = Replay(claim_timeout=options.claim_timeout, stop=self.stop)
        self._results: dict[Claim, Result] = {}
        self._theorems: dict[Claim, Theorem] = {}
        self._locks: dict[Claim, threading.Lock] = {}
        self._under_way: dict[Sitting, float] = {}
        self._earlier: EarlierRuns | None = None
        self._records: dict[Claim, Record | None] = {}
        if recall := options.earlier_runs:
            settings = options.timeout, options.claim_timeout, options.exhaustive
            self._earlier = earlier = EarlierRuns(allowances, settings, writes=recall.remembers)
            if recall.reuses:
                self._records = {claim: earlier.record_of(claim) for claim in allowances}

    def is_unchanged(self, claim: Claim) -> bool:
        return self._records.get(claim) is not None

    def end(self) -> None:
        if self._earlier:
            self._earlier.drop_the_oldest()

    def running(self) -> list[Running]:
        now, under_way = time.monotonic(), self._under_way.copy().items()
        return [Running(each.claim, now - since, each.running) for each, since in under_way]

    def result(self, claim: Claim) -> Result:
        with self._locks.setdefault(claim, threading.Lock()):
            if claim not in self._results:
                earlier = self._as_in_an_earlier_run(claim)
                self._results[claim] = self._verify(claim) if earlier is None else earlier
            return self._results[claim]

    def _as_in_an_earlier_run(self, claim: Claim) -> Result | None:
        if (record := self._records.get(claim)) is None:
            return None
        replayed = self._replay.result(claim, self.options.timeout, in_turn)
        return record.completing(replayed) if record.fits(replayed) else None

    def _theorems_of(self, used: Claim) -> list[Theorem]:
        """Its theorem, if its stored evidence or else this run certifies it."""
        options = self.options
        if not options.fresh and (stored := self._replay.theorems([used], options.timeout)):
            return stored
        return [self._theorems[used]] if self.result(used).certified else []

    def _theorems_to_cite(self, citing: Claim, cited: Claim) -> list[Theorem]:
        """The library's evidence serves even a fresh run, or each corollary would redo the core."""
        stored = is_bundled(cited) and self._replay.theorems(
            [cited], self.options.timeout, waiting=(citing,)
        )
        return stored or self._theorems_of(cited)

    def _verify(self, claim: Claim) -> Result:
        options = self.options
        allowance = self._allowances.get(claim) or Allowance(options.timeout, options.claim_timeout)
        try:
            is_quantified = trace(claim).is_quantified
        except Unfinished as error:
            return unexamined(
                claim, "unknown", (f"{error}.",), timed_out=True, seconds=allowance.seconds
            )
        unchecked = None if options.fresh else Stored(claim)
        script = "" if options.fresh else store.read_script(claim)
        examine = self._by_its_parts if is_quantified else self._by_four_checks
        result, stored = examine(claim, allowance, unchecked, script)
        if stored.outcome == "rejected" and not store.is_foreign(store.certificate_path(claim)):
            note = f"Its stored certificate was rejected: {stored.reason}."
            result = replace(result, notes=(note, *result.notes))
        was_proved = (
            stored.outcome == "proved" and result.evidence.certificate == stored.certificate
        )
        result = replace(
            result,
            stale=tuple(keep(result, stored, script, writes=options.stores(claim))),
            newly_proved=result.verdict == "proved" and not was_proved,
        )
        if self._earlier:
            # Evidence in an earlier form is rewritten by the first run that may store it.
            self._earlier.update(result, is_stored=not (result.stale or stored.migrated))
        return result

    def _by_four_checks(
        self,
        claim: Claim,
        allowance: Allowance,
        unchecked: Stored | None,
        script: str,
        share: float = 1,
    ) -> tuple[Result, Replayed]:
        options = self.options
        theorems = [theorem for used in trace(claim).uses for theorem in self._theorems_of(used)]
        if unchecked:
            theorems += self._replay.theorems(unchecked.cited, options.timeout, waiting=(claim,))
        known = Known(
            claim, theorems, partial(self._theorems_to_cite, claim), list(self._allowances)
        )
        sitting = Sitting(claim, allowance, self.stop)

        def evidence(stop: Stop) -> Replayed:
            return unchecked.checked(theorems, stop) if unchecked else Replayed("missing")

        def checks(examination: Examination) -> None:
            # The stored routes are by step, and a migration moves the steps.
            routes = "" if sitting.stored.migrated else script
            examination.run(routes, exhaustive=options.exhaustive)

        self._under_way[sitting] = time.monotonic()
        try:
            result = sitting.result(known, evidence, checks, share * options.timeout)
        finally:
            del self._under_way[sitting]
        if sitting.examination and (theorem := sitting.examination.search.theorem):
            self._theorems[claim] = theorem
        return result, sitting.stored

    def _by_its_parts(
        self, claim: Claim, allowance: Allowance, unchecked: Stored | None, script: str
    ) -> tuple[Result, Replayed]:
        options, since = self.options, time.monotonic() - allowance.seconds

        def of_a_part(part: Claim, certificate: Any, share: float) -> Result:
            limit = options.claim_timeout
            left = limit and max(limit - (time.monotonic() - since), _LEAST_SECONDS)
            own = script_of(part, script) if certificate else ""
            given = Stored(part, as_given(certificate))
            allowed = Allowance(share * options.timeout, left)
            result, stored = self._by_four_checks(part, allowed, given, own, share)
            kept = own if result.evidence.script and stands(own, result, stored) else None
            return replace(
                result, evidence=result.evidence._replace(script=kept or result.evidence.script)
            )

        def of_parts(parts: Mapping[Claim, Any], share: float = 1) -> list[Result]:
            with ThreadPoolExecutor(workers.CORES) as threads:
                return list(threads.map(partial(of_a_part, share=share), parts, parts.values()))

        def is_certified(used: Claim) -> bool:
            replayed = not options.fresh and self._replay(used, options.timeout).outcome == "proved"
            return replayed or self.result(used).certified

        examined = Quantified(claim, of_parts, is_certified, allowance, options.timeout, self.stop)
        result, stored = examined.from_stored(unchecked, searches=True)
        return replace(result, seconds=time.monotonic() - since), stored
