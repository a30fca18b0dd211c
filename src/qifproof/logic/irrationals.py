"""Polynomials in irrational atoms, such as log 2 and √3: their arithmetic, and bounds on them.

An enclosure at a precision of `bits` is a pair of integers: the number lies between them, in units
of 2⁻ᵇⁱᵗˢ.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from qifproof.errors import QifproofError

MAX_TERMS, MAX_FACTORS = 20_000, 200
_ROUGH_BITS = 96

Enclosure = tuple[int, int]


class Undecided(QifproofError):
    """Exact arithmetic on irrational numbers has reached one of its limits."""


class AtomKind(NamedTuple):
    """What exact arithmetic knows of one function. `sign` is printed before its argument.

    value       its exact value at a number
    enclosure   of its values between two rationals, at a precision; None if that is too coarse.
                A function without one has no atoms: its values are written with those of others
    over_base   its value at an integer, in atoms at the pairwise coprime integers of a base
    product     of two of its atoms as a simpler number, or None if there is none
    logarithm   of its value, from its argument. Only a function whose atoms are positive has one
    expanded    an atom in another form, in which a sum may be seen to vanish
    """

    name: str
    sign: str
    value: Callable[..., Any]
    enclosure: Callable[[Fraction, Fraction, int], Enclosure | None] | None = None
    over_base: Callable[[int, Sequence[int]], Any] | None = None
    product: Callable[[Atom, Atom], Any] | None = None
    logarithm: Callable[[Any], Any] | None = None
    expanded: Callable[[Atom], Any] | None = None


class Atom(NamedTuple):
    """A function's value at a rational, with depth 0, or else at a `Nested` number."""

    kind: AtomKind
    depth: int
    argument: Any


@dataclass(frozen=True)
class Nested:
    """An irrational number in normal form, as the argument of an atom."""

    top: frozenset[tuple[Product, Fraction]]
    bottom: frozenset[tuple[Product, Fraction]]

    @cached_property
    def parts(self) -> tuple[Sum, Sum]:
        return dict(self.top), dict(self.bottom)

    @cached_property
    def atoms(self) -> frozenset[Atom]:
        return frozenset(atoms_in(*self.parts))

    @cached_property
    def integers(self) -> frozenset[int]:
        return frozenset(integers_in(self.atoms))

    @cached_property
    def _order(self) -> tuple[Any, ...]:
        return sorted(self.top), sorted(self.bottom)

    def __lt__(self, other: Nested) -> bool:
        return self._order < other._order


Product = tuple[Atom, ...]  # sorted, with repeats
Sum = dict[Product, Fraction]  # no coefficient is 0
ONE: Sum = {(): Fraction(1)}


def plus(one: Sum, other: Sum) -> Sum:
    result, fewer = (dict(one), other) if len(one) > len(other) else (dict(other), one)
    for product, c in fewer.items():
        total = c + result.pop(product) if product in result else c
        if total:
            result[product] = total
    return result


def times(one: Sum, other: Sum) -> Sum:
    if one is ONE or other is ONE:
        return other if one is ONE else one
    if len(one) * len(other) > MAX_TERMS:
        raise Undecided(f"a product of these numbers is past the limit of {MAX_TERMS:,} terms")
    if max(map(len, one), default=0) + max(map(len, other), default=0) > MAX_FACTORS:
        raise Undecided(f"a product of these numbers is past the limit of {MAX_FACTORS} factors")
    result: Sum = {}
    for a, c in one.items():
        for b, d in other.items():
            product = tuple(sorted(a + b)) if a and b else a or b
            result[product] = result[product] + c * d if product in result else c * d
    return {product: c for product, c in result.items() if c}


def atoms_in(*sums: Sum) -> set[Atom]:
    """Those within their atoms too."""
    own = {atom for terms in sums for product in terms for atom in product}
    return own.union(*(atom.argument.atoms for atom in own if atom.depth))


def integers_in(atoms: Iterable[Atom]) -> set[int]:
    """The arguments that a normal form takes apart, such as the 6 of log 6."""
    return {atom.argument for atom in atoms if atom.kind.over_base and not atom.depth}


def largest_term(terms: Sum) -> Sum:
    """In absolute value, by a rough estimate. The choice affects only which identities are seen."""

    def size(term: Sum) -> Fraction:
        return abs(sum(_enclosed(term, _ROUGH_BITS) or (), Fraction(0)))

    return max(({product: abs(c)} for product, c in terms.items()), key=size)


def bounds_on(top: Sum, bottom: Sum, bits: int) -> tuple[Fraction, Fraction] | None:
    """On top / bottom, if this precision gives any."""
    above, below = _enclosed(top, bits), _enclosed(bottom, bits)
    if not (above and below) or below[0] <= 0 <= below[1]:
        return None
    corners = [a / b for a in above for b in below]
    return min(corners), max(corners)


def _enclosed(terms: Sum, bits: int) -> tuple[Fraction, Fraction] | None:
    """The largest coefficient is taken out, so that a tiny number loses no precision."""
    shift = max(c.numerator.bit_length() - c.denominator.bit_length() for c in terms.values())
    low = high = 0
    for product, c in terms.items():
        floor = (c.numerator << max(bits - shift, 0)) // (c.denominator << max(shift - bits, 0))
        term = floor, floor + 1
        for atom in product:
            if not (factor := _of_atom(atom, bits)):
                return None
            term = enclosed_product(term, factor, bits)
        low, high = low + term[0], high + term[1]
    unit = Fraction(2) ** (shift - bits)
    return low * unit, high * unit


@lru_cache(maxsize=20_000)
def _of_atom(atom: Atom, bits: int) -> Enclosure | None:
    if atom.depth:
        top, bottom = atom.argument.parts
        ends = bounds_on(top, bottom, bits)
    else:
        ends = atom.argument, atom.argument
    assert atom.kind.enclosure
    return None if ends is None else atom.kind.enclosure(*ends, bits)


def enclosed_product(one: Enclosure, other: Enclosure, bits: int) -> Enclosure:
    corners = [a * b for a in one for b in other]
    return min(corners) >> bits, -(-max(corners) >> bits)
