"""qifproof prove"""

from __future__ import annotations

import re
import shlex
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qifproof.cli._output import FILE, check_new, check_target, lemma_name
from qifproof.cli._verifying import (
    claim_timeout_option,
    json_option,
    print_claims,
    timeout_option,
    verify_with_progress,
)

if TYPE_CHECKING:
    from qifproof.itip.syntax import Problem
    from qifproof.verification.results import Result

_NEGATED = re.compile(r"-(?![-o]).*\(", re.DOTALL)
_KNOWN_FROM_THE_ECHO = ("Statement", "Also claimed", "Symbols")


class _TakingFormulas(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Without a space before it, "-H(X) <= 0" would be read as options."""
        return super().parse_args(ctx, [f" {arg}" if _NEGATED.match(arg) else arg for arg in args])


@click.command("prove", cls=_TakingFormulas)
@click.argument("claim")
@click.option("--given", multiple=True, metavar="CONSTRAINT", help="Assume this. May be repeated.")
@click.option(
    "-o", "--output", type=FILE, metavar="FILE", help="Save it as a lemma, in a new file."
)
@click.option("--full", is_flag=True, help="Print the definitions, and every step of the proof.")
@json_option
@timeout_option
@claim_timeout_option
@click.pass_context
def command(
    context: click.Context,
    claim: str,
    given: tuple[str, ...],
    output: Path | None,
    full: bool,
    as_json: bool,
    timeout: float,
    claim_timeout: float | None,
) -> None:
    """Prove or refute a claim about entropies, typed as for ITIP.

    It is about random variables with any finite numbers of values. Exits with 0 if it is proved,
    1 if it is not, and 2 if the text cannot be read.

    \b
    The claim and each constraint is one of these:
      2 H(X,Y|Z) >= I(X;Y) + 1/2      a linear comparison, in bits
      X -> Y -> Z,W   or  X/Y/Z,W     a Markov chain
      X _|_ Y | Z                     independence, given Z
      X.Y.Z                           mutual independence
      X:Y,Z                           X is a function of Y and Z

    \b
    Examples:
      qifproof prove "I(X;Z) <= I(X;Y)" --given "X -> Y -> Z"
      qifproof prove "I(X;Y|Z) <= I(X;Y)"
      qifproof prove "X.Y" --given "X _|_ Y | Z" --given "Y.Z" -o contraction.py
    """
    started = time.monotonic()
    _start_the_provers()

    from qifproof.itip.claims import IMPORTED, claim_of
    from qifproof.itip.reading import read
    from qifproof.verification.runner import Options

    problem = read(claim, given)
    options = Options(timeout, fresh=True, claim_timeout=claim_timeout)
    check_target("-o", output, (".py",))
    name = "claim"
    if output:
        check_new(output)
        name = lemma_name(str(output), IMPORTED)
    if not as_json:
        click.echo(_echo(problem))
    [result] = verify_with_progress([claim_of(problem, name)], options)
    if as_json:
        print_claims([result.to_json() | {"read": str(problem), "remarks": problem.remarks}])
    else:
        click.echo(f"\n{_account(result, time.monotonic() - started, full=full)}")
    if output:
        click.echo(f"\n{_save(problem, result, output)}", err=as_json)
    context.exit(0 if result else 1)


def _start_the_provers() -> None:
    """They load in their own processes while the parser is built."""
    from qifproof.verification import workers
    from qifproof.verification.exploring import PROVER
    from qifproof.verification.solving import SOLVERS

    workers.warm([PROVER, *SOLVERS.values()])


def _echo(problem: Problem) -> str:
    lines = [f"for all {', '.join(problem.variables)}, with any finite number of values"]
    lines += [f"assume  {constraint}" for constraint in problem.constraints]
    lines += [f"claim   {problem.claim}", *problem.remarks]
    return "\n  ".join(["Read as", *lines])


def _account(result: Result, seconds: float, *, full: bool) -> str:
    from qifproof.audit.showing import as_text, claim_account
    from qifproof.itip.claims import NOWHERE

    # There is no file, so there is no line to point at and no `show` to offer.
    _title, *account = (s for s in claim_account(result, full=full, brief=False) if not s.command)
    if not full:
        account = [section for section in account if section.heading not in _KNOWN_FROM_THE_ECHO]
    checks = "; ".join(f"{name}: {status}" for name, status in result.shown_checks.items())
    ending = f"{result.label}. {checks}" if result else result.label
    return as_text(account).replace(f"{NOWHERE}: ", "") + f"\n\n{ending} ({seconds:.1f} s)"


def _save(problem: Problem, result: Result, path: Path) -> str:
    """What to tell of it."""
    from qifproof.files import write_whole
    from qifproof.itip.claims import claim_of
    from qifproof.lemmas.tracing import trace
    from qifproof.repairs.source import LemmaFile
    from qifproof.verification.mutation.drafts import Draft

    is_refuted = result.verdict == "refuted"
    file = LemmaFile("A claim that was given to `qifproof prove`.")
    draft = Draft(trace(claim_of(problem, result.claim.name, for_python=True)))
    file.add(draft, "", str(problem), expect="refuted" if is_refuted else "proved")
    check_new(path)  # Again, as the checks may have taken long.
    write_whole(path, file.text().encode())
    how = ', with expect="refuted"' if is_refuted else "" if result else ", still to be proved"
    return f"Wrote {path}{how}. Next: qifproof verify {shlex.quote(str(path))}"
