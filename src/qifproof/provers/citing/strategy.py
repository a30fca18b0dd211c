"""When to cite, and when to search from first principles."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.mentions import Mentions
from qifproof.logic.instances import PastLimit
from qifproof.logic.statement import Statement
from qifproof.provers.citing.derivations import Derivation, written
from qifproof.provers.citing.index import Citable, core
from qifproof.provers.citing.leaves import Leaves
from qifproof.provers.citing.matching import Library, close_under_functions
from qifproof.provers.citing.pool import Pool
from qifproof.provers.citing.prover import Effort, Prover, Tools
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.selection import Selector
from qifproof.provers.citing.terms import Terms
from qifproof.provers.outcome import Found
from qifproof.provers.sampling.points import Point
from qifproof.provers.search.prover import first_principles
from qifproof.provers.work import RanOut, Work

# Shares of the time-out, and the most that each is in seconds' worth of work.
_CITING_SHARE, _CITING_SECONDS = 1 / 2, 4
_SHORT_SHARE, _SHORT_SECONDS = 1 / 8, 1.5
_MOVES_SHARE = 1
_EFFORTS = (Effort(units=500_000, guesses=1), Effort(units=2_000_000, guesses=2))


class Background(NamedTuple):
    """What a claim mentions, and what it may cite: the core up to a `place`, and its `own`."""

    mentions: Mentions
    own: Sequence[Citable] = ()
    place: int | None = None
    unproved: frozenset[str] = frozenset()


def from_known_theorems(
    statement: Statement,
    points: Sequence[Point],
    seconds: float,
    domains: Sequence[Domain],
    background: Background,
) -> Found:
    """A paper cites where it can, so that comes first, unless the author has given middle steps."""
    search = _Search(statement.argued, points, domains, background)
    has_steps = bool(statement.hints) or any(step.lemma for step in statement.steps)
    if not has_steps and (
        proofs := search.by_citation(min(_CITING_SHARE * seconds, _CITING_SECONDS))
    ):
        return Found(proofs)
    if statement.sizes or has_steps:
        found = search.flat(min(_SHORT_SHARE * seconds, _SHORT_SECONDS))
        if found.open and (proofs := search.by_moves(_MOVES_SHARE * seconds)):
            return Found(proofs)
        return search.flat(seconds) if found.open and found.open.ran_out else found
    found = search.flat(seconds)
    return Found(proofs) if found.open and (proofs := search.by_moves(seconds / 4)) else found


class _Search:
    def __init__(
        self,
        statement: Statement,
        points: Sequence[Point],
        domains: Sequence[Domain],
        background: Background,
    ) -> None:
        self._statement, self._points, self._domains = statement, points, domains
        self._background, self._work = background, Work(0)
        self._derivations: dict[int, Derivation] = {}

    def flat(self, seconds: float) -> Found:
        return first_principles(self._statement, self._points, Work.worth(seconds), self._domains)

    @cached_property
    def _tools(self) -> Tools:
        mentions, own, place, unproved = self._background
        indexed = core().values()
        usable = [each.lemma for each in indexed if place is None or each.reach < place]
        lemmas = [lemma for lemma in (*own, *usable) if lemma.id not in unproved]
        library = Library(lemmas, [*(each.lemma for each in indexed), *own])
        terms = Terms(self._statement, mentions.nodes, self._work)
        pool = Pool(terms, Samples(terms, self._domains, self._statement), mentions.each)
        close_under_functions(pool, library)
        leaves = Leaves(pool, self._domains, self._points)
        return Tools(pool, library, leaves, Selector(terms), self._domains, _EFFORTS[0])

    def _prover(self, step: int, effort: Effort) -> Prover:
        tools = replace(self._tools, effort=effort)
        return Prover(tools, self._statement.steps[:step], tools.pool.samples)

    def by_citation(self, seconds: float) -> Any:
        """The proofs, if lemmas give the conclusion. Its side conditions may take any means."""
        self._work.allow(Work.worth(seconds).left)
        last = len(self._statement.steps) - 1
        with suppress(RanOut, PastLimit, Rejected):
            goal = self._statement.steps[last].condition
            found = self._prover(last, _EFFORTS[0]).by_citation(goal)
            if found and any("lemma" in citation.theorem for citation in found):
                self._derivations[last] = found
                return self._each_obligation(_EFFORTS[:1])
        return None

    def by_moves(self, seconds: float) -> Any:
        self._work.allow(Work.worth(seconds).left)
        with suppress(RanOut, PastLimit, Rejected):
            return self._each_obligation(_EFFORTS)
        return None

    def _each_obligation(self, efforts: Sequence[Effort]) -> Any:
        statement = self._statement
        for step in statement.obligations:
            for effort in efforts if step not in self._derivations else ():
                found = self._prover(step, effort).prove(statement.steps[step].condition)
                if found is not None:
                    self._derivations[step] = found
                    break
            if step not in self._derivations:
                return None
        numbers = {node: node for node in range(len(statement.nodes))}
        return written(
            self._tools.pool.terms, statement, numbers, dict(sorted(self._derivations.items()))
        )
