"""Statements are those of the release (commit a0ef3af), or its users' certificates would be stale.

release/digests.json is what release/corpus.py prints when it runs on the release.
"""

import json
import runpy
from pathlib import Path

FOLDER = Path(__file__).with_name("release")
CORPUS = runpy.run_path(str(FOLDER / "corpus.py"), run_name="corpus")
RELEASED = json.loads((FOLDER / "digests.json").read_text(encoding="utf-8"))


def test_the_claims_that_its_docs_name_keep_their_ids_and_statements():
    claims = {claim.id: claim for claim in CORPUS["select"]([], slow=True)}
    now = {
        name: CORPUS["trace"](claims[name]).statement.digest[:16] for name in RELEASED["bundled"]
    }
    assert now == RELEASED["bundled"]


def test_every_released_measure_gives_the_released_statement():
    assert {call: CORPUS["short_digest"](call) for call in CORPUS["CALLS"]} == RELEASED["calls"]
