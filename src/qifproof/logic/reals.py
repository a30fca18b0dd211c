"""Exact real numbers: what arithmetic and the functions of functions/ make of rationals.

A comparison rests on rational enclosures, or on an identity that shows the difference to be 0.
If neither decides it within the limits, it raises `Undecided`.
"""

from __future__ import annotations

import itertools
import math
import numbers
import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from qifproof.logic import spelling
from qifproof.logic.integers import coprime_base
from qifproof.logic.irrationals import (
    MAX_FACTORS,
    ONE,
    Atom,
    AtomKind,
    Nested,
    Product,
    Sum,
    atoms_in,
    bounds_on,
    integers_in,
    largest_term,
    plus,
    times,
)
from qifproof.logic.irrationals import Undecided as Undecided

MAX_BITS, MAX_NESTING = 4096, 20
_PRECISIONS = (96, 384, 1536, MAX_BITS)
_MOST_FACTORS_TO_CANCEL = 12


def quotient(top: Sum, bottom: Sum) -> Number:
    if not top:
        return Fraction(0)
    if bottom is not ONE and len(bottom) == 1 and () in bottom:
        top, bottom = times(top, {(): 1 / bottom[()]}), ONE
    if len(top) == len(bottom) and top.keys() == bottom.keys():
        first, *others = (c / bottom[product] for product, c in top.items())
        if all(other == first for other in others):
            return first
    return Real(top, bottom)


def _is_exact(number: Any) -> bool:
    return isinstance(number, Real | numbers.Rational)


def _parts(number: Any) -> tuple[Sum, Sum]:
    if isinstance(number, Real):
        return number.top, number.bottom
    value = Fraction(int(number.numerator), int(number.denominator))
    return {(): value} if value else {}, ONE


def _binary(exactly: Callable[[Real, Any], Any]) -> Callable[[Real, Any], Any]:
    """With a float the result is a float, as that of a `Fraction` is."""

    def method(self: Real, other: Any) -> Any:
        if isinstance(other, float):
            return getattr(float(self), exactly.__name__)(other)
        return exactly(self, other) if _is_exact(other) else NotImplemented

    return method


def _comparison(relation: Callable[[int, Any], bool]) -> Callable[[Real, Any], Any]:
    def compare(self: Real, other: Any) -> Any:
        if isinstance(other, float) and not math.isfinite(other):
            return relation(0, other)
        other = Fraction(other) if isinstance(other, float) else other
        return relation(sign(self - other), 0) if _is_exact(other) else NotImplemented

    return compare


class Real:
    """top / bottom, where each is a polynomial in irrational atoms, and bottom is not 0."""

    def __init__(self, top: Sum, bottom: Sum = ONE) -> None:
        self.top, self.bottom = top, bottom

    @_binary
    def __add__(self, other: Any) -> Any:
        top, bottom = _parts(other)
        if bottom == self.bottom:
            return quotient(plus(self.top, top), bottom)
        whole = plus(times(self.top, bottom), times(top, self.bottom))
        return quotient(whole, times(self.bottom, bottom))

    @_binary
    def __mul__(self, other: Any) -> Any:
        top, bottom = _parts(other)
        return quotient(times(self.top, top), times(self.bottom, bottom))

    @_binary
    def __sub__(self, other: Any) -> Any:
        return self + other * -1

    @_binary
    def __rsub__(self, other: Any) -> Any:
        return -self + other

    @_binary
    def __truediv__(self, other: Any) -> Any:
        return self * _reciprocal(other)

    @_binary
    def __rtruediv__(self, other: Any) -> Any:
        return _reciprocal(self) * other

    # exponents.py gives it `**`.
    __pow__: Callable[[Real, Any], Any]
    __rpow__: Callable[[Real, Any], Any]

    def __neg__(self) -> Any:
        return self * -1

    def __pos__(self) -> Real:
        return self

    def __abs__(self) -> Any:
        return self * sign(self)

    def __bool__(self) -> bool:
        return sign(self) != 0

    __radd__, __rmul__ = __add__, __mul__
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)

    def __hash__(self) -> int:
        return hash(float(self) if isinstance(self.normal, Real) else self.normal)

    def __float__(self) -> float:
        return float(approximation(self, 80))

    def __floor__(self) -> int:
        near = (math.floor(high) for low, high in _bounds(self) if high - low < 1)
        whole = next(near)
        return whole - 1 if self < whole else whole

    def __ceil__(self) -> int:
        return (whole := self.__floor__()) + (1 if self != whole else 0)

    def __int__(self) -> int:
        return self.__floor__() if self >= 0 else self.__ceil__()

    def __round__(self, digits: int | None = None) -> Any:
        if not isinstance(value := self.normal, Real):
            return round(value, digits)
        unit = Fraction(10) ** -(digits or 0)
        whole = math.floor(value / unit + Fraction(1, 2))
        return whole if digits is None else whole * unit

    def __repr__(self) -> str:
        if not isinstance(value := self.normal, Real):
            return str(value)
        return spelling.spelled(value.top, value.bottom, approximation(value, spelling.BITS))

    def __format__(self, spec: str) -> str:
        return format(float(self), spec) if spec[-1:].isalpha() else format(str(self), spec)

    def between(self, bits: int) -> tuple[Fraction, Fraction] | None:
        """Bounds on it, if this precision gives any."""
        return bounds_on(self.top, self.bottom, bits)

    @cached_property
    def normal(self) -> Number:
        """The same number, with its logarithms and roots at pairwise coprime integers."""
        integers = frozenset(integers_in(atoms_in(self.top, self.bottom)))
        result = _over(self, _base_of(integers))
        if isinstance(result, Real):
            result.normal = result
        return result


