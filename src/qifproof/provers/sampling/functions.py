"""Counterexamples in which each random variable is a function of a few independent bits.

A candidate gives each variable a value for each of some equally likely seeds. Many candidates walk
at once, by making one variable a constant, a copy, a parity or a pair of others. The fewest seeds
are tried first, so what is found is small enough to read. Floats only suggest it.
"""

import itertools
import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from qifproof.lemmas.domains import Domain
from qifproof.lemmas.entropic import ONE, Constraint, Entropic, Formula, Other, Unknown, reading_of
from qifproof.lemmas.marginals import places_in
from qifproof.logic.instances import limit_passed
from qifproof.logic.statement import HYPOTHESES, Statement
from qifproof.provers.sampling.estimates import Estimator, Floats, floats, work_in_floats
from qifproof.provers.sampling.points import Point, Sizes, draw
from qifproof.provers.work import RanOut, Work

Values = NDArray[np.int64]  # by candidate, variable and seed
# For each candidate: how far it is from meeting the hypotheses, and the conclusion's margin.
Judge = Callable[[Values], tuple[Floats, Floats]]

# A seed has so many digits to this base.
_SEEDS = ((2, 1), (2, 2), (3, 1), (2, 3), (3, 2), (6, 1), (2, 4))
_WALKS, _STEPS_FOR_A_VARIABLE, _MOST_VALUES, _MOST_FOUND = 384, 5, 4, 8
_PENALTY, _TIE, _OPERATIONS_FOR_AN_ENTROPY = 3, 1e-9, 40


def _changed(values: Values, bounds: Values, base: int, chance: np.random.Generator) -> Values:
    """Each candidate with one variable made anew."""
    count, variables, seeds = values.shape
    rows, (changed, first, second) = np.arange(count), chance.integers(variables, size=(3, count))
    own, one, other = (values[rows, place] for place in (changed, first, second))
    forms = [_linear_form(count, seeds, base, chance) for _ in range(2)]
    at_one_seed = np.arange(seeds) == chance.integers(seeds, size=(count, 1))
    options = [
        np.zeros_like(own),
        forms[0],
        forms[0],
        forms[0] * base + forms[1],
        one,
        (one + other) % base,
        one * base + other,
        chance.integers(2, size=own.shape),
        np.where(at_one_seed, chance.integers(_MOST_VALUES, size=(count, 1)), own),
    ]
    result = values.copy()
    chosen = np.array(options)[chance.integers(len(options), size=count), rows]
    result[rows, changed] = chosen % bounds[changed, None]
    return result


def _linear_form(count: int, seeds: int, base: int, chance: np.random.Generator) -> Values:
    """For each candidate, a weighted sum of the seed's digits, such as the parity of some bits."""
    length = round(math.log(seeds, base))
    digits = np.arange(seeds) // base ** np.arange(length)[:, None] % base
    return np.asarray(chance.integers(base, size=(count, length)) @ digits % base)


def _failures(bounds: Sequence[int], judge: Judge) -> Iterator[list[tuple[int, Values]]]:
    """For each kind of seed, candidates that seem to fail, each with its walk. Simplest first."""
    chance, most = np.random.default_rng(0), np.array(bounds)
    # All but one of the variables may have to be independent, with the last their parity.
    for base, length in dict.fromkeys([*_SEEDS, (2, max(1, len(bounds) - 1))]):
        forms = (_linear_form(_WALKS, base**length, base, chance) % bound for bound in bounds)
        values = np.stack(list(forms), axis=1)
        violation, margin = judge(values)
        for _ in range(_STEPS_FOR_A_VARIABLE * len(bounds)):
            if (fails := (violation == 0) & (margin < 0)).any():
                plain = _plainest(values, fails, judge)
                found = [(int(walk), plain[walk]) for walk in np.flatnonzero(fails)]
                yield sorted(found, key=lambda each: _intricacy(each[1]))[:_MOST_FOUND]
                break
            trial = _changed(values, most, base, chance)
            new_violation, new_margin = judge(trial)
            before, after = margin + _PENALTY * violation, new_margin + _PENALTY * new_violation
            taken = (after <= before + _TIE) | ((new_violation == 0) & (new_margin < 0))
            values[taken] = trial[taken]
            violation[taken], margin[taken] = new_violation[taken], new_margin[taken]


def _plainest(values: Values, fails: Any, judge: Judge) -> Values:
    """With fewer values for each variable, wherever the claim then still fails."""
    for place in range(values.shape[1]):
        for simpler in values[:, place] % 2, 0:
            trial = values.copy()
            trial[:, place] = simpler
            violation, margin = judge(trial)
            taken = fails & (violation == 0) & (margin < 0)
            values = np.where(taken[:, None, None], trial, values)
    return values


def _intricacy(candidate: Values) -> tuple[int, int]:
    return len(set(map(tuple, candidate.T))), sum(len(set(row)) for row in candidate)


def _law(candidate: Values, shape: Sequence[int]) -> Point:
    counts = Counter(np.ravel_multi_index(tuple(candidate), tuple(shape)).tolist())
    return tuple(Fraction(counts[cell], candidate.shape[1]) for cell in range(math.prod(shape)))


def _shares(cells: Values, count: int) -> Floats:
    """For each candidate, the share of its seeds that fall in each of so many cells."""
    walks, seeds = cells.shape
    apart = cells + count * np.arange(walks)[:, None]
    counts = np.bincount(apart.ravel(), minlength=walks * count)
    return np.asarray(counts.reshape(walks, count) / seeds)


