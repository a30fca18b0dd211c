"""How much a search may do. It counts steps and not seconds, so load changes only the time."""

# A unit is about a microsecond of the machine in docs/performance.md.
UNITS_A_SECOND = 1_000_000


class RanOut(Exception):
    """The search has done all the work that it was allowed."""


class Work:
    """An allowance of units. What a `share` of it spends is charged to both."""

    def __init__(self, units: float, whole: "Work | None" = None) -> None:
        self._units, self._whole = units, whole
        self.spent = 0

    @classmethod
    def worth(cls, seconds: float) -> "Work":
        """The work that takes about so many seconds."""
        return cls(seconds * UNITS_A_SECOND)

    @property
    def left(self) -> float:
        own = self._units - self.spent
        return min(own, self._whole.left) if self._whole else own

    @property
    def whole(self) -> "Work":
        """The outermost allowance, of which this one is a share or a share of a share."""
        return self._whole.whole if self._whole else self

    def share(self, units: float) -> "Work":
        return Work(units, self)

    def allow(self, units: float) -> None:
        """Allow so many further units, whatever has been spent."""
        self._units = self.spent + units

    def spend(self, units: int) -> None:
        """Pay for a step before it is taken, or raise RanOut.

        A step that is too dear is never taken, so it is charged only one unit more than is left.
        """
        over = self.spent + units > self._units
        if over:
            units = min(units, int(max(self._units - self.spent, 0)) + 1)
        self.spent += units
        if self._whole:
            self._whole.spend(units)
        if over:
            raise RanOut
