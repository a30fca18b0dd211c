"""The log of hypotheses and obligations that a lemma leaves while it runs on terms."""

from __future__ import annotations

import sys
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

from qifproof.errors import QifproofError
from qifproof.logic.statement import Size, StepKind

if TYPE_CHECKING:
    from qifproof.logic.iteration import Iteration
    from qifproof.logic.terms import Call, Expression, Formula, IndexTerm, Term


class Location(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Argument(NamedTuple):
    """An entry of a table that is given to `use`, with an index for each named size."""

    term: Term
    indices: tuple[IndexTerm, ...] = ()


@dataclass(frozen=True, eq=False)
class Entry:
    """One step as its author wrote it. An `implicit` one is of a divisor, or of a table built.

    A `use` has no condition. It has a call, the terms of its arguments, the axis for each of the
    lemma's named sizes, and the indices of the binders that it is `within`.
    """

    kind: StepKind
    condition: Formula | None
    description: str
    location: Location
    by_author: bool = False
    implicit: bool = False
    call: Call | None = None
    arguments: tuple[Argument, ...] = ()
    axes: tuple[tuple[Size, ...], ...] = ()
    within: tuple[IndexTerm, ...] = ()


class Equation(NamedTuple):
    """Two tables compared with ==, and the condition on their entries that came of it."""

    left: Any
    right: Any
    entrywise: Expression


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
class Recording:
    """`conditions` are all that were built. `foreign` says that NumPy or sympy gave a number.

    `home` stands in for `outside`, the line that asked for the run, which is not the lemma's.
    `depth` counts the binders whose functions are running, and `binding` has their named indices.
    `frames` are the author's calls that made a term: their locals are the names that it was given.
    `lambdas` are the lines at which the author's functions ran on a named size; those in `repeated`
    run twice. `spared` are expressions that need be no part of the claim.
    `of_distances` are the entries that say that an argument of a distance is a distribution.
    On the lines in `unwrapped`, an index that falls below 0 is taken to be 0.
    """

    home: Location | None = None
    outside: Location | None = None
    variables: list[Term] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    hints: list[Entry] = field(default_factory=list)
    misuses: list[tuple[Location, str]] = field(default_factory=list)
    doubts: Doubts = field(default_factory=Doubts)
    conditions: list[tuple[Formula, Location]] = field(default_factory=list)
    equations: list[Equation] = field(default_factory=list)
    frames: dict[FrameType, None] = field(default_factory=dict)
    lambdas: dict[Location, None] = field(default_factory=dict)
    repeated: Container[Location] = ()
    spared: list[Expression] = field(default_factory=list)
    binding: tuple[IndexTerm, ...] = ()
    depth: int = 0
    size: int = 0
    foreign: bool = False
    of_distances: list[Entry] = field(default_factory=list)
    unwrapped: Container[Location] = ()


_LIBRARIES = {"qifproof", "numpy", "scipy", "sympy", *sys.stdlib_module_names}
_LANGUAGE = ("qifproof.logic.", "qifproof.lemmas.lemma", "qifproof.lemmas.steps")
_active: ContextVar[Recording | None] = ContextVar("recording", default=None)
active_recording = _active.get


@contextmanager
def recording(home: Location | None = None) -> Iterator[Recording]:
    log = Recording(home, outside=caller())
    token = _active.set(log)
    try:
        yield log
    finally:
        _active.reset(token)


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
    log = active_recording()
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
    if log := active_recording():
        log.misuses.append((caller(), message))
    return QifproofError(message)


@contextmanager
def adding_no_hypothesis(message: str) -> Iterator[None]:
    """Refuse an `assume` in code whose hypotheses the reader of the claim would not expect."""
    log = active_recording()
    start = len(log.entries) if log else 0
    yield
    added = [entry for entry in log.entries[start:] if entry.kind == "assume"] if log else []
    if added:
        raise misuse(message.format(assumption=f"the assume() at {added[0].location}"))
