"""Statements at 120 digits, by mpmath. It shares no arithmetic with the product."""

import math
import operator
from fractions import Fraction

import mpmath

real = mpmath.mp.clone()
real.dps = 120
# Closer than this counts as equal. Nothing that the tests draw differs by so little.
TIE = real.mpf(10) ** -80


def number(value):
    return real.mpf(value.numerator) / value.denominator if isinstance(value, Fraction) else value


def sign(value):
    return 0 if abs(value) < TIE else int(real.sign(value))


def order(a, b):
    return sign((b - a) / max(1, abs(a)))


def ratio(a, b, if_zero=0):
    return a / b if sign(b) else if_zero


def greatest_line(t, has_low, low, has_high, high, *lines):
    return max(slope * t + height for slope, height in zip(lines[::2], lines[1::2], strict=True))


# Outside its domain a function is 0, as in a statement; an obligation has failed there.
MEANINGS = {
    "add": lambda *addends: sum(addends),
    "mul": lambda *factors: math.prod(factors),
    "div": ratio,
    "ratio": ratio,
    "max": lambda *args: max(args),
    "min": lambda *args: min(args),
    "where": lambda condition, a, b: a if condition else b,
    "log": lambda a: real.log(a) if sign(a) > 0 else 0,
    "sqrt": lambda a: real.sqrt(a) if sign(a) > 0 else 0,
    "exp": real.exp,
    "power": lambda x, a: real.power(x, a) if sign(x) > 0 else 0,
    "convex": greatest_line,
    "le": lambda a, b: order(a, b) >= 0,
    "lt": lambda a, b: order(a, b) > 0,
    "eq": lambda a, b: order(a, b) == 0,
    "not": operator.not_,
    "and": lambda *parts: all(parts),
    "or": lambda *parts: any(parts),
}


def values_at(statement, point, **own):
    """Of each node of a statement of fixed size. Some operators may have their `own` meanings."""
    values, meanings = list(map(number, point)), MEANINGS | own
    for op, args, value in statement.nodes[len(point) :]:
        values.append(number(value) if op == "const" else meanings[op](*(values[a] for a in args)))
    return values


def is_moderate(statement, point):
    """Whether no power is so small or so large that it could hide a difference."""
    pairs = zip(statement.nodes, values_at(statement, point), strict=True)
    return all(not value or 1e-30 < value < 1e30 for node, value in pairs if node.op == "power")


def truths(statement, point, **own):
    """Whether each step holds."""
    values = values_at(statement, point, **own)
    return [values[step.condition] for step in statement.steps]


def first_false(statement, point):
    return next((step for step, holds in enumerate(truths(statement, point)) if not holds), None)
