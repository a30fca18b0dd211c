"""qifproof repair"""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qifproof.cli._output import FILE, check_target
from qifproof.cli._verifying import (
    claim_timeout_option,
    json_option,
    print_claims,
    running_lemmas,
    slow_option,
    slow_skipped,
    timeout_for,
)
from qifproof.errors import QifproofError
from qifproof.files import check_replaceable, write_sealed
from qifproof.lemmas.loading import select, skipped_as_slow
from qifproof.lemmas.tracing import trace

if TYPE_CHECKING:
    from qifproof.lemmas.lemma import Claim
    from qifproof.repairs.results import Repairs
    from qifproof.verification.runner import Options

_NO_REPAIR = {
    "proved": "It has no bound whose sharp value was found.",
    "vacuous": "No input meets its hypotheses. Drop one, and repair what is left.",
    "misstated": "It does not say what it seems to; `qifproof verify` says where.",
    "conflict": "The checks disagree on it; `qifproof verify` says how.",
    "unknown": "No repair was found. `qifproof verify` says where its proof stopped.",
}
_NONE_FOUND = (
    "No sign, usual side condition, range of sizes or single bound was found that mends it. "
    "`qifproof verify` shows where it fails."
)


@click.command("repair")
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
@json_option
@click.option("-o", "--output", type=FILE, help="Write the certified repairs as a lemma file.")
@timeout_for("candidate", 10.0)
@claim_timeout_option
@slow_option
@click.pass_context
def command(
    context: click.Context,
    targets: tuple[str, ...],
    as_json: bool,
    output: Path | None,
    timeout: float,
    claim_timeout: float | None,
    slow: bool,
) -> None:
    """Find the nearest true statement to a false claim, and prove it.

    A repair relaxes a strict sign, adds the weakest usual side condition, limits the sizes, or puts
    in the sharp bound. A claim with quantifiers may also keep one direction, or have them
    exchanged. Of a proved claim, it says whether the bound is sharp. Your files stay as they are.
    Exits with 1 if a claim is neither proved nor has a proved repair.

    \b
    Examples:
      qifproof repair my_lemma.py
      qifproof repair flow_interval_as_printed --json
      qifproof repair my_lemma.py -o repaired.py && qifproof verify repaired.py --strict
    """
    from qifproof.verification import workers
    from qifproof.verification.runner import Options

    options = Options(timeout, claim_timeout=claim_timeout)
    check_target("-o", output, (".py",))
    with running_lemmas():
        claims = select(targets, slow=slow)
        skipped = [] if slow else skipped_as_slow(targets, claims)
    if output:
        if output.resolve() in {Path(claim.location.file).resolve() for claim in claims}:
            raise QifproofError(f"{output} has claims to repair; choose another name for -o")
        check_replaceable(output)
    try:
        found = _repaired(claims, options, quiet=as_json)
        if as_json:
            print_claims([each.to_json() for each in found], skipped=skipped)
        elif skipped:
            click.echo(f"{len(found)} examined{slow_skipped(len(skipped))}")
        if output:
            _write(output, found, options)
    finally:
        workers.close()
    context.exit(0 if all(each.result or any(each) for each in found) else 1)


def _repaired(claims: Sequence[Claim], options: Options, *, quiet: bool) -> list[Repairs]:
    """Each is printed as soon as it is done."""
    from rich.console import Console
    from rich.text import Text

    from qifproof.verification.runner import prepare, verify_claims

    console, found = Console(stderr=True), []
    with running_lemmas():
        prepare(claims, options)
    # The solvers are starting meanwhile.
    from qifproof.repairs.search import repairs_of

    for number, claim in enumerate(claims, 1):
        status = Text(f"Repairing {claim.id} ({number} of {len(claims)})")
        with console.status(status), running_lemmas():
            [original] = verify_claims([claim], options)
            found.append(repairs_of(original, options))
            lines = [] if quiet else list(_lines(found[-1]))
        click.echo("".join(f"{line}\n" for line in lines), nl=False)
    return found


def _lines(found: Repairs) -> Iterator[str]:
    from qifproof.notation.statements import statement
    from qifproof.notation.text import text_lines

    yield f"{found.id} is {found.result.label}"
    yield from (f"  {line}" for line in text_lines(statement(trace(found.result.claim)).lines))
    for repair in found:
        yield f"\n  {repair.kind}: {repair.label}"
        yield from (f"    {line}" for line in (*repair._mathematics, repair._remark) if line)
        yield from (f"      {line}" for line in repair.python)
    if not found:
        yield f"\n  {_why_none(found)}"
    elif not (found.result or any(found)):
        yield "\n  No conjecture was refuted or proved. Try a larger --timeout, or a middle step."
    yield ""


def _why_none(found: Repairs) -> str:
    if found.result and trace(found.result.claim).is_quantified:
        return "It needs no repair. `qifproof mutate` shows whether its constants are tight."
    return _NO_REPAIR.get(found.verdict, _NONE_FOUND)


def _write(output: Path, found: Sequence[Repairs], options: Options) -> None:
    from qifproof.repairs.writing import verified_file

    with running_lemmas():
        text, left_out = verified_file(found, options)
    for line in left_out:
        click.echo(f"Left out of {output}: {line}.", err=True)
    if text:
        write_sealed(output, text.encode())
        click.echo(f"Wrote {output}. Next: qifproof verify {shlex.quote(str(output))}", err=True)
    else:
        click.echo(f"Did not write {output}: no repair is certified.", err=True)
