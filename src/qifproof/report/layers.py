"""A directed graph drawn in layers, by Sugiyama's method, with most arrows pointing down.

Floats only place things on the page.
"""

import textwrap
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import combinations, pairwise
from statistics import fmean
from typing import NamedTuple

from scipy.optimize import isotonic_regression

Arrow = tuple[str, str]
# A box by its label, or the place at which arrow number n passes a layer.
_Vertex = str | tuple[int, int]

# In pixels, for a font of 13.
_LETTER, _LINE, _PADDING, _GAP, _STEP = 7.4, 15, 7, 14, 104
_LETTERS_IN_A_LINE, _SWEEPS = 14, 24


class Box(NamedTuple):
    """`x` and `y` are its centre."""

    lines: list[str]
    x: float
    y: float
    width: float
    height: float


class Drawing(NamedTuple):
    """`paths` has the SVG path of each arrow, in their order."""

    boxes: dict[str, Box]
    paths: list[str]
    width: int
    height: int


def drawn(arrows: Sequence[Arrow]) -> Drawing:
    layer_of = _layers(arrows)
    routes = [_route(number, arrow, layer_of) for number, arrow in enumerate(arrows)]
    layers: list[list[_Vertex]] = [[] for _ in range(max(layer_of.values()) + 1)]
    for vertex in dict.fromkeys(vertex for route in routes for vertex in route):
        layers[layer_of[vertex] if isinstance(vertex, str) else vertex[1]].append(vertex)
    links = [pair for route in routes for pair in pairwise(route)]
    neighbours: dict[_Vertex, list[_Vertex]] = defaultdict(list)
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    layers = _ordered(layers, neighbours)
    across = _placed(layers, neighbours)
    left = min(x - _width(vertex) / 2 for vertex, x in across.items()) - _GAP
    centres = {
        vertex: (across[vertex] - left, _STEP * (depth + 0.35))
        for depth, layer in enumerate(layers)
        for vertex in layer
    }
    boxes = {
        label: Box(_lines(label), *centres[label], _width(label), _height(label))
        for label in layer_of
    }
    width = max(x + _width(vertex) / 2 for vertex, (x, _) in centres.items()) + _GAP
    return Drawing(boxes, _paths(routes, centres), round(width), round(_STEP * (len(layers) - 0.3)))


def _lines(label: str) -> list[str]:
    return textwrap.wrap(label, _LETTERS_IN_A_LINE, break_long_words=False, break_on_hyphens=False)


def _width(vertex: _Vertex) -> float:
    return _LETTER * max(map(len, _lines(vertex))) + 2 * _PADDING if isinstance(vertex, str) else 0


def _height(vertex: _Vertex) -> float:
    return _LINE * len(_lines(vertex)) + _PADDING if isinstance(vertex, str) else 3 * _LINE


def _layers(arrows: Sequence[Arrow]) -> dict[str, int]:
    """Each arrow points down, unless it would close a cycle with the earlier ones."""
    below: dict[str, set[str]] = {label: set() for arrow in arrows for label in arrow}
    downward = []
    for arrow in arrows:
        upper, lower = arrow[::-1] if arrow[0] in below[arrow[1]] else arrow
        downward.append((upper, lower))
        for label, others in below.items():
            if label == upper or upper in others:
                others |= {lower, *below[lower]}
    layer_of: dict[str, int] = {}
    from_the_top = sorted(below, key=lambda label: -len(below[label]))
    for label in from_the_top:
        layer_of[label] = max((layer_of[a] + 1 for a, b in downward if b == label), default=0)
    # A box with more arrows below it than above sinks as far as it can, which shortens them.
    for label in reversed(from_the_top):
        lower_layers = [layer_of[b] for a, b in downward if a == label]
        if len(lower_layers) > sum(b == label for _, b in downward):
            layer_of[label] = min(lower_layers) - 1
    return layer_of


def _route(number: int, arrow: Arrow, layer_of: dict[str, int]) -> list[_Vertex]:
    start, end = (layer_of[label] for label in arrow)
    step = 1 if start < end else -1
    return [arrow[0], *((number, depth) for depth in range(start + step, end, step)), arrow[1]]


def _ordered(
    layers: list[list[_Vertex]], neighbours: dict[_Vertex, list[_Vertex]]
) -> list[list[_Vertex]]:
    """Each layer in turn follows the one before it, down and then up. The best pass is kept."""
    passes = []
    for sweep in range(_SWEEPS):
        layers = [list(layer) for layer in layers]
        for fixed, free in pairwise(layers[:: -1 if sweep % 2 else 1]):
            wanted = {}
            for place, vertex in enumerate(free):
                places = [fixed.index(n) / len(fixed) for n in neighbours[vertex] if n in fixed]
                wanted[vertex] = fmean(places) if places else place / len(free)
            free.sort(key=wanted.__getitem__)
        passes.append(layers)
    return min(passes, key=lambda each: _crossings(each, neighbours))


def _crossings(layers: list[list[_Vertex]], neighbours: dict[_Vertex, list[_Vertex]]) -> int:
    count = 0
    for upper, lower in pairwise(layers):
        links = [
            (place, lower.index(other))
            for place, vertex in enumerate(upper)
            for other in neighbours[vertex]
            if other in lower
        ]
        count += sum((a - c) * (b - d) < 0 for (a, b), (c, d) in combinations(links, 2))
    return count


def _placed(
    layers: list[list[_Vertex]], neighbours: dict[_Vertex, list[_Vertex]]
) -> dict[_Vertex, float]:
    """As near to its neighbours' mean as the order and the widths in its layer allow."""
    across = {vertex: 0.0 for layer in layers for vertex in layer}
    for layer in layers * _SWEEPS:
        offsets = [0.0]
        for one, other in pairwise(layer):
            offsets.append(offsets[-1] + (_width(one) + _width(other)) / 2 + _GAP)
        # The 0 draws each toward the middle, which keeps the drawing narrow.
        wanted = (fmean([0, *(across[n] for n in neighbours[vertex] * 4)]) for vertex in layer)
        shifts = isotonic_regression([x - o for x, o in zip(wanted, offsets, strict=True)]).x
        across |= zip(layer, map(float, shifts + offsets), strict=True)
    return across


def _paths(
    routes: Sequence[list[_Vertex]], centres: dict[_Vertex, tuple[float, float]]
) -> list[str]:
    """The arrows on one side of a box are spread along it, in the order of their other ends."""
    sides: dict[Hashable, list[tuple[float, int]]] = defaultdict(list)
    for number, route in enumerate(routes):
        for one, other in (*pairwise(route), *pairwise(route[::-1])):
            sides[one, centres[other][1]].append((centres[other][0], number))

    def port(number: int, vertex: _Vertex, facing: _Vertex) -> tuple[int, int]:
        (x, y), (other_x, other_y) = centres[vertex], centres[facing]
        side = sorted(sides[vertex, other_y])
        share = (side.index((other_x, number)) + 1) / (len(side) + 1) - 0.5
        rise = _height(vertex) / 2 if other_y > y else -_height(vertex) / 2
        return round(x + share * _width(vertex)), round(y + rise)

    paths = []
    for number, route in enumerate(routes):
        parts: list[str] = []
        for one, other in pairwise(route):
            (x, y), (end_x, end_y) = port(number, one, other), port(number, other, one)
            middle = (y + end_y) // 2
            parts.append(f"{'L' if parts else 'M'}{x} {y}")
            parts.append(f"C{x} {middle} {end_x} {middle} {end_x} {end_y}")
        paths.append("".join(parts))
    return paths
