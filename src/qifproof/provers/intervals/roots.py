"""Removing a square root from a polynomial, with no loss."""

import itertools
import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from flint.utils.flint_exceptions import DomainError

from qifproof.provers.intervals.derivations import (
    Discharge,
    Known,
    Product,
    Refutation,
    alone,
    identity,
)
from qifproof.provers.intervals.division import Bound
from qifproof.provers.intervals.estimates import is_near_zero
from qifproof.provers.intervals.laws import comparisons_in, law_of_a_square_root
from qifproof.provers.intervals.signs import Goal, Signs
from qifproof.provers.intervals.sources import Instance
from qifproof.provers.intervals.terms import Terms, primitive
from qifproof.provers.search.algebra import Raw


class _Root(NamedTuple):
    """s ≥ 0 and s² = radicand."""

    radicand: Raw
    not_negative: Known
    square: Known
    discharge: Discharge


def _root(signs: Signs, root: int, new: int) -> _Root | None:
    terms = signs.terms
    law, arguments = law_of_a_square_root(terms.op(root)), terms.arguments(root)
    source = law and signs.context.sources.of(Instance(law, arguments, 0))
    if not (source and (discharge := signs.isolate(source, new))):
        return None
    *_, not_negative, square = (Known.given(terms, s) for s, _ in comparisons_in(source.fact))
    return _Root(terms.read(terms.value[arguments[0]]), not_negative, square, discharge)


def relation_between(signs: Signs, goal: Goal, roots: Sequence[int]) -> Bound | None:
    """An equation that gives one by others, such as √(p·q) = √p·√q.

    Squaring one of them would leave parts that change sign together, on however small a cell.
    """
    groups = (g for size in (2, 3) for g in itertools.combinations(roots, size))
    for root, *others in groups:
        for raw in _possible_equations(signs.terms, root, others):
            if primitive(goal.raw) in (raw, -raw):
                return None
            if is_near_zero(signs.estimates.raw(raw))[0] and (equation := _equation(signs, raw)):
                _, lead = signs.terms.coefficients(raw, root)
                if found := signs.with_either_sign(lead, strict=True, new=0):
                    return Bound(root, equation, *found, lambda refutation: refutation)
    return None


def _possible_equations(terms: Terms, root: int, others: Sequence[int]) -> list[Raw]:
    """If the product of the radicands is a square, one of these two is 0."""
    radicands = [terms.read(terms.value[terms.arguments(each)[0]]) for each in others]
    top, bottom = terms.read(terms.value[terms.arguments(root)[0]]), math.prod(radicands)
    for quotient in terms.unknowns(top * bottom):
        if terms.op(quotient) in ("div", "ratio"):
            above, below, *_ = (terms.read(terms.value[a]) for a in terms.arguments(quotient))
            divisor = terms.generator(quotient) * below - above
            j, _, top = terms.pseudo_divide(top, quotient, divisor)
            k, _, bottom = terms.pseudo_divide(bottom, quotient, divisor)
            top, bottom = top * below**k, bottom * below**j
    if not (top and bottom):
        return []
    common = top.gcd(bottom)
    top, bottom = top / common, bottom / common
    scale = bottom.leading_coefficient()
    try:
        times, over = (top / scale).sqrt(), (bottom / scale).sqrt()
    except (DomainError, ValueError):
        return []
    product = times * math.prod(map(terms.generator, others))
    return [primitive(over * terms.generator(root) - side * product) for side in (1, -1)]


def _equation(signs: Signs, raw: Raw) -> Known | None:
    equation = Known(signs.terms, raw, "=")
    by = signs.refute(equation.sign.negation, 0)
    return None if by is None else equation.proved(by)


def by_factoring_in_roots(signs: Signs, goal: Goal, roots: Sequence[int]) -> Refutation | None:
    """With s² for x under s = √x, a factor such as s − 1 may show, which squaring would bury."""
    terms, raw, multiples, used = signs.terms, goal.raw, [], list[_Root]()
    for root in filter(None, (_root(signs, each, goal.new) for each in roots)):
        for unknown in terms.unknowns(root.radicand):
            _, lead, *higher = terms.coefficients(root.square.raw, unknown)
            if lead.is_constant() and not higher and unknown in terms.unknowns(raw):
                _, quotient, raw = terms.pseudo_divide(raw, unknown, root.square.raw / lead)
                multiples.append((root.square, quotient / lead))
                used.append(root)
                break
    if not used or raw.is_constant():
        return None
    factors = terms.factors(raw)
    if sum(power for _, power in factors) == 1:
        return None
    if not (product := signs.by_factors(raw, factors, goal)):
        return None
    found: Refutation = identity(alone(goal.denial), product, modulo=multiples)
    for root in used:
        found = root.discharge(found)
    return found


def by_squaring(signs: Signs, goal: Goal, unknown: int, *, is_last: bool) -> Refutation | None:
    """a + b·√y ≥ 0 if both terms are, or if one is and has the greater square.

    It `is_last` if no call is left that needs a bound.
    """
    terms, show = signs.terms, partial(signs.show, new=goal.new)
    if (root := _root(signs, unknown, goal.new)) is None:
        return None
    radicand, not_negative, square, discharge = root
    coefficients = terms.coefficients(goal.raw, unknown)
    a, b = (
        sum((c * radicand**k for k, c in enumerate(coefficients[parity::2])), 0 * terms.one)
        for parity in (0, 1)
    )

    def closed(*products: Product) -> Refutation:
        total = sum(product.expanded(terms.one) for product in products)
        return discharge(identity(*products, modulo=[(square, -total / square.raw)]))

    denial, norm = alone(goal.denial), a * a - b * b * radicand
    first = (goal.strict and show(a, strict=True)) or show(a, strict=False)
    slope = show(b, strict=False)
    second = slope and slope.times(alone(not_negative))
    if first and second:
        if not goal.strict or first.is_strict:
            return closed(denial, first, second)
        if (slope := show(b, strict=True)) and (inside := show(radicand, strict=True)):
            # With p = a + b·√y, both −p·b·√y and a·b·√y are ≥ 0, and b²·y is positive.
            return closed(denial.times(second), first.times(second), slope.times(slope, inside))
        return None
    for term, gap in (first, norm), (second, -norm):
        # If t is one of the two terms of p, then p² − 2·p·t is the other's square less t².
        if term and (greater := show(gap, strict=goal.strict)):
            return closed(denial.times(denial), Product(2).times(denial, term), greater)
    changes_sign = any(not signs.sides_of(signs.estimates.raw(each)) for each in (a, b))
    return signs.on_halves(goal) if changes_sign and is_last else None
