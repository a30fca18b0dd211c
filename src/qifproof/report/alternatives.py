"""What is proved in the place of a claim that fails."""

from collections.abc import Iterator, Mapping

from qifproof.audit.findings import Audit
from qifproof.catalogue.names import named_instead
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import is_bundled
from qifproof.lemmas.tracing import trace
from qifproof.notation.statements import statement
from qifproof.notation.text import text
from qifproof.verification.results import Result


class Alternatives:
    def __init__(self, results: Mapping[Claim, Result], audit: Audit) -> None:
        self._audit = audit
        self._proved = {claim: _conclusion(claim) for claim, result in results.items() if result}

    def of(self, failing: Claim) -> dict[Claim, str]:
        """Proved claims, each with the reason for which it is offered."""
        found: dict[Claim, str] = {}
        for claim, reason in self._offered(failing):
            found.setdefault(claim, reason)
        return found

    def _offered(self, failing: Claim) -> Iterator[tuple[Claim, str]]:
        for row in self._audit.rows:
            if failing in row.results:
                for result in row.having("correction", "proved"):
                    yield result.claim, f"the correction of {row.label}"
        for name in named_instead(failing):
            yield from ((claim, "") for claim in self._proved if name in (claim.id, claim.name))
        conclusion = _conclusion(failing)
        for claim, own in self._proved.items():
            if own == conclusion and is_bundled(claim) == is_bundled(failing):
                yield claim, "the same conclusion, under other hypotheses or at another size"


def _conclusion(claim: Claim) -> list[str]:
    """As it is printed, with the abbreviations that it may need."""
    found, lead = [], ""
    for line in statement(trace(claim), field=True).lines:
        lead = lead if line.lead in ("", "and") else line.lead
        if lead in ("let", "claim"):
            found.append(text(line.formula))
    return found
