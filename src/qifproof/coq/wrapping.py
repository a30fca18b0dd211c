"""Breaks the long lines of Coq that people read."""

from functools import partial
from typing import NamedTuple

WIDTH = 100
# The signs after which a line may break, from the loosest.
_BREAKS = (
    (",", " ->", ";"),
    (" /\\", " \\/"),
    ("=", " <", " >", " <>"),
    (" +", " -"),
    (" *", " /", "=>", "R)"),
)
_CONTINUATION = "  "


class _Cost(NamedTuple):
    """Of breaking a line at a space. The earlier fields matter more."""

    after_no_sign: bool
    open_brackets: int
    tightness: int
    remaining: int


def wrapped(line: str, indent: str = "") -> str:
    """A long line breaks where the fewest brackets are open, and there at the loosest sign."""
    text = line.lstrip()
    indent += " " * (len(line) - len(text))
    lines: list[str] = []
    room = WIDTH - len(indent)
    while len(text) > room and (cut := _best_break(text, room)) is not None:
        lines.append(text[:cut])
        text = text[cut + 1 :]
        room = WIDTH - len(indent + _CONTINUATION)
    return indent + f"\n{indent}{_CONTINUATION}".join([*lines, text])


def _best_break(text: str, room: int) -> int | None:
    """A space in the last two thirds of the room, or else the first one beyond it."""
    spaces = [k for k in range(room // 3, room) if text[k] == " "]
    if spaces:
        return min(spaces, key=partial(_cost, text))
    return text.index(" ", room) if " " in text[room:] else None


def _cost(text: str, space: int) -> _Cost:
    before = text[:space]
    depth = sum(map(before.count, "([{")) - sum(map(before.count, ")]}"))
    for tightness, signs in enumerate(_BREAKS):
        if before.endswith(signs):
            return _Cost(False, depth, tightness, len(text) - space)
    return _Cost(True, depth, len(_BREAKS), len(text) - space)
