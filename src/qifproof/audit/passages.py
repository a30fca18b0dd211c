"""A work's passages, before any verdict: what cites each, which a label names, and their order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from qifproof.audit.fixes import Fix
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.observation import Observation
from qifproof.lemmas.sources import Position, Source, Work

_NUMBER = r"(?:[A-Z]\.?)?\d+(?:\.\d+)*[a-z]?['′*]*(?!\w)"
_LIST = re.compile(rf"(\w+)\.? ({_NUMBER}(?:(?:, and |, | and | & | to |[–-]){_NUMBER})*)")
_LONGEST_RANGE = 50

Order = list[str | float]
Citation = tuple[Source, Claim | Observation]


@dataclass(frozen=True, eq=False)
class Passage:
    """A line of the ledger. One that nothing cites has no `key`, and is there for its misprints.

    Each fix is in one passage only.
    """

    work: Work
    key: str | None
    label: str
    cited: Sequence[Citation] = ()
    fixes: list[Fix] = field(default_factory=list)

    @property
    def place(self) -> tuple[int, Order, Order]:
        positions = [source.position for source, _ in self.cited] or [self.fixes[0].position]
        given = (position for position in positions if position is not None)
        return place(self.work, self.label, next(given, None))


def passages(citing: Sequence[Claim | Observation], fixes: Sequence[Fix] = ()) -> list[Passage]:
    """Those that are cited as more than related, and those that have a misprint."""
    by_key: dict[tuple[Work, str | None], list[Citation]] = {}
    for item in citing:
        for source in item.sources:
            if source.work and source.key:
                by_key.setdefault((source.work, source.key), []).append((source, item))
    rows = {
        (work, key): Passage(work, key, _label(cited), cited)
        for (work, key), cited in by_key.items()
        if any(source.role != "related" for source, _ in cited)
    }
    others: dict[tuple[Work, str], Passage] = {}
    for fix in fixes:
        named = [r for r in rows.values() if r.work == fix.work and overlap(fix.passage, r.label)]
        if (fix.work, fix.key) in rows:
            rows[fix.work, fix.key].fixes.append(fix)
        elif fix.slip and len(named) == 1:
            named[0].fixes.append(fix)
        elif fix.slip:
            alone = Passage(fix.work, None, fix.passage)
            others.setdefault((fix.work, fix.passage), alone).fixes.append(fix)
    return [*rows.values(), *others.values()]


def _label(cited: Sequence[Citation]) -> str:
    sources = [source for source, _ in cited]
    return min(sources, key=lambda s: (s.role != "printed", s.role != "reading")).label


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
