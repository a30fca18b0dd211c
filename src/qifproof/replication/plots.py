"""The kinds of plot that Chapter 7 uses. Series differ in shape as well as in colour."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import NormalDist

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from qifproof.kernel.flow import bayes_flow, capacity
from qifproof.kernel.matrices import Joint
from qifproof.regions import style
from qifproof.regions.caps import DIRECT_FLOW, REVERSE_FLOW, cap
from qifproof.replication.findings import REGION, in_words
from qifproof.replication.measures import DIRECTIONS, Case, Run, one_per_fit, paired
from qifproof.replication.results import ALGORITHMS, DATASETS, FEATURES, SweepStep

Numbers = NDArray[np.float64]

_LEVELS = {"dataset": DATASETS, "algorithm": ALGORITHMS, "feature": FEATURES}
_STEPS = 48


def _canvas(panels: int = 1) -> tuple[Figure, list[Axes]]:
    figure = style.canvas(6.4 if panels == 1 else 9.6, 4.8)
    axes: list[Axes] = list(figure.subplots(1, panels, sharey=True, squeeze=False)[0])
    for panel in axes:
        panel.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _legend(figure: Figure) -> None:
    count = len(figure.axes[0].get_legend_handles_labels()[0])
    style.legend(figure, count if count <= 4 else 3)


def _values(cases: Iterable[Case], measure: str) -> Numbers:
    """NaN, which is not drawn, stands for an undefined value."""
    return np.array([getattr(case, measure) for case in cases], dtype=float)


def _at(cases: Iterable[Case], factor: str, level: str) -> NDArray[np.bool_]:
    return np.array([getattr(case, factor) == level for case in cases])


def _mean_and_margin(by_seed: Numbers) -> tuple[Numbers, Numbers | None]:
    """The mean over the last axis, and half its 95% normal interval, which needs two seeds."""
    if (seeds := by_seed.shape[-1]) == 1:
        return by_seed[..., 0], None
    error = by_seed.std(axis=-1, ddof=1) / np.sqrt(seeds)
    return by_seed.mean(axis=-1), NormalDist().inv_cdf(0.975) * error


def _scatter(panel: Axes, xs: Numbers, ys: Numbers, cases: Sequence[Case], factor: str) -> None:
    for level, (colour, marker) in zip(_LEVELS[factor], style.SERIES, strict=False):
        if (chosen := _at(cases, factor, level)).any():
            points = xs[chosen], ys[chosen]
            panel.plot(*points, marker, color=colour, mfc="none", mew=0.7, label=level)


def performance(runs: Sequence[Run], *, measure: str) -> Figure:
    figure, (panel,) = _canvas()
    fits = one_per_fit(runs)
    values, places = _values(fits, measure), np.arange(len(DATASETS))
    for index, (algorithm, (colour, marker)) in enumerate(
        zip(ALGORITHMS, style.SERIES, strict=True)
    ):
        chosen = _at(fits, "algorithm", algorithm)
        by_seed = np.array([values[chosen & _at(fits, "dataset", name)] for name in DATASETS])
        middle, margin = _mean_and_margin(by_seed)
        xs = places + (index - 1.5) * 0.16
        panel.plot(xs, middle, marker, color=colour, markersize=9, mfc="none", label=algorithm)
        panel.errorbar(xs, middle, margin, fmt="none", color=colour)
    panel.set_xticks(places, DATASETS)
    panel.set_ylabel(f"mean {in_words(measure)}, with 95% interval")
    panel.grid(axis="y", color="0.9")
    _legend(figure)
    return figure


def baseline_bars(cases: Sequence[Case]) -> Figure:
    figure, (panel,) = _canvas()
    places = np.arange(len(cases))
    for direction, shift, fill in zip(DIRECTIONS, (-0.2, 0.2), (style.BLUE, "white"), strict=True):
        flows = _values(cases, f"{direction}_flow")
        bars = panel.barh(places + shift, flows - 1, 0.4, left=1, color=fill, edgecolor="black")
        bars.set_label(f"{direction} flow")
        # A flow of 1 has no bar, and would look like a missing value.
        panel.bar_label(bars, [f"{flow:.2f}" for flow in flows], padding=2, fontsize="x-small")
    panel.set_yticks(places, [f"{case.dataset}, {case.feature}" for case in cases])
    panel.invert_yaxis()
    panel.set_xlabel("flow between the group and the true label")
    _legend(figure)
    return figure


def both_directions(runs: Sequence[Run], *, measure: str, factor: str) -> Figure:
    figure, (panel,) = _canvas()
    reverse, direct = (_values(runs, f"{direction}_{measure}") for direction in DIRECTIONS)
    _scatter(panel, reverse, direct, runs, factor)
    panel.plot([1, 2], [1, 2], label="equal in both directions", **style.GUIDE)
    if measure == "flow":
        steps = [1 + Fraction(step, _STEPS) for step in range(_STEPS + 1)]
        caps = [cap(REGION, DIRECT_FLOW, {REVERSE_FLOW: step})[1] for step in steps]
        alpha, beta = np.array([steps, caps], dtype=float)
        outline = np.r_[1, alpha, beta[::-1], 1], np.r_[1, beta, alpha[::-1], 1]
        panel.plot(*outline, label="region of Lemma 1", **style.edge(attained=True))
    panel.set(xlabel=f"reverse {measure}", ylabel=f"direct {measure}")
    _legend(figure)
    return figure


def deviations(runs: Sequence[Run], *, measure: str, factor: str) -> Figure:
    """Data sets are set against the mean of all runs; algorithms, of the four on the same split."""
    figure, panels = _canvas(2)
    peers = defaultdict(list)
    for index, run in enumerate(runs):
        peers[(run.dataset, run.feature, run.seed) if factor == "algorithm" else ()].append(index)
    for panel, direction in zip(panels, DIRECTIONS, strict=True):
        values = _values(runs, f"{direction}_{measure}")
        for indices in peers.values():
            values[indices] -= values[indices].mean()
        panel.boxplot(
            [values[_at(runs, factor, level)] for level in _LEVELS[factor]],
            tick_labels=[level.replace(" ", "\n") for level in _LEVELS[factor]],
            medianprops={"color": style.ORANGE, "linewidth": 2},
            flierprops={"markersize": 3, "markeredgewidth": 0.5},
        )
        panel.axhline(0, **style.GUIDE)
        panel.set_title(f"{direction} {measure}")
    reference = "the four algorithms" if factor == "algorithm" else "all runs"
    panels[0].set_ylabel(f"difference from the mean of {reference}")
    return figure


def differences(runs: Sequence[Run], *, factor: str, first: str, second: str) -> Figure:
    figure, (panel,) = _canvas()
    firsts, seconds = zip(*paired(runs, factor, first, second), strict=True)
    reverse, direct = (
        _values(firsts, f"{direction}_flow") - _values(seconds, f"{direction}_flow")
        for direction in DIRECTIONS
    )
    _scatter(panel, reverse, direct, firsts, "feature" if factor == "dataset" else "dataset")
    panel.axhline(0, **style.GUIDE)
    panel.axvline(0, **style.GUIDE)
    panel.set(xlabel="difference in reverse flow", ylabel="difference in direct flow")
    _legend(figure)
    return figure


def parity(runs: Sequence[Run], *, measure: str) -> Figure:
    figure, panels = _canvas(2)
    gaps = _values(runs, "parity_gap")
    for panel, direction in zip(panels, DIRECTIONS, strict=True):
        _scatter(panel, _values(runs, f"{direction}_{measure}"), gaps, runs, "dataset")
        panel.set_xlabel(f"{direction} {measure}")
        if measure == "capacity":
            panel.axline((1, 0), slope=1, label="capacity = 1 + gap", **style.GUIDE)
    panels[0].set_ylabel("parity gap")
    _legend(figure)
    return figure


def sweep(steps: Sequence[SweepStep], *, measure: str, setting: str) -> Figure:
    figure, panels = _canvas(2)
    # One joint of arrays, each with a row for each step and a column for each seed. It skips the
    # constructor, since floats do not sum to exactly 1.
    cells = np.moveaxis(np.array([step.tables for step in steps], dtype=float), -1, 0)
    joint = Joint._trusted(map(tuple, (cells / cells.sum(axis=0)).reshape(2, 2, *cells.shape[1:])))
    for panel, direction, oriented in zip(panels, DIRECTIONS, (joint, joint.T), strict=True):
        values = bayes_flow(oriented) if measure == "flow" else capacity(oriented)
        middle, margin = _mean_and_margin(np.asarray(values, dtype=float))
        percents = [step.percent for step in steps]
        panel.errorbar(percents, middle, margin, fmt=".", color=style.BLUE, elinewidth=0.8)
        panel.set(title=f"{direction} {measure}", xlabel=setting)
    panels[0].set_ylabel(f"mean {measure}, with 95% interval")
    return figure
