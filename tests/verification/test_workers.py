"""Workers are charged for their work, leave Ctrl-C to their parent, and never outlive it."""

import gc
import os
import subprocess
import sys
import threading
import time

import psutil
import pytest

from qifproof.verification import workers

PARENT = """
import sys
from qifproof.verification import workers
print(workers.run("os", "getpid", seconds=300, stop=workers.Stop())[0], flush=True)
sys.stdin.read()
"""


def start(tmp_path, sitecustomize):
    """A parent with one worker. Both run this code first."""
    (tmp_path / "sitecustomize.py").write_text(sitecustomize, encoding="utf-8")
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    return subprocess.Popen([sys.executable, "-c", PARENT], env=environment, **pipes)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal masks")
def test_ctrl_c_does_not_reach_a_starting_worker(tmp_path):
    code = f"""
import signal, sys
if "--process-name" in sys.orig_argv:
    open({str(tmp_path / "signalled")!r}, "w").close()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.raise_signal(signal.SIGINT)
"""
    with start(tmp_path, code) as parent:
        _, errors = parent.communicate(timeout=300)
    assert (tmp_path / "signalled").exists()
    assert (parent.returncode, errors) == (0, b"")


def test_an_orphan_ends_though_getppid_never_changes(tmp_path):
    with start(tmp_path, "import os\nos.getppid = lambda first=os.getppid(): first") as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
        assert_it_ends(worker)


ENDING_SOON_AFTER_A_KILL = """
import threading, time
from multiprocessing.connection import Connection
from loky.backend import resource_tracker
from qifproof.verification import workers

def slow_in_daemons(function, seconds):
    def slowed(*args):
        time.sleep(seconds if threading.current_thread().daemon else 0)
        return function(*args)
    return slowed

Connection.close = slow_in_daemons(Connection.close, 0.1)
resource_tracker.unregister = slow_in_daemons(resource_tracker.unregister, 60)
workers.run("os", "getpid", seconds=300, stop=workers.Stop())
workers.close()
time.sleep(0.3)
"""


def test_a_killed_worker_leaves_no_semaphore_half_released():
    run = subprocess.run(
        [sys.executable, "-c", ENDING_SOON_AFTER_A_KILL],
        capture_output=True,
        timeout=300,
        check=False,
    )
    assert (run.returncode, run.stderr) == (0, b"")


def call(code, seconds=300):
    return workers.run("builtins", "eval", code, {}, seconds=seconds, stop=workers.Stop())[0]


@pytest.mark.skipif(sys.platform == "win32", reason="it counts file descriptors")
def test_killed_workers_leave_no_process_thread_or_file():
    def held_after_a_kill():
        with pytest.raises(workers.WorkerFailure, match="out of time"):
            call("__import__('time').sleep(3600)", seconds=0.1)
        gc.collect()
        return psutil.Process().children(), threading.active_count(), psutil.Process().num_fds()

    workers.close()
    assert held_after_a_kill() == held_after_a_kill() == held_after_a_kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_a_fork_is_killed_with_its_worker():
    fork = psutil.Process(call("__import__('os').fork() or __import__('time').sleep(200)"))
    workers.close()
    assert_it_ends(fork)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_a_fork_does_not_hide_that_its_worker_crashed():
    fork = psutil.Process(call("__import__('os').fork() or __import__('time').sleep(200)"))
    try:
        with pytest.raises(workers.WorkerFailure, match="its process crashed"):
            call("__import__('os')._exit(1)", seconds=60)
    finally:
        fork.kill()


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("__import__('sys').exit(3)", r"crashed \(SystemExit: 3\)"),
        ("__import__('threading').Lock()", r"crashed \(TypeError: cannot pickle"),
        (threading.Lock(), r"crashed \(TypeError: cannot pickle"),
        ("bytearray(2**60)", "out of memory"),
    ],
    ids=["exit", "result", "argument", "memory"],
)
def test_a_job_that_fails_gives_its_reason_and_the_next_one_runs(code, reason):
    with pytest.raises(workers.WorkerFailure, match=reason):
        call(code)
    assert call("'a' * 10**7") == "a" * 10**7


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot ignore this signal")
def test_a_parent_that_ignores_sigterm_still_ends_its_workers(tmp_path):
    with start(tmp_path, "import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)") as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        _, errors = parent.communicate(timeout=300)
    assert (parent.returncode, errors, is_alive(worker)) == (0, b"", False)


def assert_it_ends(process):
    try:
        patience = time.monotonic() + 120
        while is_alive(process):
            assert time.monotonic() < patience
            time.sleep(0.05)
    finally:
        if is_alive(process):
            process.kill()


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="it pins processes to a core")
def test_a_busy_machine_delays_a_job_but_does_not_end_it(mock_solvers):
    core = min(os.sched_getaffinity(0))
    code = f"import os\nos.sched_setaffinity(0, [{core}])\nwhile True: pass"
    workers.run("spinning", "spin", 0, seconds=60, stop=workers.Stop())
    rivals = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(4)]
    try:
        result, _ = workers.run("spinning", "spin", 0.5, core, seconds=1, stop=workers.Stop())
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert result == "done"


def test_a_job_that_works_for_too_long_is_ended(mock_solvers):
    stop = workers.Stop()
    with pytest.raises(workers.WorkerFailure, match="out of time"):
        workers.run("spinning", "spin", 3600, seconds=0.5, stop=stop)
    assert stop.charged > 0


def test_the_search_does_not_wait_for_sympy():
    code = "import sys, qifproof.provers.jobs; sys.exit('sympy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], timeout=300).returncode == 0


DEFERRING = """
import sys
IMPORTED_WHEN_IDLE = ("colorsys", "not_installed")

def has_it():
    return "colorsys" in sys.modules
"""


def test_a_worker_imports_the_rest_once_it_is_idle(tmp_path, monkeypatch):
    (tmp_path / "deferring.py").write_text(DEFERRING, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    for _ in range(100):
        if workers.run("deferring", "has_it", seconds=60, stop=workers.Stop())[0]:
            return
        time.sleep(0.1)
    pytest.fail("it never did")
