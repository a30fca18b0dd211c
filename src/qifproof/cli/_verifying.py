"""What the commands that verify claims share: their options, and progress on the terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from qifproof.lemmas.lemma import Claim
    from qifproof.verification.results import Result
    from qifproof.verification.runner import Options

json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")
slow_option = click.option("--slow", is_flag=True, help="Include the claims that are marked slow.")
timeout_option = click.option(
    "--timeout",
    type=float,
    default=30.0,
    show_default=True,
    metavar="SECONDS",
    help="The time for one check of one claim.",
)


@contextmanager
def running_lemmas() -> Iterator[None]:
    """Keep what lemma files print out of a command's output."""
    with redirect_stdout(sys.stderr):
        yield


def verify_with_progress(claims: Sequence[Claim], options: Options) -> list[Result]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

    from qifproof.verification import workers
    from qifproof.verification.runner import verify_claims

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Verifying", total=len(claims))

    def advance(result: Result) -> None:
        bar.advance(task)
        done = int(bar.tasks[0].completed)
        if not console.is_terminal and done % 25 == 0:
            click.echo(f"Verified {done} of {len(claims)} claims", err=True)

    try:
        with running_lemmas(), bar:
            return verify_claims(claims, options, advance)
    finally:
        workers.close()
