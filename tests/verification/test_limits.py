"""Every step of a claim can be ended, and a run that is stopped keeps what it has.

Each lemma here would run for good, so a test fails by hanging, and none asserts on time.
"""

import json
import math
import signal
import subprocess
import sys
import time
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

from qifproof import (
    assume,
    distributions,
    entropy,
    exp,
    for_all,
    joints,
    lemma,
    log,
    reals,
    verify,
    vulnerability,
)
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.provers.jobs import find_proofs
from qifproof.provers.sampling.points import sample
from qifproof.provers.work import Work
from qifproof.verification import exploring, workers

QUICK = "@lemma(x=reals(0, 1))\ndef quick(x):\n    return x <= 1\n"
ENDLESS = """
import itertools, time
@lemma(x=reals(0, 1))
def endless(x):
    if {when}:
        {forever}
    return x <= 2
"""
TRACING, SAMPLING = "not isinstance(x, Fraction)", "isinstance(x, Fraction)"
LOOP, SLEEP = "for _ in itertools.count(): pass", "time.sleep(10**6)"


@pytest.mark.parametrize(
    ("when", "forever", "option"),
    [
        (TRACING, LOOP, "--timeout"),
        (TRACING, LOOP, "--claim-timeout"),
        (TRACING, SLEEP, "--claim-timeout"),
        (TRACING, "k = 10; k = 9 ** k ** k", "--claim-timeout"),
        (SAMPLING, LOOP, "--timeout"),
        (SAMPLING, LOOP, "--claim-timeout"),
    ],
)
def test_a_lemma_that_never_returns_is_ended(qifproof, write, when, forever, option):
    write(ENDLESS.format(when=when, forever=forever))
    done = qifproof("verify", "lemmas.py", "--json", option, "1")
    [claim] = json.loads(done.stdout)["claims"]
    assert (done.exit_code, claim["verdict"], claim["timed_out"]) == (1, "unknown", True)
    assert f"aise {option}" in claim["notes"][0]
    assert when == TRACING or "during: sampling" in claim["notes"][0]


def test_the_others_are_verified_all_the_same(qifproof, write):
    write(ENDLESS.format(when=TRACING, forever=LOOP), QUICK)
    claims = json.loads(qifproof("verify", "lemmas.py", "--json", "--timeout", "2").stdout)[
        "claims"
    ]
    assert [claim["verdict"] for claim in claims] == ["unknown", "proved"]
    done = qifproof("show", "lemmas.py", "endless", "--claim-timeout", "1")
    assert done.exit_code == 2 and "endless did not return in time" in done.stderr


def test_it_is_ended_off_the_main_thread_too_and_leaves_nothing_running(write):
    [claim] = select([str(write(ENDLESS.format(when=TRACING, forever=LOOP)))])
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(verify, claim, claim_timeout=0.5).result().timed_out
    for _ in range(600):
        if all(frame.f_code.co_name != "endless" for frame in sys._current_frames().values()):
            return
        time.sleep(0.1)
    pytest.fail("the lemma is still running")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize("forever", [LOOP, SLEEP])
def test_rows_come_as_they_finish_and_one_ctrl_c_keeps_them(write, tmp_path, forever):
    hoeffding = "log(1 - p + p * exp(t)) <= p * t + t**2 / 8"
    hard = f"@lemma(p=reals(0, 1), t=reals())\ndef hard(p, t):\n    return {hoeffding}\n"
    # Lemmas run on numbers one at a time. With the `use`, the quick one goes first.
    endless = ENDLESS.format(when=SAMPLING, forever=forever).replace(
        "    return", "    use(quick, x=x)\n    return"
    )
    write(hard, QUICK, endless)
    command = [sys.executable, "-m", "qifproof", "verify", "lemmas.py", "--timeout", "3000"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            heading, row = run.stdout.readline(), run.stdout.readline()
            run.send_signal(signal.SIGINT)
            rest, errors = run.communicate(timeout=120)
        finally:
            run.kill()
    assert heading.startswith("claim") and row.split()[:2] == ["quick", "proved"]
    assert run.returncode == 130 and "1 proved; 2 not finished" in rest
    assert errors.endswith("Interrupted.\n") and "Traceback" not in errors
    assert (tmp_path / "symbolic/lemmas/quick.json").exists()


def test_a_worker_that_has_grown_is_replaced_without_a_warning(mock_solvers):
    def job(function, *args):
        return workers.run("growing", function, *args, seconds=300, stop=workers.Stop())[0]

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        first = job("getpid")
        assert job("grow", 400) == first != job("getpid")
    assert not caught


def test_sampling_is_budgeted_by_work():
    @lemma(j=joints("n", "m"))
    def independent(j):
        assume(for_all(j.axes, lambda x, y: j[x, y] == j.prior[x] * j.T.prior[y]))
        return j[0, 0] <= 1

    claim, work = independent.claims[0], Work.worth(0.5)
    statement, domains = at_sizes(trace(claim).statement, (12, 12)), claim.at((12, 12)).domains
    sample(statement, list(domains.values()), 10**9, work=work)
    assert work.left < 0


def test_the_hunt_takes_the_same_steps_however_soon_the_search_ends(monkeypatch):
    @lemma(p=distributions("n"))
    def close_to_min_entropy(p):
        return entropy(p) <= -log(vulnerability(p)) + 2

    hunts, hunt, run = [], exploring.Points.hunt, workers.run

    def logged(points, *args):
        hunts[-1].append(points.sizes)
        hunt(points, *args)

    def without_a_search(module, function, *args, **options):
        if function == "find_proofs":
            raise workers.WorkerFailure("gone")
        return run(module, function, *args, **options)

    monkeypatch.setattr(exploring.Points, "hunt", logged)
    for runner in run, without_a_search:
        monkeypatch.setattr(workers, "run", runner)
        hunts.append([])
        assert verify(close_to_min_entropy).counterexample.sizes == {"n": 42}
    assert hunts[0] == hunts[1] != []


def test_the_search_does_not_raise_its_effort_without_end():
    @lemma(x=reals(0))
    def closer_than_any_law(x):
        return exp(x) >= sum(x**k / math.factorial(k) for k in range(10))

    claim = closer_than_any_law.claims[0]
    statement, domains = trace(claim).statement, list(claim.domains.values())
    assert find_proofs(statement, sample(statement, domains, 120), 3, domains).open
