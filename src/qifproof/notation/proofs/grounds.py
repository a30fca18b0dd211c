"""Why a fact may be used, and how a line of a proof says so."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from qifproof.notation.layout import (
    COMMA,
    Layout,
    joined,
    listed,
    parts_of,
    row,
    sentence,
    width,
    words,
)
from qifproof.notation.text import text


class Kind(IntEnum):
    """In the order in which a reason lists them."""

    LEMMA = auto()
    GIBBS = auto()
    LAW = auto()
    CLAUSE = auto()
    LABEL = auto()
    GIVEN = auto()
    DEFINITION = auto()
    SUMMED = auto()
    WHOLE = auto()
    DOMAIN = auto()
    CONVEXITY = auto()
    SIGN = auto()
    ASIDE = auto()


class Ground(NamedTuple):
    """It is written only if it is printed, since that may call for a definition.

    `GIBBS` is what that inequality is applied to. `SUMMED` is the letter of an index that is
    summed over, and a `WHOLE` is what sums to 1.
    A `CLAUSE` states a function's law. A `DOMAIN`, a `CONVEXITY` and a `SIGN` are clauses too.
    A `SIGN` or an `ASIDE` is said only for want of others.
    Where there are many clauses, those with a `family` are known by that alone.
    """

    kind: Kind
    write: Callable[[], Layout]
    family: str = ""


Grounds = tuple[Ground, ...]
# More than these are not listed.
_MOST_DEFINITIONS, _MOST_CLAUSES, _MOST_SIGNS = 3, 2, 1


def said(kind: Kind, phrase: str) -> Grounds:
    return (Ground(kind, lambda: sentence(phrase)),)


SIDE_CONDITIONS = said(Kind.ASIDE, "the side conditions")


def has(grounds: Grounds, kind: Kind) -> bool:
    return any(ground.kind == kind for ground in grounds)


def united(each: Iterable[Grounds]) -> Grounds:
    return tuple(dict.fromkeys(ground for grounds in each for ground in grounds))


def reason(grounds: Grounds) -> Layout:
    """By this and that, as this holds."""

    def of(*kinds: Kind) -> list[Layout]:
        chosen = (ground for kind in kinds for ground in grounds if ground.kind == kind)
        return list(dict.fromkeys(ground.write() for ground in chosen))

    if len(of(Kind.CLAUSE)) > _MOST_CLAUSES:
        grounds = united(said(Kind.LAW, g.family) if g.family else (g,) for g in grounds)
    by, defined = of(Kind.LEMMA, Kind.LAW, Kind.LABEL, Kind.GIVEN), of(Kind.DEFINITION)
    if pairs := of(Kind.GIBBS):
        by.insert(0, row(sentence("Gibbs's inequality "), joined(words(", "), pairs)))
    if by and (letters := of(Kind.SUMMED)):
        by = [row(listed(by), sentence(" summed over "), joined(COMMA, letters))]
    if len(defined) > _MOST_DEFINITIONS:
        by.append(sentence("the definitions"))
    elif defined:
        by.append(row(sentence(f"the definition{'s' * bool(defined[1:])} of "), listed(defined)))
    since = of(Kind.CLAUSE, Kind.DOMAIN)
    if wholes := sorted(of(Kind.WHOLE), key=width):
        since.append(row(listed(wholes), sentence(f" sum{'s' * (not wholes[1:])} to 1")))
    since += of(Kind.CONVEXITY)
    if not (by or since):
        since = of(Kind.SIGN)
        if len(since) > _MOST_SIGNS:
            return sentence("by the signs of the factors")
        by = [] if since else of(Kind.ASIDE) or [words("algebra")]
    parts = [words("by "), listed(by)] if by else []
    return row(*parts, *([words(", as " if by else "as "), _clauses(since)] if since else []))


def _clauses(each: Sequence[Layout]) -> Layout:
    """A clause with a comma of its own is set off by semicolons."""
    has_a_comma = any(
        text(part).endswith(", ") and part != COMMA for c in each for part in parts_of(c)
    )
    return joined(words("; "), each) if has_a_comma else listed(each)
