import json
import re
import shutil

import pytest

STATUSES = {
    "lemma-1": "holds",
    "lemma-2": "needs-condition",
    "lemma-10": "flawed-proof",
    "table-1": "reproduced",
    "table-2": "not-reproduced",
    "theorem-1": "false",
}


def statuses(result):
    return {row["key"]: row["status"] for row in json.loads(result.stdout)["rows"]}


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_stored_evidence_settles_every_row_without_a_solver(run, paper, monkeypatch):
    monkeypatch.delattr("qifproof.verification.runner.verify_claims")
    result = run("audit", paper, "--json")
    assert (result.exit_code, statuses(result)) == (0, STATUSES)
    claims = json.loads(result.stdout)["rows"][1]["claims"]
    assert claims == ["quotient_as_printed", "quotient_away_from_zero"]


def test_without_evidence_the_rows_are_the_same_and_nothing_is_written(run, copy):
    shutil.rmtree(copy / "symbolic")
    assert statuses(run("audit", copy, "--json")) == STATUSES
    assert not (copy / "symbolic").exists()


def test_evidence_for_an_earlier_statement_does_not_count(run, copy):
    edit(copy / "claims.py", "return x**4 <= x", "return x**4 >= x")
    assert statuses(run("audit", copy, "--json"))["lemma-10"] == "false"


def test_a_slow_claim_without_evidence_is_unknown_until_asked_for(run, copy):
    edit(copy / "claims.py", 'states("Lemma 10")', 'states("Lemma 10"), slow=True')
    assert statuses(run("audit", copy, "--json")) == STATUSES
    (copy / "symbolic/claims/fourth_power_is_smaller.json").unlink()
    result = run("audit", copy)
    assert result.exit_code == 1
    assert "lemma-10: fourth_power_is_smaller is unknown" in result.stdout
    assert statuses(run("audit", copy, "--json", "--slow")) == STATUSES


def test_what_a_file_prints_stays_out_of_the_json(run, copy):
    edit(copy / "claims.py", "UNIT = ", 'print("loading")\nUNIT = ')
    assert statuses(run("audit", copy, "--json")) == STATUSES


def test_errata_say_in_words_what_to_change_and_why(run, paper, tmp_path):
    assert run("audit", paper, "--errata", tmp_path / "errata.md").exit_code == 0
    text = (tmp_path / "errata.md").read_text(encoding="utf-8")
    assert re.findall(r"^- \*\*(.*?)\*\* \(\*(.*?)\*\)", text, re.M) == [
        ("Lemma 2", "boundary"),
        ("Lemma 10", "boundary, in the proof only"),
        ("Section 1", "misprint, in our judgement"),
        ("Table 2", "not reproduced"),
        ("Theorem 1", "substantive"),
    ]
    assert (
        r"Change “Doubling \<b>stays\</b> within [0, 1\](the interval), \*always\*.” to "
        "“The double is at most 2.” Our statement of it fails at α = 1."
    ) in text
    assert r"Change \<b> to \|b\|." in text
    assert "Change 2 to 3 (letters in" in text
    assert "```" not in text
    assert str(paper.parent) not in text


def test_frozen_errata_fail_only_when_stale(run, copy, tmp_path):
    errata = tmp_path / "errata.md"
    assert run("audit", copy, "--errata", errata, "--frozen").exit_code == 1
    assert not errata.exists()
    run("audit", copy, "--errata", errata)
    # As Git on Windows checks it out.
    errata.write_bytes(written := errata.read_bytes().replace(b"\n", b"\r\n"))
    assert run("audit", copy, "--errata", errata, "--frozen").exit_code == 0
    edit(copy / "claims.py", "The double is at most 2.", "It is at most 2.")
    result = run("audit", copy, "--errata", errata, "--frozen")
    assert (result.exit_code, errata.read_bytes()) == (1, written)
    assert "is stale" in result.stderr


def test_errata_never_replace_another_file(run, paper, tmp_path):
    (notes := tmp_path / "notes.md").write_text("mine")
    assert run("audit", paper, "--errata", notes).exit_code == 2
    assert notes.read_text() == "mine"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "has no lemma or observation"),
        ("@lemma(x=reals())\ndef same(x): return x == x", "cites a passage"),
        ('misprint("A 2000", "p. 1", printed="a", intended="b")', "one.py:2: write misprint(WORK"),
    ],
)
def test_a_folder_that_cannot_be_audited_says_why(run, tmp_path, source, message):
    (tmp_path / "one.py").write_text(f"from qifproof import lemma, misprint, reals\n{source}\n")
    result = run("audit", tmp_path)
    assert result.exit_code == 2
    assert message in result.stderr
