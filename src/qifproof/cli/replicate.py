"""`qifproof replicate`: run the thesis's experiments again."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qifproof.cli._output import say_if_kept
from qifproof.extras import require_extra
from qifproof.folders import OutputFolder

if TYPE_CHECKING:
    from qifproof.replication.results import Results
    from qifproof.replication.summary import Conclusion


@click.command()
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder with the published data files. Without it they are downloaded into a cache.",
)
@click.option(
    "--seeds",
    type=click.IntRange(1, 1000),
    default=30,
    show_default=True,
    metavar="N",
    help="How many random splits to run. Each takes about 25 s of one core.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    metavar="DIR",
    help="Where to write counts.json, summary.md, figures/ and checkpoints/.",
)
def command(data: Path | None, seeds: int, output: Path) -> None:
    """Rerun the experiments of the thesis's Chapter 7 and Appendix B.

    Fits four classifiers to four data sets, on all cores. It does so with the preprocessing that
    matches the thesis's counts and with the corrected one, and shows which conclusions change.
    After an interruption, the same command resumes. Needs the extra qifproof[replicate].

    \b
    Examples:
      qifproof replicate -o chapter7
      qifproof replicate --data my_data --seeds 3 -o chapter7
    """
    require_extra("replicate", "sklearn", "pandas", "pooch")
    from rich.console import Console

    from qifproof.replication import download, summary

    destination = OutputFolder(output, "replicate", summary.unsealed_files(output))
    destination.check(summary.file_names())
    folder = data or download.download(download.PUBLISHED, download.cache_folder())
    for name, sha256 in download.file_hashes(folder).items():
        if sha256 != download.PUBLISHED[name].sha256:
            click.echo(f"Note: {name} differs from the published file; results may too.", err=True)

    results = _run(folder, output, seeds)
    with Console(stderr=True).status("Writing the summary and the figures"):
        judged = summary.conclusions(results)
        old = destination.write(summary.files(results, judged))
    say_if_kept(old)
    _show(judged)
    click.echo(f"Every comparison, the tables and the figures: {output / 'summary.md'}")


def _run(folder: Path, output: Path, seeds: int) -> Results:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

    from qifproof.replication.run import replicate

    console = Console(stderr=True)
    description, bar, *_ = Progress.get_default_columns()
    with Progress(
        description, bar, MofNCompleteColumn(), TimeElapsedColumn(), console=console
    ) as p:
        task = p.add_task("Fitting", total=None)

        def report(done: int, total: int) -> None:
            if done and p.tasks[0].total is None:
                console.print(f"Resuming: {done} of {total} jobs are already done.")
            elif done and done % seeds == 0 and not console.is_terminal:
                console.print(f"{done} of {total} jobs done")
            p.update(task, completed=done, total=total)

        return replicate(folder, output / "checkpoints", seeds=seeds, progress=report)


def _show(judged: Sequence[Conclusion]) -> None:
    changed = [c for c in judged if c.changes]
    differing = [c for c in judged if not (c.thesis.agrees or c.corrected.agrees)]
    for title, rows in ("Changed by the correction", changed), ("Different under both", differing):
        click.secho(f"{title}: {len(rows)}\n", bold=True)
        for conclusion in rows:
            passage, quantity, printed, thesis, corrected = conclusion.cells
            click.echo(
                f"  {passage}, {quantity}\n"
                f"    printed    {printed}\n"
                f"    thesis     {thesis}\n"
                f"    corrected  {corrected}\n"
            )
    agreeing = len(judged) - len(changed) - len(differing)
    click.echo(f"{agreeing} of {len(judged)} comparisons agree under both preprocessings.")
