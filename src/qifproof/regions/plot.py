"""Drawing a region. Line styles, not colours, tell its parts apart."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from qifproof.files import write_figure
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


def draw_region(axes: Axes, region: Region) -> None:
    """Draw reverse flow on x and direct flow on y. Add points, and `axes.legend()`, as wanted."""
    low, high = float(region.low), float(region.high)
    upper = [(low, low), *_outline(region.upper)]
    lower = [*_outline(region.lower), (high, high)]
    axes.fill(*zip(*upper, *reversed(lower), strict=True), color="#d5e5f2", label="feasible")
    axes.plot(*zip(*upper, strict=True), color="#08306b", label="greatest direct flow")
    axes.plot(*zip(*lower, strict=True), "--", color="#08306b", label="least direct flow")
    axes.plot([low, high], [low, high], ":", color="0.4", linewidth=1, label="equal flows")
    starts = [piece.start for piece in region.upper] + [piece.start.T for piece in region.mirrored]
    corners = [(float(corner.alpha), float(corner.beta)) for corner in starts] + [(high, high)]
    axes.plot(*zip(*corners, strict=True), "o", color="#08306b", markersize=3)

    margin = (high - low or 1) / 20
    limits = low - margin, high + margin
    axes.set(xlim=limits, ylim=limits, aspect="equal")
    axes.set(xlabel="reverse flow α", ylabel="direct flow β", title=region.title)


def save_plot(region: Region, path: Path) -> None:
    figure = Figure(figsize=(5.5, 6), layout="constrained")
    draw_region(figure.subplots(), region)
    figure.suptitle(caption(region))
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    write_figure(path, figure, dpi=150)
