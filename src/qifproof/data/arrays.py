"""Counting columns held in memory: lists, NumPy arrays, and pandas or Polars columns."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from decimal import MAX_PREC, Decimal, localcontext
from fractions import Fraction
from itertools import combinations, repeat
from typing import Any

import numpy as np

from qifproof.data.tally import FIRST_ROWS, Columns, Count, limit_cells, parse_weight
from qifproof.errors import QifproofError

_PLAIN_NUMBERS = {int, float, np.float32, np.float64}
_ONE_COLUMN = (
    "must be one column with a value for each row, such as a list or frame['name']; "
    'give several group or given columns as a dict, {"sex": sex, "race": race}'
)


def as_text(value: object) -> str:
    """A value as a file would hold it; None, NaN and pandas's NA and NaT are empty."""
    if value is None or type(value).__name__ in ("NAType", "NaTType") or value != value:
        return ""
    if isinstance(value, float | np.floating):
        return str(value + 0).removesuffix(".0")  # Adding 0 turns -0.0 into 0.0.
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)


def _own_name(role: str, values: object) -> str:
    name = getattr(values, "name", None)
    return name if isinstance(name, str) and name else role


def _column(frame: Any, name: object) -> Any:
    """A pandas frame may have several columns of one name, which will do if they agree."""
    found = frame[name]
    if len(found.shape) == 1:
        return found
    first, *others = (column for _, column in found.items())
    if not all(first.equals(other) for other in others):
        raise QifproofError(f"the frame has {len(others) + 1} columns {name!r}, which differ")
    return first


def _parts(role: str, values: Any) -> list[tuple[str, Any]]:
    """The one column, or each column of a dict, a data frame or a two-dimensional array."""
    if isinstance(values, Mapping):
        parts = [(str(name), column) for name, column in values.items()]
    elif len(getattr(values, "shape", ())) != 2:
        parts = [(_own_name(role, values), values)]
    elif hasattr(values, "columns"):
        parts = [(str(name), _column(values, name)) for name in dict.fromkeys(values.columns)]
    else:
        numbered = values.shape[1] > 1
        parts = [(f"{role} {k}" if numbered else role, c) for k, c in enumerate(values.T, 1)]
    if not parts:
        raise QifproofError(f"{role} has no columns")
    return parts


def _check_order(data: Mapping[str, Any]) -> None:
    """Refuse pandas columns that would pair up differently by index and by position."""
    indexes = {name: c.index for name, c in data.items() if hasattr(c, "reindex")}
    for (name, index), (other_name, other) in combinations(indexes.items(), 2):
        if len(index) == len(other) and not index.equals(other) and index.isin(other).all():
            raise QifproofError(
                f"{name} and {other_name} have the same index in a different order; pair their "
                "rows by index with .sort_index(), or by position with .to_numpy()"
            )


def gather(
    group: Any, prediction: Any, label: Any, given: Any, weight: Any
) -> tuple[Columns, list[Any]]:
    """Distinct names for these columns, and the columns in the order of those names."""
    data: dict[str, Any] = {}

    def add(role: str, name: str, values: Any) -> str:
        while name in data:
            name = f"{name} ({role})"
        data[name] = values
        return name

    def one(role: str, values: Any) -> str:
        first, *others = _parts(role, values)
        if others:
            raise QifproofError(f"{role} {_ONE_COLUMN}")
        return add(role, *first)

    def several(role: str, values: Any) -> tuple[str, ...]:
        return tuple(add(role, *part) for part in _parts(role, values))

    columns = Columns(
        several("group", group),
        one("prediction", prediction),
        None if label is None else one("label", label),
        () if given is None else several("given", given),
        None if weight is None else one("weight", weight),
    )
    _check_order(data)
    return columns, list(data.values())


def _items(name: str, values: Any) -> list[Any]:
    is_column = isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping | Set)
    if not is_column or len(getattr(values, "shape", (0,))) != 1:
        raise QifproofError(f"{name} {_ONE_COLUMN}")
    if str(getattr(values, "dtype", "")).lower() == "float32" and not np.ma.is_masked(values):
        # Widening would turn a weight of 0.1 into 0.10000000149.
        return list(np.asarray(values, dtype=np.float32))
    lister = getattr(values, "to_list", None) or getattr(values, "tolist", None)
    return lister() if lister else list(values)


def _weights_by_row(columns: Columns, data: Sequence[Any]) -> dict[tuple[str, ...], list[Any]]:
    """The weights of the rows that read the same."""
    items = [_items(name, values) for name, values in zip(columns.names, data, strict=True)]
    if len(set(map(len, items))) > 1:
        sizes = ", ".join(f"{n} has {len(c):,}" for n, c in zip(columns.names, items, strict=True))
        raise QifproofError(f"every column needs a value for each row, but {sizes}")
    weights = repeat(1) if columns.weight is None else items.pop()
    by_value = defaultdict(list)
    try:
        for position, column in enumerate(items):
            columns.limit_values(position, len(set(map(as_text, set(column[:FIRST_ROWS])))))
        for row, weight in zip(zip(*items, strict=True), weights, strict=False):
            by_value[row].append(weight)
    except TypeError:
        raise QifproofError(f"each of {', '.join(columns.names)} {_ONE_COLUMN}") from None
    by_text = defaultdict(list)
    for row, found in by_value.items():
        by_text[tuple(map(as_text, row))].extend(found)
    return by_text


def _weigh(
    weights: list[Any], column: str, missing: Collection[str], by_weight: bool
) -> Iterator[tuple[int, Fraction | None]]:
    """Numbers of rows and their total weight: together, or for each weight. None is missing."""
    plain: list[Any] = []
    others: list[Any] = []
    for weight in weights:
        is_plain = not by_weight and type(weight) in _PLAIN_NUMBERS and 1e-30 < weight < 1e30
        (plain if is_plain else others).append(weight)
    # Decimals add several times faster than fractions, and at this precision never round.
    with localcontext(prec=MAX_PREC):
        rows, total = len(plain), Fraction(sum(map(Decimal, map(str, plain))))
    for text, count in Counter(map(as_text, others)).items():
        if text.strip() in missing:
            yield count, None
        elif by_weight:
            yield count, count * parse_weight(text, column)
        else:
            rows, total = rows + count, total + count * parse_weight(text, column)
    if rows:
        yield rows, total


def count_arrays(
    columns: Columns, data: Sequence[Any], missing: Collection[str], *, by_weight: bool
) -> list[Count]:
    """Count `data`, a column for each of `columns.names`; `by_weight` keeps weights apart."""
    counts = []
    for row, weights in _weights_by_row(columns, data).items():
        if columns.weight is None:
            counts.append(Count(row, len(weights), Fraction(len(weights))))
        else:
            counts += (Count(row, *n) for n in _weigh(weights, columns.weight, missing, by_weight))
        limit_cells(len(counts), by_weight=by_weight)
    return counts
