"""A folder that a command writes as a whole.

Its manifest lists the files, so that those no longer needed can be removed. Whether one may be
replaced or removed is up to its seal. The files of a version 1 manifest have none, so each that
would change is moved to a folder of old versions.
"""

import json
from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from qifproof.errors import QifproofError
from qifproof.files import contents, is_expendable, refusal, unused_name, write_whole, writing
from qifproof.seals import seal_of, sealed

VERSION, _UNSEALED = 2, 1
# With a hyphen it is no name of a module, so Coq does not look there.
_OLD_VERSIONS = "old-versions"
_INSTEAD = "choose a new folder"


class _Manifest(NamedTuple):
    version: int
    files: frozenset[str]

    def encoded(self) -> bytes:
        return json.dumps({"version": self.version, "files": sorted(self.files)}).encode()


class OutputFolder:
    """`unlisted` are the files that the command wrote, if it did so with no manifest or seals."""

    def __init__(self, path: Path, command: str, unlisted: Collection[str] = ()) -> None:
        self.path, self._unlisted = path, frozenset(unlisted)
        self._manifest = path / f".qifproof-{command}.json"

    def check(self, names: Iterable[str] = (), *, alone: bool = False) -> None:
        """Before the work, with the names known so far. If `alone`, refuses a folder in use."""
        earlier = self._earlier()
        if alone and not contents(self._manifest) and self._has_other_files():
            raise QifproofError(f"{self.path} has other files in it; choose a new or empty folder")
        self._to_keep(earlier, dict.fromkeys(names, b""))

    def write(self, files: Mapping[str, bytes]) -> Path | None:
        """Files that are not the command's stay. Returns the folder of old versions, if any."""
        earlier = self._earlier()
        kept, old = self._to_keep(earlier, files), unused_name(self.path / _OLD_VERSIONS)
        # The manifest goes first and names the old files too, so that any run can be repeated.
        write_whole(self._manifest, earlier.encoded())
        both = _Manifest(earlier.version, earlier.files.union(files))
        new = {self.path / name: sealed(data, name) for name, data in files.items()}
        with writing({self._manifest: both.encoded()} | new):
            for name in kept:
                (old / name).parent.mkdir(parents=True, exist_ok=True)
                (self.path / name).rename(old / name)
            # Where a file system ignores case, one of these may be a new file's place.
            for name in earlier.files.difference(files):
                (self.path / name).unlink(missing_ok=True)
        write_whole(self._manifest, _Manifest(VERSION, frozenset(files)).encoded())
        return old if kept else None

    def _earlier(self) -> _Manifest:
        # An empty manifest is what a full disk may have left.
        if not (text := contents(self._manifest)):
            return _Manifest(_UNSEALED if self._unlisted else VERSION, self._unlisted)
        try:
            stored = json.loads(text)
            version, names = stored["version"], frozenset(filter(self._is_inside, stored["files"]))
        except (ValueError, LookupError, TypeError):
            raise QifproofError(f"{self._manifest} is damaged; {_INSTEAD}") from None
        if version not in (_UNSEALED, VERSION):
            raise QifproofError(
                f"{self._manifest} is from a later qifproof; upgrade, or {_INSTEAD}"
            )
        return _Manifest(version, names)

    def _is_inside(self, name: str) -> bool:
        relative = Path(name)
        if relative.anchor or ".." in relative.parts:
            return False
        return (self.path / relative).resolve().is_relative_to(self.path.resolve())

    def _has_other_files(self) -> bool:
        """A copy of the command's files may have come without the manifest, which is hidden."""
        shown = (child for child in self.path.glob("*") if not child.name.startswith("."))
        within = (each for child in shown for each in chain([child], child.rglob("*")))
        return any(each.is_file() and not seal_of(contents(each)) for each in within)

    def _to_keep(self, earlier: _Manifest, files: Mapping[str, bytes]) -> list[str]:
        """The files with no seal that may have an edit. Refuses to lose any other."""
        kept = []
        for name in sorted(earlier.files.union(files)):
            path = self.path / name
            if path.is_symlink():
                raise QifproofError(f"{path} is a link; move or delete it, or {_INSTEAD}")
            data = contents(path)
            if is_expendable(data, files.get(name, b"")):
                continue
            if earlier.version != _UNSEALED or name not in earlier.files or seal_of(data):
                raise refusal(path, _INSTEAD)
            kept.append(name)
        return kept
