"""What a statement's steps have in common: a conjunct, or a term at which they make a chain."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from qifproof.checker.facts import RELATIONS
from qifproof.checker.polynomials import Polynomial, subtract
from qifproof.logic.statement import Node, Statement
from qifproof.notation.indices import binding
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind, said, united
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.rewriting import Indices, new_variable, scaled
from qifproof.notation.proofs.unknowns import REVERSED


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
        longer = [
            [*run, link]
            for run in runs
            for link in links
            if run[-1].end == link.start and link.end != run[0].start
        ]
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


def shows(run: Sequence[Link], op: str, sides: Sequence[int]) -> bool:
    """Whether the chain gives that comparison of its two ends."""
    ends, relations = (run[0].start, run[-1].end), {link.relation for link in run} - {"eq"}
    if relations & {"ge", "gt"}:
        ends, relations = ends[::-1], {REVERSED[relation] for relation in relations}
    if not relations:
        return op in ("le", "eq") and {*sides} == {*ends}
    return tuple(sides) == ends and op in {"le", *relations}


def worth_a_line(
    run: Sequence[Link], reasons: Sequence[Grounds], notation: Notation
) -> list[tuple[Link, Grounds]]:
    """A link joins its neighbour if it has the same grounds, or only reorders or repeats a term."""

    def is_idle(link: Link) -> bool:
        ends = link.start, link.end
        reorders = not notation.values.families and not subtract(*map(notation.values.raw, ends))
        return link.relation == "eq" and (
            reorders or len({notation.node(end).layout for end in ends}) == 1
        )

    found = [(run[0], reasons[0])]
    for link, grounds in zip(run[1:], reasons[1:], strict=True):
        last, earlier = found[-1]
        if is_idle(link) or is_idle(last) or (grounds and {*grounds} == {*earlier}):
            relation = max(last.relation, link.relation, key=("eq", "le", "ge", "lt", "gt").index)
            found[-1] = Link(link.step, last.start, relation, link.end), united([earlier, grounds])
        else:
            found.append((link, grounds))
    return found


class Conjunct(NamedTuple):
    """A condition, which holds for all values of its `indices`."""

    node: int
    indices: Indices


class Conjuncts:
    def __init__(self, notation: Notation) -> None:
        self._notation, self._values = notation, notation.values

    def of(self, condition: int, indices: Indices = ()) -> list[Conjunct]:
        """Also from under its `for_all`s, but for those that compare a term with itself."""
        found, pending, seen = list[Conjunct](), [Conjunct(condition, indices)], {condition}
        for node, around in pending:
            op, args, axis = self._values.table.nodes[node]
            if op == "for_all":
                pending.append(Conjunct(args[0], (new_variable(int(axis)), *around)))
            elif op == "and":
                pending += (Conjunct(arg, around) for arg in args if around or arg not in seen)
                seen.update(args)
            elif op not in ("le", "eq") or self._gap(Conjunct(node, around)):
                found.append(Conjunct(node, around))
        return found

    def _gap(self, part: Conjunct) -> Polynomial:
        left, right = (
            self._values.raw(side, part.indices)
            for side in self._values.table.nodes[part.node].args
        )
        return subtract(right, left)

    def _meaning(self, part: Conjunct) -> object:
        op = self._values.table.nodes[part.node].op
        if op not in RELATIONS:
            return part.node
        gaps = (scaled(self._gap(part), sign) for sign in ((1, -1) if op == "eq" else (1,)))
        return op, frozenset(self._values.form(gap)[0] for gap in gaps)

    @cached_property
    def _first(self) -> dict[object, int]:
        steps = reversed(list(enumerate(self._values.statement.steps)))
        return {self._meaning(part): k for k, step in steps for part in self.of(step.condition)}

    def first_to_say(self, part: Conjunct, before: int) -> int | None:
        """The first step that has it, however it is spelled."""
        index = self._first.get(self._meaning(part), before)
        return index if index < before else None

    def written(self, part: Conjunct) -> Piece:
        with self._notation.apart(part.indices[::-1]) as letters:
            body = self._notation.node(*part)
        return binding("for_all", letters, body) if letters else body

    def as_obvious(self, part: Conjunct) -> Grounds:
        """As a clause, if it needs no line of its own.

        It compares some terms with 0, or a named one with a constant, or spells one in two ways.
        """
        nodes, written = self._values.table.nodes, lambda: self.written(part).layout
        op, args, _ = nodes[part.node]
        if op in ("or", "not"):
            are_signs = all(
                Node("const") in (nodes[side] for side in nodes[arg].args) for arg in args
            )
            return (Ground(Kind.SIGN, written),) * are_signs
        if op not in RELATIONS:
            return ()
        gap = self._notation.folded(self._values.plain(self._gap(part)))
        terms = [monomial for monomial in gap if monomial]
        if op == "eq":
            return () if gap else said(Kind.ASIDE, "algebra")
        if len(terms) > 1 or (() in gap and any(all(unknown) for m in terms for unknown in m)):
            return ()
        return (Ground(Kind.DOMAIN if () in gap and terms else Kind.SIGN, written),)
