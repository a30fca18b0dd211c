"""What repairing a claim yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, overload

from qifproof.lemmas.lemma import Claim
from qifproof.provers.sampling.points import Sizes
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.results import Result, Verdict

Kind = Literal["strictness", "hypothesis", "size", "bound", "direction", "order"]


@dataclass(frozen=True)
class Repair:
    """One change to a claim. It is true, as in `if repair:`, only if the changed claim is proved.

    `python` has the lines to put into the lemma. A bound has its value in `bound`, and `point`
    attains it. `attained` is None if it is not known whether any does.
    """

    kind: Kind
    python: tuple[str, ...]
    bound: str | None = None
    attained: bool | None = None
    point: Mapping[str, Any] | None = None
    # The changes as mathematics, and what else is known of them.
    _mathematics: tuple[str, ...] = ()
    _remark: str = ""
    _results: tuple[Result, ...] = ()
    # The lemmas that state it, each at the `_sizes` if there are any.
    _drafts: tuple[Draft, ...] = ()
    _sizes: tuple[Sizes, ...] = ()

    @property
    def claims(self) -> tuple[Claim, ...]:
        """What was verified: the changed claim, or the claim at each size."""
        return tuple(result.claim for result in self._results)

    @property
    def verdict(self) -> Verdict:
        return "proved" if all(self._results) else "unknown"

    @property
    def certified(self) -> bool:
        return all(result.certified for result in self._results)

    @property
    def label(self) -> str:
        return "proved" if self.certified else "proved (solvers only)" if self else "conjecture"

    @property
    def change(self) -> str:
        """As mathematics. It starts with its label, unless it is certified."""
        text = ". ".join(filter(None, ["; ".join(self._mathematics), self._remark]))
        return text if self.certified else f"{self.label}: {text}"

    def to_json(self) -> dict[str, Any]:
        entry = {"kind": self.kind, "change": self.change, "certified": self.certified}
        of_a_bound = {"bound": self.bound, "attained": self.attained}
        return entry | of_a_bound if self.kind == "bound" else entry

    def __bool__(self) -> bool:
        return self.verdict == "proved"

    def __repr__(self) -> str:
        return f"<{self.kind}: {self.change}>"


@dataclass(frozen=True)
class Repairs(Sequence[Repair]):
    """The repairs of one claim, the proved ones first. `result` is that of the claim itself."""

    result: Result = field(repr=False)
    repairs: tuple[Repair, ...]

    @property
    def id(self) -> str:
        return self.result.id

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict

    def to_json(self) -> dict[str, Any]:
        repairs = [repair.to_json() for repair in self.repairs]
        return {"id": self.id, "verdict": self.verdict, "repairs": repairs}

    @overload
    def __getitem__(self, index: int) -> Repair: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Repair]: ...
    def __getitem__(self, index: int | slice) -> Repair | Sequence[Repair]:
        return self.repairs[index]

    def __len__(self) -> int:
        return len(self.repairs)

    def __repr__(self) -> str:
        return f"<{self.id}: {self.result.label}, with the repairs {list(self.repairs)}>"
