"""Looking for Σ λ·product + Σ h·equality ≡ 0 by linear programming."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sympy import QQ

from qifproof.provers.programs import STRICT, Column, weights_for
from qifproof.provers.search.algebra import Poly, degree, generators
from qifproof.provers.search.forms import Form, Summand

# Exponents are packed into one integer, so that monomials multiply by addition.
Packed = dict[int, int]
_BITS = 10


class Combination(NamedTuple):
    summands: list[Summand]
    modulo: list[tuple[Form, Poly]]


def size(forms: Sequence[Form], roots: Sequence[Poly], limit: int) -> int:
    """How many columns the program has, with products up to this degree."""
    counts = [1] + [0] * limit
    degrees = [degree(f.poly) for f in forms if f.relation != "="] + [2 * degree(r) for r in roots]
    for step in degrees:
        for total in range(step, limit + 1):
            counts[total] += counts[total - step]
    unknowns = len(frozenset().union(*(generators(form.poly) for form in forms)))
    spare = [limit - degree(form.poly) for form in forms if form.relation == "="]
    return sum(counts) + sum(math.comb(unknowns + room, room) for room in spare if room >= 0)


def combine(forms: Sequence[Form], roots: Sequence[Poly], limit: int | None) -> Combination | None:
    """An identity over products up to degree `limit`; with None, over the forms themselves."""
    weights = weights_for([*_products(forms, roots, limit), *_multiples(forms, limit)])
    if weights is None:
        return None
    found = Combination([], [])
    scale = QQ(math.lcm(*(int(weight.denominator) for _, weight in weights)))
    for (_, free, factors), weight in weights:
        if not free:
            cited = tuple(factor for factor in factors if isinstance(factor, Form))
            squared = tuple(factor for factor in factors if not isinstance(factor, Form))
            found.summands.append(Summand(weight * scale, cited, squared))
        else:
            form, monomial = factors
            ring = form.poly.ring
            times = math.prod((ring.gens[g] for g in monomial), start=ring(weight * scale))
            found.modulo.append((form, times))
    return found


def _pack(poly: Poly) -> Packed:
    used = generators(poly)
    return {sum(m[g] << _BITS * g for g in used): int(c) for m, c in poly.items()}


def _times(left: Packed, right: Packed) -> Packed:
    result: Packed = {}
    for m, c in left.items():
        for n, d in right.items():
            result[m + n] = result.get(m + n, 0) + c * d
    return {monomial: c for monomial, c in result.items() if c}


def _products(forms: Sequence[Form], roots: Sequence[Poly], limit: int | None) -> Iterator[Column]:
    factors = [(f, f.poly, f.relation == ">") for f in forms if f.relation != "="]
    factors += [(root, root**2, False) for root in roots]
    packed = [(f, _pack(p), degree(p) if limit else 1, strict) for f, p, strict in factors]
    pending: list[tuple[int, Packed, tuple[Any, ...], int, bool]] = [(0, {0: 1}, (), 0, True)]
    while pending:
        start, product, chosen, used, positive = pending.pop()
        yield Column(product | {STRICT: 1} if positive else product, False, chosen)
        for index, (factor, entries, cost, strict) in enumerate(packed[start:], start):
            if used + cost <= (limit or 1):
                longer = _times(product, entries)
                pending.append((index, longer, (*chosen, factor), used + cost, positive and strict))


def _multiples(forms: Sequence[Form], limit: int | None) -> Iterator[Column]:
    unknowns = sorted(frozenset().union(*(generators(form.poly) for form in forms)))
    for form in forms:
        if form.relation == "=":
            entries = _pack(form.poly)
            for extra in range(limit - degree(form.poly) + 1 if limit else 1):
                for monomial in itertools.combinations_with_replacement(unknowns, extra):
                    shift = sum(1 << _BITS * g for g in monomial)
                    yield Column({m + shift: c for m, c in entries.items()}, True, (form, monomial))
