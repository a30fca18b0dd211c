"""A verdict for each claim, with as little work as its stored evidence allows."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import is_bundled
from qifproof.provers.sampling.testing import in_turn, with_hypothesis
from qifproof.verification.replay import Replay
from qifproof.verification.results import Result
from qifproof.verification.runner import Options, Verifier
from qifproof.verification.timed import trace_in_time
from qifproof.verification.workers import CORES

Settler = Callable[[Sequence[Claim]], Mapping[Claim, Result]]


def settle(
    claims: Sequence[Claim],
    verifier: Verifier,
    options: Options,
    *,
    slow: bool = False,
    thorough: bool = False,
) -> dict[Claim, Result]:
    """Only the claims whose evidence does not replay go to the provers; if `thorough`, all do.

    A slow claim never does unless `slow`. A bundled lemma is checked as `replay` checks it, and any
    other is also tested by hypothesis, which takes several times as long.
    """
    trace_in_time(claims, options.timeout, options.claim_timeout)
    replay = Replay(claim_timeout=options.claim_timeout)

    def from_evidence(claim: Claim) -> Result:
        driver = in_turn if is_bundled(claim) else with_hypothesis
        return replay.result(claim, options.timeout, driver)

    def is_open(claim: Claim) -> bool:
        return from_evidence(claim).verdict == "unknown"

    wanted = [claim for claim in claims if slow or not claim.slow]
    pending = [claim for claim in wanted if thorough or is_open(claim)]
    verified = dict(zip(pending, verifier(pending, options) if pending else (), strict=True))

    def replayed(claim: Claim) -> Result:
        result = from_evidence(claim)
        note = "It is marked slow, and has no stored evidence. Add --slow to verify it."
        return replace(result, notes=(note,)) if result.verdict == "unknown" else result

    return {claim: verified[claim] if claim in verified else replayed(claim) for claim in claims}


def searching_first(verifier: Verifier) -> Verifier:
    """For claims without evidence. The solvers get what sampling and the search leave open."""

    def verify(claims: Sequence[Claim], options: Options) -> list[Result]:
        replay = Replay(claim_timeout=options.claim_timeout)
        with ThreadPoolExecutor(CORES) as threads:
            found = list(threads.map(lambda c: replay.searched(c, options.timeout), claims))
        left = [result.claim for result in found if result.verdict == "unknown"]
        verified = iter(verifier(left, options) if left else ())
        return [next(verified) if result.verdict == "unknown" else result for result in found]

    return verify
