"""Slips of the pen, which are listed with the errata and need no proof."""

from dataclasses import dataclass

from qifproof.errors import QifproofError
from qifproof.lemmas.declarations import announce
from qifproof.lemmas.sources import Work
from qifproof.logic.recording import Location, caller


@dataclass(frozen=True)
class Misprint:
    work: Work
    passage: str
    printed: str
    intended: str
    location: Location


def misprint(work: Work, passage: str, *, printed: str, intended: str) -> Misprint:
    """Declare that a passage has `printed` where it means `intended`. It gets no audit row."""
    if not isinstance(work, Work) or not all(
        isinstance(part, str) for part in (passage, printed, intended)
    ):
        raise QifproofError('write misprint(WORK, "Lemma 2", printed="≤", intended="≥")')
    return announce(Misprint(work, passage, printed, intended, caller()))
