"""The status of each passage. This is the only place that assigns one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from qifproof.audit.passages import Citation, Order, Passage, passages
from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.observation import Comparison, Observation
from qifproof.lemmas.sources import Role, Source, Work
from qifproof.lemmas.tracing import LemmaError, explain
from qifproof.verification.results import Result

Status = Literal[
    "holds",
    "reproduced",
    "remark",
    "unknown",
    "flawed-proof",
    "needs-condition",
    "false",
    "not-reproduced",
    "not-checked",
]
MEANINGS: dict[Status, str] = {
    "holds": "our statement of it is proved",
    "reproduced": "the printed figures agree with those measured",
    "remark": "a reading of ours fails, which the text does not force",
    "unknown": "not decided",
    "flawed-proof": "proved, but a step of its printed proof is refuted",
    "needs-condition": "undefined for some inputs, and proved once amended",
    "false": "our statement of it has a counterexample",
    "not-reproduced": "a printed figure differs from the one measured",
    "not-checked": "claims extend it, and none states it",
}
FAILS = ("refuted", "undefined")
_MAY_FAIL = ("printed", "reading", "step")
_ASIDE = ("extension", "related")  # These roles have no effect on a status.


class Observed(NamedTuple):
    observation: Observation
    comparisons: tuple[Comparison, ...]

    @property
    def differences(self) -> list[Comparison]:
        return [comparison for comparison in self.comparisons if not comparison.agrees]


class Extension(NamedTuple):
    """A claim that goes beyond a passage. The passage's author did not make it."""

    result: Result

    @property
    def outcome(self) -> Literal["holds", "fails", "unknown"]:
        if self.result.verdict == "proved":
            return "holds"
        return "fails" if self.result.verdict in FAILS else "unknown"

    @property
    def label(self) -> str:
        return f"extension {self.outcome}"


@dataclass(frozen=True, eq=False)
class Row:
    """One passage, with the claims and observations that cite it.

    `results` has the claims that decide its status, and so no extension and no related claim.
    """

    passage: Passage
    observed: tuple[Observed, ...]
    results: Mapping[Claim, Result]
    extensions: tuple[Extension, ...]

    @property
    def work(self) -> Work:
        return self.passage.work

    @property
    def key(self) -> str:
        return self.passage.key or ""

    @property
    def label(self) -> str:
        return self.passage.label

    @property
    def cited(self) -> Sequence[Citation]:
        return self.passage.cited

    @property
    def is_checked(self) -> bool:
        """Whether anything bears on the passage itself."""
        return bool(self.results or self.observed)

    @cached_property
    def place(self) -> tuple[int, Order, Order]:
        return self.passage.place

    @cached_property
    def citations(self) -> list[tuple[Role, Claim]]:
        return list({(s.role, item): None for s, item in self.cited if isinstance(item, Claim)})

    def having(self, role: Role, *verdicts: str) -> list[Result]:
        """The results of the claims in this role, with one of these verdicts if any is given."""
        found = [self.results[claim] for its_role, claim in self.citations if its_role == role]
        return [result for result in found if result.verdict in verdicts] if verdicts else found

    @cached_property
    def undecided(self) -> list[str]:
        """What keeps the row from being settled, in words."""
        return list(dict.fromkeys(self._undecided()))

    def _undecided(self) -> Iterator[str]:
        for role, claim in self.citations:
            if role in _ASIDE:
                continue
            verdict = self.results[claim].verdict
            if verdict != "proved" and not (role in _MAY_FAIL and verdict in FAILS):
                yield f"{claim.id} is {verdict}" + f", but is cited as a {role}" * (
                    verdict in FAILS
                )
        for observation, comparisons in self.observed:
            if not comparisons:
                yield f"{observation.id} compares nothing"
        if self.is_checked and not (self._is_stated or self.having("disproof") or self.observed):
            yield "no claim states the passage"
        if self.having("printed", "undefined") and not (self._is_false or self._is_corrected):
            yield "it is undefined for some inputs, and no correction is proved"

    @property
    def _is_stated(self) -> bool:
        return bool(self.having("printed") or self.having("reading"))

    @property
    def _printed_figures(self) -> list[Observed]:
        """Without those that only our reading of the passage compares."""
        stated = [item for source, item in self.cited if source.role not in ("reading", "related")]
        return [each for each in self.observed if each.observation in stated]

    @property
    def _is_false(self) -> bool:
        return bool(self.having("printed", "refuted") or self.having("disproof", "proved"))

    @property
    def _is_corrected(self) -> bool:
        return bool(self.having("correction", "proved"))

    @cached_property
    def status(self) -> Status:
        if not self.is_checked:
            return "not-checked"
        # No further verdict could make a refuted passage true, unless the checks are at odds.
        conflict = any(result.verdict == "conflict" for result in self.results.values())
        if self._is_false and not conflict:
            return "false"
        if self.undecided:
            return "unknown"
        if self.having("printed", "undefined"):
            return "needs-condition"
        if any(each.differences for each in self._printed_figures):
            return "not-reproduced"
        if self.having("step", *FAILS):
            return "flawed-proof"
        if self.having("printed"):
            return "holds"
        doubted = self.having("reading", *FAILS) or any(o.differences for o in self.observed)
        if doubted and not self._printed_figures:
            return "remark"
        return "holds" if self.having("reading", "proved") else "reproduced"

    @property
    def fails(self) -> bool:
        return self.status in ("false", "needs-condition", "flawed-proof", "not-reproduced")

    @property
    def failures(self) -> list[Result]:
        """The claims that make it fail: our statements of it, or else the steps of its proof."""
        return self.having("step" if self.status == "flawed-proof" else "printed", *FAILS)

    @property
    def notes(self) -> list[str]:
        uncorrected = self.status == "false" and not self._is_corrected
        return [*self.undecided, *["no correction is proved"] * uncorrected]

    @property
    def ids(self) -> list[str]:
        cited = [claim.id for _, claim in self.citations]
        return list(dict.fromkeys(cited + [observation.id for observation, _ in self.observed]))

    @property
    def telling(self) -> Claim | Observation:
        """The claim or observation that says most about the status."""
        failing = *self.failures, *self.having("disproof", "proved")
        doubted = self.having("reading", *FAILS) if self.status == "remark" else []
        stated = *self.having("printed"), *self.having("reading")
        candidates: list[Claim | Observation] = [result.claim for result in (*failing, *doubted)]
        candidates += [each.observation for each in self.observed if each.differences]
        candidates += [result.claim for result in stated]
        own = [item for source, item in self.cited if source.role != "extension"]
        return next(iter(candidates), own[-1] if self.is_checked else self.cited[0][1])


