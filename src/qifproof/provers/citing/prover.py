"""Proving a goal from known theorems, by taking it apart until lemmas or a short search close it."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from qifproof.lemmas.domains import Domain
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.statement import HYPOTHESES, Step
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.conjectures import Conjectures
from qifproof.provers.citing.derivations import (
    Citation,
    Derivation,
    joined,
    on_the_claims_variables,
    own_lemma,
    written,
)
from qifproof.provers.citing.leaves import Leaves
from qifproof.provers.citing.matching import Library
from qifproof.provers.citing.monotone import without_the_function
from qifproof.provers.citing.pool import Pool
from qifproof.provers.citing.premises import choices_of_premises
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.selection import Selector
from qifproof.provers.citing.survey import Fact, Survey
from qifproof.provers.citing.termwise import Summed, one_term_at_a_time, summing_lemma

_COMPARISONS = ("le", "lt", "eq")
_MOST_DEPTH, _MOST_CORES, _MOST_REMAINDERS, _MOST_LEMMAS_ALIKE = 8, 5, 3, 3
_MOST_COMPARED = 8
_LEAST_WORK_ON_REALS = 1_000_000

Move = Callable[[int], Derivation | None]


class Effort(NamedTuple):
    """The work for each search from first principles, and how many guesses may follow each other.

    A guess is a goal that only the samples suggest.
    """

    units: float
    guesses: int


@dataclass(frozen=True)
class Tools:
    """What all goals of one claim share."""

    pool: Pool
    library: Library
    leaves: Leaves
    selector: Selector
    domains: Sequence[Domain]
    effort: Effort


class Prover:
    """For the goals that may rest on these `known` steps."""

    def __init__(self, tools: Tools, known: Sequence[Step], samples: Samples) -> None:
        self._tools, self._known, self.terms = tools, known, tools.pool.terms
        self.samples = samples.where([s.condition for s in known if s.kind in HYPOTHESES])
        self.atoms, self._leaves = Atoms(self.terms, tools.pool.calls), tools.leaves
        self._proved: dict[int, Derivation] = {}
        self._failed: dict[int, int] = {}  # with the fewest guesses that had been made by then
        self._pending: list[int] = []
        self._guesses = 0
        self._surveys: dict[int, Survey] = {}
        self._asked: set[tuple[int, frozenset[int]]] = set()
        self._conjectures = Conjectures(self.terms, self.atoms, self.samples)

    def survey(self, goal: int) -> Survey:
        if goal not in self._surveys:
            tools, known = self._tools, [step.condition for step in self._known]
            self._surveys[goal] = Survey(tools.pool, tools.library, self.samples, known, goal)
        return self._surveys[goal]

    def open_part(self, goal: int) -> int:
        """The conjunct of a goal that it failed on."""
        parts = [part for part in self._parts_of(goal) or () if part not in self._proved]
        return self.open_part(parts[0]) if parts and goal not in self._tools.pool.calls else goal

    def doubts(self, condition: int) -> bool:
        """Whether it fails at a sample, or has found no proof."""
        return condition in self._failed or not self.samples.holds(condition)

    def by_citation(self, goal: int) -> Derivation | None:
        """A proof in which lemmas on named measures do all the work."""
        return self._attempt(
            goal,
            [
                self._by_a_like_result,
                self._each_part(self.by_citation),
                self._by_names,
                partial(self._each_argument, prove=self.by_citation),
            ],
        )

    def prove(self, goal: int) -> Derivation | None:
        """A proof by any means."""
        if goal in self._failed and self._failed[goal] <= self._guesses:
            return None
        found = self._attempt(goal, self._moves(goal))
        if found is None and goal not in self._pending:
            self._failed[goal] = self._guesses
            self._surveys.pop(goal, None)  # With more guesses left, its stages are taken anew.
        return found

    def _attempt(self, goal: int, moves: Iterable[Move]) -> Derivation | None:
        if (
            goal not in self._proved
            and goal not in self._pending
            and len(self._pending) < _MOST_DEPTH
        ):
            self._pending.append(goal)
            try:
                for move in (self._by_assumption, *moves):
                    if (found := move(goal)) is not None:
                        self._proved[goal] = found
                        break
            finally:
                self._pending.pop()
        return self._proved.get(goal)

    def _moves(self, goal: int) -> list[Move]:
        op, atoms = self.terms.op(goal), self.atoms.of(goal)
        if self._parts_of(goal) is not None:
            return [self._by_a_like_result, self._each_part(self.prove)]
        citing: list[Move] = [self._by_names]
        direct: list[Move] = [self._on_reals] if self.atoms.are_plain(atoms) else []
        if op in _COMPARISONS:
            direct.append(self._function_off)
        direct += [
            self._by_an_order,
            self._each_argument,
            self._supposing,
            self._by_a_witness,
            self._unfolded,
        ]
        # A side condition that names no measure is seldom a lemma's.
        names_a_measure = any(atom in self._tools.pool.calls for atom in atoms)
        first = citing + direct if names_a_measure else direct + citing
        return [*first, self._by_values, self._term_by_term, self._each_direction, self._on_reals]

    def _all(self, goals: Iterable[int], prove: Move | None = None) -> Derivation | None:
        found = []
        for goal in goals:
            if (derivation := (prove or self.prove)(goal)) is None:
                return None
            found.append(derivation)
        return joined(found)

    def _guessing(self, goal: int) -> Derivation | None:
        """Prove a goal that only the samples suggest."""
        self._guesses += 1
        try:
            return self.prove(goal)
        finally:
            self._guesses -= 1

    # The moves follow. Each gives a derivation of its goal, or None.

    def _by_assumption(self, goal: int) -> Derivation | None:
        terms = self.terms
        known = [part for step in self._known for part in terms.conjuncts(step.condition)]
        left = [part for part in terms.conjuncts(goal) if part not in known]
        supports = {terms.support(part).parameters for part in left}
        alike = [part for part in known if terms.support(part).parameters in supports]
        return [] if not left or self._leaves.follows(terms.joined("and", left), alike) else None

    def _parts_of(self, goal: int) -> list[int] | None:
        """The conjuncts of a conjunction, or the body of a quantifier at a generic index."""
        terms = self.terms
        if terms.op(goal) == "for_all":
            index = terms.fresh_index(terms.axis_of(goal), goal)
            return None if index is None else [terms.body_at(goal, index)]
        return list(terms.nodes[goal].args) if terms.op(goal) == "and" else None

    def _each_part(self, prove: Move) -> Move:
        def move(goal: int) -> Derivation | None:
            parts = self._parts_of(goal)
            return None if parts is None else self._all(parts, prove)

        return move

    def _each_argument(self, goal: int, prove: Move | None = None) -> Derivation | None:
        """A maximum is at most a bound if each of its arguments is, and a minimum likewise."""
        terms = self.terms
        op, sides, _ = terms.nodes[goal]
        for place, extreme in enumerate(("max", "min")) if op in ("le", "lt") else ():
            if terms.op(sides[place]) == extreme and not self.atoms.is_atom(sides[place]):
                arguments = terms.nodes[sides[place]].args
                each = [terms.add(op, *sides[:place], a, *sides[place + 1 :]) for a in arguments]
                closed = Atoms(terms, {*arguments, sides[1 - place]})
                return self._concluding(self._all(each, prove), goal, each, closed)
        return None

    def _each_direction(self, goal: int) -> Derivation | None:
        """An equation, from two inequalities."""
        terms = self.terms
        if terms.op(goal) != "eq" or self._guesses:
            return None
        sides = terms.nodes[goal].args
        both = [terms.add("le", *sides), terms.add("le", *sides[::-1])]
        found = self._all(both, self._guessing)
        return self._concluding(found, goal, both, Atoms(terms, sides))

    def _by_a_like_result(self, goal: int) -> Derivation | None:
        """A lemma whose conclusion is the goal, or is the same condition on the same tables."""
        terms, calls = self.terms, self._tools.pool.calls
        is_a_support = any(
            terms.op(node) == "or"
            for node in self.atoms.parts(*terms.conjuncts(goal)) + terms.parts([goal])
        )
        if (
            self._parts_of(goal) is None
            or not (goal in calls or is_a_support)
            or terms.support(goal).indices
            and goal not in calls
            and terms.op(goal) == "and"
        ):
            return None
        survey = self.survey(goal)
        survey.follow_conditions()

        def tables(call: int) -> list[object]:
            forms = calls.get(call, ())
            return [(form.function, *(arg for arg in form.args if arg.axes)) for form in forms]

        def is_the_same(fact: Fact) -> bool:
            return self.samples.key(fact.condition) == self.samples.key(goal)

        def rank(fact: Fact) -> tuple[bool, int]:
            return not is_the_same(fact), len(terms.parts(fact.needs))

        own = tables(goal)
        alike = [
            f
            for f in survey.results()
            if is_the_same(f) or any(t in own for t in tables(f.condition))
        ]
        for fact in sorted(alike, key=rank)[:_MOST_LEMMAS_ALIKE]:
            if (found := self._from_facts(goal, [fact])) is not None:
                return found
        return None

    def _by_names(self, goal: int) -> Derivation | None:
        """From lemmas on the measures in play, which stay closed."""
        if self._parts_of(goal) is not None:
            return None
        survey = self.survey(goal)
        for _ in survey.by_names:
            if (found := self._by_a_core(survey, [])) is not None:
                return found
        may_guess = self._guesses <= self._tools.effort.guesses
        return self._by_a_core(survey, self._signs(survey) if may_guess else [])

    def _signs(self, survey: Survey) -> list[int]:
        """Of the goal's atoms, and of those in play that have no name. Lemmas give the others'."""
        further = self.atoms.of(*(fact.condition for fact in survey.facts()))
        unnamed = [atom for atom in further if atom not in self._tools.pool.calls]
        return list(self._conjectures.signs(dict.fromkeys([*self.atoms.of(survey.goal), *unnamed])))

    def _by_values(self, goal: int) -> Derivation | None:
        """With the lemmas that have a free vector, and with conjectures on what is left."""
        survey = self.survey(goal)
        for _ in survey.by_names:
            pass
        for _ in survey.by_values:
            for guesses, among in self._guesses_for(survey):
                if (found := self._by_a_core(survey, guesses, among)) is not None:
                    return found
        return None

    def _guesses_for(self, survey: Survey) -> Iterator[tuple[list[int], list[int] | None]]:
        """Sets of conjectures that may complete the facts, each with the atoms that matter then."""
        yield [], None
        if self._guesses < self._tools.effort.guesses:
            goal, conjectures, signs = survey.goal, self._conjectures, self._signs(survey)
            results = [f.condition for f in survey.facts() if f.instance or f.source is None]
            yield signs, None
            remainders = conjectures.remainders(goal, results).items()
            for remainder, fact in itertools.islice(remainders, _MOST_COMPARED):
                comparisons = conjectures.comparisons(self.atoms.of(remainder))
                yield [*signs, *comparisons], self.atoms.of(goal, fact)
            for remainder, fact in itertools.islice(remainders, _MOST_REMAINDERS):
                yield [*signs, remainder], self.atoms.of(goal, fact)
            yield [*signs, *conjectures.comparisons(self.atoms.of(goal))], None

    def _by_a_core(
        self, survey: Survey, guesses: Sequence[int], among: Sequence[int] | None = None
    ) -> Derivation | None:
        """Ask which facts are needed, and prove those. One that fails is left out of the next."""
        goal, pending = survey.goal, [self.samples.key(each) for each in self._pending]
        offered: dict[int, Fact] = {}
        for fact in (*survey.facts(), *map(Fact, guesses)):
            is_circular = fact.source is None and self.samples.key(fact.condition) in pending
            if not is_circular and set(survey.relevance.atoms_of(fact.condition)).issubset(
                among or self.atoms.of(fact.condition)
            ):
                offered.setdefault(fact.condition, fact)
        for _ in range(_MOST_CORES):
            conditions = [each for each in offered if each not in survey.unproved]
            query = goal, frozenset(conditions)
            if query in self._asked or survey.relevance.leave_a_gap(conditions):
                return None
            self._asked.add(query)
            core = self._tools.selector.needed(self.atoms, self.samples, goal, conditions)
            if core is None:
                return None
            facts = [offered[each] for each in core]
            # The guesses come first, since they are the likeliest to fail.
            failing = (
                f for f in facts[::-1] if self._obtained(f, is_guess=f.condition in guesses) is None
            )
            if fact := next(failing, None):
                survey.unproved.add(fact.condition)
            elif (found := self._from_facts(goal, facts)) is not None:
                return found
            elif last := [f for f in facts if f.instance or f.source is None][-1:]:
                survey.unproved.add(last[0].condition)
        return None

    def _obtained(self, fact: Fact, *, is_guess: bool = False) -> Derivation | None:
        """A derivation after which the fact follows by assumption."""
        if fact.source is None:
            return (self._guessing if is_guess else self.prove)(fact.condition)
        needs = self._all(fact.needs)
        if needs is None:
            return None
        given = [fact.source, *fact.needs[len(fact.instance.hypotheses) if fact.instance else 0 :]]
        is_a_conjunct = fact.condition in self.terms.conjuncts(fact.source)
        if not (is_a_conjunct or self._leaves.follows(fact.condition, given)):
            return None
        if fact.instance is None:
            return needs
        return [*needs, Citation(fact.instance.lemma.theorem, fact.instance.step)]

    def _from_facts(self, goal: int, facts: Sequence[Fact]) -> Derivation | None:
        each = [self._obtained(fact) for fact in facts]
        if None in each:
            return None
        found = joined([derivation for derivation in each if derivation])
        return self._concluding(found, goal, [fact.condition for fact in facts], self.atoms)

    def _concluding(
        self, found: Derivation | None, goal: int, facts: Sequence[int], atoms: Atoms
    ) -> Derivation | None:
        """What is `found` gives the facts. The goal follows from those, with these atoms closed."""
        if found is None:
            return None
        terms, leaves, units = self.terms, self._leaves, self._tools.effort.units
        goal, facts = self._with_one_spelling(goal, facts, atoms)
        if leaves.follows(goal, facts):
            return found
        if not atoms.is_on_reals(goal, *facts):
            first, *_ = choices_of_premises(terms, self.samples, self._known, goal)
            given = [*(s for s in first if s.kind == "domain"), *(Step("assume", f) for f in facts)]
            step = leaves.unfolded(goal, given, units)
            return None if step is None else [*found, step]
        for condition in self._definedness(atoms, [goal, *facts]):
            if condition not in facts and (defined := self.prove(condition)) is not None:
                found, facts = joined([found, defined]), [condition, *facts]
        sizes = [atom for atom in atoms.of(goal, *facts) if terms.op(atom) == "size"]
        for size in sizes:
            if (
                some := self.prove(at_least_1 := terms.add("le", terms.number(1), size))
            ) is not None:
                found, facts = joined([found, some]), [at_least_1, *facts]
        units = max(units, _LEAST_WORK_ON_REALS)
        closed = leaves.on_reals(atoms, self.samples, goal, list(dict.fromkeys(facts)), units)
        return None if closed is None else [*found, closed]

    def _with_one_spelling(
        self, goal: int, facts: Sequence[int], atoms: Atoms
    ) -> tuple[int, list[int]]:
        """Two atoms that the checker reads alike become one, and their equation goes."""
        terms, left = self.terms, list(facts)
        for place in range(len(left)):
            op, sides, _ = terms.nodes[left[place]]
            if (
                op == "eq"
                and all(map(atoms.is_atom, sides))
                and self._leaves.follows(left[place], [])
            ):
                new, old = sorted(sides, key=lambda side: (side not in atoms.of(goal), side))
                images = {atom: atom for atom in atoms.of(goal, *left)} | {old: new}
                goal, *left = (terms.replaced(each, images) for each in (goal, *left))
        return goal, [f for f in left if terms.op(f) != "eq" or len(set(terms.nodes[f].args)) > 1]

    def _definedness(self, atoms: Atoms, conditions: Sequence[int]) -> Iterator[int]:
        """That the arguments of their functions have the sign which they seem to have."""
        terms, zero = self.terms, self.terms.number(0)
        for node in atoms.parts(*conditions):
            op, args, _ = terms.nodes[node]
            if (
                op in PRIMITIVES
                and PRIMITIVES[op].domain
                and not atoms.is_atom(node)
                and atoms.of(node)
            ):
                sign = terms.add("le" if PRIMITIVES[op].smt else "lt", zero, *args)
                if sign not in self._pending and self.samples.holds(sign):
                    yield sign

    def _on_reals(self, goal: int) -> Derivation | None:
        """With its atoms as plain numbers, of which only their signs and the hypotheses are known."""
        atoms, survey = self.atoms, self.survey(goal)
        own = set(atoms.of(goal))
        if not atoms.is_on_reals(goal) or not own or not self.terms.statement.sizes:
            return None
        compound = [atom for atom in atoms.of(goal) if not atoms.are_plain([atom])]
        if compound and len(atoms.parts(goal)) <= len(own) + 2:
            return None  # It only compares atoms.
        stated = [f for f in survey.facts() if f.source is not None and not f.instance]
        linked = set(own)
        for fact in stated:
            theirs = atoms.of(fact.condition)
            linked.update(theirs if own.intersection(theirs) and atoms.are_plain(theirs) else ())
        facts = [f for f in stated if linked.issuperset(atoms.of(f.condition))]
        facts += (
            map(Fact, self._conjectures.signs(compound))
            if self._guesses <= self._tools.effort.guesses
            else ()
        )
        usable = [f for f in facts if self._obtained(f, is_guess=f.source is None) is not None]
        return self._from_facts(goal, usable)

    def _function_off(self, goal: int) -> Derivation | None:
        bare = without_the_function(self.terms, self.atoms, goal)
        if bare is None or not self.samples.holds(bare[0]):
            return None
        comparison, arguments = bare
        atoms = Atoms(self.terms, {*arguments, *self._tools.pool.calls})
        return self._concluding(self.prove(comparison), goal, [comparison], atoms)

    def _term_by_term(self, goal: int) -> Derivation | None:
        terms, support = self.terms, self.terms.support(goal)
        if self._guesses > self._tools.effort.guesses:
            return None
        laws = [
            (terms.sizes.index(size), item.entries[0])
            for item in self.survey(goal).items
            for (size, *others), *_ in [item.axes or ((0,),)]
            if item.kind == "Prior"
            and isinstance(size, str)
            and not others
            and item.support.parameters <= support.parameters
        ]
        for summed in one_term_at_a_time(terms, self.samples, goal, laws):
            sums = (terms.bound("sum_over", [summed.index], weight) for weight in summed.weights)
            if (each := self._guessing(summed.each)) is None:
                continue
            found = self._all(terms.add("eq", total, terms.number(1)) for total in sums)
            if found is not None and (last := self._summing(terms.op(goal), summed)):
                return [*each, *found, last]
        return None

    def _summing(self, op: str, summed: Summed) -> Citation | None:
        terms, statement = self.terms, summing_lemma(op, len(summed.weights))
        proofs = self._leaves.searched(statement, (), (), _LEAST_WORK_ON_REALS)
        vectors = (terms.abstracted(v, [summed.index]) for v in (summed.summand, *summed.weights))
        axes = [(terms.sizes[terms.axis_of(summed.index)],)]
        return proofs and own_lemma("sum", statement, proofs, [*vectors, *summed.multipliers], axes)

    def _supposing(self, goal: int) -> Derivation | None:
        """An implication, as a lemma that has its premise as a hypothesis."""
        terms = self.terms
        op, args, _ = terms.nodes[goal]
        if (
            op != "or"
            or len(args) != 2
            or terms.op(args[0]) != "not"
            or terms.support(goal).indices
        ):
            return None
        if self.atoms.are_plain(self.atoms.of(goal)):
            return None
        known = [
            Step(s.kind if s.kind in HYPOTHESES else "assume", s.condition) for s in self._known
        ]
        steps = [*known, Step("assume", *terms.nodes[args[0]].args), Step("conclusion", args[1])]
        statement, numbers = on_the_claims_variables(terms, steps)
        samples = Samples(terms, self._tools.domains, statement)
        inner = Prover(self._tools, [*self._known, steps[-2]], samples)
        inner._guesses = self._guesses
        if (found := inner.prove(args[1])) is None:
            return None
        proofs = written(terms, statement, {len(steps) - 1: found}, numbers)
        return proofs and [
            replace(self._leaves.on_the_claim("step", statement, proofs), conditional=True)
        ]

    def _by_a_witness(self, goal: int) -> Derivation | None:
        """The index that attains a maximum of the claim, or the first."""
        terms = self.terms
        if terms.op(goal) != "for_some":
            return None
        axis, known = terms.axis_of(goal), (step.condition for step in self._known)
        extremes = filter(terms.is_extreme, terms.parts([goal, *known]))
        witnesses = [terms.best_index(node) for node in extremes if terms.axis_of(node) == axis]
        for witness in (*witnesses, terms.add("first", value=axis)):
            shown = terms.body_at(goal, witness)
            if self.samples.holds(shown) and (found := self.prove(shown)) is not None:
                if self._leaves.follows(goal, [shown]):
                    return found
        return None

    def _unfolded(self, goal: int) -> Derivation | None:
        """From first principles."""
        every = self._tools.effort.guesses > 1
        for given in choices_of_premises(self.terms, self.samples, self._known, goal, every=every):
            if step := self._leaves.unfolded(goal, given, self._tools.effort.units):
                return [step]
        return None

    def _by_an_order(self, goal: int) -> Derivation | None:
        """Two terms differ if one is the less."""
        terms = self.terms
        op, args, _ = terms.nodes[goal]
        sides = terms.nodes[args[0]].args if op == "not" and terms.op(args[0]) == "eq" else ()
        for less in (terms.add("lt", *pair) for pair in itertools.permutations(sides) if pair):
            if self.samples.holds(less):
                return self._concluding(self.prove(less), goal, [less], Atoms(terms, sides))
        return None
