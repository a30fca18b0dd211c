"""qifproof export"""

from __future__ import annotations

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qifproof.cli._output import say_if_kept
from qifproof.cli._verifying import running_lemmas
from qifproof.lemmas.loading import select

if TYPE_CHECKING:
    from qifproof.coq.project import Project
    from qifproof.lemmas.lemma import Claim
    from qifproof.verification.stored import Replayed


@click.command("export")
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
@click.option("--coq", is_flag=True, help="Write for Coq, which is the only format.")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    required=True,
    metavar="DIR",
    help="The folder for the files. It replaces an earlier export there, if that is unedited.",
)
@click.pass_context
def command(context: click.Context, targets: tuple[str, ...], coq: bool, output: Path) -> None:
    """Write certified claims as theorems with proofs, for Coq to check.

    It starts from the evidence that `verify` stored, and includes slow claims and the lemmas that
    are used. A rational counterexample gives a proof of the negation. Coq is not needed until you
    check the files. Exits with 1 if a claim is not as expected, or cannot be exported; all that can
    be is written either way.

    \b
    Examples:
      qifproof export --coq -o coq
      qifproof export my_lemma.py --coq -o coq
    """
    if not coq:
        raise click.UsageError("name the format, as in qifproof export --coq -o DIR")
    from qifproof.coq.project import SETTLED
    from qifproof.folders import OutputFolder
    from qifproof.verification.replay import Replay
    from qifproof.verification.timed import trace_in_time

    folder = OutputFolder(output, "export")
    folder.check()
    with running_lemmas():
        claims = select(targets, slow=True)
        trace_in_time(claims)
        replayed = Replay().with_all_that_they_need(claims)
        project = _project(replayed)
    if project.exported:
        say_if_kept(folder.write({name: text.encode() for name, text in project.files().items()}))
    for claim, reason in project.failed.items():
        click.echo(f"{claim.id}: not exported: {reason}")
    verdicts = {claim: r.outcome for claim, r in replayed.items() if r.outcome in SETTLED}
    if project.exported:
        _say_what_was_written({claim: verdicts[claim] for claim in project.exported}, output)
    unexpected = {claim: verdict for claim, verdict in verdicts.items() if verdict != claim.expect}
    for claim, verdict in unexpected.items():
        click.echo(f"Not as expected: {claim.id} is {verdict}, but should be {claim.expect}.")
    context.exit(1 if project.failed or unexpected else 0)


def _project(replayed: Mapping[Claim, Replayed]) -> Project:
    """Exports each claim whose evidence the checker accepted, and notes why the others failed."""
    from rich.console import Console
    from rich.progress import track

    from qifproof.coq.project import SETTLED, Project
    from qifproof.notation.summary import targets_of

    certificates = {claim: r.certificate for claim, r in replayed.items() if r.outcome in SETTLED}
    project, console = Project(certificates), Console(stderr=True)
    hidden = not console.is_terminal
    for claim in track(replayed, "Exporting", console=console, transient=True, disable=hidden):
        if claim in certificates:
            project.add(claim)
            continue
        result = replayed[claim]
        why = result.reason if result.reason else f"its verdict is {result.outcome}"
        again = shlex.join(["qifproof", "verify", *targets_of(claim)])
        project.failed[claim] = f"{why}; `{again}` looks for one that the checker accepts"
    return project


def _say_what_was_written(verdicts: Mapping[Claim, str], output: Path) -> None:
    from qifproof.coq.project import CHECK

    negated = [claim for claim, verdict in verdicts.items() if verdict != "proved"]
    for claim in negated:
        if claim.expect == "proved":
            click.echo(f"{claim.id}: {verdicts[claim]}, so its theorem is the negation")
    theorems = "1 theorem" if len(verdicts) == 1 else f"{len(verdicts)} theorems"
    negations = f", {len(negated)} of them the negation of a claim" if negated else ""
    click.echo(f"Wrote {theorems} to {output}{negations}. To check:")
    click.echo(f"  cd {shlex.quote(str(output))} && {CHECK}")
