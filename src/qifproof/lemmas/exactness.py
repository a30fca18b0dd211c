"""Whether a lemma's code keeps to exact numbers, so that a plain truth value can be trusted.

`where(i == j, 1, 0)` on two integers says what it seems to. `math.pi > 3`, `x is y` and
`[x] == (y,)` do not. A truth value keeps no record of its origin, so it is trusted only if all the
author's code that the lemma reaches is exact.
"""

import ast
import builtins
import numbers
from collections.abc import Iterable, Iterator
from decimal import Decimal
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from qifproof.lemmas.bytecode import (
    assigned_outside,
    changes_entries,
    float_literals,
    global_reads,
    identity_tests,
    imports,
    inspects_values,
)
from qifproof.lemmas.surroundings import Surroundings
from qifproof.logic.expressions import Expression
from qifproof.logic.runs import is_authors
from qifproof.logic.syntax import syntax_of

_EXACT_MODULES = ("qifproof", "fractions", "itertools", "functools")
_EXACT_BUILTINS = {
    *("range", "len", "enumerate", "zip", "map", "filter", "reversed", "sorted", "iter", "next"),
    *("list", "tuple", "dict", "set", "sum", "abs", "min", "max", "divmod", "print"),
}
_CONTAINERS = (list, tuple, set, frozenset, dict)


def inexact_parts(surroundings: Surroundings, frames: Iterable[FrameType]) -> Iterator[str]:
    """What else than exact numbers may have decided a truth value, in words."""
    yield from _foreign_parts(surroundings)
    scopes = {frame.f_code: {**frame.f_globals, **frame.f_locals} for frame in frames}
    for function, values in surroundings.items():
        scopes.setdefault(function.__code__, {**function.__globals__, **values})
    for code, names in scopes.items():
        yield from _odd_comparisons(code, names)


def _foreign_parts(surroundings: Surroundings) -> Iterator[str]:
    for function, values in surroundings.items():
        code = function.__code__
        for name, location in global_reads(code):
            is_builtin = name not in values and hasattr(builtins, name)
            is_exact = name in _EXACT_BUILTINS if is_builtin else _is_exact(values.get(name))
            if not is_exact:
                yield f"`{name}` (line {location.line})"
        yield from (f"`{name}`" for name in code.co_freevars if not _is_exact(values.get(name)))
        yield from (f"`is` (line {location.line})" for location in identity_tests(code))
        yield from (f"a float (line {location.line})" for _, location in float_literals(code))
        yield from (f"`{name}`" for name in imports(code) if not _is_exact_module(name))


def may_treat_numbers_apart(surroundings: Surroundings) -> bool:
    """Whether the author's code has any means to do otherwise on numbers than on terms."""
    codes = [function.__code__ for function in surroundings]
    keeps_state = any(assigned_outside(code) or changes_entries(code) for code in codes)
    return keeps_state or any(map(inspects_values, codes)) or any(_foreign_parts(surroundings))


def _is_exact_module(name: str) -> bool:
    return name.partition(".")[0].removeprefix("_") in _EXACT_MODULES


def _is_exact(value: Any) -> bool:
    if type(value) in _CONTAINERS:
        return all(map(_is_exact, value.values() if isinstance(value, dict) else value))
    if value is None or isinstance(value, numbers.Rational | Decimal | str | range):
        return True
    if isinstance(value, ModuleType):
        return _is_exact_module(value.__name__)
    if isinstance(value, FunctionType) and is_authors(value.__globals__):
        return True  # It is among the surroundings, and is read in its turn.
    if callable(value) and hasattr(value, "__wrapped__"):
        return _is_exact(value.__wrapped__)
    return _is_exact_module(getattr(value, "__module__", None) or type(value).__module__)


def _odd_comparisons(code: CodeType, names: dict[str, Any]) -> Iterator[str]:
    """Those of a float, of a function that was not called, or of a list or tuple of terms."""
    lines = {line for _, _, line in code.co_lines()}
    for node in ast.walk(syntax_of(code.co_filename, names)):
        if isinstance(node, ast.Compare) and node.lineno in lines:
            sides = [_value(side, names) for side in (node.left, *node.comparators)]
            plain = all(type(side) in _CONTAINERS for side in sides)
            if any(map(_is_no_number, sides)) or (plain and any(map(_has_terms, sides))):
                yield f"`{ast.unparse(node)}` (line {node.lineno})"


def _value(side: ast.expr, names: dict[str, Any]) -> object:
    """As the call left its names. None if that cannot be told without running the lemma's code."""
    called = {ast.unparse(part.func) for part in ast.walk(side) if isinstance(part, ast.Call)}
    if called <= {"list", "tuple", "len"}:
        try:
            return eval(compile(ast.Expression(side), "<side>", "eval"), dict(names))
        except Exception:
            return None
    return None


def _is_no_number(value: object) -> bool:
    return isinstance(value, float) or callable(value)


def _has_terms(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return any(map(_has_terms, value))
    return isinstance(value, Expression)
