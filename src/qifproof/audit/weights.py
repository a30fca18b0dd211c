"""How much a failing passage matters. Only a misprint is declared; other weights are derived."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from qifproof.audit.fixes import Fix
from qifproof.audit.ledger import Row
from qifproof.audit.settling import searching_first
from qifproof.lemmas.lemma import Claim
from qifproof.notation.changes import described
from qifproof.repairs.edges import edge_repair
from qifproof.repairs.inquiry import Attempt, Inquiry
from qifproof.verification.results import Result
from qifproof.verification.runner import Options, Verifier

Weight = Literal["substantive", "boundary", "misprint"]
WEIGHTS: dict[Weight | None, str] = {
    "substantive": "no weaker sign and no excluded edge was found to mend it",
    "boundary": "proved once a strict sign is weakened, or an edge is excluded",
    "misprint": "a slip of the pen, in our judgement",
    None: "not weighed",
}
_UNDECIDED = "whether a weaker sign or an excluded edge mends it is not decided"
# An audit weighs many claims, and an undecided repair costs only its weight.
_LONGEST_SEARCH = 10.0


class Weighing(NamedTuple):
    """`repairs` are the proved changes behind the weight "boundary"."""

    weight: Weight | None
    reason: str = ""
    repairs: tuple[str, ...] = ()


def weigh(
    rows: Iterable[Row], fixes: Sequence[Fix], verifier: Verifier, options: Options
) -> dict[Row, Weighing]:
    scales = _Scales(verifier, options)
    slips = {(fix.work, fix.key) for fix in fixes if fix.slip}

    def weighing(row: Row) -> Weighing:
        if row.fails and (row.work, row.key) in slips:
            return Weighing("misprint", WEIGHTS["misprint"])
        return scales.derive(row)

    return {row: weighing(row) for row in rows}


class _Scales:
    def __init__(self, verifier: Verifier, options: Options) -> None:
        self._verifier = searching_first(verifier)
        seconds = min(options.timeout, _LONGEST_SEARCH)
        self._options = Options(seconds, claim_timeout=options.claim_timeout)
        self._attempts: dict[Claim, Attempt | None] = {}

    def derive(self, row: Row) -> Weighing:
        if not row.fails or row.status == "not-reproduced":
            return Weighing(None)
        corrections = [result.claim for result in row.having("correction", "proved")]
        attempts = [self._attempt(result, corrections) for result in row.failures]
        # Nothing confines a disproof to an edge, unless the passage is stated too.
        if not attempts or None in attempts:
            return Weighing("substantive", WEIGHTS["substantive"])
        proved = [attempt.draft for attempt in attempts if attempt and attempt.result]
        if len(proved) < len(attempts):
            return Weighing(None, _UNDECIDED)
        changes = {described(draft.traced, c): None for draft in proved for c in draft.changes}
        return Weighing("boundary", WEIGHTS["boundary"], tuple(changes))

    def _attempt(self, failure: Result, corrections: Sequence[Claim]) -> Attempt | None:
        if not ((known := self._attempts.get(failure.claim)) and known.result):
            inquiry = Inquiry(failure, self._options, self._verifier)
            self._attempts[failure.claim] = edge_repair(inquiry, corrections)
        return self._attempts[failure.claim]
