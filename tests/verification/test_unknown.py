"""What is said of a claim that stays open, and the limits that end its checks."""

import json
import re
from concurrent.futures import Future

import pytest

from qifproof import (
    QifproofError,
    all_of,
    assume,
    bayes_flow,
    distributions,
    joints,
    lemma,
    maximum,
    reals,
    require,
    sum_over,
    verify,
)
from qifproof.cli import _verifying
from qifproof.lemmas.tracing import trace
from qifproof.provers.smt.portfolio import Answer
from qifproof.verification import examination, generalizing, runner, searching, solving, workers
from qifproof.verification.runner import Options, Running, verify_claims

RUNS_OUT, TRIES_EVERYTHING = 1, 10
SHRINKS = "@lemma(x=reals(0, 1))\ndef shrinks(x):\n    return x * x <= x"

shrinks = lemma(x=reals(0, 1))(lambda x: x * x <= x)


@lemma(x=reals(0, 1), y=reals(0, 1))
def two_bounds(x, y):
    assume(x >= y)
    return all_of(x * y <= 1, maximum(x, y) * y <= x + 1)


def at_size(size):
    return lemma(p=distributions(size))(lambda p: p[0] * p[1] <= 1)


@pytest.fixture
def stalling(mock_solvers, monkeypatch):
    mock_solvers(z3="model_after_unknown", cvc5="model_after_unknown")
    monkeypatch.setattr(searching, "PROVER", "stalling_search")
    monkeypatch.setattr(generalizing, "_generalizations", lambda _: ())
    monkeypatch.setattr(examination, "_HUNTING_SHARE", 0)


def advice(claim, timeout=RUNS_OUT):
    return "\n".join(verify(claim, timeout).notes)


def test_the_open_conjunct_and_case_are_named_with_the_nearest_sample(stalling):
    result = verify(two_bounds, RUNS_OUT)
    assert result.verdict == "unknown"
    assert result.notes[0].startswith("Open: the conclusion (")
    assert result.notes[1] == "Left to prove: max(x, y)·y ≤ x + 1, in the case x ≥ y."
    assert re.fullmatch(
        r"The sample nearest to equality has slack 1: x = (0|1), y = (0|1)\.", result.notes[2]
    )
    stopped = result.to_json()["open"]
    assert (stopped["description"], stopped["slack"]) == ("the conclusion", "1")
    assert stopped["nearest"].keys() == {"x", "y"}


@pytest.mark.parametrize(
    ("timeout", "reason", "more_time"),
    [(RUNS_OUT, "ran out of work", True), (TRIES_EVERYTHING, "tried everything", False)],
)
def test_running_out_is_told_from_trying_everything(stalling, timeout, reason, more_time):
    result = verify(shrinks, timeout)
    assert result.details["sympy"] == f"found no certificate: it {reason}"
    assert json.loads(json.dumps(result.to_json()))["open"]["search"] == reason
    assert any("--timeout" in note for note in result.notes) == more_time
    assert not result.timed_out


def test_the_real_search_runs_out_at_the_same_place_each_time():
    @lemma(joint=joints(2, 2))
    def bound(joint):
        return bayes_flow(joint.T) <= 3 * bayes_flow(joint) / (bayes_flow(joint) + 1)

    first, second = (verify(bound, timeout=0.001) for _ in range(2))
    assert first.open.case.ran_out and not first.certified
    assert first.details["sympy"] == "found no certificate: it ran out of work"
    assert first.open.obligation.description == second.open.obligation.description
    assert first.open.conjunct == second.open.conjunct


def test_a_smaller_size_is_advised_only_where_there_is_one(stalling):
    two_by_two = lemma(joint=joints(2, 2))(lambda joint: joint[0, 0] * joint[1, 1] <= 1)
    for claim in shrinks, at_size(2), two_by_two:
        assert "smaller size" not in advice(claim)
    assert "smaller size" in advice(at_size(3))


def test_a_middle_step_is_advised_where_it_would_be_in_time(stalling):
    @lemma(x=reals(0, 1))
    def early(x):
        require(x * x <= x)
        return x <= 1

    hinted = lemma(x=reals(0, 1), by=lambda x: x * x <= x)(lambda x: x**3 <= x)
    assert "with by=" in advice(shrinks)
    assert "above that line" in advice(early) and "by=" not in advice(early)
    assert "This is a step of by=" in advice(hinted)


