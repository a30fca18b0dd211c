"""Claims that go beyond a passage, in the audit and in the report."""

import json
import re

import pytest

CLAIMS = '''
from qifproof import Work, lemma, reals

PAPER = Work("A 2000")


@lemma(x=reals(0, 1), source=PAPER.states("Lemma 1"))
def on_the_unit_interval(x):
    return x * x <= x


@lemma(x=reals(0), source=PAPER.extends("Lemma 1"), expect="refuted")
def on_a_half_line(x):
    """A square is at most its root."""
    return x * x <= x


@lemma(x=reals(0, 1), source=PAPER.extends("Lemma 2"))
def for_cubes(x):
    return x**3 <= x
'''


@pytest.fixture(scope="module")
def folder(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("extended")
    (folder / "claims.py").write_text(CLAIMS, encoding="utf-8")
    assert run("verify", folder).exit_code == 0
    return folder


def test_the_json_has_both_outcomes_and_no_finding(run, folder):
    result = run("audit", folder, "--json")
    found = json.loads(result.stdout)
    (first, second), (work,) = found["rows"], found["works"]
    assert (result.exit_code, first["status"], second["status"]) == (0, "holds", "not-checked")
    assert first["extensions"] == [
        {"claim": "on_a_half_line", "outcome": "fails", "title": "A square is at most its root."}
    ]
    assert (work["extensions"], work["findings"]) == ({"fails": 1, "holds": 1}, {})


def test_the_table_lists_them_and_the_summary_counts_them_apart(run, folder):
    printed = " ".join(run("audit", folder).stdout.split())
    assert "lemma-1 Lemma 1 fails on_a_half_line lemma-2 Lemma 2 holds for_cubes" in printed
    assert "1 passage checked: 1 proved. 2 extensions" in printed


def test_the_report_marks_them_in_the_ledger_and_on_their_pages(run, folder, tmp_path):
    assert run("report", folder, "-o", tmp_path, "--quick").exit_code == 0
    index = (tmp_path / "index.html").read_text(encoding="utf-8")
    rows = re.findall(r'<li id="row-\S*" data-kinds="(.*?)"', index)
    assert rows == ["holds|extension fails", "not-checked|extension holds"]
    assert "<option>extension fails</option>" in index
    assert "extension fails" in (tmp_path / "claims/on_a_half_line.html").read_text("utf-8")
