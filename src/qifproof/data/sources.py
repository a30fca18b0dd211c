"""Telling kinds of file apart, and opening Parquet as the DuckDB view `source`.

The view has `c0`, `c1`, … as text, for the columns asked for. Their names never enter a query.
"""

import glob
from collections.abc import Sequence
from pathlib import Path

from duckdb import DuckDBPyConnection

from qifproof.data.headers import find_column
from qifproof.errors import QifproofError


def pattern(path: Path) -> str:
    # DuckDB takes a name such as runs[1].csv for a pattern.
    return glob.escape(str(path.resolve()))


def is_parquet(path: Path) -> bool:
    if not path.is_file():
        raise QifproofError(f"{path} is not a regular file; save the data to one first")
    with path.open("rb") as file:
        start = file.read(4)
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
        raise QifproofError(f"{path} is a workbook or an archive; give a CSV, TSV or Parquet file")
    return start == b"PAR1" or path.suffix.lower() == ".parquet"


def _parquet_names(database: DuckDBPyConnection, path: Path) -> list[str]:
    """As the file has them: of `sex` and `Sex`, DuckDB calls the second `Sex_1`."""
    query = "SELECT name, coalesce(num_children, 0) FROM parquet_schema(?)"
    _root, *nodes = database.execute(query, [pattern(path)]).fetchall()
    names, nested = [], 0
    for name, children in nodes:
        if nested:
            nested -= 1
        else:
            names.append(name)
        nested += children
    return names


def open_parquet(database: DuckDBPyConnection, path: Path, wanted: Sequence[str]) -> None:
    table = database.read_parquet(pattern(path), hive_partitioning=False)
    names, selected = _parquet_names(database, path), []
    for k, name in enumerate(wanted):
        position = find_column(path, names, name)
        text = f"#{position + 1}::VARCHAR"
        if str(table.types[position]) in ("FLOAT", "DOUBLE"):
            # As in memory, NaN is missing and 1.0 is written 1. DuckDB's `isnan` will not do: it
            # is false throughout a file whose statistics leave NaN out, as those of Polars do.
            text = rf"regexp_replace({text}, '^-?nan$|^-(0)\.0$|\.0$', '\1')"
        selected.append(f"coalesce({text}, '') AS c{k}")
    table.project(", ".join(selected)).create_view("source")
