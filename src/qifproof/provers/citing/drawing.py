"""The points at which the search for citations tests its guesses, as rows of floats.

The first are generic. Then come rough ones, which ignore the hypotheses and so tell conditions
apart. The rest are made to meet the hypotheses, and often to be tight in them.
"""

from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.entropic import with_independences
from qifproof.lemmas.mentions import variables_in
from qifproof.logic.functions.convex import LINES, Interval
from qifproof.logic.functions.exponential import EXP
from qifproof.logic.functions.power import POWER
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.operators import TRANSCENDENTAL
from qifproof.logic.statement import HYPOTHESES, NodeTable, Statement, beneath, depends_on
from qifproof.provers.sampling.estimates import Estimator, Floats, floats
from qifproof.provers.sampling.points import (
    conjuncts,
    is_allowed,
    sample,
    uniform_point,
    up_to_hypotheses,
)

GENERIC, ROUGH, _DRAWS, _ENOUGH = 5, 120, 16, 24
_DRAWS_OF_A_LAW, _MOST_CELLS = 60, 81
# At 3, total variation is the largest gap in one entry. At 4 that is gone, but many sums are slow.
_SIZES, _SIZES_FOR_MANY_AXES, _MANY_AXES = (4, 3, 2), (3, 2, 4), 4
# A rough sample drops one of these shares of its entries. In some, all distributions are close.
_DROPPED, _CLOSE = (0, 0, 0, 0, 0.3, 0.5, 1), 0.3
_AT_THE_CORNER = 0.06  # the share in which all entries of a gain or a vector are the least
_CONCENTRATIONS, _DISTANCES, _REACHES = (0.3, 1, 5), (0.5, 0.1, 0.03), (0.05, 1, 1, 5, 30)
_REACH_OF_A_FUNCTION, _REACH_OF_AN_EXPONENT, _MARGINS_IN_A_RANGE = 2, 3, 13
_SECANT_STEPS, _FIRST_STEP = 14, 0.01
_WIDEST_REACH, _HALVINGS, _MOST_TIGHTENED = 100, 14, 4


def drawn(statement: Statement, domains: Sequence[Domain]) -> tuple[int, Floats]:
    """The size of every named axis, and the points. It is the first that has enough of them."""
    names, domains = statement.sizes, with_independences(statement, domains)
    sizes: Sequence[int] = _SIZES_FOR_MANY_AXES if len(names) >= _MANY_AXES else _SIZES
    laws = [domain for domain in domains if domain.labels]
    small = (
        n for n in sizes if all(d.at(dict.fromkeys(names, n)).count <= _MOST_CELLS for d in laws)
    )
    sizes = tuple(small) or (min(sizes),)
    steps = tuple(step for step in statement.steps if step.kind in HYPOTHESES)
    hypotheses = up_to_hypotheses(replace(statement, steps=steps))
    exponents = _exponents_in(statement, domains)
    for size in sizes if names else sizes[:1]:
        chance = np.random.default_rng(0)
        sized = [domain.at(dict.fromkeys(names, size)) for domain in domains]
        moderate = [_moderate(d) if k in exponents else d for k, d in enumerate(sized)]
        generic, rough = _generic(moderate, chance), _rough(moderate, chance)
        further = np.array([floats(uniform_point(sized))])
        if all(step.kind == "domain" for step in steps):
            break
        with suppress(PastLimit, Rejected):
            instance = at_sizes(hypotheses, (size,) * len(names))
            if len(met := _meeting(instance, moderate, rough, exponents)):
                further = met
                break
    return size, np.vstack([generic, rough, further])


