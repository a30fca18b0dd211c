"""Asking z3 which of some facts make a query unsatisfiable, within a number of its own steps."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from qifproof.provers.work import UNITS_A_SECOND, Work

# z3 does not count all of its arithmetic on algebraic numbers.
_BACKSTOP_MILLISECONDS = 2_000


def new_context() -> Any:
    """One of its own, so that an answer does not depend on earlier claims."""
    import z3  # Most searches never ask, and it is slow to import.

    return z3.Context()


class Query:
    """The `lines` of SMT-LIB, and a condition for each of the `facts`, by its number."""

    def __init__(
        self, context: Any, work: Work, lines: Iterable[str], facts: Mapping[int, str]
    ) -> None:
        import z3

        labelled = (f"(declare-const f{k} Bool) (assert (=> f{k} {c}))" for k, c in facts.items())
        self._work, self._solver = work, z3.SimpleSolver(ctx=context)
        self._solver.set("timeout", _BACKSTOP_MILLISECONDS)
        self._solver.from_string("\n".join([*lines, *labelled]))
        self._labels = {fact: z3.Bool(f"f{fact}", context) for fact in facts}

    def core_of(self, given: Sequence[int], units: int) -> list[int] | None:
        """One of z3's units counts as a unit of work."""
        solver, before = self._solver, _units_used(self._solver)
        solver.set("rlimit", units)
        answer = solver.check(*(self._labels[fact] for fact in given))
        self._work.spend(_units_used(solver) - before)
        if str(answer) == "unknown" and solver.reason_unknown() == "timeout":
            self._work.spend(_BACKSTOP_MILLISECONDS * UNITS_A_SECOND // 1000)
        if str(answer) != "unsat":
            return None
        core = {label.get_id() for label in solver.unsat_core()}
        return [fact for fact in given if self._labels[fact].get_id() in core]


def _units_used(solver: Any) -> int:
    return int(dict(list(solver.statistics())).get("rlimit count", 0))
