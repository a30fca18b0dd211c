"""Putting a statement to both solvers: directly first, and with help where one stalls."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from qifproof.logic.instances import at_sizes
from qifproof.logic.statement import Statement, beneath
from qifproof.provers.smt.direct import undefinable_in
from qifproof.provers.smt.portfolio import Answer, allowance
from qifproof.provers.smt.script import DIRECT, GUIDED, Script, Section, build_script, routes_in
from qifproof.verification import workers
from qifproof.verification.workers import Stop, WorkerFailure

SOLVERS = {"z3": "qifproof.provers.smt.z3_solver", "cvc5": "qifproof.provers.smt.cvc5_solver"}

# Seconds' worth of work for one configuration on one query. It is four times that in each round.
FIRST_SLICE = 0.15
# Without a certificate a solver succeeds early or never, so it gets this share of its time.
_UNGUIDED_SHARE = 1 / 4
# But at least these seconds, up to this share.
_LEAST_UNGUIDED, _MOST_UNGUIDED_SHARE = 2.0, 1 / 2
_GRACE = 1.0


@dataclass
class Solver:
    """One solver's work on one claim, at these `sizes` if it names any.

    `routes` gives the route that it is on for each step, and `closed` those that succeeded.
    It is `busy` while it has a query. It takes a logarithm for any number, so on a step that rests
    on one, a model is only `suggested`.
    """

    name: str
    statement: Statement
    seconds_left: float
    stop: Stop
    sizes: tuple[int, ...] = ()
    routes: dict[int, str] = field(default_factory=dict)
    closed: dict[int, str] = field(default_factory=dict)
    satisfied: dict[int | None, Answer] = field(default_factory=dict)
    suggested: dict[int | None, Answer] = field(default_factory=dict)
    reason: str = ""
    busy: bool = False
    _decided: dict[tuple[str, Section], Answer] = field(default_factory=dict)

    @property
    def open_routes(self) -> dict[int, str]:
        return {step: route for step, route in self.routes.items() if step not in self.closed}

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
        seconds = min(seconds, self.seconds_left / 2)
        limit = min(self.seconds_left, sum(allowance(section, seconds) for section in sections))
        variables = len(at_sizes(self.statement, self.sizes).variables)
        job = (SOLVERS[self.name], "solve", prelude, sections, variables)
        self.busy = True
        try:
            answers, spent = workers.run(*job, seconds, seconds=limit + _GRACE, stop=self.stop)
        except WorkerFailure as failure:
            self.seconds_left -= limit + _GRACE
            self.reason = str(failure)
            return False
        finally:
            self.busy = False
        self.seconds_left -= spent
        for section, answer in zip(sections, answers, strict=False):
            if answer.status == "unknown":
                self.reason = answer.reason
            else:
                self._decided[prelude, section] = answer
        return True

    def attempt(self, script: Script, seconds: float) -> None:
        """Record what the script establishes."""
        answers = list(zip(script.sections, self.answer(script, seconds), strict=True))
        grounded = all(a.status == "unsat" for section, a in answers if section.step is None)
        for section, answer in answers:
            if answer.status == "sat" and (unknown := self._taken_for_any_number(section)):
                self.suggested.setdefault(section.step, answer)
                self.reason = f"it takes each {unknown} for any number"
            elif answer.status == "sat":
                self.satisfied.setdefault(section.step, answer)
            elif answer.status == "unsat" and grounded and section.step is not None:
                self.closed[section.step] = section.route

    def _taken_for_any_number(self, section: Section) -> str:
        """The functions in the section that SMT-LIB cannot define, if there are any."""
        nodes, steps = self.statement.nodes, self.statement.steps
        if section.step is None:
            return ""
        if section.route == GUIDED:
            return undefinable_in(self.statement.argued.nodes)
        stated = beneath(nodes, (step.condition for step in steps[: section.step + 1]))
        return undefinable_in([nodes[node] for node in stated])

    @property
    def models(self) -> dict[int | None, Answer]:
        return self.suggested | self.satisfied


def attempt_all(work: Sequence[tuple[Solver, Script, float]]) -> None:
    """The solvers at once."""
    with ThreadPoolExecutor(len(work)) as threads:
        list(threads.map(lambda each: Solver.attempt(*each), work))


def prove(
    solvers: Sequence[Solver],
    stored_script: str,
    proofs: Future[Any],
    pause: Callable[[float | None], bool],
) -> None:
    """Work until every step is closed, one is satisfiable, or time is up.

    `proofs` delivers an accepted certificate's proofs, or None. A solver is guided by them on a
    step where it stalls, or where the stored script says that it did. `pause` waits for them
    after a round with this slice, or for good after None, and says whether to go on.
    """
    statement = solvers[0].statement
    slices = dict.fromkeys(SOLVERS, FIRST_SLICE)
    patience: dict[tuple[str, int], float] = {}
    reserve: dict[str, float] = {}
    for solver in solvers:
        stored, seconds = routes_in(stored_script, solver.name), solver.seconds_left
        for step in statement.obligations:
            solver.routes[step] = stored.get(step, DIRECT)
            # A stored route has worked before, so it is given time to do so again.
            patience[solver.name, step] = seconds / 16 if step in stored else FIRST_SLICE
        if not stored:
            least = min(_LEAST_UNGUIDED, _MOST_UNGUIDED_SHARE * seconds)
            solver.seconds_left = max(least, _UNGUIDED_SHARE * seconds)
            reserve[solver.name] = seconds - solver.seconds_left

    def guide() -> Any:
        return proofs.result() if proofs.done() else None

    @cache
    def script(*routes: tuple[int, str]) -> Script:
        return build_script(statement, dict(routes), guide(), sizes=solvers[0].sizes)

    def can_go_on(solver: Solver) -> bool:
        return bool(solver.open_routes) and slices[solver.name] <= 8 * solver.seconds_left

    working = list(solvers)
    while working:
        attempt_all([(s, script(*s.open_routes.items()), slices[s.name]) for s in working])
        stalled = [solver for solver in solvers if solver.open_routes]
        if not stalled or any(solver.satisfied for solver in solvers):
            return
        tried = dict(slices)
        slices |= {solver.name: 4 * tried[solver.name] for solver in working}
        # Once one solver has closed every step, a certificate will serve the other best.
        hopeful = len(stalled) == len(solvers) and any(map(can_go_on, stalled))
        if not pause(max(tried.values()) if hopeful else None):
            return
        for solver in stalled if guide() else ():
            solver.seconds_left += reserve.pop(solver.name, 0)
            direct = (step for step, route in solver.open_routes.items() if route == DIRECT)
            if due := [s for s in direct if tried[solver.name] >= patience[solver.name, s]]:
                solver.routes |= dict.fromkeys(due, GUIDED)
                slices[solver.name] = FIRST_SLICE
        working = list(filter(can_go_on, stalled))
