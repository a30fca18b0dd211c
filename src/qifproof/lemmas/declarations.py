"""Collecting what a module declares, even where a name is bound twice or not at all."""

import sys
import traceback
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Protocol, TypeVar

from qifproof.logic.runs import Location


class Declaration(Protocol):
    @property
    def location(self) -> Location: ...


Declared = TypeVar("Declared", bound=Declaration)

# Each run of a file has its own spec, whoever imports it. A spec cannot be hashed.
_runs: dict[int, tuple[ModuleSpec, list[Declaration]]] = {}


def announce(declaration: Declared) -> Declared:
    """Credit it to the module being imported, which need not be the one with the helper."""
    for frame, _ in traceback.walk_stack(sys._getframe()):
        code, spec = frame.f_code, frame.f_globals.get("__spec__")
        # Text given to exec() has a name such as "<string>".
        if code.co_name == "<module>" and code.co_filename.endswith(".py") and spec:
            # A main program may make lemmas without end, and nobody asks for them.
            if frame.f_globals.get("__name__") != "__main__":
                _runs.setdefault(id(spec), (spec, []))[1].append(declaration)
            break
    return declaration


def declared_in(module: ModuleType, kind: type[Declared]) -> list[Declared]:
    _, found = _runs.get(id(module.__spec__), (None, []))
    return [item for item in found if isinstance(item, kind)]


def declared_so_far(kind: type[Declared]) -> dict[str, list[Declared]]:
    """By file, for every module that this process has imported."""
    return {
        spec.origin: items
        for spec, found in list(_runs.values())
        if spec.origin and (items := [item for item in found if isinstance(item, kind)])
    }
