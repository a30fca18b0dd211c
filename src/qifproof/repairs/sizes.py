"""The sizes up to which a claim about every size is proved, when it fails or is open beyond."""

import itertools
from collections.abc import Mapping
from typing import NamedTuple

from qifproof.provers.sampling.points import Sizes
from qifproof.repairs.inquiry import Attempt, Inquiry

# How far to go, by the number of named sizes. Each size is a claim of its own.
_LARGEST = {1: 6, 2: 4}
_LARGEST_OF_MANY, _MOST_CLAIMS, _SHARE = 3, 36, 1 / 2


class Box(NamedTuple):
    """The claim is proved where each of these sizes is in its range, whatever the others are."""

    ranges: Mapping[str, range]
    attempts: Mapping[Sizes, Attempt]


def proved_sizes(inquiry: Inquiry) -> Box | None:
    """None unless it reaches size 2, as most claims say nothing at size 1."""
    names = inquiry.traced.claim.sizes
    failing = {outcome.sizes for outcome in inquiry.outcomes(inquiry.draft) if outcome.failure}
    if found := inquiry.original.counterexample:
        failing.add(tuple(found.sizes.values()))
    for place, name in enumerate(names if failing and len(names) > 1 else ()):
        beyond = min(*(sizes[place] for sizes in failing), _LARGEST[1] + 1)
        if box := _grown(inquiry, (name,), 1, {(beyond,)}):
            return box
    return _grown(inquiry, names, 1, failing) or _grown(inquiry, names, 2, failing)


def _grown(inquiry: Inquiry, names: tuple[str, ...], least: int, failing: set[Sizes]) -> Box | None:
    attempts: dict[Sizes, Attempt] = {}

    def holds(tops: Sizes) -> bool:
        inside = list(itertools.product(*(range(least, top + 1) for top in tops)))
        if len(inside) > _MOST_CLAIMS or not failing.isdisjoint(inside):
            return False
        drafts = [inquiry.draft.at(dict(zip(names, sizes, strict=True))) for sizes in inside]
        results = inquiry.verify(drafts, _SHARE)
        # A hypothesis about sizes may leave some with no input.
        if not all(result or result.verdict == "vacuous" for result in results):
            return False
        each = zip(inside, map(Attempt, drafts, results), strict=True)
        attempts.update((sizes, attempt) for sizes, attempt in each if attempt.result)
        return True

    tops, growing = (2,) * len(names), list(range(len(names)))
    if not holds(tops):
        return None
    while growing:
        place = growing.pop(0)
        wider = (*tops[:place], tops[place] + 1, *tops[place + 1 :])
        if wider[place] <= _LARGEST.get(len(names), _LARGEST_OF_MANY) and holds(wider):
            tops = wider
            growing.append(place)
    ranges = {name: range(least, top + 1) for name, top in zip(names, tops, strict=True)}
    return (
        Box(ranges, dict(sorted(attempts.items()))) if any(1 not in s for s in attempts) else None
    )
