"""qifproof export"""

import shlex
from pathlib import Path

import click

from qifproof.cli._output import say_if_kept
from qifproof.cli._verifying import running_lemmas
from qifproof.lemmas.loading import select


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
    from rich.console import Console
    from rich.progress import track

    from qifproof.coq.project import CHECK, SETTLED, Project
    from qifproof.folders import OutputFolder
    from qifproof.notation.summary import targets_of
    from qifproof.verification.replay import Replay
    from qifproof.verification.timed import trace_in_time

    folder = OutputFolder(output, "export")
    folder.check()
    with running_lemmas():
        claims = select(targets, slow=True)
        trace_in_time(claims)
        replay, console = Replay(), Console(stderr=True)
        found = replay.with_all_that_they_need(claims)
        project = Project({c: r.certificate for c, r in found.items() if r.outcome in SETTLED})
        hidden = not console.is_terminal
        for claim in track(found, "Exporting", console=console, transient=True, disable=hidden):
            if found[claim].outcome in SETTLED:
                project.add(claim)
            else:
                again = shlex.join(["qifproof", "verify", *targets_of(claim)])
                why = found[claim].reason or f"its verdict is {found[claim].outcome}"
                project.failed[claim] = f"{why}; `{again}` looks for one that the checker accepts"
    if project.exported:
        say_if_kept(folder.write({name: text.encode() for name, text in project.files().items()}))
    for claim, reason in project.failed.items():
        click.echo(f"{claim.id}: not exported: {reason}")
    false = [claim for claim in project.exported if found[claim].outcome != "proved"]
    for claim in project.exported:
        if claim in false and claim.expect == "proved":
            click.echo(f"{claim.id}: {found[claim].outcome}, so its theorem is the negation")
    if project.exported:
        count = len(project.exported)
        theorems = "1 theorem" if count == 1 else f"{count} theorems"
        negations = f", {len(false)} of them the negation of a claim" if false else ""
        click.echo(f"Wrote {theorems} to {output}{negations}. To check:")
        click.echo(f"  cd {shlex.quote(str(output))} && {CHECK}")
    unexpected = [c for c, r in found.items() if r.outcome in SETTLED and r.outcome != c.expect]
    for claim in unexpected:
        verdict = found[claim].outcome
        click.echo(f"Not as expected: {claim.id} is {verdict}, but should be {claim.expect}.")
    context.exit(1 if project.failed or unexpected else 0)
