"""The figures: against a known answer, against fairlearn, and where they are undefined."""

import math
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
from fairlearn import metrics
from sklearn.metrics import mutual_info_score

from qifproof import QifproofError, measure


def sample(seed, groups=3, classes=2, rows=400):
    generator = np.random.default_rng(seed)
    group = generator.integers(0, groups, rows)
    prediction = np.where(generator.random(rows) < 0.3, group, generator.integers(0, 60, rows))
    label, weight = generator.integers(0, 2, rows), generator.integers(1, 400, rows) / 100
    return group, prediction % classes, label, weight


def from_counts(counts, **options):
    cells = [(x, y, n) for x, row in enumerate(counts) for y, n in enumerate(row)]
    group, prediction, weight = zip(*cells, strict=True)
    return measure(group, prediction, weight=weight, **options)


def test_compas_has_the_known_answer(report):
    found = report(
        Path("examples/compas_counts.csv"),
        *("--positive", "Medium or High", "--label", "two_year_recid", "--positive-label", "1"),
        *("--weight", "people"),
        columns=("--group", "race", "--prediction", "score"),
    )
    assert found["counts"] == [["1346", "1829"], ["1407", "696"]]
    expected = {
        "parity_gap": "545529/2225675",
        "false_positive_rate_gap": "131391/646478",
        "equal_opportunity_gap": "4377/20687",
        "equalized_odds_gap": "4377/20687",
        "reverse_average_multiplicative": "3236/3175",
        "direct_average_multiplicative": "3236/2753",
    }
    assert {name: found["measures"][name]["value"] for name in expected} == expected


def test_every_flow_and_privacy_measure_of_a_small_table():
    found = from_counts([[4, 2], [1, 3]])
    expected = {
        "reverse_average": ("7/6", "1/10"),
        "reverse_max_case": ("4/3", "1/5"),
        "reverse_capacity": ("17/12", "5/12"),
        "direct_average": ("7/5", "1/5"),
        "direct_max_case": ("3/2", "1/4"),
        "direct_capacity": ("7/5", "2/5"),
    }
    for flow, values in expected.items():
        pair = found[f"{flow}_multiplicative"], found[f"{flow}_additive"]
        assert pair == tuple(map(Fraction, values))
        concern = "privacy" if flow.startswith("reverse") else "fairness"
        assert found.figures[f"{flow}_additive"].concern == concern
    assert found["ldp_ratio"] == Fraction(8, 3)
    assert found["ldp_epsilon"] == pytest.approx(math.log(8 / 3))
    assert found["inference_accuracy"] == Fraction(7, 10)
    assert found["inference_baseline"] == Fraction(6, 10)
    assert found["inference_balanced_accuracy"] == Fraction(17, 24)
    assert found.counts == {("0",): {"0": 4, "1": 2}, ("1",): {"0": 1, "1": 3}}


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("groups", [2, 3, 5])
def test_gaps_agree_with_fairlearn(groups, weighted):
    group, prediction, label, weight = sample(groups, groups)
    weight = weight if weighted else None
    ours = measure(group, prediction, label=label, weight=weight)

    def theirs(metric, **options):
        value = metric(label, prediction, sensitive_features=group, sample_weight=weight, **options)
        return pytest.approx(value, abs=1e-12)

    assert ours["parity_gap"] == theirs(metrics.demographic_parity_difference)
    assert ours["equal_opportunity_gap"] == theirs(metrics.equal_opportunity_difference)
    assert ours["false_positive_rate_gap"] == theirs(metrics.false_positive_rate_difference)
    assert ours["equalized_odds_gap"] == theirs(metrics.equalized_odds_difference)
    mean = theirs(metrics.equalized_odds_difference, agg="mean")
    assert ours["equalized_odds_gap_sum"] / 2 == mean


