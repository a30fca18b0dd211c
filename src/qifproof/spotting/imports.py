"""Where a file's imports lead, found without importing anything."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

Dotted = tuple[str, ...]

# A pattern that starts with a word is far quicker to search for.
_IMPORT = re.compile(r"import\b[ \t]*(\([^)]*\)|[^\n;]*)")
_BEFORE_IMPORT = re.compile(r"(?:^|[;:])\s*(?:from\s*(\.*)\s*([\w.]*)\s*)?$")
_IMPORTED = re.compile(r"([\w.]+|\*)(?:\s+as\s+\w+)?")
_COMMENT = re.compile("#.*")


class Import(NamedTuple):
    """`from ..a.b import c` has level 2, and the parts a, b and c."""

    level: int
    parts: Dotted


def split(name: str | None) -> Dotted:
    return tuple(re.findall(r"\w+", name or ""))


def read(file: Path) -> bytes:
    """Nothing, if it cannot be read."""
    try:
        return file.read_bytes() if file.is_file() else b""
    except OSError:
        return b""


def skim(source: bytes) -> Iterator[Import]:
    """All that it imports, and perhaps more. Far quicker than parsing, and works on broken code."""
    text = source.decode("utf-8-sig", errors="replace").replace("\r", "")
    text = _COMMENT.sub("", text).replace("\\\n", " ")
    for statement in _IMPORT.finditer(text):
        line = text[text.rfind("\n", 0, statement.start()) + 1 : statement.start()]
        if before := _BEFORE_IMPORT.search(line):
            for name in _IMPORTED.findall(statement[1]):
                yield Import(len(before[1] or ""), split(before[2]) + split(name))


def is_installed(path: Path) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(path.parts)


class Modules:
    """The project's own modules, and those of the installed packages that depend on qifproof."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._listing = cache(_listing)
        self._dependents = cache(_dependents)
        self._search_path = cache(self._searched)
        self._unrelated: set[Path] = set()

    def find(self, file: Path, wanted: Import) -> Iterator[tuple[Path, Dotted]]:
        """Each module on the way to what the file imports, with the rest of the name."""
        if wanted.level:
            folders = list(file.parents[wanted.level - 1 : wanted.level])
            yield from ((folder / "__init__.py", wanted.parts) for folder in folders)
        elif not wanted.parts or wanted.parts[0] in sys.stdlib_module_names:
            return
        else:
            folders = [*self._search_path(file, tuple(sys.path))]
            folders += self._dependents().get(wanted.parts[0], ())
        for folder in folders:
            for taken, part in enumerate(wanted.parts, start=1):
                if f"{part}.py" in self._listing(folder):
                    yield folder / f"{part}.py", wanted.parts[taken:]
                if part not in self._listing(folder):
                    break
                folder /= part
                yield folder / "__init__.py", wanted.parts[taken:]

    def _searched(self, file: Path, path: tuple[str, ...]) -> set[Path]:
        """More than Python searches, so that a lemma file with an import astray fails aloud."""
        near = [file.parent, *(up for up in file.parents[1:] if up.is_relative_to(self._root))]
        if b"sys.path" in (source := read(file)):
            # It may add any folder that it names. The list grows as it is read.
            words = set(re.findall(r"[\w-]+", source.decode(errors="replace")))
            for folder in near:
                named = (folder / name for name in words & self._listing(folder))
                near += [each for each in named if not os.path.islink(each)]  # noqa: PTH114
        listed = [Path(entry).absolute() for entry in path if not is_installed(Path(entry))]
        return {*near, self._root / "src", *listed}

    def lead_to_qifproof(self, file: Path) -> bool:
        """Whether it names qifproof, or imports a module that does, at any remove."""
        seen, pending = {file}, [file]
        while pending:
            if (current := pending.pop()) in self._unrelated:
                continue
            if b"qifproof" in (source := read(current)):
                return True
            found = {each for wanted in set(skim(source)) for each, _ in self.find(current, wanted)}
            pending += found - seen
            seen |= found
        self._unrelated |= seen
        return False


def _listing(folder: Path) -> frozenset[str]:
    try:
        return frozenset(os.listdir(folder))  # noqa: PTH208
    except (OSError, ValueError):
        return frozenset()


def _dependents() -> dict[str, set[Path]]:
    """The top-level names of the installed packages that depend on qifproof, with their folders."""
    found: dict[str, set[Path]] = {}
    for package in distributions():
        try:
            depends = "Requires-Dist: qifproof" in (package.read_text("METADATA") or "")
            files = (depends and package.files) or []
        except (OSError, ValueError):
            continue
        for file in files:
            name = file.parts[0].removesuffix(".py")
            found.setdefault(name, set()).add(Path(str(package.locate_file(""))))
    return found
