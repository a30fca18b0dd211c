"""The figures that a folder of proofs may declare. Only the report draws them."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from qifproof.errors import QifproofError
from qifproof.kernel.matrices import Joint
from qifproof.lemmas.declarations import announce
from qifproof.lemmas.lemma import Lemma
from qifproof.lemmas.sources import slug
from qifproof.logic.operations import Exact, exact
from qifproof.logic.runs import Location, caller

MAX_PRECISION = 512

Measures = Callable[[Joint], Sequence[Any]]


class Family(NamedTuple):
    """The joints `build(t)`, for t from `low` to `high`."""

    label: str
    build: Callable[[Any], Joint]
    low: Any
    high: Any

    def joints(self, count: int) -> list[Joint]:
        step = Fraction(self.high - self.low, count - 1)
        return [self.build(self.low + index * step) for index in range(count)]


@dataclass(frozen=True, eq=False)
class RegionFigure:
    label: str
    caption: str
    of: Measures
    region: Lemma
    axes: tuple[str, str]
    precision: int
    curves: tuple[Family, ...]
    density: bool
    location: Location

    @property
    def name(self) -> str:
        return slug(self.label)


@dataclass(frozen=True)
class ShapeFigure:
    shape: tuple[int, int]
    additive: bool
    location: Location

    @property
    def name(self) -> str:
        return "{}x{}".format(*self.shape) + "-additive" * self.additive

    @property
    def kept_file(self) -> Path:
        """Where its lemma file may be kept. A folder's lemmas leave out those in `_regions`."""
        name = f"region_{self.name.replace('-', '_')}.py"
        return Path(self.location.file).parent / "_regions" / name


def region_figure(
    label: str,
    caption: str,
    *,
    of: Measures,
    region: Lemma,
    axes: tuple[str, str] = ("reverse flow α", "direct flow β"),
    precision: int = 256,
    curves: Mapping[str, tuple[Callable[[Any], Joint], Exact, Exact]] | None = None,
    density: bool = False,
) -> RegionFigure:
    """Plot the pair `of(joint)` for each 2×2 joint whose entries are multiples of 1/`precision`.

    The boundary of `region`, an `exact_region`, is drawn over the points. `curves` maps a label
    to (function from t to a joint, least t, greatest t). `density` shades by the number of joints.
    """
    stated = isinstance(region, Lemma) and region.claims[0].variant == "bound"
    if not stated or len(inspect.signature(region.function).parameters) != 2:
        raise QifproofError("`region` is a function of two coordinates under @exact_region(...)")
    if type(precision) is not int or not 1 <= precision <= MAX_PRECISION:
        raise QifproofError(f"`precision` is a whole number from 1 to {MAX_PRECISION}")
    if not slug(label):
        raise QifproofError('a figure needs a label, such as "Figure 1"')
    families = tuple(
        Family(name, build, exact(low), exact(high))
        for name, (build, low, high) in (curves or {}).items()
    )
    return announce(
        RegionFigure(label, caption, of, region, axes, precision, families, density, caller())
    )


def shape_figure(n: int, m: int, *, additive: bool = False) -> ShapeFigure:
    """Show the region that `qifproof region` computes for n groups and m outcomes."""
    if type(n) is not int or type(m) is not int:
        raise QifproofError("a shape is two whole numbers, as in shape_figure(3, 2)")
    return announce(ShapeFigure((n, m), additive, caller()))
