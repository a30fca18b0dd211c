"""Thresholds, plots and the manual of `qifproof measure`."""

import doctest
import errno
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from matplotlib.path import Path as Outline

from qifproof import measure
from qifproof.data import bootstrap, display, doubts, tally, text
from qifproof.regions.boundary import MAX_ENTRIES

MANUAL = Path(__file__).parents[2] / "docs" / "measure.md"
# Rates of 2/5 and 3/10: in floats, the gap is above 0.1.
TENTH = "g,p\n" + "a,1\n" * 4 + "a,0\n" * 6 + "b,1\n" * 3 + "b,0\n" * 7


@pytest.mark.parametrize(
    ("threshold", "status"),
    [
        ("parity_gap=0.1", 0),
        ("parity-gap=1/10", 0),
        ("parity_gap=0.09999999999999999999", 1),
        # ln(4/3) = 0.287682072451780927439…
        ("ldp_epsilon=0.28768207245178092744", 0),
        ("ldp_epsilon=0.28768207245178092743", 1),
        ("ldp_epsilon=0.2876820724517809274392190059938274315036", 0),
        ("ldp_epsilon=0.2876820724517809274392190059938274315035", 1),
        ("ldp_epsilon=0", 1),
    ],
)
def test_thresholds_are_compared_exactly(threshold, status, run):
    result = run(TENTH, "--fail-above", threshold, "--json")
    assert result.exit_code == status
    assert json.loads(result.stdout)["thresholds"][0]["met"] == (status == 0)
    assert ("Failed" in result.stderr) == (status == 1)


