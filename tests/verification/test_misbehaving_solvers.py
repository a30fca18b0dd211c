"""Solvers that lie, hang, crash or run out of memory; and an interrupted run."""

import os
import signal
import subprocess
import sys
import time
from fractions import Fraction
from itertools import product
from pathlib import Path

import psutil
import pytest

from qifproof import assume, lemma, reals, verify
from qifproof.checker.certificate import FORMAT
from qifproof.verification import searching, store
from qifproof.verification.runner import Options, verify_claims

PATIENCE = 120

true = lemma(x=reals(0, 1))(lambda x: x * x <= x)
false = lemma(x=reals(0, 1))(lambda x: x * x >= x)
rarely_false = lemma(x=reals(0, 1))(lambda x: x != Fraction(1, 7919))


@lemma(x=reals(0, 1))
def hard_to_sample(x):
    assume((7919 * x - 1) ** 2 <= 0)
    return x > 0


@pytest.mark.parametrize(
    ("liar", "claim"), [*product(["z3", "cvc5"], [false, rarely_false]), ("z3", hard_to_sample)]
)
def test_a_wrong_unsat_is_a_conflict(mock_solvers, liar, claim):
    mock_solvers(**{liar: "always_unsat"})
    result = verify(claim)
    assert result.verdict == "conflict"
    assert liar in result.notes[0]
    assert not result.as_expected() and not result.evidence.certificate


def test_two_liars_lose_to_one_sample(mock_solvers):
    mock_solvers(z3="always_unsat", cvc5="always_unsat")
    assert verify(false).verdict == "conflict"


def test_two_liars_cannot_certify(mock_solvers):
    mock_solvers(z3="always_unsat", cvc5="always_unsat")
    result = verify(rarely_false, timeout=2)
    assert result.label == "proved (solvers only)"
    assert not result.certified and not result.as_expected(strict=True)


@pytest.mark.parametrize("liar", ["always_sat", "malformed_model"])
def test_a_wrong_sat_refutes_nothing(mock_solvers, liar):
    mock_solvers(cvc5=liar)
    result = verify(true)
    assert (result.verdict, result.counterexample) == ("conflict", None)
    assert "not confirmed" in result.details["cvc5"]


def test_a_model_after_unknown_is_no_answer(mock_solvers):
    mock_solvers(cvc5="model_after_unknown")
    result = verify(true)
    assert (result.verdict, result.checks["cvc5"]) == ("proved", "unknown")
    assert result.details["cvc5"] == "incomplete"


def test_passing_samples_are_no_proof(mock_solvers):
    mock_solvers(z3="raising", cvc5="model_after_unknown")
    result = verify(rarely_false, timeout=2)
    assert (result.verdict, result.checks["hypothesis"]) == ("unknown", "passed")
    assert any(note.startswith("Open: the conclusion") for note in result.notes)


def test_a_forged_certificate_is_not_believed(mock_solvers, monkeypatch):
    mock_solvers(z3="model_after_unknown", cvc5="model_after_unknown")
    monkeypatch.setattr(searching, "PROVER", "forging_search")
    result = verify(rarely_false)
    assert (result.verdict, result.checks["sympy"]) == ("unknown", "unknown")
    assert "the checker rejected" in result.details["sympy"]


@pytest.mark.parametrize(
    ("module", "reason"),
    [
        ("hanging", "out of time"),
        ("crashing", "crashed"),
        ("raising", "internal error"),
        ("not_installed", "ModuleNotFoundError"),
        pytest.param(
            "greedy",
            "out of memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="the limit needs Linux"),
        ),
    ],
)
def test_a_failing_solver_is_unknown_and_the_run_goes_on(mock_solvers, module, reason):
    mock_solvers(z3=module)
    results = verify_claims([*true.claims, *false.claims], Options(timeout=3))
    assert [result.verdict for result in results] == ["proved", "refuted"]
    for result in results:
        assert result.checks["z3"] == "unknown"
        assert reason in result.details["z3"]
    assert not results[0].as_expected(strict=True)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


RUN_WITH_A_HANGING_SOLVER = """
import signal
from qifproof.cli import main
from qifproof.verification.solving import SOLVERS
signal.signal(signal.SIGINT, signal.default_int_handler)
SOLVERS["z3"] = "hanging"
main(["verify", "lemmas.py", "--timeout", "3000"])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
@pytest.mark.parametrize("ending", ["Ctrl-C", "kill"])
def test_an_ended_run_leaves_no_worker_and_no_file(write, tmp_path, ending):
    write("@lemma(x=reals(0, 1))\ndef claim(x):\n    return x * x <= x")
    marker, mocks = tmp_path / "hanging", Path(__file__).parent / "mock_solvers"
    with subprocess.Popen(
        [sys.executable, "-c", RUN_WITH_A_HANGING_SOLVER],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(mocks), "HANGING_MARKER": str(marker)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as run:
        try:
            wait_until(marker.exists)
            children = psutil.Process(run.pid).children(recursive=True)
            if ending == "Ctrl-C":
                # A terminal signals the whole group.
                os.killpg(run.pid, signal.SIGINT)
                assert run.communicate(timeout=PATIENCE)[1].strip() == "Interrupted."
                assert run.returncode == 130
        finally:
            run.kill()
    assert len(children) >= 3
    wait_until(lambda: all(map(has_ended, children)))
    assert not (tmp_path / "symbolic").exists() and not (tmp_path / "smt").exists()


def test_an_interrupted_write_keeps_the_old_file(tmp_path, monkeypatch):
    def write_half(path, data):
        path.write_text(data[: len(data) // 2].decode())
        raise KeyboardInterrupt

    target = tmp_path / "claim.json"
    store.write(target, store.certificate_text({"format": FORMAT, "version": 1}))
    old = target.read_text()
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(KeyboardInterrupt):
        store.write(target, store.certificate_text({"format": FORMAT, "version": 2}))
    assert (list(tmp_path.iterdir()), target.read_text()) == ([target], old)
