"""Layouts as MathML, which browsers typeset with no script and no network."""

import re
from functools import partial
from html import escape
from itertools import chain
from unicodedata import normalize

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
    parts_of,
    phrases,
    row,
    width,
    words,
)

# In characters: what a phone has room for beside a line's first word.
_WIDEST = 20
_SCRIPT_SIZE = 0.7
_INFIX = '<mo form="infix">'
_NO_BREAK_SPACE = "\u00a0"
# Fonts have no italic Ŷ, so the accent is set above an italic Y.
_ACCENTS = {"\u0302": "^", "\u0303": "~", "\u0304": "¯"}
_ACCENTED = re.compile(f"([A-Za-z])([{''.join(_ACCENTS)}])")


def mathml(layout: Layout) -> str:
    """An element for each phrase, since browsers break no line inside one.

    Phrases are grouped in clauses, so that a line breaks at "and" sooner than at "=". A clause of
    words alone is plain text. The page's style sheet sets `math-style: normal`.
    """
    found = []
    for clause in _clauses(layout):
        parts = [part for phrase in clause for part in phrase.parts]
        said = [part.text for part in parts if isinstance(part, Atom) and part.kind == "words"]
        found.append(escape("".join(said)) if len(said) == len(parts) else _clause(clause, _WIDEST))
    return "".join(found)


def _nested(layout: Layout, widest: float) -> str:
    return "".join(_clause(clause, widest) for clause in _clauses(layout))


def _clauses(layout: Layout) -> list[list[Row]]:
    clauses: list[list[Row]] = [[]]
    for phrase in chain.from_iterable(map(_at_underscores, phrases(layout))):
        clauses[-1].append(phrase)
        last = phrase.parts[-1]
        if isinstance(last, Atom) and (last.kind == "words" or last.text in "∧∨⇒⇔"):
            clauses.append([])
    return [clause for clause in clauses if clause]


def _clause(clause: list[Row], widest: float) -> str:
    elements = [element for phrase in clause for element in _breakable(phrase, widest)]
    is_one_formula = len(elements) == 1 and elements[0].startswith("<math>")
    return elements[0] if is_one_formula else _box("clause", *elements)


def _box(kind: str, *content: str) -> str:
    return f'<span class="{kind}">{"".join(content)}</span>'


def _breakable(layout: Layout, widest: float) -> list[str]:
    """What is too wide for one element is taken apart, into boxes of HTML that can wrap."""
    within = partial(_nested, widest=widest)
    match layout if _extent(layout) > widest else None:
        case Row(parts):
            runs: list[list[Layout]] = [[]]
            for part in parts:
                if runs[-1] and _extent(Row((*runs[-1], part))) > widest:
                    runs.append([])
                runs[-1].append(part)
            cut = (Row(tuple(run)) if run[1:] else run[0] for run in runs)
            return [element for part in cut for element in _breakable(part, widest)]
        case Atom("words", said):
            return [_box("words", escape(said))]
        case Quotient(top, bottom):
            return [_box("fraction", _box("above", within(top)), _box("below", within(bottom)))]
        case Choice(then, condition, otherwise):
            cases = row(then, words(" if "), condition), row(otherwise, words(" otherwise"))
            return [_box("choice", *(_box("case", within(case)) for case in cases))]
        case Matrix(rows, has_heading):
            lines = (
                _box("cells", *(_box("cell", _nested(e, widest / len(entries))) for e in entries))
                for entries in rows
            )
            return [_box("outcomes" if has_heading else "matrix", *lines)]
        case Fenced(body, _, True):
            return [within(body)]
        case Fenced(body, fences):
            return [within(row(Atom("mark", fences[0]), body, Atom("mark", fences[1])))]
        case Binder(sign, below, True):
            return [within(row(Atom("mark", sign), below, words(": ")))]
        case Binder(sign, below):
            return [*_breakable(Atom("name", sign), widest), _box("subscript", within(below))]
        case Radical(body):
            return [within(row(Atom("mark", "√"), Fenced(body)))]
        case Script(base, script, raised) if _SCRIPT_SIZE * width(script) > widest:
            kind = "superscript" if raised else "subscript"
            return [*_breakable(base, widest), _box(kind, within(script))]
        case Script(base, script, raised) if _extent(base) > 2:
            return [*_breakable(base, widest), *_breakable(Script(Row(()), script, raised), widest)]
    # Firefox gives a sign no space if it stands alone.
    filler = "<mi></mi>" * (isinstance(layout, Atom) and layout.kind == "infix")
    return [f"<math>{_in_a_row(parts_of(layout))}{filler}</math>"]


