"""Each rule, on made-up counts that meet it and on counts that do not."""

import random
import statistics
from fractions import Fraction
from types import SimpleNamespace

import pytest

from qifproof import QifproofError, bundled
from qifproof.replication import findings
from qifproof.replication.measures import Case, Correlation, Run, correlation, runs
from qifproof.replication.results import (
    ALGORITHMS,
    DATASETS,
    Experiment,
    Results,
    SweepStep,
    load_results,
)
from qifproof.replication.summary import conclusions


def symmetric(diagonal):
    """A table of 200 rows whose flows are both diagonal / 50."""
    return diagonal, 100 - diagonal, 100 - diagonal, diagonal


def made_up(table):
    """One seed, in which `table(dataset, algorithm)` gives the counts."""
    experiments = tuple(
        Experiment(name, algorithm, "sex", ("thesis",), (table(name, algorithm),), ((0, 0, 0, 0),))
        for name in DATASETS
        for algorithm in ALGORITHMS
    )
    return Results(1, {}, {}, (), experiments, (), ())


def verdicts(finding, results):
    return [comparison.agrees for comparison in finding(results, "thesis")]


def points(pairs):
    return [SimpleNamespace(x=Fraction(x), y=Fraction(y)) for x, y in pairs]


def test_measures_of_a_known_table():
    case = Case("COMPAS", "race", (1346, 1829, 1407, 696))
    assert (case.reverse_flow, case.direct_flow) == (Fraction(3236, 3175), Fraction(3236, 2753))
    assert case.parity_gap == case.reverse_capacity - 1 == Fraction(545529, 2225675)
    assert case.direct_capacity == Fraction(1407, 2753) + Fraction(1829, 2525)


def test_rates_over_no_rows_are_undefined():
    run = Run("German", "sex", (0, 0, 0, 4), "naive Bayes", 0, true_positives=0, errors=0)
    assert (run.parity_gap, run.f1, run.accuracy) == (None, None, 1)
    other = Case("German", "sex", symmetric(60))
    assert correlation([run, other], "parity_gap", "direct_flow") is None


@pytest.mark.parametrize("seed", range(10))
def test_correlation_agrees_with_the_standard_library(seed):
    rng = random.Random(seed)
    pairs = [(rng.random(), rng.random()) for _ in range(8)]
    expected = statistics.correlation(*zip(*pairs, strict=True))
    found = correlation(points(pairs), "x", "y")
    assert found.within(Fraction(1, 10**12), of=Fraction(expected))
    assert str(found) == f"{expected:.4f}"


def test_correlation_of_a_constant_is_undefined_and_does_not_agree():
    compared = list(findings.correlations(made_up(lambda *_: symmetric(60)), "thesis"))
    assert [(c.measured, c.agrees) for c in compared] == [("undefined", False)] * 3


def test_tolerance_is_exact_at_its_edge():
    printed, tolerance, hair = Fraction("0.9395"), Fraction("0.02"), Fraction(1, 10**40)
    for sign in 1, -1:
        assert Correlation.equal_to(printed + sign * tolerance).within(tolerance, of=printed)
        beyond = Correlation.equal_to(printed + sign * (tolerance + hair))
        assert not beyond.within(tolerance, of=printed)
    assert not Correlation.equal_to(-printed).within(tolerance, of=printed)


@pytest.mark.parametrize(
    ("diagonals", "agrees"),
    [((60, 51, 60, 90), True), ((51, 51, 60, 90), False), ((95, 51, 60, 90), False)],
)
def test_dataset_order_is_strict(diagonals, agrees):
    results = made_up(lambda dataset, _: symmetric(diagonals[DATASETS.index(dataset)]))
    assert verdicts(findings.dataset_order, results) == [agrees, agrees]
    assert verdicts(findings.dataset_decides_flow, results) == [True, True]


def test_algorithm_that_decides_the_flow():
    results = made_up(lambda _, algorithm: symmetric(55 if algorithm == "naive Bayes" else 70))
    assert verdicts(findings.dataset_decides_flow, results) == [False, False]
    assert verdicts(findings.algorithm_order, results) == [True, True]


def test_one_run_in_one_direction_decides_naive_bayes():
    def table(*experiment):
        # Its reverse flow is 5/4 and its direct flow is 1.
        return (4, 0, 3, 1) if experiment == ("German", "naive Bayes") else (1, 1, 1, 1)

    reverse, direct = findings.naive_bayes_never_more(made_up(table), "thesis")
    assert (reverse.measured, reverse.agrees) == ("1 of 4, by at most 0.2500", False)
    assert (direct.measured, direct.agrees) == ("0 of 4", True)


@pytest.mark.parametrize(
    ("alpha", "beta", "inside"),
    [
        (1, "3/2", True),
        ("3/2", 1, True),
        (1, "151/100", False),
        ("151/100", 1, False),
        (2, 3, False),
    ],
)
def test_region_includes_its_boundary_and_no_more(alpha, beta, inside):
    assert bundled(findings.REGION)(Fraction(alpha), Fraction(beta)) is inside


def test_sweep_must_peak_within_ten_points():
    def peaking_at(peak):
        return tuple(SweepStep(p, (symmetric(90 if p == peak else 60),)) for p in range(1, 100))

    results = Results(1, {}, {}, (), (), peaking_at(75), peaking_at(61))
    assert verdicts(findings.sweep_peaks, results) == [True, True, False, False]


def test_conclusion_changes_only_if_its_verdict_does():
    changed = {c.thesis.quantity for c in conclusions(load_results()) if c.changes}
    assert changed >= {"Adult: positives", "German: group by sex"}
    assert "COMPAS: rows" not in changed


def test_unknown_preprocessing_is_refused():
    with pytest.raises(QifproofError, match="thesis or corrected"):
        runs(load_results(), "fixed")
