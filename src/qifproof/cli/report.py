"""qifproof report"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qifproof.cli._output import say_if_kept
from qifproof.cli._verifying import (
    claim_timeout_option,
    running_lemmas,
    slow_option,
    timeout_option,
    verify_with_progress,
)
from qifproof.lemmas.library import LIBRARY

if TYPE_CHECKING:
    from qifproof.lemmas.lemma import Claim
    from qifproof.verification.results import Result


@click.command("report")
@click.argument("path", type=click.Path(exists=True, path_type=Path), required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    required=True,
    metavar="DIR",
    help="A new or empty folder, or that of an earlier report.",
)
@click.option("--quick", is_flag=True, help="Where stored evidence replays, start no prover.")
@timeout_option
@claim_timeout_option
@slow_option
@click.pass_context
def command(
    context: click.Context,
    path: Path | None,
    output: Path,
    quick: bool,
    timeout: float,
    claim_timeout: float | None,
    slow: bool,
) -> None:
    """Write a reference and an audit as a static site, which works offline.

    PATH is a file or folder of lemmas; by default, the bundled library. Every claim goes through
    the four checks first. Exits as `audit` does, and the site is written either way.

    \b
    Examples:
      qifproof report -o site
      qifproof report my_paper -o site --quick
    """
    from qifproof.audit.findings import audit
    from qifproof.audit.folder import read_folder
    from qifproof.audit.settling import searching_first, settle
    from qifproof.folders import OutputFolder
    from qifproof.report.garbage import collecting_only_new_objects
    from qifproof.report.site import Means, build_site, results_needed
    from qifproof.verification.runner import Options

    options = Options(timeout, claim_timeout=claim_timeout)
    site = OutputFolder(output, "report")
    site.check(alone=True)
    with running_lemmas(), collecting_only_new_objects():
        folder = read_folder(path or LIBRARY)
        settled = partial(
            settle, verifier=verify_with_progress, options=options, slow=slow, thorough=not quick
        )
        results = results_needed(folder, settled)
        found = audit(folder, results, verify_with_progress, options)
        verifier = searching_first(verify_with_progress) if quick else verify_with_progress

        def verified(claims: Sequence[Claim]) -> dict[Claim, Result]:
            return dict(zip(claims, verifier(claims, options) if claims else (), strict=True))

        files = build_site(folder, results, found, Means(settled, verified, quick, _announce))
    say_if_kept(site.write(files))
    click.echo(f"Wrote {output / 'index.html'}")
    undecided = [f"{row.key}: {reason}" for row in found.rows for reason in row.undecided]
    for line in undecided:
        click.echo(line, err=True)
    context.exit(1 if undecided else 0)


def _announce(count: int) -> None:
    click.echo(
        f"Writing out {count} proofs of bundled lemmas. That may take minutes; later reports "
        "find them in the cache.",
        err=True,
    )
