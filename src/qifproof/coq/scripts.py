"""Proofs, as terms and tactics.

A proof is a tree of Coq's text. A tuple is its parts side by side in brackets, so ("f", a, b) is
the application (f a b). A string is written as it is, and mostly names a lemma of theory/. Any part
may be a `Lemma`, which is proved once, for all values of its free variables.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, TypeAlias

from qifproof.coq.printing import FUNCTIONS
from qifproof.coq.terms import TRUE, Term, bind, sort_of, term

CONDITIONS = ("and", "or", "not", "implies", "iff", "for_all", "for_some")
_RELATIONS = {"le": "Rle", "lt": "Rlt", "eq": "eq"}
_OPERATIONS = FUNCTIONS | {"add": "Rplus", "sub": "Rminus", "mul": "Rmult", "div": "Rdiv"}
_OPERATIONS |= {"neg": "Ropp"}


@dataclass(frozen=True, eq=False)
class Lemma:
    statement: Term
    script: Script


Proof: TypeAlias = str | Term | Lemma | tuple["Proof", ...]
Tactic: TypeAlias = tuple[Proof, ...]
# A script within a script proves the goal that the tactic before it has opened.
Script: TypeAlias = list["Tactic | Script"]


class Known(NamedTuple):
    """A condition with its proof."""

    condition: Term
    proof: Proof

    def as_lemma(self) -> Known:
        """With a proof that is written once, however often it is used."""
        return Known(self.condition, lemma(self.condition, self.proof))


TRIVIAL = Known(TRUE, "I")


def lemma(statement: Term, proof: Proof) -> Lemma:
    return Lemma(statement, [("exact", proof)])


def under(variables: Sequence[Term], proof: Proof) -> Proof:
    """∀-introduction: the proof as a function of these variables."""
    if not variables:
        return proof
    declared = ((variable, ":", sort_of(variable)) for variable in variables)
    return "fun", *declared, "=>", proof


def listing(items: Iterable[Proof]) -> Proof:
    """A list in Coq."""
    return fold_right("cons", [*items, "nil"])


def fold_right(rule: str, proofs: Sequence[Proof]) -> Proof:
    """As in (rule a (rule b c))."""
    return reduce(lambda rest, proof: (rule, proof, rest), reversed(proofs))


def fold_left(rule: str, proofs: Iterable[Proof]) -> Proof:
    """As in (rule (rule a b) c)."""
    return reduce(lambda earlier, proof: (rule, earlier, proof), proofs)


def cases(disjunction: Proof, patterns: Sequence[str]) -> Tactic:
    """∨-elimination: opens a goal for each alternative, whose proof the pattern names."""
    if not patterns:
        return "pose proof", disjunction, "as", "[]"
    *earlier, last = patterns
    nested = "".join(f"[{pattern} | " for pattern in earlier) + last + "]" * len(earlier)
    return "pose proof", disjunction, "as", nested


def conjunctive(names: Sequence[Proof]) -> Proof:
    """The pattern that takes nested ∃ and ∧ apart."""
    first, *rest = names
    return first, *(word for name in rest for word in ("&", name))


def together(parts: Sequence[Known]) -> Known:
    """∧-introduction."""
    if not parts:
        return TRIVIAL
    conjunction = term("and", *(part.condition for part in parts))
    return Known(conjunction, fold_right("conj", [part.proof for part in parts]))


def conjunct(proof: Proof, place: int, count: int) -> Proof:
    """∧-elimination, from the proof of a conjunction of `count` parts."""
    for _ in range(place):
        proof = "proj2", proof
    return ("proj1", proof) if place < count - 1 else proof


class Rewrite(NamedTuple):
    """The `term` that another is equal or equivalent to, and the proof of that.

    There is no proof if the two are convertible: Coq then sees by computing that they are the same.
    """

    term: Term
    proof: Proof | None = None

    @property
    def equation(self) -> Proof:
        return ("eq_refl", self.term) if self.proof is None else self.proof

    @property
    def equivalence(self) -> Proof:
        return ("iff_refl", self.term) if self.proof is None else self.proof

    def then(self, later: Rewrite, transitivity: str = "eq_trans") -> Rewrite:
        if self.proof is None:
            return later
        if later.proof is None:
            return Rewrite(later.term, self.proof)
        return Rewrite(later.term, (transitivity, self.proof, later.proof))

    def forwards(self, proof: Proof) -> Proof:
        """A proof of the new condition, from one of the condition that was rewritten."""
        return proof if self.proof is None else ("forwards", self.proof, proof)

    def in_context(self, rule: str, context: Term, result: Term) -> Rewrite:
        """The same rewrite within `context`, a function whose value at the new term is `result`."""
        return Rewrite(result, None if self.proof is None else (rule, context, self.proof))


def equation_lemma(original: Term, rewrite: Rewrite) -> Lemma:
    """That a number equals what it was rewritten to."""
    return lemma(term("eq", original, rewrite.term), rewrite.equation)


def congruence(whole: Term, parts: Sequence[Rewrite]) -> Rewrite:
    """The same operation on rewritten parts. The only part of a binder is its body."""
    op, args = whole.op, [part.term for part in parts]
    is_binder = len(parts) < len(whole.args)
    bound = whole.args[:1] if is_binder else ()
    result = bind(op, bound, args[0]) if is_binder else term(op, *args, label=whole.label)
    if all(part.proof is None for part in parts):
        return Rewrite(result)
    if op in CONDITIONS:
        proofs = [under(bound, part.equivalence) for part in parts]
        if len(proofs) == 1:
            return Rewrite(result, (f"iff_{op}", *proofs))
        return Rewrite(result, fold_right(f"iff_{op}", proofs))
    if is_binder:
        return Rewrite(result, ("eq_under", op, under(bound, parts[0].equation)))
    return Rewrite(result, _by_equal_operands(whole, parts))


def joined(op: str, parts: Sequence[Rewrite]) -> Rewrite:
    """An associative operation on rewritten parts. On one part, it is that part."""
    if len(parts) == 1:
        return parts[0]
    return congruence(term(op, *(part.term for part in parts)), parts)


def _by_equal_operands(whole: Term, parts: Sequence[Rewrite]) -> Proof:
    op, equations = whole.op, [part.equation for part in parts]
    if op in _RELATIONS:
        return "iff2", _RELATIONS[op], *equations
    if op == "where":
        return "eq_where", parts[0].equivalence, *equations[1:]
    if op == "ratio":
        return "eq_ratio", *equations
    if op == "pow":
        return "eq_pow", str(whole.label), *equations
    function = _OPERATIONS[op]
    if len(equations) == 1:
        return "eq1", function, *equations
    # A maximum or a minimum nests to the right, and arithmetic to the left.
    if op in ("max", "min"):
        return reduce(lambda right, left: ("eq2", function, left, right), reversed(equations))
    return reduce(lambda left, right: ("eq2", function, left, right), equations)
