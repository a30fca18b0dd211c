"""A quick test of a part on a few inputs, before any prover is given it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from qifproof.checker.points import first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.expansion.parts import Part
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.tracing import Trace, trace_once
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import HYPOTHESES, mentions
from qifproof.provers.sampling.points import (
    Point,
    Sizes,
    is_allowed,
    sample,
    uniform_point,
    work_to_evaluate,
)
from qifproof.provers.work import Work

_FIRST_DRAWS, _DRAWS, _FAR = 5, 14, 10_000
_WORK_TO_TRACE_A_NODE, _SECONDS_AT_A_SIZE = 150, 0.1


class Seen(NamedTuple):
    """An input of a part: a value for each of its variables, by name."""

    part: Part
    values: dict[str, Any]


class Screened(NamedTuple):
    """A part that `passes` has no known failure. It is `usable` if it could be traced."""

    digest: str = ""
    passes: bool = False
    has_example: bool = False
    failure: Seen | None = None


def screen(part: Part, work: Work) -> Screened:
    traced = trace_once(part.claim("part"))
    if traced is None:
        return Screened()
    statement, has_example = traced.statement, False
    work.spend(_WORK_TO_TRACE_A_NODE * len(statement.nodes))
    for sizes, point in inputs_of(traced, work):
        try:
            failed = first_failure(at_sizes(statement, sizes), point)
        except (Rejected, Undecided):
            if not statement.variables:
                return Screened(statement.digest)
            continue
        if failed is None:
            has_example |= 1 not in sizes
        elif statement.steps[failed].kind not in HYPOTHESES:
            return Screened(statement.digest, failure=seen_at(part, traced, sizes, point))
    return Screened(statement.digest, True, has_example)


def seen_at(part: Part, traced: Trace, sizes: Sizes, point: Sequence[Fraction]) -> Seen:
    return Seen(part, traced.claim.at(sizes).tables(point))


def inputs_of(traced: Trace, work: Work) -> Iterator[tuple[Sizes, Point]]:
    """Some that meet its hypotheses, the likeliest to fail first."""
    if not traced.statement.variables:
        yield (), ()
        return
    count = len(traced.statement.sizes)
    mixed = (tuple(2 + (place + shift) % 2 for place in range(count)) for shift in (0, 1))
    each = list(dict.fromkeys([(2,) * count, *mixed, (3,) * count, (1,) * count]))
    known: dict[Sizes, list[Point]] = {}
    rounds = [(each[0], _FIRST_DRAWS), *((sizes, _DRAWS) for sizes in each)]
    for sizes, draws in rounds + [(each[0], 3 * _DRAWS)] * (not count):
        with suppress(PastLimit, Rejected):
            statement, domains = at_sizes(traced.statement, sizes), traced.domains_at(sizes)
            work.spend(work_to_evaluate(statement) * draws)
            if sizes not in known:
                uniform = uniform_point(domains)
                known[sizes] = [uniform] if is_allowed(statement, uniform) else []
                yield from ((sizes, point) for point in known[sizes])
            before = len(known[sizes])
            own = Work.worth(_SECONDS_AT_A_SIZE)
            known[sizes] = sample(statement, domains, draws, known[sizes], own)
            yield from ((sizes, point) for point in known[sizes][before:])
            if before and sizes == each[0]:
                is_rational = not mentions(statement, *IRRATIONAL)
                drawn = known[sizes][1:_FIRST_DRAWS]
                others = [*_with_plain_values(domains, drawn)]
                others += [_far_out(domains, point) for point in drawn if is_rational]
                new = (point for point in dict.fromkeys(others) if point not in known[sizes])
                yield from ((sizes, point) for point in new if is_allowed(statement, point))


def _with_plain_values(domains: Sequence[Domain], points: Sequence[Point]) -> Iterator[Point]:
    """With each number at its least, and one table uniform. Bounds tend to be tight there."""
    uniform = uniform_point(domains)
    owners = [place for place, domain in enumerate(domains) for _ in range(domain.count)]
    least = [None if d.kind or d.exclusive else d.low for d in domains]
    for point, table in product(points, range(len(domains))):
        entries = (
            uniform[k] if owner == table and domains[owner].kind else point[k]
            for k, owner in enumerate(owners)
        )
        lows = (least[owner] for owner in owners)
        yield tuple(entry if low is None else low for entry, low in zip(entries, lows, strict=True))


def _far_out(domains: Sequence[Domain], point: Point) -> Point:
    """The draws stay small, and would take any large constant for a bound."""
    is_free = (
        not d.sums_to_one and None in (d.low, d.high) for d in domains for _ in range(d.count)
    )
    return tuple(
        entry * _FAR if free else entry for entry, free in zip(point, is_free, strict=True)
    )
