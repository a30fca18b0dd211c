"""The labels of a work's passages: which passages one names, and their order."""

import re
from collections.abc import Iterator

from qifproof.lemmas.sources import Position, Work

_NUMBER = r"(?:[A-Z]\.?)?\d+(?:\.\d+)*[a-z]?['′*]*(?!\w)"
_LIST = re.compile(rf"(\w+)\.? ({_NUMBER}(?:(?:, and |, | and | & | to |[–-]){_NUMBER})*)")
_LONGEST_RANGE = 50

Order = list[str | float]


def named_in(label: str) -> list[str]:
    """ "Proofs of Lemmas 18 and 19" names Lemma 18 and Lemma 19. Other labels name themselves."""
    label = " ".join(label.split())
    found = [
        f"{re.sub('ies$', 'y', kind).removesuffix('s') if numbers[1:] else kind} {number}"
        for kind, listed in _LIST.findall(label)
        for numbers in [list(_numbers(listed))]
        for number in numbers
    ]
    return found or [label]


def _numbers(listed: str) -> Iterator[str]:
    for part in re.split(", and |, | and | & ", listed):
        ends = re.split(" to |[–-]", part)
        whole = len(ends) == 2 and all(end.isdecimal() and len(end) < 9 for end in ends)
        if whole and 0 < int(ends[1]) - int(ends[0]) <= _LONGEST_RANGE:
            yield from map(str, range(int(ends[0]), int(ends[1]) + 1))
        else:
            yield from ends


def overlap(one: str, other: str) -> bool:
    ours, theirs = ({name.casefold() for name in named_in(label)} for label in (one, other))
    return not ours.isdisjoint(theirs)


def place(work: Work, label: str, position: Position | None) -> tuple[int, Order, Order]:
    """Sorts by the work's contents, and what they do not list by position, and then by label."""
    if isinstance(position, tuple):
        position = ".".join(map(str, position))
    if isinstance(position, int | float):
        return len(work.contents), ["", position], natural(label)
    given = position or label
    listed = [entry.casefold() for entry in work.contents]
    names = [name.casefold() for name in (given, *named_in(given))]
    index = next((listed.index(name) for name in names if name in listed), len(listed))
    return index, natural(named_in(given)[0]), natural(label)


def natural(label: str) -> Order:
    """Lemma 2 comes before Lemma 10."""
    parts = enumerate(re.split(r"([0-9]{1,9})", label.casefold()))
    return [int(part) if index % 2 else part for index, part in parts]
