"""Layouts as LaTeX, for amsmath and amssymb. Formulas also suit a notebook."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from qifproof.notation.latex_characters import letters, math, words_in_math
from qifproof.notation.latex_prose import code, prose
from qifproof.notation.layout import (
    COMMA,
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
    joined,
    phrases,
    row,
    width,
    words,
)
from qifproof.notation.text import text

_BINDERS = {"Σ": r"\sum"}
# In characters.
_LINE_LENGTH, _WIDEST_DISPLAY, _LONGEST_TAG, _WIDEST_MATRIX = 60, 66, 70, 90
# The most that amsmath's matrices take.
_MOST_COLUMNS = 10


def latex(layout: Layout) -> str:
    match layout:
        case Atom("name", name) if len(letters(name.rstrip("′"))) > 1:
            return rf"\mathrm{{{math(name)}}}"
        case Atom("lemma", name):
            return rf"\mathtt{{{math(name)}}}"
        case Atom("words", sentence):
            return words_in_math(sentence)
        case Atom("infix", "|"):
            return r" \mid "
        case Atom("infix", sign):
            return f" {math(sign).strip()} "
        case Atom(_, characters):
            return math(characters)
        case Row(parts):
            return "".join(map(latex, parts)).replace("  ", " ")
        case Quotient(top, bottom):
            return rf"\frac{{{latex(top).strip()}}}{{{latex(bottom).strip()}}}"
        case Script(base, script, raised):
            index = r"\mathsf{T}" if script == TRANSPOSED else latex(script).strip()
            return f"{_base(base, raised)}{'^' if raised else '_'}{{{index}}}"
        case Fenced(body, _, True):
            return latex(body)
        case Fenced(body, fences):
            left, right = (r"\left", r"\right") if is_tall(body) else ("", "")
            opening, closing = map(math, fences)
            return f"{left}{opening}{latex(body).strip()}{right}{closing}"
        case Binder(sign, below, True):
            return rf"{math(sign)}{latex(below)}\colon "
        case Binder(sign, below):
            operator = _BINDERS.get(sign, rf"\operatorname*{{{sign}}}")
            return f"{operator}_{{{latex(below)}}} "
        case Radical(body):
            return rf"\sqrt{{{latex(body).strip()}}}"
        case Matrix(rows, True):
            heading, *lines = (" & ".join(map(latex, entries)) for entries in rows)
            columns, cases = "c" * (len(rows[0]) - 1) + "|c", r" \\[2pt] ".join(lines)
            return rf"\begin{{array}}[t]{{{columns}}} {heading} \\ \hline {cases} \end{{array}}"
        case Matrix(rows):
            return _matrix([list(map(latex, entries)) for entries in rows])
        case Choice(then, condition, otherwise):
            first = rf"{latex(then)} & \text{{if }} {latex(condition)}"
            second = rf"{latex(otherwise)} & \text{{otherwise}}"
            return rf"\left\{{\begin{{array}}{{ll}} {first} \\{{}} {second} \end{{array}}\right\}}"
    raise AssertionError(layout)


def _base(base: Layout, raised: bool) -> str:
    """A superscript stands above a subscript, as in ℒ_g^×. Any other second script needs braces."""
    written = latex(base).strip()
    match base:
        case Script(Atom(), _, False) if raised and "'" not in written:
            return written
        case Script() | Row((*_, Script())) | Row((*_, Script(), Atom("tight"))):
            return f"{{{written}}}"
    return written


def _matrix(rows: Sequence[Sequence[str]]) -> str:
    lines = [" & ".join(entries) for entries in rows]
    if (columns := len(rows[0])) <= _MOST_COLUMNS:
        body = r" \\ ".join(lines)
        return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
    # Without the braces, a bracket that opens a row would be read as an option.
    body = r" \\{} ".join(lines)
    return rf"\left[\begin{{array}}{{{'c' * columns}}} {body} \end{{array}}\right]"


def latex_lines(lines: Iterable[Line], environment: str = "aligned") -> str:
    body = " \\\\\n".join(written for line in lines for written in _wrapped(line))
    return f"\\begin{{{environment}}}\n{body}\n\\end{{{environment}}}"


def latex_proof(lines: Sequence[Line]) -> Iterator[str]:
    """A chain is a display, unless it is too wide for one. Any other line is a sentence."""
    starts = [index for index, line in enumerate(lines) if not line.goes_on]
    for start, end in pairwise([*starts, len(lines)]):
        chain = lines[start:end]
        left, right = (max(width(line.sides[side]) for line in chain) for side in (0, 1))
        is_display = chain[1:] or (not chain[0].lead and right)
        if is_display and right <= _WIDEST_DISPLAY and left <= _WIDEST_DISPLAY:
            yield _display(chain, left, right)
        else:
            yield from (_sentence(with_its_reason(line), line is chain[-1]) for line in chain)


def _display(chain: Sequence[Line], left: int, right: int) -> str:
    """A reason is a tag, which amsmath lowers if it must. A long first term has its own row."""
    first, rows = chain[0], []
    lead = rf"\text{{{prose(first.lead)}}}\quad " if first.lead else ""
    start = lead + latex(first.sides[0]).strip()
    if left + right + len(first.lead) > _WIDEST_DISPLAY:
        rows, start = [rf"& {start}"], ""
    for line in chain:
        stop = "." if line is chain[-1] else ""
        rows.append(f"{start} & {latex(line.sides[1]).strip()}{stop}".strip())
        if line.reason and width(line.reason) <= _LONGEST_TAG:
            rows[-1] += rf" \tag*{{({_in_text(line.reason)})}}"
        elif line.reason:
            rows.append(
                rf"& \tag*{{\parbox{{0.8\linewidth}}{{\raggedleft ({_in_text(line.reason)})}}}}"
            )
        start = ""
    body = " \\\\\n".join(rows)
    return f"\\begin{{align*}}\n{body}\n\\end{{align*}}"


def with_its_reason(line: Line) -> Line:
    why = row(words(" ("), line.reason, words(")")) if line.reason else row()
    return line._replace(
        formula=row(line.formula, why), reason=None, depth=line.depth + line.goes_on
    )


def _sentence(line: Line, ends: bool) -> str:
    written = f"{prose(line.lead)} " * bool(line.lead) + _in_text(line.formula) + "." * ends
    return rf"\par\noindent\hangindent={line.depth + 2}em\hspace*{{{line.depth}em}}{written}"


def _in_text(formula: Layout) -> str:
    """With its words set as text, so that LaTeX may break it anywhere."""
    written, parts = "", (part for phrase in _phrases(formula) for part in phrase.parts)
    for kind, run in groupby(parts, _kind_in_text):
        if kind:
            written += (prose if kind == "words" else code)(text(Row(tuple(run))))
        else:
            pieces = (r",\allowbreak " if part == COMMA else latex(part) for part in run)
            written += f"${''.join(pieces).replace('  ', ' ').strip()}$"
    return written


def _phrases(formula: Layout) -> Iterator[Row]:
    """A matrix that would run off the page is written as in text, [a, b; c, d], which can break."""
    parts: list[Layout] = []
    for part in (part for phrase in phrases(formula) for part in phrase.parts):
        if isinstance(part, Matrix) and not part.has_heading and width(part) > _WIDEST_MATRIX:
            rows = joined(words("; "), (joined(COMMA, entries) for entries in part.rows))
            parts += [Atom("mark", "["), rows, Atom("mark", "]")]
        else:
            parts.append(part)
    return phrases(row(*parts))


def _kind_in_text(layout: Layout) -> str:
    return layout.kind if isinstance(layout, Atom) and layout.kind in ("words", "lemma") else ""


def _wrapped(line: Line) -> Iterator[str]:
    indent = r"\quad " * line.depth
    start = (rf"{latex(Atom('words', line.lead))}\quad " if line.lead else "") + f"& {indent}"
    parts: list[Layout] = []
    for phrase in _phrases(line.formula):
        if parts and width(Row((*parts, phrase))) > _LINE_LENGTH:
            yield f"{start}{latex(Row(tuple(parts))).strip()} {{}}"
            start, parts = rf"& {indent}\qquad ", []
        parts.append(phrase)
    yield start + latex(Row(tuple(parts))).strip()
