"""One case of a proof: the facts assumed so far, kept in simplified form."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search.algebra import Poly
from qifproof.provers.search.forms import Elimination, Form, Role, Summand, split_off
from qifproof.provers.search.problem import QUOTIENTS, Given, Problem
from qifproof.provers.search.proofs import Proof

_BY_INTEREST = ("goal", "hypothesis", "definition", "aside")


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
        return above.relation == below.relation == ">" and above.poly is below.poly.negative


class Case:
    """`contradiction`, once set, builds the proof that closes this case.

    `given` has the facts as they were assumed, by their contents. `live` marks the samples that
    lie in the case, or in the last larger case that had any.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem, self.rewriter = problem, problem.rewriter
        self.given: dict[int, Given] = {}
        self.bounds: dict[Poly, Form] = {}
        self.equations: dict[Poly, Form] = {}
        self.choices: list[Choice] = []
        self.steps: tuple[Elimination, ...] = ()
        self.live = problem.samples.all
        self.contradiction: Callable[[], Proof] | None = None

    @property
    def forms(self) -> list[Form]:
        return [*self.bounds.values(), *self.equations.values()]

    @property
    def goals(self) -> list[Form]:
        return [form for form in self.forms if form.role == "goal"]

    @property
    def positives(self) -> list[Form]:
        return [form for form in self.bounds.values() if form.relation == ">"]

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
        case.choices, case.given = list(self.choices), dict(self.given)
        return case

    def assuming(self, *facts: Given) -> Case:
        case = self._copy()
        for assumed, role, owner in facts:
            for fact in leaves([assumed], "and"):
                case._assume(Given(fact, role, owner))
        while not case.contradiction and (case._cancel() or case._eliminate() or case._squeeze()):
            pass
        return case

    def _assume(self, given: Given) -> None:
        fact, role, owner = given
        known = self.given.setdefault(self.problem.content(fact), given)
        if _BY_INTEREST.index(role) < _BY_INTEREST.index(known.role):
            self.given[self.problem.content(fact)] = given
        elif known is not given:
            return
        if isinstance(fact, Sign):
            self._insert(self._reduced(fact, role, owner))
            self.live = self.live & self.problem.samples.holds(fact) or self.live
        else:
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
            form = self.rewriter.eliminate(form, step)
        return form

    def _insert(self, form: Form) -> None:
        if self.contradiction or form.truth:
            return
        rewriter = self.rewriter
        if form.truth is False:
            under = self.substitutions
            self.contradiction = lambda: rewriter.absurd(form, under)
        elif form.relation == "=":
            if form.poly.negative not in self.equations:
                self.equations.setdefault(form.poly, form)
        elif opposite := self.bounds.get(form.poly.negative):
            under = self.substitutions
            if ">" in (form.relation, opposite.relation):
                summands = [Summand(1, (form,)), Summand(1, (opposite,))]
                self.contradiction = lambda: rewriter.identity(summands, [], under)
            else:
                self._insert(rewriter.equality(form, self.bounds.pop(opposite.poly), under))
        elif same := self.bounds.get(form.poly):
            kept = form if form.relation == ">" and same.relation != ">" else same
            role = min(form.role, same.role, key=_BY_INTEREST.index)
            self.bounds[form.poly] = kept if kept.role == role else replace(kept, role=role)
        else:
            self.bounds[form.poly] = form

    def _rewrite(self, change: Callable[[Form], Form]) -> None:
        forms = self.forms
        self.bounds, self.equations = {}, {}
        self.problem.algebra.work += 5 * len(forms)
        for form in forms:
            self._insert(change(form))

    def _cancel(self) -> bool:
        """Divide out the factors that are known to be positive. True if there were any."""
        positives, under, changed = self.positives, self.substitutions, {}
        for form in self.forms:
            if form.poly.degree > 1:
                self.problem.algebra.work += 2 + len(positives) // 2
                lower = [each for each in positives if each.poly.degree < form.poly.degree]
                if (reduced := self.rewriter.cancel(form, lower, under)) is not form:
                    changed[form] = reduced
        if changed:
            self._rewrite(lambda form: changed.get(form, form))
        return bool(changed)

    def _squeeze(self) -> bool:
        """Where non-negative terms have a sum of at most 0, each is 0. True if one was found."""
        algebra = self.problem.algebra
        for form in self.bounds.values():
            terms = form.poly.polynomial
            if len(terms) > 1 and max(terms.values()) < 0:
                polys = [algebra.primitive(algebra.read({m: 1}))[1] for m in terms]
                if all(poly in self.bounds for poly in polys):
                    pairs = list(zip(polys, terms.values(), strict=True))[1:]
                    others = [Summand(-weight, (self.bounds[poly],)) for poly, weight in pairs]
                    summands, under = [Summand(1, (form,)), *others], self.substitutions
                    self._insert(self.rewriter.summed(summands, under))
                    return True
        return False

    def _eliminate(self) -> bool:
        """Solve one equation and substitute it, preferring one that needs no clearing."""
        positives, under, step = self.positives, self.substitutions, None
        for equation in self.equations.values():
            for unknown in self.pivots(equation):
                option = self.rewriter.solved_for(unknown, equation, positives, under)
                if option and (not step or (step.positive and not option.positive)):
                    step = option
                if step and not step.positive:
                    break
        if not step:
            return False
        self._apply(step)
        return True

    def _apply(self, step: Elimination) -> None:
        def after(form: Form) -> Form:
            return self.rewriter.eliminate(form, step)

        self.steps += (step,)
        del self.equations[step.equation.poly]
        self._rewrite(after)
        self.choices = [
            replace(choice, forms=tuple(tuple(map(after, forms)) for forms in choice.forms))
            if any(step.unknown in form.poly.unknowns for forms in choice.forms for form in forms)
            else choice
            for choice in self.choices
        ]

    def pivots(self, equation: Form) -> list[int]:
        """The unknowns that this equation may be solved for, best first."""
        unknowns = sorted(equation.poly.unknowns, reverse=True)
        if equation.owner in unknowns:
            return [equation.owner]
        atoms = [unknown for unknown in unknowns if unknown in self.problem.definitions]
        if not atoms:
            return unknowns
        if all(self.problem.op(atom) in QUOTIENTS for atom in atoms):
            return atoms[:1] + [unknown for unknown in unknowns if unknown in self.problem.reals]
        # Solving for a table's entry would spread atoms through their own definitions.
        return [unknown for unknown in unknowns if unknown in self.problem.reals]

    def _essence(self, poly: Poly) -> Poly:
        """Without its positive factors, as the bounds are kept."""
        return split_off(poly, self.positives)[0] if poly.degree > 1 else poly

    def has_sign(self, poly: Poly) -> bool:
        """Whether it is known to be positive, to be 0, or to be negative."""
        poly = self._essence(poly)
        sides = (
            self.bounds.get(side) or self.equations.get(side) for side in (poly, poly.negative)
        )
        return not poly.degree or any(form and form.relation != ">=" for form in sides)

    def truth(self, form: Form) -> bool | None:
        """Whether the form holds here, if that shows at a glance."""
        if not (poly := self._essence(form.poly)).degree:
            return replace(form, poly=poly).truth
        above, below = self.bounds.get(poly), self.bounds.get(poly.negative)
        if poly in self.equations or poly.negative in self.equations:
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
                all(map(self.truth, forms)) and len(forms) == len(leaves([alternative], "and"))
                for alternative, forms in zip(choice.alternatives, choice.forms, strict=True)
            ):
                yield choice
