"""The count tables of a replication, and the file that stores them."""

from __future__ import annotations

import itertools
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from qifproof.errors import QifproofError
from qifproof.lemmas.library import LIBRARY

FORMAT = 1
BUNDLED = LIBRARY / "thesis" / "runs" / "counts.json"

PREPROCESSINGS = ("thesis", "corrected")
DATASETS = ("Adult", "German", "COMPAS", "Communities")
ALGORITHMS = ("naive Bayes", "logistic regression", "random forest", "gradient boosting")
FEATURES = ("age", "sex", "race")

# A 2×2 table, row by row: (in the group, outside it) by (positive, negative).
Counts = tuple[int, ...]


@dataclass(frozen=True)
class Census:
    """A whole data set: its size, and for each sensitive feature the groups by the true label."""

    dataset: str
    preprocessing: str
    rows: int
    columns: int
    positives: int
    tables: dict[str, Counts]


@dataclass(frozen=True)
class Experiment:
    """For each seed, the test half's groups by predictions, split by the true label.

    Preprocessings that give the same counts share one record.
    """

    dataset: str
    algorithm: str
    feature: str
    preprocessings: tuple[str, ...]
    positives: tuple[Counts, ...]
    negatives: tuple[Counts, ...]


@dataclass(frozen=True)
class SweepStep:
    """For each seed, the test half's groups by predictions at one setting of a sweep."""

    percent: int
    tables: tuple[Counts, ...]


@dataclass(frozen=True, eq=False)
class Results:
    seeds: int
    libraries: dict[str, str]
    sha256: dict[str, str]
    censuses: tuple[Census, ...]
    experiments: tuple[Experiment, ...]
    threshold_sweep: tuple[SweepStep, ...]
    balance_sweep: tuple[SweepStep, ...]

    def census(self, dataset: str, preprocessing: str) -> Census:
        wanted = dataset, preprocessing
        return next(c for c in self.censuses if (c.dataset, c.preprocessing) == wanted)

    def to_json(self) -> str:
        """Compact, but with a line for each record, so that two files can be compared."""

        def show(value: Any) -> str:
            if isinstance(value, tuple):
                lines = (json.dumps(record, separators=(",", ":")) for record in value)
                return "[\n" + ",\n".join(lines) + "\n]"
            return json.dumps(value)

        fields = {"format": FORMAT, **asdict(self)}
        return "{\n" + ",\n".join(f'"{k}": {show(v)}' for k, v in fields.items()) + "\n}\n"


def _with_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_tuples(item) for key, item in value.items()}
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value


def _require_complete(results: Results) -> None:
    """A rule about all runs would hold for no good reason if some were missing."""
    sizes = {(c.dataset, c.preprocessing): c.rows for c in results.censuses}
    expected = [
        (census.dataset, census.preprocessing, algorithm, feature)
        for census in results.censuses
        for algorithm, feature in itertools.product(ALGORITHMS, census.tables)
    ]
    found = [
        (e.dataset, name, e.algorithm, e.feature)
        for e in results.experiments
        for name in e.preprocessings
    ]
    if sizes.keys() != set(itertools.product(DATASETS, PREPROCESSINGS)):
        raise ValueError("a data set is missing")
    if sorted(found) != sorted(expected) or not (results.threshold_sweep and results.balance_sweep):
        raise ValueError("an experiment is missing or repeated")

    series = [step.tables for step in results.threshold_sweep + results.balance_sweep]
    series += [tables for e in results.experiments for tables in (e.positives, e.negatives)]
    if results.seeds < 1 or any(len(tables) != results.seeds for tables in series):
        raise ValueError(f"an experiment does not have {results.seeds} seeds")
    for table in itertools.chain(*series, *(c.tables.values() for c in results.censuses)):
        if len(table) != 4 or not all(isinstance(n, int) and n >= 0 for n in table):
            raise ValueError(f"{table} is not a table of four counts")
    for e in results.experiments:
        half = (sizes[e.dataset, e.preprocessings[0]] + 1) // 2
        if any(sum(p + n) != half for p, n in zip(e.positives, e.negatives, strict=True)):
            raise ValueError(f"a run on {e.dataset} does not count {half} test rows")


def load_results(path: Path = BUNDLED) -> Results:
    """Read a counts.json that `qifproof replicate` wrote; by default, the bundled 30-seed run."""
    try:
        stored = _with_tuples(json.loads(path.read_bytes()))
        if (version := stored["format"]) != FORMAT:
            raise ValueError(f"it has format {version}, and this qifproof reads {FORMAT}")
        results = Results(
            stored["seeds"],
            stored["libraries"],
            stored["sha256"],
            tuple(Census(**record) for record in stored["censuses"]),
            tuple(Experiment(**record) for record in stored["experiments"]),
            tuple(SweepStep(**record) for record in stored["threshold_sweep"]),
            tuple(SweepStep(**record) for record in stored["balance_sweep"]),
        )
        _require_complete(results)
    except (ValueError, LookupError, TypeError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise QifproofError(
            f"{path} is not a usable file of counts: {cause}. Run `qifproof replicate` again."
        ) from None
    return results
