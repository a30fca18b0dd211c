"""Files that a command is asked to write."""

import keyword
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import click

from qifproof.errors import QifproofError

FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


def check_target(option: str, path: Path | None, suffixes: tuple[str, ...]) -> None:
    if path and path.suffix not in suffixes:
        raise QifproofError(f"{option} needs a name ending in {' or '.join(suffixes)}, not {path}")
    if path and not path.parent.is_dir():
        raise QifproofError(f"there is no folder {path.parent} for {option}; create it first")


def say_if_kept(old: Path | None) -> None:
    if old:
        click.echo(
            f"The earlier output had no seal to show an edit, so what changed is kept as {old}. "
            "Delete that if you made no edits.",
            err=True,
        )


def check_new(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise QifproofError(f"{path} exists already; choose another name")


def lemma_name(name: str, imported: Sequence[str]) -> str:
    """For the lemma in the file of this name."""
    if name.endswith(("/", "\\")):
        raise QifproofError(f"{name} is a folder; add a name, as in {name}my_lemma")
    stem = Path(name).name.removesuffix(".py")
    # Python reads identifiers in this normal form.
    function = unicodedata.normalize("NFKC", stem).replace("-", "_").replace(" ", "_")
    if not function.isidentifier() or function.startswith("_"):
        raise QifproofError(
            f"{stem!r} cannot name a lemma; start with a letter, and use letters, digits and _"
        )
    if keyword.iskeyword(function) or function in (*imported, "qifproof"):
        raise QifproofError(f"the name {function} is taken; try my_{function}")
    return function
