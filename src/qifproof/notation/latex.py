"""Layouts and prose as LaTeX, for amsmath and amssymb. Formulas also suit a notebook."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from qifproof.notation.layout import (
    GREEK,
    TRANSPOSED,
    Atom,
    Binder,
    Choice,
    Fenced,
    Layout,
    Line,
    Matrix,
    Quotient,
    Radical,
    Row,
    Script,
    is_tall,
    parts_of,
    phrases,
    width,
)
from qifproof.notation.text import LOWERED, RAISED, text

_COMMANDS = {letter: name for name, letter in GREEK.items()} | {
    "ε": "varepsilon", "φ": "varphi", "≤": "le", "≥": "ge", "≠": "ne", "≈": "approx",
    "∈": "in", "∞": "infty", "·": "cdot", "×": "times", "∧": "land", "∨": "lor", "¬": "lnot",
    "⇒": "Rightarrow", "⇔": "Leftrightarrow", "→": "to", "▷": "triangleright", "…": "ldots",
    "∪": "cup", "∩": "cap", "⊆": "subseteq", "⊑": "sqsubseteq", "‖": "Vert", "±": "pm",
    "√": "surd", "∂": "partial", "≡": "equiv", "∘": "circ", "⊥": "perp", "\\": "backslash",
    "~": "sim", "⊗": "otimes", "∀": "forall", "∃": "exists",
}  # fmt: skip
_SYMBOLS = (
    {character: f"\\{command} " for character, command in _COMMANDS.items()}
    | {character: f"\\{character}" for character in "#$%&_{}"}
    | {chr(plain).translate(LOWERED): f"{{}}_{chr(plain)}" for plain in LOWERED}
    | {chr(plain).translate(RAISED): f"{{}}^{chr(plain)}" for plain in RAISED}
    | {"−": "-", "⁻": "{}^-", "⁺": "{}^+", "′": "'", "^": r"\hat{\ }", "ℝ": r"\mathbb{R}"}
    | {"ℒ": r"\mathcal{L}", "ℳ": r"\mathcal{M}", "𝔻": r"\mathbb{D}", "–": r"\text{--}"}
    | {character: character for character in "<>|"}
)
_SPECIAL = re.compile(f"([{re.escape(''.join(_SYMBOLS))}]+)")
_BINDERS = {"Σ": r"\sum"}
_LINE_LENGTH = 60


def _math(characters: str) -> str:
    return "".join(_SYMBOLS.get(character, character) for character in characters)


def prose(sentence: str) -> str:
    """Text for LaTeX's text mode, where no character of it can act as a command."""
    plain = " ".join(sentence.split())
    return _SPECIAL.sub(lambda run: f"${_math(run[0]).strip()}$", plain).replace("$\\_$", "\\_")


def latex(layout: Layout) -> str:
    match layout:
        case Atom("name", name) if len(name) > 1:
            return rf"\mathrm{{{_math(name)}}}"
        case Atom("words", sentence):
            runs = enumerate(_SPECIAL.split(sentence))
            return "".join(_math(run) if i % 2 else rf"\text{{{run}}}" for i, run in runs if run)
        case Atom("infix", sign):
            return f" {_math(sign).strip()} "
        case Atom(_, characters):
            return _math(characters)
        case Row(parts):
            return "".join(map(latex, parts)).replace("  ", " ")
        case Quotient(top, bottom):
            return rf"\frac{{{latex(top).strip()}}}{{{latex(bottom).strip()}}}"
        case Script(base, script, raised):
            index = r"\mathsf{T}" if script == TRANSPOSED else latex(script)
            inner = f"{{{latex(base)}}}" if isinstance(base, Script) else latex(base).strip()
            return f"{inner}{'^' if raised else '_'}{{{index}}}"
        case Fenced(body, _, True):
            return latex(body)
        case Fenced(body, fences):
            left, right = (r"\left", r"\right") if is_tall(body) else ("", "")
            return f"{left}{fences[0]}{latex(body).strip()}{right}{fences[1]}"
        case Binder(sign, below, True):
            return rf"{_math(sign)}{latex(below)}\colon "
        case Binder(sign, below):
            operator = _BINDERS.get(sign, rf"\operatorname*{{{sign}}}")
            return f"{operator}_{{{latex(below)}}} "
        case Radical(body):
            return rf"\sqrt{{{latex(body).strip()}}}"
        case Matrix(rows):
            body_text = r" \\ ".join(" & ".join(map(latex, entries)) for entries in rows)
            return rf"\begin{{bmatrix}} {body_text} \end{{bmatrix}}"
        case Choice(then, condition, otherwise):
            first = rf"{latex(then)} & \text{{if }} {latex(condition)}"
            second = rf"{latex(otherwise)} & \text{{otherwise}}"
            return rf"\left\{{\begin{{array}}{{ll}} {first} \\ {second} \end{{array}}\right\}}"
    raise AssertionError(layout)


def latex_lines(lines: Iterable[Line], environment: str = "aligned") -> str:
    body = " \\\\\n".join(written for line in lines for written in _wrapped(line))
    return f"\\begin{{{environment}}}\n{body}\n\\end{{{environment}}}"


def latex_sentence(line: Line) -> str:
    """The line as a paragraph, which LaTeX may break across lines and pages.

    A closing `sentence` is set as text, where it can break too.
    """
    indent = rf"\par\noindent\hspace*{{{line.depth}em}}"
    parts = parts_of(line.formula)
    closing = list(takewhile(lambda p: isinstance(p, Atom) and p.kind == "words", reversed(parts)))
    end = len(parts) - (len(closing) if closing[1:] else 0)
    formula = f"${latex(Row(parts[:end])).strip()}$" if end else ""
    rest = text(Row(parts[end:]))
    return f"{indent}{prose(line.lead)} {formula}{' ' * rest.startswith(' ')}{prose(rest)}"


def _wrapped(line: Line) -> Iterator[str]:
    indent = r"\quad " * line.depth
    start = (rf"{latex(Atom('words', line.lead))}\quad " if line.lead else "") + f"& {indent}"
    parts: list[Layout] = []
    for phrase in phrases(line.formula):
        if parts and width(Row((*parts, phrase))) > _LINE_LENGTH:
            yield f"{start}{latex(Row(tuple(parts))).strip()} {{}}"
            start, parts = rf"& {indent}\qquad ", []
        parts.append(phrase)
    yield start + latex(Row(tuple(parts))).strip()
