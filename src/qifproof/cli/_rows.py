"""The table of `verify`, printed a row at a time as the claims finish."""

from collections.abc import Iterator, Sequence

from qifproof.cli._tables import Cell, GrowingTable, marked
from qifproof.lemmas.lemma import Claim
from qifproof.verification.results import PASSING, Result
from qifproof.verification.runner import Running

# Rows keep the order of the claims, but none waits for a claim that has taken this many seconds.
_PATIENCE = 3.0
_EARLIER = "earlier"


class Rows:
    def __init__(self, claims: Sequence[Claim], *, strict: bool) -> None:
        self._waiting: dict[Claim, Result | None] = dict.fromkeys(claims)
        self._slow: set[Claim] = set()
        self._strict = strict
        # The widths must be known before any verdict is, so they are those of the usual words.
        most_sizes = max(len(claim.sizes) for claim in claims)
        solver = f"rechecked at {'×'.join('2' * most_sizes)}" if most_sizes else "rechecked"
        self._table = GrowingTable(
            ["claim", "source", "verdict", *PASSING, "time"],
            [
                [c.id, _source(c), "undefined", "unknown", solver, solver, "", _EARLIER]
                for c in claims
            ],
        )

    def add(self, result: Result) -> None:
        self._waiting[result.claim] = result
        self._print_what_is_due()

    def watch(self, running: Sequence[Running]) -> None:
        self._slow.update(each.claim for each in running if each.seconds > _PATIENCE)
        self._print_what_is_due()

    def flush(self) -> None:
        self._slow.update(self._waiting)
        self._print_what_is_due()

    def _print_what_is_due(self) -> None:
        for claim, result in list(self._waiting.items()):
            if result is not None:
                del self._waiting[claim]
                self._table.print_row(self._row(result))
            elif claim not in self._slow:
                return

    def _row(self, result: Result) -> list[Cell]:
        return [
            result.id,
            _source(result.claim),
            marked(result.label, good=result.as_expected(strict=self._strict)),
            *("-" if status == "skipped" else status for status in result.shown_checks.values()),
            _EARLIER if result.from_earlier_run else f"{result.seconds:.1f}s",
        ]


def legend(results: Sequence[Result]) -> Iterator[str]:
    """What the words in the table mean."""
    if any("guided" in result.routes.values() for result in results):
        yield "rechecked: the solver confirmed the certificate's cases, but found no proof alone."
    if cited := [result for result in results if "cited" in result.routes.values()]:
        is_general = any(result.solver_sizes for result in cited)
        extent = ", which holds for every size" if is_general else ""
        yield f"by lemmas: the solver checked the query on closed measures{extent}."
        yield "  It took what is cited on trust, and checked any step on sums at one size only."
    at_one_size = (result for result in results if set(result.routes.values()) != {"cited"})
    if any(result.solver_sizes and result.certified for result in at_one_size):
        yield (
            "at: the solver checked the claim at those sizes. Only a certificate covers every size."
        )
    if any(result.from_earlier_run for result in results):
        yield f"{_EARLIER}: it has not changed, so its four checks are those of an earlier run."
        yield "  Its evidence was checked again. --strict also runs the four checks again."


def _source(claim: Claim) -> str:
    return claim.sources[0].label if claim.sources else ""
