"""How values are written: which look alike, and which class is positive."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from qifproof.data.tally import listing
from qifproof.errors import QifproofError

_NUMBER = re.compile(r"[-+]?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})([eE][-+]?\d{1,3})?", re.ASCII)
_TRUTHS = {"true": 1, "yes": 1, "y": 1, "false": 0, "no": 0, "n": 0}
_LATIN_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_WORD_JOINER = re.compile(r"(?<=[a-z])[-_](?=[a-z])")


def number(text: str) -> Decimal | None:
    text = text.replace("−", "-").replace("–", "-")
    return Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def meaning(text: str) -> Decimal | int | str:
    """The same for 1, 1.0, true and yes."""
    value = number(text)
    return _TRUTHS.get(text.lower(), text) if value is None else value


def folded(text: str) -> str:
    """The same for texts that differ only in case, spaces, Unicode form or invisible marks."""
    # Through upper case, and without the dot of İ, so that Turkish i and ı fold too.
    letters = unicodedata.normalize("NFKD", text).upper().casefold().replace("i\u0307", "i")
    return "".join(c for c in letters if not (c.isspace() or _is_invisible(c)))


def _is_invisible(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return is_variation_selector or unicodedata.category(character) in ("Cc", "Cf")


def likeness(text: str) -> Decimal | int | str:
    """The same for texts that may be two spellings of one value."""
    letters = _WORD_JOINER.sub("", _LATIN_ACCENT.sub("", folded(text)))
    return meaning(letters.strip("\"'").removesuffix("."))


def natural_order(text: str) -> tuple[bool, Decimal, str]:
    """A sort key that puts 2 before 10."""
    value = number(text)
    return value is None, value or Decimal(0), text


def row_count(rows: int) -> str:
    return "1 row" if rows == 1 else f"{rows:,} rows"


def find(value: str, present: Sequence[str]) -> str | None:
    """The value as `present` spells it: itself, or else the only one that means the same."""
    value = value.strip()
    same = [value] if value in present else [v for v in present if meaning(v) == meaning(value)]
    return same[0] if len(same) == 1 else None


def within(values: Sequence[str], others: Sequence[str]) -> bool:
    return set(map(meaning, values)) <= set(map(meaning, others))


def _is_binary(values: Sequence[str]) -> bool:
    """Coded as 0/1, false/true, no/yes or -1/1, with one spelling of each."""
    coded = within(values, ["0", "1"]) or within(values, ["-1", "1"])
    return coded and len(set(map(meaning, values))) == len(values)


def positive_class(
    asked: str | None, column: str, classes: Sequence[str], labels: Sequence[str]
) -> str | None:
    """The positive prediction. Unless asked for, only binary codes have one."""
    if asked is None:
        return (find("1", classes) or "1") if _is_binary(classes) else None
    if found := find(asked, classes):
        return found
    # A classifier may never predict the positive class.
    among_labels = find(asked, labels) and within(classes, labels)
    if (among_labels or _is_binary([*classes, asked])) and not within([asked], classes):
        return asked
    raise QifproofError(
        f"the positive class {asked!r} is not in column {column!r}, which has {listing(classes)}"
    )


def _as_label(prediction: str, classes: Sequence[str], labels: Sequence[str]) -> str | None:
    """The label that means this prediction. Between binary codes, 0 and -1 are the same."""
    if meaning(prediction) in (0, -1) and _is_binary(classes) and _is_binary(labels):
        return find("0", labels) or find("-1", labels)
    return find(prediction, labels)


def positive_truth(
    asked: str | None,
    positive: str | None,
    column: str,
    classes: Sequence[str],
    labels: Sequence[str],
) -> str | None:
    """The positive true label, if it is asked for or the labels have the positive class."""
    if asked is None:
        return None if positive is None else _as_label(positive, classes, labels)
    if found := find(asked, labels):
        return found
    raise QifproofError(
        f"the positive label {asked!r} is not in column {column!r}, which has {listing(labels)}"
    )


def coded_differently(classes: Sequence[str], labels: Sequence[str]) -> bool:
    """Each has a value that the other lacks, as with predictions 0 and 1 and labels 1 and 2."""
    if _is_binary(classes) and _is_binary(labels):
        return False
    return not within(classes, labels) and not within(labels, classes)
