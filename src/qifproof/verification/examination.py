"""Running the four checks on one claim, and recording what they find for verdicts.py to weigh."""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from qifproof.checker.certificate import certify, check_proofs, sizes_of
from qifproof.checker.polynomials import Rejected
from qifproof.checker.theorems import Theorem, theorem_for
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import LemmaError, Trace
from qifproof.logic.instances import PastLimit
from qifproof.logic.operators import TRANSCENDENTAL
from qifproof.logic.statement import DEFINEDNESS, mentions
from qifproof.provers.encoding import certificate_data
from qifproof.provers.outcome import Gap, OpenCase
from qifproof.provers.sampling.inputs import Case, Inputs, Sample
from qifproof.provers.sampling.points import Point, Sizes, sample
from qifproof.provers.sampling.testing import (
    EXAMPLES,
    Driver,
    Prepare,
    Tested,
    disagreement,
    run_examples,
    with_hypothesis,
)
from qifproof.provers.smt.queries import DIRECT
from qifproof.provers.smt.script import build_script
from qifproof.provers.work import Work
from qifproof.verification import workers
from qifproof.verification.citations import Known
from qifproof.verification.exploring import PROVER, SECONDS_FOR_SYMPY, Points
from qifproof.verification.generalizing import search_at_any_size
from qifproof.verification.open_parts import why_open
from qifproof.verification.racing import Race
from qifproof.verification.searching import refutation
from qifproof.verification.solving import FIRST_SLICE, SOLVERS, Solver, attempt_all
from qifproof.verification.stored import Replayed
from qifproof.verification.trivial_sizes import denial_of_hypotheses
from qifproof.verification.workers import Stop, Stopped, WorkerFailure

# Shares of the time-out: for all hunts, for all draws, and for refuting the hypotheses.
_HUNTING_SHARE = _SAMPLING_SHARE = _VACUITY_SHARE = 1 / 4
_LEAST_SAMPLING_SECONDS, _HEAD_START_SHARE = 0.5, 1 / 10
_CROSS_CHECK_SECONDS = 2 * FIRST_SLICE
_DRAWS, _DRAWS_TO_COMPARE = 120, 2
# Exact entropies take time for each cell, so a law with more of them, on average, gets fewer tests.
_CELLS_OF_A_LARGE_LAW, _EXAMPLES_OF_A_LARGE_LAW = 50, 24
SMALLEST_USEFUL_SIZE = 2
NEW_CERTIFICATE, STORED_CERTIFICATE = "new certificate", "stored certificate"


@dataclass
class Search:
    """The outcome of the search for a certificate.

    `theorem` is what the checker made of the `certificate`: both are set, or neither.
    `open_step` is the first step without a proof, in the statement with its hints, and `open_case`
    is where the search stopped in that step. `gap` is what it lacked for a proof by citation.
    """

    ran: bool = False
    certificate: Any = None
    open_step: int | None = None
    detail: str = ""
    open_case: OpenCase | None = None
    theorem: Theorem | None = None
    gap: Gap | None = None

    @property
    def proofs(self) -> Any:
        return self.certificate["proofs"] if self.certificate else None


@dataclass(frozen=True)
class Proposal:
    """Proofs that the search has found, and that the checker has not seen yet."""

    proofs: Any


@contextmanager
def within_limits(claim: Claim) -> Iterator[None]:
    """Report a claim that is too large to evaluate or check as a mistake in its lemma."""
    try:
        yield
    except PastLimit as limit:
        raise LemmaError(claim.location, f"{claim.id} is {limit}") from None
    except Rejected as limit:
        raise LemmaError(claim.location, f"{claim.id} is past a {limit}") from None


