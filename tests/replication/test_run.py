import shutil
from types import SimpleNamespace

import numpy as np
import pytest
from click.testing import CliRunner
from joblib import parallel_config
from sklearn.metrics import accuracy_score, f1_score
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

from qifproof import extras
from qifproof.cli import main
from qifproof.replication import fitting, run, summary
from qifproof.replication.datasets import load_datasets
from qifproof.replication.measures import runs
from qifproof.replication.results import load_results
from qifproof.seals import unsealed

# Four algorithms on five distinct learning problems (Adult has two), and the balance sweep.
JOBS_PER_SEED = 4 * 5 + 1


def invoke(*arguments):
    return CliRunner().invoke(main, ["replicate", *map(str, arguments)])


@pytest.fixture(scope="module")
def first(synthetic, tmp_path_factory):
    """One seed through the command, in worker processes."""
    output = tmp_path_factory.mktemp("first") / "new [folder]"
    result = invoke("--data", synthetic, "--seeds", 1, "-o", output)
    assert result.exit_code == 0, result.output
    return SimpleNamespace(output=output, cli=result, results=load_results(output / "counts.json"))


@pytest.fixture
def checkpoints(first, tmp_path):
    return shutil.copytree(first.output / "checkpoints", tmp_path / "out" / "checkpoints")


def rerun(folder, checkpoints, *, seeds=1, stop_at=None):
    """The results, and how many jobs were done beforehand."""
    reports = []

    def progress(done, total):
        reports.append(done)
        if done == stop_at:
            raise KeyboardInterrupt

    with parallel_config(backend="sequential"):
        return run.replicate(folder, checkpoints, seeds=seeds, progress=progress), reports[0]


def test_command_writes_counts_summary_and_figures(first):
    text = (first.output / "summary.md").read_text(encoding="utf-8")
    figures = [path.relative_to(first.output) for path in first.output.glob("figures/*/*.png")]
    assert len(figures) == 2 * 20
    assert all(f"({path.as_posix()})" in text for path in figures)
    assert "| Table 7.1 | Adult: positives | 22654 | DIFFERS: 39 | DIFFERS: 38 |" in text
    assert f"scikit-learn {first.results.libraries['scikit-learn']}" in text
    assert "Adult: positives\n    printed    22654\n    thesis     DIFFERS: 39" in first.cli.stdout
    assert "comparisons agree under both preprocessings" in first.cli.stdout
    assert "german.data differs from the published file" in first.cli.stderr
    assert f"{JOBS_PER_SEED}/{JOBS_PER_SEED}" in first.cli.stderr


def test_no_fit_is_done_twice(first):
    assert [len(runs(first.results, name)) for name in ("thesis", "corrected")] == [4 * 11] * 2
    shared = (e.preprocessings for e in first.results.experiments if e.dataset == "COMPAS")
    assert list(shared) == [("thesis", "corrected")] * 4 * 3
    assert len(list((first.output / "checkpoints").iterdir())) == JOBS_PER_SEED


@pytest.mark.parametrize("index", range(8))
def test_counts_match_scikit_learn_used_directly(synthetic, first, index):
    d = load_datasets(synthetic)[index]
    x_train, x_test, y_train, y_test, _, members = train_test_split(
        d.features, d.labels, d.groups["sex"], test_size=0.5, random_state=0
    )
    made = GaussianNB().fit(x_train, y_train).predict(x_test)
    (found,) = (
        r
        for r in runs(first.results, d.preprocessing)
        if (r.dataset, r.algorithm, r.feature) == (d.name, "naive Bayes", "sex")
    )
    assert found.counts == tuple((g & p).sum() for g in (members, ~members) for p in (made, ~made))
    assert float(found.accuracy) == pytest.approx(accuracy_score(y_test, made))
    assert float(found.f1) == pytest.approx(f1_score(y_test, made))


def test_sweeps_pass_through_the_plain_experiment(first):
    (plain,) = (
        r
        for r in runs(first.results, "thesis")
        if (r.dataset, r.algorithm, r.feature) == ("Communities", "logistic regression", "race")
    )
    by_threshold = {step.percent: step.tables[0] for step in first.results.threshold_sweep}
    by_balance = {step.percent: step.tables[0] for step in first.results.balance_sweep}
    # The synthetic shares run from 0.40 to 0.99, and half the rows are positive.
    assert by_threshold[70] == by_balance[50] == plain.counts
    assert by_threshold[40][:2] == by_threshold[100][2:] == (0, 0)


@pytest.mark.parametrize(
    ("percent", "positives", "negatives"), [(1, 6, 600), (40, 400, 600), (80, 400, 100)]
)
def test_rebalancing_drops_rows_of_one_class(percent, positives, negatives):
    labels = np.arange(1000) < 400
    rows = fitting.rebalanced(labels, percent, seed=0)
    assert len(set(rows)) == positives + negatives
    assert labels[rows].sum() == positives


