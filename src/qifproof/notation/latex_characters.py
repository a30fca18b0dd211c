"""Unicode as LaTeX that needs only amsmath and amssymb. No character can act as a command."""

import re
import unicodedata
from itertools import groupby, pairwise

from qifproof.notation.layout import GREEK

_COMMANDS = {letter: name for name, letter in GREEK.items()} | {
    "ε": "varepsilon", "ϵ": "epsilon", "φ": "varphi", "ϕ": "phi", "ϑ": "vartheta", "ϱ": "varrho",
    "ς": "varsigma", "Υ": "Upsilon", "∆": "Delta", "ℓ": "ell", "ℵ": "aleph", "ħ": "hbar",
    "≤": "le", "≥": "ge", "⩽": "leqslant", "⩾": "geqslant", "≠": "ne", "≈": "approx",
    "≡": "equiv", "≪": "ll", "≫": "gg", "∝": "propto", "~": "sim", "∼": "sim", "≃": "simeq",
    "≅": "cong", "≺": "prec", "≻": "succ", "⪯": "preceq", "⪰": "succeq", "≜": "triangleq",
    "∈": "in", "∉": "notin", "⊂": "subset", "⊃": "supset", "⊆": "subseteq", "⊇": "supseteq",
    "⊑": "sqsubseteq", "⊒": "sqsupseteq", "∪": "cup", "∩": "cap", "∖": "setminus", "∅": "emptyset",
    "∧": "land", "∨": "lor", "¬": "lnot", "∀": "forall", "∃": "exists", "⊥": "perp", "⊤": "top",
    "⊢": "vdash", "⊨": "models", "⇒": "Rightarrow", "⇐": "Leftarrow", "⇔": "Leftrightarrow",
    "⟹": "Longrightarrow", "⟺": "Longleftrightarrow", "→": "to", "←": "leftarrow",
    "↔": "leftrightarrow", "↦": "mapsto", "↑": "uparrow", "↓": "downarrow",
    "·": "cdot", "⋅": "cdot", "×": "times", "÷": "div", "±": "pm", "∓": "mp", "∘": "circ",
    "∗": "ast", "⋆": "star", "★": "bigstar", "•": "bullet", "⊗": "otimes", "⊕": "oplus",
    "▷": "triangleright", "‖": "Vert", "∥": "parallel", "∣": "mid", "\\": "backslash",
    "∑": "sum", "∏": "prod", "∫": "int", "√": "surd", "∂": "partial", "∇": "nabla", "∞": "infty",
    "⌊": "lfloor", "⌋": "rfloor", "⌈": "lceil", "⌉": "rceil", "⟨": "langle", "⟩": "rangle",
    "…": "ldots", "⋯": "cdots", "†": "dagger", "‡": "ddagger", "§": "S", "¶": "P",
    "✓": "checkmark", "□": "square", "∎": "blacksquare",
}  # fmt: skip
# LaTeX has no commands for the Greek letters that look like Latin ones.
_LOOK_ALIKES = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo", strict=True))
_MATH = (
    {character: f"\\{command} " for character, command in _COMMANDS.items()}
    | {character: f"\\{character}" for character in "#$%&_{}"}
    | {character: character for character in "<>|"}
    | {greek: rf"\mathrm{{{latin}}}" for greek, latin in _LOOK_ALIKES.items()}
    | {"𝟙": r"\mathbf{1}"}
    | {"−": "-", "′": "'", "″": "''", "≔": ":=", "°": r"{{}^{\circ}}", "^": r"\hat{\ }"}
    | {'"': r'\texttt{"}', "`": r"\grave{\ }", "–": r"\text{--}"}
)
_TEXT = {character: f"\\{character}" for character in "#%&_{}"} | {
    "\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}", "`": r"\`{}",
    "“": "``", "”": "''", "„": ",,", "‘": "{`}", "’": "{'}", "«": r"$\ll$", "»": r"$\gg$",
    "–": "--", "—": "---", "‐": "-", "‑": "-", "¡": "!`", "¿": "?`", "´": r"\'{}",
    "ß": r"\ss{}", "æ": r"\ae{}", "Æ": r"\AE{}", "œ": r"\oe{}", "Œ": r"\OE{}", "ø": r"\o{}",
    "Ø": r"\O{}", "ł": r"\l{}", "Ł": r"\L{}", "ı": r"\i{}",
}  # fmt: skip
# For each combining mark, its command in text and, if there is one, in a formula.
_ACCENTS = {
    "\u0300": ("`", "grave"), "\u0301": ("'", "acute"), "\u0302": ("^", "hat"),
    "\u0303": ("~", "tilde"), "\u0304": ("=", "bar"), "\u0306": ("u", "breve"),
    "\u0307": (".", "dot"), "\u0308": ('"', "ddot"), "\u030a": ("r", "mathring"),
    "\u030b": ("H", ""), "\u030c": ("v", "check"), "\u0323": ("d", ""), "\u0327": ("c", ""),
}  # fmt: skip
_ALPHABETS = {"SCRIPT CAPITAL": "mathcal", "DOUBLE-STRUCK CAPITAL": "mathbb"}
_WITH_MARKS = re.compile(r"[^\W\d_][\u0300-\u036f]*|.", re.DOTALL)
_NOT_ASCII = re.compile("[^\x00-\x7f]+")
_STAND_IN = r"\providecommand{\qifunicode}[2]{\text{[#2]}}"