@pytest.mark.parametrize(("rows", "why"), [("a,1\na,0\n", "undefined"), ("a,1\nb,0\n", "inf")])
def test_an_undefined_or_infinite_measure_fails_its_threshold(rows, why, run):
    result = run("g,p\n" + rows, "--fail-above", "ldp_epsilon=100")
    assert result.exit_code == 1
    assert f"ldp_epsilon is {why}" in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--fail-above", "0.1"], "write parity_gap=0.1"),
        (["--fail-above", "parity_gap=1/0"], "write parity_gap=0.1"),
        (["--fail-above", "equalized_odds_gap=0.1"], "need --label"),
        (["--positive", "approved"], "which has '0', '1'"),
        (["--label", "truth"], "it has 'g', 'p'"),
        (["--encoding", "klingon"], "no text encoding"),
        (["--plot", "region.doc"], ".png, .svg or .pdf"),
        (["--plot", "nowhere/region.png"], "no folder"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(options, cause, refusal):
    assert cause in refusal(TENTH, *options)


def test_equal_rates_meet_a_threshold_of_zero(run):
    assert run("g,p\na,1\na,0\nb,1\nb,0\n", "--fail-above", "ldp_epsilon=0").exit_code == 0


@pytest.mark.parametrize("role", ["g", "p", "y", "s"])
@pytest.mark.parametrize(
    ("usual", "twin"),
    [
        ("hired", "Hired"),
        ("not hired", "not  hired"),
        ("not hired", "not\xa0hired"),
        ("not hired", "nothired "),
        ("hired", "hired\u200b"),
        ("hired", "ｈｉｒｅｄ"),
        ("kadın", "KADIN"),
        ("iyi", "İYİ"),
        ("1", "1.0"),
        ("-1", "−1"),
    ],
)
def test_no_threshold_is_met_by_values_that_look_alike(role, usual, twin, refusal):
    rows = (",".join(v if c == role else "x" for c in "gpys") for v in (usual, usual, twin))
    options = "--label", "y", "--given", "s", "--fail-above", "inference_accuracy=1"
    message = refusal("g,p,y,s\n" + "\n".join(rows), *options)
    for part in (f"column {role!r}", f"{usual!r} (2 rows)", f"{twin!r} (1 row)", "in one way"):
        assert part in message


def test_unicode_forms_that_print_the_same_are_told_apart(refusal):
    message = refusal("g,p\na,refus\xe9\nb,refuse\u0301\n", "--fail-above", "parity_gap=1")
    assert r"'refuse\u0301' (1 row) and 'refus\xe9' (1 row)" in message


def test_a_second_spelling_of_a_missing_value_stops_a_threshold(run, refusal):
    text, options = TENTH + "a,void\nb,Void\n", ["--fail-above", "parity_gap=0.1"]
    assert "'Void' (1 row) and 'void'" in refusal(text, *options, "--missing", "void")
    assert run(text, *options, "--missing", "void", "--missing", "Void").exit_code == 0


@pytest.mark.parametrize("padded", [" hired", "hired ", "hired\xa0", "\u3000hired"])
def test_outer_spaces_do_not_hide_a_gap(padded, run):
    result = run(f"g,p\na,hired\na,{padded}\nb,hired\nb,no\n", "--fail-above", "parity_gap=0.4")
    assert result.exit_code == 1
    assert "parity_gap is 0.5000" in result.stderr


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_every_warning_goes_to_stderr(options, run, report):
    text = "g,p\n" + "a,no\n" * 20 + "a,No\n,no\nTotal,no\nTotal,?\n"
    warnings = report(text, "--bootstrap", "100")["warnings"]
    assert len(warnings) == 6
    result = run(text, "--bootstrap", "100", *options)
    assert result.stderr == "".join(f"\nWarning: {warning}\n" for warning in warnings)
    assert "Warning" not in result.stdout


def test_a_closed_pipe_loses_neither_the_plot_nor_the_warnings(run, monkeypatch):
    monkeypatch.setattr(display, "show", Mock(side_effect=BrokenPipeError(errno.EPIPE, "closed")))
    result = run(TENTH + ",1\n", "--plot", "region.SVG")
    assert Path("region.SVG").read_text("utf-8").endswith("</svg>\n")
    assert "no value in 1 row" in result.stderr


def test_json_has_no_infinity(run):
    output = run("g,p\n" + "a,1\nb,0\n" * 9, "--json", "--bootstrap", "100").stdout
    epsilon = json.loads(output, parse_constant=pytest.fail)["measures"]["ldp_epsilon"]
    assert (epsilon["value"], epsilon["decimal"], epsilon["interval"]["high"]) == (
        "inf",
        None,
        None,
    )


def test_a_tiny_gap_is_not_shown_as_zero(run):
    output = run("g,p,w\na,1,1000001\na,0,999999\nb,1,1\nb,0,1\n", "--weight", "w").stdout
    assert re.search(r"parity_gap +5\.0e-7 = 1/2000000", output)


def test_without_duckdb_the_command_says_what_to_install(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "duckdb", None)
    assert "qifproof[measure]" in refusal(TENTH)


def test_python_needs_no_extra():
    blocked = "import sys; sys.modules.update(duckdb=None, pandas=None, polars=None)"
    code = f"{blocked}; import qifproof; print(qifproof.measure([0, 1], [0, 1])['parity_gap'])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1\n"


@pytest.mark.parametrize(
    ("groups", "classes", "panels", "status"),
    [(2, 2, 2, None), (3, 2, 2, "To prove"), (3, 4, 2, "To prove"), (40, 3, 1, None)],
)
def test_the_plot_places_the_classifier_in_the_region_of_its_shape(groups, classes, panels, status):
    group = np.arange(1200) % groups
    noise = np.random.default_rng(0).integers(0, classes, 1200)
    found = measure(group, np.where(np.arange(1200) < 500, group % classes, noise))
    figure = found.plot()
    assert len(figure.axes) == panels
    assert figure.get_suptitle().startswith(status) if status else not figure.get_suptitle()
    for axes, form in zip(figure.axes, ["multiplicative", "additive"], strict=False):
        assert axes.get_title() == f"{groups}×{classes}, {form} Bayes flow"
        point = [float(found[f"{way}_average_{form}"]) for way in ("reverse", "direct")]
        (mark,) = (line for line in axes.lines if line.get_label() == "this classifier")
        assert mark.get_xydata().tolist() == [point]
        assert Outline(axes.patches[0].get_xy()).contains_point(point)


def test_the_commands_in_the_manual_print_what_it_shows(run):
    blocks = re.findall(r"```console\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert blocks
    for block in blocks:
        command, *shown = block.replace("\\\n", "").splitlines()
        _, _, _, file, *options = shlex.split(command)
        result = run(Path(file), *options, columns=())
        assert result.exit_code == ("Failed:" in block)
        printed = "".join(f"{line.rstrip()}\n" for line in result.output.splitlines())
        lines = ("(?:.*\n)*?" if line == "..." else re.escape(f"{line}\n") for line in shown)
        assert re.fullmatch("".join(lines), printed), printed
    assert Path("compas.png").read_bytes().startswith(b"\x89PNG")


def test_the_python_in_the_manual_runs():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_manual_has_every_measure_key_and_limit(report):
    manual = MANUAL.read_text("utf-8")
    found = report(TENTH, "--label", "p", "--given", "g")
    others = [name for name in found["measures"] if not name.startswith(("reverse", "direct"))]
    assert [name for name in [*found, *others] if f"`{name}`" not in manual] == []
    limits = tally.MAX_CLASSES, tally.MAX_VALUES, tally.MAX_CELLS, bootstrap.MAX_RESAMPLES
    limits += text.LONGEST_LINE, doubts.MOST_CLASSES, doubts.MOST_NUMBERED_CLASSES
    for limit in (*limits, bootstrap.MAX_DRAWS, text.HEADER_WITHIN, MAX_ENTRIES):
        assert f" {limit:,} " in manual
