"""The names that a lemma's author gave to its terms, as in `alpha, beta = flows(joint)`.

A name only ever abbreviates a term whose definition is printed, so it cannot change a statement.
"""

from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

from qifproof.kernel.tables import Table
from qifproof.lemmas import running, tracing
from qifproof.logic.axes import Index
from qifproof.logic.expressions import Expression, IndexTerm
from qifproof.logic.runs import is_authors


class Local(NamedTuple):
    """A local variable of the lemma itself if `own`, or else of a function that it calls."""

    name: str
    value: Any
    own: bool


def as_authored(traced: tracing.Trace) -> list[Local]:
    """The lemma's own first. Of a lambda, only the indices that it was given."""
    names = [
        Local(name, value, frame.f_code is traced.claim.definition.__code__)
        for frame in _frames(traced)
        for name, given in sorted(frame.f_locals.items(), key=lambda item: item[0])
        for value in [given.parts[0] if _is_single(given) else given]
        if name.isidentifier() and name[0] != "_"
        if isinstance(value, IndexTerm if frame.f_code.co_name[0] == "<" else Expression | Table)
    ]
    return sorted(names, key=lambda local: not local.own)


def own_locals(traced: tracing.Trace) -> dict[str, Any]:
    """Those of the lemma's own function, when it returned."""
    frames = (f for f in _frames(traced) if f.f_code is traced.claim.definition.__code__)
    return {name: value for frame in frames for name, value in frame.f_locals.items()}


def _is_single(value: object) -> bool:
    return isinstance(value, Index) and len(value.parts) == 1


def _frames(traced: tracing.Trace) -> list[FrameType]:
    """Those that made a term, and their callers, which may have named it. None is of a hint."""
    hints = traced.claim.by and traced.claim.by.__code__
    stacks = (list(_callers(frame))[::-1] for frame in traced.log.frames)
    stated = (stack for stack in stacks if not stack or stack[0].f_code is not hints)
    return list({frame: None for stack in stated for frame in stack})


def _callers(frame: FrameType | None) -> Iterator[FrameType]:
    while frame and frame.f_globals is not vars(running):
        if is_authors(frame.f_globals):
            yield frame
        frame = frame.f_back
