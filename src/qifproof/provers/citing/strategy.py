"""When to cite, and when to search from first principles."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.marginals import Marginals, marginals_in
from qifproof.logic.instances import PastLimit
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import Statement, mentions
from qifproof.provers.citing.basic_inequalities import BasicInequalities
from qifproof.provers.citing.basis import BASIS
from qifproof.provers.citing.derivations import Derivation, written
from qifproof.provers.citing.gaps import gap_in
from qifproof.provers.citing.index import Background, Citable, Stages, core
from qifproof.provers.citing.leaves import Leaves
from qifproof.provers.citing.matching import Library, close_under_functions
from qifproof.provers.citing.moves import by_citation, from_first_principles, moves_for
from qifproof.provers.citing.pool import Pool
from qifproof.provers.citing.prover import Effort, Prover, Tools
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.selection import Selector
from qifproof.provers.citing.terms import Terms
from qifproof.provers.outcome import Found, Gap, OpenCase
from qifproof.provers.sampling.points import Point
from qifproof.provers.search.prover import first_principles
from qifproof.provers.work import UNITS_A_SECOND, RanOut, Work

# Each stage has a share of the time-out. The first two also have a limit in seconds' worth of work.
_CITING_SHARE, _CITING_SECONDS = 1 / 3, 5
_GLANCE_SECONDS, _GLANCE_SECONDS_AT_A_FIXED_SIZE, _EASY_SECONDS = 0.8, 0.1, 0.5
_CITING_SECONDS_AT_A_FIXED_SIZE = 1.5
_SHORT_SHARE, _SHORT_SECONDS = 1 / 8, 1.5
_MOVES_SHARE, _MOVES_SHARE_AT_A_FIXED_SIZE, _GAP_SHARE = 1, 1 / 4, 1 / 8
_EFFORTS = (Effort(units=500_000, guesses=1), Effort(units=2_000_000, guesses=2))
_PATIENCE = 1 / 3  # of the work that is left, for each choice of premises
_GIVING_UP = (RanOut, PastLimit, Rejected)


def from_known_theorems(
    statement: Statement,
    points: Sequence[Point],
    seconds: float,
    domains: Sequence[Domain],
    background: Background,
) -> Found:
    search = _Search(statement.argued, points, domains, background)
    if proofs := search.by_shannon(seconds):
        return Found(proofs)
    if not search.is_beyond_shannon():
        return _in_stages(search, statement, seconds, background)
    # Nothing else that it knows could help, but for what is particular to a fixed size.
    found = Found([], OpenCase(ran_out=False))
    if any(isinstance(size, int) for domain in domains for size in domain.sizes):
        found = _in_stages(search, statement, seconds, background)
    return found._replace(open=found.open and found.open._replace(is_beyond_shannon=True))


def _in_stages(
    search: "_Search", statement: Statement, seconds: float, background: Background
) -> Found:
    """A paper cites where it can, so that comes first, unless the author has given middle steps."""
    has_steps = bool(statement.hints) or any(step.lemma for step in statement.steps)
    cites = Stages.CITING in background.stages and not has_steps
    for_citing = min(_CITING_SHARE * seconds, _CITING_SECONDS)
    if cites and (proofs := search.by_citation_unless_easy(for_citing)):
        return Found(proofs)
    if Stages.OTHERS not in background.stages:
        return Found([], OpenCase(ran_out=True))
    # At a fixed size the search from first principles is strong, so it has its full time first.
    is_short = bool(statement.sizes or has_steps or search.has_a_derivation)
    found = search.flat(min(_SHORT_SHARE * seconds, _SHORT_SECONDS) if is_short else seconds)
    if not found.open:
        return found
    if proofs := search.by_moves(
        seconds * (_MOVES_SHARE if is_short else _MOVES_SHARE_AT_A_FIXED_SIZE)
    ):
        return Found(proofs)
    if is_short and found.open.ran_out:
        found = search.flat(max(seconds / 2, seconds - search.seconds_spent / 2))
    return search.explained(found, _GAP_SHARE * seconds) if found.open else found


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
        self._provers: dict[int, Prover] = {}  # the latest for each obligation
        self._ran_out = False

    @property
    def seconds_spent(self) -> float:
        """On citing and on moves."""
        return self._work.spent / UNITS_A_SECOND

    @property
    def has_a_derivation(self) -> bool:
        """Whether moves have proved some obligation, though perhaps with no lemma."""
        return bool(self._derivations)

    def flat(self, seconds: float) -> Found:
        """The whole statement at once, from first principles."""
        return first_principles(self._statement, self._points, Work.worth(seconds), self._domains)

    @cached_property
    def _terms(self) -> Terms:
        return Terms(self._statement, self._background.mentions.nodes, self._work)

    @cached_property
    def _leaves(self) -> Leaves:
        return Leaves(self._terms, self._domains, self._points)

    @cached_property
    def _marginals(self) -> Marginals | None:
        if not any(domain.labels for domain in self._domains):
            return None
        return marginals_in(self._terms.table, self._statement, self._domains)

    @cached_property
    def _lemmas(self) -> list[Citable]:
        """Those that it may cite. One on random variables is of no use to a claim without any."""
        _, own, place, unproved, _ = self._background
        usable = [each.lemma for each in core().values() if place is None or each.reach < place]
        lemmas = (lemma for lemma in (*own, *usable) if lemma.theorem["digest"] not in unproved)
        return [lemma for lemma in lemmas if self._marginals or not lemma.has_a_law]

    @cached_property
    def _basic(self) -> BasicInequalities | None:
        if self._marginals is None:
            return None
        basis = {each.id: each for each in self._lemmas if each.is_bundled and each.has_a_law}
        if not basis.keys() >= set(BASIS):
            return None
        return BasicInequalities(self._terms, self._marginals, basis, self._leaves)

    @cached_property
    def _tools(self) -> Tools:
        terms, (mentioned, own, *_) = self._terms, self._background
        library = Library(self._lemmas, [*(each.lemma for each in core().values()), *own])
        samples = Samples(terms, self._domains, self._statement)
        pool = Pool(terms, samples, mentioned.each, self._marginals)
        close_under_functions(pool, library)
        shared = self._leaves, Selector(terms), self._domains, moves_for, _EFFORTS[0], self._basic
        return Tools(pool, library, *shared)

    def by_shannon(self, seconds: float) -> Any:
        """The proofs, if Shannon's inequalities give each obligation."""
        if self._basic is None:
            return None
        self._allow(seconds)
        conditions, derivations = [step.condition for step in self._statement.steps], {}
        with suppress(*_GIVING_UP):
            for step in self._statement.obligations:
                if (found := self._basic.proof(conditions[step], conditions[:step])) is None:
                    return None
                derivations[step] = found.derivation
            return written(self._terms, self._statement, derivations)
        return None

    def is_beyond_shannon(self) -> bool:
        has_one_obligation = len(self._statement.obligations) == 1
        return has_one_obligation and self._basic is not None and self._basic.is_beyond()

    def _prover(self, step: int, effort: Effort) -> Prover:
        if step not in self._provers or self._provers[step].tools.effort != effort:
            tools = replace(self._tools, effort=effort)
            self._provers[step] = Prover(tools, self._statement.steps[:step], tools.pool.samples)
        return self._provers[step]

    def _allow(self, seconds: float) -> None:
        self._work.allow(Work.worth(seconds).left)

    def by_citation_unless_easy(self, seconds: float) -> Any:
        """A claim that first principles settle at once does not wait for a long hunt for lemmas."""
        if not mentions(self._statement, *IRRATIONAL):
            glance = _GLANCE_SECONDS
            if not self._statement.sizes:  # There, first principles are strong.
                glance = _GLANCE_SECONDS_AT_A_FIXED_SIZE
                seconds = min(seconds, _CITING_SECONDS_AT_A_FIXED_SIZE)
            proofs = self._by_citation(min(glance, seconds))
            if proofs or self._work.left >= 0 or seconds <= glance:
                return proofs
            if not (found := self.flat(min(_EASY_SECONDS, seconds))).open:
                return found.proofs
            self._provers.clear()  # Their surveys were cut short.
        return self._by_citation(seconds)

    def _by_citation(self, seconds: float) -> Any:
        """The proofs, if lemmas give the conclusion. Its side conditions may take any means."""
        self._allow(seconds)
        last = len(self._statement.steps) - 1
        with suppress(*_GIVING_UP):
            goal = self._statement.steps[last].condition
            found = by_citation(self._prover(last, _EFFORTS[0]), goal)
            if found:
                self._derivations[last] = found
            if found and any("move" not in citation.theorem for citation in found):
                return self._each_obligation(_EFFORTS[:1])
        return None

    def by_moves(self, seconds: float) -> Any:
        """The proofs, if each obligation has one by itself."""
        self._allow(seconds)
        with suppress(*_GIVING_UP):
            return self._each_obligation(_EFFORTS, with_patience=True)
        self._ran_out = self._work.left < 0
        return None

    def _each_obligation(self, efforts: Sequence[Effort], *, with_patience: bool = False) -> Any:
        statement = self._statement
        for step in statement.obligations:
            for effort in efforts if step not in self._derivations else ():
                found = self._prover(step, effort).prove(statement.steps[step].condition)
                if found is not None:
                    self._derivations[step] = found
                    break
            if step not in self._derivations and not (with_patience and self._patiently(step)):
                return None
        return written(self._terms, statement, dict(sorted(self._derivations.items())))

    def _patiently(self, step: int) -> bool:
        """The author's own step gets the long search that it would have as a lemma of its own."""
        kind, condition, *_ = self._statement.steps[step]
        if kind == "require":
            prover = self._prover(step, _EFFORTS[-1]._replace(units=_PATIENCE * self._work.left))
            if (found := prover.attempt(condition, [from_first_principles])) is not None:
                self._derivations[step] = found
        return step in self._derivations

    def explained(self, found: Found, seconds: float) -> Found:
        """The outcome of the flat search, or a later obligation if the moves got that far."""
        assert found.open
        obligations, case = self._statement.obligations, found.open
        later = obligations[len(found.proofs) :]
        step = next((step for step in later if step not in self._derivations), later[0])
        if step != later[0]:
            case = OpenCase(ran_out=self._ran_out)
        proofs = [None] * obligations.index(step)
        self._allow(seconds)
        gap: Gap | None = None
        with suppress(*_GIVING_UP):
            prover = self._provers.get(step) or self._prover(step, _EFFORTS[0])
            gap = gap_in(prover, self._statement.steps[step].condition)
        return Found(proofs, case, gap and gap._replace(is_cut_short=self._ran_out))
