"""Polynomials with exact coefficients, and how they are read from a certificate."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

Number = int | Fraction
# The unknowns multiplied, sorted, with repeats. They are numbers, or the sums of sums.py.
Monomial = tuple[Any, ...]
Polynomial = dict[Monomial, Number]  # no coefficient is 0

MAX_PRODUCT_TERMS = 2_000_000
MAX_DEGREE = 400
MAX_BITS = 100_000


class Rejected(Exception):
    """The evidence does not establish the statement. The message names the rule that failed."""


def insist(condition: bool, reason: str) -> None:
    if not condition:
        raise Rejected(reason)


def constant(value: Number) -> Polynomial:
    return {(): value.numerator if value.denominator == 1 else value} if value else {}


def add(addends: Iterable[Polynomial]) -> Polynomial:
    result: Polynomial = {}
    for addend in addends:
        for monomial, c in addend.items():
            result[monomial] = result[monomial] + c if monomial in result else c
    return {monomial: coefficient for monomial, coefficient in result.items() if coefficient}


def subtract(left: Polynomial, right: Polynomial) -> Polynomial:
    return add([left, {monomial: -coefficient for monomial, coefficient in right.items()}])


def multiply(factors: Iterable[Polynomial]) -> Polynomial:
    result, *others = list(factors) or [constant(1)]
    for factor in others:
        insist(len(result) * len(factor) <= MAX_PRODUCT_TERMS, "limit: a product is too long")
        product: Polynomial = {}
        for m, c in result.items():
            for n, d in factor.items():
                monomial, term = tuple(sorted(m + n)) if m and n else m or n, c * d
                product[monomial] = product[monomial] + term if monomial in product else term
        result = {monomial: c for monomial, c in product.items() if c}
        for monomial, c in result.items():
            bits = c.numerator.bit_length() + c.denominator.bit_length()
            if bits > MAX_BITS or len(monomial) > MAX_DEGREE:
                raise Rejected("limit: a product is too large")
    return result


def read_number(data: object) -> Number:
    """An integer, or a string such as "-3/2". Never a float."""
    if type(data) is int:
        return data
    if isinstance(data, str) and re.fullmatch(r"-?[0-9]{1,4000}(/[1-9][0-9]{0,3999})?", data):
        return Fraction(data)
    raise Rejected(f"format: {data!r:.40} is not an exact number")


def read_polynomial(data: dict[str, object]) -> Polynomial:
    """{"0 0 3": "1/2", "": -1} is x₀²x₃/2 − 1."""
    return add({tuple(sorted(map(int, key.split()))): read_number(c)} for key, c in data.items())
