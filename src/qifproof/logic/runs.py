"""One run of a lemma on terms: where its author's code is, and what that code has misused."""

import sys
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from types import FrameType
from typing import Any, NamedTuple

from qifproof.errors import QifproofError

_LIBRARIES = {"qifproof", "numpy", "scipy", "sympy", *sys.stdlib_module_names}
_LANGUAGE = (
    "qifproof.logic.",
    "qifproof.lemmas.lemma",
    "qifproof.lemmas.steps",
    "qifproof.lemmas.quantifiers",
)


class Location(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(eq=False)
class Run:
    """`size` counts the expressions that it has made, and `conditions` are those that are such.

    `home` stands in for `outside`, the line that asked for the run, which is not the lemma's.
    `frames` are the author's calls that made a term: their locals are the names that it was given.
    """

    home: Location | None = None
    outside: Location | None = None
    misuses: list[tuple[Location, str]] = field(default_factory=list)
    conditions: list[tuple[Any, Location]] = field(default_factory=list)
    frames: dict[FrameType, None] = field(default_factory=dict)
    size: int = 0


ACTIVE: ContextVar[Run | None] = ContextVar("run", default=None)
active_run = ACTIVE.get


def is_authors(module: Mapping[str, Any]) -> bool:
    """Whether these are the globals of the user's code."""
    return _is_authors(module.get("__name__", ""))


@cache
def _is_authors(module: str) -> bool:
    return module.partition(".")[0] not in _LIBRARIES


def authors_frame() -> FrameType | None:
    """The innermost call that is the user's rather than a library's."""
    frame: FrameType | None = sys._getframe(1)
    while frame is not None and not _is_authors(frame.f_globals.get("__name__", "")):
        frame = frame.f_back
    return frame


def caller() -> Location:
    """The line that it is at."""
    frame = authors_frame()
    found = (
        Location(frame.f_code.co_filename, frame.f_lineno) if frame else Location("<unknown>", 0)
    )
    log = active_run()
    if log and found == log.outside:
        return log.home or found
    if log and frame:
        log.frames[frame] = None
    return found


def is_called_by_author() -> bool:
    """Whether the author called the operation that is running, rather than the kernel."""
    frame = sys._getframe(1)
    while frame.f_globals.get("__name__", "").startswith(_LANGUAGE) and frame.f_back:
        frame = frame.f_back
    return is_authors(frame.f_globals)


def misuse(message: str) -> QifproofError:
    """An error to raise. It is logged too, so that a lemma's `except` cannot hide it."""
    if log := active_run():
        log.misuses.append((caller(), message))
    return QifproofError(message)
