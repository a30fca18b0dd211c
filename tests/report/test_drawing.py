"""What the figures are drawn from: the grid, a region's outline and the graph of uses."""

from fractions import Fraction
from itertools import product

import pytest
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from qifproof import (
    Joint,
    QifproofError,
    all_of,
    any_of,
    bayes_flow,
    bundled,
    capacity,
    lemma,
    maximum,
    reals,
    region_figure,
    use,
)
from qifproof.audit.ledger import observe
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import load
from qifproof.lemmas.observation import Observation
from qifproof.lemmas.tracing import uses_of
from qifproof.regions.boundary import find_region
from qifproof.report.dependencies import around, components
from qifproof.report.grid import count_tables, float_joints
from qifproof.report.outline import outline
from qifproof.report.plots import draw_figure, draw_shape


def points(batches):
    return [point for batch in batches for point in zip(*batch, strict=True)]


def test_the_grid_has_each_table_once():
    expected = [table for table in product(range(8), repeat=4) if sum(table) == 7]
    assert sorted(points(table.entries for table in count_tables(7))) == expected


@pytest.mark.parametrize(
    "measure",
    [
        bayes_flow,
        capacity,
        lambda joint: bayes_flow(joint, additive=True, max_case=True),
        lambda joint: capacity(joint, additive=True),
    ],
)
def test_plotted_values_are_those_of_the_exact_kernel(measure):
    tables = points(table.entries for table in count_tables(6))
    exact = [measure(Joint.from_counts([[a, b], [c, d]])) for a, b, c, d in tables]
    assert [v for joint in float_joints(6) for v in measure(joint)] == pytest.approx(exact)


def test_the_thesis_grid_is_counted_exactly():
    observations = load(LIBRARY / "thesis" / "figures.py", Observation)
    measured = [c.measured for item in observations for c in observe(item).comparisons]
    assert measured == ["2,862,209", "976,185 of 2,862,209 (34.1%)"]


def outline_of(predicate, low=0, high=1):
    corners = ((Fraction(end), Fraction(end)) for end in (low, high))
    return outline(lemma(x=reals(), y=reals())(predicate), *corners)


def edges(found, attained):
    return {(e.points[0], e.points[-1]) for e in found.edges if e.attained == attained}


def test_open_edges_and_a_corner_that_is_attained():
    found = outline_of(
        lambda x, y: any_of(all_of(x == 0, y == 0), all_of(x > 0, x <= 1, y > 0, y <= 1))
    )
    assert edges(found, False) == {((0, 0), (0, 1)), ((0, 0), (1, 0))}
    assert edges(found, True) == {((1, 0), (1, 1)), ((0, 1), (1, 1))}
    assert found.ends == {(0, 0): True, (0, 1): False, (1, 0): False, (1, 1): True}


def test_only_the_part_of_a_curve_that_bounds_the_region_is_drawn():
    found = outline_of(lambda x, y: all_of(x >= 1, y >= x, (x + 1) * y <= 3 * x), 1, 2)
    top = Fraction(3, 2)
    assert edges(found, True) == {((1, 1), (1, top)), ((1, 1), (2, 2)), ((1, top), (2, 2))}
    assert not edges(found, False)


def test_a_line_inside_the_region_is_no_boundary_and_a_lone_point_is_marked():
    assert outline_of(lambda x, y: any_of(2 * x <= 1, 2 * x >= 1)) == ([], {})
    lone = outline_of(lambda x, y: all_of(2 * x == 1, 4 * y == 1))
    assert lone == ([], {(Fraction(1, 2), Fraction(1, 4)): True})


@pytest.mark.parametrize(
    "predicate", [lambda x, y: x * x + y * y <= 1, lambda x, y: maximum(x, y) <= 1]
)
def test_a_boundary_that_cannot_be_walked_is_refused(predicate):
    with pytest.raises(QifproofError, match="to be drawn"):
        outline_of(predicate)


def using(*others):
    @lemma(x=reals())
    def claim(x):
        for other in others:
            use(other, x=x)
        return x == x

    return claim.claims[0]


def test_users_stand_above_what_they_use():
    left, right, alone = using(), using(), using()
    first, second = using(left), using(right)
    top = using(first, second)
    uses = uses_of([first, second, alone, top])
    [diagram] = components(uses)
    assert set(diagram.claims) == {left, right, first, second, top}
    assert len(diagram.arcs) == 4
    assert all(user < used for user, used in diagram.arcs)
    assert around(first, uses) == ([top, first, left], [(0, 1), (1, 2)])


def legend_and_lines(monkeypatch, draw):
    """The legend's labels by line style, and the styles of all lines and dots that were drawn."""
    figures = []
    monkeypatch.setattr(Figure, "savefig", lambda figure, *_, **__: figures.append(figure))
    draw()
    [legend], axes = figures[0].legends, figures[0].axes[0]

    def look(line):
        return line.get_linestyle(), line.get_marker(), line.get_markerfacecolor()

    pairs = zip(legend.legend_handles, legend.get_texts(), strict=True)
    labels = {look(h): text.get_text() for h, text in pairs if isinstance(h, Line2D)}
    return labels, set(map(look, axes.lines))


def test_every_mark_is_in_the_legend_and_only_what_is_not_attained_is_dashed(monkeypatch):
    figure = region_figure(
        "Figure 1",
        "Capacity.",
        of=lambda joint: (capacity(joint), capacity(joint.T)),
        region=bundled("capacity_region"),
        precision=8,
    )
    drawings = (
        lambda: draw_figure(figure, proved=True),
        lambda: draw_shape(find_region(3, 2), proved=True),
    )
    dashed = []
    for draw in drawings:
        labels, drawn = legend_and_lines(monkeypatch, draw)
        assert drawn == labels.keys()
        dashed += [label for (style, *_), label in labels.items() if style == "--"]
    assert dashed == ["proved boundary, not attained"]
