"""Trying the plans for each obligation, with ever more work, until the usual search closes all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.extension import Extension, extended
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import Statement
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.entries import laws_data
from qifproof.provers.logarithms.plans import Plan, Planner
from qifproof.provers.logarithms.probing import Probe
from qifproof.provers.logarithms.standing import standing_laws
from qifproof.provers.logarithms.terms import Terms
from qifproof.provers.outcome import Added, Found, OpenCase
from qifproof.provers.work import RanOut, Work

Search = Callable[[Statement, Work, Added], Found]
# The work for an obligation in the first round, and its factor from round to round.
_FIRST_WORK, _GROWTH = 2_000_000, 3
_DIGITS = (3, 7, 13)  # of the bounds on a constant such as log 2, by round


def proofs_by_laws(
    statement: Statement,
    domains: Sequence[Domain],
    samples: Sequence[Sequence[Fraction]],
    work: Work,
    search: Search,
) -> Found:
    """The proofs that the `search` finds, together with the laws that it was given."""
    attempts = None
    with suppress(RanOut):
        attempts = _Attempts(Terms(statement, work), domains, samples, search)
        while not (found := attempts.next()):
            work.spend(1)  # This raises RanOut if the search has used up the work.
        return found
    return _open_after(attempts.obligations_proved if attempts else 0, ran_out=True)


def _open_after(proved: int, *, ran_out: bool) -> Found:
    """Only the number of proofs is reported, since they depend on laws that are dropped."""
    return Found([None] * proved, OpenCase(ran_out=ran_out))


def _premise_of(law: LawData) -> str:
    """A key that is the same for two laws with one premise."""
    return repr([(k, v) for k, v in law.items() if k not in ("bound", "strict", "before")])


class _Task(NamedTuple):
    """Identifies an obligation of the extended statement from one attempt to the next.

    `origin` is the step of the statement that it is, or that it stands before.
    """

    origin: int
    premise: str


class _PlanQueue:
    """The plans of one obligation, of which `plan` is being tried.

    Plans that ran out of work come again in the next `round`. A plan is skipped if it has a premise
    that has already failed.
    """

    def __init__(self, plans: Iterator[Plan]) -> None:
        self._this_round, self._next_round = plans, list[Plan]()
        # For each premise that has failed, whether that was only for lack of work.
        self._failed: dict[str, bool] = {}
        self.plan, self.round = next(plans), 0

    def advance(self, stuck: LawData, *, ran_out: bool) -> bool:
        """Take the next plan, after a failure at this law's premise. False if there is none."""
        if ran_out:
            self._next_round.append(self.plan)
        if stuck in self.plan:
            self._failed[_premise_of(stuck)] = ran_out
        for plan in self._this_round:
            failed = [premise for premise in map(_premise_of, plan) if premise in self._failed]
            if not failed:
                self.plan = plan
                return True
            if all(self._failed[premise] for premise in failed):
                self._next_round.append(plan)
        if not self._next_round:
            return False
        self._this_round, self._next_round = iter(self._next_round), []
        self.plan, self.round = next(self._this_round), self.round + 1
        self._failed = {key: False for key, lacked_work in self._failed.items() if not lacked_work}
        return True


