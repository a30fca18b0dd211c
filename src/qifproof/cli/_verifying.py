"""What the commands that verify claims share: their options, and progress on the terminal."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from qifproof.lemmas.lemma import Claim
    from qifproof.verification.results import Result
    from qifproof.verification.runner import Options, Running

Command = Callable[..., Any]

json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")
slow_option = click.option("--slow", is_flag=True, help="Include the claims that are marked slow.")
claim_timeout_option = click.option(
    "--claim-timeout",
    type=float,
    metavar="SECONDS",
    help="End all the checks of a claim after this long by the clock.",
)
# Off a terminal, a claim is mentioned after this many seconds, and whenever its time has doubled.
_LONG = 10.0


def timeout_for(each: str, default: float) -> Callable[[Command], Command]:
    return click.option(
        "--timeout",
        type=float,
        default=default,
        show_default=True,
        metavar="SECONDS",
        help=f"The work for one check of one {each}, in seconds on an idle machine.",
    )


timeout_option = timeout_for("claim", 30.0)


@contextmanager
def running_lemmas() -> Iterator[None]:
    """Keep what lemma files print out of a command's output."""
    with redirect_stdout(sys.stderr):
        yield


def slow_skipped(count: int) -> str:
    """The end of a summary."""
    claims = "claim" if count == 1 else "claims"
    return f"; {count} slow {claims} skipped, add --slow" if count else ""


def print_claims(entries: Sequence[object], **left_out: Sequence[Claim]) -> None:
    """As JSON. The claims that have no entry are listed by the reason, if there are any."""
    from qifproof.verification.results import JSON_VERSION

    ids = {reason: [claim.id for claim in claims] for reason, claims in left_out.items() if claims}
    click.echo(json.dumps({"version": JSON_VERSION, "claims": entries, **ids}, indent=2))


def verify_with_progress(
    claims: Sequence[Claim],
    options: Options,
    on_result: Callable[[Result], object] = lambda result: None,
    on_watch: Callable[[Sequence[Running]], object] = lambda running: None,
) -> list[Result]:
    """Those two may print: the progress is taken off the terminal meanwhile."""
    from rich.console import Console, Group
    from rich.live import Live
    from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn
    from rich.text import Text

    from qifproof.verification.runner import verify_claims

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    bar = Progress(*columns, console=console)
    task = bar.add_task("Verifying", total=len(claims))
    live = Live(bar, console=console, transient=True, auto_refresh=False)
    mention_at: dict[Claim, float] = {}

    def hide_progress() -> None:
        if console.is_terminal:
            live.update(Group(), refresh=True)

    def advance(result: Result) -> None:
        hide_progress()
        on_result(result)
        bar.advance(task)
        done = int(bar.tasks[0].completed)
        if not console.is_terminal and done % 25 == 0:
            click.echo(f"Verified {done} of {len(claims)} claims", err=True)

    def watch(running: Sequence[Running]) -> None:
        hide_progress()
        on_watch(running)
        if console.is_terminal:
            lines = (Text(f"  {_status(each)}", no_wrap=True) for each in running)
            live.update(Group(bar, *lines), refresh=True)
        else:
            mention(running)

    def mention(running: Sequence[Running]) -> None:
        for each in running:
            if each.seconds >= mention_at.get(each.claim, _LONG):
                mention_at[each.claim] = 2 * each.seconds
                click.echo(f"Still verifying {_status(each)}", err=True)

    with running_lemmas(), live if console.is_terminal else nullcontext():
        return verify_claims(claims, options, advance, watch)


def _status(running: Running) -> str:
    checks = f": {', '.join(running.checks)}" * bool(running.checks)
    return f"{running.claim.id} ({running.seconds:.0f} s){checks}"
