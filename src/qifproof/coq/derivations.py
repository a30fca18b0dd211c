"""A proof that follows the derivation of a claim with quantifiers, down to its parts.

It proves one obligation at a time, its target. When it reaches a sequent, each step before the
target is a fact. So a rule that works on a later step needs nothing but its first premise.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import is_
from typing import Any, NamedTuple

from qifproof.coq.citations import Citable
from qifproof.coq.contexts import Context
from qifproof.coq.expressions import Expressions
from qifproof.coq.extrema import Extremum, witnessed
from qifproof.coq.finite_domains import Enumerating, without_guarded_extrema
from qifproof.coq.instantiations import Instantiations
from qifproof.coq.ranges import Range
from qifproof.coq.scripts import Known, cases, conjunctive, fold_right, together
from qifproof.coq.terms import (
    Term,
    Unexportable,
    bind,
    instantiated,
    natural,
    replaced,
    size_bound_by,
    spelled_out,
    term,
)
from qifproof.coq.theorems import Clause, nested
from qifproof.expansion.derivations import Derivation
from qifproof.expansion.forms import extrema_in, head
from qifproof.expansion.parts import Part
from qifproof.expansion.rules import AGAIN, Inference
from qifproof.expansion.sequents import Sequent
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.variables import Variable
from qifproof.logic.quantifiers import EVERY, SOME, quantified
from qifproof.logic.recording import Entry
from qifproof.logic.statement import HYPOTHESES

_NATURALS = term("naturals", label="n")
_BINDERS = {EVERY: "for_all", SOME: "for_some"}


class _Step(NamedTuple):
    """A sequent, the rule that is applied to it, and the obligation of it that is to be proved."""

    sequent: Sequent
    inference: Inference
    target: Entry

    @property
    def first(self) -> Any:
        """The condition that the rule works on."""
        return self.sequent.pending[0].condition

    @property
    def is_at_the_target(self) -> bool:
        return self.sequent.pending[0] is self.target

    @property
    def premise(self) -> Sequent:
        return self.inference.premises[0]


class Follower:
    """The `parts` have their theorems in the derivation's order, and so have the `lemmas`."""

    def __init__(
        self,
        derivation: Derivation,
        expressions: Expressions,
        parts: Sequence[tuple[Part, Citable]],
        lemmas: Mapping[Claim, Citable],
    ) -> None:
        self._expressions, self._lemmas = expressions, lemmas
        self._inferences = dict(derivation.steps)
        self._parts = {part.sequent: (part, theorem) for part, theorem in parts}
        root, _ = derivation.steps[0]
        self._instantiations = Instantiations(expressions, root.world.variables)
        self._steps_from: dict[Variable, Term] = {}  # The nat of each induction's step.
        self._enumerating = Enumerating().conditions

    def term(self, condition: Any) -> Term:
        return spelled_out(self._expressions(condition))

    def clauses(self, steps: Sequence[Entry]) -> list[Clause]:
        return [Clause(s.kind, self.term(s.condition)) for s in steps if s.condition is not None]

    def prove_all(self, context: Context, sequent: Sequent, steps: Sequence[Entry]) -> None:
        """The goal is what `nested` makes of these steps, which are the sequent's last."""
        *earlier, last = (step for step in steps if step.condition is not None)
        for step in earlier:
            if step.kind in HYPOTHESES:
                context.suppose(self.term(step.condition))
            else:
                context.apply(("conj", self.have(context, sequent, step).proof))
        self._prove(context, sequent, last)

    def have(self, context: Context, sequent: Sequent, target: Entry) -> Known:
        """An obligation of the sequent, whose earlier steps are facts."""
        condition = self.term(target.condition)
        if condition not in context.facts:
            self._prove(context.to_prove(condition), sequent, target)
        return context.known(condition)

    def _prove(self, context: Context, sequent: Sequent, target: Entry) -> None:
        """The goal is the target's condition."""
        while self._is_passed_over(step := _Step(sequent, self._inferences[sequent], target)):
            sequent = next(each for each in step.inference.premises if target in _steps(each))
        rules = _AT_THE_TARGET if step.is_at_the_target else _BEFORE_THE_TARGET
        rule = _ANYWHERE.get(step.inference.rule) or rules.get(step.inference.rule)
        if rule is None:
            raise Unexportable(f"the rule {step.inference.rule!r} of its expansion has no proof")
        rule(self, context, step)

    def _is_passed_over(self, step: _Step) -> bool:
        """Whether the rule adds no step before the target, and leaves that as it is."""
        rule, premises = step.inference.rule, step.inference.premises
        if rule in ("keep", "drop", "cut", "discharge", "real", "universal"):
            return True
        if rule in ("instances", "least", "lemma"):
            return step.target in step.premise.done
        return bool(premises) and step.target in step.sequent.done

    def _enter(self, context: Context, premise: Sequent, target: Entry, *sources: Known) -> None:
        """Makes a fact of each new step before the target. The sources give the hypotheses."""
        steps = _steps(premise)
        for step in steps[: steps.index(target)]:
            if step.condition is None or self.term(step.condition) in context.facts:
                continue
            if step.kind in HYPOTHESES:
                context.learn(context.from_sources(self.term(step.condition), sources))
            elif step.description is not AGAIN:
                self.have(context, premise, step)

    def _go_on(self, context: Context, premise: Sequent, target: Entry, *sources: Known) -> None:
        self._enter(context, premise, target, *sources)
        self._prove(context, premise, target)

    def _to_its_goal(self, context: Context, premise: Sequent, goal: Term, *sources: Known) -> None:
        """Proves the present goal from that of the premise."""
        context.suffices(self.term(premise.goal), goal)
        self._go_on(context, premise, premise.pending[-1], *sources)

    def _first(self, context: Context, step: _Step) -> Known:
        """The hypothesis that the rule works on, with a connective or a quantifier at its top."""
        known = context.known(self.term(step.first))
        if (sides := _sides_if_an_equation(step.first)) is not None:
            a, b = map(self.term, sides)
            equal = context.reworded(known, term("eq", a, b))
            known = Known(_two_bounds(a, b), ("forwards", ("as_two_bounds", a, b), equal.proof))
        return context.reworded(known, self.term(head(step.first)))

    def _goal(self, context: Context, step: _Step) -> Term:
        """Likewise brings one to the top of the goal."""
        goal, top = self.term(step.first), self.term(head(step.first))
        if (sides := _sides_if_an_equation(step.first)) is not None:
            a, b = map(self.term, sides)
            context.suffices(term("eq", a, b), goal)
            context.apply(("backwards", ("as_two_bounds", a, b)))
            goal = _two_bounds(a, b)
        context.suffices(top, goal)
        return top

    # The connectives

    def _split_hypothesis(self, context: Context, step: _Step) -> None:
        self._go_on(context, step.premise, step.target, context.learn(self._first(context, step)))

    def _cases(self, context: Context, step: _Step) -> None:
        known, top = self._first(context, step), head(step.first)
        alternatives = list(map(self.term, top.args))
        if top.op == "implies":
            a, b = alternatives
            alternatives = [term("not", a), term("and", a, b)]
            known = Known(term("or", *alternatives), ("guarded_cases", known.proof))
        name = context.new_name()
        disjunction = context.reworded(known, term("or", *alternatives))
        context.script.append(cases(context.learn(disjunction).proof, [name] * len(alternatives)))
        for case, premise in zip(alternatives, step.inference.premises, strict=True):
            branch = context.branch()
            branch.facts[case] = name
            self._go_on(branch, premise, step.target, Known(case, name))

    def _split_goal(self, context: Context, step: _Step) -> None:
        goal, parts = self._goal(context, step), []
        for premise in step.inference.premises:
            self._enter(context, premise, premise.pending[-1])
            parts.append(self.have(context, premise, premise.pending[-1]))
        context.script.append(("exact", context.reworded(together(parts), goal).proof))

    def _suppose(self, context: Context, step: _Step) -> None:
        premise, conclusion = self._goal(context, step).args
        self._to_its_goal(context, step.premise, conclusion, context.suppose(premise))

    def _side(self, context: Context, step: _Step) -> None:
        goal = self.term(step.first)
        context.apply(("by_contradiction", "_"))
        fails = context.suppose(term("not", goal))
        context.apply(fails.proof)
        self._to_its_goal(context, step.premise, goal, fails)

    def _stronger_goal(self, context: Context, step: _Step) -> None:
        self._to_its_goal(context, step.premise, self.term(step.first))

    # The quantifiers

    def _opened(self, context: Context, step: _Step, binder: Term) -> tuple[Sequence[Term], Term]:
        """The rule's new variables, and the binder's body at those."""
        data = step.inference.data
        variables = self._expressions.range(data["variable"]).variables
        is_index = head(step.first).op not in _BINDERS
        values = [self._index(data["value"], binder)] if is_index else variables
        return variables, context.taking(binder, values)

    def _introduce_hypothesis(self, context: Context, step: _Step) -> None:
        exists, proof = self._first(context, step)
        if head(step.first).op != SOME:
            proof = "some_argmax", term("fun", *exists.args), proof
        variables, body = self._opened(context, step, exists)
        known = context.named(body)
        context.script.append(("pose proof", proof, "as", conjunctive([*variables, known.proof])))
        if head(step.first).op == SOME:
            self._learn_domain(context, step.inference.data["variable"], known)
        self._go_on(context, step.premise, step.target, known)

    def _learn_domain(self, context: Context, variable: Variable, source: Known) -> None:
        for inside in self._expressions.range(variable).conditions:
            context.learn(context.from_sources(spelled_out(inside), [source]))

    def _introduce_goal(self, context: Context, step: _Step) -> None:
        goal, top = self._goal(context, step), head(step.first)
        if top.op != EVERY:
            context.apply(("every_argmax", term("fun", *goal.args)))
        variables, goal = self._opened(context, step, goal)
        context.script.append(("intros", *variables))
        sources = []
        for _ in self._range(top).conditions if top.op == EVERY else ():
            premise, goal = goal.args
            sources.append(context.suppose(premise))
        self._to_its_goal(context, step.premise, goal, *sources)

    def _range(self, expression: Any) -> Range:
        own = quantified(expression)
        variables, conditions = self._expressions.range(own.variable, own.guard)
        return Range(variables, list(map(spelled_out, conditions)))

    def _index(self, value: Any, binder: Term) -> Term:
        index = self._expressions.index(value, size_bound_by(binder))
        if index is None:
            raise Unexportable("one of its witnesses is an index that has no term")
        return spelled_out(index)

    def _witnesses(self, quantifier: Any, value: Any) -> list[Term]:
        """A term for each variable that the quantifier binds."""
        if quantifier.op not in _BINDERS:
            return [self._index(value, self.term(quantifier))]
        is_whole = quantifier.value.domain.whole
        return self._range(quantifier).at(self._instantiations.value(value, is_whole=is_whole))

    def _witness(self, context: Context, step: _Step) -> None:
        form, [value] = step.inference.data["form"], step.inference.data["values"]
        goal, premise = self._goal(context, step), step.premise
        if head(step.first).op in ("le", "lt"):
            goal = self._goal_as_quantifier(context, step, form, goal)
        exists, values = self.term(form), self._witnesses(form, value)
        context.suffices(exists, goal)
        context.taking(exists, values)
        self._enter(context, premise, premise.pending[-1])
        self.have(context, premise, premise.pending[-1])
        context.script.append(("exact", witnessed(exists, values, context.known)))

    def _instances(self, context: Context, step: _Step) -> None:
        universal, sources = step.inference.data["of"].condition, []
        whole, proof = context.known(self.term(universal))
        for value in step.inference.data["values"]:
            values = self._witnesses(universal, value)
            sources.append(Known(context.taking(whole, values), (proof, *values)))
        self._go_on(context, step.premise, step.target, *sources)

    # Suprema

    def _extremum(self, expression: Any) -> Extremum:
        own = quantified(expression)
        return Extremum(own.op, self._range(expression), self.term(own.body), own.variable.domain)

    def _compared(self, step: _Step, form: Any) -> tuple[Extremum, Term]:
        """The extremum that gave this form, and the comparison as a function of it."""
        comparison = head(step.first)
        extremum = next(each for each in extrema_in(comparison) if each.value is form.value)
        function = self._expressions.as_function_of(extremum, comparison)
        return self._extremum(extremum), spelled_out(function)

    def _goal_as_quantifier(self, context: Context, step: _Step, form: Any, goal: Term) -> Term:
        extremum, comparison = self._compared(step, form)
        context.suffices(instantiated(comparison, extremum.value), goal)
        return extremum.by_quantifier(context, comparison, _BINDERS[form.op])

    def _extremum_in_goal(self, context: Context, step: _Step) -> None:
        goal = self._goal_as_quantifier(context, step, step.premise.goal, self._goal(context, step))
        self._to_its_goal(context, step.premise, goal)

    def _extremum_in_hypothesis(self, context: Context, step: _Step) -> None:
        form: Any = step.premise.pending[0].condition
        extremum, comparison = self._compared(step, form)
        holds = context.reworded(
            self._first(context, step), instantiated(comparison, extremum.value)
        )
        known = extremum.as_quantifier(context, comparison, _BINDERS[form.op], holds.proof)
        context.learn(context.reworded(known, self.term(form)))
        self._go_on(context, step.premise, step.target)

    def _name(self, context: Context, step: _Step) -> None:
        """The new variable is the extremum itself, so each step says what it said."""
        data, premise = step.inference.data, step.premise
        extremum = self._extremum(data["extremum"])
        self._expressions.declare(data["variable"], extremum.value)
        is_bound = extremum.as_quantifier(
            context, extremum.within(extremum.value), "for_all", "itself"
        )
        context.learn(context.reworded(is_bound, self.term(premise.universals[-1].condition)))
        target = premise.pending[step.sequent.pending.index(step.target)]
        for old, new in zip(step.sequent.pending, premise.pending, strict=True):
            if old is step.target:
                context.suffices(self.term(new.condition), self.term(old.condition))
                break
            if old.condition is not None and self.term(old.condition) in context.facts:
                known = context.known(self.term(old.condition))
                context.learn(context.reworded(known, self.term(new.condition)))
        self._prove(context, premise, target)

    def _least(self, context: Context, step: _Step) -> None:
        extremum = self._extremum(step.inference.data["extremum"])
        comparison = extremum.within(self.term(step.inference.data["bound"]))
        is_bound = self.have(context, step.premise, step.premise.pending[0])
        branch = context.to_prove(least := instantiated(comparison, extremum.value))
        every = extremum.by_quantifier(branch, comparison, "for_all")
        branch.script.append(("exact", branch.reworded(is_bound, every).proof))
        self._go_on(context, step.premise, step.target, context.known(least))

    def _epsilon(self, context: Context, step: _Step) -> None:
        context.apply(("within_epsilon", *self._goal(context, step).args))
        [epsilon], [positive] = self._expressions.range(step.inference.data["variable"])
        context.script.append(("intro", epsilon))
        context.suppose(positive)
        self._prove(context, step.premise, step.premise.pending[-1])

    # Induction, lemmas and parts

    def _induction(self, context: Context, step: _Step) -> None:
        """All the pending steps are proved for every n, and the target is then among them."""
        data, (*firsts, onwards) = step.inference.data, step.inference.premises
        old, start = self._expressions.variable(data["old"]), data["start"]
        low = start + 1 - len(firsts)
        k = self._steps_from.setdefault(data["variable"], self._expressions.new_variable(_NATURALS))
        pending = nested(self.clauses(step.sequent.pending))
        predicate = bind("fun", [k], replaced(pending, {old: k}))
        # A power of n + 1 computes to a product only if n is seen to be at least 1.
        offset = min(start, 1)
        self._expressions.declare(data["variable"], n := natural(offset, k))

        def at_least(count: Term, least: int) -> Term:
            return term("ge", term("real_of", count), term("real_of", natural(least)))

        def prove(branch: Context, premise: Sequent, steps: Sequence[Entry], count: Term) -> None:
            branch.suffices(nested(self.clauses(steps)), instantiated(predicate, count))
            self.prove_all(branch, premise, steps)

        proofs = []
        for value, (premise, steps) in enumerate(zip(firsts, data["firsts"], strict=True), low):
            holds = instantiated(predicate, natural(value))
            prove(context.to_prove(holds), premise, steps, natural(value))
            proofs.append(context.facts[holds])

        before, after = (instantiated(predicate, count) for count in (n, natural(1, n)))
        advances = Range([k], [at_least(n, start), before]).every(after)
        branch = context.to_prove(advances)
        branch.script.append(("intro", k))
        self._learn_domain(branch, data["variable"], branch.suppose(at_least(n, start)))
        self._enter(branch, onwards, data["next"][0], branch.suppose(before))
        prove(branch, onwards, data["next"], natural(1, n))

        numbers = (natural(each) for each in (low, start, offset))
        cases_and_step = fold_right("conj", [*proofs, "I"]), context.facts[advances]
        rule = "induction_from", predicate, *numbers, "eq_refl eq_refl", *cases_and_step
        at_old = context.learn(
            Known(pending, (*rule, old, context.known(at_least(old, low)).proof))
        )
        target = context.from_sources(self.term(step.target.condition), [at_old])
        context.script.append(("exact", target.proof))

    def _lemma(self, context: Context, step: _Step) -> None:
        lemma, arguments = step.inference.data["lemma"], step.inference.data["arguments"]
        instance = self._instantiations.of_lemma(lemma, self._lemmas[lemma], arguments)
        self._go_on(context, step.premise, step.target, context.learn(instance))

    def _hints(self, context: Context, step: _Step) -> None:
        self._go_on(context, step.premise, step.target)

    def _part(self, context: Context, step: _Step) -> None:
        part, theorem = self._parts[step.sequent]
        context.conditions = self._enumerating
        goal = without_guarded_extrema(context, self.term(step.target.condition))
        context.script.append(("exact", self._instantiations.by_part(context, part, theorem, goal)))


