"""Refuting some facts: a leaf prover closes the case, or it is split and each part refuted."""

import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search.algebra import Poly
from qifproof.provers.search.case import Case, Choice
from qifproof.provers.search.forms import Role
from qifproof.provers.search.problem import QUOTIENTS, Given, Problem
from qifproof.provers.search.proofs import Proof
from qifproof.provers.search.scaling import unnormalized
from qifproof.provers.search.splits import guessed_split, next_split
from qifproof.provers.work import RanOut, Work

# It closes a case with no split, returns None if it cannot, or runs out of the work it is given.
Leaf = Callable[[Case, Work], Proof | None]
Trail = tuple[Fact, ...]


class Effort(NamedTuple):
    """The work that a costly leaf prover gets: for each case that it would spare, and `at_most`.

    `guesses` is the depth of the splits that nothing in the statement calls for.
    """

    for_each_case: int
    at_most: int
    guesses: int


class Splitter:
    """`quick` leaf provers see every case, and `costly` ones those whose split is not forced.

    `note` is told of each case that is closed. After a failure, `denied` and `assumed` describe
    the case that stayed open, and `cut_short` says whether more effort could matter.
    """

    def __init__(
        self,
        problem: Problem,
        quick: Sequence[Leaf],
        costly: Sequence[Leaf],
        note: Callable[[Case, Proof], Proof],
        effort: Effort,
        work: Work,
    ) -> None:
        self._problem, self._lemmas = problem, problem.lemmas
        self._quick, self._costly, self._note = quick, costly, note
        self._effort, self._work = effort, work
        self.denied: Trail = ()
        self.assumed: Trail = ()
        self.cut_short = False

    def refute(self, given: Sequence[Given], *, unfolding: bool = True) -> Proof | None:
        """Each conjunct of the goal is proved apart, with only the atoms that it needs."""
        self.denied = goals = tuple(fact for fact, role, _ in given if role == "goal")
        choices = [goal for goal in goals if not isinstance(goal, Sign)]
        if len(choices) != 1 or _is_disequality(choices[0]):
            case = self._start(given) if unfolding else Case(self._problem).assuming(*given)
            return self._solve(case, (), self._effort.guesses)
        rest, each = [entry for entry in given if entry.fact is not choices[0]], []
        for alternative in leaves(choices, "or"):
            parts = [Given(part, "goal") for part in leaves([alternative], "and")]
            if (proof := self.refute([*rest, *parts], unfolding=unfolding)) is None:
                return None
            each.append(proof)
        return self._lemmas.cases(choices[0], each)

    def _start(self, given: Sequence[Given]) -> Case:
        problem = self._problem
        atoms = sorted(problem.atoms_beneath(fact for fact, role, _ in given if role != "aside"))
        known = [entry for entry in given if problem.atoms(entry.fact).issubset(atoms)]
        defining = (Given(problem.definitions[atom], "definition", atom) for atom in atoms)
        return Case(problem).assuming(*unnormalized(problem, known, atoms), *defining)

    def _solve(self, case: Case, trail: Trail, guesses: int) -> Proof | None:
        self.assumed = trail
        proof = self._quickly(case) or self._close_or_split(case, trail, guesses)
        return proof and self._note(case, proof)

    def _quickly(self, case: Case) -> Proof | None:
        spent, self._problem.algebra.work = self._problem.algebra.work, 0
        self._work.spend(spent + 300)
        return next(filter(None, (leaf(case, self._work) for leaf in self._quick)), None)

    def _close_or_split(self, case: Case, trail: Trail, guesses: int) -> Proof | None:
        effort, split = self._effort, next_split(case)
        if not split and (guess := guessed_split(case)):
            self.cut_short |= not guesses and not effort.guesses
            split, guesses = guess if guesses else None, guesses - 1
        cases = (split.cases or 8) if split else effort.at_most
        if os.getenv("TREE") and cases > 1: print(" "*len(trail), self._work.spent//1000, cases, split and (dbg(case,split.on.fact) if isinstance(split.on,Choice) else "sign "+dbg(case,split.on)), "| goal", [dbg(case,g.poly) for g in case.goals], len(case.bounds), len(case.equations))
        if cases > 1 and (proof := self._costly_leaf(case, min(effort.at_most, cases * effort.for_each_case))):
            return proof
        if not split:
            return None
        if isinstance(split.on, Choice):
            return self._by_cases(case, split.on, trail, guesses)
        return self._by_sign(case, split.on, trail, guesses)

    def _costly_leaf(self, case: Case, units: int) -> Proof | None:
        for leaf in self._costly:
            try:
                if proof := leaf(case, self._work.share(units)):
                    return proof
            except RanOut:
                self._work.spend(0)
                self.cut_short = True
        return None

    def _by_cases(self, case: Case, choice: Choice, trail: Trail, guesses: int) -> Proof | None:
        rest, each, forced = case.without(choice), [], len(case.open_alternatives(choice)) <= 1
        for index, alternative in enumerate(choice.alternatives):
            branch = rest.assuming(*self._roles(choice, index))
            proof = self._solve(branch, trail if forced else (*trail, alternative), guesses)
            if proof is None or not self._lemmas.needs(proof, alternative):
                return proof
            each.append(proof)
        return self._lemmas.cases(choice.fact, each)

    def _roles(self, choice: Choice, index: int) -> list[Given]:
        """An atom's alternative is its conditions, and last the equation that gives its value."""
        alternative = choice.alternatives[index]
        if choice.role != "definition" or (self._problem.op(choice.owner) == "div" and not index):
            return [Given(alternative, "aside" if choice.role == "definition" else choice.role)]
        *conditions, last = leaves([alternative], "and")
        role: Role = "aside" if self._problem.op(choice.owner) in QUOTIENTS else "hypothesis"
        return [*(Given(each, role) for each in conditions), Given(last, "definition", choice.owner)]

    def _by_sign(self, case: Case, poly: Poly, trail: Trail, guesses: int) -> Proof | None:
        """The cases poly < 0, poly = 0 and poly > 0, the likeliest last."""
        below, _, above = self._problem.samples.signs(poly)
        if (below & case.live).bit_count() > (above & case.live).bit_count():
            poly = poly.negative
        strict, weak = (self._problem.rewriter.sign(poly, relation) for relation in (">", ">="))
        if why := self._at_a_glance(case.assuming(Given(strict.negation, "aside"))):
            self._lemmas.promise(strict, lambda: why)
            return self._solve(case.assuming(Given(strict, "aside")), trail, guesses)
        for fact, here in (weak, weak.negation), (strict, Sign(strict.polynomial, "=")):
            branch = case.assuming(Given(fact.negation, "aside"))
            proof = self._at_a_glance(branch) or self._solve(branch, (*trail, here), guesses)
            if proof is None or not self._lemmas.needs(proof, fact.negation):
                return proof
            self._lemmas.promise(fact, lambda proof=proof: proof)  # type: ignore[misc]
            case = case.assuming(Given(fact, "aside"))
        return self._solve(case, (*trail, strict), guesses)

    def _at_a_glance(self, case: Case) -> Proof | None:
        """A quick try at a case that is probably empty."""
        if proof := self._quickly(case):
            return proof
        for choice in case.choices:
            if not case.open_alternatives(choice):
                return self._by_cases(case, choice, (), 0)
        return self._costly_leaf(case, self._effort.for_each_case * 4)


def _is_disequality(fact: Fact) -> bool:
    signs = [part for part in leaves([fact], "or") if isinstance(part, Sign)]
    if len(signs) != 2 or len(leaves([fact], "or")) != 2:
        return False
    return signs[0].polynomial == {m: -c for m, c in signs[1].polynomial.items()}


def dbg(case, f):
    from qifproof.provers.search.chase import show
    if hasattr(f, "parts"):
        return f.op+"("+", ".join(dbg(case,p) for p in f.parts)[:80]+")"
    return show(case.problem, f if isinstance(f, Sign) else Sign(f.polynomial,""))
