"""qifproof audit"""

from __future__ import annotations

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qifproof.cli._verifying import (
    claim_timeout_option,
    json_option,
    running_lemmas,
    slow_option,
    timeout_option,
    verify_with_progress,
)
from qifproof.errors import QifproofError
from qifproof.lemmas.loading import LIBRARY

if TYPE_CHECKING:
    from qifproof.audit.ledger import Row


@click.command("audit")
@click.argument("path", type=click.Path(exists=True, path_type=Path), required=False)
@json_option
@click.option(
    "--errata",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write what does not hold as printed to a Markdown file.",
)
@click.option("--frozen", is_flag=True, help="Write nothing; fail if the errata file is stale.")
@timeout_option
@claim_timeout_option
@slow_option
@click.pass_context
def command(
    context: click.Context,
    path: Path | None,
    as_json: bool,
    errata: Path | None,
    frozen: bool,
    timeout: float,
    claim_timeout: float | None,
    slow: bool,
) -> None:
    """Say which passages of a paper hold, from the claims that cite them.

    PATH is a file or folder of lemmas; by default, the bundled library. No prover is started for a
    claim whose stored evidence replays. Exits with 0 if everything is decided, false passages
    included, with 1 if not, and with 2 if a file does not load.

    \b
    Examples:
      qifproof audit
      qifproof audit my_paper --json
      qifproof audit my_paper --errata errata.md
    """
    from qifproof.audit.errata import markdown
    from qifproof.audit.folder import read_folder
    from qifproof.audit.ledger import JSON_VERSION, deciding, ledger
    from qifproof.audit.settling import settle
    from qifproof.verification.runner import Options

    if frozen and not errata:
        raise click.UsageError("--frozen checks an errata file; name it with --errata FILE")
    options, stored = (
        Options(timeout, claim_timeout=claim_timeout),
        errata and _stored_errata(errata),
    )
    with running_lemmas():
        folder = read_folder(path or LIBRARY)
        claims = deciding(folder.claims)
        results = settle(claims, verify_with_progress, options, slow=slow)
        rows = ledger(folder.claims, folder.observations, results)
        current = errata and markdown(rows, folder.misprints)
    if not rows:
        raise QifproofError(
            f'no claim in {path} cites a passage; declare PAPER = Work("Author 2024") and add '
            'source=PAPER.states("Lemma 1") to a lemma'
        )
    if as_json:
        entries = [row.to_json() for row in rows]
        click.echo(json.dumps({"version": JSON_VERSION, "rows": entries}, indent=2))
    else:
        _print(rows)
    if stale := frozen and stored != current:
        click.echo(f"{errata} is stale. To renew it, run this again without --frozen.", err=True)
    elif errata and current and not frozen:
        from qifproof.files import write_whole

        write_whole(errata, current.encode())
        click.echo(f"Wrote {errata}", err=True)
    context.exit(1 if stale or any(row.undecided for row in rows) else 0)


def _stored_errata(path: Path) -> str:
    from qifproof.audit.errata import MARK

    text = path.read_text(encoding="utf-8-sig", errors="replace") if path.exists() else ""
    if text.strip() and MARK not in text:
        raise QifproofError(f"{path} was not written by qifproof audit; choose another name")
    return text


def _print(rows: Sequence[Row]) -> None:
    from qifproof.audit.ledger import MEANINGS, tally
    from qifproof.cli._tables import marked, print_table

    for work, its_rows in groupby(rows, key=lambda row: row.work):
        click.echo(work.name)
        print_table(
            ["key", "passage", "status", "claims"],
            (
                [
                    row.key,
                    row.label,
                    marked(row.status, good=row.status in ("holds", "reproduced")),
                    _start_with(row),
                ]
                for row in its_rows
            ),
        )
        click.echo()
    if notes := [f"{row.key}: {note}" for row in rows for note in row.notes]:
        click.echo("\n".join(notes) + "\n")
    for status, count in tally(rows).items():
        click.echo(f"{count:4} {status}: {MEANINGS[status]}")
    undecided = any(row.undecided for row in rows)
    follow = "says what is open" if undecided else "gives a claim's statement and evidence"
    click.echo(f"\n`qifproof show ID` {follow}; --json lists every claim of a row.")


def _start_with(row: Row) -> str:
    """The claim that says most about the status, and how many more there are."""
    from qifproof.audit.errata import errata

    telling = [r for e in errata([row]) for group in (e.failures, *e.disproofs) for r in group]
    first = next((result.id for result in (*telling, *row.having("printed"))), row.ids[-1])
    return first + f" +{len(row.ids) - 1}" * (len(row.ids) > 1)
