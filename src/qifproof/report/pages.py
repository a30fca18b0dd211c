"""What all pages share: their templates, names and links. Only formulas and proofs are markup."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from importlib.metadata import metadata, version
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from qifproof.audit.errata import OTHER_MISPRINT, counted
from qifproof.audit.findings import Audit
from qifproof.audit.fixes import Fix
from qifproof.audit.folder import Folder
from qifproof.audit.ledger import MEANINGS, Row, tally
from qifproof.audit.remarks import headline, remarks
from qifproof.audit.showing import ROLES, verdict_in_words
from qifproof.audit.weights import WEIGHTS
from qifproof.catalogue.bounds import bounds
from qifproof.catalogue.names import about_its_file, file_in_words, known_as, prose_of, usual_name
from qifproof.catalogue.topics import Entry, Topic, is_in_the_core, topics
from qifproof.catalogue.using import usage
from qifproof.catalogue.words import words
from qifproof.filenames import is_portable, portable_stem
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import LIBRARY, is_bundled
from qifproof.lemmas.sources import slug
from qifproof.lemmas.tracing import trace
from qifproof.notation.glossary import POSITIONS, glossary, has_positions
from qifproof.notation.headlines import paragraphs, title, whole_title
from qifproof.notation.mathml import mathml
from qifproof.notation.statements import counterexample, statement
from qifproof.notation.summary import about_a_part, discovery, exact_values, what_the_parts_show
from qifproof.report import dependencies
from qifproof.report.downloads import packed
from qifproof.report.proof_markup import ProofMarkup, breakable
from qifproof.verification.results import Result

Named = Claim | Entry | Topic

_BEST_KNOWN = 4
_LONGEST_UNPACKED = 800  # In characters.


class Pages:
    """`shared` is what every template may use. `names` are those of files and of anchors.

    In a site that `is_large`, the long parts of pages are compressed.
    """

    def __init__(
        self, folder: Folder, results: Mapping[Claim, Result], audit: Audit, **shared: object
    ) -> None:
        self.folder, self.results, self.audit = folder, results, audit
        self.is_large = False
        self.uses = dependencies.relied_on(results)
        self.users = dependencies.relying_on(self.uses)
        self.topics = topics(results)
        self._topic_of = {entry: topic for topic in self.topics for entry in topic.entries}
        self._entry_of = {claim: entry for entry in self._topic_of for claim in entry.claims}
        self.names = {
            **_file_names({c: ".".join(filter(None, (c.name, c.variant))) for c in results}),
            **_file_names({entry: entry.first.name for entry in self._topic_of}),
            **_file_names({topic: _address_of(topic) for topic in self.topics}),
        }
        certified = (claim for claim, result in results.items() if result.certified)
        self.bounds = bounds(sorted(certified, key=lambda claim: not is_in_the_core(claim)))
        self._templates = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters |= {
            "math": lambda layout: Markup(mathml(layout)),
            "proof_markup": self._proof_markup,
            "statement": lambda claim: statement(trace(claim), field=True),
            "glossary": lambda claims: {
                d[:2]: d for c in claims for d in glossary(trace(c))
            }.values(),
            "has_positions": lambda claim: has_positions(trace(claim)),
            "point_and_failure": counterexample,
            "page": self._page,
            "entry": self._entry_of.__getitem__,
            "topic": self._topic_of.__getitem__,
            "cites": lambda claims: self._entries(self.uses, claims),
            "cited_by": lambda claims: self._entries(self.users, claims),
            "result": results.__getitem__,
            "is_bundled": is_bundled,
            "best_known": self._best_known,
            "packed": self._packed,
            "usage": usage,
            "known_as": known_as,
            "prose_of": prose_of,
            "about_its_file": about_its_file,
            "file_in_words": file_in_words,
            "anchor": self.anchor,
            "paragraphs": paragraphs,
            "title": title,
            "whole_title": whole_title,
            "headline": headline,
            "other_parts": self._other_parts,
            "with_variant": _with_variant,
            "remarks": remarks,
            "tally": tally,
            "counted": counted,
            "with_code": _with_code,
            "breakable": breakable,
            "local": self.local,
            "verdict_in_words": verdict_in_words,
            "exact_values": exact_values,
            "about_a_part": about_a_part,
            "what_the_parts_show": what_the_parts_show,
            "discovery": discovery,
        }
        self._templates.globals |= {
            "subject": self._subject(),
            "names": self.names,
            "topics": self.topics,
            "bounds": self.bounds,
            "audit": audit,
            "results": results,
            "meanings": MEANINGS,
            "weights": WEIGHTS,
            "other_misprint": OTHER_MISPRINT,
            "roles": ROLES,
            "positions": POSITIONS,
            "version": version("qifproof"),
            "least_python": metadata("qifproof")["Requires-Python"].removeprefix(">="),
            **shared,
        }

    def render(self, template: str, **values: Any) -> str:
        return self._templates.get_template(template).render({"root": ""} | values)

    @property
    def is_an_audit(self) -> bool:
        """Whether most of the folder's claims cite a work. If not, the reference comes first."""
        citing = sum(any(s.work for s in claim.sources) for claim in self.folder.claims)
        return bool(self.audit.works) and 2 * citing >= len(self.folder.claims)

    def _subject(self) -> str:
        if self.is_an_audit:
            return self.audit.works[0].name
        return "The qifproof library" if self.folder.path == LIBRARY else self.folder.path.stem

    def _page(self, item: Named) -> str:
        name = quote(self.names[item])
        if isinstance(item, Entry):
            return f"{self._page(self._topic_of[item])}#{name}"
        return f"reference/{name}.html" if isinstance(item, Topic) else f"claims/{name}.html"

    def _entries(self, related: dependencies.Uses, claims: Sequence[Claim]) -> list[Entry]:
        """Those of the claims that are related to these, without their own."""
        own = {self._entry_of[claim] for claim in claims}
        found = (self._entry_of[other] for claim in claims for other in related[claim])
        return [entry for entry in dict.fromkeys(found) if entry not in own]

    def _proof_markup(self, claim: Claim, typeset: bool) -> ProofMarkup:
        """For a page that lies in a folder of the site."""
        lemmas = self.uses[claim.whole or claim]
        return ProofMarkup({each.id: f"../{self._page(each)}" for each in lemmas}, typeset=typeset)

    def _packed(self, markup: Markup, without_scripts: Markup) -> Markup:
        """static/unpack.js puts the markup in the place of what a page has `without_scripts`."""
        if not self.is_large or len(markup) <= _LONGEST_UNPACKED + 2 * len(without_scripts):
            return markup
        data = b64encode(packed(markup)).decode()
        return Markup('<div data-packed="{}">{}</div>').format(data, without_scripts)

    def _best_known(self, topic: Topic) -> list[Entry]:
        """A few that are proved: those with a short usual name, or else the most cited."""

        def fame(entry: Entry) -> tuple[bool, bool, int]:
            if known_as(entry.first):
                return True, entry.name.endswith(("inequality", "theorem")), -len(entry.name)
            return False, False, len(self._entries(self.users, entry.claims))

        proved = (e for e in topic.entries if all(self.results[claim] for claim in e.claims))
        return sorted(proved, key=fame, reverse=True)[:_BEST_KNOWN]

    def _other_parts(self, claim: Claim) -> dict[str, Claim | None]:
        """By id. None for a part that has no page, as where a lemma uses one part alone."""
        paged = {each.id: each for each in self.results if each.definition is claim.definition}
        return {name: paged.get(name) for name in claim.other_parts}

    def anchor(self, item: Row | Fix) -> str:
        if isinstance(item, Fix):
            return f"{slug(item.passage)}.misprint.{self.audit.slips.index(item) + 1}"
        alike = [row for row in self.audit.rows if slug(row.key) == slug(item.key)]
        return slug(item.key) + f".{alike.index(item) + 1}" * bool(alike[1:])

    def local(self, said: object) -> str:
        """Without the paths of this machine."""
        plain = str(said)
        for root in (self.folder.path.parent, LIBRARY.parent):
            plain = plain.replace(str(root / "_")[:-1], "") if root.name else plain
        return plain


