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


def ratio(a, b, if_zero=0):
    return a / b if sign(b) else if_zero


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
    "le": lambda a, b: sign(b - a) >= 0,
    "lt": lambda a, b: sign(b - a) > 0,
    "eq": lambda a, b: sign(b - a) == 0,
    "not": operator.not_,
    "and": lambda *parts: all(parts),
    "or": lambda *parts: any(parts),
}


def truths(statement, point):
    """Whether each step of a statement of fixed size holds."""
    values = list(map(number, point))
    for op, args, value in statement.nodes[len(point) :]:
        values.append(number(value) if op == "const" else MEANINGS[op](*(values[a] for a in args)))
    return [values[step.condition] for step in statement.steps]


def first_false(statement, point):
    return next((step for step, holds in enumerate(truths(statement, point)) if not holds), None)
