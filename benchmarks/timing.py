"""What the benchmarks share: timing a command, and saying whether a target is met."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

QIFPROOF = [sys.executable, "-m", "qifproof"]
# What the user's own runs have left in the cache must not count.
_CACHE = tempfile.TemporaryDirectory()
# An installed package has bytecode, so a checkout may cache it too.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "QIFPROOF_CACHE_DIR": _CACHE.name}


def report(figure, target, met):
    print(f"{'met   ' if met else 'MISSED'}  {figure} (target: {target})", flush=True)
    return met


def timed(*command):
    """The wall-clock seconds and the outcome of a command."""
    started = time.perf_counter()
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, encoding="utf-8")
    seconds = time.perf_counter() - started
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(done.stderr)
    return seconds, done


def side_by_side(command, reference, repeats):
    """Median seconds of each, in alternating runs after a warm-up, and the command's outcomes."""
    runs = [(timed(*command), timed(*reference)) for _ in range(repeats + 1)][1:]
    ours, theirs = (statistics.median(run[side][0] for run in runs) for side in (0, 1))
    return ours, theirs, [done for (_, done), _ in runs]


def processor_seconds():
    """Of all the commands that have ended, with their workers."""
    times = os.times()
    return times.children_user + times.children_system


def against_bare_python(title, command, target, repeats):
    seconds, bare, runs = side_by_side(command, [sys.executable, "-c", "pass"], repeats)
    passed = not any(done.returncode for done in runs)
    figure = f"{title}: {seconds:.2f} s, {seconds / bare:.0f}× starting Python"
    return report(
        figure + ", and FAILED" * (not passed), f"{target} s", passed and seconds <= target
    )
