"""Putting a statement to both solvers: directly first, and with help where one stalls."""

from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from qifproof.logic.instances import at_sizes
from qifproof.logic.statement import Statement
from qifproof.provers.smt.portfolio import Answer, allowance
from qifproof.provers.smt.script import DIRECT, GUIDED, Script, Section, build_script, routes_in
from qifproof.verification import workers
from qifproof.verification.workers import Stop, WorkerFailure

SOLVERS = {"z3": "qifproof.provers.smt.z3_solver", "cvc5": "qifproof.provers.smt.cvc5_solver"}

# Seconds for one configuration on one query; each round without progress has four times as many.
FIRST_SLICE = 0.15
# How long a new claim's direct route is tried. Past the first slice, only z3 often succeeds.
_PATIENCE = {"z3": 4 * FIRST_SLICE}
_GRACE = 1.0


@dataclass
class Solver:
    """One solver's work on one claim, at these `sizes` if it names any.

    `routes` gives the route that it is on for each step, and `closed` those that succeeded.
    """

    name: str
    statement: Statement
    seconds_left: float
    stop: Stop
    sizes: tuple[int, ...] = ()
    routes: dict[int, str] = field(default_factory=dict)
    closed: dict[int, str] = field(default_factory=dict)
    satisfied: dict[int | None, Answer] = field(default_factory=dict)
    reason: str = ""
    _decided: dict[tuple[str, Section], Answer] = field(default_factory=dict)

    def answer(self, script: Script, seconds: float) -> list[Answer]:
        """An answer for each section. Those decided before are not asked again."""
        pending = [s for s in script.sections if (script.prelude, s) not in self._decided]
        if pending and not self._ask(script.prelude, pending, seconds) and len(pending) > 1:
            # One runaway query must not cost the answers to the others.
            for section in pending:
                self._ask(script.prelude, [section], seconds)
        unknown = Answer("unknown", reason=self.reason)
        return [self._decided.get((script.prelude, s), unknown) for s in script.sections]

    def _ask(self, prelude: str, sections: Sequence[Section], seconds: float) -> bool:
        if self.seconds_left <= 0:
            self.reason = self.reason or "out of time"
            return True
        seconds = min(seconds, self.seconds_left)
        limit = min(self.seconds_left, sum(allowance(section, seconds) for section in sections))
        variables = len(at_sizes(self.statement, self.sizes).variables)
        job = (SOLVERS[self.name], "solve", prelude, sections, variables)
        try:
            answers, spent = workers.run(*job, seconds, seconds=limit + _GRACE, stop=self.stop)
        except WorkerFailure as failure:
            self.seconds_left -= limit + _GRACE
            self.reason = str(failure)
            return False
        self.seconds_left -= spent
        for section, answer in zip(sections, answers, strict=False):
            if answer.status == "unknown":
                self.reason = answer.reason
            else:
                self._decided[prelude, section] = answer
        return True

    def attempt(self, script: Script, seconds: float) -> list[Section]:
        """Record what the script establishes, and return the sections left open."""
        answers = list(zip(script.sections, self.answer(script, seconds), strict=True))
        grounded = all(a.status == "unsat" for section, a in answers if section.step is None)
        for section, answer in answers:
            if answer.status == "sat":
                self.satisfied.setdefault(section.step, answer)
            elif answer.status == "unsat" and grounded and section.step is not None:
                self.closed[section.step] = section.route
        return [section for section, answer in answers if answer.status == "unknown"]


def attempt_all(work: Sequence[tuple[Solver, Script, float]]) -> list[set[int | None]]:
    """The solvers at once. Returns, for each, the steps where it stalls with time left."""
    with ThreadPoolExecutor(len(work)) as threads:
        attempts = [threads.submit(s.attempt, script, seconds) for s, script, seconds in work]
    return [
        {section.step for section in stalled.result() if solver.seconds_left > 0}
        for (solver, _, _), stalled in zip(work, attempts, strict=True)
    ]


def prove(solvers: Sequence[Solver], stored_script: str, proofs: Future[Any]) -> None:
    """Work until every step is closed, one is satisfiable, or time is up.

    `proofs` delivers an accepted certificate's proofs, or None. A solver is guided by them on a
    step where it stalls, or where the stored script says that it did.
    """
    statement, stop = solvers[0].statement, solvers[0].stop
    slices = dict.fromkeys(SOLVERS, FIRST_SLICE)
    patience: dict[tuple[str, int], float] = {}
    for solver in solvers:
        stored = routes_in(stored_script, solver.name)
        # A solver's own proof of one instance would not settle a claim about every size.
        usual = FIRST_SLICE if statement.sizes else _PATIENCE.get(solver.name, FIRST_SLICE)
        for step in statement.obligations:
            solver.routes[step] = stored.get(step, DIRECT)
            # A stored route has worked before, so a slow machine is given time to repeat it.
            patience[solver.name, step] = solver.seconds_left / 16 if step in stored else usual

    @cache
    def script(*routes: tuple[int, str]) -> Script:
        found = proofs.result() if proofs.done() else None
        return build_script(statement, dict(routes), found, sizes=solvers[0].sizes)

    working = list(solvers)
    while working:
        stalled = attempt_all([(s, script(*s.routes.items()), slices[s.name]) for s in working])
        if not any(stalled) or any(solver.satisfied for solver in solvers):
            return
        # Once one solver has closed every step, a certificate will serve the other best.
        settled = any(solver.closed.keys() == solver.routes.keys() for solver in solvers)
        wait([proofs, stop], None if settled else 20 * max(slices.values()), FIRST_COMPLETED)
        for solver, steps in zip(working, stalled, strict=True):
            direct = (s for s, route in solver.routes.items() if s in steps and route == DIRECT)
            movable = [s for s in direct if slices[solver.name] >= patience[solver.name, s]]
            if movable and proofs.done() and proofs.result():
                solver.routes |= dict.fromkeys(movable, GUIDED)
            else:
                slices[solver.name] *= 4
        pairs = zip(working, stalled, strict=True)
        working = [s for s, steps in pairs if steps and slices[s.name] <= 16 * s.seconds_left]
