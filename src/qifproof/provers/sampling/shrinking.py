"""Making a counterexample easy to read: small denominators, and the same failure."""

import math
import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, combinations
from typing import NamedTuple

from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import Statement
from qifproof.provers.sampling.kinks import Line, convex_variables, plainest
from qifproof.provers.sampling.points import Point, failed_obligation, solve_equalities

_DENOMINATORS = (*range(1, 13), 16, 20, 25, 32, 50, 100, 1000, 10**4, 10**6, 10**9, 10**15)
_STARTS = 4
# A plain convex function bends at one of so many places, or has whole numbers up to this.
_PLACES, _SHORT = 8, 100


class Complexity(NamedTuple):
    """The order in which points count as simpler. `total` is of numerators and denominators."""

    largest_denominator: int
    total: int


class _Block(NamedTuple):
    """Variables that are rounded together."""

    positions: list[int]
    sums_to_one: bool


def complexity(point: Sequence[Fraction]) -> Complexity:
    denominators = [value.denominator for value in point]
    total = sum(denominators) + sum(abs(value.numerator) for value in point)
    return Complexity(max(denominators, default=1), total)


def simplest(
    statement: Statement, domains: Sequence[Domain], step: int, failing: Sequence[Point]
) -> Point:
    """The simplest point found, near these, that fails the same step."""
    best = _with_short_numbers(statement, domains, step, failing)
    if (plainer := _with_plain_functions(statement, step, best)) == best:
        return best
    # With a plainer function, shorter numbers may do. Those in turn move its kinks.
    shorter = _with_short_numbers(statement, domains, step, [plainer])
    return _with_plain_functions(statement, step, shorter)


def _with_plain_functions(statement: Statement, step: int, point: Point) -> Point:
    for function in convex_variables(statement):
        places = sorted(function.places(point), key=lambda place: complexity([place]))
        own = sorted(set(function.lines(point)))
        fewer = (part for count in range(len(own)) for part in combinations(own, count + 1))
        each = chain(plainest(places[:_PLACES]), chain.from_iterable(map(_whole_first, fewer)))
        candidates = (function.with_lines(point, lines) for lines in each)
        point = next((c for c in candidates if failed_obligation(statement, c) == step), point)
    return point


def _whole_first(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """Their least multiple with whole slopes and intercepts, if that is short; then themselves."""
    entries = list(chain(*lines))
    common = math.gcd(*(entry.numerator for entry in entries)) or 1
    factor = Fraction(math.lcm(*(entry.denominator for entry in entries)), common)
    whole = [(slope * factor, intercept * factor) for slope, intercept in lines]
    return [whole, lines] if factor * max(map(abs, entries)) <= _SHORT else [lines]


def _with_short_numbers(
    statement: Statement, domains: Sequence[Domain], step: int, failing: Sequence[Point]
) -> Point:
    blocks, choose = list(_blocks_of(domains)), random.Random(0).randrange
    starts = sorted(failing, key=complexity)[:_STARTS]
    best = starts[0]

    def offer(candidate: Point) -> None:
        nonlocal best
        simpler = complexity(candidate) < complexity(best)
        if simpler and failed_obligation(statement, candidate) == step:
            best = candidate

    for denominator in _DENOMINATORS:
        if denominator <= complexity(best).largest_denominator:
            for start in starts:
                offer(_rounded(start, blocks, denominator, keep_support=True))
                candidate = _rounded(start, blocks, denominator)
                offer(candidate)
            # Solving is slow, so only the last candidate has its equations restored.
            offer(solve_equalities(statement, candidate, choose))
    for block in blocks:
        for denominator in _DENOMINATORS:
            offer(_rounded(best, [block], denominator))
            offer(_rounded(best, [block], denominator, keep_support=True))
    return best


def _blocks_of(domains: Sequence[Domain]) -> Iterator[_Block]:
    """Each distribution, and each variable that is in none."""
    start = 0
    for domain in domains:
        if domain.simplices:
            yield from (_Block([start + k for k in run], True) for run in domain.simplices)
        else:
            yield from (_Block([start + k], False) for k in range(domain.count))
        start += domain.count


def _rounded(
    point: Point, blocks: Sequence[_Block], denominator: int, *, keep_support: bool = False
) -> Point:
    """With `keep_support`, a positive probability is not rounded down to 0."""
    entries = list(point)
    for positions, sums_to_one in blocks:
        for position in positions:
            numerator = round(point[position] * denominator)
            if sums_to_one and point[position]:
                numerator = max(numerator, 1 if keep_support else 0)
            entries[position] = Fraction(numerator, denominator)
        if sums_to_one:
            largest = max(positions, key=lambda position: point[position])
            entries[largest] += 1 - sum(entries[position] for position in positions)
    return tuple(entries)
