"""The field's extreme cases, and the families of points that run between them.

A variable starts at one extreme case and goes some way towards another. From the identity, that
gives symmetric, erasure and Z channels; from a null channel, randomized response near k = 1; from
an earlier variable, two laws that nearly agree. A second step can add a tiny probability.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from qifproof.lemmas.domains import Domain
from qifproof.provers.sampling.estimates import floats
from qifproof.provers.sampling.kinks import entries_of, plainest
from qifproof.provers.sampling.points import Point

# A plan says how a point is made. It has a row for each domain, with these whole numbers in it.
START, TARGET, STEP, SECOND_TARGET, SECOND_STEP, IS_FAR, IS_TIGHT = FIELDS = range(7)
Plans = Any  # an array of plans

# The lengths of a step, as shares of the way. One that `IS_FAR` has the reciprocal length.
_COARSE = (Fraction(0), *(Fraction(1, n) for n in (2, 3, 4, 5, 10, 20, 50)))
_DIGITS_FOR_FLOATS, _FURTHER_DIGITS = (2, 3, 4, 5, 6, 9), (13, 20, 30, 45, 70, 100, 150, 220)
LENGTHS = (*_COARSE, *(Fraction(1, 10**n) for n in (*_DIGITS_FOR_FLOATS, *_FURTHER_DIGITS)))
# Positions in LENGTHS: the first that counts as small, and the first that floats cannot follow.
FIRST_SMALL = len(_COARSE)
_FIRST_TOO_SMALL = FIRST_SMALL + len(_DIGITS_FOR_FLOATS)

_CHANCE_OF_A_STEP, _CHANCE_OF_A_SECOND_STEP = 2 / 3, 1 / 4
_CHANCE_OF_A_FAR_STEP, _CHANCE_OF_TIGHTNESS = 1 / 3, 2 / 3
_CHANCE_OF_THE_FIRST_CASE = 1 / 4


def extreme_cases(domain: Domain) -> list[Point]:
    """Values of one variable, which may lie on an excluded bound. A table's first is uniform."""
    if not domain.sizes:
        return [(value,) for value in _landmarks(domain)]
    if domain.interval:
        places = _landmarks(Domain(None, (), *domain.interval))
        return [entries_of(lines) for lines in plainest(places)]
    length = domain.shape[-1]
    patterns = [pattern.ravel().tolist() for pattern in _patterns(domain.count // length, length)]
    if not domain.simplices:
        low, high, *_ = _landmarks(domain) * 2
        return list({tuple(high if on else low for on in each): None for each in patterns})
    cases: dict[Point, None] = {}
    for pattern in patterns:
        rows = [[pattern[place] for place in run] for run in domain.simplices]
        if all(map(any, rows)):
            cases[tuple(Fraction(on, sum(row)) for row in rows for on in row)] = None
    return list(cases)


def _landmarks(domain: Domain) -> list[Fraction]:
    """The ends of its interval, with a point nearby for a missing one; then 0 and 1 if inside."""
    low, high = domain.low, domain.high
    if low is not None:
        ends = [low, low + 1 if high is None else high]
    else:
        ends = [Fraction(0), Fraction(1), Fraction(-1)] if high is None else [high, high - 1]
    inside = [n for n in (0, 1) if (low is None or low < n) and (high is None or n < high)]
    return list(dict.fromkeys([*ends, *map(Fraction, inside)]))


def _patterns(height: int, length: int) -> Iterator[Any]:
    """Matrices of truth values: where an extreme table is not 0."""
    row, column = np.indices((height, length))
    last, is_left = length - 1, 2 * column < length
    # Equal rows: uniform laws, point masses, disjoint supports, and null channels.
    yield column >= 0
    yield from (column == place for place in (0, 1, last))
    yield from (column != 0, column != last, column < 2, is_left, ~is_left)
    if height == 1:
        return
    # The identity, also with the last output kept for erasures; a shift; and always lying.
    yield from (column == row % length, column == row % max(last, 1))
    yield from (column == (row + 1) % length, column != row % length)
    # One bit of the secret, and one secret that is told from the others.
    yield from (column == row % 2, column == np.minimum(row, 1), is_left == (row % 2 == 0))
    yield from ((row > 0) | (column == 0), (row == 0) | (column == 0))
    # For joints and gains: one row, one entry, and none.
    yield from (row == 0, (row == 0) & (column == 0), column < 0)


class Families:
    """Draws plans, and makes their points: in floats, or else `exact`, in arrays of fractions.

    A start or a target is the number of an extreme case. The numbers after those stand for the
    earlier variables of the same kind and shape.
    """

    def __init__(self, domains: Sequence[Domain]) -> None:
        self.domains = domains
        cases = [extreme_cases(domain) for domain in domains]
        self._cases = {
            True: [np.array(each, dtype=object) for each in cases],
            False: [np.array([floats(case) for case in each]) for each in cases],
        }
        self._lengths = {True: np.array(LENGTHS, dtype=object), False: np.array(floats(LENGTHS))}
        kinds = [(domain.kind, domain.sizes) for domain in domains]
        self._alike = [
            [earlier for earlier in range(place) if kinds[earlier] == kind and domains[place].sizes]
            for place, kind in enumerate(kinds)
        ]
        self._options = np.array([len(a) + len(b) for a, b in zip(cases, self._alike, strict=True)])
        self.is_unbounded = np.array([not d.simplices and None in (d.low, d.high) for d in domains])

    def drawn(self, count: int, random: np.random.Generator) -> Plans:
        shape = count, len(self.domains)

        def happens(chance: float) -> Any:
            return random.random(shape) < chance

        plans = np.zeros((*shape, len(FIELDS)), dtype=int)
        for field in START, TARGET, SECOND_TARGET:
            chosen = random.integers(self._options, size=shape)
            plans[..., field] = np.where(happens(_CHANCE_OF_THE_FIRST_CASE), 0, chosen)
        for field, chance in (STEP, _CHANCE_OF_A_STEP), (SECOND_STEP, _CHANCE_OF_A_SECOND_STEP):
            plans[..., field] = random.integers(1, _FIRST_TOO_SMALL, shape) * happens(chance)
        plans[..., SECOND_STEP] *= [bool(domain.sizes) for domain in self.domains]
        plans[..., IS_FAR] = happens(_CHANCE_OF_A_FAR_STEP) & self.is_unbounded
        plans[..., IS_TIGHT] = happens(_CHANCE_OF_TIGHTNESS)
        return plans

    def lengths(self, plans: Plans, *, exact: bool) -> Any:
        """That of each variable's first step."""
        lengths = self._lengths[exact][plans[..., STEP]]
        is_far = (plans[..., IS_FAR] > 0) & (plans[..., STEP] > 0)
        lengths[is_far] = 1 / lengths[is_far]
        return lengths

    def points(self, plans: Plans, lengths: Any, *, exact: bool) -> Any:
        """A row for each plan, with first steps of these lengths. It is affine in each length."""
        values: list[Any] = []
        for place in range(len(self.domains)):
            start, target, second_target = (
                self._chosen(place, plans[:, place, field], values, exact)
                for field in (START, TARGET, SECOND_TARGET)
            )
            value = start + lengths[:, place, None] * (target - start)
            second_length = self._lengths[exact][plans[:, place, SECOND_STEP], None]
            values.append(value + second_length * (second_target - value))
        return np.hstack(values)

    def _chosen(self, place: int, numbers: Any, earlier: Sequence[Any], exact: bool) -> Any:
        cases = self._cases[exact][place]
        chosen = cases[np.minimum(numbers, len(cases) - 1)]
        for number, other in enumerate(self._alike[place], len(cases)):
            chosen[numbers == number] = earlier[other][numbers == number]
        return chosen
