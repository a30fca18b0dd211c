"""What an auditor tells the author to change, in words."""

from dataclasses import dataclass

from qifproof.errors import QifproofError
from qifproof.lemmas.declarations import announce
from qifproof.lemmas.sources import Position, Work, check_position, slug
from qifproof.logic.runs import Location, caller


@dataclass(frozen=True)
class Fix:
    """`key` names the row that it mends, if any. A `slip` is judged to be one of the pen."""

    work: Work
    passage: str
    printed: str
    intended: str
    why: str
    key: str | None
    position: Position | None
    slip: bool
    location: Location

    def __post_init__(self) -> None:
        words = self.passage, self.printed, self.intended, self.why, self.key or ""
        if not isinstance(self.work, Work) or not all(isinstance(part, str) for part in words):
            name = "misprint" if self.slip else "erratum"
            raise QifproofError(f'write {name}(WORK, "Lemma 2", printed="≤", intended="≥")')
        check_position(self.position)


def misprint(
    work: Work,
    passage: str,
    *,
    printed: str,
    intended: str,
    why: str = "",
    key: str | None = None,
    position: Position | None = None,
) -> Fix:
    """Declare that a passage has `printed` where it means `intended`, by a slip of the pen.

    With the `key` of a row, this judges that the row fails only by that slip.
    """
    return announce(Fix(work, passage, printed, intended, why, key, position, True, caller()))


def erratum(
    work: Work, passage: str, *, printed: str, intended: str, why: str = "", key: str | None = None
) -> Fix:
    """Say in words how to mend a row that fails. It has no effect on a status or a weight."""
    row = key or slug(str(passage))
    return announce(Fix(work, passage, printed, intended, why, row, None, False, caller()))
