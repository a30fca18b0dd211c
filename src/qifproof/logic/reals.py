"""Exact real numbers: what logarithms, square roots and arithmetic make of rationals.

A comparison rests on rational enclosures, or on an identity that shows the difference to be 0.
If neither decides it within the limits, it raises `Undecided`.
"""

from __future__ import annotations

import math
import numbers
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from qifproof.errors import QifproofError
from qifproof.logic.enclosures import Enclosure, enclosed_logarithm, enclosed_product, enclosed_root

MAX_BITS, MAX_TERMS, MAX_FACTORS, MAX_NESTING = 4096, 20_000, 200, 20
_PRECISIONS = (96, 384, 1536, MAX_BITS)
_SMALL_PRIMES = (2, 3, 5, 7, 11, 13)


class Undecided(QifproofError):
    """Exact arithmetic on logarithms and roots has reached one of its limits."""


@dataclass(frozen=True)
class Nested:
    """A positive number in normal form, as the argument of an atom."""

    top: frozenset[tuple[Product, Fraction]]
    bottom: frozenset[tuple[Product, Fraction]]
    depth: int

    @cached_property
    def value(self) -> Real:
        return Real(dict(self.top), dict(self.bottom))

    @cached_property
    def _order(self) -> tuple[Any, ...]:
        return sorted(self.top), sorted(self.bottom)

    def __lt__(self, other: Nested) -> bool:
        return self._order < other._order


# "log" or "sqrt"; then 0 and an integer above 1, or else the depth of a `Nested` and that.
Atom = tuple[str, int, Any]
Product = tuple[Atom, ...]  # sorted, with repeats
Sum = dict[Product, Fraction]  # no coefficient is 0
_ONE: Sum = {(): Fraction(1)}


def _plus(one: Sum, other: Sum) -> Sum:
    result, fewer = (dict(one), other) if len(one) > len(other) else (dict(other), one)
    for product, c in fewer.items():
        if c := c + result.pop(product) if product in result else c:
            result[product] = c
    return result


def _times(one: Sum, other: Sum) -> Sum:
    if one is _ONE or other is _ONE:
        return other if one is _ONE else one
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


def _quotient(top: Sum, bottom: Sum) -> Number:
    if not top:
        return Fraction(0)
    if bottom is not _ONE and len(bottom) == 1 and () in bottom:
        top, bottom = _times(top, {(): 1 / bottom[()]}), _ONE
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
    return {(): value} if value else {}, _ONE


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
    """top / bottom, where each is a polynomial in logarithms and roots, and bottom is not 0."""

    def __init__(self, top: Sum, bottom: Sum = _ONE) -> None:
        self.top, self.bottom = top, bottom

    @_binary
    def __add__(self, other: Any) -> Any:
        top, bottom = _parts(other)
        if bottom == self.bottom:
            return _quotient(_plus(self.top, top), bottom)
        whole = _plus(_times(self.top, bottom), _times(top, self.bottom))
        return _quotient(whole, _times(self.bottom, bottom))

    @_binary
    def __mul__(self, other: Any) -> Any:
        top, bottom = _parts(other)
        return _quotient(_times(self.top, top), _times(self.bottom, bottom))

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

    def __pow__(self, exponent: Any) -> Any:
        if not isinstance(exponent, numbers.Rational) or exponent.denominator != 1:
            return NotImplemented
        base = _reciprocal(self) if (power := int(exponent.numerator)) < 0 else self
        return math.prod((base for _ in range(abs(power))), start=Fraction(1))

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
        from qifproof.logic.spelling import spelled

        return spelled(self)

    def __format__(self, spec: str) -> str:
        return format(float(self), spec) if spec[-1:].isalpha() else format(str(self), spec)

    def between(self, bits: int) -> tuple[Fraction, Fraction] | None:
        """Bounds on it, if this precision gives any."""
        top, bottom = _enclosed(self.top, bits), _enclosed(self.bottom, bits)
        if not (top and bottom) or bottom[0] <= 0 <= bottom[1]:
            return None
        corners = [a / b for a in top for b in bottom]
        return min(corners), max(corners)

    @cached_property
    def normal(self) -> Number:
        """The same number, in logarithms and roots of pairwise coprime integers."""
        base = coprime_base(atom[2] for atom in _atoms(self) if not atom[1])
        return _over(self, base)


Number = Fraction | Real


def _reciprocal(number: Any) -> Any:
    if not sign(number):
        raise ZeroDivisionError("division by zero")
    top, bottom = _parts(number)
    return _quotient(bottom, top)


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
    kind, depth, argument = atom
    if not (ends := argument.value.between(bits) if depth else (argument, argument)):
        return None
    if kind == "sqrt":
        return enclosed_root((math.floor(ends[0] * 2**bits), math.ceil(ends[1] * 2**bits)), bits)
    if ends[0] <= 0:
        return None
    low, high = (enclosed_logarithm(end.numerator, end.denominator, bits) for end in ends)
    return low[0], high[1]


def _bounds(number: Number) -> Iterator[tuple[Fraction, Fraction]]:
    """Ever closer ones. Only the first does without the normal form."""
    for bits in _PRECISIONS:
        if ends := number.between(bits) if isinstance(number, Real) else (number, number):
            yield ends
        number = number.normal if isinstance(number, Real) and bits == _PRECISIONS[0] else number
    raise Undecided(
        f"two numbers with logarithms or roots agree to {MAX_BITS:,} bits, and no identity shows "
        "them equal; simplify them by hand, or compare them within a tolerance"
    )


