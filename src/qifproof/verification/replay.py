"""Verdicts from stored evidence: the stages of `verify` that need no prover, and its judge."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from qifproof.checker.theorems import Theorem
from qifproof.lemmas.exactness import may_treat_numbers_apart
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import is_bundled
from qifproof.lemmas.surroundings import surroundings_of
from qifproof.lemmas.tracing import trace
from qifproof.provers.sampling.testing import Driver, in_turn, with_hypothesis
from qifproof.verification.citations import Known, claims_cited
from qifproof.verification.examination import Examination
from qifproof.verification.limits import DEFAULT_TIMEOUT, Allowance
from qifproof.verification.quantified import Quantified
from qifproof.verification.results import Result
from qifproof.verification.stored import Replayed, Stored, as_given
from qifproof.verification.timed import Sitting
from qifproof.verification.workers import Stop

_ONLY_AT_SIZE_ONE = "no input is known that meets its hypotheses at sizes above 1"


class Replay:
    """Replays each claim once, after those that it uses or cites. It imports no solver or sympy.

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
        self._checked: dict[Claim, Replayed] = {}

    def __call__(self, claim: Claim, seconds: float = DEFAULT_TIMEOUT) -> Replayed:
        return self._replayed(claim, seconds, in_turn)[0]

    def result(self, claim: Claim, seconds: float, driver: Driver = with_hypothesis) -> Result:
        """As `verify` would have it without the provers. Only this imports hypothesis."""
        return self._replayed(claim, seconds, driver)[1]

    def searched(self, claim: Claim, seconds: float) -> Result:
        """For a claim without evidence: what sampling and the certificate search find."""
        if trace(claim).is_quantified:
            return self._by_its_parts(claim, seconds, None, lambda p, _: self.searched(p, seconds))[
                1
            ]
        return self._sitting(claim, seconds).result(
            self._known(claim, self.theorems(trace(claim).uses, seconds), seconds),
            lambda stop: Replayed("missing"),
            lambda examination: examination.search_alone(),
            seconds,
        )

    def _by_its_parts(
        self,
        claim: Claim,
        seconds: float,
        stored: Stored | None,
        of_a_part: Callable[[Claim, Any], Result],
    ) -> tuple[Replayed, Result]:
        """Without stored evidence, an expansion is searched for."""
        examined = Quantified(
            claim,
            lambda parts, share=1: list(map(of_a_part, parts, parts.values())),
            lambda used: self(used, seconds).outcome == "proved",
            Allowance(seconds, self._claim_timeout),
            seconds,
            self._stop,
        )
        result, replayed = examined.from_stored(stored, searches=stored is None)
        return replayed, result

    def _known(self, claim: Claim, theorems: Iterable[Theorem], seconds: float) -> Known:
        return Known(
            claim, theorems, lambda cited: self.theorems([cited], seconds, waiting=(claim,))
        )

    def _sitting(self, claim: Claim, seconds: float) -> Sitting:
        return Sitting(claim, Allowance(seconds, self._claim_timeout), self._stop)

    def theorems(
        self,
        claims: Iterable[Claim],
        seconds: float,
        driver: Driver = in_turn,
        waiting: tuple[Claim, ...] = (),
    ) -> list[Theorem]:
        """Of the claims that are proved. Those `waiting` for them are not, so a circle fails."""
        found = (
            self._of_the_library(claim, seconds, waiting)
            if is_bundled(claim) and (claim, driver) not in self._done
            else self._replayed(claim, seconds, driver, waiting)[0]
            for claim in claims
            if claim not in waiting
        )
        return [each.theorem for each in found if each.theorem and each.outcome == "proved"]

    def _of_the_library(self, claim: Claim, seconds: float, waiting: tuple[Claim, ...]) -> Replayed:
        """The checker's word alone. A proof that cites the lemma rests on nothing else of it."""
        if claim not in self._checked:
            stored = Stored(claim)
            needed = [*trace(claim).uses, *stored.cited]
            theorems = self.theorems(needed, seconds, waiting=(*waiting, claim))
            self._checked[claim] = stored.checked(theorems, self._stop)
        return self._checked[claim]

    def with_all_that_they_need(self, claims: Iterable[Claim]) -> dict[Claim, Replayed]:
        """For these claims, and all that they use or cite."""
        found: dict[Claim, Replayed] = {}
        pending = list(claims)[::-1]
        while pending:
            if (claim := pending.pop()) not in found:
                found[claim] = replayed = self(claim)
                pending += trace(claim).uses
                pending += claims_cited(claim, replayed.certificate)
        return found

    def _replayed(
        self, claim: Claim, seconds: float, driver: Driver, waiting: tuple[Claim, ...] = ()
    ) -> tuple[Replayed, Result]:
        if (claim, driver) not in self._done:
            stored = Stored(claim, self._given.get(claim))

            def of_a_part(part: Claim, certificate: Any) -> Result:
                own = Stored(part, as_given(certificate))
                return self._checked_and_tested(part, own, seconds, driver, (*waiting, claim))[1]

            self._done[claim, driver] = (
                self._by_its_parts(claim, seconds, stored, of_a_part)
                if trace(claim).is_quantified
                else self._checked_and_tested(claim, stored, seconds, driver, waiting)
            )
        return self._done[claim, driver]

    def _checked_and_tested(
        self,
        claim: Claim,
        stored: Stored,
        seconds: float,
        driver: Driver,
        waiting: tuple[Claim, ...],
    ) -> tuple[Replayed, Result]:
        needed = [*trace(claim).uses, *stored.cited]
        theorems = self.theorems(needed, seconds, driver, (*waiting, claim))
        sitting = self._sitting(claim, seconds)

        def test(examination: Examination) -> None:
            wanted = driver is with_hypothesis or _needs_inputs(examination)
            if sitting.stored.certificate and wanted:
                examination.test(seconds, driver)

        known = self._known(claim, theorems, seconds)
        result = sitting.result(known, partial(stored.checked, theorems), test, seconds)
        return _outcome(sitting.stored, result), result


def _needs_inputs(examination: Examination) -> bool:
    """Whether to run the lemma on all the inputs of hypothesis, which takes most of the time.

    If it is proved, and its code cannot tell numbers from terms, they could only show a bug in
    qifproof itself.
    """
    is_proved = examination.is_certified and examination.has_example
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
