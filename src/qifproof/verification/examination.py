"""Running the four checks on one claim."""

import time
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from qifproof.checker.certificate import check, sizes_of
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import LemmaError, Trace
from qifproof.logic.instances import PastLimit
from qifproof.provers.encoding import certificate_data
from qifproof.provers.sampling.points import Sizes, sample
from qifproof.provers.sampling.testing import Sample, Tested, disagreement, run_examples
from qifproof.provers.smt.script import DIRECT, build_script
from qifproof.verification import workers
from qifproof.verification.exploring import PROVER, Points
from qifproof.verification.generalizing import proofs_for_every_size
from qifproof.verification.solving import FIRST_SLICE, SOLVERS, Solver, attempt_all, prove
from qifproof.verification.stored import Replayed
from qifproof.verification.workers import Stop, Stopped, WorkerFailure

_SEARCH_GRACE = 1.0
# With more variables, the solvers are slow to find a counterexample.
_FEW_VARIABLES = 6
_QUICK_HUNT = 0.3
_FIRST_DRAWS = 2


@dataclass
class Search:
    """`certificate` is set only once the checker has accepted it as a proof.

    `open_step` is the first that has no proof, in the statement with its hints.
    """

    ran: bool = False
    certificate: Any = None
    open_step: int | None = None
    detail: str = ""


@contextmanager
def within_limits(claim: Claim) -> Iterator[None]:
    try:
        yield
    except PastLimit as limit:
        raise LemmaError(claim.location, f"{claim.id} is {limit}") from None
    except Rejected as limit:
        raise LemmaError(claim.location, f"{claim.id} is past a {limit}") from None


