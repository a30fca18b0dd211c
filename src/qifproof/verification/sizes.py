"""Running the four checks on a claim about every size.

Only a certificate proves it. The solvers recheck one instance, and points are sought at many sizes.
"""

import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cached_property
from typing import Any

from qifproof.logic.instances import PastLimit
from qifproof.logic.statement import Statement
from qifproof.provers.sampling.points import Point, Sizes, draw
from qifproof.provers.smt.script import DIRECT, build_script
from qifproof.verification.examination import Examination, Search
from qifproof.verification.exploring import Points
from qifproof.verification.solving import FIRST_SLICE
from qifproof.verification.workers import Stop

_EVERY_UP_TO, _ALONE = 4, (*range(1, 13), 16, 32, 64)
_MOST_SIZES, _SIZES_TESTED = 300, 40
_SIZES_FIRST, _HEAD_START = 10, 1.0
_FIRST_DRAWS, _HUNT, _FEW_VARIABLES = 24, 0.1, 16


def sizes_to_try(count: int) -> list[Sizes]:
    """The small ones first: all up to 4, and further with one size or all of them growing."""
    small = itertools.product(range(1, _EVERY_UP_TO + 1), repeat=count)
    found = set(sorted(itertools.islice(small, 4**6), key=sum)[:_MOST_SIZES])
    for size in _ALONE:
        found.add((size,) * count)
        found.update((*[2] * k, size, *[2] * (count - k - 1)) for k in range(count))
    return sorted(found, key=lambda sizes: (sum(sizes), max(sizes), sizes))


