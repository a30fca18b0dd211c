"""One entry for each lemma, whatever its sizes or parts, arranged by topic."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from qifproof.catalogue import names
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import LIBRARY, is_bundled
from qifproof.notation.headlines import titles


@dataclass(frozen=True, eq=False)
class Entry:
    """The claims of one lemma: the only one, one for each size, or the parts of a region."""

    claims: tuple[Claim, ...]

    @property
    def first(self) -> Claim:
        return self.claims[0]

    @property
    def name(self) -> str:
        return names.usual_name(self.first)

    @property
    def headline(self) -> str:
        return " ".join(titles(self.claims))


@dataclass(frozen=True, eq=False)
class Topic:
    """Its entries, in a list for each file."""

    title: str
    files: list[list[Entry]]

    @property
    def entries(self) -> list[Entry]:
        return [entry for entries in self.files for entry in entries]


def topics(claims: Iterable[Claim]) -> list[Topic]:
    """An author's own come before the library's, and those that are named for a work come last.

    Within a topic, the core is first. Files and lemmas otherwise keep their order.
    """
    families: dict[tuple[bool, str], list[Claim]] = {}
    for claim in claims:
        families.setdefault((is_bundled(claim), claim.name), []).append(claim)
    files: dict[str, list[Entry]] = {}
    for family in families.values():
        files.setdefault(family[0].location.file, []).append(Entry(tuple(family)))
    by_title: dict[str, Topic] = {}
    for entries in sorted(files.values(), key=_place_of_file):
        title = _topic_of(entries)
        by_title.setdefault(title, Topic(title, [])).files.append(entries)
    return sorted(by_title.values(), key=_place_of_topic)


def is_in_the_core(claim: Claim) -> bool:
    return Path(claim.location.file).parent == LIBRARY / "core"


def _work_of(entries: Sequence[Entry]) -> str:
    """The name of the one that they cite most, or nothing."""
    sources = (source for entry in entries for source in entry.first.sources)
    counts = Counter(source.work.name for source in sources if source.work)
    return counts.most_common(1)[0][0] if counts else ""


def _topic_of(entries: Sequence[Entry]) -> str:
    first = entries[0].first
    return names.declared_topic(first) or _work_of(entries) or names.file_in_words(first)


def _place_of_file(entries: Sequence[Entry]) -> tuple[bool, bool]:
    first = entries[0].first
    return is_bundled(first), not is_in_the_core(first)


def _place_of_topic(topic: Topic) -> tuple[bool, bool, str]:
    first = topic.entries[0].first
    return is_bundled(first), topic.title == _work_of(topic.entries), topic.title.casefold()
