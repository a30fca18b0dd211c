"""Where the bundled lemmas are."""

from functools import cache
from pathlib import Path

from qifproof.lemmas.lemma import Claim

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the library inside the package; a checkout has it beside src/.
LIBRARY = (PACKAGE / "library" if (PACKAGE / "library").is_dir() else PACKAGE.parents[1]) / "proofs"


def is_bundled(claim: Claim) -> bool:
    return _is_in_the_library(claim.location.file)


@cache
def _is_in_the_library(file: str) -> bool:
    return Path(file).resolve().is_relative_to(LIBRARY)
