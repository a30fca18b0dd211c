"""Names and comments in Coq. An author's text is cleaned, so that it never becomes Coq code."""

import re
import unicodedata
from collections.abc import Container
from functools import cache
from importlib.resources import files

from qifproof.coq.printing import FUNCTIONS
from qifproof.coq.signatures import KINDS, OPTIMA, functions_of_tables
from qifproof.logic.functions import PRIMITIVES


def _theory(name: str) -> str:
    return (files(__package__) / "theory" / f"{name}.v").read_text("utf-8")


FOUNDATION, RANDOM_VARIABLES = _theory("foundation"), _theory("random_variables")
QUANTIFIERS = _theory("quantifiers")
_FUNCTIONS = " ".join(FUNCTIONS[name] for name in PRIMITIVES if name in FUNCTIONS)
_OF_FUNCTIONS = dict.fromkeys(function.coq.theory for function in PRIMITIVES.values())
RULES = [*map(_theory, ("logic", "signs", "sums", "enclosures", *_OF_FUNCTIONS, "curvature"))]
_RULES_OF_QUANTIFIERS = [_theory("expansion"), _theory("farkas")]
KEYWORDS = """
    Axiom CoFixpoint Definition Eval Fixpoint Hypothesis Parameter Prop SProp Set Theorem Type
    Variable as at by cofix else end exists exists2 fix for forall fun if in let match mod return
    then using where with IF If
"""
# What statements take from Coq's library, and what proofs take besides.
_LIBRARY_IN_STATEMENTS = f"""
    False True R Rabs Rmax Rmin eq fst snd nat INR one next pairs all_reals at_least at_most between
    {_FUNCTIONS}
"""
_LIBRARY_IN_PROOFS = """
    I Rdiv Rinv Rle Rlt Rminus Rmult Ropp Rplus conj cons eq_refl eq_sym eq_trans iff_refl iff_trans
    nil not_eq_sym proj1 proj2 Applied Fraction Inverse Plus Times whole Convex Concave
    NotNegative Positive INR_IZR_INZ eq_ind eq_ind_r ex_intro
"""
_LONGEST_NAME = 120
_DECLARED = r"(?m)^(?:Definition|Fixpoint|Inductive|Lemma|Ltac|Notation) (\w+)"


def rules(*, with_quantifiers: bool) -> str:
    """The text of Rules.v."""
    parts = [
        *RULES,
        *(_RULES_OF_QUANTIFIERS if with_quantifiers else ()),
        "(* Conversion unfolds these last, as comparing their definitions could take very long. *)",
        f"Global Opaque Rmax Rmin Rabs choose {_FUNCTIONS}{' supremum' * with_quantifiers}.\n",
    ]
    return "\n".join(parts)


@cache
def _reserved_in_statements() -> re.Pattern[str]:
    """The names that a statement may need, such as the kernel's functions under any options."""
    names = [
        *KEYWORDS.split(),
        *_LIBRARY_IN_STATEMENTS.split(),
        *re.findall(_DECLARED, FOUNDATION + RANDOM_VARIABLES + QUANTIFIERS),
    ]
    stems = [function.__qualname__ for function in (*functions_of_tables(), *OPTIMA)]
    stems += (f"is_{kind}" for kind in (*KINDS.values(), "event", "mapping"))
    return re.compile(rf"{'|'.join(names)}|({'|'.join(map(re.escape, stems))})(_\w+)?")


@cache
def _reserved_in_proofs() -> re.Pattern[str]:
    """Those, the names of the rules, and the numbered names of a proof, such as h_1."""
    declared = re.findall(_DECLARED, rules(with_quantifiers=True))
    names = [*_LIBRARY_IN_PROOFS.split(), *declared, r"[efghtx]_\d+"]
    return re.compile("|".join([*names, _reserved_in_statements().pattern]))


def spelled(name: str) -> str:
    """In ASCII, as in alpha for α, and name_2x3 for name[2x3]."""

    def transliterated(found: re.Match[str]) -> str:
        description = unicodedata.name(found[0], "")
        if not description.startswith("GREEK"):
            return "_"
        letter = description.split()[-1]
        return letter.capitalize() if "CAPITAL" in description else letter.lower()

    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    plain = re.sub(r"[^A-Za-z0-9_]", transliterated, plain).strip("_")[:_LONGEST_NAME]
    return plain if plain[:1].isalpha() else f"v{plain}"


def unused(name: str, taken: Container[str]) -> str:
    return _primed(name, taken, _reserved_in_statements())


def unused_in_proofs(name: str, taken: Container[str]) -> str:
    return _primed(name, taken, _reserved_in_proofs())


def _primed(name: str, taken: Container[str], reserved: re.Pattern[str]) -> str:
    """The name in ASCII, with primes added until it is free."""
    primes = len(name) - len(name.rstrip("'"))
    name = spelled(name) + "'" * primes
    while name in taken or reserved.fullmatch(name):
        name += "'"
    return name


def comment(text: str) -> str:
    """Coq reads strings and nested comments inside a comment, so the text may open neither."""
    printable = "".join(c if c.isprintable() else " " for c in text)
    line = " ".join(printable.split())
    harmless = line.replace('"', "'").replace("(*", "( *").replace("*)", "* )")
    return f"(* {harmless} *)"
