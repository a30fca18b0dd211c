"""The log of hypotheses and obligations that a lemma leaves while it runs on terms."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

from qifproof.arithmetic.statement import StepKind
from qifproof.errors import QifproofError

if TYPE_CHECKING:
    from qifproof.arithmetic.terms import Call, Formula, Term


class Location(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, eq=False)
class Entry:
    """One step as its author wrote it. A `use` has a call and its terms, and no condition."""

    kind: StepKind
    condition: Formula | None
    description: str
    location: Location
    call: Call | None = None
    arguments: tuple[Term, ...] = ()
    by_author: bool = False


class Remark(NamedTuple):
    """A line at which a claim may say less than its author meant."""

    location: Location
    text: str

    def __str__(self) -> str:
        return f"{self.location}: {self.text}"


@dataclass(eq=False)
class Recording:
    """`conditions` are all that were built. `foreign` says that NumPy or sympy gave a number.

    `home` stands in for `outside`, the line that asked for the run, which is not the lemma's.
    """

    home: Location | None = None
    outside: Location | None = None
    variables: list[Term] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    slips: list[tuple[Location, str]] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    conditions: list[tuple[Formula, Location]] = field(default_factory=list)
    size: int = 0
    foreign: bool = False


_LIBRARIES = {"qifproof", "numpy", "scipy", "sympy", *sys.stdlib_module_names}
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
    return module.get("__name__", "").partition(".")[0] not in _LIBRARIES


def caller() -> Location:
    """The innermost line that is the user's rather than a library's."""
    frame: FrameType | None = sys._getframe(1)
    while frame is not None and not is_authors(frame.f_globals):
        frame = frame.f_back
    found = (
        Location(frame.f_code.co_filename, frame.f_lineno) if frame else Location("<unknown>", 0)
    )
    log = active_recording()
    return log.home if log and log.home and found == log.outside else found


def _called_by_author() -> bool:
    """Whether the author called the module that called this one, rather than the kernel."""
    frame = inner = sys._getframe(2)
    while frame.f_globals is inner.f_globals and frame.f_back:
        frame = frame.f_back
    return is_authors(frame.f_globals)


def remark(text: str) -> None:
    if (log := active_recording()) and _called_by_author():
        log.remarks.append(Remark(caller(), text))


def slip(message: str) -> QifproofError:
    """An error to raise. It is logged too, so that a lemma's `except` cannot hide it."""
    if log := active_recording():
        log.slips.append((caller(), message))
    return QifproofError(message)


@contextmanager
def adding_no_hypothesis(message: str) -> Iterator[None]:
    """Refuse an `assume` in code whose hypotheses the reader of the claim would not expect."""
    log = active_recording()
    start = len(log.entries) if log else 0
    yield
    added = [entry for entry in log.entries[start:] if entry.kind == "assume"] if log else []
    if added:
        raise slip(message.format(assumption=f"the assume() at {added[0].location}"))


def record(kind: StepKind, condition: Formula, description: str) -> None:
    log = active_recording()
    if log is None:
        raise slip("a term was used after its lemma returned; do not keep terms in globals")
    log.entries.append(Entry(kind, condition, description, caller(), by_author=_called_by_author()))
