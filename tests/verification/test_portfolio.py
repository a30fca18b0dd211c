"""How a solver's worker divides a slice among the sections of a script."""

import os
import sys

import pytest

from qifproof.provers.smt.forking import within
from qifproof.provers.smt.portfolio import Answer, answer_sections
from qifproof.provers.smt.queries import DIRECT, Query, Section

forks = pytest.mark.skipif(sys.platform == "win32", reason="it cannot fork")


class Scripted:
    """A condition is the seconds that it needs, and then its answer."""

    schedule = (("only", 1),)

    def __init__(self):
        self.spent = 0

    def define(self, definitions):
        pass

    def check(self, condition, configuration, seconds):
        needed, status = condition.split()
        self.spent += min(seconds, float(needed))
        return Answer(status if float(needed) <= seconds else "unknown")


def answers(*conditions):
    solver = Scripted()
    sections = [Section(step, DIRECT, "", (Query(c),)) for step, c in enumerate(conditions)]
    return [answer.status for answer in answer_sections(lambda: solver, sections, 10)], solver.spent


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        (["9 unsat", "1 unsat", "9 unsat"], ["unsat", "unsat", "unsat"]),
        (["9 sat", "1 unsat"], ["sat"]),
        (["9 unsat", "1 sat", "1 unsat"], ["unsat", "sat"]),
        (["11 unsat", "1 unsat"], ["unknown", "unsat"]),
    ],
)
def test_each_section_gets_a_whole_slice_if_the_last_is_decided(conditions, expected):
    assert answers(*conditions)[0] == expected


def test_the_steps_before_one_that_stalls_get_only_a_glance():
    assert answers("1 unsat", *["99 unsat"] * 4) == (["unsat", *["unknown"] * 4], 1 + 3 * 2 + 10)


@forks
def test_a_fork_gives_its_result_or_is_ended():
    assert within(60, lambda: Answer("unsat")) == Answer("unsat")
    assert within(0.05, lambda: any(iter(int, 1))) is None


@forks
@pytest.mark.parametrize("call", [lambda: os._exit(139), lambda: 1 / 0])
def test_a_fork_that_fails_gives_no_answer(call):
    with pytest.raises(ChildProcessError):
        within(60, call)
