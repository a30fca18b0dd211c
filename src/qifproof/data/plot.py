"""A classifier's place among all the flows that a table of its shape can have."""

import contextlib
from fractions import Fraction

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from qifproof.data.figures import Findings
from qifproof.data.implications import any_shape_cap, support
from qifproof.errors import QifproofError
from qifproof.regions import style
from qifproof.regions.boundary import find_region
from qifproof.regions.plot import draw_region
from qifproof.regions.status import caption, proved_by

_STEPS = 100


def _draw_outer_bound(axes: Axes, rows: int, columns: int) -> None:
    """What the n×m bound allows of multiplicative flow, either way round."""
    most = min(rows, columns)
    flows = [1 + Fraction(step * (most - 1), _STEPS) for step in range(_STEPS + 1)]
    upper = [(alpha, min(any_shape_cap(alpha, rows, columns), most)) for alpha in flows]
    right = [(min(any_shape_cap(beta, columns, rows), most), beta) for beta in flows[::-1]]
    outline = np.array([(1, 1), *upper, *right], dtype=float).T
    label = "proved outer bound; parts may be unattainable"
    axes.fill(*outline, **style.OUTER_BOUND, label=label)
    axes.set(title=f"{rows}×{columns}, multiplicative Bayes flow", aspect="equal")


def _mark(axes: Axes, findings: Findings, form: str) -> None:
    figures = [findings.figures[f"{way}_average_{form}"] for way in ("reverse", "direct")]
    x, y = (float(figure.value or 0) for figure in figures)
    across, up = (figure.interval for figure in figures)
    if across and up:
        axes.plot([across.low, across.high], [y, y], color=style.ORANGE, label="95% intervals")
        axes.plot([x, x], [up.low, up.high], color=style.ORANGE)
    axes.plot(x, y, "D", color=style.ORANGE, markeredgecolor="white", label="this classifier")
    axes.set(xlabel="reverse flow α (privacy)", ylabel="direct flow β (fairness)")


def draw_findings(findings: Findings) -> Figure:
    """Average multiplicative and additive flow, each in the region for the table's shape."""
    # A classifier that always says the same is still drawn among the binary ones.
    rows, columns = (max(size, 2) for size in support(findings.joint).shape)
    regions = {}
    for form in ("multiplicative", "additive"):
        with contextlib.suppress(QifproofError):
            regions[form] = find_region(rows, columns, additive=form == "additive")
    forms = list(dict.fromkeys(["multiplicative", *regions]))

    figure = style.canvas(1 + 4.5 * len(forms), 6.4)
    if not all(map(proved_by, regions.values())):
        command = f"qifproof region --shape {rows}x{columns} [--additive] -o FILE.py"
        title = f"To prove a conjectured region, verify the file from: {command}"
        figure.suptitle(title, size=10, wrap=True)
    for axes, form in zip(figure.subplots(1, len(forms), squeeze=False)[0], forms, strict=True):
        if form in regions:
            draw_region(axes, regions[form])
        else:
            _draw_outer_bound(axes, rows, columns)
        _mark(axes, findings, form)
        if form in regions:
            axes.set_xlabel(f"{axes.get_xlabel()}\n\n{caption(regions[form])}")
    style.legend(figure, 2 * len(forms) - 1)
    return figure
