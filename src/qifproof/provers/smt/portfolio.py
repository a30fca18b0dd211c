"""What both solvers' workers do with a script: try each query under several configurations."""

import time
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol

from qifproof.provers.smt.script import Query, Section

# Linear reasoning ends by itself, so cutting it short would only mean starting again.
_SECONDS_A_LINEAR_QUERY = 2.0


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
    """A solver that has read the prelude. Its configuration "linear" never answers `sat`."""

    configurations: Sequence[str]

    def define(self, definitions: str) -> None: ...

    def check(self, condition: str, configuration: str, seconds: float) -> Answer: ...


def allowance(section: Section, seconds: float) -> float:
    """The time for a section, when each configuration gets `seconds` for a query."""
    return sum(2 * seconds + query.linear * _SECONDS_A_LINEAR_QUERY for query in section.queries)


def answer_sections(
    start: Callable[[], Solver], sections: Sequence[Section], seconds: float
) -> list[Answer]:
    """An answer for each section in turn, up to the first that is `sat`."""
    solver, answers = start(), []
    for section in sections:
        solver.define(section.definitions)
        deadline = time.monotonic() + allowance(section, seconds)
        each = (_answer(solver, query, seconds, deadline) for query in section.queries)
        answers.append(next((a for a in each if a.status != "unsat"), Answer("unsat")))
        if answers[-1].status == "sat":
            break
    return answers


def _answer(solver: Solver, query: Query, seconds: float, deadline: float) -> Answer:
    answer = Answer("unknown", reason="out of time")
    for configuration in (
        ["linear", *solver.configurations] if query.linear else solver.configurations
    ):
        left = deadline - time.monotonic()
        if answer.status == "unknown" and left > 0:
            limit = left if configuration == "linear" else min(seconds, left)
            answer = solver.check(query.condition, configuration, limit)
    return answer
