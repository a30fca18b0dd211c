"""What the entry of a measure says, and the forms that several share."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from qifproof.notation.layout import (
    COMMA,
    Atom,
    Fenced,
    Layout,
    Script,
    in_script,
    infix,
    joined,
    row,
    words,
)
from qifproof.notation.pieces import Binds, Piece

Arguments = Mapping[str, Piece]


class Measure(NamedTuple):
    """`stem` is the letter that it takes up, if any. Options that are not given are absent."""

    stem: str
    write: Callable[[Arguments], Piece]
    meaning: Callable[[Arguments], str]


COMBINED = {'"sum"': "sum", '"mean"': "mean"}
_SETTINGS = {"base": "base ", "outcome": "outcome ", "positive": "positive label "}
AGAINST = infix("‖")


def letter(text: str) -> Atom:
    return Atom("name", text)


def applied(head: Layout, given: Arguments, *names: str, between: Atom = COMMA) -> Piece:
    listed = joined(between, (given[name].layout for name in names))
    settings = (
        row(words(f"; {lead}"), given[n].layout) for n, lead in _SETTINGS.items() if n in given
    )
    return Piece(row(head, Fenced(row(listed, *settings))))


def marked(stem: str, below: Layout | None = None, above: Sequence[str] = ()) -> Layout:
    head: Layout = Script(letter(stem), below) if below else letter(stem)
    marks = joined(Atom("tight", ","), (Atom("tight" if len(m) == 1 else "name", m) for m in above))
    return Script(head, marks, raised=True) if above else head


def as_function(
    stem: str, meaning: str, head: Layout | None = None, between: Atom = COMMA
) -> Measure:
    def write(given: Arguments) -> Piece:
        operands = (name for name in given if name not in _SETTINGS)
        return applied(head or letter(stem), given, *operands, between=between)

    return Measure(stem, write, lambda given: meaning)


def as_operator(sign: str, meaning: str) -> Measure:
    def write(given: Arguments) -> Piece:
        operands = (each.within(Binds.POWER).layout for each in given.values())
        return Piece(joined(infix(sign), operands), Binds.SUM)

    return Measure("", write, lambda given: meaning)


def literal(piece: Piece) -> str:
    return piece.layout.text if isinstance(piece.layout, Atom) else ""


def indexed(stem: str, index: str, meaning: str, between: Atom = COMMA) -> Measure:
    """With the argument `index` as a subscript, as in D_α(p‖q)."""

    def write(given: Arguments) -> Piece:
        operands = (name for name in given if name not in (*_SETTINGS, index))
        head = marked(stem, row(in_script(given[index].layout)))
        return applied(head, given, *operands, between=between)

    return Measure(stem, write, lambda given: meaning)
