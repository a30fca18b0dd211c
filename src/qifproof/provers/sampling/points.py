"""Drawing exact points that meet a claim's hypotheses. Zeros, ties and boundaries are favoured."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from qifproof.checker.points import evaluate, first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import HYPOTHESES, Node, Statement, Step, beneath, mentions
from qifproof.provers.sampling.kinks import ConvexVariable, convex_variables, with_kinks
from qifproof.provers.sampling.networks import Choose, draw_law
from qifproof.provers.work import RanOut, Work

Point = tuple[Fraction, ...]
Sizes = tuple[int, ...]  # a number for each named size of a claim, so () if it has none

_RESOLUTIONS = (2, 3, 4, 6, 12, 60, 1000)  # how many values an entry is drawn from
_GENERIC_RESOLUTION = 10**9 + 7
_UNBOUNDED_REACH = (1, 2, 4, 10)  # how far an unbounded variable is drawn
# One in so many distributions that are longer than this is uniform on a few entries.
_SPARSE_ONE_IN, _LONGEST_NEVER_SPARSE = 3, 4
_DIFFERENCE_STEP = Fraction(1, 64)
_STOPS_ON_A_SEGMENT = 8
# In units of work. Equations that take more than `_MOST_WORK_TO_SOLVE` are seldom linear.
_WORK_FOR_AN_OPERAND, _WORK_FOR_AN_IRRATIONAL, _WORK_FOR_AN_ENTRY = 2, 100, 4
_MOST_WORK_TO_SOLVE = 100_000
_BITS_AT_NO_COST = 256
# At a point a convex function is made of lines, so it keeps rationals rational.
_NOT_RATIONAL = tuple(op for op in IRRATIONAL if op != CONVEX.name)


def draw(domains: Sequence[Domain], choose: Choose) -> Point:
    """A point of the domains. A low resolution makes zeros and ties common."""
    resolution = _RESOLUTIONS[choose(len(_RESOLUTIONS))]
    entries: list[Fraction] = []
    for domain in domains:
        if domain.labels:
            entries += draw_law(domain, choose)
        elif domain.zero_or_one:
            entries += _draw_zeros_and_ones(domain, choose)
        elif domain.simplices:
            for run in domain.simplices:
                entries += _draw_distribution(
                    len(run), resolution, choose, positive=domain.exclusive
                )
        else:
            reach = _UNBOUNDED_REACH[choose(len(_UNBOUNDED_REACH))]
            steps = range(1, resolution) if domain.exclusive else range(resolution + 1)
            shares = (Fraction(steps[choose(len(steps))], resolution) for _ in range(domain.count))
            entries += [_along(domain, share, reach) for share in shares]
    return tuple(entries)


def _draw_zeros_and_ones(domain: Domain, choose: Choose) -> list[Fraction]:
    if not domain.simplices:
        return [Fraction(choose(2)) for _ in range(domain.count)]
    ones = {run[choose(len(run))] for run in domain.simplices}
    return [Fraction(index in ones) for index in range(domain.count)]


def _draw_distribution(
    length: int, resolution: int, choose: Choose, *, positive: bool
) -> list[Fraction]:
    least = 1 if positive else 0
    weights = [least + choose(resolution) for _ in range(length)]
    may_be_sparse = length > _LONGEST_NEVER_SPARSE and not positive
    if may_be_sparse and choose(_SPARSE_ONE_IN) == _SPARSE_ONE_IN - 1:
        # Bounds tend to be tight on a few equal entries, which a large table rarely draws.
        support = {choose(length) for _ in range(2 + choose(length // 2))}
        weights = [1 if index in support else 0 for index in range(length)]
    if not any(weights):
        weights[choose(length)] = 1
    total = sum(weights)
    return [Fraction(weight, total) for weight in weights]


def uniform_point(domains: Sequence[Domain]) -> Point:
    """A point at which the entries of each table are all equal."""
    # Each choice is the second option, where there is one: the first would give zeros.
    return draw([replace(d, labels=()) for d in domains], lambda bound: min(1, bound - 1))


def draw_generic(domains: Sequence[Domain], source: random.Random) -> Point:
    """A point inside the domains, so fine that it meets no equation by chance."""
    entries: list[Fraction] = []
    for domain in domains:
        steps = (source.randrange(1, _GENERIC_RESOLUTION) for _ in range(domain.count))
        shares = [Fraction(step, _GENERIC_RESOLUTION) for step in steps]
        for run in domain.simplices:
            total = sum(shares[index] for index in run)
            entries += [shares[index] / total for index in run]
        if not domain.simplices:
            entries += [_along(domain, share, source.choice(_UNBOUNDED_REACH)) for share in shares]
    return tuple(entries)


def _along(domain: Domain, share: Fraction, reach: int) -> Fraction:
    """The number at this share of the domain's interval. `reach` stands in for a missing bound."""
    if domain.low is not None:
        return domain.low + share * (reach if domain.high is None else domain.high - domain.low)
    if domain.high is not None:
        return domain.high - share * reach
    return (2 * share - 1) * reach