def _extent(layout: Layout) -> float:
    """As `width`, with scripts at their smaller size."""
    match layout:
        case Row(parts):
            return sum(map(_extent, parts))
        case Script(base, script):
            return _extent(base) + _SCRIPT_SIZE * width(script)
        case Fenced(body) | Radical(body):
            return _extent(body) + 1.5
        case Quotient(top, bottom):
            return max(_extent(top), _extent(bottom))
        case Matrix(rows):
            return sum(max(map(_extent, column)) + 1.5 for column in zip(*rows, strict=True))
        case Choice(then, condition, otherwise):
            return max(_extent(then), _extent(otherwise)) + max(_extent(condition) + 3, 9) + 3
    return width(layout)


def _at_underscores(phrase: Row) -> list[Row]:
    """The name of a lemma can be wider than a phone."""
    first, *rest = phrase.parts
    if not (isinstance(first, Atom) and first.kind == "name" and len(first.text) > 20):
        return [phrase]
    *leading, last = (Atom("name", part) for part in re.split(r"(?<=\w_)(?=\w\w)", first.text))
    return [*map(row, leading), row(last, *rest)]


def _in_a_row(parts: tuple[Layout, ...]) -> str:
    """Only at either end would a browser take a sign for a prefix or a postfix."""
    elements = list(map(_element, parts))
    for place in range(1, len(elements) - 1):
        if elements[place].startswith(_INFIX):
            elements[place] = "<mo>" + elements[place].removeprefix(_INFIX)
    return "".join(elements)


def _element(layout: Layout) -> str:
    match layout:
        case Atom("name", name) if accented := _ACCENTED.fullmatch(normalize("NFD", name)):
            letter, accent = accented[1], _ACCENTS[accented[2]]
            return f'<mover accent="true"><mi>{letter}</mi><mo>{accent}</mo></mover>'
        case Atom("name", name):
            return f"<mi>{escape(name)}</mi>"
        case Atom("number", digits):
            return f"<mn>{escape(digits)}</mn>"
        case Atom("words", sentence):
            return f"<mtext>{escape(sentence).replace(' ', _NO_BREAK_SPACE)}</mtext>"
        case Atom("infix", sign) | Atom("mark", "," | "·" as sign):
            return f"{_INFIX}{escape(sign)}</mo>"
        case Atom(_, "(" | ")" | "[" | "]" as bracket):
            return f'<mo stretchy="false">{bracket}</mo>'
        case Atom(_, mark):
            return f'<mo stretchy="false" lspace="0" rspace="0">{escape(mark)}</mo>'
        case Row(parts):
            return f"<mrow>{_in_a_row(parts)}</mrow>"
        case Quotient(top, bottom):
            return f"<mfrac>{_element(top)}{_element(bottom)}</mfrac>"
        case Script(Script(base, below, False), Row() as above, True):
            return f"<msubsup>{_element(base)}{_element(below)}{_element(above)}</msubsup>"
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
        case Matrix(rows, has_heading):
            return _table("outcomes" if has_heading else "matrix", rows)
        case Choice(then, condition, otherwise):
            cases = (then, row(words("if "), condition)), (otherwise, words("otherwise"))
            return _table("choice", cases)
    raise AssertionError(layout)


def _table(kind: str, rows: tuple[tuple[Layout, ...], ...]) -> str:
    # The style sheet draws the brackets: few phones have a font that can stretch them.
    cells = ("".join(f"<mtd>{_element(entry)}</mtd>" for entry in entries) for entries in rows)
    return f'<mtable class="{kind}">{"".join(f"<mtr>{line}</mtr>" for line in cells)}</mtable>'