class _Attempts:
    """Each attempt extends the statement by the current plans, and runs the search on it.

    What an earlier attempt proved is skipped. But other laws renumber the facts, so once all is
    proved the search runs once more on the whole.
    """

    def __init__(
        self,
        terms: Terms,
        domains: Sequence[Domain],
        samples: Sequence[Sequence[Fraction]],
        search: Search,
    ) -> None:
        self._terms, self._probe, self._search = terms, Probe(terms, domains, samples), search
        steps = terms.statement.obligations
        self._queues = {s: _PlanQueue(Planner(terms, self._probe, s).plans()) for s in steps}
        self._proved: set[_Task] = set()
        self.obligations_proved = 0  # of the statement's own

    def next(self) -> Found | None:
        """The outcome, or None if there is more to try."""
        statement = self._terms.statement
        standing = list(standing_laws(self._terms, self._probe, self._digits()))
        planned = [{"before": s, **law} for s, queue in self._queues.items() for law in queue.plan]
        data = laws_data(self._terms.table, len(statement.nodes), standing + planned)
        # The entries have their nodes renumbered, so only the originals compare across attempts.
        originals = dict(zip(map(id, data["laws"]), standing + planned, strict=True))
        try:
            extension = extended(statement, **data)
            laws = {step: originals[id(added.entry)] for step, added in extension.added.items()}
            found = self._run_the_search(extension, laws, data["laws"][len(standing) :])
        except Rejected:  # A plan is past the checker's limits.
            return _open_after(self.obligations_proved, ran_out=False)
        if found.open is None:
            return Found(data | {"proofs": found.proofs} if data["laws"] else found.proofs)
        if self._change_a_plan(extension, laws, len(found.proofs), ran_out=found.open.ran_out):
            return None
        return _open_after(self.obligations_proved, ran_out=False)

    def _digits(self) -> int:
        latest_round = max(queue.round for queue in self._queues.values())
        return _DIGITS[min(latest_round, len(_DIGITS) - 1)]

    def _run_the_search(
        self, extension: Extension, laws: Mapping[int, LawData], planned: Sequence[LawData]
    ) -> Found:
        statement, work, serves = extension.statement, self._terms.work, _serves(extension, planned)
        allowances = {
            step: self._allowance(task, laws.get(step, {}))
            for step, task in _tasks(extension, laws).items()
        }
        found = self._search(statement, work.share(_FIRST_WORK), Added(serves, allowances))
        skipped_some = not all(allowances.values())
        if found.open is None and skipped_some:
            return self._search(statement, work, Added(serves))
        return found

    def _change_a_plan(
        self, extension: Extension, laws: Mapping[int, LawData], proved: int, *, ran_out: bool
    ) -> bool:
        """That of the obligation at which the search stopped. False if it has no other."""
        tasks, stuck = _tasks(extension, laws), extension.statement.obligations[proved]
        self._proved.update(task for step, task in tasks.items() if step < stuck)
        self._proved.discard(tasks[stuck])
        owner = self._owner(tasks[stuck])
        self.obligations_proved = self._terms.statement.obligations.index(owner)
        law = {key: value for key, value in laws.get(stuck, {}).items() if key != "before"}
        return self._queues[owner].advance(law, ran_out=ran_out)

    def _owner(self, task: _Task) -> int:
        """The next obligation of the statement. A law may stand before a step that is none."""
        return min(step for step in self._queues if step >= task.origin)

    def _allowance(self, task: _Task, law: LawData) -> float:
        if task in self._proved:
            return 0
        rounds = self._queues[self._owner(task)].round
        if "gibbs" in law:
            rounds += 1  # Its premise is seldom what is wrong with a plan, so it gets more work.
        return float(_FIRST_WORK * _GROWTH**rounds)


def _tasks(extension: Extension, laws: Mapping[int, LawData]) -> dict[int, _Task]:
    return {
        step: _Task(extension.origins[step], _premise_of(laws.get(step, {})))
        for step in extension.statement.obligations
    }


def _serves(extension: Extension, planned: Sequence[LawData]) -> dict[int, int]:
    """For each added step that is of use to one obligation alone, that obligation.

    A law's premise helps no later step, so it is given as its own. A standing law helps them all.
    """
    steps = extension.statement.steps
    # Added steps go before the stated one, so that is the last with its origin.
    stated_at = {origin: step for step, origin in enumerate(extension.origins)}
    serves = {}
    for step, added in extension.added.items():
        if steps[step].kind == "require" and added.rule != "show":
            serves[step] = step
        elif added.rule == "show" or any(added.entry is each for each in planned):
            serves[step] = stated_at[added.entry["before"]]
    return serves