def failures_among_functions(
    statement: Statement, domains: Sequence[Domain], work: Work
) -> Iterator[Point]:
    """Of a statement of fixed size. Each walk has one draw of its other variables."""
    number = next(number for number, domain in enumerate(domains) if domain.labels)
    law, choose, estimator = domains[number], random.Random(0).randrange, Estimator(statement)
    before, after = (
        [draw(others, choose) for _ in range(_WALKS)]
        for others in (domains[:number], domains[number + 1 :])
    )
    left, right = (np.array(list(map(floats, drawn))) for drawn in (before, after))

    def judge(values: Values) -> tuple[Floats, Floats]:
        work.spend(estimator.work_at(_WALKS))
        cells: Any = np.ravel_multi_index(tuple(values.transpose(1, 0, 2)), law.shape)
        with np.errstate(all="ignore"):
            found = estimator.at(np.hstack([left, _shares(cells, law.count), right]))
        margin = np.nan_to_num(found.margins.min(axis=0))
        return found.violation, np.where(found.failing, np.minimum(margin, -_TIE), margin)

    with suppress(RanOut):
        for walk, candidate in itertools.chain.from_iterable(_failures(law.shape, judge)):
            yield *before[walk], *_law(candidate, law.shape), *after[walk]


def failures_of_entropies(
    statement: Statement, domains: Sequence[Domain], work: Work
) -> Iterator[tuple[Sizes, Point]]:
    """Of a statement about entropies alone. Those do not depend on the sizes, so it picks them."""
    reading = reading_of(statement, domains)
    if reading is None or len(domains) > 1:
        return
    assumed = [reading.formula(s.condition, True) for s in statement.steps if s.kind in HYPOTHESES]
    goal, shape = reading.formula(statement.steps[-1].condition, True), reading.marginals.shape
    if reading.unread or any(isinstance(each, Other) for each in reading.unknowns.values()):
        return

    def judge(values: Values) -> tuple[Floats, Floats]:
        margins = _Margins(reading, values, work)
        shortfalls = (np.minimum(margins.of(formula), 0) for formula in assumed)
        return -sum(shortfalls, np.zeros(_WALKS)), margins.of(goal)

    bounds = [size if isinstance(size, int) else _MOST_VALUES for size in shape]
    with suppress(RanOut):
        for _, found in itertools.chain.from_iterable(_failures(bounds, judge)):
            candidate = np.array([_renumbered(row) for row in found])
            sizes = _sizes_for(candidate[None], reading)
            at = [int(sizes[size][0]) if isinstance(size, str) else size for size in shape]
            if not limit_passed([at]):
                yield tuple(int(sizes[name][0]) for name in statement.sizes), _law(candidate, at)


def _renumbered(row: Values) -> list[int]:
    """With the values numbered in the order in which they first occur."""
    numbers: dict[int, int] = {}
    return [numbers.setdefault(value, len(numbers)) for value in row.tolist()]


def _sizes_for(values: Values, reading: Entropic) -> dict[str, Any]:
    """For each named size, the most values that a variable of that size has, by candidate."""
    ordered = np.sort(values, axis=2)
    counts = 1 + (ordered[..., 1:] != ordered[..., :-1]).sum(axis=2)
    shape = reading.marginals.shape
    return {
        name: counts[:, [size == name for size in shape]].max(axis=1)
        for name in reading.marginals.sizes
    }


class _Margins:
    """Of conditions on the entropies of some candidates. One is positive where it seems to hold."""

    def __init__(self, reading: Entropic, values: Values, work: Work) -> None:
        self._reading, self._values, self._work = reading, values, work
        self._value = cache(self._computed)

    def of(self, formula: Formula) -> Floats:
        if not isinstance(formula, Constraint):
            pick, empty = (np.minimum, 1.0) if formula.op == "and" else (np.maximum, -1.0)
            parts = list(map(self.of, formula.parts)) or [np.full(_WALKS, empty)]
            return reduce(pick, parts)
        value = self._linear(formula.form)
        margins = {">=": value + _TIE, ">": value - _TIE, "=": _TIE - abs(value)}
        return margins.get(formula.relation, abs(value) - _TIE)

    def _linear(self, form: Any) -> Floats:
        return sum((float(c) * self._value(u) for u, c in form.items()), np.zeros(_WALKS))

    def _computed(self, unknown: Unknown) -> Any:
        if isinstance(unknown, Other):
            op, args, _ = self._reading.marginals.table.nodes[unknown.node]
            parts = (self._linear(self._reading.linear(arg)) for arg in args)
            return reduce(np.maximum if op == "max" else np.minimum, parts)
        if not isinstance(unknown, int):
            sizes = _sizes_for(self._values, self._reading)
            return np.log(unknown.fixed * math.prod(sizes[name] for name in unknown.names))
        return 1.0 if unknown == ONE else self._entropy(unknown)

    def _entropy(self, variables: int) -> Floats:
        values = self._values[:, list(places_in(variables))]
        walks, count, seeds = values.shape
        self._work.spend(work_in_floats(_OPERATIONS_FOR_AN_ENTROPY + count, walks * seeds))
        weights = (values.max() + 1) ** np.arange(count)
        outcomes = np.sort((values * weights[:, None]).sum(axis=1), axis=1)
        ranks = np.cumsum(np.diff(outcomes, axis=1, prepend=outcomes[:, :1]) > 0, 1, np.int64)
        shares = _shares(ranks, seeds)
        return np.asarray(-(shares * np.log(np.where(shares > 0, shares, 1))).sum(axis=1))
