"""Opening a CSV or TSV file with DuckDB's strict reader.

The reader needs UTF-8, one kind of line end and no title, so it is given a copy of the rows.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

import duckdb

from qifproof.data import quoting
from qifproof.data.headers import Header, find_columns, find_header
from qifproof.data.quoting import Quotes
from qifproof.data.sources import pattern
from qifproof.errors import QifproofError

HEADER_WITHIN = 50
LONGEST_LINE = 2_000_000
_BLOCK = 1 << 16
_ENCODING_ADVICE = "save it as UTF-8, or name its encoding, as in --encoding cp1252 or utf-16"
TOO_LONG = f"is longer than {LONGEST_LINE:,} bytes; shorten it, or give a Parquet file"


@dataclass(frozen=True)
class TextFile:
    """`filled_lines` and `has_quotes` are about `copy`, which is the part below the header."""

    path: Path
    copy: Path
    header: Header
    quotes: Quotes | None
    filled_lines: int
    has_quotes: bool


def _blocks(path: Path, file: TextIO) -> Iterator[str]:
    """The text in whole lines: one at a time where the header may be, and then many."""
    lines = 0
    while block := file.read(0 if lines < HEADER_WITHIN else _BLOCK) + file.readline(LONGEST_LINE):
        lines += block.count("\n")
        if not block.endswith("\n"):
            # DuckDB has this limit too, but may skip a line that is longer than its buffer.
            if file.read(1):
                raise QifproofError(f"{path}, line {lines + 1} {TOO_LONG}")
            block += "\n"
        yield block


def _first_lines(path: Path, blocks: Iterator[str]) -> list[str]:
    lines = list(islice(blocks, HEADER_WITHIN))
    if not "".join(lines).strip():
        raise QifproofError(f"{path} is empty; it needs a row of column names, then the data")
    if "\0" in lines[0]:
        raise QifproofError(f"{path} is not UTF-8 text; {_ENCODING_ADVICE}")
    return [lines[0].removeprefix("\ufeff"), *lines[1:]]


def _check_top(
    path: Path, header: Header, wanted: Sequence[str], quotes: Quotes | None, *, is_last: bool
) -> None:
    """Refuse rows that would be lost above the header or inside it."""
    positions = [find_columns(path, header.names, name)[0] for name in wanted]
    for row in header.above:
        if len(row) == len(header.names) and all(row[at].strip() for at in positions):
            raise QifproofError(
                f"{path} has {header.delimiter.join(row)[:80]!r} above its header, which may be "
                "data; move it below the header, or remove it if it is a title"
            )
    lines = quoting.split_lines(header.names, header.delimiter)
    rows = [line for line in lines if len(line) >= len(header.names)]
    # A quote that is never closed takes in every line that was searched.
    if len(rows) > 1 and (quotes is None or is_last):
        confirm = "" if is_last else f"; {quoting.IF_MEANT}"
        raise QifproofError(
            f"{quoting.merged(path, rows, header.delimiter)}; {quoting.IF_PLAIN}{confirm}"
        )


def _write(blocks: Iterator[str], copy: Path, delimiter: str) -> tuple[int, bool]:
    """Write empty rows as empty lines. Give the number of other lines, and if any has a quote."""
    empty_row = re.compile(rf'\n(?:[^\S\n]|[{delimiter}]|" *")*+(?=\n)')
    filled_lines, has_quotes = 0, False
    try:
        with copy.open("w", encoding="utf-8", newline="") as file:
            for block in blocks:
                # A search that starts at a line end is several times faster than one with ^.
                cleared, empty_lines = empty_row.subn("\n", "\n" + block)
                file.write(cleared.removeprefix("\n"))
                filled_lines += block.count("\n") - empty_lines
                has_quotes |= '"' in cleared
    except OSError as error:
        raise QifproofError(
            f"cannot copy the data to {copy.parents[1]} ({error.strerror}); "
            "set TMPDIR to a folder with room for them, or give a Parquet file"
        ) from None
    return filled_lines, has_quotes


def copy_rows(
    path: Path, copy: Path, wanted: Sequence[str], encoding: str | None, quotes: Quotes | None
) -> TextFile:
    try:
        with path.open(encoding=encoding or "utf-8") as file:
            blocks = _blocks(path, file)
            top = _first_lines(path, blocks)
            header = find_header(path, top, wanted, quotes)
            _check_top(path, header, wanted, quotes, is_last=header.last_line == len(top))
            written = _write(chain(top[header.last_line :], blocks), copy, header.delimiter)
            return TextFile(path, copy, header, quotes, *written)
    except UnicodeError as error:
        problem = f"{path} is not {encoding or 'UTF-8'} text"
        if isinstance(error, UnicodeDecodeError):
            problem += f" (near {error.object[max(error.start - 20, 0) : error.end + 20]!r})"
        raise QifproofError(f"{problem}; {_ENCODING_ADVICE}") from None
    except LookupError:
        raise QifproofError(f"{encoding!r} is no text encoding; try cp1252 or utf-16") from None


def open_text(database: duckdb.DuckDBPyConnection, text: TextFile) -> None:
    """Make the view `records`. A query on it fails at a line that does not fit the header."""
    if duckdb.__version__.startswith(("0.", "1.")):
        raise QifproofError(
            f"DuckDB {duckdb.__version__} overlooks some surplus fields in CSV; "
            'run pip install "duckdb>=2.0.1"'
        )
    fields = [f"f{k}" for k in range(len(text.header.names))]
    quote, escape = quoting.marks(text.quotes)
    database.execute("SET VARIABLE file = ?", [pattern(text.copy)])
    # A surplus field is overlooked if it is null, so null is CR, which the copy never holds.
    # A parallel reader guesses where rows start, and may guess a line inside a quoted value.
    database.execute(f"""
        CREATE VIEW records AS
        FROM read_csv(
            getvariable('file'), auto_detect = false, header = false, hive_partitioning = false,
            compression = 'none', new_line = '\\n', delim = '{text.header.delimiter}',
            quote = '{quote}', escape = '{escape}', comment = '',
            columns = {dict.fromkeys(fields, "VARCHAR")}, max_line_size = {LONGEST_LINE},
            strict_mode = true, nullstr = chr(13), parallel = {not text.has_quotes})
    """)
