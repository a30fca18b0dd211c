"""Where a claim comes from, and what it says about that passage."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict, Unpack

from qifproof.errors import QifproofError

Role = Literal["printed", "reading", "step", "correction", "disproof", "extension", "related"]
Position = float | str | tuple[int, ...]


class Details(TypedDict, total=False):
    """What a citation may say besides its label. `Source` explains each."""

    key: str | None
    part: str | None
    position: Position | None
    general: bool
    note: str


@dataclass(frozen=True)
class Source:
    """A passage of a work. Claims that share a `key` make up one row of the audit.

    On an `exact_region`, `part` ("bound" or "attained") confines the source to that half.
    `position` places the passage in its work: a page or line, a section's number, or the label of
    another passage. `general` says that it is about all sizes, and `note` is a remark on its row.
    """

    work: "Work | None"
    label: str
    key: str | None = None
    role: Role = "printed"
    part: str | None = None
    position: Position | None = None
    general: bool = False
    note: str = ""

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


def check_position(position: object) -> None:
    numbers = position if isinstance(position, tuple) else [position]
    plain = all(isinstance(each, int | float) and each == each for each in numbers)
    if not (plain or isinstance(position, str | None)):
        raise QifproofError('a position is a number, as in position=12, or text such as "5.1.2"')


@dataclass(frozen=True)
class Work:
    """A publication: a short name such as "Nogueira 2023", and the full citation.

    `contents` has labels in the order of the work. `preface` opens its errata and its report.

    Each method cites a passage by its label. The audit's key defaults to the label in lower
    case with hyphens: "Lemma 9" gives `lemma-9`, and "Lemma 9'" gives `lemma-9-prime`.
    """

    name: str
    citation: str = ""
    contents: Sequence[str] = field(default=(), kw_only=True, compare=False, repr=False)
    preface: str = field(default="", kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        listed = isinstance(self.contents, list | tuple)
        if not (listed and all(isinstance(text, str) for text in (*self.contents, self.preface))):
            raise QifproofError(
                '`contents` lists labels, as in ["Lemma 1", "Table 2"], and `preface` is text'
            )

    def states(self, label: str, **details: Unpack[Details]) -> Source:
        """The claim is the passage as printed."""
        return self._cite("printed", label, details)

    def reads(self, label: str, **details: Unpack[Details]) -> Source:
        """The claim is one reading of the passage, which its text does not force."""
        return self._cite("reading", label, details)

    def argues(self, label: str, **details: Unpack[Details]) -> Source:
        """The claim is a step in the passage's printed proof."""
        return self._cite("step", label, details)

    def corrected(self, label: str, **details: Unpack[Details]) -> Source:
        """The claim is what holds in place of the passage."""
        return self._cite("correction", label, details)

    def disproved(self, label: str, **details: Unpack[Details]) -> Source:
        """The claim, once proved, shows that something the passage says exists does not."""
        return self._cite("disproof", label, details)

    def extends(self, label: str, **details: Unpack[Details]) -> Source:
        """The claim goes beyond the passage. Whether it holds or fails, the status stays."""
        return self._cite("extension", label, details)

    def see(self, label: str, **details: Unpack[Details]) -> Source:
        """The claim bears on the passage, without deciding its status."""
        return self._cite("related", label, details)

    def _cite(self, role: Role, label: str, details: Details) -> Source:
        known = Details.__annotations__
        if unknown := [name for name in details if name not in known]:
            raise QifproofError(f"a citation has no option {unknown[0]}; it has {', '.join(known)}")
        check_position(details.get("position"))
        details["key"] = details.get("key") or slug(label)
        return Source(self, label, role=role, **details)
