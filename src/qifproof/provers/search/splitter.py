"""Refuting some facts: a leaf prover closes the case, or it is split and each part refuted.

A part whose refutation does not need its own assumption closes the other parts too, as in
backjumping.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search.algebra import Poly
from qifproof.provers.search.case import Case, Clause
from qifproof.provers.search.forms import Role
from qifproof.provers.search.problem import EXTREMES, QUOTIENTS, Given, Problem
from qifproof.provers.search.refutations import Refutation
from qifproof.provers.search.splits import FORCED, SPECULATIVE, Split, guessed_split, next_split
from qifproof.provers.search.symmetry import ClosedCases
from qifproof.provers.work import RanOut, Work

# It closes a case with no split, returns None if it cannot, or runs out of the work it is given.
LeafProver = Callable[[Case, Work], Refutation | None]

_MOST_GUESSED_SPLITS = 4
# With so many cases ahead, it pays to prove that one argument of a maximum always attains it.
_WORTH_A_DOMINANCE_PROOF = 4
# Work: to look at a case, and for a leaf prover to probe one that is probably infeasible.
_WORK_A_CASE, _WORK_A_PROBE = 300, 20_000
# Each of the last leaf provers gets `Effort.at_most` divided by this.
_LAST_PROVERS = 3
# A leaf prover may waste this share of the work that was not wasted.
_WASTE = 0.25
# With more work than this, one attempt in vain would take too much from the splitting.
_MOST_GENEROUS = 1_500_000


class LeafProvers(NamedTuple):
    """The `quick` see every case. The `costly` try to spare a split, and the `last` a guess."""

    quick: Sequence[LeafProver]
    costly: Sequence[LeafProver]
    last: Sequence[LeafProver]


class Effort(NamedTuple):
    """A leaf prover's work: `for_each_case` that it would spare, and `at_most` on one attempt.

    A `generous` effort is given in full until that fails, whatever was wasted before.
    """

    for_each_case: float
    at_most: float
    generous: bool = False

    def times(self, factor: float) -> "Effort":
        most = factor * self.at_most
        return Effort(factor * self.for_each_case, most, generous=most <= _MOST_GENEROUS)


class _Trail(NamedTuple):
    """The assumptions that led to a case, and how many of the splits on the way were guessed."""

    assumed: tuple[Fact, ...] = ()
    guesses: int = 0

    def assuming(self, fact: Fact) -> "_Trail":
        return _Trail((*self.assumed, fact), self.guesses)


class Splitter:
    """After a failure, `assumed` is the open case, and `cut_short` says if effort was lacking."""

    def __init__(
        self,
        problem: Problem,
        provers: LeafProvers,
        closed_cases: ClosedCases,
        effort: Effort,
        work: Work,
    ) -> None:
        self._problem, self._derived = problem, problem.derived
        self._provers, self._closed_cases = provers, closed_cases
        self._effort, self._work = effort, work
        self.assumed: tuple[Fact, ...] = ()
        self.cut_short = False
        self._failed_in_full: set[LeafProver] = set()

    def refute(self, case: Case) -> Refutation | None:
        return self._refute(case, _Trail())

    def _refute(self, case: Case, trail: _Trail) -> Refutation | None:
        self.assumed = trail.assumed
        refutation = self._by_quick_provers(case)
        if refutation is None:
            refutation = self._close_or_split(case, trail)
        if refutation is None:
            return None
        return self._closed_cases.record(case, refutation)

    def _close_or_split(self, case: Case, trail: _Trail) -> Refutation | None:
        split = next_split(case)
        if split is None:
            return self._close_or_guess(case, trail)
        if split.cases != FORCED:
            spared = split.cases * self._effort.for_each_case
            units = _WORK_A_PROBE if split.cases == SPECULATIVE else spared
            if refutation := self._by_costly_provers(case, units):
                return refutation
        return self._by_split(case, split, trail)

    def _close_or_guess(self, case: Case, trail: _Trail) -> Refutation | None:
        for prover in self._provers.last:
            if refutation := self._attempt(prover, case, self._effort.at_most / _LAST_PROVERS):
                return refutation
        if trail.guesses < _MOST_GUESSED_SPLITS and (split := guessed_split(case)):
            return self._by_split(case, split, trail._replace(guesses=trail.guesses + 1))
        return None

    def _by_quick_provers(self, case: Case) -> Refutation | None:
        algebra = self._problem.algebra
        unpaid, algebra.unpaid_work = algebra.unpaid_work, 0
        self._work.spend(unpaid + _WORK_A_CASE)
        for prover in self._provers.quick:
            if refutation := prover(case, self._work):
                return refutation
        return None

    def _by_costly_provers(self, case: Case, units: float) -> Refutation | None:
        """A leaf prover that keeps failing gets less, until the splitting has caught up."""
        wasted, most = self._problem.wasted, self._effort.at_most
        for prover in self._provers.costly:
            wasted_before = wasted[prover.__name__]
            may_waste = _WASTE * (self._work.whole.spent - wasted.total())
            penalty = max(wasted_before - may_waste, 0)
            if self._effort.generous and prover not in self._failed_in_full:
                penalty = 0
            if refutation := self._attempt(prover, case, min(units, most - penalty)):
                return refutation
            if wasted[prover.__name__] - wasted_before > most / 2:
                self._failed_in_full.add(prover)
        return None

    def _attempt(self, prover: LeafProver, case: Case, units: float) -> Refutation | None:
        work = self._work.share(units)
        try:
            if refutation := prover(case, work):
                return refutation
        except RanOut:
            self._work.spend(0)  # This raises again if more than the prover's share has run out.
            if units != _WORK_A_PROBE:  # A probe gets the same work at any effort.
                self.cut_short = True
        self._problem.wasted[prover.__name__] += work.spent
        return None

    def _probe(self, case: Case) -> Refutation | None:
        """A short try at a case that is probably infeasible."""
        if refutation := self._by_quick_provers(case):
            return refutation
        for clause in case.clauses:
            if case.count_open(clause) == 0:
                return self._by_cases(case, clause, _Trail(guesses=_MOST_GUESSED_SPLITS))
        return self._by_costly_provers(case, _WORK_A_PROBE)

    def _by_split(self, case: Case, split: Split, trail: _Trail) -> Refutation | None:
        if isinstance(split.on, Poly):
            return self._by_sign(case, split.on, trail)
        if split.cases >= _WORTH_A_DOMINANCE_PROOF and (
            decided := self._with_dominant_argument(case, split.on)
        ):
            return self._refute(decided, trail)
        return self._by_cases(case, split.on, trail)

    def _by_cases(self, case: Case, clause: Clause, trail: _Trail) -> Refutation | None:
        rest, is_forced = case.without(clause), case.count_open(clause) <= 1
        each = []
        for index, alternative in enumerate(clause.alternatives):
            branch = rest.assuming(*self._given_by(clause, index))
            refutation = self._refute(branch, trail if is_forced else trail.assuming(alternative))
            if refutation is None or not self._derived.needs(refutation, alternative):
                return refutation
            each.append(refutation)
        return self._derived.by_cases(clause.fact, each)

    def _with_dominant_argument(self, case: Case, clause: Clause) -> Case | None:
        """If one argument attains a maximum at every sample, prove that it does, and assume so."""
        if self._problem.op(clause.owner) not in EXTREMES:
            return None
        samples, rest = self._problem.samples, case.without(clause)
        always = (each for each in clause.alternatives if not case.live & ~samples.holds(each))
        likely = next(always, None)
        if likely is None:
            return None
        assert isinstance(likely, Sign)
        attains, sides = Sign(likely.polynomial, "="), []
        for side in leaves([attains.negation], "or"):
            refutation = self._probe_each_alternative(rest.assuming(Given(side, "goal")), clause)
            if refutation is None:
                return None
            sides.append(refutation)
        self._derived.promise(attains, lambda: self._derived.by_cases(attains.negation, sides))
        return rest.assuming(Given(attains, "definition", clause.owner))

    def _probe_each_alternative(self, case: Case, clause: Clause) -> Refutation | None:
        if case.contradiction:
            return case.contradiction()
        each = []
        for index in range(len(clause.alternatives)):
            refutation = self._probe(case.assuming(*self._given_by(clause, index)))
            if refutation is None:
                return None
            each.append(refutation)
        return self._derived.by_cases(clause.fact, each)

    def _given_by(self, clause: Clause, index: int) -> list[Given]:
        """The facts of one alternative, each in its role."""
        alternative, op = clause.alternatives[index], self._problem.op(clause.owner)
        if clause.role != "definition":
            return [Given(alternative, clause.role)]
        if op == "div" and index == 0:
            return [Given(alternative, "aside")]  # The divisor is 0, and the atom has no value.
        *conditions, value = leaves([alternative], "and")
        role: Role = "aside" if op in QUOTIENTS else "hypothesis"
        given = [Given(condition, role) for condition in conditions]
        return [*given, Given(value, "definition", clause.owner)]

    def _by_sign(self, case: Case, poly: Poly, trail: _Trail) -> Refutation | None:
        """The cases poly < 0, poly = 0 and poly > 0, the likeliest last."""
        signs = self._problem.samples.signs(poly)
        if (signs.below & case.live).bit_count() > (signs.above & case.live).bit_count():
            poly = poly.negative
        strict, weak = (self._problem.rewriter.sign(poly, relation) for relation in (">", ">="))
        if refutation := self._probe(case.assuming(Given(strict.negation, "aside"))):
            return self._refute(self._with_proved(case, strict, refutation), trail)
        # Once poly ≥ 0 is proved, the denial of poly > 0 is reported as poly = 0.
        for fact, reported in (weak, weak.negation), (strict, Sign(strict.polynomial, "=")):
            branch = case.assuming(Given(fact.negation, "aside"))
            refutation = self._probe(branch)
            if refutation is None:
                refutation = self._refute(branch, trail.assuming(reported))
            if refutation is None or not self._derived.needs(refutation, fact.negation):
                return refutation
            case = self._with_proved(case, fact, refutation)
        return self._refute(case, trail.assuming(strict))

    def _with_proved(self, case: Case, fact: Sign, of_negation: Refutation) -> Case:
        self._derived.promise(fact, lambda: of_negation)
        return case.assuming(Given(fact, "aside"))
