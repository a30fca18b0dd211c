"""Running the four checks on a claim about every size.

Only a certificate proves it. The solvers recheck one instance, and points are sought at many sizes.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cached_property
from typing import Any

from qifproof.logic.instances import PastLimit
from qifproof.logic.statement import Statement
from qifproof.provers.sampling.points import Point, Sizes, draw
from qifproof.provers.sampling.testing import Driver, with_hypothesis
from qifproof.provers.smt.script import DIRECT, at, build_script
from qifproof.provers.work import Work
from qifproof.verification.examination import Examination, Search
from qifproof.verification.exploring import Points
from qifproof.verification.solving import FIRST_SLICE
from qifproof.verification.trivial_sizes import TrivialSizes, sizes_to_try
from qifproof.verification.workers import Stop

_SIZES_TESTED, _SIZES_FIRST, _HEAD_START = 40, 10, 1.0
_FIRST_DRAWS, _HUNT, _FEW_VARIABLES = 24, 0.1, 16
# Of the time-out, for asking the solvers about the sizes: for an example, and in the hunt.
_EXAMPLE_SHARE, _ASKING_SHARE = 1 / 2, 1 / 8
_LEAST_ASKING, _SIZES_HUNTED_FIRST = 3 * FIRST_SLICE, 20
# Up to this size, the solvers are always asked for an example.
_SMALL = 3


class GeneralExamination(Examination):
    """`points` are those at the smallest sizes found to fail, or else at those of the example."""

    # The names of which one is proved to be 1 wherever the hypotheses hold.
    _one_of: tuple[str, ...] = ()
    # The slices that z3 has had in the hunt without settling a size, in seconds.
    _asked_in_vain = 0.0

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

    @cached_property
    def _trivial(self) -> TrivialSizes:
        return TrivialSizes(self.claimed)

    @property
    def _met(self) -> list[Sizes]:
        """The sizes with an example, from the most telling."""
        met = [sizes for sizes, points in list(self.by_size.items()) if points.example]
        return sorted(met, key=lambda sizes: (sizes in self._trivial, sizes.count(1)))

    @property
    def has_example(self) -> bool:
        return any(sizes not in self._trivial for sizes in self._met)

    @property
    def only_at_size_one(self) -> str:
        if self._one_of:
            return f"The hypotheses hold only where {' or '.join(self._one_of)} is 1."
        if self.has_example or not self._met:
            return ""
        tried = [sizes for sizes in self.by_size if sizes not in self._trivial]
        contradictory = [sizes for sizes in tried if self.by_size[sizes].barren]
        if not contradictory or any(max(s) <= _SMALL and s not in contradictory for s in tried):
            return ""
        return (
            f"The hypotheses hold {at(self.claimed, self._met[0])}. Of the sizes above 1, none "
            f"gave an input that meets them, and a solver finds them contradictory at "
            f"{len(contradictory)}, first {at(self.claimed, contradictory[0])}."
        )

    def test(self, seconds: float, driver: Driver = with_hypothesis) -> None:
        super().test(seconds, driver)
        self._focus_on_failure()

    def run(self, stored_script: str, *, exhaustive: bool) -> None:
        self.provers_ran, known_false = not self.rests_on_unproved, self._refuted
        if self.search.certificate and not self.has_example:
            self.test(self.seconds)
        if (self.search.certificate and self.has_example) or (known_false and not exhaustive):
            self._test_enough()
        else:
            self.search = Search()
            self._explore(exhaustive)
        if self.provers_ran and not self.has_example and not self._refuted:
            self._explain_the_lack_of_an_example()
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

    def _explain_the_lack_of_an_example(self) -> None:
        if self._met:
            suspects = self._trivial.suspects(self._met[0])
            self._one_of = next(filter(self._refutes_hypotheses, suspects), ())
        else:
            self._contradictory = self._refutes_hypotheses()

    def search_alone(self) -> None:
        self._survey(self._sizes[:_SIZES_FIRST], lambda: False)
        if not self._refuted:
            self._focus_on_an_example()
            super().search_alone()

    def _explore(self, exhaustive: bool) -> None:
        """Search for a certificate, and meanwhile for a counterexample.

        Only a proof ends the hunt early, so what it finds does not depend on the clock.
        """
        abandon = Stop(self._stop)
        with ThreadPoolExecutor(1, initializer=self._stop.enlist) as thread:
            search = self._proofs_found if self.provers_ran else _nothing
            searching = thread.submit(search, (), abandon)

            def has_proof() -> bool:
                return searching.done() and bool(searching.result()[0]) and self.has_example

            try:
                self._choose_instance()
                self._survey(self._sizes[:_SIZES_FIRST], lambda: False)
                self._test_enough()
                # Most proofs come at once, and sooner if the machine is left to them.
                either: list[Future[Any]] = [searching, self._stop]
                wait(either, 0 if self._refuted else _HEAD_START, FIRST_COMPLETED)
                self._survey(self._sizes, has_proof)
                if not self._refuted:
                    self._focus_on_an_example()
                if self.has_example:
                    self._hunt(has_proof)
                if exhaustive or (self.has_example and not self._refuted):
                    self.search = self._certified(*searching.result())
            finally:
                abandon.fire()

    def _proofs(self, samples: Sequence[Point], abandon: Stop) -> object:
        return self.search.certificate and self.search.certificate["proofs"]

    def _choose_instance(self) -> None:
        """The smallest sizes that are not trivial, and at which an input meets the hypotheses."""
        order = sorted(self._sizes, key=lambda sizes: (sizes in self._trivial, sizes.count(1)))
        patience = _EXAMPLE_SHARE * self.seconds
        for points in self._instances(order if not self._refuted else ()):
            with self._busy_with("sampling"):
                points.draw(_FIRST_DRAWS)
                small = max(points.sizes) <= _SMALL
                if not (points.example or points.failing) and (small or patience > 0):
                    self.focus(points.sizes)
                    if small:
                        points.draw()
                    points.ask_for_more(self.solvers, patience / 4)
                    patience -= sum(self.seconds - solver.seconds_left for solver in self.solvers)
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
                with self._busy_with("sampling"):
                    # Many a bound that depends on the size is tight where all entries are equal.
                    points.add([draw(points.domains, lambda bound: 1 % bound)], "random sampling")
                    points.draw(_FIRST_DRAWS)
            if points.failing or enough():
                break
        self._focus_on_failure()

    def _hunt(self, over: Callable[[], bool]) -> None:
        """Ask z3 at the small sizes, and walk towards a failure, at more sizes in each round."""
        for_asking = max(_ASKING_SHARE * self.seconds, _LEAST_ASKING)
        for number in itertools.count():
            before, reach = self._hunting.spent, _SIZES_HUNTED_FIRST * (number + 1) ** 2
            for points in self._instances(self._sizes[:reach]):
                if self._refuted or over() or self._hunting.left <= 0:
                    self._focus_on_failure()
                    return
                asks = number == 0 and self._asked_in_vain < for_asking
                with self._busy_with("counterexample hunt"):
                    self._press(points, self._hunting, ask=asks)
            # A solver has settled every size in reach.
            if self._hunting.spent == before and reach >= len(self._sizes):
                self._focus_on_failure()
                return

    def _press(self, points: Points, work: Work | None, *, ask: bool) -> None:
        if ask and self.provers_ran and len(points.statement.variables) <= _FEW_VARIABLES:
            solver = self.solvers_at(points.sizes)[0]
            steps = dict.fromkeys(self.claimed.obligations, DIRECT)
            solver.attempt(build_script(self.claimed, steps, sizes=points.sizes), FIRST_SLICE)
            for step, answer in solver.models.items():
                points.add_model(answer.model, step, solver.name)
            points.settled = solver.closed.keys() == steps.keys()
            self._asked_in_vain += 0 if points.settled else FIRST_SLICE
        if not (points.failing or points.settled):
            points.hunt(_HUNT, work)

    def _focus_on_an_example(self) -> None:
        if self._met and (not self.points.example or self.points.sizes in self._trivial):
            self.focus(self._met[0])

    def _focus_on_failure(self) -> None:
        if failing := [sizes for sizes, points in self.by_size.items() if points.failing]:
            self.focus(min(failing, key=lambda sizes: (sum(sizes), max(sizes), sizes)))

    def _shrink(self) -> None:
        """Look harder just below the sizes that fail, for as long as that finds more."""
        pressed: set[Sizes] = set()
        while below := [s for s in _just_below(self.points.sizes) if s not in pressed]:
            pressed.add(below[0])
            with self._busy_with("counterexample hunt"):
                self._press(self.points_at(below[0]), None, ask=True)
            self._focus_on_failure()


def _nothing(samples: Sequence[Point], abandon: Stop) -> tuple[None, Search]:
    return None, Search()


def _just_below(sizes: Sizes) -> list[Sizes]:
    return [(*sizes[:k], size - 1, *sizes[k + 1 :]) for k, size in enumerate(sizes) if size > 1]


def examination_for(claimed: Statement) -> type[Examination]:
    return GeneralExamination if claimed.sizes else Examination
