"""A formula, with what its neighbours must know to bracket it."""

from enum import IntEnum, auto
from fractions import Fraction
from typing import NamedTuple

from qifproof.logic.operators import OPERATORS
from qifproof.notation.layout import (
    Atom,
    Binder,
    Fenced,
    Layout,
    Quotient,
    Script,
    infix,
    parts_of,
    row,
)


class Binds(IntEnum):
    """How tightly a formula holds together, from loose to tight."""

    IMPLICATION = auto()
    JUNCTION = auto()
    RELATION = auto()
    SUM = auto()
    NEGATIVE = auto()
    PRODUCT = auto()
    QUOTIENT = auto()
    POWER = auto()
    ATOM = auto()


class Piece(NamedTuple):
    """A factor needs no dot after it if it `ends_plain` and the next one `starts_plain`.

    A `partial` formula may divide by 0. The letter of an index has the `size` that it ranges over.
    `addends` are its terms, each with a coefficient; a number has no term. It is `substituted` if a
    factor 0 or 1 was left out of it, which comes of applying a formula to constants.

    `members` are the random variables or the events that it is made of, if it is one or a tuple.
    It has a `restriction` if it comes of `where=`. A proof's sum of just −a has a as `negated`.
    """

    layout: Layout
    binds: Binds = Binds.ATOM
    starts_plain: bool = False
    ends_plain: bool = False
    partial: bool = False
    size: Layout | None = None
    addends: "tuple[tuple[Fraction, Piece | None], ...]" = ()
    substituted: bool = False
    members: tuple[Layout, ...] = ()
    restriction: "Restriction | None" = None
    negated: "Piece | None" = None

    def within(self, binds: Binds) -> "Piece":
        return self if self.binds >= binds else self._bracketed()

    @property
    def ends_open(self) -> bool:
        """Whether a Σ, a max or a quantifier in it would take in whatever came next."""
        return any(isinstance(part, Binder) for part in parts_of(self.layout))

    def followed(self) -> "Piece":
        return self._bracketed() if self.ends_open else self

    def _bracketed(self) -> "Piece":
        return Piece(Fenced(self.layout), Binds.ATOM, True, True, self.partial)


class Restriction(NamedTuple):
    """Under one of these `binders`, a piece is its `body`, at the indices that meet the `guard`."""

    binders: tuple[str, ...]
    guard: Layout
    body: Piece


def named(name: Layout) -> Piece:
    stem = name.base if isinstance(name, Script) else name
    letter = isinstance(stem, Atom) and len(stem.text) == 1 and stem.text.isalpha()
    return Piece(name, Binds.ATOM, letter, letter)


def sign_of(op: str) -> Atom:
    return infix(OPERATORS[op].sign)


def as_factor(layout: Layout) -> Layout:
    """A quotient is bracketed even after a minus: −a/b·c could be −a/(b·c)."""
    *before, last = parts_of(layout)
    return row(*before, Fenced(last, inline_only=True)) if isinstance(last, Quotient) else layout
