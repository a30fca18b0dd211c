"""Inputs for a lemma that mixes in NumPy's integers or sympy's rationals.

With a plain `Fraction`, NumPy's would overflow, and sympy's would divide by zero without an error.
"""

import operator
import sys
from collections.abc import Callable
from fractions import Fraction
from numbers import Rational
from typing import Any, NoReturn

from qifproof.logic.terms import kept, rational


class _CoercingFraction(Fraction):
    """Converts the other operand to a fraction first. A result is of this class too."""

    __slots__ = ()
    __array_ufunc__ = None


def _method(operation: Callable[..., Any], *, swapped: bool = False) -> Callable[..., Any]:
    def method(self: _CoercingFraction, *others: Any) -> Any:
        operands = [Fraction(self), *map(kept, others)]
        if not all(isinstance(operand, Rational) for operand in operands):
            return NotImplemented
        if swapped:
            operands.reverse()
        result = operation(*map(rational, operands))
        return _CoercingFraction(result) if isinstance(result, Fraction) else result

    return method


for _name in "add", "sub", "mul", "truediv":
    setattr(_CoercingFraction, f"__r{_name}__", _method(getattr(operator, _name), swapped=True))
for _name in "add", "sub", "mul", "truediv", "pow", "neg", "pos", "abs", "le", "lt", "ge", "gt":
    setattr(_CoercingFraction, f"__{_name}__", _method(getattr(operator, _name)))


def coercing(number: Fraction) -> Fraction:
    """The same number, but with methods that take precedence over NumPy's and sympy's."""
    if sympy := sys.modules.get("sympy"):
        # When sympy cannot convert an operand, Python calls that operand's reflected method.

        def decline(value: _CoercingFraction) -> NoReturn:
            raise sympy.SympifyError(value)

        sys.modules["sympy.core.sympify"].converter.setdefault(_CoercingFraction, decline)
    return _CoercingFraction(number)