def _exponents_in(statement: Statement, domains: Sequence[Domain]) -> set[int]:
    """The places of the parameters in the exponent of a power, or of any sign in an exponential."""
    nodes, table = statement.nodes, NodeTable(statement.nodes)
    in_powers, in_exponentials = (
        set(beneath(nodes, (node.args[-1] for node in nodes if node.op == op)))
        for op in (POWER.name, EXP.name)
    )
    firsts = (
        range(len(domains))
        if statement.sizes
        else [own[0] for own in variables_in(table, statement)]
    )
    return {
        place
        for place, (domain, node) in enumerate(zip(domains, firsts, strict=True))
        if not (domain.sums_to_one or domain.interval)
        and (node in in_powers or (node in in_exponentials and domain.low is None))
    }


def _moderate(domain: Domain) -> Domain:
    """In floats, a high power of a probability cannot be told from 0. Nor can a root undo that."""
    low, high, reach = domain.low, domain.high, Fraction(_REACH_OF_AN_EXPONENT)
    low = (-reach if high is None else high - reach) if low is None else low
    high = max(low, Fraction(0)) + reach if high is None else high
    margin = (high - low) / _MARGINS_IN_A_RANGE if domain.exclusive else 0
    return replace(domain, low=low + margin, high=high - margin, exclusive=False)


def _meeting(
    hypotheses: Statement, domains: Sequence[Domain], rough: Floats, exponents: Container[int]
) -> Floats:
    estimator = Estimator(hypotheses)

    def are_met(points: Floats) -> Any:
        with np.errstate(all="ignore"):
            return estimator.at(points).violation == 0

    solved = _solved(hypotheses, estimator, domains, rough.copy())
    points = _tightened(domains, solved, are_met, exponents)
    if are_met(points).sum() < _ENOUGH:
        points = np.vstack([points, *_exact(hypotheses, domains)])
    return np.asarray(points[are_met(points)])


def _solved(
    hypotheses: Statement, estimator: Estimator, domains: Sequence[Domain], points: Floats
) -> Floats:
    """Each equation is met by the secant method, which moves a number or lifts a function."""
    nodes, starts = hypotheses.nodes, np.cumsum([0, *(domain.count for domain in domains)])
    free = [
        np.arange(start + 1, start + domain.count, 2) if domain.interval else np.array([start])
        for start, domain in zip(starts, domains, strict=False)
        if domain.interval or not domain.kind
    ]
    assumed = conjuncts(hypotheses, [s.condition for s in hypotheses.steps if s.kind == "assume"])
    for sides in (nodes[node].args for node in assumed if nodes[node].op == "eq"):
        parts = set(beneath(nodes, sides))
        place = next((k for k in reversed(range(len(free))) if free[k][0] in parts), None)
        if place is None:
            continue
        moved, step, before = free.pop(place), np.full(len(points), _FIRST_STEP), None
        with np.errstate(all="ignore"):
            for _ in range(_SECANT_STEPS):
                values = estimator.values(points)
                gap = values[sides[0]] - values[sides[1]]
                if before is not None:
                    step = np.nan_to_num(step * gap / (before - gap), posinf=0, neginf=0)
                points[:, moved], before = points[:, moved] + step[:, None], gap
    return points


def _tightened(
    domains: Sequence[Domain], points: Floats, are_met: Any, exponents: Container[int]
) -> Floats:
    """Each number, such as a k or an ε, is made generous and then lowered as far as it can be."""
    starts = np.cumsum([0, *(domain.count for domain in domains)])
    numbers = [(starts[k], d) for k, d in enumerate(domains) if not (d.kind or k in exponents)]
    lows = {place: float(d.low) for place, d in numbers[:_MOST_TIGHTENED] if d.low is not None}
    unmet = ~are_met(points)
    for place, domain in numbers:
        if place in lows and domain.high is None:
            points[unmet, place] = lows[place] + _WIDEST_REACH
    for place, low in lows.items():
        failing = np.full(len(points), low)
        for _ in range(_HALVINGS):
            trial = points.copy()
            trial[:, place] = (failing + points[:, place]) / 2
            is_met = are_met(trial)
            points[is_met] = trial[is_met]
            failing[~is_met] = trial[~is_met, place]
    return points


