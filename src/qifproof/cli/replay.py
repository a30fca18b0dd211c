"""qifproof replay"""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from qifproof.cli._verifying import (
    json_option,
    print_claims,
    running_lemmas,
    slow_option,
    slow_skipped,
)
from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.loading import is_path, select, skipped_as_slow
from qifproof.lemmas.tracing import trace, trace_once, uses_of


@click.command("replay")
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
@click.option(
    "--certificate",
    "files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Check this file, such as one from a report, in place of the stored one. May be repeated.",
)
@json_option
@slow_option
@click.pass_context
def command(
    context: click.Context,
    targets: tuple[str, ...],
    files: tuple[Path, ...],
    as_json: bool,
    slow: bool,
) -> None:
    """Check stored certificates and counterexamples with the independent checker alone.

    No solver, sympy or hypothesis is loaded. Each lemma also runs on numbers, which guards the
    tracing. Exits with 0 if the evidence for every claim is accepted and as expected, and
    otherwise with 1.

    \b
    Examples:
      qifproof replay
      qifproof replay my_lemma.py
      qifproof replay --certificate miracle.json
    """
    from qifproof.verification.replay import Replay, tallied
    from qifproof.verification.store import certificate_path
    from qifproof.verification.timed import trace_in_time

    with running_lemmas():
        claims = select(targets, slow=slow or bool(files))
        skipped = [] if slow or files else skipped_as_slow(targets, claims)
        trace_in_time(claims)
        given = _matched(files, claims) if files else {}
        claims = [claim for claim in claims if claim in given] if files else claims
        replay = Replay({claim: text for claim, (_, text) in given.items()})
        found = {claim: replay(claim) for claim in claims}
        for claim, (_, text) in given.items():
            digest = _statement_of(text)
            is_anothers = digest and digest != trace(claim).statement.digest
            if is_anothers and claim in found and found[claim].outcome == "rejected":
                found[claim] = replace(found[claim], reason=_whose(digest, targets))
    failed = [claim for claim, replayed in found.items() if replayed.outcome != claim.expect]
    if as_json:
        entries = [
            {
                "id": claim.id,
                "outcome": r.outcome,
                "expected": claim.expect,
                "reason": r.reason,
                "notes": list(map(str, trace(claim).remarks)),
            }
            for claim, r in found.items()
        ]
        print_claims(entries, skipped=skipped)
    else:
        for claim in failed:
            why = found[claim].reason or f"it should be {claim.expect}"
            file = given[claim][0] if claim in given else certificate_path(claim)
            place = "" if found[claim].outcome == "misstated" else f" ({file})"
            click.echo(f"{claim.id}: {found[claim].outcome}: {why}{place}")
        if not files and any(found[claim].outcome in ("missing", "rejected") for claim in failed):
            click.echo("`qifproof verify PATH` finds the evidence again, and stores it.")
        click.echo(tallied(found) + slow_skipped(len(skipped)))
    context.exit(1 if failed else 0)


def _statement_of(text: bytes) -> object:
    """The digest that a certificate names, or None."""
    from qifproof.checker.certificate import parse
    from qifproof.checker.polynomials import Rejected

    try:
        return parse(text)["statement"]
    except (Rejected, LookupError, TypeError):
        return None


def _whose(digest: object, targets: Sequence[str]) -> str:
    """Why a certificate for another statement is rejected, whatever else is wrong with it."""
    paths = [target for target in targets if is_path(target)]
    for place in [paths, []] if paths else [[]]:
        for claim in select(place, slow=True):
            if (traced := trace_once(claim)) and traced.statement.digest == digest:
                command = shlex.join(["qifproof", "replay", *place, claim.id])
                return (
                    f"it is another claim's certificate, that of {claim.id}; give it to `{command}`"
                )
    return (
        "it was made for another statement: it is another claim's certificate, or this claim has "
        "changed since"
    )


def _matched(files: Sequence[Path], claims: Sequence[Claim]) -> dict[Claim, tuple[Path, bytes]]:
    """Each certificate names its statement: that of one of the claims, or of a lemma they use."""
    from qifproof.verification.store import read

    known, given = uses_of(claims), dict[Claim, tuple[Path, bytes]]()
    for file in files:
        text = read(file) or b""
        digest = _statement_of(text)
        own = [claim for claim in known if trace(claim).statement.digest == digest]
        # With one claim and one file, the checker can say what is wrong with the file.
        own = own or list(claims) * (len(claims) == len(files) == 1)
        if not own:
            raise QifproofError(
                f"{file} is no certificate of any of these claims; name the claim, and the file "
                f"that has its lemma: qifproof replay PATH ID --certificate {file}"
            )
        if twice := [given[claim][0] for claim in own if given.get(claim, (file, text))[1] != text]:
            raise QifproofError(f"{twice[0]} and {file} are for one claim; check one at a time")
        given |= dict.fromkeys(own, (file, text))
    if not given.keys() & claims:
        raise QifproofError(f"{files[0]} is the certificate of {next(iter(given)).id}; name that")
    return given
