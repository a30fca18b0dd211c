import os
import time
from pathlib import Path


def solve(prelude, sections, variables, seconds):
    if marker := os.environ.get("HANGING_MARKER"):
        Path(marker).touch()
    time.sleep(3600)


def find_proofs(statement, samples, seconds, domains, background=None):
    time.sleep(3600)