def test_intersections_and_strata_agree_with_fairlearn():
    group, prediction, other, _ = sample(1)
    both = pd.DataFrame({"race": group, "sex": other})

    def gap(rows, features):
        chosen = prediction[rows]
        return metrics.demographic_parity_difference(chosen, chosen, sensitive_features=features)

    assert measure(both, prediction)["parity_gap"] == pytest.approx(gap(slice(None), both))
    gaps = [gap(other == k, group[other == k]) for k in (0, 1)]
    ours = measure(group, prediction, given=other)
    assert ours["conditional_parity_gap"] == pytest.approx(max(gaps))
    mean = np.average(gaps, weights=np.bincount(other))
    assert ours["conditional_parity_gap_mean"] == pytest.approx(mean)


def test_many_classes_use_the_positive_one_or_the_widest():
    counts = [[5, 4, 1], [4, 1, 5]]
    assert from_counts(counts)["parity_gap"] == Fraction(4, 10)
    assert from_counts(counts, positive=0)["parity_gap"] == Fraction(1, 10)
    assert "widest" in from_counts(counts).figures["parity_gap"].convention


@pytest.mark.parametrize("positive", [None, "y", "n"])
def test_a_class_that_one_group_never_gets_counts_as_rate_zero(positive):
    found = measure(list("aabb"), list("yynn"), positive=positive)
    assert found["parity_gap"] == 1
    assert found["ldp_epsilon"] == found["ldp_ratio"] == math.inf


def test_a_classifier_that_never_says_yes_has_no_gap():
    assert measure(list("ab"), ["no", "no"], positive="yes")["parity_gap"] == 0
    found = measure(list("aabb"), [0, 0, 0, 0], label=[0, 1, 0, 1], positive=1)
    assert found["parity_gap"] == found["equal_opportunity_gap"] == found["ldp_epsilon"] == 0


@pytest.mark.parametrize(
    ("options", "name", "reason"),
    [
        ({"label": [1, 0, 0, 0]}, "equal_opportunity_gap", "'b' has no rows where 'label' is '1'"),
        ({"label": [1, 0, 1, 1]}, "equalized_odds_gap", "'b' has no rows where 'label' is not"),
        ({"label": [None] * 4}, "equalized_odds_gap", "no values"),
        ({"label": list("uvuv")}, "equal_opportunity_gap", "--positive-label from 'u', 'v'"),
        ({"given": list("uvuu")}, "conditional_parity_gap", "'b' has no rows where 'given' is 'v'"),
        ({"weight": [1, 1, 0, 0]}, "parity_gap", "'b' has no weight"),
        ({"weight": [1, 1, 0, 0]}, "ldp_epsilon", "'b' has no weight"),
        ({"weight": [1, 1, None, None]}, "parity_gap", "'b' has no weight"),
        ({"group": list("aaaa")}, "parity_gap", "'a' is the only group"),
        ({"prediction": [1, 0, None, None]}, "parity_gap", "'b' has no rows"),
    ],
)
def test_a_rate_over_nothing_is_undefined(options, name, reason):
    found = measure(**{"group": list("aabb"), "prediction": [1, 0, 1, 0]} | options)
    assert found[name] is None
    assert reason in found.figures[name].undefined


@pytest.mark.parametrize(
    "column",
    [
        list,
        iter,
        np.array,
        lambda values: np.array(values)[:, None],
        lambda values: pd.Series(values).to_frame(),
        lambda values: np.array(values, dtype=object),
        pd.Series,
        pd.Categorical,
        lambda values: pd.Series(values).convert_dtypes(),
        pl.Series,
    ],
)
def test_every_kind_of_column_gives_what_the_file_gives(column, report):
    data = dict(zip("gplw", (values.tolist() for values in sample(2)), strict=True))
    data["g"] = [f"group {x}" for x in data["g"]]
    options = {"label": column(data["l"]), "weight": column(data["w"])}
    found = measure(column(data["g"]), column(data["p"]), **options).to_json()
    expected = report(pl.DataFrame(data).write_csv(), "--label", "l", "--weight", "w")
    for part in ("groups", "counts", "counts_by_label", "implications"):
        assert found[part] == expected[part]
    assert found["measures"] == expected["measures"]


