"""Measuring a classifier: `measure` for columns in memory, and the result that files share."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from qifproof.data.arrays import count_arrays, gather
from qifproof.data.bootstrap import Bootstrap, Interval, Resample, intervals, plan
from qifproof.data.definitions import DIRECTIONS, Concern, Definition, Distributions, definitions
from qifproof.data.implications import Implication, implications
from qifproof.data.numerals import decimal_text, exact_text, sum_of_logarithms
from qifproof.data.reading import reading_of
from qifproof.data.table import CountTable, Key, Layer, build_table
from qifproof.kernel.matrices import Joint
from qifproof.logic.elementary import log
from qifproof.logic.operations import Scalar

if TYPE_CHECKING:
    import matplotlib.figure

FORMAT_VERSION = 1
Value = Fraction | float | None


@dataclass(frozen=True)
class Figure:
    """One measure. `undefined` says why it has no value.

    `exact` is "p/q", "ln(p/q)", "inf" or a sum of logarithms; in place of a long sum, it is "≈" and
    the first digits.
    """

    concern: Concern
    convention: str
    value: Value = None
    exact: str | None = None
    undefined: str | None = None
    interval: Interval | None = None
    _number: Scalar | Value = field(default=None, repr=False, compare=False)


@dataclass(frozen=True, repr=False)
class Measurement:
    """`measurement["parity_gap"]` is a `Fraction`, or None if it is undefined.

    Only ε and `mutual_information`, which are irrational, and an infinite `ldp_ratio` are floats.
    """

    figures: Mapping[str, Figure]
    joint: Joint
    implications: Sequence[Implication]
    warnings: Sequence[str]
    bootstrap: Bootstrap | None
    _table: CountTable = field(compare=False)

    def __getitem__(self, name: str) -> Value:
        if name not in self.figures:
            raise KeyError(f"{name!r} was not measured; there are {', '.join(self.figures)}")
        return self.figures[name].value

    def __iter__(self) -> Iterator[str]:
        return iter(self.figures)

    def __repr__(self) -> str:
        from qifproof.data.display import as_plain_text

        return as_plain_text(self)

    @property
    def doubts(self) -> list[str]:
        """The warnings that the data may be misread. With any, `--fail-above` does not pass."""
        return [caveat.text for caveat in self._table.caveats if caveat.is_doubt]

    @property
    def counts(self) -> dict[Key, dict[str, Fraction]]:
        """`counts[group][prediction]`, in the order of `joint`. A group is a tuple of texts."""
        table = self._table
        rows = (dict(zip(table.classes, row, strict=True)) for row in table.exact_layers().overall)
        return dict(zip(table.groups, rows, strict=True))

    def plot(self) -> "matplotlib.figure.Figure":
        """The classifier in the feasible region of its shape."""
        from qifproof.data.plot import draw_measurement

        return draw_measurement(self)

    def to_json(self) -> dict[str, Any]:
        """What `qifproof measure --json` prints, as dicts and lists."""
        table, layers = self._table, self._table.exact_layers()
        return {
            "version": FORMAT_VERSION,
            "columns": {
                role: list(name) if isinstance(name, tuple) else name
                for role, name in asdict(table.columns).items()
            },
            "rows": table.rows,
            "rows_used": table.rows_used,
            "missing": dict(table.missing),
            "groups": [list(group) for group in table.groups],
            "classes": list(table.classes),
            "positive": table.positive,
            "positive_label": table.positive_label,
            "counts": _layer_json(layers.overall),
            "counts_by_label": _strata_json([(label,) for label in table.labels], layers.by_label),
            "counts_by_given": _strata_json(table.strata, layers.by_given),
            "measures": {name: _figure_json(figure) for name, figure in self.figures.items()},
            "implications": [asdict(i) | {"bound": exact_text(i.bound)} for i in self.implications],
            "bootstrap": self.bootstrap and asdict(self.bootstrap),
            "warnings": list(self.warnings),
        }


def _layer_json(layer: Layer) -> list[list[str]]:
    return [[exact_text(count) for count in row] for row in layer]


def _strata_json(keys: Sequence[Key], layers: Sequence[Layer]) -> list[dict[str, Any]]:
    pairs = zip(keys, layers, strict=True)
    return [{"stratum": list(key), "counts": _layer_json(layer)} for key, layer in pairs]


def _figure_json(figure: Figure) -> dict[str, Any]:
    def finite(value: Value) -> float | None:
        return None if value is None or value == math.inf else float(value)

    interval = figure.interval
    return {
        "value": figure.exact,
        "decimal": finite(figure.value),
        "concern": figure.concern,
        "convention": figure.convention,
        "undefined": figure.undefined,
        "interval": interval
        and interval._asdict() | {"low": finite(interval.low), "high": finite(interval.high)},
    }


def _evaluate(definition: Definition, data: Distributions, interval: Interval | None) -> Figure:
    figure = Figure(definition.concern, definition.convention, interval=interval)
    if definition.obstacle:
        return replace(figure, undefined=definition.obstacle)
    try:
        value = definition.compute(data)
    except ZeroDivisionError:
        # One group gets a class that another never does.
        if definition.name == "ldp_ratio":
            return replace(figure, value=math.inf, exact="inf", _number=math.inf)
        raise
    if definition.name == "mutual_information":
        return replace(figure, value=float(value), exact=sum_of_logarithms(value), _number=value)
    return replace(figure, value=value, exact=exact_text(value), _number=value)


def _epsilon(ratio: Figure) -> Figure:
    """ε, from the figure for e^ε."""
    figure = replace(
        ratio, convention="of local differential privacy, with the group as the secret"
    )
    if span := ratio.interval:
        logarithms = span._replace(low=math.log(span.low), high=math.log(span.high))
        figure = replace(figure, interval=logarithms)
    if isinstance(ratio.value, Fraction):
        exact = "0" if ratio.value == 1 else f"ln({ratio.exact})"
        return replace(
            figure, value=math.log1p(ratio.value - 1), exact=exact, _number=log(ratio.value)
        )
    return figure


def _warnings(figures: Mapping[str, Figure]) -> Iterator[str]:
    gap = figures["parity_gap"].value
    hidden = [way for way in DIRECTIONS if figures[f"{way}_average_additive"].value == 0]
    if gap and hidden:
        yield (
            f"The average {' and '.join(hidden)} flow is minimal although the parity gap is "
            f"{decimal_text(gap)}. Average Bayes flow misses any gap that does not change the best "
            "guess, as when groups or classes are unbalanced (Nogueira 2023, section 7.2.7). "
            "Judge these data by the gap or by capacity."
        )
    if lost := max(f.interval.undefined_resamples if f.interval else 0 for f in figures.values()):
        yield (
            f"Up to {lost:,} resamples left a small group empty. An interval uses only the "
            "resamples in which its measure is defined, so it may be too narrow."
        )


def measure_table(table: CountTable, bootstrap: Bootstrap | None) -> Measurement:
    data = Distributions(table, table.exact_layers())
    wanted = list(definitions(data))
    spans = intervals(table, [d for d in wanted if not d.obstacle], bootstrap) if bootstrap else {}
    figures = {}
    for definition in wanted:
        figures[definition.name] = _evaluate(definition, data, spans.get(definition.name))
        if definition.name == "ldp_ratio":
            figures["ldp_epsilon"] = _epsilon(figures["ldp_ratio"])
    warnings = (*(caveat.text for caveat in table.caveats), *_warnings(figures))
    implied = implications(data.joint, figures["parity_gap"].value)
    return Measurement(figures, data.joint, implied, warnings, bootstrap, table)


def measure(
    group: Any,
    prediction: Any,
    *,
    positive: object = None,
    label: Any = None,
    positive_label: object = None,
    given: Any = None,
    weight: Any = None,
    missing: object = (),
    keep: object = (),
    as_classes: bool = False,
    max_missing: object = None,
    bootstrap: int = 0,
    seed: int = 0,
    resample: Resample | None = None,
) -> Measurement:
    """The flows, fairness gaps and privacy of a classifier's predictions, exactly.

    A column is a list, a NumPy array, or a pandas or Polars series; rows are matched by position.
    `group` and `given` may be several columns, as a dict or a data frame, which intersect.
    The options are those of `qifproof measure`.

    >>> measure(["a", "a", "b", "b"], ["y", "y", "n", "n"])["parity_gap"]
    Fraction(1, 1)
    """
    columns, data = gather(group, prediction, label, given, weight)
    resampling = plan(bootstrap, seed, resample, weighted=weight is not None)
    reading = reading_of(
        positive=positive,
        positive_label=positive_label,
        missing=missing,
        keep=keep,
        as_classes=as_classes,
        max_missing=max_missing,
    )
    by_weight = bool(resampling and resample == "rows")
    counts = count_arrays(columns, data, reading.missing, by_weight=by_weight)
    return measure_table(build_table(columns, counts, reading), resampling)
