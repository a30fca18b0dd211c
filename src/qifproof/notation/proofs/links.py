"""Steps that follow one another as the links of a chain: a ≤ b, b = c, c < d."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from qifproof.checker.facts import RELATIONS
from qifproof.logic.statement import Node, Statement
from qifproof.notation.proofs.notation import REVERSED


class Link(NamedTuple):
    """A step, which says that the node `start` has this `relation` to the node `end`."""

    step: int
    start: int
    relation: str
    end: int


def runs_of_links(statement: Statement, steps: Iterable[int]) -> dict[int, Sequence[Link]]:
    """For each of these steps that is one of several links, its whole chain."""
    remaining, found = list(steps), dict[int, Sequence[Link]]()
    while remaining:
        run = max((_run(statement, remaining, rises) for rises in (True, False)), key=len)
        found |= {link.step: run for link in run if run[1:]}
        remaining = remaining[len(run) or 1 :]
    return found


def _run(statement: Statement, steps: Sequence[int], rises: bool) -> list[Link]:
    """The longest that starts with the first step."""
    runs = [[link] for link in _readings(statement, steps[0], rises)]
    for step in steps[1:]:
        links = list(_readings(statement, step, rises))
        longer = [[*run, link] for run in runs for link in links if run[-1].end == link.start]
        if not longer:
            break
        runs = longer
    return runs[0] if runs else []


def _readings(statement: Statement, step: int, rises: bool) -> Iterator[Link]:
    op, args, _ = statement.nodes[statement.steps[step].condition]
    if op in RELATIONS and (rises or op == "eq"):
        yield Link(step, args[0], op, args[1])
    if op in RELATIONS and (not rises or op == "eq"):
        yield Link(step, args[1], REVERSED[op], args[0])


def conjuncts(nodes: Sequence[Node], condition: int) -> list[int]:
    """Those of a condition, also from under its `for_all`s."""
    found, pending = dict[int, None](), [condition]
    for node in pending:
        if nodes[node].op in ("and", "for_all"):
            pending += (arg for arg in nodes[node].args if arg not in pending)
        else:
            found[node] = None
    return list(found)