class GeneralExamination(Examination):
    """`points` are those at the smallest sizes found to fail, or else at those of the example."""

    @cached_property
    def _sizes(self) -> list[Sizes]:
        return sizes_to_try(len(self.claimed.sizes))

    def _instances(self, sizes: Sequence[Sizes]) -> Iterator[Points]:
        for each in sizes:
            self._stop.check()
            with suppress(PastLimit):
                yield self.points_at(each)

    @property
    def barren(self) -> list[str]:
        """That no input was found at some sizes would not show that there is none."""
        return ["the checker"] * self._contradictory

    @property
    def _refuted(self) -> bool:
        return any(points.failing for points in self.by_size.values())

    def _sizes_to_test(self) -> list[Sizes]:
        small = (points.sizes for points in self._instances(self._sizes[:_SIZES_TESTED]))
        return (
            [self.points.sizes]
            if self._refuted
            else list(dict.fromkeys([self.points.sizes, *small]))
        )

    def test(self, seconds: float) -> None:
        super().test(seconds)
        self._focus_on_failure()

    def run(self, stored_script: str, *, exhaustive: bool) -> None:
        self.provers_ran, known_false = not self.rests_on_unproved, self._refuted
        if self.search.certificate or (known_false and not exhaustive):
            self._test_enough()
        else:
            self._explore(exhaustive)
        if self.provers_ran and not self.points.example and not self._refuted:
            self._refute_hypotheses()
            self.provers_ran = False
        if self.provers_ran and not self._refuted:
            if not self.search.certificate:
                # Whatever they find at one size, it can only be a counterexample that matters.
                for solver in self.solvers:
                    solver.seconds_left = min(solver.seconds_left, self.seconds / 10)
            self._prove(stored_script if self.search.certificate else "", exhaustive)
        if self._refuted and not known_false:
            self._shrink()
        if self._refuted and self.provers_ran and not self.confirmed:
            self._cross_check()

    def search_alone(self) -> None:
        self._survey(self._sizes[:_SIZES_FIRST], lambda: False)
        if not self._refuted:
            met = [sizes for sizes, points in self.by_size.items() if points.example]
            self.focus(min(met, key=lambda sizes: sizes.count(1), default=self.points.sizes))
            super().search_alone()

    def _explore(self, exhaustive: bool) -> None:
        """Search for a certificate, and meanwhile for a counterexample."""
        abandon = Stop(self._stop)
        with ThreadPoolExecutor(1) as thread:
            search = self._proofs_found if self.provers_ran else _nothing
            searching = thread.submit(search, (), abandon)
            try:
                self._choose_instance()
                self._survey(self._sizes[:_SIZES_FIRST], lambda: False)
                self._test_enough()
                # Most proofs come at once, and sooner if the machine is left to them.
                either: list[Future[Any]] = [searching, self._stop]
                wait(either, 0 if self._refuted else _HEAD_START, FIRST_COMPLETED)
                self._survey(self._sizes, lambda: searching.done() and bool(searching.result()[0]))
                started = time.monotonic()
                self._hunt(searching.done)
                self._hunting_left -= time.monotonic() - started
                if exhaustive or not self._refuted:
                    self.search = self._certified(*searching.result())
            finally:
                abandon.fire()
        if not self.search.certificate:
            deadline, self._hunting_left = time.monotonic() + self._hunting_left, 0
            self._hunt(lambda: time.monotonic() > deadline, rounds=2)

    def _proofs(self, samples: Sequence[Point], abandon: Stop) -> object:
        return self.search.certificate and self.search.certificate["proofs"]

    def _choose_instance(self) -> None:
        """The smallest sizes that are not trivial, and at which an input meets the hypotheses."""
        order = sorted(self._sizes, key=lambda sizes: sizes.count(1))
        deadline = time.monotonic() + self.seconds
        for points in self._instances(order if not self._refuted else ()):
            points.draw(_FIRST_DRAWS)
            if not (points.example or points.failing) and time.monotonic() < deadline:
                self.focus(points.sizes)
                points.draw()
                points.ask_for_more(self.solvers)
            if points.example or points.failing:
                points.probe_edges()
                self.focus(points.sizes)
                return
        self.focus(self.points.sizes if self._refuted else order[0])

    def _survey(self, sizes: Sequence[Sizes], enough: Callable[[], bool]) -> None:
        """A few draws at each of these sizes, up to the first that fails."""
        for points in self._instances(sizes):
            if not (enough() or points.failing or points.surveyed):
                points.surveyed = True
                # Many a bound that depends on the size is tight where all entries are equal.
                points.add([draw(points.domains, lambda bound: 1 % bound)], "random sampling")
                points.draw(_FIRST_DRAWS)
            if points.failing or enough():
                break
        self._focus_on_failure()

    def _hunt(self, over: Callable[[], bool], rounds: int = 1_000) -> None:
        """Ask z3 at the small sizes, and walk towards a failure, for longer in each round."""
        for number in range(rounds):
            for points in self._instances(self._sizes[: 20 * (number + 1) ** 2]):
                if self._refuted or over():
                    self._focus_on_failure()
                    return
                with self._busy_with("counterexample hunt"):
                    self._press(points, ask=not number)
        self._focus_on_failure()

    def _press(self, points: Points, *, ask: bool) -> None:
        if ask and self.provers_ran and len(points.statement.variables) <= _FEW_VARIABLES:
            solver = self.solvers_at(points.sizes)[0]
            steps = dict.fromkeys(self.claimed.obligations, DIRECT)
            solver.attempt(build_script(self.claimed, steps, sizes=points.sizes), FIRST_SLICE)
            for step, answer in solver.models.items():
                points.add_model(answer.model, step, solver.name)
            points.settled = solver.closed.keys() == steps.keys()
        if not (points.failing or points.settled):
            points.hunt(_HUNT)

    def _focus_on_failure(self) -> None:
        if failing := [sizes for sizes, points in self.by_size.items() if points.failing]:
            self.focus(min(failing, key=lambda sizes: (sum(sizes), max(sizes), sizes)))

    def _shrink(self) -> None:
        """Look harder just below the sizes that fail, for as long as that finds more."""
        pressed: set[Sizes] = set()
        while below := [s for s in _just_below(self.points.sizes) if s not in pressed]:
            pressed.add(below[0])
            self._press(self.points_at(below[0]), ask=True)
            self._focus_on_failure()


def _nothing(samples: Sequence[Point], abandon: Stop) -> tuple[None, Search]:
    return None, Search()


def _just_below(sizes: Sizes) -> list[Sizes]:
    return [(*sizes[:k], size - 1, *sizes[k + 1 :]) for k, size in enumerate(sizes) if size > 1]


def examination_for(claimed: Statement) -> type[Examination]:
    return GeneralExamination if claimed.sizes else Examination