Number = Fraction | Real


def _reciprocal(number: Any) -> Any:
    if not sign(number):
        raise ZeroDivisionError("division by zero")
    top, bottom = _parts(number)
    return quotient(bottom, top)


def whole_power(number: Number, exponent: int) -> Number:
    if not isinstance(number, Real):
        return number**exponent
    if abs(exponent) > MAX_FACTORS:
        raise Undecided(f"a power of this number is past the limit of {MAX_FACTORS} factors")
    base = _reciprocal(number) if exponent < 0 else number
    return math.prod((base for _ in range(abs(exponent))), start=Fraction(1))


def _bounds(number: Number) -> Iterator[tuple[Fraction, Fraction]]:
    """Ever closer ones. Only the first does without the normal form."""
    for bits in _PRECISIONS:
        ends = number.between(bits) if isinstance(number, Real) else (number, number)
        if ends:
            yield ends
        if bits == _PRECISIONS[0]:
            number = normal_form(number)
        elif bits == _PRECISIONS[1] and (_logarithms_cancel(number) or _expands_to_0(number)):
            number = Fraction(0)
    raise Undecided(
        f"two irrational numbers agree to {MAX_BITS:,} bits, and no identity shows "
        "them equal; simplify them by hand, or compare them within a tolerance"
    )


def _expands_to_0(number: Number) -> bool:
    """As x·xᵃ − xᵃ⁺¹ does, where x is irrational."""
    terms = (
        math.prod(_expanded(atom) for atom in product) * c
        for product, c in _parts(number)[0].items()
    )
    with suppress(Undecided):
        rest = normal_form(sum(terms, Fraction(0)))
        return not isinstance(rest, Real) and rest == 0
    return False


def _expanded(atom: Atom) -> Any:
    return atom.kind.expanded(atom) if atom.kind.expanded else Real({(atom,): Fraction(1)})


def _logarithms_cancel(number: Number) -> bool:
    """Whether it is a multiple of Σ kᵢ·log aᵢ, where the product of the aᵢ to the kᵢ is 1.

    Only the irrational aᵢ are multiplied out. What they leave must be a single term.
    """
    if not isinstance(number, Real):
        return False
    if any(len(product) != 1 or product[0].kind.name != "log" for product in number.top):
        return False
    nested = {atom: c for (atom,), c in number.top.items() if atom.depth}
    if not nested:
        return False
    first, lead = next(iter(nested.items()))
    unit = math.lcm(*((c / lead).denominator for c in nested.values())) / lead
    powers = {atom: int(c * unit) for atom, c in nested.items()}
    if sum(map(abs, powers.values())) > _MOST_FACTORS_TO_CANCEL:
        return False
    product: Any = math.prod(whole_power(argument_of(atom), k) for atom, k in powers.items())
    top, bottom = _parts(normal_form(product))
    above, below = (quotient(largest_term(part), ONE) for part in (top, bottom))
    rest = quotient({p: c * unit for p, c in number.top.items() if not p[0].depth}, ONE)
    gaps = (
        quotient(top, bottom) * below - above,
        rest + first.kind.value(above) - first.kind.value(below),
    )
    return above > 0 and not any(isinstance(gap, Real) or gap for gap in map(normal_form, gaps))


