"""Running the four checks on one claim."""

import time
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from qifproof.checker.certificate import check
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import LemmaError, Trace
from qifproof.provers.encoding import certificate_data
from qifproof.provers.sampling.points import sample
from qifproof.provers.sampling.testing import Tested, disagreement, run_examples
from qifproof.provers.smt.script import DIRECT, build_script
from qifproof.verification import workers
from qifproof.verification.exploring import PROVER, Points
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
    """`certificate` is set only once the checker has accepted it as a proof."""

    ran: bool = False
    certificate: Any = None
    open_step: int | None = None
    detail: str = ""


@contextmanager
def within_limits(claim: Claim) -> Iterator[None]:
    try:
        yield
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
        self.traced, self.statement = traced, traced.statement
        self.points = Points(traced, seconds, stop)
        self.solvers = [Solver(name, self.statement, seconds, stop) for name in SOLVERS]
        self.search, self.tested, self.provers_ran = Search(), Tested(), False
        # Whether sympy finds each identity of the certificate to be 0, or why it did not say.
        self.expansion: list[bool] | str | None = None
        # Steps on which a solver's model was found to fail, by solver.
        self.confirmed: dict[str, int] = {}
        self.lemmas, self.seconds, self._stop = lemmas, seconds, stop
        if stored.outcome == "proved":
            self.search = Search(True, stored.certificate, detail="stored certificate")
        if stored.certificate:
            point = stored.certificate.get("counterexample") or stored.certificate["example"]
            self.points.add_data(point, "an earlier run (stored evidence)")
        drawn = sample(self.statement, self.points.domains, _FIRST_DRAWS, list(self.points.holding))
        self.mismatch = next(filter(None, (disagreement(traced, point) for point in drawn)), None)

    @property
    def rests_on_unproved(self) -> bool:
        used = (step.lemma for step in self.statement.steps if step.lemma)
        return any(lemma.digest not in self.lemmas for lemma in used)

    def run(self, stored_script: str, *, exhaustive: bool) -> None:
        """Unless `exhaustive`, nothing tries hard to prove what a counterexample refutes."""
        if not (self.search.certificate or self.points.failing):
            self.points.draw()
        self._test_enough()
        undecided = not (self.search.certificate or self.points.failing)
        if undecided and len(self.statement.variables) > _FEW_VARIABLES:
            self.points.hunt(_QUICK_HUNT)
        if self.rests_on_unproved:
            return
        self.provers_ran = True
        if self.points.failing and not exhaustive:
            steps = self.steps_to_cross_check()
            script = build_script(self.statement, dict.fromkeys(steps, DIRECT))
            attempt_all([(solver, script, 2 * FIRST_SLICE) for solver in self.solvers])
            self._confirm_models()
        else:
            self._prove(stored_script if self.search.certificate else "", exhaustive)

    def steps_to_cross_check(self) -> list[int]:
        """The first step known to fail, and the earlier ones that would change the verdict."""
        first, steps = min(self.points.failing), self.statement.steps
        divides = steps[first].kind == "division"
        earlier = (step for step in self.statement.obligations if step < first)
        return [*(step for step in earlier if (steps[step].kind == "division") != divides), first]

    def test(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        self.tested = run_examples(
            self.traced,
            list(self.points.holding),
            give_up=lambda: self._stop.done() or time.monotonic() > deadline,
        )
        self._stop.check()
        self.points.add([*self.tested.failing, *self.tested.holding[:1]], "hypothesis")

    def _test_enough(self) -> None:
        self.test(self.seconds)
        if not (self.tested.enough or self.points.failing or self.points.complete):
            self.points.add(self.tested.holding, "hypothesis")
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
        if not (closed or self.search.certificate or self.points.failing):
            self.points.hunt(self.seconds / 4)
        self._stop.check()

    def _expand(self) -> None:
        if self.search.certificate:
            job = (PROVER, "expand_identities", self.statement, self.search.certificate["proofs"])
            try:
                self.expansion, _ = workers.run(*job, seconds=self.seconds, stop=self._stop)
            except WorkerFailure as failure:
                self.expansion = str(failure)

    def _proofs(self, abandon: Stop) -> Any:
        if not self.search.certificate and self.points.example:
            with suppress(Stopped):
                self.search = self._search(abandon)
        return self.search.certificate and self.search.certificate["proofs"]

    def _search(self, abandon: Stop) -> Search:
        job = (PROVER, "find_proofs", self.statement, list(self.points.holding), self.seconds)
        try:
            proofs, _ = workers.run(*job, seconds=self.seconds + _SEARCH_GRACE, stop=abandon)
        except WorkerFailure as failure:
            return Search(True, detail=str(failure))
        if len(proofs) < len(self.statement.obligations):
            open_step = self.statement.obligations[len(proofs)]
            return Search(True, open_step=open_step, detail="found no certificate")
        certificate = certificate_data(self.statement, example=self.points.example, proofs=proofs)
        try:
            check(self.statement, certificate, self.lemmas)
        except Rejected as rejection:
            return Search(True, detail=f"the checker rejected its certificate: {rejection}")
        return Search(True, certificate, detail="new certificate")

    def _confirm_models(self) -> None:
        for solver in self.solvers:
            for step, answer in solver.satisfied.items():
                if step is not None and self.points.add_model(answer.model, step, solver.name):
                    self.confirmed.setdefault(solver.name, step)
