"""The greatest value of a slot's objective, in floats, for each value of some parameters."""

import itertools
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from qifproof.checker.points import evaluate
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.logic.axes import fixed_axis
from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.functions.logarithm import logarithm
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.reals import Undecided
from qifproof.logic.terms import Term, as_term
from qifproof.logic.values import Values
from qifproof.notation.python import plain
from qifproof.provers.sampling.estimates import Floats, floats
from qifproof.provers.sampling.optimum import FAR, Landscape, Optimum
from qifproof.provers.sampling.points import Point, Sizes
from qifproof.repairs.hypotheses import defined
from qifproof.repairs.inquiry import Attempt, Inquiry
from qifproof.repairs.slots import NOTHING, Slot, levels_of, real_variables
from qifproof.verification.mutation.changes import NewDomain
from qifproof.verification.mutation.drafts import Draft

# A value for each parameter. For a level ε it is that of k = exp(ε), because the optimum tends to
# be rational where k is.
Setting = tuple[Fraction, ...]

# The values to try: as shares of a range, or as distances from its only end. The
# first seven are spread widely, as they often settle the formula.
_SHARES = [Fraction(k, 24) for k in (8, 18, 12, 6, 16, 23, 1, 20, 4, 9, 15, 3, 21, 10, 14, 2, 22)]
_DISTANCES = [Fraction(k, 4) for k in (8, 4, 2, 12, 32, 1, 60, 6, 16, 3, 10, 48, 5, 20, 24, 14, 40)]
_GROWING_SIZES, _MOST_VARIABLES = (2, 3, 4, 5, 6), 80
_HIGHEST_LEVEL = Fraction(10)
_WARM_STARTS, _DIFFERENT = 2, 1e-6


class Peak(NamedTuple):
    """`value` is that of the sharp bound there."""

    sizes: Sizes
    setting: Setting
    value: float
    optimum: Optimum
    landscape: Landscape


