"""`verify` and `replay` on a user's files: output, exit codes and stored evidence."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from qifproof.checker.certificate import MAX_BYTES
from qifproof.verification import store

TRUE = """
    @lemma(x=reals(0, 1), source="Lemma [bold]7")
    def shrinks(x):
        print("noise")
        return x * x <= x
"""
FALSE = """
    @lemma(joint=joints(2, 2))
    def never_leaks(joint):
        return bayes_flow(joint) < 2
"""
MISPRINT = FALSE.replace("2))", '2), expect="refuted")')
USER = """
    from .lemmas import shrinks

    @lemma(x=reals(0, 1))
    def shrinks_twice(x):
        use(shrinks, x=x * x)
        return x**4 <= x
"""
CERTIFICATE, SCRIPT = Path("symbolic/lemmas/shrinks.json"), Path("smt/lemmas/shrinks.smt2")


def evidence():
    return {p: p.read_bytes() for p in Path().rglob("*") if p.is_file() and p.suffix != ".py"}


def claims(done):
    return json.loads(done.stdout)["claims"]


@pytest.fixture
def verified(qifproof, write):
    write(TRUE, MISPRINT)
    assert qifproof("verify", "lemmas.py", "--strict").exit_code == 0
    return evidence()


def test_json_is_all_that_is_printed(qifproof, write):
    write(TRUE, FALSE)
    done = qifproof("verify", "lemmas.py", "--json")
    proved, refuted = claims(done)
    assert done.exit_code == 1
    checks = {"sympy": "proved", "z3": "proved", "cvc5": "proved", "hypothesis": "passed"}
    fixed = {"id": "shrinks", "verdict": "proved", "certified": True, "counterexample": None}
    assert proved == proved | fixed | {"checks": checks}
    assert (refuted["verdict"], refuted["certified"]) == ("refuted", False)
    assert refuted["counterexample"]["joint"] in (
        [["1/2", "0"], ["0", "1/2"]],
        [["0", "1/2"], ["1/2", "0"]],
    )


def test_a_person_sees_the_table_and_the_counterexample(qifproof, write):
    write(TRUE, FALSE)
    output = qifproof("verify", "lemmas.py").stdout
    assert output.split()[:8] == [
        "claim",
        "source",
        "verdict",
        "sympy",
        "z3",
        "cvc5",
        "hypothesis",
        "time",
    ]
    for text in "Lemma [bold]7", "joint = [", "lemmas.py:11: the conclusion is", "2 < 2":
        assert text in output
    assert "1 proved, 1 refuted; 1 not as expected" in output
    assert "noise" not in output


@pytest.mark.parametrize(
    ("condition", "expect", "status"),
    [
        ("x >= 0", "proved", 0),
        ("x > 0", "refuted", 0),
        ("x / x == 1", "undefined", 0),
        ("x >= 0", "refuted", 1),
        ("x / x == 1", "refuted", 1),
        ("x / x == 1", "proved", 1),
        ("assume(x > 1) or x < 0", "proved", 1),
        ("assume(x > 1) or x < 0", "refuted", 1),
    ],
)
def test_the_exit_status_says_whether_all_is_as_expected(
    qifproof, write, condition, expect, status
):
    write(f"@lemma(x=reals(0, 1), expect={expect!r})\ndef claim(x):\n    return {condition}")
    assert qifproof("verify", "lemmas.py").exit_code == status
    assert qifproof("replay", "lemmas.py").exit_code == status


def test_strict_wants_all_four_checks(qifproof, write, mock_solvers):
    write(TRUE)
    mock_solvers(cvc5="model_after_unknown")
    assert qifproof("verify", "lemmas.py").exit_code == 0
    done = qifproof("verify", "lemmas.py", "--strict")
    assert done.exit_code == 1
    assert "cvc5: incomplete" in done.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "verify gone.py",
        "replay gone.py",
        "verify lemmas.py no_such_claim",
        "verify lemmas.py --timeout 0",
        "verify lemmas.py --timeout nan",
        "verify lemmas.py --timeout inf",
        "verify lemmas.py --frozen --fresh",
        "verify lemmas.py --frozen --prune",
        "verify lemmas.py --no-store --prune",
        "verify --prune",
    ],
)
def test_a_wrong_call_exits_with_2(qifproof, write, arguments):
    write(TRUE)
    done = qifproof(*arguments.split())
    assert (done.exit_code, done.stdout, evidence()) == (2, "", {})
    assert "Error: " in done.stderr


def test_evidence_is_stored_and_used_again(qifproof, verified):
    assert {CERTIFICATE, SCRIPT} < verified.keys() and len(verified) == 4
    outcomes = [claim["outcome"] for claim in claims(qifproof("replay", "lemmas.py", "--json"))]
    assert outcomes == ["proved", "refuted"]
    for flag, route in ("--frozen", "stored certificate"), ("--fresh", "new certificate"):
        done = qifproof("verify", "lemmas.py", "--json", flag)
        assert (done.exit_code, claims(done)[0]["details"]["sympy"]) == (0, route)


def test_evidence_survives_a_move_and_windows_line_ends(qifproof, verified):
    Path("moved").mkdir()
    for name in "lemmas.py", "symbolic", "smt":
        shutil.move(name, "moved")
    for path, text in evidence().items():
        path.write_bytes(text.replace(b"\n", b"\r\n"))
    assert qifproof("verify", "moved", "--frozen").exit_code == 0


def test_a_proofs_folder_is_mirrored_like_the_library(qifproof, write):
    write(TRUE, name="proofs/paper/lemmas.py")
    Path("symbolic").mkdir()
    assert qifproof("verify", "proofs").exit_code == 0
    assert Path("symbolic/paper/lemmas/shrinks.json") in evidence()
    assert qifproof("verify", "proofs/paper/lemmas.py", "--frozen").exit_code == 0


@pytest.mark.parametrize(("flag", "status"), [("--no-store", 0), ("--frozen", 1)])
def test_these_flags_write_nothing(qifproof, write, flag, status):
    write(TRUE)
    assert qifproof("verify", "lemmas.py", flag).exit_code == status
    assert evidence() == {}
    done = qifproof("replay", "lemmas.py")
    assert done.exit_code == 1
    assert "no certificate is stored" in done.stdout


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[:-9], "truncated"),
        (lambda text: re.sub(rb'"version":\d', b'"version":99', text), "unknown version 99"),
        (lambda text: text.replace(b'"statement":"', b'"statement":"0'), "another statement"),
        (lambda text: text.replace(b'"identity":[[', b'"identity":[[1,[]],['), "sum is not 0"),
        (lambda text: text + b" " * MAX_BYTES, "larger than"),
    ],
)
def test_a_damaged_certificate_is_reported_and_replaced(qifproof, verified, damage, reason):
    CERTIFICATE.write_bytes(damaged := damage(verified[CERTIFICATE]))
    for command in ["replay"], ["verify", "--frozen"]:
        done = qifproof(*command, "lemmas.py")
        assert done.exit_code == 1
        assert reason in done.stdout
    assert CERTIFICATE.read_bytes() == damaged
    assert qifproof("verify", "lemmas.py").exit_code == 0
    assert qifproof("replay", "lemmas.py").exit_code == 0


def test_a_stored_proof_does_not_outlive_an_edit(qifproof, write, verified):
    write(TRUE.replace("x * x <= x", "x * x < x"))
    assert claims(qifproof("replay", "lemmas.py", "--json"))[0]["outcome"] == "rejected"
    assert claims(qifproof("verify", "lemmas.py", "--json"))[0]["verdict"] == "refuted"


def test_a_stored_script_is_compared_and_never_run(qifproof, verified):
    SCRIPT.write_bytes(verified[SCRIPT].replace(b"(assert ", b"(assert true) ; "))
    done = qifproof("verify", "lemmas.py", "--frozen", "--json")
    assert (done.exit_code, claims(done)[0]["checks"]["z3"]) == (1, "proved")
    assert "shrinks.smt2 is stale" in done.stderr
    qifproof("verify", "lemmas.py")
    assert qifproof("verify", "lemmas.py", "--frozen").exit_code == 0


def test_prune_deletes_orphans_and_nothing_else(qifproof, write, verified):
    write(TRUE)
    foreign = Path("symbolic/lemmas/notes.json")
    foreign.write_text("{}")
    done = qifproof("verify", ".", "--frozen")
    assert done.exit_code == 1
    assert "never_leaks.json belongs to no claim" in done.stderr
    assert qifproof("verify", ".", "--prune").exit_code == 0
    assert evidence().keys() == {CERTIFICATE, SCRIPT, foreign}


def test_prune_keeps_the_evidence_of_claims_that_were_not_selected(qifproof, verified):
    assert qifproof("verify", "lemmas.py", "shrinks", "--prune").exit_code == 0
    assert evidence() == verified


def test_prune_keeps_the_evidence_of_a_folder_named_like_the_file(qifproof, write):
    write(TRUE, name="proofs/paper.py")
    write(MISPRINT, name="proofs/paper/errata.py")
    Path("symbolic").mkdir()
    qifproof("verify", "proofs")
    assert qifproof("verify", "proofs/paper.py", "--prune").exit_code == 0
    assert len(evidence()) == 4


def test_a_used_lemma_is_stored_and_replayed_too(qifproof, write):
    write(TRUE, name="_steps.py")
    write(USER.replace(".lemmas", "._steps"), name="user.py")
    assert qifproof("verify", "user.py").exit_code == 0
    assert qifproof("verify", ".", "--prune").exit_code == 0
    assert qifproof("replay", "user.py").exit_code == 0
    Path("symbolic/_steps/shrinks.json").unlink()
    assert "the lemma used has no accepted certificate" in qifproof("replay", "user.py").stdout


def test_evidence_that_cannot_be_written_costs_no_verdict(qifproof, write):
    write(TRUE)
    Path("symbolic").write_text("a file in the way")
    done = qifproof("verify", "lemmas.py")
    assert done.exit_code == 0
    assert "could not be written" in done.stderr


def test_long_evidence_is_compressed(qifproof, write, monkeypatch):
    write(TRUE)
    packed = {path.with_name(f"{path.name}.gz") for path in (CERTIFICATE, SCRIPT)}
    with monkeypatch.context() as patch:
        patch.setattr(store, "MAX_PLAIN_BYTES", 10)
        assert qifproof("verify", "lemmas.py").exit_code == 0
    assert evidence().keys() == packed
    assert qifproof("verify", "lemmas.py", "--frozen").exit_code == 0
    assert qifproof("replay", "lemmas.py").exit_code == 0
    for path in packed:
        path.write_bytes(path.read_bytes()[:-20])
    assert "truncated" in qifproof("replay", "lemmas.py").stdout
    assert qifproof("verify", "lemmas.py").exit_code == 0
    assert evidence().keys() == {CERTIFICATE, SCRIPT}


def test_compressed_evidence_can_be_orphaned(qifproof, write, monkeypatch):
    write(TRUE)
    monkeypatch.setattr(store, "MAX_PLAIN_BYTES", 10)
    qifproof("verify", "lemmas.py")
    write(TRUE.replace("shrinks", "renamed"))
    assert qifproof("verify", "lemmas.py", "--prune").exit_code == 0
    assert {path.name for path in evidence()} == {"renamed.json.gz", "renamed.smt2.gz"}


def test_large_evidence_is_not_stored(qifproof, write, monkeypatch):
    write(TRUE)
    monkeypatch.setattr(store, "MAX_STORED_BYTES", 10)
    assert qifproof("verify", "lemmas.py", "--strict").exit_code == 0
    assert evidence() == {}


def test_replay_needs_no_solver_sympy_or_hypothesis(verified):
    blocked = ["z3", "cvc5", "sympy", "hypothesis", "highspy"]
    code = f"import sys; sys.modules.update(dict.fromkeys({blocked})); import qifproof.cli"
    command = [sys.executable, "-c", f"{code}; qifproof.cli.main()", "replay", "lemmas.py"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stdout) == (0, "1 proved, 1 refuted; all as expected\n")


@pytest.mark.parametrize("version", [f"version_{number}" for number in range(1, 7)])
def test_released_evidence_is_still_current(qifproof, version):
    shutil.copytree(Path(__file__).parents[1] / "checker" / version, "released")
    before = evidence()
    for command in ["replay"], ["verify", "--frozen"], ["verify", "--prune"]:
        done = qifproof(*command, "released")
        assert (done.exit_code, done.stderr) == (0, ""), done.stdout
    assert evidence() == before
