"""Drawing exact points that meet a claim's hypotheses. Zeros, ties and boundaries are favoured."""

import math
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain

from qifproof.checker.points import evaluate, first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import HYPOTHESES, Node, Statement, beneath, mentions
from qifproof.provers.work import RanOut, Work

Point = tuple[Fraction, ...]
Sizes = tuple[int, ...]  # a number for each named size of a claim, so () if it has none
Choose = Callable[[int], int]  # an integer below the bound; 0 is the simplest choice

GRAINS = (2, 3, 4, 6, 12, 60, 1000)
_UNBOUNDED_REACH = (1, 2, 4, 10)
_FINEST = 10**9 + 7
# In units of work. Equations that take more than the last to solve are seldom linear.
_AN_OPERAND, _AN_ENTRY, _MOST_TO_SOLVE = 2, 4, 100_000
_IRRATIONAL_OPERATION = 100
_BITS_AT_NO_COST = 256


def draw(domains: Sequence[Domain], choose: Choose) -> Point:
    """A point of the domains. Coarse grains make zeros and ties common."""
    grain = GRAINS[choose(len(GRAINS))]
    entries: list[Fraction] = []
    for domain in domains:
        margin = int(domain.exclusive)
        for run in domain.simplices:
            weights = [margin + choose(grain) for _ in run]
            if len(run) > 4 and not margin and choose(3) == 2:
                # Bounds tend to be tight on a few equal entries, which a large table rarely draws.
                few = {choose(len(run)) for _ in range(2 + choose(len(run) // 2))}
                weights = [int(index in few) for index in range(len(run))]
            if not any(weights):
                weights[choose(len(run))] = 1
            entries += [Fraction(weight, sum(weights)) for weight in weights]
        if not domain.simplices:
            reach = _UNBOUNDED_REACH[choose(len(_UNBOUNDED_REACH))]
            steps = (margin + choose(grain + 1 - 2 * margin) for _ in range(domain.count))
            entries += [_along(domain, Fraction(step, grain), reach) for step in steps]
    return tuple(entries)


def uniform_point(domains: Sequence[Domain]) -> Point:
    """A point at which the entries of each table are all equal."""
    # Each choice is the second option, where there is one: the first would give zeros.
    return draw(domains, lambda bound: min(1, bound - 1))


def draw_generic(domains: Sequence[Domain], source: random.Random) -> Point:
    """A point inside the domains, so fine that it meets no equation by chance."""
    entries: list[Fraction] = []
    for domain in domains:
        shares = [Fraction(source.randrange(1, _FINEST), _FINEST) for _ in range(domain.count)]
        for run in domain.simplices:
            total = sum(shares[index] for index in run)
            entries += [shares[index] / total for index in run]
        if not domain.simplices:
            entries += [_along(domain, share, source.choice(_UNBOUNDED_REACH)) for share in shares]
    return tuple(entries)


def _along(domain: Domain, share: Fraction, reach: int) -> Fraction:
    if domain.low is not None:
        return domain.low + share * (reach if domain.high is None else domain.high - domain.low)
    if domain.high is not None:
        return domain.high - share * reach
    return (2 * share - 1) * reach


def work_to_evaluate(statement: Statement) -> int:
    """At one point, with short numbers."""
    irrational = sum(node.op in IRRATIONAL for node in statement.nodes)
    operands = sum(1 + len(node.args) for node in statement.nodes)
    return _AN_OPERAND * operands + _IRRATIONAL_OPERATION * irrational


def is_allowed(statement: Statement, point: Sequence[Fraction]) -> bool:
    """The lemma is known not to stop at a hypothesis."""
    try:
        failed = first_failure(statement, point)
    except Undecided:
        return False
    return failed is None or statement.steps[failed].kind not in HYPOTHESES


def failed_obligation(statement: Statement, point: Sequence[Fraction]) -> int | None:
    """The one at which the lemma stops, if exact arithmetic can show that within its limits."""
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
    """Those of the equalities in which nothing is irrational."""
    equations, nodes = equations_of(statement), statement.nodes
    if mentions(statement, *IRRATIONAL):
        parts = ((sides, beneath(nodes, sides)) for sides in equations)
        equations = [
            sides for sides, own in parts if all(nodes[n].op not in IRRATIONAL for n in own)
        ]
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
        return _solved(statement, point, choose, Work(_MOST_TO_SOLVE, work))
    except RanOut:
        return point


def _solved(statement: Statement, point: Point, choose: Choose, work: Work) -> Point:
    residuals, evaluating = _residuals_of(statement), work_to_evaluate(statement)
    if not point or not any(missing := (start := residuals(point))):
        return point
    # Gaussian elimination on finite differences, taking a variable at a time until it suffices.
    basis: list[tuple[int, list[Fraction], list[Fraction]]] = []
    moved, order = list(point), list(range(len(point)))
    while order and any(missing):
        work.spend(evaluating)
        variable, nudge = order.pop(-1 - choose(len(order))), Fraction(1, 64)
        move = [nudge * (index == variable) for index in range(len(point))]
        effect = _plus(residuals(_plus(point, 1, move)), -1, start)
        for pivot, old_effect, old_move in basis:
            if times := -effect[pivot] / old_effect[pivot]:
                length = 1 + times.denominator.bit_length() // _BITS_AT_NO_COST
                work.spend(_AN_ENTRY * length * sum(map(bool, (*old_effect, *old_move))))
                effect, move = _plus(effect, times, old_effect), _plus(move, times, old_move)
        if any(effect):
            pivot = next(index for index, change in enumerate(effect) if change)
            basis.append((pivot, effect, move))
            times = -missing[pivot] / effect[pivot]
            missing, moved = _plus(missing, times, effect), _plus(moved, times, move)
    return tuple(moved)


def _across(statement: Statement, anchor: Point, towards: Point) -> Point | None:
    """Where the line from a solution meets a quadratic equality again, which is rational."""
    residuals, step = _residuals_of(statement), _plus(towards, -1, anchor)
    for forth, back in zip(*(residuals(_plus(anchor, t, step)) for t in (1, -1)), strict=True):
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
    work: Work | None = None,
) -> Point | None:
    """A point that meets the hypotheses: as drawn, once solved for, or near known such points."""
    point = draw(domains, choose)
    if is_allowed(statement, point):
        return point
    if is_allowed(statement, solved := solve_equalities(statement, point, choose, work)):
        return solved
    if not anchors:
        return None
    anchor, other = (anchors[choose(len(anchors))] for _ in range(2))
    if (across := _across(statement, anchor, point)) and is_allowed(statement, across):
        return across
    far = Fraction(1 + choose(7), 8)
    for target, share in (point, far), (solved, far / 8), (other, far):
        between = tuple(_plus(anchor, share, _plus(target, -1, anchor)))
        if is_allowed(statement, between):
            return between
    return anchor


def sample(
    statement: Statement,
    domains: Sequence[Domain],
    count: int,
    anchors: Sequence[Point] = (),
    work: Work | None = None,
) -> list[Point]:
    """The distinct allowed points among `count` seeded draws, or as many as the work allows."""
    # Seeded by what is known, so that a second call draws other points.
    choose, found = random.Random(len(anchors)).randrange, dict.fromkeys(anchors)
    hypotheses, work = up_to_hypotheses(statement), work or Work(math.inf)
    # Whoever asks for a point goes on to evaluate the whole statement there.
    evaluating = work_to_evaluate(hypotheses) + work_to_evaluate(statement)
    with suppress(RanOut):
        for _ in range(count):
            work.spend(evaluating)
            if (point := draw_allowed(hypotheses, domains, list(found), choose, work)) is not None:
                found[point] = None
    return list(found)
