"""The names that a lemma's author gave to its terms, as in `alpha, beta = flows(joint)`.

A name only ever abbreviates a term whose definition is printed, so it cannot change a statement.
"""

from typing import Any, NamedTuple

from qifproof.kernel.tables import Table
from qifproof.lemmas.tracing import Trace
from qifproof.logic.terms import Expression


class Local(NamedTuple):
    """A local variable of the lemma itself if `own`, or else of a function that it calls."""

    name: str
    value: Any
    own: bool


def as_authored(traced: Trace) -> list[Local]:
    """The lemma's own first."""
    names = [
        Local(name, value, frame.f_code is traced.claim.definition.__code__)
        for frame in traced.log.frames
        if not frame.f_code.co_name.startswith("<")
        for name, value in sorted(frame.f_locals.items(), key=lambda item: item[0])
        if name[0] != "_" and isinstance(value, Expression | Table)
    ]
    return sorted(names, key=lambda local: not local.own)
