"""Making a counterexample easy to read: small denominators, and the same failure."""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction

from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import Statement
from qifproof.provers.sampling.points import Point, failed_obligation, solve_equalities

_DENOMINATORS = (*range(1, 13), 16, 20, 25, 32, 50, 100, 1000, 10**4, 10**6, 10**9, 10**15)
_STARTS = 4


def complexity(point: Sequence[Fraction]) -> tuple[int, int]:
    denominators = [value.denominator for value in point]
    return max(denominators, default=1), sum(denominators) + sum(abs(v.numerator) for v in point)


def simplest(
    statement: Statement, domains: Sequence[Domain], step: int, failing: Sequence[Point]
) -> Point:
    """The simplest point found, near these, that fails the same step."""
    blocks, choose = list(blocks_of(domains)), random.Random(0).randrange
    starts = sorted(failing, key=complexity)[:_STARTS]
    best = starts[0]

    def offer(candidate: Point) -> None:
        nonlocal best
        simpler = complexity(candidate) < complexity(best)
        if simpler and failed_obligation(statement, candidate) == step:
            best = candidate

    for denominator in _DENOMINATORS:
        if denominator <= complexity(best)[0]:
            for start in starts:
                offer(rounded(start, blocks, denominator, least=1))
                offer(candidate := rounded(start, blocks, denominator))
            offer(solve_equalities(statement, candidate, choose))
    for block in blocks:
        for denominator in _DENOMINATORS:
            offer(rounded(best, [block], denominator))
            offer(rounded(best, [block], denominator, least=1))
    return best


def blocks_of(domains: Sequence[Domain]) -> Iterator[tuple[list[int], bool]]:
    """The positions that are rounded together, and whether they sum to 1."""
    start = 0
    for domain in domains:
        runs = domain.simplices or [range(index, index + 1) for index in range(domain.count)]
        yield from (([start + index for index in run], bool(domain.simplices)) for run in runs)
        start += domain.count


def rounded(
    point: Point, blocks: Sequence[tuple[list[int], bool]], denominator: int, least: int = 0
) -> Point:
    """A probability that is not 0 keeps at least `least` parts."""
    entries = list(point)
    for positions, sums_to_one in blocks:
        for position in positions:
            parts = round(point[position] * denominator)
            kept = sums_to_one and point[position]
            entries[position] = Fraction(max(parts, least) if kept else parts, denominator)
        if sums_to_one:
            largest = max(positions, key=point.__getitem__)
            entries[largest] += 1 - sum(entries[position] for position in positions)
    return tuple(entries)
