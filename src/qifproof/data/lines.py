"""Accounting for a text file's lines: naming a bad one, and checking that none was lost."""

import csv
import re
from collections.abc import Collection, Mapping
from itertools import chain, islice

import duckdb

from qifproof.data import quoting
from qifproof.data.tally import Caveat
from qifproof.data.text import LONGEST_LINE, TOO_LONG, TextFile
from qifproof.errors import QifproofError

_NOT_CLOSED = "has a quote that is not closed; double each quote inside a value"


def _line_span(text: TextFile, record: int | None) -> tuple[int, int]:
    """The lines of the copy with this record, or else with the last one that can be reached."""
    start = end = 0
    usual_limit = csv.field_size_limit(LONGEST_LINE)
    with text.copy.open(encoding="utf-8") as file:
        reader = quoting.reader(file, text.header.delimiter, text.quotes)
        try:
            for _ in islice(reader, record):
                start, end = end, reader.line_num
        except csv.Error:
            start, end = end, reader.line_num
        finally:
            csv.field_size_limit(usual_limit)
    return start, end


def _refusal(text: TextFile, record: int | None, cause: str) -> str:
    # DuckDB numbers records, but an editor numbers lines, and a record may span several.
    start, end = _line_span(text, record)
    with text.copy.open(encoding="utf-8") as file:
        written = "".join(islice(file, start, end))
    advice = quoting.advice(written, text.quotes) if '"' in written else ""
    number, shown = text.header.last_line + start + 1, written.partition("\n")[0].strip()[:80]
    return f"{text.path}, line {number} ({shown!r}) {cause}{advice}"


def bad_line(text: TextFile, error: duckdb.Error) -> str | None:
    """The reader's complaint in the terms of the user's file, if it is about a line."""
    message = str(error)
    record = re.search(r"CSV Error on Line: (\d+)", message)
    if record is None:
        return None
    width, delimiter = len(text.header.names), text.header.delimiter
    fields = re.search(r"Expected Number of Columns: \d+ Found: (\d+)", message)
    if fields and int(fields[1]) < width:
        cause = f"has fewer fields than the header's {width}; complete or remove it"
    elif fields:
        cause = (
            f"has more fields than the header's {width}; quote values that hold {delimiter!r}; "
            f"if every row ends with a spare {delimiter!r}, add one to the header"
        )
    elif "unterminated quote" in message:
        cause = _NOT_CLOSED
    elif "Maximum line size" in message:
        cause = TOO_LONG
    else:
        cause = "cannot be read"
    return _refusal(text, int(record[1]), cause)


def check_lines(
    database: duckdb.DuckDBPyConnection,
    text: TextFile,
    rows: int,
    known: Mapping[int, Collection[str]],
) -> list[Caveat]:
    """Refuse lost lines, and check values that span lines. `known` is as in `check_records`."""
    if rows == text.filled_lines:
        return []
    fields = [f"f{k}" for k in range(len(text.header.names))]
    delimiter = text.header.delimiter
    spans = " OR ".join(f"contains({f}, chr(10))" for f in fields)
    may_be_rows = " OR ".join(
        f"(contains({f}, chr(10)) AND contains({f}, '{delimiter}'))" for f in fields
    )
    line_ends = f"regexp_extract_all(concat_ws(' ', {', '.join(fields)}), '\\n+')"
    query = f"SELECT sum(len({line_ends})), bool_or({may_be_rows}) FROM records WHERE {spans}"
    [(further_lines, has_suspects)] = database.execute(query).fetchall()
    # DuckDB drops a value whose quote is still open at the end of the file, without an error.
    if rows + (further_lines or 0) != text.filled_lines:
        raise QifproofError(_refusal(text, None, _NOT_CLOSED))
    if text.quotes is not None or not has_suspects:
        return []
    result = database.execute(f"FROM records WHERE {may_be_rows}")
    records = chain.from_iterable(iter(lambda: result.fetchmany(1000), []))
    return quoting.check_records(text.path, records, delimiter, known)


def check_unnamed(database: duckdb.DuckDBPyConnection, text: TextFile) -> list[Caveat]:
    """Doubt a value past the last name, since a spreadsheet pads the header to the widest row."""
    names = text.header.names
    last_named = max((at for at, name in enumerate(names) if name.strip()), default=len(names))
    filled = [f"trim(f{at}) <> ''" for at in range(last_named + 1, len(names))]
    if not filled:
        return []
    row = database.execute(f"FROM records WHERE {' OR '.join(filled)} LIMIT 1").fetchone()
    if row is None:
        return []
    shown = text.header.delimiter.join(row)[:80]
    return [
        Caveat(
            f"{text.path} has a value past its last named column, in {shown!r}, so that row may "
            "be shifted. If such values are only notes, pass --ignore-unnamed."
        )
    ]
