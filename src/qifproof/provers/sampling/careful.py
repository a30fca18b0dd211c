"""Inputs for a lemma that mixes in NumPy's integers or sympy's rationals.

With a plain `Fraction`, the first would overflow, and the second would divide by zero in silence.
"""

import operator
import sys
from collections.abc import Callable
from fractions import Fraction
from numbers import Rational
from typing import Any, NoReturn

from qifproof.logic.terms import kept, rational


class _Careful(Fraction):
    """Converts the other operand first, and passes that habit on to the result."""

    __slots__ = ()
    __array_ufunc__ = None


def _method(operation: Callable[..., Any], *, swapped: bool = False) -> Callable[..., Any]:
    def method(self: _Careful, *others: Any) -> Any:
        operands = [Fraction(self), *map(kept, others)]
        if not all(isinstance(operand, Rational) for operand in operands):
            return NotImplemented
        result = operation(*map(rational, operands[::-1] if swapped else operands))
        return _Careful(result) if isinstance(result, Fraction) else result

    return method


for _name in "add", "sub", "mul", "truediv":
    setattr(_Careful, f"__r{_name}__", _method(getattr(operator, _name), swapped=True))
for _name in "add", "sub", "mul", "truediv", "pow", "neg", "pos", "abs", "le", "lt", "ge", "gt":
    setattr(_Careful, f"__{_name}__", _method(getattr(operator, _name)))


def careful(number: Fraction) -> Fraction:
    if sympy := sys.modules.get("sympy"):

        def decline(value: _Careful) -> NoReturn:
            raise sympy.SympifyError(value)

        sys.modules["sympy.core.sympify"].converter.setdefault(_Careful, decline)
    return _Careful(number)
