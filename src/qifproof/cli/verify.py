"""qifproof verify"""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qifproof.cli._verifying import (
    claim_timeout_option,
    json_option,
    print_claims,
    running_lemmas,
    slow_option,
    slow_skipped,
    timeout_option,
    verify_with_progress,
)
from qifproof.lemmas.library import LIBRARY, PACKAGE
from qifproof.lemmas.loading import is_path, select, skipped_as_slow

if TYPE_CHECKING:
    from qifproof.lemmas.lemma import Claim
    from qifproof.verification.results import Result

# In a longer run, counterexamples that were expected would bury the table.
_FEW_CLAIMS = 12
# And nobody would read more statements than this.
_FEW_STATEMENTS = 5


@click.command("verify")
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
@json_option
@click.option("--strict", is_flag=True, help="Want every proof certified, and by all four checks.")
@timeout_option
@claim_timeout_option
@click.option("--fresh", is_flag=True, help="Ignore stored evidence, and search again.")
@click.option("--no-store", is_flag=True, help="Write no evidence.")
@click.option("--frozen", is_flag=True, help="Write nothing; fail on stale or missing evidence.")
@click.option("--prune", is_flag=True, help="Delete evidence that belongs to no claim.")
@slow_option
@click.pass_context
def command(
    context: click.Context,
    targets: tuple[str, ...],
    as_json: bool,
    strict: bool,
    timeout: float,
    claim_timeout: float | None,
    fresh: bool,
    no_store: bool,
    frozen: bool,
    prune: bool,
    slow: bool,
) -> None:
    """Prove or refute claims: the bundled library, or the files, folders and ids named.

    Evidence for the paths named is stored beside them, in symbolic/ and smt/. For a claim that
    has not changed, only that evidence is checked again, unless --strict, --frozen or --fresh is
    given. Exits with 0 if every claim is as expected, 1 if one is not, and 2 if a file does not
    load.

    \b
    Examples:
      qifproof verify --strict
      qifproof verify my_lemma.py
      qifproof verify conjecture_as_printed --json
    """
    from qifproof.cli._rows import Rows
    from qifproof.verification.runner import Options, Recall

    if frozen and (fresh or prune):
        raise click.UsageError("--frozen checks the stored evidence; drop --fresh and --prune")
    started = time.monotonic()
    paths = [Path(target).resolve() for target in targets if is_path(target)]
    if prune and (no_store or not paths or any(path.is_relative_to(PACKAGE) for path in paths)):
        raise click.UsageError("--prune needs paths to your own lemmas, and no --no-store")

    def stores(claim: Claim) -> bool:
        # Also for a neighbour's lemma that is used, without which these could not be replayed.
        file = Path(claim.location.file).resolve()
        near = any(file.is_relative_to(path if path.is_dir() else path.parent) for path in paths)
        return near and not (file.is_relative_to(PACKAGE) or no_store or frozen)

    with running_lemmas():
        claims = select(targets, slow=slow)
        skipped = [] if slow else skipped_as_slow(targets, claims)
    options = Options(
        timeout,
        fresh,
        stores=stores,
        claim_timeout=claim_timeout,
        earlier_runs=Recall(reuses=not (strict or frozen or fresh), remembers=not frozen),
    )
    rows = Rows(claims, strict=strict)
    finished: dict[Claim, Result] = {}

    def keep(result: Result) -> None:
        finished[result.claim] = result
        if not as_json:
            rows.add(result)

    def report() -> None:
        results = [finished[claim] for claim in claims if claim in finished]
        left = [claim for claim in claims if claim not in finished]
        if as_json:
            print_claims([r.to_json() for r in results], skipped=skipped, unfinished=left)
        elif results:
            rows.flush()
            _print_notes(results, strict=strict)
            summary = _summary(results, len(left), strict=strict) + slow_skipped(len(skipped))
            click.echo(f"\n{summary} ({time.monotonic() - started:.1f} s)")

    try:
        results = verify_with_progress(claims, options, keep, rows.watch)
    except KeyboardInterrupt:
        report()
        raise
    report()
    stale = [line for result in results if frozen or stores(result.claim) for line in result.stale]
    if frozen or prune:
        stale += _orphans(paths, delete=prune)
    failed = not all(result.as_expected(strict=strict) for result in results)
    for line in stale:
        click.echo(line, err=True)
    if frozen and stale:
        click.echo("To bring the evidence up to date: qifproof verify PATH --prune", err=True)
    context.exit(1 if failed or (frozen and stale) else 0)


def _orphans(paths: Sequence[Path], *, delete: bool) -> list[str]:
    from qifproof.verification.orphans import orphans

    with running_lemmas():
        ours, doubtful = orphans(paths or [LIBRARY])
    if not delete:
        return [f"{file} belongs to no claim." for file in ours]
    for file in ours:
        file.unlink()
    kept = "it belongs to no claim, but may be your copy or your edit"
    return [*(f"Deleted {file}." for file in ours), *(f"Kept {file}: {kept}." for file in doubtful)]


def _print_notes(results: Sequence[Result], *, strict: bool) -> None:
    from qifproof.cli._rows import legend
    from qifproof.filenames import relative
    from qifproof.notation.summary import explanation, how_to_repair, what_was_proved

    unexpected = {result.id for result in results if not result.as_expected(strict=strict)}
    few_are_new = sum(result.newly_proved for result in results) <= _FEW_STATEMENTS
    for line in legend(results):
        click.echo(line)
    if len(results) > _FEW_CLAIMS and any(
        r.counterexample and r.checks["hypothesis"] == "passed" for r in results
    ):
        click.echo("passed, beside a counterexample: the inputs of hypothesis all missed it.")
    for result in results:
        routine = result.counterexample and result.id not in unexpected
        lines = [] if routine and len(results) > _FEW_CLAIMS else explanation(result)
        lines += how_to_repair(result) if lines else []
        if result.newly_proved and few_are_new:
            lines = [*what_was_proved(result), *lines]
        expected = result.claim.expect
        if lines or result.id in unexpected:
            note = ", as expected" if result.verdict == expected else f", but should be {expected}"
            click.echo(f"\n{result.id} is {result.label}{'' if expected == 'proved' else note}")
            click.echo("".join(f"  {relative(line)}\n" for line in lines), nl=False)


def _summary(results: Sequence[Result], unfinished: int, *, strict: bool) -> str:
    counts = ", ".join(f"{n} {label}" for label, n in Counter(r.label for r in results).items())
    failed = sum(not result.as_expected(strict=strict) for result in results)
    outcomes = [f"{failed} not as expected"] if failed else []
    outcomes += [f"{unfinished} not finished"] if unfinished else []
    return "; ".join([counts, *(outcomes or ["all as expected"])])
