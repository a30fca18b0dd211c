"""How a file quotes its values, and whether a pair of stray quotes has made one value of rows."""

import csv
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from qifproof.data.tally import Caveat, listing
from qifproof.errors import QifproofError

if TYPE_CHECKING:
    from _csv import Reader

Quotes = Literal["double", "backslash", "none"]
IF_PLAIN = "if quotes in this file are ordinary characters, pass --quotes none"
IF_MEANT = "if the value does span lines, pass --quotes double"


def marks(quotes: Quotes | None) -> tuple[str, str]:
    """The character that encloses a value, and the one that escapes it."""
    return {"double": ('"', '"'), "backslash": ('"', "\\"), "none": ("", "")}[quotes or "double"]


def reader(lines: Iterable[str], delimiter: str, quotes: Quotes | None) -> "Reader":
    quote, escape = marks(quotes)
    return csv.reader(
        lines,
        delimiter=delimiter,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quote else csv.QUOTE_NONE,
        escapechar=None if escape == quote else escape,
    )


def advice(line: str, quotes: Quotes | None) -> str:
    """The option that may mend a line with a quote, as the end of a message."""
    if quotes == "none":
        return "; if quotes enclose values in this file, leave out --quotes none"
    if '\\"' in line and quotes != "backslash":
        return '; if this file writes a quote inside a value as \\", pass --quotes backslash'
    return f"; {IF_PLAIN}"


def split_lines(record: Sequence[str], delimiter: str) -> list[list[str]]:
    """The fields that each line of a record would have, were its quotes stray."""
    lines: list[list[str]] = [[]]
    for value in record:
        if "\n" in value:
            first, *others = [line.split(delimiter) for line in value.split("\n")]
            lines[-1] += first
            lines += others
        else:
            lines[-1].append(value)
    return lines


def merged(path: Path, rows: Sequence[Sequence[str]], delimiter: str) -> str:
    shown = listing((delimiter.join(row)[:80] for row in rows), 2)
    return f"{path} has a quoted value that spans lines which look like rows ({shown})"


def _known_rows(
    lines: Sequence[list[str]], width: int, known: Mapping[int, Collection[str]]
) -> list[list[str]]:
    """Two or more lines that hold known values where a row would, if there are such."""
    # A line with too few fields is a row only if every column says so.
    rows = [
        line for line in lines if len(line) >= width or all(line[at] in known[at] for at in known)
    ]
    for at, values in known.items():
        # Delimiters in the text shift the fields after it, so count from the right as well.
        found = [r for r in rows if r[at] in values or (len(r) > width and r[at - width] in values)]
        if len(found) > 1:
            return found
    return []


def check_records(
    path: Path,
    records: Iterable[Sequence[str]],
    delimiter: str,
    known: Mapping[int, Collection[str]],
) -> list[Caveat]:
    """Refuse a record whose lines read as rows, and doubt those that may.

    Prose may have as many commas as a row, but seldom with a group or a class in its place.
    `known` has the values that were counted, by the position of their column.
    """
    doubts: list[Caveat] = []
    last = max(known)
    for record in records:
        lines = [line for line in split_lines(record, delimiter) if len(line) > last]
        if len(lines) < 2:
            continue
        if rows := _known_rows(lines, len(record), known):
            raise QifproofError(f"{merged(path, rows, delimiter)}; {IF_PLAIN}; {IF_MEANT}")
        rows = [
            line
            for line in lines
            if len(line) == len(record) or any(line[at] in known[at] for at in known)
        ]
        if len(rows) > 1 and not doubts:
            problem = f"{merged(path, rows, delimiter)}. Such lines count as one row"
            doubts.append(Caveat(f"{problem}; {IF_PLAIN}; {IF_MEANT}."))
    return doubts
