"""A proof as the text of a module, which ends in the lemma `whole`.

Each of Coq's steps takes time for every name in the context of its goal. So the terms and lemmas
that a proof needs are declared before it, and are no part of that context.
"""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import count

from qifproof.coq.names import unused_in_proofs
from qifproof.coq.printing import ARGUMENT, NO_NAMES, Names, Printer, Text
from qifproof.coq.scripts import CONDITIONS, Lemma, Proof, Script
from qifproof.coq.terms import ONE, RING, SORTS, ZERO, Term, Unexportable, range_of, sort_of
from qifproof.logic.operators import COMPARISONS

MAX_CHARACTERS = 20_000_000
_LONG_CONDITION = 25  # A shorter condition gets no name.
_LONGEST_OPEN_TERM = 200_000  # A term with a free variable can get no name, and is written out.
_STEPS_ON_ONE_LINE = 3
_NEVER_NAMED = (
    *RING,
    *COMPARISONS,
    "same",
    "fixed",
    "pairs",
    "position",
    "pair",
    "sum_over",
    "fun",
    "declared",
    "interval",
    *SORTS,
    "natural",
    "tuples",
)


def module(name: str, parameters: Sequence[Term], whole: Lemma) -> str:
    """The parameters are the sizes, variables and hypotheses that the lemma is about."""
    writer = _Writer(parameters)
    head = [f"Module {name}.", "Import Rules.", "Section Given."]
    head += (f"Variable {writer.names[each]} : {writer.type_of(each)}." for each in parameters)
    writer.declare("whole", whole, "Proof using All.")
    return "\n".join([*head, *writer.declarations, "End Given.", f"End {name}.", ""])


class _Writer(Printer):
    """Declares each closed term and each lemma when it first meets it, so it is written once."""

    def __init__(self, parameters: Sequence[Term]) -> None:
        names: dict[Term, str] = {}
        for parameter in parameters:
            names[parameter] = unused_in_proofs(parameter.label, names.values())
        super().__init__(names)
        self.declarations: list[str] = []
        self._texts: dict[Term, Text] = {}
        self._lemmas: dict[Term, str] = {}
        self._lemma_numbers = count(1)
        self._characters = 0

    def letter(self, variable: Term, bound: Names) -> str:
        return f"x_{variable.label}"

    def __call__(self, term: Term, bound: Names = NO_NAMES) -> Text:
        if term not in self._texts:
            if term.free and term.length > _LONGEST_OPEN_TERM:
                raise Unexportable("a term under a sum would be too long, written out")
            text = super().__call__(term)
            if _is_named(term) and not text.is_atomic:
                name = f"t_{len(self.declarations)}"
                self.declarations.append(f"Definition {name} := {text.text}.")
                text = Text(name)
            self._texts[term] = text
        return self._texts[term]

    def declare(self, name: str, lemma: Lemma, opening: str = "Proof.") -> None:
        declared = [self._proof((x, ":", sort_of(x))) for x in _variables(lemma)]
        head = " ".join(
            ["Lemma", name, *declared, ":", self.written(lemma.statement, NO_NAMES).text]
        )
        steps = _block(opening, list(self._script(lemma.script)), "Qed.")
        self.declarations.append(f"{head}.\n{steps}")

    def _script(self, script: Script) -> Iterator[str]:
        for step in script:
            if isinstance(step, list):
                yield _block("{", list(self._script(step)), "}")
                continue
            tactic = " ".join(map(self._proof, step))
            self._characters += len(tactic)
            if self._characters > MAX_CHARACTERS:
                raise Unexportable(f"its proof is past the limit of {MAX_CHARACTERS:,} characters")
            yield f"{tactic}."

    def _proof(self, proof: Proof) -> str:
        if isinstance(proof, str):
            return proof
        if isinstance(proof, Term):
            return self(proof).within(ARGUMENT)
        if isinstance(proof, tuple):
            return f"({' '.join(map(self._proof, proof))})"
        if proof.statement not in self._lemmas:
            name = f"e_{next(self._lemma_numbers)}"
            self.declare(name, proof)
            self._lemmas[proof.statement] = name
        name, variables = self._lemmas[proof.statement], _variables(proof)
        return self._proof((name, *variables)) if variables else name


def _variables(lemma: Lemma) -> list[Term]:
    return sorted(lemma.statement.free, key=lambda variable: variable.label)


def _block(opening: str, steps: Sequence[str], closing: str) -> str:
    if len(steps) <= _STEPS_ON_ONE_LINE and not any("\n" in step for step in steps):
        return " ".join([opening, *steps, closing])
    body = textwrap.indent("\n".join(steps), "  ")
    if opening == "{":
        return "{ " + body.lstrip() + " }"
    return f"{opening}\n{body}\n{closing}"


def _is_named(term: Term) -> bool:
    """Whether a term gets a `Definition`.

    A name would hide what the tactic `indices` must look into, or may meet in another spelling.
    """
    if term.free or term.op in _NEVER_NAMED:
        return False
    if term.op == "where":
        condition, then, otherwise = term.args
        is_kronecker_delta = condition.op == "same" and then is ONE and otherwise is ZERO
        return not is_kronecker_delta
    if term.op == "at":
        _, *indices = term.args
        return all(i.op == "position" and range_of(i).op == "fixed" for i in indices)
    return term.op not in CONDITIONS or term.length > _LONG_CONDITION
