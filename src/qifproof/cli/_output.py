"""Files that a command is asked to write."""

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
