"""A sum of terms with signs, as a chain: A ≤ A + one term ≤ ... = B.

Any order of the terms gives a true chain. The one sought here has the shortest lines, which it has
where each term cancels what the one before it brought.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from qifproof.checker.polynomials import Polynomial, add
from qifproof.notation.proofs.grounds import Grounds, Kind, united

Cost = Callable[[Polynomial], int]
_STRENGTH = ("eq", "le", "lt")
_PASSES = 2


class Move(NamedTuple):
    """Adding the `change` gives something to which the line before has this `relation`.

    A move that has others `before` or `after` it keeps them beside it.
    """

    change: Polynomial
    relation: str
    grounds: Grounds
    before: tuple["Move", ...] = ()
    after: tuple["Move", ...] = ()


class Link(NamedTuple):
    relation: str
    result: Polynomial
    grounds: Grounds


def strongest(relations: Iterable[str]) -> str:
    """That of the ends of a chain."""
    return max(relations, key=_STRENGTH.index, default="eq")


def together(moves: Sequence[Move]) -> Move:
    before, after = (
        [each for m in moves for each in side(m)]
        for side in (attrgetter("before"), attrgetter("after"))
    )
    relation, grounds = strongest(m.relation for m in moves), united(m.grounds for m in moves)
    beside = ((together(side),) if side else () for side in (before, after))
    return Move(add(move.change for move in moves), relation, grounds, *beside)


def merged(links: Sequence[Link]) -> Link:
    relation = strongest(link.relation for link in links)
    return Link(relation, links[-1].result, united(link.grounds for link in links))


def chain(start: Polynomial, moves: Sequence[Move], cost: Cost) -> list[Link]:
    """Inequalities with the same grounds make one link, and so do the equations between them."""
    equations = [move for move in moves if move.relation == "eq"]
    steps = _in_order(start, _gathered([move for move in moves if move.relation != "eq"]), cost)

    def links(places: Sequence[int]) -> list[Link]:
        """Each equation stands before the inequality at its place."""
        line, found = start, list[Link]()
        for place in range(len(steps) + 1):
            here = [move for move, own in zip(equations, places, strict=True) if own == place]
            for step in steps[place : place + 1]:
                here += *step.before, step, *step.after
            for move in here:
                line = add([line, move.change])
                found.append(Link(move.relation, line, move.grounds))
                if len(found) > 1 and found[-2].relation == move.relation == "eq":
                    found[-2:] = [merged(found[-2:])]
        return found

    def length(places: Sequence[int]) -> int:
        *inner, last = [start, *(link.result for link in links(places))]
        return sum(
            cost(line) for k, line in enumerate(inner) if k and line not in (inner[k - 1], last)
        )

    def improved(places: list[int]) -> list[int]:
        for index in [*range(len(places))] * _PASSES if steps else ():
            options = (
                [places[index], *range(len(steps) + 1)] if equations[index].change else [len(steps)]
            )
            tried = (
                [*places[:index], place, *places[index + 1 :]] for place in dict.fromkeys(options)
            )
            places = min(tried, key=length)
        return places

    return links(min((improved([place] * len(equations)) for place in (len(steps), 0)), key=length))


def _gathered(moves: Sequence[Move]) -> list[Move]:
    alike: dict[object, list[Move]] = {}
    for move in moves:
        main = frozenset(ground for ground in move.grounds if ground.kind < Kind.SUMMED)
        alike.setdefault(None if move.before else main, []).append(move)
    return [together(each) if each[1:] else each[0] for each in alike.values()]


def _in_order(line: Polynomial, moves: list[Move], cost: Cost) -> list[Move]:
    def after(move: Move) -> Polynomial:
        return add([line, *(each.change for each in (*move.before, move, *move.after))])

    ordered: list[Move] = []
    while moves:
        best = min(moves, key=lambda move: (not move.before, cost(after(move))))
        line, moves = after(best), [move for move in moves if move is not best]
        ordered.append(best)
    return ordered
