"""What a reader hands on: how often each combination of values occurs, and its exact weight."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from qifproof.errors import QifproofError

MAX_CLASSES = 1_000
MAX_VALUES = 10_000
MAX_CELLS = 250_000
MAX_WEIGHT_EXPONENT = 100
FIRST_ROWS = 50_000  # Looked at before counting, so that a column of scores is refused at once.


@dataclass(frozen=True)
class Columns:
    """The name of the column in each role."""

    groups: tuple[str, ...]
    prediction: str
    label: str | None = None
    given: tuple[str, ...] = ()
    weight: str | None = None

    @property
    def categories(self) -> tuple[str, ...]:
        """Every column but the weight, in the order of `Count.values`."""
        label = () if self.label is None else (self.label,)
        return (*self.groups, self.prediction, *label, *self.given)

    @property
    def names(self) -> tuple[str, ...]:
        return self.categories if self.weight is None else (*self.categories, self.weight)

    def limit_values(self, position: int, distinct: int) -> None:
        """Refuse a category column with this many values, if it is too many."""
        name = self.categories[position]
        is_class = 0 <= position - len(self.groups) <= (self.label is not None)
        if is_class and distinct > MAX_CLASSES:
            raise QifproofError(
                f"column {name!r} has more than {MAX_CLASSES:,} different values, so it looks like "
                "a score; apply a threshold (such as score >= 0.5) and measure the decisions"
            )
        if distinct > MAX_VALUES:
            raise QifproofError(
                f"column {name!r} has more than {MAX_VALUES:,} different values; "
                "put them into bands (such as age ranges) and measure those"
            )


class Count(NamedTuple):
    """Rows with the same values, as written, and their total weight (None: it is missing)."""

    values: tuple[str, ...]
    rows: int
    weight: Fraction | None


class Caveat(NamedTuple):
    """A warning. A doubt is one that the data may be misread, and names what settles it."""

    text: str
    is_doubt: bool = True


def limit_cells(cells: int, *, by_weight: bool = False) -> None:
    if cells > MAX_CELLS:
        advice = ", or round the weights to resample rows" if by_weight else ""
        raise QifproofError(
            f"the count table would have more than {MAX_CELLS:,} cells; "
            f"use fewer group or given columns, or merge rare values{advice}"
        )


def parse_weight(text: str, column: str | None) -> Fraction:
    """A weight written as a decimal or as p/q."""
    try:
        number = Fraction(text) if "/" in text else Decimal(text)
        if isinstance(number, Decimal) and abs(number.adjusted()) > MAX_WEIGHT_EXPONENT:
            raise QifproofError(
                f"column {column!r} holds the weight {text!r}, outside the limits of "
                f"1e-{MAX_WEIGHT_EXPONENT} and 1e{MAX_WEIGHT_EXPONENT}; rescale the weights"
            )
        weight = Fraction(number)
    except QifproofError:
        raise
    except (ValueError, ArithmeticError):
        raise QifproofError(
            f"column {column!r} holds {text!r}, which is not a weight; write plain numbers such "
            "as 1234.5, with no unit or thousands separator, or name it with --missing"
        ) from None
    if weight.numerator < 0:
        raise QifproofError(f"column {column!r} holds the weight {text}; none may be negative")
    return weight


def listing(values: Iterable[object], most: int = 40) -> str:
    """Values for a message, quoted so that spaces and control characters show."""
    shown = [repr(value) for value in values]
    rest = f" and {len(shown) - most:,} more" if len(shown) > most else ""
    return ", ".join(shown[:most]) + rest


def show_key(key: Iterable[str]) -> str:
    return " & ".join(map(repr, key))
