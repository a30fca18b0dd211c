"""One case of a proof: the facts assumed so far, kept in simplified form."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search.algebra import Poly
from qifproof.provers.search.forms import Elimination, Form, Role, split_off
from qifproof.provers.search.problem import QUOTIENTS, Given, Problem
from qifproof.provers.search.refutations import Refutation

# A fact that is given in two roles keeps the one that comes first here.
_ROLES = ("goal", "hypothesis", "definition", "aside")
_WORK_A_FORM_REWRITTEN, _WORK_A_FORM_DIVIDED = 5, 2


@dataclass(frozen=True, eq=False)
class Clause:
    """A disjunction not yet split. `forms[i]` are the sign conditions in `alternatives[i]`."""

    fact: Fact
    alternatives: tuple[Fact, ...]
    forms: tuple[tuple[Form, ...], ...]
    role: Role
    owner: int | None

    @property
    def is_disequality(self) -> bool:
        """Whether it is p > 0 or −p > 0."""
        match self.forms:
            case [[above], [below]] if above.relation == below.relation == ">":
                return above.poly is below.poly.negative
        return False

    @property
    def all_forms(self) -> Iterator[Form]:
        return (form for forms in self.forms for form in forms)


class Case:
    """`given` has the facts as they were assumed, by their contents.

    Simplified, they are the inequalities in `bounds`, the `equations`, the `clauses`, and the
    `eliminations` that have used equations up. `contradiction`, once set, builds the refutation of
    this case. `live` marks the samples that lie in the case, or in the last larger one with any.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem, self.rewriter = problem, problem.rewriter
        self.given: dict[int, Given] = {}
        self.bounds: dict[Poly, Form] = {}
        self.equations: dict[Poly, Form] = {}
        self.clauses: list[Clause] = []
        self.eliminations: tuple[Elimination, ...] = ()
        self.live = problem.samples.all
        self.contradiction: Callable[[], Refutation] | None = None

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
        return tuple(step for step in self.eliminations if step.is_substitution)

    def without(self, clause: Clause) -> Case:
        case = self._copy()
        case.clauses = [other for other in self.clauses if other.fact is not clause.fact]
        return case

    def _copy(self) -> Case:
        case = copy.copy(self)
        case.bounds, case.equations = dict(self.bounds), dict(self.equations)
        case.clauses, case.given = list(self.clauses), dict(self.given)
        return case

    def assuming(self, *facts: Given) -> Case:
        case = self._copy()
        for assumed, role, owner in facts:
            for fact in leaves([assumed], "and"):
                case._assume(Given(fact, role, owner))
        case._simplify()
        return case

    def _simplify(self) -> None:
        """Each method says whether it changed anything, and then the first is tried again."""
        methods = self._cancel_positive_factors, self._eliminate_an_unknown, self._find_a_zero_term
        changed = True
        while changed and not self.contradiction:
            changed = any(method() for method in methods)

    def _assume(self, given: Given) -> None:
        fact, role, owner = given
        content = self.problem.content(fact)
        earlier = self.given.get(content)
        if earlier and _ROLES.index(earlier.role) <= _ROLES.index(role):
            return
        self.given[content] = given
        if isinstance(fact, Sign):
            self._insert(self._reduced(fact, role, owner))
            if still_live := self.live & self.problem.samples.holds(fact):
                self.live = still_live
            return
        alternatives, forms = tuple(leaves([fact], "or")), []
        for alternative in alternatives:
            signs = [part for part in leaves([alternative], "and") if isinstance(part, Sign)]
            forms.append(tuple(self._reduced(sign, role, owner) for sign in signs))
        self.clauses.append(Clause(fact, alternatives, tuple(forms), role, owner))

    def _reduced(self, sign: Sign, role: Role, owner: int | None) -> Form:
        form = self.rewriter.form(sign, role, owner)
        for step in self.eliminations:
            form = self.rewriter.eliminate(form, step)
        return form

    def _insert(self, form: Form) -> None:
        if self.contradiction or form.truth:
            return
        rewriter = self.rewriter
        if form.truth is False:
            self.contradiction = partial(rewriter.infeasible, form, self.substitutions)
        elif form.relation == "=":
            if form.poly.negative not in self.equations:
                self.equations.setdefault(form.poly, form)
        elif opposite := self.bounds.get(form.poly.negative):
            if ">" in (form.relation, opposite.relation):
                self.contradiction = partial(rewriter.opposed, form, opposite, self.substitutions)
            else:
                del self.bounds[opposite.poly]
                self._insert(rewriter.equality(form, opposite, self.substitutions))
        elif same := self.bounds.get(form.poly):
            stronger = form if form.relation == ">" and same.relation != ">" else same
            role = min(form.role, same.role, key=_ROLES.index)
            if stronger.role != role:
                stronger = replace(stronger, role=role)
            self.bounds[form.poly] = stronger
        else:
            self.bounds[form.poly] = form

    def _rewrite(self, change: Callable[[Form], Form]) -> None:
        forms = self.forms
        self.bounds, self.equations = {}, {}
        self.problem.algebra.unpaid_work += _WORK_A_FORM_REWRITTEN * len(forms)
        for form in forms:
            self._insert(change(form))

    def _cancel_positive_factors(self) -> bool:
        positives, under, changed = self.positives, self.substitutions, {}
        for form in self.forms:
            if form.poly.degree > 1:
                self.problem.algebra.unpaid_work += _WORK_A_FORM_DIVIDED + len(positives) // 2
                lower = [each for each in positives if each.poly.degree < form.poly.degree]
                if (reduced := self.rewriter.cancel(form, lower, under)) is not form:
                    changed[form] = reduced
        if changed:
            self._rewrite(lambda form: changed.get(form, form))
        return bool(changed)

    def _find_a_zero_term(self) -> bool:
        """Where non-negative terms have a sum of at most 0, show that the first is 0."""
        algebra = self.problem.algebra
        for form in self.bounds.values():
            terms = form.poly.polynomial
            if len(terms) < 2 or max(terms.values()) >= 0:
                continue
            weights = {algebra.primitive(algebra.read({m: 1})): -c for m, c in terms.items()}
            if all(monomial in self.bounds for monomial in weights):
                _, *others = ((weight, self.bounds[poly]) for poly, weight in weights.items())
                self._insert(self.rewriter.summed([(1, form), *others], self.substitutions))
                return True
        return False

    def _eliminate_an_unknown(self) -> bool:
        """Solve one equation for an unknown. A substitution is preferred to clearing a divisor."""
        positives, under = self.positives, self.substitutions
        best: Elimination | None = None
        for equation in self.equations.values():
            for unknown in self._pivots(equation):
                step = self.rewriter.solved_for(unknown, equation, positives, under)
                if step and (best is None or (step.is_substitution and not best.is_substitution)):
                    best = step
                if best and best.is_substitution:
                    break
        if best is None:
            return False
        self._apply(best)
        return True

    def _apply(self, step: Elimination) -> None:
        def rewritten(form: Form) -> Form:
            return self.rewriter.eliminate(form, step)

        self.eliminations += (step,)
        del self.equations[step.equation.poly]
        self._rewrite(rewritten)
        for place, clause in enumerate(self.clauses):
            if any(step.unknown in form.poly.unknowns for form in clause.all_forms):
                forms = tuple(tuple(map(rewritten, each)) for each in clause.forms)
                self.clauses[place] = replace(clause, forms=forms)

    def _pivots(self, equation: Form) -> list[int]:
        """The unknowns that this equation may be solved for, best first."""
        unknowns = sorted(equation.poly.unknowns, reverse=True)
        if equation.owner in unknowns:
            return [equation.owner]
        atoms = [unknown for unknown in unknowns if unknown in self.problem.definitions]
        if not atoms:
            return unknowns
        # Solving for a table's entry would spread atoms through their own definitions.
        scalars = [unknown for unknown in unknowns if unknown in self.problem.scalars]
        if all(self.problem.op(atom) in QUOTIENTS for atom in atoms):
            return [max(atoms), *scalars]
        return scalars

    def _without_positive_factors(self, poly: Poly) -> Poly:
        """The polynomial as it would be kept among the bounds."""
        if poly.degree > 1:
            poly, _ = split_off(poly, self.positives)
        return poly

    def has_sign(self, poly: Poly) -> bool:
        """Whether the polynomial is known to be positive, to be 0, or to be negative."""
        poly = self._without_positive_factors(poly)
        sides = poly, poly.negative
        forms = (self.bounds.get(side, self.equations.get(side)) for side in sides)
        return not poly.degree or any(form and form.relation != ">=" for form in forms)

    def _truth(self, form: Form) -> bool | None:
        """Whether the form holds here, if one fact of the case says so."""
        poly = self._without_positive_factors(form.poly)
        if not poly.degree:
            return replace(form, poly=poly).truth
        above, below = self.bounds.get(poly), self.bounds.get(poly.negative)
        if poly in self.equations or poly.negative in self.equations:
            return form.relation != ">"
        if form.relation == "=":
            return False if any(f and f.relation == ">" for f in (above, below)) else None
        if above and (above.relation == ">" or form.relation == ">="):
            return True
        return False if below and ">" in (below.relation, form.relation) else None

    def count_open(self, clause: Clause) -> int:
        """How many of the clause's alternatives are not known to be false."""
        truths = ([self._truth(form) for form in forms] for forms in clause.forms)
        return sum(False not in each for each in truths)

    def undecided_clauses(self) -> Iterator[Clause]:
        """The clauses of which no alternative is known to hold."""
        for clause in self.clauses:
            if not any(map(self._is_known, clause.alternatives, clause.forms)):
                yield clause

    def _is_known(self, alternative: Fact, forms: tuple[Form, ...]) -> bool:
        # A disjunction within the alternative has no form, and so is never known.
        return all(map(self._truth, forms)) and len(forms) == len(leaves([alternative], "and"))
