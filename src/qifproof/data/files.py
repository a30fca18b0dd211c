"""Counting a file with DuckDB, which streams it, so that it may be larger than memory."""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from operator import contains
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import duckdb

from qifproof.data.lines import bad_line, check_lines, check_unnamed
from qifproof.data.quoting import Quotes
from qifproof.data.sources import is_parquet, open_parquet, select_columns
from qifproof.data.spelling import folded
from qifproof.data.tally import (
    FIRST_ROWS,
    MAX_CELLS,
    Caveat,
    Columns,
    Count,
    limit_cells,
    parse_weight,
)
from qifproof.data.text import copy_rows, open_text
from qifproof.errors import QifproofError

_DECIMAL = r"^\+?(\d{0,25})([.,]?)(\d{0,25})([eE][-+]?\d{1,2})?$"
_MAYBE_THOUSANDS = r"\+?[1-9]\d{0,2}[.,]\d{3}"
_MAX_DIGITS = 27  # A hundred billion such numbers still sum within 128 bits.


class _Weights(NamedTuple):
    """Weights with the same form, such as 1.25 and 3.50, which DuckDB sums as whole numbers."""

    example: str
    digit_sum: int | None  # None for a form that Python must read; then all equal `example`.
    decimals: int
    exponent: str
    could_be_thousands: bool


def _query(columns: Columns, by_weight: bool) -> str:
    keys = ", ".join(f"c{k}" for k in range(len(columns.categories)))
    if columns.weight is None:
        return f"SELECT {keys}, count(*) FROM source GROUP BY ALL LIMIT {MAX_CELLS + 1}"
    return f"""
        WITH trimmed AS (SELECT *, trim(c{len(columns.categories)}) AS w FROM source),
        split AS (
            SELECT *, unnest(regexp_extract(w, '{_DECIMAL}', ['whole', 'mark', 'part', 'power']))
            FROM trimmed),
        weights AS (
            SELECT *, length(whole || part) BETWEEN 1 AND {_MAX_DIGITS}
                AND NOT list_contains(?, w) AS plain
            FROM split)
        SELECT {keys}, count(*), min(w), sum(if(plain, whole || part, NULL)::HUGEINT), length(part),
            power, bool_and(regexp_full_match(w, '{_MAYBE_THOUSANDS}'))
        FROM weights
        GROUP BY {keys}, mark, length(part), power, if(plain AND NOT {by_weight}, NULL, w)
        LIMIT {MAX_CELLS + 1}
    """


def _check_decimal_mark(
    weights: Sequence[_Weights], column: str, decimal: str | None, delimiter: str | None
) -> list[Caveat]:
    """Refuse or doubt weights in which a point or a comma may separate thousands."""
    marked = {mark: [w for w in weights if mark in w.example] for mark in ".,"}
    used = [mark for mark in marked if marked[mark]]
    if len({*used, *(decimal or "")}) > 1:
        examples = " and ".join(dict.fromkeys(repr(marked[mark][0].example) for mark in used))
        raise QifproofError(
            f"column {column!r} holds {examples}; write every weight with the same "
            f"decimal mark{f' ({decimal})' if decimal else ''} and no thousands separator"
        )
    if decimal or not used or not all(w.could_be_thousands for w in marked[used[0]]):
        return []
    mark = used[0]
    problem = (
        f"holds {marked[mark][0].example!r}, where {mark!r} may mark decimals or thousands; for "
        f"decimals pass --decimal '{mark}', and for thousands save the file without the separators"
    )
    if mark == "," or delimiter == ";":
        raise QifproofError(f"column {column!r} {problem}")
    # Beside commas a point nearly always marks decimals, but then 950 is seldom next to 1.200.
    if delimiter and len(marked[mark]) < len(weights):
        return [Caveat(f"Column {column!r} {problem}.")]
    return []


def _total(weights: _Weights, rows: int, column: str) -> Fraction:
    if weights.digit_sum is None:
        text = re.sub(r"^([-+]?\d*),(\d+)$", r"\1.\2", weights.example.strip())
        return rows * parse_weight(text, column)
    power = int(weights.exponent[1:] or 0) - weights.decimals
    return weights.digit_sum * Fraction(10) ** power


