"""A sum of terms with signs, as a chain: A ≤ A + one term ≤ ... = B.

Any order of the terms gives a true chain. The one sought here has the shortest lines, which it has
where each term cancels what the one before it brought.
"""

from collections.abc import Iterable, Sequence
from itertools import compress, pairwise, permutations
from math import lcm
from operator import attrgetter
from typing import NamedTuple

from qifproof.checker.polynomials import Polynomial, add
from qifproof.notation.proofs.grounds import Grounds, Kind, united
from qifproof.notation.proofs.rewriting import weight

_Vector = tuple[int, ...]
_STRENGTH = ("eq", "le", "lt")
_PASSES, _MOST_PERMUTED, _FEW_EQUATIONS = 2, 3, 8


class Move(NamedTuple):
    """Adding the `change` gives something to which the line before has this `relation`.

    A move that has others `before` or `after` it keeps them beside it.
    """

    change: Polynomial
    relation: str
    grounds: Grounds
    before: tuple["Move", ...] = ()
    after: tuple["Move", ...] = ()

    @property
    def whole(self) -> tuple["Move", ...]:
        return *self.before, self, *self.after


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


def chain(start: Polynomial, moves: Sequence[Move]) -> list[Link]:
    """Inequalities with the same grounds make one link, and so do the equations between them."""
    equations = [move for move in moves if move.relation == "eq"]
    steps = _gathered([move for move in moves if move.relation != "eq"])
    order, places = _Search(start, steps, equations).best()
    line, links = start, list[Link]()
    for place in range(len(steps) + 1):
        here = [move for move, own in zip(equations, places, strict=True) if own == place]
        for index in order[place : place + 1]:
            here += steps[index].whole
        for move in here:
            line = add([line, move.change])
            links.append(Link(move.relation, line, move.grounds))
            if len(links) > 1 and links[-2].relation == move.relation == "eq":
                links[-2:] = [merged(links[-2:])]
    return links


class _Search:
    """For an order of the inequalities, and for the place before which each equation stands.

    It works on vectors of whole coefficients, as it tries many arrangements.
    """

    def __init__(self, start: Polynomial, steps: Sequence[Move], equations: Sequence[Move]) -> None:
        changes = [each.change for move in (*steps, *equations) for each in move.whole]
        end = add([start, *changes])
        self._monomials = list({m: None for each in (start, *changes) for m in each})
        self._unit = lcm(*(c.denominator for each in (start, *changes) for c in each.values()))
        # The terms of the two ends have names, so they take less room.
        self._costs = [2 if m in start or m in end else 1 + weight({m: 1}) for m in self._monomials]
        self._start, self._end = self._vector(start), self._vector(end)
        self._equations = [self._vector(move.change) for move in equations]
        self._steps = [
            [self._vector(add(m.change for m in part)) for part in (s.before, [s], s.after)]
            for s in steps
        ]
        self._leading = [index for index, step in enumerate(steps) if step.before]

    def _vector(self, polynomial: Polynomial) -> _Vector:
        return tuple(int(polynomial.get(m, 0) * self._unit) for m in self._monomials)

    def _cost(self, line: _Vector) -> int:
        return sum(compress(self._costs, line))

    def best(self) -> tuple[Sequence[int], list[int]]:
        count = len(self._steps)
        starts = self._start, _total([self._start, *self._equations])
        orders = {self._greedy(line): None for line in starts}
        if count <= _MOST_PERMUTED and len(self._equations) <= _FEW_EQUATIONS and not self._leading:
            orders |= dict.fromkeys(permutations(range(count)))
        found = ((order, self._places(order, place)) for order in orders for place in (count, 0))
        return min(found, key=lambda arrangement: self._length(*arrangement))

    def _greedy(self, line: _Vector) -> tuple[int, ...]:
        order = list(self._leading)
        while left := [index for index in range(len(self._steps)) if index not in order]:
            done = [line, *(part for index in order for part in self._steps[index])]
            order.append(
                min(left, key=lambda index: self._cost(_total([*done, *self._steps[index]])))
            )
        return tuple(order)

    def _places(self, order: Sequence[int], first_guess: int) -> list[int]:
        """An equation that changes nothing is only a reason, and comes last."""
        places = [first_guess if any(change) else len(order) for change in self._equations]
        least = self._length(order, places)
        for index in [k for k, change in enumerate(self._equations) if any(change)] * _PASSES:
            for place in {*range(len(order) + 1)} - {places[index]}:
                tried = [*places[:index], place, *places[index + 1 :]]
                if (length := self._length(order, tried)) < least:
                    least, places = length, tried
        return places

    def _length(self, order: Sequence[int], places: Sequence[int]) -> int:
        """Of the lines between the ends."""
        lines, carried = [self._start], list[_Vector]()
        for place, index in enumerate(order):
            before, change, after = self._steps[index]
            here = (each for each, own in zip(self._equations, places, strict=True) if own == place)
            lines.append(_total([lines[-1], *carried, *here, before]))
            lines.append(_total([lines[-1], change]))
            carried = [after]
        return sum(self._cost(b) for a, b in pairwise(lines) if b not in (a, self._end))


def _total(vectors: Sequence[_Vector]) -> _Vector:
    return tuple(map(sum, zip(*vectors, strict=True)))


def _gathered(moves: Sequence[Move]) -> list[Move]:
    alike: dict[object, list[Move]] = {}
    for move in moves:
        main = frozenset(ground for ground in move.grounds if ground.kind < Kind.SUMMED)
        alike.setdefault(None if move.before else main, []).append(move)
    # A positive constant has no grounds, and needs no line of its own.
    if len(alike) > 1 and not any(move.grounds for move in alike.get(frozenset(), moves)):
        constants = alike.pop(frozenset(), [])
        alike[next(reversed(alike))] += constants
    return [together(each) if each[1:] else each[0] for each in alike.values()]
