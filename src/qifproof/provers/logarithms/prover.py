"""Trying the plans for each obligation, with ever more work, until the usual search closes all."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from qifproof.checker.extension import Extension, extended
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import NodeTable, Statement, beneath
from qifproof.provers.encoding import number_data
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.plans import Planner
from qifproof.provers.logarithms.probing import Probe
from qifproof.provers.logarithms.standing import standing_laws
from qifproof.provers.logarithms.terms import Terms
from qifproof.provers.outcome import Added, Found, OpenCase
from qifproof.provers.work import RanOut, Work

Search = Callable[[Statement, Work, Added], Found]
Plan = list[LawData]
_FIRST_WORK, _GROWTH = 2_000_000, 3
_DIGITS = (3, 7, 13)


class _Choice:
    """The plans of one obligation. Those that ran out of work come round again with more.

    A plan with a step that has failed in this round is passed over.
    """

    def __init__(self, plans: Iterator[Plan]) -> None:
        self._plans, self._again, self._failed = plans, list[Plan](), dict[Hashable, bool]()
        self.plan, self.round = next(plans), 0

    def advance(self, stuck: LawData | None, *, ran_out: bool) -> bool:
        self._again += [self.plan] * ran_out
        if stuck in self.plan:
            self._failed[_task(stuck)] = ran_out
        for plan in self._plans:
            if outcomes := [
                self._failed[task] for task in map(_task, plan) if task in self._failed
            ]:
                self._again += [plan] * all(outcomes)
            else:
                self.plan = plan
                return True
        if not self._again:
            return False
        self.plan, *rest = self._again
        self._plans, self._again, self.round = iter(rest), [], self.round + 1
        self._failed = {task: ran_out for task, ran_out in self._failed.items() if not ran_out}
        return True


def _task(law: LawData | None) -> Hashable:
    """The same for two laws that have one premise."""
    return repr([(k, v) for k, v in (law or {}).items() if k not in ("bound", "strict", "before")])


def proofs_by_laws(
    statement: Statement,
    domains: Sequence[Domain],
    samples: Sequence[Sequence[Fraction]],
    work: Work,
    search: Search,
) -> Found:
    """As the `search` reports them, but with the laws that it was given."""
    attempts = None
    with suppress(RanOut):
        attempts = _Attempts(Terms(statement, work), domains, samples, search)
        while not (found := attempts.next()):
            work.spend(1)
        return found
    return Found([None] * (attempts.furthest if attempts else 0), OpenCase(ran_out=True))


class _Attempts:
    """Other laws renumber the facts, so what is proved is skipped until the rest is, then redone.

    `furthest` counts the statement's obligations that are proved.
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
        self._choices = {s: _Choice(Planner(terms, self._probe, s).plans()) for s in steps}
        self._proved, self.furthest = set[Hashable](), 0

    def next(self) -> Found | None:
        """The outcome, or None if there is more to try."""
        statement, work, choices = self._terms.statement, self._terms.work, self._choices
        digits = _DIGITS[min(max(c.round for c in choices.values()), len(_DIGITS) - 1)]
        standing = list(standing_laws(self._terms, self._probe, digits))
        planned = [{"before": step, **law} for step, c in choices.items() for law in c.plan]
        data = _data(self._terms.table, len(statement.nodes), standing + planned)
        stated = dict(zip(map(id, data["laws"]), standing + planned, strict=True))
        try:
            extension = extended(statement, **data)
            steps, origins = extension.statement.obligations, extension.origins
            laws = {k: stated[id(added.entry)] for k, added in extension.added.items()}
            tasks = {k: (origins[k], _task(laws.get(k))) for k in steps}
            serves = _serves(extension, data["laws"][len(standing) :])
            allowed = {k: self._allowance(tasks[k], laws.get(k, {})) for k in steps}
            found = self._search(
                extension.statement, work.share(_FIRST_WORK), Added(serves, allowed)
            )
            if found.open is None and not all(allowed.values()):
                found = self._search(extension.statement, work, Added(serves))
        except Rejected:  # A plan is past the checker's limits.
            return Found([None] * self.furthest, OpenCase(ran_out=False))
        if found.open is None:
            return Found(data | {"proofs": found.proofs} if data["laws"] else found.proofs)
        stuck = steps[len(found.proofs)]
        self._proved.update(tasks[k] for k in steps if k < stuck)
        self._proved.discard(tasks[stuck])
        own = self._owner(origins[stuck])
        self.furthest = statement.obligations.index(own)
        law = {k: v for k, v in laws.get(stuck, {}).items() if k != "before"}
        if choices[own].advance(law, ran_out=found.open.ran_out):
            return None
        return Found([None] * self.furthest, OpenCase(ran_out=False))

    def _owner(self, step: int) -> int:
        """A root's premise may stand before a step that is no obligation."""
        return min(own for own in self._choices if own >= step)

    def _allowance(self, task: tuple[int, Hashable], law: LawData) -> float:
        """A premise is seldom what is wrong with a plan, so it gets the work of a round more."""
        rounds = self._choices[self._owner(task[0])].round + ("gibbs" in law)
        return 0 if task in self._proved else _FIRST_WORK * _GROWTH**rounds


def _serves(extension: Extension, planned: Sequence[LawData]) -> dict[int, int]:
    """For each added step that is of use to one obligation alone, that obligation.

    A law's premise helps no later step, so it is given as its own. A standing law helps them all.
    """
    steps, own = extension.statement.steps, {o: k for k, o in enumerate(extension.origins)}
    serves = {}
    for k, added in extension.added.items():
        if steps[k].kind == "require" and added.rule != "show":
            serves[k] = k
        elif added.rule == "show" or any(added.entry is each for each in planned):
            serves[k] = own[added.entry["before"]]
    return serves


def _nodes_in(law: LawData) -> list[int]:
    single = [law[key] for key in ("show", "enclosure") if key in law]
    logs = [node for _, node in law.get("logs", [])]
    return [*single, *law.get("at", []), *law.get("gibbs", []), *logs]


def _renumbered(law: LawData, numbers: Mapping[int, int]) -> LawData:
    changed = dict(law)
    for key in law.keys() & {"show", "enclosure"}:
        changed[key] = numbers[law[key]]
    for key in law.keys() & {"at", "gibbs"}:
        changed[key] = [numbers[node] for node in law[key]]
    if "logs" in law:
        changed["logs"] = [[exponent, numbers[node]] for exponent, node in law["logs"]]
    return changed


def _data(table: NodeTable, stated: int, laws: Sequence[LawData]) -> dict[str, Any]:
    """With only the terms that the laws need, numbered on from the statement's."""
    cited = [node for law in laws for node in _nodes_in(law)]
    further = [node for node in beneath(table.nodes, cited) if node >= stated]
    numbers = {node: place for place, node in enumerate([*range(stated), *further])}
    nodes = (table.nodes[node] for node in further)
    return {
        "terms": [[op, number_data(v), *map(numbers.get, args)] for op, args, v in nodes],
        "laws": [_renumbered(law, numbers) for law in laws],
    }
