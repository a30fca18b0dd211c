"""What only a lemma's code shows, since Python settles it before any term is asked."""

import dis
import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from types import CodeType, FrameType
from typing import Any

from qifproof.logic.runs import Location, is_authors

# From Python 3.14, `all`, `any` or `tuple` of a generator compiles to an `is` against a common
# constant, the built-in itself, although the author wrote none.
_CONSTANT_LOADS = ("LOAD_CONST", "LOAD_SMALL_INT", "LOAD_COMMON_CONSTANT")


@lru_cache(maxsize=1024)
def _disassembled(code: CodeType, file: str) -> tuple[dis.Instruction, ...]:
    """Equal code in two files has different inner functions, so the file is part of the key."""
    return tuple(dis.get_instructions(code))


def _instructions(code: CodeType) -> Iterator[tuple[dis.Instruction, Location]]:
    """Those of inner functions and comprehensions too."""
    line = code.co_firstlineno
    for instruction in _disassembled(code, code.co_filename):
        line = (instruction.positions and instruction.positions.lineno) or line
        yield instruction, Location(code.co_filename, line)
        if isinstance(instruction.argval, CodeType):
            yield from _instructions(instruction.argval)


def _flattened(constant: object) -> Iterator[object]:
    if isinstance(constant, tuple | frozenset):
        for part in constant:
            yield from _flattened(part)
    else:
        yield constant


def float_literals(code: CodeType) -> Iterator[tuple[float, Location]]:
    """Python folds 1/3 at once, and Fraction(0.1) would hide the float for good."""
    for instruction, location in _instructions(code):
        yield from ((c, location) for c in _flattened(instruction.argval) if isinstance(c, float))


def identity_tests(code: CodeType) -> Iterator[Location]:
    """Each `is`, but for those against a constant such as None."""
    for (before, _), (instruction, location) in pairwise(_instructions(code)):
        if instruction.opname == "IS_OP" and before.opname not in _CONSTANT_LOADS:
            yield location


def returns(code: CodeType) -> dict[Location, bool]:
    """Each line that returns, and whether it is a literal `return True`."""
    found = {}
    for before, last in pairwise(_disassembled(code, code.co_filename)):
        if last.opname.startswith("RETURN_") and last.positions and last.positions.lineno:
            returned = last if last.opname == "RETURN_CONST" else before
            literal = returned.opname.endswith("_CONST") and returned.argval is True
            found[Location(code.co_filename, last.positions.lineno)] = literal
    return found


def return_taken(function: Callable[..., Any], frames: Iterable[FrameType]) -> Location | None:
    """The line at which the author's function has just returned.

    `frames` are finished calls, in order. One of them, or of their callers, may be the function's.
    """
    function = inspect.unwrap(function)
    if not (inspect.isfunction(function) and is_authors(function.__globals__)):
        return None
    code = function.__code__
    for frame in reversed(list(frames)):
        call: FrameType | None = frame
        while call and call.f_code is not code:
            call = call.f_back
        if call:
            return Location(code.co_filename, call.f_lineno)
    lines = list(returns(code))
    return lines[0] if len(lines) == 1 else Location(code.co_filename, code.co_firstlineno)


def outer_values(function: Callable[..., Any]) -> dict[str, object]:
    """What the names that the function may take from outside stand for now."""
    codes, values = [function.__code__], dict[str, object]()
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        values |= {n: function.__globals__[n] for n in code.co_names if n in function.__globals__}
    for name, cell in zip(codes[0].co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # It is not bound yet.
            values[name] = cell.cell_contents
    return values


def lines_of(code: CodeType) -> set[Location]:
    return {location for _, location in _instructions(code)}


def global_reads(code: CodeType) -> Iterator[tuple[str, Location]]:
    return ((i.argval, at) for i, at in _instructions(code) if i.opname == "LOAD_GLOBAL")


def imports(code: CodeType) -> Iterator[str]:
    return (i.argval for i, _ in _instructions(code) if i.opname == "IMPORT_NAME")


def outer_reads(code: CodeType) -> Iterator[dis.Positions]:
    """Where the code itself, and no inner function, reads a name from outside."""
    for instruction in _disassembled(code, code.co_filename):
        free = instruction.opname == "LOAD_DEREF" and instruction.argval in code.co_freevars
        if (free or instruction.opname == "LOAD_GLOBAL") and instruction.positions:
            yield instruction.positions


def assigned_outside(code: CodeType) -> set[str]:
    """The names that it declares `global` or `nonlocal`, and assigns."""
    return {
        i.argval
        for i, _ in _instructions(code)
        if i.opname == "STORE_GLOBAL"
        or (i.opname == "STORE_DEREF" and i.argval in code.co_freevars)
    }


def changes_entries(code: CodeType) -> bool:
    """Whether it may change some list or dict."""
    methods = ("append", "extend", "insert", "setdefault", "update", "pop", "remove", "clear")
    return any(
        i.opname in ("STORE_SUBSCR", "DELETE_SUBSCR", "STORE_SLICE")
        or (i.opname in ("LOAD_METHOD", "LOAD_ATTR") and i.argval in methods)
        for i, _ in _instructions(code)
    )


def inspects_values(code: CodeType) -> bool:
    """Whether it has an `except`, a `match` or an f-string, or reads a special attribute."""
    return any(
        i.opname.startswith(("PUSH_EXC_INFO", "MATCH_", "FORMAT_"))
        or (i.opname in ("LOAD_METHOD", "LOAD_ATTR") and i.argval.startswith("_"))
        for i, _ in _instructions(code)
    )


def first_use(code: CodeType, name: str) -> Location | None:
    loads = ("LOAD_GLOBAL", "LOAD_DEREF")
    return next(
        (at for i, at in _instructions(code) if i.opname in loads and i.argval == name), None
    )