class Examination:
    """What each check found. `lemmas` are the digests of the used lemmas that are certified.

    Every command starts so: with the stored evidence, and the function run beside its trace.
    `test` adds hypothesis, and `run` all four checks.
    """

    def __init__(
        self, traced: Trace, lemmas: Collection[str], stored: Replayed, seconds: float, stop: Stop
    ) -> None:
        self.traced, self.claimed = traced, traced.statement
        self.lemmas, self.seconds, self._stop = lemmas, seconds, stop
        self.by_size: dict[Sizes, Points] = {}
        self.search, self.tested, self.provers_ran = Search(), Tested(), False
        # Whether sympy finds each identity of the certificate to be 0, or why it did not say.
        self.expansion: list[bool] | str | None = None
        if stored.outcome == "proved":
            self.search = Search(True, stored.certificate, detail="stored certificate")
        known = stored.certificate
        point = known and (known.get("counterexample") or known["example"])
        self._focus_anew(sizes_of(self.claimed, point) if point else (1,) * len(self.claimed.sizes))
        points = self.points
        if point:
            points.add_data(point, "an earlier run (stored evidence)")
        drawn = sample(points.statement, points.domains, _FIRST_DRAWS, list(points.holding))
        mismatches = (disagreement(traced, each, points.sizes) for each in drawn)
        self.mismatch = next(filter(None, mismatches), None)

    def points_at(self, sizes: Sizes) -> Points:
        if sizes not in self.by_size:
            self.by_size[sizes] = Points(self.traced, self.seconds, self._stop, sizes)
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
    def barren(self) -> list[str]:
        """Those who find that nothing meets the hypotheses."""
        return self.points.barren

    @property
    def rests_on_unproved(self) -> bool:
        used = (step.lemma for step in self.claimed.argued.steps if step.lemma)
        return any(lemma.digest not in self.lemmas for lemma in used)

    def run(self, stored_script: str, *, exhaustive: bool) -> None:
        """Unless `exhaustive`, nothing tries hard to prove what a counterexample refutes."""
        if not (self.search.certificate or self.points.failing):
            self.points.draw()
        self._test_enough()
        undecided = not (self.search.certificate or self.points.failing)
        if undecided and len(self.claimed.variables) > _FEW_VARIABLES:
            self.points.hunt(_QUICK_HUNT)
        if self.rests_on_unproved:
            return
        self.provers_ran = True
        if self.points.failing and not exhaustive:
            self._cross_check()
        else:
            self._prove(stored_script if self.search.certificate else "", exhaustive)

    def _cross_check(self) -> None:
        routes = dict.fromkeys(self.steps_to_cross_check(), DIRECT)
        script = build_script(self.claimed, routes, sizes=self.points.sizes)
        attempt_all([(solver, script, 2 * FIRST_SLICE) for solver in self.solvers])
        self._confirm_models()

    def steps_to_cross_check(self) -> list[int]:
        """The first step known to fail, and the earlier ones that would change the verdict."""
        first, steps = min(self.points.failing), self.claimed.steps
        divides = steps[first].kind == "division"
        earlier = (step for step in self.claimed.obligations if step < first)
        return [*(step for step in earlier if (steps[step].kind == "division") != divides), first]

    def test(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        self.tested = run_examples(
            self.traced,
            {sizes: list(self.points_at(sizes).holding) for sizes in self._sizes_to_test()},
            give_up=lambda: self._stop.done() or time.monotonic() > deadline,
        )
        self._stop.check()
        self._file(
            [*self.tested.failing, *self.tested.holding[: None if self.claimed.sizes else 1]]
        )

    def _sizes_to_test(self) -> list[Sizes]:
        return [()]

    def _file(self, samples: Iterable[Sample]) -> None:
        for sizes, point in samples:
            self.points_at(sizes).add([point], "hypothesis")

    def _test_enough(self) -> None:
        self.test(self.seconds)
        if not (self.tested.enough or self.points.failing or self.points.complete):
            self._file(self.tested.holding)
            self.points.ask_for_more(self.solvers)
            if self.points.holding:
                self.test(self.seconds)
            if self.points.holding and not self.search.certificate:
                self.points.draw()

    def _prove(self, stored_script: str, exhaustive: bool) -> None:
        abandon = Stop(self._stop)
        with ThreadPoolExecutor(1) as thread:
            proofs: Future[Any] = thread.submit(self._proofs, abandon)
            try:
                if self.search.certificate:
                    proofs.result()
                expanded = thread.submit(self._expand)
                prove(self.solvers, stored_script, proofs)
                self._confirm_models()
                if exhaustive or not self.points.failing:
                    expanded.result()
                    proofs.result()
            finally:
                abandon.fire()
        closed = any(solver.closed.keys() == solver.routes.keys() for solver in self.solvers)
        self.points.settled |= closed
        if not (closed or self.search.certificate or self.points.failing):
            self.points.hunt(self.seconds / 4)
        self._stop.check()

    def _expand(self) -> None:
        if self.search.certificate:
            job = (PROVER, "expand_identities", self.claimed, self.search.certificate["proofs"])
            try:
                self.expansion, _ = workers.run(*job, seconds=self.seconds, stop=self._stop)
            except WorkerFailure as failure:
                self.expansion = str(failure)

    def _proofs(self, abandon: Stop) -> Any:
        if not self.search.certificate and self.points.example:
            with suppress(Stopped):
                self.search = self._certified(*self._proofs_found(abandon))
        return self.search.certificate and self.search.certificate["proofs"]

    def _proofs_found(self, abandon: Stop) -> tuple[Any, Search]:
        """A proof of each obligation, or else None and why not."""
        samples, due = (
            [] if self.claimed.sizes else list(self.points.holding),
            self.claimed.argued.obligations,
        )
        job = (PROVER, "find_proofs", self.claimed, samples, self.seconds)
        try:
            if proofs := proofs_for_every_size(self.traced, self.lemmas, self.seconds, abandon):
                return proofs, Search(True, detail="found no input that meets the hypotheses")
            (proofs, _), _ = workers.run(*job, seconds=self.seconds + _SEARCH_GRACE, stop=abandon)
        except WorkerFailure as failure:
            return None, Search(True, detail=str(failure))
        if len(proofs) < len(due):
            return None, Search(True, open_step=due[len(proofs)], detail="found no certificate")
        return proofs, Search(True, detail="found no input that meets the hypotheses")

    def _certified(self, proofs: Any, otherwise: Search) -> Search:
        if proofs is None or not self.points.example:
            return otherwise
        certificate = certificate_data(self.claimed, example=self.points.example, proofs=proofs)
        try:
            check(self.claimed, certificate, self.lemmas)
        except Rejected as rejection:
            return Search(True, detail=f"the checker rejected its certificate: {rejection}")
        return Search(True, certificate, detail="new certificate")

    def _confirm_models(self) -> None:
        for solver in self.solvers:
            for step, answer in solver.satisfied.items():
                if step is not None and self.points.add_model(answer.model, step, solver.name):
                    self.confirmed.setdefault(solver.name, step)
