"""Verdicts from stored evidence: the stages of `verify` that need no prover, and its judge."""

from collections import Counter
from collections.abc import Mapping

from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.verification.examination import Examination, within_limits
from qifproof.verification.results import Result
from qifproof.verification.sizes import examination_for
from qifproof.verification.stored import Replayed, check_stored
from qifproof.verification.verdicts import judge, weigh
from qifproof.verification.workers import Stop


class Replay:
    """Replays each claim once, after the lemmas that it uses. No solver or sympy is imported.

    The certificates that are `given` stand in for the stored ones.
    """

    def __init__(self, given: Mapping[Claim, bytes] = {}) -> None:
        self._given = given
        self._done: dict[Claim, tuple[Replayed, Examination]] = {}

    def __call__(self, claim: Claim) -> Replayed:
        return self._examine(claim)[0]

    def result(self, claim: Claim, seconds: float) -> Result:
        """As `verify` would have it without the provers. Only this imports hypothesis."""
        examination = self._examine(claim)[1]
        with within_limits(claim):
            examination.test(seconds)
            return judge(examination)

    def searched(self, claim: Claim, seconds: float) -> Result:
        """For a claim without evidence: what sampling and the certificate search find."""
        traced = trace(claim)
        with within_limits(claim):
            examination = examination_for(traced.statement)(
                traced, self._lemmas(claim), Replayed("missing"), seconds, Stop()
            )
            examination.search_alone()
            return judge(examination)

    def _lemmas(self, claim: Claim) -> set[str]:
        proved = [used for used in trace(claim).uses if self(used).outcome == "proved"]
        return {trace(used).statement.digest for used in proved}

    def _examine(self, claim: Claim) -> tuple[Replayed, Examination]:
        if claim not in self._done:
            traced, lemmas = trace(claim), self._lemmas(claim)
            stored = check_stored(claim, lemmas, self._given.get(claim))
            with within_limits(claim):
                examination = examination_for(traced.statement)(traced, lemmas, stored, 0, Stop())
                verdict, conflicts = weigh(examination)
            if conflicts or stored.certificate:
                stored = Replayed(verdict, stored.certificate, " ".join(conflicts))
            self._done[claim] = stored, examination
        return self._done[claim]


def tallied(found: Mapping[Claim, Replayed]) -> str:
    """The line with which `replay` ends."""
    counts = Counter(replayed.outcome for replayed in found.values())
    failed = sum(replayed.outcome != claim.expect for claim, replayed in found.items())
    outcome = f"{failed} not as expected" if failed else "all as expected"
    return f"{', '.join(f'{n} {name}' for name, n in counts.items())}; {outcome}"
