"""A long proof as a tree, so that its cases can be read before the algebra in them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from qifproof.notation.layout import Line


@dataclass
class Part:
    """A line, and the parts that prove it."""

    line: Line
    parts: list[Part] = field(default_factory=list)


def as_tree(lines: Iterable[Line]) -> list[Part]:
    """Each line holds the deeper ones that follow it."""
    top: list[Part] = []
    path = [(-1, top)]
    for line in lines:
        while path[-1][0] >= line.depth:
            path.pop()
        path[-1][1].append(part := Part(line))
        path.append((line.depth, part.parts))
    return top