class Profile:
    def __init__(self, inquiry: Inquiry, slot: Slot, parameters: Sequence[str]) -> None:
        self.inquiry, self.slot, self.parameters = inquiry, slot, parameters
        self._claim = inquiry.traced.claim
        self.levels = [name for name in parameters if name in levels_of(inquiry.traced)]
        question = slot.asking(Formula("le", slot.objective, as_term(0)))
        self._statement = question.statement(slot.objective)
        self._peaks: dict[tuple[Sizes, Setting], Peak | None] = {}
        self._starts: dict[Sizes, list[Floats]] = {}
        if failing := inquiry.failing_point(inquiry.original):
            self._starts[failing[0]] = [_as_floats(failing[1])]

    def attempt(self, bound: Expression, *, lax: bool) -> Attempt:
        """The claim with this bound. Unless `lax`, a strict sign stays if it can."""
        draft = self.slot.filled(bound, lax=lax)
        if self.inquiry.original and self.slot.is_stated(bound, lax=lax):
            return Attempt(draft, self.inquiry.original)
        attempt = defined(self.inquiry, draft)
        return attempt if attempt.result or lax else self.attempt(bound, lax=True)

    def text(self, bound: Expression) -> str:
        return plain(self.inquiry.traced, bound)

    @property
    def variables(self) -> list[Expression]:
        """The terms whose values a setting has."""
        reals = real_variables(self.inquiry.traced)
        return [Term("exp", reals[n]) if n in self.levels else reals[n] for n in self.parameters]

    def arguments(self, setting: Setting) -> dict[str, Any]:
        """The exact value of each parameter."""
        pairs = zip(self.parameters, setting, strict=True)
        return {name: logarithm(value) if name in self.levels else value for name, value in pairs}

    def _in_a_setting(self, name: str, value: Fraction) -> Fraction:
        if name not in self.levels:
            return value
        within_reach = max(-_HIGHEST_LEVEL, min(value, _HIGHEST_LEVEL))
        return Fraction(math.exp(within_reach)).limit_denominator(10**6)

    def pinned(self, draft: Draft, sizes: Sizes, setting: Setting) -> Draft:
        """A domain has rational ends, so a level is only near its value."""
        draft = draft.at(dict(zip(self._claim.sizes, sizes, strict=False)))
        for name, exactly in self.arguments(setting).items():
            value = Fraction(float(exactly)) if name in self.levels else exactly
            draft = draft.plus(NewDomain("bound", name, Domain(None, (), value, value), ""))
        return draft

    def value_of(self, bound: Expression, peak: Peak) -> Any:
        """Exactly; or None where it is undefined."""
        axes = dict(zip(self._claim.sizes, map(fixed_axis, peak.sizes), strict=True))
        with suppress(ZeroDivisionError, Undecided):
            return Values(self.arguments(peak.setting), axes)[bound]

    def exact_points(self, peak: Peak) -> Iterator[tuple[Point, Any]]:
        """Rational inputs near the optimum, each with the bound that it calls for."""
        statement = at_sizes(self._statement, peak.sizes)
        fixed = self.arguments(peak.setting)
        for near in peak.landscape.exactly(peak.optimum.point):
            point = tuple(map(fixed.get, statement.variables, near))
            with suppress(Rejected, Undecided):
                values = evaluate(statement, point)
                *earlier, _, objective = (values[step.condition] for step in statement.steps)
                if all(earlier) and objective != NOTHING:
                    yield point, objective * self.slot.sign

    def peaks(self, count: int) -> list[Peak]:
        """At this many settings, each at the sizes that call for the loosest bound."""
        each = (self._highest(self._telling_sizes, setting) for setting in self._settings)
        return list(itertools.islice(filter(None, each), count))

    def peaks_by_size(self, count: int) -> list[Peak]:
        """With all the named sizes equal, as one more parameter."""
        sizes = [(size,) * len(self._claim.sizes) for size in _GROWING_SIZES]
        settings = self._settings if self.parameters else [()] * len(sizes)
        pairs = zip(itertools.cycle(sizes[: 3 if self.parameters else None]), settings)
        return list(itertools.islice(filter(None, itertools.starmap(self._peak, pairs)), count))

    @cached_property
    def grows(self) -> bool:
        """Whether each larger size seems to call for a looser bound."""
        if not (self._claim.sizes and (first := self.peaks(1))):
            return False
        count, setting = len(self._claim.sizes), first[0].setting
        each = (self._peak((size,) * count, setting) for size in _GROWING_SIZES[:3])
        pairs = itertools.pairwise(each)
        return all(a and b and b.optimum.value > a.optimum.value + _DIFFERENT for a, b in pairs)

    def learn(self, sizes: Sizes, point: Point) -> None:
        """From a counterexample to a guess: the search had missed that place."""
        variables = at_sizes(self._statement, sizes).variables
        setting = tuple(self._in_a_setting(n, point[variables.index(n)]) for n in self.parameters)
        self._starts.setdefault(sizes, []).append(_as_floats(point))
        if sizes not in self._telling_sizes:
            self._telling_sizes.append(sizes)
        if setting not in self._settings:
            self._settings.insert(min(2, len(self._settings)), setting)
        self.share(sizes)

    def share(self, *sizes: Sizes) -> None:
        """Let each peak try the places where the others were found."""
        for key, peak in list(self._peaks.items()):
            if peak and (not sizes or peak.sizes in sizes):
                starts = [peak.optimum.point, *self._starts[peak.sizes][-3 * _WARM_STARTS :]]
                if better := peak.landscape.highest(starts, effort=0 if sizes else 2):
                    self._peaks[key] = self._kept(peak.sizes, peak.setting, better, peak.landscape)

    @cached_property
    def _settings(self) -> list[Setting]:
        each = [self._values_for(name) for name in self.parameters]
        # Each list is read at another pace, so that the pairs lie on no simple curve.
        places = range(len(_SHARES) if each else 1)
        return [
            tuple(v[(k * (1 + 4 * n) + n) % len(v)] for n, v in enumerate(each)) for k in places
        ]

    def _values_for(self, name: str) -> list[Fraction]:
        """Inside the range that the hypotheses leave it."""
        ends = (self._end(name, sign) for sign in (-1, 1))
        low, high = (None if end is None else self._in_a_setting(name, end) for end in ends)
        if name in self.levels and low is None:
            low = Fraction(0)
        if low is not None and high is not None:
            return [low + share * (high - low) for share in _SHARES]
        if low is not None:
            return [low + distance for distance in _DISTANCES]
        if high is not None:
            return [high - distance for distance in _DISTANCES]
        return [distance * (-1) ** k for k, distance in enumerate(_DISTANCES)]

    def _end(self, name: str, sign: int) -> Fraction | None:
        domain, variable = self._claim.domains[name], real_variables(self.inquiry.traced)[name]
        draft = self.slot.asking(Formula("and"))
        if any(entry.kind == "assume" for entry in draft.entries):
            sizes = next(iter(self.inquiry.points), (2,) * len(self._claim.sizes))
            statement = at_sizes(draft.statement(variable * sign), sizes)
            domains = self.inquiry.traced.domains_at(sizes)
            if (found := Landscape(statement, domains).highest()) and found.value < FAR / 2:
                return Fraction(found.value * sign).limit_denominator(1000)
        return domain.high if sign > 0 else domain.low

    @cached_property
    def _telling_sizes(self) -> list[Sizes]:
        """The first of some small ones that calls for the loosest bound."""
        known = list(self.inquiry.points) or [(2,) * len(self._claim.sizes)]
        square = [sizes for sizes in known if len(set(sizes)) < 2]
        tried = list(dict.fromkeys([*(square or known[:3]), *self._starts]))
        found = (self._highest(tried, setting) for setting in self._settings[:3])
        return [next((peak.sizes for peak in found if peak), tried[0])]

    def _highest(self, sizes: Sequence[Sizes], setting: Setting) -> Peak | None:
        peaks = [peak for each in sizes if (peak := self._peak(each, setting))]
        top = max((peak.optimum.value for peak in peaks), default=0)
        near = (peak for peak in peaks if peak.optimum.value >= top - _DIFFERENT)
        return min(near, key=lambda peak: peak.optimum.value < top - 1e-10, default=None)

    def _peak(self, sizes: Sizes, setting: Setting) -> Peak | None:
        if (sizes, setting) not in self._peaks:
            self._peaks[sizes, setting] = None
            domains = list(self.pinned(self.inquiry.draft, sizes, setting).domains.values())
            with suppress(PastLimit):
                statement = at_sizes(self._statement, sizes)
                if not sizes or len(statement.variables) <= _MOST_VARIABLES:
                    landscape = Landscape(statement, domains, seed=len(self._peaks))
                    starts = self._starts.setdefault(sizes, [])[-_WARM_STARTS:]
                    found = landscape.highest(starts, effort=1 if self.parameters else 2)
                    if found and found.value > NOTHING / 2:
                        self._peaks[sizes, setting] = self._kept(sizes, setting, found, landscape)
        return self._peaks[sizes, setting]

    def _kept(self, sizes: Sizes, setting: Setting, found: Optimum, landscape: Landscape) -> Peak:
        self._starts[sizes].append(found.point)
        # A moderate level is already far out, by its exponential.
        values = zip(at_sizes(self._statement, sizes).variables, found.point, strict=True)
        free = levels_of(self.inquiry.traced).difference(self.levels)
        if any(abs(value) > _HIGHEST_LEVEL for name, value in values if name in free):
            found = found._replace(open=True)
        return Peak(sizes, setting, found.value * self.slot.sign, found, landscape)


def is_unbounded(peak: Peak) -> bool:
    return peak.optimum.open and peak.optimum.value > FAR / 2


def _as_floats(point: Point) -> Floats:
    return np.array(floats(point))