def sign(number: Any) -> int:
    if not isinstance(number, Real):
        return int(number > 0) - int(number < 0)
    low, _ = next(ends for ends in _bounds(number) if ends[0] * ends[1] > 0 or not any(ends))
    return sign(low)


def approximation(number: Number, bits: int) -> Fraction:
    """A rational that agrees with it to this many significant bits."""
    return next(low for low, high in _bounds(number) if (high - low) * 2**bits <= abs(low))


def logarithm(number: Any) -> Any:
    """The natural one. Any value does below 0 and at it: an obligation fails there first."""
    if not isinstance(number, Real):
        top, bottom = (number.numerator, number.denominator) if number > 0 else (1, 1)
        pairs = (top, Fraction(1)), (bottom, Fraction(-1))
        return _quotient({(("log", 0, n),): c for n, c in pairs if n > 1}, _ONE)
    if not isinstance(value := number.normal if number > 0 else Fraction(0), Real):
        return logarithm(value)
    (product, c), *others = value.top.items()
    if not others and value.bottom == _ONE and all(kind == "sqrt" for kind, _, _ in product):
        return logarithm(c) + sum(logarithm(_argument(atom)) for atom in product) / 2
    return _nested("log", value)


def root(number: Any) -> Any:
    """The square root; and 0 below 0, where an obligation fails first."""
    if number <= 0:
        return Fraction(0)
    if isinstance(number := number.normal if isinstance(number, Real) else number, Real):
        return _nested("sqrt", number)
    whole = number.numerator * number.denominator
    if (near := math.isqrt(whole)) ** 2 == whole:
        return Fraction(near, number.denominator)
    return Real({(("sqrt", 0, whole),): Fraction(1, number.denominator)})


def _nested(kind: str, value: Real) -> Real:
    depth = 1 + max(atom[1] for atom in _atoms(value))
    if depth > MAX_NESTING:
        raise Undecided(f"logarithms and roots are nested past the limit of {MAX_NESTING} deep")
    lead = value.bottom[min(value.bottom)]
    top, bottom = ({p: c / lead for p, c in part.items()} for part in (value.top, value.bottom))
    argument = Nested(frozenset(top.items()), frozenset(bottom.items()), depth)
    return Real({((kind, depth, argument),): Fraction(1)})


def _argument(atom: Atom) -> Number:
    return atom[2].value if atom[1] else Fraction(atom[2])


def _atoms(number: Real) -> set[Atom]:
    """Those within its atoms too."""
    own = {atom for product in (*number.top, *number.bottom) for atom in product}
    return own.union(*(_atoms(atom[2].value) for atom in own if atom[1]))


def coprime_base(integers: Iterable[int]) -> list[int]:
    """Pairwise coprime integers, none a square, of whose powers each of these is a product."""
    base, pending = list[int](), [*sorted(set(integers), reverse=True), *_SMALL_PRIMES]
    while pending:
        if (n := pending.pop()) == 1:
            continue
        if math.isqrt(n) ** 2 == n:
            pending.append(math.isqrt(n))
        elif (other := next((b for b in base if math.gcd(b, n) > 1), None)) is None:
            base.append(n)
        elif n % other == 0:
            pending.append(n // other)
        else:
            base.remove(other)
            pending += [other // (common := math.gcd(other, n)), n // common, common]
    return base


def powers_over(n: int, base: Sequence[int]) -> Iterator[tuple[int, int]]:
    for b in base:
        power = 0
        while n % b == 0:
            n, power = n // b, power + 1
        if power:
            yield b, power


def _over(number: Real, base: Sequence[int]) -> Number:
    images: dict[Atom, Any] = {}

    def image(atom: Atom) -> Any:
        kind, depth, argument = atom
        if depth:
            inner = _over(argument.value, base)
            return _nested(kind, inner) if isinstance(inner, Real) else _FUNCTIONS[kind](inner)
        powers = list(powers_over(argument, base))
        if kind == "log":
            return Real({((kind, 0, b),): Fraction(power) for b, power in powers})
        odd = tuple(sorted((kind, 0, b) for b, power in powers if power % 2))
        return _quotient({odd: Fraction(math.prod(b ** (power // 2) for b, power in powers))}, _ONE)

    def rewritten(terms: Sum) -> Any:
        images.update({a: image(a) for product in terms for a in product if a not in images})
        each = (math.prod((images[a] for a in product), start=c) for product, c in terms.items())
        return _without_squares(sum(each, Fraction(0)))

    top, bottom = rewritten(number.top), rewritten(number.bottom)
    (a, b), (c, d) = _parts(top), _parts(bottom)
    return _quotient(_times(a, d), _times(b, c))


def _without_squares(number: Any) -> Any:
    """With x for each (√x)² in its numerator."""
    while isinstance(number, Real):
        pairs = ((p, k) for p in number.top for k in range(len(p) - 1) if p[k] == p[k + 1])
        if not (squares := {p: k for p, k in pairs if p[k][0] == "sqrt"}):
            break
        top, bottom = number.top, number.bottom
        number = _quotient({p: c for p, c in top.items() if p not in squares}, bottom)
        for p, k in squares.items():
            number += _quotient({p[:k] + p[k + 2 :]: top[p]}, bottom) * _argument(p[k])
    return number


_FUNCTIONS = {"log": logarithm, "sqrt": root}
