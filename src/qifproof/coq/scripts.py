"""Proofs as terms and tactics, and as the text of one theorem's script.

A tuple is its parts side by side in brackets, so mostly an application. Any part may be a `Lemma`,
which is proved once at the top of the script, for all values of its free variables.
"""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, TypeAlias

from qifproof.coq.printing import FUNCTIONS, Names, Printer, Text, is_sameness
from qifproof.coq.terms import RING, Term, Unexportable, bind, term

MAX_CHARACTERS = 20_000_000
_NEVER_NAMED = (*RING, "fixed", "pairs", "position", "pair", "sum_over", "fun")
_LONG_CONDITION, _LONGEST_OPEN_TERM = 25, 200_000
_CONDITIONS = ("and", "or", "not", "implies", "iff", "for_all", "for_some")
_COMPARISONS = {"le": "Rle", "lt": "Rlt", "eq": "eq"}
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


def congruence(whole: Term, parts: Sequence[Rewrite]) -> Rewrite:
    """The same operation on rewritten parts. Those of a binder are just its body."""
    op, bound = whole.op, whole.args[:1] if len(parts) < len(whole.args) else ()
    args = [part.term for part in parts]
    result = bind(op, bound, args[0]) if bound else term(op, *args, label=whole.label)
    if not any(part.proof for part in parts):
        return Rewrite(result)
    if op in _CONDITIONS:
        each = [under(bound, part.equivalence) for part in parts]
        rule = (f"iff_{op}",)
        return Rewrite(result, from_the_right(rule, each) if each[1:] else (*rule, *each))
    each = [under(bound, part.equation) for part in parts]
    proof: Proof
    if bound:
        proof = "eq_under", op, *each
    elif op in _COMPARISONS:
        proof = "iff2", _COMPARISONS[op], *each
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


class Writer(Printer):
    """Names each term that has no free variable, so that it is written once."""

    def __init__(self, names: Names) -> None:
        super().__init__(names, lambda variable, _: f"x_{variable.label}")
        self._top: list[str] = []
        self._texts: dict[Term, Text] = {}
        self._lemmas: dict[Term, str] = {}
        self._characters = 0

    def __call__(self, term: Term, bound: Names = {}) -> Text:
        if term not in self._texts:
            if term.free and term.length > _LONGEST_OPEN_TERM:
                raise Unexportable("a term under a sum would be too long, written out")
            text = super().__call__(term)
            if _is_named(term) and text.level:
                self._top.append(f"pose ({(name := f't_{len(self._top)}')} := {text.text}).")
                text = Text(name)
            self._texts[term] = text
        return self._texts[term]

    def lines(self, script: Script) -> list[str]:
        body = list(self._script(script))
        return [*self._top, *body]

    def _script(self, script: Script) -> Iterator[str]:
        for step in script:
            if isinstance(step, list):
                yield _braced(list(self._script(step)))
                continue
            self._characters += len(tactic := " ".join(map(self._proof, step)))
            if self._characters > MAX_CHARACTERS:
                raise Unexportable(f"its proof is past the limit of {MAX_CHARACTERS:,} characters")
            yield f"{tactic}."

    def _proof(self, proof: Proof) -> str:
        if isinstance(proof, str):
            return proof
        if isinstance(proof, Term):
            return self(proof).within(9)
        if isinstance(proof, tuple):
            return f"({' '.join(map(self._proof, proof))})"
        variables = sorted(proof.statement.free, key=lambda variable: variable.label)
        name = self._lemmas.get(proof.statement) or self._prove(proof, variables)
        return self._proof((name, *variables)) if variables else name

    def _prove(self, lemma: Lemma, variables: Sequence[Term]) -> str:
        opening: Script = [("intros", *variables)] if variables else []
        steps = list(self._script(opening + lemma.script))
        declared = " ".join(self._proof((v, ":", v.args[0])) for v in variables)
        statement = f"forall {declared}, " * bool(variables) + self.written(lemma.statement, {}).text
        name = self._lemmas[lemma.statement] = f"e_{len(self._top)}"
        self._top.append(f"assert ({name} : {statement}).\n{_braced(steps)}")
        return name


def _braced(steps: Sequence[str]) -> str:
    if len(steps) < 3 and not any("\n" in step for step in steps):
        return f"{{ {' '.join(steps)} }}"
    return f"{{{textwrap.indent(chr(10).join(steps), '  ')[1:]} }}"


def _is_named(term: Term) -> bool:
    """Not what `ring` must look into, nor what putting an index for a variable can give."""
    if term.free or term.op in _NEVER_NAMED or is_sameness(term):
        return False
    if term.op == "at":
        return all(i.op == "position" and i.args[0].op == "fixed" for i in term.args[1:])
    if term.op in _CONDITIONS:
        return term.length > _LONG_CONDITION
    return term.op not in (*_COMPARISONS, "ge", "gt", "ne", "same")
