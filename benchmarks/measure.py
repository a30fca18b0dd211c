"""Speed and memory of `measure`: python benchmarks/measure.py. Needs duckdb and fairlearn.

Exits with 1 if a target is missed. Times are CPU times, compared within this one run.
"""

import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import report

MIN_SPEEDUP = 20
MAX_MEGABYTES = 1000
MAX_GROWTH = 1.25  # Of the time per row, from the smaller file to the larger.
BLOCK = 100_000


def sample(rows):
    import numpy as np

    generator = np.random.default_rng(0)
    group = generator.choice(["asian", "black", "hispanic", "white"], rows)
    label = generator.integers(0, 2, rows)
    prediction = (generator.random(rows) < 0.2 + 0.5 * label + 0.1 * (group == "white")).astype(int)
    return group, prediction, label, generator.random(rows).round(6)


def against_fairlearn():
    from fairlearn.metrics import demographic_parity_difference, equalized_odds_difference

    from qifproof import measure

    group, prediction, label, _ = sample(1_000_000)
    start = time.process_time()
    ours = measure(group, prediction, label=label)
    middle = time.process_time()
    parity = demographic_parity_difference(label, prediction, sensitive_features=group)
    odds = equalized_odds_difference(label, prediction, sensitive_features=group)
    our_time, their_time = middle - start, time.process_time() - middle
    assert math.isclose(ours["parity_gap"], parity)
    assert math.isclose(ours["equalized_odds_gap"], odds)
    speedup = their_time / our_time
    figure = f"1M rows in memory: {our_time:.2f} s, fairlearn {their_time:.1f} s, {speedup:.0f}×"
    return report(figure, f"at least {MIN_SPEEDUP}×", speedup >= MIN_SPEEDUP)


def run_command(path, options):
    """The CPU seconds and peak megabytes of one run."""
    columns = ["--group", "group", "--prediction", "prediction", "--label", "label", *options]
    command = [sys.executable, "-m", "qifproof", "measure", path, *columns]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def on_files(folder):
    block = "".join(",".join(map(str, row)) + "\n" for row in zip(*sample(BLOCK), strict=True))
    sizes = BLOCK, 2_500_000, 10_000_000
    for rows in sizes:
        with (folder / f"{rows}.csv").open("w") as file:
            file.write("group,prediction,label,weight\n")
            file.writelines([block] * (rows // BLOCK))
    met = True
    for title, options in (("CSV", []), ("CSV with decimal weights", ["--weight", "weight"])):
        runs = [run_command(folder / f"{rows}.csv", options) for rows in sizes]
        (start_up, _), (small, _), (large, megabytes) = runs
        growth = (large - start_up) / (sizes[2] - BLOCK) / ((small - start_up) / (sizes[1] - BLOCK))
        figure = f"10M rows of {title}: {megabytes:.0f} MB"
        met &= report(figure, f"under {MAX_MEGABYTES} MB", megabytes < MAX_MEGABYTES)
        figure = f"10M rows of {title}: {large:.1f} s, per row {growth:.2f}× the time at 2.5M"
        met &= report(figure, f"at most {MAX_GROWTH}×", growth <= MAX_GROWTH)
    return met


if __name__ == "__main__":
    # Files first: a child's peak memory starts from that of its parent.
    with tempfile.TemporaryDirectory() as scratch:
        results = [on_files(Path(scratch)), against_fairlearn()]
    sys.exit(0 if all(results) else 1)
