"""Layouts as MathML, which browsers typeset with no script and no network."""

import re
from html import escape
from itertools import chain

from qifproof.notation.layout import (
    TRANSPOSED,
    Atom,
    Binder,
    Choice,
    Fenced,
    Layout,
    Matrix,
    Quotient,
    Radical,
    Row,
    Script,
    is_tall,
    phrases,
    row,
    words,
)


def mathml(layout: Layout) -> str:
    """An element for each phrase, since browsers break no line inside one.

    Phrases are grouped in clauses, so that a line breaks at "and" sooner than at "=".
    """
    clauses: list[list[str]] = [[]]
    for phrase in chain.from_iterable(map(_at_underscores, phrases(layout))):
        clauses[-1].append(f'<math displaystyle="true">{_element(phrase)}</math>')
        last = phrase.parts[-1]
        if isinstance(last, Atom) and (last.kind == "words" or last.text in "∧∨⇒⇔"):
            clauses.append([])
    return "".join(f'<span class="clause">{"".join(c)}</span>' for c in clauses if c)


def _at_underscores(phrase: Row) -> list[Row]:
    """The name of a lemma can be wider than a phone."""
    first, *rest = phrase.parts
    if not (isinstance(first, Atom) and first.kind == "name" and len(first.text) > 20):
        return [phrase]
    *leading, last = (Atom("name", part) for part in re.split(r"(?<=\w_)(?=\w\w)", first.text))
    return [*map(row, leading), row(last, *rest)]


def _element(layout: Layout) -> str:
    match layout:
        case Atom("name", name):
            return f"<mi>{escape(name)}</mi>"
        case Atom("number", digits):
            return f"<mn>{escape(digits)}</mn>"
        case Atom("words", sentence):
            return f"<mtext>{escape(sentence).replace(' ', '&#160;')}</mtext>"
        case Atom("infix", sign) | Atom("mark", "," | "·" as sign):
            return f'<mo form="infix">{escape(sign)}</mo>'
        case Atom(_, mark):
            return f'<mo stretchy="false" lspace="0" rspace="0">{escape(mark)}</mo>'
        case Row(parts):
            return f"<mrow>{''.join(map(_element, parts))}</mrow>"
        case Quotient(top, bottom):
            return f"<mfrac>{_element(top)}{_element(bottom)}</mfrac>"
        case Script(base, script, raised):
            tag = "msup" if raised else "msub"
            index = words("T") if script == TRANSPOSED else script
            return f"<{tag}>{_element(base)}{_element(index)}</{tag}>"
        case Fenced(body, _, True):
            return _element(body)
        case Fenced(body, fences) if is_tall(body):
            return f"<mrow><mo>{fences[0]}</mo>{_element(body)}<mo>{fences[1]}</mo></mrow>"
        case Fenced(body, fences):
            return _element(row(Atom("mark", fences[0]), body, Atom("mark", fences[1])))
        case Binder(sign, below, True):
            return _element(row(Atom("mark", sign), below, words(": ")))
        case Binder(sign, below):
            operator = f'<mo form="prefix" rspace="0.17em">{sign.replace("Σ", "∑")}</mo>'
            return f"<munder>{operator}{_element(below)}</munder>"
        case Radical(body):
            return f"<msqrt>{_element(body)}</msqrt>"
        case Matrix(rows):
            return _table("matrix", rows)
        case Choice(then, condition, otherwise):
            cases = (then, row(words("if "), condition)), (otherwise, words("otherwise"))
            return _table("choice", cases)
    raise AssertionError(layout)


def _table(kind: str, rows: tuple[tuple[Layout, ...], ...]) -> str:
    # The style sheet draws the brackets: few phones have a font that can stretch them.
    cells = ("".join(f"<mtd>{_element(entry)}</mtd>" for entry in entries) for entries in rows)
    return f'<mtable class="{kind}">{"".join(f"<mtr>{line}</mtr>" for line in cells)}</mtable>'
