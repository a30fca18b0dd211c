"""Names and comments in Coq. An author's text is never more than that."""

import re
import unicodedata
from collections.abc import Container
from functools import cache
from importlib.resources import files

from qifproof.coq.signatures import KINDS
from qifproof.notation.calls import kernel_functions

FOUNDATION, *RULES = (
    (files(__package__) / "theory" / f"{name}.v").read_text("utf-8")
    for name in ("foundation", "logic", "signs", "sums", "logarithms", "constants")
)
KEYWORDS = """
    Axiom CoFixpoint Definition Eval Fixpoint Hypothesis Parameter Prop SProp Set Theorem Type
    Variable as at by cofix else end exists exists2 fix for forall fun if in let match mod return
    then using where with IF If
"""
# What statements take from Coq's library, and what proofs take besides.
_STATED = "False True R Rabs Rmax Rmin eq fst ln snd sqrt one next pairs"
_APPLIED = """
    I Rdiv Rinv Rle Rlt Rminus Rmult Ropp Rplus conj cons eq_refl eq_sym eq_trans iff_refl iff_trans
    nil not_eq_sym proj1 proj2 Fraction Inverse Log Plus Root Times whole
"""
_DECLARED = r"(?m)^(?:Definition|Fixpoint|Inductive|Lemma|Ltac|Notation) (\w+)"


@cache
def _in_statements() -> re.Pattern[str]:
    """With the kernel's functions under any options."""
    words = [*KEYWORDS.split(), *_STATED.split(), *re.findall(_DECLARED, FOUNDATION)]
    stems = [f.__qualname__ for f in kernel_functions()] + [f"is_{k}" for k in KINDS.values()]
    return re.compile(rf"{'|'.join(words)}|({'|'.join(map(re.escape, stems))})(_\w+)?")


@cache
def _in_proofs() -> re.Pattern[str]:
    """With those that a module numbers."""
    words = [*_APPLIED.split(), *re.findall(_DECLARED, "".join(RULES)), r"[efghtx]_\d+"]
    return re.compile("|".join([*words, _in_statements().pattern]))


def spelled(name: str) -> str:
    """In ASCII, as in alpha for α, and name_2x3 for name[2x3]."""

    def letter(found: re.Match[str]) -> str:
        described = unicodedata.name(found[0], "")
        word = described.rpartition(" ")[2] if described.startswith("GREEK") else "_"
        return word.capitalize() if "CAPITAL" in described else word.lower()

    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    plain = re.sub(r"[^A-Za-z0-9_]", letter, plain).strip("_")[:120]
    return plain if plain[:1].isalpha() else f"v{plain}"


def unused(name: str, taken: Container[str]) -> str:
    return _primed(name, taken, _in_statements())


def unused_in_proofs(name: str, taken: Container[str]) -> str:
    return _primed(name, taken, _in_proofs())


def _primed(name: str, taken: Container[str], reserved: re.Pattern[str]) -> str:
    name = spelled(name) + "'" * (len(name) - len(name.rstrip("'")))
    while name in taken or reserved.fullmatch(name):
        name += "'"
    return name


def comment(text: str) -> str:
    """Coq reads strings and further comments inside one, so it gets neither."""
    plain = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return f"(* {plain.replace(chr(34), chr(39)).replace('(*', '( *').replace('*)', '* )')} *)"
