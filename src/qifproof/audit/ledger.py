"""The status of each passage. This is the only place that assigns one."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.observation import Comparison, Observation
from qifproof.lemmas.sources import Role, Source, Work
from qifproof.lemmas.tracing import explain
from qifproof.verification.results import Result

Status = Literal[
    "false", "needs-condition", "flawed-proof", "not-reproduced", "unknown", "holds", "reproduced"
]
MEANINGS: dict[Status, str] = {
    "false": "refuted as printed",
    "needs-condition": "undefined as printed, and proved once amended",
    "flawed-proof": "proved, but a step of its printed proof is refuted",
    "not-reproduced": "a printed figure differs from the one measured",
    "unknown": "not decided",
    "holds": "proved as printed",
    "reproduced": "the printed figures agree with those measured",
}
JSON_VERSION = 1

_FAILS = ("refuted", "undefined")


class Observed(NamedTuple):
    observation: Observation
    comparisons: tuple[Comparison, ...]


@dataclass(frozen=True, eq=False)
class Row:
    """One passage, with the claims and observations that cite it.

    `results` has every claim but the merely related ones, which need no verdict.
    """

    work: Work
    key: str
    label: str
    citations: tuple[tuple[Role, Claim], ...]
    observed: tuple[Observed, ...]
    results: Mapping[Claim, Result]

    def having(self, role: Role, *verdicts: str) -> list[Result]:
        """The results of the claims in this role, with one of these verdicts if any is given."""
        found = [self.results[claim] for its_role, claim in self.citations if its_role == role]
        proper = [r for r in found if not (r.verdict == "proved" and r.nothing_to_prove)]
        return [result for result in proper if result.verdict in verdicts] if verdicts else found

    @cached_property
    def undecided(self) -> list[str]:
        """What keeps the row from being settled, in words."""
        return list(dict.fromkeys(self._undecided()))

    def _undecided(self) -> Iterator[str]:
        for role, claim in self.citations:
            if role == "related":
                continue
            verdict = self.results[claim].verdict
            if verdict == "proved" and self.results[claim].nothing_to_prove:
                yield f"Python decided {claim.id} by itself, which leaves nothing to prove"
            if verdict != "proved" and not (role in ("printed", "step") and verdict in _FAILS):
                yield f"{claim.id} is {verdict}" + f", but is cited as a {role}" * (
                    verdict in _FAILS
                )
        for observation, comparisons in self.observed:
            if not comparisons:
                yield f"{observation.id} compares nothing"
        if not (self.having("printed") or self.having("disproof") or self.observed):
            yield "no claim states the passage as printed"
        if self.having("printed", "undefined") and not (self._is_false or self._is_corrected):
            yield "it is undefined as printed, and no correction is proved"

    @property
    def _is_false(self) -> bool:
        return bool(self.having("printed", "refuted") or self.having("disproof", "proved"))

    @property
    def _is_corrected(self) -> bool:
        return bool(self.having("correction", "proved"))

    @cached_property
    def status(self) -> Status:
        # No further verdict could make a refuted passage true, unless the checks are at odds.
        conflict = any(result.verdict == "conflict" for result in self.results.values())
        if self._is_false and not conflict:
            return "false"
        if self.undecided:
            return "unknown"
        if self.having("printed", "undefined"):
            return "needs-condition"
        if not all(c.agrees for _, comparisons in self.observed for c in comparisons):
            return "not-reproduced"
        if self.having("step", *_FAILS):
            return "flawed-proof"
        return "holds" if self.having("printed") else "reproduced"

    @property
    def notes(self) -> list[str]:
        uncorrected = self.status == "false" and not self._is_corrected
        return [*self.undecided, *["no correction is proved"] * uncorrected]

    @property
    def ids(self) -> list[str]:
        cited = [claim.id for _, claim in self.citations]
        return list(dict.fromkeys(cited + [observation.id for observation, _ in self.observed]))

    def to_json(self) -> dict[str, Any]:
        return {
            "key": self.key,
            "status": self.status,
            "claims": self.ids,
            "work": self.work.name,
            "passage": self.label,
            "notes": self.notes,
        }


def deciding(claims: Iterable[Claim]) -> list[Claim]:
    """The claims whose verdict a status depends on."""
    return [claim for claim in claims if any(map(_decides, claim.sources))]


def _decides(source: Source) -> bool:
    return source.work is not None and source.role != "related"


def ledger(
    claims: Sequence[Claim], observations: Sequence[Observation], results: Mapping[Claim, Result]
) -> list[Row]:
    """A row for each passage that is cited: work by work, the most cited first, then by label."""
    passages: dict[tuple[Work, str], list[tuple[Source, Claim | Observation]]] = {}
    citing: list[Claim | Observation] = [*claims, *observations]
    for item in citing:
        for source in item.sources:
            if source.work and source.key:
                passages.setdefault((source.work, source.key), []).append((source, item))
    observed = {item: observe(item) for item in observations if any(map(_decides, item.sources))}
    rows = [
        _row(work, key, cited, observed, results)
        for (work, key), cited in passages.items()
        if any(_decides(source) for source, _ in cited)
    ]
    sizes = Counter(row.work for row in rows)
    return sorted(rows, key=lambda r: (-sizes[r.work], r.work.name, reading_order(r.label), r.key))


def _row(
    work: Work,
    key: str,
    cited: Sequence[tuple[Source, Claim | Observation]],
    observed: Mapping[Observation, Observed],
    results: Mapping[Claim, Result],
) -> Row:
    label = min((source for source, _ in cited), key=lambda s: s.role != "printed").label
    citations = dict.fromkeys((s.role, item) for s, item in cited if isinstance(item, Claim))
    measured = {item: None for s, item in cited if isinstance(item, Observation) and _decides(s)}
    needed = {claim: results[claim] for role, claim in citations if role != "related"}
    return Row(work, key, label, tuple(citations), tuple(observed[o] for o in measured), needed)


def observe(observation: Observation) -> Observed:
    try:
        comparisons = tuple(observation.function())
        if not all(isinstance(item, Comparison) for item in comparisons):
            raise QifproofError(f"{observation.id} must yield only Comparison(...)")
    except (Exception, SystemExit) as error:
        raise explain(error, observation.location) from None
    return Observed(observation, comparisons)


def reading_order(label: str) -> list[str | int]:
    """Lemma 2 comes before Lemma 10."""
    parts = enumerate(re.split(r"([0-9]{1,9})", label.casefold()))
    return [int(part) if index % 2 else part for index, part in parts]


def tally(rows: Iterable[Row]) -> dict[Status, int]:
    counts = Counter(row.status for row in rows)
    return {status: counts[status] for status in MEANINGS if counts[status]}
