"""Proving a claim of fixed size by its proof for every size."""

from collections.abc import Collection
from typing import Any

from qifproof.lemmas.tracing import Trace
from qifproof.verification.workers import Stop


def proofs_for_every_size(
    traced: Trace, lemmas: Collection[str], seconds: float, stop: Stop
) -> Any:
    """The `proofs` of a certificate for this claim, or None."""
    return None
