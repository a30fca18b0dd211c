"""Files that a command is asked to write. None of the user's own is ever overwritten."""

from pathlib import Path

import click

from qifproof.errors import QifproofError
from qifproof.files import seal_of, sealed, write_whole

FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


def check_target(option: str, path: Path | None, suffixes: tuple[str, ...]) -> None:
    if path and path.suffix not in suffixes:
        raise QifproofError(f"{option} needs a name ending in {' or '.join(suffixes)}, not {path}")
    if path and not path.parent.is_dir():
        raise QifproofError(f"there is no folder {path.parent} for {option}; create it first")


def check_replaceable(path: Path, text: str = "") -> None:
    """It is new, or as a command wrote it, or has this text already."""
    earlier = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
    seal = seal_of(earlier, path.name)
    if earlier not in ("", text) and not (seal and seal.intact):
        raise QifproofError(f"{path} is yours, or has your edits; choose another name for -o")


def write_lemmas(path: Path, text: str) -> None:
    check_replaceable(path, text)
    write_whole(path, sealed(text, "#", path.name).encode())
