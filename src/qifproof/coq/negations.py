"""The negation normal form of a condition, with the proof that the two are equivalent.

That has only ∧, ∨, quantifiers on named sizes or domains, ≤, < and = of numbers, and = and ≠ of
indices.
"""

from collections.abc import Callable, Iterator

from qifproof.coq.indices import Normalize, index_rewrites
from qifproof.coq.scripts import Rewrite, congruence, fold_right, lemma, under
from qifproof.coq.terms import (
    Term,
    bind,
    over_pairs,
    range_of,
    size_bound_by,
    term,
    unfolded,
    unrolled,
)
from qifproof.logic.operators import OPERATORS

DUAL = {"and": "or", "or": "and", "for_all": "for_some", "for_some": "for_all"}


class NegationNormalForms:
    """`normal` is for the numbers within an index, as under an argmax.

    `written_out` gives the rewrite of a quantifier over a domain as its cases, if there is one.
    """

    def __init__(self, normal: Normalize, written_out: Callable[[Term], Iterator[Rewrite]]) -> None:
        self._normal, self._written_out = normal, written_out
        self._forms: dict[tuple[Term, bool], Rewrite] = {}

    def with_lemma(self, condition: Term) -> Rewrite:
        """As `of`, with a proof that is written once, however often it is used."""
        form = self.of(condition)
        if form.proof is None:
            return form
        return Rewrite(form.term, lemma(term("iff", condition, form.term), form.proof))

    def of(self, condition: Term, holds: bool = True) -> Rewrite:
        """The form of the condition if it `holds`, and otherwise that of its negation."""
        key = condition, holds
        if key not in self._forms:
            steps = (step for step in self._steps(condition) if step.term is not condition)
            if step := next(steps, None):
                first = step if holds else congruence(term("not", condition), [step])
                self._forms[key] = first.then(self.of(step.term, holds), "iff_trans")
            else:
                self._forms[key] = self._pushed_inwards(condition, holds)
        return self._forms[key]

    def _steps(self, condition: Term) -> Iterator[Rewrite]:
        """The rewrite rules for an outermost operator that a normal form may not have."""
        op, args = condition.op, condition.args
        match op:
            case "call":
                yield Rewrite(unfolded(condition))
            case "gt":
                yield Rewrite(term("lt", *reversed(args)))
            case "ge":
                yield Rewrite(term("le", *reversed(args)), ("ge_as_le", *args))
            case "ne":
                yield Rewrite(term("not", term("eq", *args)))
            case "iff":
                a, b = args
                yield Rewrite(term("and", term("implies", a, b), term("implies", b, a)))
            case "implies":
                a, b = args
                yield Rewrite(term("or", term("not", a), b), ("implies_as_or", a, b))
            case "for_all" | "for_some" if size_bound_by(condition).op in ("fixed", "pairs"):
                yield _expanded_quantifier(condition)
            case "for_all" | "for_some":
                yield from self._written_out(condition)
            case "same":
                size = range_of(args[0])
                if size.op == "pairs":
                    parts = (term("same", *(term(p, i) for i in args)) for p in ("fst", "snd"))
                    yield Rewrite(term("and", *parts), ("@same_pairs", *size.args, *args))
                yield from index_rewrites(condition, self._normal)

    def _pushed_inwards(self, condition: Term, holds: bool) -> Rewrite:
        """By De Morgan's laws."""
        op, args = condition.op, condition.args
        if op == "not":
            inner = self.of(args[0], not holds)
            return inner if holds else Rewrite(inner.term, ("not_not", inner.equivalence))
        if op in ("for_all", "for_some"):
            variable, body = args
            inner = self.of(body, holds)
            if holds:
                return congruence(condition, [inner])
            proof = f"not_{op}", under([variable], inner.equivalence)
            return Rewrite(bind(DUAL[op], [variable], inner.term), proof)
        if op in ("and", "or"):
            parts = [self.of(arg, holds) for arg in args]
            if holds:
                return congruence(condition, parts)
            result = term(DUAL[op], *(part.term for part in parts))
            if not parts:
                return Rewrite(result, "not_true" if op == "and" else "not_false")
            return Rewrite(result, fold_right(f"not_{op}", [part.equivalence for part in parts]))
        return Rewrite(condition) if holds else _negated_comparison(condition)


def _expanded_quantifier(quantified: Term) -> Rewrite:
    """One over a product as one over each factor, and one over a fixed size written out."""
    size, predicate = size_bound_by(quantified), term("fun", *quantified.args)
    quantifier = quantified.op.removeprefix("for_")
    if size.op == "pairs":
        return Rewrite(over_pairs(quantified), (f"@{quantifier}_pairs", *size.args, predicate))
    result = term(OPERATORS[quantified.op].unrolled, *unrolled(quantified))
    return Rewrite(result, (f"@{quantifier}_unrolled", size, predicate))


def _negated_comparison(comparison: Term) -> Rewrite:
    if comparison.op == "same":
        return Rewrite(term("not", comparison))
    a, b = comparison.args
    if comparison.op == "eq":
        result = term("or", term("lt", a, b), term("lt", b, a))
    else:
        result = term("lt" if comparison.op == "le" else "le", b, a)
    return Rewrite(result, (f"not_{comparison.op}", a, b))
