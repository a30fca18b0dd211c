"""The speed targets, side by side in one run: python benchmarks/speed.py [ROW ...]

Exits with 1 if a target is missed. docs/performance.md has the method and the current figures.
"""

import argparse
import os
import platform
import sys

from beside_libqif import kernel
from new_lemmas import citing, false_lemma, general_lemma, logarithms, new_lemma, psitip, renyi
from timing import QIFPROOF, against_bare_python
from whole_library import baseline, general_search, library, quick_report, replay, unchanged


def start():
    commands = {
        "--help": [*QIFPROOF, "--help"],
        "import": [sys.executable, "-c", "import qifproof"],
    }
    met = [against_bare_python(title, command, 0.3, 9) for title, command in commands.items()]
    return all(met)


ROWS = {
    row.__name__.replace("_", "-"): row
    for row in (
        library,
        unchanged,
        quick_report,
        baseline,
        new_lemma,
        false_lemma,
        general_lemma,
        general_search,
        citing,
        renyi,
        logarithms,
        psitip,
        replay,
        start,
        kernel,
    )
}

if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    chosen = arguments.parse_args().rows or ROWS
    if unknown := [name for name in chosen if name not in ROWS]:
        arguments.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    results = [ROWS[name]() for name in chosen]
    sys.exit(0 if all(results) else 1)
