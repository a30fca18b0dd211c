"""The search for a certificate, the solvers and the hunt for a counterexample, side by side.

The search has a thread of its own, and the solvers work in rounds. After each round they wait for
the search, since a certificate can guide them. If none comes soon, the hunt gets a turn.
"""

import math
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, Protocol

from qifproof.provers.sampling.points import Point
from qifproof.provers.work import UNITS_A_SECOND, Work
from qifproof.verification.exploring import LIMITS_SHARE, Points
from qifproof.verification.solving import FIRST_SLICE, Solver, prove
from qifproof.verification.workers import Stop

# How long to wait for a certificate after a round of the solvers, in multiples of their slice.
_WAIT_BEFORE_A_HUNT = 5
_WAIT_BEFORE_A_ROUND = 20
_LONGEST_WAIT_SHARE = 1 / 10  # of the time-out
_POLL_SECONDS = 0.1
_FIRST_HUNT_SECONDS = 2 * FIRST_SLICE


class Checks(Protocol):
    """What a race needs of an `Examination`."""

    seconds: float
    points: Points
    solvers: list[Solver]
    hunting_work: Work

    @property
    def has_certificate(self) -> bool: ...

    @property
    def head_start(self) -> float: ...

    def accepted_proofs(self, samples: Sequence[Point], abandon: Stop) -> Any: ...

    def expand_identities(self) -> None: ...

    def confirm_models(self) -> None: ...

    def hunt(self, seconds: float, starts: Sequence[Point]) -> None: ...


class Race:
    """Unless it is `exhaustive`, a counterexample ends it."""

    def __init__(self, checks: Checks, stop: Stop, *, exhaustive: bool) -> None:
        self._checks, self._stop, self._exhaustive = checks, stop, exhaustive
        # This ends the search alone, and is charged with the search's time.
        self._search_stop = Stop(stop)
        # The samples are copied now, because the clock decides when other checks add to them.
        self._samples = list(checks.points.holding)
        self._hunt_seconds = _FIRST_HUNT_SECONDS
        self._work_at_limits = Work.worth(LIMITS_SHARE * checks.seconds)

    def run(self, stored_script: str) -> None:
        checks = self._checks
        with ThreadPoolExecutor(1, initializer=self._stop.enlist) as thread:
            proofs = thread.submit(checks.accepted_proofs, self._samples, self._search_stop)

            def pause(last_slice: float | None) -> bool:
                return self._pause(proofs, last_slice)

            try:
                if checks.has_certificate:
                    proofs.result()  # The solvers' first round may already need the guide.
                self._wait(proofs, until=checks.head_start)
                expansion = thread.submit(checks.expand_identities)
                prove(checks.solvers, stored_script, proofs, pause)
                checks.confirm_models()
                checks.points.proved_by_a_solver |= self._a_solver_has_finished()
                if pause(None):
                    expansion.result()
                    proofs.result()
            finally:
                self._search_stop.fire()
        self._stop.check()

    def _pause(self, proofs: Future[Any], last_slice: float | None) -> bool:
        """Wait for the search, hunt if it is slow, and say whether the race goes on.

        After a round of the solvers, the wait is in proportion to their `last_slice`, and has one
        hunt at most. With None, the search and the hunts run to their end.
        """
        checks = self._checks
        if not checks.has_certificate and any(solver.suggested for solver in checks.solvers):
            checks.confirm_models()
        began = self._search_stop.charged
        longest = _LONGEST_WAIT_SHARE * checks.seconds
        before_a_hunt = min(_WAIT_BEFORE_A_HUNT * (last_slice or FIRST_SLICE), longest)
        self._wait(proofs, until=began + before_a_hunt)
        if last_slice:
            if self._is_worth_hunting():
                self._hunt()
            self._wait(proofs, until=began + min(_WAIT_BEFORE_A_ROUND * last_slice, longest))
        else:
            while self._is_worth_hunting():
                self._hunt()
            self._wait(proofs, until=math.inf)
        self._stop.check()
        return self._exhaustive or not checks.points.failing

    def _wait(self, proofs: Future[Any], until: float) -> None:
        """Return when the search ends or has run for so long, or a counterexample is known.

        The time is the search's own, so that no more work starts while it queues for a core.
        """
        either: list[Future[Any]] = [proofs, self._stop]
        while not self._checks.points.failing and self._search_stop.charged < until:
            if wait(either, _POLL_SECONDS, FIRST_COMPLETED).done:
                return

    def _a_solver_has_finished(self) -> bool:
        return any(not solver.open_routes for solver in self._checks.solvers)

    def _is_proved(self) -> bool:
        return self._checks.has_certificate or self._a_solver_has_finished()

    def _is_worth_hunting(self) -> bool:
        checks = self._checks
        return not (self._is_proved() or checks.points.failing) and checks.hunting_work.left > 0

    def _hunt(self) -> None:
        self._stop.check()
        self._checks.hunt(self._hunt_seconds, self._samples)
        work = self._work_at_limits.share(self._hunt_seconds * UNITS_A_SECOND)
        self._checks.points.hunt_at_limits(work, self._is_proved)
        self._hunt_seconds *= 2
