"""Sums and maxima of a row. On fractions they take a shorter way to the same value."""

import operator
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from qifproof.kernel.parts import Family, Row
from qifproof.logic.binders import max_over, min_over, sum_over
from qifproof.logic.operations import Scalar, maximum, minimum, total


def mass(row: Row) -> Scalar:
    """Σ_x row[x]."""
    return sum_over(row.axis, row.__getitem__) if isinstance(row, Family) else total(row)


def largest(row: Row) -> Scalar:
    """max_x row[x]."""
    return max_over(row.axis, row.__getitem__) if isinstance(row, Family) else maximum(*row)


def smallest(row: Row) -> Scalar:
    """min_x row[x]."""
    return min_over(row.axis, row.__getitem__) if isinstance(row, Family) else minimum(*row)


def dot(left: Row, right: Row) -> Scalar:
    """Σ_x left[x]·right[x]."""
    if (
        not isinstance(left, Family)
        and (ours := left.as_integers)
        and (theirs := right.as_integers)
    ):
        return Fraction(sum(map(operator.mul, ours[0], theirs[0])), ours[1] * theirs[1])
    return sum_over(left.axes[0], lambda x: left[x] * right[x])


def largest_products(weights: Iterable[Any], columns: Iterable[Any]) -> Iterator[Fraction]:
    """max_x weights[x]·column[x], for numbers ≥ 0. Cross-multiplying spares each product a gcd."""
    ratios = [weight.as_integer_ratio() for weight in weights]
    for column in columns:
        top, bottom = 0, 1
        for (a, b), (c, d) in zip(ratios, map(Fraction.as_integer_ratio, column), strict=True):
            if a * c * bottom > top * b * d:
                top, bottom = a * c, b * d
        yield Fraction(top, bottom)
