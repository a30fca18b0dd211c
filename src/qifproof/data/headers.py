"""Finding columns by name, and the row of a text file that holds the names."""

import contextlib
import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from qifproof.data import quoting
from qifproof.data.quoting import Quotes
from qifproof.data.spelling import folded
from qifproof.data.tally import listing
from qifproof.errors import QifproofError

DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Header:
    names: list[str]
    delimiter: str
    above: list[list[str]]
    last_line: int


def _matches(name: str, present: Sequence[str]) -> list[int]:
    """The columns of exactly this name, or else those that differ only in case or spaces."""
    exact = [at for at, other in enumerate(present) if other.strip() == name.strip()]
    return exact or [at for at, other in enumerate(present) if folded(other) == folded(name)]


def find_columns(path: Path, present: Sequence[str], name: str) -> list[int]:
    """The positions of the one or more columns with this name."""
    found, names = _matches(name, present), [other.strip() for other in present]
    if not found:
        raise QifproofError(f"{path} has no column {name!r}; it has {listing(names, 200)}")
    candidates = dict.fromkeys(names[at] for at in found)
    if len(candidates) > 1:
        raise QifproofError(
            f"{name!r} may mean any of the columns {listing(candidates)} of {path}; "
            "write the name exactly as the file does"
        )
    return found


def _possible_headers(lines: Sequence[str], quotes: Quotes | None) -> Iterator[Header]:
    for delimiter in DELIMITERS:
        reader = quoting.reader(lines, delimiter, quotes)
        rows: list[list[str]] = []
        # With the wrong delimiter, a long line is one field, which may be more than `csv` takes.
        with contextlib.suppress(csv.Error):
            for names in reader:
                yield Header(names, delimiter, rows.copy(), reader.line_num)
                rows.append(names)


def find_header(
    path: Path, lines: Sequence[str], wanted: Sequence[str], quotes: Quotes | None
) -> Header:
    """The first row that holds the names asked for, which also tells the delimiter."""
    closest = []
    for header in _possible_headers(lines, quotes):
        found = sum(bool(_matches(name, header.names)) for name in wanted)
        if found == len(wanted):
            return header
        closest.append(((found, sum(bool(name.strip()) for name in header.names)), header))
    if not closest:
        raise QifproofError(f"{path} is not a table; give a CSV, TSV or Parquet file")
    return max(closest, key=lambda pair: pair[0])[1]
