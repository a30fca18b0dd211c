"""qifproof audit"""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qifproof.cli._output import say_if_kept
from qifproof.cli._verifying import (
    claim_timeout_option,
    json_option,
    running_lemmas,
    slow_option,
    timeout_option,
    verify_with_progress,
)
from qifproof.errors import QifproofError
from qifproof.files import check_replaceable, contents, lacks_only_a_seal, write_sealed
from qifproof.lemmas.library import LIBRARY
from qifproof.seals import unsealed

if TYPE_CHECKING:
    from qifproof.audit.findings import Audit
    from qifproof.audit.ledger import Extension, Row
    from qifproof.cli._tables import Cell


@click.command("audit")
@click.argument("path", type=click.Path(exists=True, path_type=Path), required=False)
@json_option
@click.option(
    "--errata",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the author's page, with each fix in words, to a Markdown file.",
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

    PATH is a file or folder of lemmas; by default, the bundled library. No solver is started for a
    claim whose stored evidence replays. A passage that fails is weighed. Exits with 0 if
    everything is decided, false passages included, with 1 if not, and with 2 if a file does not
    load.

    \b
    Examples:
      qifproof audit
      qifproof audit my_paper --json
      qifproof audit my_paper --errata errata.md
    """
    from qifproof.audit.errata import MARK, markdown
    from qifproof.audit.findings import audit
    from qifproof.audit.folder import read_folder
    from qifproof.audit.ledger import deciding
    from qifproof.audit.settling import settle
    from qifproof.verification.runner import Options

    if frozen and not errata:
        raise click.UsageError("--frozen checks an errata file; name it with --errata FILE")
    options = Options(timeout, claim_timeout=claim_timeout)
    if errata and not frozen and not lacks_only_a_seal(errata, MARK.encode()):
        check_replaceable(errata)
    with running_lemmas():
        folder = read_folder(path or LIBRARY)
        claims = deciding(folder.claims)
        results = settle(claims, verify_with_progress, options, slow=slow)
        found = audit(folder, results, verify_with_progress, options)
        current = markdown(found).encode() if errata else b""
    if not found.rows:
        raise QifproofError(
            f'no claim in {path} cites a passage; declare PAPER = Work("Author 2024") and add '
            'source=PAPER.states("Lemma 1") to a lemma'
        )
    if as_json:
        click.echo(json.dumps(found.to_json(), indent=2))
    else:
        _print(found)
    if stale := errata and frozen and unsealed(contents(errata)) != current:
        click.echo(f"{errata} is stale. To renew it, run this again without --frozen.", err=True)
    elif errata and not frozen:
        say_if_kept(write_sealed(errata, current, suffix=".md", mark=MARK.encode()))
        click.echo(f"Wrote {errata}", err=True)
    context.exit(1 if stale or any(row.undecided for row in found.rows) else 0)


def _print(found: Audit) -> None:
    from qifproof.audit.errata import summary
    from qifproof.audit.ledger import MEANINGS, tally
    from qifproof.audit.remarks import remarks
    from qifproof.audit.weights import WEIGHTS
    from qifproof.cli._tables import print_table

    for work in found.works:
        rows, weights = found.rows_of(work), found.weights(work)
        click.echo(work.name)
        if rows:
            headings = ["key", "passage", "status", "weight", "sizes", "claims"]
            print_table(headings, (_cells(found, row) for row in rows))
        if extended := [(row, each) for row in rows for each in row.extensions]:
            click.echo()
            cells = (_extension_cells(row, each) for row, each in extended)
            print_table(["key", "passage", "extension", "claim"], cells)
        said = [
            f"{row.key}: {words}"
            for row in rows
            for weighing in [found.weighings[row]]
            for words in (*row.notes, *[weighing.reason] * (not weighing.weight), *remarks(row))
            if words
        ]
        counts = [f"{n:4} {status}: {MEANINGS[status]}" for status, n in tally(rows).items()]
        findings = [f"{n:4} {weight}: {WEIGHTS[weight]}" for weight, n in weights.items() if weight]
        blocks = said, counts, [summary(found, work), *findings]
        click.echo("".join("\n" + "\n".join(block) + "\n" for block in blocks if block))
    undecided = any(row.undecided for row in found.rows)
    follow = "says what is open" if undecided else "gives a claim's statement and evidence"
    click.echo(f"`qifproof show ID` {follow}; --json lists every claim of a row.")
    if found.findings or found.slips:
        click.echo("--errata FILE writes each fix in words.")


def _extension_cells(row: Row, extension: Extension) -> list[Cell]:
    return [row.key, row.label, extension.outcome, extension.result.claim.id]


def _cells(found: Audit, row: Row) -> list[Cell]:
    from qifproof.audit.remarks import sizes
    from qifproof.cli._tables import marked

    weight, others = found.weighings[row].weight, len(row.ids) - 1
    good = row.status in ("holds", "reproduced")
    return [
        row.key,
        row.label,
        row.status if row.status in ("remark", "not-checked") else marked(row.status, good=good),
        "misprint (a judgement)" if weight == "misprint" else weight or "",
        ", ".join(sizes(row)),
        row.telling.id + f" +{others}" * bool(others),
    ]
