"""Telling kinds of file apart, and the two DuckDB views through which any kind is read.

`records` has the file's columns as `f0`, `f1`, …, and `source` those asked for as `c0`, `c1`, ….
All are text, and their names never enter a query.
"""

import glob
from collections.abc import Sequence
from pathlib import Path

from duckdb import DuckDBPyConnection

from qifproof.data.headers import find_columns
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


def open_parquet(database: DuckDBPyConnection, path: Path) -> list[str]:
    """Make the view `records`, and give the names of its columns."""
    table = database.read_parquet(pattern(path), hive_partitioning=False)
    fields = []
    for position, kind in enumerate(table.types):
        text = f"#{position + 1}::VARCHAR"
        if str(kind) in ("FLOAT", "DOUBLE"):
            # As in memory, NaN is missing and 1.0 is written 1. DuckDB's `isnan` will not do: it
            # is false throughout a file whose statistics leave NaN out, as those of Polars do.
            text = rf"regexp_replace({text}, '^-?nan$|^-(0)\.0$|\.0$', '\1')"
        fields.append(f"coalesce({text}, '') AS f{position}")
    table.project(", ".join(fields)).create_view("records")
    return _parquet_names(database, path)


def _position(database: DuckDBPyConnection, path: Path, names: Sequence[str], name: str) -> int:
    """Of the column with this name. Several will do if they agree in every row."""
    first, *others = find_columns(path, names, name)
    for other in others:
        query = f"SELECT f{first}, f{other} FROM records WHERE trim(f{first}) <> trim(f{other})"
        if pair := database.execute(f"{query} LIMIT 1").fetchone():
            raise QifproofError(
                f"{path} has {len(others) + 1} columns {name!r}, which differ: a row has "
                f"{pair[0][:80]!r} in column {first + 1} and {pair[1][:80]!r} in column "
                f"{other + 1}; rename one"
            )
    return first


def select_columns(
    database: DuckDBPyConnection, path: Path, names: Sequence[str], wanted: Sequence[str]
) -> list[int]:
    """Make the view `source`, and give the positions of its columns in the file."""
    positions = [_position(database, path, names, name) for name in wanted]
    selected = ", ".join(f"f{at} AS c{k}" for k, at in enumerate(positions))
    database.execute(f"CREATE VIEW source AS SELECT {selected} FROM records")
    return positions
