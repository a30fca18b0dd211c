"""qifproof mutate"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from qifproof.cli._verifying import (
    claim_timeout_option,
    json_option,
    print_claims,
    running_lemmas,
    slow_option,
    slow_skipped,
    timeout_for,
    verify_with_progress,
)
from qifproof.lemmas.loading import select, skipped_as_slow
from qifproof.lemmas.tracing import trace

if TYPE_CHECKING:
    from qifproof.verification.results import Result

_LESSONS = {
    "hypothesis": "the hypothesis is needless",
    "strictness": "the boundary makes no difference",
    "constant": "the constant is not tight",
}


class _Outcome(NamedTuple):
    kind: str
    change: str
    result: Result


@click.command("mutate")
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
@json_option
@timeout_for("variant", 5.0)
@claim_timeout_option
@click.option(
    "--exhaustive",
    is_flag=True,
    help="Let every prover try to prove the refuted variants too. Slow; it tests the provers.",
)
@slow_option
@click.pass_context
def command(
    context: click.Context,
    targets: tuple[str, ...],
    as_json: bool,
    timeout: float,
    claim_timeout: float | None,
    exhaustive: bool,
    slow: bool,
) -> None:
    """Strengthen proved claims in small ways, and show which variants still hold.

    A variant drops a hypothesis, changes a sign's strictness, or moves a constant by 1% (a bound
    on a count, by 1). One that survives shows a needless hypothesis, or a bound that is not tight.
    Nothing is written.
    Exits with 1 if a claim is not as expected, or if the checks disagree on a variant.

    \b
    Examples:
      qifproof mutate reverse_flow_caps_direct_flow
      qifproof mutate my_lemma.py --json
    """
    from qifproof.notation.changes import described
    from qifproof.verification.limits import DEFAULT_TIMEOUT
    from qifproof.verification.mutation.variants import variants
    from qifproof.verification.runner import Options

    options = Options(timeout, exhaustive=exhaustive, claim_timeout=claim_timeout)
    with running_lemmas():
        claims = select(targets, slow=slow)
        skipped = [] if slow else skipped_as_slow(targets, claims)
    originals = verify_with_progress(
        claims, Options(max(timeout, DEFAULT_TIMEOUT), claim_timeout=claim_timeout)
    )
    with running_lemmas():
        planned = [variants(original.claim) if original else [] for original in originals]
    results = iter(verify_with_progress([v.claim for each in planned for v in each], options))
    with running_lemmas():
        outcomes = [
            [_Outcome(c.kind, described(trace(claim), c), next(results)) for c, _ in each]
            for claim, each in zip(claims, planned, strict=True)
        ]
    verdicts = Counter(outcome.result.verdict for each in outcomes for outcome in each)
    if as_json:
        print_claims(list(map(_entry, originals, outcomes)), skipped=skipped)
    else:
        for original, each in zip(originals, outcomes, strict=True):
            _print(original, each)
        survivors = verdicts.pop("proved", 0)
        rest = "".join(f", {count} {verdict}" for verdict, count in verdicts.items())
        rest += slow_skipped(len(skipped))
        click.echo(f"{survivors + verdicts.total()} variants: {survivors} survived{rest}")
    context.exit(1 if verdicts["conflict"] or not all(r.as_expected() for r in originals) else 0)


def _entry(original: Result, outcomes: Sequence[_Outcome]) -> dict[str, Any]:
    shared = ("verdict", "certified", "counterexample", "checks")
    variants = [
        {"kind": kind, "change": change, **{key: result.to_json()[key] for key in shared}}
        for kind, change, result in outcomes
    ]
    return {"id": original.id, "verdict": original.verdict, "variants": variants}


def _print(original: Result, outcomes: Sequence[_Outcome]) -> None:
    from qifproof.cli._tables import marked, print_table
    from qifproof.notation.statements import statement
    from qifproof.notation.text import text_lines

    if not outcomes:
        why = "has no hypothesis, inequality or constant" if original else f"is {original.label}"
        click.echo(f"{original.id} {why}, so it has no variants.\n")
        return
    click.echo(original.id)
    click.echo(
        "".join(f"  {line}\n" for line in text_lines(statement(trace(original.claim)).lines))
    )
    print_table(
        ["variant", "verdict", ""],
        [
            [o.change, marked(o.result.label, good=o.result.verdict != "conflict"), _remark(o)]
            for o in outcomes
        ],
    )
    click.echo()


def _remark(outcome: _Outcome) -> str:
    from qifproof.notation.changes import with_their_law

    result = outcome.result
    if result.verdict == "conflict":
        return result.notes[0]
    if result.counterexample:
        values = with_their_law(result.counterexample.values).items()
        return "at " + ", ".join(f"{name} = {value}" for name, value in values).replace("'", "")
    if result.verdict == "unknown":
        if result.timed_out:
            return "try a larger --claim-timeout"
        if trace(result.claim).is_quantified and not result.parts and result.notes:
            return result.notes[0].partition(" This is where:")[0]
        exhausted = result.open and not result.open.case.ran_out
        return "the search tried everything" if exhausted else "try a larger --timeout"
    return f"survives: {_LESSONS[outcome.kind]}" if result else ""
