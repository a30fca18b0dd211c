"""qifproof replay"""

import json
from collections import Counter

import click

from qifproof.cli._verifying import json_option, running_lemmas, slow_option
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace, trace_afresh


@click.command("replay")
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
@json_option
@slow_option
@click.pass_context
def command(context: click.Context, targets: tuple[str, ...], as_json: bool, slow: bool) -> None:
    """Check stored certificates and counterexamples with the independent checker alone.

    No solver, sympy or hypothesis is loaded. Each lemma also runs on a few numbers, which guards
    the tracing. Exits with 0 if the evidence for every claim is accepted and as expected, and
    otherwise with 1.

    \b
    Examples:
      qifproof replay
      qifproof replay my_lemma.py
    """
    from qifproof.verification.replay import Replay
    from qifproof.verification.results import JSON_VERSION
    from qifproof.verification.store import certificate_path

    with running_lemmas():
        replay, claims = Replay(), select(targets, slow=slow)
        trace_afresh(claims)
        found = {claim: replay(claim) for claim in claims}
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
        click.echo(json.dumps({"version": JSON_VERSION, "claims": entries}, indent=2))
    else:
        for claim in failed:
            why = found[claim].reason or f"it should be {claim.expect}"
            click.echo(f"{claim.id}: {found[claim].outcome}: {why} ({certificate_path(claim)})")
        for claim in claims:
            for remark in trace(claim).remarks:
                click.echo(f"{claim.id}: {remark}")
        if any(found[claim].outcome in ("missing", "rejected") for claim in failed):
            click.echo("`qifproof verify PATH` finds the evidence again, and stores it.")
        counts = Counter(replayed.outcome for replayed in found.values())
        outcome = f"{len(failed)} not as expected" if failed else "all as expected"
        click.echo(f"{', '.join(f'{n} {name}' for name, n in counts.items())}; {outcome}")
    context.exit(1 if failed else 0)
