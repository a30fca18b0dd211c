"""Tracing and examining a claim within its allowance, for every command."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import Trace, Unfinished, trace, trace_afresh
from qifproof.verification.advice import ended_during
from qifproof.verification.citations import Known
from qifproof.verification.examination import Examination, within_limits
from qifproof.verification.limits import DEFAULT_TIMEOUT, Allowance, OutOfTime
from qifproof.verification.random_variables import examination_for
from qifproof.verification.results import Result, unexamined
from qifproof.verification.stored import Replayed
from qifproof.verification.verdicts import judge
from qifproof.verification.workers import Stop


def trace_in_time(
    claims: Iterable[Claim], timeout: float = DEFAULT_TIMEOUT, claim_timeout: float | None = None
) -> dict[Claim, Allowance]:
    """Trace them afresh, with the lemmas that they use. The allowances are charged with that."""
    allowances: dict[Claim, Allowance] = {}

    def limited(claim: Claim, tracing: Callable[[], Trace]) -> Trace:
        allowance = allowances.setdefault(claim, Allowance(timeout, claim_timeout))
        try:
            return allowance.run_here(tracing)
        except OutOfTime as limit:
            reason = f"did not return in time; look for an endless loop, or raise {limit.option}"
            raise Unfinished(claim.location, f"{claim.id} {reason}") from None

    trace_afresh(claims, limited)
    return allowances


class Sitting:
    """One claim's examination. `stored` is what the checker said of its evidence."""

    def __init__(self, claim: Claim, allowance: Allowance, stop: Stop) -> None:
        self.claim, self.allowance, self._stop = claim, allowance, stop
        self.stored = Replayed("missing", reason="it was not checked in time")
        self.examination: Examination | None = None

    @property
    def running(self) -> list[str]:
        return self.examination.running if self.examination else ["the checker"]

    def result(
        self,
        known: Known,
        evidence: Callable[[Stop], Replayed],
        checks: Callable[[Examination], object],
        seconds: float,
    ) -> Result:
        traced, stop, interrupted = trace(self.claim), Stop(self._stop), list[str]()
        if traced.remarks:
            notes = tuple(map(str, traced.remarks))
            self.stored = Replayed("misstated")
            return unexamined(
                self.claim, "misstated", notes, nothing_to_prove=traced.nothing_to_prove
            )

        def examine() -> Result:
            self.stored = evidence(stop)
            kind = examination_for(traced)
            self.examination = kind(traced, known, self.stored, seconds, stop)
            self.examination.compare_with_function()
            checks(self.examination)
            return judge(self.examination)

        with within_limits(self.claim):
            try:
                found = self.allowance.run(examine, stop, lambda: interrupted.extend(self.running))
            except OutOfTime as limit:
                found = self._cut_short(limit.option, interrupted)
        return replace(found, seconds=self.allowance.seconds)

    def _cut_short(self, option: str, checks: list[str]) -> Result:
        self.allowance.extend_to_describe()
        if examination := self.examination:
            examination.cut_short, examination.limit = checks, option
            with suppress(OutOfTime):
                return self.allowance.run(lambda: judge(examination), Stop(self._stop))
        note = f"{ended_during(checks)} Raise {option}."
        return unexamined(self.claim, "unknown", (note,), timed_out=True)
