"""Exact evaluation of a statement, at a rational or an algebraic point."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from qifproof.checker.polynomials import (
    MAX_BITS,
    Polynomial,
    add,
    constant,
    insist,
    multiply,
    read_number,
    subtract,
)
from qifproof.logic.folding import EXACT, fold
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import Node, Statement, beneath, mentions

MAX_ROOT_DEGREE = 32
_MOST_OPERATIONS = 1_000_000  # of a constant, written out


def evaluate(statement: Statement, point: Sequence[Any]) -> list[Any]:
    """The value of every node, in a statement of fixed size."""
    right = len(point) == len(statement.variables) and not statement.sizes
    insist(right, "point: wrong number of coordinates")
    if point and isinstance(point[0], Algebraic):
        rational = not mentions(statement, *IRRATIONAL)
        insist(rational, "point: with a function such as log or sqrt, it must be rational")
    nodes = statement.nodes
    values = fold(nodes, _WITHIN_LIMITS, dict(enumerate(point)), range(len(point), len(nodes)))
    return list(values.values())


def _quotient_within_limits(top: Any, bottom: Any, *if_zero: Any) -> Any:
    # Nested quotients can double a number's length at each level, whatever their degree.
    too_long = isinstance(bottom, Fraction) and bottom.denominator.bit_length() > 5 * MAX_BITS
    insist(not too_long, "limit: nested quotients make its numbers too long")
    return EXACT["ratio"](top, bottom, *if_zero)


_WITHIN_LIMITS = {**EXACT, "div": _quotient_within_limits, "ratio": _quotient_within_limits}


def is_true_of_constants(nodes: Sequence[Node], condition: int) -> bool:
    """Whether exact arithmetic says that a condition without variables holds."""
    parts = beneath(nodes, [condition])
    constant_parts = all(
        nodes[part].op in EXACT and nodes[part].op != CONVEX.name for part in parts
    )
    insist(constant_parts, "enclosure: the condition has a variable or a size")
    lengths = {op: lambda *each: 1 + sum(each) for op in EXACT} | {"const": lambda _: 1}
    short = fold(nodes, lengths, {}, parts)[condition] <= _MOST_OPERATIONS
    insist(short, "limit: a constant is too long")
    return fold(nodes, EXACT, {}, parts)[condition] is True


def first_failure(statement: Statement, point: Sequence[Any]) -> int | None:
    """The step at which the lemma stops on this point, or None if every step holds."""
    values, steps = evaluate(statement, point), enumerate(statement.steps)
    return next((i for i, s in steps if s.kind != "use" and not values[s.condition]), None)


def read_point(data: Any) -> list[Any]:
    """Numbers; or, beside a `root` θ, lists of the coefficients of 1, θ, θ², ..."""
    if "root" not in data:
        return [Fraction(read_number(value)) for value in data["values"]]
    low, high = (Fraction(read_number(end)) for end in data["root"]["between"])
    root = Root(_in_theta(data["root"]["of"]), low, high)
    insist(low < high and 0 not in (_at(root.of, low), _at(root.of, high)), "root: bad interval")
    insist(root.sign(constant(1)) == 1, "root: the interval does not isolate one root")
    return [Algebraic(root, _in_theta(value), constant(1)) for value in data["values"]]


def _in_theta(coefficients: list[object]) -> Polynomial:
    insist(len(coefficients) <= MAX_ROOT_DEGREE + 1, "limit: the degree of the root is too high")
    return add({(0,) * power: read_number(c)} for power, c in enumerate(coefficients))


def _at(polynomial: Polynomial, x: Fraction) -> Fraction:
    return sum((c * x ** len(power) for power, c in polynomial.items()), Fraction(0))


def _remainder(dividend: Polynomial, divisor: Polynomial) -> Polynomial:
    lead = max(divisor)
    while dividend and (top := max(dividend)) >= lead:
        term: Polynomial = {top[len(lead) :]: Fraction(dividend[top]) / divisor[lead]}
        dividend = subtract(dividend, multiply([term, divisor]))
    return dividend


@dataclass(frozen=True)
class Root:
    """θ: the only root of a polynomial between two rationals that are not roots."""

    of: Polynomial
    low: Fraction
    high: Fraction

    def sign(self, polynomial: Polynomial) -> int:
        """The sum of the polynomial's signs at the roots in the interval (Sturm and Tarski)."""
        derivative = {power[1:]: len(power) * c for power, c in self.of.items() if power}
        chain = [self.of, multiply([derivative, polynomial])]
        while chain[-1]:
            chain.append(subtract({}, _remainder(chain[-2], chain[-1])))

        def sign_changes(x: Fraction) -> int:
            values = [value for link in chain if (value := _at(link, x))]
            return sum(a * b < 0 for a, b in pairwise(values))

        return sign_changes(self.low) - sign_changes(self.high)


@functools.total_ordering
@dataclass(frozen=True, eq=False)
class Algebraic:
    """top(θ) / bottom(θ), where bottom(θ) is not 0."""

    root: Root
    top: Polynomial
    bottom: Polynomial

    def _of(self, other: Any) -> Algebraic:
        return other if isinstance(other, Algebraic) else self._new(constant(other), constant(1))

    def _new(self, top: Polynomial, bottom: Polynomial) -> Algebraic:
        return Algebraic(self.root, _remainder(top, self.root.of), _remainder(bottom, self.root.of))

    def _compare(self, other: Any) -> int:
        difference = self + other * -1
        return self.root.sign(multiply([difference.top, difference.bottom]))

    def __add__(self, other: Any) -> Algebraic:
        that = self._of(other)
        top = add([multiply([self.top, that.bottom]), multiply([that.top, self.bottom])])
        return self._new(top, multiply([self.bottom, that.bottom]))

    def __mul__(self, other: Any) -> Algebraic:
        that = self._of(other)
        return self._new(multiply([self.top, that.top]), multiply([self.bottom, that.bottom]))

    def __truediv__(self, other: Any) -> Algebraic:
        return self * self._new(self._of(other).bottom, self._of(other).top)

    def __rtruediv__(self, other: Any) -> Algebraic:
        return self._of(other) / self

    def __eq__(self, other: object) -> bool:
        return self._compare(other) == 0

    def __lt__(self, other: Any) -> bool:
        return self._compare(other) < 0

    __radd__, __rmul__ = __add__, __mul__