def _file_names(wanted: Mapping[Named, str]) -> dict[Named, str]:
    """Distinct even where a file system ignores case, or a used lemma has a namesake."""
    names: dict[Named, str] = {}
    taken: set[str] = set()
    for named, wish in wanted.items():
        name = re.sub(r"[^\w.-]", "_", wish)
        while name.casefold() in taken or not is_portable(name):
            name = f"{name}-" if is_portable(name) else portable_stem(name, "-")
        taken.add(name.casefold())
        names[named] = name
    return names


def _address_of(topic: Topic) -> str:
    """Without accents and apostrophes, which an address would have to spell out."""
    return "-".join(word for word in words(topic.title, ()) if word != "s") or "topic"


def _with_variant(claim: Claim) -> str:
    variant = re.sub(r"(?<=\d)x(?=\d)", "×", claim.variant or "")
    return usual_name(claim) + f" ({variant})" * bool(variant)


def _with_code(paragraph: str) -> Markup:
    parts = enumerate(re.split(r"`([^`]+)`", paragraph))
    code = Markup("<code>{}</code>")
    return Markup().join(code.format(p) if i % 2 else _with_exponents(p) for i, p in parts)


def _with_exponents(words: str) -> Markup:
    """e^ε and q^(1−α)."""
    parts = enumerate(re.split(r"(?<=\S)\^(\([^()]+\)|[^\W_](?!\w|\.\d))", words))
    raised = Markup("<sup>{}</sup>")
    return Markup().join(
        raised.format(p.strip("()")) if i % 2 else _with_subscripts(p) for i, p in parts
    )


def _with_subscripts(words: str) -> Markup:
    """V_g and max_x, but not a name such as my_own_lemma."""
    parts = enumerate(re.split(r"(?:(?<=\b[^\W\d_])|(?<=\bmax)|(?<=\bmin))_([^\W_]{1,2})\b", words))
    return Markup().join(Markup("<sub>{}</sub>").format(p) if i % 2 else p for i, p in parts)
