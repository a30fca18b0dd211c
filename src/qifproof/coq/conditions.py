"""Proofs that one condition implies another, whatever their grouping, order and repeats.

Both are put in negation normal form, and taken apart by the rules of the sequent calculus, down to
comparisons. Two comparisons must then have the same normal form, or one be decided by constants.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from typing import Protocol

from qifproof.checker.polynomials import Polynomial, subtract
from qifproof.coq.algebra import written
from qifproof.coq.instances import candidates
from qifproof.coq.negations import DUAL, NegationNormalForms
from qifproof.coq.scripts import (
    TRIVIAL,
    Known,
    Lemma,
    Proof,
    Rewrite,
    Script,
    Tactic,
    cases,
    conjunct,
    lemma,
)
from qifproof.coq.terms import (
    FALSE,
    TRUE,
    ZERO,
    Term,
    Unexportable,
    bind,
    fresh,
    instantiated,
    leaves,
    size_bound_by,
    term,
)

# Makes a script for the goal from a proof of the premise. Coq checks a proof term far more slowly.
Derivation = Callable[[Proof], Script]
Variables = tuple[Term, ...]  # The indices that a derivation may use.

DISAGREE = "two wordings of one of its steps could not be shown to agree"
_COMPARISONS = ("le", "lt", "eq")


class Arithmetic(Protocol):
    """What comparisons need to know of numbers. numbers.py provides it."""

    def polynomial(self, whole: Term) -> Polynomial: ...

    def normal(self, whole: Term) -> Rewrite: ...

    def equal(self, one: Term, other: Term) -> Proof | None: ...

    def equation(self, one: Term, other: Term) -> Proof: ...

    def positive(self, whole: Term) -> Proof | None: ...

    def zero(self, whole: Term) -> Proof | None: ...

    def written_out(self, binder: Term) -> Iterator[Rewrite]: ...


class Conditions:
    """Its private methods take conditions that are in negation normal form."""

    def __init__(self, numbers: Arithmetic) -> None:
        self.numbers = numbers
        self._names = (f"g_{k}" for k in count(1))
        self._forms = NegationNormalForms(numbers.normal, numbers.written_out)
        self._derivations: dict[tuple[Term, Term, Variables], Derivation | None] = {}
        self._canonical: dict[Term, Term] = {}

    def derived(self, known: Known, goal: Term) -> Proof:
        """A proof of the goal from what is known. The export fails if there is none."""
        if known.condition is goal:
            return known.proof
        implication = self.implication(known.condition, goal)
        if implication is None:
            raise Unexportable(DISAGREE)
        return implication, known.proof

    def implication(self, premise: Term, goal: Term) -> Lemma | None:
        start, end = self._forms.with_lemma(premise), self._forms.with_lemma(goal)
        derivation = self._derivation(start.term, end.term, tuple(sorted(premise.free | goal.free)))
        if derivation is None:
            return None
        name = next(self._names)
        script: Script = [("intro", name)]
        if end.proof is not None:
            script.append(("refine", ("backwards", end.proof, "_")))
        script += derivation(start.forwards(name))
        return Lemma(term("implies", premise, goal), script)

    def canonical(self, condition: Term) -> Rewrite:
        """To one term for all the conditions that differ only in grouping, order and repeats."""
        result = self._sorted(self._forms.of(condition).term)
        forwards = self.implication(condition, result)
        backwards = self.implication(result, condition)
        if result is condition or forwards is None or backwards is None:
            return Rewrite(condition)
        return Rewrite(result, lemma(term("iff", condition, result), ("conj", forwards, backwards)))

    def _sorted(self, condition: Term) -> Term:
        if condition not in self._canonical:
            self._canonical[condition] = self._sort(condition)
        return self._canonical[condition]

    def _sort(self, condition: Term) -> Term:
        op, args = condition.op, condition.args
        if op in ("and", "or"):
            parts = {part for arg in args for part in leaves(self._sorted(arg), op)}
            absorbing = FALSE if op == "and" else TRUE
            return absorbing if absorbing in parts else term(op, *sorted(parts))
        if op in ("for_all", "for_some"):
            variable, body = args
            return bind(op, [variable], self._sorted(body))
        if self._proof_by_constants(condition):
            return TRUE
        if self._refutation_by_constants(condition):
            return FALSE
        if op == "same":
            return term(op, *sorted(args))
        if op not in _COMPARISONS:
            return term(op, *sorted(map(self._sorted, args)))
        gap = self.numbers.polynomial(_gap(condition))
        if op == "eq":
            return term(op, ZERO, min(written(gap), written(subtract({}, gap))))
        return term(op, ZERO, written(gap))

    def _derivation(self, premise: Term, goal: Term, variables: Variables) -> Derivation | None:
        if premise is goal:
            return _exact
        key = premise, goal, variables
        if key not in self._derivations:
            self._derivations[key] = self._search(premise, goal, variables)
        return self._derivations[key]

    def _search(self, premise: Term, goal: Term, variables: Variables) -> Derivation | None:
        """These four rules are invertible, so no other is tried where one of them applies."""
        if goal.op == "and":
            parts = _all(self._whole_parts_first(premise, part, variables) for part in goal.args)
            return None if parts is None else partial(_each_conjunct, parts)
        if premise.op == "or":
            parts = _all(self._whole_parts_first(part, goal, variables) for part in premise.args)
            return None if parts is None else partial(self._each_case, parts)
        if goal.op == "for_all":
            x = fresh(size_bound_by(goal), variables)
            inner = self._derivation(premise, instantiated(goal, x), (*variables, x))
            return None if inner is None else _after(("intro", x), inner)
        if premise.op == "for_some":
            x, name = fresh(size_bound_by(premise), variables), next(self._names)
            inner = self._derivation(instantiated(premise, x), goal, (*variables, x))
            return None if inner is None else partial(_with_witness, x, name, inner)
        return self._backtrack(premise, goal, variables)

    def _whole_parts_first(
        self, premise: Term, goal: Term, variables: Variables
    ) -> Derivation | None:
        """Between two conjunctions or two disjunctions, tries a whole part before it splits any."""
        alike = premise.op == goal.op and premise.op in ("and", "or")
        if alike and (derivation := self._by_one_part(premise, goal, variables)):
            return derivation
        return self._derivation(premise, goal, variables)

    def _each_case(self, derivations: list[Derivation], proof: Proof) -> Script:
        name = next(self._names)
        split = cases(proof, [name for _ in derivations])
        return [split, *(derivation(name) for derivation in derivations)]

    def _backtrack(self, premise: Term, goal: Term, variables: Variables) -> Derivation | None:
        """Tries each of the rules that involve a choice, and then those of comparisons."""
        if evident := self._proof_by_constants(goal):
            return lambda _: _exact(evident)
        if derivation := self._by_one_part(premise, goal, variables):
            return derivation
        if derivation := self._by_one_index(premise, goal, variables):
            return derivation
        if derivation := self._between_comparisons(premise, goal):
            return derivation
        if refutation := self._refutation_by_constants(premise):
            return lambda proof: [("exfalso; exact", (refutation, proof))]
        return None

    def _by_one_part(self, premise: Term, goal: Term, variables: Variables) -> Derivation | None:
        """From one part of a conjunction, or to one part of a disjunction."""
        if premise.op == "and":
            for place, part in enumerate(premise.args):
                if inner := self._derivation(part, goal, variables):
                    return _from_conjunct(place, len(premise.args), inner)
        if goal.op == "or":
            for place, part in enumerate(goal.args):
                if inner := self._derivation(premise, part, variables):
                    return _after(_choose_disjunct(place, len(goal.args)), inner)
        return None

    def _by_one_index(self, premise: Term, goal: Term, variables: Variables) -> Derivation | None:
        """From one instance of a ∀, or to one instance of an ∃."""
        if premise.op == "for_all":
            for index in candidates(premise, goal, variables):
                if inner := self._derivation(instantiated(premise, index), goal, variables):
                    return _from_instance(index, inner)
        if goal.op == "for_some":
            for index in candidates(goal, premise, variables):
                if inner := self._derivation(premise, instantiated(goal, index), variables):
                    return _after(("exists", index), inner)
        return None

    def _between_comparisons(self, premise: Term, goal: Term) -> Derivation | None:
        """By symmetry, or because both compare the same difference with 0."""
        if premise.op == goal.op == "not" and _is_mirror(premise.args[0], goal.args[0]):
            return lambda proof: _exact(("not_eq_sym", proof))
        if premise.op == goal.op == "same" and _is_mirror(premise, goal):
            return lambda proof: _exact(("eq_sym", proof))
        weakens = premise.op == "lt" and goal.op == "le"
        if premise.op not in _COMPARISONS or not (premise.op == goal.op or weakens):
            return None
        rule = f"{goal.op}_alike"
        if same_gap := self.numbers.equal(_gap(premise), _gap(goal)):
            return lambda proof: _exact((rule, same_gap, ("weak", proof) if weakens else proof))
        if premise.op == "eq":
            opposite_gap = self.numbers.equal(term("sub", *premise.args), _gap(goal))
            if opposite_gap is not None:
                return lambda proof: _exact((rule, opposite_gap, ("eq_sym", proof)))
        return None

    def _proof_by_constants(self, condition: Term) -> Proof | None:
        """A proof of a comparison whose sides are the same, or differ by a constant."""
        op, args = condition.op, condition.args
        if op == "same" and args[0] is args[1]:
            return "eq_refl", args[0]
        if op == "not" and _are_distinct_positions(*args[0].args):
            return Lemma(condition, [("discriminate",)])
        if op in ("le", "eq") and (zero := self.numbers.zero(_gap(condition))):
            equal = "eq_by_gap", zero
            return equal if op == "eq" else ("le_by_eq", equal)
        if op in ("le", "lt") and (positive := self.numbers.positive(_gap(condition))):
            less = "lt_by_gap", positive
            return less if op == "lt" else ("weak", less)
        return None

    def _refutation_by_constants(self, condition: Term) -> Proof | None:
        """A proof of the negation of such a comparison."""
        if condition.op in DUAL:
            return None
        negation = self._forms.of(condition, holds=False).term
        if not any(map(self._proof_by_constants, leaves(negation, "or"))):
            return None
        return self.derived(TRIVIAL, term("not", condition))


def _gap(comparison: Term) -> Term:
    left, right = comparison.args
    return term("sub", right, left)


def _is_mirror(one: Term, other: Term) -> bool:
    """Whether two equations have the same sides, exchanged."""
    left, right = one.args
    return other.args == (right, left)


def _are_distinct_positions(i: Term, j: Term) -> bool:
    return i is not j and i.op == j.op == "position"


def _all(derivations: Iterable[Derivation | None]) -> list[Derivation] | None:
    """Stops at the first derivation that is missing."""
    found = []
    for derivation in derivations:
        if derivation is None:
            return None
        found.append(derivation)
    return found


def _exact(proof: Proof) -> Script:
    return [("exact", proof)]


def _after(tactic: Tactic, inner: Derivation) -> Derivation:
    return lambda proof: [tactic, *inner(proof)]


def _from_conjunct(place: int, count: int, inner: Derivation) -> Derivation:
    return lambda proof: inner(conjunct(proof, place, count))


def _from_instance(index: Term, inner: Derivation) -> Derivation:
    return lambda proof: inner((proof, index))


def _with_witness(x: Term, name: str, inner: Derivation, proof: Proof) -> Script:
    return [("pose proof", proof, "as [", x, name, "]"), *inner(name)]


def _choose_disjunct(place: int, count: int) -> Tactic:
    turns = ["right"] * place
    if place < count - 1:
        turns.append("left")
    return ("; ".join(turns),)


def _each_conjunct(derivations: list[Derivation], proof: Proof) -> Script:
    if not derivations:
        return [("exact I",)]
    *earlier, last = derivations
    script: Script = []
    for derivation in earlier:
        script += [("split",), derivation(proof)]
    return script + last(proof)
