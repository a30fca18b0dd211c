"""A derivation as a tree, so that its cases can be read before the algebra in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from qifproof.notation.layout import Line, row, words
from qifproof.notation.refutations import SIDE_CONDITION

# A run of fewer steps is as short as the note that would stand for it.
_WORTH_FOLDING = 3


@dataclass
class Part:
    """A line, and the parts that prove it. Without a line, a run of `routine` parts."""

    line: Line | None
    parts: list[Part] = field(default_factory=list)
    routine: str = ""

    @property
    def length(self) -> int:
        return sum(1 for _ in self.lines())

    def lines(self) -> Iterator[Line]:
        yield from [self.line] if self.line else []
        for part in self.parts:
            yield from part.lines()


def as_tree(lines: Iterable[Line]) -> list[Part]:
    """Each line holds the deeper ones that follow it."""
    path = [(-1, root := Part(None))]
    for line in lines:
        while path[-1][0] >= line.depth:
            path.pop()
        path[-1][1].parts.append(part := Part(line))
        path.append((line.depth, part))
    return _folded(root.parts, top=True)


def _folded(parts: Sequence[Part], *, top: bool = False) -> list[Part]:
    def kind(part: Part) -> str:
        lead = part.line.lead if part.line else ""
        if top:
            return "side conditions" * lead.startswith(SIDE_CONDITION)
        # The terms of an equation stand below its first line, and prove nothing.
        argued = part.parts and lead != "But"
        return "" if argued or lead.startswith("Suppose") else "lines of algebra"

    for part in parts:
        part.parts = _folded(part.parts) if kind(part) != "lines of algebra" else part.parts
    folded: list[Part] = []
    for name, members in groupby(parts, key=kind):
        run = list(members)
        count = len(run) if top else sum(part.length for part in run)
        whole = len(run) == len(parts) and not top
        fold = name and count >= (2 if top else _WORTH_FOLDING) and not whole
        defines = all(part.line and part.line.lead == "Let" for part in run)
        folded += (
            [Part(None, run, f"{count} {'definitions' if defines else name}")] if fold else run
        )
    return folded


def outline(parts: Sequence[Part], most: int) -> list[Line]:
    """To the greatest depth that fits in so many lines. What is left out is counted."""
    shown = list(_down_to(parts, 0, 0))
    for depth in range(1, most):
        deeper = list(_down_to(parts, 0, depth))
        if len(deeper) > most or len(deeper) == len(shown):
            break
        shown = deeper
    return shown


def _down_to(parts: Sequence[Part], depth: int, deepest: int) -> Iterator[Line]:
    for part in parts:
        if part.line is None:
            yield Line("", words(f"[{part.routine}]"), depth)
        elif depth < deepest and any(each.parts for each in part.parts):
            yield part.line
            yield from _down_to(part.parts, depth + 1, deepest)
        else:
            count = part.length - 1
            rest = [words(f" [{count} line{'s' * (count > 1)}]")] if count else []
            yield part.line._replace(formula=row(part.line.formula, *rest))