def work_to_evaluate(statement: Statement) -> int:
    """At one point, with short numbers."""
    irrational = sum(node.op in _NOT_RATIONAL for node in statement.nodes)
    operands = sum(1 + len(node.args) for node in statement.nodes)
    return _WORK_FOR_AN_OPERAND * operands + _WORK_FOR_AN_IRRATIONAL * irrational


def is_allowed(statement: Statement, point: Sequence[Fraction]) -> bool:
    """Whether the point is known to meet each hypothesis that the lemma reaches on it."""
    try:
        failed = first_failure(statement, point)
    except Undecided:
        return False
    return failed is None or statement.steps[failed].kind not in HYPOTHESES


def failed_obligation(statement: Statement, point: Sequence[Fraction]) -> int | None:
    """The obligation that the point fails, if exact arithmetic shows that within its limits."""
    try:
        failed = first_failure(statement, point)
    except (Rejected, Undecided):
        return None
    return failed if failed in statement.obligations else None


def up_to_hypotheses(statement: Statement) -> Statement:
    """All that sampling has to evaluate: the statement without what follows its last hypothesis."""
    ends = [index + 1 for index, step in enumerate(statement.steps) if step.kind in HYPOTHESES]
    steps = statement.steps[: max(ends, default=0)]
    size = max([len(statement.variables), *(step.condition + 1 for step in steps)])
    return Statement(statement.parameters, statement.nodes[:size], steps)


def with_a_false_conclusion(statement: Statement) -> Statement:
    """Its counterexamples are the points that meet the statement's hypotheses."""
    steps = [step for step in statement.steps if step.kind in HYPOTHESES]
    false = Step("conclusion", len(statement.nodes))
    return Statement(statement.parameters, (*statement.nodes, Node("or")), (*steps, false))


def conjuncts(statement: Statement, conditions: Sequence[int]) -> list[int]:
    """The conditions that these demand outright, and that are no conjunctions themselves."""
    pending, seen = list(conditions), set(conditions)
    for node in pending:
        if statement.nodes[node].op == "and":
            pending += [arg for arg in statement.nodes[node].args if arg not in seen]
            seen.update(pending)
    return [node for node in pending if statement.nodes[node].op != "and"]


def equations_of(statement: Statement, kinds: Sequence[str] = HYPOTHESES) -> list[tuple[int, ...]]:
    """The two sides of each equality that the steps of these kinds demand outright."""
    demanded = conjuncts(statement, [s.condition for s in statement.steps if s.kind in kinds])
    return [statement.nodes[node].args for node in demanded if statement.nodes[node].op == "eq"]


def _residuals_of(statement: Statement) -> Callable[[Sequence[Fraction]], list[Fraction]]:
    """The function that gives left − right at a point, for each rational equality assumed."""
    equations, nodes = equations_of(statement), statement.nodes
    if mentions(statement, *_NOT_RATIONAL):
        equations = [
            sides
            for sides in equations
            if all(nodes[node].op not in _NOT_RATIONAL for node in beneath(nodes, sides))
        ]
        # Every other node becomes a constant, so that no irrational number is computed.
        kept = {*range(len(statement.variables)), *beneath(nodes, chain(*equations))}
        nodes = tuple(node if n in kept else Node("const") for n, node in enumerate(nodes))
        statement = Statement(statement.parameters, nodes, ())

    def residuals(at: Sequence[Fraction]) -> list[Fraction]:
        values = evaluate(statement, at) if equations else []
        return [values[left] - values[right] for left, right in equations]

    return residuals


def solve_equalities(
    statement: Statement, point: Point, choose: Choose, work: Work | None = None
) -> Point:
    """Move a few variables so that the equalities hold, which works if they are linear in those."""
    try:
        return _solved(statement, point, choose, Work(_MOST_WORK_TO_SOLVE, work))
    except RanOut:
        return point


class _Direction(NamedTuple):
    """A `move` of the variables, and its `effect` on the residuals."""

    move: list[Fraction]
    effect: list[Fraction]


