"""Trying the plans for each obligation, with ever more work, until the usual search closes all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from qifproof.checker.extension import Extension, extended
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import NodeTable, Statement, beneath
from qifproof.provers.encoding import number_data
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.plans import Planner, standing_laws
from qifproof.provers.logarithms.probing import Probe
from qifproof.provers.logarithms.terms import Terms
from qifproof.provers.outcome import Found, OpenCase, Serves
from qifproof.provers.work import RanOut, Work

Search = Callable[[Statement, Work, Serves], Found]
_FIRST_WORK, _GROWTH = 1_500_000, 3
_DIGITS = (3, 7, 13)


class _Choice:
    """The plans of one obligation. Those that ran out of work come round again with more."""

    def __init__(self, plans: Iterator[list[LawData]]) -> None:
        self._plans, self._again = plans, list[list[LawData]]()
        self.plan, self.round = next(plans), 0

    def advance(self, *, keep: bool) -> bool:
        self._again += [self.plan] * keep
        if (plan := next(self._plans, None)) is None:
            self._plans, self._again, self.round = iter(self._again), [], self.round + 1
            plan = next(self._plans, None)
        self.plan = self.plan if plan is None else plan
        return plan is not None


def proofs_by_laws(
    statement: Statement,
    domains: Sequence[Domain],
    samples: Sequence[Sequence[Fraction]],
    work: Work,
    search: Search,
) -> Found:
    """As the `search` reports them, but with the laws that it was given."""
    furthest = 0
    with suppress(RanOut):
        terms = Terms(statement, work)
        probe = Probe(terms, domains, samples)
        choices = {s: _Choice(Planner(terms, probe, s).plans()) for s in statement.obligations}
        while True:
            rounds = [choice.round for choice in choices.values()]
            standing = list(standing_laws(terms, probe, _DIGITS[min(max(rounds), len(_DIGITS) - 1)]))
            planned = [{"before": s, **law} for s, c in choices.items() for law in c.plan]
            data = _data(terms.table, len(statement.nodes), standing + planned)
            units = _FIRST_WORK * sum(_GROWTH**n for n in rounds if n) or _FIRST_WORK
            try:
                extension = extended(statement, **data)
                serves = _serves(extension, data["laws"][len(standing) :])
                found = search(extension.statement, work.share(units), serves)
            except Rejected:  # A plan is past the checker's limits.
                return Found([None] * furthest, OpenCase(ran_out=False))
            if found.open is None:
                return Found(data | {"proofs": found.proofs} if data["laws"] else found.proofs)
            stuck = extension.origins[extension.statement.obligations[len(found.proofs)]]
            # A root's premise may stand before a step that is no obligation.
            stuck = min(step for step in choices if step >= stuck)
            furthest = max(furthest, statement.obligations.index(stuck))
            work.spend(1)
            if not choices[stuck].advance(keep=found.open.ran_out):
                return Found([None] * furthest, OpenCase(ran_out=False))
    return Found([None] * furthest, OpenCase(ran_out=True))


def _serves(extension: Extension, planned: Sequence[LawData]) -> Serves:
    """A premise serves nothing. The rest of a plan serves the step that it stands before."""
    steps, own = extension.statement.steps, {o: k for k, o in enumerate(extension.origins)}
    return {
        k: k if steps[k].kind == "require" and "show" not in law else own[law["before"]]
        for k, law in extension.added.items()
        if any(law is each for each in planned) or steps[k].kind == "require"
    }


def _data(table: NodeTable, stated: int, laws: Sequence[LawData]) -> dict[str, Any]:
    """With only the terms that the laws need, numbered on from the statement's."""

    def renumbered(law: LawData, number: Callable[[int], int]) -> LawData:
        changed = {key: number(law[key]) for key in law.keys() & {"show", "root", "enclosure"}}
        if "gibbs" in law:
            logs = [[exponent, number(node)] for exponent, node in law["logs"]]
            changed |= {"gibbs": list(map(number, law["gibbs"])), "logs": logs}  # type: ignore[dict-item]
        return law | changed

    cited: list[int] = []
    for law in laws:
        renumbered(law, lambda node: cited.append(node) or node)  # type: ignore[func-returns-value]
    further = [node for node in beneath(table.nodes, cited) if node >= stated]
    numbers = {node: place for place, node in enumerate([*range(stated), *further])}
    nodes = (table.nodes[node] for node in further)
    return {
        "terms": [[op, number_data(v), *map(numbers.get, args)] for op, args, v in nodes],
        "laws": [renumbered(law, numbers.__getitem__) for law in laws],
    }
