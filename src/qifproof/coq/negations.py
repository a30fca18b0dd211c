"""A condition in plain form, with its proof.

That has only ∧, ∨, quantifiers on named sizes, ≤, < and = of numbers, and = and ≠ of indices.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from qifproof.coq.scripts import Rewrite, congruence, from_the_right, lemma, under
from qifproof.coq.terms import Term, bind, over_pairs, range_of, term, unfolded, unrolled
from qifproof.logic.operators import OPERATORS

if TYPE_CHECKING:
    from qifproof.coq.numbers import Numbers

DUAL = {"and": "or", "or": "and", "for_all": "for_some", "for_some": "for_all"}


class Negations:
    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        self._plain: dict[tuple[Term, bool], Rewrite] = {}

    def restated(self, condition: Term) -> Rewrite:
        """Its proof is a lemma."""
        result, proof = self.plain(condition)
        return Rewrite(result, proof and lemma(term("iff", condition, result), proof))

    def plain(self, condition: Term, holds: bool = True) -> Rewrite:
        """Of the condition, or else of its negation."""
        if (key := (condition, holds)) not in self._plain:
            if step := next((s for s in self._steps(condition) if s.term is not condition), None):
                first = step if holds else congruence(term("not", condition), [step])
                self._plain[key] = first.then(self.plain(step.term, holds), "iff_trans")
            else:
                self._plain[key] = self._inwards(condition, holds)
        return self._plain[key]

    def _steps(self, condition: Term) -> Iterator[Rewrite]:
        op, args = condition.op, condition.args
        match op:
            case "call":
                yield Rewrite(unfolded(condition))
            case "gt":
                yield Rewrite(term("lt", *args[::-1]))
            case "ge":
                yield Rewrite(term("le", *args[::-1]), ("ge_as_le", *args))
            case "ne":
                yield Rewrite(term("not", term("eq", *args)))
            case "iff":
                yield Rewrite(term("and", term("implies", *args), term("implies", *args[::-1])))
            case "implies":
                yield Rewrite(term("or", term("not", args[0]), args[1]), ("implies_as_or", *args))
            case "for_all" | "for_some" if (size := args[0].args[0]).op != "size":
                rule = f"{op[4:]}_{'pairs' if size.op == 'pairs' else 'unrolled'}"
                if size.op == "pairs":
                    result = over_pairs(condition)
                else:
                    result = term(OPERATORS[op].unrolled, *unrolled(condition))
                yield Rewrite(result, (f"@{rule}", *(size.args or [size]), term("fun", *args)))
            case "same":
                if (size := range_of(args[0])).op == "pairs":
                    parts = (term("same", *(term(p, i) for i in args)) for p in ("fst", "snd"))
                    yield Rewrite(term("and", *parts), ("@same_pairs", *size.args, *args))
                yield from self._numbers.in_indices(condition, ("iff_at", "where_as_cases"))

    def _inwards(self, condition: Term, holds: bool) -> Rewrite:
        op, args = condition.op, condition.args
        if op == "not":
            inner = self.plain(args[0], not holds)
            return inner if holds else Rewrite(inner.term, ("not_not", inner.equivalence))
        if op in DUAL:
            bound = args[: op not in ("and", "or")]
            parts = [self.plain(arg, holds) for arg in args[len(bound) :]]
            if holds:
                return congruence(condition, parts)
            proofs = [under(bound, part.equivalence) for part in parts]
            if bound:
                return Rewrite(bind(DUAL[op], bound, parts[0].term), (f"not_{op}", *proofs))
            empty = "not_true" if op == "and" else "not_false"
            result = term(DUAL[op], *(part.term for part in parts))
            return Rewrite(result, from_the_right((f"not_{op}",), proofs) if args else empty)
        if holds or op == "same":
            return Rewrite(condition if holds else term("not", condition))
        either = term("or", term("lt", *args), term("lt", *args[::-1]))
        result = either if op == "eq" else term("lt" if op == "le" else "le", *args[::-1])
        return Rewrite(result, (f"not_{op}", *args))
