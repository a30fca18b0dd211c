"""The author's loops over whole tables, watched for a `zip` that cuts the longer one short."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from types import FrameType
from typing import Any

from qifproof.logic.recording import Misstatement, active_recording, caller, is_authors


@dataclass(eq=False)
class Iteration(Iterator[Any]):
    """`beside` are those that the same call of the author's had opened, but not yet started."""

    entries: Iterator[Any]
    length: int
    frame: FrameType
    beside: list["Iteration"]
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
        if longer and (log := active_recording()):
            text = (
                f"zip() stops at the shorter of two tables, which have {self.length} and "
                f"{longer.length} entries. If that is meant, slice the longer one: "
                f"[:{self.length}]."
            )
            log.doubts.cut_short.append((longer, Misstatement(caller(), text)))

    @property
    def has_ended(self) -> bool:
        return self.taken > self.length


def iterated(entries: Iterator[Any], length: int) -> Iterator[Any]:
    """For the `__iter__` of a whole table, row, column or axis."""
    log, frame = active_recording(), sys._getframe(1)
    while frame.f_code.co_name in ("__iter__", "__reversed__") and frame.f_back:
        frame = frame.f_back
    # Whoever calls islice() means to cut something short.
    if not (log and is_authors(frame.f_globals)) or "islice" in frame.f_code.co_names:
        return entries
    waiting = [other for other in log.doubts.unstarted if other.frame is frame and not other.taken]
    new = Iteration(entries, length, frame, list(waiting))
    for other in waiting:
        other.beside.append(new)
    log.doubts.unstarted = [*waiting, new]
    return new