@pytest.mark.parametrize(
    "prediction",
    [
        [1, 0, None, 1, 1],
        np.array([1, 0, np.nan, 1, 1]),
        np.ma.array([1, 0, 0, 1, 1], mask=[0, 0, 1, 0, 0]),
        pd.Series([1, 0, None, 1, 1], dtype="Int64"),
        pd.Series([1, 0, None, 1, 1], dtype="Float32"),
        pd.Series([True, False, None, True, True], dtype="boolean"),
        pl.Series([1, 0, None, 1, 1]),
        pl.Series([1, 0, None, 1, 1], dtype=pl.Float32),
        ["1", "0", " ", "1", "1"],
    ],
)
def test_missing_values_are_counted_and_reported(prediction):
    found = measure(list("aaabb"), prediction)
    assert found["parity_gap"] == Fraction(1, 2)
    assert found.to_json()["missing"] == {"group": 0, "prediction": 1}
    assert any("no value in 1 row" in warning for warning in found.warnings)


def test_a_missing_label_leaves_its_row_in_the_other_measures():
    found = measure(list("aaabb"), [1, 0, 0, 1, 0], label=[1, 0, None, 1, 0])
    assert (found["parity_gap"], found["equalized_odds_gap"]) == (Fraction(1, 6), 0)


@pytest.mark.parametrize(
    "weight",
    [
        [0.1, 0.2, 0.3, 0.3, 0.3],
        np.array([0.1, 0.2, 0.3, 0.3, 0.3], dtype=np.float32),
        pl.Series([0.1, 0.2, 0.3, 0.3, 0.3], dtype=pl.Float32),
        [Decimal("0.1"), "0.2", Fraction(3, 10), "1/3", Fraction(1, 3)],
    ],
)
def test_decimal_weights_are_exact(weight):
    found = measure(list("aaabb"), [1, 1, 0, 1, 0], weight=weight)
    assert found["parity_gap"] == 0
    assert found.counts["a",]["1"] == Fraction(3, 10)


def test_weights_of_very_different_sizes_add_exactly():
    weights = [1e29, 1.2345678901234567e-29, 1e60, 0.0, 7, None]
    found = measure(["a"] * 6, [1] * 6, weight=weights)
    assert found.counts["a",]["1"] == 10**29 + Fraction("1.2345678901234567e-29") + 10**60 + 7
    assert found.to_json()["rows_used"] == 5


@pytest.mark.parametrize("twin", ["<=50K.", "<=50k", "<= 50K", "<=50K\u200b"])
def test_labels_that_look_alike_are_pointed_out(twin):
    found = measure(list("aabb"), ["<=50K", ">50K", twin, ">50K"])
    assert any(repr(twin) in w and "look alike" in w for w in found.warnings)


def test_doubtful_values_are_pointed_out_and_clean_ones_are_not():
    assert not measure(list("aabb"), list("yynn")).warnings
    assert "--missing" in measure(["a", "b", "?"], list("yny")).warnings[0]
    assert measure(["a", "b", "?"], list("yny"), missing="?")["parity_gap"] == 1
    assert "add up other rows" in measure(["a", "b", "Total"], list("yny")).warnings[0]
    assert "looks like a score" in measure(list("aab"), [0.1, 0.7, 0.4]).warnings[0]


def test_whole_number_scores_are_pointed_out():
    assert "looks like a score" in measure([0, 1] * 50, range(300, 400)).warnings[0]
    assert "looks like a score" in measure([0, 1] * 5, range(10)).warnings[0]
    assert not measure([0, 1] * 5, range(10), label=range(10)).warnings


@pytest.mark.parametrize(
    ("options", "doubt"),
    [
        ({"label": [1, 0, 1, "#DIV/0!"]}, "'label', the gaps count all of '0', '#DIV/0!' as"),
        ({"prediction": [1, "error", 0, 0], "positive": 1}, "all of '0', 'error' as negative"),
        ({"label": [2, 1, 2, 1]}, "'1' is taken as positive"),
        ({"label": [2, 1, 2, 1], "positive_label": 2}, None),
        ({"label": ["yes", "no", "yes", "no"]}, None),
        ({"prediction": [1, 1, 1, 1], "label": [1, 0, 1, 0]}, None),
    ],
)
def test_a_doubt_about_what_is_positive_is_pointed_out(options, doubt):
    found = measure(**{"group": list("aabb"), "prediction": [1, 1, 0, 0]} | options)
    assert doubt in found.warnings[-1] if doubt else not found.warnings
    assert len(found.doubts) == (1 if doubt else 0)


