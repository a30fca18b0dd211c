"""How values are written: which look alike, which look missing, and which class is positive."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from decimal import Decimal

from qifproof.data.tally import listing
from qifproof.errors import QifproofError

_NUMBER = re.compile(r"[-+]?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})([eE][-+]?\d{1,3})?", re.ASCII)
_TRUTHS = {"true": 1, "yes": 1, "y": 1, "false": 0, "no": 0, "n": 0}
_LOOKS_MISSING = {"na", "n/a", "#n/a", "<na>", "nan", "null", "none", "?", "-", "", "\\n"}
_LOOKS_SUMMED = {"total", "totals", "subtotal", "grand total", "sum", "all", "overall"}
_MOST_WARNINGS = 10
_MOST_NUMBERED_CLASSES = 20


def _number(text: str) -> Decimal | None:
    text = text.replace("−", "-").replace("–", "-")
    return Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _meaning(text: str) -> Decimal | int | str:
    """The same for 1, 1.0, true and yes."""
    number = _number(text)
    return _TRUTHS.get(text.lower(), text) if number is None else number


def folded(text: str) -> str:
    """The same for texts that differ only in case, spaces, Unicode form or invisible marks."""
    # Through upper case, and without the dot of İ, so that Turkish i and ı fold too.
    letters = unicodedata.normalize("NFKD", text).upper().casefold().replace("i\u0307", "i")
    return "".join(c for c in letters if not (c.isspace() or _is_invisible(c)))


def _is_invisible(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return is_variation_selector or unicodedata.category(character) in ("Cc", "Cf")


def _likeness(text: str) -> Decimal | int | str:
    return _meaning(folded(text).strip("\"'").removesuffix("."))


def natural_order(text: str) -> tuple[bool, Decimal, str]:
    """A sort key that puts 2 before 10."""
    number = _number(text)
    return number is None, number or Decimal(0), text


def _sets(rows: Counter[str], key: Callable[[str], object]) -> list[list[str]]:
    """The values that share their key with another."""
    alike = defaultdict(list)
    for text in sorted(rows):
        alike[key(text)].append(text)
    return [texts for texts in alike.values() if len(texts) > 1]


def _describe(column: str, rows: Counter[str], sets: list[list[str]], what: str) -> Iterator[str]:
    for texts in sets[:_MOST_WARNINGS]:
        # Two Unicode forms of one letter print the same, unless they are escaped.
        forms = {unicodedata.normalize("NFC", text) for text in texts}
        write = repr if len(forms) == len(texts) else ascii
        shown = " and ".join(f"{write(text)} ({row_count(rows[text])})" for text in texts)
        yield f"In column {column!r}, {shown} {what}."
    if (more := len(sets) - _MOST_WARNINGS) > 0:
        yield f"In column {column!r}, {more:,} more sets of values {what}."


def look_alikes(column: str, rows: Counter[str], missing: Collection[str]) -> Iterator[str]:
    """A sentence for each set of values that are counted apart but may be one."""
    sets = []
    for texts in _sets(rows, _likeness):
        texts = [text for text in texts if text.strip()]
        counted_as = {"" if text.strip() in missing else text.strip() for text in texts}
        if len(counted_as) > 1:
            sets.append(texts)
    return _describe(column, rows, sets, "look alike but count as different values")


def spelling_warnings(column: str, rows: Counter[str], missing: Collection[str]) -> Iterator[str]:
    """Doubts about a column, from the number of rows with each value as it is written."""
    for sentence in look_alikes(column, rows, missing):
        yield f"{sentence} If they mean the same, correct the data: the figures depend on it."
    rows = Counter({text: n for text, n in rows.items() if text.strip() not in missing})
    padded = _sets(rows, str.strip)
    yield from _describe(column, rows, padded, "differ only by outer spaces; they count as one")
    marks = set(map(_likeness, missing))
    for text in sorted({text.strip() for text in rows}):
        if text.lower().removesuffix(".") in _LOOKS_MISSING or _likeness(text) in marks:
            yield (
                f"In column {column!r}, {text!r} counts as a value like any other. "
                "If it marks a missing value, name it with --missing."
            )
        if text.lower().removesuffix(":") in _LOOKS_SUMMED:
            yield (
                f"In column {column!r}, {text!r} counts as a value like any other. "
                "If its rows add up other rows, remove them."
            )


def row_count(rows: int) -> str:
    return "1 row" if rows == 1 else f"{rows:,} rows"


def look_like_scores(classes: Collection[str]) -> bool:
    numbers = [n for n in map(_number, classes) if n is not None]
    fractional = any(n != n.to_integral_value() for n in numbers)
    return len(numbers) > _MOST_NUMBERED_CLASSES or (fractional and len(classes) > 2)


def find(value: str, present: Sequence[str]) -> str | None:
    """The value as `present` spells it: itself, or else the only one that means the same."""
    value = value.strip()
    same = [value] if value in present else [v for v in present if _meaning(v) == _meaning(value)]
    return same[0] if len(same) == 1 else None


def _within(values: Sequence[str], others: Sequence[str]) -> bool:
    return set(map(_meaning, values)) <= set(map(_meaning, others))


def _is_binary(values: Sequence[str]) -> bool:
    """Coded as 0/1, false/true, no/yes or -1/1, with one spelling of each."""
    coded = _within(values, ["0", "1"]) or _within(values, ["-1", "1"])
    return coded and len(set(map(_meaning, values))) == len(values)


def positive_class(
    asked: str | None, column: str, classes: Sequence[str], labels: Sequence[str]
) -> str | None:
    """The positive prediction. Unless asked for, only binary codes have one."""
    if asked is None:
        return (find("1", classes) or "1") if _is_binary(classes) else None
    if found := find(asked, classes):
        return found
    # A classifier may never predict the positive class.
    among_labels = find(asked, labels) and _within(classes, labels)
    if (among_labels or _is_binary([*classes, asked])) and not _within([asked], classes):
        return asked
    raise QifproofError(
        f"the positive class {asked!r} is not in column {column!r}, which has {listing(classes)}"
    )


def _as_label(prediction: str, classes: Sequence[str], labels: Sequence[str]) -> str | None:
    """The label that means this prediction. Between binary codes, 0 and -1 are the same."""
    if _meaning(prediction) in (0, -1) and _is_binary(classes) and _is_binary(labels):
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


def pooling_warnings(column: str, values: Sequence[str], positive: str | None) -> Iterator[str]:
    """Say so if several values count as negative, since one of them may be a stray."""
    negatives = [value for value in values if value != positive]
    if positive is not None and len(negatives) > 1:
        yield (
            f"In column {column!r}, the gaps count all of {listing(negatives)} as negative. "
            "If one marks a missing value, name it with --missing."
        )


def coded_differently(classes: Sequence[str], labels: Sequence[str]) -> bool:
    """Each has a value that the other lacks, as with predictions 0 and 1 and labels 1 and 2."""
    if _is_binary(classes) and _is_binary(labels):
        return False
    return not _within(classes, labels) and not _within(labels, classes)
