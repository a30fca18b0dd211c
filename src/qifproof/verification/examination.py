"""Running the four checks on one claim."""

import math
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from qifproof.checker.certificate import certify, check_proofs, sizes_of
from qifproof.checker.polynomials import Rejected
from qifproof.checker.theorems import Theorem, theorem_for
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import LemmaError, Trace
from qifproof.logic.instances import PastLimit
from qifproof.logic.operators import TRANSCENDENTAL
from qifproof.logic.statement import DEFINEDNESS, mentions
from qifproof.provers.encoding import certificate_data
from qifproof.provers.outcome import OpenCase
from qifproof.provers.sampling.points import Point, Sizes, sample
from qifproof.provers.sampling.testing import (
    Driver,
    Sample,
    Tested,
    disagreement,
    run_examples,
    with_hypothesis,
)
from qifproof.provers.smt.script import DIRECT, build_script
from qifproof.provers.work import Work
from qifproof.verification import workers
from qifproof.verification.exploring import PROVER, Points
from qifproof.verification.generalizing import proofs_for_every_size
from qifproof.verification.open_parts import why_open
from qifproof.verification.solving import FIRST_SLICE, SOLVERS, Solver, attempt_all, prove
from qifproof.verification.stored import Replayed
from qifproof.verification.trivial_sizes import denial_of_hypotheses
from qifproof.verification.workers import Stop, Stopped, WorkerFailure

# The search counts its own work. One that takes this many times the time-out has gone astray.
_SEARCH_OVERRUN, _SEARCH_GRACE = 4, 5.0
# After a round of the solvers, in their slices: the waits for a certificate.
_BEFORE_A_HUNT, _BEFORE_A_ROUND = 5, 20
# In seconds' worth of work. Each hunt takes twice that of the one before.
_FIRST_HUNT = 2 * FIRST_SLICE
# Of the time-out: for all the hunts, and for all the draws.
_HUNTING_SHARE, _SAMPLING_SHARE, _LEAST_SAMPLING = 1 / 4, 1 / 4, 0.5
_GLANCE = 0.1
_SAMPLES = 120
_FIRST_DRAWS = 2


@dataclass
class Search:
    """`theorem` is what the checker made of the `certificate`. Both are set, or neither.

    `open_step` is the first that has no proof, in the statement with its hints, and `open_case`
    is where the search stopped in it.
    """

    ran: bool = False
    certificate: Any = None
    open_step: int | None = None
    detail: str = ""
    open_case: OpenCase | None = None
    theorem: Theorem | None = None


@contextmanager
def within_limits(claim: Claim) -> Iterator[None]:
    try:
        yield
    except PastLimit as limit:
        raise LemmaError(claim.location, f"{claim.id} is {limit}") from None
    except Rejected as limit:
        raise LemmaError(claim.location, f"{claim.id} is past a {limit}") from None