def test_a_false_hint_is_the_only_advice(stalling):
    said = advice(lemma(x=reals(0, 1), by=lambda x: x * x >= x)(lambda x: x**3 <= x))
    assert "This hint is false at x = " in said
    assert "--timeout" not in said and "Supply" not in said


def test_a_decided_claim_has_nothing_open():
    said = verify(shrinks, claim_timeout=600).to_json()
    assert (said["verdict"], said["open"], said["timed_out"]) == ("proved", None, False)


@pytest.fixture
def hanging(mock_solvers, monkeypatch):
    """Nothing answers."""
    mock_solvers(z3="hanging", cvc5="hanging")
    monkeypatch.setattr(searching, "PROVER", "hanging")


@lemma(prior=distributions("n"))
def collides(prior):
    return sum_over(prior.axes[0], lambda x: prior[x] ** 2) <= 1


@pytest.mark.parametrize("claim", [shrinks, collides])
def test_the_limit_for_the_whole_claim_ends_it_and_says_so(hanging, claim):
    result = verify(claim, timeout=3000, claim_timeout=1)
    assert (result.verdict, result.timed_out, result.open) == ("unknown", True, None)
    assert result.details["sympy"] == "ended by the limit for the whole claim"
    assert result.notes[0].startswith("The limit for the whole claim ended its checks")
    assert result.notes[0].endswith("Raise --claim-timeout.")
    assert result.to_json()["timed_out"] and not any(result.evidence)


def test_a_solvers_word_is_no_proof_once_the_other_checks_are_cut_short(hanging, mock_solvers):
    mock_solvers(z3="always_unsat", cvc5="always_unsat")
    result = verify(shrinks, timeout=3000, claim_timeout=3)
    assert (result.verdict, result.timed_out) == ("unknown", True)


def test_a_claim_that_is_cut_short_fails_a_strict_run_and_stores_no_script(
    mock_solvers, qifproof, write, tmp_path
):
    write(SHRINKS)
    assert qifproof("verify", "lemmas.py").exit_code == 0
    (script,) = tmp_path.glob("smt/**/*.smt2")
    script.unlink()
    mock_solvers(z3="hanging", cvc5="hanging")
    done = qifproof("verify", "lemmas.py", "--strict", "--claim-timeout", "1")
    assert done.exit_code == 1 and "Raise --claim-timeout." in done.stdout
    assert not script.exists()


def test_each_claim_has_a_limit_of_its_own(hanging):
    claims = [*shrinks.claims, *two_bounds.claims, *at_size(2).claims, *at_size(3).claims]
    results = verify_claims(claims, Options(3000, claim_timeout=0.5))
    assert [result.timed_out for result in results] == [True] * 4


@pytest.mark.parametrize("limit", [0, -1, float("nan"), float("inf")])
def test_the_limit_is_a_number_of_seconds(limit):
    with pytest.raises(QifproofError, match="number of seconds above 0"):
        verify(shrinks, claim_timeout=limit)


def test_the_running_checks_are_shown(hanging, qifproof, write, monkeypatch):
    """The solvers are named while they wait for a core, too."""
    write(SHRINKS)
    seen, status = [], _verifying._status

    def ending_the_run(running):
        seen.append(status(running))
        if len(running.checks) == 3:
            raise KeyboardInterrupt
        return seen[-1]

    # At 0 s a claim is mentioned at every look, so none that has all three is missed.
    monkeypatch.setattr(runner, "Running", lambda claim, _, checks: Running(claim, 0, checks))
    monkeypatch.setattr(_verifying, "_LONG", 0)
    monkeypatch.setattr(_verifying, "_status", ending_the_run)
    qifproof("verify", "lemmas.py", "--timeout", "3000")
    assert re.fullmatch(r"shrinks \(\d+ s\): search, z3, cvc5", seen[-1])


def test_solvers_without_a_certificate_stop_at_a_share_of_the_time_out(monkeypatch):
    spent = dict.fromkeys(solving.SOLVERS.values(), 0.0)

    def stall(module, function, prelude, sections, variables, a_slice, *, seconds, stop):
        spent[module] += 2 * a_slice
        return [Answer("unknown", reason="out of time") for _ in sections], 2 * a_slice

    monkeypatch.setattr(workers, "run", stall)
    statement, no_proofs = trace(shrinks.claims[0]).statement, Future()
    no_proofs.set_result(None)
    solvers = [solving.Solver(name, statement, 40, workers.Stop()) for name in solving.SOLVERS]
    solving.prove(solvers, "", no_proofs, lambda a_slice: True)
    assert all(5 <= seconds <= 10 for seconds in spent.values())