def letters(characters: str) -> list[str]:
    """Each character, and with a letter the accents that follow it."""
    return _WITH_MARKS.findall(unicodedata.normalize("NFC", characters))


def script_sign(character: str) -> str:
    """`^` for a superscript such as ², `_` for a subscript, and otherwise nothing."""
    kind = unicodedata.decomposition(character[0]).partition(" ")[0]
    return {"<super>": "^", "<sub>": "_"}.get(kind, "")


def _symbol(letter: str) -> str | None:
    """For a formula. None if it is ordinary ASCII, or has no form there."""
    if letter in _MATH:
        return _MATH[letter]
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if marks:
        accent = _ACCENTS.get(marks[-1], ("", ""))[1]
        inner = math(base + "".join(marks[:-1])).strip()
        return rf"\{accent}{{{inner}}}" if accent and inner.isascii() else None
    plain = unicodedata.normalize("NFKC", letter)
    if plain == letter:
        return None
    if sign := script_sign(letter):
        # In a group of its own, so that it is never a symbol's second script.
        return "{" + f"{{}}{sign}{{{math(plain).strip()}}}" + "}"
    top, slash, bottom = plain.partition("\N{FRACTION SLASH}")
    if slash:
        return rf"\frac{{{top}}}{{{bottom}}}"
    for words, alphabet in _ALPHABETS.items():
        if words in unicodedata.name(letter) and "BOLD" not in unicodedata.name(letter):
            return rf"\{alphabet}{{{plain}}}" if plain.isascii() else None
    return _MATH.get(plain)


def math(characters: str) -> str:
    """For math mode. What has no form there is kept, for a notebook or for `for_pdflatex`."""
    return "".join(_symbol(letter) or _printable(letter) for letter in letters(characters))


def _printable(letter: str) -> str:
    """A control character becomes a space that text and formulas both allow."""
    return "~" if unicodedata.category(letter[0]) == "Cc" else letter


def _text_letter(letter: str) -> str | None:
    """For text mode. None if it is mathematics, or has no form there."""
    if letter in _TEXT:
        return _TEXT[letter]
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if not base.isascii() or base in _MATH or any(mark not in _ACCENTS for mark in marks):
        return None
    for mark in marks:
        base = f"\\{_ACCENTS[mark][0]}{{{base}}}"
    return _printable(base)


def is_mathematical(letter: str) -> bool:
    """Whether it is a sign that only math mode has."""
    return _text_letter(letter) is None and _symbol(letter) is not None


def literal(characters: str) -> str:
    """For text mode, character by character: `x_1` keeps its underscore."""
    written = ""
    for letter, following in pairwise([*letters(characters), ""]):
        if is_mathematical(letter):
            written += f"${math(letter).strip()}$"
        else:
            written += _text_letter(letter) or letter
        # Two hyphens would be joined into a dash.
        if letter == following == "-":
            written += "{}"
    return written


def words_in_math(sentence: str) -> str:
    """Words within a formula. Signs are set between them, since a notebook has no text commands."""
    written = ""
    for is_sign, run in groupby(letters(sentence), lambda x: x in _MATH or is_mathematical(x)):
        characters = "".join(map(_printable, run))
        written += math(characters) if is_sign else rf"\text{{{characters}}}"
    return written


def for_pdflatex(source: str) -> str:
    """The source, with every character that is left outside ASCII made safe.

    LaTeX's standard fonts lack whole scripts, such as Cyrillic. Those print as code points, unless
    the document defines the macro to print its first argument.
    """

    def replaced(run: re.Match[str]) -> str:
        plain = literal(unicodedata.normalize("NFKC", run[0]))
        if plain.isascii():
            return rf"\text{{{plain}}}"
        points = " ".join(f"U+{ord(character):04X}" for character in run[0])
        return rf"\qifunicode{{{run[0]}}}{{{points}}}"

    safe = _NOT_ASCII.sub(replaced, source)
    return safe if safe.isascii() else f"{_STAND_IN}\n{safe}"
