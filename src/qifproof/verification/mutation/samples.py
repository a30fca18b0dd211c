"""Points that meet a claim's hypotheses, and what they show of a change to it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Any

from qifproof.expansion.sequents import Input, Unfit
from qifproof.kernel.parts import flat
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.restating import Restating
from qifproof.lemmas.tracing import Trace
from qifproof.lemmas.variables import Variable
from qifproof.logic.expressions import Expression, parts_first
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.reals import Undecided, sign
from qifproof.provers.quantifiers import inputs
from qifproof.provers.sampling.points import Point, Sizes, draw, sample
from qifproof.provers.work import Work
from qifproof.verification.mutation.changes import opened
from qifproof.verification.mutation.rerunning import bound_variables, values_at, with_elements

_DRAWS, _SAMPLES = 400, 40
_SAMPLED_SIZES = (2, 3)
# For a claim with quantifiers: the work for its draws, and how far a whole variable goes.
_SECONDS, _COUNTS = 1, 4
_MOST_ENTRIES_OF_A_POWER, _MOST_ENTRIES_AT_A_FAILURE = 32, 256


def sampled(traced: Trace) -> Iterator[tuple[Sizes, Point]]:
    """Each with its sizes. It need not meet a hypothesis that has a quantifier or a power."""
    if traced.is_quantified:
        yield from _with_quantifiers(traced)
        return
    for sizes in dict.fromkeys((size,) * len(traced.claim.sizes) for size in _SAMPLED_SIZES):
        with suppress(PastLimit):
            statement, domains = at_sizes(traced.statement, sizes), traced.domains_at(sizes)
            for point in sample(statement, domains, _DRAWS)[:_SAMPLES]:
                yield sizes, point


def _with_quantifiers(traced: Trace) -> Iterator[tuple[Sizes, Point]]:
    with suppress(Unfit):
        drawn = list(dict.fromkeys(inputs.drawn(traced, Work.worth(_SECONDS))))
        spread = drawn[:: max(1, len(drawn) // _SAMPLES)]
        each = dict.fromkeys(inputs.by_rising_counts(traced, spread, _COUNTS))
        small = (p for p in each if inputs.entries_in_powers(traced, p) <= _MOST_ENTRIES_OF_A_POWER)
        yield from islice(small, _COUNTS * _SAMPLES)


def with_counts(
    traced: Trace, sizes: Sizes, point: Point, counts: Mapping[str, Any]
) -> Iterator[Point]:
    """The point with these values of its whole variables, unless its powers are then too large."""
    claim = traced.claim.at(sizes)
    tables = claim.tables(point)
    tables |= {name: counts[name] for name, domain in claim.domains.items() if domain.whole}
    raised = tuple(entry for table in tables.values() for entry in flat(table))
    if inputs.entries_in_powers(traced, Input(sizes, raised)) <= _MOST_ENTRIES_AT_A_FAILURE:
        yield raised


def values_on(traced: Trace, sizes: Sizes, point: Point) -> Restating:
    """At this point, and with some element for each variable that a quantifier binds."""
    choose = random.Random(repr(point)).randrange

    def element(_: Variable, domain: Domain) -> Any:
        if domain.whole:
            return (domain.low or 0) + Fraction(choose(2))
        return domain.build(draw([domain], choose))

    values = values_at(traced, traced.claim.at(sizes).arguments(point))
    return with_elements(values, bound_variables(traced), element)


def only_eases(
    before: Expression, after: Expression, role: int, samples: Sequence[Restating]
) -> bool:
    """A looser bound survives as a matter of course. Samples tell which way a change goes."""
    direction = role * {"le": 1, "lt": 1, "ge": -1, "gt": -1}.get(before.op, 0)
    free = [part for part in parts_first(before) if id(part) in before.free]
    shifts, choose = [], random.Random(0).randrange
    comparisons = opened(before), opened(after)
    for point in samples if direction else ():
        values = point.at_indices(free, [choose(len(point.axis(index.value))) for index in free])
        with suppress(Undecided):
            old, new = (values.term(c.args[1]) - values.term(c.args[0]) for c in comparisons)
            shifts.append(sign(new - old) * direction)
    return any(shifts) and all(shift >= 0 for shift in shifts)
