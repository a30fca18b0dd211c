"""Signs that the values of a table do not mean what they are counted as, and what settles each."""

import math
import shlex
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from qifproof.data import spelling
from qifproof.data.reading import Reading
from qifproof.data.spelling import likeness, meaning, row_count
from qifproof.data.tally import Caveat, Columns, Count, listing, show_key

MOST_CLASSES = 20
MOST_NUMBERED_CLASSES = 5
_MOST_WARNINGS = 10
_LOOKS_MISSING = {
    *("", "?", "-", "--", "–", "—", "\\n", "na", "n/a", "n.a", "<na>", "nan", "nat", "null"),
    *("none", "nil", "missing", "undefined", "(blank)", "(null)", "<null>"),
    *("#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"),
}
_LOOKS_SUMMED = {"total", "totals", "subtotal", "grand total", "sum", "all", "overall"}
_LOOKS_UNDECIDED = {"unknown", "error", "err", "timeout", "invalid", "pending", "abstain", "tbd"}


def _option(name: str, value: str) -> str:
    """As it is typed in a shell, unless that would send control characters to the terminal."""
    return f"{name} {shlex.quote(value) if value.isprintable() else repr(value)}"


def _sets(rows: Counter[str], key: Callable[[str], object]) -> list[list[str]]:
    """The values that share their key with another."""
    alike = defaultdict(list)
    for text in sorted(rows):
        alike[key(text)].append(text)
    return [texts for texts in alike.values() if len(texts) > 1]


def _spellings(texts: Sequence[str], rows: Counter[str]) -> str:
    # Two Unicode forms of one letter print the same, unless they are escaped.
    forms = {unicodedata.normalize("NFC", text) for text in texts}
    write = repr if len(forms) == len(texts) else ascii
    return " and ".join(f"{write(text)} ({row_count(rows[text])})" for text in texts)


def _first_few(column: str, caveats: Iterable[Caveat]) -> list[Caveat]:
    found = list(caveats)
    if len(found) <= _MOST_WARNINGS:
        return found
    more = f"Column {column!r} has {len(found) - _MOST_WARNINGS:,} more such."
    return [*found[:_MOST_WARNINGS], found[0]._replace(text=more)]


def _look_alikes(column: str, rows: Counter[str], reading: Reading) -> Iterator[Caveat]:
    for written in _sets(rows, likeness):
        texts = [text for text in written if text.strip()]
        values = {text.strip() for text in texts}
        counted = values - reading.missing
        is_split = len(counted) > 1 or counted != values
        if is_split and not counted <= reading.keep:
            keep = " ".join(_option("--keep", value) for value in sorted(counted))
            yield Caveat(
                f"In column {column!r}, {_spellings(texts, rows)} look alike but count as "
                f"different values. Spell each value in one way or, if they differ, pass {keep}."
            )


def _padded(column: str, rows: Counter[str], reading: Reading) -> Iterator[Caveat]:
    for texts in _sets(rows, str.strip):
        if texts[0].strip() not in reading.missing:
            yield Caveat(
                f"In column {column!r}, {_spellings(texts, rows)} differ only by outer spaces; "
                "they count as one.",
                is_doubt=False,
            )


def _maybe_missing(column: str, value: str) -> Caveat:
    return Caveat(
        f"In column {column!r}, {value!r} counts as a value like any other. If it marks a missing "
        f"value, pass {_option('--missing', value)}; if not, pass {_option('--keep', value)}."
    )


def spelling_caveats(column: str, rows: Counter[str], reading: Reading) -> Iterator[Caveat]:
    """From the number of rows with each value as it is written."""
    yield from _first_few(column, _look_alikes(column, rows, reading))
    yield from _first_few(column, _padded(column, rows, reading))
    marks = set(map(likeness, reading.missing))
    values = {text.strip() for text in rows}
    for value in sorted(values - reading.missing - reading.keep):
        is_sign = value == "-" and "+" in values
        word = value.lower().removesuffix(".")
        if (word in _LOOKS_MISSING and not is_sign) or likeness(value) in marks:
            yield _maybe_missing(column, value)
        if word.removesuffix(":") in _LOOKS_SUMMED:
            yield Caveat(
                f"In column {column!r}, {value!r} counts as a value like any other. If its rows "
                f"add up other rows, remove them; if not, pass {_option('--keep', value)}."
            )


