"""A comparison with a supremum or an infimum in it, as a quantifier over that one's domain."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial, reduce

from qifproof.coq.constants import decided
from qifproof.coq.contexts import Context
from qifproof.coq.elements import some_element
from qifproof.coq.finite_domains import listing_of
from qifproof.coq.ranges import ANY_VALUE, Range
from qifproof.coq.scripts import Known, Lemma, Proof, Script, conjunctive, fold_right, under
from qifproof.coq.terms import (
    ONE,
    REAL,
    TRUE,
    ZERO,
    Term,
    Unexportable,
    bind,
    fresh,
    instantiated,
    replaced,
    shape_of,
    size_of,
    term,
)
from qifproof.lemmas.domains import Domain


@dataclass(frozen=True)
class Extremum:
    """The "supremum" or "infimum" of the `body` over a range, whose variable has that `domain`.

    A comparison is given as a function of the extremum's value.
    """

    op: str
    over: Range
    body: Term
    domain: Domain

    @cached_property
    def value(self) -> Term:
        return self.over.extremum(self.op, self.body)

    def within(self, bound: Term) -> Term:
        """The comparison which says that a value is not past the bound."""
        t = fresh(REAL, bound.free)
        sides = (t, bound) if self.op == "supremum" else (bound, t)
        return bind("fun", [t], term("le", *sides))

    def as_quantifier(self, context: Context, comparison: Term, op: str, holds: Proof) -> Known:
        """The "for_all" or "for_some" that follows, if the comparison holds of the extremum."""
        over_values = *self._rule(context, comparison, "to", op), holds
        proof = "backwards", self._by_values(op, comparison), over_values
        return Known(self._quantified(op, comparison), proof)

    def by_quantifier(self, context: Context, comparison: Term, op: str) -> Term:
        """Reduces the goal, which is the comparison at the extremum, to that quantifier."""
        context.apply(self._rule(context, comparison, "from", op))
        context.apply(("forwards", self._by_values(op, comparison)))
        return self._quantified(op, comparison)

    def _rule(self, context: Context, comparison: Term, way: str, op: str) -> tuple[Proof, ...]:
        hole, compared = comparison.args
        lesser, greater = compared.args
        if op == "for_all":
            kind, gap = "every", term("sub", greater, lesser)
        else:
            kind, gap = "some", term("sub", lesser, greater)
        worst = self._is_worst_case(context, bind("fun", [hole], gap))
        sides = (bind("fun", [hole], side) for side in compared.args)
        return f"{compared.op}_{way}_{kind}", *sides, worst

    def _is_worst_case(self, context: Context, gap: Term) -> Proof:
        """Since the extremum is defined, and the gap is affine with a slope of the right sign."""
        t = fresh(REAL, gap.free)
        at_0, at_1, at_t = (instantiated(gap, each) for each in (ZERO, ONE, t))
        line = term("add", term("mul", term("sub", at_1, at_0), t), at_0)
        slope = term("lt", at_1, at_0) if self.op == "supremum" else term("lt", at_0, at_1)

        def evident(condition: Term) -> Proof:
            by_expanding = context.conditions.implication(TRUE, condition)
            return (by_expanding, "I") if by_expanding else decided(condition)

        affine = under([t], evident(term("eq", at_t, line)))
        defined = self._is_not_empty(context), self._is_bounded(context)
        return f"worst_at_{self.op}", self._values, gap, *defined, affine, evident(slope)

    @property
    def _values(self) -> Term:
        return term("fun", *self.value.args)

    def _is_not_empty(self, context: Context) -> Proof:
        anything = bind("fun", [fresh(REAL, ())], TRUE)
        wanted = self._quantified("for_some", anything)
        found = context.existence(wanted)
        proof = found.proof if found else self._by_some_element(context)
        return "forwards", self._by_values("for_some", anything), proof

    def _by_some_element(self, context: Context) -> Proof:
        """No step says that a domain has an element, unless it is restricted by `where`."""
        *new_sizes, variable = self.over.variables
        sizes = dict.fromkeys(new_sizes, size_of(1))
        shape = [replaced(size, sizes) for size in shape_of(variable)]
        element, inside = some_element(context, self.domain, shape)
        wanted = self.over.some(TRUE)
        return witnessed(wanted, [*sizes.values(), element], partial(context.reworded, inside))

    def _is_bounded(self, context: Context) -> Proof:
        bound = fresh(ANY_VALUE, [*self.value.free, *self.over.variables])
        t, relation = fresh(REAL, [bound]), "le" if self.op == "supremum" else "ge"
        within = bind("fun", [t], term(relation, t, bound))
        wanted = bind("for_some", [bound], self._quantified("for_all", within))
        if self.domain.zero_or_one and len(self.over.variables) == 1:
            found: Known | None = context.reworded(self._bounded_as_finite(context, bound), wanted)
        else:
            found = context.existence(wanted)
        if found is None:
            raise Unexportable(f"no step was found to say that its {self.op} is defined")
        alike = "iff_for_some", under([bound], self._by_values("for_all", within))
        return "forwards", alike, found.proof

    def _bounded_as_finite(self, context: Context, bound: Term) -> Known:
        [variable], inside = self.over.variables, self.over.conditions[0]
        within = term("le" if self.op == "supremum" else "ge", self.body, bound)
        exists = bind("for_some", [bound], Range([variable], [inside]).every(within))
        listing = listing_of(context.conditions, variable, inside)
        return Known(
            exists, (f"finite_has_{self.op}", *listing, bind("fun", [variable], self.body))
        )

    def _quantified(self, op: str, predicate: Term) -> Term:
        holds = instantiated(predicate, self.body)
        return self.over.every(holds) if op == "for_all" else self.over.some(holds)

    def _by_values(self, op: str, predicate: Term) -> Lemma:
        """That a quantifier over the range is one over the set of the body's values."""
        variables = self.over.variables
        v = fresh(ANY_VALUE, [*variables, *self.value.free, *predicate.free])
        is_value, holds = instantiated(self.value, v), instantiated(predicate, v)
        names = [f"h_{k}" for k, _ in enumerate(self.over.conditions, start=1)]

        def pattern(last: str) -> Proof:
            return conjunctive([*variables, *names, last])

        def with_variables(last: Proof) -> Proof:
            inner = fold_right("conj", [*names, last])
            return reduce(lambda rest, x: ("ex_intro _", x, rest), variables[::-1], inner)

        forwards: Script
        backwards: Script
        is_a_value = with_variables("eq_refl")
        if op == "for_all":
            by_values = bind(op, [v], term("implies", is_value, holds))
            forwards = [("intros h_0", v, pattern("->")), ("exact", ("h_0", *variables, *names))]
            backwards = [
                ("intros h_0", *variables, *names),
                ("exact", ("h_0", self.body, is_a_value)),
            ]
        else:
            by_values = bind(op, [v], term("and", is_value, holds))
            both = "ex_intro _", self.body, ("conj", is_a_value, "h_0")
            forwards = [("intros", pattern("h_0")), ("refine", both)]
            unpacked = "intros", conjunctive([v, pattern("->"), "h_0"])
            backwards = [unpacked, ("refine", with_variables("h_0"))]
        statement = term("iff", self._quantified(op, predicate), by_values)
        return Lemma(statement, [("split",), forwards, backwards])


def witnessed(exists: Term, values: Sequence[Term], prove: Callable[[Term], Known]) -> Proof:
    """∃-introduction, from the proof of what is left at these values."""
    if not values:
        return prove(exists).proof
    first, *rest = values
    inner = witnessed(instantiated(exists, first), rest, prove)
    return "ex_intro", term("fun", *exists.args), first, inner