def _solved(statement: Statement, point: Point, choose: Choose, work: Work) -> Point:
    """Gaussian elimination on finite differences, with one more variable until that suffices."""
    residuals, evaluating = _residuals_of(statement), work_to_evaluate(statement)
    if not point:
        return point
    remaining = at_start = residuals(point)
    basis: dict[int, _Direction] = {}  # by pivot
    moved, moves = list(point), _moves(statement, point, choose)
    while any(remaining) and (move := next(moves, None)):
        work.spend(evaluating)
        effect = _plus(residuals(_plus(point, 1, move)), -1, at_start)
        move, effect = _eliminated(_Direction(move, effect), basis, work)
        if any(effect):
            pivot = next(index for index, change in enumerate(effect) if change)
            basis[pivot] = _Direction(move, effect)
            times = -remaining[pivot] / effect[pivot]
            remaining, moved = _plus(remaining, times, effect), _plus(moved, times, move)
    return tuple(moved)


def _moves(statement: Statement, point: Point, choose: Choose) -> Iterator[list[Fraction]]:
    """Short steps: of each convex function as a whole, and then of one variable at a time."""
    for function in convex_variables(statement):
        yield from ([_DIFFERENCE_STEP * entry for entry in move] for move in function.moves(point))
    unused = list(range(len(point)))
    while unused:
        move = [Fraction(0)] * len(point)
        move[unused.pop(-1 - choose(len(unused)))] = _DIFFERENCE_STEP
        yield move


def _eliminated(direction: _Direction, basis: dict[int, _Direction], work: Work) -> _Direction:
    """The direction plus multiples of the basis, so that it has no effect on their pivots."""
    move, effect = direction
    for pivot, known in basis.items():
        if times := -effect[pivot] / known.effect[pivot]:
            length = 1 + times.denominator.bit_length() // _BITS_AT_NO_COST
            nonzero = sum(1 for entry in (*known.effect, *known.move) if entry)
            work.spend(_WORK_FOR_AN_ENTRY * length * nonzero)
            move, effect = _plus(move, times, known.move), _plus(effect, times, known.effect)
    return _Direction(move, effect)


def _along_a_chord(statement: Statement, anchor: Point, towards: Point) -> Point | None:
    """Where the line from a solution meets a quadratic equality again, which is rational."""
    residuals, step = _residuals_of(statement), _plus(towards, -1, anchor)
    ahead, behind = residuals(_plus(anchor, 1, step)), residuals(_plus(anchor, -1, step))
    for forth, back in zip(ahead, behind, strict=True):
        # Along the line the residual is a·t² + b·t, so forth = a + b and back = a − b.
        if forth + back and forth != back:
            return tuple(_plus(anchor, (back - forth) / (forth + back), step))
    return None


def _plus(
    base: Sequence[Fraction], times: Fraction | int, step: Sequence[Fraction]
) -> list[Fraction]:
    return [a + times * b if b else a for a, b in zip(base, step, strict=True)]


def draw_allowed(
    statement: Statement,
    domains: Sequence[Domain],
    anchors: Sequence[Point],
    choose: Choose,
    functions: Sequence[ConvexVariable],
    work: Work | None = None,
) -> Point | None:
    """A point that meets the hypotheses: as drawn, once solved for, or near an anchor.

    The `anchors` are known to meet them. The `functions` are those of the whole claim.
    """
    point = with_kinks(functions, draw(domains, choose), choose)
    if is_allowed(statement, point):
        return point
    solved = solve_equalities(statement, point, choose, work)
    if solved != point and is_allowed(statement, solved):
        return solved
    if not anchors:
        return None
    anchor, other = (anchors[choose(len(anchors))] for _ in range(2))
    if (across := _along_a_chord(statement, anchor, point)) and is_allowed(statement, across):
        return across
    far = Fraction(1 + choose(_STOPS_ON_A_SEGMENT - 1), _STOPS_ON_A_SEGMENT)
    for target, share in (point, far), (solved, far / _STOPS_ON_A_SEGMENT), (other, far):
        between = tuple(_plus(anchor, share, _plus(target, -1, anchor)))
        if between == anchor or is_allowed(statement, between):
            return between
    return anchor


def sample(
    statement: Statement,
    domains: Sequence[Domain],
    count: int,
    anchors: Sequence[Point] = (),
    work: Work | None = None,
    *,
    most: float = math.inf,
) -> list[Point]:
    """The distinct allowed points among `count` seeded draws, until the work or `most` ends it."""
    # Seeded by what is known, so that a second call draws other points.
    choose, found = random.Random(len(anchors)).randrange, dict.fromkeys(anchors)
    hypotheses, work = up_to_hypotheses(statement), work or Work(math.inf)
    functions = convex_variables(statement)
    # The caller goes on to evaluate the whole statement at each point, so that is charged too.
    evaluating = work_to_evaluate(hypotheses) + work_to_evaluate(statement)
    with suppress(RanOut):
        for _ in range(count):
            if len(found) >= most:
                break
            work.spend(evaluating)
            point = draw_allowed(hypotheses, domains, list(found), choose, functions, work)
            if point is not None:
                found[point] = None
    return list(found)
