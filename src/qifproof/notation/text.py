"""Layouts as plain text."""

import re
from collections.abc import Iterable, Iterator
from textwrap import TextWrapper
from unicodedata import combining

from qifproof.notation.layout import (
    COMMA,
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
    parts_of,
)

_COLUMNS = 96
_TIES = re.compile(r"; base | [·▷‖|⊥] |(?:Σ|max|min)_\S+ |[=≤<≥>+−] ")
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
RAISED = str.maketrans("0123456789T", "⁰¹²³⁴⁵⁶⁷⁸⁹ᵀ")


def text(layout: Layout) -> str:
    match layout:
        case Atom("infix", sign):
            return f" {sign} "
        case Atom(_, characters):
            return ", " if layout == COMMA else characters
        case Row(parts):
            return "".join(map(text, parts))
        case Quotient(top, bottom):
            return f"{text(top)}/{text(bottom)}"
        case Script(base, Atom(_, index), raised):
            if "," in index:
                return f"{text(base)}[{index}]"
            return text(base) + index.translate(RAISED if raised else LOWERED)
        case Script(base, Fenced(_, _, True) as exponent, True):
            return f"{text(base)}^{text(exponent)}"
        case Script(base, script, raised):
            bare = len(parts_of(script)) == 1 and isinstance(parts_of(script)[0], Atom)
            index = text(script) if bare else f"{{{text(script)}}}"
            return f"{text(base)}{'^' if raised else '_'}{index}"
        case Binder(sign, below, True):
            return f"{sign}{text(below)}: "
        case Binder(sign, below):
            indices = text(below)
            return f"{sign}_{{{indices}}} " if len(parts_of(below)) > 1 else f"{sign}_{indices} "
        case Fenced(body, fences):
            return f"{fences[0]}{text(body)}{fences[1]}"
        case Radical(body):
            return f"√({text(body)})"
        case Matrix([(*names, head), *rows], True):
            cases = (f"{text(p)} at {_tuple(outcome)}" for *outcome, p in rows)
            return f"{text(head)}{_tuple(names)} = {', '.join(cases)}"
        case Matrix(rows):
            return f"[{'; '.join(', '.join(map(text, entries)) for entries in rows)}]"
        case Choice(then, condition, otherwise):
            return f"({text(then)} if {text(condition)}, else {text(otherwise)})"
    raise AssertionError(layout)


def _tuple(parts: Iterable[Layout]) -> str:
    return f"({','.join(map(text, parts))})"


def text_lines(lines: Iterable[Line]) -> list[str]:
    """The leads make a column, beside which long lines wrap. A final matrix is set in rows."""
    lines = list(lines)
    width = max((len(line.lead) for line in lines), default=0)
    return [written for line in lines for written in _line(line, width)]


def proof_lines(lines: Iterable[Line]) -> Iterator[str]:
    """A chain's relations stand in one column, if its first term is short enough for that."""
    column = 0
    for line in lines:
        start = (
            " " * column if line.goes_on else "  " * line.depth + f"{line.lead} " * bool(line.lead)
        )
        if not line.goes_on:
            before, relation = line.sides
            column = len(start + text(before)) + 1
            column = column if relation.parts and column <= _COLUMNS // 3 else len(start) + 2
        whole = start + text(line.formula).lstrip()
        why = f"({text(line.reason)})" if line.reason else ""
        if len(both := f"{whole}   {why}".rstrip()) <= _COLUMNS:
            yield both
        else:
            indent = 2 * line.depth if line.lead else column
            margin = " " * (max(2 * line.depth, min(indent, _COLUMNS - len(why) - 4)) + 4)
            *earlier, last = _wrapped(whole, margin)
            fits = len(both := f"{last}   {why}".rstrip()) <= _COLUMNS
            yield from (
                (*earlier, both) if fits else (*earlier, last, *_wrapped(margin + why, margin))
            )


def _wrapped(line: str, margin: str) -> list[str]:
    """No line ends inside π · C, or just after a Σ."""
    tied = _TIES.sub(lambda found: found[0].replace(" ", "\0"), line)
    wrapper = TextWrapper(
        _COLUMNS, subsequent_indent=margin, break_long_words=False, break_on_hyphens=False
    )
    return [part.replace("\0", " ") for part in wrapper.wrap(tied)]


def _line(line: Line, width: int) -> Iterator[str]:
    start = "  " * line.depth + (f"{line.lead:<{width}} " if width or line.lead else "")
    *before, last = parts_of(line.formula) or (line.formula,)
    if not isinstance(last, Matrix):
        whole, margin = start + text(line.formula).lstrip(), " " * (len(start) + 4)
        wrapper = TextWrapper(_COLUMNS, subsequent_indent=margin, break_long_words=False)
        yield from wrapper.wrap(whole) if width and len(whole) > _COLUMNS else [whole.rstrip()]
        return
    start += text(Row(tuple(before)))
    cells = [list(map(text, entries)) for entries in last.rows]
    widths = [max(map(_columns, column)) for column in zip(*cells, strict=True)]
    for index, entries in enumerate(cells):
        margin = " " * len(start) if index else start
        pairs = zip(entries, widths, strict=True)
        body = "   ".join(" " * (room - _columns(entry)) + entry for entry, room in pairs)
        yield margin + (body if last.has_heading else f"[ {body} ]")


def _columns(characters: str) -> int:
    """The hat of X̂ takes none."""
    return sum(not combining(character) for character in characters)
