"""What the user has said about the meaning of the values."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from qifproof.data.arrays import as_text
from qifproof.data.tally import listing
from qifproof.errors import QifproofError

# Whoever names a mark for missing values expects some, but not that most of a group is missing.
MAX_MISSING_WITH_MARKS = Fraction(1, 10)
_SHARE = re.compile(r"(\d+/0*[1-9]\d*|(?:\d+\.?\d*|\.\d+)(?:e-\d\d?)?) *(%?)", re.ASCII)


@dataclass(frozen=True)
class Reading:
    positive: str | None
    positive_label: str | None
    missing: frozenset[str]  # The empty text is always among them.
    keep: frozenset[str]
    as_classes: bool
    max_missing: Fraction


def _texts(values: object) -> frozenset[str]:
    several: Iterable[object] = values if isinstance(values, list | tuple | set) else [values]
    return frozenset(as_text(value).strip() for value in several)


def _share(text: str) -> Fraction:
    if match := _SHARE.fullmatch(text.strip()):
        share = Fraction(match[1]) / (100 if match[2] else 1)
        if share <= 1:
            return share
    raise QifproofError(f"{text!r} is no share; write --max-missing 5% or --max-missing 0.05")


def reading_of(
    *,
    positive: object,
    positive_label: object,
    missing: object,
    keep: object,
    as_classes: bool,
    max_missing: object,
) -> Reading:
    """From the options of the command, or the keywords of the function."""
    marks, kept = _texts(missing), _texts(keep)
    if both := kept & (marks | {""}):
        raise QifproofError(f"{listing(sorted(both))} cannot be both missing and kept as a value")
    usual_share = MAX_MISSING_WITH_MARKS if marks else Fraction(0)
    return Reading(
        positive=None if positive is None else as_text(positive),
        positive_label=None if positive_label is None else as_text(positive_label),
        missing=marks | {""},
        keep=kept,
        as_classes=as_classes,
        max_missing=usual_share if max_missing is None else _share(as_text(max_missing)),
    )
