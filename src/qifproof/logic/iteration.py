"""Watching the author's loops over whole tables."""

import sys
from collections.abc import Iterator
from typing import Any

from qifproof.logic.doubts import Iteration
from qifproof.logic.recording import active_recording
from qifproof.logic.runs import is_authors


def iterated(entries: Iterator[Any], length: int) -> Iterator[Any]:
    """For the `__iter__` of a whole table, row, column or axis."""
    log, frame = active_recording(), sys._getframe(1)
    while frame.f_code.co_name in ("__iter__", "__reversed__") and frame.f_back:
        frame = frame.f_back
    # Whoever calls islice() means to cut something short.
    if not (log and is_authors(frame.f_globals)) or "islice" in frame.f_code.co_names:
        return entries
    waiting = [other for other in log.doubts.unstarted if other.frame is frame and not other.taken]
    new = Iteration(entries, length, frame, list(waiting), log.doubts)
    for other in waiting:
        other.beside.append(new)
    log.doubts.unstarted = [*waiting, new]
    return new
