"""Points at which a claim with quantifiers may fail, or may meet its hypotheses."""

import itertools
import math
import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from qifproof.checker.points import read_point
from qifproof.errors import QifproofError
from qifproof.expansion.forms import FALSE, is_plain
from qifproof.expansion.parts import Part
from qifproof.expansion.sequents import Input, restating, whole_claim
from qifproof.kernel.parts import flat
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.quantifiers import STAND_IN
from qifproof.lemmas.size_names import sizes_of
from qifproof.lemmas.tracing import Trace, trace_once
from qifproof.logic.expressions import value_if_constant
from qifproof.logic.reals import Undecided
from qifproof.provers.quantifiers.screening import Seen, inputs_of, seen_at
from qifproof.provers.sampling.points import draw
from qifproof.provers.sampling.testing import outcome_of
from qifproof.provers.work import RanOut, Work

MOST_ENTRIES_OF_A_POWER = 1024
_MOST_WHOLE_VALUES, _USUAL_WHOLE_VALUES = 2_000, 40


def drawn(traced: Trace, work: Work) -> Iterator[Input]:
    """Inputs that meet those of its hypotheses that have no quantifier and no power."""
    root = whole_claim(traced)
    assumed = [e for e in root.pending if e.kind == "assume" and is_plain(e.condition)]  # type: ignore[arg-type]
    own = {each.name for each in root.variables}
    steps = [e for e in assumed if Part(root, [e]).variables.keys() <= own]
    part = Part(root, [*steps, replace(root.pending[-1], condition=FALSE)])
    if sampled := trace_once(part.claim("inputs")):
        with suppress(RanOut):
            for sizes, point in inputs_of(sampled, work):
                yield from input_of(traced, seen_at(part, sampled, sizes, point))


def example_of(part: Part, claim: Claim, data: Any) -> Seen:
    """The example in the certificate of a part."""
    return Seen(part, claim.at(data.get("sizes", ())).tables(read_point(data)))


def input_of(traced: Trace, seen: Seen) -> Iterator[Input]:
    """The values of the claim's own variables. A whole one is rounded, both ways."""
    domains, taken = traced.claim.domains, {t.name: t.value for t in seen.part.sequent.taken}
    options: list[Sequence[Sequence[Any]]] = []
    for name, domain in domains.items():
        value = seen.values.get(name)
        if domain.whole:
            value = value_if_constant(taken[name]) if value is None else value
            if not isinstance(value, Fraction):
                return
            ends = dict.fromkeys((math.floor(value), math.ceil(value)))
            options.append([[Fraction(end)] for end in ends])
        else:
            options.append([flat(value)])
    axes = sizes_of(domains, seen.values)
    sizes = tuple(len(axes[name]) for name in traced.claim.sizes)
    for choice in itertools.product(*options):
        entries = tuple(entry for own in choice for entry in own)
        if all(isinstance(entry, Fraction) for entry in entries):
            yield Input(sizes, entries)


def length(point: Input) -> int:
    """A key for sorting, with the easiest to read first."""
    return sum(1 + entry.denominator.bit_length() for entry in point.entries)


def by_rising_counts(
    traced: Trace, points: Sequence[Input], most: int = _MOST_WHOLE_VALUES
) -> Iterator[Input]:
    """The points with each value of their whole variables, the least first."""
    lows = [int(d.low or 0) for d in traced.claim.domains.values() if d.whole]
    if not lows:
        yield from points
        return
    reach = max([0, *(sum(_counts(traced, point)) - sum(lows) for point in points)])
    for total in range(min(most, max(_USUAL_WHOLE_VALUES, reach + 1))):
        raised = list(itertools.islice(_with_sum(len(lows), total), _USUAL_WHOLE_VALUES))
        each = (
            _with_counts(traced, point, [low + more for low, more in zip(lows, up, strict=True)])
            for up in raised
            for point in points
        )
        yield from (point for point in dict.fromkeys(each) if _has_room(traced, point))
    yield from (point for point in points if _has_room(traced, point))


def _with_sum(count: int, total: int) -> Iterator[tuple[int, ...]]:
    if count == 1:
        yield (total,)
    for first in range(total + 1) if count > 1 else ():
        yield from ((first, *rest) for rest in _with_sum(count - 1, total - first))


def _places(traced: Trace, point: Input) -> list[int]:
    domains = traced.claim.at(point.sizes).domains.values()
    starts = itertools.accumulate((domain.count for domain in domains), initial=0)
    return [start for start, domain in zip(starts, domains, strict=False) if domain.whole]


def _counts(traced: Trace, point: Input) -> list[int]:
    return [int(point.entries[place]) for place in _places(traced, point)]


def _with_counts(traced: Trace, point: Input, counts: Sequence[int]) -> Input:
    new = dict(zip(_places(traced, point), map(Fraction, counts), strict=True))
    return point._replace(entries=tuple(new.get(k, old) for k, old in enumerate(point.entries)))


def entries_in_powers(traced: Trace, point: Input) -> int:
    """About how many the largest has, at this point."""
    sizes = dict(zip(traced.claim.sizes, point.sizes, strict=True))
    most = max(_counts(traced, point), default=2)

    def count(size: int | str) -> int:
        if power := traced.variables.powers_of_axes.get(str(size)):
            copies = min(most + power.exponent.offset, MOST_ENTRIES_OF_A_POWER.bit_length())
            return int(max(2, math.prod(map(count, power.base.factors))) ** copies)
        return size if isinstance(size, int) else sizes.get(size, 2)

    powers = (each for each in traced.variables.each.values() if each.power)
    return max((math.prod(map(count, each.domain.factors)) for each in powers), default=1)


def _has_room(traced: Trace, point: Input) -> bool:
    return entries_in_powers(traced, point) <= MOST_ENTRIES_OF_A_POWER


def on_numbers(traced: Trace, point: Input) -> str | None:
    """What the lemma's function does there, as `outcome_of` says it; None if it cannot be run."""
    with suppress(Undecided):
        outcome = outcome_of(traced.claim, point.entries, point.sizes)
        return outcome if outcome in ("holds", "refuted", "undefined", "excluded") else None
    return None


def disagreement(traced: Trace, points: Iterable[Input]) -> str | None:
    """How the function differs from its trace, if each quantifier takes just one element."""

    def element(domain: Domain) -> Any:
        if domain.whole:
            return (domain.low or 0) + Fraction(1)
        return domain.build(draw([domain], random.Random(domain.count).randrange))

    token = STAND_IN.set(element)
    try:
        for point in points:
            direct = on_numbers(traced, point)
            if direct not in (None, "undefined") and (said := _by_the_trace(traced, point)):
                has_more = any(e.kind == "require" for e in traced.entries)
                if said != direct and not (direct == "refuted" and has_more):
                    at = ", ".join(map(str, point.entries))
                    return f'At {at} the function gives "{direct}", but its trace gives "{said}"'
    finally:
        STAND_IN.reset(token)
    return None


def _by_the_trace(traced: Trace, point: Input) -> str | None:
    again = restating(traced, traced.claim.at(point.sizes).arguments(point.entries))
    with suppress(Undecided, QifproofError):
        for entry in traced.entries:
            if entry.kind in ("assume", "conclusion") and not again.term(entry.condition):  # type: ignore[arg-type]
                return "excluded" if entry.kind == "assume" else "refuted"
        return "holds"
    return None
