"""From a reader's counts to the tables of groups by predictions, with an account of every row."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.data import spelling
from qifproof.data.tally import Columns, Count, limit_cells, listing
from qifproof.errors import QifproofError

Key = tuple[str, ...]
Layer = list[list[Any]]
ABSENT = -1


class Place(NamedTuple):
    """Where a row counts. A label or stratum that is missing is ABSENT."""

    group: int
    prediction: int
    label: int
    given: int


class Cell(NamedTuple):
    """Some rows of one place, and their total weight."""

    place: Place
    rows: int
    weight: Fraction


class Layers(NamedTuple):
    """Groups by predictions: over all rows, for each true label, and for each given stratum."""

    overall: Layer
    by_label: list[Layer]
    by_given: list[Layer]


@dataclass(frozen=True)
class CountTable:
    columns: Columns
    groups: Sequence[Key]
    classes: Sequence[str]
    labels: Sequence[str]
    strata: Sequence[Key]
    positive: str | None
    positive_label: str | None
    cells: Sequence[Cell]
    rows: int
    missing: Mapping[str, int]
    warnings: Sequence[str]
    look_alikes: Sequence[str]

    @property
    def rows_used(self) -> int:
        return sum(cell.rows for cell in self.cells)

    def layers(self, weights: Iterable[tuple[Place, Any]], zero: Any) -> Layers:
        """The tables, with these weights in these places: numbers, or arrays of resampled ones."""

        def empty() -> Layer:
            return [[zero] * len(self.classes) for _ in self.groups]

        layers = Layers(empty(), [empty() for _ in self.labels], [empty() for _ in self.strata])
        for place, weight in weights:
            stacks = zip(layers[1:], (place.label, place.given), strict=True)
            for layer in (layers.overall, *(stack[k] for stack, k in stacks if k != ABSENT)):
                row = layer[place.group]
                row[place.prediction] = row[place.prediction] + weight
        return layers

    def exact_layers(self) -> Layers:
        return self.layers(((cell.place, cell.weight) for cell in self.cells), Fraction(0))


def show_key(key: Key) -> str:
    return " & ".join(map(repr, key))


def _audit_columns(
    columns: Columns, counts: Sequence[Count], missing: Collection[str]
) -> tuple[dict[str, int], list[str], list[str]]:
    """The number of missing values in each column, warnings, and the values that look alike."""
    absent = {}
    warnings: list[str] = []
    alike: list[str] = []
    for position, name in enumerate(columns.categories):
        rows: Counter[str] = Counter()
        for count in counts:
            rows[count.values[position]] += count.rows
        columns.limit_values(position, len(rows))
        absent[name] = sum(rows[text] for text in rows if text.strip() in missing)
        warnings += spelling.spelling_warnings(name, rows, missing)
        alike += spelling.look_alikes(name, rows, missing)
    if columns.weight is not None:
        absent[columns.weight] = sum(count.rows for count in counts if count.weight is None)
    for name in filter(absent.get, absent):
        needed = name in (*columns.groups, columns.prediction, columns.weight)
        scope = "every measure" if needed else "the measures that use this column"
        rows_lacking = spelling.row_count(absent[name])
        warnings.append(f"Column {name!r} has no value in {rows_lacking}, left out of {scope}.")
    return absent, list(dict.fromkeys(warnings)), list(dict.fromkeys(alike))


def _numbered(keys: Iterable[Key]) -> dict[Key, int]:
    distinct = {key for key in keys if key}
    ordered = sorted(distinct, key=lambda key: [spelling.natural_order(text) for text in key])
    return {key: number for number, key in enumerate(ordered)}


def build_table(
    columns: Columns,
    counts: Sequence[Count],
    missing: Collection[str],
    positive: str | None,
    positive_label: str | None,
    reader_warnings: Sequence[str] = (),
) -> CountTable:
    if positive_label is not None and columns.label is None:
        raise QifproofError("a positive label needs a column of true labels; add --label")
    if not counts:
        raise QifproofError("there are no rows to measure")
    absent, warnings, look_alikes = _audit_columns(columns, counts, missing)

    first = len(columns.groups)
    last = first + 1 + (columns.label is not None)
    roles = slice(first), slice(first, first + 1), slice(first + 1, last), slice(last, None)

    def keys(count: Count) -> list[Key]:
        """The group, prediction, label and stratum; () for one that is missing."""
        values = tuple(map(str.strip, count.values))
        return [() if any(v in missing for v in values[role]) else values[role] for role in roles]

    keyed = [(keys(count), count) for count in counts]
    usable = [
        (key, count.rows, count.weight)
        for key, count in keyed
        if key[0] and key[1] and count.weight is not None
    ]
    if not any(weight for *_, weight in usable):
        lacking = listing(name for name in absent if absent[name])
        raise QifproofError(
            "no row has a group, a prediction and a weight above 0"
            + (f"; values are missing in {lacking}" if lacking else "")
        )
    # A group whose rows are all left out stays, so that its rates are undefined, not forgotten.
    groups = _numbered(key[0] for key, _ in keyed)
    classes, labels, strata = (_numbered(key[k] for key, *_ in usable) for k in (1, 2, 3))
    limit_cells(len(groups) * len(classes) * (1 + len(labels) + len(strata)))
    numberings = groups, classes, labels, strata
    cells = [
        Cell(Place(*(n.get(k, ABSENT) for n, k in zip(numberings, key, strict=True))), rows, weight)
        for key, rows, weight in usable
    ]

    class_names, label_names = ([key[0] for key in found] for found in (classes, labels))
    label_column = columns.label or ""
    positive = spelling.positive_class(positive, columns.prediction, class_names, label_names)
    truth = spelling.positive_truth(
        positive_label, positive, label_column, class_names, label_names
    )
    if spelling.look_like_scores(class_names):
        warnings.append(
            f"Column {columns.prediction!r} looks like a score, yet each of its {len(classes)} "
            "values counts as a class. If it is one, apply a threshold and measure the decisions."
        )
    if positive is not None:
        warnings += spelling.pooling_warnings(columns.prediction, class_names, positive)
        warnings += spelling.pooling_warnings(label_column, label_names, truth)
    if truth and positive_label is None and spelling.coded_differently(class_names, label_names):
        warnings.append(
            f"The predictions are {listing(class_names)} but the labels {listing(label_names)}. "
            f"The label {truth!r} is taken as positive; confirm or change it with --positive-label."
        )
    return CountTable(
        columns=columns,
        groups=list(groups),
        classes=class_names,
        labels=label_names,
        strata=list(strata),
        positive=positive,
        positive_label=truth,
        cells=cells,
        rows=sum(count.rows for count in counts),
        missing=absent,
        warnings=[*reader_warnings, *warnings],
        look_alikes=look_alikes,
    )
