"""Drawing the figures."""

import inspect
import io
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, LogNorm
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from numpy.typing import NDArray

from qifproof.lemmas.tracing import explain
from qifproof.logic.recording import recording
from qifproof.logic.terms import Term
from qifproof.notation.formulas import plain
from qifproof.notation.layout import Layout, infix, number, row, symbol, words
from qifproof.notation.text import text
from qifproof.regions import style
from qifproof.regions.boundary import Region
from qifproof.regions.plot import draw_region
from qifproof.report.figures import Family, Measures, RegionFigure
from qifproof.report.grid import float_joints
from qifproof.report.outline import Outline, Point, outline

_BINS = 512
# An author's labels are text, never TeX.
_STYLE: Any = {"text.parse_math": False, "font.size": 10.5, "svg.hashsalt": "qifproof"}
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


class Cloud(NamedTuple):
    """How many joints fall in each cell of the window from `low` to `high`. Rows run along y."""

    counts: NDArray[np.int64]
    low: Point
    high: Point


class Drawn(NamedTuple):
    png: bytes
    joints: int
    curves: list[tuple[str, Layout]]


def draw_figure(declared: RegionFigure, *, proved: bool) -> Drawn:
    try:
        cloud = _cloud(declared.of, declared.precision)
        curves = [(family.label, _formula(family)) for family in declared.curves]
        paths = [[declared.of(joint) for joint in f.joints(49)] for f in declared.curves]
        boundary = outline(declared.region, cloud.low, cloud.high)
    except (Exception, SystemExit) as error:
        raise explain(error, declared.location) from None
    with rc_context(_STYLE):
        figure = style.canvas(5, 5.9 + 0.2 * len(curves) + 0.7 * declared.density)
        axes = figure.subplots()
        handles = list(_draw_cloud(axes, cloud, declared))
        handles += _draw_outline(axes, boundary, _boundary(proved))
        for (label, formula), path, (colour, marker) in zip(curves, paths, cycle(style.SERIES)):
            marks: style.Style = {"color": colour, "marker": marker, "markeredgecolor": "white"}
            handles += axes.plot(
                *np.array(path, dtype=float).T,
                **marks,
                markersize=8,
                markevery=(6, 12),
                linewidth=2.5,
                label=f"{label}: {text(formula)}",
            )
        axes.set(xlabel=declared.axes[0], ylabel=declared.axes[1])
        style.legend(figure, handles=handles)
        return Drawn(_png(figure), int(cloud.counts.sum()), curves)


def draw_shape(region: Region, *, proved: bool) -> bytes:
    """As SVG, which is smaller and quicker where there is no cloud of points."""
    with rc_context(_STYLE):
        figure = style.canvas(4.4, 5.1)
        draw_region(figure.subplots(), region, _boundary(proved))
        style.legend(figure, 2)
        buffer = io.BytesIO()
        figure.savefig(buffer, format="svg", bbox_inches="tight", metadata=_NO_METADATA)
        return buffer.getvalue()


def _boundary(proved: bool) -> str:
    return "proved boundary" if proved else "unproved boundary"


def _png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=180, bbox_inches="tight", metadata={"Software": None})
    return buffer.getvalue()


@lru_cache(maxsize=8)
def _cloud(measures: Measures, precision: int) -> Cloud:
    with np.errstate(all="ignore"):
        batches = [np.broadcast_arrays(*measures(joint)) for joint in float_joints(precision)]
    points = np.concatenate(batches, axis=1).astype(float, copy=False)
    points = points[:, np.isfinite(points).all(axis=0)]
    (x0, y0), (x1, y1) = (
        [Fraction(end).limit_denominator(1000) for end in ends]
        for ends in (points.min(axis=1), points.max(axis=1))
    )
    low, high = (x0, y0), (x1 if x1 > x0 else x0 + 1, y1 if y1 > y0 else y0 + 1)
    x, y = (
        np.rint((values - float(start)) * (_BINS / float(end - start))).clip(0, _BINS).astype(int)
        for values, start, end in zip(points, low, high, strict=True)
    )
    counts = np.bincount(y * (_BINS + 1) + x, minlength=(_BINS + 1) ** 2)
    return Cloud(counts.reshape(_BINS + 1, -1), low, high)


def _draw_cloud(axes: Axes, cloud: Cloud, declared: RegionFigure) -> Iterator[Any]:
    (x0, y0), (x1, y1) = (map(float, corner) for corner in (cloud.low, cloud.high))
    # A coarse grid would leave most of the fine cells empty, and a density would look speckled.
    merged = 8 if declared.density else max(1, min(8, 512 // declared.precision))
    starts = np.arange(0, _BINS, merged)
    counts = np.add.reduceat(np.add.reduceat(cloud.counts, starts), starts, axis=1)
    image: dict[str, Any] = {"origin": "lower", "extent": (x0, x1, y0, y1), "aspect": "auto"}
    shown = np.ma.masked_equal(counts, 0)
    if declared.density:
        shaded = axes.imshow(shown, norm=LogNorm(), cmap="viridis_r", **image)
        bar = axes.figure.colorbar(
            shaded, ax=axes, location="top", format="{x:,.0f}", label="joints in each cell"
        )
        bar.ax.tick_params(labelsize=8)
        bar.minorticks_off()
    else:
        axes.imshow(shown, cmap=ListedColormap([style.FEASIBLE]), interpolation="nearest", **image)
        label = f"{cloud.counts.sum():,} joints of precision 1/{declared.precision}"
        yield Patch(color=style.FEASIBLE, label=label)
    margin_x, margin_y = (x1 - x0) / 20, (y1 - y0) / 20
    axes.set(xlim=(x0 - margin_x, x1 + margin_x), ylim=(y0 - margin_y, y1 + margin_y))
    axes.set_box_aspect(1)


def _draw_outline(axes: Axes, boundary: Outline, status: str) -> Iterator[Line2D]:
    for attained in (True, False):
        line, dot = style.edge(attained=attained), style.corner(attained=attained)
        edges = [edge.points for edge in boundary.edges if edge.attained == attained]
        ends = [end for end, its_state in boundary.ends.items() if its_state == attained]
        state = "attained" if attained else "not attained"
        for points in edges:
            axes.plot(*np.array(points, dtype=float).T, **line)
        if edges:
            yield Line2D([], [], **line, label=f"{status}, {state}")
        if ends:
            at = np.array(ends, dtype=float).T
            yield from axes.plot(*at, **dot, linestyle="none", zorder=5, label=f"corner, {state}")


def _formula(family: Family) -> Layout:
    """The family's joint, printed from the function that builds it, and its range."""
    name = next(iter(inspect.signature(family.build).parameters))
    with recording():
        joint = family.build(Term("var", value=name))
    at_most = infix("≤")
    limits = row(number(family.low), at_most, symbol(name), at_most, number(family.high))
    return row(plain(joint), words(" for "), limits)
