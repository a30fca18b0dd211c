"""Looking for points of a claim: those that meet its hypotheses, and those on which it fails."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import islice

from qifproof.checker.points import first_failure, read_point
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.tracing import Trace
from qifproof.logic.instances import at_sizes
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import OBLIGATIONS, Statement, mentions
from qifproof.provers.encoding import PointData, point_data
from qifproof.provers.sampling.edges import failure_at_an_edge
from qifproof.provers.sampling.points import (
    Point,
    Sizes,
    failed_obligation,
    sample,
    with_a_false_conclusion,
)
from qifproof.provers.sampling.shrinking import complexity, simplest
from qifproof.provers.sampling.slack import tightest
from qifproof.provers.smt.portfolio import Model
from qifproof.provers.smt.script import hypotheses_script
from qifproof.provers.work import UNITS_A_SECOND, RanOut, Work
from qifproof.verification import workers
from qifproof.verification.solving import FIRST_SLICE, Solver
from qifproof.verification.workers import Stop, WorkerFailure

PROVER = "qifproof.provers.jobs"
# A job that needs sympy may have to import it first.
SECONDS_FOR_SYMPY = 2.0
_MOST_MODELS, _LEGIBLE_DENOMINATOR = 12, 2
# A large statement gets fewer draws: about as many as evaluate this number of nodes.
_NODES_TO_EVALUATE = 60_000
_LEAST_DRAWS, _LEAST_DRAWS_OF_A_LAW, _MOST_DRAWS = 40, 10, 400
_EDGE_SECONDS = 0.04
# Each hunt is charged this work, so that even hunts that take no step use up the budget.
_WORK_TO_START_A_HUNT = 10_000
# Once there is one example, the solvers get no longer slice than this for another.
_SLICE_FOR_ANOTHER_EXAMPLE = 4 * FIRST_SLICE
_SLICE_GROWTH = 4
# The hunts at limits: their name as a finder, and their share of the time-out.
AT_LIMITS, LIMITS_SHARE = "a search near extreme cases", 1 / 8
AMONG_FUNCTIONS, _SECONDS_AMONG_FUNCTIONS = "a search among functions of a few bits", 0.6


class Points:
    """The examples and counterexamples of a claim at one choice of `sizes`.

    Each has been evaluated exactly, whoever proposed it. The `work` for drawing is shared with the
    points at other sizes.
    """

    def __init__(
        self, traced: Trace, seconds: float, stop: Stop, sizes: Sizes = (), work: Work | None = None
    ) -> None:
        self.sizes, self._claimed = sizes, traced.statement
        self.domains = traced.domains_at(sizes)
        # The rational points on which every step holds, as an ordered set.
        self.holding: dict[Point, None] = {}
        # Whether no other point meets the hypotheses.
        self.complete = not traced.statement.variables
        # The first point on which every step holds. It may be algebraic.
        self.example: PointData | None = None
        # For each obligation that is known to fail, a counterexample and what found it.
        self.failing: dict[int, PointData] = {}
        self.finders: dict[int, str] = {}
        # The solvers that find the hypotheses unsatisfiable.
        self.vacuous_by: list[str] = []
        self.proved_by_a_solver = False
        # Whether the first few draws have been made.
        self.surveyed = False
        # Why a point could not be evaluated, if one could not.
        self.undecided = ""
        self._seconds, self._stop, self._work = seconds, stop, work
        self._hunts = self._hunts_at_limits = 0
        self._has_tried_functions = self._has_sought_functions = False

    @cached_property
    def statement(self) -> Statement:
        """The claim's, written out at these sizes. It may be past a limit."""
        return at_sizes(self._claimed, self.sizes)

    def _with_sizes(self, data: PointData) -> PointData:
        return {"sizes": list(self.sizes), **data} if self.sizes else data

    def add_data(self, data: PointData, finder: str) -> int | None:
        """Record a point as it is, and return the step that it fails."""
        point, data = read_point(data), self._with_sizes(data)
        step = first_failure(self.statement, point)
        if step is None:
            self.example = self.example or data
            if "root" not in data:
                self.holding[tuple(point)] = None
        elif self.statement.steps[step].kind in OBLIGATIONS:
            self.finders.setdefault(step, finder)
            self.failing.setdefault(step, data)
        return step

    def add(self, points: Iterable[Point], finder: str) -> None:
        """Record rational points. Those that fail are shrunk first."""
        failing: dict[int, list[Point]] = {}
        for point in points:
            try:
                step = first_failure(self.statement, point)
            except Undecided as error:
                self.undecided = str(error)
                continue
            if step is None:
                self.add_holding(point)
            elif self.statement.steps[step].kind in OBLIGATIONS and step not in self.failing:
                failing.setdefault(step, []).append(point)
        for step, found in failing.items():
            # One is recorded at once, in case the claim's time runs out during the shrinking.
            self.add_data(point_data(min(found, key=complexity)), finder)
            self._shrink(step, found)

    def add_holding(self, point: Point) -> None:
        """The caller has evaluated the statement on it, and each step holds."""
        self.holding[point] = None
        self.example = self.example or self._with_sizes(point_data(point))

    def _shrink(self, step: int, found: Sequence[Point]) -> None:
        if complexity(min(found, key=complexity)).largest_denominator > _LEGIBLE_DENOMINATOR:
            functions = self._among_functions(self.statement)
            alike = (each for each in functions if failed_obligation(self.statement, each) == step)
            found = [*found, *islice(alike, 1)]
        simple = simplest(self.statement, self.domains, step, found)
        self.failing[step] = self._with_sizes(point_data(simple))

    def prefer(self, point: Point, finder: str) -> bool:
        """If the point fails, take it as it is, in place of any other that fails the same step."""
        if (step := failed_obligation(self.statement, point)) is not None:
            self.failing[step], self.finders[step] = self._with_sizes(point_data(point)), finder
        return step is not None

    def _among_functions(self, statement: Statement) -> Iterator[Point]:
        """Points at which it seems to fail, if the claim has random variables."""
        if any(domain.labels for domain in self.domains):
            from qifproof.provers.sampling.functions import failures_among_functions

            work = Work.worth(_SECONDS_AMONG_FUNCTIONS)
            yield from failures_among_functions(statement, self.domains, work)

    def hunt_among_functions(self) -> None:
        if not (self.failing or self._has_tried_functions):
            self._has_tried_functions = True
            for point in self._among_functions(self.statement):
                if self._stop.done() or self.prefer(point, AMONG_FUNCTIONS):
                    return

    def add_model(self, model: Model, step: int | None, finder: str = "a solver") -> bool:
        """Record a solver's model. True if it does fail the step; for None, if it fails none."""
        try:
            return self._add_model(model, step, finder)
        except (WorkerFailure, Rejected, Undecided, ValueError):
            # The model is malformed, or its numbers are too long to write down.
            return False

    def _add_model(self, model: Model, step: int | None, finder: str) -> bool:
        """An algebraic model is kept only if a rational point beside it does not do as well."""
        near = tuple(v if isinstance(v, Fraction) else (v.low + v.high) / 2 for v in model)
        self.add([near], finder)
        if near == model or first_failure(self.statement, near) == step:
            return first_failure(self.statement, near) == step
        job = (PROVER, "algebraic_point", model)
        exact, _ = workers.run(*job, seconds=self._seconds + SECONDS_FOR_SYMPY, stop=self._stop)
        return self.add_data(exact, finder) == step

    def draw(self, most: int = _MOST_DRAWS) -> None:
        # The draws of a law meet its independences by construction, so few are enough.
        least = _LEAST_DRAWS_OF_A_LAW if any(d.labels for d in self.domains) else _LEAST_DRAWS
        count = min(most, max(least, _NODES_TO_EVALUATE // len(self.statement.nodes)))
        drawn = sample(self.statement, self.domains, count, list(self.holding), self._work)
        self.add((point for point in drawn if point not in self.holding), "random sampling")

    def probe_edges(self) -> None:
        """Look briefly for a failure beside a tight point, or at the edge of a domain."""
        self._probe_edges(list(self.holding), Work.worth(_EDGE_SECONDS))

    def _probe_edges(self, known: Sequence[Point], work: Work) -> None:
        # In a statement without irrational functions, a solver finds such failures.
        if not (self._stop.done() or self.failing) and mentions(self.statement, *IRRATIONAL):
            found = failure_at_an_edge(self.statement, self.domains, known, work, self._hunts)
            self.add(found, "a search beside tight points")

    def hunt(self, seconds: float, whole: Work | None = None, starts: Sequence[Point] = ()) -> None:
        """Seek a counterexample, with work worth about this time, which is part of the `whole`.

        Each call takes other walks, from the `starts` or else from all the points that hold.
        """
        # numpy is slow to import, and a claim with a stored certificate needs no hunt.
        from qifproof.provers.sampling.descent import descend

        def is_over() -> bool:
            return self._stop.done() or bool(self.failing)

        self._hunts += 1
        self.hunt_among_functions()
        whole, starts = whole or Work(math.inf), starts or list(self.holding)
        with suppress(RanOut):
            whole.spend(_WORK_TO_START_A_HUNT)
        self._probe_edges(starts, whole.share(seconds * UNITS_A_SECOND))
        if not is_over() and whole.left > 0:
            work = whole.share(seconds * UNITS_A_SECOND)
            reached = descend(self.statement, self.domains, starts, work, is_over, self._hunts)
            self.add(reached, "a local search")

    def hunt_at_limits(self, work: Work, is_proved: Callable[[], bool]) -> None:
        """Seek a counterexample near the extreme cases. Each call tries other combinations."""
        from qifproof.provers.sampling.limits import failure_at_a_limit

        def is_over() -> bool:
            return self._stop.done() or bool(self.failing) or is_proved()

        if not (is_over() or self.proved_by_a_solver):
            self._hunts_at_limits += 1
            seed = self._hunts_at_limits
            found = failure_at_a_limit(self.statement, self.domains, work, is_over, seed)
            self.add(found, AT_LIMITS)

    def nearest(self, condition: int | None = None) -> tuple[Point, Fraction] | None:
        """The point seen on which the conclusion is nearest to equality, and its slack there.

        `condition` is another to ask about: the number of a node of `statement.argued`.
        """
        node = self.statement.steps[-1].condition if condition is None else condition
        return tightest(self.statement.argued, self.holding, node)

    def ask_for_more(self, solvers: Sequence[Solver], patience: float) -> None:
        """Seed the sampling with solver models, for hypotheses that chance rarely meets.

        For the first model, a solver may take slices of up to `patience` seconds.
        """
        if not self._has_sought_functions:
            self._has_sought_functions = True
            examples = self._among_functions(with_a_false_conclusion(self.statement))
            self.add(islice(examples, _MOST_MODELS), AMONG_FUNCTIONS)
            if len(self.holding) >= _MOST_MODELS:
                return
        for _ in range(_MOST_MODELS):
            known = len(self.holding)
            if self.complete or self.failing:
                return
            self._ask_for_one(solvers, patience)
            if len(self.holding) == known:
                return

    def _ask_for_one(self, solvers: Sequence[Solver], patience: float) -> None:
        """Ask for a point that is not known yet, with ever longer slices."""
        script, seconds = hypotheses_script(self.statement, list(self.holding)), FIRST_SLICE
        # One example is essential, and more are a convenience.
        while seconds <= (
            _SLICE_FOR_ANOTHER_EXAMPLE if self.example else max(FIRST_SLICE, patience)
        ):
            said_unsat = []
            for solver in solvers:
                [answer] = solver.answer(script, seconds)
                if answer.status == "unsat":
                    said_unsat.append(solver.name)
                elif answer.status == "sat" and self.add_model(answer.model, None, solver.name):
                    # With no point excluded, an earlier "unsat" was of the hypotheses themselves.
                    # It is recorded, so that the verdict reports the conflict.
                    if self.holding.keys() <= {answer.model}:
                        self.vacuous_by += said_unsat
                    return
            if self.failing:
                return
            if said_unsat:
                self.complete = bool(self.holding)
                if not self.holding:
                    self.vacuous_by += said_unsat
                return
            seconds *= _SLICE_GROWTH
