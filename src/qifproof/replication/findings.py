"""What Chapter 7 prints, compared with stored counts by the rules of docs/replication.md."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

from qifproof.lemmas.loading import bundled
from qifproof.lemmas.observation import Comparison
from qifproof.replication.measures import (
    DIRECTIONS,
    Case,
    Correlation,
    baseline,
    correlation,
    mean,
    means,
    one_per_fit,
    paired,
    runs,
)
from qifproof.replication.results import DATASETS, Results, SweepStep

# Takes the results and a preprocessing.
Finding = Callable[[Results, str], Iterator[Comparison]]

PRINTED_SIZES = {
    "Adult": (45222, 96, 22654, 23027, 30527, 38903),
    "German": (1000, 48, 700, 516, 452),
    "COMPAS": (3172, 12, 2809, 3164, 4997, 2103),
    "Communities": (1993, 100, 992, 966, 969, 992),
}
PRINTED_CORRELATIONS = {
    ("direct_flow", "reverse_flow"): "0.9395",
    ("parity_gap", "reverse_flow"): "0.9257",
    ("parity_gap", "direct_flow"): "0.9110",
}
PRINTED_BASELINE_CORRELATION = "0.9395"

# The bundled lemma that proves Lemma 1.
REGION = "average_multiplicative_region"

CORRELATION_TOLERANCE = Fraction("0.02")
ROUNDING_TOLERANCE = Fraction("0.00005")
PEAK_TOLERANCE = 10
SWEEP_MARGIN = 10


def decimal(value: Fraction | Correlation | None) -> str:
    if isinstance(value, Fraction):
        return f"{float(value):.4f}"
    return "undefined" if value is None else str(value)


def in_words(*measures: str) -> str:
    return " and ".join(measures).replace("_", " ").replace("f1", "F1")


def _ranking(values: Mapping[str, Fraction]) -> str:
    descending = sorted(values, key=values.__getitem__, reverse=True)
    return ", ".join(f"{name} {decimal(values[name])}" for name in descending)


def _has_rank(values: Mapping[str, Fraction], name: str, rank: int) -> bool:
    """Whether `name`, and nothing else, stands at this index in descending order."""
    descending = sorted(values.values(), reverse=True)
    return descending[rank] == values[name] and descending.count(values[name]) == 1


def sizes(results: Results, preprocessing: str, *, dataset: str) -> Iterator[Comparison]:
    census = results.census(dataset, preprocessing)
    measured = {"rows": census.rows, "columns": census.columns, "positives": census.positives}
    measured |= {f"group by {name}": sum(table[:2]) for name, table in census.tables.items()}
    for (name, size), printed in zip(measured.items(), PRINTED_SIZES[dataset], strict=True):
        yield Comparison(f"{dataset}: {name}", str(printed), str(size), size == printed)


def _correlation_near(
    cases: Sequence[Case], measures: tuple[str, str], printed: str, tolerance: Fraction
) -> Comparison:
    r = correlation(cases, *measures)
    agrees = r is not None and r.within(tolerance, of=Fraction(printed))
    return Comparison(f"correlation of {in_words(*measures)}", printed, decimal(r), agrees)


def correlations(results: Results, preprocessing: str) -> Iterator[Comparison]:
    cases = runs(results, preprocessing)
    for measures, printed in PRINTED_CORRELATIONS.items():
        yield _correlation_near(cases, measures, printed, CORRELATION_TOLERANCE)


def baseline_correlation(results: Results, preprocessing: str) -> Iterator[Comparison]:
    yield _correlation_near(
        baseline(results, preprocessing),
        ("direct_flow", "reverse_flow"),
        PRINTED_BASELINE_CORRELATION,
        ROUNDING_TOLERANCE,
    )


def _order(cases: Sequence[Case], factor: str, ranks: Mapping[str, int]) -> Iterator[Comparison]:
    """Whether these levels of the factor have these ranks in mean flow."""
    words = {0: "highest", 1: "second", -1: "lowest"}
    printed = ", ".join(f"{name} {words[rank]}" for name, rank in ranks.items())
    for direction in DIRECTIONS:
        flows = means(cases, f"{direction}_flow", by=factor)
        agrees = all(_has_rank(flows, name, rank) for name, rank in ranks.items())
        yield Comparison(f"mean {direction} flow", printed, _ranking(flows), agrees)


def dataset_order(results: Results, preprocessing: str) -> Iterator[Comparison]:
    return _order(runs(results, preprocessing), "dataset", {"Communities": 0, "German": -1})


def baseline_order(results: Results, preprocessing: str) -> Iterator[Comparison]:
    return _order(baseline(results, preprocessing), "dataset", {"Communities": 0, "Adult": 1})


def algorithm_order(results: Results, preprocessing: str) -> Iterator[Comparison]:
    return _order(runs(results, preprocessing), "algorithm", {"naive Bayes": -1})


def naive_bayes_never_more(results: Results, preprocessing: str) -> Iterator[Comparison]:
    pairs = paired(runs(results, preprocessing), "algorithm", "naive Bayes", "random forest")
    for direction in DIRECTIONS:
        flow = f"{direction}_flow"
        differences = (getattr(bayes, flow) - getattr(forest, flow) for bayes, forest in pairs)
        excesses = [difference for difference in differences if difference > 0]
        largest = f", by at most {decimal(max(excesses))}" if excesses else ""
        yield Comparison(
            f"runs where naive Bayes has more {direction} flow than random forest",
            "none",
            f"{len(excesses)} of {len(pairs)}{largest}",
            not excesses,
        )


def points_in_region(results: Results, preprocessing: str) -> Iterator[Comparison]:
    region = bundled(REGION)
    inside = [bool(region(r.reverse_flow, r.direct_flow)) for r in runs(results, preprocessing)]
    measured = f"{sum(inside)} of {len(inside)}"
    yield Comparison("runs in the region of Lemma 1", "all", measured, all(inside))


def forest_more_accurate(results: Results, preprocessing: str) -> Iterator[Comparison]:
    fits = one_per_fit(runs(results, preprocessing))
    forest, bayes = (
        means((fit for fit in fits if fit.algorithm == name), "accuracy", by="dataset")
        for name in ("random forest", "naive Bayes")
    )
    ahead = sum(forest[dataset] > bayes[dataset] for dataset in forest)
    yield Comparison(
        "data sets where random forest is more accurate than naive Bayes",
        "all",
        f"{ahead} of {len(forest)}",
        ahead == len(forest),
    )


def _dataset_matters_more(cases: Sequence[Case], measure: str) -> Comparison:
    levels = (means(cases, measure, by=factor).values() for factor in ("dataset", "algorithm"))
    by_dataset, by_algorithm = (max(values) - min(values) for values in levels)
    return Comparison(
        f"range of mean {in_words(measure)}",
        "wider by data set than by algorithm",
        f"{decimal(by_dataset)} against {decimal(by_algorithm)}",
        by_dataset > by_algorithm,
    )


def dataset_decides_performance(results: Results, preprocessing: str) -> Iterator[Comparison]:
    fits = one_per_fit(runs(results, preprocessing))
    return (_dataset_matters_more(fits, measure) for measure in ("accuracy", "f1"))


def dataset_decides_flow(results: Results, preprocessing: str) -> Iterator[Comparison]:
    cases = runs(results, preprocessing)
    return (_dataset_matters_more(cases, f"{direction}_flow") for direction in DIRECTIONS)


def _correlates_more(
    results: Results, preprocessing: str, *, higher: tuple[str, str], lower: tuple[str, str]
) -> Iterator[Comparison]:
    first, second = (correlation(runs(results, preprocessing), *pair) for pair in (higher, lower))
    yield Comparison(
        f"correlation of {in_words(*higher)}",
        f"above that of {in_words(*lower)}",
        f"{decimal(first)} against {decimal(second)}",
        first is not None and second is not None and first > second,
    )


def _curve(sweep: Sequence[SweepStep], measure: str) -> dict[int, Fraction]:
    """The mean over the seeds, at each setting."""
    return {
        step.percent: mean([getattr(Case("Communities", "race", t), measure) for t in step.tables])
        for step in sweep
    }


def _peaks(sweep: Sequence[SweepStep], setting: str, printed: int) -> Iterator[Comparison]:
    for direction in DIRECTIONS:
        curve = _curve(sweep, f"{direction}_flow")
        peak = max(curve, key=curve.__getitem__)
        yield Comparison(
            f"{setting} with the most {direction} flow",
            f"near {printed}%",
            f"{peak}%",
            abs(peak - printed) <= PEAK_TOLERANCE,
        )


def sweep_peaks(results: Results, preprocessing: str) -> Iterator[Comparison]:
    """The sweeps use Communities, which both preprocessings read alike."""
    yield from _peaks(results.threshold_sweep, "threshold", 85)
    yield from _peaks(results.balance_sweep, "share of positives", 50)


def _steadier(sweep: Sequence[SweepStep], steady: str, other: str) -> Iterator[Comparison]:
    """The captions call the ends of a sweep unstable, so those are left out."""
    inner = [step for step in sweep if SWEEP_MARGIN <= step.percent <= 100 - SWEEP_MARGIN]
    curves = (_curve(inner, f"{direction}_capacity").values() for direction in (steady, other))
    narrow, wide = (max(values) - min(values) for values in curves)
    yield Comparison(
        f"range of mean {steady} capacity",
        f"narrower than that of {other} capacity",
        f"{decimal(narrow)} against {decimal(wide)}",
        narrow < wide,
    )


def steady_across_thresholds(results: Results, preprocessing: str) -> Iterator[Comparison]:
    return _steadier(results.threshold_sweep, "reverse", "direct")


def steady_across_balances(results: Results, preprocessing: str) -> Iterator[Comparison]:
    return _steadier(results.balance_sweep, "direct", "reverse")


FINDINGS: tuple[tuple[str, Finding], ...] = (
    *((f"Table 7.{n}", partial(sizes, dataset=name)) for n, name in enumerate(DATASETS, 1)),
    ("Section 7.2.1", forest_more_accurate),
    ("Section 7.2.1", dataset_decides_performance),
    ("Section 7.2.2", baseline_order),
    ("Section 7.2.2", baseline_correlation),
    ("Figure 7.4", dataset_order),
    ("Figure 7.4", points_in_region),
    ("Section 7.2.4", dataset_decides_flow),
    ("Section 7.2.4", algorithm_order),
    ("Figure 7.9", naive_bayes_never_more),
    ("Section 7.2.6", correlations),
    (
        "Section 7.2.6",
        partial(
            _correlates_more,
            higher=("parity_gap", "reverse_flow"),
            lower=("parity_gap", "direct_flow"),
        ),
    ),
    ("Section 7.2.7", sweep_peaks),
    ("Figure 7.15", steady_across_thresholds),
    ("Figure 7.16", steady_across_balances),
    (
        "Appendix B",
        partial(
            _correlates_more,
            higher=("direct_capacity", "reverse_capacity"),
            lower=("direct_flow", "reverse_flow"),
        ),
    ),
)
