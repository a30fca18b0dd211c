"""The loop that both searches share: the order of its tasks, and when it solves the program."""

import math
from functools import partial

from qifproof.checker.proofs import Identity
from qifproof.provers.column_generation import ColumnGeneration
from qifproof.provers.linear_programs import STRICT, Column
from qifproof.provers.work import Work


class Descent(ColumnGeneration):
    """x₀ > 0, each xₖ₊₁ ≥ xₖ, and last 0 ≥ xₙ. Only all of them together are a contradiction."""

    def __init__(self, length, closed=True):
        super().__init__(Work(math.inf), first_solve=4)
        self.added, self.solved_at = [], []
        facts = [{0: 1, STRICT: 1}, *({k: -1, k + 1: 1} for k in range(length))]
        if closed:
            facts.append({length: -1})
        for number, entries in reversed(list(enumerate(facts))):
            self._schedule(number, partial(self._add, number, entries))

    def _add(self, number, entries):
        self.added.append(number)
        self._columns[number] = Column(entries, False, number)

    def _progress(self):
        return len(self._columns)

    def _solve(self):
        self.solved_at.append(len(self._columns))
        return super()._solve()

    def _identity_from(self, solution):
        return Identity(sorted(column.origin for column, _ in solution), [])


def test_the_cheapest_column_comes_first_and_the_program_is_solved_as_it_grows_by_half():
    program = Descent(10)
    assert program.identity(limit=100).products == program.added == list(range(12))
    assert program.solved_at == [4, 6, 9, 12]


def test_a_higher_limit_goes_on_where_a_lower_one_stopped():
    program = Descent(10)
    assert program.identity(limit=5) is None
    assert program.identity(limit=5) is None
    assert program.solved_at == [4, 5]
    assert program.identity(limit=100).products == program.added == list(range(12))


def test_it_ends_when_no_task_is_left():
    program = Descent(10, closed=False)
    assert program.identity(limit=100) is None
    assert program.added == list(range(11))