def _look_like_scores(values: Sequence[str], *, are_named: bool) -> bool:
    """`are_named`: an option or another column treats these values as classes."""
    written = (spelling.number(value.removesuffix("%").strip()) for value in values)
    numbers = {number for number in written if number is not None}
    has_fractions = any(number != number.to_integral_value() for number in numbers)
    return (
        len(values) > MOST_CLASSES
        or (has_fractions and len(values) > 2)
        or (len(numbers) > MOST_NUMBERED_CLASSES and not are_named)
    )


def _strays(values: Sequence[str], others: Sequence[str]) -> Iterator[str]:
    """The values that do not fit their column's code. `others` are the labels or predictions."""
    codes = {code for code in map(meaning, values) if not isinstance(code, str)}
    pair = set(map(meaning, others))
    extends_pair = len(pair) == 2 and pair < set(map(meaning, values))
    mixes_binary_codes = codes == {-1, 0, 1} and not extends_pair and pair != codes
    for value in values:
        code = meaning(value)
        if isinstance(code, str):
            # Beside one other word, as in valid and invalid, such a word is a class.
            is_undecided = code.lower() in _LOOKS_UNDECIDED and (len(values) > 2 or bool(codes))
            is_stray = is_undecided or len(codes) > 1
        else:
            # Surveys and databases write 9, 99 or -999 for "no answer".
            is_nines = set(str(abs(int(code)))) == {"9"}
            is_apart = len(codes) > 2 and not codes & {code - 1, code + 1}
            is_stray = (is_nines and is_apart) or (mixes_binary_codes and code == -1)
        if is_stray or (extends_pair and code not in pair):
            yield value


def class_caveats(
    column: str,
    values: Sequence[str],
    others: Sequence[str],
    positive: str | None,
    reading: Reading,
) -> Iterator[Caveat]:
    """About the predictions or the labels. `others` are the values of the other of the two."""
    are_named = positive is not None or spelling.within(values, others)
    if _look_like_scores(values, are_named=are_named) and not reading.as_classes:
        yield Caveat(
            f"Column {column!r} looks like a score, yet each of its {len(values)} values counts as "
            "a class. If it is one, apply a threshold and measure the decisions; if not, pass "
            "--as-classes."
        )
    else:
        strays = (value for value in _strays(values, others) if value not in reading.keep)
        yield from _first_few(column, (_maybe_missing(column, value) for value in strays))
    negatives = [value for value in values if value != positive]
    if positive is not None and len(negatives) > 1:
        pooled = f"In column {column!r}, the gaps count all of {listing(negatives)} as negative."
        yield Caveat(pooled, is_doubt=False)


def _share(lacking: Sequence[Count], counts: Sequence[Count]) -> Fraction:
    """By weight, or by rows where a weight is itself missing."""
    if any(count.weight is None for count in lacking):
        return Fraction(sum(c.rows for c in lacking), sum(c.rows for c in counts))
    part, whole = (sum(c.weight or 0 for c in some) for some in (lacking, counts))
    return Fraction(part, whole or 1)


def missing_caveat(
    columns: Columns, position: int, counts: Sequence[Count], reading: Reading
) -> tuple[int, Caveat] | None:
    """The number of rows without a value in this one of `columns.names`, and a word on them."""
    name, group_size = columns.names[position], len(columns.groups)

    def is_lacking(count: Count) -> bool:
        if position == len(columns.categories):
            return count.weight is None
        return count.values[position].strip() in reading.missing

    rows = sum(count.rows for count in counts if is_lacking(count))
    if not rows:
        return None
    # A share of all rows would hide that the missing values fall on one small group.
    by_group = defaultdict(list)
    for count in counts:
        group = () if position < group_size else tuple(map(str.strip, count.values[:group_size]))
        if reading.missing.isdisjoint(group):
            by_group[group].append(count)
    shares = {key: _share(list(filter(is_lacking, c)), c) for key, c in by_group.items()}
    worst = max(sorted(shares), key=shares.__getitem__, default=())

    needed = name in (*columns.groups, columns.prediction, columns.weight)
    scope = "every measure" if needed else "the measures that use this column"
    text = f"Column {name!r} has no value in {row_count(rows)}, left out of {scope}."
    if shares.get(worst, 0) <= reading.max_missing:
        return rows, Caveat(text, is_doubt=False)
    percent = math.ceil(100 * shares[worst])
    whole = f"group {show_key(worst)}" if worst else "the data"
    advice = f"If that many may be left out, pass --max-missing {percent}%."
    return rows, Caveat(f"{text} That is up to {percent}% of {whole}. {advice}")
