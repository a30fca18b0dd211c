"""The one style of all plots. Shapes tell their parts apart, and colour only repeats that.

A solid edge is attained, a dashed one is not, and a dotted line is only a guide.
"""

from collections.abc import Sequence
from typing import Any

from matplotlib.figure import Figure

Style = dict[str, Any]

# Okabe and Ito's colours, for readers with a colour vision deficiency.
BLUE, ORANGE, GREEN, PINK = "#0072b2", "#d55e00", "#009e73", "#cc79a7"
SERIES = ((BLUE, "o"), (ORANGE, "s"), (GREEN, "^"), (PINK, "D"))
FEASIBLE = "#a9c9e8"
GUIDE: Style = {"color": "0.4", "linewidth": 1, "linestyle": ":"}
OUTER_BOUND: Style = {"facecolor": "#eeeeee", "edgecolor": "0.4", "linestyle": "-."}
AXES = ("reverse flow α", "direct flow β")


def edge(*, attained: bool) -> Style:
    return {"color": "black", "linewidth": 1.4, "linestyle": "-" if attained else (0, (4, 3))}


def corner(*, attained: bool) -> Style:
    fill = "black" if attained else "white"
    return {"color": "black", "marker": "o", "markersize": 5, "markerfacecolor": fill}


def canvas(width: float, height: float) -> Figure:
    return Figure(figsize=(width, height), layout="constrained")


def legend(figure: Figure, columns: int = 1, handles: Sequence[Any] = ()) -> None:
    """Below the plot. By default, of all that has a label in the first panel."""
    figure.legend(
        handles=handles or figure.axes[0].get_legend_handles_labels()[0],
        loc="outside lower center",
        ncols=columns,
        frameon=False,
        fontsize=9.5,
        borderpad=1,
        columnspacing=1,
        handletextpad=0.5,
    )
