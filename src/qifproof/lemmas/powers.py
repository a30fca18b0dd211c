"""Powers of constants, such as 9**9**9, that Python would take hours to work out."""

import ast
import numbers
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from types import FunctionType
from typing import Any

from qifproof.lemmas.bytecode import lines_of
from qifproof.logic.expressions import MAX_COMPUTED_BITS, bits_of
from qifproof.logic.runs import Location
from qifproof.logic.syntax import syntax_of


class _TooLong(Exception):
    pass


def huge_powers(function: FunctionType, outer: Mapping[str, object]) -> Iterator[Location]:
    """The lines with a power of numbers and outer constants that is past the limit."""
    file = function.__code__.co_filename
    powers = _powers_in(syntax_of(file, function.__globals__))
    lines = lines_of(function.__code__) if powers else set()
    for power in powers:
        if (line := Location(file, power.lineno)) in lines:
            try:
                _constant(power, outer)
            except _TooLong:
                yield line


@lru_cache(maxsize=64)
def _powers_in(tree: ast.Module) -> list[ast.BinOp]:
    operations = (node for node in ast.walk(tree) if isinstance(node, ast.BinOp))
    return [node for node in operations if isinstance(node.op, ast.Pow)]


def _constant(node: ast.expr, outer: Mapping[str, object]) -> Fraction | None:
    """Its value, if it is made of numbers, names of numbers, fractions and powers alone."""
    value: Any = None
    match node:
        case ast.Constant():
            value = node.value
        case ast.Name(name):
            value = outer.get(name)
        case ast.UnaryOp(ast.USub(), operand):
            value = _constant(operand, outer)
            value = value and -value
        case ast.Call(ast.Name(name), [top, bottom]) if outer.get(name) is Fraction:
            numerator, denominator = _constant(top, outer), _constant(bottom, outer)
            value = numerator / denominator if numerator and denominator else None
        case ast.BinOp(left, ast.Pow(), right):
            base, exponent = _constant(left, outer), _constant(right, outer)
            if base and exponent is not None and exponent.denominator == 1:
                if (bits_of(base) - 1) * abs(exponent) > MAX_COMPUTED_BITS:
                    raise _TooLong
                value = base**exponent
    if not isinstance(value, numbers.Rational):
        return None
    return Fraction(int(value.numerator), int(value.denominator))
