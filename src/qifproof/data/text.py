"""Opening a CSV or TSV file as the DuckDB view `source`, and accounting for its lines."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from duckdb import DuckDBPyConnection

from qifproof.data import quoting
from qifproof.data.headers import Header, find_column, find_header
from qifproof.data.quoting import Quotes
from qifproof.data.sources import pattern
from qifproof.errors import QifproofError

HEADER_WITHIN = 50
MAX_ODD_LINES = 100_000
_LONGEST_LINE = 2_000_000
_BLOCK = 1 << 16
_ENCODING_ADVICE = "save it as UTF-8, or name its encoding, as in --encoding cp1252 or utf-16"


@dataclass(frozen=True)
class TextFile:
    """`lines` and `has_quotes` are about the part below the header."""

    path: Path
    header: Header
    positions: list[int]
    quotes: Quotes | None
    lines: int
    has_quotes: bool


def _first_lines(path: Path, file: TextIO) -> list[str]:
    lines = list(islice(iter(lambda: file.readline(_LONGEST_LINE), ""), HEADER_WITHIN))
    if not "".join(lines).strip():
        raise QifproofError(f"{path} is empty; it needs a row of column names, then the data")
    if "\0" in lines[0]:
        raise QifproofError(f"{path} is not UTF-8 text; {_ENCODING_ADVICE}")
    return [lines[0].removeprefix("\ufeff"), *lines[1:]]


def _check_top(
    path: Path, header: Header, positions: Sequence[int], quotes: Quotes | None, *, is_last: bool
) -> None:
    """Refuse rows that would be lost above the header or inside it."""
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


def _write(blocks: Iterator[str], copy: Path) -> tuple[int, bool]:
    """The number of lines written, and whether any has a quote."""
    lines, has_quotes, last = 0, False, "\n"
    try:
        with copy.open("w", encoding="utf-8", newline="") as file:
            for last in blocks:
                file.write(last)
                lines += last.count("\n")
                has_quotes |= '"' in last
    except OSError as error:
        raise QifproofError(
            f"cannot copy the data to {copy.parents[1]} ({error.strerror}); "
            "set TMPDIR to a folder with room for them, or give a Parquet file"
        ) from None
    return lines + (not last.endswith("\n")), has_quotes


def _copy_rows(
    path: Path, copy: Path, wanted: Sequence[str], encoding: str | None, quotes: Quotes | None
) -> TextFile:
    """Copy what is below the header as UTF-8 with one kind of line end, which DuckDB needs."""
    try:
        with path.open(encoding=encoding or "utf-8") as file:
            top = _first_lines(path, file)
            header = find_header(path, top, wanted, quotes)
            positions = [find_column(path, header.names, name) for name in wanted]
            _check_top(path, header, positions, quotes, is_last=header.last_line == len(top))
            blocks = chain(top[header.last_line :], iter(lambda: file.read(_BLOCK), ""))
            return TextFile(path, header, positions, quotes, *_write(blocks, copy))
    except UnicodeError as error:
        problem = f"{path} is not {encoding or 'UTF-8'} text"
        if isinstance(error, UnicodeDecodeError):
            problem += f" (near {error.object[max(error.start - 20, 0) : error.end + 20]!r})"
        raise QifproofError(f"{problem}; {_ENCODING_ADVICE}") from None
    except LookupError:
        raise QifproofError(f"{encoding!r} is no text encoding; try cp1252 or utf-16") from None


def open_text(
    database: DuckDBPyConnection,
    path: Path,
    wanted: Sequence[str],
    encoding: str | None,
    quotes: Quotes | None,
    scratch: Path,
) -> TextFile:
    """Lines that do not fit the header are left for `check_lines`."""
    copy = scratch / "rows.csv"
    text = _copy_rows(path, copy, wanted, encoding, quotes)
    fields = [f"f{k}" for k in range(len(text.header.names))]
    quote, escape = quoting.marks(quotes)
    database.execute("SET VARIABLE file = ?", [pattern(copy)])
    database.execute(f"""
        CREATE VIEW records AS
        SELECT coalesce(COLUMNS(*), '')
        FROM read_csv(
            getvariable('file'), auto_detect = false, header = false, hive_partitioning = false,
            compression = 'none', new_line = '\\n', delim = '{text.header.delimiter}',
            quote = '{quote}', escape = '{escape}', comment = '',
            columns = {dict.fromkeys(fields, "VARCHAR")},
            store_rejects = true, rejects_limit = {MAX_ODD_LINES})
    """)
    database.execute(f"""
        CREATE VIEW source AS
        SELECT {", ".join(f"f{at} AS c{k}" for k, at in enumerate(text.positions))} FROM records
        WHERE {" OR ".join(f"trim({field}) <> ''" for field in fields)}
    """)
    return text


def check_lines(database: DuckDBPyConnection, text: TextFile) -> None:
    """Refuse the file if reading it left out any line but an empty one."""
    query = "SELECT line, error_type, csv_line FROM reject_errors ORDER BY line, error_type DESC"
    rejected = database.execute(query).fetchall()
    path, header = text.path, text.header
    expected = f"than the header's {len(header.names)}"
    causes = {
        "MISSING COLUMNS": f"has fewer fields {expected}; complete or remove it",
        "TOO MANY COLUMNS": f"has more fields {expected}; quote values with {header.delimiter!r}",
        "UNQUOTED VALUE": "has a quote that is not closed; double each quote inside a value",
    }
    for number, kind, line in rejected:
        # For an open quote, DuckDB may give a part of the record that does not show it.
        is_open = kind == "UNQUOTED VALUE"
        if is_open or line.replace(header.delimiter, "").strip():
            advice = quoting.advice(line, text.quotes) if is_open or '"' in line else ""
            cause = causes.get(kind, f"cannot be read ({kind.lower()})")
            raise QifproofError(
                f"{path}, line {header.last_line + number} ({line.strip()[:80]!r}) {cause}{advice}"
            )
    if len(rejected) >= MAX_ODD_LINES:
        raise QifproofError(f"{path} has too many lines that hold only spaces; remove them")


def check_merges(
    database: DuckDBPyConnection, text: TextFile, rows: int, values: Sequence[Collection[str]]
) -> list[str]:
    """Warnings or a refusal, if quotes may have merged rows. `values` are those of each column."""
    if rows == text.lines or not text.has_quotes or text.quotes in ("double", "none"):
        return []
    fields = (f"f{k}" for k in range(len(text.header.names)))
    delimiter = text.header.delimiter
    spans = (f"(contains({f}, chr(10)) AND contains({f}, '{delimiter}'))" for f in fields)
    result = database.execute(f"FROM records WHERE {' OR '.join(spans)}")
    records = chain.from_iterable(iter(lambda: result.fetchmany(1000), []))
    known = {at: set(found) - {""} for at, found in zip(text.positions, values, strict=False)}
    return quoting.check_records(text.path, records, delimiter, known, text.quotes)
