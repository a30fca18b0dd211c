"""The names that a lemma's author gave to its terms, as in `alpha, beta = flows(joint)`.

A trace forgets them, so the lemma is run once more and watched. A name only ever abbreviates
a term whose definition is printed, so it cannot change a statement.
"""

from __future__ import annotations

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

from qifproof.arithmetic.recording import is_authors, recording
from qifproof.arithmetic.terms import Expression, Formula, Term
from qifproof.notation.graph import Equation, is_table

if TYPE_CHECKING:
    from qifproof.claims.tracing import Trace


class Local(NamedTuple):
    """A local variable of the lemma itself if `own`, or else of a function that it calls."""

    name: str
    value: Any
    own: bool


def as_authored(traced: Trace) -> tuple[list[Local], list[Equation]]:
    """The names, the lemma's own first; and the tables that it compares whole."""
    # A thread of its own leaves the caller's profiler in place.
    with ThreadPoolExecutor(1) as thread:
        names, equations = thread.submit(_watch, traced).result()
    return sorted(names, key=lambda local: not local.own), equations


def _watch(traced: Trace) -> tuple[list[Local], list[Equation]]:
    claim, names, equations = traced.claim, list[Local](), list[Equation]()

    def on_event(frame: FrameType, event: str, result: object) -> None:
        if event != "return":
            return
        if _is_authors(frame):
            own = frame.f_code is claim.definition.__code__
            for name, value in sorted(frame.f_locals.items(), key=lambda item: item[0]):
                if name[0] != "_" and (isinstance(value, Expression) or is_table(value)):
                    names.append(Local(name, value, own))
        elif frame.f_code.co_qualname == "Table.__eq__" and isinstance(result, Formula):
            equations.append(Equation(frame.f_locals["self"], frame.f_locals["other"], result))

    # A lemma that divides by the constant 0, or that cannot run twice, only loses its names.
    with recording(), suppress(Exception):
        given = claim.arguments([Term("var", value=name) for name in traced.statement.variables])
        arguments = {name: v.written_as(name) if is_table(v) else v for name, v in given.items()}
        sys.setprofile(on_event)
        try:
            claim.function(**arguments)
        finally:
            sys.setprofile(None)
    return names, equations


def _is_authors(frame: FrameType) -> bool:
    return is_authors(frame.f_globals) and not frame.f_code.co_name.startswith("<")
