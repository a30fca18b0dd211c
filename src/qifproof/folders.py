"""A folder that a command writes as a whole. Its manifest names the files that it wrote."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from qifproof.errors import QifproofError
from qifproof.files import write_all

VERSION = 1


def _manifest(folder: Path, command: str) -> Path:
    return folder / f".qifproof-{command}.json"


def earlier_files(folder: Path, command: str, *, alone: bool = False) -> list[Path]:
    """Those that the command wrote. If it needs the folder `alone`, refuses one that is in use."""
    manifest = _manifest(folder, command)
    # An empty manifest is what a full disk may have left.
    if not manifest.is_file() or not manifest.stat().st_size:
        if alone and folder.is_dir() and any(child.name[0] != "." for child in folder.iterdir()):
            raise QifproofError(f"{folder} has other files in it; choose a new or empty folder")
        return []
    try:
        files = [(folder / name).resolve() for name in json.loads(manifest.read_bytes())["files"]]
    except (ValueError, LookupError, TypeError):
        raise QifproofError(f"{manifest} is damaged; choose a new folder") from None
    return [file for file in files if file.is_relative_to(folder.resolve())]


def write_folder(folder: Path, command: str, files: Mapping[str, bytes]) -> None:
    """What it wrote before and no longer has is removed; files that it did not write stay."""
    earlier, root = set(earlier_files(folder, command)), folder.resolve()
    new = {root / name: content for name, content in files.items()}
    if taken := [path for path in new.keys() - earlier if path.exists() or path.is_symlink()]:
        raise QifproofError(f"{min(taken)} is not the {command}'s; move it, or choose a new folder")

    def manifest(paths: Iterable[Path]) -> dict[Path, bytes]:
        names = sorted(path.relative_to(root).as_posix() for path in paths)
        return {_manifest(root, command): json.dumps({"version": VERSION, "files": names}).encode()}

    # The manifest goes first and names the old files too, so that any run can be repeated.
    write_all(manifest(earlier))
    write_all(manifest(earlier | new.keys()) | new)
    for file in earlier - new.keys():
        file.unlink(missing_ok=True)
    write_all(manifest(new))
