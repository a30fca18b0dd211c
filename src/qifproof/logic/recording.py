"""The log of hypotheses and obligations that a lemma leaves while it runs on terms."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, cast

from qifproof.logic.doubts import Doubts
from qifproof.logic.expressions import (
    GUARDED,
    Call,
    Expression,
    Formula,
    IndexTerm,
    value_of_constant,
)
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.runs import (
    ACTIVE,
    Location,
    Run,
    active_run,
    caller,
    is_called_by_author,
    misuse,
)
from qifproof.logic.statement import Size, StepKind


class Argument(NamedTuple):
    """An entry of a table that is given to `use`, with an index for each named size."""

    term: Expression
    indices: tuple[IndexTerm, ...] = ()


@dataclass(frozen=True, eq=False)
class Entry:
    """One step as its author wrote it. An `implicit` one is of a divisor, or of a table built.

    A `use` has no condition. It has a call, the terms of its arguments, the axis for each of the
    lemma's named sizes, the indices of the binders that it is `within`, and for each of the
    lemma's variables the formula that takes its place, if one does. A step of `calc` has
    the number of its `link`, from 1.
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
    formulas: tuple[Pattern | None, ...] = ()
    link: int | None = None


class Equation(NamedTuple):
    """Two tables compared with ==, and the condition on their entries that came of it."""

    left: Any
    right: Any
    entrywise: Expression


@dataclass(eq=False)
class Recording(Run):
    """A run with the steps that it has left. `foreign` says that NumPy or sympy gave a number.

    `depth` counts the binders whose functions are running, and `binding` has their named indices.
    `guards` are the conditions under which they run, from the outside in.
    `lambdas` are the lines at which the author's functions ran on a named size; those in `repeated`
    run twice. `spared` are expressions that need be no part of the claim.
    `of_distances` are the entries that say that an argument of a distance is a distribution.
    `of_variables` are those that a constant in the place of a variable would not bring.
    `calls` are those of named definitions, each with its result, the inner ones first.
    On the lines in `unwrapped`, an index that falls below 0 is taken to be 0.
    `chains` are the conditions that `calc` has returned, each with the line of its call.
    The `table_of_variables` knows the domain of each, and is there if the run is a lemma's.
    """

    variables: list[Any] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    hints: list[Entry] = field(default_factory=list)
    doubts: Doubts = field(default_factory=Doubts)
    equations: list[Equation] = field(default_factory=list)
    lambdas: dict[Location, None] = field(default_factory=dict)
    repeated: Container[Location] = ()
    spared: list[Expression] = field(default_factory=list)
    binding: tuple[IndexTerm, ...] = ()
    guards: tuple[Formula, ...] = ()
    depth: int = 0
    foreign: bool = False
    of_distances: list[Entry] = field(default_factory=list)
    of_variables: list[Entry] = field(default_factory=list)
    unwrapped: Container[Location] = ()
    calls: list[tuple[Call, Any]] = field(default_factory=list)
    chains: list[tuple[Formula, Location]] = field(default_factory=list)
    table_of_variables: Any = None


# Only `recording` starts a run.
active_recording = cast(Callable[[], Recording | None], active_run)


@contextmanager
def recording(home: Location | None = None) -> Iterator[Recording]:
    log = Recording(home, outside=caller())
    token = ACTIVE.set(log)
    try:
        yield log
    finally:
        ACTIVE.reset(token)


def record(kind: StepKind, condition: Formula, description: str, *, implicit: bool = False) -> None:
    """Log a step. Inside a binder's function, it is about every index that meets the guards."""
    log = active_recording()
    if log is None:
        raise misuse("a term was used after its lemma returned; do not keep terms in globals")
    if kind == "assume" and log.depth:
        raise misuse("assume() cannot be inside a lambda; write assume(for_all(xs, lambda x: ...))")
    for guard in reversed(log.guards):
        condition = Formula("implies", guard, condition, value=GUARDED)
    for index in reversed(log.binding):
        if id(index) in condition.free:
            condition = Formula("for_all", condition, value=index)
    entry = Entry(kind, condition, description, caller(), is_called_by_author(), implicit)
    log.entries.append(entry)


@contextmanager
def adding_no_hypothesis(message: str) -> Iterator[None]:
    """Refuse an `assume` in code whose hypotheses the reader of the claim would not expect."""
    log = active_recording()
    start = len(log.entries) if log else 0
    yield
    added = [entry for entry in log.entries[start:] if entry.kind == "assume"] if log else []
    if added:
        raise misuse(message.format(assumption=f"the assume() at {added[0].location}"))


@lru_cache(maxsize=64)
def failed_constant_step(log: Recording) -> Entry | None:
    """The first step before the conclusion that has no variable, and is false."""
    known: dict[int, Any] = {}
    for entry in log.entries:
        condition = entry.condition
        constant = entry.kind != "conclusion" and condition is not None and not condition.degree
        if constant and not value_of_constant(cast(Formula, condition), known):
            return entry
    return None


def fault_of_kept(expression: Expression) -> str | None:
    """A constant may outlive its run only if no step about constants failed in that run.

    Otherwise a cache could pass on a table without the obligation that shows it to be invalid.
    """
    log = cast(Recording | None, expression.log)
    if not (log and (step := failed_constant_step(log))):
        return None
    return (
        f"a cache kept a constant from a run in which it is false that {step.description} "
        f"({step.location}); mend that line, or drop the cache"
    )
