"""Refuting the negation of one obligation: close a case by an identity, or split it and recurse."""

from __future__ import annotations

import itertools
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search import hints, products
from qifproof.provers.search.algebra import Poly, by_power, degree, factors, generators
from qifproof.provers.search.case import QUOTIENTS, Case, Choice
from qifproof.provers.search.forms import Form, Role
from qifproof.provers.search.problem import Given, Problem
from qifproof.provers.search.proofs import Proof
from qifproof.provers.search.scaling import unnormalized

PROBE_COLUMNS = 1_500
INNER_COLUMNS = 2_500
MANY_CASES = 20
NEIGHBOURHOODS = 4

_STATED: tuple[Role, ...] = ("hypothesis", "definition")

Attempt = Callable[[Case], Proof | None]


class OutOfTime(Exception):
    pass


@dataclass(frozen=True)
class Search:
    """One strategy. Every method returns None where it finds no proof.

    It ends at the CPU time `until`, so a busy machine takes the same turns as an idle one.
    `columns` limits the linear programs at the leaves, and `guesses` the depth of splits that
    nothing in the statement calls for. With `naming`, quotients under maxima are not cleared.
    If `opaque`, no atom's definition is used.
    """

    problem: Problem
    until: float
    columns: int
    guesses: int
    naming: bool
    opaque: bool = False

    def refute(self, given: Sequence[Given]) -> Proof | None:
        """Refute these facts. Each part of a conjunctive goal gets only the atoms that it needs."""
        goals = [fact for fact, role in given if role == "goal"]
        choices = [goal for goal in goals if not isinstance(goal, Sign)]
        if len(choices) != 1 or _is_disequality(choices[0]):
            return self.solve(self._start(given))
        rest, each = [entry for entry in given if entry[0] is not choices[0]], []
        for alternative in leaves(choices, "or"):
            parts: list[Given] = [(part, "goal") for part in leaves([alternative], "and")]
            if (proof := self.refute([*rest, *parts])) is None:
                return None
            each.append(proof)
        return self.problem.rewriter.cases(choices[0], each)

    def _start(self, given: Sequence[Given]) -> Case:
        problem = self.problem
        if self.opaque:
            return Case(problem, frozenset()).assuming(*((f, role, None) for f, role in given))
        essential = [fact for fact, role in given if role != "aside"]
        atoms = sorted(problem.atoms_beneath(essential))
        known = [(fact, role) for fact, role in given if problem.atoms(fact).issubset(atoms)]
        named: dict[int, list[Sign]] = {}
        if self.naming:
            mentioned = frozenset().union(*map(problem.atoms, essential))
            for atom in atoms:
                if problem.ops[atom] in QUOTIENTS and atom not in mentioned:
                    named[atom] = self._quotient_lemmas(atom, known)
        named = {atom: facts for atom, facts in named.items() if facts}
        facts: list[tuple[Fact, Role, int | None]]
        facts = [(fact, role, None) for fact, role in unnormalized(problem, known, atoms)]
        for atom in atoms:
            facts += [(f, "definition", atom) for f in named.get(atom, [problem.definitions[atom]])]
        case = Case(problem, frozenset(named)).assuming(*facts)
        return case.assuming(*((floor, "aside", None) for floor in self._floors(case)))

    def _floors(self, case: Case) -> Iterator[Sign]:
        """A minimum of non-negative arguments is non-negative. Knowing that spares many splits."""
        rewriter = self.problem.rewriter
        for choice in case.choices:
            if choice.owner is not None and self.problem.ops[choice.owner] == "min":
                atom = rewriter.algebra.ring.gens[choice.owner]
                arguments = (forms[0].poly + atom for forms in choice.forms)
                if all(a in case.bounds or (a.is_ground and a.coeff(1) >= 0) for a in arguments):
                    floor = rewriter.sign(atom, ">=")
                    below = Case(self.problem, case.named).assuming(
                        *((fact, "aside", None) for fact, role in case.given if role != "goal"),
                        (floor.negation, "aside", None),
                        (choice.fact, "definition", choice.owner),
                    )
                    if why := self._split(below, below.choices[-1], self._linear):
                        yield rewriter.lemmas.promise(floor, lambda why=why: why)  # type: ignore[misc]

    def _quotient_lemmas(self, atom: int, known: Sequence[Given]) -> list[Sign]:
        """The quotient's equation and bounds, proved outright; none if the equation fails."""
        problem = self.problem
        beneath = problem.atoms_beneath([problem.definitions[atom]])
        context = tuple(
            entry for entry in known if entry[1] != "goal" and problem.atoms(entry[0]) <= beneath
        )
        if (atom, context) not in problem.quotient_lemmas:
            plain = replace(self, naming=False, columns=PROBE_COLUMNS, guesses=0)
            proved = [f for f in hints.quotient_facts(problem, atom) if plain._lemma(f, context)]
            solved = proved and proved[0].relation == "="
            problem.quotient_lemmas[atom, context] = proved if solved else []
        return problem.quotient_lemmas[atom, context]

    def _lemma(self, fact: Sign, context: Sequence[Given]) -> bool:
        proof = self.refute([*context, (fact.negation, "goal")])
        if proof:
            self.problem.rewriter.lemmas.promise(fact, lambda: proof)
        return proof is not None

    def solve(self, case: Case) -> Proof | None:
        if proof := self._linear(case):
            return proof
        choices = list(case.undecided_choices())
        ops = self.problem.ops
        extremes = [c for c in choices if c.owner is not None and ops[c.owner] in ("max", "min")]
        others = [choice for choice in choices if choice not in extremes]
        if forced := [c for c in choices if len(case.open_alternatives(c)) <= 1]:
            return self._split(case, forced[0], self.solve)
        if guards := [choice for choice in others if choice.owner is not None]:
            return self._split(case, min(guards, key=lambda c: c.owner or 0), self.solve)
        if (denominator := _unsigned_denominator(case)) is not None:
            return self._split_sign(case, denominator, self.solve)
        if proof := self._products(case, case.forms, _goal_degree(case), INNER_COLUMNS):
            return proof
        stated = [choice for choice in others if choice.role != "aside"]
        if plain := [choice for choice in stated if not choice.is_disequality]:
            return self._split(case, min(plain, key=lambda c: c.role != "goal"), self.solve)
        if needed := [c for c in extremes if hints.must_split(case, c.owner or 0, ["goal"])]:
            return self._split_extremes(case, needed)
        if needed := [c for c in extremes if hints.must_split(case, c.owner or 0, _STATED)]:
            proof = None if stated else self._nearby(case, PROBE_COLUMNS)
            return proof or self._split_extremes(case, needed)
        if stated:
            return self._split(case, stated[0], self.solve)
        return self._finish(case, [*extremes[::-1], *others])

    def _finish(self, case: Case, spare: Sequence[Choice]) -> Proof | None:
        """No split is called for: try higher degrees and squares, then guess a split."""
        if proof := self._nearby(case, self.columns):
            return proof
        lowest, roots = _goal_degree(case), hints.roots_to_square(case)
        factor = next(hints.factors_to_split(case, everywhere=False), None)
        cheap = min(self.columns, INNER_COLUMNS) if spare or factor is not None else self.columns
        for limit in range(lowest, lowest + (2 if factor is not None else 5)):
            if proof := self._products(case, case.forms, limit, cheap):
                return proof
            if roots and (proof := self._products(case, case.forms, limit, cheap, roots)):
                return proof
        if factor is not None:
            return self._split_sign(case, factor, self.solve)
        if spare:
            return self._split(case, spare[0], self.solve)
        if self.guesses:
            guess = next(hints.factors_to_split(case, everywhere=True), None)
            guess = next(hints.slopes_to_split(case), None) if guess is None else guess
            if guess is not None:
                return self._split_sign(case, guess, replace(self, guesses=self.guesses - 1).solve)
        return None

    def _nearby(self, case: Case, columns: int) -> Proof | None:
        """Products of the forms nearest the goal, which is all that a large case can afford."""
        lowest = max(2, _goal_degree(case))
        for forms in itertools.islice(hints.nearest_first(case), NEIGHBOURHOODS):
            for limit in lowest, lowest + 1:
                if proof := self._products(case, forms, limit, columns):
                    return proof
        return None

    def _split_extremes(self, case: Case, needed: Sequence[Choice]) -> Proof | None:
        rewriter = self.problem.rewriter
        if len(needed) > 1 and math.prod(len(c.alternatives) for c in needed) > MANY_CASES:
            guessed = hints.upper_bounds(case, [choice.owner or 0 for choice in needed])
            bounds = [rewriter.sign(poly, ">=") for poly in guessed.values()]
            context = [(fact, role) for fact, role in case.given if role != "goal"]
            if bounds and all(self._lemma(bound, context) for bound in bounds):
                bounded = case.assuming(*((bound, "aside", None) for bound in bounds))
                if proof := self._probe(bounded):
                    return proof
        choice = needed[-1]
        # If one argument always wins, the others could only tie, and ties are hard cases.
        for winner in hints.likely_winners(case, choice):
            fact = Sign(winner.polynomial, "=")
            if why := self._always(case, choice, fact):
                rewriter.lemmas.promise(fact, lambda why=why: why)  # type: ignore[misc]
                return self.solve(case.without(choice).assuming((fact, "definition", choice.owner)))
        return self._split(case, choice, self.solve)

    def _always(self, case: Case, choice: Choice, winner: Sign) -> Proof | None:
        above, below = leaves([winner.negation], "or")
        beaten = self._split(case.assuming((above, "aside", None)), choice, self._probe_harder)
        absurd = beaten and self._linear(case.assuming((below, "aside", None)))
        return (
            self.problem.rewriter.cases(winner.negation, [beaten, absurd])
            if beaten and absurd
            else None
        )

    def _split(self, case: Case, choice: Choice, attempt: Attempt) -> Proof | None:
        rewriter, rest = self.problem.rewriter, case.without(choice)
        ops, owner = self.problem.ops, choice.owner
        guard = choice.role == "aside" or (owner is not None and ops[owner] in QUOTIENTS)
        possible, each = case.open_alternatives(choice), []
        for index, alternative in enumerate(choice.alternatives):
            *conditions, last = leaves([alternative], "and") or [alternative]
            if choice.role == "definition" and guard and not conditions and index == 0:
                parts: list[tuple[Fact, Role, int | None]] = [(last, "aside", None)]
            elif choice.role == "definition":
                role: Role = "aside" if guard else "hypothesis"
                parts = [*((c, role, None) for c in conditions), (last, "definition", owner)]
            else:
                parts = [(alternative, choice.role, None)]
            branch = rest.assuming(*parts)
            doubtful = index not in possible or (guard and index == 0)
            proof = (self._probe(branch) if doubtful else None) or attempt(branch)
            if proof is None or not rewriter.lemmas.needs(proof, alternative):
                return proof
            each.append(proof)
        return rewriter.cases(choice.fact, each)

    def _split_sign(self, case: Case, poly: Poly, attempt: Attempt) -> Proof | None:
        """The cases poly < 0, poly = 0 and poly > 0, the likeliest last."""
        rewriter = self.problem.rewriter
        if self.problem.at_samples(poly)[case.live].sum() < 0:
            poly = -poly
        strict = rewriter.sign(poly, ">")
        if why := self._probe(case.assuming((strict.negation, "aside", None))):
            rewriter.lemmas.promise(strict, lambda: why)
            return attempt(case.assuming((strict, "aside", None)))
        for fact in rewriter.sign(poly, ">="), strict:
            branch = case.assuming((fact.negation, "aside", None))
            proof = self._probe(branch) or attempt(branch)
            if proof is None or not rewriter.lemmas.needs(proof, fact.negation):
                return proof
            rewriter.lemmas.promise(fact, lambda proof=proof: proof)  # type: ignore[misc]
            if fact is not strict:
                case = case.assuming((fact, "aside", None))
        return attempt(case.assuming((strict, "aside", None)))

    def _check_time(self) -> None:
        if time.process_time() > self.until or time.monotonic() > self.problem.deadline:
            raise OutOfTime

    def _linear(self, case: Case) -> Proof | None:
        self._check_time()
        return case.contradiction() if case.contradiction else self._combine(case, case.forms, None)

    def _probe(self, case: Case) -> Proof | None:
        """A quick try at a case that is probably empty."""
        if proof := self._linear(case):
            return proof
        if forced := [c for c in case.choices if not case.open_alternatives(c)]:
            return self._split(case, forced[0], self._linear)
        return self._products(case, case.forms, 2, PROBE_COLUMNS)

    def _probe_harder(self, case: Case) -> Proof | None:
        if proof := self._probe(case):
            return proof
        ops = self.problem.ops
        plain = [f for f in case.forms if all(ops[g] == "var" for g in generators(f.poly))]
        lowest = max([2, *(degree(form.poly) for form in plain)])
        limits = range(lowest, lowest + 2)
        return next(
            filter(None, (self._products(case, plain, d, PROBE_COLUMNS) for d in limits)), None
        )

    def _products(
        self,
        case: Case,
        forms: Sequence[Form],
        limit: int,
        columns: int,
        roots: Sequence[Poly] = (),
    ) -> Proof | None:
        self._check_time()
        usable = [form for form in forms if degree(form.poly) <= limit]
        if limit < 2 or products.size(usable, roots, limit) > columns:
            return None
        return self._combine(case, usable, limit, roots)

    def _combine(
        self, case: Case, forms: Sequence[Form], limit: int | None, roots: Sequence[Poly] = ()
    ) -> Proof | None:
        key = (frozenset((form.poly, form.relation) for form in forms), limit, tuple(roots))
        if key in self.problem.dead_ends:
            return None
        if found := products.combine(forms, roots, limit):
            return case.rewriter.identity(found.summands, found.modulo, case.substitutions)
        self.problem.dead_ends.add(key)
        return None


def _is_disequality(fact: Fact) -> bool:
    signs = [part for part in leaves([fact], "or") if isinstance(part, Sign)]
    if len(signs) != 2 or len(leaves([fact], "or")) != 2:
        return False
    return signs[0].polynomial == {m: -c for m, c in signs[1].polynomial.items()}


def _goal_degree(case: Case) -> int:
    degrees = [degree(form.poly) for form in case.forms if form.role == "goal"]
    return max([2, *degrees]) if case.named or max(degrees, default=0) != 1 else 1


def _unsigned_denominator(case: Case) -> Poly | None:
    """A factor whose sign stands in the way of clearing a quotient."""
    for equation in case.equations.values():
        if equation.owner is not None and case.pivots(equation) == [equation.owner]:
            parts = by_power(equation.poly, equation.owner)
            for factor, _ in factors(parts[1]) if len(parts) == 2 else ():
                if hints.unknown_sign(case, factor):
                    return factor
    return None
