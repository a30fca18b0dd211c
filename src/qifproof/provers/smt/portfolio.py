"""What both solvers' workers do with a script: try each query under several configurations."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol

from qifproof.provers.smt.script import Query, Section

# A slice is counted in a solver's own units of work, which load does not change. But some work
# goes uncounted, so the clock ends a check that takes this many times as long as it should.
OVERRUN = 2
# After a stall, the next section gets this share of the slice, down to the least.
_AFTER_A_STALL, _LEAST_SHARE = 1 / 2, 1 / 4


class RealRoot(NamedTuple):
    """The root of Σ coefficients[i]·xⁱ between two rationals."""

    coefficients: tuple[Fraction, ...]
    low: Fraction
    high: Fraction


Model = tuple[Fraction | RealRoot, ...]


class Answer(NamedTuple):
    """Only `sat` comes with a model: what a solver offers after `unknown` means nothing."""

    status: Literal["unsat", "sat", "unknown"]
    model: Model = ()
    reason: str = ""


class Solver(Protocol):
    """A solver that has read the prelude. Its configuration "linear" never answers `sat`.

    `schedule` has the other configurations in turn, each with its share of a slice.
    """

    schedule: Sequence[tuple[str, float]]

    def define(self, definitions: str) -> None: ...

    def check(self, condition: str, configuration: str, seconds: float | None) -> Answer: ...


def allowance(section: Section, seconds: float) -> float:
    """The most time that a section may need, with a slice of `seconds` for each query."""
    return sum(math.inf if query.linear else 2 * OVERRUN * seconds for query in section.queries)


def answer_sections(
    start: Callable[[], Solver], sections: Sequence[Section], seconds: float
) -> list[Answer]:
    """An answer for each section in turn, up to the first that is `sat`."""
    solver, answers, share = start(), [], 1.0
    for section in sections:
        solver.define(section.definitions)
        each = (_answer(solver, query, share * seconds) for query in section.queries)
        answers.append(next((a for a in each if a.status != "unsat"), Answer("unsat")))
        if answers[-1].status == "sat":
            break
        if answers[-1].status == "unknown":
            # The claim needs a guide or another round now, whatever becomes of the rest.
            share = max(_LEAST_SHARE, share * _AFTER_A_STALL)
    return answers


def _answer(solver: Solver, query: Query, seconds: float) -> Answer:
    # Linear reasoning ends by itself, so cutting it short would only mean starting again.
    answer = solver.check(query.condition, "linear", None) if query.linear else Answer("unknown")
    for configuration, share in solver.schedule:
        if answer.status == "unknown":
            answer = solver.check(query.condition, configuration, share * seconds)
    return answer
