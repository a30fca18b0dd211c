"""What all pages share: their templates, names and links. Only the MathML made here is markup."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from itertools import groupby
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from qifproof.audit.errata import counted
from qifproof.audit.findings import Audit
from qifproof.audit.fixes import Fix
from qifproof.audit.folder import Folder
from qifproof.audit.ledger import MEANINGS, Row, tally
from qifproof.audit.passages import named_in
from qifproof.audit.remarks import headline, remarks
from qifproof.audit.showing import ROLES, verdict_in_words
from qifproof.audit.weights import WEIGHTS
from qifproof.filenames import is_portable, portable_stem
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.sources import slug
from qifproof.lemmas.tracing import trace
from qifproof.notation.glossary import POSITIONS, glossary, has_positions
from qifproof.notation.headlines import paragraphs, title, whole_title
from qifproof.notation.layout import Atom, Layout, parts_of, row
from qifproof.notation.mathml import mathml
from qifproof.notation.statements import counterexample, statement
from qifproof.notation.summary import discovery, exact_values
from qifproof.notation.text import text
from qifproof.verification.results import Result

Files = Iterator[tuple[str, str | bytes]]


class Pages:
    """`shared` is what every template may use."""

    def __init__(
        self, folder: Folder, results: Mapping[Claim, Result], audit: Audit, **shared: object
    ) -> None:
        self.folder, self.results, self.audit = folder, results, audit
        self.names = _file_names(list(results))
        self._templates = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters |= {
            "math": lambda layout: Markup(mathml(layout)),
            "text": text,
            "at_lemmas": _at_lemmas,
            "statement": lambda claim: statement(trace(claim), field=True),
            "glossary": lambda claims: {
                d[:2]: d for c in claims for d in glossary(trace(c))
            }.values(),
            "has_positions": lambda claim: has_positions(trace(claim)),
            "point_and_failure": counterexample,
            "page": lambda claim: f"claims/{quote(self.names[claim])}.html",
            "anchor": self._anchor,
            "passages": lambda labels: "|".join(n for label in labels for n in named_in(label)),
            "paragraphs": paragraphs,
            "title": title,
            "whole_title": whole_title,
            "headline": headline,
            "other_parts": self._other_parts,
            "in_words": _in_words,
            "remarks": remarks,
            "tally": tally,
            "counted": counted,
            "with_code": _with_code,
            "breakable": _breakable,
            "local": self.local,
            "verdict_in_words": verdict_in_words,
            "exact_values": exact_values,
            "discovery": discovery,
        }
        self._templates.globals |= {
            "subject": audit.works[0].name if audit.works else folder.path.stem,
            "audit": audit,
            "results": results,
            "meanings": MEANINGS,
            "weights": WEIGHTS,
            "roles": ROLES,
            "positions": POSITIONS,
            "version": version("qifproof"),
            **shared,
        }

    def render(self, template: str, **values: Any) -> str:
        return self._templates.get_template(template).render({"root": ""} | values)

    def _other_parts(self, claim: Claim) -> dict[str, Claim | None]:
        """By id. None for a part that has no page, as where a lemma uses one part alone."""
        paged = {each.id: each for each in self.results if each.definition is claim.definition}
        return {name: paged.get(name) for name in claim.other_parts}

    def _anchor(self, item: Row | Fix) -> str:
        if isinstance(item, Fix):
            return f"{slug(item.passage)}.misprint.{self.audit.slips.index(item) + 1}"
        alike = [row for row in self.audit.rows if slug(row.key) == slug(item.key)]
        return slug(item.key) + f".{alike.index(item) + 1}" * bool(alike[1:])

    def local(self, words: object) -> str:
        """Without the paths of this machine."""
        plain = str(words)
        for root in (self.folder.path.parent, LIBRARY.parent):
            plain = plain.replace(str(root / "_")[:-1], "") if root.name else plain
        return plain


def downloadable(name: str, content: str, saved_as: str = "") -> Files:
    """With a copy as a script: a page opened as a file can save only what a script hands it."""
    yield name, content
    arguments = json.dumps([saved_as or PurePosixPath(name).name, content])
    yield f"{name}.js", f"saveFile(...{arguments});\n"


def _file_names(claims: Sequence[Claim]) -> dict[Claim, str]:
    """Distinct even where a file system ignores case, or a used lemma has a namesake."""
    names: dict[Claim, str] = {}
    taken: set[str] = set()
    for claim in claims:
        name = re.sub(r"[^\w.-]", "_", ".".join(filter(None, (claim.name, claim.variant))))
        while name.casefold() in taken or not is_portable(name):
            name = f"{name}-" if is_portable(name) else portable_stem(name, "-")
        taken.add(name.casefold())
        names[claim] = name
    return names


def _at_lemmas(formula: Layout) -> Iterator[tuple[Layout, bool]]:
    """Its runs of parts, each with whether it is the id of a lemma, and so a link."""
    for is_lemma, run in groupby(
        parts_of(formula), lambda p: isinstance(p, Atom) and p.kind == "lemma"
    ):
        yield row(*run), is_lemma


def _in_words(claim: Claim) -> str:
    name = claim.name.replace("_", " ").strip()
    return name[:1].upper() + name[1:] + f" ({claim.variant})" * bool(claim.variant)


def _breakable(name: str) -> Markup:
    return Markup("<wbr>").join(re.split(r"(?<=_)|(?=\[)", name))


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
