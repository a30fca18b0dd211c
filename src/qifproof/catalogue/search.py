"""The one search of `qifproof list` and of the report, over claims and the passages they cite.

The report ships an index as data, and report/static/search.js repeats `Index.find` on it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from qifproof.audit.passages import Passage, named_in
from qifproof.catalogue import words as rules
from qifproof.catalogue.measures import names_mentioned
from qifproof.catalogue.names import declared_topic, known_as, usual_name
from qifproof.catalogue.topics import topics
from qifproof.catalogue.words import SKIPPED, SORTS, is_near, matches, rewrites, words
from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.lemma import Claim

Subject = Claim | Passage


class Document(NamedTuple):
    """What a subject is found by, in words. A match counts most in a name, and least in `text`.

    A passage has a document for each claim that cites it, so that no match straddles two.
    """

    subject: Subject
    names: list[list[str]]
    measures: list[str]
    text: list[str]


class Found(NamedTuple):
    """The best come first. `taken_for` has the words that stood in for any that occur nowhere."""

    subjects: list[Subject]
    taken_for: dict[str, list[str]]


class Index:
    """Among equal matches, passages come first, and claims are in the order of their topics."""

    def __init__(self, claims: Sequence[Claim], passages: Sequence[Passage]) -> None:
        claims = [c for topic in topics(claims) for entry in topic.entries for c in entry.claims]
        passages = sorted(passages, key=lambda passage: (passage.work.name, passage.place))
        labels = {source.label for claim in claims for source in claim.sources if source.work}
        self._rewrites = rewrites(labels | {passage.label for passage in passages})
        self._words_of = cache(lambda text: words(text, self._rewrites))
        self._documents = [
            *(document for passage in passages for document in self._of_passage(passage)),
            *map(self._of_claim, claims),
        ]

    def _words(self, texts: Iterable[str]) -> list[str]:
        return list({word: None for text in texts for word in self._words_of(text)})

    def _terms(self, query: str) -> list[str]:
        every = self._words([query])
        return [word for word in every if word not in SKIPPED] or every

    def _of_claim(self, claim: Claim) -> Document:
        labels = dict.fromkeys(source.label for source in claim.sources)
        names = [*known_as(claim), usual_name(claim), claim.id]
        return Document(
            claim,
            [self._terms(name) for name in dict.fromkeys(names)] + [*map(self._label, labels)],
            self._words(names_mentioned(claim)),
            self._words([*_about(claim), *(text for each in _sources(claim) for text in each)]),
        )

    def _label(self, label: str) -> list[str]:
        return list({term: None for each in (label, *named_in(label)) for term in self._terms(each)})

    def _of_passage(self, passage: Passage) -> Iterator[Document]:
        names, own = [self._label(passage.label)], [passage.work.name, passage.key or ""]
        for fix in passage.fixes:
            own += [*named_in(fix.passage), fix.printed, fix.intended, fix.why]
            own.append("misprint" if fix.slip else "erratum")
        yield Document(passage, names, [], self._words(own))
        for source, item in passage.cited:
            said = [passage.work.name, source.label, *named_in(source.label), source.note, item.id]
            if isinstance(item, Claim):
                measures = self._words(names_mentioned(item))
                yield Document(passage, names, measures, self._words([*said, *_about(item)]))
            else:
                yield Document(passage, names, [], self._words([*said, item.doc]))

    def cites(self, claim: Claim, source: str) -> bool:
        """Whether one of the claim's sources has all the words of this one."""
        terms = self._terms(source)
        return bool(terms) and any(
            all(any(matches(term, word) for word in self._words(texts)) for term in terms)
            for texts in _sources(claim)
        )

    def find(self, query: str) -> Found:
        vocabulary = {word for document in self._documents for word in _all_words(document)}
        wanted, taken_for = dict[str, set[str]](), dict[str, list[str]]()
        for term in self._terms(query):
            wanted[term] = {word for word in vocabulary if matches(term, word)}
            if not wanted[term] and term not in SORTS:
                wanted[term] = {word for word in vocabulary if is_near(term, word)}
                taken_for[term] = sorted(wanted[term])
        specific = [found for term, found in wanted.items() if term not in SORTS]
        if specific and len(specific) < len(wanted):
            subjects = self._ranked([*specific, set(SORTS)]) or self._ranked(specific)
        else:
            subjects = self._ranked(list(wanted.values())) if wanted else []
        return Found(subjects, taken_for if subjects else {})

    def _ranked(self, wanted: Sequence[set[str]]) -> list[Subject]:
        costs = [(_cost(document, wanted), document.subject) for document in self._documents]
        found = [(cost, subject) for cost, subject in costs if cost is not None]
        return list({subject: None for _, subject in sorted(found, key=lambda pair: pair[0])})

    def to_json(self, keys: dict[Subject, str]) -> dict[str, Any]:
        """With each subject as its key."""
        return {
            "symbols": rules.SYMBOLS,
            "rewrites": self._rewrites,
            "skipped": SKIPPED,
            "sorts": SORTS,
            "endings": rules.ENDINGS,
            "shortestStem": rules.SHORTEST_STEM,
            "shortestPrefix": rules.SHORTEST_PREFIX,
            "shortestMistyped": rules.SHORTEST_MISTYPED,
            "documents": [
                [keys[subject], list(map(" ".join, names)), " ".join(measures), " ".join(text)]
                for subject, names, measures, text in self._documents
            ],
        }


def _about(claim: Claim) -> list[str]:
    shapes = (domain.sizes for domain in as_declared(claim.domains).values())
    fixed = (shape for shape in shapes if shape[1:] and all(isinstance(n, int) for n in shape))
    sizes = ["x".join(map(str, shape)) for shape in fixed]
    flags = [claim.expect] if claim.expect != "proved" else []
    return [claim.doc, declared_topic(claim), *sizes, *flags]


def _sources(claim: Claim) -> Iterator[list[str]]:
    """The texts of each."""
    return ([str(each), each.key or "", *named_in(each.label)] for each in claim.sources)


def _all_words(document: Document) -> Iterator[str]:
    for each in *document.names, document.measures, document.text:
        yield from each


def _cost(document: Document, wanted: Sequence[set[str]]) -> int | None:
    """None unless it has a word of each set. The cost is 0 if a name has those and no other."""
    if any(each.isdisjoint(_all_words(document)) for each in wanted):
        return None

    def by_name(name: list[str]) -> int:
        elsewhere = (each for each in wanted if each.isdisjoint(name))
        distance = sum(4 if each.isdisjoint(document.measures) else 2 for each in elsewhere)
        others = (word for word in name if not any(word in each for each in wanted))
        return distance + any(word not in SORTS for word in others)

    return min(map(by_name, document.names))
