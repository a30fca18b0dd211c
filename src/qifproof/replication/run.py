"""Running every fit once, on all cores, and counting the predictions."""

import os
import platform
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import joblib
import numpy as np
from joblib.externals.loky.backend.resource_tracker import ensure_running
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from qifproof.replication import fitting
from qifproof.replication.datasets import Dataset, Flags, load_datasets
from qifproof.replication.download import file_hashes
from qifproof.replication.fitting import count, halves
from qifproof.replication.results import ALGORITHMS, FORMAT, Census, Experiment, Results, SweepStep
from qifproof.spawning import sheltered

# A function and its arguments.
Job = tuple[Callable[..., NDArray[Any]], tuple[Any, ...]]
# Told how many jobs are done, and how many there are.
Progress = Callable[[int, int], None]


def library_versions() -> dict[str, str]:
    names = "qifproof", "scikit-learn", "numpy", "scipy", "pandas"
    return {"python": platform.python_version(), **{name: version(name) for name in names}}


def _work(job: Job, checkpoint: Path) -> None:
    function, arguments = job
    # One thread: the workers fill the cores, and sums do not depend on how many there are.
    with threadpool_limits(1):
        result = function(*arguments)
    unfinished = checkpoint.with_suffix(f".{os.getpid()}.npy")
    np.save(unfinished, result)
    unfinished.replace(checkpoint)


def _is_done(checkpoint: Path) -> bool:
    """A power cut can leave a checkpoint empty or short, and then its job is done again."""
    try:
        np.load(checkpoint)
    except (FileNotFoundError, ValueError, EOFError):
        return False
    return True


class _Plan:
    """Jobs, each filed under a digest of all that its result depends on.

    So equal fits run once, finished ones are not repeated, and results from other data or other
    library versions are never mixed in.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.jobs: dict[Path, Job] = {}

    def add(self, function: Callable[..., NDArray[Any]], *arguments: Any, seeds: int) -> list[Path]:
        """Plan `function(*arguments, seed)` for each seed, and say where the results will be."""
        digest = joblib.hash((FORMAT, library_versions(), function.__name__, arguments))
        jobs = {
            self.folder / f"{digest}-{n}.npy": (function, (*arguments, n)) for n in range(seeds)
        }
        self.jobs.update(jobs)
        return list(jobs)

    def run(self, progress: Progress) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        pending = [path for path in self.jobs if not _is_done(path)]
        progress(done := len(self.jobs) - len(pending), len(self.jobs))
        parallel = joblib.Parallel(n_jobs=-1, batch_size=1, return_as="generator_unordered")
        with sheltered(ensure_running):
            finished = parallel(joblib.delayed(_work)(self.jobs[path], path) for path in pending)
        for _ in finished:
            progress(done := done + 1, len(self.jobs))


def _census(data: Dataset) -> Census:
    tables = {feature: count(members, data.labels) for feature, members in data.groups.items()}
    rows, columns = data.features.shape
    return Census(data.name, data.preprocessing, rows, columns, int(data.labels.sum()), tables)


def _tested(data: Dataset, predictions: Sequence[Flags]) -> list[tuple[fitting.Rows, Flags]]:
    """Each seed's test rows, with their predictions."""
    return [(halves(len(data.labels), seed)[1], made) for seed, made in enumerate(predictions)]


def _experiments(fits: Mapping[tuple[Dataset, str], Sequence[Flags]]) -> Iterator[Experiment]:
    preprocessings = defaultdict(list)
    for (data, algorithm), predictions in fits.items():
        tested = _tested(data, predictions)
        for feature, members in data.groups.items():
            by_label = tuple(
                tuple(count(members[rows][among[rows]], made[among[rows]]) for rows, made in tested)
                for among in (data.labels, ~data.labels)
            )
            preprocessings[data.name, algorithm, feature, by_label].append(data.preprocessing)
    for (dataset, algorithm, feature, by_label), names in preprocessings.items():
        yield Experiment(dataset, algorithm, feature, tuple(names), *by_label)


def _threshold_sweep(data: Dataset, predictions: Sequence[Flags]) -> Iterator[SweepStep]:
    assert data.white_share is not None
    tested = _tested(data, predictions)
    for percent in fitting.THRESHOLD_PERCENTS:
        members = data.white_share < percent / 100
        yield SweepStep(percent, tuple(count(members[rows], made) for rows, made in tested))


def replicate(folder: Path, checkpoints: Path, *, seeds: int, progress: Progress) -> Results:
    """Run the experiments on the data files in `folder`, or finish those begun in `checkpoints`."""
    hashes = file_hashes(folder)
    datasets = load_datasets(folder)
    swept = next(data for data in datasets if data.white_share is not None)

    plan = _Plan(checkpoints)
    fits = {
        (data, algorithm): plan.add(
            fitting.predict, data.features, data.labels, algorithm, seeds=seeds
        )
        for data in datasets
        for algorithm in ALGORITHMS
    }
    sweeps = plan.add(
        fitting.balance_sweep, swept.features, swept.labels, swept.groups["race"], seeds=seeds
    )
    plan.run(progress)

    predictions = {fit: [np.load(path) for path in paths] for fit, paths in fits.items()}
    by_percent = np.stack([np.load(path) for path in sweeps], axis=1).tolist()
    return Results(
        seeds,
        library_versions(),
        hashes,
        tuple(map(_census, datasets)),
        tuple(_experiments(predictions)),
        tuple(_threshold_sweep(swept, predictions[swept, fitting.SWEEP_ALGORITHM])),
        tuple(
            SweepStep(percent, tuple(map(tuple, tables)))
            for percent, tables in zip(fitting.BALANCE_PERCENTS, by_percent, strict=True)
        ),
    )
