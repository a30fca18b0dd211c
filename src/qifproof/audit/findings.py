"""A whole audit: its rows, weighed and joined into findings, with counts for each work."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from qifproof.audit.fixes import Fix
from qifproof.audit.folder import Folder
from qifproof.audit.ledger import Extension, Row, ledger, tally
from qifproof.audit.passages import overlap, place
from qifproof.audit.remarks import remarks, sizes
from qifproof.audit.weights import WEIGHTS, Weighing, Weight, weigh
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.sources import Work
from qifproof.lemmas.tracing import LemmaError, trace
from qifproof.notation.headlines import title
from qifproof.verification.results import Result
from qifproof.verification.runner import Options, Verifier

JSON_VERSION = 1


@dataclass(frozen=True, eq=False)
class Finding:
    """One fact, and the passages that fail by it, in the order of their work."""

    rows: tuple[Row, ...]
    weight: Weight | None

    @property
    def work(self) -> Work:
        return self.rows[0].work


@dataclass(frozen=True, eq=False)
class Audit:
    rows: Sequence[Row]
    weighings: Mapping[Row, Weighing]
    fixes: Sequence[Fix]

    @cached_property
    def works(self) -> list[Work]:
        return list(dict.fromkeys(each.work for group in (self.rows, self.fixes) for each in group))

    def rows_of(self, work: Work) -> list[Row]:
        return [row for row in self.rows if row.work == work]

    @cached_property
    def findings(self) -> list[Finding]:
        """Passages make one finding if the same statement, or observation, fails in them."""
        failing = (row for row in self.rows if row.fails)
        groups = merged({row, *((row.work, fact) for fact in _facts(row))} for row in failing)
        found = [self._finding([row for row in self.rows if row in group]) for group in groups]
        return sorted(found, key=lambda finding: self.rows.index(finding.rows[0]))

    def _finding(self, rows: Sequence[Row]) -> Finding:
        weights = {self.weighings[row].weight for row in rows}
        gravest_first: list[Weight | None] = ["substantive", None, "boundary", "misprint"]
        return Finding(tuple(rows), min(weights, key=gravest_first.index))

    def finding_of(self, row: Row) -> Finding | None:
        return next((finding for finding in self.findings if row in finding.rows), None)

    def fixes_of(self, row: Row) -> list[Fix]:
        return [fix for fix in self.fixes if (fix.work, fix.key) == (row.work, row.key)]

    @cached_property
    def slips(self) -> list[Fix]:
        """The misprints that belong to no finding, in the order of their works."""
        failing = {(row.work, row.key) for row in self.rows if row.fails}
        found = (fix for fix in self.fixes if fix.slip and (fix.work, fix.key) not in failing)
        return sorted(
            found, key=lambda f: (self.works.index(f.work), place(f.work, f.passage, f.position))
        )

    def slips_in(self, row: Row) -> list[Fix]:
        ours = (slip for slip in self.slips if slip.work == row.work)
        return [slip for slip in ours if slip.key == row.key or overlap(slip.passage, row.label)]

    def weights(self, work: Work) -> dict[Weight | None, int]:
        counts = Counter(finding.weight for finding in self.findings if finding.work == work)
        return {weight: counts[weight] for weight in WEIGHTS if counts[weight]}

    def extensions(self, work: Work) -> dict[str, int]:
        """How many claims that extend the work have each outcome."""
        rows = self.rows_of(work)
        outcomes = {each.result.claim: each.outcome for row in rows for each in row.extensions}
        return dict(Counter(outcomes.values()))

    def to_json(self) -> dict[str, Any]:
        return {
            "version": JSON_VERSION,
            "rows": list(map(self._row_json, self.rows)),
            "works": list(map(self._work_json, self.works)),
            "misprints": list(map(_slip_json, self.slips)),
        }

    def _row_json(self, row: Row) -> dict[str, Any]:
        (weight, reason, repairs), finding = self.weighings[row], self.finding_of(row)
        return {
            "key": row.key,
            "status": row.status,
            "claims": row.ids,
            "work": row.work.name,
            "passage": row.label,
            "notes": row.notes,
            "weight": weight,
            "weight_reason": reason or None,
            "judgement": weight == "misprint",
            "repairs": list(repairs),
            "finding": finding and finding.rows[0].key,
            "remarks": remarks(row),
            "sizes": sizes(row),
            "misprints": list(map(_slip_json, self.slips_in(row))),
            "extensions": list(map(_extension_json, row.extensions)),
        }

    def _work_json(self, work: Work) -> dict[str, Any]:
        return {
            "name": work.name,
            "passages": tally(self.rows_of(work)),
            "findings": {weight or "unweighed": n for weight, n in self.weights(work).items()},
            "other_misprints": sum(slip.work == work for slip in self.slips),
            "extensions": self.extensions(work),
        }


def audit(
    folder: Folder, results: Mapping[Claim, Result], verifier: Verifier, options: Options
) -> Audit:
    rows = ledger(folder.claims, folder.observations, results)
    for fix in folder.fixes:
        keys = [row.key for row in rows if row.work == fix.work]
        # A file may be audited without the rest of its folder.
        if fix.key and fix.key not in keys and folder.path.is_dir():
            advice = f"give key= as the claim's citation has it, such as {(keys or ['lemma-1'])[0]}"
            raise LemmaError(fix.location, f"{fix.work.name} has no row {fix.key}; {advice}")
    return Audit(rows, weigh(rows, folder.fixes, verifier, options), folder.fixes)


def merged(sets: Iterable[set[Any]]) -> list[set[Any]]:
    """Those that overlap become one, directly or through others."""
    groups: list[set[Any]] = []
    for each in sets:
        touching = [group for group in groups if group & each]
        groups = [group for group in groups if group not in touching] + [each.union(*touching)]
    return groups


def _facts(row: Row) -> Iterator[object]:
    """Two lemmas may state the same."""
    for result in *row.failures, *row.having("disproof", "proved"):
        yield trace(result.claim).statement.digest
    yield from (each.observation for each in row.observed if each.differences)


def _extension_json(extension: Extension) -> dict[str, Any]:
    claim = extension.result.claim
    return {"claim": claim.id, "outcome": extension.outcome, "title": title(claim)}


def _slip_json(slip: Fix) -> dict[str, Any]:
    words = {"passage": slip.passage, "printed": slip.printed, "intended": slip.intended}
    return {"work": slip.work.name, **words, "why": slip.why or None}
