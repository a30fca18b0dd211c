"""Putting a statement to both solvers: directly first, and with help where one stalls."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from qifproof.logic.instances import at_sizes
from qifproof.logic.statement import Statement, beneath
from qifproof.provers.smt.direct import undefinable_in
from qifproof.provers.smt.portfolio import Answer, allowance
from qifproof.provers.smt.queries import (
    BY_LEMMAS,
    CITED,
    CITED_WITH_GUIDES,
    DIRECT,
    GUIDED,
    Script,
    Section,
)
from qifproof.provers.smt.script import Scripts, routes_in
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
# Where a solver goes when it stalls on a route.
_MORE_HELP, _MORE_HELP_BY_LEMMAS = {DIRECT: GUIDED}, {DIRECT: CITED, CITED: CITED_WITH_GUIDES}


@dataclass
class Solver:
    """One solver's work on one claim, at these `sizes` if it names any.

    `routes` gives the route that it is on for each step, and `closed` those that succeeded.
    It is `busy` while it has a query. It takes a logarithm for any number, so on a step that rests
    on one, a model is only `suggested`. A model that is no point of the claim is under no step.
    `scripts` are those that it was last given by `prove`.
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
    scripts: Scripts | None = None
    _decided: dict[tuple[str, Section], Answer] = field(default_factory=dict)

    @property
    def open_routes(self) -> dict[int, str]:
        return {step: route for step, route in self.routes.items() if step not in self.closed}

    def answer(self, script: Script, seconds: float) -> list[Answer]:
        """An answer for each section. Those decided before are not asked again."""
        pending = [s for s in script.sections if (script.prelude, s) not in self._decided]
        if pending and not self._ask(script, pending, seconds) and len(pending) > 1:
            # One runaway query must not cost the answers to the others.
            for section in pending:
                self._ask(script, [section], seconds)
        unknown = Answer("unknown", reason=self.reason)
        return [self._decided.get((script.prelude, s), unknown) for s in script.sections]

    def _ask(self, script: Script, sections: Sequence[Section], seconds: float) -> bool:
        if self.seconds_left <= 0:
            self.reason = self.reason or "out of time"
            return True
        seconds = min(seconds, self.seconds_left / 2)
        limit = min(self.seconds_left, sum(allowance(section, seconds) for section in sections))
        variables = at_sizes(self.statement, self.sizes).variables if script.has_the_claim else ()
        job = (SOLVERS[self.name], "solve", script.prelude, sections, len(variables))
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
                self._decided[script.prelude, section] = answer
        return True

    def attempt(self, script: Script, seconds: float) -> None:
        """Record what the script establishes."""
        answers = list(zip(script.sections, self.answer(script, seconds), strict=True))
        grounded = all(a.status == "unsat" for section, a in answers if section.step is None)
        for section, answer in answers:
            step = None if section.route in BY_LEMMAS else section.step
            if answer.status == "sat" and (unknown := self._taken_for_any_number(section)):
                self.suggested.setdefault(step, answer)
                self.reason = f"it takes each {unknown} for any number"
            elif answer.status == "sat":
                self.satisfied.setdefault(step, answer)
            elif answer.status == "unsat" and grounded and section.step is not None:
                self.closed[section.step] = section.route

    def _taken_for_any_number(self, section: Section) -> str:
        """The functions in the section that SMT-LIB cannot define, if there are any."""
        nodes, steps = self.statement.nodes, self.statement.steps
        if section.step is None or section.route in BY_LEMMAS:
            return section.unknowns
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
    step where it stalls, or where the stored script says that it did. Proofs by citation are
    followed as soon as they are there. `pause` waits for them after a round with this slice, or
    for good after None, and says whether to go on.
    """
    statement, sizes = solvers[0].statement, solvers[0].sizes
    scripts = Scripts(statement, proofs.result() if proofs.done() else None, sizes)
    slices = dict.fromkeys(SOLVERS, FIRST_SLICE)
    patience: dict[tuple[str, int], float] = {}
    reserve: dict[str, float] = {}
    for solver in solvers:
        stored, seconds = routes_in(stored_script, solver.name), solver.seconds_left
        first = DIRECT if stored or not scripts.cited else CITED
        solver.routes = scripts.offered({s: stored.get(s, first) for s in statement.obligations})
        for step in statement.obligations:
            # A stored route has worked before, so it is given time to do so again.
            patience[solver.name, step] = seconds / 16 if step in stored else FIRST_SLICE
        if not stored and first == DIRECT:
            least = min(_LEAST_UNGUIDED, _MOST_UNGUIDED_SHARE * seconds)
            solver.seconds_left = max(least, _UNGUIDED_SHARE * seconds)
            reserve[solver.name] = seconds - solver.seconds_left

    def can_go_on(solver: Solver) -> bool:
        return bool(solver.open_routes) and slices[solver.name] <= 8 * solver.seconds_left

    working = list(solvers)
    while working:
        for solver in solvers:
            solver.scripts = scripts
        attempt_all([(s, scripts.on(s.open_routes), slices[s.name]) for s in working])
        stalled = [solver for solver in solvers if solver.open_routes]
        if not stalled or any(solver.satisfied for solver in solvers):
            return
        tried = dict(slices)
        slices |= {solver.name: 4 * tried[solver.name] for solver in working}
        # Once one solver has closed every step, a certificate will serve the other best.
        hopeful = len(stalled) == len(solvers) and any(map(can_go_on, stalled))
        if not pause(max(tried.values()) if hopeful else None):
            return
        if scripts.proofs is None and proofs.done() and proofs.result():
            scripts = Scripts(statement, proofs.result(), sizes)
        for solver in stalled if scripts.proofs else ():
            solver.seconds_left += reserve.pop(solver.name, 0)
            more_help = _MORE_HELP_BY_LEMMAS if scripts.cited else _MORE_HELP
            for step, route in solver.open_routes.items():
                if route in more_help and tried[solver.name] >= patience[solver.name, step]:
                    solver.routes[step] = more_help[route]
                    slices[solver.name] = FIRST_SLICE
        working = list(filter(can_go_on, stalled))
