"""Signs, seen while a lemma runs, that Python made it say something other than it seems to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any, NamedTuple

from qifproof.logic.runs import Location, caller


class Misstatement(NamedTuple):
    """A line at which Python made a claim say something other than it seems to."""

    location: Location
    text: str

    def __str__(self) -> str:
        return f"{self.location}: {self.text}"


@dataclass(eq=False)
class Doubts:
    """What a run showed of `misstatements`, and what may turn out to be one once it is over.

    `decisions` are the plain truth values that the author gave for conditions, each with whether
    it was seen to compare two exact numbers. `empty` are the calls that got no condition from a
    range, and `filled` the calls that got some. `cut_short` has the longer table of each `zip`,
    and `wraps` the lines at which an index fell below 0.
    `frames` are the author's calls that made a term of the claim.
    """

    misstatements: list[Misstatement] = field(default_factory=list)
    decisions: dict[Misstatement, bool] = field(default_factory=dict)
    empty: dict[tuple[CodeType, int], Misstatement] = field(default_factory=dict)
    filled: set[tuple[CodeType, int]] = field(default_factory=set)
    unstarted: list[Iteration] = field(default_factory=list)
    cut_short: list[tuple[Iteration, Misstatement]] = field(default_factory=list)
    wraps: dict[Location, None] = field(default_factory=dict)
    frames: list[FrameType] = field(default_factory=list)


@dataclass(eq=False)
class Iteration(Iterator[Any]):
    """A loop over a whole table, watched for a `zip` that cuts the longer one short.

    `beside` are those that the same call of the author's had opened, but not yet started.
    """

    entries: Iterator[Any]
    length: int
    frame: FrameType
    beside: list[Iteration]
    doubts: Doubts
    taken: int = 0

    def __next__(self) -> Any:
        if self.taken == self.length:
            self._check_the_others()
        self.taken += 1
        return next(self.entries)

    def _check_the_others(self) -> None:
        # A `zip` has taken as many from each, and one more from those that come earlier in it.
        in_step = (other for other in self.beside if other.taken - self.length in (0, 1))
        longer = next((other for other in in_step if other.length > self.length), None)
        if longer:
            text = (
                f"zip() stops at the shorter of two tables, which have {self.length} and "
                f"{longer.length} entries. If that is meant, slice the longer one: "
                f"[:{self.length}]."
            )
            self.doubts.cut_short.append((longer, Misstatement(caller(), text)))

    @property
    def has_ended(self) -> bool:
        return self.taken > self.length