def sign(number: Any) -> int:
    if not isinstance(number, Real):
        return int(number > 0) - int(number < 0)
    if _is_plainly_positive(number.top) and _is_plainly_positive(number.bottom):
        return 1
    low, _ = next(ends for ends in _bounds(number) if ends[0] * ends[1] > 0 or not any(ends))
    return sign(low)


def _is_plainly_positive(terms: Sum) -> bool:
    """However small or large it is. An atom is positive if its kind gives it a logarithm."""
    return all(c > 0 and all(a.kind.logarithm for a in product) for product, c in terms.items())


def approximation(number: Number, bits: int) -> Fraction:
    """A rational that agrees with it to this many significant bits."""
    return next(low for low, high in _bounds(number) if (high - low) * 2**bits <= abs(low))


def formula(number: Number) -> str:
    """Its normal form, as text."""
    value = normal_form(number)
    return spelling.formula(value.top, value.bottom) if isinstance(value, Real) else str(value)


def normal_form(number: Number) -> Number:
    return number.normal if isinstance(number, Real) else number


def atom_at(kind: AtomKind, argument: int | Fraction | Real) -> Real:
    """The function's value as one atom. An irrational argument must be in normal form."""
    if not isinstance(argument, Real):
        return Real({(Atom(kind, 0, argument),): Fraction(1)})
    parts = argument.top, argument.bottom
    depth = 1 + max(atom.depth for atom in atoms_in(*parts))
    if depth > MAX_NESTING:
        raise Undecided(f"functions are nested past the limit of {MAX_NESTING} deep")
    lead = argument.bottom[min(argument.bottom)]
    top, bottom = (frozenset((p, c / lead) for p, c in part.items()) for part in parts)
    return Real({(Atom(kind, depth, Nested(top, bottom)),): Fraction(1)})


def argument_of(atom: Atom) -> Number:
    return Real(*atom.argument.parts) if atom.depth else Fraction(atom.argument)


@lru_cache(maxsize=2_000)
def _base_of(integers: frozenset[int]) -> tuple[int, ...]:
    return tuple(coprime_base(integers))


def _over(number: Real, base: tuple[int, ...]) -> Number:
    def rewritten(terms: Sum) -> Any:
        atoms = {atom for product in terms for atom in product}
        images = {atom: _image(atom, base) for atom in atoms if not _is_over(atom, base)}
        total: Any = quotient({p: c for p, c in terms.items() if images.keys().isdisjoint(p)}, ONE)
        for product, c in terms.items():
            if changing := [images[atom] for atom in product if atom in images]:
                staying = tuple(atom for atom in product if atom not in images)
                total += math.prod(changing, start=quotient({staying: c}, ONE))
        return _multiplied_out(total)

    top, bottom = rewritten(number.top), rewritten(number.bottom)
    (a, b), (c, d) = _parts(top), _parts(bottom)
    return quotient(times(a, d), times(b, c))


def _is_over(atom: Atom, base: Sequence[int]) -> bool:
    """An atom's argument is in normal form, so only a finer base can change it."""
    integers = atom.argument.integers if atom.depth else integers_in([atom])
    return all(n in base for n in integers)


@lru_cache(maxsize=2_000)
def _image(atom: Atom, base: tuple[int, ...]) -> Any:
    kind, depth, argument = atom
    if not depth:
        assert kind.over_base
        return kind.over_base(argument, base)
    inner = _over(Real(*argument.parts), base)
    # Over another base, more may come out of an exponential.
    is_settled = isinstance(inner, Real) and kind.name != "exp"
    return atom_at(kind, inner) if is_settled else kind.value(inner)


def _multiplied_out(number: Any) -> Any:
    """With no two atoms in its numerator whose product is simpler, as √x·√x is x."""
    while isinstance(number, Real):
        top, bottom = number.top, number.bottom
        simpler = {p: found for p in top if (found := _with_a_pair_multiplied(p))}
        if not simpler:
            break
        number = quotient({p: c for p, c in top.items() if p not in simpler}, bottom)
        for product, (others, value) in simpler.items():
            number += quotient({others: top[product]}, bottom) * value
    return number


def _with_a_pair_multiplied(product: Product) -> tuple[Product, Number] | None:
    """The other atoms, and the product of the first such pair."""
    for place, (one, other) in enumerate(itertools.pairwise(product)):
        if one.kind == other.kind and one.kind.product:
            value = one.kind.product(one, other)
            if value is not None:
                return product[:place] + product[place + 2 :], value
    return None
