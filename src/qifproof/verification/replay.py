"""Verdicts from stored evidence: the stages of `verify` that need no prover, and its judge."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from qifproof.lemmas.exactness import may_treat_numbers_apart
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.surroundings import surroundings_of
from qifproof.lemmas.tracing import trace
from qifproof.provers.sampling.testing import Driver, in_turn, with_hypothesis
from qifproof.verification.examination import Examination
from qifproof.verification.limits import DEFAULT_TIMEOUT, Allowance
from qifproof.verification.results import Result
from qifproof.verification.stored import Replayed, check_stored
from qifproof.verification.timed import Sitting
from qifproof.verification.workers import Stop

_ONLY_AT_SIZE_ONE = "no input is known that meets its hypotheses at sizes above 1"


class Replay:
    """Replays each claim once, after the lemmas that it uses. No solver or sympy is imported.

    The certificates that are `given` stand in for the stored ones. `seconds` is the time-out.
    """

    def __init__(
        self,
        given: Mapping[Claim, bytes] = {},
        claim_timeout: float | None = None,
        stop: Stop | None = None,
    ) -> None:
        self._given, self._claim_timeout, self._stop = given, claim_timeout, stop or Stop()
        self._done: dict[tuple[Claim, Driver], tuple[Replayed, Result]] = {}

    def __call__(self, claim: Claim, seconds: float = DEFAULT_TIMEOUT) -> Replayed:
        return self._replayed(claim, seconds, in_turn)[0]

    def result(self, claim: Claim, seconds: float) -> Result:
        """As `verify` would have it without the provers. Only this imports hypothesis."""
        return self._replayed(claim, seconds, with_hypothesis)[1]

    def searched(self, claim: Claim, seconds: float) -> Result:
        """For a claim without evidence: what sampling and the certificate search find."""
        return self._sitting(claim, seconds).result(
            self._lemmas(claim, seconds, in_turn),
            lambda stop: Replayed("missing"),
            lambda examination: examination.search_alone(),
            seconds,
        )

    def _sitting(self, claim: Claim, seconds: float) -> Sitting:
        return Sitting(claim, Allowance(seconds, self._claim_timeout), self._stop)

    def _lemmas(self, claim: Claim, seconds: float, driver: Driver) -> set[str]:
        outcomes = {used: self._replayed(used, seconds, driver)[0] for used in trace(claim).uses}
        return {trace(c).statement.digest for c, its in outcomes.items() if its.outcome == "proved"}

    def _replayed(self, claim: Claim, seconds: float, driver: Driver) -> tuple[Replayed, Result]:
        if (claim, driver) not in self._done:
            lemmas, sitting = self._lemmas(claim, seconds, driver), self._sitting(claim, seconds)

            def evidence(stop: Stop) -> Replayed:
                return check_stored(claim, lemmas, stop, self._given.get(claim))

            def test(examination: Examination) -> None:
                wanted = driver is with_hypothesis or _needs_inputs(examination)
                if sitting.stored.certificate and wanted:
                    examination.test(seconds, driver)

            result = sitting.result(lemmas, evidence, test, seconds)
            self._done[claim, driver] = _outcome(sitting.stored, result), result
        return self._done[claim, driver]


def _needs_inputs(examination: Examination) -> bool:
    """Whether to run the lemma on all the inputs of hypothesis, which takes most of the time.

    If it is proved, and its code cannot tell numbers from terms, they could only show a bug in
    qifproof itself.
    """
    is_proved = examination.search.certificate and examination.has_example
    function = examination.traced.claim.function
    return not is_proved or may_treat_numbers_apart(surroundings_of(function))


def _outcome(stored: Replayed, result: Result) -> Replayed:
    if result.verdict in ("conflict", "misstated") or result.timed_out:
        return replace(stored, outcome=result.verdict, reason=" ".join(result.notes))
    if stored.certificate is None:
        return stored
    if result.verdict == "unknown":
        return replace(stored, outcome="unknown", reason=_ONLY_AT_SIZE_ONE)
    # An input may have failed at an earlier step than the stored one.
    return replace(stored, outcome=result.verdict, certificate=result.evidence.certificate)


def tallied(found: Mapping[Claim, Replayed]) -> str:
    """The line with which `replay` ends."""
    counts = Counter(replayed.outcome for replayed in found.values())
    failed = sum(replayed.outcome != claim.expect for claim, replayed in found.items())
    outcome = f"{failed} not as expected" if failed else "all as expected"
    return f"{', '.join(f'{n} {name}' for name, n in counts.items())}; {outcome}"
