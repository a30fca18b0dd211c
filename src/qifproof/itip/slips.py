"""An error that points at its place in the text."""

import unicodedata

from qifproof.errors import QifproofError

_AROUND = 48  # characters shown on each side of the place


def slip(text: str, position: int, message: str) -> QifproofError:
    before, after = text[:position], text[position:]
    before = "…" + before[-_AROUND:] if len(before) > _AROUND else before
    after = after[:_AROUND] + "…" if len(after) > _AROUND else after
    # A control character would move the terminal's cursor.
    shown = "".join(each if each.isprintable() else " " for each in before + after)
    indent = " " * sum(map(_columns, before))
    return QifproofError(f"{message}\n  {shown}\n  {indent}^")


def _columns(character: str) -> int:
    if unicodedata.combining(character):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