class Examination:
    """What each check found. `theorems` are those of the certified lemmas that it uses or cites.

    Every command starts so: with the stored evidence, and the function run beside its trace.
    `test` adds hypothesis, and `run` all four checks. If the limit for the whole claim ends them,
    `cut_short` names those that were running, and `limit` the option that sets it.
    """

    def __init__(
        self,
        traced: Trace,
        theorems: Collection[Theorem],
        stored: Replayed,
        seconds: float,
        stop: Stop,
    ) -> None:
        self.traced, self.claimed = traced, traced.statement
        self.theorems, self.seconds, self._stop = theorems, seconds, stop
        self.by_size: dict[Sizes, Points] = {}
        self.search, self.tested, self.provers_ran = Search(), Tested(), False
        self.cut_short: list[str] | None = None
        self.limit = ""
        self.mismatch: str | None = None
        self.was_tested = self._contradictory = False
        self._doing: list[str] = []
        self._hunting, self._next_hunt = Work.worth(_HUNTING_SHARE * seconds), _FIRST_HUNT
        self._sampling = Work.worth(max(_LEAST_SAMPLING, _SAMPLING_SHARE * seconds))
        # Whether sympy finds each identity of the certificate to be 0, or why it did not say.
        self.expansion: list[bool] | str | None = None
        if stored.theorem:
            detail = "stored certificate"
            self.search = Search(True, stored.certificate, detail=detail, theorem=stored.theorem)
        known = stored.certificate
        point = known and (known.get("counterexample") or known["example"])
        self._focus_anew(sizes_of(self.claimed, point) if point else (1,) * len(self.claimed.sizes))
        if point:
            self.points.add_data(point, "an earlier run (stored evidence)")

    def compare_with_function(self) -> None:
        """On the stored point and a few more."""
        points = self.points
        with self._busy_with("sampling"):
            drawn = sample(points.statement, points.domains, _FIRST_DRAWS, list(points.holding))
            mismatches = (disagreement(self.traced, each, points.sizes) for each in drawn)
            self.mismatch = next(filter(None, mismatches), None)

    @property
    def _domains(self) -> list[Domain]:
        return list(self.traced.claim.domains.values())

    def points_at(self, sizes: Sizes) -> Points:
        if sizes not in self.by_size:
            new = Points(self.traced, self.seconds, self._stop, sizes, self._sampling)
            self.by_size[sizes] = new
        return self.by_size[sizes]

    def solvers_at(self, sizes: Sizes) -> list[Solver]:
        return [Solver(name, self.claimed, self.seconds, self._stop, sizes) for name in SOLVERS]

    def focus(self, sizes: Sizes) -> None:
        """From now on, `points` and `solvers` are those at these sizes."""
        if sizes != self.points.sizes:
            self._focus_anew(sizes)

    def _focus_anew(self, sizes: Sizes) -> None:
        self.points, self.solvers = self.points_at(sizes), self.solvers_at(sizes)
        # Steps on which a solver's model was found to fail, by solver.
        self.confirmed: dict[str, int] = {}

    @property
    def running(self) -> list[str]:
        """The checks at work, or waiting for a core. Any thread may ask."""
        return [*self._doing, *(solver.name for solver in self.solvers if solver.busy)]

    @contextmanager
    def _busy_with(self, check: str) -> Iterator[None]:
        self._doing.append(check)
        try:
            yield
        finally:
            self._doing.remove(check)

    @property
    def barren(self) -> list[str]:
        """Those who find that nothing meets the hypotheses."""
        return ["the checker"] if self._contradictory else self.points.barren

    @property
    def has_example(self) -> bool:
        """Whether an input is known that shows the claim not to be vacuous."""
        return self.points.example is not None

    @property
    def only_at_size_one(self) -> str:
        """Why the hypotheses hold at no other size, if they are found not to."""
        return ""

    @property
    def is_certified(self) -> bool:
        """Whether the checker has made a theorem of this very statement."""
        theorem = self.search.theorem
        return theorem is not None and theorem_for(self.claimed.digest, [theorem]) is not None

    @property
    def rests_on_unproved(self) -> bool:
        used = (step.lemma for step in self.claimed.argued.steps if step.lemma)
        return any(theorem_for(lemma.digest, self.theorems) is None for lemma in used)

    def run(self, stored_script: str, *, exhaustive: bool) -> None:
        """Unless `exhaustive`, nothing tries hard to prove what a counterexample refutes."""
        if not (self.search.certificate or self.points.failing):
            self._draw()
        self._test_enough()
        if self.rests_on_unproved:
            return
        # The solvers take a logarithm for any number, so they seldom see such a contradiction.
        known = self.points.example or self.points.failing or self.barren
        if mentions(self.claimed, *TRANSCENDENTAL) and not known:
            self._contradictory = self._refutes_hypotheses()
            return
        self.provers_ran = True
        if self.points.failing and not exhaustive:
            self._cross_check()
        else:
            self._prove(stored_script if self.search.certificate else "", exhaustive)

    def search_alone(self) -> None:
        """Sampling, and then the search for a certificate. No solver is started."""
        self._draw()
        if self.has_example and not (self.points.failing or self.rests_on_unproved):
            samples = list(self.points.holding)
            self.search = self._certified(*self._proofs_found(samples, self._stop))

    def _draw(self) -> None:
        with self._busy_with("sampling"):
            self.points.draw(_SAMPLES)
            self.points.probe_edges()

    def _cross_check(self) -> None:
        routes = dict.fromkeys(self.steps_to_cross_check(), DIRECT)
        script = build_script(self.claimed, routes, sizes=self.points.sizes)
        attempt_all([(solver, script, 2 * FIRST_SLICE) for solver in self.solvers])
        self._confirm_models()

    def steps_to_cross_check(self) -> list[int]:
        """The first step known to fail, and the earlier ones that would change the verdict."""
        first, steps = min(self.points.failing), self.claimed.steps
        divides = steps[first].kind == DEFINEDNESS
        earlier = (step for step in self.claimed.obligations if step < first)
        return [*(step for step in earlier if (steps[step].kind == DEFINEDNESS) != divides), first]

    def test(self, seconds: float, driver: Driver = with_hypothesis) -> None:
        deadline = time.thread_time() + seconds
        with self._busy_with("hypothesis"):
            tested = run_examples(
                self.traced,
                {sizes: list(self.points_at(sizes).holding) for sizes in self._sizes_to_test()},
                give_up=lambda: self._stop.done() or time.thread_time() > deadline,
                driver=driver,
            )
        if not (tested.failing or tested.mismatch):
            self._stop.check()
        self.tested, self.was_tested = tested, True
        self._file([*tested.failing, *tested.holding[: None if self.claimed.sizes else 1]])

    def _sizes_to_test(self) -> list[Sizes]:
        return [()]

    def _file(self, samples: Iterable[Sample]) -> None:
        for sizes, point in samples:
            self.points_at(sizes).add([point], "hypothesis")

    def _test_enough(self) -> None:
        self.test(self.seconds)
        if not (self.tested.enough or self.points.failing or self.points.complete):
            self._file(self.tested.holding)
            self.points.ask_for_more(self.solvers, self.seconds)
            if self.points.holding:
                self.test(self.seconds)
            if self.points.holding and not self.search.certificate:
                self._draw()

    def _prove(self, stored_script: str, exhaustive: bool) -> None:
        abandon = Stop(self._stop)
        # The samples are taken now: when the other checks add to them depends on the clock.
        samples = list(self.points.holding)
        with ThreadPoolExecutor(1, initializer=self._stop.enlist) as thread:
            proofs: Future[Any] = thread.submit(self._proofs, samples, abandon)

            def pause(after_slice: float | None) -> bool:
                if not self.search.certificate and any(s.suggested for s in self.solvers):
                    self._confirm_models()
                self._await(proofs, abandon, after_slice, samples)
                return exhaustive or not self.points.failing

            try:
                if self.search.certificate:
                    proofs.result()
                expanded = thread.submit(self._expand)
                prove(self.solvers, stored_script, proofs, pause)
                self._confirm_models()
                self.points.settled |= self._is_settled()
                if pause(None):
                    expanded.result()
                    proofs.result()
            finally:
                abandon.fire()
        self._stop.check()

    def _is_settled(self) -> bool:
        return any(not solver.open_routes for solver in self.solvers)

    def _await(
        self, proofs: Future[Any], meter: Stop, after_slice: float | None, samples: Sequence[Point]
    ) -> None:
        """Wait for the search, and hunt for a counterexample if no certificate comes soon.

        The wait is in proportion to the solvers' slice, and has one hunt; with None, both last
        until they are over. It is in the search's own time, so that a search that queues for a
        core starts no more work.
        """
        either: list[Future[Any]] = [proofs, self._stop]
        seconds, since = after_slice or FIRST_SLICE, meter.charged

        def wait_for(time_searched: float) -> None:
            while not self.points.failing and meter.charged < since + time_searched:
                if wait(either, _GLANCE, FIRST_COMPLETED).done:
                    return

        wait_for(min(_BEFORE_A_HUNT * seconds, self.seconds / 10))
        while self._may_fail() and self._hunting.left > 0:
            self._hunt_from(samples)
            if after_slice:
                break
        wait_for(min(_BEFORE_A_ROUND * seconds, self.seconds / 10) if after_slice else math.inf)
        self._stop.check()

    def _may_fail(self) -> bool:
        return not (self.search.certificate or self.points.failing or self._is_settled())

    def _hunt_from(self, samples: Sequence[Point]) -> None:
        self._stop.check()
        with self._busy_with("counterexample hunt"):
            self.points.hunt(self._next_hunt, self._hunting, samples)
        self._next_hunt *= 2

    def _expand(self) -> None:
        if self.search.certificate:
            job = (PROVER, "expand_identities", self.claimed, self.search.certificate["proofs"])
            try:
                with self._busy_with("sympy"):
                    self.expansion, _ = workers.run(*job, seconds=self.seconds, stop=self._stop)
            except WorkerFailure as failure:
                self.expansion = str(failure)

    def _proofs(self, samples: Sequence[Point], abandon: Stop) -> Any:
        if not self.search.certificate and self.points.example:
            with suppress(Stopped):
                self.search = self._certified(*self._proofs_found(samples, abandon))
        return self.search.certificate and self.search.certificate["proofs"]

    def _proofs_found(self, samples: Sequence[Point], abandon: Stop) -> tuple[Any, Search]:
        """A proof of each obligation, or else None and why not."""
        job = (PROVER, "find_proofs", self.claimed, samples, self.seconds, self._domains)
        net, case = _SEARCH_OVERRUN * self.seconds + _SEARCH_GRACE, None
        try:
            with self._busy_with("search"):
                proofs = proofs_for_every_size(self.traced, self.seconds, abandon)
                if not proofs:
                    (proofs, case), _ = workers.run(*job, seconds=net, stop=abandon)
        except WorkerFailure as failure:
            return None, Search(True, detail=str(failure))
        if case:
            step = self.claimed.argued.obligations[len(proofs)]
            return None, Search(
                True, None, step, f"found no certificate: it {why_open(case)}", case
            )
        return proofs, Search(True, detail="found no input that meets the hypotheses")

    def _certified(self, proofs: Any, otherwise: Search) -> Search:
        if proofs is None or not self.has_example:
            return otherwise
        certificate = certificate_data(self.claimed, example=self.points.example, proofs=proofs)
        try:
            theorem = certify(self.claimed, certificate, self.theorems)
        except Rejected as rejection:
            return Search(True, detail=f"the checker rejected its certificate: {rejection}")
        assert isinstance(theorem, Theorem)
        return Search(True, certificate, detail="new certificate", theorem=theorem)

    def _refutes_hypotheses(self, above_one: Collection[str] = ()) -> bool:
        """Whether the checker accepts that nothing meets them, with these sizes above 1."""
        denial = denial_of_hypotheses(self.claimed, above_one)
        job = (PROVER, "find_proofs", denial, (), self.seconds / 4, self._domains)
        with suppress(WorkerFailure, Rejected):
            with self._busy_with("search"):
                found, _ = workers.run(*job, seconds=self.seconds, stop=self._stop)
            check_proofs(denial, found.proofs)
            return True
        return False

    def _confirm_models(self) -> None:
        for solver in self.solvers:
            for step, answer in solver.models.items():
                if step is not None and self.points.add_model(answer.model, step, solver.name):
                    self.confirmed.setdefault(solver.name, step)