CODES = [(0, 1), (-1, 1), ("-1", "+1"), (-1.0, 1.0), ("-1.0", "1.0"), ("−1", "1"), ("no", "yes")]


@pytest.mark.parametrize("labels", CODES)
@pytest.mark.parametrize("classes", CODES)
def test_every_binary_code_gives_the_same_gaps(classes, labels, report):
    group = list("aaaaabbbbb")
    prediction = [classes[k] for k in (1, 1, 1, 1, 0, 1, 0, 0, 0, 0)]
    label = [labels[k] for k in (1, 1, 1, 0, 0, 1, 1, 1, 0, 0)]
    found = measure(group, prediction, label=label)
    gaps = Fraction(2, 3), Fraction(1, 2)
    assert (found["equal_opportunity_gap"], found["false_positive_rate_gap"]) == gaps
    assert not found.warnings
    turned = measure(group, prediction, label=label, positive=classes[0])
    assert (turned["false_positive_rate_gap"], turned["equal_opportunity_gap"]) == gaps
    text = pl.DataFrame({"g": group, "p": prediction, "y": label}).write_csv()
    assert report(text, "--label", "y")["measures"]["equal_opportunity_gap"]["value"] == "2/3"


def test_minus_one_beside_zero_is_a_class_of_its_own():
    assert measure(list("aab"), [-1, 0, 1]).to_json()["positive"] is None
    with pytest.raises(QifproofError, match="which has '-1', '1'"):
        measure(list("ab"), [-1, 1], positive=0)
    found = measure(list("aab"), [0, 0, 1], label=[-1, 0, 1])
    assert "all of '-1', '0' as negative" in found.warnings[-1]


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame, dict])
def test_columns_of_a_frame_that_differ_in_case_stay_apart(frame):
    found = measure(frame({"g": ["a", "b"], "G": ["c", "d"]}), [0, 1])
    assert list(found.counts) == [("a", "c"), ("b", "d")]


def test_printing_a_measurement_shows_its_warnings():
    assert "Warning: Column 'group' has no value" in str(measure(["a", None], [0, 1]))


def test_pandas_columns_pair_by_position_unless_their_index_says_otherwise():
    group = pd.Series(list("aabb"), index=[7, 2, 9, 4])
    assert measure(group, pd.Series([1, 1, 0, 0]))["parity_gap"] == 1
    prediction = pd.Series([1, 1, 0, 0], index=group.index)
    with pytest.raises(QifproofError, match="same index in a different order"):
        measure(group, prediction.sort_index())


def test_minimal_average_flow_beside_a_gap_is_pointed_out():
    hidden = from_counts([[60, 30], [1, 9]])
    assert hidden["reverse_average_multiplicative"] == 1
    assert any("average reverse flow is minimal" in warning for warning in hidden.warnings)
    assert not from_counts([[60, 30], [6, 3]]).warnings


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"prediction": [1, 0, 1]}, "group has 2, prediction has 3"),
        ({"group": "sex"}, "must be one column"),
        ({"group": [["a", "b"], ["a", "c"]]}, "must be one column"),
        ({"group": pl.LazyFrame({"sex": ["f", "m"]})}, "must be one column"),
        ({"prediction": np.eye(2)}, "must be one column"),
        ({"group": [], "prediction": []}, "no rows"),
        ({"positive": "Yes!"}, "which has '0', '1'"),
        ({"label": [0, 1], "positive_label": 2}, "which has '0', '1'"),
        ({"positive_label": 1}, "needs a column of true labels"),
        ({"weight": [1, -1]}, "negative"),
        ({"weight": [1, math.inf]}, "not a weight"),
        ({"weight": [1, "1e999999999"]}, "outside the limits"),
        ({"weight": [0, 0]}, "weight above 0"),
        ({"group": [0] * 3000, "prediction": np.linspace(0, 1, 3000)}, "apply a threshold"),
        ({"group": range(20_000), "prediction": [0] * 20_000}, "into bands"),
        ({"group": range(1000), "prediction": range(1000)}, "250,000 cells"),
        ({"bootstrap": 5}, "100 to 100,000"),
        ({"bootstrap": 100, "seed": -1}, "seed"),
        ({"bootstrap": 100, "weight": [1, 2]}, "--resample counts"),
        ({"bootstrap": 100, "weight": [1, 0.5], "resample": "counts"}, "not numbers of people"),
    ],
)
def test_bad_input_is_refused_with_its_cause(options, message):
    with pytest.raises(QifproofError, match=message):
        measure(**{"group": ["a", "b"], "prediction": [1, 0]} | options)


