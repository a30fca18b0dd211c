"""What both solvers' workers do with a script: try each query under several configurations."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol

from qifproof.provers.smt.queries import DIRECT, Query, Section

# A slice is counted in a solver's own units of work, which load does not change. But some work
# goes uncounted, so the clock ends a check that takes this many times as long as it should.
OVERRUN = 2
# The share of a slice in which an easy query is answered.
_QUICK_SHARE = 1 / 5
# A query takes at most so many slices: a schedule's shares sum to 2, and a quick try may go first.
_SLICES_FOR_A_QUERY = 3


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


class Turn(NamedTuple):
    """A configuration of a solver, and the share of a slice that it gets."""

    configuration: str
    share: float


class Backend(Protocol):
    """A solver that has read the prelude. Its configurations are tried as `schedule` has them."""

    schedule: Sequence[Turn]

    def define(self, definitions: str) -> None: ...

    def check_linearly(self, condition: str) -> Answer:
        """With each product as one more unknown. So it never answers `sat`."""

    def check(self, condition: str, configuration: str, seconds: float) -> Answer: ...


def allowance(section: Section, seconds: float) -> float:
    """The most time that a section may need, with a slice of `seconds` for each query."""
    most = _SLICES_FOR_A_QUERY * OVERRUN * seconds
    return sum(math.inf if query.linear else most for query in section.queries)


def answer_sections(
    start: Callable[[], Backend], sections: Sequence[Section], seconds: float
) -> list[Answer]:
    """An answer for each section in turn, up to the first that is `sat`.

    The last section is mostly the hardest. If that stalls, the claim needs a guide or another round
    in any case. So the direct sections before it get only a quick try until it is decided.
    """
    solver, answers = start(), list[Answer]()
    for section in sections:
        solver.define(section.definitions)
        can_wait = section.route == DIRECT and section is not sections[-1]
        share = _QUICK_SHARE if can_wait or section.tentative else 1
        answers.append(_answer_section(solver, section, share * seconds))
        if answers[-1].status == "sat":
            break
    if answers[-1].status == "unknown":
        return answers
    for place, section in enumerate(sections[: len(answers) - 1]):
        if answers[place].status == "unknown" and section.route == DIRECT:
            answers[place] = _answer_section(solver, section, seconds)
            if answers[place].status == "sat":
                return answers[: place + 1]
            if answers[place].status == "unknown":
                break
    return answers


def _answer_section(solver: Backend, section: Section, seconds: float) -> Answer:
    """`unsat` if every query is; otherwise the first other answer."""
    answers = (_answer_query(solver, query, seconds) for query in section.queries)
    return next((answer for answer in answers if answer.status != "unsat"), Answer("unsat"))


def _answer_query(solver: Backend, query: Query, seconds: float) -> Answer:
    # Linear reasoning ends by itself, so cutting it short would only mean starting again.
    answer = solver.check_linearly(query.condition) if query.linear else Answer("unknown")
    for configuration, share in solver.schedule:
        if answer.status == "unknown":
            answer = solver.check(query.condition, configuration, share * seconds)
    return answer