_Rule = Callable[[Follower, Context, _Step], None]
_ANYWHERE: dict[str, _Rule] = {
    "part": Follower._part,
    "instances": Follower._instances,
    "name": Follower._name,
    "least": Follower._least,
    "induction": Follower._induction,
    "lemma": Follower._lemma,
    "hints": Follower._hints,
}
_BEFORE_THE_TARGET: dict[str, _Rule] = {
    "split": Follower._split_hypothesis,
    "cases": Follower._cases,
    "introduce": Follower._introduce_hypothesis,
    "extremum": Follower._extremum_in_hypothesis,
}
_AT_THE_TARGET: dict[str, _Rule] = {
    "split": Follower._split_goal,
    "suppose": Follower._suppose,
    "side": Follower._side,
    "only": Follower._stronger_goal,
    "contradiction": Follower._stronger_goal,
    "introduce": Follower._introduce_goal,
    "witness": Follower._witness,
    "extremum": Follower._extremum_in_goal,
    "epsilon": Follower._epsilon,
}


def _steps(sequent: Sequent) -> list[Entry]:
    return [*sequent.done, *sequent.pending]


def _sides_if_an_equation(condition: Any) -> Any:
    """`head` makes two inequalities of an equation, and of the negation of a "≠"."""
    top = head(condition)
    if top.op != "and" or len(top.args) != 2:
        return None
    one, other = map(head, top.args)
    mirrored = one.op == other.op == "le" and all(map(is_, one.args, reversed(other.args)))
    return one.args if mirrored and not _is_a_conjunction(condition) else None


def _is_a_conjunction(condition: Any) -> bool:
    while condition.op in ("named", "not", "and", "or") and len(condition.args) == 1:
        [condition] = condition.args
    return condition.op not in ("eq", "ne")


def _two_bounds(a: Term, b: Term) -> Term:
    return term("and", term("le", a, b), term("le", b, a))
