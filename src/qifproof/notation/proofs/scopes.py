"""Where in a proof a line stands, and how much of the proof is printed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from qifproof.checker.facts import Fact
from qifproof.lemmas.lemma import Claim
from qifproof.notation.layout import Layout, Line, listed
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.dependence import ROUTINE, count
from qifproof.notation.proofs.gibbs import Gibbs
from qifproof.notation.proofs.grounds import Grounds, Kind, reason, said, united
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.vocabulary import Vocabulary
from qifproof.notation.text import text

SUPPOSITION, ASSUMPTION, CASE = (
    said(Kind.GIVEN, phrase) for phrase in ("the supposition", "the assumption", "this case")
)
# In characters.
_LONGEST_NOTES = 90


class Role(Enum):
    """A step is the `MAIN` one, `STATED` with a label, or a `LINK` that needs only a reason."""

    MAIN = auto()
    STATED = auto()
    LINK = auto()


class Citing(NamedTuple):
    """Where a lemma of the certificate's own is cited.

    There are `grounds` for each of its hypotheses. One on reals has a formula for each of its
    `variables`, in which `indices` are free.
    """

    grounds: Callable[[int, Role], Grounds]
    variables: Sequence[Piece] | None = None
    indices: Sequence[Piece] = ()


class TooLong(Exception):
    """The proof takes more lines than its style has room for."""


@dataclass
class Style:
    """Unless it is `full`, steps are argued only so `deep`, and only above a `routine` effort.

    If it is `terse`, it states only the steps that the conclusion itself uses.
    """

    full: bool = False
    deep: int = 0
    routine: int = ROUTINE
    room: int | None = None
    terse: bool = False
    labels: int = 0

    def label(self) -> str:
        self.labels += 1
        return f"({self.labels})"

    def withdraw(self, label: str) -> bool:
        """Whether it was the latest, which is then free again."""
        is_latest = label == f"({self.labels})"
        self.labels -= is_latest
        return is_latest

    def spend(self, lines: Sequence[Line]) -> None:
        if self.room is not None:
            self.room -= len(lines)
            if self.room < 0:
                raise TooLong


@dataclass
class Page:
    """What the proofs of a claim and of its certificate's own lemmas share.

    `lemmas` are those that it cites, by id and digest. `left_out` says that a side condition was.
    """

    vocabulary: Vocabulary
    style: Style
    lemmas: Mapping[tuple[str, str], Claim]
    lines: list[Line] = field(default_factory=list)
    notations: list[Notation] = field(default_factory=list)
    left_out: bool = False


@dataclass(frozen=True)
class Scope:
    """The `grounds` for each fact at hand, and the `laws` among those facts.

    The fact at position `denied` is the `denial` of the goal, which no line has supposed so far.
    If that goal only stands in for a `final` one, this has the latter's denial, and the grounds for
    the last step. The lines are in the case numbered by `path`, in the proof of `within`.
    One that `only_states` a claim gives just its grounds, unless the style is full.
    """

    grounds: tuple[Grounds, ...]
    laws: Mapping[int, Gibbs]
    depth: int = 0
    denied: int | None = None
    denial: Fact | None = None
    final: tuple[Fact, Grounds] | None = None
    only_states: bool = False
    within: str = ""
    path: tuple[int, ...] = ()

    @property
    def known(self) -> int:
        return len(self.grounds)

    @property
    def case(self) -> str:
        return ".".join(map(str, self.path))

    @property
    def place(self) -> str:
        """What a later line may call it."""
        case = f"case {self.case}" if self.path else ""
        return " of ".join(filter(None, (case, self.within)))

    def knowing(self, fact: Fact, grounds: Grounds) -> Scope:
        return replace(self, grounds=self.grounds + (grounds,) * count(fact))

    def behind(self, positions: Iterable[int]) -> Grounds:
        """The grounds for these, but for the denial."""
        given = (k for k in sorted(positions) if k < self.known and k != self.denied)
        return united(self.grounds[k] for k in given)


class Lines(list[Line]):
    """Short notes that follow one another share a line, and its label."""

    _notes: tuple[Line, list[Layout], Grounds, Grounds] | None = None

    def note(self, formula: Layout, grounds: Grounds, depth: int, style: Style) -> Grounds:
        if (
            self._notes
            and self[-1] is self._notes[0]
            and len(text(self[-1].formula)) < _LONGEST_NOTES
        ):
            line, formulas, earlier, label = self._notes
            formulas, grounds = [*formulas, formula], united([earlier, grounds])
            self.pop()
        else:
            line, formulas = Line(style.label(), formula, depth), [formula]
            label = said(Kind.LABEL, line.lead)
        why = reason(tuple(ground for ground in grounds if ground not in label))
        self.append(line._replace(formula=listed(formulas), reason=why))
        self._notes = self[-1], formulas, grounds, label
        return label