def deciding(claims: Iterable[Claim]) -> list[Claim]:
    """The claims whose verdict the ledger needs: for a status, or as an extension's outcome."""
    return [claim for claim in claims if any(map(_is_listed, claim.sources))]


def _decides(source: Source) -> bool:
    return source.work is not None and source.role not in _ASIDE


def _is_listed(source: Source) -> bool:
    return _decides(source) or source.role == "extension"


def ledger(
    claims: Sequence[Claim], observations: Sequence[Observation], results: Mapping[Claim, Result]
) -> list[Row]:
    """A row for each passage that is cited: the most cited work first, and each in its order."""
    observed = {item: observe(item) for item in observations if any(map(_decides, item.sources))}
    rows = [_row(passage, observed, results) for passage in passages([*claims, *observations])]
    sizes = Counter(row.work for row in rows if row.is_checked)
    return sorted(rows, key=lambda r: (-sizes[r.work], r.work.name, r.place, r.key))


def _row(
    passage: Passage, observed: Mapping[Observation, Observed], results: Mapping[Claim, Result]
) -> Row:
    cited = passage.cited
    measured = {item: None for s, item in cited if isinstance(item, Observation) and _decides(s)}
    needed = {item: results[item] for s, item in cited if isinstance(item, Claim) and _decides(s)}
    extending = {item: None for source, item in cited if source.role == "extension"}
    extensions = tuple(_extension(item, results) for item in extending)
    return Row(passage, tuple(observed[o] for o in measured), needed, extensions)


def _extension(item: Claim | Observation, results: Mapping[Claim, Result]) -> Extension:
    if isinstance(item, Observation):
        advice = "cite it with states(), reads() or see()"
        raise LemmaError(item.location, f"only a lemma can extend a passage; {advice}")
    return Extension(results[item])


def observe(observation: Observation) -> Observed:
    try:
        comparisons = tuple(observation.function())
        if not all(isinstance(item, Comparison) for item in comparisons):
            raise QifproofError(f"{observation.id} must yield only Comparison(...)")
    except (Exception, SystemExit) as error:
        raise explain(error, observation.location) from None
    return Observed(observation, comparisons)


def tally(rows: Iterable[Row]) -> dict[Status, int]:
    counts = Counter(row.status for row in rows)
    return {status: counts[status] for status in MEANINGS if counts[status]}
