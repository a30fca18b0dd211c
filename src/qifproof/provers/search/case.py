"""One case of a proof: the facts assumed so far, kept in simplified form."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search.algebra import Poly, degree, generators
from qifproof.provers.search.forms import Elimination, Form, Role, Summand, solved_for
from qifproof.provers.search.problem import Given, Problem
from qifproof.provers.search.proofs import Proof

QUOTIENTS = ("div", "ratio")


@dataclass(frozen=True, eq=False)
class Choice:
    """A disjunction not yet split. `forms[i]` are the sign conditions in `alternatives[i]`."""

    fact: Fact
    alternatives: tuple[Fact, ...]
    forms: tuple[tuple[Form, ...], ...]
    role: Role
    owner: int | None

    @property
    def is_disequality(self) -> bool:
        if [len(forms) for forms in self.forms] != [1, 1]:
            return False
        (above,), (below,) = self.forms
        return bool(above.relation == below.relation == ">" and above.poly == -below.poly)


class Case:
    """`contradiction`, once set, builds the proof that closes this case.

    `named` quotients stay unknowns; the others are cleared. `live` marks the samples that lie
    in the case, or in the last larger case that had any.
    """

    def __init__(self, problem: Problem, named: frozenset[int]) -> None:
        self.problem, self.rewriter, self.named = problem, problem.rewriter, named
        self.bounds: dict[Poly, Form] = {}
        self.equations: dict[Poly, Form] = {}
        self.choices: list[Choice] = []
        self.steps: tuple[Elimination, ...] = ()
        self.given: tuple[Given, ...] = ()
        self.live = np.ones(problem.sample_count, dtype=bool)
        self.contradiction: Callable[[], Proof] | None = None

    @property
    def forms(self) -> list[Form]:
        return [*self.bounds.values(), *self.equations.values()]

    @property
    def positives(self) -> dict[Poly, Form]:
        return {poly: form for poly, form in self.bounds.items() if form.relation == ">"}

    @property
    def substitutions(self) -> tuple[Elimination, ...]:
        return tuple(step for step in self.steps if not step.positive)

    def without(self, choice: Choice) -> Case:
        case = self._copy()
        case.choices = [other for other in self.choices if other.fact is not choice.fact]
        return case

    def _copy(self) -> Case:
        case = copy.copy(self)
        case.bounds, case.equations = dict(self.bounds), dict(self.equations)
        case.choices = list(self.choices)
        return case

    def assuming(self, *facts: tuple[Fact, Role, int | None]) -> Case:
        """This case with more facts, each with its role and the atom that it defines."""
        case = self._copy()
        for assumed, role, owner in facts:
            for fact in leaves([assumed], "and"):
                case._assume(fact, role, owner)
        while not case.contradiction and (case._cancel() or case._eliminate() or case._squeeze()):
            pass
        return case

    def _assume(self, fact: Fact, role: Role, owner: int | None) -> None:
        if role != "definition":
            self.given += ((fact, role),)
        if isinstance(fact, Sign):
            self._insert(self._reduced(fact, role, owner))
            inside = self.live & self.problem.holds_at_samples(fact)
            self.live = inside if inside.any() else self.live
        elif all(choice.fact is not fact for choice in self.choices):
            alternatives = tuple(leaves([fact], "or"))
            parts = (leaves([alternative], "and") for alternative in alternatives)
            forms = tuple(
                tuple(self._reduced(sign, role, owner) for sign in signs if isinstance(sign, Sign))
                for signs in parts
            )
            self.choices.append(Choice(fact, alternatives, forms, role, owner))

    def _reduced(self, sign: Sign, role: Role, owner: int | None) -> Form:
        form = self.rewriter.form(sign, role, owner)
        for step in self.steps:
            form = self._after(form, step)
        return form

    def _after(self, form: Form, step: Elimination) -> Form:
        reduced = self.rewriter.eliminate(form, step)
        if reduced is form or not step.positive:
            return reduced
        # Quotients often share their denominator, which would otherwise pile up.
        return self.rewriter.cancel(reduced, step.positive, step.earlier)

    def _insert(self, form: Form) -> None:
        if self.contradiction or form.truth:
            return
        rewriter, under = self.rewriter, self.substitutions
        if form.truth is False:
            self.contradiction = lambda: rewriter.absurd(form, under)
        elif form.relation == "=":
            if -form.poly not in self.equations:
                self.equations.setdefault(form.poly, form)
        elif opposite := self.bounds.get(-form.poly):
            if ">" in (form.relation, opposite.relation):
                summands = [Summand(1, (form,)), Summand(1, (opposite,))]
                self.contradiction = lambda: rewriter.identity(summands, [], under)
            else:
                self._insert(rewriter.equality(form, self.bounds.pop(opposite.poly), under))
        else:
            same = self.bounds.get(form.poly, form)
            kept = form if form.relation == ">" and same.relation != ">" else same
            role = min(
                form.role, same.role, key=("goal", "hypothesis", "definition", "aside").index
            )
            self.bounds[form.poly] = kept if kept.role == role else replace(kept, role=role)

    def _rewrite(self, change: Callable[[Form], Form]) -> None:
        forms = self.forms
        self.bounds, self.equations = {}, {}
        for form in forms:
            self._insert(change(form))

    def _cancel(self) -> bool:
        """Divide out the factors that are known to be positive. True if there were any."""
        positives, under = list(self.positives.values()), self.substitutions
        changed = {}
        for form in self.forms:
            if (own := degree(form.poly)) > 1:
                lower = [positive for positive in positives if degree(positive.poly) < own]
                if (reduced := self.rewriter.cancel(form, lower, under)) is not form:
                    changed[form] = reduced
        if changed:
            self._rewrite(lambda form: changed.get(form, form))
        return bool(changed)

    def _squeeze(self) -> bool:
        """Where non-negative terms have a sum of at most 0, each is 0. True if one was found."""
        for form in self.bounds.values():
            if len(form.poly) > 1 and all(c < 0 for c in form.poly.values()):
                terms = [(form.poly.new({m: c / c}), -c) for m, c in form.poly.items()]
                if all(term in self.bounds for term, _ in terms):
                    others = [Summand(weight, (self.bounds[term],)) for term, weight in terms[1:]]
                    summands, under = [Summand(1, (form,)), *others], self.substitutions
                    self._insert(self.rewriter.summed(summands, under))
                    return True
        return False

    def _eliminate(self) -> bool:
        """Solve one equation and substitute it, preferring one that needs no clearing."""
        positives, under = self.positives, self.substitutions
        options = [
            step
            for equation in self.equations.values()
            for generator in self.pivots(equation)
            if (step := solved_for(generator, equation, positives, under))
        ]
        if not options:
            return False
        step = min(options, key=lambda option: bool(option.positive))
        self.steps += (step,)
        self.equations = {
            p: f for p, f in self.equations.items() if f.source is not step.equation.source
        }
        self._rewrite(lambda form: self._after(form, step))
        self.choices = [
            replace(c, forms=tuple(tuple(self._after(f, step) for f in fs) for fs in c.forms))
            for c in self.choices
        ]
        return True

    def pivots(self, equation: Form) -> list[int]:
        """The unknowns that this equation may be solved for, best first."""
        unknowns, ops = sorted(generators(equation.poly), reverse=True), self.problem.ops
        if equation.owner in unknowns:
            named = equation.owner in self.named and degree(equation.poly) > 1
            return [] if named else [equation.owner]
        if all(ops[unknown] == "var" for unknown in unknowns):
            return unknowns
        # Solving for a table's entry would spread atoms through their own definitions.
        return [unknown for unknown in unknowns if unknown in self.problem.reals]

    def truth(self, form: Form) -> bool | None:
        """Whether the form holds here, if that shows at a glance."""
        if form.truth is not None:
            return form.truth
        above, below = self.bounds.get(form.poly), self.bounds.get(-form.poly)
        if form.poly in self.equations or -form.poly in self.equations:
            return form.relation != ">"
        if form.relation == "=":
            return False if any(f and f.relation == ">" for f in (above, below)) else None
        if above and (above.relation == ">" or form.relation == ">="):
            return True
        return False if below and ">" in (below.relation, form.relation) else None

    def open_alternatives(self, choice: Choice) -> list[int]:
        truths = ([self.truth(form) for form in forms] for forms in choice.forms)
        return [index for index, row in enumerate(truths) if False not in row]

    def undecided_choices(self) -> Iterator[Choice]:
        """The disjunctions of which no alternative is known to hold."""
        for choice in self.choices:
            if not any(
                len(forms) == len(leaves([alternative], "and")) and all(map(self.truth, forms))
                for alternative, forms in zip(choice.alternatives, choice.forms, strict=True)
            ):
                yield choice
