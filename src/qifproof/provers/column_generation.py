"""Column generation: a linear program that starts from the goal and grows until it has a solution.

Its rows are monomials. Its columns are products of facts, each made to cancel a row that an earlier
column brought in. Columns are priced by a heuristic cost and not by dual values: tasks wait in a
queue, and the cheapest runs first. The program is solved each time it has grown by half.
"""

import heapq
import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from qifproof.checker.proofs import Identity
from qifproof.provers.linear_programs import Column, Weighted, weights_for
from qifproof.provers.work import Work

Origin = TypeVar("Origin")
Task = Callable[[], None]

_GROWTH = 1.5


class ColumnGeneration(ABC, Generic[Origin]):
    """A subclass schedules the tasks. A task may add to `_columns`, and schedule further tasks."""

    def __init__(self, work: Work, first_solve: float) -> None:
        """The program is first solved when `_progress` reaches `first_solve`."""
        self._work = work
        self._columns: dict[Hashable, Column[Origin]] = {}
        self._least_costs: dict[Hashable, float] = {}
        self._queue: list[tuple[float, int, Task]] = []
        self._arrivals = itertools.count()  # Of two tasks with one cost, the earlier runs first.
        self._first_solve = self._next_solve = first_solve
        self._columns_solved = 0
        self._found: Identity | None = None

    @abstractmethod
    def _progress(self) -> float:
        """How far the program has grown."""

    @abstractmethod
    def _identity_from(self, solution: list[Weighted[Origin]]) -> Identity | None:
        """The identity that a solution of the program stands for."""

    def identity(self, limit: float) -> Identity | None:
        """Grow until there is a solution, or the progress reaches the limit.

        A later call with a higher limit goes on from there.
        """
        while self._found is None:
            target = min(limit, self._next_solve)
            while self._queue and self._progress() < target:
                _, _, task = heapq.heappop(self._queue)
                task()
            self._next_solve = max(self._first_solve, _GROWTH * self._progress())
            if len(self._columns) > self._columns_solved:
                self._found = self._solve()
            if not self._queue or self._progress() >= limit:
                break
        return self._found

    def _solve(self) -> Identity | None:
        self._columns_solved = len(self._columns)
        solution = weights_for(list(self._columns.values()), self._work)
        return None if solution is None else self._identity_from(solution)

    def _schedule(self, cost: float, task: Task) -> None:
        heapq.heappush(self._queue, (cost, next(self._arrivals), task))

    def _lower_cost(self, key: Hashable, cost: float) -> bool:
        """Record the cost if it is the least so far for this key, and say whether it is."""
        is_least = cost < self._least_costs.get(key, math.inf)
        if is_least:
            self._least_costs[key] = cost
        return is_least
