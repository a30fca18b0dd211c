"""Exact numbers and formulas that fit some floats. They are guesses until they are verified."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

import flint
import numpy as np

from qifproof.logic.expressions import Expression
from qifproof.logic.terms import Term, as_term

Powers = tuple[int, ...]  # an exponent for each variable
Polynomial = Mapping[Powers, int]
Sample = tuple[tuple[Fraction, ...], float]

# How well a number must fit, and the longest denominator that would not fit so well by chance.
CLOSE = ((1e-11, 10**4), (1e-6, 100), (1e-15, 10**6))
LOOSE = ((1e-4, 30), (2e-3, 6))
_DEGREE, _DIGITS, _SPARE_DIGITS = 4, 12, 4


class Outer(NamedTuple):
    """A function around a rational one. `inverse` gives what that must be."""

    inverse: Callable[[float], float]
    term: Callable[[Expression], Expression]


def _log(term: Expression) -> Expression:
    return term.args[0] if term.op == "exp" else Term("log", term)


def _root(term: Expression) -> Expression:
    if term.op == "exp":
        return Term("exp", Term("div", term.args[0], as_term(2)))
    return Term("sqrt", term)


_BARE = Outer(lambda value: value, lambda term: term)
_ROOT = Outer(lambda value: value * abs(value), _root)
_LOGARITHMS = (
    Outer(math.exp, _log),
    Outer(lambda value: 2**value, lambda term: Term("div", _log(term), _log(as_term(2)))),
    Outer(lambda value: value / math.log(2), lambda term: Term("mul", term, _log(as_term(2)))),
)


class Quotient(NamedTuple):
    top: Polynomial
    bottom: Polynomial

    @property
    def has_odd_power(self) -> bool:
        return any(k % 2 for each in self for powers in each for k in powers)

    def at(self, point: Sequence[Fraction]) -> float:
        top, bottom = (sum(c * _power(point, p) for p, c in each.items()) for each in self)
        return float(top / bottom) if bottom else math.inf

    def term(self, variables: Sequence[Expression]) -> Expression:
        if not any(map(any, (*self.top, *self.bottom))):
            return as_term(Fraction(sum(self.top.values()), sum(self.bottom.values())))
        top, bottom = (written(each, variables) for each in self)
        return top if bottom.op == "const" and bottom.value == 1 else Term("div", top, bottom)

    def limit(self) -> Quotient | None:
        """As its last variable grows."""
        degree = max(powers[-1] for powers in self.bottom)
        if any(powers[-1] > degree for powers in self.top):
            return None
        top, bottom = ({p[:-1]: c for p, c in each.items() if p[-1] == degree} for each in self)
        return Quotient(top, bottom)


class Guess(NamedTuple):
    """A function of one piece, or the "max" or "min" of two. It may be of a variable's root.

    A variable may be exp(ε). At the places `of_levels` the function is of ε itself, and at the
    places `times_levels` it has ε as a factor.
    """

    pieces: tuple[Quotient, ...]
    outer: Outer = _BARE
    extreme: str = ""
    of_root: bool = False
    of_levels: tuple[int, ...] = ()
    times_levels: tuple[int, ...] = ()

    def term(self, variables: Sequence[Expression]) -> Expression:
        inner = [_log(each) if k in self.of_levels else each for k, each in enumerate(variables)]
        inner = list(map(_root, inner)) if self.of_root else inner
        terms = [piece.term(inner) for piece in self.pieces]
        whole = self.outer.term(Term(self.extreme, *terms) if self.extreme else terms[0])
        for place in self.times_levels:
            whole = Term("mul", _log(variables[place]), whole)
        return whole

    def limit(self) -> Guess | None:
        limits = tuple(filter(None, (piece.limit() for piece in self.pieces)))
        return self._replace(pieces=limits) if len(limits) == len(self.pieces) else None


def guesses(
    samples: Sequence[Sample],
    fits: Sequence[tuple[float, int]],
    *,
    logarithms: bool,
    levels: tuple[int, ...] = (),
) -> Iterator[Guess]:
    """The likeliest first. At the places `levels`, a sample has the exponential of a variable."""
    count = len(samples[0][0])
    outers = [_BARE, *_LOGARITHMS * logarithms, *[_ROOT] * bool(count)]
    for tolerance, longest in fits:
        for outer in outers if max(abs(value) for _, value in samples) < 500 else [_BARE]:
            inner = [(point, outer.inverse(value)) for point, value in samples]
            if quotient := _quotient(inner, tolerance, longest):
                yield Guess((quotient,), outer)
            if outer is _BARE and levels:
                yield from _in_levels(samples, levels, tolerance, longest)
        if count == 1:
            yield from _two_pieces(sorted(samples), tolerance, longest)
        if count == 1 and min(samples)[0][0] > 0:
            roots = [((Fraction(math.sqrt(x)),), value) for (x,), value in samples]
            if (found := _quotient(roots, tolerance, longest)) and found.has_odd_power:
                yield Guess((found,), of_root=True)


def _in_levels(
    samples: Sequence[Sample], levels: tuple[int, ...], tolerance: float, longest: int
) -> Iterator[Guess]:
    """A rational function of ε, or else ε times one of exp(ε)."""
    of_levels = [
        (tuple(Fraction(math.log(x)) if k in levels else x for k, x in enumerate(point)), value)
        for point, value in samples
    ]
    if found := _quotient(of_levels, tolerance, longest):
        yield Guess((found,), of_levels=levels)
        return
    for place in levels:
        shares = [(at, value / math.log(at[place])) for at, value in samples if at[place] != 1]
        if shares and (found := _quotient(shares, tolerance, longest)):
            yield Guess((found,), times_levels=(place,))


def _two_pieces(samples: Sequence[Sample], tolerance: float, longest: int) -> Iterator[Guess]:
    for split in range(2, len(samples) - 1):
        first = _quotient(samples[:split], tolerance, longest)
        second = first and _quotient(samples[split:], tolerance, longest)
        for pick in (min, max) if first and second and first != second else ():
            assert first and second
            if all(_close(pick(first.at(p), second.at(p)), v, tolerance) for p, v in samples):
                yield Guess((first, second), extreme=pick.__name__)
                return


def _close(one: float, other: float, tolerance: float) -> bool:
    return abs(one - other) <= tolerance * max(1, abs(other))


def _power(point: Sequence[Fraction], powers: Powers) -> Fraction:
    return math.prod((x**k for x, k in zip(point, powers, strict=True)), start=Fraction(1))


def _bases(count: int) -> list[list[Powers]]:
    """The monomials up to each degree: in all, and in each variable."""
    every = list(itertools.product(range(_DEGREE + 1), repeat=count))
    found = (
        tuple(p for p in every if size(p or [0]) <= d)
        for d in range(_DEGREE + 1)
        for size in (sum, max)
    )
    return list(map(list, dict.fromkeys(found)))


def _quotient(samples: Sequence[Sample], tolerance: float, longest: int) -> Quotient | None:
    """The simplest that fits, with a sample to spare. top − value·bottom is 0 at each."""
    bases = _bases(len(samples[0][0]))
    for tops, bottoms in sorted(
        itertools.product(bases, bases), key=lambda pair: sum(map(len, pair))
    ):
        if len(tops) + len(bottoms) > len(samples) and samples[0][0]:
            return None
        rows = np.array(
            [
                [*(float(_power(x, p)) for p in tops), *(-v * float(_power(x, p)) for p in bottoms)]
                for x, v in samples
            ]
        )
        solution = np.linalg.svd(rows / abs(rows).max(axis=1, keepdims=True))[2][-1]
        if len(solution) == 2:
            solution = np.array([samples[0][1], 1])
        else:
            solution /= solution[abs(solution).argmax()]
        for limit in {min(12, longest): 0, min(100, longest): 0, longest: 0}:
            shares = [Fraction(c).limit_denominator(limit) for c in solution]
            found = _in_integers(tops, bottoms, shares)
            if found and all(_close(found.at(x), value, tolerance) for x, value in samples):
                return found
    return None


def _in_integers(
    tops: Sequence[Powers], bottoms: Sequence[Powers], shares: Sequence[Fraction]
) -> Quotient | None:
    scale = math.lcm(*(share.denominator for share in shares))
    numbers = [int(share * scale) for share in shares]
    top, bottom = (
        {powers: c for powers, c in zip(basis, own, strict=False) if c}
        for basis, own in ((tops, numbers), (bottoms, numbers[len(tops) :]))
    )
    if not bottom:
        return None
    # As in 3 − α and in k − 1, where α and k are about 1 or more.
    sign = 1 if (sum(bottom.values()) or bottom[max(bottom)]) > 0 else -1
    return Quotient(*({p: sign * c for p, c in each.items()} for each in (top, bottom)))


def written(polynomial: Polynomial, variables: Sequence[Expression]) -> Expression:
    """From the highest power down, but starting with a positive term if there is one."""

    def monomial(powers: Powers, coefficient: int) -> Expression:
        pairs = zip(variables, powers, strict=True)
        factors = [factor for x, k in pairs for factor in _factors(x, k)]
        factors = [as_term(coefficient)] * (coefficient != 1 or not factors) + factors
        return reduce(lambda a, b: Term("mul", a, b), factors)

    order = sorted(polynomial, key=lambda powers: (sum(powers), powers), reverse=True)
    if not order:
        return as_term(0)
    order.insert(0, order.pop(next((k for k, p in enumerate(order) if polynomial[p] > 0), 0)))
    total = monomial(order[0], polynomial[order[0]])
    for powers in order[1:]:
        coefficient = polynomial[powers]
        total = Term("add" if coefficient > 0 else "sub", total, monomial(powers, abs(coefficient)))
    return total


def _factors(base: Expression, power: int) -> list[Expression]:
    if base.op == "sqrt" and power > 1:
        return _factors(base.args[0], power // 2) + _factors(base, power % 2)
    if base.op == "exp" and power > 1:
        level, times = base.args[0], Fraction(power)
        if level.op == "div":
            level, times = level.args[0], times / level.args[1].value
        return [Term("exp", level if times == 1 else Term("mul", as_term(times), level))]
    return [Term("pow", base, value=power)] if power > 1 else [base] * power


class Root(NamedTuple):
    """The only root of a polynomial from `low` to `high`. It is real root number `place`."""

    polynomial: Polynomial
    low: Fraction
    high: Fraction
    place: int

    @property
    def rising(self) -> bool:
        return sum(c * self.high**k for (k,), c in self.polynomial.items()) > 0

    @property
    def radical(self) -> Expression | None:
        """A quadratic's root, as (a + b·√d)/c."""
        if max(self.polynomial) != (2,):
            return None
        c, b, a = (self.polynomial.get((k,), 0) for k in range(3))
        square = math.prod(int(p) ** (k // 2) for p, k in flint.fmpz(b * b - 4 * a * c).factor())
        root = Term("sqrt", as_term((b * b - 4 * a * c) // square**2))
        common = math.gcd(b, square, 2 * a)
        top = {(0,): -b // common, (1,): square // common * (1 if self.place else -1)}
        return Quotient({p: k for p, k in top.items() if k}, {(0,): 2 * a // common}).term([root])


def root_near(value: float) -> Root | None:
    """Of a polynomial with coefficients so short that it would hardly fit by chance."""
    for degree in range(2, _DEGREE + 1):
        powers = [round(Fraction(value) ** k * 10**_DIGITS) for k in range(degree + 1)]
        lattice = [[*(int(i == k) for i in range(degree + 1)), p] for k, p in enumerate(powers)]
        *found, _ = map(int, flint.fmpz_mat(lattice).lll().tolist()[0])
        short = max(map(abs, found)) ** sum(map(bool, found)) < 10 ** (_DIGITS - _SPARE_DIGITS)
        polynomial = flint.fmpz_poly([c if found[-1] > 0 else -c for c in found])
        _, factors = polynomial.factor()
        if short and [(factor.degree(), times) for factor, times in factors] == [(degree, 1)]:
            roots = sorted(float(z.real) for z, _ in polynomial.complex_roots() if z.imag == 0)
            for place, root in enumerate(roots):
                if _close(root, value, 10.0 ** (2 - _DIGITS)):
                    coefficients: Polynomial = {
                        (k,): int(c) for k, c in enumerate(polynomial.coeffs()) if c
                    }
                    return Root(coefficients, *_apart(root, roots), place)
    return None


def _apart(root: float, roots: Sequence[float]) -> tuple[Fraction, Fraction]:
    """Short decimals around it, with no other root between."""
    each = (decimals_around(root, digits) for digits in itertools.count(2))
    return next((low, high) for low, high in each if sum(low <= r <= high for r in roots) == 1)


def decimals_around(value: float, digits: int) -> tuple[Fraction, Fraction]:
    """Two that are clear of it, with this many digits after the point."""
    scaled, margin = value * 10**digits, 1e-3
    return Fraction(math.floor(scaled - margin), 10**digits), Fraction(
        math.ceil(scaled + margin), 10**digits
    )
