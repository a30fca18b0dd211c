"""Formulas as trees of symbols, fractions and matrices, apart from any output format."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from qifproof.kernel.tables import Table

# Letters with no Latin look-alike. Unicode spells λ "lamda".
GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδεζηθικλμνξπρστυφχψω"
}
GREEK |= {name.title(): GREEK[name].upper() for name in GREEK if GREEK[name] in "γδθλξπσφψω"}


@dataclass(frozen=True)
class Atom:
    """An "infix" sign has space around it, a "mark" has none, and "words" are prose.

    A "tight" sign is one among indices, where no line may break. A "lemma" is the id of a claim.
    """

    kind: Literal["name", "number", "infix", "mark", "tight", "words", "lemma"]
    text: str


@dataclass(frozen=True)
class Row:
    parts: tuple[Layout, ...]


@dataclass(frozen=True)
class Quotient:
    top: Layout
    bottom: Layout


@dataclass(frozen=True)
class Script:
    """A subscript, or a superscript if `raised`."""

    base: Layout
    script: Layout
    raised: bool = False


@dataclass(frozen=True)
class Fenced:
    """Brackets. If `inline_only`, they are needed only where a fraction is written with /."""

    body: Layout
    fences: str = "()"
    inline_only: bool = False


@dataclass(frozen=True)
class Radical:
    """A square root."""

    body: Layout


@dataclass(frozen=True)
class Matrix:
    """One that `has_heading` is a table, whose first row names the columns."""

    rows: tuple[tuple[Layout, ...], ...]
    has_heading: bool = False


@dataclass(frozen=True)
class Choice:
    then: Layout
    condition: Layout
    otherwise: Layout


@dataclass(frozen=True)
class Binder:
    """Σ, max or the like, with its indices `below` it; those of a `quantifier` follow it."""

    sign: str
    below: Layout
    quantifier: bool = False


Layout = Atom | Row | Quotient | Script | Fenced | Radical | Matrix | Choice | Binder

MINUS, COMMA, EQUALS = Atom("mark", "−"), Atom("mark", ","), Atom("infix", "=")
_RELATIONS = [Atom("infix", sign) for sign in "=≤<≥>"]
INDICATOR = Atom("name", "𝟙")
TRANSPOSED = Atom("number", "T")


class Line(NamedTuple):
    """A formula after a word or two, such as "assume". `depth` indents it.

    A line of a proof has a `reason`. If it starts with a relation, it goes on from the line above.
    """

    lead: str
    formula: Layout
    depth: int = 0
    reason: Layout | None = None

    @property
    def sides(self) -> tuple[Row, Row]:
        """What comes before its first relation, and the rest."""
        parts = parts_of(self.formula)
        place = next((k for k, part in enumerate(parts) if part in _RELATIONS), len(parts))
        return Row(parts[:place]), Row(parts[place:])

    @property
    def goes_on(self) -> bool:
        return not self.sides[0].parts


def row(*parts: Layout) -> Row:
    return Row(tuple(p for part in parts for p in parts_of(part)))


def parts_of(layout: Layout) -> tuple[Layout, ...]:
    return layout.parts if isinstance(layout, Row) else (layout,)


def joined(separator: Atom, parts: Iterable[Layout]) -> Row:
    return row(*[piece for part in parts for piece in (separator, part)][1:])


def infix(text: str) -> Atom:
    return Atom("infix", text)


def words(text: str) -> Atom:
    return Atom("words", text)


def sentence(text: str) -> Row:
    """Words between which a line may break."""
    return Row(tuple(map(words, re.split("(?<=[^ ] )", text))))


def listed(phrases: Sequence[Layout]) -> Layout:
    """A, B and C."""
    parts = [part for phrase in phrases[:-1] for part in (phrase, words(", "))]
    return row(*parts[:-1], *[words(" and ")] * bool(parts), *phrases[-1:])


def number(value: Fraction | int | str) -> Layout:
    """A rational, or a decimal that starts with ≈."""
    if isinstance(value, str) and value.startswith("≈"):
        return Atom("number", value[1:].replace("-", "−") + "…")
    exact = Fraction(value)
    top, bottom = (Atom("number", str(abs(part))) for part in exact.as_integer_ratio())
    size = top if exact.denominator == 1 else Quotient(top, bottom)
    return row(MINUS, size) if exact < 0 else size


def symbol(name: str) -> Layout:
    """`alpha` is α, and `p0` and `p_0` are p₀. Longer names stay as they are."""
    stem, index = name.removesuffix("_") if name == "lambda_" else name, ""
    if match := re.fullmatch(r"([^\W\d_]+)_?([0-9]+)", name):
        stem, index = match.groups()
    letter = GREEK.get(stem, stem)
    if len(letter) > 1:
        return Atom("name", name)
    return Script(Atom("name", letter), Atom("number", index)) if index else Atom("name", letter)


def table(shape: Sequence[int], entries: Sequence[Layout]) -> Layout:
    """A row, a matrix, or a list of matrices. A matrix of one row is [[a, b]], unlike a prior."""
    single = len(shape) > 1 and shape[0] == 1
    if single or len(shape) > 2:
        size = len(entries) // shape[0]
        layers = (table(shape[1:], entries[i : i + size]) for i in range(0, len(entries), size))
        return Fenced(joined(COMMA, layers), "[]" if single else "()")
    starts = range(0, len(entries), shape[-1])
    return Matrix(tuple(tuple(entries[start : start + shape[-1]]) for start in starts))


def value(given: Any) -> Layout:
    """A number, or a table of numbers."""
    if isinstance(given, Table):
        return table(given.shape, [number(entry) for entry in given.entries])
    return number(given)


def in_script(layout: Layout) -> Layout:
    """As it is written small: a fraction with a stroke, and no space around + and −."""
    match layout:
        case Row(parts):
            return row(*map(in_script, parts))
        case Quotient(Fenced(Row((Atom("mark", "−"), Atom())) as negative, _, True), bottom):
            return in_script(Quotient(negative, bottom))
        case Quotient(top, bottom):
            return row(in_script(top), Atom("tight", "/"), in_script(bottom))
        case Fenced(body, fences):
            return Fenced(in_script(body), fences)
        case Atom("infix", "+" | "−" as sign):
            return Atom("tight", sign)
    return layout


def to_the(base: Layout, exponent: Layout) -> Layout:
    """In plain text, an exponent of more than one symbol needs brackets."""
    first, *rest = parts_of(small := in_script(exponent))
    is_bare = isinstance(first, Atom) and not rest
    return Script(base, row(small) if is_bare else Fenced(small, inline_only=True), raised=True)


def is_tall(layout: Layout) -> bool:
    match layout:
        case Row(parts):
            return any(map(is_tall, parts))
        case Fenced(inner) | Script(inner) | Radical(inner):
            return is_tall(inner)
        case Binder(_, _, quantifier):
            return not quantifier
    return not isinstance(layout, Atom)


def phrases(layout: Layout) -> Iterator[Row]:
    """The formula, cut where a line may break: after signs, commas and words."""
    phrase: list[Layout] = []
    for part in _opened(layout):
        phrase.append(part)
        if isinstance(part, Atom) and (part.kind in ("infix", "words") or part == COMMA):
            yield Row(tuple(phrase))
            phrase = []
    if phrase:
        yield Row(tuple(phrase))


def _opened(layout: Layout) -> Iterator[Layout]:
    for part in parts_of(layout):
        if isinstance(part, Fenced) and not part.inline_only and _may_break(part.body):
            yield Atom("mark", part.fences[0])
            yield from _opened(part.body)
            yield Atom("mark", part.fences[1])
        else:
            yield part


def _may_break(body: Layout) -> bool:
    """Brackets that stretch around a fraction must stay together, unless their body is long."""
    return len(parts_of(body)) > 1 and width(body) > (24 if is_tall(body) else 8)


def width(layout: Layout) -> int:
    """Roughly, in characters."""
    match layout:
        case Atom(kind, characters):
            return len(characters) + 2 * (kind == "infix")
        case Row(parts):
            return sum(map(width, parts))
        case Quotient(top, bottom):
            return max(width(top), width(bottom))
        case Fenced(inner) | Script(inner) | Radical(inner):
            return width(inner) + 2
        case Binder(sign, below):
            return max(len(sign), width(below)) + 1
        case Matrix(rows):
            return max(sum(width(entry) + 2 for entry in entries) for entries in rows)
    return max(width(layout.then), width(layout.otherwise)) + width(layout.condition)
