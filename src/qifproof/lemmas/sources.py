"""Where a claim comes from, and what it says about that passage."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

Role = Literal["printed", "step", "correction", "disproof", "related"]


@dataclass(frozen=True)
class Source:
    """A passage of a work. Claims that share a `key` make up one row of the audit.

    On an `exact_region`, `part` ("bound" or "attained") confines the source to that half.
    """

    work: "Work | None"
    label: str
    key: str | None = None
    role: Role = "printed"
    part: str | None = None

    def __str__(self) -> str:
        return f"{self.work.name}, {self.label}" if self.work else self.label


# A mark after a number or a lone letter, or alone in brackets: 2′, A*, (†). Not "Bayes' rule".
_MARK = re.compile(
    r"""(\b(?:\w*\d\w*|[ivx]+|\w)\)?|\(|^)([^\w\s.,:;!?%&/§¶()\[\]{}“”«»–—-]+)(?!\w)"""
)
_WORDS = dict.fromkeys("'’`´′", "prime") | dict.fromkeys("*∗⋆★", "star") | {"+": "plus"}


def _spelled(match: re.Match[str]) -> str:
    # A quotation mark that has no partner is a double prime.
    marks = match[2].replace('"', "′′" * (match.string.count('"') % 2))
    marks = unicodedata.normalize("NFKC", marks.replace("´", "′"))
    return " ".join([match[1], *(_WORDS.get(m) or unicodedata.name(m, "") for m in marks), ""])


def slug(label: str) -> str:
    return re.sub(r"[^\w.]+", "-", _MARK.sub(_spelled, label.lower()).lower()).strip("-.")


@dataclass(frozen=True)
class Work:
    """A publication: a short name such as "Nogueira 2023", and the full citation.

    Each method cites a passage by its label. The audit's key defaults to the label in lower
    case with hyphens: "Lemma 9" gives `lemma-9`, and "Lemma 9'" gives `lemma-9-prime`.
    """

    name: str
    citation: str = ""

    def states(self, label: str, *, key: str | None = None, part: str | None = None) -> Source:
        """The claim is the passage as printed."""
        return Source(self, label, key or slug(label), "printed", part)

    def argues(self, label: str, *, key: str | None = None, part: str | None = None) -> Source:
        """The claim is a step in the passage's printed proof."""
        return Source(self, label, key or slug(label), "step", part)

    def corrected(self, label: str, *, key: str | None = None, part: str | None = None) -> Source:
        """The claim is what holds in place of the passage."""
        return Source(self, label, key or slug(label), "correction", part)

    def disproved(self, label: str, *, key: str | None = None, part: str | None = None) -> Source:
        """The claim, once proved, shows that something the passage says exists does not."""
        return Source(self, label, key or slug(label), "disproof", part)

    def see(self, label: str, *, key: str | None = None, part: str | None = None) -> Source:
        """The claim bears on the passage, without deciding its status."""
        return Source(self, label, key or slug(label), "related", part)
