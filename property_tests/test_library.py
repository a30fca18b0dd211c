"""Hypothesis on the claims that are marked slow. `nox -s verify` runs it on all the others."""

import pytest

from qifproof.lemmas.loading import select
from qifproof.verification.replay import Replay

SLOW = [claim for claim in select([], slow=True) if claim.slow]


@pytest.mark.parametrize("claim", SLOW, ids=lambda claim: claim.id)
def test_its_evidence_replays_and_its_function_agrees(claim):
    result = Replay().result(claim, seconds=120)
    assert result.as_expected(), result.notes
    assert not result or result.checks["hypothesis"] == "passed", result.details
