"""Hypotheses that hold at size 1 only, distances of what is no distribution, and `replay`."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from qifproof import (
    all_of,
    any_of,
    assume,
    capacity,
    channels,
    chi_squared,
    distributions,
    for_all,
    hockey_stick,
    is_ldp,
    joints,
    lemma,
    reals,
    total_variation,
    verify,
    vulnerability,
)
from qifproof.provers.sampling.testing import EXAMPLES, in_turn, with_hypothesis
from qifproof.verification import workers

HERE = Path(__file__).parent


def outcomes(done, field):
    return {claim["id"]: claim[field] for claim in json.loads(done.stdout)["claims"]}


@lemma(p=distributions("n"))
def each_is_likely(p):
    assume(for_all(p.axes, lambda x: 2 * p[x] > 1))
    return vulnerability(p) == 1


@lemma(c=channels("n", "m"), k=reals(0, Fraction(1, 2)))
def epsilon_for_k(c, k):
    assume(is_ldp(c, k))
    return capacity(c) == 1


@lemma(c=channels("n", "m"))
def one_size_is_fixed_and_the_other_not(c):
    assume(c.axes[0].size == 1, for_all(c.axes, lambda x, y: 2 * c[x, y] > 1))
    return capacity(c) == 1


@lemma(p=distributions("n"), q=distributions("m"))
def one_or_the_other(p, q):
    assume(any_of(*(for_all(r.axes, lambda x, r=r: 2 * r[x] > 1) for r in (p, q))))
    return p[0] + q[0] <= 2


@pytest.mark.parametrize(
    ("claim", "reason"),
    [
        (each_is_likely, "only where n is 1"),
        (epsilon_for_k, "n = 1|n is 1"),
        (one_size_is_fixed_and_the_other_not, "only where m is 1"),
        (one_or_the_other, "only where n or m is 1"),
    ],
)
def test_hypotheses_that_hold_only_at_size_one_are_vacuous(claim, reason):
    result = verify(claim, timeout=10)
    assert result.verdict == "vacuous" and not any(result.evidence)
    assert any(words in result.notes[0] for words in reason.split("|")), result.notes


@lemma(c=channels("n", "m"))
def one_row(c):
    assume(c.axes[0].size == 1)
    return c[0, 0] <= 1


@lemma(p=distributions("n"))
def concludes_the_size(p):
    assume(for_all(p.axes, lambda x: 2 * p[x] > 1))
    return all_of(p.axes[0].size < 2, p[0] <= 1)


@lemma(p=distributions("n"))
def at_most_two(p):
    assume(for_all(p.axes, lambda x: 3 * p[x] > 1))
    return p[0] <= 1


@lemma(c=channels("n", "m"), k=reals(0))
def any_k(c, k):
    assume(is_ldp(c, k))
    return c[0, 0] <= 1


@pytest.mark.parametrize("claim", [one_row, concludes_the_size, at_most_two, any_k])
def test_a_size_that_the_lemma_fixes_or_that_may_be_larger_is_proved(claim):
    assert verify(claim).certified


def test_stored_evidence_with_an_example_at_size_one_proves_nothing(qifproof, tmp_path):
    shutil.copytree(HERE / "only_at_size_one", tmp_path / "old")
    done = qifproof("replay", "old")
    assert done.exit_code == 1 and "at sizes above 1" in done.stdout
    assert outcomes(qifproof("verify", "old", "--json"), "verdict") == {"each_is_likely": "vacuous"}
    assert json.loads(qifproof("audit", "old", "--json").stdout)["rows"][0]["status"] == "unknown"
    assert qifproof("export", "old", "--coq", "-o", "coq").exit_code == 1


@pytest.mark.parametrize("sizes", [None, [(2, 2)]])
@pytest.mark.parametrize(
    "distance", [total_variation, chi_squared, lambda p, q: hockey_stick(p, q, 2)]
)
def test_a_joints_row_is_no_distribution_but_a_channels_is(distance, sizes):
    def rows(table):
        return for_all(table.axes[0], lambda x: distance(table[x], table[x]) == 0)

    result = verify(lemma(table=joints("n", "m"), sizes=sizes)(rows))
    assert result.verdict == "refuted" and "sum to 1" in result.counterexample.failure
    assert "joint.channel[x]" in result.notes[0]
    assert verify(lemma(table=channels("n", "m"), sizes=sizes)(rows)).certified


def test_evidence_from_before_the_obligations_of_distances_still_stands(qifproof, tmp_path):
    folder = shutil.copytree(HERE / "before_distance_steps", tmp_path / "old")
    stored = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    honest = list(outcomes(qifproof("list", "old", "--json"), "doc"))
    honest.remove("rows_of_a_joint")
    assert qifproof("replay", "old", *honest).exit_code == 0
    done = qifproof("verify", "old", *honest, "--frozen", "--strict")
    assert done.exit_code == 0, done.output
    assert qifproof("export", "old", *honest, "--coq", "-o", "coq").exit_code == 0
    assert qifproof("replay", "old", "rows_of_a_joint").exit_code == 1
    assert stored == {path: path.read_bytes() for path in stored}

    assert outcomes(qifproof("verify", "old", "--json"), "verdict")["rows_of_a_joint"] == "refuted"
    changed = {path.stem for path, old in stored.items() if path.read_bytes() != old}
    assert changed == {*honest, "rows_of_a_joint"} - {"priors"}
    assert qifproof("verify", "old", *honest, "--frozen", "--strict").exit_code == 0


def test_evidence_for_another_statement_is_not_migrated(qifproof, tmp_path):
    file = shutil.copytree(HERE / "before_distance_steps", tmp_path / "old") / "lemmas.py"
    file.write_text(file.read_text(encoding="utf-8").replace("== abs", "<= abs"), encoding="utf-8")
    assert outcomes(qifproof("replay", "old", "coins", "--json"), "outcome") == {
        "coins": "rejected"
    }


def test_evidence_whose_statement_did_not_change_is_not_searched_again(
    qifproof, write, monkeypatch
):
    write("""
        @lemma(t=reals(0, 1))
        def coin(t):
            row = [t, 1 - t]
            return total_variation(Prior(row), row) == 0
    """)
    assert qifproof("verify", "lemmas.py").exit_code == 0
    monkeypatch.setattr(workers, "run", lambda *_, **__: pytest.fail("replay started a search"))
    assert qifproof("replay", "lemmas.py").exit_code == 0


def test_replay_takes_every_seed_that_hypothesis_does():
    drawn, taken = [], []
    with_hypothesis(drawn.append, EXAMPLES)
    in_turn(taken.append, EXAMPLES)
    assert sorted(set(drawn)) == taken


@pytest.mark.parametrize("is_number", ["isinstance(x, Fraction)", "x.__class__ == Fraction"])
@pytest.mark.parametrize("rarely", ["x == 1", "x == 0", "x.denominator == 3", "8 < 10 * x < 9"])
def test_replay_sees_what_verify_sees_of_a_function_that_differs(
    qifproof, write, is_number, rarely
):
    text = "@lemma(x=reals(0, 1))\ndef claim(x):\n    return x <= {}\n"
    write(text.format(1))
    assert qifproof("verify", "lemmas.py").exit_code == 0
    write(text.format(f"(-1 if {is_number} and {rarely} else 1)"))
    replayed = outcomes(qifproof("replay", "lemmas.py", "--json"), "outcome")
    assert replayed == outcomes(qifproof("verify", "lemmas.py", "--json"), "verdict")
    assert replayed == {"claim": "conflict"}


SLOW = """
@lemma(x=reals(0, 1))
def quick(x):
    return x * x <= x

@lemma(p=distributions("n"), sizes=[2, 3], slow=True)
def false(p):
    return p[0] > 1
"""


def test_the_summary_counts_the_slow_claims_that_were_skipped(qifproof, write):
    write(SLOW)
    for command in "verify", "replay", "mutate", "repair":
        done = qifproof(command, "lemmas.py")
        assert "2 slow claims skipped" in done.stdout.splitlines()[-1], command
        skipped = json.loads(qifproof(command, "lemmas.py", "--json").stdout)["skipped"]
        assert skipped == ["false[2]", "false[3]"], command
    for words in ["--slow"], ["quick"]:
        assert "skipped" not in qifproof("verify", "lemmas.py", *words).stdout


def test_a_few_newly_proved_claims_are_printed_as_mathematics(qifproof, write):
    write(SLOW)
    assert "claim   x² ≤ x" in qifproof("verify", "lemmas.py").stdout
    assert "x²" not in qifproof("verify", "lemmas.py").stdout
    write("@lemma(p=distributions('n'), sizes=range(1, 7))\ndef many(p):\n    return p[0] <= 1")
    assert "for all" not in qifproof("verify", "lemmas.py").stdout
