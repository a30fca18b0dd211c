"""Measuring a classifier: `measure` for columns in memory, and the result that files share."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from qifproof.data.bootstrap import Bootstrap
from qifproof.data.definitions import Distributions
from qifproof.data.figures import Figure, Findings, Value, figures_of, warnings_about
from qifproof.data.implications import implications
from qifproof.data.numerals import exact_text
from qifproof.data.table import CountTable, Key, Layer

if TYPE_CHECKING:
    import matplotlib.figure

FORMAT_VERSION = 1


@dataclass(frozen=True, repr=False)
class Measurement(Findings):
    """`measurement["parity_gap"]` is a `Fraction`, or None if it is undefined.

    Only ε and `mutual_information`, which are irrational, and an infinite `ldp_ratio` are floats.
    """

    def __repr__(self) -> str:
        from qifproof.data.display import as_plain_text

        return as_plain_text(self)

    @property
    def counts(self) -> dict[Key, dict[str, Fraction]]:
        """`counts[group][prediction]`, in the order of `joint`. A group is a tuple of texts."""
        table = self._table
        rows = (dict(zip(table.classes, row, strict=True)) for row in table.exact_layers().overall)
        return dict(zip(table.groups, rows, strict=True))

    def plot(self) -> "matplotlib.figure.Figure":
        """The classifier in the feasible region of its shape."""
        from qifproof.data.plot import draw_findings

        return draw_findings(self)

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


def measure_table(table: CountTable, bootstrap: Bootstrap | None) -> Measurement:
    data = Distributions(table, table.exact_layers())
    figures = figures_of(data, bootstrap)
    warnings = (*(caveat.text for caveat in table.caveats), *warnings_about(figures))
    implied = implications(data.joint, figures["parity_gap"].value)
    return Measurement(figures, data.joint, implied, warnings, bootstrap, table)
