"""The page on the results past the thesis names only lemmas that exist."""

import re
from pathlib import Path

from qifproof.lemmas.loading import select

MANUAL = Path(__file__).parents[2] / "docs" / "beyond.md"


def test_the_manual_names_lemmas_with_their_real_expectation():
    expected = {claim.name: claim.expect for claim in select([], slow=True)}
    parts = MANUAL.read_text(encoding="utf-8").split("### False, and kept on record")
    for text, verdict in zip(parts, ("proved", "refuted"), strict=True):
        names = re.findall(r"`([a-z]+(?:_[a-z]+)+)`", text)
        assert names
        assert {name: expected.get(name) for name in names} == dict.fromkeys(names, verdict)
