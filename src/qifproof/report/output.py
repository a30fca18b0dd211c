"""Writing the site. A folder is reused only if it holds an earlier report, or nothing."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from qifproof.errors import QifproofError
from qifproof.files import write_all

MANIFEST = ".qifproof-report.json"
VERSION = 1


def earlier_files(folder: Path) -> list[Path]:
    """The files of the report that is in the folder. Refuses a folder with someone else's."""
    # An empty manifest is what a full disk may have left.
    if not (folder / MANIFEST).is_file() or not (folder / MANIFEST).stat().st_size:
        if folder.is_dir() and any(child.name[0] != "." for child in folder.iterdir()):
            raise QifproofError(f"{folder} has other files in it; choose a new or empty folder")
        return []
    try:
        names = json.loads((folder / MANIFEST).read_bytes())["files"]
        files = [(folder / name).resolve() for name in names]
    except (ValueError, LookupError, TypeError):
        raise QifproofError(f"{folder / MANIFEST} is damaged; choose a new folder") from None
    return [file for file in files if file.is_relative_to(folder.resolve())]


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Pages of claims that are gone are removed; files that the report did not write stay."""
    earlier, root = set(earlier_files(folder)), folder.resolve()
    pages = {root / name: content for name, content in files.items()}
    if taken := [path for path in pages.keys() - earlier if path.exists() or path.is_symlink()]:
        raise QifproofError(f"{min(taken)} is not the report's; move it, or choose a new folder")

    def manifest(paths: Iterable[Path]) -> dict[Path, bytes]:
        names = sorted(path.relative_to(root).as_posix() for path in paths)
        return {root / MANIFEST: json.dumps({"version": VERSION, "files": names}).encode()}

    # The manifest goes first and names the old pages too, so that any run can be repeated.
    write_all(manifest(earlier))
    write_all(manifest(earlier | pages.keys()) | pages)
    for file in earlier - pages.keys():
        file.unlink(missing_ok=True)
    write_all(manifest(pages))