class Examination:
    """The checks on a claim of fixed size, and what they have found.

    Every command starts from the stored evidence, and calls `compare_with_function`. Then `test`
    adds hypothesis, `search_alone` the search, or `run` all four checks. `known` has the
    theorems that the claim uses or cites, and `seconds` is the time-out of one check.
    """

    def __init__(
        self,
        traced: Trace,
        known: Known,
        stored: Replayed,
        seconds: float,
        stop: Stop,
    ) -> None:
        self.traced, self.claimed = traced, traced.statement
        self.known, self.seconds, self._stop = known, seconds, stop
        self.by_size: dict[Sizes, Points] = {}
        self.search, self.provers_ran = Search(), False
        self.tested, self.was_tested = Tested(), False
        # How the lemma's function differs from its trace, if it does.
        self.mismatch: str | None = None
        # Whether sympy finds each identity of the certificate to be 0, or why it did not say.
        self.expansion: list[bool] | str | None = None
        # If the limit for the whole claim was reached: the checks that it ended, and its option.
        self.cut_short: list[str] | None = None
        self.limit = ""
        # Of a claim about every size that stays open: whether size 2 has a proof, if it was tried.
        self.is_certified_when_small: bool | None = None
        self.hunting_work = Work.worth(_HUNTING_SHARE * seconds)
        self._sampling_work = Work.worth(max(_LEAST_SAMPLING_SECONDS, _SAMPLING_SHARE * seconds))
        self._hypotheses_refuted = False
        self._under_way: list[str] = []
        self._start_from(stored)

    def _start_from(self, stored: Replayed) -> None:
        known = stored.certificate
        if stored.theorem:
            self.search = Search(True, known, detail=STORED_CERTIFICATE, theorem=stored.theorem)
        if known and (point := known.get("counterexample") or known["example"]):
            self._focus_anew(sizes_of(self.claimed, point))
            self.points.add_data(point, "an earlier run (stored evidence)")
        else:
            self._focus_anew((1,) * len(self.claimed.sizes))

    def compare_with_function(self) -> None:
        """Run the lemma's function beside its trace, on the stored point and a few more."""
        points = self.points
        with self._busy_with("sampling"):
            known = list(points.holding)
            drawn = sample(points.statement, points.domains, _DRAWS_TO_COMPARE, known)
            mismatches = (disagreement(self.traced, each, points.sizes) for each in drawn)
            self.mismatch = next(filter(None, mismatches), None)

    def points_at(self, sizes: Sizes) -> Points:
        if sizes not in self.by_size:
            new = Points(self.traced, self.seconds, self._stop, sizes, self._sampling_work)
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
        # For each solver, the step that its model was confirmed to fail.
        self.confirmed: dict[str, int] = {}

    @property
    def running(self) -> list[str]:
        """The checks at work, or waiting for a core. Any thread may ask."""
        return [*self._under_way, *(solver.name for solver in self.solvers if solver.busy)]

    @contextmanager
    def _busy_with(self, check: str) -> Iterator[None]:
        self._under_way.append(check)
        try:
            yield
        finally:
            self._under_way.remove(check)

    @property
    def vacuous_by(self) -> list[str]:
        """The checks that find the hypotheses unsatisfiable."""
        return ["the checker"] if self._hypotheses_refuted else self.points.vacuous_by

    @property
    def has_example(self) -> bool:
        """Whether an input is known that shows the claim not to be vacuous."""
        return self.points.example is not None

    @property
    def only_at_size_one(self) -> str:
        """If the hypotheses are found to hold only where a named size is 1, a note that says so."""
        return ""

    @property
    def has_certificate(self) -> bool:
        """For scheduling the checks. A verdict rests on `is_certified`."""
        return bool(self.search.certificate)

    @property
    def head_start(self) -> float:
        """The seconds that the search has before the solvers start. A law is long to write out."""
        return _HEAD_START_SHARE * self.seconds if self.traced.claim.has_a_law else 0

    @property
    def is_certified(self) -> bool:
        """Whether the checker has made a theorem of this very statement."""
        theorem = self.search.theorem
        return theorem is not None and theorem_for(self.claimed.digest, [theorem]) is not None

    @property
    def rests_on_unproved(self) -> bool:
        used = (step.lemma for step in self.claimed.argued.steps if step.lemma)
        return any(theorem_for(lemma.general.digest, self.known.theorems) is None for lemma in used)

    def run(self, stored_script: str, *, exhaustive: bool) -> None:
        """Run all four checks. Unless `exhaustive`, a refuted claim is only cross-checked."""
        if not (self.has_certificate or self.points.failing):
            self._draw()
        self._test_enough()
        if self.rests_on_unproved:
            return
        vacuity_is_decided = self.points.example or self.points.failing or self.vacuous_by
        if mentions(self.claimed, *TRANSCENDENTAL) and not vacuity_is_decided:
            # The solvers leave such functions uninterpreted, so they miss these contradictions.
            self._hypotheses_refuted = self._refutes_hypotheses()
            return
        self.provers_ran = True
        if self.points.failing and not exhaustive:
            self._cross_check()
        else:
            self._prove(stored_script, exhaustive)

    def search_alone(self) -> None:
        """Sample, and then search for a certificate. No solver is started."""
        self._draw()
        if self.has_example and not (self.points.failing or self.rests_on_unproved):
            # On named sizes, the points have various lengths, and the search draws its own.
            samples = [] if self.claimed.sizes else list(self.points.holding)
            self.search = self._checked(self._find_proofs(samples, self._stop))

    def _prove(self, stored_script: str, exhaustive: bool) -> None:
        # The routes of a stored script are of use only with the stored certificate.
        script = stored_script if self.has_certificate else ""
        Race(self, self._stop, exhaustive=exhaustive).run(script)

    def _draw(self) -> None:
        with self._busy_with("sampling"):
            self.points.draw(_DRAWS)
            self.points.probe_edges()

    def hunt(self, seconds: float, starts: Sequence[Point]) -> None:
        with self._busy_with("counterexample hunt"):
            self.points.hunt(seconds, self.hunting_work, starts)

    def test(
        self, seconds: float, driver: Driver = with_hypothesis, prepare: Prepare | None = None
    ) -> None:
        """Run the lemma's function on random inputs, for at most this much processor time."""
        deadline = time.thread_time() + seconds
        with self._busy_with("hypothesis"):
            each = list(map(self.points_at, self._sizes_to_test()))
            cells = [d.count for points in each for d in points.domains if d.labels]
            are_large = sum(cells) > _CELLS_OF_A_LARGE_LAW * len(cells)
            tested = run_examples(
                self.traced,
                {points.sizes: list(points.holding) for points in each},
                examples=_EXAMPLES_OF_A_LARGE_LAW if are_large else EXAMPLES,
                give_up=lambda: self._stop.done() or time.thread_time() > deadline,
                driver=driver,
                prepare=prepare,
            )
        if not (tested.failing or tested.mismatch):
            self._stop.check()
        self.tested, self.was_tested = tested, True
        for sizes, point in tested.failing:
            self.points_at(sizes).add([point], "hypothesis")
        # Each size needs an example, so for a claim of fixed size one is enough.
        self._record(tested.holding if self.claimed.sizes else tested.holding[:1])

    def _prepared_by_a_worker(self, inputs: Inputs, seeds: int) -> list[Case]:
        """Drawing and evaluating is most of a test, and all claims share this process's one core.

        The test itself works out any cases that the worker leaves.
        """
        job = (PROVER, "prepare_inputs", inputs, seeds, _SAMPLING_SHARE * self.seconds)
        try:
            return list(workers.run(*job, seconds=self.seconds, stop=self._stop)[0])
        except WorkerFailure:
            return []

    def _sizes_to_test(self) -> list[Sizes]:
        return [()]

    def _record(self, holding: Iterable[Sample]) -> None:
        for sizes, point in holding:
            self.points_at(sizes).add_holding(point)

    def _test_enough(self) -> None:
        """Test. If too few inputs meet the hypotheses, test again around the solvers' models."""
        # Without a certificate, the first inputs may well fail, and the search needs the worker.
        prepare = self._prepared_by_a_worker if self.has_certificate else None
        self.test(self.seconds, prepare=prepare)
        if not (self.tested.enough or self.points.failing or self.points.complete):
            self._record(self.tested.holding)
            self.points.ask_for_more(self.solvers, self.seconds)
            if self.points.holding:
                self.test(self.seconds, prepare=prepare)
            if self.points.holding and not self.has_certificate:
                self._draw()

    def _cross_check(self) -> None:
        """Give the solvers a short try at a claim that has a counterexample."""
        routes = dict.fromkeys(self.steps_to_cross_check(), DIRECT)
        script = build_script(self.claimed, routes, sizes=self.points.sizes)
        attempt_all([(solver, script, _CROSS_CHECK_SECONDS) for solver in self.solvers])
        self.confirm_models()

    def steps_to_cross_check(self) -> list[int]:
        """The first step known to fail, and the earlier ones that would change the verdict."""
        first, steps = min(self.points.failing), self.claimed.steps
        undefined = steps[first].kind == DEFINEDNESS
        earlier = (step for step in self.claimed.obligations if step < first)
        return [*(s for s in earlier if (steps[s].kind == DEFINEDNESS) != undefined), first]

    def confirm_models(self) -> None:
        """Evaluate the solvers' models exactly, and record those that are counterexamples."""
        for solver in self.solvers:
            for step, answer in solver.models.items():
                if step is not None and self.points.add_model(answer.model, step, solver.name):
                    self.confirmed.setdefault(solver.name, step)

    def accepted_proofs(self, samples: Sequence[Point], abandon: Stop) -> Any:
        """The proofs of the certificate, or None. If there is none yet, search for one first."""
        if not self.has_certificate and self.points.example:
            with suppress(Stopped):
                self.search = self._checked(self._find_proofs(samples, abandon))
        return self.search.proofs

    def _find_proofs(self, samples: Sequence[Point], abandon: Stop) -> Proposal | Search:
        """A proof of each obligation, or else the outcome that says why there is none."""
        try:
            with self._busy_with("search"):
                found = search_at_any_size(self.traced, self.known, samples, self.seconds, abandon)
        except WorkerFailure as failure:
            return Search(ran=True, detail=str(failure))
        if not found.open:
            return Proposal(found.proofs)
        step = self.claimed.argued.obligations[len(found.proofs)]
        detail = f"found no certificate: it {why_open(found.open)}"
        return Search(ran=True, open_step=step, open_case=found.open, detail=detail, gap=found.gap)

    def _checked(self, found: Proposal | Search) -> Search:
        """The outcome of the search, once the checker has judged any proofs that it proposes."""
        if isinstance(found, Search):
            return found
        if found.proofs is None or not self.has_example:
            return Search(ran=True, detail="found no input that meets the hypotheses")
        example = self.points.example
        certificate = certificate_data(self.claimed, example=example, proofs=found.proofs)
        try:
            theorem = certify(self.claimed, certificate, self.known.theorems)
        except Rejected as rejection:
            return Search(ran=True, detail=f"the checker rejected its certificate: {rejection}")
        assert isinstance(theorem, Theorem)
        return Search(True, certificate, detail=NEW_CERTIFICATE, theorem=theorem)

    def expand_identities(self) -> None:
        """Have sympy confirm the identities of the certificate, if there is one."""
        if self.has_certificate:
            job = (PROVER, "expand_identities", self.claimed, self.search.proofs)
            seconds = self.seconds + SECONDS_FOR_SYMPY
            try:
                with self._busy_with("sympy"):
                    self.expansion, _ = workers.run(*job, seconds=seconds, stop=self._stop)
            except WorkerFailure as failure:
                self.expansion = str(failure)

    def _refutes_hypotheses(
        self, above_one: Collection[str] = (), share: float = _VACUITY_SHARE
    ) -> bool:
        """Whether the checker accepts that no input meets them, with these sizes above 1."""
        denial = denial_of_hypotheses(self.claimed, above_one)
        seconds = share * self.seconds
        with suppress(WorkerFailure, Rejected):
            with self._busy_with("search"):
                found = refutation(self.traced, denial, self.known, seconds, self._stop)
            check_proofs(denial, found.proofs, self.known.theorems)
            return True
        return False
