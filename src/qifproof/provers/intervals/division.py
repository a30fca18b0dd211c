"""Removing an unknown u from a polynomial p, by a bound d·u + r ≥ 0 or an equation.

Division gives dᵏ·p = q·(d·u + r) + rest, with no u in the rest. So the sign of p follows from those
of d, q and the rest.
"""

from functools import partial
from typing import NamedTuple

from qifproof.provers.intervals.derivations import (
    Discharge,
    Known,
    Product,
    Refutation,
    alone,
    as_multiple,
    identity,
    inequality,
)
from qifproof.provers.intervals.signs import Goal, Signs
from qifproof.provers.intervals.sources import Source
from qifproof.provers.search.algebra import Raw


class Bound(NamedTuple):
    """A comparison that is linear in the unknown. `lead` is its coefficient times `side`."""

    unknown: int
    known: Known
    side: int
    lead: Product
    discharge: Discharge


def bound_from(signs: Signs, source: Source | None, unknown: int, new: int) -> Bound | None:
    """If the comparison holds on the cell, and the unknown's coefficient is nowhere 0."""
    if source is None:
        return None
    known = Known.given(signs.terms, source.sign)
    _, *leads = signs.terms.coefficients(known.raw, unknown)
    if len(leads) != 1 or not (discharge := signs.isolate(source, new)):
        return None
    found = signs.with_either_sign(leads[0], strict=True, new=new)
    return found and Bound(unknown, known, *found, discharge)


def _divided(signs: Signs, goal: Goal, bound: Bound) -> tuple[Product, Raw, Raw]:
    """The goal's denial times dᵏ, the quotient and the rest."""
    divisor = bound.side * bound.known.raw
    power, quotient, rest = signs.terms.pseudo_divide(goal.raw, bound.unknown, divisor)
    return alone(goal.denial).times(*[bound.lead] * power), bound.side * quotient, rest


def by_bound(
    signs: Signs, goal: Goal, bound: Bound | None, assumed: Known | None = None
) -> Refutation | None:
    """The sign of the quotient is shown too, unless it is `assumed`."""
    if bound is None:
        return None
    scaled, quotient, rest = _divided(signs, goal, bound)
    rest, multiples = signs.reduced(rest)
    known, show = bound.known, partial(signs.show, new=goal.new)
    if known.relation == "=":
        left = show(rest, strict=goal.strict)
        multiples.append((known, quotient))
        return left and bound.discharge(identity(scaled, left, modulo=multiples))
    factor = as_multiple(quotient, assumed) if assumed else None
    if goal.strict and known.is_strict and not assumed:
        factor = show(quotient, strict=True)
    if not (factor := factor or show(quotient, strict=False)):
        return None
    lost = factor.times(alone(known))
    left = show(rest, strict=goal.strict and not lost.is_strict)
    return left and bound.discharge(identity(scaled, lost, left, modulo=multiples))


def as_a_multiple(
    signs: Signs, goal: Goal, source: Source | None, unknown: int
) -> Refutation | None:
    """If d divides the unknown's coefficient in p, k is 0 and the sign of d does not matter."""
    if source is None:
        return None
    terms, known = signs.terms, Known.given(signs.terms, source.sign)
    own, its = terms.coefficients(goal.raw, unknown), terms.coefficients(known.raw, unknown)
    if not len(own) == len(its) == 2:
        return None
    quotient, remainder = divmod(own[1], its[1])
    if remainder or not (discharge := signs.isolate(source, goal.new)):
        return None
    factor = signs.show(quotient, strict=False, new=goal.new)
    left = factor and signs.show(goal.raw - quotient * known.raw, strict=goal.strict, new=goal.new)
    if not (factor and left):
        return None
    return discharge(identity(alone(goal.denial), factor.times(alone(known)), left))


def by_both_bounds(
    signs: Signs, goal: Goal, lower: Bound | None, upper: Bound | None
) -> Refutation | None:
    """By cases on the quotient's sign. Where it is negative, the upper bound limits the loss."""
    if not (lower and upper and (lower.side, upper.side) == (1, -1)):
        return None
    terms, (scaled, quotient, rest) = signs.terms, _divided(signs, goal, lower)
    falls = inequality(terms, -quotient, strict=True)
    if not (rising := by_bound(signs, goal, lower, falls.denial())):
        return None
    below, above = (bound.lead.expanded(terms.one) for bound in (lower, upper))
    width = above * lower.known.raw + below * upper.known.raw
    rest, multiples = signs.reduced(above * rest + quotient * width)
    if not (left := signs.show(rest, strict=goal.strict, new=goal.new)):
        return None
    lost = as_multiple(-quotient, falls.proved(rising)).times(lower.lead, alone(upper.known))
    found = identity(scaled.times(upper.lead), lost, left, modulo=multiples)
    return lower.discharge(upper.discharge(found))
