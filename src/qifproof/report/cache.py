"""Text and pictures that depend only on qifproof and its library, kept in the user's cache.

No status rests on anything here. An entry that is missing, damaged or unwritable only costs time.
"""

import hashlib
import pickle
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from qifproof.caching import cache_folder
from qifproof.files import write_whole
from qifproof.lemmas.library import LIBRARY, PACKAGE

T = TypeVar("T")

# These only arrange what is kept, so a change to them leaves it valid.
_LATER_PACKAGES = ("audit", "catalogue", "cli", "data", "replication", "report")
_MAKERS = ("cache.py", "figures.py", "grid.py", "outline.py", "plots.py", "printouts.py")
_VERSIONS_KEPT = 3


def place_of(*key: str) -> Path:
    return folder() / hashlib.sha256("\0".join(key).encode()).hexdigest()


def folder() -> Path:
    return cache_folder() / "report" / _version()


@cache
def _version() -> str:
    """A digest of the code and of the library, wherever they are installed."""
    code = [file for file in PACKAGE.rglob("*") if file.suffix in (".py", ".v")]
    earlier = (file for file in code if file.relative_to(PACKAGE).parts[0] not in _LATER_PACKAGES)
    files = {*earlier, *(PACKAGE / "report" / name for name in _MAKERS), *LIBRARY.rglob("*.py")}
    digests = sorted(hashlib.sha256(file.read_bytes()).digest() for file in files)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:32]


def kept(place: Path | None, make: Callable[[], T]) -> T:
    """What is there, or else what `make` gives, which is then put there. None is no place."""
    found: T | None = _read(place) if place else None
    if found is None:
        found = make()
        if place:
            _write(place, found)
    return found


def has(place: Path) -> bool:
    with suppress(OSError):
        return place.is_file()
    return False


def _read(place: Path) -> Any:
    """None if it is missing or damaged, which the checksum of zlib shows."""
    with suppress(OSError, zlib.error):
        return pickle.loads(zlib.decompress(place.read_bytes()))
    return None


def _write(place: Path, value: object) -> None:
    with suppress(OSError, RecursionError):
        write_whole(place, zlib.compress(pickle.dumps(value), level=1))


def drop_old_versions() -> None:
    with suppress(OSError):
        others = (each for each in folder().parent.iterdir() if each != folder())
        for old in sorted(others, key=lambda each: -each.stat().st_mtime)[_VERSIONS_KEPT - 1 :]:
            shutil.rmtree(old)
