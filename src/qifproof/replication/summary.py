"""What a replication leaves behind for a reader: the summary and the figures."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from qifproof.files import lacks_only_a_seal, picture
from qifproof.lemmas.observation import Comparison
from qifproof.replication.figures import TITLES, draw
from qifproof.replication.findings import FINDINGS, PRINTED_CORRELATIONS, decimal, in_words
from qifproof.replication.measures import baseline, correlation, means, one_per_fit, runs
from qifproof.replication.results import ALGORITHMS, DATASETS, PREPROCESSINGS, Results


class Conclusion(NamedTuple):
    """One printed figure, judged under each preprocessing."""

    passage: str
    thesis: Comparison
    corrected: Comparison

    @property
    def changes(self) -> bool:
        return self.thesis.agrees != self.corrected.agrees

    @property
    def cells(self) -> tuple[str, ...]:
        """The row under `HEADINGS`."""
        verdicts = (
            f"{'agrees' if side.agrees else 'DIFFERS'}: {side.measured}"
            for side in (self.thesis, self.corrected)
        )
        return self.passage, self.thesis.quantity, self.thesis.printed, *verdicts


TITLE = "# Chapter 7 of Nogueira 2023, run again"
_COUNTS, _SUMMARY = "counts.json", "summary.md"
_MARKS = {_COUNTS: b'"threshold_sweep": [', _SUMMARY: TITLE.encode()}
HEADINGS = ("passage", "quantity", "printed", "thesis preprocessing", "corrected")


def conclusions(results: Results) -> list[Conclusion]:
    return [
        Conclusion(passage, *pair)
        for passage, finding in FINDINGS
        for pair in zip(finding(results, "thesis"), finding(results, "corrected"), strict=True)
    ]


def _table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows)]
    return "\n".join([f"## {title}", "", *(lines if len(lines) > 2 else ["None."])])


def _measurements(results: Results, preprocessing: str) -> Iterator[str]:
    cases = runs(results, preprocessing)
    for measure in "accuracy", "f1", "reverse_flow", "direct_flow":
        sample = cases if measure.endswith("flow") else one_per_fit(cases)
        rows = []
        for dataset in DATASETS:
            found = means((r for r in sample if r.dataset == dataset), measure, by="algorithm")
            rows.append([dataset, *(decimal(found.get(name)) for name in ALGORITHMS)])
        yield _table(f"Mean {in_words(measure)} ({preprocessing})", ["data set", *ALGORITHMS], rows)
    yield _table(
        f"Baseline ({preprocessing})",
        ["data set", "feature", "reverse flow", "direct flow", "parity gap"],
        (
            [c.dataset, c.feature, *map(decimal, (c.reverse_flow, c.direct_flow, c.parity_gap))]
            for c in baseline(results, preprocessing)
        ),
    )
    samples = cases, [run for run in cases if run.dataset != "Communities"]
    yield _table(
        f"Correlations ({preprocessing})",
        ["between", "all runs", "without Communities"],
        (
            [in_words(*pair), *(decimal(correlation(sample, *pair)) for sample in samples)]
            for pair in PRINTED_CORRELATIONS
        ),
    )


def _figure_path(number: str, preprocessing: str) -> str:
    return f"figures/{preprocessing}/figure-{number}.png"


def markdown(results: Results, judged: Sequence[Conclusion]) -> str:
    libraries = ", ".join(f"{name} {version}" for name, version in results.libraries.items())
    links = (
        [number, title, *(f"[{name}]({_figure_path(number, name)})" for name in PREPROCESSINGS)]
        for number, title in TITLES.items()
    )
    sections = [
        TITLE,
        f"Seeds: {results.seeds}. Libraries: {libraries}.",
        "The thesis's code was not seen. Its preprocessing is inferred from the counts that it "
        "prints. The corrected one reads Adult's labels without their final full stop, with "
        "`>50K` as positive, and takes German's group by sex to be the women.",
        _table("What the correction changes", HEADINGS, (c.cells for c in judged if c.changes)),
        _table("Every comparison", HEADINGS, (c.cells for c in judged)),
        *(table for name in PREPROCESSINGS for table in _measurements(results, name)),
        _table("Figures", ["figure", "shows", *PREPROCESSINGS], links),
    ]
    return "\n\n".join(sections) + "\n"


def _figures() -> dict[str, tuple[str, str]]:
    """The number and the preprocessing of each, by its path."""
    return {_figure_path(*pair): pair for pair in itertools.product(TITLES, PREPROCESSINGS)}


def file_names() -> list[str]:
    return [_COUNTS, _SUMMARY, *_figures()]


def files(results: Results, judged: Sequence[Conclusion]) -> dict[str, bytes]:
    written = {_COUNTS: results.to_json().encode(), _SUMMARY: markdown(results, judged).encode()}
    for name, (number, preprocessing) in _figures().items():
        written[name] = picture(draw(number, results, preprocessing=preprocessing), ".png", dpi=130)
    return written


def unsealed_files(folder: Path) -> list[str]:
    """Those of a replication that has no manifest. Its figures are known by what is beside them."""
    known = [name for name, mark in _MARKS.items() if lacks_only_a_seal(folder / name, mark)]
    return [*known, *_figures()] if known else []
