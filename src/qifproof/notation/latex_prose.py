"""Sentences as LaTeX. A word such as V_g(π) or e^ε is set as the formula that it stands for."""

import re
import unicodedata
from itertools import groupby

from qifproof.notation.latex_characters import is_mathematical, letters, literal, math, script_sign

_OPERATORS = {name: f"\\{name} " for name in ("max", "min", "log", "exp")}
_LETTER = r"[^\W\d_]"
# V_g, P_FA and max_{x,y} have subscripts, but a name such as my_own_lemma or a_priori has none.
_SUBSCRIPT = (
    rf"(?:(?<=(?<![^\W\d])(?<!_){_LETTER})|(?<=max)|(?<=min)|(?<=log))"
    rf"_(?:\{{[^{{}}]+\}}|[^\W_]{{1,2}}(?![A-Za-z0-9_]))"
)
# In a tower such as a^b^c only the last is raised, so that it does not read as a^(bc).
_SUPERSCRIPT = (
    rf"(?<=[^\s^])\^(?>\{{[^{{}}]+\}}|\([^()]+\)|[-−]?(?:\d+(?:\.\d+)?|{_LETTER}+)|[+×*−-])(?!\^)"
)
_SCRIPT = re.compile(f"({_SUBSCRIPT}|{_SUPERSCRIPT})")
# An entry such as C[x,y], or a function of one letter such as H(X).
_APPLIED = re.compile(rf"\b{_LETTER}[\[(]")
_VARIABLE = re.compile(r"[(\[]*\d*[A-Za-z][)\].,:;]*")
# Between words: spaces, code in backticks, and the hyphen of "ε-private".
_BETWEEN = re.compile(r"(`[^`]+`| |(?<!-)-(?=[A-Za-z]{3}))")
_PUNCTUATION = re.compile("""([“‘"']*)(.*?)([.,:;!?”’"]*)""")


def prose(sentence: str) -> str:
    """Text for LaTeX's text mode, where no character of it can act as a command."""
    parts = _BETWEEN.split(re.sub(r"\s+", " ", sentence))
    # Every other part is a word. A letter that stands beside a sign, as in x ≤ 1, is a variable.
    signs = {index for index, part in enumerate(parts) if _is_sign(part)}
    return "".join(
        _word(part, beside_a_sign=not signs.isdisjoint((index - 2, index + 2)))
        for index, part in enumerate(parts)
    )


def _is_sign(word: str) -> bool:
    return len(word) == 1 and not word.isalpha() and (word in "=+" or is_mathematical(word))


def code(source: str) -> str:
    """A name or a command, as it is typed. A line may break after an underscore or a slash."""
    pieces = re.split("(?<=[_/])(?=.)", source)
    return r"\texttt{" + r"\allowbreak{}".join(map(literal, pieces)) + "}"


def _word(word: str, beside_a_sign: bool) -> str:
    if re.fullmatch("`[^`]+`", word):
        return code(word[1:-1])
    # LaTeX has no straight quotation marks in text.
    word = re.sub(r'^([(\[]*)"', r"\1“", word).replace('"', "”")
    found = _PUNCTUATION.fullmatch(word)
    is_variable = beside_a_sign and _VARIABLE.fullmatch(word)
    if not (found and (is_variable or _is_formula(found[2]))):
        return literal(word)
    before, formula, after = found.groups()
    return f"{literal(before)}${_formula(formula)}${literal(after)}"


def _is_formula(word: str) -> bool:
    signs = (letter for letter in letters(word) if not letter.isascii())
    return bool(_SCRIPT.search(word) or _APPLIED.search(word)) or any(map(is_mathematical, signs))


def _formula(word: str) -> str:
    """A symbol takes one script of each kind, a prime being one. Further ones go on a `{}`."""
    written, scripts = "", set[str]()
    for sign, part in _parts(word):
        if not sign:
            operand = _operand(part)
            if scripts and operand.startswith("'"):
                written += "{}"
            written += operand
            scripts = {"^"} if operand.endswith("'") else set()
            continue
        if sign in scripts or not written:
            written, scripts = written + "{}", set()
        written = f"{written.rstrip()}{sign}{{{_operand(part).strip()}}}"
        scripts.add(sign)
    return written.replace(r"\Sigma_", r"\sum_").strip()


def _parts(word: str) -> list[tuple[str, str]]:
    """Its runs of characters, each with `^` or `_` if it is a script."""
    parts = []
    for index, part in enumerate(_SCRIPT.split(word)):
        if index % 2:
            sign, script = part[0], part[1:]
            parts.append((sign, script[1:-1] if script[0] in "{(" else script))
            continue
        for sign, run in groupby(letters(part), script_sign):
            characters = "".join(run)
            parts.append((sign, unicodedata.normalize("NFKC", characters) if sign else characters))
    return parts


def _operand(characters: str) -> str:
    """Single letters are variables, and longer runs of Latin ones are names."""
    written = ""
    for index, run in enumerate(re.split("([A-Za-z]{2,})", characters)):
        written += _OPERATORS.get(run, rf"\mathrm{{{run}}}") if index % 2 else math(run)
    return written
