"""`measure`. It imports on its first call, so that `from qifproof import *` loads no NumPy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from qifproof.data.bootstrap import Resample
    from qifproof.data.measurement import Measurement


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
    from qifproof.data.arrays import count_arrays, gather
    from qifproof.data.bootstrap import plan
    from qifproof.data.measurement import measure_table
    from qifproof.data.reading import reading_of
    from qifproof.data.table import build_table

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
