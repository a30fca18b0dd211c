"""Proofs, as terms and tactics.

A tuple is its parts side by side in brackets, so mostly an application. Any part may be a `Lemma`,
which is proved once, for all values of its free variables.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, TypeAlias

from qifproof.coq.printing import FUNCTIONS
from qifproof.coq.terms import Term, bind, term

CONDITIONS = ("and", "or", "not", "implies", "iff", "for_all", "for_some")
_RELATIONS = {"le": "Rle", "lt": "Rlt", "eq": "eq"}
_OPERATIONS = FUNCTIONS | {"add": "Rplus", "sub": "Rminus", "mul": "Rmult", "div": "Rdiv"}


@dataclass(frozen=True, eq=False)
class Lemma:
    statement: Term
    script: Script


Proof: TypeAlias = str | Term | Lemma | tuple["Proof", ...]
# A tuple is a tactic, and a list the proof of the goal that the tactic before it has opened.
Script: TypeAlias = list["tuple[Proof, ...] | Script"]


def lemma(statement: Term, proof: Proof) -> Lemma:
    return Lemma(statement, [("exact", proof)])


def under(variables: Sequence[Term], proof: Proof) -> Proof:
    """The proof for all values of these variables."""
    declared = ((variable, ":", variable.args[0]) for variable in variables)
    return ("fun", *declared, "=>", proof) if variables else proof


def listing(items: Iterable[Proof]) -> Proof:
    result: Proof = "nil"
    for item in reversed(list(items)):
        result = "cons", item, result
    return result


def from_the_right(rule: tuple[Proof, ...], proofs: Sequence[Proof]) -> Proof:
    return reduce(lambda rest, proof: (*rule, proof, rest), reversed(proofs))


def cases(disjunction: Proof, patterns: Sequence[str]) -> tuple[Proof, ...]:
    """The tactic that opens a goal for each alternative."""
    *earlier, last = patterns or ["[]"]
    nested = "".join(f"[{pattern} | " for pattern in earlier) + last + "]" * len(earlier)
    return "pose proof", disjunction, "as", nested


def conjunct(proof: Proof, place: int, count: int) -> Proof:
    for _ in range(place):
        proof = "proj2", proof
    return ("proj1", proof) if place < count - 1 else proof


class Rewrite(NamedTuple):
    """What a term equals, or is equivalent to. Without a proof, Coq sees that by computing."""

    term: Term
    proof: Proof | None = None

    @property
    def equation(self) -> Proof:
        return self.proof or ("eq_refl", self.term)

    @property
    def equivalence(self) -> Proof:
        return self.proof or ("iff_refl", self.term)

    def then(self, later: Rewrite, rule: str = "eq_trans") -> Rewrite:
        if self.proof and later.proof:
            return Rewrite(later.term, (rule, self.proof, later.proof))
        return Rewrite(later.term, self.proof or later.proof)


def stated(whole: Term, rewrite: Rewrite) -> Lemma:
    """As a lemma about the number that was rewritten."""
    return lemma(term("eq", whole, rewrite.term), rewrite.equation)


def congruence(whole: Term, parts: Sequence[Rewrite]) -> Rewrite:
    """The same operation on rewritten parts. Those of a binder are just its body."""
    op, bound = whole.op, whole.args[:1] if len(parts) < len(whole.args) else ()
    args = [part.term for part in parts]
    result = bind(op, bound, args[0]) if bound else term(op, *args, label=whole.label)
    if not any(part.proof for part in parts):
        return Rewrite(result)
    if op in CONDITIONS:
        each = [under(bound, part.equivalence) for part in parts]
        rule = (f"iff_{op}",)
        return Rewrite(result, from_the_right(rule, each) if each[1:] else (*rule, *each))
    each = [under(bound, part.equation) for part in parts]
    proof: Proof
    if bound:
        proof = "eq_under", op, *each
    elif op in _RELATIONS:
        proof = "iff2", _RELATIONS[op], *each
    elif op == "where":
        proof = "eq_where", parts[0].equivalence, *each[1:]
    elif op in ("ratio", "pow"):
        proof = f"eq_{op}", *[str(whole.label)] * (op == "pow"), *each
    elif len(each) == 1:
        proof = "eq1", _OPERATIONS.get(op, "Ropp"), *each
    elif op in ("max", "min"):
        proof = from_the_right(("eq2", _OPERATIONS[op]), each)
    else:
        proof = reduce(lambda left, right: ("eq2", _OPERATIONS[op], left, right), each)
    return Rewrite(result, proof)