def test_interrupted_run_resumes_to_the_same_counts(synthetic, first, checkpoints):
    for file in sorted(checkpoints.iterdir())[:5]:
        file.unlink()
    with pytest.raises(KeyboardInterrupt):
        rerun(synthetic, checkpoints, stop_at=JOBS_PER_SEED - 3)
    results, done_before = rerun(synthetic, checkpoints)
    assert done_before == JOBS_PER_SEED - 3
    assert results.to_json() == first.results.to_json()


def test_more_seeds_extend_a_run(synthetic, first, checkpoints):
    results, done_before = rerun(synthetic, checkpoints, seeds=2)
    assert done_before == JOBS_PER_SEED
    old, new = ([r for r in runs(results, "thesis") if r.seed == seed] for seed in (0, 1))
    assert set(old) == set(runs(first.results, "thesis"))
    assert [r.counts for r in new] != [r.counts for r in old]


def test_changed_data_is_fitted_again(data, checkpoints):
    german = data / "german.data"
    german.write_text(german.read_text().replace("A201 1", "A201 2", 1))
    assert rerun(data, checkpoints)[1] == JOBS_PER_SEED - 4


def test_other_library_versions_share_no_checkpoint(synthetic, checkpoints, monkeypatch):
    monkeypatch.setattr(run, "version", lambda name: "0.1")
    with pytest.raises(KeyboardInterrupt):
        rerun(synthetic, checkpoints, stop_at=0)


def test_damaged_checkpoints_are_made_again(synthetic, first, checkpoints):
    empty, zeroed, short, *_ = sorted(checkpoints.iterdir())
    empty.write_bytes(b"")
    zeroed.write_bytes(bytes(zeroed.stat().st_size))
    short.write_bytes(short.read_bytes()[:-1])
    results, done_before = rerun(synthetic, checkpoints)
    assert done_before == JOBS_PER_SEED - 3
    assert results.to_json() == first.results.to_json()


def test_command_downloads_when_given_no_data(server, first, checkpoints, monkeypatch):
    monkeypatch.setattr(summary, "TITLES", {})
    result = invoke("--seeds", 1, "-o", checkpoints.parent)
    assert result.exit_code == 0, result.output
    assert server.requests == list(server.files)
    assert "differs from the published file" not in result.stderr
    assert f"Resuming: {JOBS_PER_SEED} of {JOBS_PER_SEED}" in result.stderr
    assert load_results(checkpoints.parent / "counts.json").to_json() == first.results.to_json()


@pytest.fixture
def output(first, tmp_path, monkeypatch):
    """A copy of the first run. A rerun draws one of its figures."""
    monkeypatch.setattr(summary, "TITLES", {"7.1": summary.TITLES["7.1"]})
    return shutil.copytree(first.output, tmp_path / "moved")


@pytest.mark.parametrize("name", ["summary.md", "counts.json", "figures/thesis/figure-7.1.png"])
def test_an_edit_stops_a_rerun_before_any_fit(synthetic, output, name):
    shutil.rmtree(output / "checkpoints")
    (output / name).write_bytes(edited := (output / name).read_bytes() + b" ")
    result = invoke("--data", synthetic, "--seeds", 1, "-o", output)
    assert (result.exit_code, f"{output / name} has been edited" in result.stderr) == (2, True)
    assert (output / name).read_bytes() == edited and not (output / "checkpoints").exists()


def test_a_rerun_replaces_its_own_files(synthetic, output):
    assert invoke("--data", synthetic, "--seeds", 1, "-o", output).exit_code == 0
    assert len(list(output.rglob("*.png"))) == 2


def test_results_with_no_seals_are_kept_if_they_would_change(synthetic, output):
    (output / ".qifproof-replicate.json").unlink()
    for file in *output.glob("*.*"), *output.rglob("*.png"):
        file.write_bytes(unsealed(file.read_bytes()))
    (output / "figures/thesis/figure-7.1.png").write_bytes(b"retouched")
    (output / "summary.md").write_bytes(edited := (output / "summary.md").read_bytes() + b"Mine.")
    assert invoke("--data", synthetic, "--seeds", 1, "-o", output).exit_code == 0
    kept = {file.name: file.read_bytes() for file in (output / "old-versions").rglob("*.*")}
    assert kept == {"summary.md": edited, "figure-7.1.png": b"retouched"}


def test_missing_file_is_named_with_its_address(data, tmp_path):
    (data / "german.data").unlink()
    result = invoke("--data", data, "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert "lacks german.data" in result.stderr
    assert "statlog/german/german.data" in result.stderr
    assert not (tmp_path / "out").exists()


def test_wrong_calls_exit_2(data, tmp_path):
    for arguments, message in [
        (("--seeds", 0, "-o", tmp_path), "--seeds"),
        (("-o", data / "adult.data"), "is a file"),
        (("-o", data / "adult.data" / "below"), "adult.data"),
        ((), "--output"),
    ]:
        result = invoke("--data", data, *arguments)
        assert result.exit_code == 2
        assert message in result.stderr.splitlines()[-1]


def test_missing_extra_says_what_to_install(data, tmp_path, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    result = invoke("--data", data, "-o", tmp_path)
    assert result.exit_code == 2
    assert "qifproof[replicate]" in result.stderr
