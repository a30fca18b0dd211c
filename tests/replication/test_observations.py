"""The Chapter 7 rows of the audit, and the manual's figures, from the stored counts."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from qifproof.lemmas.library import LIBRARY
from qifproof.replication import summary
from qifproof.replication.measures import runs
from qifproof.replication.results import PREPROCESSINGS, load_results

MANUAL = Path(__file__).parents[2] / "docs" / "replication.md"

OBSERVE = """
import json, sys
from pathlib import Path

# Importing any of these now fails, as it does where they are not installed.
sys.modules.update(dict.fromkeys("sklearn pandas pooch joblib numpy matplotlib".split()))
opened = []
sys.addaudithook(lambda event, args: opened.append(str(args[0])) if event == "open" else None)

from qifproof.lemmas.loading import load
from qifproof.lemmas.observation import Observation

def reads():
    return sum(name.endswith("counts.json") for name in opened)

observations = load(Path(sys.argv[1]), Observation)
on_loading = reads()
rows = {
    o.sources[0].key: [c.quantity for c in o.function() if not c.agrees] for o in observations
}
print(json.dumps({"reads": [on_loading, reads()], "differing": rows}))
"""


@pytest.fixture(scope="module")
def observed():
    command = [sys.executable, "-c", OBSERVE, LIBRARY / "thesis" / "experiments.py"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def test_every_row_is_derived_without_the_extra(observed):
    assert observed["differing"] == {
        "table-7.1": ["Adult: positives"],
        "table-7.2": ["German: group by sex"],
        "table-7.3": ["COMPAS: rows"],
        "table-7.4": [],
        "correlations": [],
        "baseline-correlation": ["correlation of direct flow and reverse flow"],
        "dataset-order": [],
        "naive-bayes-never-more": [
            f"runs where naive Bayes has more {direction} flow than random forest"
            for direction in ("reverse", "direct")
        ],
        "points-in-region": [],
        "reverse-capacity-is-steady": [],
        "direct-capacity-is-steady": [],
    }


def test_counts_are_read_once_and_not_on_loading(observed):
    assert observed["reads"] == [0, 1]


@pytest.mark.parametrize("preprocessing", PREPROCESSINGS)
def test_stored_run_is_the_full_one(preprocessing):
    assert len(runs(load_results(), preprocessing)) == 30 * 4 * 11


def test_manual_reports_the_stored_run():
    results = load_results()
    judged = summary.conclusions(results)
    section = MANUAL.read_text(encoding="utf-8").split("\n## Results\n")[1].split("\n## ")[0]
    rows = {line for line in section.splitlines() if line.startswith("|")}
    computed = set(summary.markdown(results, judged).splitlines())
    assert {line for line in computed if "DIFFERS" in line} <= rows <= computed
    agreeing = sum(c.thesis.agrees and c.corrected.agrees for c in judged)
    assert f"Of the {len(judged)} comparisons, {agreeing} agree" in section
    assert f"scikit-learn {results.libraries['scikit-learn']}" in section
