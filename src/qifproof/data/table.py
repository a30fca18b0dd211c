"""From a reader's counts to the tables of groups by predictions, with an account of every row."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.data import doubts, spelling
from qifproof.data.reading import Reading
from qifproof.data.tally import Caveat, Columns, Count, limit_cells, listing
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
    caveats: Sequence[Caveat]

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


def _audit_columns(
    columns: Columns, counts: Sequence[Count], reading: Reading
) -> tuple[dict[str, int], list[Caveat]]:
    """The number of missing values in each column, and caveats about the values as written."""
    caveats: list[Caveat] = []
    for position, name in enumerate(columns.categories):
        rows: Counter[str] = Counter()
        for count in counts:
            rows[count.values[position]] += count.rows
        columns.limit_values(position, len(rows))
        caveats += doubts.spelling_caveats(name, rows, reading)
    absent = dict.fromkeys(columns.names, 0)
    for position, name in enumerate(columns.names):
        if found := doubts.missing_caveat(columns, position, counts, reading):
            absent[name], caveat = found
            caveats.append(caveat)
    return absent, caveats


def _numbered(keys: Iterable[Key]) -> dict[Key, int]:
    distinct = {key for key in keys if key}
    ordered = sorted(distinct, key=lambda key: [spelling.natural_order(text) for text in key])
    return {key: number for number, key in enumerate(ordered)}


def build_table(
    columns: Columns,
    counts: Sequence[Count],
    reading: Reading,
    reader_doubts: Sequence[Caveat] = (),
) -> CountTable:
    missing, positive_label = reading.missing, reading.positive_label
    if positive_label is not None and columns.label is None:
        raise QifproofError("a positive label needs a column of true labels; add --label")
    if not counts:
        raise QifproofError("there are no rows to measure")
    absent, caveats = _audit_columns(columns, counts, reading)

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
    positive = spelling.positive_class(
        reading.positive, columns.prediction, class_names, label_names
    )
    truth = spelling.positive_truth(
        positive_label, positive, label_column, class_names, label_names
    )
    caveats += doubts.class_caveats(columns.prediction, class_names, label_names, positive, reading)
    caveats += doubts.class_caveats(
        label_column, label_names, class_names, positive and truth, reading
    )
    if truth and positive_label is None and spelling.coded_differently(class_names, label_names):
        text = (
            f"The predictions are {listing(class_names)} but the labels {listing(label_names)}. "
            f"The label {truth!r} is taken as positive; confirm or change it with --positive-label."
        )
        caveats.append(Caveat(text))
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
        caveats=list(dict.fromkeys([*reader_doubts, *caveats])),
    )