def test_intervals_are_seeded_and_as_wide_as_the_normal_approximation():
    counts = [[1400, 600], [500, 500]]

    def interval(seed):
        found = from_counts(counts, bootstrap=4000, seed=seed, resample="counts")
        return found.figures["parity_gap"].interval

    margin = 1.96 * math.sqrt(0.3 * 0.7 / 2000 + 0.5 * 0.5 / 1000)
    assert interval(0)[:2] == pytest.approx((0.2 - margin, 0.2 + margin), abs=0.003)
    assert interval(0) == interval(0) != interval(1)


def test_every_interval_surrounds_its_value():
    group, prediction, label, _ = sample(3, rows=3000)
    found = measure(group, prediction, label=label, given=label, bootstrap=300)
    for figure in found.figures.values():
        assert figure.interval.low < figure.value < figure.interval.high


def test_intervals_do_not_depend_on_the_form_of_the_data(report):
    options = "--weight", "w", "--bootstrap", "200", "--resample"
    group, prediction = list("aaaaabbbbb"), [1, 1, 1, 0, 0, 1, 0, 0, 0, 0]
    expected = measure(group, prediction, bootstrap=200).to_json()["measures"]
    counted = "g,p,w\nb,0,4\na,1,2.0\n a,1,1\nb,1,1\na,0,2\n"
    assert report(counted, *options, "counts")["measures"] == expected
    rows = "".join(f"{g},{p},0.5\n" for g, p in zip(group, prediction, strict=True))
    assert report("g,p,w\n" + rows, *options, "rows")["measures"] == expected
    weight = [1, 2.5, 2.5, 1, 3, 1, 1, 2, 2, 0.5]
    found = measure(group, prediction, weight=weight, bootstrap=200, resample="rows").to_json()
    text = pl.DataFrame({"g": group, "p": prediction, "w": weight}, strict=False).write_csv()
    assert report(text, *options, "rows")["measures"] == found["measures"]


def test_resamples_that_miss_a_group_are_counted():
    found = measure(["a"] * 20 + ["b"], [0, 1] * 10 + [1], bootstrap=200)
    assert found.figures["parity_gap"].interval.undefined_resamples > 0
    assert any("left a small group empty" in warning for warning in found.warnings)


def test_mutual_information_is_exact_and_agrees_with_scikit_learn():
    group, prediction, *_ = sample(0, groups=4, classes=3)
    theirs = mutual_info_score(group, prediction)
    found = measure(group, prediction, bootstrap=200)
    assert found["mutual_information"] == pytest.approx(theirs, abs=1e-12)
    interval = found.figures["mutual_information"].interval
    assert 0 < interval.low < theirs < interval.high
    assert from_counts([[5, 0], [0, 5]]).figures["mutual_information"].exact == "log 2"
    assert from_counts([[3, 6], [7, 14]]).figures["mutual_information"].exact == "0"


def test_a_long_sum_of_logarithms_is_given_by_its_digits():
    counts = [[100 * x + y * y + 1 for y in range(9)] for x in range(9)]
    figure = from_counts(counts).figures["mutual_information"]
    assert float(figure.exact.removeprefix("≈")) == pytest.approx(figure.value, rel=1e-13)


@pytest.mark.parametrize(("digit", "status"), [(3, 1), (4, 0)])
def test_a_limit_on_mutual_information_is_compared_exactly(run, digit, status):
    limit = f"mutual_information=0.6931471805599453094172{digit}"
    assert run("g,p\na,0\nb,1\n", "--fail-above", limit).exit_code == status
