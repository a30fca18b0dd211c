"""The one search of `qifproof list` and of the report, over claims and the passages they cite.

The report ships an index as data, and report/static/search.js repeats `Index.find` on it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from qifproof.audit.passages import Passage, named_in
from qifproof.catalogue import words as rules
from qifproof.catalogue.measures import names_mentioned
from qifproof.catalogue.names import declared_topic, known_as, usual_name
from qifproof.catalogue.topics import is_in_the_core
from qifproof.catalogue.words import SKIPPED, SORTS, is_near, matches, rewrites, words
from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.lemma import Claim

Subject = Claim | Passage

_PART_OF_A_NAME, _ELSEWHERE = 1, 2


class Document(NamedTuple):
    """What a subject is found by, in words. A match counts most in a name, and least in `text`.

    A passage has a document for each claim that cites it, so that no match straddles two.
    """

    subject: Subject
    names: list[list[str]]
    measures: list[list[str]]
    text: list[str]


class Found(NamedTuple):
    """The best come first. `taken_for` has the words that stood in for any that occur nowhere."""

    subjects: list[Subject]
    taken_for: dict[str, list[str]]


class Index:
    """Among equal matches, the claims with a usual name come first, and then those of the core."""

    def __init__(self, claims: Sequence[Claim], passages: Sequence[Passage]) -> None:
        passages = sorted(passages, key=lambda passage: (passage.work.name, passage.place))
        labels = {source.label for claim in claims for source in claim.sources if source.work}
        self._rewrites = rewrites(labels | {passage.label for passage in passages})
        self._words_of = cache(lambda text: words(text, self._rewrites))
        self._documents = [
            *map(self._of_claim, sorted(claims, key=_standing)),
            *(document for passage in passages for document in self._of_passage(passage)),
        ]

    def _words(self, texts: Iterable[str]) -> list[str]:
        return list({word: None for text in texts for word in self._words_of(text)})

    def _terms(self, query: str) -> list[str]:
        every = self._words([query])
        return [word for word in every if word not in SKIPPED] or every

    def _of_claim(self, claim: Claim) -> Document:
        names = dict.fromkeys([*known_as(claim), usual_name(claim), claim.id])
        return Document(
            claim,
            [*map(self._terms, names), *map(self._words, _sources(claim))],
            self._measures(claim),
            self._words(_about(claim)),
        )

    def _measures(self, claim: Claim) -> list[list[str]]:
        return list(map(self._terms, names_mentioned(claim)))

    def _label(self, label: str) -> list[str]:
        return list(
            {term: None for each in (label, *named_in(label)) for term in self._terms(each)}
        )

    def _of_passage(self, passage: Passage) -> Iterator[Document]:
        names, own = [self._label(passage.label)], [passage.work.name, passage.key or ""]
        for fix in passage.fixes:
            own += [*named_in(fix.passage), fix.printed, fix.intended, fix.why]
            own.append("misprint" if fix.slip else "erratum")
        yield Document(passage, names, [], self._words(own))
        for source, item in passage.cited:
            said = [passage.work.name, source.label, *named_in(source.label), source.note, item.id]
            if isinstance(item, Claim):
                measures = self._measures(item)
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
        costs = self._costs(list(wanted.values())) if wanted else {}
        specific = [found for term, found in wanted.items() if term not in SORTS]
        is_a_name = any(cost <= _PART_OF_A_NAME for cost in costs.values())
        if specific and len(specific) < len(wanted) and not is_a_name:
            costs = self._costs([*specific, set(SORTS)]) or self._costs(specific)
        return Found(list(costs), taken_for if costs else {})

    def _costs(self, wanted: Sequence[set[str]]) -> dict[Subject, int]:
        """Of the subjects that have a word of each set, from the least cost up."""
        matching = (
            (_cost(document, wanted), document.subject)
            for document in self._documents
            if not any(each.isdisjoint(_all_words(document)) for each in wanted)
        )
        costs: dict[Subject, int] = {}
        for cost, subject in sorted(matching, key=lambda pair: pair[0]):
            costs.setdefault(subject, cost)
        return costs

    def to_json(self, keys: Mapping[Subject, str]) -> dict[str, Any]:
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
                [keys[subject], [*map(" ".join, names)], [*map(" ".join, measures)], " ".join(text)]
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
    for each in *document.names, *document.measures, document.text:
        yield from each


def _cost(document: Document, wanted: Sequence[set[str]]) -> int:
    """It is 0 if the query is a name of the document, and grows with the words found elsewhere."""

    def has_more(name: list[str]) -> bool:
        return any(word not in SORTS and not any(word in each for each in wanted) for word in name)

    def by_name(name: list[str]) -> int:
        elsewhere = [each for each in wanted if each.isdisjoint(name)]
        in_text = [each for each in elsewhere if all(map(each.isdisjoint, document.measures))]
        return _ELSEWHERE * (len(elsewhere) + len(in_text)) + _PART_OF_A_NAME * has_more(name)

    costs = list(map(by_name, document.names))
    for measure in document.measures:
        if not (has_more(measure) or any(each.isdisjoint(measure) for each in wanted)):
            costs.append(_ELSEWHERE)
    return min(costs)


def _standing(claim: Claim) -> tuple[bool, bool]:
    return not known_as(claim), not is_in_the_core(claim)