def _counts(
    records: Sequence[tuple[Any, ...]],
    columns: Columns,
    missing: Collection[str],
    decimal: str | None,
    delimiter: str | None,
) -> tuple[list[Count], list[Caveat]]:
    size = len(columns.categories)
    if columns.weight is None:
        return [Count(r[:size], r[size], Fraction(r[size])) for r in records], []
    counts, present = [], []
    for record in records:
        rows, weights, total = record[size], _Weights(*record[size + 1 :]), None
        if weights.example.strip() not in missing:
            total = _total(weights, rows, columns.weight)
            present.append(weights)
        counts.append(Count(record[:size], rows, total))
    return counts, _check_decimal_mark(present, columns.weight, decimal, delimiter)


def _refuse_scores_early(database: duckdb.DuckDBPyConnection, columns: Columns) -> None:
    distinct = ", ".join(f"count(DISTINCT c{k})" for k in range(len(columns.categories)))
    query = f"SELECT {distinct} FROM (FROM source LIMIT {FIRST_ROWS})"
    for position, count in enumerate(database.execute(query).fetchall()[0]):
        columns.limit_values(position, count)


def _check_roles(columns: Columns, positions: Sequence[int]) -> list[Caveat]:
    """As its own label, stratum or weight, the prediction makes a gap vanish."""
    prediction, *later = positions[len(columns.groups) :]
    if prediction not in later:
        return []
    return [
        Caveat(
            f"Column {columns.prediction!r} is the prediction and has a second role, which can "
            "hide any gap. Give --label, --given or --weight another column."
        )
    ]


def count_file(
    path: Path,
    columns: Columns,
    missing: Collection[str],
    *,
    by_weight: bool = False,
    encoding: str | None = None,
    decimal: str | None = None,
    quotes: Quotes | None = None,
    ignore_unnamed: bool = False,
) -> tuple[list[Count], list[Caveat]]:
    """The counts of a CSV, TSV or Parquet file, and doubts about how it was read.

    `by_weight` keeps rows of different weights apart.
    """
    settings = {"memory_limit": "600MB", "threads": "4", "autoinstall_known_extensions": "false"}
    with (
        TemporaryDirectory(prefix="qifproof-") as scratch,
        duckdb.connect(config={**settings, "temp_directory": scratch}) as database,
    ):
        text = None
        try:
            database.execute("SET enable_progress_bar = false")
            if is_parquet(path):
                names = open_parquet(database, path)
            else:
                text = copy_rows(path, Path(scratch, "rows.csv"), columns.names, encoding, quotes)
                open_text(database, text)
                names = text.header.names
            positions = select_columns(database, path, names, columns.names)
            _refuse_scores_early(database, columns)
            query = _query(columns, by_weight)
            parameters = [] if columns.weight is None else [list(missing)]
            records = database.execute(query, parameters).fetchall()
            limit_cells(len(records), by_weight=by_weight)
            size = len(columns.categories)
            values = [{record[k] for record in records} for k in range(size)]
            doubts = _check_roles(columns, positions)
            if text:
                known = {at: found - {""} for at, found in zip(positions, values, strict=False)}
                doubts += check_lines(database, text, sum(r[size] for r in records), known)
                if not ignore_unnamed:
                    doubts += check_unnamed(database, text)
        except duckdb.Error as error:
            problem = f"{path} cannot be read: {str(error).splitlines()[0]}"
            raise QifproofError((text and bad_line(text, error)) or problem) from None
    like_names = [
        {value for value in found if folded(value) == folded(name)}
        for name, found in zip(columns.categories, values, strict=True)
    ]
    if any(all(map(contains, like_names, record)) for record in records):
        raise QifproofError(f"{path} repeats its header among the data; remove the repeats")
    delimiter = text.header.delimiter if text else None
    counts, weight_doubts = _counts(records, columns, missing, decimal, delimiter)
    return counts, doubts + weight_doubts
