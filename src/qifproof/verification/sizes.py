"""Running the four checks on a claim about every size.

Only a certificate proves it. The solvers recheck one instance, and points are sought at many sizes.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cached_property
from typing import Any

from qifproof.checker.certificate import check_proofs
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.tracing import trace_once
from qifproof.logic.instances import PastLimit, at_sizes, limit_passed
from qifproof.provers.sampling.points import Point, Sizes, uniform_point
from qifproof.provers.sampling.testing import Driver, Prepare, with_hypothesis
from qifproof.provers.smt.queries import DIRECT
from qifproof.provers.smt.script import at, build_script
from qifproof.provers.work import UNITS_A_SECOND, Work
from qifproof.verification.examination import SMALLEST_USEFUL_SIZE, Examination, Proposal, Search
from qifproof.verification.exploring import AT_LIMITS, LIMITS_SHARE, Points
from qifproof.verification.searching import search
from qifproof.verification.solving import FIRST_SLICE
from qifproof.verification.trivial_sizes import TrivialSizes, sizes_to_try
from qifproof.verification.workers import Stop, WorkerFailure

# How many of the smallest sizes the hunt's first round takes.
_SIZES_HUNTED_FIRST = 20
_DRAWS_AT_A_SIZE, _HUNT_SECONDS_AT_A_SIZE = 24, 0.1
# The hunt at limits: its work at one size, and up to which size equal sizes come first.
_SECONDS_AT_LIMITS, _LARGEST_EVEN_FIRST = 0.3, 4
_SEARCH_HEAD_START_SECONDS = 1.0
# The solvers' shares of the time-out: for an example, in the hunt, and without a certificate.
_EXAMPLE_SHARE, _ASKING_SHARE, _UNCERTIFIED_SHARE = 1 / 2, 1 / 8, 1 / 10
_SMALL_SIZE_SHARE = 1 / 6  # for the search at size 2, once that for every size has failed
_LEAST_ASKING_SECONDS = 3 * FIRST_SLICE
# Of the solvers' remaining time for an example, the longest slice at one size.
_SLICE_SHARE = 1 / 4
# The hunt asks z3 only about instances with at most this many variables.
_FEW_VARIABLES = 16
# Up to this size, the solvers are always asked for an example.
_SMALL = 3


class GeneralExamination(Examination):
    """The checks on a claim about every size.

    `points` are those at the smallest sizes found to fail, or else at those of the example.
    """

    # How many sizes hypothesis and the first draws take.
    sizes_tested, sizes_surveyed_first = 40, 10
    # Wherever the hypotheses hold, one of these named sizes is proved to be 1.
    _forced_to_one: tuple[str, ...] = ()
    # The time that z3 has had in the hunt, at the sizes that it did not prove.
    _seconds_asked_in_vain = 0.0

    @cached_property
    def _sizes(self) -> list[Sizes]:
        return sizes_to_try(len(self.claimed.sizes))

    def _instances(self, sizes: Sequence[Sizes]) -> Iterator[Points]:
        """The points at each of these sizes, but for those that are too large to write out."""
        for each in sizes:
            self._stop.check()
            with suppress(PastLimit):
                at_sizes(self.claimed, each)
                yield self.points_at(each)

    @property
    def vacuous_by(self) -> list[str]:
        """Only the checker counts here, since a solver sees one size at a time."""
        return ["the checker"] if self._hypotheses_refuted else []

    @property
    def _refuted(self) -> bool:
        return any(points.failing for points in self.by_size.values())

    def _sizes_to_test(self) -> list[Sizes]:
        if self._refuted:
            return [self.points.sizes]
        small = filter(self._has_few_variables, self._sizes[: self.sizes_tested])
        return list(dict.fromkeys([self.points.sizes, *small]))

    def _has_few_variables(self, sizes: Sizes) -> bool:
        shapes = [tuple(map(int, domain.sizes)) for domain in self.traced.domains_at(sizes)]
        return limit_passed(shapes) is None

    @cached_property
    def _trivial(self) -> TrivialSizes:
        return TrivialSizes(self.claimed)

    def _least_trivial_first(self, sizes: Sequence[Sizes]) -> list[Sizes]:
        return sorted(sizes, key=lambda each: (each in self._trivial, each.count(1)))

    @property
    def _sizes_with_examples(self) -> list[Sizes]:
        tried = list(self.by_size.items())  # A copy, since another thread may add to it.
        return self._least_trivial_first([sizes for sizes, points in tried if points.example])

    @property
    def has_example(self) -> bool:
        return any(sizes not in self._trivial for sizes in self._sizes_with_examples)

    @property
    def only_at_size_one(self) -> str:
        if self._forced_to_one:
            return f"The hypotheses hold only where {' or '.join(self._forced_to_one)} is 1."
        if self.has_example or not self._sizes_with_examples:
            return ""
        tried = [sizes for sizes in self.by_size if sizes not in self._trivial]
        vacuous = [sizes for sizes in tried if self.by_size[sizes].vacuous_by]
        if not vacuous or any(max(sizes) <= _SMALL and sizes not in vacuous for sizes in tried):
            return ""
        return (
            f"The hypotheses hold {at(self.claimed, self._sizes_with_examples[0])}. Of the sizes "
            f"above 1, none gave an input that meets them, and a solver finds them contradictory "
            f"at {len(vacuous)}, first {at(self.claimed, vacuous[0])}."
        )

    def test(
        self, seconds: float, driver: Driver = with_hypothesis, prepare: Prepare | None = None
    ) -> None:
        super().test(seconds, driver, prepare)
        self._focus_on_failure()

    def run(self, stored_script: str, *, exhaustive: bool) -> None:
        refuted_before = self._refuted
        if self._is_plainly_vacuous():
            self._hypotheses_refuted = True
            return
        self.provers_ran = not self.rests_on_unproved
        if self.has_certificate and not self.has_example:
            self.test(self.seconds)
        if (self.has_certificate and self.has_example) or (refuted_before and not exhaustive):
            self._test_enough()
        else:
            self.search = Search()
            self._search_and_hunt(exhaustive)
        if self.provers_ran and not self._refuted:
            if self.has_example:
                self._solve_the_instance(stored_script, exhaustive)
            else:
                self._explain_the_lack_of_an_example()
                self.provers_ran = False
        case = self.search.open_case
        if case and not (self._refuted or case.is_beyond_shannon):
            self._try_the_smallest_useful_size()
        if self._refuted and not refuted_before:
            self._shrink_the_sizes()
        if self._refuted and self.provers_ran and not self.confirmed:
            self._cross_check()

    def _is_plainly_vacuous(self) -> bool:
        """Whether a brief search gives the checker a proof that no input meets the hypotheses."""
        return False

    def _solve_the_instance(self, stored_script: str, exhaustive: bool) -> None:
        if not self.has_certificate:
            # A proof at one size would not change the verdict. Only a counterexample would.
            for solver in self.solvers:
                solver.seconds_left = min(solver.seconds_left, _UNCERTIFIED_SHARE * self.seconds)
        self._prove(stored_script, exhaustive)

    def _try_the_smallest_useful_size(self) -> None:
        """That tells the author whether the trouble lies in the sizes, or in the mathematics."""
        sizes = (SMALLEST_USEFUL_SIZE,) * len(self.claimed.sizes)
        with suppress(PastLimit, WorkerFailure, Rejected), self._busy_with("search"):
            samples, small = (
                list(self.points_at(sizes).holding),
                trace_once(self.traced.claim.at(sizes)),
            )
            if samples and small:
                seconds = _SMALL_SIZE_SHARE * self.seconds
                found = search(small, small.statement, self.known, samples, seconds, self._stop)
                if not found.open:
                    check_proofs(small.statement, found.proofs, self.known.theorems)
                self.is_certified_when_small = not found.open

    def _explain_the_lack_of_an_example(self) -> None:
        """Try to prove that the hypotheses hold only at size 1, or not at all."""
        if self._sizes_with_examples:
            suspects = self._trivial.suspects(self._sizes_with_examples[0])
            self._forced_to_one = next(filter(self._refutes_hypotheses, suspects), ())
        else:
            self._hypotheses_refuted = self._refutes_hypotheses()

    def search_alone(self) -> None:
        self._survey(self._sizes[: self.sizes_surveyed_first])
        if not self._refuted:
            self._focus_on_an_example()
            super().search_alone()

    def _search_and_hunt(self, exhaustive: bool) -> None:
        """Search for a certificate, and meanwhile for a counterexample.

        Only a proof ends the hunt early, so what the hunt finds does not depend on the clock.
        """
        abandon = Stop(self._stop)

        def searched() -> Proposal | Search:
            return self._find_proofs((), abandon) if self.provers_ran else Search()

        with ThreadPoolExecutor(1, initializer=self._stop.enlist) as thread:
            searching = thread.submit(searched)

            def has_proof() -> bool:
                found = searching.result() if searching.done() else None
                return isinstance(found, Proposal) and bool(found.proofs) and self.has_example

            try:
                self._choose_instance()
                self._survey(self._sizes[: self.sizes_surveyed_first])
                self._test_enough()
                if not self._refuted:
                    # Most proofs come at once, and sooner if the search has the machine to itself.
                    either: list[Future[Any]] = [searching, self._stop]
                    wait(either, _SEARCH_HEAD_START_SECONDS, FIRST_COMPLETED)
                self._hunt_among_simple_cases(has_proof)
                # Most limits show at the smallest sizes, and the survey of all sizes is long.
                smallest = self._sizes_with_examples[:1]
                self._hunt_at_limits(smallest, has_proof)
                self._survey(self._sizes, lambda: has_proof() or self._refuted)
                if not self._refuted:
                    self._focus_on_an_example()
                if self.has_example:
                    self._hunt_at_growing_sizes(has_proof)
                    larger = [sizes for sizes in self._sizes_with_examples if sizes not in smallest]
                    self._hunt_at_limits(sorted(larger, key=_even_and_small_first), has_proof)
                    self._focus_on_failure()
                if exhaustive or (self.has_example and not self._refuted):
                    self.search = self._checked(searching.result())
            finally:
                abandon.fire()

    def _hunt_among_simple_cases(self, has_proof: Callable[[], bool]) -> None:
        """The first draws have covered those of a table."""

    def accepted_proofs(self, samples: Sequence[Point], abandon: Stop) -> Any:
        """The search is over by the time that the solvers start."""
        return self.search.proofs

    def _choose_instance(self) -> None:
        """Focus on the smallest sizes that are not trivial, and have an example or a failure."""
        if self._refuted:
            self._focus_on_failure()
            return
        order = self._least_trivial_first(self._sizes)
        seconds_left = _EXAMPLE_SHARE * self.seconds
        for points in self._instances(order):
            with self._busy_with("sampling"):
                seconds_left -= self._seek_an_example(points, seconds_left)
            if points.example or points.failing:
                points.probe_edges()
                self.focus(points.sizes)
                return
        if not self._refuted:
            self.focus(order[0])

    def _seek_an_example(self, points: Points, seconds_left: float) -> float:
        """Draw, and ask the solvers if that finds nothing. Returns the seconds that they took."""
        if not (points.example and self.traced.claim.has_a_law):
            points.draw(_DRAWS_AT_A_SIZE)
        is_small = max(points.sizes) <= _SMALL
        if points.example or points.failing or not (is_small or seconds_left > 0):
            return 0
        self.focus(points.sizes)
        if is_small:
            points.draw()
        points.ask_for_more(self.solvers, _SLICE_SHARE * seconds_left)
        return sum(self.seconds - solver.seconds_left for solver in self.solvers)

    def _survey(
        self, sizes: Sequence[Sizes], is_decided: Callable[[], bool] = lambda: False
    ) -> None:
        """Draw a few points at each of these sizes, until one fails or the claim is decided."""
        for points in self._instances(sizes):
            if not (is_decided() or points.failing or points.surveyed):
                points.surveyed = True
                with self._busy_with("sampling"):
                    # Many bounds that depend on the size are tight where all entries are equal.
                    points.add([uniform_point(points.domains)], "random sampling")
                    points.draw(_DRAWS_AT_A_SIZE)
            if points.failing or is_decided():
                break
        self._focus_on_failure()

    @cached_property
    def _work_at_limits(self) -> Work:
        return Work.worth(LIMITS_SHARE * self.seconds)

    def _hunt_at_limits(self, sizes: Sequence[Sizes], has_proof: Callable[[], bool]) -> None:
        for points in self._instances(sizes):
            if self._refuted or has_proof() or self._work_at_limits.left <= 0:
                return
            work = self._work_at_limits.share(_SECONDS_AT_LIMITS * UNITS_A_SECOND)
            with self._busy_with("counterexample hunt"):
                points.hunt_at_limits(work, has_proof)

    def _hunt_at_growing_sizes(self, has_proof: Callable[[], bool]) -> None:
        """Hunt in rounds, each at more sizes than the last. The first round also asks z3."""
        asking_seconds = max(_ASKING_SHARE * self.seconds, _LEAST_ASKING_SECONDS)
        work = self.hunting_work
        for round_number in itertools.count(1):
            spent_before, count = work.spent, _SIZES_HUNTED_FIRST * round_number**2
            for points in self._instances(self._sizes[:count]):
                if self._refuted or has_proof() or work.left <= 0:
                    return
                ask_z3 = round_number == 1 and self._seconds_asked_in_vain < asking_seconds
                self._hunt_at(points, work, ask_z3=ask_z3)
            if work.spent == spent_before and count >= len(self._sizes):
                return  # z3 has proved every size that can be tried.

    def _hunt_at(self, points: Points, work: Work | None, *, ask_z3: bool) -> None:
        with self._busy_with("counterexample hunt"):
            if ask_z3 and self.provers_ran and len(points.statement.variables) <= _FEW_VARIABLES:
                self._ask_z3(points)
            if not (points.failing or points.proved_by_a_solver):
                points.hunt(_HUNT_SECONDS_AT_A_SIZE, work)

    def _ask_z3(self, points: Points) -> None:
        """Give it one slice to prove or refute the instance."""
        solver, *_ = self.solvers_at(points.sizes)
        routes = dict.fromkeys(self.claimed.obligations, DIRECT)
        solver.attempt(build_script(self.claimed, routes, sizes=points.sizes), FIRST_SLICE)
        for step, answer in solver.models.items():
            points.add_model(answer.model, step, solver.name)
        points.proved_by_a_solver = solver.closed.keys() == routes.keys()
        if not points.proved_by_a_solver:
            self._seconds_asked_in_vain += FIRST_SLICE

    def _focus_on_an_example(self) -> None:
        candidates = self._sizes_with_examples
        if candidates and (not self.points.example or self.points.sizes in self._trivial):
            self.focus(candidates[0])

    def _focus_on_failure(self) -> None:
        if failing := [sizes for sizes, points in self.by_size.items() if points.failing]:
            self.focus(min(failing, key=lambda sizes: (sum(sizes), max(sizes), sizes)))

    def _shrink_the_sizes(self) -> None:
        """Hunt just below the sizes that fail, for as long as that finds smaller failures."""
        tried: set[Sizes] = set()
        fails_at_a_limit = AT_LIMITS in self.points.finders.values()
        while below := [sizes for sizes in _just_below(self.points.sizes) if sizes not in tried]:
            tried.add(below[0])
            points = self.points_at(below[0])
            self._hunt_at(points, None, ask_z3=True)
            if fails_at_a_limit:
                points.hunt_at_limits(Work.worth(_SECONDS_AT_LIMITS), is_proved=lambda: False)
            self._focus_on_failure()


def _even_and_small_first(sizes: Sizes) -> bool:
    """A key for sorting. An extreme case such as the identity needs all sizes to grow together."""
    return not 1 < min(sizes) == max(sizes) <= _LARGEST_EVEN_FIRST


def _just_below(sizes: Sizes) -> list[Sizes]:
    return [(*sizes[:k], size - 1, *sizes[k + 1 :]) for k, size in enumerate(sizes) if size > 1]
