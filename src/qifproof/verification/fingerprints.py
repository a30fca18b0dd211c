"""Digests of the code that the checks run: a lemma's own, and qifproof's with its provers.

A fingerprint may differ where nothing that matters has changed, which only costs time. It must not
stay the same where something has. So a value of a kind that is not known here gives none at all.
"""

import hashlib
import numbers
import os
import sys
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property, partial
from importlib import metadata
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from qifproof.lemmas.bytecode import imports, outer_values
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.library import PACKAGE
from qifproof.logic.expressions import Expression
from qifproof.logic.runs import is_authors

# Those that do a check, and those whose numbers a lemma may compute with.
_DISTRIBUTIONS = ("z3-solver", "cvc5", "sympy", "hypothesis", "numpy", "scipy")
_SHOWN_IN_FULL = (type(None), type(...), bool, float, complex, str, bytes, range, Decimal)


def digest(value: object) -> str:
    """Of plain data, which its `repr` shows in full."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def of_the_tool() -> str:
    """A checkout changes under one version number, so its files count, by size and time."""
    files = []
    for folder, _, names in os.walk(PACKAGE):
        # The library's lemmas and evidence count as a user's do.
        if not Path(folder).is_relative_to(PACKAGE / "library"):
            found = (Path(folder, name) for name in names if name.endswith(".py"))
            files += [(str(file), (at := file.stat()).st_size, at.st_mtime_ns) for file in found]
    return digest((sys.version, sorted(files), list(map(_version, _DISTRIBUTIONS))))


def _version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


def of_the_code(claim: Claim) -> str | None:
    """Of its function, with the helpers and the values that it can reach.

    Comments, docstrings and line numbers do not count. None if it reaches something that cannot be
    compared between runs, such as an instance of the author's own class.
    """
    try:
        return digest(_Description().of(claim))
    except (_Opaque, RecursionError):
        return None


class _Opaque(Exception):
    """The value may change without any sign of it here."""


class _Description:
    """Turns values into plain data. One that was met before is given by its number."""

    def __init__(self) -> None:
        # By id. The value is kept too, or another could get its id.
        self._met: dict[int, tuple[int, object]] = {}

    def of(self, value: Any) -> object:
        kind = type(value)
        if kind in _SHOWN_IN_FULL:
            return repr(value)
        if isinstance(value, numbers.Rational) and _is_a_librarys(kind.__module__):
            # Python refuses to write a very long number in decimal.
            return kind.__name__, hex(value.numerator), hex(value.denominator)
        if kind is tuple:  # Whether equal tuples are one object is up to the compiler.
            return [self.of(part) for part in value]
        if kind in (set, frozenset):  # Their order changes from run to run.
            return kind.__name__, sorted(ascii(_Description().of(part)) for part in value)
        if id(value) in self._met:
            return self._met[id(value)][0]
        self._met[id(value)] = len(self._met), value
        return kind.__qualname__, self.of(self._parts(value))

    def _parts(self, value: Any) -> object:
        """All that decides what the value does."""
        kind = type(value)
        if isinstance(value, Claim):
            return value.function, dict(value.domains)
        if isinstance(value, Lemma):
            return value.function, value.claims
        if isinstance(value, FunctionType):
            return _parts_of_a_function(value)
        if isinstance(value, CodeType):
            return _parts_of_code(value)
        if isinstance(value, ModuleType) and _is_a_librarys(value.__name__):
            return value.__name__
        if not _is_a_librarys(kind.__module__) or isinstance(value, Expression):
            raise _Opaque
        if kind is dict:
            return tuple(value.items())
        if isinstance(value, list | tuple):
            return tuple(value)
        if kind is slice:  # From Python 3.14, one may be a constant of the code.
            return value.start, value.stop, value.step
        if isinstance(value, partial):
            return value.func, value.args, value.keywords
        if isinstance(value, MethodType):
            return value.__func__, value.__self__
        if name := _name_in_a_library(value):
            return name
        if callable(value) and hasattr(value, "__wrapped__"):
            return value.__wrapped__
        if kind.__module__ == "numpy" and hasattr(value, "tolist"):
            return str(value.dtype), value.tolist()
        if kind.__module__.startswith("qifproof.") and hasattr(value, "__dict__"):
            return _state_of(value)
        raise _Opaque


def _state_of(value: object) -> dict[str, object]:
    """Without what it has worked out and kept, which depends on what else has run."""
    return {
        name: part
        for name, part in vars(value).items()
        if not isinstance(getattr(type(value), name, None), cached_property)
    }


def _is_a_librarys(module: str) -> bool:
    return not is_authors({"__name__": module})


def _name_in_a_library(value: object) -> tuple[str, str] | None:
    """Of a class or a built-in function."""
    module, name = getattr(value, "__module__", None), getattr(value, "__name__", None)
    if isinstance(module, str) and isinstance(name, str) and _is_a_librarys(module):
        return (module, name) if getattr(sys.modules.get(module), name, None) is value else None
    return None


def _parts_of_a_function(function: FunctionType) -> object:
    code, outer = function.__code__, outer_values(function)
    attached = function.__defaults__, function.__kwdefaults__, vars(function)
    if not is_authors(function.__globals__):
        # Its code goes with the library's version, but it may close over the author's values.
        closed_over = tuple(outer.get(name) for name in code.co_freevars)
        return function.__globals__["__name__"], code.co_qualname, closed_over, attached
    if not all(map(_is_a_librarys, imports(code))):
        raise _Opaque
    first, *others = code.co_consts or (None,)
    if isinstance(first, str) and first == function.__doc__:
        code = code.replace(co_consts=("", *others))
    names = list(_names_in(code))
    return code, {name: _attributes(value, names) for name, value in outer.items()}, attached


def _attributes(value: object, names: list[str]) -> object:
    """Of the author's own module, what a function with these names can take from it."""
    if isinstance(value, ModuleType) and not _is_a_librarys(value.__name__):
        if "__getattr__" in vars(value) or {"getattr", "vars", "__dict__"}.intersection(names):
            raise _Opaque
        return {name: vars(value)[name] for name in names if name in vars(value)}
    return value


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _parts_of_code(code: CodeType) -> object:
    signature = code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, code.co_flags
    names = code.co_names, code.co_varnames, code.co_freevars, code.co_cellvars
    return code.co_code, code.co_exceptiontable, code.co_consts, names, signature
