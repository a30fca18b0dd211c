"""Refuting some facts: a leaf prover closes the case, or it is split and each part refuted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search.algebra import Poly
from qifproof.provers.search.case import Case, Choice
from qifproof.provers.search.forms import Role
from qifproof.provers.search.problem import EXTREMES, QUOTIENTS, Given, Problem
from qifproof.provers.search.proofs import Proof
from qifproof.provers.search.splits import guessed_split, next_split
from qifproof.provers.work import RanOut, Work

# It closes a case with no split, returns None if it cannot, or runs out of the work it is given.
Leaf = Callable[[Case, Work], Proof | None]
Trail = tuple[Fact, ...]

_MOST_GUESSES = 4
# It pays to prove that an argument wins where so many cases lie ahead.
_WORTH_A_WINNER = 4
# Work: to look at a case, and to try a leaf prover on one that is probably empty.
_A_CASE, _A_GLANCE = 300, 20_000
# A leaf prover may waste this share of the work that was not wasted.
_WASTE = 0.25
# Past this, one attempt in vain would cost the splitting too much.
_MOST_GENEROUS = 1_500_000


class Leaves(NamedTuple):
    """The `quick` see every case, the `costly` try to spare a split, the `last` have the rest."""

    quick: Sequence[Leaf]
    costly: Sequence[Leaf]
    last: Sequence[Leaf]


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


class Splitter:
    """`note` is told of each case that is closed.

    After a failure, `assumed` is the case that stayed open, and `cut_short` says whether more
    effort could matter.
    """

    def __init__(
        self,
        problem: Problem,
        provers: Leaves,
        note: Callable[[Case, Proof], Proof],
        effort: Effort,
        work: Work,
    ) -> None:
        self._problem, self._lemmas = problem, problem.lemmas
        self._provers, self._note, self._effort, self._work = provers, note, effort, work
        self.assumed: Trail = ()
        self.cut_short = False
        self._failed_in_full: set[Leaf] = set()

    def refute(self, case: Case, trail: Trail = (), guesses: int = 0) -> Proof | None:
        """The `trail` of splits led to this case, and so many of them were `guesses`."""
        self.assumed = trail
        proof = self._quickly(case) or self._close_or_split(case, trail, guesses)
        return proof and self._note(case, proof)

    def _quickly(self, case: Case) -> Proof | None:
        spent, self._problem.algebra.work = self._problem.algebra.work, 0
        self._work.spend(spent + _A_CASE)
        return next(filter(None, (leaf(case, self._work) for leaf in self._provers.quick)), None)

    def _close_or_split(self, case: Case, trail: Trail, guesses: int) -> Proof | None:
        split, proof = next_split(case), None
        if not split:
            tries = (
                self._tried(leaf, case, self._effort.at_most / 3) for leaf in self._provers.last
            )
            proof = next(filter(None, tries), None)
            split, guesses = (
                None if proof or guesses == _MOST_GUESSES else guessed_split(case),
                guesses + 1,
            )
        elif split.cases != 1:
            proof = self._without_a_split(
                case, split.cases * self._effort.for_each_case or _A_GLANCE
            )
        if proof or not split:
            return proof
        if isinstance(split.on, Choice):
            if split.cases >= _WORTH_A_WINNER and (decided := self._with_winner(case, split.on)):
                return self.refute(decided, trail, guesses)
            return self._by_cases(case, split.on, trail, guesses)
        return self._by_sign(case, split.on, trail, guesses)

    def _without_a_split(self, case: Case, units: float) -> Proof | None:
        """A leaf prover that keeps failing gets less, until the splitting has caught up."""
        wasted, most = self._problem.wasted, self._effort.at_most
        for leaf in self._provers.costly:
            earned = _WASTE * (self._work.whole.spent - wasted.total()) - wasted[leaf.__name__]
            in_full = self._effort.generous and leaf not in self._failed_in_full
            allowed = min(units, most if in_full else most + min(earned, 0))
            before = wasted[leaf.__name__]
            if proof := self._tried(leaf, case, allowed):
                return proof
            if wasted[leaf.__name__] - before > most / 2:
                self._failed_in_full.add(leaf)
        return None

    def _tried(self, leaf: Leaf, case: Case, units: float) -> Proof | None:
        work = self._work.share(units)
        try:
            if proof := leaf(case, work):
                return proof
        except RanOut:
            self._work.spend(0)
            # A glance is the same at any effort.
            self.cut_short |= units != _A_GLANCE
        self._problem.wasted[leaf.__name__] += work.spent
        return None

    def _by_cases(self, case: Case, choice: Choice, trail: Trail, guesses: int) -> Proof | None:
        rest, each, forced = case.without(choice), [], len(case.open_alternatives(choice)) <= 1
        for index, alternative in enumerate(choice.alternatives):
            branch = rest.assuming(*self._roles(choice, index))
            proof = self.refute(branch, trail if forced else (*trail, alternative), guesses)
            if proof is None or not self._lemmas.needs(proof, alternative):
                return proof
            each.append(proof)
        return self._lemmas.cases(choice.fact, each)

    def _with_winner(self, case: Case, choice: Choice) -> Case | None:
        """If one argument of a maximum always wins here, the others are mere ties: prove that."""
        samples, rest = self._problem.samples, case.without(choice)
        always = (a for a in choice.alternatives if not case.live & ~samples.holds(a))
        if self._problem.op(choice.owner) not in EXTREMES or not (likely := next(always, None)):
            return None
        assert isinstance(likely, Sign)
        winner, sides = Sign(likely.polynomial, "="), list[Proof]()
        for side in leaves([winner.negation], "or"):
            denied, each = rest.assuming(Given(side, "goal")), list[Proof]()
            for index in range(len(choice.alternatives)) if not denied.contradiction else ():
                if not (proof := self._at_a_glance(denied.assuming(*self._roles(choice, index)))):
                    return None
                each.append(proof)
            sides.append(
                denied.contradiction()
                if denied.contradiction
                else self._lemmas.cases(choice.fact, each)
            )
        self._lemmas.promise(winner, lambda: self._lemmas.cases(winner.negation, sides))
        return rest.assuming(Given(winner, "definition", choice.owner))

    def _roles(self, choice: Choice, index: int) -> list[Given]:
        """An atom's alternative is its conditions, and last the equation that gives its value."""
        alternative = choice.alternatives[index]
        if choice.role != "definition" or (self._problem.op(choice.owner) == "div" and not index):
            return [Given(alternative, "aside" if choice.role == "definition" else choice.role)]
        *conditions, last = leaves([alternative], "and")
        role: Role = "aside" if self._problem.op(choice.owner) in QUOTIENTS else "hypothesis"
        return [
            *(Given(each, role) for each in conditions),
            Given(last, "definition", choice.owner),
        ]

    def _by_sign(self, case: Case, poly: Poly, trail: Trail, guesses: int) -> Proof | None:
        """The cases poly < 0, poly = 0 and poly > 0, the likeliest last."""
        below, _, above = self._problem.samples.signs(poly)
        if (below & case.live).bit_count() > (above & case.live).bit_count():
            poly = poly.negative
        strict, weak = (self._problem.rewriter.sign(poly, relation) for relation in (">", ">="))
        if why := self._at_a_glance(case.assuming(Given(strict.negation, "aside"))):
            self._lemmas.promise(strict, lambda: why)
            return self.refute(case.assuming(Given(strict, "aside")), trail, guesses)
        for fact, here in (weak, weak.negation), (strict, Sign(strict.polynomial, "=")):
            branch = case.assuming(Given(fact.negation, "aside"))
            proof = self._at_a_glance(branch) or self.refute(branch, (*trail, here), guesses)
            if proof is None or not self._lemmas.needs(proof, fact.negation):
                return proof
            self._lemmas.promise(fact, lambda proof=proof: proof)  # type: ignore[misc]
            case = case.assuming(Given(fact, "aside"))
        return self.refute(case, (*trail, strict), guesses)

    def _at_a_glance(self, case: Case) -> Proof | None:
        """A quick try at a case that is probably empty."""
        if proof := self._quickly(case):
            return proof
        for choice in case.choices:
            if not case.open_alternatives(choice):
                return self._by_cases(case, choice, (), _MOST_GUESSES)
        return self._without_a_split(case, _A_GLANCE)
