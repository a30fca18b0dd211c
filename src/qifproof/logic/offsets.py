"""Arithmetic on an index of a fixed axis, watched for results that wrap around.

Python reads p[x - 1] at x = 0 as the last entry. Each such read is logged, and tracing then runs
the lemma without the wrap, to see whether the claim depends on it.
"""

import ast
import operator
from collections.abc import Callable
from fractions import Fraction
from itertools import product
from typing import Any

from qifproof.logic.recording import active_recording
from qifproof.logic.runs import authors_frame, caller
from qifproof.logic.syntax import running


class Varying:
    """An integer that depends on an index. Over the whole axis, it stays between its `ends`."""

    ends: tuple[int, int]


class Offset(Varying, int):
    """One that reads a table as expected: from the start, or at every index from the end."""


class BelowZero(Varying, Fraction):
    """One that is negative here, but not everywhere on the axis.

    It is no `int`, because a list would then be read with it unseen.
    """

    def __index__(self) -> int:
        return _wrapping(self.numerator)

    def __repr__(self) -> str:
        return str(self)


def _wrapping(index: int) -> int:
    if not (log := active_recording()):
        return index
    log.doubts.wraps[line := caller()] = None
    return 0 if line in log.unwrapped else index


def as_index(index: Any, place: int = 0) -> Any:
    """The index to read a table with. `place` says which of the indices between the brackets."""
    if isinstance(index, BelowZero):
        return operator.index(index)
    if type(index) is int and index < 0 and active_recording() and _is_a_difference(place):
        return _wrapping(index)
    return index


def _is_a_difference(place: int) -> bool:
    """The variable of a Python loop is a plain integer, so only the source shows p[i - 1]."""
    frame = authors_frame()
    read = running(ast.Subscript, frame) if frame else None
    if read is None:
        return False
    written = read.slice.elts if isinstance(read.slice, ast.Tuple) else [read.slice]
    match written[place : place + 1]:
        case [ast.BinOp(ast.Name(), ast.Sub())]:
            return True
    return False


def _plain(value: Any) -> Any:
    return int(value) if isinstance(value, Offset | BelowZero) else value


def _tracking(operation: Callable[..., int], *, swapped: bool = False) -> Callable[..., Any]:
    def method(self: Any, *others: Any) -> Any:
        operands = (*others, self) if swapped else (self, *others)
        if not all(isinstance(other, int | BelowZero) for other in others):
            return operation(*(int(each) if each is self else each for each in operands))
        value = operation(*map(int, operands))
        ranges = [each.ends if isinstance(each, Varying) else [each] for each in operands]
        corners = [operation(*corner) for corner in product(*ranges)]
        result: Varying = BelowZero(value) if value < 0 <= max(corners) else Offset(value)
        result.ends = min(corners), max(corners)
        return result

    return method


def _as_integer(operation: Callable[..., Any], *, swapped: bool = False) -> Callable[..., Any]:
    def method(self: Any, *others: Any) -> Any:
        return operation(*map(_plain, (*others, self) if swapped else (self, *others)))

    return method


for _name in "add", "sub", "mul":
    setattr(Varying, f"__r{_name}__", _tracking(getattr(operator, _name), swapped=True))
for _name in "add", "sub", "mul", "neg", "invert":
    setattr(Varying, f"__{_name}__", _tracking(getattr(operator, _name)))
for _name in "mod", "floordiv":
    setattr(BelowZero, f"__r{_name}__", _as_integer(getattr(operator, _name), swapped=True))
for _name in "mod", "floordiv", "abs", "pow", "and", "or", "xor":
    setattr(BelowZero, f"__{_name}__", _as_integer(getattr(operator, f"__{_name}__")))
# In `x - 1 == y`, the index y must make the comparison. Python asks the right side first only if
# its class derives from the left side's, so the left side becomes a plain `int`.
for _kind, _name in product((Offset, BelowZero), ("eq", "ne", "lt", "le", "gt", "ge")):
    setattr(_kind, f"__{_name}__", _as_integer(getattr(operator, _name)))