def _exact(hypotheses: Statement, domains: Sequence[Domain]) -> list[Floats]:
    """Exact draws can meet equations. They come with points between them."""
    nodes = hypotheses.nodes
    steps = (s for s in hypotheses.steps if not depends_on(nodes, s.condition, *TRANSCENDENTAL))
    algebraic = up_to_hypotheses(replace(hypotheses, steps=tuple(steps)))
    anchors = [point for point in [uniform_point(domains)] if is_allowed(algebraic, point)]
    # No point between two laws has their independences, so it takes more draws.
    count = _DRAWS_OF_A_LAW if any(domain.labels for domain in domains) else _DRAWS
    points = np.array(list(map(floats, sample(algebraic, domains, count, anchors))))
    others = np.roll(points, 1, axis=0)
    shares = (0, *_DISTANCES) if len(points) else ()
    return [(1 - share) * points + share * others for share in shares]


def _generic(domains: Sequence[Domain], chance: np.random.Generator) -> Floats:
    blocks = [np.zeros((GENERIC, 0))]
    for domain in domains:
        blocks += [chance.dirichlet([0.8] * len(run), GENERIC) for run in domain.simplices]
        if domain.interval:
            blocks.append(_tangents(domain.interval, GENERIC, chance))
        elif not domain.simplices:
            blocks.append(_within(domain, chance.random((GENERIC, domain.count)), 1))
    return np.hstack(blocks)


def _rough(domains: Sequence[Domain], chance: np.random.Generator) -> Floats:
    """With zeros, even where a domain has none, and with distributions that nearly agree."""

    def each(options: Sequence[float]) -> Floats:
        return chance.choice(options, (ROUGH, 1))

    dropping, is_close = each(_DROPPED), chance.random((ROUGH, 1)) < _CLOSE
    distance = np.where(is_close, each((*_DISTANCES, 0)), 1)
    blocks, centres = [np.zeros((ROUGH, 0))], dict[int, Floats]()
    for domain in domains:
        for run in domain.simplices:
            weights = chance.gamma(each(_CONCENTRATIONS), size=(ROUGH, len(run))) + 0.02
            dropped = chance.random(weights.shape) < dropping
            weights[dropped & (weights < weights.max(axis=1, keepdims=True))] = 0
            own = weights / weights.sum(axis=1, keepdims=True)
            row = distance * own + (1 - distance) * centres.setdefault(len(run), own)
            blocks.append(np.eye(len(run))[row.argmax(axis=1)] if domain.zero_or_one else row)
        if domain.interval:
            blocks.append(_tangents(domain.interval, ROUGH, chance))
        elif not domain.simplices:
            shares = np.clip(chance.uniform(-0.1, 1.1, (ROUGH, domain.count)), 0, 1)
            shares *= chance.random((ROUGH, 1)) > _AT_THE_CORNER
            shares = shares.round() if domain.zero_or_one else shares
            blocks.append(_within(domain, shares, each(_REACHES)))
    return np.hstack(blocks)


def _tangents(interval: Interval, count: int, chance: np.random.Generator) -> Floats:
    """Lines that touch a parabola, where a claim is likely to call its function."""
    shares = (np.arange(LINES) + chance.random((count, LINES))) / LINES
    points = _within(Domain(None, (), *interval), shares, _REACH_OF_A_FUNCTION)
    height, slope, level = chance.uniform((0.5, -2, -1), (2, 2, 1), (count, 3)).T[..., None]
    lines = 2 * height * points + slope, level - height * points**2
    return np.stack(lines, axis=-1).reshape(count, -1)


def _within(domain: Domain, shares: Floats, reach: Any) -> Floats:
    """The numbers at these shares of the interval. `reach` stands in for a missing bound."""
    low, high = (None if end is None else floats([end])[0] for end in (domain.low, domain.high))
    if low is not None:
        return np.asarray(low + shares * (reach if high is None else high - low))
    return np.asarray((2 * shares - 1) * reach if high is None else high - shares * reach)
