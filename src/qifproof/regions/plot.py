"""Drawing a region."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from matplotlib.axes import Axes

from qifproof.files import write_figure
from qifproof.regions import style
from qifproof.regions.boundary import Region
from qifproof.regions.mixtures import Piece
from qifproof.regions.status import caption

_STEPS = 48


def _outline(pieces: Sequence[Piece]) -> list[tuple[float, float]]:
    points = []
    for piece in pieces:
        curve, step = piece.curve, Fraction(piece.high - piece.low, _STEPS)
        alphas = (piece.low + index * step for index in range(_STEPS + 1))
        points += [(float(alpha), float(curve(alpha))) for alpha in alphas]
    return points


def draw_region(axes: Axes, region: Region, status: str = "boundary") -> None:
    """Draw reverse flow on x and direct flow on y. `status` names the boundary in the legend."""
    low, high = float(region.low), float(region.high)
    upper = [(low, low), *_outline(region.upper)]
    lower = [*_outline(region.lower), (high, high)]
    around = [*upper, *reversed(lower), (low, low)]
    axes.fill(*zip(*around, strict=True), color=style.FEASIBLE, label="feasible")
    axes.plot(*zip(*around, strict=True), **style.edge(attained=True), label=f"{status}, attained")
    starts = [piece.start for piece in region.upper] + [piece.start.T for piece in region.mirrored]
    corners = [(low, low), *((float(c.alpha), float(c.beta)) for c in starts), (high, high)]
    dots: style.Style = style.corner(attained=True) | {
        "linestyle": "none",
        "label": "corner, attained",
    }
    axes.plot(*zip(*corners, strict=True), **dots)
    axes.plot([low, high], [low, high], **style.GUIDE, label="equal flows")

    margin = (high - low or 1) / 20
    limits = low - margin, high + margin
    axes.set(xlim=limits, ylim=limits, aspect="equal")
    axes.set(xlabel=style.AXES[0], ylabel=style.AXES[1], title=region.title)


def save_plot(region: Region, path: Path) -> None:
    figure = style.canvas(5.5, 6)
    draw_region(figure.subplots(), region)
    figure.suptitle(caption(region))
    style.legend(figure, 2)
    write_figure(path, figure, dpi=150)
